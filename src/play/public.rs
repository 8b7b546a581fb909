//! A game in progress, for other programs.

use std::fmt::{self, Display};

use super::arena::{Stage, listed};
use super::coach::Coach;
use super::session::{IllegalMove, Session};
use super::verdict::{Verdict, judge};
use crate::ask::Texts;
use crate::{Budget, Error, Lang, Prose, Result, Winner};

/// A game in progress, with moves of type `M` and positions of type `P`. Each game's `game` starts one.
///
/// ```
/// use oyun::euclid::{Position, Rules};
/// use oyun::{Budget, Hint, Lang, Stage, Winner};
///
/// let budget = Budget::default();
/// let mut game = Position::new(21, 9, Rules::default())?.game()?;
/// assert_eq!(game.legal_moves(&budget)?, [3, 12]);
///
/// game.play(3, &budget)?;
/// assert_eq!(game.undo(), Some(3.into()));
/// assert!(game.play(4, &budget).is_err());
/// assert!(game.hint(Hint::Move, Lang::En, &budget)?.to_string().contains("= 12"));
///
/// while let Some(step) = game.best_move(&budget)? {
///     game.play(step, &budget)?;
/// }
/// assert_eq!((game.stage(), game.winner(&budget)?), (Stage::Over, Some(Winner::First)));
/// # Ok::<(), oyun::Error>(())
/// ```
pub struct Match<M: Clone + PartialEq + Send + Sync + 'static, P: 'static>(
    Session<dyn Coach<Move = M, Position = P>>,
);

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// Where to look.
    Nudge = 1,
    /// What to do.
    Move,
    /// Why.
    Reason,
}

impl<M: Clone + PartialEq + Send + Sync, P> Match<M, P> {
    pub(crate) fn on(arena: impl Coach<Move = M, Position = P> + 'static) -> Self {
        Self(Session::new(Box::new(arena)))
    }

    /// The position as it stands.
    pub fn position(&self) -> P {
        self.0.arena.position()
    }

    /// The moves made so far.
    pub fn moves(&self) -> &[M] {
        self.0.moves()
    }

    /// Whether the game goes on.
    pub fn stage(&self) -> Stage {
        self.0.arena.stage()
    }

    /// Whose turn it is, if the game is for two. [`Winner::First`] made the first move.
    pub fn player(&self) -> Option<Winner> {
        self.0.player()
    }

    /// Who has won, once a game for two is over.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn winner(&mut self, budget: &Budget) -> Result<Option<Winner>> {
        Ok(self.0.ending(budget)?.and_then(|ending| ending.winner))
    }

    /// The legal moves; of more than 500, the first 500.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn legal_moves(&mut self, budget: &Budget) -> Result<Vec<M>> {
        self.0.legal(budget)
    }

    /// A move that is no mistake. There is none at the end, or in a puzzle that is past solving.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn best_move(&mut self, budget: &Budget) -> Result<Option<M>> {
        self.0.next_best(budget)
    }

    /// Makes a move: an `M`, or a number or text as a player would type it.
    ///
    /// # Errors
    ///
    /// If it is no legal move, or the budget runs out. The game is then as it was.
    pub fn play(&mut self, step: impl Display, budget: &Budget) -> Result<()> {
        let turn = self.moves().len() + 1;
        let attempt = self.0.arena.read(&step.to_string(), budget)?;
        self.0.make(attempt.map_err(|reason| Error::from(IllegalMove { turn, reason }))?, budget)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<M> {
        self.0.rewind(self.moves().len().checked_sub(1)?).pop()
    }

    /// A hint for whoever moves next.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn hint(&mut self, grade: Hint, lang: Lang, budget: &Budget) -> Result<Prose> {
        self.0.hint(grade as u64, lang, budget)
    }

    /// Judges `moves`, written as for [`Self::play`], as a game from the start. With `must_finish`,
    /// one that stops early is [`Ruling::Unfinished`](crate::Ruling::Unfinished). The mistakes of
    /// the `overlooked` side are passed over. This match stays as it is.
    ///
    /// ```
    /// use oyun::euclid::{Position, Rules};
    /// use oyun::{Budget, Ruling};
    ///
    /// let mut game = Position::new(51, 30, Rules::default())?.game()?;
    /// let verdict = game.check([21, 9, 3, 0], false, None, &Budget::default())?;
    /// assert_eq!((verdict.ruling(), verdict.turn()), (Ruling::Mistake, Some(3)));
    /// assert_eq!(verdict.better(), Some(&12.into()));
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an item spells no move at all, or the budget runs out. An illegal move is no error.
    pub fn check(
        &mut self,
        moves: impl IntoIterator<Item = impl Display>,
        must_finish: bool,
        overlooked: Option<Winner>,
        budget: &Budget,
    ) -> Result<Verdict<M>> {
        let moves: Texts = moves.into_iter().map(|step| step.to_string()).collect();
        self.0.arena.reset();
        let verdict = judge(
            &mut *self.0.arena,
            &|| Ok(listed(moves.iter())),
            overlooked,
            must_finish,
            budget,
        );
        self.0.rewind(usize::MAX);
        verdict
    }
}

impl<M: Clone + PartialEq + Send + Sync + fmt::Debug, P> fmt::Debug for Match<M, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match").field("moves", &self.moves()).finish_non_exhaustive()
    }
}
