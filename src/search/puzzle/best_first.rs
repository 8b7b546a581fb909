//! Search that is guided by a lower bound on the moves that are left (A*).

use std::collections::BTreeMap;

use super::positions::Positions;
use super::{Path, Puzzle, Time};
use crate::Budget;
use crate::error::Result;

/// A node, its places in the queue, and the room that their vectors keep spare.
const BYTES_BESIDE_A_POSITION: usize = 32;

pub(crate) enum Guided {
    Shortest(Path),
    /// There is no solution within the ceiling.
    None,
    /// The allowance ran out first.
    GaveUp,
}

#[derive(Clone, Copy)]
struct Node {
    /// By the shortest way to it that is known.
    made: u32,
    parent: u32,
    /// `None` if it is known to be a dead end.
    at_least: Option<u32>,
}

/// A shortest solution of at most `ceiling` moves, within `allowance` units of work.
///
/// `at_least` never overstates the moves left, gives 0 for the goal alone, and may give `None` for
/// a dead end. Among equally promising positions the newest goes first, so a tight bound leads
/// straight to the goal.
pub(crate) fn guided_path(
    puzzle: &mut impl Puzzle,
    start: &[u64],
    mut at_least: impl FnMut(&[u64]) -> Option<u32>,
    (ceiling, mut allowance): (u64, u64),
    budget: &Budget,
) -> Result<Guided> {
    let (mut found, mut position) = (Positions::new(start), start.to_vec());
    let mut nodes = vec![Node { made: 0, parent: 0, at_least: at_least(start) }];
    let promise = |node: Node| Some(u64::from(node.made) + u64::from(node.at_least?));
    let mut queue = BTreeMap::new();
    queue.extend(promise(nodes[0]).map(|length| (length, vec![0_u32])));
    while let Some(mut best) = queue.first_entry().filter(|best| *best.key() <= ceiling) {
        let (length, Some(index)) = (*best.key(), best.get_mut().pop()) else {
            best.remove();
            continue;
        };
        let node = nodes[index as usize];
        if promise(node) != Some(length) {
            continue;
        }
        if node.at_least == Some(0) {
            let mut index = index as usize;
            let mut path = vec![found.get(index).to_vec()];
            while index != 0 {
                index = nodes[index].parent as usize;
                path.push(found.get(index).to_vec());
            }
            path.reverse();
            return Ok(Guided::Shortest(path));
        }
        position.copy_from_slice(found.get(index as usize));
        let (each, lookup) = (puzzle.units_a_position(), found.units_a_lookup());
        let mut units = each;
        puzzle.neighbours(&position, Time::Onward, |next| {
            let held = 2 * BYTES_BESIDE_A_POSITION * nodes.len();
            let reached = found.insert(next, held, budget)?;
            units += lookup + lookup / 2;
            if reached == nodes.len() {
                units += each;
                nodes.push(Node { made: u32::MAX, parent: 0, at_least: at_least(next) });
            }
            let known = &mut nodes[reached];
            if node.made + 1 < known.made {
                (known.made, known.parent) = (node.made + 1, index);
                if let Some(length) = promise(*known) {
                    queue.entry(length).or_default().push(reached as u32);
                }
            }
            Ok(())
        })?;
        budget.spend(units)?;
        let Some(left) = allowance.checked_sub(units) else { return Ok(Guided::GaveUp) };
        allowance = left;
    }
    Ok(Guided::None)
}
