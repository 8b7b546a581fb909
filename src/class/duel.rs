//! Partners, and the game that they play from two devices.
//!
//! A class keeps the moves in order and holds each player to their turn. Whether a move is legal is
//! asked of the library by both pages.

use std::sync::Arc;

use super::json::record;
use super::refusal::{check_count, check_line};
use super::{Class, Ground, Id, limits, link};
use crate::Result;

record! {
    pub(super) struct Duel {
        /// The game, its numbers and its rules, as the page spells them.
        start: String,
        /// It grows with each new game, and the players take turns to begin.
        round: u64,
        moves: Vec<String>,
    }
}

record! {
    /// With the next round it begins a new game, in which it need make no move.
    pub(crate) struct Turn {
        start: String,
        round: u64,
        /// How many moves came before.
        turn: u64,
        made: Option<String>,
    }
}

record! {
    /// A pupil who is paired with themselves works alone again.
    pub(crate) struct Pair {
        one: Id,
        other: Id,
    }
}

impl Class {
    pub(crate) fn pair(&mut self, pairs: Vec<Pair>) -> Result<()> {
        check_count("pairs", pairs.len(), limits::PUPILS)?;
        for Pair { one, other } in pairs {
            self.part(one);
            self.part(other);
            let case = self.pupil(one)?.case.clone();
            for (id, partner) in [(one, other), (other, one)] {
                let pupil = self.pupil_mut(id)?;
                (pupil.partner, pupil.case) = ((one != other).then_some(partner), case.clone());
            }
        }
        Ok(())
    }

    pub(super) fn part(&mut self, id: Id) {
        let is_in_pair = |other: Id, partner| other == id || partner == Some(id);
        for (_, pupil) in self.pupils.iter_mut().filter(|one| is_in_pair(*one.0, one.1.partner)) {
            let pupil = Arc::make_mut(pupil);
            (pupil.partner, pupil.duel) = Default::default();
        }
    }

    /// A turn that is sent twice counts once.
    pub(crate) fn play(&mut self, id: Id, Turn { start, round, turn, made }: Turn) -> Result<()> {
        let outdated = || Ground::Outdated.because(say!(class_not_your_turn));
        let own = self.pupil(id)?;
        let (partner, mut duel) = (own.partner.ok_or_else(outdated)?, own.duel.clone());
        if Some(round) == duel.round.checked_add(1) {
            link::check_length(&start)?;
            duel = Duel { start, round, moves: Vec::new() };
        } else if (round, &start) != (duel.round, &duel.start) {
            return Err(outdated());
        }
        let turn = usize::try_from(turn).map_err(|_| outdated())?;
        if let Some(made) = made.filter(|made| duel.moves.get(turn) != Some(made)) {
            // The partner with the lower number begins the odd rounds.
            let begins = (id < partner) == (round % 2 == 1);
            if turn != duel.moves.len() || begins != turn.is_multiple_of(2) {
                return Err(outdated());
            }
            check_line("made", &made, limits::WORD)?;
            check_count("moves", turn + 1, limits::MOVES)?;
            duel.moves.push(made);
        }
        for id in [id, partner] {
            self.pupil_mut(id)?.duel = duel.clone();
        }
        Ok(())
    }
}
