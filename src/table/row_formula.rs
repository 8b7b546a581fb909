//! A formula about one row: in its arguments, its `answer`, and `f` at other arguments.

use super::options::{GUESS, VALUE, WHERE, is_given};
use super::{Sweep, TableFault};
use crate::ask::{Draft, Field, Shape, Value};
use crate::number::{Exact, Formula, Node, Use};
use crate::{Budget, Error, Int, Result};

/// The place of a row among those that are kept, counted from 1.
pub(super) const PLACE: &str = "m";

/// What `f(…)` stands for.
pub(super) type Truth<'a> = dyn FnMut(&mut Sweep, &[Int]) -> Result<Int> + 'a;

pub(super) struct RowFormula {
    pub(super) formula: Formula,
    pub(super) field: Field,
    calls_f: bool,
    /// How often `answer` is written in it.
    pub(super) mentions: usize,
    /// For a guess that uses [`PLACE`]: its value. `f` then takes a place too.
    pub(super) place: Option<u64>,
}

impl RowFormula {
    pub(super) fn given(draft: &Draft, field: Field, sweep: &Sweep) -> Result<Option<Self>> {
        let Some(text) = draft.table_text(field) else { return Ok(None) };
        let mut names = sweep.reader.variables.names();
        let answer = names.len();
        names.push("answer");
        let (text, purpose) = match field {
            _ if field == VALUE => (text, Use::Value),
            _ if field != GUESS => (text, Use::Condition),
            _ if sweep.shape() == Shape::Winner => (right_side(text, sweep), Use::Condition),
            _ => (right_side(text, sweep), Use::Value),
        };
        let may_count = field == GUESS && is_given(draft, WHERE) && is_given(draft, VALUE);
        let by_place = || Formula::parse_guess(text, &[&names[..], &[PLACE]].concat(), 1).ok();
        let by_place = may_count.then(by_place).flatten().filter(|it| it.uses(answer + 1));
        let place = by_place.as_ref().map(|_| 0);
        let formula =
            by_place.map_or_else(|| Formula::parse_guess(text, &names, sweep.swept().len()), Ok);
        let formula = formula.and_then(|formula| formula.used_as(purpose));
        let formula = formula.map_err(|error| error.at(field.name))?;
        let mentions =
            formula.tree().nodes.iter().filter(|node| **node == Node::Variable(answer)).count();
        let read = Self { calls_f: formula.calls_oracle(), formula, field, mentions, place };
        if read.reads_answers() && !sweep.answers_are_numbers() {
            return Err(Error::from(TableFault::NotANumber).at(field.name));
        }
        Ok(Some(read))
    }

    pub(super) fn reads_answers(&self) -> bool {
        self.calls_f || self.mentions > 0
    }

    pub(super) fn cost(&self) -> u64 {
        self.formula.cost() as u64
    }

    /// The value, if machine words settle it. Whatever goes wrong is left for `exact` to tell.
    #[inline]
    pub(super) fn word(&self, sweep: &Sweep, answer: &Value) -> Option<i64> {
        if self.calls_f || self.place.is_some() {
            return None;
        }
        let variable = |place: usize| match sweep.reader.variables.0.get(place) {
            Some((variable, _)) => variable.word(sweep.question(), sweep.budget()),
            None => word_of(answer),
        };
        self.formula.on_words(variable, sweep.budget()).ok()?
    }

    /// The value in every row with this answer, if the arguments do not come into it.
    pub(super) fn word_for(&self, sweep: &Sweep, answer: i64) -> Option<i64> {
        // An answer that never occurs must not set off a search for primes.
        let (place_of_answer, budget) = (sweep.reader.variables.0.len(), Budget::new(0, 0));
        self.formula.on_words(|place| (place == place_of_answer).then_some(answer), &budget).ok()?
    }

    pub(super) fn exact(&self, sweep: &mut Sweep, answer: &Value, f: &mut Truth) -> Result<Exact> {
        let budget = sweep.budget().clone();
        let values = sweep.reader.variables.bind(&self.formula, sweep.question(), &budget);
        let exact = values.and_then(|mut values| {
            values.push(if self.mentions > 0 { number(answer)? } else { Int::ZERO });
            values.extend(self.place.map(Int::from));
            self.formula.eval_with(&values, &mut |arguments| f(sweep, arguments), &budget)
        });
        exact.map_err(|error| error.at(self.field.name))
    }

    /// Its two sides, if it is one comparison.
    pub(super) fn sides(&self) -> Option<[Self; 2]> {
        Some(self.formula.sides()?.map(|formula| Self { formula, ..*self }))
    }

    #[inline]
    pub(super) fn holds(&self, sweep: &mut Sweep, answer: &Value) -> Result<bool> {
        match self.word(sweep, answer) {
            Some(word) => Ok(word != 0),
            None => Ok(self.exact(sweep, answer, &mut true_answer)?.is_true()),
        }
    }

    #[inline]
    pub(super) fn whole(&self, sweep: &mut Sweep, answer: &Value) -> Result<Int> {
        if let Some(word) = self.word(sweep, answer) {
            return Ok(word.into());
        }
        let exact = self.exact(sweep, answer, &mut true_answer)?;
        self.formula
            .require_whole(&exact, sweep.budget())
            .map_err(|error| error.at(self.field.name))
    }
}

/// A guess without the `=` or the `moves =` that it may start with.
fn right_side<'a>(guess: &'a str, sweep: &Sweep) -> &'a str {
    let is_heading =
        |left: &str| left.is_empty() || left.eq_ignore_ascii_case(sweep.reply().name());
    guess.split_once('=').filter(|(left, _)| is_heading(left.trim())).map_or(guess, |sides| sides.1)
}

#[inline]
pub(super) fn word_of(value: &Value) -> Option<i64> {
    match value {
        Value::Int(number) => (&number.0).try_into().ok(),
        Value::Winner(winner) => Some((*winner == crate::Winner::First).into()),
        _ => None,
    }
}

#[inline]
pub(super) fn number(value: &Value) -> Result<Int> {
    value.as_number().ok_or_else(|| match value {
        Value::None => TableFault::NoValueThere.into(),
        _ => TableFault::NotANumber.into(),
    })
}

pub(super) fn true_answer(sweep: &mut Sweep, arguments: &[Int]) -> Result<Int> {
    sweep.elsewhere(arguments, |sweep| number(&sweep.bare_answer()?))
}
