//! Marking forward for one number, a segment at a time, so that the table grows without waste.

use super::marking::Moves;
use crate::games::heaps::theory::growing::grow;
use crate::games::heaps::theory::search::{Pace, Watch};
use crate::{Budget, Play, Result};

/// The longest segment, which at a byte a heap stays in the processor's cache.
const SEGMENT: usize = 1 << 17;
/// Lost heaps are held in 32 bits, and so is an index where a word has no more.
const LARGEST: i64 = i32::MAX as i64 - 2 * SEGMENT as i64;

#[derive(Default)]
pub(super) struct Strip {
    /// A bit for each heap.
    won: Vec<u64>,
    lost: Vec<u32>,
    /// Every amount below `listed`, rising.
    amounts: Vec<usize>,
    listed: usize,
    /// For each amount, how many lost heaps have marked with it.
    marked: Vec<usize>,
    pace: Pace,
}

impl Strip {
    #[inline]
    pub(super) fn is_won(&self, heap: i64) -> Option<bool> {
        Some(self.won.get(usize::try_from(heap / 64).ok()?)? >> (heap % 64) & 1 == 1)
    }

    /// Covers `heap` unless it is too large, and says whether the rule is fit for marking.
    pub(super) fn extend(
        &mut self,
        heap: i64,
        moves: &Moves,
        play: Play,
        budget: &Budget,
    ) -> Result<bool> {
        let mut watch = Watch::new(budget);
        while heap <= LARGEST && self.is_won(heap).is_none() {
            let before = budget.remaining();
            let start = 64 * self.won.len();
            let end = start + start.clamp(64, SEGMENT);
            if end > self.listed {
                let Some(vectors) = moves.vectors(2 * end as i64, budget)? else {
                    return Ok(false);
                };
                self.amounts = vectors.iter().map(|vector| vector[0] as usize).collect();
                self.marked.resize(self.amounts.len(), 0);
                self.listed = end.saturating_mul(2);
            }
            let count = self.lost.len();
            if let Err(error) = self.add_segment(start, end, play, budget) {
                self.lost.truncate(count);
                return Err(error);
            }
            let spent = before.saturating_sub(budget.remaining());
            self.pace.step(spent, [end as f64, heap as f64], &mut watch, budget)?;
        }
        Ok(true)
    }

    fn add_segment(&mut self, start: usize, end: usize, play: Play, budget: &Budget) -> Result<()> {
        let held = (end / 8 + 4 * self.lost.len()) as f64;
        grow(&mut self.lost, end - start, held, budget)?;
        grow(&mut self.won, (end - start) / 64, held, budget)?;
        let mut won = vec![false; end - start];
        if play == Play::Misere {
            let stuck = self.amounts.first().map_or(end, |&least| least.clamp(start, end));
            won[..stuck - start].fill(true);
        }
        let mut marked = self.marked.clone();
        for (&amount, marked) in
            self.amounts.iter().zip(&mut marked).take_while(|pair| *pair.0 < end)
        {
            let before = *marked;
            for &lost in
                self.lost[before..].iter().take_while(|&&lost| lost as usize + amount < end)
            {
                // A heap that lies before the segment was marked from within its own.
                if let Some(cell) = won.get_mut((lost as usize + amount).wrapping_sub(start)) {
                    *cell = true;
                }
                *marked += 1;
            }
            budget.spend(10 + (*marked - before) as u64)?;
        }
        for index in 0..won.len() {
            if !won[index] {
                self.lost.push((start + index) as u32);
                let near = self.amounts.partition_point(|&amount| amount < won.len() - index);
                self.amounts[..near].iter().for_each(|amount| won[index + amount] = true);
                budget.spend(20 + near as u64)?;
            }
        }
        budget.spend(won.len() as u64)?;
        let word =
            |cells: &[bool]| cells.iter().rev().fold(0, |word, &won| word << 1 | u64::from(won));
        self.won.extend(won.chunks(64).map(word));
        self.marked = marked;
        Ok(())
    }
}
