//! What a search for one position will come to, judged while it is under way.

use super::forecast::{Growth, Look, rehearse, volume};
use super::{Search, UNITS_PER_POSITION};
use crate::games::heaps::theory::rule::{Batch, Mover, Rule};
use crate::{Budget, Play, Result};

impl<const W: usize> Search<W> {
    /// Projects the whole search from smaller ones. Where it can, it counts positions by them and
    /// measures one position's work at the true size, since that may have stopped growing.
    #[cold]
    pub(super) fn foresee(
        rule: &Rule,
        play: Play,
        start: [i64; W],
        done: usize,
        look: &Look,
        budget: &Budget,
    ) -> Result<()> {
        let (mut counts, mut last) = (Growth::default(), ([0; W], 0.0, 0.0));
        let works = rehearse(&start, look, budget, |smaller, share| {
            let (mut search, before) = (Self::new(rule, play), share.remaining());
            let smaller = std::array::from_fn(|index| smaller[index]);
            search.answer(smaller, share)?;
            let count = search.store.count as f64;
            counts.note(volume(&smaller), count);
            last = (
                smaller,
                (before - share.remaining()) as f64 / count,
                search.store.bytes() / count,
            );
            Ok(())
        });
        let whole = volume(&start);
        let Some((work, count)) = works.and_then(|works| works.at(whole)).zip(counts.at(whole))
        else {
            return Ok(());
        };
        let (smaller, each, bytes_each) = last;
        let sampled =
            |corner| budget.within(look.spent / 10, |share| sampled_work(rule, corner, share));
        // Divisors come from a sieve in a long search, but by slow trial in a few samples.
        let work = match sampled(&smaller)
            .filter(|_| !rule.has_divisors())
            .filter(|sample| (0.3..3.0).contains(&(each / sample)))
            .zip(sampled(&start))
        {
            Some((small, large)) => count * each * large / small,
            None => work,
        };
        look.judge(
            work * (1.0 - done as f64 / count).max(0.0),
            count * (bytes_each / 2.0).clamp(4.0, 30.0),
            budget,
        )
    }
}

/// The mean work of some positions that are spread through the box below `corner`.
fn sampled_work(rule: &Rule, corner: &[i64], budget: &Budget) -> Option<f64> {
    const SAMPLES: u32 = 12;
    let (mut mover, before) = (Mover::unordered(rule), budget.remaining());
    for sample in 1..=SAMPLES {
        let spread = |(&side, root): (&i64, f64)| {
            (side as f64 * (f64::from(sample) * root.sqrt()).fract()) as i64
        };
        let position: Vec<_> = corner.iter().zip([2.0, 3.0, 5.0, 7.0]).map(spread).collect();
        let mut spend = |batch: &Batch| {
            budget
                .spend(2 * (batch.ks.len() * batch.columns().len() / corner.len()) as u64)
                .map(|()| true)
        };
        mover.each(&position, budget, &mut spend).ok()?;
    }
    Some((before - budget.remaining()) as f64 / f64::from(SAMPLES) + UNITS_PER_POSITION as f64)
}

/// Projects a search whose one number has risen from the first to the second, towards its last.
#[cold]
pub(super) fn foresee_rising(
    rule: &Rule,
    [start, now]: [i64; 2],
    bytes: f64,
    look: &Look,
    budget: &Budget,
) -> Result<()> {
    let last = rule.last_position(budget).map_or(0.0, |last| last.approximately());
    let times = (last - start as f64) / (now - start) as f64;
    look.judge(look.spent as f64 * (times - 1.0), bytes * times, budget)
}
