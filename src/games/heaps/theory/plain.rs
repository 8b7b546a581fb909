//! What a rule for one number plainly does, where that can be said without its formulas.

use super::rule::{Amounts, Kind, Mover, Rule};
use crate::Budget;

/// So many amounts show how a sequence goes on.
const SHOWN: usize = 7;
const FARTHEST_GOAL: i64 = 1000;

pub(crate) enum Plain {
    /// A move takes one of endlessly many amounts, of which these are the first. They are `even`
    /// if each is as much more than the last, for ever.
    Takes { first: Vec<i64>, is_even: bool },
    /// A move adds one of the amounts, and may not pass the goal.
    Race { amounts: Amounts, goal: i64 },
}

impl Plain {
    pub(crate) fn of(rule: &Rule) -> Option<Self> {
        if rule.width() > 1 || rule.splits() {
            return None;
        }
        let budget = Budget::new(10_000_000, 16 << 20);
        takes(rule, &budget).or_else(|| race(rule, &budget))
    }
}

fn takes(rule: &Rule, budget: &Budget) -> Option<Plain> {
    let Kind::Shifts(shifts) = rule.kind() else { return None };
    for most in (1..=6).map(|digits| 10_i64.pow(3 * digits - 1)) {
        let vectors = shifts.vectors(rule, most, |_| true, budget).ok()??;
        if let Some(first) = vectors.get(..SHOWN) {
            let first = first.iter().map(|vector| vector[0]).collect();
            return Some(Plain::Takes { first, is_even: shifts.is_one_line() });
        }
    }
    None
}

/// Every position is looked at, so the rule may be spelt in any way.
fn race(rule: &Rule, budget: &Budget) -> Option<Plain> {
    let goal =
        rule.last_position(budget)?.to_u64().filter(|&goal| goal <= FARTHEST_GOAL as u64)? as i64;
    let mut mover = Mover::unordered(rule);
    let mut added = |number: i64| {
        let mut added = Vec::new();
        let listing = mover.each(&[number], budget, &mut |batch| {
            added.extend(batch.columns()[0].iter().map(|after| after - number));
            Ok(true)
        });
        added.sort_unstable();
        added.dedup();
        listing.ok().map(|()| added)
    };
    let all = added(0)?;
    let fitting = |number: i64| &all[..all.partition_point(|amount| number + amount <= goal)];
    let amounts =
        Amounts::new(all.iter().map(|&amount| (amount as u64, amount as u64)).collect()).ok()?;
    let is_race =
        (0..=goal).all(|number| added(number).is_some_and(|added| added == fitting(number)));
    is_race.then_some(Plain::Race { amounts, goal })
}
