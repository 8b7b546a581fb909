//! The questions about take-away games, and what they take.

use super::options::{
    A, AUTOMATON, B, C, D, EVERY, NUMBERS, OCTAL, PART, RULE, RULES, SIDES, TAKE,
};
use super::play::Counters;
use super::{answers, lesson, prove};
use crate::ask::options::{BLANK, BY_SEARCH};
use crate::ask::proof::{GUESS, LEAN, WHERE};
use crate::ask::{GameSpec, Reply, Shape, Spec, Variable};
use crate::play::options::{DUEL, DUEL_CHECK, MOVES};
use crate::play::{checked, played};

pub(crate) const GAME: GameSpec = GameSpec {
    name: "heaps",
    teaser: phrase!(heaps_help_teaser),
    rules: phrase!(heaps_help_rules),
    questions: QUESTIONS,
    variables: &[
        Variable { name: "n", ..Variable::of(A) },
        Variable::of(A),
        Variable::of(B),
        Variable::of(C),
        Variable::of(D),
    ],
    is_argument: |_, _| false,
};

const MOVE: Reply = Shape::Tuple(&[]).headed("move", phrase!(heading_move));

const WINNER: Spec = Spec {
    examples: &[
        "heaps 3 4 5",
        "heaps '10^1000' --take 1,3,4",
        "heaps 0..40 --rule 'n-k^2' --where 'not answer'",
    ],
    positional: NUMBERS,
    options: &[RULES, &[BY_SEARCH]],
    needs: &[&[A]],
    extras: &[MOVE],
    ..Spec::new("winner", phrase!(heaps_question_winner), Reply::WINNER, answers::winner)
};

const QUESTIONS: &[Spec] = &[
    WINNER,
    Spec {
        examples: &[
            "heaps move 3 4 5",
            "heaps move 20 19 --rule fibonacci",
            "heaps move 13 17 19 23 --all",
        ],
        options: &[RULES, &[EVERY, BY_SEARCH]],
        other_reply: Some((
            |question| question.flag(EVERY),
            Shape::List("place", &Shape::Tuple(&[])).headed("move", phrase!(heading_move)),
        )),
        extras: &[Shape::Number.headed("k", phrase!(heading_k))],
        ..WINNER.sibling("move", phrase!(heaps_question_move), MOVE, answers::winning_move)
    },
    Spec {
        examples: &["heaps grundy 0..20 --rule 'k & n-k where 2k<n'"],
        ..WINNER.sibling(
            "grundy",
            phrase!(heaps_question_grundy),
            Shape::Number.headed("grundy", phrase!(heading_grundy)),
            answers::grundy,
        )
    },
    Spec {
        examples: &["heaps line 9 14 --rule wythoff"],
        ..WINNER.sibling(
            "line",
            phrase!(heaps_question_line),
            Shape::List("turn", &Shape::Tuple(&[])).headed("position", phrase!(heading_position)),
            answers::line,
        )
    },
    Spec {
        examples: &["heaps period --take 2,5,7", "heaps period --octal 0.77"],
        positional: &[],
        options: &[&[TAKE, OCTAL, RULE, BY_SEARCH]],
        needs: &[&[TAKE, OCTAL, RULE]],
        extras: &[
            Shape::Number.headed("start", phrase!(heading_start)),
            Shape::Tuple(&[]).headed("values", phrase!(heading_values)),
        ],
        ..WINNER.sibling(
            "period",
            phrase!(heaps_question_period),
            Shape::Number.headed("period", phrase!(heading_period)),
            answers::period,
        )
    },
    Spec {
        examples: &[
            "heaps prove --rule 'a-1,b | a,b-1 | a-1,b-1'",
            "heaps prove --take 1..3 --misere --guess 'n%4!=1'",
        ],
        options: &[RULES, &[WHERE, GUESS, LEAN]],
        ..Spec::proving(prove::answer)
    },
    Spec {
        examples: &["heaps explain 3 4 5", "heaps explain 100 --take 1,3,4", "heaps explain"],
        options: &[RULES],
        needs: &[],
        ..WINNER.explained(answers::explain)
    },
    Spec {
        examples: &["heaps play", "heaps play 21 --take 1..3 --computer first --level easy"],
        options: &[DUEL, RULES],
        ..played::<Counters>(WINNER)
    },
    Spec {
        examples: &[
            "heaps check 10 --take 1..3 --moves 8,5,4,1,0",
            "heaps check 3 4 5 --moves 1:1,3:2",
        ],
        options: &[DUEL_CHECK, RULES],
        needs: &[&[A], &[MOVES]],
        ..checked::<Counters>(WINNER)
    },
    Spec {
        help: phrase!(heaps_question_draw),
        examples: &[
            "heaps draw 39 --take 1,3,4 -o strip.svg",
            "heaps draw 20 20 --rule wythoff -o grid.svg",
            "heaps draw --automaton --take 1,2 -o automaton.svg",
        ],
        positional: SIDES,
        options: &[&[BLANK, AUTOMATON], RULES],
        needs: &[&[A, AUTOMATON]],
        ..WINNER.drawn(answers::draw)
    },
    Spec { options: &[&[PART], RULES], needs: &[], ..WINNER.taught(lesson::answer) },
];
