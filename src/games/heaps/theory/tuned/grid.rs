//! Marking forward for two to four numbers. The last number runs along a row of bits.
//!
//! A ray is never marked move by move. For each cell it keeps whether a lost position lies on the
//! line behind it, and a row takes that from one earlier row, a word at a time.

use super::marking::Moves;
use crate::games::heaps::theory::rule::Vector;
use crate::games::heaps::theory::search::{Pace, Watch};
use crate::{Budget, Play, Result};

#[derive(Default)]
pub(super) struct Grid {
    /// The last is a multiple of 64.
    sides: Vec<usize>,
    won: Vec<u64>,
}

/// A vector within a box.
struct Shift {
    /// What it takes from each number but the last.
    across: Vec<usize>,
    rows: usize,
    along: usize,
}

impl Shift {
    /// `None` if no move within the box can take so much.
    fn new(vector: &Vector, sides: &[usize]) -> Option<Self> {
        let step =
            |(&step, &side): (&i64, &usize)| usize::try_from(step).ok().filter(|&step| step < side);
        let mut across = vector.iter().zip(sides).map(step).collect::<Option<Vec<_>>>()?;
        let along = across.pop()?;
        let rows = across.iter().zip(sides).fold(0, |rows, (step, side)| rows * side + step);
        Some(Self { across, rows, along })
    }

    fn leaves(&self, row: &[usize]) -> bool {
        self.across.iter().zip(row).all(|(step, number)| step <= number)
    }
}

impl Grid {
    #[inline]
    pub(super) fn is_won(&self, part: &[i64]) -> Option<bool> {
        let mut index = 0_u64;
        for (&number, &side) in part.iter().zip(&self.sides) {
            if number as u64 >= side as u64 {
                return None;
            }
            index = index * side as u64 + number as u64;
        }
        Some(self.won.get((index / 64) as usize)? >> (index % 64) & 1 == 1)
    }

    /// Covers `part` if a box that large is allowed, and says whether the rule is fit for marking.
    pub(super) fn extend(
        &mut self,
        part: &[i64],
        moves: &Moves,
        play: Play,
        budget: &Budget,
    ) -> Result<bool> {
        let tight: Vec<f64> = part.iter().map(|&number| number as f64 + 1.0).collect();
        let roomy = tight.iter().enumerate().map(|(index, &needed)| {
            let side = self.sides.get(index).map_or(0.0, |&side| side as f64);
            if needed > side { needed.max(1.5 * side) } else { side }
        });
        let mut refusal = Ok(());
        for mut sides in [roomy.collect(), tight.clone()] {
            let last = sides.len() - 1;
            sides[last] = (sides[last] / 64.0).ceil() * 64.0;
            let words = sides.iter().product::<f64>() / 64.0;
            let work =
                (words + 8.0 * words * 64.0 / sides[last]) * (2 + moves.rays().count()) as f64;
            // Half is left for the rays' rows.
            refusal = budget.admit_memory(16.0 * words).and_then(|()| budget.check(work));
            if refusal.is_err() {
                continue;
            }
            let sides: Vec<usize> = sides.iter().map(|&side| side as usize).collect();
            let most = sides.iter().max().map_or(0, |&side| side as i64);
            let Some(vectors) = moves.vectors(most, budget)? else { return Ok(false) };
            *self = Self::default();
            budget.expect(work);
            let won = Filling::new(&sides, &vectors, moves, budget)?.run(play, budget)?;
            *self = Self { sides, won };
            break;
        }
        if moves.fill_the_box() { refusal.map(|()| true) } else { Ok(true) }
    }
}

struct Filling<'a> {
    sides: &'a [usize],
    /// In each row.
    words: usize,
    won: Vec<u64>,
    /// A bit for each amount that may be taken from the last number alone.
    within: Vec<u64>,
    /// The other vectors.
    shifts: Vec<Shift>,
    /// The other rays, each with its latest rows in a ring.
    rays: Vec<(Shift, Vec<u64>)>,
}

impl<'a> Filling<'a> {
    fn new(sides: &'a [usize], vectors: &[Vector], moves: &Moves, budget: &Budget) -> Result<Self> {
        let (length, across) = (sides[sides.len() - 1], &sides[..sides.len() - 1]);
        let words = length / 64;
        let mut held = 0.0;
        let mut zeros = |rows: usize| {
            held += 8.0 * (rows * words) as f64;
            budget.admit_memory(held)?;
            let mut zeros = budget.reserve((rows * words) as u64)?;
            zeros.resize(rows * words, 0);
            Ok::<_, crate::Error>(zeros)
        };
        let (won, mut within) = (zeros(across.iter().product())?, zeros(1)?);
        let mut allow = |amount: usize| within[amount / 64] |= 1 << (amount % 64);
        let (mut shifts, mut rays) = (Vec::new(), Vec::new());
        for shift in vectors.iter().filter_map(|vector| Shift::new(vector, sides)) {
            if shift.rows == 0 { allow(shift.along) } else { shifts.push(shift) }
        }
        for ray in moves.rays().filter_map(|vector| Shift::new(&vector, sides)) {
            if ray.rows == 0 {
                (ray.along..length).step_by(ray.along).for_each(&mut allow);
            } else {
                let ring = zeros(ray.rows)?;
                rays.push((ray, ring));
            }
        }
        within.truncate(within.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        Ok(Self { sides, words, won, within, shifts, rays })
    }

    fn run(mut self, play: Play, budget: &Budget) -> Result<Vec<u64>> {
        let words = self.words;
        let mut row = vec![0; self.sides.len() - 1];
        let (mut behind, mut lost) = (vec![0; words], Vec::new());
        let (rows, mut pace, mut watch) =
            (self.won.len() / words, Pace::default(), Watch::new(budget));
        for index in 0..rows {
            let before = budget.remaining();
            let stuck = if play == Play::Misere { self.stuck(&row) } else { 0 };
            let (won, later) = self.won[index * words..].split_at_mut(words);
            (0..stuck).for_each(|cell| won[cell / 64] |= 1 << (cell % 64));
            for (ray, ring) in &mut self.rays {
                // The slot holds the row that is one step back, and will hold this one.
                let slot = &mut ring[index % ray.rows * words..][..words];
                behind.fill(0);
                if ray.leaves(&row) {
                    add_shifted(&mut behind, slot, ray.along);
                }
                slot.copy_from_slice(&behind);
                won.iter_mut().zip(&behind).for_each(|(won, behind)| *won |= behind);
            }
            lost.clear();
            for word in 0..words {
                let mut passed = 0;
                while won[word] | passed != u64::MAX {
                    let bit = (won[word] | passed).trailing_ones() as usize;
                    passed |= 1 << bit;
                    lost.push(64 * word + bit);
                    add_shifted(won, &self.within, 64 * word + bit);
                    budget.spend((10 + self.within.len() + 3 * self.shifts.len()) as u64)?;
                }
            }
            for (ray, ring) in &mut self.rays {
                let slot = &mut ring[index % ray.rows * words..][..words];
                lost.iter().for_each(|cell| slot[cell / 64] |= 1 << (cell % 64));
            }
            for shift in self.shifts.iter().take_while(|_| !lost.is_empty()) {
                if shift
                    .across
                    .iter()
                    .zip(&row)
                    .zip(self.sides)
                    .all(|((step, at), side)| step + at < *side)
                {
                    let target = &mut later[(shift.rows - 1) * words..][..words];
                    for cell in lost
                        .iter()
                        .map(|cell| cell + shift.along)
                        .take_while(|cell| cell / 64 < words)
                    {
                        target[cell / 64] |= 1 << (cell % 64);
                    }
                }
            }
            let tried = if play == Play::Misere { stuck + 3 * self.shifts.len() } else { 0 };
            budget.spend(((words + 8) * (2 + self.rays.len()) + tried) as u64)?;
            let sizes = [index as f64 + 1.0, rows as f64];
            pace.step(before - budget.remaining(), sizes, &mut watch, budget)?;
            for (number, side) in row.iter_mut().zip(self.sides).rev() {
                *number = (*number + 1) % side;
                if *number > 0 {
                    break;
                }
            }
        }
        Ok(self.won)
    }

    /// How many cells at the start of a row have no move.
    fn stuck(&self, row: &[usize]) -> usize {
        let shifts = self.shifts.iter().chain(self.rays.iter().map(|ray| &ray.0));
        let within = self.within.iter().enumerate().find(|word| *word.1 != 0);
        let within = within.map(|(index, word)| 64 * index + word.trailing_zeros() as usize);
        let least = shifts.filter(|shift| shift.leaves(row)).map(|shift| shift.along).chain(within);
        least.min().unwrap_or(64 * self.words)
    }
}

/// Sets in `target` the bits of `source`, each `by` places higher.
#[inline]
fn add_shifted(target: &mut [u64], source: &[u64], by: usize) {
    let (bits, mut carry) = (by % 64, 0);
    for (target, &word) in target[by / 64..].iter_mut().zip(source.iter().chain(&[0])) {
        *target |= word << bits | carry;
        carry = word >> 1 >> (63 - bits);
    }
}
