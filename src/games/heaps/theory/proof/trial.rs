//! Tries a guess on small positions, with the rule and the formulas as they were typed.

use std::sync::Arc;

use super::optional;
use super::theorem::Finding;
use crate::error::Fault;
use crate::games::heaps::theory::Solver;
use crate::logic::Automaton;
use crate::number::Formula;
use crate::{Budget, Error, ErrorKind, Int, Result};

/// The values of a guess's names, of which the first is n.
pub(super) fn with_n<T: Clone>(position: &[T]) -> Vec<T> {
    [&position[..1], position].concat()
}

/// A guess, or a condition on the starts, cannot be worked out here.
#[derive(Debug, PartialEq)]
pub(crate) struct NoValue {
    pub(crate) position: Vec<Int>,
    pub(crate) cause: Error,
}

impl Fault for NoValue {}

fn holds(
    formula: &Formula,
    field: &'static str,
    position: &[Int],
    budget: &Budget,
) -> Result<bool> {
    formula.holds(&with_n(position), budget).map_err(|cause| match cause.kind() {
        ErrorKind::BadInput => {
            Error::from(NoValue { position: position.to_vec(), cause }).at(field)
        }
        _ => cause,
    })
}

/// Goes through the starts in the order of their greatest number.
pub(super) struct Search<'a> {
    pub(super) solver: Solver,
    pub(super) starts: Option<&'a Formula>,
    pub(super) guess: Option<&'a Formula>,
    pub(super) next_side: u64,
}

impl Search<'_> {
    fn is_start(&self, position: &[Int], budget: &Budget) -> Result<bool> {
        self.starts.map_or(Ok(true), |starts| holds(starts, "where", position, budget))
    }

    /// Whether the guess says that the first player wins, if there is one and this is a start.
    pub(super) fn guessed(&self, position: &[Int], budget: &Budget) -> Result<Option<bool>> {
        let Some(guess) = self.guess else { return Ok(None) };
        self.is_start(position, budget)?
            .then(|| holds(guess, "guess", position, budget))
            .transpose()
    }

    /// The first start at which the guess fails. A `law` saves solving the game.
    pub(super) fn until(
        &mut self,
        side: u64,
        units: u64,
        law: Option<&Arc<Automaton>>,
        budget: &Budget,
    ) -> Result<Option<Finding>> {
        let width = self.solver.rule.width();
        let search = |budget: &Budget| {
            while self.next_side <= side {
                for position in shell(self.next_side, width) {
                    budget.spend(300)?;
                    if !self.is_start(&position, budget)? {
                        continue;
                    }
                    let first_wins = match law {
                        Some(lost) => !lost.accepts(&position),
                        None => self.solver.mover_wins_unproved(&position, budget)?,
                    };
                    if self.guessed(&position, budget)? == Some(!first_wins) {
                        return Ok(Some(Finding::Fails { position, first_wins }));
                    }
                }
                self.next_side += 1;
            }
            Ok(None)
        };
        Ok(optional(units, budget, search)?.flatten())
    }
}

/// The positions whose greatest number is `side`, by the last place that has it.
fn shell(side: u64, width: usize) -> impl Iterator<Item = Vec<Int>> {
    (0..width).rev().flat_map(move |last| {
        let end = move |at: usize| if at == last { 1 } else { side + u64::from(at < last) };
        (0..(0..width).map(end).product()).map(move |mut rest: u64| {
            let number = |at| {
                let digit = rest % end(at);
                rest /= end(at);
                Int::from(if at == last { side } else { digit })
            };
            (0..width).map(number).collect()
        })
    })
}
