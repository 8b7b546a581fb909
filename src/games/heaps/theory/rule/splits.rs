//! Rules that cut one heap in two, and those among them that are octal games.

use std::collections::BTreeMap;

use super::amounts::{Code, MOST_PLACES};
use super::form::{K, Linear, ONE, Words, allowed};
use super::straight::Straight;
use crate::number::Tree;

/// Takes `taken` from a heap, and leaves a heap of k and one of the rest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Split {
    pub(crate) taken: usize,
    limits: Vec<Linear>,
    /// In the heap and k.
    pub(crate) tests: Vec<Tree>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Splits {
    pub(crate) splits: Vec<Split>,
    /// The alternatives that they stand for.
    pub(crate) alternatives: Vec<usize>,
}

fn at(heap: i64, k: i64) -> Words {
    [heap, 0, 0, 0, k, 0, 0]
}

impl Split {
    /// Into two heaps that are not empty, the smaller first.
    pub(crate) fn octal(taken: usize) -> Self {
        let limits = vec![
            Linear([0, 0, 0, 0, 1, 0, 0, -1]),
            Linear([1, 0, 0, 0, -2, 0, 0, -(taken as i64)]),
        ];
        Self { taken, limits, tests: Vec::new() }
    }

    fn of(way: &Straight) -> Option<Self> {
        let ([first, second], k) = (&way.results[..], Linear::term(K, 1)) else { return None };
        let mut limits = way.case.limits.clone();
        if !way.has_choice {
            let excess = k.plus(-first.constant().or(second.constant())?, Linear::term(ONE, 1))?;
            limits.extend([excess, excess.times(-1)?]);
        } else if first.whole()? != k {
            return None;
        }
        Some(Self { taken: taken(way)?.try_into().ok()?, limits, tests: way.case.tests.clone() })
    }

    /// The values of k that its limits allow at this heap.
    #[inline]
    pub(crate) fn firsts(&self, heap: usize) -> std::ops::Range<usize> {
        let (first, last) = allowed(&self.limits, K, &at(heap as i64, 0));
        if first > last { 0..0 } else { first as usize..last as usize + 1 }
    }
}

impl Splits {
    /// `None` unless some alternative has more and more splits as the heap grows.
    pub(super) fn of(ways: &[Option<Vec<Straight>>]) -> Option<Self> {
        let mut all = Self::default();
        for (index, ways) in ways.iter().enumerate() {
            let splits = |ways: &Vec<_>| ways.iter().map(Split::of).collect::<Option<Vec<_>>>();
            if let Some(splits) = ways.as_ref().and_then(splits) {
                all.splits.extend(splits);
                all.alternatives.push(index);
            }
        }
        all.splits.iter().any(|split| split.firsts(1 << 30).len() > 1 << 24).then_some(all)
    }
}

/// The amount that it takes from one heap, if that is always the same.
fn taken(way: &Straight) -> Option<i64> {
    way.results.iter().try_fold(Linear::term(0, 1), |rest, x| rest.plus(-1, x.whole()?))?.constant()
}

/// A limit is tame if it compares the two heaps that are left, their sum or their difference with at
/// most this. What tame limits allow is settled well below `RESTS` counters.
const TAME: i64 = 8;
const RESTS: usize = 48;

/// The octal game that has just these moves, if there is one. An empty heap counts for nothing.
pub(super) fn code<'a>(ways: impl Iterator<Item = &'a Straight>) -> Option<Code> {
    // For each amount taken and each rest, a bit for each size that the smaller heap can have.
    let mut table = BTreeMap::<usize, [u64; RESTS]>::new();
    for way in ways {
        let results =
            way.results.iter().map(|result| result.whole()).collect::<Option<Vec<_>>>()?;
        if results.len() > 2 || !way.case.tests.is_empty() {
            return None;
        }
        let heaps = match taken(way).filter(|taken| (0..=MOST_PLACES as i64).contains(taken)) {
            Some(taken) if is_tame(way, taken) => taken..taken + RESTS as i64,
            None if !way.has_choice => {
                let last = allowed(&way.case.limits, 0, &[0; ONE]).1.max(0);
                0..i64::try_from(last).ok().filter(|&last| last <= MOST_PLACES as i64)? + 1
            }
            _ => return None,
        };
        let ks = if way.has_choice { RESTS as i64 } else { 1 };
        for values in heaps.flat_map(|heap| (0..ks).map(move |k| at(heap, k))) {
            if way.case.limits.iter().all(|limit| limit.on_words(&values) >= 0) {
                let parts = || results.iter().map(|result| result.on_words(&values));
                let (rest, larger) = (parts().sum::<i128>(), parts().max()?);
                let taken = usize::try_from(i128::from(values[0]) - rest).ok()?;
                *table.entry(taken).or_insert([0; RESTS]).get_mut(rest as usize)? |=
                    1 << (rest - larger);
            }
        }
    }
    let mut digits = vec![0; table.keys().last().map_or(1, |last| last + 1)];
    for (taken, rests) in table {
        let digit = (rests[0] & 1 | (rests[1] & 1) << 1 | (rests[2] & 2) << 1) as u8;
        let expected = |rest: usize| {
            let whole = u64::from(digit >> rest.min(1) & 1);
            whole | if digit >= 4 { (2 << (rest / 2)) - 2 } else { 0 }
        };
        if rests != std::array::from_fn(expected) || taken == 0 && digit != 4 {
            return None;
        }
        digits[taken] = digit;
    }
    Some(Code(digits))
}

fn is_tame(way: &Straight, taken: i64) -> bool {
    let is_tame = |limit: &Linear| {
        let (heap, k) = (limit.0[0], limit.0[K]);
        let constant = heap.saturating_mul(taken).saturating_add(limit.0[ONE]);
        let [first, second, .., constant] =
            Linear([heap + k, heap, 0, 0, 0, 0, 0, constant]).reduced().0;
        let always_holds = first >= 0 && second >= 0 && constant >= 0;
        always_holds || first.abs() <= 1 && second.abs() <= 1 && (-TAME..=TAME).contains(&constant)
    };
    (!way.has_choice || Split::of(way).is_some()) && way.case.limits.iter().all(is_tame)
}
