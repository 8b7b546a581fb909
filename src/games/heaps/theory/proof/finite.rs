//! The law of a game in which only finitely many starts have a move, by solving each of them.

use std::sync::Arc;

use super::model::Model;
use super::sample::ends;
use super::theorem::{Basis, Theorem};
use crate::games::heaps::theory::Solver;
use crate::games::heaps::theory::rule::Rule;
use crate::logic::{Attempt, Automaton, Numeration, Statement, Stop, Term, automaton};
use crate::{Budget, ErrorKind, Int, Play};

const MOST_CELLS: f64 = 200_000.0;

/// With no `model`, every start is taken to have a move.
pub(super) fn theorem(
    rule: &Rule,
    play: Play,
    model: Option<&Model>,
    starts: &Statement,
    budget: &Budget,
) -> Attempt<Theorem> {
    let (width, numbers) = (rule.width(), Term::variables(rule.width()));
    let variables: Vec<_> = (0..width).collect();
    let set = |said: &Statement| automaton(said, &variables, Numeration::BINARY, budget);
    let mut may_go_on = Statement::TRUE;
    if let Some(model) = model {
        let moves = model.wider(1, budget)?.into_iter();
        let has_a_move = Statement::any(moves.map(|it| it.condition.for_some(&it.choices)));
        may_go_on = has_a_move.or(model.faults(budget)?);
    }
    let open = set(&starts.clone().and(may_go_on))?;
    let sides = ends(&open, budget)?;
    let is_beyond = Statement::any(numbers.iter().zip(&sides).map(|(x, &side)| x.at_least(side)));
    if sides.iter().map(|&side| side as f64).product::<f64>() > MOST_CELLS
        || !set(&Statement::within(&open, numbers.clone()).and(is_beyond))?.is_dead(0)
    {
        return Err(Stop::Beyond);
    }
    // Each position of the box is a state, as its digits lead there. One more is for all beyond.
    let cells = sides.iter().product::<i64>() as usize;
    let (mut solver, mut count) = (Solver::new(rule.clone(), play, false), 0);
    let (mut next, mut is_lost) = (Vec::new(), vec![play == Play::Normal; cells + 1]);
    for (cell, is_lost) in is_lost[..cells].iter_mut().enumerate() {
        let point = point(cell, &sides);
        let position: Vec<_> = point.iter().copied().map(Int::from).collect();
        budget.spend(300 * width as u64)?;
        if open.accepts(&position) {
            count += 1;
            *is_lost = match solver.mover_wins_unproved(&position, budget) {
                Err(error) if error.kind() == ErrorKind::BadInput => return Err(Stop::Beyond),
                wins => !wins?,
            };
        }
        next.push((0..1 << width).map(|it| after(&point, it, &sides).unwrap_or(cells)).collect());
    }
    next.push(vec![cells; 1 << width]);
    let table = Automaton::from_table(Numeration::BINARY, &next, &is_lost, width, budget)?;
    let lost = Statement::within(&Arc::new(table.ok_or(Stop::Beyond)?), numbers);
    let automaton = Some(set(&starts.clone().and(lost))?);
    let basis = Basis::Search { count, are_all_starts: set(starts)? == open };
    Ok(Theorem { width, play, domain: starts.clone(), formula: None, automaton, basis })
}

fn point(cell: usize, sides: &[i64]) -> Vec<i64> {
    let mut rest = cell as i64;
    let number = |side: &i64| {
        let number = rest % side;
        rest /= side;
        number
    };
    sides.iter().map(number).collect()
}

/// The cell once each number has one more binary digit, if that is in the box.
fn after(point: &[i64], letter: usize, sides: &[i64]) -> Option<usize> {
    (0..sides.len()).rev().try_fold(0, |cell, at| {
        let number = 2 * point[at] + i64::from(Numeration::BINARY.digit(letter, at));
        (number < sides[at]).then(|| cell * sides[at] as usize + number as usize)
    })
}
