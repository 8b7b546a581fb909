//! The questions that look for a step, a start or a size.

use std::collections::HashSet;

use super::options::{MAX, MIN, ORDER, ROW, SAVE, SEAT};
use super::say::{seat_of, seats_of};
use super::setup::{Counting, circle, seat, seat_value};
use super::summary::{summarise, summary};
use super::theory::{self, Goal, Step, Target, by_search};
use crate::ask::options::{BY_SEARCH, TURN};
use crate::ask::{Context, Field, Numbers, Question, Stream, Value};
use crate::error::{ValueFault, at_least};
use crate::number::cost;
use crate::{Error, Int, Result};

pub(super) fn find_step(question: &Question, context: &mut Context) -> Result<Value> {
    let circle = circle(question, &context.budget)?;
    let seats = |field: Field, numbers: &Numbers| {
        let bits = circle.people().bits();
        context.budget.admit_numbers(8 * numbers.len(), bits)?;
        context.budget.charge(20.0 * numbers.len() as f64 * cost::add(bits))?;
        let mut seen = HashSet::new();
        if let Some(value) = numbers.iter().find(|number| !seen.insert(number.clone())) {
            return Err(Error::from(ValueFault::Repeated { value }).at(field.name));
        }
        numbers.iter().map(|number| seat(question, field, &number)).collect::<Result<Vec<_>>>()
    };
    let seating = &question.seating();
    let (goal, wish) = match (question.numbers(SAVE), question.numbers(ORDER)) {
        (Some(saved), _) => {
            let seats = seats(SAVE, saved)?;
            (Goal::save(&seats), say!(josephus_wish_save, seats = seats_of(seating, &seats)))
        }
        (_, Some(order)) => {
            let seats = seats(ORDER, order)?;
            (Goal::order(&seats), say!(josephus_wish_order, seats = seats_of(seating, &seats)))
        }
        _ => {
            let seat = &seat(question, SEAT, question.number(SEAT)?)?;
            let turn = question.number(TURN)?;
            (
                Goal::leaves(seat, turn),
                say!(josephus_wish_leaves, seat = seat_of(seating, seat), turn),
            )
        }
    };
    let min = question.int(MIN).cloned().unwrap_or(Int::ONE);
    at_least("min", &min, 1)?;
    let step = if question.flag(BY_SEARCH) {
        by_search::find_step(&circle, &goal, &min, &context.budget)?
    } else {
        circle.find_step(&goal, &min, &context.budget)?
    };
    context.summarise(|budget| {
        let counting = Counting {
            step: step.as_ref().map(Step::every).transpose()?,
            ..Counting::of(question, budget)?
        };
        let finding = match &step {
            Some(step) => say!(josephus_least_step, wish, min, step),
            None => say!(josephus_no_step, wish),
        };
        summary(question, counting, true, finding, budget)
    })?;
    Ok(step.into())
}

pub(super) fn find_start(question: &Question, context: &mut Context) -> Result<Value> {
    let circle = circle(question, &context.budget)?;
    let saved = seat(question, SAVE, question.number(SAVE)?)?;
    let start = if question.flag(BY_SEARCH) {
        by_search::least_start(&circle, &saved, &context.budget)?
    } else {
        circle.least_start(saved.clone(), &context.budget)?
    };
    context.summarise(|budget| {
        let counting = Counting { start: start.clone(), ..Counting::of(question, budget)? };
        let seat = |seat| seat_of(&question.seating(), seat);
        let finding = match &start {
            Some(start) => say!(josephus_start, start = seat(start), saved = seat(&saved)),
            None => say!(josephus_no_start, saved = seat(&saved)),
        };
        summary(question, counting, start.is_some(), finding, budget)
    })?;
    Ok(start.map(|start| seat_value(&question.seating(), start)).into())
}

pub(super) fn find_size(question: &Question, context: &mut Context) -> Result<Value> {
    let (counting, max, budget) =
        (Counting::of(question, &context.budget)?, question.number(MAX)?.clone(), &context.budget);
    let saved = question.int(SAVE).map(|number| seat(question, SAVE, number)).transpose()?;
    let target = saved.clone().map_or(Target::LastSeat, Target::Seat);
    let circle_of = move |people: &Int| counting.clone().circle(people.clone());
    let mut sizes = if question.flag(BY_SEARCH) {
        by_search::find_size(circle_of, target, max.clone(), budget)?
    } else {
        theory::find_size_under(circle_of, target, max.clone(), budget)?
    };
    let first = sizes.next().transpose()?;
    summarise(question, context, |seating| {
        let saved = saved.map_or_else(|| say!(josephus_last_seat), |seat| seat_of(seating, &seat));
        match first {
            Some(_) => say!(josephus_sizes, saved, max, row = question.flag(ROW)),
            None => say!(josephus_no_size, saved, max, row = question.flag(ROW)),
        }
    })?;
    let all = |first| std::iter::once(Ok(first)).chain(sizes).map(|size| size.map(Value::Int));
    Ok(first.map_or(Value::None, |first| Value::List(Stream::of(all(first)))))
}
