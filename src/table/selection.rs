//! Which rows are kept, and what each is worth: `--where` and `--value`.

use super::Sweep;
use super::options::{CLAIM, DISCOVER, TOTAL, VALUE, WHERE, is_given};
use super::row_formula::{RowFormula, number};
use crate::ask::{Draft, Value};
use crate::{Int, Result};

pub(crate) struct Selection {
    /// A condition on the arguments alone, which spares the other rows from being asked.
    before: Option<RowFormula>,
    after: Option<RowFormula>,
    value: Option<RowFormula>,
    drops_none: bool,
    /// A bit for each small answer that is left out whatever the arguments.
    dropped_answers: u64,
}

impl Selection {
    pub(crate) fn new(draft: &Draft, sweep: &Sweep) -> Result<Self> {
        let (before, after) = match RowFormula::given(draft, WHERE, sweep)? {
            Some(condition) if !condition.reads_answers() => (Some(condition), None),
            condition => (None, condition),
        };
        let value = RowFormula::given(draft, VALUE, sweep)?;
        let drops_none =
            [WHERE, VALUE, TOTAL, CLAIM, DISCOVER].iter().any(|field| is_given(draft, field));
        let mut dropped_answers = 0;
        if let Some(condition) = &after {
            sweep.budget().spend(64 * condition.cost())?;
            let dropped = (0..64).filter(|&answer| condition.word_for(sweep, answer) == Some(0));
            dropped_answers = dropped.map(|answer| 1 << answer).sum();
        }
        Ok(Self { before, after, value, drops_none, dropped_answers })
    }

    /// Whether every row is kept as it is.
    pub(crate) fn is_everything(&self) -> bool {
        !self.drops_none
    }

    /// Whether it has both `--where` and `--value`, so that its m-th value is worth asking about.
    pub(super) fn makes_a_sequence(&self) -> bool {
        self.value.is_some() && (self.before.is_some() || self.after.is_some())
    }

    pub(super) fn keeps_by_answer(&self) -> bool {
        self.after.is_some()
    }

    pub(super) fn values_by_answer(&self) -> bool {
        self.value.as_ref().is_some_and(RowFormula::reads_answers)
    }

    pub(crate) fn asks_every_row(&self) -> bool {
        self.before.is_none()
    }

    /// The work of its formulas in one row of small numbers, which the caller is to charge.
    pub(crate) fn cost(&self) -> u64 {
        [&self.before, &self.after, &self.value].into_iter().flatten().map(RowFormula::cost).sum()
    }

    /// Whether the current row is worth asking.
    #[inline]
    pub(crate) fn admits(&self, sweep: &mut Sweep) -> Result<bool> {
        self.before.as_ref().map_or(Ok(true), |condition| condition.holds(sweep, &Value::None))
    }

    /// Whether a row with this answer is left out, if that is known without looking at the row.
    #[inline]
    pub(crate) fn surely_drops(&self, answer: u64) -> bool {
        answer < 64 && self.dropped_answers >> answer & 1 == 1
    }

    #[inline]
    pub(crate) fn keeps(&self, sweep: &mut Sweep, answer: &Value) -> Result<bool> {
        if self.drops_none && matches!(answer, Value::None) {
            return Ok(false);
        }
        self.after.as_ref().map_or(Ok(true), |condition| condition.holds(sweep, answer))
    }

    /// What stands in place of the answer, if anything does.
    #[inline]
    pub(crate) fn value(&self, sweep: &mut Sweep, answer: &Value) -> Result<Option<Value>> {
        self.value.as_ref().map(|value| value.whole(sweep, answer).map(Value::Int)).transpose()
    }

    /// What the table would give at other arguments, whether or not it keeps that row.
    pub(super) fn value_at(&self, sweep: &mut Sweep, arguments: &[Int]) -> Result<Int> {
        sweep.elsewhere(arguments, |sweep| {
            let answer = sweep.bare_answer()?;
            self.value.as_ref().map_or_else(|| number(&answer), |value| value.whole(sweep, &answer))
        })
    }
}
