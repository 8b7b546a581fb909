//! The options of `play` and `check`.

use crate::Winner;
use crate::ask::options::TURN;
use crate::ask::{Choice, Declaration, Field, Form, Usual, choice, fields};

/// How well the computer plays.
#[derive(Clone, Copy, Default)]
pub(crate) enum Level {
    #[default]
    Perfect,
    Good,
    Easy,
}

choice!(Level: "perfect" => Self::Perfect, "good" => Self::Good, "easy" => Self::Easy);
choice!(Option<Winner>: "none" => None, "first" => Some(Winner::First), "second" => Some(Winner::Second));

fields! {
    MOVES "moves" Form::Moves, rivals: &[TURN] => help_moves;
    FINISHED "finished" Form::Flag => help_finished;
    COMPUTER "computer" <Option<Winner>>::FORM => help_computer;
    LEVEL "level" Level::FORM => help_level;
    SEED "seed" Form::Number, least: Some(0), usual: Usual::Number(0), placeholder: Some("SEED") => help_seed;
    HINT "hint" Form::Number, placeholder: Some("1|2|3") => help_hint;
}

const OVERLOOKED: Field = &Declaration { help: phrase!(help_overlooked), ..*COMPUTER };

/// What `play` takes in a game for two.
pub(crate) const DUEL: &[Field] = &[COMPUTER, LEVEL, SEED, MOVES, HINT];
/// What `check` takes in a game for two.
pub(crate) const DUEL_CHECK: &[Field] = &[MOVES, FINISHED, OVERLOOKED];
