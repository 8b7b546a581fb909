//! Goes through the choices of one alternative at one position, on machine words.

use std::ops::Range;

use super::alternative::{Alternative, Values};
use super::divisors::Divisors;
use super::form::{ONE, VARIABLES, Words, allowed};
use super::lanes::{LANES, Lanes};
use super::mover::{Batch, UNITS_PER_BATCH, Visitor, word};
use crate::games::heaps::theory::faults::HeapsFault;
use crate::logic::Map;
use crate::{Budget, Int, Result};

/// Up to so many values of a choice are simply tried.
pub(super) const FEW: u64 = 64;
const MOST_REACHES: usize = 20_000;

/// What is kept from one position to the next.
#[derive(Default)]
pub(super) struct Room {
    pub(super) batch: Batch,
    /// Whether the moves may come in any order.
    pub(super) is_unordered: bool,
    lanes: Lanes,
    passed: Vec<i64>,
    divisors: Divisors,
    listed: Vec<i64>,
    /// By the alternative, the depth, and the lowest corner of a box of values.
    reaches: Map<(usize, Words), Option<i128>>,
}

pub(super) struct Choosing<'a> {
    pub(super) index: usize,
    pub(super) alternative: &'a Alternative,
    pub(super) width: usize,
    /// The choices that are not yet made are 0.
    pub(super) values: Words,
    pub(super) room: &'a mut Room,
    pub(super) budget: &'a Budget,
}

/// The values that a choice has still to be given.
enum Left<'a> {
    Range(Range<i64>),
    List(&'a [i64]),
}

impl Left<'_> {
    fn first(&self) -> Option<i64> {
        match self {
            Self::Range(range) => range.clone().next(),
            Self::List(list) => list.first().copied(),
        }
    }

    #[inline]
    fn copy_first(&self, most: usize, to: &mut Vec<i64>) {
        match self {
            Self::Range(range) => {
                to.extend(range.start..range.end.min(range.start.saturating_add(most as i64)))
            }
            Self::List(list) => to.extend_from_slice(&list[..most.min(list.len())]),
        }
    }

    fn drop_first(&mut self, count: usize) {
        match self {
            Self::Range(range) => range.start += count as i64,
            Self::List(list) => *list = &list[count..],
        }
    }
}

fn exact(values: &Words) -> Values {
    std::array::from_fn(|index| values[index % ONE].into())
}

/// As far as an `i128` goes without looking endless.
fn wide(number: &Int) -> i128 {
    const FAR: i128 = 1 << 100;
    i128::try_from(&number.0).unwrap_or(if *number < 0 { -FAR } else { FAR }).clamp(-FAR, FAR)
}

impl Choosing<'_> {
    /// Makes the choice at `depth` and those after it. Says whether the visitor wants more.
    pub(super) fn choose(&mut self, depth: usize, visit: &mut Visitor<'_>) -> Result<bool> {
        let plan = &self.alternative.plan;
        let (first, mut last) = self.allowed(depth)?;
        if first > last {
            return self.budget.spend(UNITS_PER_BATCH / 3).map(|()| true);
        }
        if last.abs_diff(first) > FEW.into() && !plan.is_linear {
            if let Some((test, divisors)) = self.divisors(depth, first, last)? {
                let go_on = self.each(depth, Left::List(&divisors), Some(test), visit);
                self.room.listed = divisors;
                return go_on;
            }
            last = self.reach(depth, last)?;
        }
        if last == i128::MAX {
            let position = exact(&self.values)[..self.width].to_vec();
            let name = VARIABLES[plan.levels[depth].variable];
            return Err(HeapsFault::Unbounded { position, name }.into());
        }
        let from = i64::try_from(first).map_err(|_| HeapsFault::TooLarge)?;
        let to = last.clamp(i64::MIN.into(), (i64::MAX - 1).into()) as i64;
        match self.each(depth, Left::Range(from..to + 1), None, visit)? {
            true if last > to.into() => Err(HeapsFault::TooLarge.into()),
            go_on => Ok(go_on),
        }
    }

    /// As [`Alternative::allowed`].
    fn allowed(&mut self, depth: usize) -> Result<(i128, i128)> {
        let level = &self.alternative.plan.levels[depth];
        let (mut first, mut last) = allowed(&level.limits, level.variable, &self.values);
        for (slope, _, end) in &level.ends {
            match self.room.lanes.one(end, &self.values, self.budget) {
                Some(end) if *slope > 0 => first = first.max(end.into()),
                Some(end) => last = last.min(end.into()),
                None => {
                    let values = exact(&self.values);
                    let ends = self.alternative.allowed(depth, &values, self.width, self.budget)?;
                    let first = ends.first.as_ref().map_or(1, wide);
                    return Ok((first, ends.last.as_ref().map_or(i128::MAX, wide)));
                }
            }
        }
        Ok((first, last))
    }

    /// The values from `first` to `last` that pass a test of division, and which test that is.
    fn divisors(
        &mut self,
        depth: usize,
        first: i128,
        last: i128,
    ) -> Result<Option<(usize, Vec<i64>)>> {
        let Some(divides) = &self.alternative.plan.levels[depth].divides else { return Ok(None) };
        let multiple = self.room.lanes.one(&divides.multiple, &self.values, self.budget);
        let multiple = multiple.and_then(i64::checked_abs).unwrap_or(0);
        let few = last.abs_diff(first).min(1 << 32);
        if multiple == 0 || first + i128::from(divides.offset) < 1 || few * few < multiple as u128 {
            return Ok(None);
        }
        let mut found = std::mem::take(&mut self.room.listed);
        self.room.divisors.list(multiple as u64, &mut found, self.budget)?;
        self.budget.spend(UNITS_PER_BATCH + 2 * found.len() as u64)?;
        if divides.offset != 0 {
            found.iter_mut().for_each(|k| *k = k.saturating_sub(divides.offset));
        }
        // The number itself is listed last, and is mostly the only one out of range.
        let is_outside = |k: &i64| !(first..=last).contains(&i128::from(*k));
        found.pop_if(|k| is_outside(k));
        if found.iter().any(is_outside) {
            found.retain(|k| !is_outside(k));
        }
        if !self.room.is_unordered {
            found.sort_unstable();
        }
        Ok(Some((divides.test, found)))
    }

    /// Brings `last` down to the choice's reach. One reach serves a whole box of positions.
    fn reach(&mut self, depth: usize, last: i128) -> Result<i128> {
        let (plan, reaches) = (&self.alternative.plan, &mut self.room.reaches);
        let box_of = |value: i64| {
            let loose = (1_i64 << ((value.unsigned_abs() | 8).ilog2() - 3)) - 1;
            if (1..32).contains(&value) { [1, 31] } else { [value & !loose, value | loose] }
        };
        let [low, high] = [0, 1].map(|end| self.values.map(|value| box_of(value)[end]));
        let within = |low, high| {
            let reach = plan.reach_within(depth, [&exact(low), &exact(high)], self.budget);
            reach.map(|reach| reach.as_ref().map(wide))
        };
        let key = (3 * self.index + depth, low);
        let reach = match reaches.get(&key) {
            Some(&reach) => reach,
            None => {
                if reaches.len() == MOST_REACHES {
                    reaches.clear();
                }
                *reaches.entry(key).or_insert(within(&low, &high)?)
            }
        };
        Ok(match reach {
            None if last == i128::MAX => within(&self.values, &self.values)?.unwrap_or(last),
            reach => last.min(reach.unwrap_or(last)),
        })
    }

    /// Gives the choice each of these values, which pass the test `settled`.
    fn each(
        &mut self,
        depth: usize,
        mut values: Left,
        settled: Option<usize>,
        visit: &mut Visitor<'_>,
    ) -> Result<bool> {
        let plan = &self.alternative.plan;
        let variable = plan.levels[depth].variable;
        if depth + 1 < plan.levels.len() {
            while let Some(value) = values.first() {
                values.drop_first(1);
                self.values[variable] = value;
                if !self.choose(depth + 1, visit)? {
                    return Ok(false);
                }
            }
            self.values[variable] = 0;
            return Ok(true);
        }
        // Short batches come first where the first few moves may be all that is wanted.
        let (mut size, mut one_by_one) = (if self.room.is_unordered { LANES } else { 16 }, 0);
        while let Some(first) = values.first() {
            let batch = &mut self.room.batch;
            batch.begin(self.index, plan.results.len());
            (batch.values, batch.variable) = (self.values, variable);
            values.copy_first(if one_by_one > 0 { 1 } else { size }, &mut batch.ks);
            let count = batch.ks.len();
            self.budget.spend(UNITS_PER_BATCH + (count as u64 + 4) * plan.cost)?;
            match self.on_words(settled) {
                Some(()) => {}
                None if count == 1 => self.exactly(first)?,
                None => {
                    one_by_one = count;
                    continue;
                }
            }
            if !self.room.batch.ks.is_empty() && !visit(&self.room.batch)? {
                return Ok(false);
            }
            values.drop_first(count);
            (size, one_by_one) = ((4 * size).min(LANES), one_by_one.saturating_sub(1));
        }
        Ok(true)
    }

    /// Keeps the batch's moves, if machine words settle them all.
    fn on_words(&mut self, settled: Option<usize>) -> Option<()> {
        let (plan, Room { lanes, batch, passed, .. }) = (&self.alternative.plan, &mut *self.room);
        for (_, test) in plan.tests.iter().enumerate().filter(|test| Some(test.0) != settled) {
            passed.clear();
            match lanes.run(test, &self.values, (batch.variable, &batch.ks), self.budget)? {
                [0] => {}
                [_] => continue,
                truths => {
                    let pairs = batch.ks.iter().zip(truths);
                    passed.extend(pairs.filter(|pair| *pair.1 != 0).map(|pair| pair.0));
                }
            }
            std::mem::swap(&mut batch.ks, passed);
            if batch.ks.is_empty() {
                return Some(());
            }
        }
        let mut signs = 0;
        for (result, column) in plan.results.iter().zip(&mut batch.columns) {
            match lanes.run(result, &self.values, (batch.variable, &batch.ks), self.budget)? {
                &[same] => column.resize(batch.ks.len(), same),
                numbers => column.extend_from_slice(numbers),
            }
            signs = column.iter().fold(signs, |signs, number| signs | number);
        }
        if signs < 0 {
            batch.drop_negative();
        }
        Some(())
    }

    /// As [`Self::on_words`], for one value whose working needs more than words.
    fn exactly(&mut self, value: i64) -> Result<()> {
        let (batch, mut values) = (&mut self.room.batch, self.values);
        values[batch.variable] = value;
        batch.begin(self.index, self.alternative.results.len());
        if let Some(numbers) = self.alternative.apply(&exact(&values), self.width, self.budget)? {
            batch.push(value, &numbers.iter().map(word).collect::<Result<Vec<_>>>()?);
        }
        Ok(())
    }
}
