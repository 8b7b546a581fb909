//! Nim, Wythoff's game and Fibonacci nim, at any size.

use crate::games::heaps::theory::rule::Window;
use crate::number::cost;
use crate::{Budget, Int, Play, Result};

pub(crate) fn nim_sum(heaps: &[Int]) -> Int {
    heaps.iter().fold(Int::ZERO, |sum, heap| sum ^ heap)
}

/// Bouton's rule: with no heap above 1, misère play has the other winner.
pub(crate) fn wins_nim(heaps: &[Int], play: Play) -> bool {
    let is_reversed = play == Play::Misere && heaps.iter().all(|heap| *heap <= 1);
    nim_sum(heaps).is_zero() == is_reversed
}

/// What `heap` must become for the opponent to lose, where `large` heaps of all are above 1.
pub(crate) fn nim_target(heap: &Int, sum: &Int, large: usize, play: Play) -> Int {
    let are_others_small = large == usize::from(*heap > 1);
    sum ^ heap ^ u64::from(play == Play::Misere && are_others_small)
}

/// n times the golden ratio, rounded down.
pub(crate) fn golden(n: &Int, budget: &Budget) -> Result<Int> {
    if let Some(n @ ..0x4000_0000) = n.to_u64() {
        return Ok(((n + (5 * n * n).isqrt()) / 2).into());
    }
    let bits = n.bits();
    budget.charge(cost::multiply(bits, bits) + cost::divide(2 * bits, bits))?;
    Ok((n + (n.pow(2) * 5).isqrt()) / 2)
}

pub(crate) fn wins_wythoff(a: &Int, b: &Int, budget: &Budget) -> Result<bool> {
    Ok(golden(&(a - b).abs(), budget)? != *a.min(b))
}

/// The number that makes a lost pair with `number`. There is exactly one.
fn partner(number: &Int, budget: &Budget) -> Result<Int> {
    if number.is_zero() {
        return Ok(Int::ZERO);
    }
    // This is number / φ rounded down: the partner of the larger of a pair.
    let below = golden(number, budget)? - number;
    let is_smaller = golden(&(&below + 1), budget)? == *number;
    Ok(if is_smaller { number + below + 1 } else { below })
}

/// The lost pair on each of the three lines through this one, be it ahead or behind.
pub(crate) fn wythoff_targets(a: &Int, b: &Int, budget: &Budget) -> Result<Vec<Vec<Int>>> {
    let both = a.min(b) - golden(&(a - b).abs(), budget)?;
    Ok(vec![
        vec![partner(b, budget)?, b.clone()],
        vec![a.clone(), partner(a, budget)?],
        vec![a - &both, b - both],
    ])
}

/// Shows `visit` the terms of the Zeckendorf sum of `number`, from the greatest down.
pub(crate) fn zeckendorf(number: &Int, budget: &Budget, mut visit: impl FnMut(&Int)) -> Result<()> {
    let step = 2.0 * cost::add(number.bits());
    budget.admit(step * 1.5 * number.bits() as f64)?;
    let (mut term, mut next) = (Int::ONE, Int::from(2));
    while next <= *number {
        budget.spend(step as u64 / 2)?;
        term += &next;
        std::mem::swap(&mut term, &mut next);
    }
    let mut rest = number.clone();
    while !rest.is_zero() {
        budget.spend(step as u64 / 2)?;
        if term <= rest {
            rest -= &term;
            visit(&term);
        }
        next -= &term;
        std::mem::swap(&mut term, &mut next);
    }
    Ok(())
}

/// The least winning amount in Fibonacci nim, where at most `most` may be taken.
pub(crate) fn fibonacci_move(heap: &Int, most: &Int, budget: &Budget) -> Result<Option<Int>> {
    let mut smallest = None;
    zeckendorf(heap, budget, |term| smallest = (term <= most).then(|| term.clone()))?;
    Ok(smallest)
}

/// The winning amounts: all of them, or else only the greatest and the least. Each is the sum of
/// the last few terms, and less than half of the term before them.
pub(crate) fn fibonacci_moves(
    heap: &Int,
    most: &Int,
    all: bool,
    budget: &Budget,
) -> Result<Vec<Int>> {
    let (mut rest, mut amounts) =
        (heap.clone(), Vec::from_iter((heap <= most).then(|| heap.clone())));
    if all {
        budget.admit_numbers(heap.bits().min(most.bits()), heap.bits())?;
    }
    zeckendorf(heap, budget, |term| {
        rest -= term;
        if !rest.is_zero() && rest <= *most && &rest * 2 < *term {
            amounts.truncate(if all { usize::MAX } else { 1 });
            amounts.push(rest.clone());
        }
    })?;
    Ok(amounts)
}

/// The Grundy value where any amount from `least` to `most` may be taken. In misère play the mover
/// loses exactly where it is 1.
pub(crate) fn interval_value(heap: &Int, (least, most): (u64, u64)) -> u64 {
    remainder(heap, least + most) / least
}

/// The heaps of the given value in this heap's period, and in the one before. No move goes farther.
pub(crate) fn interval_targets(heap: &Int, (least, most): (u64, u64), value: u64) -> Vec<Window> {
    let period = least + most;
    let Some(low) = value.checked_mul(least).filter(|&low| low < period) else { return Vec::new() };
    let (start, high) = (heap - remainder(heap, period), (low + least).min(period) - 1);
    [&start - period, start].map(|start| (&start + low, start + high)).into()
}

/// For a number that is not negative.
#[inline]
pub(crate) fn remainder(number: &Int, modulus: u64) -> u64 {
    number.to_u64().or_else(|| (number % modulus).to_u64()).unwrap_or(0) % modulus
}
