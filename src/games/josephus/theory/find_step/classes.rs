//! A search through classes of steps.
//!
//! The steps that agree on the first few turns form a class modulo the least common multiple of those
//! turns' sizes. A turn that removes a wanted place rules out its whole class. The search looks at
//! steps up to a bound that doubles; if the bound cut no class off, no step at all can work.

use std::thread;

use super::{Wanted, stopped_after};
use crate::games::josephus::theory::pace::Pace;
use crate::{Budget, Int, Result};

/// A search that has taken so many turns repays a second thread for each further bound.
const LONG: u64 = 200_000;

/// Steps are given by how far they are above the least that is allowed.
struct Search<'a> {
    wanted: &'a Wanted,
    people: u64,
    is_row: bool,
    last_left: u64,
    /// The least step allowed, less one: in a word, and in full.
    least_passes: (Option<u64>, Int),
    /// Steps below this are known to fail, and steps from `bound` on are not looked at.
    cleared: u64,
    bound: u64,
    cut_off: bool,
    /// Whether the first turn's classes with an odd, or an even, number are left to another thread.
    skips_odd: Option<bool>,
    turns_taken: u64,
    best: Option<u64>,
    /// The wanted places as runs of neighbours: the rank of each run's first, and its length.
    runs: Vec<(u64, u64)>,
    spare_runs: Vec<(u64, u64)>,
    /// For each of the first turns: the modulus of the classes after it, while that fits a word.
    periods: Vec<u64>,
    pace: Pace<'a>,
}

/// The start of a turn.
#[derive(Clone, Copy)]
struct Moment {
    left: u64,
    /// The rank of the last leaver.
    below: u64,
    /// In a row, whether the count was heading back when it reached them.
    back: bool,
}

enum Turn {
    Met,
    Failed,
    Next(Moment),
}

pub(super) fn least(wanted: &Wanted, min: &Int, budget: &Budget) -> Result<Option<Int>> {
    let mut search = Search::new(wanted, min, budget);
    if search.people == search.last_left && !wanted.then_leaves {
        return Ok(Some(min.clone()));
    }
    loop {
        let visited = if budget.has_the_machine() && search.turns_taken >= LONG {
            search.visit_all_in_halves(min, budget)
        } else {
            search.visit_all()
        };
        visited.map_err(|error| stopped_after(error, min + search.cleared - 1))?;
        if search.best.is_some() || !search.cut_off {
            return Ok(search.best.map(|extra| min + extra));
        }
        if search.bound == u64::MAX {
            return Err(
                crate::error::Limit::SearchedUpTo { checked: min + search.bound - 1 }.into()
            );
        }
        (search.cleared, search.cut_off) = (search.bound, false);
        search.bound = search.bound.saturating_mul(2);
    }
}

impl<'a> Search<'a> {
    fn new(wanted: &'a Wanted, min: &Int, budget: &'a Budget) -> Self {
        let word = |number: &Int| number.to_u64().expect("the circle fits a word");
        let people = word(&wanted.count.people);
        let is_row = wanted.count.course.is_some();
        let places: Vec<u64> = wanted.places.iter().map(word).collect();
        let runs = places.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run.len() as u64));
        let periods = (1..=people).rev().scan(1u64, |period, left| {
            let lap = lap(left, is_row);
            *period = period.checked_mul(lap / gcd(*period, lap))?;
            Some(*period)
        });
        Self {
            wanted,
            people,
            is_row,
            last_left: word(&wanted.left),
            least_passes: ((min - 1).to_u64().filter(|&passes| passes < 1 << 62), min - 1),
            cleared: 0,
            bound: 1,
            cut_off: false,
            skips_odd: None,
            turns_taken: 0,
            best: None,
            runs: runs.collect(),
            spare_runs: Vec::new(),
            periods: periods.collect(),
            pace: Pace::new(budget),
        }
    }

    fn visit_all(&mut self) -> Result<()> {
        let start = self.wanted.count.course.as_ref().and_then(|course| course.start.to_u64());
        self.visit(0, 1, Moment { left: self.people, below: start.unwrap_or(0), back: false })
    }

    fn visit_all_in_halves(&mut self, min: &Int, budget: &'a Budget) -> Result<()> {
        let Self { wanted, cleared, bound, .. } = *self;
        let odd_half = move || {
            let fresh = Search::new(wanted, min, budget);
            let mut search = Search { cleared, bound, skips_odd: Some(false), ..fresh };
            search.visit_all().map(|()| (search.best, search.cut_off))
        };
        thread::scope(|scope| {
            let other = thread::Builder::new().spawn_scoped(scope, odd_half).ok();
            self.skips_odd = other.as_ref().map(|_| true);
            self.visit_all()?;
            if let Some(other) = other {
                let (best, cut_off) =
                    other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                self.best = self.best.into_iter().chain(best).min();
                self.cut_off |= cut_off;
            }
            Ok(())
        })
    }

    /// Looks at `first` and every `period`-th step after it, all of which reach `moment`.
    fn visit(&mut self, first: u64, period: u64, moment: Moment) -> Result<()> {
        let next_period = self.periods.get((self.people - moment.left) as usize).copied();
        let mut extra = first;
        while next_period.is_none_or(|next| extra - first < next) {
            if extra >= self.bound {
                self.cut_off = true;
                break;
            }
            match next_period.filter(|&next| next < self.bound - extra) {
                _ if moment.left == self.people && self.skips_odd == Some(extra % 2 == 1) => {}
                Some(next_period) => self.visit_class(extra, next_period, moment)?,
                None => self.try_alone(extra, moment)?,
            }
            extra = extra.saturating_add(period);
        }
        Ok(())
    }

    fn visit_class(&mut self, extra: u64, period: u64, moment: Moment) -> Result<()> {
        match self.take_turn(extra, moment)? {
            Turn::Met => self.record(extra),
            Turn::Failed => {}
            Turn::Next(next) => {
                self.visit(extra, period, next)?;
                for (start, _) in &mut self.runs {
                    *start += u64::from(*start >= next.below);
                }
            }
        }
        Ok(())
    }

    /// Plays out a step that is the only one of its class below the bound.
    fn try_alone(&mut self, extra: u64, mut moment: Moment) -> Result<()> {
        self.cut_off = true;
        if extra < self.cleared {
            return Ok(());
        }
        self.spare_runs.clone_from(&self.runs);
        loop {
            match self.take_turn(extra, moment)? {
                Turn::Met => break self.record(extra),
                Turn::Failed => break,
                Turn::Next(next) => moment = next,
            }
        }
        std::mem::swap(&mut self.runs, &mut self.spare_runs);
        Ok(())
    }

    fn record(&mut self, extra: u64) {
        (self.best, self.bound) = (Some(extra), extra);
    }

    /// The runs change only if the result is `Next`.
    #[inline]
    fn take_turn(&mut self, extra: u64, Moment { left, below, back }: Moment) -> Result<Turn> {
        self.turns_taken += 1;
        self.pace.tick(8 + self.runs.len() as u64)?;
        let lap = lap(left, self.is_row);
        let passes = match self.least_passes.0.and_then(|least| least.checked_add(extra)) {
            Some(passes) => passes % lap,
            None => {
                self.pace.tick(4 * crate::number::cost::add(self.least_passes.1.bits()) as u64)?;
                ((&self.least_passes.1 + extra) % lap).to_u64().expect("a remainder of a word")
            }
        };
        let (rank, back) = if self.is_row {
            // Unfold the row: going back, rank x is at `lap - x`.
            let one = if back { lap - below.saturating_sub(1) } else { below.min(left - 1) };
            let reached = (one + passes) % lap;
            if reached < left { (reached, false) } else { (lap - reached, true) }
        } else {
            let downward = self.wanted.count.bounce && (self.people - left) % 2 == 1;
            let rank = below + if downward { left - 1 - passes } else { passes };
            (rank.min(rank.wrapping_sub(left)), false)
        };
        let is_wanted = self.runs.iter().any(|&(start, length)| rank.wrapping_sub(start) < length);
        if left == self.last_left || is_wanted {
            return Ok(if left == self.last_left && is_wanted { Turn::Met } else { Turn::Failed });
        }
        if left - 1 == self.last_left && !self.wanted.then_leaves {
            return Ok(Turn::Met);
        }
        for (start, _) in &mut self.runs {
            *start -= u64::from(*start > rank);
        }
        Ok(Turn::Next(Moment { left: left - 1, below: rank, back }))
    }
}

/// How many numbers bring the count among `left` back to where it was.
#[inline]
fn lap(left: u64, is_row: bool) -> u64 {
    if is_row { (2 * left - 2).max(1) } else { left }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
