//! A step for a given order along a row.
//!
//! Among r people the count comes back to where it was after 2(r − 1) numbers, and it may reach a
//! leaver from either side. So each turn offers two congruences, and the choices are tried in turn.

use super::congruences::{Class, ranks};
use crate::games::josephus::theory::count::{Count, Rule};
use crate::order::Order;
use crate::{Budget, Int, Result};

/// The least step from `min` by which these first places are the first to leave, in order.
pub(super) fn least(
    count: &Count,
    places: &[Int],
    min: &Int,
    budget: &Budget,
) -> Result<Option<Int>> {
    let people = &count.people;
    // Nobody counts for the survivor.
    let places = if *people == places.len() as u64 { &places[..places.len() - 1] } else { places };
    if count.course().afresh {
        return afresh(count, places, min, budget);
    }
    let ranks = ranks(places, budget).collect::<Result<Vec<_>>>()?;
    let mut best: Option<Int> = None;
    // The turns taken, whether the last of them headed back, and the steps that fit them.
    let mut open = vec![(0, false, Class::from(min))];
    while let Some((turn, was_back, class)) = open.pop() {
        if best.as_ref().is_some_and(|best| *best <= class.least) {
            continue;
        }
        let Some(rank) = ranks.get(turn) else {
            best = Some(class.least);
            continue;
        };
        budget.admit_numbers(2 * open.len(), class.bits())?;
        // Unfold the row: going back, rank x is at `lap - x`.
        let last = people - 1 - turn as u64;
        let lap = &last * 2;
        let one = match turn.checked_sub(1).map(|before| &ranks[before]) {
            None => count.course().start.clone(),
            Some(gone) if was_back => &lap - (gone - 1).max(Int::ZERO),
            Some(gone) => gone.min(&last).clone(),
        };
        let mut choices = Vec::new();
        // An end is reached from one side only, and then it does not matter which.
        for back in
            [false, true].into_iter().take(if rank.is_zero() || *rank == last { 1 } else { 2 })
        {
            let step = if back { &lap - rank } else { rank.clone() } - &one + 1;
            choices.extend(class.with(step, &lap, budget)?.map(|class| (turn + 1, back, class)));
        }
        choices.order_by(|a, b| b.2.least.cmp(&a.2.least));
        open.extend(choices);
    }
    Ok(best)
}

/// The first leaver tells the step, unless that is the far end, whom every longer step removes too.
fn afresh(count: &Count, places: &[Int], min: &Int, budget: &Budget) -> Result<Option<Int>> {
    let Some(first) = places.first() else { return Ok(Some(min.clone())) };
    let step = first + 1;
    let step = if step == count.people { step.max(min.clone()) } else { step };
    let count = Count { rule: Rule::Constant(step.clone()), ..count.clone() };
    for (index, wanted) in places.chunks(64).enumerate() {
        let (left, turns) = (&count.people - 64 * index as u64, wanted.len() as u64);
        if step < *min || count.leavers(&left, turns, budget)? != wanted {
            return Ok(None);
        }
    }
    Ok(Some(step))
}
