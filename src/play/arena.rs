//! A game's rules, as they are needed while it is played.

use crate::words::Text;
use crate::{Budget, Result, Winner};

/// The most moves that are offered to choose from.
pub(crate) const MOST_LEGAL: usize = 500;

/// A move, or why it is illegal.
pub(crate) type Attempt<M> = std::result::Result<M, Text>;

/// Gives the moves of a game one by one, each for the position that the arena is in.
pub(crate) type Script<'a, A> =
    Box<dyn FnMut(&mut A, &Budget) -> Result<Option<Attempt<<A as Arena>::Move>>> + 'a>;

/// A position that moves are made on. Whatever takes a move takes it before it is made.
pub(crate) trait Arena: Send + Sync {
    type Move: Clone + PartialEq + Send + Sync;
    type Position;

    fn players(&self) -> Players;

    /// The length of the start's longest number, by which the moves that are kept are counted.
    fn bits(&self) -> usize;

    fn position(&self) -> Self::Position;

    fn stage(&self) -> Stage;

    /// Goes back to the start.
    fn reset(&mut self);

    /// The move that `text` spells, not yet made. Text that spells no move at all is an error.
    fn read(&mut self, text: &str, budget: &Budget) -> Result<Attempt<Self::Move>>;

    /// Makes a move that is known to be legal.
    fn apply(&mut self, step: &Self::Move);

    /// At most [`MOST_LEGAL`] of them.
    fn legal(&mut self, budget: &Budget) -> Result<Vec<Self::Move>>;

    fn worth(&mut self, budget: &Budget) -> Result<Worth>;

    /// A move that is no mistake, unless the game is over or past saving.
    fn best(&mut self, budget: &Budget) -> Result<Option<Self::Move>>;

    /// Makes a legal move, and says what is wrong with it if it is a mistake.
    fn judge(&mut self, step: &Self::Move, budget: &Budget) -> Result<Option<Harm>> {
        let before = self.worth(budget)?;
        self.apply(step);
        if matches!(before, Worth::Lost | Worth::Forced) {
            return Ok(None);
        }
        Ok(match (before, self.worth(budget)?) {
            (Worth::Won, Worth::Won) => Some(Harm::ThrowsAwayTheWin),
            (Worth::Distance(_), Worth::Lost) => Some(Harm::DeadEnd),
            (Worth::Distance(before), Worth::Distance(after)) if after + 1 != before => {
                Some(Harm::Detour)
            }
            _ => None,
        })
    }

    /// How a list of moves writes it.
    fn spell(&self, step: &Self::Move) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    One,
    Two,
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// There is a move to make.
    Playing,
    /// It has been won, solved or counted out.
    Over,
    /// A puzzle that is not solved has no move.
    Stuck,
}

/// What a position is worth to whoever moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    Won,
    Lost,
    /// The fewest moves to a puzzle's goal.
    Distance(u64),
    /// There is nothing to choose.
    Forced,
}

impl Worth {
    pub(crate) fn of(winner: Winner) -> Self {
        if winner == Winner::First { Self::Won } else { Self::Lost }
    }
}

/// What makes a move a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Harm {
    ThrowsAwayTheWin,
    /// After it a puzzle cannot be solved at all.
    DeadEnd,
    Detour,
}

/// The moves that these texts spell.
pub(crate) fn listed<'a, A: Arena + ?Sized>(
    mut texts: impl Iterator<Item = &'a str> + 'a,
) -> Script<'a, A> {
    Box::new(move |arena, budget| {
        let Some(text) = texts.next() else { return Ok(None) };
        let read = budget.charge(60.0 + 2.0 * crate::number::cost::decimal(arena.bits()));
        read.and_then(|()| arena.read(text, budget)).map(Some).map_err(|error| error.at("moves"))
    })
}
