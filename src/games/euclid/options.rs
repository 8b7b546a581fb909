//! The Game of Euclid's own arguments and options.

use super::theory::Ending;
use crate::ask::options::MORE;
use crate::ask::{Choice, Declaration, Field, Form, choice, fields};
use crate::words::Phrase;

choice!(Ending: "zero" => Self::Zero, "equal" => Self::Equal, "multiple" => Self::Multiple);

/// What the page asks of a lesson.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Rules,
    /// The grid of wins and losses that reaches to the given sides.
    Map,
    Why,
    /// The handout and its key.
    Sheet,
    /// Why the player who chose the other side loses.
    Side,
    /// Who wins, at any size.
    Answer,
}

choice!(Part: "rules" => Self::Rules, "map" => Self::Map, "why" => Self::Why,
    "sheet" => Self::Sheet, "side" => Self::Side, "answer" => Self::Answer);

fields! {
    A "a" Form::Number, is_bare: true => euclid_help_a;
    B "b" Form::Number, is_bare: true => euclid_help_b;
    ENDING "ending" Ending::FORM, is_always_stated: true => euclid_help_ending;
    PART "part" Part::FORM, is_listed: false => euclid_help_part;
    SQUARES "squares" Form::Flag, is_listed: false => euclid_help_squares;
}

pub(super) const MORE_PAIRS: Field =
    &Declaration { help: phrase!(euclid_help_more_pairs), ..*MORE };

const SIDE: Phrase = phrase!(euclid_help_side);
pub(super) const RECTANGLE: &[Field] = &[
    &Declaration { form: Form::Span, help: SIDE, ..*A },
    &Declaration { form: Form::Span, help: SIDE, ..*B },
];
pub(super) const PAIR_OR_RECTANGLE: &[Field] = &[
    &Declaration { form: Form::NumberOrSpan, ..*A },
    &Declaration { form: Form::NumberOrSpan, ..*B },
];
