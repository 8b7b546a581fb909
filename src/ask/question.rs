//! One question, with a single value in each field that was given.

use std::sync::Arc;

use super::faults::QuestionFault;
use super::field::{Choice, Field};
use super::numbers::Numbers;
use super::options::{BLANK, MISERE, MORE, NAMES, TURN, ZERO_BASED};
use super::seating::Seating;
use super::texts::Texts;
use crate::number::Formula;
use crate::words::Moment;
use crate::{Budget, Error, Int, Play, Result};

const COPIES: usize = 5;
const UNITS_PER_WORD: u64 = 30;

/// The value of one field. Seats are as the user numbers them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Int(Int),
    Span(Int, Int),
    Ints(Numbers),
    Formula(Formula),
    Text(String),
    Names(Arc<[String]>),
    Moves(Arc<Texts>),
    /// A word, and its place among its field's.
    Choice(&'static str, usize),
    Flag(bool),
}

impl Arg {
    /// Roughly the machine words in it, beyond a small number. Names and moves are never copied.
    #[inline]
    fn bulk(&self) -> usize {
        match self {
            Self::Int(number) => number.bits().saturating_sub(1) / 64,
            Self::Span(from, to) => (from.bits() + to.bits()) / 64,
            Self::Ints(numbers) => numbers.len() * (size_of::<Int>() / 8 + numbers.bits() / 64),
            Self::Formula(formula) => 4 * formula.text().len(),
            Self::Text(text) => text.len() / 2,
            Self::Names(_) | Self::Moves(_) | Self::Choice(..) | Self::Flag(_) => 0,
        }
    }
}

fn bulk_in_a_list(number: &Int) -> usize {
    size_of::<Int>() / 8 + number.bits() / 64
}

/// Where one typed argument goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    Field(Field),
    /// One of the numbers after the named ones, counted from 0.
    More(usize),
}

impl Slot {
    #[inline]
    pub(crate) fn field(self) -> Field {
        match self {
            Self::Field(field) => field,
            Self::More(_) => MORE,
        }
    }

    /// Its column's heading in a table.
    pub(crate) fn heading(self) -> String {
        match self {
            Self::Field(field) => field.name.to_owned(),
            Self::More(index) => format!("more{}", index + 1),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Question {
    /// Only those that were given, by their fields' keys.
    args: Vec<(u64, Arg)>,
    /// A bit for each key that has been given, so that most absent fields need no search.
    marks: u64,
    more: Vec<Int>,
    /// The sum over all the arguments.
    bulk: usize,
}

impl Question {
    pub(crate) fn new() -> Self {
        Self { args: Vec::new(), marks: 0, more: Vec::new(), bulk: 0 }
    }

    #[inline]
    pub(crate) fn set(&mut self, slot: Slot, arg: Arg) {
        match (slot, arg) {
            (Slot::More(index), Arg::Int(number)) => {
                while self.more.len() <= index {
                    self.bulk += bulk_in_a_list(&Int::ZERO);
                    self.more.push(Int::ZERO);
                }
                self.bulk += bulk_in_a_list(&number);
                self.bulk -= bulk_in_a_list(&std::mem::replace(&mut self.more[index], number));
            }
            (slot, arg) => {
                self.bulk += arg.bulk();
                let key = slot.field().key;
                match self.place(slot.field()) {
                    Some(place) => {
                        self.bulk -= std::mem::replace(&mut self.args[place].1, arg).bulk();
                    }
                    None => self.args.push((key, arg)),
                }
                self.marks |= mark(key);
            }
        }
    }

    pub(crate) fn unset(&mut self, field: Field) {
        self.bulk -= self.place(field).map_or(0, |place| self.args.remove(place).1.bulk());
    }

    #[inline]
    fn place(&self, field: Field) -> Option<usize> {
        if self.marks & mark(field.key) == 0 {
            return None;
        }
        self.args.iter().position(|(key, _)| *key == field.key)
    }

    /// Drops the further numbers after so many.
    #[inline]
    pub(crate) fn keep_more(&mut self, count: usize) {
        let dropped = self.more.drain(count.min(self.more.len())..);
        self.bulk -= dropped.map(|number| bulk_in_a_list(&number)).sum::<usize>();
    }

    /// As `set`, but quick where it only replaces the last row's number.
    #[inline]
    pub(crate) fn set_word(&mut self, slot: Slot, word: u64) {
        match self.place(slot.field()).map(|place| &mut self.args[place].1) {
            Some(Arg::Int(number)) if number.to_u64().is_some() => *number = word.into(),
            _ => self.set(slot, Arg::Int(word.into())),
        }
    }

    /// Refuses arguments that leave no room for the few copies that an answer makes.
    #[inline]
    pub(crate) fn admit_size(&self, budget: &Budget) -> Result<()> {
        budget.admit_numbers(COPIES, self.bulk.saturating_mul(64))
    }

    /// The work of copying and checking the arguments, which every row does afresh.
    #[inline]
    pub(crate) fn handling_cost(&self) -> u64 {
        UNITS_PER_WORD * self.bulk as u64
    }

    #[inline]
    pub(crate) fn get(&self, field: Field) -> Option<&Arg> {
        self.place(field).map(|place| &self.args[place].1)
    }

    #[inline]
    pub(crate) fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    #[inline]
    pub(crate) fn int(&self, field: Field) -> Option<&Int> {
        match self.get(field) {
            Some(Arg::Int(number)) => Some(number),
            _ => None,
        }
    }

    /// A number that the question cannot do without.
    #[inline]
    pub(crate) fn number(&self, field: Field) -> Result<&Int> {
        self.int(field).ok_or_else(|| missing(field))
    }

    /// A range; a single number counts as a range of one.
    pub(crate) fn span(&self, field: Field) -> Result<(&Int, &Int)> {
        match self.get(field) {
            Some(Arg::Span(from, to)) => Ok((from, to)),
            _ => self.number(field).map(|number| (number, number)),
        }
    }

    pub(crate) fn is_span(&self, field: Field) -> bool {
        matches!(self.get(field), Some(Arg::Span(..)))
    }

    pub(crate) fn numbers(&self, field: Field) -> Option<&Numbers> {
        match self.get(field) {
            Some(Arg::Ints(numbers)) => Some(numbers),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn text(&self, field: Field) -> Option<&str> {
        match self.get(field) {
            Some(Arg::Text(text)) => Some(text),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn names(&self) -> Option<&Arc<[String]>> {
        match self.get(NAMES) {
            Some(Arg::Names(names)) => Some(names),
            _ => None,
        }
    }

    pub(crate) fn moves(&self, field: Field) -> Option<&Texts> {
        match self.get(field) {
            Some(Arg::Moves(moves)) => Some(moves),
            _ => None,
        }
    }

    /// The value of the word that was given, or else of the first.
    #[inline]
    pub(crate) fn choice<T: Choice>(&self, field: Field) -> T {
        debug_assert_eq!(field.form, T::FORM);
        match self.get(field) {
            Some(Arg::Choice(_, place)) => T::VALUES[*place],
            _ => T::VALUES[0],
        }
    }

    #[inline]
    pub(crate) fn flag(&self, field: Field) -> bool {
        matches!(self.get(field), Some(Arg::Flag(true)))
    }

    /// The numbers after A and B.
    pub(crate) fn more(&self) -> &[Int] {
        &self.more
    }

    pub(crate) fn play(&self) -> Play {
        if self.flag(MISERE) { Play::Misere } else { Play::Normal }
    }

    /// The number of seat 1.
    #[inline]
    pub(crate) fn first_seat(&self) -> u64 {
        u64::from(!self.flag(ZERO_BASED))
    }

    #[inline]
    pub(crate) fn seating(&self) -> Seating {
        match self.names() {
            Some(names) => Seating::Named(names.clone()),
            None if self.flag(ZERO_BASED) => Seating::FromZero,
            None => Seating::FromOne,
        }
    }

    pub(crate) fn moment(&self) -> Moment {
        match self.int(TURN) {
            Some(turn) => Moment::After(turn.clone()),
            None if self.flag(BLANK) => Moment::Blank,
            None => Moment::Whole,
        }
    }

    /// Whether nothing at all was given.
    pub(crate) fn is_empty(&self) -> bool {
        self.args.is_empty() && self.more.is_empty()
    }
}

#[inline]
fn mark(key: u64) -> u64 {
    1 << (key % 61)
}

#[cold]
fn missing(field: Field) -> Error {
    Error::from(QuestionFault::Missing { any_of: vec![field.named()] }).at(field.name)
}
