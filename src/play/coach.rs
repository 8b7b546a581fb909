//! What a game can tell its player: hints, explanations and how it ended.

use super::arena::{Arena, Stage};
use crate::words::Text;
use crate::{Budget, Lang, Prose, Result, Winner};

pub(crate) trait Coach: Arena {
    /// The move in a phrase: "40 − 16 = 24".
    fn describe(&self, step: &Self::Move) -> Text;

    /// The first grade of hint: where to look, not what to do.
    fn nudge(&mut self, budget: &Budget) -> Result<Text>;

    /// The move that a hint names.
    fn hinted(&mut self, budget: &Budget) -> Result<Option<Self::Move>> {
        self.best(budget)
    }

    /// The second grade of hint: what to do.
    fn advice(&mut self, budget: &Budget) -> Result<Text> {
        match self.hinted(budget)? {
            Some(step) => Ok(say!(play_advice, step = self.describe(&step))),
            None => self.nudge(budget),
        }
    }

    /// The third grade of hint: why, in short and to "you".
    fn reason(&mut self, lang: Lang, budget: &Budget) -> Result<Prose> {
        self.explain(lang, budget)
    }

    /// The whole explanation of the position as it stands.
    fn explain(&self, lang: Lang, budget: &Budget) -> Result<Prose>;

    /// How a game for one ended, after so many moves.
    fn ending(&mut self, moves: usize, _: &Budget) -> Result<Ending> {
        Ok(Ending::of_puzzle(self.stage(), moves, None))
    }
}

pub(crate) struct Ending {
    pub(crate) said: Text,
    pub(crate) winner: Option<Winner>,
    /// The fewest moves that solve a puzzle.
    pub(crate) best: Option<u64>,
}

impl Ending {
    pub(crate) fn of_puzzle(stage: Stage, moves: usize, best: Option<u64>) -> Self {
        let said = match best {
            _ if stage == Stage::Stuck => say!(play_stuck),
            None => say!(play_solved, moves),
            Some(best) if moves as u64 == best => say!(play_solved_best, moves),
            Some(best) => say!(play_solved_slowly, moves, best),
        };
        Self { said, winner: None, best }
    }

    pub(super) fn won_by(winner: Winner, computer: Option<Winner>) -> Self {
        let said = match computer {
            None => say!(play_player_wins, player = winner.player()),
            Some(computer) if computer == winner => say!(play_computer_wins),
            Some(_) => say!(play_you_win),
        };
        Self { said, winner: Some(winner), best: None }
    }
}
