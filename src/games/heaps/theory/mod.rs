//! Rules, and who wins under them.

mod by_law;
pub(super) mod faults;
mod game;
mod growing;
mod moves;
pub(super) mod plain;
pub(super) mod proof;
pub(super) mod reasons;
pub(super) mod rule;
mod search;
mod solver;
pub(super) mod strategy;
#[cfg(test)]
mod tests;
mod tuned;

pub use game::{Game, Line, Move};
pub use rule::Rule;
pub(super) use solver::Solver;
pub use tuned::Period;
