//! Two-player games, solved by trying every move.

use std::collections::HashMap;
use std::hash::Hash;

use super::{Play, Winner};
use crate::error::Limit;
use crate::{Budget, Result};

/// Making a small position and looking it up.
const UNITS_PER_MOVE: u64 = 80;
/// Storing a position, which mostly misses the cache.
const UNITS_PER_POSITION: u64 = 400;
/// A position on the path is held by the path and by the iterator over its moves.
const COPIES: f64 = 4.0;
const HEAP_BETWEEN_PROBES: f64 = 8e6;

/// The rules of a game in which both players have the same moves and every play ends.
pub(crate) trait Ruleset {
    type Position: Clone + Eq + Hash;

    /// The positions one move away. Make them lazily: there may be more than memory holds.
    fn moves(&self, position: Self::Position) -> impl Iterator<Item = Self::Position>;

    /// A lower bound on the moves, from this position and all later ones, that a search must try.
    /// It only lets a hopeless search be refused at once, so 0 is always safe.
    fn least_moves_to_try(&self, position: &Self::Position) -> f64;

    /// The bytes that a position owns on the heap.
    fn heap_bytes(&self, _position: &Self::Position) -> usize {
        0
    }
}

/// Everything that the search knows about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// The Sprague-Grundy value, under normal play.
    pub(crate) grundy: u64,
    /// The fewest moves that a game from here can last, however it is played.
    pub(crate) shortest: u64,
    /// The most moves that a game from here can last.
    pub(crate) longest: u64,
    mover_wins_misere: bool,
}

impl Solution {
    const FINISHED: Self = Self { grundy: 0, shortest: 0, longest: 0, mover_wins_misere: true };

    pub(crate) fn winner(&self, play: Play) -> Winner {
        Winner::first_if(match play {
            Play::Normal => self.grundy != 0,
            Play::Misere => self.mover_wins_misere,
        })
    }

    /// The solution of a position whose moves lead to `options`.
    fn before(options: &[Solution]) -> Self {
        let Some(shortest) = options.iter().map(|option| option.shortest).min() else {
            return Self::FINISHED;
        };
        let mut reached = vec![false; options.len()];
        for option in options.iter().filter(|option| option.grundy < options.len() as u64) {
            reached[option.grundy as usize] = true;
        }
        Self {
            grundy: reached.iter().take_while(|&&reached| reached).count() as u64,
            shortest: shortest + 1,
            longest: options.iter().fold(0, |longest, option| longest.max(option.longest)) + 1,
            mover_wins_misere: options.iter().any(|option| !option.mover_wins_misere),
        }
    }
}

/// An exhaustive search that remembers every position it has solved.
pub(crate) struct Solver<G: Ruleset> {
    game: G,
    solved: HashMap<G::Position, Solution>,
    heap_bytes: f64,
}

impl<G: Ruleset> Solver<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, solved: HashMap::new(), heap_bytes: 0.0 }
    }

    /// Solves `start` and all that can follow it. The path is kept on the heap, so any depth is safe.
    pub(crate) fn solve(&mut self, start: &G::Position, budget: &Budget) -> Result<Solution> {
        if let Some(known) = self.solved.get(start) {
            return Ok(*known);
        }
        let Self { game, solved, heap_bytes } = self;
        // The solutions of the moves tried so far from each position on the path, end to end.
        let mut options: Vec<Solution> = Vec::new();
        let mut path = Vec::new();
        let mut unsolved = Some(start.clone());
        loop {
            if let Some(position) = unsolved.take() {
                if path.is_empty() {
                    // Earlier calls may have tried many of these moves already.
                    let tried = (solved.len() as f64).powi(2);
                    let moves = game.least_moves_to_try(&position) - tried;
                    budget.admit(moves * UNITS_PER_MOVE as f64)?;
                }
                let stretch = (*heap_bytes / HEAP_BETWEEN_PROBES) as u64;
                *heap_bytes += game.heap_bytes(&position) as f64;
                // A table that grows holds its old and its new entries at once.
                let table = 3 * solved.capacity() * size_of::<(G::Position, Solution)>();
                let stacks = 2 * (size_of_val(&path[..]) + size_of_val(&options[..]));
                let bytes = table as f64 + stacks as f64 + COPIES * *heap_bytes;
                budget.admit_memory(bytes)?;
                if (*heap_bytes / HEAP_BETWEEN_PROBES) as u64 > stretch {
                    // Copying a position cannot fail softly, so the room is tried beforehand.
                    let room = 2.0 * COPIES * HEAP_BETWEEN_PROBES;
                    let probe = budget.reserve::<u8>(room as u64);
                    std::hint::black_box(probe.map_err(|_| Limit::OutOfMemory { bytes })?);
                }
                budget.spend(UNITS_PER_POSITION)?;
                path.try_reserve(1).map_err(|_| Limit::OutOfMemory { bytes })?;
                path.push((position.clone(), game.moves(position), options.len()));
            }
            let Some((_, moves, _)) = path.last_mut() else {
                return Ok(options[0]);
            };
            if let Some(next) = moves.next() {
                budget.spend(UNITS_PER_MOVE + game.heap_bytes(&next) as u64)?;
                match solved.get(&next) {
                    Some(known) => options.push(*known),
                    None => unsolved = Some(next),
                }
            } else if let Some((position, _, first_option)) = path.pop() {
                let solution = Solution::before(&options[first_option..]);
                options.truncate(first_option);
                options.push(solution);
                let bytes = 2.0 * solved.len() as f64 * size_of::<(G::Position, Solution)>() as f64;
                solved.try_reserve(1).map_err(|_| Limit::OutOfMemory { bytes })?;
                solved.insert(position, solution);
            }
        }
    }

    /// The first of the game's moves that leaves the opponent a lost position.
    pub(crate) fn winning_move(
        &mut self,
        position: &G::Position,
        play: Play,
        budget: &Budget,
    ) -> Result<Option<G::Position>> {
        self.solve(position, budget)?;
        let loses = |next: &G::Position| self.solved[next].winner(play) == Winner::Second;
        Ok(self.game.moves(position.clone()).find(loses))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    /// One heap, from which a move takes up to this many counters.
    struct Take(u64);

    impl Ruleset for Take {
        type Position = u64;

        fn moves(&self, heap: u64) -> impl Iterator<Item = u64> {
            (heap.saturating_sub(self.0)..heap).rev()
        }

        fn least_moves_to_try(&self, heap: &u64) -> f64 {
            *heap as f64
        }
    }

    #[test]
    fn solves_the_subtraction_game() {
        let (mut solver, budget) = (Solver::new(Take(3)), Budget::default());
        for heap in 0..50 {
            let solution = solver.solve(&heap, &budget).unwrap();
            assert_eq!(solution.grundy, heap % 4);
            assert_eq!(solution.winner(Play::Misere), Winner::first_if(heap % 4 != 1));
            assert_eq!((solution.shortest, solution.longest), (heap.div_ceil(3), heap));
            let expected = (heap % 4 != 0).then_some(heap / 4 * 4);
            assert_eq!(solver.winning_move(&heap, Play::Normal, &budget).unwrap(), expected);
        }
    }

    #[test]
    fn a_deep_game_does_not_overflow_the_stack() {
        let solution = Solver::new(Take(1)).solve(&300_001, &Budget::default()).unwrap();
        assert_eq!((solution.grundy, solution.longest), (1, 300_001));
    }

    #[test]
    fn stops_at_each_limit() {
        let budgets = [
            (u64::MAX, Budget::default()),
            (10_000, Budget::new(2_000_000, u64::MAX)),
            (10_000, Budget::new(u64::MAX, 10_000)),
        ];
        for (heap, budget) in budgets {
            let error = Solver::new(Take(3)).solve(&heap, &budget).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::OverLimit);
        }
    }
}
