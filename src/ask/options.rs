//! The fields that mean the same in every game that takes them.

use super::field::{Form, fields};

fields! {
    /// The numbers after the named ones.
    MORE "more" Form::Number, is_bare: true, repeats: true => help_more;
    NAMES "names" Form::Names => help_names;
    ZERO_BASED "zero_based" Form::Flag => help_zero_based;
    MISERE "misere" Form::Flag => help_misere;
    BY_SEARCH "by_search" Form::Flag => help_by_search;
    TURN "turn" Form::Number, placeholder: Some("T") => help_turn;
    TURNS "turns" Form::Span => help_turns;
    BLANK "blank" Form::Flag, rivals: &[TURN] => help_blank;
}
