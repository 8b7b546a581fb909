//! The values of positions: in a dense box while they fill one well, and otherwise in a hash table.

use crate::error::Limit;
pub(crate) use crate::logic::Map;
use crate::{Budget, Result};

pub(super) const UNKNOWN: u32 = u32::MAX;
/// A box may have this many cells for each position known, which costs about as much as hashing.
const CELLS_PER_POSITION: u128 = 24;
const FIRST_REVIEW: usize = 64;

/// Makes room for one more entry. Lack of memory is an error here, not an abort.
pub(super) fn make_room<K: Eq + std::hash::Hash, V>(
    map: &mut Map<K, V>,
    beside: f64,
    budget: &Budget,
) -> Result<()> {
    if map.len() == map.capacity() {
        // The old table and the new, twice as large, are both held for a moment.
        let bytes = beside + 3.5 * map.len() as f64 * (size_of::<(K, V)>() + 1) as f64;
        budget.admit_memory(bytes)?;
        map.try_reserve(1).map_err(|_| Limit::OutOfMemory { bytes })?;
    }
    Ok(())
}

pub(super) struct Store<const W: usize> {
    /// The box's side along each number is 2 to this power.
    bits: [u32; W],
    cells: Vec<u32>,
    outside: Map<[i64; W], u32>,
    /// The bits that any position so far needs along each number.
    needed: [u32; W],
    pub(super) count: usize,
    /// The size of the hash table at which a larger box is next considered.
    review: usize,
}

impl<const W: usize> Store<W> {
    pub(super) fn new() -> Self {
        let (bits, cells, outside) = ([0; W], vec![UNKNOWN], Map::default());
        Self { bits, cells, outside, needed: bits, count: 0, review: FIRST_REVIEW }
    }

    #[inline]
    fn index(&self, position: [i64; W]) -> Option<usize> {
        let (mut index, mut excess) = (0_usize, 0);
        for (number, bits) in position.into_iter().zip(self.bits) {
            excess |= number >> bits;
            index = index << bits | number as usize;
        }
        (excess == 0).then_some(index)
    }

    #[inline]
    pub(super) fn get(&self, position: [i64; W]) -> u32 {
        match self.index(position) {
            Some(index) => self.cells[index],
            None => self.outside.get(&position).copied().unwrap_or(UNKNOWN),
        }
    }

    /// Units of work in a look-up, which misses the cache once the store is large.
    pub(super) fn cost(&self) -> u64 {
        match (self.outside.len(), self.cells.len()) {
            (50_000.., _) => 60,
            (1000.., _) => 12,
            (_, 1_000_000..) => 5,
            _ => 2,
        }
    }

    pub(super) fn bytes(&self) -> f64 {
        (4 * self.cells.len() + self.outside.capacity() * (8 * W + 9)) as f64
    }

    /// Changes the value of a position that has been added.
    #[inline]
    pub(super) fn set(&mut self, position: [i64; W], value: u32) {
        match self.index(position) {
            Some(index) => self.cells[index] = value,
            None => drop(self.outside.insert(position, value)),
        }
    }

    pub(super) fn add(&mut self, position: [i64; W], value: u32, budget: &Budget) -> Result<()> {
        self.count += 1;
        if self.index(position).is_none() {
            for (needed, number) in self.needed.iter_mut().zip(position) {
                *needed = (*needed).max(i64::BITS - number.leading_zeros());
            }
            if self.outside.len() >= self.review {
                self.widen(budget)?;
            }
            make_room(&mut self.outside, 4.0 * self.cells.len() as f64, budget)?;
        }
        self.set(position, value);
        Ok(())
    }

    /// Moves everything into one box, if that would be full enough.
    fn widen(&mut self, budget: &Budget) -> Result<()> {
        let size = 1_u64 << self.needed.iter().sum::<u32>().min(63);
        // The rows that a table works out ahead have a small budget, so it is left to a later one.
        if budget.check(2.0 * size as f64).is_err() {
            return Ok(());
        }
        self.review += self.review / 2;
        let fits = budget.admit_memory(4.0 * size as f64 + self.bytes()).is_ok();
        if !fits || u128::from(size) > CELLS_PER_POSITION * self.count as u128 + 4096 {
            return Ok(());
        }
        budget.spend(2 * size)?;
        let mut cells = budget.reserve(size)?;
        cells.resize(size as usize, UNKNOWN);
        let cells = std::mem::replace(&mut self.cells, cells);
        let bits = std::mem::replace(&mut self.bits, self.needed);
        for (mut index, value) in cells.into_iter().enumerate().filter(|cell| cell.1 != UNKNOWN) {
            let mut position = [0; W];
            for (number, bits) in position.iter_mut().zip(bits).rev() {
                *number = (index & ((1 << bits) - 1)) as i64;
                index >>= bits;
            }
            self.set(position, value);
        }
        for (position, value) in std::mem::take(&mut self.outside) {
            self.set(position, value);
        }
        self.review = FIRST_REVIEW;
        Ok(())
    }
}
