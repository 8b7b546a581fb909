//! The law of one heap whose Grundy values are proved to repeat.

use std::sync::Arc;

use super::theorem::{Basis, Theorem};
use crate::games::heaps::theory::Solver;
use crate::games::heaps::theory::rule::Rule;
use crate::logic::{Attempt, Automaton, Numeration, Statement, Stop, Term};
use crate::{Budget, ErrorKind, Play};

/// The most values, before and in the period, that are gone through.
const MOST_VALUES: u64 = 200_000;

pub(super) fn theorem(rule: &Rule, play: Play, budget: &Budget) -> Attempt<Theorem> {
    let mut solver = Solver::new(rule.clone(), play, false);
    let period = match solver.period(budget) {
        Err(error) if error.kind() == ErrorKind::BadInput => return Err(Stop::Beyond),
        period => period?,
    };
    let (start, length, heap) = (period.start(), period.length(), Term::variable(0));
    let rest = heap.clone().remainder(length);
    let (formula, automaton) = match solver.interval() {
        Some((1, _)) => (Some(rest.equals(0)), None),
        Some((least, _)) => (Some(rest.below(crate::Int::from(least))), None),
        None if start + length > MOST_VALUES => return Err(Stop::Beyond),
        None => {
            // The digits read so far lead to the least heap that behaves as theirs does.
            let like = |heap: u64| heap.checked_sub(start).map_or(heap, |it| start + it % length);
            let (mut next, mut is_lost) = (Vec::new(), Vec::new());
            for size in 0..start + length {
                next.push(vec![like(2 * size) as usize, like(2 * size + 1) as usize]);
                is_lost.push(solver.grundy(&[size.into()], budget)?.is_zero());
            }
            let lost = Automaton::from_table(Numeration::BINARY, &next, &is_lost, 1, budget)?;
            (None, Some(Arc::new(lost.ok_or(Stop::Beyond)?)))
        }
    };
    let basis = Basis::Period { start, length };
    Ok(Theorem { width: 1, play, domain: Statement::TRUE, formula, automaton, basis })
}
