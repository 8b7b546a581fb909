//! The same answers from the rules alone, by trying every move.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::count::Rectangle;
use super::rules::{Ending, Rules, Sorted};
use super::{Length, Line, Position};
use crate::search::game::{Ruleset, Solver};
use crate::{Budget, Int, Result, Winner};

/// How many quotients of a pair are looked at to size up a search.
const QUOTIENTS_SAMPLED: usize = 100;

/// A position carries its own rules.
pub(super) struct Euclid;

impl Ruleset for Euclid {
    type Position = Position;

    fn moves(&self, position: Position) -> impl Iterator<Item = Position> {
        let ending = position.rules().ending;
        let least = u64::from(ending != Ending::Zero);
        (0..position.pairs().len()).flat_map(move |index| {
            let (a, b) = &position.pairs()[index];
            let pair = Sorted::new(a, b);
            let first = (!pair.is_over(ending)).then(|| pair.large - pair.small);
            let (small, position) = (pair.small.clone(), position.clone());
            successors(first, move |number| Some(number - &small))
                .take_while(move |number| *number >= least)
                .map(move |number| position.replacing(index, number))
        })
    }

    fn least_moves_to_try(&self, position: &Position) -> f64 {
        let (mut positions, mut moves) = (1.0, 0.0);
        for (a, b) in position.pairs() {
            let (own_positions, own_moves) = least_size(Sorted::new(a, b), position.rules().ending);
            moves = f64::min(moves * own_positions + positions * own_moves, f64::MAX);
            positions = f64::min(positions * own_positions, f64::MAX);
        }
        moves
    }

    fn heap_bytes(&self, position: &Position) -> usize {
        let pairs = position.pairs();
        pairs.iter().map(|(a, b)| (a.bits() + b.bits()) / 8).sum::<usize>() + size_of_val(pairs)
    }
}

/// Lower bounds on the positions and moves of one pair's game.
///
/// A pair with q moves heads a chain of q positions, each with a move to all that follow.
fn least_size(pair: Sorted, ending: Ending) -> (f64, f64) {
    let (mut small, mut large) = (pair.small.clone(), pair.large.clone());
    let (mut positions, mut moves) = (1.0, 0.0);
    for _ in 0..QUOTIENTS_SAMPLED {
        if Sorted::new(&small, &large).is_over(ending) || moves > u64::MAX as f64 {
            break;
        }
        let (quotient, rest) = large.div_rem(&small);
        let stops_short = rest.is_zero() && ending != Ending::Zero;
        let chain = (quotient - u64::from(stops_short)).approximately().min(u64::MAX as f64);
        positions += chain;
        moves += chain * (chain + 1.0) / 2.0;
        if rest.is_zero() {
            break;
        }
        large = std::mem::replace(&mut small, rest);
    }
    (positions, moves)
}

pub(crate) fn winner(position: &Position, budget: &Budget) -> Result<Winner> {
    Ok(Solver::new(Euclid).solve(position, budget)?.winner(position.rules().play))
}

pub(crate) fn winning_move(position: &Position, budget: &Budget) -> Result<Option<Position>> {
    Solver::new(Euclid).winning_move(position, position.rules().play, budget)
}

pub(crate) fn grundy(position: &Position, budget: &Budget) -> Result<Int> {
    position.require_normal_play()?;
    Ok(Solver::new(Euclid).solve(position, budget)?.grundy.into())
}

pub(crate) fn line(position: &Position, budget: &Budget) -> Result<Line> {
    position.only_pair()?;
    let mut solver = Solver::new(Euclid);
    solver.solve(position, budget)?;
    Line::new(position, budget, move |position, budget| {
        let winning = solver.winning_move(position, position.rules().play, budget)?;
        Ok(winning.or_else(|| Euclid.moves(position.clone()).next()))
    })
}

pub(crate) fn length(position: &Position, budget: &Budget) -> Result<Length> {
    position.only_pair()?;
    let solution = Solver::new(Euclid).solve(position, budget)?;
    let perfect = line(position, &budget.in_total())?
        .skip(1)
        .try_fold(0_u64, |moves, pair| pair.map(|_| moves + 1))?;
    let [longest, shortest, perfect] =
        [solution.longest, solution.shortest, perfect].map(Int::from);
    Ok(Length { longest, shortest, perfect })
}

pub(crate) fn count(
    a: RangeInclusive<impl Into<Int>>,
    b: RangeInclusive<impl Into<Int>>,
    rules: Rules,
    budget: &Budget,
) -> Result<Int> {
    /// A position and its few moves.
    const UNITS_PER_PAIR: f64 = 1_000.0;
    let rectangle = Rectangle::new(a, b, rules)?;
    let area = rectangle.area(budget)?.approximately();
    budget.admit(area * UNITS_PER_PAIR)?;
    budget.admit_memory(area * 2.0 * size_of::<Position>() as f64)?;
    let mut solver = Solver::new(Euclid);
    rectangle.count_each(rules, |position| Ok(solver.solve(position, budget)?.winner(rules.play)))
}
