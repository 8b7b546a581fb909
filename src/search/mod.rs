//! Exhaustive solvers that know only the rules.
//!
//! They are the oracle that every formula is tested against, the second opinion behind
//! `--by-search`, and the fallback for rules that have no theory.

pub(crate) mod game;
mod outcome;
pub(crate) mod puzzle;

pub use outcome::{Play, Winner};
