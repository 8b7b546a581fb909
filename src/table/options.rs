//! The options that are about a whole table.

use crate::Result;
use crate::ask::{Choice, Draft, Field, Form, QuestionFault, Typed, choice, fields};
use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TotalKind {
    Sum,
    Count,
    Min,
    Max,
}

choice!(TotalKind: "sum" => Self::Sum, "count" => Self::Count, "min" => Self::Min, "max" => Self::Max);

fields! {
    I "i" Form::Number, is_listed: false => help_i;
    J "j" Form::Number, is_listed: false => help_j;
    FOR "for" Form::Text, placeholder: Some("i=X..Y"), repeats: true => help_for;
    WHERE "where" Form::Text, placeholder: Some("CONDITION") => help_where;
    VALUE "value" Form::Text, placeholder: Some("FORMULA") => help_value;
    TOTAL "total" TotalKind::FORM, rivals: &[GUESS, CLAIM, DISCOVER] => help_total;
    GUESS "guess" Form::Text, placeholder: Some("FORMULA"), rivals: &[CLAIM, DISCOVER] => help_guess;
    CLAIM "claim" Form::Text, placeholder: Some("CONDITION"), rivals: &[VALUE, DISCOVER] => help_claim;
    DISCOVER "discover" Form::Flag => help_discover;
    FIELD "field" Form::Text, placeholder: Some("NAME") => help_field;
}

/// What `--for` and a file's columns may supply besides a question's own arguments.
pub(crate) const INDICES: [Field; 2] = [I, J];

/// Those that the command line, JSON, help and the schema offer.
pub(crate) const OFFERED: &[Field] = ALL.split_at(INDICES.len()).1;

/// Those that sum a table up, and print nothing on the way.
pub(super) const CONCLUDING: [Field; 4] = [TOTAL, GUESS, CLAIM, DISCOVER];

/// The index with this name.
pub(crate) fn index_named(name: &str) -> Option<Field> {
    INDICES.into_iter().find(|index| index.name.eq_ignore_ascii_case(name))
}

/// Whether something that was typed has this index as a factor or a term, as `2i+1` has.
pub(crate) fn mentions(draft: &Draft, index: Field) -> bool {
    let typed =
        draft.given.iter().map(|given| &given.1).chain(draft.table.iter().map(|given| &given.1));
    let texts =
        typed.filter_map(|typed| if let Typed::Text(text) = typed { Some(text) } else { None });
    let mut words = texts.flat_map(|text| text.split(|sign: char| !sign.is_ascii_alphabetic()));
    words.any(|word| word.len() <= 2 && word != "if" && word.contains(index.name))
}

pub(crate) fn is_given(draft: &Draft, field: Field) -> bool {
    draft.table.iter().any(|(given, _)| *given == field)
}

pub(super) fn refuse_rivals(draft: &Draft) -> Result<()> {
    let given = || draft.table.iter().map(|(field, _)| *field);
    given().try_for_each(|one| match given().find(|other| one.is_rival_of(other)) {
        Some(other) => {
            let rivals = QuestionFault::Rivals { one: one.named(), other: other.named() };
            Err(Error::from(rivals).at(one.name))
        }
        None => Ok(()),
    })
}
