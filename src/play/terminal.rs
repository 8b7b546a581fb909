//! Plays a game line by line.

use super::arena::{Players, Stage};
use super::dialogue::{Command, Dialogue, Mover};
use super::options::{COMPUTER, LEVEL, SEED};
use super::session::{IllegalMove, Session};
use crate::ask::{Choice, Console, Question};
use crate::words::{Say, Text};
use crate::{Budget, Error, Int, Lang, Result, Winner};

/// `solve` gives up on a game that nobody would read to its end.
const MOST_SOLVED: usize = 10_000;

/// What follows a line that the player typed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Next {
    /// The board is as it was.
    Ask,
    Redraw,
    Quit,
}

pub(crate) struct Conversation<'a, A: Dialogue> {
    session: Session<A>,
    question: &'a Question,
    console: &'a mut dyn Console,
    lang: Lang,
    budget: &'a Budget,
    /// The player has yet to choose a side.
    lacks_side: bool,
    /// Moves taken back, the next to redo last.
    undone: Vec<A::Move>,
    /// How many hints this position has had.
    hints: u64,
}

pub(super) fn converse<A: Dialogue>(
    question: &Question,
    console: &mut dyn Console,
    lang: Lang,
    budget: &Budget,
) -> Result<()> {
    let (session, illegal) = Session::<A>::resumed(question, budget)?;
    if let Some(reason) = illegal {
        return Err(
            Error::from(IllegalMove { turn: session.moves().len() + 1, reason }).at("moves")
        );
    }
    let lacks_side = session.arena.players() == Players::Two && !question.has(COMPUTER);
    let mut talk = Conversation {
        session,
        question,
        console,
        lang,
        budget,
        lacks_side,
        undone: Vec::new(),
        hints: 0,
    };
    talk.say(&talk.session.arena.rules(question, budget)?)?;
    talk.list_commands()?;
    let ended = talk.run();
    if talk.session.arena.stage() != Stage::Over {
        talk.say_how_to_resume()?;
    }
    ended
}

impl<A: Dialogue> Conversation<'_, A> {
    fn say(&self, what: &(impl Say + ?Sized)) -> Result<()> {
        self.console.say(&self.lang.say(what))
    }

    /// Says something that leaves the board as it is.
    fn reply(&self, what: &(impl Say + ?Sized)) -> Result<Next> {
        self.say(what).map(|()| Next::Ask)
    }

    pub(crate) fn list_commands(&self) -> Result<Next> {
        self.reply(&A::COMMANDS)
    }

    pub(crate) fn parts(&mut self) -> (&mut A, &dyn Console) {
        (&mut self.session.arena, self.console)
    }

    fn run(&mut self) -> Result<()> {
        let mut next = Next::Redraw;
        while next != Next::Quit {
            self.budget.renew();
            if next == Next::Redraw && !self.show_position()? {
                break;
            }
            self.prompt()?;
            let Some(line) = self.console.read()? else { break };
            next = match A::respond(self, &line) {
                Err(error) if !error.stops_everything() => self.reply(error.fault()),
                next => next,
            }?;
        }
        Ok(())
    }

    /// Lets the computer move and draws the board. Says whether there is anything left to do.
    fn show_position(&mut self) -> Result<bool> {
        self.hints = 0;
        if let Some(step) = self.session.computer_move(self.budget)? {
            self.make(step)?;
        }
        self.console.say("")?;
        self.say(&self.session.arena.board())?;
        let Some(ending) = self.session.ending(self.budget)? else { return Ok(true) };
        self.say(&ending.said)?;
        self.lacks_side = false;
        let has_won = self.session.computer.is_some() && ending.winner != self.session.computer;
        Ok(!has_won && self.session.first_mistake(self.budget)?.is_some())
    }

    fn prompt(&self) -> Result<()> {
        let (session, arena) = (&self.session, &self.session.arena);
        self.say(&match arena.stage() {
            _ if self.lacks_side => say!(play_choose_side),
            Stage::Playing => arena.prompt(session.player().filter(|_| session.computer.is_none())),
            _ => say!(play_may_go_back),
        })
    }

    /// Acts on a command that every game has, or on a move.
    pub(crate) fn respond(&mut self, line: &str) -> Result<Next> {
        match Command::read(line) {
            Some(Command::Quit) => Ok(Next::Quit),
            Some(Command::Hint) => {
                self.hints += 1;
                self.hint(self.hints)
            }
            Some(Command::Why) => {
                let why = self.session.arena.explain(self.lang, self.budget)?;
                if self.session.player().is_some() {
                    self.say(&say!(play_mover_is_first)).and(self.console.say(""))?;
                }
                self.console.say(&why.to_text()).map(|()| Next::Ask)
            }
            Some(Command::Undo) => self.undo(),
            Some(Command::Redo) => self.redo(),
            Some(Command::Mistake) => match self.session.first_mistake(self.budget)? {
                Some(turn) => self.go_back(turn - 1, &say!(play_back_before, turn)),
                None => self.reply(&say!(play_no_mistake)),
            },
            Some(Command::Solve) => self.play_on(&|_| true),
            Some(Command::Help) => self.list_commands(),
            command if self.lacks_side => Ok(self.choose_side(line, command)),
            _ if self.session.arena.stage() != Stage::Playing => Ok(Next::Ask),
            _ if line.is_empty() => Ok(Next::Redraw),
            None if !line.chars().all(char::is_alphabetic) => self.try_move(line),
            _ => self.list_commands(),
        }
    }

    pub(crate) fn try_move(&mut self, line: &str) -> Result<Next> {
        match self.session.arena.read(line, self.budget)? {
            Ok(step) => {
                self.undone.clear();
                self.make(step).map(|()| Next::Redraw)
            }
            Err(reason) => self.reply(&say!(play_not_allowed, reason)),
        }
    }

    fn hint(&mut self, grade: u64) -> Result<Next> {
        if self.lacks_side {
            self.say(&say!(play_hint_for_first))?;
        }
        let hint = self.session.hint(grade, self.lang, self.budget)?;
        self.console.say(&hint.to_text()).map(|()| Next::Ask)
    }

    fn choose_side(&mut self, line: &str, command: Option<Command>) -> Next {
        self.session.computer = match (command, line) {
            (Some(Command::Against(computer)), _) => computer,
            (_, "1") => Some(Winner::Second),
            (_, "2") => Some(Winner::First),
            _ => return Next::Ask,
        };
        self.lacks_side = false;
        let turns = self.session.moves().len();
        if self.session.is_computers_turn_after(turns) { Next::Redraw } else { Next::Ask }
    }

    /// Makes a legal move and says what it was.
    fn make(&mut self, step: A::Move) -> Result<()> {
        let mover = match (self.session.player(), self.session.computer) {
            (Some(player), None) => Mover::Player(player),
            (player, computer) if player.is_some() && player == computer => Mover::Computer,
            _ => Mover::You,
        };
        let announcement = self.session.arena.announce(&step, mover);
        self.session.make(step, self.budget)?;
        self.say(&announcement)
    }

    /// Makes the best move, and goes on while `goes_on` holds of the position that it leads to.
    pub(crate) fn play_on(&mut self, goes_on: &dyn Fn(&A) -> bool) -> Result<Next> {
        let mut next = self.session.next_best(self.budget)?;
        if next.is_none() {
            return self.hint(1);
        }
        self.lacks_side = false;
        self.undone.clear();
        for _ in 0..MOST_SOLVED {
            let Some(step) = next else { break };
            self.make(step)?;
            next = self.session.next_best(self.budget)?.filter(|_| goes_on(&self.session.arena));
        }
        Ok(Next::Redraw)
    }

    /// Takes back the player's last move, and the computer's answer to it.
    fn undo(&mut self) -> Result<Next> {
        let turns = self.session.moves().len();
        match (0..turns).rfind(|&kept| !self.session.is_computers_turn_after(kept)) {
            Some(kept) => self.go_back(kept, &say!(play_undone, moves = turns - kept)),
            None => self.reply(&say!(play_nothing_to_undo)),
        }
    }

    fn go_back(&mut self, turns: usize, news: &Text) -> Result<Next> {
        self.undone.extend(self.session.rewind(turns).into_iter().rev());
        self.say(news).map(|()| Next::Redraw)
    }

    fn redo(&mut self) -> Result<Next> {
        let Some(step) = self.undone.pop() else { return self.reply(&say!(play_nothing_to_redo)) };
        self.make(step)?;
        if self.session.is_computers_turn_after(self.session.moves().len())
            && let Some(reply) = self.undone.pop()
        {
            self.make(reply)?;
        }
        Ok(Next::Redraw)
    }

    fn say_how_to_resume(&mut self) -> Result<()> {
        let moves = self.session.retrace(|arena, step| arena.spell(step));
        let side = <Option<Winner>>::VALUES.iter().position(|side| *side == self.session.computer);
        let side = side.filter(|_| self.session.player().is_some() && !self.lacks_side);
        let seed = self.question.int(SEED).filter(|_| self.question.has(LEVEL));
        let mut changes = vec![
            (COMPUTER, side.map(|side| <Option<Winner>>::WORDS[side].to_owned())),
            (SEED, seed.map(Int::to_string)),
        ];
        changes.extend(self.session.arena.progress(&moves));
        self.say(&say!(play_resume))?;
        self.console.say(&format!("  {}", self.console.command(&changes)))
    }
}
