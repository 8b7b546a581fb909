//! The take-away games' own arguments and options.

use super::theory::Rule;
use crate::ask::options::{BLANK, MISERE, MORE};
use crate::ask::{Choice, Declaration, Field, Form, choice, fields};
use crate::words::Phrase;

/// What the page asks of a lesson.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Rules,
    /// What decides every position, and how to win by it.
    Pattern,
    /// Why one position is won or lost.
    Reason,
    Key,
}

choice!(Part: "rules" => Self::Rules, "pattern" => Self::Pattern, "reason" => Self::Reason,
    "key" => Self::Key);

fields! {
    A "a" Form::Number, is_bare: true, least: Some(0) => heaps_help_a;
    B "b" Form::Number, is_bare: true, least: Some(0) => heaps_help_b;
    C "c" Form::Number, is_bare: true, least: Some(0) => heaps_help_c;
    D "d" Form::Number, is_bare: true, least: Some(0) => heaps_help_d;
    TAKE "take" Form::Numbers => heaps_help_take;
    OCTAL "octal" Form::Text, placeholder: Some("CODE"), rivals: &[TAKE],
        vet: Some(|code| Rule::octal(code).map(drop)) => heaps_help_octal;
    RULE "rule" Form::Text, placeholder: Some("RULE"), rivals: &[TAKE, OCTAL], takes_indices: true,
        vet: Some(|text| text.parse::<Rule>().map(drop)) => heaps_help_rule;
    EVERY "all" Form::Flag => heaps_help_all;
    AUTOMATON "automaton" Form::Flag, rivals: &[A, BLANK] => theorem_help_automaton;
    PART "part" Part::FORM, is_listed: false => heaps_help_part;
}

/// The numbers that have names, in order.
pub(super) const NAMED: [Field; 4] = [A, B, C, D];
pub(super) const NUMBERS: &[Field] = &[A, B, C, D, MORE];
pub(super) const RULES: &[Field] = &[TAKE, OCTAL, RULE, MISERE];

const SIDE: Phrase = phrase!(heaps_help_side);
pub(super) const SIDES: &[Field] = &[
    &Declaration { form: Form::NumberOrSpan, help: SIDE, ..*A },
    &Declaration { form: Form::NumberOrSpan, help: SIDE, ..*B },
    C,
    D,
    MORE,
];
