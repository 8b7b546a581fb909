//! How a two-player game is decided.

use crate::words::{Say, Text};

/// What happens to the player who cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Play {
    /// Whoever cannot move loses.
    #[default]
    Normal,
    /// Whoever cannot move wins.
    Misere,
}

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The player about to move.
    First,
    /// The other player.
    Second,
}

impl Winner {
    pub(crate) fn first_if(mover_wins: bool) -> Self {
        if mover_wins { Self::First } else { Self::Second }
    }
}

/// "first" or "second".
impl Say for Winner {
    fn say(&self) -> Text {
        if *self == Self::First { say!(winner_first) } else { say!(winner_second) }
    }
}

impl Winner {
    /// "first player" or "second player".
    pub(crate) fn player(self) -> Text {
        if self == Self::First { say!(player_first) } else { say!(player_second) }
    }
}
