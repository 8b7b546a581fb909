//! Misère sums. No number stands for a part here, so whole positions are searched.

use super::forecast::{Watch, rehearse, volume};
use super::store::{Map, make_room};
use crate::games::heaps::theory::faults::HeapsFault;
use crate::games::heaps::theory::rule::{Mover, Rule};
use crate::{Budget, Result};

const UNITS_PER_MOVE: u64 = 250;
const BYTES_PER_ALLOCATION: usize = 48;

/// The parts that still have a move, by their indices in [`MisereSums::parts`], in rising order.
type Sum = Box<[u32]>;

struct Part {
    numbers: Box<[i64]>,
    /// What each move leaves, once that has been needed.
    moves: Option<Vec<Sum>>,
}

/// A sum on the path, with the next of its moves to try.
struct Frame {
    sum: Sum,
    part: usize,
    option: usize,
}

/// The rule must have been seen to end from every part that is given.
pub(crate) struct MisereSums {
    rule: Rule,
    mover: Mover,
    parts: Vec<Part>,
    /// `None` for a part with no move.
    indices: Map<Box<[i64]>, Option<u32>>,
    won: Map<Sum, bool>,
    bytes: f64,
}

impl MisereSums {
    pub(crate) fn new(rule: &Rule) -> Self {
        let (parts, indices, won, bytes) = Default::default();
        Self { rule: rule.clone(), mover: Mover::new(rule), parts, indices, won, bytes }
    }

    pub(crate) fn mover_wins(&mut self, numbers: &[i64], budget: &Budget) -> Result<bool> {
        self.solve(numbers, Watch::new(budget), budget)
    }

    fn solve(&mut self, numbers: &[i64], mut watch: Watch, budget: &Budget) -> Result<bool> {
        let start = self.sum(numbers, budget)?;
        if let Some(&won) = self.won.get(&start) {
            return Ok(won);
        }
        let mut path = vec![Frame { sum: start.clone(), part: 0, option: 0 }];
        while let Some(frame) = path.last_mut() {
            if let Some(look) = watch.due(budget) {
                let solve = |smaller: &[i64], share: &Budget| {
                    Self::new(&self.rule).solve(smaller, Watch::never(), share).map(drop)
                };
                // The work grows faster than any power, so this is only the least that it can be.
                let growth = rehearse(numbers, &look, budget, solve);
                let least = growth.and_then(|growth| growth.at(volume(numbers))).unwrap_or(0.0);
                look.judge(least, 0.0, budget).map_err(|_| HeapsFault::TooManySums)?;
            }
            let won = match self.next(frame, budget)? {
                None => frame.sum.is_empty(),
                Some(sum) => match self.won.get(&sum) {
                    Some(false) => true,
                    Some(true) => {
                        frame.option += 1;
                        continue;
                    }
                    None => {
                        self.hold(4 * sum.len() + size_of::<Frame>(), budget)?;
                        path.push(Frame { sum, part: 0, option: 0 });
                        continue;
                    }
                },
            };
            make_room(&mut self.won, self.bytes, budget)?;
            self.won.extend(path.pop().map(|frame| (frame.sum, won)));
        }
        Ok(self.won[&start])
    }

    fn hold(&mut self, bytes: usize, budget: &Budget) -> Result<()> {
        self.bytes += (bytes + BYTES_PER_ALLOCATION) as f64;
        budget.admit_memory(self.bytes)
    }

    /// The sum after the frame's next move, if it has one more.
    fn next(&mut self, frame: &mut Frame, budget: &Budget) -> Result<Option<Sum>> {
        budget.spend(UNITS_PER_MOVE + 4 * frame.sum.len() as u64)?;
        while let Some(&index) = frame.sum.get(frame.part) {
            let is_repeat = frame.part > 0 && frame.sum[frame.part - 1] == index;
            if !is_repeat && let Some(left) = self.moves(index, budget)?.get(frame.option) {
                let mut sum =
                    [&frame.sum[..frame.part], &frame.sum[frame.part + 1..], left].concat();
                sum.sort_unstable();
                return Ok(Some(sum.into()));
            }
            (frame.part, frame.option) = (frame.part + 1, 0);
        }
        Ok(None)
    }

    fn moves(&mut self, index: u32, budget: &Budget) -> Result<&[Sum]> {
        let index = index as usize;
        if self.parts[index].moves.is_none() {
            let mut results: Vec<Vec<i64>> = Vec::new();
            self.mover.each(&self.parts[index].numbers, budget, &mut |batch| {
                let result =
                    |lane: usize| batch.columns().iter().map(|column| column[lane]).collect();
                results.extend((0..batch.ks.len()).map(result));
                budget.spend(UNITS_PER_MOVE * batch.ks.len() as u64)?;
                budget
                    .admit_memory(self.bytes + (2 * BYTES_PER_ALLOCATION * results.len()) as f64)?;
                Ok(true)
            })?;
            self.hold(BYTES_PER_ALLOCATION * results.len(), budget)?;
            // The greatest k comes first, since it most often leads to a small game.
            let moves = results.iter().rev().map(|result| self.sum(result, budget));
            self.parts[index].moves = Some(moves.collect::<Result<_>>()?);
        }
        Ok(self.parts[index].moves.as_deref().unwrap_or_default())
    }

    fn sum(&mut self, numbers: &[i64], budget: &Budget) -> Result<Sum> {
        let mut sum = Vec::new();
        for part in numbers.chunks(self.rule.width()) {
            if !self.indices.contains_key(part) {
                let mut is_alive = false;
                self.mover.each(part, budget, &mut |_| {
                    is_alive = true;
                    Ok(false)
                })?;
                self.hold(3 * BYTES_PER_ALLOCATION, budget)?;
                self.indices.insert(part.into(), is_alive.then_some(self.parts.len() as u32));
                self.parts.extend(is_alive.then(|| Part { numbers: part.into(), moves: None }));
            }
            sum.extend(self.indices[part]);
        }
        sum.sort_unstable();
        Ok(sum.into())
    }
}
