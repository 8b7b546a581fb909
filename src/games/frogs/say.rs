//! The words for the rules, the boards and the faults.

use super::theory::{Blocks, FrogsFault, Rules, SearchTooLarge};
use crate::Int;
use crate::words::shorten::quoted;
use crate::words::{Say, Text};

/// "15 moves".
pub(super) fn moves(count: impl Into<Int>) -> Text {
    say!(frogs_moves, count = count.into())
}

/// "4 cells".
pub(super) fn cells(count: impl Into<Int>) -> Text {
    say!(frogs_cells, count = count.into())
}

/// "1, 2, …, 2, 1", where the two halves are the ends of a longer list.
pub(super) fn with_a_gap(numbers: impl IntoIterator<Item = Int>, is_cut: bool) -> Text {
    let mut items: Vec<_> = numbers.into_iter().map(Text::Number).collect();
    if is_cut {
        items.insert(items.len() / 2, "…".say());
    }
    Text::joined(items, ", ")
}

impl Say for Rules {
    fn say(&self) -> Text {
        let Self { forward_only, jump_any, reach } = *self;
        say!(frogs_rules, forward_only, jump_any, most = reach - 1, unlimited = reach == u64::MAX)
    }
}

impl Say for Blocks {
    fn say(&self) -> Text {
        if !self.is_long() {
            return self.written_out(u64::MAX).say();
        }
        let blocks = self.clone();
        let board = Text::laid_out(move |reader| blocks.written_with(|times| reader.say(times)));
        say!(frogs_in_blocks, board)
    }
}

impl Say for FrogsFault {
    fn say(&self) -> Text {
        let shown = |symbol: &char| quoted(&symbol.to_string());
        match self {
            Self::UnknownSymbol { symbol, any_colour } => {
                say!(frogs_unknown_symbol, symbol = shown(symbol), any_colour)
            }
            Self::BadBlock => say!(frogs_bad_block),
            Self::NoGap => say!(frogs_no_gap),
            Self::RaggedRow { row, cells, width } => say!(frogs_ragged_row, row, cells, width),
            Self::UnequalSides { a, b } => say!(frogs_unequal_sides, a, b),
            Self::GoalShape => say!(frogs_goal_shape),
            Self::GoalStones { symbol, on_board, in_goal } => {
                say!(frogs_goal_stones, symbol = shown(symbol), on_board, in_goal)
            }
            Self::NoForward { symbol } => say!(frogs_no_forward, symbol = shown(symbol)),
            Self::NotAMove { text } => say!(frogs_not_a_move, text = quoted(text)),
        }
    }
}

impl Say for SearchTooLarge {
    fn say(&self) -> Text {
        say!(frogs_search_too_large)
    }
}
