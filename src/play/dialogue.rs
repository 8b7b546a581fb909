//! What a game says in a terminal, and what a player may type besides a move.

use super::asked::Asked;
use super::options::MOVES;
use super::terminal::{Conversation, Next};
use crate::ask::{Field, Question};
use crate::words::{Phrase, Text};
use crate::{Budget, Result, Winner};

pub(crate) trait Dialogue: Asked {
    /// The sentence that lists the commands.
    const COMMANDS: Phrase = phrase!(play_commands);

    /// The rules in force and how to type a move, giving nothing away.
    fn rules(&self, question: &Question, budget: &Budget) -> Result<Text>;

    fn board(&self) -> Text;

    /// Asks for a move, of a numbered player if two people play.
    fn prompt(&self, player: Option<Winner>) -> Text;

    fn announce(&self, step: &Self::Move, mover: Mover) -> Text {
        let step = self.describe(step);
        match mover {
            Mover::You => say!(play_you_played, step),
            Mover::Computer => say!(play_computer_played, step),
            Mover::Player(player) => say!(play_player_played, player = player.player(), step),
        }
    }

    /// The options that bring the game back to where these moves led.
    fn progress(&self, moves: &[String]) -> Vec<(Field, Option<String>)> {
        vec![(MOVES, (!moves.is_empty()).then(|| moves.join(",")))]
    }

    /// Acts on a line that the player typed. A game with commands of its own looks for them first.
    fn respond(talk: &mut Conversation<Self>, line: &str) -> Result<Next> {
        talk.respond(line)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Mover {
    You,
    Computer,
    Player(Winner),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Undo,
    Redo,
    Mistake,
    Hint,
    Why,
    Solve,
    Help,
    Quit,
    /// The side that the computer is to play.
    Against(Option<Winner>),
}

impl Command {
    pub(crate) fn read(line: &str) -> Option<Self> {
        let commands = [
            (phrase!(command_undo), Self::Undo),
            (phrase!(command_redo), Self::Redo),
            (phrase!(command_mistake), Self::Mistake),
            (phrase!(command_hint), Self::Hint),
            (phrase!(command_why), Self::Why),
            (phrase!(command_solve), Self::Solve),
            (phrase!(command_help), Self::Help),
            (phrase!(command_quit), Self::Quit),
            (phrase!(command_first), Self::Against(Some(Winner::Second))),
            (phrase!(command_second), Self::Against(Some(Winner::First))),
            (phrase!(command_person), Self::Against(None)),
        ];
        commands.into_iter().find(|(words, _)| words.has_word(line)).map(|(_, command)| command)
    }
}
