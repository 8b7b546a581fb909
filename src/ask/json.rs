//! Reads a question that is written as a JSON object.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::draft::{Draft, Typed};
use super::faults::{Expected, QuestionFault};
use super::field::Field;
use super::options::MORE;
use crate::error::closest;
use crate::{Budget, Error, Result};

/// Its text, and its places in a draft and in a question.
const BYTES_AN_ARGUMENT: usize = 200;

/// An object's members in order, with their values unread: a number keeps every digit.
pub(crate) struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        struct InOrder;
        impl<'de> Visitor<'de> for InOrder {
            type Value = Members<'de>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<M: MapAccess<'de>>(
                self,
                mut map: M,
            ) -> std::result::Result<Self::Value, M::Error> {
                let members = std::iter::from_fn(|| map.next_entry().transpose());
                members.collect::<std::result::Result<_, _>>().map(Members)
            }
        }
        deserializer.deserialize_map(InOrder)
    }
}

impl<'a> Members<'a> {
    pub(crate) fn parse(json: &'a str) -> Result<Self> {
        serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| {
            QuestionFault::NotJson { line: error.line(), column: error.column() }.into()
        })
    }

    /// Removes a member. `null` and `false` count as absent.
    pub(crate) fn take(&mut self, name: &'static str) -> Result<Option<Typed>> {
        let mut found = self.0.extract_if(.., |(key, _)| key == name);
        let typed = match (found.next(), found.next()) {
            (Some((_, raw)), None) => typed(raw),
            (Some(_), Some(_)) => Err(QuestionFault::Twice.into()),
            (None, _) => Ok(None),
        };
        typed.map_err(|error| error.at(name))
    }

    pub(crate) fn take_text(&mut self, name: &'static str) -> Result<Option<String>> {
        match self.take(name)? {
            Some(Typed::Text(text)) => Ok(Some(text)),
            Some(_) => Err(expected(Expected::Single).at(name)),
            None => Ok(None),
        }
    }

    pub(crate) fn take_flag(&mut self, name: &'static str) -> Result<bool> {
        match self.take(name)? {
            Some(Typed::Flag) => Ok(true),
            Some(_) => Err(expected(Expected::Boolean).at(name)),
            None => Ok(false),
        }
    }

    /// The value of a field, in which `false` is no way to leave a number out.
    fn take_field(&mut self, field: Field) -> Result<Option<Typed>> {
        let is_false = |(key, raw): &(String, &RawValue)| key == field.name && raw.get() == "false";
        if !field.is_flag() && self.0.iter().any(is_false) {
            return Err(expected(Expected::Single).at(field.name));
        }
        self.take(field.name)
    }

    /// Gives the draft those of the options about a whole table that are here, unless its
    /// question has one of the same name.
    pub(crate) fn give_table(&mut self, draft: &mut Draft, options: &[Field]) -> Result<()> {
        let topic = draft.topic;
        for &field in options.iter().filter(|&&field| !topic.takes(field)) {
            let typed = match self.take(field.name)? {
                None => continue,
                Some(Typed::Flag) if field.is_flag() => Typed::Flag,
                _ if field.is_flag() => return Err(expected(Expected::Boolean).at(field.name)),
                Some(Typed::Text(text)) if field.repeats => {
                    Typed::List([text].into_iter().collect())
                }
                Some(list @ Typed::List(_)) if field.repeats => list,
                Some(text @ Typed::Text(_)) => text,
                Some(_) => return Err(expected(Expected::Single).at(field.name)),
            };
            draft.table.push((field, typed));
        }
        Ok(())
    }

    /// Gives the draft all that is left. `known` finds the fields of other questions.
    ///
    /// An object has no order, so a table's ranges go in the order of the question's definition.
    pub(crate) fn give_rest(
        mut self,
        draft: &mut Draft,
        known: fn(&str) -> Option<Field>,
        budget: &Budget,
    ) -> Result<()> {
        let mut own = draft.topic.fields();
        while let Some(field) = own.next().or_else(|| known(&self.0.last()?.0)) {
            match self.take_field(field)? {
                Some(Typed::List(numbers)) if field == MORE => {
                    budget.admit_memory((BYTES_AN_ARGUMENT * numbers.len()) as f64)?;
                    numbers
                        .iter()
                        .try_for_each(|number| draft.give(field, Typed::Text(number.into())))?;
                }
                Some(typed) => draft.give(field, typed)?,
                None => {}
            }
        }
        match self.0.pop() {
            Some((name, _)) => {
                let closest = closest(&name, draft.topic.fields().map(|field| field.name));
                Err(QuestionFault::UnknownField { name, closest }.into())
            }
            None => Ok(()),
        }
    }
}

fn expected(what: Expected) -> Error {
    QuestionFault::Expected(what).into()
}

fn typed(raw: &RawValue) -> Result<Option<Typed>> {
    match raw.get() {
        "null" | "false" => Ok(None),
        "true" => Ok(Some(Typed::Flag)),
        list if list.starts_with('[') => {
            let items: Vec<&RawValue> =
                serde_json::from_str(list).map_err(|_| expected(Expected::List))?;
            items.into_iter().map(text).collect::<Result<_>>().map(|items| Some(Typed::List(items)))
        }
        _ => text(raw).map(|text| Some(Typed::Text(text))),
    }
}

fn text(raw: &RawValue) -> Result<String> {
    let json = raw.get();
    let digits = json.trim_start_matches('-');
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return serde_json::from_str(json).map_err(|_| expected(Expected::Single));
    }
    if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(json.to_owned());
    }
    Err(QuestionFault::Float { text: json.into() }.into())
}
