//! The divisors of one number after another: by trial at first, and from a sieve once that pays.

use crate::{Budget, Result};

const UNITS_PER_TRIAL: u64 = 4;

#[derive(Default)]
pub(super) struct Divisors {
    /// The least prime factor of each odd number, or 0 for a prime.
    factors: Vec<u16>,
    /// The trial divisions since the sieve last grew.
    trials: u64,
}

impl Divisors {
    /// Lists those of a positive number, in no order but that the number itself is last.
    pub(super) fn list(
        &mut self,
        number: u64,
        found: &mut Vec<i64>,
        budget: &Budget,
    ) -> Result<()> {
        let is_past = number / 2 >= self.factors.len() as u64;
        if is_past && self.trials > number / 16 && number < 1 << 31 {
            self.sieve(number as usize, budget)?;
        }
        found.clear();
        found.extend((0..=number.trailing_zeros()).map(|power| 1 << power));
        let (mut rest, mut prime, mut before) = (number >> number.trailing_zeros(), 1, 0);
        while rest > 1 {
            let factor = self.least_factor(rest, prime.max(3), budget)?;
            if factor != prime {
                (prime, before) = (factor, found.len());
            }
            // The newest divisors are those with the highest power of this prime so far.
            for place in found.len() - before..found.len() {
                found.push(found[place] * prime as i64);
            }
            rest = if rest == prime { 1 } else { rest / prime };
        }
        Ok(())
    }

    /// Of an odd number that has none below `from`.
    #[inline]
    fn least_factor(&mut self, odd: u64, from: u64, budget: &Budget) -> Result<u64> {
        if let Some(&factor) = usize::try_from(odd / 2).ok().and_then(|at| self.factors.get(at)) {
            return Ok(if factor == 0 { odd } else { factor.into() });
        }
        let root = odd.isqrt();
        for start in (from..=root).step_by(1 << 16) {
            let end = root.min(start + (1 << 16) - 1);
            let factor = (start..=end).step_by(2).find(|&factor| odd.is_multiple_of(factor));
            let trials = (factor.unwrap_or(end) - start) / 2 + 1;
            self.trials += trials;
            budget.spend(UNITS_PER_TRIAL * trials)?;
            if let Some(factor) = factor {
                return Ok(factor);
            }
        }
        Ok(odd)
    }

    /// Covers twice `number`, if the budget has room. A table's rows ahead never have.
    fn sieve(&mut self, number: usize, budget: &Budget) -> Result<()> {
        if budget.check(40.0 * number as f64).is_err() || 8 * number as u64 > budget.memory() {
            return Ok(());
        }
        let mut factors = budget.reserve(number as u64)?;
        factors.resize(number, 0);
        let root = (2 * number as u64).isqrt() as usize;
        let is_prime = |odd: &usize| (3..=odd.isqrt()).all(|factor| !odd.is_multiple_of(factor));
        // The least prime marks last.
        for prime in (1..root.div_ceil(2)).rev().map(|half| 2 * half + 1).filter(is_prime) {
            budget.spend(2 * (number / prime) as u64)?;
            let multiples = factors.iter_mut().skip(prime * prime / 2).step_by(prime);
            multiples.for_each(|factor| *factor = prime as u16);
        }
        (self.factors, self.trials) = (factors, 0);
        Ok(())
    }
}
