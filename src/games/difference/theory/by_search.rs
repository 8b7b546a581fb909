//! The same answers from the rules alone. Theory is used only to refuse a hopeless search at once.

use super::{Board, Move};
use crate::error::{Limit, Things};
use crate::search::game::{Ruleset, Solution, Solver};
use crate::{Budget, Int, Play, Result, Winner};

/// The game on the numbers that can ever be written. A position has a bit for each that has been.
struct Writable {
    /// For each such number, the bits that each pair with that difference needs.
    needs: Vec<Vec<u64>>,
}

impl Writable {
    fn new(board: &Board, budget: &Budget) -> Result<Self> {
        // A finished board holds all of its own differences, so no other play can leave it.
        let written = line(board, budget)?;
        let full = Board::new(board.numbers().iter().chain(&written))?;
        let bit = |number: &Int| written.iter().position(|w| w == number).map_or(0, |at| 1 << at);
        let needs_of = |difference: &Int| {
            let pairs = full.numbers().iter().map(|smaller| (smaller + difference, smaller));
            let pairs = pairs.filter(|(larger, _)| full.contains(larger));
            let mut needs: Vec<u64> = pairs.map(|pair| bit(&pair.0) | bit(pair.1)).collect();
            needs.sort_unstable();
            needs.dedup();
            needs
        };
        Ok(Self { needs: written.iter().map(needs_of).collect() })
    }
}

impl Ruleset for Writable {
    type Position = u64;

    fn moves(&self, position: u64) -> impl Iterator<Item = u64> {
        self.needs.iter().enumerate().filter_map(move |(place, needs)| {
            let next = position | 1 << place;
            (next != position && needs.iter().any(|need| need & !position == 0)).then_some(next)
        })
    }

    fn least_moves_to_try(&self, _: &u64) -> f64 {
        self.needs.len() as f64
    }
}

fn solve(board: &Board, budget: &Budget) -> Result<Solution> {
    let length = board.length(budget)?.approximately();
    // A good part of all the sets of missing numbers can be reached, at this cost for each set.
    budget.admit(length.exp2() * length * 10.0)?;
    budget.admit_memory(length.exp2() * 30.0)?;
    if length > u64::BITS.into() {
        return Err(Limit::TooMany { things: Things::Moves, most: u64::BITS.into() }.into());
    }
    Solver::new(Writable::new(board, budget)?).solve(&0, budget)
}

/// Who wins with best play, by trying every game.
pub(crate) fn winner(board: &Board, play: Play, budget: &Budget) -> Result<Winner> {
    Ok(solve(board, budget)?.winner(play))
}

/// The length of the longest game, by trying every one.
pub(crate) fn length(board: &Board, budget: &Budget) -> Result<Int> {
    Ok(solve(board, budget)?.longest.into())
}

/// The first pair whose difference is new, trying them all from the smallest up.
pub(crate) fn next_move(board: &Board, budget: &Budget) -> Result<Option<Move>> {
    let cost = board.cost_per_number() as u64;
    for (larger, smaller) in board.pairs() {
        budget.spend(cost)?;
        if !board.contains(&(larger - smaller)) {
            return Ok(Some(Move::between(larger, smaller)));
        }
    }
    Ok(None)
}

/// The numbers written when every move is [`next_move`].
pub(crate) fn line(board: &Board, budget: &Budget) -> Result<Vec<Int>> {
    let size = board.length(budget)?.approximately() + board.numbers().len() as f64;
    budget.admit(size * size * board.cost_per_number())?;
    budget.admit_memory(2.0 * size * (size_of::<Int>() + board.largest().bits() / 8) as f64)?;
    let (mut board, mut written) = (board.clone(), Vec::new());
    while let Some(next) = next_move(&board, budget)? {
        board.play(next.written()).expect("a new difference may be written");
        written.push(next.written().clone());
    }
    Ok(written)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::difference::theory::tests::boards_within;

    #[test]
    fn the_search_sees_the_legal_moves_and_every_game_is_as_long() {
        let budget = Budget::default();
        for board in boards_within(10) {
            let game = Writable::new(&board, &budget).unwrap();
            assert_eq!(game.moves(0).count(), board.legal_moves(&budget).unwrap().len());
            let solution = solve(&board, &budget).unwrap();
            assert_eq!(solution.shortest, solution.longest, "{board:?}");
        }
    }
}
