//! The automata that all others are made from.

use std::cmp::Ordering;

use super::{Automaton, Function, Numeration};
use crate::number::Comparison;
use crate::{Budget, Int, Result};

/// The most remainders that one automaton keeps.
pub(super) const MOST_REMAINDERS: usize = 4;

/// The remainder by `modulus` of the numbers times `factors`, plus `constant`.
pub(super) struct Remainder {
    pub(super) factors: Vec<i64>,
    pub(super) constant: i64,
    pub(super) modulus: i64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sum {
    Open((i64, i64)),
    /// No digits to come can change how it compares.
    Settled(Ordering),
}

/// The numbers times `factors`, compared with `bound`.
pub(super) fn linear(
    numeration: Numeration,
    factors: &[i64],
    comparison: Comparison,
    bound: i64,
    budget: &Budget,
) -> Result<Automaton> {
    let sums = numeration.sums(factors);
    let (fall, rise) =
        sums.iter().fold((0, 0), |(fall, rise), &sum| (sum.min(fall), sum.max(rise)));
    // Once u and v make up for the worst letter they always will, and u + v never turns back.
    let settled = |(u, v): (i64, i64)| {
        let v_or_u = if numeration.adds() { v } else { u };
        match (u + v).cmp(&bound) {
            Ordering::Greater if u.min(v_or_u) >= -fall => Sum::Settled(Ordering::Greater),
            Ordering::Less if u.max(v_or_u) <= -rise => Sum::Settled(Ordering::Less),
            _ => Sum::Open((u, v)),
        }
    };
    let step = |sum: &Sum, letter: usize| {
        Ok(Some(match *sum {
            Sum::Open(read) => settled(numeration.appended(read, sums[letter])),
            settled => settled,
        }))
    };
    let accepts = |sum: &Sum| match *sum {
        Sum::Open((u, v)) => comparison.holds((u + v).cmp(&bound)),
        Sum::Settled(order) => comparison.holds(order),
    };
    Automaton::explore(numeration, factors.len(), settled((0, 0)), step, accepts, budget)
}

/// Any condition on some remainders, whose moduli are below 2^31.
pub(super) fn periodic(
    numeration: Numeration,
    remainders: &[Remainder],
    holds: &dyn Fn(&[i64]) -> bool,
    budget: &Budget,
) -> Result<Automaton> {
    let sums: Vec<_> = remainders.iter().map(|one| numeration.sums(&one.factors)).collect();
    let step = |state: &[(i32, i32); MOST_REMAINDERS], letter: usize| {
        // Each state also has its condition worked out.
        budget.spend(if letter == 0 { 500 * remainders.len() as u64 } else { 50 })?;
        let mut state = *state;
        for ((read, one), sums) in state.iter_mut().zip(remainders).zip(&sums) {
            let (u, v) = numeration.appended((read.0.into(), read.1.into()), sums[letter]);
            *read = (u.rem_euclid(one.modulus) as i32, v as i32);
        }
        Ok(Some(state))
    };
    let accepts = |state: &[(i32, i32); MOST_REMAINDERS]| {
        let value = |(&(u, v), one): (&(i32, i32), &Remainder)| {
            (i64::from(u) + i64::from(v) + one.constant).rem_euclid(one.modulus)
        };
        holds(&state.iter().zip(remainders).map(value).collect::<Vec<_>>())
    };
    let width = remainders[0].factors.len();
    Automaton::explore(numeration, width, Default::default(), step, accepts, budget)
}

/// An automaton whose states are small numbers, from 0.
fn counting(
    numeration: Numeration,
    width: usize,
    step: &dyn Fn(usize, usize) -> Option<usize>,
    accepts: &dyn Fn(usize) -> bool,
    budget: &Budget,
) -> Result<Automaton> {
    let step = |&state: &usize, letter| Ok(step(state, letter));
    Automaton::explore(numeration, width, 0, step, |&state| accepts(state), budget)
}

/// One number, compared with a constant that is not negative.
pub(super) fn constant(
    numeration: Numeration,
    comparison: Comparison,
    number: &Int,
    budget: &Budget,
) -> Result<Automaton> {
    budget.charge(numeration.cost(number.bits()))?;
    let digits = numeration.digits(number);
    // How many digits have been read from the first that is not 0, and how they compare.
    let step = |&(read, order): &(usize, Ordering), letter: usize| {
        Ok(Some(match digits.get(read) {
            _ if read == 0 && letter == 0 => (read, order),
            Some(&digit) => (read + 1, order.then(letter.cmp(&digit.into()))),
            None => (digits.len() + 1, Ordering::Greater),
        }))
    };
    let accepts =
        |&(read, order): &(usize, Ordering)| comparison.holds(read.cmp(&digits.len()).then(order));
    Automaton::explore(numeration, 1, (0, Ordering::Equal), step, accepts, budget)
}

/// x, y and their XOR.
pub(super) fn xor(budget: &Budget) -> Result<Automaton> {
    let step = |_, letter: usize| letter.count_ones().is_multiple_of(2).then_some(0);
    counting(Numeration::BINARY, 3, &step, &|_| true, budget)
}

/// x and its highest bit.
pub(super) fn high_bit(budget: &Budget) -> Result<Automaton> {
    let step = |started, letter| match (started, letter) {
        (0, 0b00) => Some(0),
        (0, 0b11) | (1, 0b00 | 0b01) => Some(1),
        _ => None,
    };
    counting(Numeration::BINARY, 2, &step, &|_| true, budget)
}

/// x, and x with a 0 put after its Zeckendorf digits, which is ⌊(x + 1)φ⌋ − 1.
pub(super) fn shift(budget: &Budget) -> Result<Automaton> {
    let step = |awaited, letter: usize| (letter & 1 == awaited).then_some(letter >> 1);
    counting(Numeration::ZECKENDORF, 2, &step, &|awaited| awaited == 0, budget)
}

/// A condition on `Log2` or `Popcount` of a number, which is the same for all values from `most`.
pub(super) fn count(
    function: Function,
    most: usize,
    holds: &dyn Fn(usize) -> bool,
    budget: &Budget,
) -> Result<Automaton> {
    let is_log = function == Function::Log2;
    let step = |count: usize, digit: usize| {
        Some((count + usize::from(digit == 1 || is_log && count > 0)).min(most + 1))
    };
    let accepts = |count: usize| holds(count.saturating_sub(is_log.into()));
    counting(Numeration::BINARY, 1, &step, &accepts, budget)
}
