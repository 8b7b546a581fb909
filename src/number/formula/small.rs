//! Evaluation in machine words. Whatever is large, fractional or wrong is left to `evaluate`.

use super::op::{Binary, Unary};
use super::program::{Op, When};
use super::{Parsed, Tree};
use crate::number::primality::is_prime;
use crate::{Budget, Error, Result};

const DEPTH: usize = 16;

/// Every Fibonacci number that fits.
const FIBONACCI: [i64; 93] = {
    let mut terms = [1; 93];
    terms[0] = 0;
    let mut index = 2;
    while index < terms.len() {
        terms[index] = terms[index - 1] + terms[index - 2];
        index += 1;
    }
    terms
};

/// The value, or `None` if machine words do not settle it. `variable` gives each by its place.
#[inline]
pub(super) fn run(
    formula: &Parsed,
    variable: impl Fn(usize) -> Option<i64>,
    budget: &Budget,
) -> Result<Option<i64>> {
    let mut failure = None;
    let value = attempt(&formula.ops, variable, prime(&formula.tree, budget, &mut failure));
    failure.map_or(Ok(value), Err)
}

impl Tree {
    /// One function's value, or `None` if machine words do not settle it.
    #[inline]
    pub(crate) fn unary_on_words(
        &self,
        function: Unary,
        value: i64,
        budget: &Budget,
    ) -> Result<Option<i64>> {
        let mut failure = None;
        let value = unary(function, value, prime(self, budget, &mut failure));
        failure.map_or(Ok(value), Err)
    }
}

/// Only a prime takes work that can fail, so the loop carries no error.
#[inline]
fn prime(
    tree: &Tree,
    budget: &Budget,
    failure: &mut Option<Error>,
) -> impl FnMut(i64) -> Option<i64> {
    move |index| {
        let prime = tree.prime(&index.into(), budget);
        prime.map_err(|error| *failure = Some(error)).ok()?.try_into().ok()
    }
}

#[inline]
fn attempt(
    ops: &[Op],
    variable: impl Fn(usize) -> Option<i64>,
    mut prime: impl FnMut(i64) -> Option<i64>,
) -> Option<i64> {
    // The top of the stack is kept apart, where it can stay in a register.
    let (mut top, mut below, mut depth) = (0, [0; DEPTH], 0);
    let mut next = 0;
    while let Some(op) = ops.get(next) {
        next += 1;
        let mut push = |value: i64| {
            *below.get_mut(depth)? = top;
            depth += 1;
            Some(value)
        };
        top = match *op {
            Op::Small(value) => push(value)?,
            Op::Variable(index) => push(variable(index)?)?,
            Op::Long(_) | Op::Phi | Op::Oracle(_) => return None,
            Op::Unary(function) => unary(function, top, &mut prime)?,
            Op::Binary(operator) => {
                depth -= 1;
                operator.on_words(below[depth], top)?
            }
            Op::Jump(when, target) => {
                let (jumps, drops, kept) = match when {
                    When::Always => (true, false, top),
                    When::False => (top == 0, true, below[depth - 1]),
                    When::Settled(truth) if (top != 0) == truth => (true, false, top),
                    When::Settled(_) => (false, true, below[depth - 1]),
                    When::Broken(link) if link.holds(below[depth - 1].cmp(&top)) => {
                        (false, true, top)
                    }
                    When::Broken(_) => (true, true, 0),
                };
                next = if jumps { target } else { next };
                depth -= usize::from(drops);
                kept
            }
        };
    }
    Some(top)
}

#[inline]
fn unary(function: Unary, value: i64, prime: impl FnOnce(i64) -> Option<i64>) -> Option<i64> {
    match function {
        Unary::Negate => value.checked_neg(),
        Unary::Not => Some((value == 0).into()),
        Unary::Abs => value.checked_abs(),
        Unary::Floor | Unary::Ceil => Some(value),
        Unary::Sqrt => value.checked_isqrt().filter(|root| root * root == value),
        Unary::IsSquare => {
            Some(value.checked_isqrt().is_some_and(|root| root * root == value).into())
        }
        // A longer test is charged for by itself.
        Unary::IsPrime => Some(is_prime(u32::try_from(value).ok()?.into()).into()),
        Unary::Popcount => Some(u64::try_from(value).ok()?.count_ones().into()),
        Unary::Isqrt => value.checked_isqrt(),
        Unary::Log2 => value.checked_ilog2().map(i64::from),
        Unary::Fib => FIBONACCI.get(usize::try_from(value).ok()?).copied(),
        Unary::Prime => prime(value),
    }
}

impl Binary {
    /// The value, or `None` if machine words do not settle it.
    #[inline]
    pub(crate) fn on_words(self, left: i64, right: i64) -> Option<i64> {
        let floor_division = || {
            let (quotient, remainder) = (left.checked_div(right)?, left % right);
            let rounded_up = remainder != 0 && (remainder < 0) != (right < 0);
            Some(if rounded_up { (quotient - 1, remainder + right) } else { (quotient, remainder) })
        };
        match self {
            Binary::Add => left.checked_add(right),
            Binary::Subtract => left.checked_sub(right),
            Binary::Multiply => left.checked_mul(right),
            Binary::Divide => floor_division().filter(|parts| parts.1 == 0).map(|parts| parts.0),
            Binary::FloorDivide => floor_division().map(|parts| parts.0),
            Binary::Remainder => floor_division().map(|parts| parts.1),
            Binary::Power => left.checked_pow(right.try_into().ok()?),
            Binary::Gcd => gcd(left, right),
            Binary::Lcm => left.checked_div(gcd(left, right)?)?.checked_mul(right)?.checked_abs(),
            Binary::Xor => Some(left ^ right),
            Binary::Min => Some(left.min(right)),
            Binary::Max => Some(left.max(right)),
            Binary::Compare(comparison) => Some(comparison.holds(left.cmp(&right)).into()),
        }
    }
}

fn gcd(left: i64, right: i64) -> Option<i64> {
    let (mut left, mut right) = (left.unsigned_abs(), right.unsigned_abs());
    while right != 0 {
        (left, right) = (right, left % right);
    }
    left.try_into().ok()
}
