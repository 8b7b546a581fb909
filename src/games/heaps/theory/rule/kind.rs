//! Which tuned method a rule allows. It is read from the normal form, so spelling does not count.

use super::Rule;
use super::amounts::{Amounts, Code};
use super::form::{K, Linear, ONE};
use super::shifts::{Run, Shifts, Vector};
use super::splits::{Splits, code};
use super::straight::{Straight, straightened};
use crate::number::Binary;

/// The most amounts that are listed one by one from a run such as `n-2k for k in 1..9`.
const MOST_LISTED: i64 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// Any amount from any one number.
    Nim(Shifts),
    /// Any amount from one of two numbers, or from both.
    Wythoff(Shifts),
    Fibonacci,
    Take(Amounts),
    Octal(Code),
    Shifts(Shifts),
    Splits(Splits),
    Other,
}

impl From<Code> for Kind {
    /// A code that never splits, and does not mind emptying a heap, is a list of amounts.
    fn from(code: Code) -> Self {
        let groups = code.groups();
        let [(3, amounts)] = &groups[..] else { return Self::Octal(code) };
        let ranges = amounts.iter().map(|&amount| (amount as u64, amount as u64));
        Amounts::new(ranges.collect()).map_or(Self::Octal(code), Self::Take)
    }
}

pub(super) fn kind_of(rule: &Rule) -> Kind {
    let width = rule.width();
    let ways: Vec<_> = rule.0.alternatives.iter().map(|one| straightened(one, width)).collect();
    let all = || ways.iter().all(Option::is_some).then(|| ways.iter().flatten().flatten());
    let mut shifts = Shifts::default();
    let add = |(index, ways): (usize, &Option<Vec<_>>)| shifts.add(rule, index, ways.as_deref());
    let is_shifts = !rule.splits() && ways.iter().enumerate().try_for_each(add).is_some();
    if is_shifts && shifts.listed.is_empty() {
        let axes = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]];
        if fill_rays(&shifts.runs, &axes[..width]) {
            return Kind::Nim(shifts);
        } else if width == 2 && fill_rays(&shifts.runs, &[axes[0], axes[1], [1, 1, 0, 0]]) {
            return Kind::Wythoff(shifts);
        } else if let Some(amounts) = amounts(&shifts.runs).filter(|_| width == 1) {
            return Kind::Take(amounts);
        }
    }
    match all().filter(|_| width == 1).and_then(code) {
        Some(code) if rule.splits() => Kind::Octal(code),
        Some(code) => code.into(),
        None if is_shifts => Kind::Shifts(shifts),
        None if width == 1 => Splits::of(&ways).map_or(Kind::Other, Kind::Splits),
        None if all().is_some_and(|all| all.map(is_fibonacci).min() == Some(true)) => {
            Kind::Fibonacci
        }
        None => Kind::Other,
    }
}

/// Whether the runs take every multiple of each ray, and nothing else.
fn fill_rays(runs: &[Run], rays: &[Vector]) -> bool {
    let size = |vector: Vector| vector.into_iter().max().unwrap_or(0);
    let is_along = |run: &Run, ray: &Vector| {
        [run.first, run.step].iter().all(|&vector| vector == ray.map(|unit| unit * size(vector)))
    };
    let is_filled = |ray: &Vector| {
        let along = || runs.iter().filter(|run| is_along(run, ray));
        let lines = || along().filter(|run| run.count.is_none());
        // From the last line's start, what the lines take repeats.
        let period = lines().try_fold(1, |all, line| Binary::Lcm.on_words(all, size(line.step)))?;
        let far = lines().map(|line| size(line.first)).max()?.checked_add(period)?;
        let takes = |run: &Run, amount: i64| {
            let (more, step) = (amount - size(run.first), size(run.step));
            more >= 0 && more % step == 0 && run.count.is_none_or(|count| more / step < count)
        };
        let is_taken = |amount| along().any(|run| takes(run, amount));
        let repeats = |amount| lines().any(|line| takes(line, amount));
        (far <= 2000 && (1..far).all(is_taken) && (far - period..far).all(repeats)).then_some(())
    };
    runs.iter().all(|run| rays.iter().any(|ray| is_along(run, ray)))
        && rays.iter().all(|ray| is_filled(ray).is_some())
}

fn amounts(runs: &[Run]) -> Option<Amounts> {
    let mut ranges = Vec::new();
    for run in runs {
        match (run.first[0] as u64, run.step[0] as u64, run.count?) {
            (first, 1, count) => ranges.push((first, first + (count as u64 - 1))),
            (.., count) if count > MOST_LISTED - ranges.len() as i64 => return None,
            (first, step, count) => {
                let amounts =
                    (0..count as u64).map(|n| n.saturating_mul(step).saturating_add(first));
                ranges.extend(amounts.map(|amount| (amount, amount)));
            }
        }
    }
    Amounts::new(ranges).ok()
}

fn is_fibonacci(way: &Straight) -> bool {
    let [a_less_k, b_less_k, k_less_1] = [(0, K), (1, K), (K, ONE)].map(|(plus, minus)| {
        Linear(std::array::from_fn(|index| i64::from(index == plus) - i64::from(index == minus)))
    });
    // It is least at a = b = k = 1, and no way of leaving that corner lowers it.
    let is_implied = |limit: &Linear| {
        let [a, b, _, _, k, .., constant] = limit.0;
        a >= 0 && b >= 0 && a + b + k >= 0 && a + b + k + constant >= 0
    };
    let limits = &way.case.limits;
    way.results == [a_less_k.into(), Linear::term(K, 2).into()]
        && way.case.tests.is_empty()
        && [b_less_k, k_less_1].iter().all(|limit| limits.contains(limit))
        && limits.iter().all(is_implied)
}
