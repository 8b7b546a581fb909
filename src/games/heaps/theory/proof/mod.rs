//! Finds and proves the law of the winner, for all positions at once.
//!
//! A law is a theorem only by `check`, on the moves that `model` reads from the rule; by a
//! proved period; or, where the game is `finite`, by search. What `ground`, `sample`, `learn`,
//! `fit` and `find` offer is guessed.

mod any_size;
mod check;
mod cover;
mod find;
mod finite;
mod fit;
mod ground;
mod guess;
mod learn;
mod model;
mod period;
mod sample;
mod terms;
#[cfg(test)]
mod tests;
mod theorem;
mod trial;

pub(super) use any_size::Laws;
pub(super) use find::EFFORTS;
pub(crate) use guess::{names, prove, seems_lawless, theorem};
pub(crate) use theorem::{Basis, Finding, K, Moves, Obstacle, Theorem};
pub(crate) use trial::NoValue;

use crate::logic::{Attempt, Stop};
use crate::{Budget, ErrorKind, Result};

/// Does what can be done without, within `units` of work. `None` if it is too much or cannot be
/// decided; but if the whole budget is used up, that is an error.
pub(super) fn optional<T>(
    units: u64,
    budget: &Budget,
    work: impl FnOnce(&Budget) -> Attempt<T>,
) -> Result<Option<T>> {
    match budget.within(units, work) {
        Ok(done) => Ok(Some(done)),
        Err(Stop::Error(error)) if error.kind() != ErrorKind::OverLimit => Err(error),
        Err(_) => budget.spend(0).map(|()| None),
    }
}

/// Numbers below a given one that look random, and are the same in every run.
fn seeded() -> impl FnMut(usize) -> usize {
    let mut state = 1_u64;
    move |end| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % end
    }
}
