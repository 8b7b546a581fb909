//! The difference game's own arguments and options.

use crate::ask::{Choice, Form, choice, fields};

/// What the page asks of a lesson.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Rules,
    /// A game played to its end.
    Board,
    Why,
    /// The handout's key.
    Sheet,
    /// Why the player who chose the other side loses.
    Side,
    /// Who wins, at any size.
    Answer,
}

choice!(Part: "rules" => Self::Rules, "board" => Self::Board, "why" => Self::Why,
    "sheet" => Self::Sheet, "side" => Self::Side, "answer" => Self::Answer);

fields! {
    A "a" Form::Number, is_bare: true => difference_help_a;
    B "b" Form::Number, is_bare: true => difference_help_b;
    PART "part" Part::FORM, is_listed: false => difference_help_part;
}
