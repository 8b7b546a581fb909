//! The questions about the frogs puzzle, and what they take.

use super::options::*;
use super::play::Pond;
use super::{answers, count, lesson, prove};
use crate::ask::options::{BLANK, BY_SEARCH, TURN, TURNS};
use crate::ask::proof::{CLAIM, GUESS, WHERE};
use crate::ask::{Field, GameSpec, Question, Reply, Shape, Spec};
use crate::play::options::{FINISHED, HINT, MOVES, SEED};
use crate::play::{checked, played};
use crate::words::Phrase;

pub(crate) const GAME: GameSpec = GameSpec {
    name: "frogs",
    teaser: phrase!(frogs_help_teaser),
    rules: phrase!(frogs_help_rules),
    questions: QUESTIONS,
    variables: VARIABLES,
    is_argument: is_hyphened_board,
};

const RULES: &[Field] = &[FORWARD_ONLY, JUMP, REACH];
const ANY_START: &[Field] = &[BOARD, GOAL, GAPS];

const FEWEST: Reply = Shape::Number.headed("moves", phrase!(heading_moves));
const MOVE: Phrase = phrase!(heading_move);
const WRITTEN_MOVES: Shape = Shape::List("turn", &Shape::Words);

const COUNT: Spec = Spec {
    examples: &["frogs 3", "frogs 3 4 --gaps 2", "frogs 1..8 --field jumps"],
    positional: &[A, B],
    needs: &[&[A]],
    extras: &[
        Shape::Number.headed("slides", phrase!(heading_slides)),
        Shape::Number.headed("jumps", phrase!(heading_jumps)),
        Shape::List("run", &Shape::Number).headed("runs", phrase!(heading_runs)),
        Shape::Number.headed("solutions", phrase!(heading_solutions)),
    ],
    ..Spec::new("count", phrase!(frogs_question_count), FEWEST, count::count)
};
const SIDES_OR_BOARD: Spec = Spec { needs: &[&[A, BOARD]], ..COUNT };

const QUESTIONS: &[Spec] = &[
    Spec { options: &[&[GAPS], RULES, &[BY_SEARCH, SIDE]], needs: &[&[A, SIDE]], ..COUNT },
    Spec {
        examples: &["frogs moves 3", "frogs moves 1e18 --turns '10^30..10^30+2'"],
        options: &[&[LEAD, TURNS, GAPS, FORWARD_ONLY, BY_SEARCH]],
        other_reply: Some((has_several_gaps, WRITTEN_MOVES.headed("move", MOVE))),
        ..COUNT.sibling(
            "moves",
            phrase!(frogs_question_moves),
            Shape::List("turn", &Shape::Number).headed("move", MOVE),
            answers::moves,
        )
    },
    Spec {
        examples: &["frogs at 3 --turn 0..15", "frogs at 1e18 --turn 1e30"],
        options: &[&[MOVES_MADE, LEAD, GAPS, FORWARD_ONLY, BY_SEARCH]],
        needs: &[&[A], &[TURN]],
        ..COUNT.sibling(
            "at",
            phrase!(frogs_question_at),
            Shape::Words.headed("board", phrase!(heading_board)),
            answers::at,
        )
    },
    Spec {
        examples: &[
            "frogs solve '_BAAB'",
            "frogs solve 'fore-and-aft' --forward-only",
            "frogs solve '_123456' --goal '_654321'",
        ],
        positional: &[BOARD],
        options: &[&[GOAL], RULES, &[BY_SEARCH]],
        needs: &[&[BOARD]],
        extras: &[WRITTEN_MOVES.headed("moves", FEWEST.heading)],
        ..Spec::new("solve", phrase!(frogs_question_solve), FEWEST, answers::solve)
    },
    Spec {
        examples: &["frogs explain 3", "frogs explain 'AAB_ABB' --forward-only", "frogs explain"],
        options: &[ANY_START, &[LEAD], RULES],
        ..SIDES_OR_BOARD.explained(answers::explain)
    },
    Spec {
        help: phrase!(frogs_question_prove),
        examples: &["frogs prove --guess 'n(n+2)'", "frogs prove --claim 'f(a+1,b)=f(a,b)+b+1'"],
        options: &[&[GUESS, CLAIM, WHERE, GAPS]],
        needs: &[&[GUESS, CLAIM]],
        ..Spec::proving(prove::answer)
    },
    Spec {
        examples: &["frogs play 3", "frogs play 'fore-and-aft' --forward-only"],
        options: &[&[MOVES, SEED, HINT, POND], ANY_START, RULES],
        ..played::<Pond>(COUNT)
    },
    Spec {
        examples: &[
            "frogs check 3 --forward-only --moves 3,5,4",
            "frogs check 2 --runs 1,2,2,2,1 --finished",
        ],
        options: &[&[MOVES, RUNS, LEAD_OF_RUNS, FINISHED, POND], ANY_START, RULES],
        needs: &[&[A, BOARD], &[MOVES, RUNS]],
        ..checked::<Pond>(COUNT)
    },
    Spec {
        examples: &["frogs draw 3 -o frogs.svg", "frogs draw 3 --blank -o handout.svg"],
        options: &[&[TURN, BLANK, POND], ANY_START, &[LEAD], RULES],
        ..SIDES_OR_BOARD.drawn(answers::draw)
    },
    Spec {
        options: &[&[PART, POND, BOARD, GAPS, FORWARD_ONLY, JUMP]],
        ..SIDES_OR_BOARD.taught(lesson::answer)
    },
];

fn has_several_gaps(question: &Question) -> bool {
    question.int(GAPS).is_some_and(|gaps| *gaps != 1)
}
