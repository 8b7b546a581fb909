//! The whole order, from a bit for each place.
//!
//! Every rule is a stream of how many are passed over at each turn. While those are few, a sweep along
//! the bits finds the leavers. Otherwise they become ranks among those still in, and a batch of ranks
//! goes down a tree of counts one level at a time, so that its cache misses overlap. A count along a
//! row gives ranks from the start, and a shuttle stands in for the sweep.

#[cfg(all(target_arch = "x86_64", not(oyun_portable)))]
mod avx2;
mod kernel;
mod shuttle;
mod sweep;
mod tree;

use super::count::{Count, Rule};
use super::passes::Walk;
use crate::{Budget, Int, Result};
use kernel::Chosen;
use shuttle::Shuttle;
use sweep::Sweep;
use tree::Tree;

pub(super) const BATCH: usize = 1024;
/// The tree is faster than a sweep that crosses more words than this for each leaver.
const MOST_WORDS_SWEPT: f64 = 8.0;
const SWEEP_UNITS: u64 = 3;

pub(super) struct Decoder {
    count: Count,
    left: u64,
    /// A bit is set for each place that is still in.
    bits: Vec<u64>,
    kernel: Chosen,
    /// Its memory is taken at the start, and it is filled when the sweep gives up.
    tree: Tree,
    cursor: Cursor,
    passes_units: u64,
}

/// Where the next count begins.
enum Cursor {
    Sweep(Sweep),
    /// The count starts just above, or just below, this many of those still in.
    Rank {
        below: u64,
        downward: bool,
    },
    /// Along a row. The shuttle goes when the tree takes over.
    Row(Box<Walk<u64>>, Option<Shuttle>),
}

impl Decoder {
    pub(super) fn bytes(people: f64) -> f64 {
        people / 8.0 * 1.3
    }

    /// Each leaver takes longer as the tree outgrows one cache after another.
    fn tree_units(people: f64) -> f64 {
        match people {
            ..3e7 => 20.0,
            ..3e8 => 40.0,
            _ => 80.0,
        }
    }

    /// The work of setting up and decoding until `left` are in.
    pub(super) fn cost(count: &Count, left: &Int) -> f64 {
        let people = count.people.approximately();
        let each = match &count.rule {
            Rule::Constant(step) if *step <= 64 && !count.bounce => SWEEP_UNITS as f64,
            _ => Self::tree_units(people) + count.passes_cost(&count.people) + count.formula_cost(),
        };
        300.0 + Self::bytes(people) / 2.0 + (&count.people - left).approximately() * each
    }

    pub(super) fn new(count: &Count, budget: &Budget) -> Result<Self> {
        Self::with_kernel(count, Chosen::fastest(), budget)
    }

    fn with_kernel(count: &Count, kernel: Chosen, budget: &Budget) -> Result<Self> {
        budget.admit_memory(Self::bytes(count.people.approximately()))?;
        let people = count.people.to_u64().unwrap_or(u64::MAX);
        let mut bits = budget.reserve(people / 64 + 1)?;
        let tree = Tree::reserve(people / 64 + 1, budget)?;
        bits.resize((people / 64) as usize, u64::MAX);
        bits.push((1 << (people % 64)) - 1);
        Ok(Self {
            count: count.clone(),
            left: people,
            cursor: match count.course {
                Some(_) => Cursor::Row(Box::new(Walk::new(count)), Some(Shuttle::default())),
                None => Cursor::Sweep(Sweep::new(&bits)),
            },
            bits,
            kernel,
            tree,
            passes_units: count.passes_cost(&count.people) as u64,
        })
    }

    pub(super) fn left(&self) -> u64 {
        self.left
    }

    /// Replaces `batch` with the first places of the next leavers, stopping if only `until` are in.
    pub(super) fn decode(
        &mut self,
        until: u64,
        batch: &mut Vec<u64>,
        budget: &Budget,
    ) -> Result<()> {
        let turns = (self.left - until).min(BATCH as u64);
        batch.resize(turns as usize, 0);
        if turns == 0 {
            return Ok(());
        }
        let (left, words) = (self.left, self.bits.len());
        let walking_pays = |counted: u64| {
            let laps = counted as f64 / (left - turns / 2) as f64;
            laps * words as f64 <= MOST_WORDS_SWEPT * turns as f64
        };
        match &mut self.cursor {
            Cursor::Row(walk, shuttle) => {
                walk.fill_ranks(batch, budget)?;
                if shuttle.take_if(|shuttle| !walking_pays(shuttle.distance(batch))).is_some() {
                    self.tree.count(&self.bits);
                }
            }
            Cursor::Sweep(sweep) => {
                self.count.fill_passes(left, batch, budget)?;
                let counted = batch.iter().fold(turns, |sum, &passes| sum.wrapping_add(passes));
                if self.count.bounce || !walking_pays(counted) {
                    self.cursor = Cursor::Rank { below: sweep.rank(&self.bits), downward: false };
                    self.tree.count(&self.bits);
                }
            }
            Cursor::Rank { .. } => self.count.fill_passes(left, batch, budget)?,
        }
        let units = match &mut self.cursor {
            Cursor::Sweep(sweep) => {
                self.kernel.sweep(sweep, &mut self.bits, batch);
                SWEEP_UNITS
            }
            Cursor::Row(_, Some(shuttle)) => {
                self.kernel.shuttle(shuttle, &mut self.bits, batch);
                SWEEP_UNITS
            }
            cursor => {
                if let Cursor::Rank { below, downward } = cursor {
                    to_ranks(batch, left, below, downward, self.count.bounce);
                }
                self.kernel.remove(&mut self.tree, &mut self.bits, batch);
                Self::tree_units(self.bits.len() as f64 * 64.0) as u64 + self.passes_units
            }
        };
        self.left -= turns;
        budget.spend(turns * units)
    }
}

/// Turns how many each count passes over into the leaver's rank among those then in.
fn to_ranks(batch: &mut [u64], mut left: u64, below: &mut u64, downward: &mut bool, bounce: bool) {
    for passes in batch {
        let rank = *below + if *downward { left - 1 - *passes } else { *passes };
        *below = rank.min(rank.wrapping_sub(left));
        *passes = *below;
        *downward ^= bounce;
        left -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::josephus::theory::{Circle, Layout};

    #[test]
    fn the_widest_level_of_the_tree_agrees_with_tracing() {
        let (people, budget) = ((1_u64 << 30) + (1 << 27), Budget::default());
        let count = Count::of(&Circle::new(people, 99_999_989).unwrap(), &budget).unwrap();
        let mut batch = Vec::new();
        Decoder::new(&count, &budget).unwrap().decode(people - 200, &mut batch, &budget).unwrap();
        assert!(batch.iter().any(|&place| place >= 1 << 30));
        assert_eq!(count.leavers(&people.into(), 200, &budget).unwrap(), batch);
    }

    #[test]
    fn every_kernel_agrees_with_the_portable_one() {
        let budget = Budget::default();
        let circles = [3, 500, 1_000_000_007].map(|step| (step, Layout::Ring));
        for (step, shape) in circles.into_iter().chain([(3, Layout::Row), (700, Layout::Row)]) {
            let circle = Circle::new(270_000, step).unwrap().shaped(shape).unwrap();
            let count = Count::of(&circle, &budget).unwrap();
            let order = |kernel| {
                let mut decoder = Decoder::with_kernel(&count, kernel, &budget).unwrap();
                let (mut order, mut batch) = (Vec::new(), Vec::new());
                while decoder.left() > 0 {
                    decoder.decode(0, &mut batch, &budget).unwrap();
                    order.extend_from_slice(&batch);
                }
                order
            };
            let portable = order(Chosen::Portable);
            assert_eq!(count.leavers(&Int::ONE, 1, &budget).unwrap()[0], portable[269_999]);
            #[cfg(all(target_arch = "x86_64", not(oyun_portable)))]
            for avx2 in avx2::Avx2::detect()
                .iter()
                .flat_map(|it| [true, false].map(|fast| it.with_pdep(fast)))
            {
                assert!(order(Chosen::Avx2(avx2)) == portable, "step {step}");
            }
        }
    }
}
