//! What a table's columns are, for those who write it.

use super::{Level, Source, Sweep};
use crate::Int;
use crate::ask::options::{MORE, NAMES};
use crate::ask::reading::Reading;
use crate::ask::{Arg, Field, Reply, Shape, Slot, Value};
use crate::table::options::INDICES;

impl Sweep {
    pub(crate) fn is_table(&self) -> bool {
        !self.columns.is_empty() || !self.levels.is_empty()
    }

    /// Whether it is written as rows, though there may be only one.
    pub(crate) fn has_rows(&self) -> bool {
        self.is_table() || self.condition.is_some() || self.value.is_some()
    }

    pub(crate) fn reads_rows(&self) -> bool {
        !self.columns.is_empty()
    }

    /// The arguments that a file or a range supplies.
    pub(crate) fn swept(&self) -> Vec<Slot> {
        let ranges = self.levels.iter().filter(|level| level.is_range()).map(|level| level.slot);
        self.columns.iter().copied().chain(ranges).collect()
    }

    /// The current row's swept arguments, as far as they could be worked out.
    pub(crate) fn keys(&self) -> Vec<Value> {
        let unfilled = &self.levels[self.filled.unwrap_or(0)..];
        let key = |slot| match unfilled.iter().any(|level| level.slot == slot) {
            true => Value::None,
            false => self.key(slot),
        };
        self.swept().into_iter().map(key).collect()
    }

    /// The arguments that are the same in every row.
    pub(crate) fn shared(&self) -> Vec<Slot> {
        let varying =
            self.columns.iter().copied().chain(self.levels.iter().map(|level| level.slot));
        let varying: Vec<_> = varying.map(Slot::field).chain([NAMES, MORE]).collect();
        let is_shared = |&field: &Field| {
            (self.question.has(field) || field.is_always_stated) && !varying.contains(&field)
        };
        self.topic.fields().filter(is_shared).map(Slot::Field).collect()
    }

    /// Every argument and rule that makes a row's question what it is, in the order declared.
    pub(crate) fn stated(&self) -> Vec<Slot> {
        let varying: Vec<_> = self
            .columns
            .iter()
            .copied()
            .chain(self.levels.iter().map(|level| level.slot))
            .collect();
        let is_usual = |field: Field| {
            field.is_always_stated
                && !varying.iter().any(|slot| slot.field().is_rival_of(field))
                && self.topic.value(&self.question, Slot::Field(field)).is_some()
        };
        let is_stated = |&field: &Field| {
            self.question.has(field) || varying.contains(&Slot::Field(field)) || is_usual(field)
        };
        let is_taken = |&index: &usize| {
            index < self.question.more().len() || varying.contains(&Slot::More(index))
        };
        let slots = |field: Field| match field == MORE {
            true => (0..).take_while(is_taken).map(Slot::More).collect(),
            false => Vec::from_iter(Some(field).filter(is_stated).map(Slot::Field)),
        };
        INDICES.into_iter().chain(self.topic.fields()).flat_map(slots).collect()
    }

    /// The current row's swept arguments, less any that are not numbers.
    pub(crate) fn numbers(&self) -> Vec<Int> {
        let number = |slot| match slot {
            Slot::Field(field) => self.question.int(field).cloned(),
            Slot::More(index) => self.question.more().get(index).cloned(),
        };
        self.swept().into_iter().filter_map(number).collect()
    }

    /// The free indices that the table runs over.
    pub(crate) fn indices(&self) -> impl Iterator<Item = (&'static str, Value)> {
        INDICES
            .into_iter()
            .filter_map(|index| Some((index.name, self.question.int(index)?.clone().into())))
    }

    /// The ranges as they were typed: `n = 1..12, step = 1..n`.
    pub(crate) fn ranges(&self) -> String {
        let typed = |level: &Level| {
            level.range().map(|(from, to)| format!("{} = {from}..{to}", level.slot.heading()))
        };
        self.levels.iter().filter_map(typed).collect::<Vec<_>>().join(", ")
    }

    /// The arguments that follow from a free index, and have no column: `n = 10^i`.
    pub(crate) fn formulas(&self) -> impl Iterator<Item = String> {
        self.levels.iter().filter_map(|level| match &level.source {
            Source::Read(Reading::Number(formula)) | Source::Template { formula, .. }
                if self.needs(level).iter().any(|slot| INDICES.contains(&slot.field())) =>
            {
                Some(format!("{} = {formula}", level.slot.heading()))
            }
            Source::Written { text, .. } => Some(format!("{} = {text}", level.slot.heading())),
            _ => None,
        })
    }

    #[inline]
    pub(crate) fn condition(&self) -> Option<&str> {
        self.condition.as_deref()
    }

    /// The formula whose value stands in place of the answer.
    pub(crate) fn value_formula(&self) -> Option<&str> {
        self.value.as_deref()
    }

    /// What each row gives.
    pub(crate) fn reply(&self) -> Reply {
        const VALUE: Reply = Shape::Number.headed("value", phrase!(heading_value));
        if self.value.is_some() { VALUE } else { self.own_reply() }
    }

    fn own_reply(&self) -> Reply {
        self.extra.unwrap_or_else(|| self.topic.reply_to(&self.question))
    }

    /// The shape of `answer`, whatever is printed in its place.
    pub(crate) fn answer_shape(&self) -> Shape {
        self.own_reply().shape
    }

    pub(crate) fn answers_are_numbers(&self) -> bool {
        self.answer_shape().is_single() && self.answer_shape().is_numeric(&self.question)
    }

    pub(crate) fn shape(&self) -> Shape {
        self.reply().shape
    }

    /// Whether each row's value is made of numbers, a winner counting as one.
    pub(crate) fn gives_numbers(&self) -> bool {
        self.shape().is_numeric(&self.question)
    }

    /// The further value that was asked for in place of the answer.
    #[inline]
    pub(crate) fn extra(&self) -> Option<&'static str> {
        self.extra.map(Reply::name)
    }

    /// Both ends of each range that depends on no other argument, slowest first.
    pub(crate) fn fixed_ranges(&self) -> impl Iterator<Item = (Int, Int)> {
        let fixed = |level: &&Level| level.is_range() && self.needs(level).is_empty();
        self.levels.iter().filter(fixed).filter_map(|level| {
            match level.single(&self.reader, &self.question, self.budget()) {
                Ok(Arg::Span(from, to)) => Some((from, to)),
                _ => None,
            }
        })
    }
}
