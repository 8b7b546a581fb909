//! How a game is set up from a question.

use super::arena::{Script, listed};
use super::chance::Dice;
use super::coach::Coach;
use super::options::MOVES;
use crate::ask::{Field, Question, Texts};
use crate::{Budget, Result};

pub(crate) trait Asked: Coach + Sized + 'static {
    /// Any of these gives a start.
    const START: &[Field];

    /// The start that `question` describes, before any of its moves.
    fn open(question: &Question, budget: &Budget) -> Result<Self>;

    /// As `open`, where no position will be shown.
    fn open_unwatched(question: &Question, budget: &Budget) -> Result<Self> {
        Self::open(question, budget)
    }

    /// Fills in a start that makes a good game. Saved links depend on what it picks.
    fn pick_start(question: &mut Question, dice: &mut Dice, budget: &Budget) -> Result<()>;

    /// The moves that `question` says have been made.
    fn script(question: &Question) -> Result<Script<'_, Self>> {
        Ok(listed(question.moves(MOVES).into_iter().flat_map(Texts::iter)))
    }
}
