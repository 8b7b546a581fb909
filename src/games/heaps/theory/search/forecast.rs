//! Refuses early what cannot fit. Work that has gone on for a while is projected from how it grows.
//!
//! Floating point only estimates here: the worst that it can do is refuse, and `--force` lifts that.

use crate::error::{Limit, UNITS_PER_SECOND};
use crate::{Budget, Result};

/// The work after which a projection is trusted. A first look comes at a tenth of it.
const PATIENCE: u64 = 3 * UNITS_PER_SECOND / 2;
/// At the first look, only what needs this many times the limit is refused.
const FIRST_MARGIN: f64 = 30.0;
const LEAST_WORTH_WATCHING: u64 = 10_000_000;

/// Says when to look ahead, during one piece of work.
pub(crate) struct Watch {
    /// The work that was left at the start.
    allowed: u64,
    /// The work after which the next look is due, and the one after it.
    due: [u64; 2],
}

/// One look ahead.
pub(crate) struct Look {
    /// The work so far.
    pub(crate) spent: u64,
    margin: f64,
}

impl Watch {
    pub(crate) fn new(budget: &Budget) -> Self {
        let allowed = budget.remaining();
        let is_limited = (LEAST_WORTH_WATCHING..1 << 62).contains(&allowed);
        let last = PATIENCE.min(allowed / 4);
        Self { allowed, due: if is_limited { [last / 10, last] } else { [u64::MAX; 2] } }
    }

    pub(crate) fn never() -> Self {
        Self { allowed: 0, due: [u64::MAX; 2] }
    }

    #[inline]
    pub(crate) fn due(&mut self, budget: &Budget) -> Option<Look> {
        let spent = self.allowed.saturating_sub(budget.remaining());
        (spent >= self.due[0]).then(|| {
            self.due = [self.due[1], u64::MAX];
            Look { spent, margin: if self.due[0] == u64::MAX { 1.0 } else { FIRST_MARGIN } }
        })
    }
}

impl Look {
    /// Refuses this much more work, or this much memory, if it is clearly too much.
    pub(crate) fn judge(&self, work: f64, bytes: f64, budget: &Budget) -> Result<()> {
        // Memory comes first, since positions are easier to foresee than their moves.
        if bytes > self.margin * budget.memory() as f64 {
            return Err(Limit::Memory { bytes, allowed: budget.memory() }.into());
        } else if work > self.margin * budget.remaining() as f64 {
            budget.check(work)?;
        }
        budget.expect(work);
        Ok(())
    }
}

/// How an amount has grown with a size. Both rise from each sample to the next.
#[derive(Default)]
pub(crate) struct Growth(Vec<(f64, f64)>);

impl Growth {
    pub(crate) fn note(&mut self, size: f64, amount: f64) {
        if self.0.last().is_none_or(|last| size > last.0 && amount > 1.2 * last.1) {
            self.0.push((size, amount.max(1.0)));
        }
    }

    /// The power of the size that the amount has followed lately, up to the sample at `index`; and
    /// the sample from which that is measured.
    fn power(&self, index: usize) -> Option<(f64, usize)> {
        let (size, amount) = *self.0.get(index)?;
        let from = self.0[..index].iter().rposition(|earlier| 4.0 * earlier.1 <= amount)?;
        Some(((amount / self.0[from].1).ln() / (size / self.0[from].0).ln(), from))
    }

    /// The amount at `size`, if it goes on as it has.
    pub(crate) fn at(&self, size: f64) -> Option<f64> {
        let last = self.0.last()?;
        Some(last.1 * (size / last.0).powf(self.power(self.0.len() - 1)?.0))
    }

    /// Whether it has followed a power of the size, or something faster.
    pub(crate) fn is_keeping_up(&self) -> bool {
        let powers = || {
            let (late, from) = self.power(self.0.len().checked_sub(1)?)?;
            Some((late, self.power(from)?.0))
        };
        powers().is_some_and(|(late, early)| late > 0.3 && late > 0.7 * early)
    }
}

/// The work that a table has taken as it grew, from which the rest is projected.
#[derive(Default)]
pub(crate) struct Pace {
    growth: Growth,
    work: f64,
}

impl Pace {
    /// Records the work that brought the table to `size`, on its way to `goal`.
    pub(crate) fn step(
        &mut self,
        work: u64,
        [size, goal]: [f64; 2],
        watch: &mut Watch,
        budget: &Budget,
    ) -> Result<()> {
        self.work += work as f64;
        self.growth.note(size, self.work);
        // A table often starts unlike it goes on, so the first look is passed over.
        let look = watch.due(budget).filter(|look| look.margin < FIRST_MARGIN);
        match look.and_then(|look| Some((look, self.growth.at(goal)?))) {
            Some((look, all)) => {
                look.judge(all.max(self.work * goal / size) - self.work, 0.0, budget)
            }
            None => Ok(()),
        }
    }
}

/// How many positions have no number above these.
pub(super) fn volume(numbers: &[i64]) -> f64 {
    numbers.iter().map(|&number| number as f64 + 1.0).product()
}

/// About this power of the number. Small numbers and remainders often decide which moves there are,
/// so they are kept.
fn shrunk(number: i64, power: f64) -> i64 {
    match (number as f64 + 1.0).powf(power).round() as i64 - 1 {
        smaller @ 120.. => smaller - (smaller - number).rem_euclid(12),
        smaller => smaller.max(number.min(3)),
    }
}

/// Solves ever larger starts that are like `start` but smaller, with a share of the work so far.
/// Gives how their work grows with their volume, if that shows a trend.
pub(super) fn rehearse(
    start: &[i64],
    look: &Look,
    budget: &Budget,
    mut solve: impl FnMut(&[i64], &Budget) -> Result<()>,
) -> Option<Growth> {
    let (whole, allowed) = (volume(start), look.spent / 3);
    let (mut growth, mut size, mut work) = (Growth::default(), 4.0_f64, 0);
    budget.within(allowed, |share| {
        while size < whole / 1.2 && share.remaining() > 2 * work {
            let like = |&number: &i64| shrunk(number, size.ln() / whole.ln());
            let (smaller, before): (Vec<_>, _) =
                (start.iter().map(like).collect(), share.remaining());
            if solve(&smaller, share).is_ok() {
                work = before - share.remaining();
                growth.note(volume(&smaller), work as f64);
            }
            let power = growth.power(growth.0.len().saturating_sub(1)).map_or(2.0, |power| power.0);
            size *= 2_f64.powf(1.0 / power).clamp(1.05, 4.0);
        }
    });
    (growth.is_keeping_up() && growth.0.last()?.1 > allowed as f64 / 50.0).then_some(growth)
}
