//! Grundy values where moves run along lines, for a whole box of positions.
//!
//! A line is never followed move by move. The values that it reaches from a cell are those that it
//! reaches from the cell one step back, and one more; so each line of cells keeps one set of bits.

use crate::games::heaps::theory::growing::grow;
use crate::games::heaps::theory::rule::{Rule, Run, Shifts, Vector};
use crate::games::heaps::theory::search::{Pace, Watch};
use crate::order::Order;
use crate::{Budget, Result};

const CELLS_IN_A_STEP: usize = 1024;
const UNITS_PER_ROW: usize = 10;
const UNITS_PER_CELL: usize = 6;
const UNITS_PER_LINE: usize = 4;

/// A position or a vector, with its numbers in the order of the box.
type Cell = [u32; 4];

/// So many values of a set lie together, and are tested at once.
const BLOCK: usize = 256;
type Block = [u64; BLOCK / 64];

/// The block that holds just one value, for each value.
static ALONE: [Block; BLOCK] = {
    let (mut blocks, mut value) = ([[0; BLOCK / 64]; BLOCK], 0);
    while value < BLOCK {
        blocks[value][value / 64] = 1 << (value % 64);
        value += 1;
    }
    blocks
};

/// A vector, and how many cells back it leads.
#[derive(Clone, Copy, Default)]
struct Offset(Cell, usize);

impl Offset {
    /// The least last number from which it stays in the box, in the row of this cell.
    #[inline]
    fn fits_from(&self, [a, b, c, _]: Cell) -> u32 {
        let [x, y, z, last] = self.0;
        if x <= a && y <= b && z <= c { last } else { u32::MAX }
    }
}

#[derive(Default)]
struct Line {
    first: Offset,
    step: Offset,
    /// Where those two begin to fit in the row in hand.
    fit_from: [u32; 2],
    /// Its sets are a ring, in which a cell has the place of the cell one step back.
    ring: std::ops::Range<usize>,
    place: usize,
}

#[derive(Default)]
pub(crate) struct Lines {
    /// The number of a position that runs along each side. The first side grows at no cost.
    order: [usize; 4],
    sides: Cell,
    values: Vec<u32>,
    /// The next cell to fill.
    at: Cell,
    lines: Vec<Line>,
    /// The other moves, the nearest first.
    singles: Vec<Offset>,
    /// The first block of every set, then the second, and so on, since neighbouring cells need like
    /// values. The first set is for the single moves of the cell in hand.
    sets: Vec<Block>,
    /// For each set, how many of its first blocks are full.
    full: Vec<u32>,
    greatest: u32,
    pace: Pace,
}

fn is_a_line(run: &Run) -> bool {
    run.count.is_none()
}

impl Lines {
    pub(crate) fn suit(rule: &Rule) -> bool {
        let suit =
            |shifts: &Shifts| shifts.runs.iter().any(is_a_line) && shifts.fills_a_box(rule.width());
        rule.shifts().is_some_and(suit)
    }

    /// `None` if the rule turns out to have a move that this method cannot take.
    #[inline]
    pub(crate) fn value(
        &mut self,
        part: Vector,
        rule: &Rule,
        budget: &Budget,
    ) -> Result<Option<u32>> {
        match self.index(part).and_then(|index| self.values.get(index)) {
            Some(&value) => Ok(Some(value)),
            None => self.extend(part, rule, budget),
        }
    }

    #[inline]
    fn index(&self, vector: Vector) -> Option<usize> {
        self.order.iter().zip(self.sides).try_fold(0_usize, |index, (&number, side)| {
            let number = u32::try_from(vector[number]).ok().filter(|&number| number < side)?;
            index.checked_mul(side as usize)?.checked_add(number as usize)
        })
    }

    #[cold]
    fn extend(&mut self, part: Vector, rule: &Rule, budget: &Budget) -> Result<Option<u32>> {
        let cells: f64 = part.iter().map(|&number| number as f64 + 1.0).product();
        budget.admit_memory(4.0 * cells)?;
        if self.index(part).is_none() && !self.lay_out(part, rule, budget)? {
            return Ok(None);
        }
        let Some(index) = self.index(part) else { return Ok(None) };
        let all = self.sides.iter().fold(1_usize, |all, &side| all.saturating_mul(side as usize));
        let (end, mut watch) = ((index + CELLS_IN_A_STEP).min(all), Watch::new(budget));
        let (more, held) =
            (end - self.values.len(), size_of_val(&self.sets[..]) + size_of_val(&self.values[..]));
        grow(&mut self.values, more, held as f64, budget)?;
        while self.values.len() < end {
            if !self.has_room() {
                self.widen(budget)?;
            }
            let work = self.fill(end.min(self.values.len() + CELLS_IN_A_STEP)) as u64;
            budget.spend(work)?;
            self.pace.step(work, [self.values.len() as f64, end as f64], &mut watch, budget)?;
        }
        Ok(Some(self.values[index]))
    }

    /// Starts again with a box that holds `part`, and says whether the rule is fit for it.
    fn lay_out(&mut self, part: Vector, rule: &Rule, budget: &Budget) -> Result<bool> {
        const FAR_LONGER: i64 = 8192;
        let mut wanted = part.map(|number| number + 1);
        // A table that asks for a little more each time must not start again each time.
        let room =
            if self.at[0] <= 1 + CELLS_IN_A_STEP as u32 / self.sides[3].max(1) { 16 } else { 4 };
        for (&number, side) in self.order.iter().zip(self.sides.map(i64::from)).skip(1) {
            let roomy = if wanted[number] > side { side + side / room } else { side };
            wanted[number] = wanted[number].max(roomy);
        }
        // The sets grow with the square of any side but the first. Unused numbers come next.
        let longest = (0..4).find(|&number| wanted.iter().all(|&side| side <= wanted[number]));
        let first =
            longest.filter(|&number| wanted[number] > FAR_LONGER.max(4 * wanted[0])).unwrap_or(0);
        let mut order = [0, 1, 2, 3];
        order.order_by_key(|&number| (number != first, number < rule.width()));
        let most = wanted.into_iter().max().unwrap_or(1).saturating_mul(4).min(i32::MAX.into());
        wanted[first] = most;
        let Some(shifts) = rule.shifts() else { return Ok(false) };
        let Some(mut singles) = shifts.vectors(rule, most, |run| !is_a_line(run), budget)? else {
            return Ok(false);
        };
        let sides = order.map(|number| wanted[number].min(most) as u32);
        let mut new = Self { order, sides, ..Self::default() };
        let mut sets = 1_usize;
        for run in shifts.runs.iter().filter(|run| is_a_line(run)) {
            match new.offset(run.first).zip(new.offset(run.step)) {
                Some((first, step)) => {
                    let ring = sets..sets.saturating_add(step.1);
                    sets = ring.end;
                    new.lines.push(Line {
                        first,
                        step,
                        place: ring.start,
                        ring,
                        ..Line::default()
                    });
                }
                None => singles.push(run.first),
            }
        }
        new.singles = singles.into_iter().filter_map(|vector| new.offset(vector)).collect();
        new.singles.order_by_key(|single| single.1);
        new.full = budget.reserve(sets as u64)?;
        new.full.resize(sets, 0);
        *self = new;
        Ok(true)
    }

    fn offset(&self, vector: Vector) -> Option<Offset> {
        Some(Offset(self.order.map(|number| vector[number] as u32), self.index(vector)?))
    }

    /// Makes every set longer.
    fn widen(&mut self, budget: &Budget) -> Result<()> {
        let (count, held) =
            (self.full.len(), size_of_val(&self.sets[..]) + size_of_val(&self.values[..]));
        grow(&mut self.sets, count, held as f64, budget)?;
        budget.spend(12 * count as u64)?;
        self.sets.resize(self.sets.len() + count, Block::default());
        Ok(())
    }

    /// Fills the cells up to `end`, or until the sets are too short. Gives the work.
    fn fill(&mut self, end: usize) -> usize {
        let (mut lines, mut work) = (std::mem::take(&mut self.lines), 0);
        while self.values.len() < end && self.has_room() {
            // Each arm has its own copy of the loop, and a known number of lines stays in registers.
            work += match &mut lines[..] {
                two @ [_, _] => self.fill_row(two, end),
                three @ [_, _, _] => self.fill_row(three, end),
                any => self.fill_row(any, end),
            };
        }
        self.lines = lines;
        work
    }

    fn has_room(&self) -> bool {
        (self.greatest as usize + 1) / BLOCK * self.full.len() < self.sets.len()
    }

    /// As [`Self::fill`], but no further than the end of the last side.
    #[inline(always)]
    fn fill_row(&mut self, lines: &mut [Line], end: usize) -> usize {
        let (sets, full, singles) = (&mut self.sets[..], &mut self.full[..], &self.singles[..]);
        let (count, at, values) = (full.len(), self.at, &mut self.values);
        for line in lines.iter_mut() {
            line.fit_from = [line.first.fits_from(at), line.step.fits_from(at)];
        }
        let (start, mut work) = (values.len(), UNITS_PER_ROW);
        for (index, last) in (start..end).zip(at[3]..self.sides[3]) {
            let mut from = 0;
            for line in lines.iter_mut() {
                let place =
                    if line.place + 1 < line.ring.end { line.place + 1 } else { line.ring.start };
                let full = &mut full[place];
                if last < line.fit_from[1] {
                    sets[place..].iter_mut().step_by(count).for_each(|block| block.fill(0));
                    *full = 0;
                }
                if last >= line.fit_from[0]
                    && insert(sets, count, place, values[index - line.first.1])
                {
                    while is_full(sets[*full as usize * count + place]) {
                        *full += 1;
                    }
                }
                (line.place, from) = (place, from.max(*full as usize));
            }
            let near = || {
                let near = singles.iter().take_while(|single| single.1 <= index);
                near.filter(|single| single.fits_from(at) <= last)
            };
            for single in near() {
                insert(sets, count, 0, values[index - single.1]);
            }
            let more = least_missing(&sets[from * count..], count, lines);
            for single in near() {
                sets[values[index - single.1] as usize / BLOCK * count] = Block::default();
                work += UNITS_PER_LINE;
            }
            work += UNITS_PER_CELL + lines.len() * (UNITS_PER_LINE + more / BLOCK);
            let value = (BLOCK * from + more) as u32;
            values.push(value);
            // The sets may now be too short.
            if value > self.greatest {
                self.greatest = value;
                break;
            }
        }
        self.at = after(at, (values.len() - start) as u32, self.sides);
        work
    }
}

/// The cell so many further on, which do not pass the end of the row.
#[inline]
fn after([a, b, c, d]: Cell, cells: u32, sides: Cell) -> Cell {
    match () {
        () if d + cells < sides[3] => [a, b, c, d + cells],
        () if c + 1 < sides[2] => [a, b, c + 1, 0],
        () if b + 1 < sides[1] => [a, b + 1, 0, 0],
        () => [a + 1, 0, 0, 0],
    }
}

#[inline]
fn is_full([a, b, c, d]: Block) -> bool {
    a & b & c & d == u64::MAX
}

#[inline]
fn either([a, b, c, d]: Block, other: Block) -> Block {
    [a | other[0], b | other[1], c | other[2], d | other[3]]
}

/// Adds a value to one of `count` sets, and says whether that leaves its block full. The block is
/// written whole, since it is about to be read whole.
#[inline]
fn insert(sets: &mut [Block], count: usize, place: usize, value: u32) -> bool {
    let block = &mut sets[value as usize / BLOCK * count + place];
    *block = either(*block, ALONE[value as usize % BLOCK]);
    is_full(*block)
}

/// The least value that is neither in the first set nor in that of a line.
#[inline]
fn least_missing(sets: &[Block], count: usize, lines: &[Line]) -> usize {
    let (mut blocks, mut passed) = (sets, 0);
    loop {
        let union = match lines {
            [x, y] => either(blocks[x.place], blocks[y.place]),
            [x, y, z] => either(either(blocks[x.place], blocks[y.place]), blocks[z.place]),
            _ => lines.iter().fold(blocks[0], |union, line| either(union, blocks[line.place])),
        };
        let union @ [a, b, c, d] = either(union, blocks[0]);
        if !is_full(union) {
            let (low, high) =
                (u128::from(b) << 64 | u128::from(a), u128::from(d) << 64 | u128::from(c));
            let more = if low == u128::MAX { high.trailing_ones() } else { 0 };
            return passed + (low.trailing_ones() + more) as usize;
        }
        (blocks, passed) = (&blocks[count..], passed + BLOCK);
    }
}
