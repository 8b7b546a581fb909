//! One alternative of a written rule, and its exact meaning.

use super::form::{K, ONE, VARIABLES};
use super::plan::Plan;
use crate::games::heaps::theory::faults::HeapsFault;
use crate::number::Formula;
use crate::{Budget, Error, ErrorKind, Int, Result};

/// Its formulas are in [`VARIABLES`].
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    /// The numbers after the move, part after part.
    pub(crate) results: Vec<Formula>,
    /// Those that it uses, in the order k, l, m.
    pub(crate) choices: Vec<Choice>,
    pub(crate) condition: Option<Formula>,
    pub(super) plan: Plan,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) variable: usize,
    /// The whole numbers from one end to the other. With no range, those from 1.
    pub(crate) range: Option<[Formula; 2]>,
}

/// A value for each of [`VARIABLES`].
pub(super) type Values = [Int; VARIABLES.len()];

/// The position, with every choice at 0.
pub(super) fn values(position: &[Int]) -> Values {
    std::array::from_fn(|index| position.get(index % ONE).cloned().unwrap_or_default())
}

impl Alternative {
    /// `ranges` are those of k, l and m.
    pub(super) fn new(
        results: Vec<Formula>,
        ranges: [Option<[Formula; 2]>; 3],
        condition: Option<Formula>,
    ) -> Result<Self> {
        let formulas = || results.iter().chain(&condition).chain(ranges.iter().flatten().flatten());
        let choice = |(variable, range): (usize, &Option<_>)| {
            let is_used = range.is_some() || formulas().any(|formula| formula.uses(variable));
            is_used.then(|| Choice { variable, range: range.clone() })
        };
        let choices: Vec<_> = (K..).zip(&ranges).filter_map(choice).collect();
        let plan = Plan::new(&results, &choices, condition.as_ref())?;
        Ok(Self { results, choices, condition, plan })
    }

    /// What these choices leave, if they make a move. Their ranges are not looked at.
    pub(super) fn apply(
        &self,
        values: &Values,
        width: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Int>>> {
        let attempt = || {
            budget.spend(100)?;
            if let Some(condition) = &self.condition
                && !condition.holds(values, budget)?
            {
                return Ok(None);
            }
            let number = |result: &Formula| {
                Ok(result.eval_whole(values, budget)?.filter(|number| *number >= 0))
            };
            self.results.iter().map(number).collect()
        };
        attempt().map_err(|cause| failure(cause, values, width, &self.choices))
    }

    /// The first and last values of the choice at `depth` that its range and the limits allow,
    /// given the position and the choices before it.
    pub(super) fn allowed(
        &self,
        depth: usize,
        values: &Values,
        width: usize,
        budget: &Budget,
    ) -> Result<Stretch> {
        let (level, mut stretch) = (&self.plan.levels[depth], Stretch::default());
        let bits = values.iter().map(Int::bits).max().unwrap_or(0);
        budget.spend((level.limits.len() + 1) as u64 * (40 + bits as u64 / 8))?;
        for limit in &level.limits {
            stretch.narrow(limit.0[level.variable], limit.without(level.variable).exactly(values));
        }
        for (slope, end, _) in &level.ends {
            if !stretch.is_empty() {
                let failure = |cause| failure(cause, values, width, &self.choices[..depth]);
                let end = end.eval(values, budget).map_err(failure)?;
                stretch.narrow(*slope, end * Int::from(-slope));
            }
        }
        Ok(stretch)
    }
}

/// Alternatives are equal if their formulas are.
impl PartialEq for Alternative {
    fn eq(&self, other: &Self) -> bool {
        self.plan.results == other.plan.results && self.plan.conditions == other.plan.conditions
    }
}

/// The whole numbers between two ends, either of which may be missing.
#[derive(Default)]
pub(super) struct Stretch {
    pub(super) first: Option<Int>,
    pub(super) last: Option<Int>,
}

impl Stretch {
    /// Keeps each x with `slope * x + rest >= 0`.
    pub(super) fn narrow(&mut self, slope: i64, rest: Int) {
        let floor = |by: u64| if rest < 0 { (&rest - (by - 1)) / by } else { &rest / by };
        match slope {
            0 if rest < 0 => *self = Self { first: Some(Int::ONE), last: Some(Int::ZERO) },
            0 => {}
            1.. => self.first = self.first.take().max(Some(-floor(slope.unsigned_abs()))),
            _ => {
                self.last = self.last.take().into_iter().chain([floor(slope.unsigned_abs())]).min()
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.last.is_some() && self.first > self.last
    }
}

/// Says where a formula went wrong.
fn failure(cause: Error, values: &Values, width: usize, choices: &[Choice]) -> Error {
    if cause.kind() != ErrorKind::BadInput {
        return cause;
    }
    let chosen = |choice: &Choice| (VARIABLES[choice.variable], values[choice.variable].clone());
    let choices = choices.iter().map(chosen).collect();
    HeapsFault::Fails { position: values[..width].to_vec(), choices, cause }.into()
}
