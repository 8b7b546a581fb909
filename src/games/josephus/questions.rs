//! The questions about the Josephus problem, and what they take.

use super::options::*;
use super::play::Ring;
use super::{answers, documents, lesson, prove, searches, setup};
use crate::ask::options::{BLANK, BY_SEARCH, NAMES, TURN, TURNS, ZERO_BASED};
use crate::ask::proof::{CLAIM, GUESS, WHERE};
use crate::ask::{Field, GameSpec, Reply, Shape, Spec, Variable};
use crate::play::options::{FINISHED, HINT, MOVES, SEED};
use crate::play::{checked, played};
use crate::words::Phrase;

pub(crate) const GAME: GameSpec = GameSpec {
    name: "josephus",
    teaser: phrase!(josephus_help_teaser),
    rules: phrase!(josephus_help_rules),
    questions: QUESTIONS,
    variables: &[
        Variable {
            worked_out: Some(|question, _| Ok(setup::people(question).ok())),
            ..Variable::of(N)
        },
        Variable {
            stand_in: Some(SKIP),
            worked_out: Some(setup::constant_step),
            ..Variable::of(STEP)
        },
        Variable::of(TURN),
        Variable::of(SEAT),
    ],
    is_argument: |_, _| false,
};

const OTHER_STEPS: &[Field] = &[SKIP, STEPS, DEAL];
const OPENING: &[Field] = &[START, FIRST];
const WAY: &[Field] = &[REVERSE, BOUNCE, ROW, AFRESH, ZERO_BASED];
const PEOPLE: &[Field] = &[N, NAMES];

const A_SEAT: Phrase = phrase!(heading_seat);
const A_TURN: Phrase = phrase!(heading_turn);

const CYCLE_VALUES: &[Reply] = &[
    Shape::List("place", &Shape::Number).headed("lengths", phrase!(heading_lengths)),
    Shape::Number.headed("period", phrase!(heading_period)),
];

const SURVIVOR: Spec = Spec {
    examples: &[
        "josephus 41 3 --last 2",
        "josephus '10^100' 3",
        "josephus 1..16",
        "josephus 1e18 --row",
        "josephus 1..1000 --guess '2*(n-2^log2(n))+1'",
    ],
    positional: &[N, STEP],
    options: &[&[LAST], OTHER_STEPS, OPENING, WAY, &[NAMES, BY_SEARCH]],
    needs: &[PEOPLE],
    other_reply: Some((
        |question| question.has(LAST),
        Shape::List("place", &Shape::Seat).headed("seat", A_SEAT),
    )),
    ..Spec::new(
        "survivor",
        phrase!(josephus_question_survivor),
        Shape::Seat.headed("survivor", phrase!(heading_survivor)),
        answers::survivor,
    )
};

const QUESTIONS: &[Spec] = &[
    SURVIVOR,
    Spec {
        examples: &[
            "josephus order --names Ada,Can,Eda,Efe --step 3",
            "josephus order 41 3",
            "josephus order 1e18 3 --turns 1..5",
        ],
        options: &[&[TURNS], OTHER_STEPS, OPENING, WAY, &[NAMES, BY_SEARCH]],
        ..SURVIVOR.sibling(
            "order",
            phrase!(josephus_question_order),
            Shape::List("turn", &Shape::Seat).headed("seat", A_SEAT),
            answers::order,
        )
    },
    Spec {
        examples: &["josephus who 41 3 --turn 14"],
        options: &[&[LEAVING_TURN], OTHER_STEPS, OPENING, WAY, &[NAMES, BY_SEARCH]],
        needs: &[PEOPLE, &[TURN]],
        ..SURVIVOR.sibling(
            "who",
            phrase!(josephus_question_who),
            Shape::Seat.headed("seat", A_SEAT),
            answers::who,
        )
    },
    Spec {
        examples: &["josephus when 41 3 --seat 1"],
        options: &[&[SEAT], OTHER_STEPS, OPENING, WAY, &[NAMES, BY_SEARCH]],
        needs: &[PEOPLE, &[SEAT]],
        ..SURVIVOR.sibling(
            "when",
            phrase!(josephus_question_when),
            Shape::Number.headed("turn", A_TURN),
            answers::when,
        )
    },
    Spec {
        examples: &["josephus arrange --names A,2,3,4,5 --deal UD", "josephus arrange 10"],
        options: &[OTHER_STEPS, OPENING, WAY, &[NAMES, BY_SEARCH]],
        other_reply: Some((
            |question| question.has(NAMES),
            Shape::List("seat", &Shape::Words).headed("name", phrase!(heading_name)),
        )),
        ..SURVIVOR.sibling(
            "arrange",
            phrase!(josephus_question_arrange),
            Shape::List("seat", &Shape::Number).headed("turn", A_TURN),
            answers::arrange,
        )
    },
    Spec {
        examples: &["josephus cycles 52 --deal DU", "josephus cycles 1..20 --field period"],
        options: &[OTHER_STEPS, OPENING, WAY, &[NAMES, BY_SEARCH]],
        extras: CYCLE_VALUES,
        ..SURVIVOR.sibling(
            "cycles",
            phrase!(josephus_question_cycles),
            Shape::Number.headed("cycles", phrase!(heading_cycles)),
            answers::cycles,
        )
    },
    Spec {
        examples: &["josephus find-step 13 --save 1", "josephus find-step 5 --order 3,1,5"],
        positional: &[N],
        options: &[&[SAVE, SEAT, LEAVING_TURN, ORDER, MIN], OPENING, WAY, &[NAMES, BY_SEARCH]],
        needs: &[PEOPLE, &[SAVE, SEAT, ORDER]],
        ..Spec::new(
            "find-step",
            phrase!(josephus_question_find_step),
            Shape::Number.headed("step", phrase!(heading_step)),
            searches::find_step,
        )
    },
    Spec {
        examples: &["josephus find-start 13 13 --save 1"],
        options: &[&[SAVE_ONE], OTHER_STEPS, WAY, &[NAMES, BY_SEARCH]],
        needs: &[PEOPLE, &[SAVE_ONE]],
        ..SURVIVOR.sibling(
            "find-start",
            phrase!(josephus_question_find_start),
            Shape::Seat.headed("start", phrase!(josephus_heading_start)),
            searches::find_start,
        )
    },
    Spec {
        examples: &["josephus find-size --step 3 --save 1 --max 1e15"],
        options: &[&[STEP, SAVE_ONE_OR_LAST, MAX], OTHER_STEPS, OPENING, WAY, &[BY_SEARCH]],
        needs: &[&[SAVE_ONE_OR_LAST], &[MAX]],
        ..Spec::new(
            "find-size",
            phrase!(josephus_question_find_size),
            Shape::List("place", &Shape::Number).headed("n", phrase!(heading_n)),
            searches::find_size,
        )
    },
    Spec {
        examples: &["josephus explain 103", "josephus explain 41 3 --last 2", "josephus explain"],
        options: &[&[LEFT_AT_THE_END], OTHER_STEPS, OPENING, WAY, &[NAMES]],
        ..SURVIVOR.explained(documents::explain)
    },
    Spec {
        help: phrase!(josephus_question_prove),
        examples: &[
            "josephus prove --claim 'f(2n)=2f(n)-1'",
            "josephus prove --guess '2(n-2^log2(n))+1'",
        ],
        options: &[&[GUESS, CLAIM, WHERE]],
        needs: &[&[GUESS, CLAIM]],
        ..Spec::proving(prove::answer)
    },
    Spec {
        examples: &["josephus play", "josephus play --names Ada,Can,Eda,Efe --step 3"],
        options: &[
            &[OWN_SEAT, FRIEND, LEFT_AT_THE_END, TURNS_PLAYED, MOVES, SEED, HINT],
            OTHER_STEPS,
            OPENING,
            WAY,
            &[NAMES],
        ],
        ..played::<Ring>(SURVIVOR)
    },
    Spec {
        examples: &["josephus check 7 --moves 2,4,6,1,5,3"],
        options: &[&[MOVES, FINISHED, LEFT_AT_THE_END], OTHER_STEPS, OPENING, WAY, &[NAMES]],
        needs: &[PEOPLE, &[MOVES]],
        ..checked::<Ring>(SURVIVOR)
    },
    Spec {
        help: phrase!(josephus_question_draw),
        examples: &["josephus draw 41 3 -o circle.svg", "josephus draw 1..64 -o sawtooth.svg"],
        positional: &[SIZE_OR_SIZES, STEP],
        options: &[&[TURN, BLANK, LEFT_AT_THE_END], OTHER_STEPS, OPENING, WAY, &[NAMES]],
        ..SURVIVOR.drawn(documents::draw)
    },
    Spec {
        options: &[&[PART, BLANK, LEFT_AT_THE_END], OTHER_STEPS, OPENING, WAY, &[NAMES]],
        needs: &[],
        ..SURVIVOR.taught(lesson::answer)
    },
    crate::input::NAMES_QUESTION,
];
