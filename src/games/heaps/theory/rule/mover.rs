//! Lists a position's moves on machine words, a batch at a time.

use super::choosing::{Choosing, Room};
use super::form::{ONE, Words};
use super::lanes::LANES;
use super::{Amounts, Code, Kind, Rule};
use crate::games::heaps::theory::faults::HeapsFault;
use crate::{Budget, Int, Result};

/// Setting up a batch, however short.
pub(super) const UNITS_PER_BATCH: u64 = 60;

/// Moves of one alternative, which differ only in the last choice.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) alternative: usize,
    /// The last choice, or the amount taken, in each move.
    pub(crate) ks: Vec<i64>,
    /// The position and the other choices, and the variable that `ks` are values of.
    pub(super) values: Words,
    pub(super) variable: usize,
    pub(super) columns: Vec<Vec<i64>>,
    used: usize,
}

impl Batch {
    /// One column for each number after the move, part after part.
    #[inline]
    pub(crate) fn columns(&self) -> &[Vec<i64>] {
        &self.columns[..self.used]
    }

    /// The position and all the choices of one move of a written rule.
    pub(crate) fn values(&self, lane: usize) -> Words {
        let mut values = self.values;
        values[self.variable] = self.ks[lane];
        values
    }

    pub(super) fn begin(&mut self, alternative: usize, columns: usize) {
        (self.alternative, self.used) = (alternative, columns);
        if self.columns.len() < columns {
            self.columns.resize_with(columns, Vec::new);
        }
        self.ks.clear();
        self.columns[..columns].iter_mut().for_each(Vec::clear);
    }

    pub(super) fn push(&mut self, k: i64, numbers: &[i64]) {
        self.ks.push(k);
        self.columns.iter_mut().zip(numbers).for_each(|(column, &number)| column.push(number));
    }

    pub(super) fn drop_negative(&mut self) {
        let mut kept = 0;
        for lane in 0..self.ks.len() {
            if self.columns().iter().all(|column| column[lane] >= 0) {
                self.ks[kept] = self.ks[lane];
                self.columns[..self.used].iter_mut().for_each(|column| column[kept] = column[lane]);
                kept += 1;
            }
        }
        self.ks.truncate(kept);
        self.columns.iter_mut().for_each(|column| column.truncate(kept));
    }
}

/// Takes a batch, and says whether to go on.
pub(super) type Visitor<'a> = dyn FnMut(&Batch) -> Result<bool> + 'a;

pub(crate) struct Mover {
    rule: Rule,
    room: Room,
}

impl Mover {
    pub(crate) fn new(rule: &Rule) -> Self {
        Self { rule: rule.clone(), room: Room::default() }
    }

    /// For a caller who wants every move, in any order.
    pub(crate) fn unordered(rule: &Rule) -> Self {
        let mut mover = Self::new(rule);
        mover.room.is_unordered = true;
        mover
    }

    /// Shows `visit` every move of `position` in order, until it says to stop.
    pub(crate) fn each(
        &mut self,
        position: &[i64],
        budget: &Budget,
        visit: &mut Visitor<'_>,
    ) -> Result<()> {
        self.each_of(position, &|_| true, budget, visit)
    }

    /// As [`Self::each`], for the alternatives that `wanted` picks.
    pub(crate) fn each_of(
        &mut self,
        position: &[i64],
        wanted: &dyn Fn(usize) -> bool,
        budget: &Budget,
        visit: &mut Visitor<'_>,
    ) -> Result<()> {
        let Self { rule, room } = self;
        match (!rule.is_written()).then(|| rule.kind()) {
            Some(Kind::Take(amounts)) => take(amounts, position[0], &mut room.batch, budget, visit),
            Some(Kind::Octal(code)) => octal(code, position[0], &mut room.batch, budget, visit),
            _ => {
                let (width, mut values) = (position.len(), [0; ONE]);
                values[..width].copy_from_slice(position);
                for (index, alternative) in rule.0.alternatives.iter().enumerate() {
                    let mut choosing = Choosing { index, alternative, width, values, room, budget };
                    if wanted(index) && !choosing.choose(0, visit)? {
                        break;
                    }
                }
                Ok(())
            }
        }
    }
}

fn take(
    amounts: &Amounts,
    heap: i64,
    batch: &mut Batch,
    budget: &Budget,
    visit: &mut Visitor<'_>,
) -> Result<()> {
    let mut amounts = amounts.iter().map(|amount| amount as i64).take_while(|&k| k <= heap);
    loop {
        batch.begin(0, 1);
        amounts.by_ref().take(LANES).for_each(|k| batch.push(k, &[heap - k]));
        budget.spend(UNITS_PER_BATCH + 3 * batch.ks.len() as u64)?;
        if batch.ks.is_empty() || !visit(batch)? {
            return Ok(());
        }
    }
}

fn octal(
    code: &Code,
    heap: i64,
    batch: &mut Batch,
    budget: &Budget,
    visit: &mut Visitor<'_>,
) -> Result<()> {
    budget.spend(UNITS_PER_BATCH + 3 * code.last_place() as u64)?;
    for k in 0..=heap.min(code.last_place() as i64) {
        let rest = heap - k;
        batch.begin(0, 1);
        batch.push(k, &[rest]);
        if code.allows(k as usize, usize::from(rest > 0)) && !visit(batch)? {
            return Ok(());
        }
        let half = if code.allows(k as usize, 2) { rest / 2 } else { 0 };
        for from in (1..=half).step_by(LANES) {
            batch.begin(0, 2);
            (from..=half).take(LANES).for_each(|small| batch.push(k, &[small, rest - small]));
            budget.spend(UNITS_PER_BATCH + 4 * batch.ks.len() as u64)?;
            if !visit(batch)? {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// A number as search holds it.
#[inline]
pub(crate) fn word(number: &Int) -> Result<i64> {
    i64::try_from(&number.0).map_err(|_| HeapsFault::TooLarge.into())
}
