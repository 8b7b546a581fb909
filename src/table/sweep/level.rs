//! An argument that changes from row to row.

use super::written;
use crate::ask::reading::{Reader, Reading};
use crate::ask::{Arg, Question, Slot};
use crate::number::{Formula, cost};
use crate::{Budget, Int, Result};

/// The work of reading a formula afresh, for each byte of it.
const UNITS_PER_BYTE: f64 = 600.0;

pub(super) struct Level {
    pub(super) slot: Slot,
    pub(super) source: Source,
    /// For a range: where it has got to, and where it ends.
    pub(super) at: Int,
    pub(super) end: Int,
}

pub(super) enum Source {
    Read(Reading),
    /// A formula that the game works out in the first `own` names. Each row fills in the others.
    Template {
        formula: Formula,
        names: Vec<&'static str>,
        own: usize,
    },
    /// A text that the game reads, into which each row writes the values of these indices.
    Written {
        text: String,
        indices: Vec<&'static str>,
    },
}

impl Level {
    pub(super) fn new(slot: Slot, source: Source) -> Self {
        Self { slot, source, at: Int::ZERO, end: Int::ZERO }
    }

    pub(super) fn range(&self) -> Option<(&Formula, &Formula)> {
        if let Source::Read(Reading::Range(from, to)) = &self.source {
            Some((from, to))
        } else {
            None
        }
    }

    pub(super) fn is_range(&self) -> bool {
        self.range().is_some()
    }

    /// The slots that it cannot be worked out without.
    pub(super) fn needs(&self, reader: &Reader) -> Vec<Slot> {
        match &self.source {
            Source::Read(reading) => reader.needs(self.slot.field().form, reading),
            Source::Template { formula, names, .. } => {
                let used = names.iter().enumerate().filter(|(place, _)| formula.uses(*place));
                used.filter_map(|(_, name)| reader.variables.source(name)).collect()
            }
            Source::Written { indices, .. } => {
                indices.iter().filter_map(|name| reader.variables.source(name)).collect()
            }
        }
    }

    /// Its whole value: a range comes out as a span.
    pub(super) fn single(
        &self,
        reader: &Reader,
        question: &Question,
        budget: &Budget,
    ) -> Result<Arg> {
        let value = |name| {
            let value = reader.variables.value_of(name, question, budget)?;
            let bits = value.bits();
            budget.charge(cost::decimal(bits) + UNITS_PER_BYTE * bits as f64 / 3.0)?;
            Ok(value)
        };
        match &self.source {
            Source::Read(reading) => reader.value(reading, question, budget),
            Source::Template { formula, names, own } => {
                budget.charge(UNITS_PER_BYTE * formula.text().len() as f64)?;
                formula.filled_in(names, *own, |place| value(names[place])).map(Arg::Formula)
            }
            Source::Written { text, indices } => {
                budget.charge(UNITS_PER_BYTE * text.len() as f64)?;
                written::filled_in(text, indices, value).map(Arg::Text)
            }
        }
    }

    /// Its first value, which is past the end if its range is empty.
    pub(super) fn start(
        &mut self,
        reader: &Reader,
        question: &Question,
        budget: &Budget,
    ) -> Result<Arg> {
        let Some((from, to)) = self.range() else { return self.single(reader, question, budget) };
        (self.at, self.end) =
            (reader.eval(from, question, budget)?, reader.eval(to, question, budget)?);
        Ok(Arg::Int(self.at.clone()))
    }

    /// Gives the question its next value, if it has one.
    #[inline]
    pub(super) fn step(&mut self, question: &mut Question) -> bool {
        match (self.at.to_u64(), self.end.to_u64()) {
            (Some(at), Some(end)) if at < end => {
                self.at = (at + 1).into();
                question.set_word(self.slot, at + 1);
            }
            _ if self.at < self.end => {
                self.at += 1;
                question.set(self.slot, Arg::Int(self.at.clone()));
            }
            _ => return false,
        }
        true
    }
}
