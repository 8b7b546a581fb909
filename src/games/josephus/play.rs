//! A circle or a row being counted out. A move is the seat that leaves.

use super::explain::explain;
use super::lesson::hint;
use super::options::{FRIEND, LAST, N, SEAT};
use super::say::{seat_of, seats_of};
use super::setup::{circle, last, people, seat};
use super::theory::by_search::Turn;
use super::theory::{Circle, JosephusFault};
use super::watch::{Count, still_in, watch};
use crate::ask::options::{NAMES, TURN};
use crate::ask::{Arg, Field, Question, QuestionFault, Seating, Slot, Texts, Value};
use crate::error::{closest, within};
use crate::number::{Grouping, read_int};
use crate::order::Order;
use crate::play::options::MOVES;
use crate::play::{
    Arena, Asked, Attempt, Coach, Dice, Ending, Players, Script, Shown, Stage, Worth, listed,
};
use crate::words::Text;
use crate::{Budget, Error, Int, Lang, Prose, Result};

pub(super) struct Ring {
    pub(super) circle: Circle,
    pub(super) seating: Seating,
    /// The leavers, as far as the game can go.
    order: Vec<Int>,
    /// How each turn looks, if the count is being watched.
    watched: Vec<Turn>,
    counts: Vec<Count>,
    /// How many are left at the end, if the rules say.
    last: Option<Int>,
    pub(super) turns: usize,
    /// The player's seat and a friend's.
    pub(super) seats: [Option<Int>; 2],
    /// Which of the two the player is being asked for.
    pub(super) choosing: Option<usize>,
    /// The user's number for seat 1.
    pub(super) first_seat: u64,
}

impl Ring {
    fn new(circle: Circle, order: Vec<Int>) -> Self {
        Self {
            circle,
            seating: Seating::FromOne,
            order,
            watched: Vec::new(),
            counts: Vec::new(),
            last: None,
            turns: 0,
            seats: [None, None],
            choosing: None,
            first_seat: 1,
        }
    }

    pub(super) fn watched(circle: Circle, budget: &Budget) -> Result<Self> {
        let (watched, counts) = watch(&circle, budget)?;
        let order = watched.iter().map(|turn| turn.leaver.into()).collect();
        Ok(Self { watched, counts, ..Self::new(circle, order) })
    }

    /// The same count, with the question's seats and its end.
    fn asked(self, question: &Question) -> Result<Self> {
        let last = Some(last(question, &self.circle)?).filter(|_| question.has(LAST));
        Ok(Self { seating: question.seating(), first_seat: question.first_seat(), last, ..self })
    }

    pub(super) fn count(&self) -> Option<&Count> {
        self.counts.get(self.turns)
    }

    /// How many are left at the end. With a friend that is two, as in the legend.
    pub(super) fn last(&self) -> Int {
        self.last.clone().unwrap_or_else(|| (1 + u64::from(self.seats[1].is_some())).into())
    }

    /// The last `count`, in rising order.
    fn left(&self, count: &Int, budget: &Budget) -> Result<Vec<Int>> {
        let mut seats = self.circle.last(count, budget)?.collect::<Result<Vec<_>>>()?;
        seats.order();
        Ok(seats)
    }

    fn numbers(&self, seats: &[u64]) -> Value {
        Value::numbers(seats.iter().map(|&seat| self.seating.number(&seat.into())))
    }

    pub(super) fn choose(&mut self, who: usize, seat: Option<Int>) -> Result<()> {
        if who == 1 && seat.is_some() && seat == self.seats[0] {
            return Err(Error::from(JosephusFault::SeatTaken).at("friend"));
        }
        self.seats[who] = seat;
        Ok(())
    }

    /// Whether `text` names `leaver`. Of people who share a name, any will do.
    fn names(&self, text: &str, leaver: &Int, budget: &Budget) -> Result<bool> {
        let number = || {
            read_int(text, Grouping::Comma, budget)
                .map(|number| number == self.seating.number(leaver))
        };
        match &self.seating {
            _ if self.seating.name(leaver) == Some(text) => Ok(true),
            Seating::Named(names) if names.iter().any(|name| name == text) => Ok(false),
            Seating::Named(names) => number().map_err(|_| {
                let closest = closest(text, names.iter().map(String::as_str));
                QuestionFault::UnknownName { name: text.into(), closest }.into()
            }),
            _ => number(),
        }
    }
}

impl Arena for Ring {
    type Move = Int;
    /// Those still in, from whoever says "one"; in a row, from the low end.
    type Position = Vec<u64>;

    fn players(&self) -> Players {
        Players::One
    }

    fn bits(&self) -> usize {
        self.circle.people().bits()
    }

    fn position(&self) -> Vec<u64> {
        still_in(self.watched.get(self.turns..).unwrap_or_default(), self.circle.is_row())
    }

    fn stage(&self) -> Stage {
        if *self.circle.people() > self.last() + self.turns as u64 {
            Stage::Playing
        } else {
            Stage::Over
        }
    }

    fn reset(&mut self) {
        self.turns = 0;
    }

    fn read(&mut self, text: &str, budget: &Budget) -> Result<Attempt<Int>> {
        Ok(match self.order.get(self.turns) {
            _ if self.last.as_ref().is_some_and(|last| *last > 1)
                && self.stage() == Stage::Over =>
            {
                Err(say!(josephus_stopped, last = self.last()))
            }
            None => Err(say!(josephus_nobody_left)),
            Some(leaver) if self.names(text, leaver, budget)? => Ok(leaver.clone()),
            Some(leaver) => {
                Err(say!(josephus_not_this_seat, seat = seat_of(&self.seating, leaver)))
            }
        })
    }

    fn apply(&mut self, _: &Int) {
        self.turns += 1;
    }

    fn legal(&mut self, budget: &Budget) -> Result<Vec<Int>> {
        self.best(budget).map(Vec::from_iter)
    }

    fn worth(&mut self, _: &Budget) -> Result<Worth> {
        Ok(Worth::Forced)
    }

    fn best(&mut self, _: &Budget) -> Result<Option<Int>> {
        Ok(self.order.get(self.turns).filter(|_| self.stage() == Stage::Playing).cloned())
    }

    fn spell(&self, seat: &Int) -> String {
        self.seating.name(seat).map_or_else(|| self.seating.number(seat).to_string(), str::to_owned)
    }
}

impl Coach for Ring {
    fn describe(&self, seat: &Int) -> Text {
        say!(josephus_move, seat = seat_of(&self.seating, seat))
    }

    fn nudge(&mut self, _: &Budget) -> Result<Text> {
        Ok(if self.circle.is_row() {
            say!(josephus_nudge_row)
        } else {
            say!(josephus_nudge_circle)
        })
    }

    fn advice(&mut self, budget: &Budget) -> Result<Text> {
        if self.last() > 1 {
            let seats = seats_of(&self.seating, &self.left(&self.last(), budget)?);
            return Ok(say!(josephus_will_be_left, seats));
        }
        let last = self.circle.last(self.circle.people().min(&2.into()), budget)?;
        let last = last.map(|seat| Ok(seat_of(&self.seating, &seat?)));
        Ok(match &last.collect::<Result<Vec<_>>>()?[..] {
            [other, survivor] => say!(josephus_last_two, other, survivor),
            _ => say!(josephus_only_seat),
        })
    }

    fn reason(&mut self, lang: Lang, _: &Budget) -> Result<Prose> {
        let last = self.last().to_usize().unwrap_or(1);
        Ok(hint(&self.circle, &self.watched, last, &self.seating, lang))
    }

    fn explain(&self, lang: Lang, budget: &Budget) -> Result<Prose> {
        explain(&self.circle, &self.last(), &self.seating, lang, budget)
    }

    fn ending(&mut self, _: usize, budget: &Budget) -> Result<Ending> {
        // A saved list of moves may run on past the last two.
        let count = (self.circle.people() - self.turns as u64).clamp(Int::ONE, self.last());
        let seats = seats_of(&self.seating, &self.left(&count, budget)?);
        let mut sentences = vec![say!(josephus_ending, seats, count)];
        for (seat, you) in self.seats.iter().zip([true, false]) {
            let Some(seat) = seat else { continue };
            let turn = self.circle.when(seat, budget)?;
            sentences.push(match self.circle.people() - &turn {
                later if later < count => say!(josephus_lasted, you),
                later if later == 1 => say!(josephus_lasted_to_two, you),
                _ => say!(josephus_left_at, you, turn),
            });
        }
        Ok(Ending { said: Text::joined(sentences, " "), winner: None, best: None })
    }
}

impl Asked for Ring {
    const START: &[Field] = &[N, NAMES];

    fn open(question: &Question, budget: &Budget) -> Result<Self> {
        let mut ring = Self::watched(circle(question, budget)?, budget)?.asked(question)?;
        for (who, field) in [SEAT, FRIEND].into_iter().enumerate() {
            ring.choose(
                who,
                question.int(field).map(|number| seat(question, field, number)).transpose()?,
            )?;
        }
        let has_begun = question.int(TURN).is_some_and(|turn| *turn > 0)
            || question.moves(MOVES).is_some_and(|moves| moves.len() > 0);
        ring.choosing = (!question.has(SEAT) && !has_begun).then_some(0);
        Ok(ring)
    }

    fn open_unwatched(question: &Question, budget: &Budget) -> Result<Self> {
        let (circle, listed) =
            (circle(question, budget)?, question.moves(MOVES).map_or(0, Texts::len));
        budget.admit_numbers(listed, circle.people().bits())?;
        let horizon = Int::from(listed).clamp(Int::ONE, circle.people().clone());
        let order = circle.turns(1, horizon, budget)?.collect::<Result<_>>()?;
        Self::new(circle, order).asked(question)
    }

    fn pick_start(question: &mut Question, dice: &mut Dice, _: &Budget) -> Result<()> {
        let more_left = question.int(LAST).map_or(Int::ZERO, |last| (last - 1).max(Int::ZERO));
        question.set(Slot::Field(N), Arg::Int(more_left + Int::from(dice.between(9, 15))));
        Ok(())
    }

    fn script(question: &Question) -> Result<Script<'_, Self>> {
        let Some(turn) = question.int(TURN) else {
            return Ok(listed(question.moves(MOVES).into_iter().flat_map(Texts::iter)));
        };
        within("turn", turn, 0, &(people(question)? - question.int(LAST).unwrap_or(&Int::ONE)))?;
        Ok(Box::new(move |ring, budget| {
            Ok(ring.best(budget)?.filter(|_| *turn > ring.turns as u64).map(Ok))
        }))
    }
}

impl Shown for Ring {
    fn shown(&self) -> Value {
        self.numbers(&self.position())
    }

    fn record(&self, seat: &Int, _: &Budget) -> Result<Vec<(&'static str, Value)>> {
        let counting = self.count().into_iter().flat_map(|count| {
            [
                ("counted", self.numbers(&count.speakers)),
                ("step", count.step.clone().into()),
                ("lap", count.lap.clone().into()),
            ]
        });
        // In a circle the numbers always run up to the step; in a row a count may be cut short.
        let said = self.count().filter(|_| self.circle.is_row());
        let counting = counting.chain(said.map(|count| ("said", Value::numbers(count.said()))));
        Ok([("seat", self.seating.number(seat).into())].into_iter().chain(counting).collect())
    }

    fn hint_target(&mut self, budget: &Budget) -> Result<Value> {
        Ok(self.seating.number(&self.circle.survivor(budget)?).into())
    }
}
