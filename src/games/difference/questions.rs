//! The questions about the difference game, and what they take.

use super::options::{A, B, PART};
use super::play::Blackboard;
use super::{answers, lesson};
use crate::ask::options::{BLANK, BY_SEARCH, MISERE, MORE, TURN};
use crate::ask::{GameSpec, Reply, Shape, Spec, Variable};
use crate::play::options::{DUEL, DUEL_CHECK, MOVES};
use crate::play::{checked, played};

pub(crate) const GAME: GameSpec = GameSpec {
    name: "difference",
    teaser: phrase!(difference_help_teaser),
    rules: phrase!(difference_help_rules),
    questions: QUESTIONS,
    variables: &[Variable::of(TURN), Variable::of(A), Variable::of(B)],
    is_argument: |_, _| false,
};

const GCD: Reply = Shape::Number.headed("gcd", phrase!(heading_gcd));
const LENGTH: Reply = Shape::Number.headed("length", phrase!(heading_length));
const MOVE: Reply = Shape::Number.headed("move", phrase!(heading_move));

const WINNER: Spec = Spec {
    examples: &["difference 16 40", "difference 6 10 15 --misere"],
    positional: &[A, B, MORE],
    options: &[&[MISERE, BY_SEARCH]],
    needs: &[&[A], &[B]],
    extras: &[GCD, LENGTH, MOVE],
    ..Spec::new("winner", phrase!(difference_question_winner), Reply::WINNER, answers::winner)
};

const QUESTIONS: &[Spec] = &[
    WINNER,
    Spec {
        examples: &["difference length 16 40"],
        ..WINNER.sibling("length", phrase!(difference_question_length), LENGTH, answers::length)
    },
    Spec {
        examples: &["difference move 40 12"],
        ..WINNER.sibling("move", phrase!(difference_question_move), MOVE, answers::next_move)
    },
    Spec {
        examples: &["difference line 40 12"],
        ..WINNER.sibling(
            "line",
            phrase!(difference_question_line),
            Shape::List("turn", &Shape::Number).headed("move", MOVE.heading),
            answers::line,
        )
    },
    Spec {
        examples: &["difference explain 16 40", "difference explain"],
        options: &[&[MISERE]],
        needs: &[],
        ..WINNER.explained(answers::explain)
    },
    Spec {
        examples: &["difference play", "difference play 16 40 --computer second"],
        options: &[DUEL, &[MISERE]],
        ..played::<Blackboard>(WINNER)
    },
    Spec {
        examples: &["difference check 16 40 --moves 24,8,32"],
        options: &[DUEL_CHECK, &[MISERE]],
        needs: &[&[A], &[B], &[MOVES]],
        ..checked::<Blackboard>(WINNER)
    },
    Spec {
        examples: &["difference draw 16 40 -o board.svg"],
        options: &[&[TURN, BLANK, MISERE]],
        ..WINNER.drawn(answers::draw)
    },
    Spec { options: &[&[MISERE, PART]], ..WINNER.taught(lesson::answer) },
];
