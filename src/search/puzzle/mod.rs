//! One-player puzzles, solved by search.

mod best_first;
mod breadth_first;
mod positions;

use std::collections::BTreeMap;

use crate::error::Result;
use crate::{Budget, Int};

pub(crate) use best_first::{Guided, guided_path};
pub(crate) use breadth_first::BreadthFirst;

/// The positions of a solution, both ends included.
pub(crate) type Path = Vec<Vec<u64>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Time {
    /// Making moves.
    Onward,
    /// Taking them back.
    Back,
}

/// A puzzle whose positions are all packed into the same number of words.
pub(crate) trait Puzzle {
    /// Visits each position that is one move away.
    fn neighbours(
        &mut self,
        position: &[u64],
        time: Time,
        visit: impl FnMut(&[u64]) -> Result<()>,
    ) -> Result<()>;

    /// The work of finding one position's neighbours.
    fn units_a_position(&self) -> u64;
}

/// What is known beforehand of a search's size. It serves only to refuse early, never to answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    /// No solution is shorter.
    pub(crate) least_moves: u64,
    /// There are no more positions than this.
    pub(crate) most_positions: f64,
}

impl Extent {
    /// Refuses searches that will outgrow the budget before they have gone deep enough to meet.
    fn admit(self, searches: &[&BreadthFirst], budget: &Budget) -> Result<()> {
        let depth: u64 = searches.iter().map(|search| search.depth()).sum();
        let layers_each = self.least_moves.saturating_sub(depth) / searches.len() as u64;
        let (mut work, mut bytes) = (0.0, 0.0);
        for search in searches {
            let (more_work, all_bytes) = search.projected(layers_each, self.most_positions);
            (work, bytes) = (work + more_work, bytes + all_bytes);
        }
        budget.check(work).and_then(|()| budget.admit_memory(bytes))
    }
}

/// A shortest solution, by breadth-first search from both ends.
pub(crate) fn shortest_path(
    puzzle: &mut impl Puzzle,
    [start, goal]: [&[u64]; 2],
    extent: Extent,
    budget: &Budget,
) -> Result<Option<Path>> {
    let mut ends = [BreadthFirst::new(start, Time::Onward), BreadthFirst::new(goal, Time::Back)];
    let mut meeting = (start == goal).then(|| start.to_vec());
    while meeting.is_none() {
        let [one, other] = &mut ends;
        let (small, large) = if one.frontier().len() <= other.frontier().len() {
            (one, other)
        } else {
            (other, one)
        };
        if small.frontier().is_empty() {
            return Ok(None);
        }
        extent.admit(&[small, large], budget)?;
        small.grow(puzzle, large.found().bytes(), budget)?;
        for index in small.frontier() {
            budget.spend(large.found().units_a_lookup())?;
            let position = small.found().get(index);
            if large.found().find(position).is_some() {
                meeting = Some(position.to_vec());
                break;
            }
        }
    }
    let mut path = Vec::from_iter(meeting);
    for search in &ends {
        path.reverse();
        while let Some(next) = search.towards_root(puzzle, &path[path.len() - 1])?.pop() {
            budget.spend(puzzle.units_a_position())?;
            path.push(search.found().get(next).to_vec());
        }
    }
    Ok(Some(path))
}

/// How many shortest solutions there are.
pub(crate) fn count_shortest(
    puzzle: &mut impl Puzzle,
    [start, goal]: [&[u64]; 2],
    extent: Extent,
    budget: &Budget,
) -> Result<Int> {
    let mut search = BreadthFirst::new(start, Time::Onward);
    let depth = search.reach(puzzle, goal, extent, budget)?.unwrap_or_default();
    let mut ways = BTreeMap::new();
    ways.extend(search.found().find(goal).map(|index| (index, Int::ONE)));
    for _ in 0..depth {
        for (index, count) in std::mem::take(&mut ways) {
            budget.spend(puzzle.units_a_position() + 8 * search.found().units_a_lookup())?;
            for nearer in search.towards_root(puzzle, search.found().get(index))? {
                *ways.entry(nearer).or_default() += &count;
            }
        }
    }
    Ok(ways.remove(&0).unwrap_or_default())
}
