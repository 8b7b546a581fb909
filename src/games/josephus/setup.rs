//! From a question's fields to a circle, and between the user's seats and the library's.

use super::options::{
    AFRESH, BOUNCE, DEAL, FIRST, LAST, N, REVERSE, ROW, SKIP, START, STEP, STEPS,
};
use super::theory::{Circle, Layout, Step};
use crate::ask::{Arg, Field, Numbers, Question, Seating, Value};
use crate::error::{at_least, within};
use crate::number::cost;
use crate::{Budget, Int, Result};

/// Every rule as it was given. A new one does not compile until the quick path has heard of it.
pub(super) struct Given<'a> {
    pub(super) step: Option<&'a Arg>,
    pub(super) skip: Option<&'a Arg>,
    pub(super) steps: Option<&'a Numbers>,
    pub(super) deal: Option<&'a str>,
    pub(super) start: Option<&'a Int>,
    pub(super) first: Option<&'a Int>,
    pub(super) reverse: bool,
    pub(super) bounce: bool,
    pub(super) row: bool,
    pub(super) afresh: bool,
}

impl<'a> Given<'a> {
    #[inline]
    pub(super) fn of(question: &'a Question) -> Self {
        Self {
            step: question.get(STEP),
            skip: question.get(SKIP),
            steps: question.numbers(STEPS),
            deal: question.text(DEAL),
            start: question.int(START),
            first: question.int(FIRST),
            reverse: question.flag(REVERSE),
            bounce: question.flag(BOUNCE),
            row: question.flag(ROW),
            afresh: question.flag(AFRESH),
        }
    }
}

/// The rules, apart from how many people there are.
#[derive(Clone)]
pub(crate) struct Counting {
    /// Nothing where the step is what is sought.
    pub(crate) step: Option<Step>,
    pub(crate) start: Option<Int>,
    pub(crate) first: Option<Int>,
    pub(crate) reverse: bool,
    pub(crate) bounce: bool,
    pub(crate) shape: Layout,
}

impl Counting {
    #[inline]
    pub(super) fn of(question: &Question, budget: &Budget) -> Result<Self> {
        let Given { step, skip, steps, deal, start, first, reverse, bounce, row, afresh } =
            Given::of(question);
        let shape = match (row, afresh) {
            (false, _) => Layout::Ring,
            (true, false) => Layout::Row,
            (true, true) => Layout::RowAfresh,
        };
        let step = match (step, skip, steps, deal) {
            (Some(Arg::Int(step)), ..) => Step::every(step),
            (Some(Arg::Formula(formula)), ..) => Step::formula(formula.text()),
            (_, Some(Arg::Int(skip)), ..) => Step::skipping(skip),
            (_, Some(Arg::Formula(skip)), ..) => Step::skipping_formula(skip.text()),
            (.., Some(steps), _) => repeating(steps, budget),
            (.., Some(pattern)) => Step::deal(pattern),
            _ => Step::every(2),
        }?;
        let seat = |field, number: Option<&Int>| {
            number.map(|number| seat(question, field, number)).transpose()
        };
        Ok(Self {
            step: Some(step),
            start: seat(START, start)?,
            first: seat(FIRST, first)?,
            reverse,
            bounce,
            shape,
        })
    }

    #[inline]
    pub(super) fn circle(self, people: Int) -> Result<Circle> {
        let mut circle = Circle::with_step(people, self.step.map_or_else(|| Step::every(2), Ok)?)?;
        if let Some(seat) = self.start {
            circle = circle.start(seat)?;
        }
        if let Some(seat) = self.first {
            circle = circle.first(seat)?;
        }
        if self.reverse {
            circle = circle.reverse();
        }
        if self.bounce {
            circle = circle.bounce();
        }
        if self.shape == Layout::Ring { Ok(circle) } else { circle.shaped(self.shape) }
    }
}

/// Spells a list of steps out, once the budget allows it.
fn repeating(steps: &Numbers, budget: &Budget) -> Result<Step> {
    // Steps this short have totals that fit a word, however long the list.
    const SHORT_BITS: usize = 40;
    let (count, bits) = (steps.len(), steps.bits());
    if bits <= SHORT_BITS {
        budget.admit_memory((count * size_of::<u64>()) as f64)?;
    } else {
        budget.admit_numbers(count, bits)?;
    }
    budget.charge(3.0 * count as f64 * cost::add(bits))?;
    // Counting them out tells the step how much room to take.
    let mut each = steps.iter();
    Step::cycle((0..count).map(|_| each.next().unwrap_or_default()))
}

#[inline]
pub(super) fn circle(question: &Question, budget: &Budget) -> Result<Circle> {
    let people = people(question)?;
    at_least("n", &people, 1)?;
    Counting::of(question, budget)?.circle(people)
}

/// How many are left when the count stops.
pub(super) fn last(question: &Question, circle: &Circle) -> Result<Int> {
    let last = question.int(LAST).cloned().unwrap_or(Int::ONE);
    within(LAST.name, &last, 1, circle.people()).map(|()| last)
}

#[inline]
pub(super) fn people(question: &Question) -> Result<Int> {
    question.names().map_or_else(|| question.number(N).cloned(), |names| Ok(names.len().into()))
}

/// The step, if it is the same at every turn.
pub(super) fn constant_step(question: &Question, budget: &Budget) -> Result<Option<Int>> {
    let Given { step, skip, steps, deal, .. } = Given::of(question);
    let constant = |given: &Arg| match given {
        Arg::Int(number) => Ok(Some(number.clone())),
        Arg::Formula(formula) if !formula.uses(1) && !formula.uses(2) => {
            formula.eval(&[people(question)?, Int::ZERO, Int::ZERO], budget).map(Some)
        }
        _ => Ok(None),
    };
    match (step, skip) {
        (Some(step), _) => constant(step),
        (None, Some(skip)) => Ok(constant(skip)?.map(|skip| skip + 1)),
        (None, None) => Ok((steps.is_none() && deal.is_none()).then(|| 2.into())),
    }
}

/// The library's number for a seat. It is checked here, so that an error speaks in the user's numbers.
pub(super) fn seat(question: &Question, field: Field, number: &Int) -> Result<Int> {
    let least = question.first_seat();
    match people(question) {
        Ok(people) => within(field.name, number, least, &(people + least - 1))?,
        Err(_) => at_least(field.name, number, least)?,
    }
    Ok(number + (1 - least))
}

/// A seat as the user knows it.
#[inline]
pub(super) fn seat_value(seating: &Seating, seat: Int) -> Value {
    match seating {
        Seating::FromOne => Value::Int(seat),
        _ => seating
            .name(&seat)
            .map_or_else(|| seating.number(&seat).into(), |name| Value::Text(name.into())),
    }
}
