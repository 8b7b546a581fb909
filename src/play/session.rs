//! One game in progress.

use super::arena::{Script, Stage, Worth};
use super::asked::Asked;
use super::chance::Dice;
use super::coach::{Coach, Ending};
use super::options::{COMPUTER, LEVEL, Level, SEED};
use super::verdict::first_mistake;
use crate::ask::Question;
use crate::error::Fault;
use crate::number::cost;
use crate::words::{Say, Text};
use crate::{Budget, Int, Lang, Prose, Result, Winner};

pub(crate) struct Session<A: Coach + ?Sized> {
    pub(crate) arena: Box<A>,
    moves: Vec<A::Move>,
    /// The side that the computer plays.
    pub(super) computer: Option<Winner>,
    level: Level,
    seed: Int,
}

impl<A: Asked> Session<A> {
    /// Plays the moves that `question` lists, up to the first that is illegal, and says why it is.
    pub(crate) fn resumed(question: &Question, budget: &Budget) -> Result<(Self, Option<Text>)> {
        let mut session = Self {
            computer: question.choice(COMPUTER),
            level: question.choice(LEVEL),
            seed: question.int(SEED).cloned().unwrap_or_default(),
            ..Self::new(Box::new(A::open(question, budget)?))
        };
        let mut next = A::script(question)?;
        while let Some(attempt) = next(&mut session.arena, budget)? {
            match attempt {
                Ok(step) => session.make(step, budget)?,
                Err(reason) => return Ok((session, Some(reason))),
            }
        }
        Ok((session, None))
    }
}

impl<A: Coach + ?Sized> Session<A> {
    pub(super) fn new(arena: Box<A>) -> Self {
        Self { arena, moves: Vec::new(), computer: None, level: Level::default(), seed: Int::ZERO }
    }

    pub(crate) fn moves(&self) -> &[A::Move] {
        &self.moves
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn make(&mut self, step: A::Move, budget: &Budget) -> Result<()> {
        budget.admit_memory(self.moves.len() as f64 * (2 * size_of::<A::Move>()) as f64)?;
        budget.admit_numbers(self.moves.len(), self.arena.bits().saturating_mul(5))?;
        self.arena.apply(&step);
        self.moves.push(step);
        Ok(())
    }

    /// Keeps only the first `turns` moves, and gives back the rest.
    pub(crate) fn rewind(&mut self, turns: usize) -> Vec<A::Move> {
        let undone = self.moves.split_off(turns.min(self.moves.len()));
        self.arena.reset();
        self.moves.iter().for_each(|step| self.arena.apply(step));
        undone
    }

    /// Goes through the game again, and gives what `look` makes of each move before it is made.
    pub(super) fn retrace<T>(&mut self, mut look: impl FnMut(&A, &A::Move) -> T) -> Vec<T> {
        self.arena.reset();
        let visit = |step| {
            let seen = look(&self.arena, step);
            self.arena.apply(step);
            seen
        };
        self.moves.iter().map(visit).collect()
    }

    pub(crate) fn legal(&mut self, budget: &Budget) -> Result<Vec<A::Move>> {
        let moves = self.arena.legal(budget)?;
        // Each is about to be written out.
        budget.charge(moves.len() as f64 * cost::decimal(self.arena.bits()))?;
        Ok(moves)
    }

    /// The best move; or, for a player who has lost anyway, any move.
    pub(crate) fn next_best(&mut self, budget: &Budget) -> Result<Option<A::Move>> {
        match self.arena.best(budget)? {
            None if self.player().is_some() => Ok(self.legal(budget)?.into_iter().next()),
            best => Ok(best),
        }
    }

    /// Who moves next, in a game for two.
    pub(super) fn player(&self) -> Option<Winner> {
        self.arena.players().mover_after(self.moves.len())
    }

    pub(super) fn is_computers_turn_after(&self, turns: usize) -> bool {
        self.computer.is_some() && self.computer == self.arena.players().mover_after(turns)
    }

    /// The same seed, level and moves always give the same reply.
    pub(crate) fn computer_move(&mut self, budget: &Budget) -> Result<Option<A::Move>> {
        if !self.is_computers_turn_after(self.moves.len()) || self.arena.stage() != Stage::Playing {
            return Ok(None);
        }
        let mut dice = Dice::new(&self.seed, self.moves.len() as u64);
        let best = self.arena.best(budget)?;
        let mut errs = || match self.level {
            Level::Perfect => false,
            Level::Good => dice.below(4) == 0,
            Level::Easy => dice.below(2) == 0,
        };
        if best.is_some() && !errs() {
            return Ok(best);
        }
        let spelling = best.as_ref().map(|best| self.arena.spell(best));
        let mut others = self.legal(budget)?;
        others.retain(|step| Some(self.arena.spell(step)) != spelling);
        Ok(match others.len() {
            0 => best,
            count => Some(others.swap_remove(dice.below(count as u64) as usize)),
        })
    }

    /// Which move was the first mistake that the computer did not make.
    pub(crate) fn first_mistake(&mut self, budget: &Budget) -> Result<Option<usize>> {
        let script = || -> Result<Script<A>> {
            let mut moves = self.moves.iter();
            Ok(Box::new(move |_, _| Ok(moves.next().cloned().map(Ok))))
        };
        let found = first_mistake(&mut *self.arena, &script, self.computer, budget);
        self.rewind(usize::MAX);
        Ok(found?.and_then(|mistake| mistake.turn()))
    }

    /// Grade 1 is a nudge, 2 the move and 3 the reason.
    pub(super) fn hint(&mut self, grade: u64, lang: Lang, budget: &Budget) -> Result<Prose> {
        let said = match grade {
            ..=1 => self.arena.nudge(budget),
            2 => self.arena.advice(budget),
            _ => return self.arena.reason(lang, budget),
        };
        Ok(Prose::of(lang.say(&said?)))
    }

    /// How the game ended, once it has.
    pub(crate) fn ending(&mut self, budget: &Budget) -> Result<Option<Ending>> {
        if self.arena.stage() == Stage::Playing {
            return Ok(None);
        }
        let Some(player) = self.player() else {
            return self.arena.ending(self.moves.len(), budget).map(Some);
        };
        let mover_won = self.arena.worth(budget)? == Worth::Won;
        let winner = Winner::first_if(mover_won == (player == Winner::First));
        Ok(Some(Ending::won_by(winner, self.computer)))
    }
}

/// A game cannot go on past a move that is illegal.
#[derive(Debug, PartialEq)]
pub(super) struct IllegalMove {
    pub(super) turn: usize,
    pub(super) reason: Text,
}

impl Fault for IllegalMove {}

impl Say for IllegalMove {
    fn say(&self) -> Text {
        say!(play_illegal_move, turn = self.turn, reason = self.reason)
    }
}
