//! What is said to someone who is playing.

use super::say::cells;
use super::theory::advice::{Advice, Merit, Rivals};
use super::theory::reasons::Wall;
use super::theory::{Illegal, Judgement, Move, Walk};
use crate::ask::Value;
use crate::words::{Say, Text};
use crate::{Budget, Int, Result};

/// What things are called. Each is what the player has before their eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    /// Stones with letters, in cells.
    Stones,
    /// The page's frogs and toads, on pads.
    Pond,
}

/// A legal move, with what is needed to tell of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hop {
    pub(crate) step: Move,
    pub(crate) colour: char,
    pub(crate) is_slide: bool,
}

impl Hop {
    /// Before it is made.
    pub(crate) fn of(step: Move, walk: &Walk) -> Self {
        Self { step, colour: walk.cell(step.indices().0).symbol(), is_slide: walk.is_slide(step) }
    }

    /// In JSON, with the board after it.
    pub(super) fn members(self, after: String) -> Vec<(&'static str, Value)> {
        vec![
            ("from", Int::from(self.step.from()).into()),
            ("to", Int::from(self.step.to()).into()),
            ("kind", Value::Text(if self.is_slide { "slide" } else { "jump" }.into())),
            ("colour", Value::Text(self.colour.into())),
            ("board", Value::Text(after)),
        ]
    }
}

impl Say for Hop {
    fn say(&self) -> Text {
        let Self { step, colour, is_slide } = *self;
        say!(frogs_hop, colour, slide = is_slide, from = step.from(), to = step.to())
    }
}

impl Voice {
    pub(super) fn is_pond(self) -> bool {
        self == Self::Pond
    }

    /// "the frog on pad 3 to pad 4"
    pub(super) fn moving(self, step: Move, walk: &Walk) -> Text {
        let (pond, colour) = (self.is_pond(), Hop::of(step, walk).colour);
        say!(frogs_moving, pond, frog = colour == 'A', colour, from = step.from(), to = step.to())
    }

    /// The one that is shut in, and the two in its way.
    fn shut_in(self, Wall { stone, cell, blocker, pair: (one, other) }: Wall) -> (Text, Text) {
        let pond = self.is_pond();
        (
            say!(frogs_shut_in, pond, frog = stone == 'A', colour = stone, cell),
            say!(frogs_in_the_way, pond, frog = blocker == 'A', colour = blocker, one, other),
        )
    }

    fn merit(self, merit: Merit) -> Text {
        match merit {
            Merit::IsTheOnlyMove => say!(frogs_hint_only_move),
            Merit::Passes => say!(frogs_hint_passes, pond = self.is_pond()),
            Merit::MakesRoom => say!(frogs_hint_makes_room),
            Merit::Jumps => say!(frogs_hint_jumps),
            Merit::PreparesAJump => say!(frogs_hint_prepares_a_jump, pond = self.is_pond()),
            Merit::Advances => say!(frogs_hint_advances),
            Merit::Shortens => say!(frogs_hint_shortens),
        }
    }

    pub(super) fn illegal(self, illegal: Illegal) -> Text {
        let pond = self.is_pond();
        match illegal {
            Illegal::NoSuchCell { cells } => say!(frogs_no_such_cell, pond, cells),
            Illegal::Missing { cell } => say!(frogs_missing_cell, pond, cell),
            Illegal::NoStone { cell } => say!(frogs_no_stone, pond, cell),
            Illegal::Occupied { cell } => say!(frogs_occupied, pond, cell),
            Illegal::NotInLine { from, to } => say!(frogs_not_in_line, pond, from, to),
            Illegal::TooFar { from, to, reach } => {
                say!(frogs_too_far, pond, from, to, reach = cells(reach))
            }
            Illegal::NothingToJump { over } => say!(frogs_nothing_to_jump, pond, over),
            Illegal::Backward { stone } => say!(frogs_backward, pond, frog = stone == 'A', stone),
            Illegal::OwnColour { over } => say!(frogs_own_colour, pond, over),
            Illegal::Ambiguous { from, to } => say!(frogs_which_gap, pond, from, to),
        }
    }
}

/// The short reason for the best move, in paragraphs. It never counts the moves to come.
pub(super) fn reason(walk: &mut Walk, voice: Voice, budget: &Budget) -> Result<Text> {
    let paragraphs = match walk.advice(budget)? {
        Advice::Solved => vec![say!(frogs_hint_solved)],
        Advice::DeadEnd(wall) => {
            let walled = wall.map(|wall| voice.shut_in(wall));
            let walled = walled.map(|(shut, pair)| say!(frogs_hint_walled, shut, pair));
            vec![say!(frogs_hint_dead_end), walled.unwrap_or_else(|| say!(frogs_hint_doomed))]
        }
        Advice::Play { best, merit, rivals } => {
            let play = say!(frogs_hint_play, hop = voice.moving(best, walk));
            vec![Text::joined([play, voice.merit(merit)], " "), other_moves(rivals, walk, voice)]
        }
    };
    Ok(Text::joined(paragraphs, "\n\n"))
}

fn other_moves(Rivals { as_good, trap, all_are }: Rivals, walk: &Walk, voice: Voice) -> Text {
    let all_are = all_are.map(|harm| match harm {
        Judgement::Fatal => say!(frogs_hint_others_are_fatal),
        _ => say!(frogs_hint_others_are_longer),
    });
    let as_good = as_good.map(|step| say!(frogs_hint_as_good, hop = voice.moving(step, walk)));
    let trap = trap.map(|(step, wall)| {
        let (hop, (shut, pair)) = (voice.moving(step, walk), voice.shut_in(wall));
        match walk.start().rules().forward_only {
            true => say!(frogs_hint_trap_for_ever, hop, shut, pair),
            false => say!(frogs_hint_trap, hop, shut, pair, pond = voice.is_pond()),
        }
    });
    Text::joined([all_are, as_good, trap].into_iter().flatten(), " ")
}
