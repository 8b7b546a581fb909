//! The questions about the Game of Euclid, and what they take.

use super::options::{A, B, ENDING, MORE_PAIRS, PAIR_OR_RECTANGLE, PART, RECTANGLE, SQUARES};
use super::play::Rectangle;
use super::{answers, lesson};
use crate::ask::options::{BLANK, BY_SEARCH, MISERE, TURN};
use crate::ask::{Field, GameSpec, Reply, Shape, Spec, Variable};
use crate::play::options::{DUEL, DUEL_CHECK, MOVES};
use crate::play::{checked, played};

pub(crate) const GAME: GameSpec = GameSpec {
    name: "euclid",
    teaser: phrase!(euclid_help_teaser),
    rules: phrase!(euclid_help_rules),
    questions: QUESTIONS,
    variables: &[Variable::of(TURN), Variable::of(A), Variable::of(B)],
    is_argument: |_, _| false,
};

const RULES: &[Field] = &[ENDING, MISERE];
const MOVE: Reply = Shape::Tuple(&[]).headed("move", phrase!(heading_move));

const WINNER: Spec = Spec {
    examples: &["euclid 51 30", "euclid 'fib(101)' 'fib(100)'", "euclid 2 3 3 5 --ending equal"],
    positional: &[A, B, MORE_PAIRS],
    options: &[RULES, &[BY_SEARCH]],
    needs: &[&[A], &[B]],
    extras: &[MOVE],
    ..Spec::new("winner", phrase!(euclid_question_winner), Reply::WINNER, answers::winner)
};
const PAIR: Spec = Spec { positional: &[A, B], ..WINNER };

const QUESTIONS: &[Spec] = &[
    WINNER,
    Spec {
        examples: &["euclid move 21 9"],
        ..WINNER.sibling("move", phrase!(euclid_question_move), MOVE, answers::winning_move)
    },
    Spec {
        examples: &["euclid grundy 26 5"],
        ..WINNER.sibling(
            "grundy",
            phrase!(euclid_question_grundy),
            Shape::Number.headed("grundy", phrase!(heading_grundy)),
            answers::grundy,
        )
    },
    Spec {
        examples: &["euclid line 51 30"],
        ..PAIR.sibling(
            "line",
            phrase!(euclid_question_line),
            Shape::List("turn", &Shape::Tuple(&["a", "b"]))
                .headed("position", phrase!(heading_position)),
            answers::line,
        )
    },
    Spec {
        examples: &["euclid length 51 30", "euclid length 3 8 --ending equal --field perfect"],
        extras: &[
            Shape::Number.headed("shortest", phrase!(heading_shortest)),
            Shape::Number.headed("perfect", phrase!(heading_perfect)),
        ],
        ..PAIR.sibling(
            "length",
            phrase!(euclid_question_length),
            Shape::Number.headed("length", phrase!(heading_length)),
            answers::length,
        )
    },
    Spec {
        examples: &["euclid count 1..300 1..300", "euclid count 1..1e100 1..1e100"],
        positional: RECTANGLE,
        ..PAIR.sibling(
            "count",
            phrase!(euclid_question_count),
            Shape::Number.headed("count", phrase!(heading_count)),
            answers::count,
        )
    },
    Spec {
        examples: &["euclid explain 51 30", "euclid explain", "euclid explain --ending multiple"],
        options: &[RULES],
        needs: &[],
        ..WINNER.explained(answers::explain)
    },
    Spec {
        examples: &["euclid play", "euclid play 51 30 --computer first --level easy"],
        options: &[DUEL, RULES, &[SQUARES]],
        ..played::<Rectangle>(PAIR)
    },
    Spec {
        examples: &["euclid check 51 30 --moves 21,9,3,0"],
        options: &[DUEL_CHECK, RULES],
        needs: &[&[A], &[B], &[MOVES]],
        ..checked::<Rectangle>(PAIR)
    },
    Spec {
        help: phrase!(euclid_question_draw),
        examples: &["euclid draw 51 30 -o squares.svg", "euclid draw 1..30 1..30 -o grid.svg"],
        positional: PAIR_OR_RECTANGLE,
        options: &[&[TURN, BLANK], RULES],
        ..PAIR.drawn(answers::draw)
    },
    Spec { options: &[RULES, &[PART]], ..PAIR.taught(lesson::answer) },
];
