//! One heap's values in order: for a list of amounts or an octal code, until they are proved to repeat.

use super::closed::remainder;
use super::sparse::Sparse;
use crate::games::heaps::theory::faults::HeapsFault;
use crate::games::heaps::theory::growing::grow;
use crate::games::heaps::theory::rule::{Amounts, Kind, Rule};
use crate::games::heaps::theory::search::{Pace, Values, Watch, values};
use crate::number::cost;
use crate::{Budget, ErrorKind, Int, Play, Result};

/// Where a heap is out of reach, an octal game's period is waited for only if a heap costs less than
/// this, as it does in the games that are known to have a late period.
const UNITS_PER_CHEAP_HEAP: u64 = 2500;

/// How one heap's Grundy values repeat for ever. Made by [`Game::period`](crate::heaps::Game::period).
///
/// ```
/// use oyun::heaps::{Game, Rule};
///
/// let mut game = Game::new(Rule::take([1, 3, 4])?, oyun::Play::Normal);
/// let period = game.period(&oyun::Budget::default())?;
/// assert_eq!((period.length(), period.start()), (7, 0));
/// assert_eq!(period.values().collect::<Vec<_>>(), [0, 1, 0, 1, 2, 3, 2]);
/// # Ok::<(), oyun::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    length: u64,
    start: u64,
    cycle: Cycle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cycle {
    Listed(Vec<u32>),
    /// The values count up from 0, each for so many heaps.
    Rising(u64),
}

impl Period {
    /// The least period.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// The least heap from which the values repeat.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The values of one period, from the heap [`start`](Self::start) on.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        (0..self.length).map(|index| match &self.cycle {
            Cycle::Listed(values) => values[index as usize].into(),
            Cycle::Rising(run) => index / run,
        })
    }

    /// Where any amount from `least` to `most` may be taken.
    pub(crate) fn of_interval((least, most): (u64, u64)) -> Self {
        Self { length: least + most, start: 0, cycle: Cycle::Rising(least) }
    }
}

enum Source {
    Take(Amounts, Play),
    Sparse(Box<Sparse>),
    Search(Box<dyn Values>),
}

pub(crate) struct Sequence {
    source: Source,
    /// The most that a move takes. `None` if the rule has no finite test for a period.
    reach: Option<usize>,
    is_octal: bool,
    /// As [`Values::value`] gives them.
    values: Vec<u32>,
    /// The count of values at which a period is next looked for.
    next_test: usize,
    /// The start and the length, once they are proved.
    proved: Option<(usize, usize)>,
    pace: Pace,
}

impl Sequence {
    /// `None` if the rule is of another kind.
    pub(crate) fn new(rule: &Rule, play: Play, by_search: bool) -> Option<Self> {
        let sparse =
            || Some(Source::Sparse(Box::new(Sparse::new(rule)?))).filter(|_| play == Play::Normal);
        let (source, reach) = match rule.kind() {
            Kind::Take(amounts) => (Source::Take(amounts.clone(), play), Some(amounts.largest())),
            Kind::Octal(code) => (sparse()?, Some(code.last_place() as u64)),
            _ => (sparse()?, None),
        };
        let is_octal = matches!(rule.kind(), Kind::Octal(_));
        let source = if by_search { Source::Search(values(rule, play)) } else { source };
        let next_test = if reach.is_some() { 32 } else { usize::MAX };
        let reach = reach.map(|reach| usize::try_from(reach).unwrap_or(usize::MAX));
        let (values, proved, pace) = Default::default();
        Some(Self { source, reach, is_octal, values, next_test, proved, pace })
    }

    /// The start and the length of the period, if it has been proved so far.
    pub(crate) fn proved(&self) -> Option<(usize, usize)> {
        self.proved
    }

    /// `None` if the rule turns out to have a move that this method cannot take.
    #[inline]
    pub(crate) fn value(&mut self, heap: &Int, budget: &Budget) -> Result<Option<u32>> {
        let small = heap.to_usize().unwrap_or(usize::MAX);
        if small >= self.values.len() && self.proved.is_none() {
            self.extend(Some(small), budget)?;
        }
        match (self.values.get(small), self.proved) {
            (Some(&value), _) => Ok(Some(value)),
            (None, None) => Ok(None),
            (None, Some((start, length))) => {
                budget.spend(4 * cost::add(heap.bits()) as u64)?;
                let index = remainder(heap, length as u64) as usize + length - start % length;
                Ok(Some(self.values[start + index % length]))
            }
        }
    }

    pub(crate) fn period(&mut self, budget: &Budget) -> Result<Period> {
        self.reach.ok_or(HeapsFault::NoPeriodTest)?;
        self.extend(None, budget)?;
        let (start, length) = self.proved.expect("values are extended until they repeat");
        let cycle = Cycle::Listed(self.values[start..start + length].to_vec());
        Ok(Period { length: length as u64, start: start as u64, cycle })
    }

    /// Works on until `heap` has its value, or the period is proved, or the rule proves unfit.
    fn extend(&mut self, heap: Option<usize>, budget: &Budget) -> Result<()> {
        let goal = heap.unwrap_or(usize::MAX);
        // No period can be proved before the heaps pass the largest amount.
        budget.admit_memory(4.0 * goal.min(self.reach.unwrap_or(goal)) as f64)?;
        let is_watched = heap.is_some() && matches!(self.source, Source::Sparse(_));
        let mut watch = if is_watched { Watch::new(budget) } else { Watch::never() };
        let mut outlook = Ok(());
        while self.values.len() <= goal && self.proved.is_none() {
            let (known, before) = (self.values.len(), budget.remaining());
            let wanted = goal.saturating_add(1).clamp(known + known / 16, known + known / 8 + 64);
            let count = self.next_test.min(wanted);
            let mut step = || {
                self.fill(count, budget)?;
                self.test(budget)?;
                let (work, sizes) = (before - budget.remaining(), [count as f64, goal as f64]);
                outlook = outlook.clone().and(self.pace.step(work, sizes, &mut watch, budget));
                let is_cheap = work < UNITS_PER_CHEAP_HEAP * (count - known) as u64;
                let has_hope = self.reach.is_some() && is_cheap;
                if has_hope || self.proved.is_some() || count > goal {
                    Ok(())
                } else {
                    outlook.clone()
                }
            };
            step().map_err(|error| match (error.kind(), self.reach) {
                (ErrorKind::OverLimit, Some(_)) => {
                    HeapsFault::NoPeriodYet { heaps: self.values.len() as u64 }.into()
                }
                _ => error,
            })?;
            if self.values.len() < count {
                break;
            }
        }
        Ok(())
    }

    fn fill(&mut self, count: usize, budget: &Budget) -> Result<()> {
        let values = &mut self.values;
        // The test for a period needs as much again, and the octal method half of that.
        grow(values, count - values.len(), 6.0 * count as f64, budget)?;
        match &mut self.source {
            Source::Take(amounts, play) => fill_taking(values, count, amounts, *play, budget),
            Source::Sparse(sparse) => sparse.fill(values, count, budget),
            Source::Search(search) => (values.len()..count).try_for_each(|heap| {
                values.push(search.value(&[heap as i64], budget)?);
                Ok(())
            }),
        }
    }

    /// Looks for the least period that the values so far prove, if it is time to.
    fn test(&mut self, budget: &Budget) -> Result<()> {
        let count = self.values.len();
        if count < self.next_test {
            return Ok(());
        }
        budget.spend(8 * count as u64)?;
        let mut longest = 0;
        for (length, matched) in self_matches(&self.values, budget)?.into_iter().enumerate().skip(1)
        {
            let start = count - length - matched as usize;
            if self.heaps_to_check(start, length) <= count {
                self.proved = Some((start, length));
                return Ok(());
            }
            longest = longest.max(matched as usize);
        }
        // An octal period needs its match to cover half of the values, which it cannot do sooner.
        let soonest = if self.is_octal {
            2 * (count - longest) + self.reach.unwrap_or(0) + 2
        } else {
            2 * count
        };
        self.next_test = soonest.max(count + count / 32);
        Ok(())
    }

    /// How many heaps, from 0, must agree with a period before it is proved.
    pub(crate) fn heaps_to_check(&self, start: usize, length: usize) -> usize {
        let before = if self.is_octal { 2 * (start.max(1) + length) } else { start + length };
        before.saturating_add(self.reach.unwrap_or(0))
    }
}

/// For each shift, how many of the last values equal those that are so far before them.
fn self_matches(values: &[u32], budget: &Budget) -> Result<Vec<u32>> {
    let count = values.len();
    let mut matches: Vec<u32> = budget.reserve(count as u64)?;
    matches.push(0);
    // The Z algorithm, run from the end: `from..to` is the match that reaches farthest.
    let (mut from, mut to) = (0, 0);
    for shift in 1..count {
        let mut run = if shift < to { (to - shift).min(matches[shift - from] as usize) } else { 0 };
        while shift + run < count && values[count - 1 - run] == values[count - 1 - shift - run] {
            run += 1;
        }
        if shift + run > to {
            (from, to) = (shift, shift + run);
        }
        matches.push(run as u32);
    }
    Ok(matches)
}

fn fill_taking(
    values: &mut Vec<u32>,
    count: usize,
    amounts: &Amounts,
    play: Play,
    budget: &Budget,
) -> Result<()> {
    let amounts = amounts.iter().take_while(|&amount| amount < count as u64);
    let amounts: Vec<usize> = amounts.map(|amount| amount as usize).collect();
    // The latest heap, counted from 1, that has a move to each value.
    let mut reached = vec![0; amounts.len() + 2];
    for heap in values.len()..count {
        if heap % 64 == 0 {
            budget.spend(64 * (4 + amounts.len() as u64))?;
        }
        for &amount in amounts.iter().take_while(|&&amount| amount <= heap) {
            reached[values[heap - amount] as usize] = heap + 1;
        }
        values.push(match play {
            Play::Normal => reached.iter().take_while(|&&latest| latest == heap + 1).count() as u32,
            Play::Misere => u32::from(reached[0] == heap + 1 || reached[1] != heap + 1),
        });
    }
    Ok(())
}
