//! The standard solution with one gap, found from the rules alone.

use super::{Board, Cell, Colour, Move, Puzzle};
use crate::order::Order;
use crate::{Budget, Result};

/// The shortest solution in which `lead` starts and each colour plays on for as long as it can.
pub(crate) struct Searched {
    pub(crate) moves: Vec<Move>,
    /// From the start to the goal.
    pub(crate) boards: Vec<Board>,
    pub(crate) runs: Vec<u64>,
}

impl Searched {
    pub(crate) fn new(puzzle: &Puzzle, lead: Colour, budget: &Budget) -> Result<Self> {
        let distance = |board: &Board| {
            puzzle
                .continued_from(board)
                .solve_by_search(budget)
                .map(|moves| moves.map(|moves| moves.len()))
        };
        let mut board = puzzle.start().clone();
        let mut found = Self { moves: Vec::new(), boards: vec![board.clone()], runs: Vec::new() };
        let mut colour = if lead == Colour::A { Cell::A } else { Cell::B };
        for left in (0..distance(&board)?.unwrap_or(0)).rev() {
            let mover = |step: &Move| board.cells()[step.indices().0];
            let mut moves: Vec<_> =
                puzzle.legal_moves(&board).into_iter().map(|step| (mover(&step), step)).collect();
            moves.order_by_key(|(mover, _)| *mover != colour);
            for (mover, step) in moves {
                let mut after = board.clone();
                after.apply(step);
                if distance(&after)? == Some(left) {
                    match found.runs.last_mut() {
                        Some(run) if mover == colour => *run += 1,
                        _ => found.runs.push(1),
                    }
                    found.moves.push(step);
                    found.boards.push(after.clone());
                    (board, colour) = (after, mover);
                    break;
                }
            }
        }
        Ok(found)
    }
}
