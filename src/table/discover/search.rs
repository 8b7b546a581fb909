//! Keeps the shortest law so far, and judges whether the rows are enough to believe one.

use super::Finding;
use super::data::{Data, Point};
use super::law::{Family, Law};
use crate::number::{Formula, NumberFault};
use crate::{Budget, ErrorKind, Int, Result};

/// The rows that confirm a law must be less likely to agree by chance than 1 in 2 to this power.
const BITS_OF_EVIDENCE: u32 = 10;
/// So many rows for each that fitted are enough, even in a table that is nearly all one value.
const AMPLE: usize = 10;

pub(super) struct Search<'a> {
    pub(super) data: &'a Data<'a>,
    pub(super) budget: &'a Budget,
    best: Option<Law>,
    /// What to say if no law is kept.
    otherwise: Finding,
}

/// How long a law is. One that refers to other rows says less, so it counts double.
fn length(family: Family, fitted: usize) -> usize {
    if matches!(family, Family::Recurrence | Family::Halving) { 2 * fitted } else { fitted }
}

impl<'a> Search<'a> {
    pub(super) fn new(data: &'a Data<'a>, budget: &'a Budget) -> Self {
        Self { data, budget, best: None, otherwise: Finding::Nothing }
    }

    /// Whether a law that takes so many rows would be the shortest yet, and leave more to confirm it.
    pub(super) fn has_room(&self, family: Family, fitted: usize) -> bool {
        let is_shorter = |best: &Law| length(family, fitted) < length(best.family, best.fitted);
        !self.data.varying.is_empty()
            && 2 * fitted + 2 <= self.data.len()
            && self.best.as_ref().is_none_or(is_shorter)
    }

    /// Keeps the law if it is the shortest yet, and holds exactly.
    pub(super) fn offer(
        &mut self,
        family: Family,
        fitted: usize,
        law: impl FnOnce(&Data, &Budget) -> Result<Law>,
    ) -> Result<()> {
        let fitted = fitted.max(1);
        if !self.has_room(family, fitted) {
            return Ok(());
        }
        let law = Law { fitted, ..law(self.data, self.budget)? };
        let (data, budget) = (self.data, self.budget);
        let Ok(formula) = Formula::parse_guess(&law.formula, data.names, data.names.len()) else {
            return Ok(());
        };
        let f = |arguments: &[Int]| data.value_at(arguments);
        let miss = |points| first_miss(&formula, points, data.of_winners, &f, budget);
        if miss(&data.points)?.is_some() {
            return Ok(());
        }
        match (miss(&data.beyond)?, &self.otherwise) {
            (None, _) if self.is_convincing(fitted) => self.best = Some(law),
            (None, _) => self.otherwise = Finding::TooFewRows,
            (Some(miss), Finding::Nothing) => {
                self.otherwise = Finding::refuted(data.names, &miss.arguments);
            }
            _ => {}
        }
        Ok(())
    }

    /// A row agrees by chance as often as two rows of the table have the same value.
    fn is_convincing(&self, fitted: usize) -> bool {
        const MOST_COUNTED: usize = 1000;
        let (rows, equal) = (self.data.len(), self.data.equal_pairs);
        let (confirmed, pairs) = (rows - fitted, (rows as u64).pow(2));
        let counted = confirmed.min(MOST_COUNTED) as u32;
        equal == pairs
            || confirmed >= AMPLE * (fitted + 1)
            || Int::from(equal).pow(counted) * (1 << BITS_OF_EVIDENCE)
                <= Int::from(pairs).pow(counted)
    }

    pub(super) fn finish(self) -> Finding {
        self.best.map_or(self.otherwise, |law| Finding::Law(Box::new(law)))
    }
}

/// The first of the points at which the formula has no value, or the wrong one.
pub(super) fn first_miss<'p>(
    formula: &Formula,
    points: &'p [Point],
    of_winners: bool,
    f: &dyn Fn(&[Int]) -> Option<Int>,
    budget: &Budget,
) -> Result<Option<&'p Point>> {
    let mut f = |arguments: &[Int]| Ok(f(arguments).ok_or(NumberFault::Empty)?);
    for point in points {
        let agrees = match formula.eval_with(&point.arguments, &mut f, budget) {
            Ok(value) if of_winners => value.is_true() == (point.value == 1),
            Ok(value) => value.to_int().as_ref() == Some(&point.value),
            Err(error) if error.kind() == ErrorKind::BadInput => false,
            Err(error) => return Err(error),
        };
        if !agrees {
            return Ok(Some(point));
        }
    }
    Ok(None)
}
