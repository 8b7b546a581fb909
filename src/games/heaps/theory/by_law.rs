//! The winner by formula or search and, where those cannot reach, by a law proved for the purpose.

use super::proof::EFFORTS;
use super::rule::Kind;
use super::solver::Solver;
use crate::{Budget, ErrorKind, Int, Play, Result};

/// Search goes first, for this much work, at a position of more than so many binary digits.
const UNITS_BEFORE_PROVING: u64 = 400_000_000;
const SMALL_BITS: usize = 12;

impl Solver {
    #[inline]
    pub(crate) fn mover_wins(&mut self, numbers: &[Int], budget: &Budget) -> Result<bool> {
        let has_formula = match self.kind {
            Kind::Nim(_) => true,
            Kind::Wythoff(_) | Kind::Fibonacci => self.play == Play::Normal,
            _ => self.interval().is_some(),
        };
        if has_formula || self.by_search || numbers.len() != self.rule.width() {
            return self.mover_wins_unproved(numbers, budget);
        }
        let is_large = || numbers.iter().map(Int::bits).sum::<usize>() > SMALL_BITS;
        let is_worth_asking =
            !self.laws.has_failed() && budget.remaining() > 2 * UNITS_BEFORE_PROVING;
        if (is_worth_asking || self.laws.has_any()) && is_large() {
            if !self.laws.cover(numbers) {
                match budget.within(UNITS_BEFORE_PROVING, |budget| {
                    self.mover_wins_unproved(numbers, budget)
                }) {
                    Err(error) if error.kind() == ErrorKind::OverLimit => {}
                    won => return won,
                }
            }
            if let Some(won) = self.laws.mover_wins(&self.rule, self.play, numbers, 1, budget)? {
                return Ok(won);
            }
        }
        match self.mover_wins_unproved(numbers, budget) {
            Err(error) if error.kind() == ErrorKind::OverLimit => {
                match self.laws.mover_wins(&self.rule, self.play, numbers, EFFORTS.len(), budget) {
                    Ok(Some(won)) => Ok(won),
                    Err(other) if other.kind() == ErrorKind::Cancelled => Err(other),
                    _ => Err(error),
                }
            }
            won => won,
        }
    }
}
