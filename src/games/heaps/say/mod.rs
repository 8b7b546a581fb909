//! Chooses the messages about take-away games.

mod faults;
mod play;
mod proof;
mod reasons;
mod rules;

use super::theory::Move;
use crate::Int;
use crate::words::{Say, Text};
pub(super) use play::{board, how_to_type, made, not_a_move, trapped};
pub(super) use rules::{Rules, fact};

/// "7", or "(3, 4, 5)".
pub(super) fn place(numbers: &[Int]) -> Text {
    match numbers {
        [only] => only.say(),
        _ => Text::joined(["(".say(), Text::joined(both_ends(numbers), ", "), ")".say()], ""),
    }
}

/// The items, with a gap for the middle of a long list.
fn both_ends(items: &[impl Say]) -> Vec<Text> {
    const LONGEST: usize = 16;
    const KEPT: usize = 4;
    if items.len() <= LONGEST {
        return items.iter().map(Say::say).collect();
    }
    let (head, tail) = (&items[..KEPT], &items[items.len() - KEPT..]);
    head.iter().map(Say::say).chain(["…".say()]).chain(tail.iter().map(Say::say)).collect()
}

/// What a move leaves of its part: "2 & 4".
fn leaves(step: &Move) -> Text {
    Text::joined(step.result().chunks(step.before().len()).map(place), " & ")
}

fn sentences(all: impl IntoIterator<Item = Option<Text>>) -> Text {
    Text::joined(all.into_iter().flatten(), " ")
}

fn paragraphs<const N: usize>(all: [Text; N]) -> Text {
    Text::joined(all, "\n\n")
}
