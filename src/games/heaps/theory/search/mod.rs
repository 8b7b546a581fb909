//! Search, for any rule: every position that can be reached is solved once, with no recursion.

mod forecast;
mod foresee;
mod misere;
mod store;

use super::faults::HeapsFault;
use super::growing::grow;
use super::rule::{Mover, Rule};
use crate::order::Order;
use crate::{Budget, Error, ErrorKind, Int, Play, Result};
pub(super) use forecast::{Pace, Watch};
use foresee::foresee_rising;
pub(super) use misere::MisereSums;
use store::{Store, UNKNOWN};

/// Marks a position on the path from the start, to which no move may lead.
const OPEN: u32 = UNKNOWN - 1;
const UNITS_PER_POSITION: u64 = 80;
/// A path is tested for endless play each time it grows by this much.
const DEPTH_BETWEEN_TESTS: usize = 256;
/// A path this long, which also covers a fair share of the way down to 0, is dropped for a sweep.
const DEEP: usize = 1024;
const MOST_SHOWN: usize = 9;

/// Solves single parts, and keeps all that it finds.
pub(super) trait Values: Send + Sync {
    /// The Grundy value in normal play. In misère play, 0 if the mover loses and otherwise 1.
    fn value(&mut self, part: &[i64], budget: &Budget) -> Result<u32>;
}

/// Misère play needs a rule that never splits.
pub(super) fn values(rule: &Rule, play: Play) -> Box<dyn Values> {
    match rule.width() {
        1 => Box::new(Search::<1>::new(rule, play)),
        2 => Box::new(Search::<2>::new(rule, play)),
        3 => Box::new(Search::<3>::new(rule, play)),
        _ => Box::new(Search::<4>::new(rule, play)),
    }
}

struct Search<const W: usize> {
    rule: Rule,
    play: Play,
    splits: bool,
    watch: Watch,
    mover: Mover,
    store: Store<W>,
    path: Vec<Frame<W>>,
    /// The values of the moves that are solved, for each position on the path in turn.
    solved: Vec<u32>,
    /// The parts of the moves that are not, each with whether it is its move's first.
    waiting: Vec<([i64; W], bool)>,
    seen: Vec<bool>,
}

struct Frame<const W: usize> {
    position: [i64; W],
    solved_from: usize,
    waiting_from: usize,
    /// The XOR of the parts so far of the move in hand.
    partial: u32,
}

impl<const W: usize> Values for Search<W> {
    fn value(&mut self, part: &[i64], budget: &Budget) -> Result<u32> {
        let start = std::array::from_fn(|index| part[index]);
        if self.store.get(start) == UNKNOWN {
            self.watch = Watch::new(budget);
            self.answer(start, budget)?;
        }
        Ok(self.store.get(start))
    }
}

impl<const W: usize> Search<W> {
    fn new(rule: &Rule, play: Play) -> Self {
        let (path, solved, waiting, seen) = Default::default();
        let (mover, store, splits) = (Mover::unordered(rule), Store::new(), rule.splits());
        let rule = rule.clone();
        Self {
            rule,
            play,
            splits,
            watch: Watch::never(),
            mover,
            store,
            path,
            solved,
            waiting,
            seen,
        }
    }

    /// One number whose moves are short is solved from 0 upward, which needs no long path.
    fn answer(&mut self, start: [i64; W], budget: &Budget) -> Result<()> {
        let deep = if W == 1 {
            DEEP.max(usize::try_from(start[0] / 32).unwrap_or(usize::MAX))
        } else {
            usize::MAX
        };
        if self.solve(start, start, deep, budget)? {
            return Ok(());
        }
        for position in (0..start[0]).map(|number| [number; W]) {
            if self.store.get(position) == UNKNOWN {
                match self.solve(position, start, usize::MAX, budget) {
                    // Play may never get to a position at which the rule fails.
                    Err(error) if error.kind() != ErrorKind::BadInput => return Err(error),
                    _ => budget.spend(10)?,
                }
            }
        }
        match self.store.get(start) {
            UNKNOWN => self.solve(start, start, usize::MAX, budget).map(drop),
            _ => Ok(()),
        }
    }

    /// Solves `position` for the sake of `start`. It gives up, and says so, if a path that has led
    /// downward is `deep`. What is finished stays true for the next question.
    fn solve(
        &mut self,
        position: [i64; W],
        start: [i64; W],
        deep: usize,
        budget: &Budget,
    ) -> Result<bool> {
        let outcome = self.descend(position, start, deep, budget);
        for frame in self.path.drain(..) {
            self.store.set(frame.position, UNKNOWN);
        }
        if !matches!(outcome, Ok(true)) {
            (self.path, self.solved, self.waiting) = Default::default();
        }
        outcome
    }

    fn descend(
        &mut self,
        position: [i64; W],
        start: [i64; W],
        deep: usize,
        budget: &Budget,
    ) -> Result<bool> {
        self.enter(position, start, budget)?;
        while let Some(frame) = self.path.last_mut() {
            let Some(&(part, is_first)) = self.waiting[frame.waiting_from..].last() else {
                let (position, from) = (frame.position, frame.solved_from);
                let value = self.settle(from);
                self.store.set(position, value);
                self.path.pop();
                continue;
            };
            match self.store.get(part) {
                UNKNOWN => match self.path.len() >= deep && part < start {
                    true => return Ok(false),
                    false => self.enter(part, start, budget)?,
                },
                OPEN => return Err(self.cycle(part)),
                value => {
                    self.waiting.pop();
                    frame.partial ^= value;
                    if is_first {
                        self.solved.push(std::mem::take(&mut frame.partial));
                    }
                }
            }
        }
        Ok(true)
    }

    /// Puts a position on the path, and sorts its moves into solved and waiting.
    fn enter(&mut self, position: [i64; W], start: [i64; W], budget: &Budget) -> Result<()> {
        let Self { rule, play, watch, store, solved, waiting, path, mover, .. } = self;
        let (solved_from, waiting_from) = (solved.len(), waiting.len());
        let held = store.bytes() + size_of_val(&path[..]) as f64;
        budget.spend(UNITS_PER_POSITION + 2 * store.cost())?;
        grow(path, 1, held, budget)?;
        store.add(position, OPEN, budget)?;
        path.push(Frame { position, solved_from, waiting_from, partial: 0 });
        let mut returns_to = None;
        let mut look_ahead = |store: &Store<W>| match watch.due(budget) {
            Some(look) if W == 1 && position[0] > start[0] && path.len() > DEEP => {
                foresee_rising(rule, [start[0], position[0]], held, &look, budget)
            }
            Some(look) => Self::foresee(rule, *play, start, store.count, &look, budget),
            None => Ok(()),
        };
        mover.each(&position, budget, &mut |batch| {
            look_ahead(store)?;
            let (count, parts) = (batch.ks.len(), batch.columns().chunks_exact(W));
            budget.spend((count * parts.len()) as u64 * store.cost())?;
            let held = held + (size_of_val(&solved[..]) + size_of_val(&waiting[..])) as f64;
            grow(solved, count, held, budget)?;
            grow(waiting, count * parts.len(), held, budget)?;
            // Mostly every move of one heap leads to a heap that is solved.
            if let [heaps] = batch.columns() {
                let from = solved.len();
                solved.extend(heaps.iter().map(|&heap| store.get([heap; W])));
                if solved[from..].iter().all(|&value| value < OPEN) {
                    return Ok(true);
                }
                solved.truncate(from);
            }
            for lane in 0..count {
                let parts = parts.clone().map(|part| std::array::from_fn(|at| part[at][lane]));
                let known = |total: u32, part| {
                    Some(store.get(part)).filter(|&value| value < OPEN).map(|value| total ^ value)
                };
                match parts.clone().try_fold(0, known) {
                    Some(value) => solved.push(value),
                    None => {
                        returns_to =
                            returns_to.or(parts.clone().find(|&part| store.get(part) == OPEN));
                        waiting.extend(parts.enumerate().map(|(index, part)| (part, index == 0)));
                    }
                }
            }
            Ok(returns_to.is_none())
        })?;
        if let Some(part) = returns_to {
            return Err(self.cycle(part));
        }
        budget.spend((waiting.len() - waiting_from) as u64 * (20 + 2 * store.cost()))?;
        if !self.splits {
            // The farthest is solved first, which keeps the path short.
            let size =
                |part: &[i64; W]| part.iter().map(|&number| i128::from(number)).sum::<i128>();
            let here = size(&position);
            waiting[waiting_from..].order_by_key(|(part, _)| size(part).abs_diff(here));
        }
        if path.len().is_multiple_of(DEPTH_BETWEEN_TESTS) {
            self.refuse_endless(position, budget)
        } else {
            Ok(())
        }
    }

    /// The value of a position whose moves' values are `solved[from..]`, which it removes.
    fn settle(&mut self, from: usize) -> u32 {
        let values = &self.solved[from..];
        let value = if self.play == Play::Misere {
            u32::from(values.is_empty() || values.contains(&0))
        } else {
            self.seen.clear();
            self.seen.resize(values.len() + 1, false);
            for &value in values {
                self.seen[values.len().min(value as usize)] = true;
            }
            self.seen.iter().position(|seen| !seen).unwrap_or(values.len()) as u32
        };
        self.solved.truncate(from);
        value
    }

    fn cycle(&self, again: [i64; W]) -> Error {
        let from = self.path.iter().rposition(|frame| frame.position == again).unwrap_or(0);
        let shown = self.path[from..].iter().take(MOST_SHOWN).map(|frame| frame.position);
        let positions = shown.chain([again]).map(|position| exact(&position)).collect();
        let skipped = (self.path.len() - from).saturating_sub(MOST_SHOWN);
        HeapsFault::Cycle { positions, skipped }.into()
    }

    fn refuse_endless(&mut self, position: [i64; W], budget: &Budget) -> Result<()> {
        let Self { rule, mover, .. } = self;
        mover.each(&position, budget, &mut |batch| {
            for (index, part) in batch.columns().chunks_exact(W).enumerate() {
                let to = |lane: usize| -> [i64; W] { std::array::from_fn(|at| part[at][lane]) };
                let rises =
                    |&lane: &usize| to(lane).iter().zip(position).all(|(&to, from)| to >= from);
                if let Some(lane) = (0..batch.ks.len()).find(rises)
                    && rule.feeds_itself(batch.alternative, &batch.values(lane), index * W)
                {
                    return Err(HeapsFault::Endless {
                        from: exact(&position),
                        to: exact(&to(lane)),
                    }
                    .into());
                }
            }
            Ok(true)
        })
    }
}

fn exact(position: &[i64]) -> Vec<Int> {
    position.iter().map(|&number| number.into()).collect()
}
