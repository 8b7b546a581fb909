//! A count in a terminal. The player chooses a seat, and the game then plays itself, a turn at each Enter.

use super::options::{FRIEND, SEAT};
use super::play::Ring;
use super::say::{seat_of, set_off};
use super::setup::Counting;
use super::summary::summary;
use crate::ask::options::TURN;
use crate::ask::{Arg, Console, Expected, Field, Question, QuestionFault, Seating};
use crate::error::within;
use crate::play::options::MOVES;
use crate::play::{Arena, Coach, Command, Conversation, Dialogue, Mover, Next};
use crate::words::{Phrase, Say, Text};
use crate::{Budget, Int, Result, Winner};

impl Dialogue for Ring {
    const COMMANDS: Phrase = phrase!(josephus_commands);

    fn rules(&self, question: &Question, budget: &Budget) -> Result<Text> {
        let (counting, last) = (Counting::of(question, budget)?, self.last());
        let task = say!(josephus_try_to_last, last);
        summary(question, counting, last != *self.circle.people(), task, budget)
    }

    fn board(&self) -> Text {
        let label = |seat: Int| match self.seating.name(&seat) {
            Some(_) => {
                Text::joined([set_off(&seat, &self.seating), format!("({seat})").say()], " ")
            }
            None => self.seating.number(&seat).say(),
        };
        let people = Text::joined(self.position().into_iter().map(Int::from).map(label), ", ");
        say!(josephus_board, people, row = self.circle.is_row())
    }

    fn prompt(&self, _: Option<Winner>) -> Text {
        match self.choosing {
            Some(0) => say!(josephus_choose_seat),
            Some(_) => say!(josephus_choose_friend),
            None => say!(josephus_prompt),
        }
    }

    fn announce(&self, seat: &Int, _: Mover) -> Text {
        const HEARD: usize = 8;
        let Some(count) = self.count() else { return self.describe(seat) };
        let says = |(&seat, number): (&u64, Int)| {
            say!(josephus_says, who = set_off(&seat.into(), &self.seating), number)
        };
        let unheard = count.speakers.len().saturating_sub(HEARD);
        let heard = count.speakers.iter().zip(count.said()).skip(unheard).map(says);
        let aloud = Text::joined((unheard > 0).then(|| "…".say()).into_iter().chain(heard), ", ");
        say!(josephus_counted_out, aloud, seat = seat_of(&self.seating, seat))
    }

    fn progress(&self, moves: &[String]) -> Vec<(Field, Option<String>)> {
        // Brackets keep a seat's number from being taken for a name.
        let written = |seat: &Int| match seat - 1 + self.first_seat {
            number if matches!(self.seating, Seating::Named(_)) => format!("({number})"),
            number => number.to_string(),
        };
        let [own, friend] = self.seats.each_ref().map(|seat| seat.as_ref().map(written));
        vec![
            (SEAT, own),
            (FRIEND, friend),
            (MOVES, None),
            (TURN, (!moves.is_empty()).then(|| moves.len().to_string())),
        ]
    }

    fn respond(talk: &mut Conversation<Self>, line: &str) -> Result<Next> {
        let (ring, console) = talk.parts();
        let is_choosing = ring.choosing.is_some();
        let is_a_name = is_choosing
            && matches!(&ring.seating, Seating::Named(names) if names.iter().any(|name| name == line));
        let lap = |ring: &Self| ring.count().map(|count| count.lap.clone());
        match Command::read(line) {
            _ if is_a_name => ring.take_choice(line, console),
            _ if phrase!(josephus_command_lap).has_word(line) => match lap(ring) {
                _ if is_choosing => talk.list_commands(),
                first => talk.play_on(&|ring| lap(ring) == first),
            },
            None | Some(Command::Against(_)) if is_choosing => ring.take_choice(line, console),
            None if line.is_empty() => talk.play_on(&|_| false),
            None => talk.try_move(line),
            Some(Command::Undo) if ring.turns == 0 && ring.seats[0].is_some() => {
                (ring.seats, ring.choosing) = ([None, None], Some(0));
                Ok(Next::Redraw)
            }
            Some(command) => {
                ring.choosing = ring.choosing.filter(|_| command != Command::Solve);
                talk.respond(line)
            }
        }
    }
}

impl Ring {
    /// Takes the player's own seat, and then a friend's, which an empty line passes over.
    fn take_choice(&mut self, line: &str, console: &dyn Console) -> Result<Next> {
        self.choosing = match self.choosing {
            Some(who) if !line.is_empty() => {
                let Arg::Int(number) = console.argument(SEAT, line)? else {
                    return Err(QuestionFault::Expected(Expected::Single).into());
                };
                let last_seat = self.circle.people() + self.first_seat - 1;
                within(SEAT.name, &number, self.first_seat, &last_seat)?;
                self.choose(who, Some(number + 1 - self.first_seat))?;
                (who == 0).then_some(1)
            }
            who => who.filter(|&who| who == 0),
        };
        Ok(Next::Ask)
    }
}
