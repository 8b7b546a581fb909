//! Decides a guess or a claim about a count, on the strength of a theorem that gives the count.

mod products;
#[cfg(test)]
mod tests;
mod trial;

use super::proof::{CLAIM, GUESS, WHERE};
use super::{Field, Question};
use crate::Int;
use crate::words::Text;

/// A statement about all numbers, to be proved or refuted. [`josephus::prove`](crate::josephus::prove)
/// has an example.
#[derive(Clone, Debug)]
pub struct Conjecture {
    field: Field,
    text: String,
    condition: Option<String>,
}

/// A count that a theorem gives.
pub(crate) struct Count {
    /// What it depends on, each from `least` on.
    pub(crate) arguments: &'static [&'static str],
    pub(crate) least: u32,
    /// A guess may begin with this and `=`.
    pub(crate) heading: &'static str,
    /// A name that makes the arguments equal, and stands for each.
    pub(crate) each: &'static [&'static str; 1],
    /// A name for what the rules hold fixed.
    pub(crate) fixed: (&'static str, Int),
    /// A formula in the arguments.
    pub(crate) law: String,
    pub(crate) theorem: Text,
}

impl Conjecture {
    /// That this formula gives the answer. In it, `f(…)` is the true answer at other numbers.
    pub fn guess(formula: &str) -> Self {
        Self { field: GUESS, text: formula.to_owned(), condition: None }
    }

    /// That this condition is true. It may use `f(…)`, and `answer` for the true answer.
    pub fn claim(condition: &str) -> Self {
        Self { field: CLAIM, ..Self::guess(condition) }
    }

    /// The same, for only the numbers that meet this condition.
    #[must_use]
    pub fn only_where(self, condition: &str) -> Self {
        Self { condition: Some(condition.to_owned()), ..self }
    }

    /// For a question that has a guess or a claim.
    pub(crate) fn of(question: &Question) -> Self {
        let field = if question.has(CLAIM) { CLAIM } else { GUESS };
        let text = question.text(field).unwrap_or_default().to_owned();
        Self { field, text, condition: question.text(WHERE).map(str::to_owned) }
    }
}
