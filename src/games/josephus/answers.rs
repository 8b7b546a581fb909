//! Who leaves, and when.

use super::column::{self, plain_circle};
use super::options::{LAST, SEAT};
use super::say::{is_named, seat_of, seats_of};
use super::setup::{Counting, circle, people, seat, seat_value};
use super::summary::{summarise, summary};
use super::theory::{Circle, Seats, by_search};
use crate::ask::options::{BY_SEARCH, NAMES, TURN, TURNS};
use crate::ask::{Context, Question, Seating, Stream, Value, Words};
use crate::error::within;
use crate::order::Order;
use crate::words::{Say, Text, printable};
use crate::{Budget, Int, Result};

const FEW: u64 = 10;

impl Words for Seats {
    fn next_batch(&mut self) -> Option<Result<&[u64]>> {
        self.next_words()
    }
}

pub(super) fn survivor(question: &Question, context: &mut Context) -> Result<Value> {
    if let Some(count) = question.int(LAST) {
        return last(question, count, context);
    }
    let seat = match column::survivor(question, context)? {
        Some(seat) => seat.into(),
        None => {
            let circle = circle(question, &context.budget)?;
            leaver(question, &circle, circle.people(), &context.budget)?
        }
    };
    summarise(question, context, |seating| {
        // Alone in its sentence, a name needs no setting off.
        let name = seating.name(&seat).map(|name| printable(name).say());
        let seat = name.unwrap_or_else(|| seat_of(seating, &seat));
        say!(josephus_one_left, seat, named = is_named(seating))
    })?;
    Ok(seat_value(&question.seating(), seat))
}

fn last(question: &Question, count: &Int, context: &mut Context) -> Result<Value> {
    let circle = circle(question, &context.budget)?;
    within("last", count, 1, circle.people())?;
    let seats = window(
        question,
        &circle,
        &(circle.people() - count + 1),
        circle.people(),
        &context.budget,
    )?;
    if *count > FEW {
        summarise(question, context, |_| say!(josephus_last_listed, count))?;
        return Ok(Value::List(seats.into_stream(question.seating())));
    }
    let seats = seats.into_numbers().collect::<Result<Vec<_>>>()?;
    summarise(question, context, |seating| {
        let (left, named) = (seats_of(seating, &seats), is_named(seating));
        match seats.len() {
            1 => say!(josephus_one_left, seat = left, named),
            _ => say!(josephus_few_left, seats = left, named),
        }
    })?;
    context.omit_list();
    Ok(Value::List(Listing::Held(seats).into_stream(question.seating())))
}

pub(super) fn order(question: &Question, context: &mut Context) -> Result<Value> {
    let circle = circle(question, &context.budget)?;
    let (from, to) =
        if question.has(TURNS) { question.span(TURNS)? } else { (&Int::ONE, circle.people()) };
    within("turns", from, 1, circle.people())?;
    within("turns", to, 1, circle.people())?;
    let seats = window(question, &circle, from, to, &context.budget)?;
    summarise(question, context, |_| {
        if question.has(TURNS) { say!(josephus_window, from, to) } else { say!(josephus_order) }
    })?;
    Ok(Value::List(seats.into_stream(question.seating()).starting_at(from)))
}

pub(super) fn who(question: &Question, context: &mut Context) -> Result<Value> {
    let turn = question.number(TURN)?;
    let quick = plain_circle(question).and_then(|(people, step)| {
        Circle::quick_who(people, step, turn.to_u64()?, &context.budget)
    });
    let seat = match quick {
        Some(seat) => seat?.into(),
        None => leaver(question, &circle(question, &context.budget)?, turn, &context.budget)?,
    };
    summarise(question, context, |_| leaves_at(question, &seat, turn))?;
    Ok(seat_value(&question.seating(), seat))
}

pub(super) fn when(question: &Question, context: &mut Context) -> Result<Value> {
    let circle = circle(question, &context.budget)?;
    let seat = seat(question, SEAT, question.number(SEAT)?)?;
    let turn = if question.flag(BY_SEARCH) {
        let order = by_search::order(&circle, &context.budget)?;
        (order.iter().take_while(|&&other| seat != other).count() + 1).into()
    } else {
        circle.when(&seat, &context.budget)?
    };
    summarise(question, context, |_| leaves_at(question, &seat, &turn))?;
    Ok(turn.into())
}

fn leaves_at(question: &Question, seat: &Int, turn: &Int) -> Text {
    let seating = &question.seating();
    let (seat, named) = (seat_of(seating, seat), is_named(seating));
    match people(question).is_ok_and(|people| people == *turn) {
        true => say!(josephus_survives_at, seat, named, turn),
        false => say!(josephus_leaves_at, seat, named, turn),
    }
}

pub(super) fn arrange(question: &Question, context: &mut Context) -> Result<Value> {
    let circle = circle(question, &context.budget)?;
    let turns = if question.flag(BY_SEARCH) {
        let mut turns: Vec<_> =
            by_search::order(&circle, &context.budget)?.into_iter().zip(1_u64..).collect();
        turns.order();
        Listing::Held(turns.into_iter().map(|(_, turn)| turn.into()).collect())
    } else {
        Listing::Lazy(circle.arrange(&context.budget)?)
    };
    context.summarise(|budget| {
        let counting = Counting::of(question, budget)?;
        match question.has(NAMES) {
            // These names are not yet in their seats.
            true => summary(question, counting, false, say!(josephus_arranged_names), budget),
            false => summary(question, counting, true, say!(josephus_arranged_turns), budget),
        }
    })?;
    // The seat that leaves at turn t gets the t-th name; turns themselves always count from 1.
    let labels = if question.has(NAMES) { question.seating() } else { Seating::FromOne };
    Ok(Value::List(turns.into_stream(labels).starting_at(question.first_seat())))
}

pub(super) fn cycles(question: &Question, context: &mut Context) -> Result<Value> {
    let circle = circle(question, &context.budget)?;
    let cycles = match question.flag(BY_SEARCH) {
        true => by_search::cycles(&circle, &context.budget)?,
        false => circle.cycles(&context.budget)?,
    };
    let lengths = || cycles.lengths().map(|length| Ok(Value::Int(length.into())));
    context.extra("lengths", |_| Ok(Value::List(Stream::of(lengths()))))?;
    context.extra("period", |_| Ok(cycles.period().clone()))?;
    let count = cycles.count();
    summarise(question, context, |_| {
        let longest = cycles.lengths().next().unwrap_or(1);
        say!(josephus_cycles, count, longest, period = cycles.period())
    })?;
    Ok(Value::Int(count.into()))
}

#[inline]
fn leaver(question: &Question, circle: &Circle, turn: &Int, budget: &Budget) -> Result<Int> {
    if !question.flag(BY_SEARCH) {
        return circle.who(turn, budget);
    }
    within("turn", turn, 1, circle.people())?;
    window(question, circle, turn, turn, budget)?.into_numbers().next().unwrap_or(Ok(Int::ZERO))
}

fn window(
    question: &Question,
    circle: &Circle,
    from: &Int,
    to: &Int,
    budget: &Budget,
) -> Result<Listing> {
    if !question.flag(BY_SEARCH) {
        return circle.turns(from, to, budget).map(Listing::Lazy);
    }
    let order = by_search::order(circle, budget)?.into_iter().zip(1_u64..);
    Ok(Listing::Held(
        order
            .filter(|(_, turn)| *from <= *turn && *to >= *turn)
            .map(|(seat, _)| seat.into())
            .collect(),
    ))
}

enum Listing {
    Lazy(Seats),
    Held(Vec<Int>),
}

impl Listing {
    fn into_numbers(self) -> Box<dyn Iterator<Item = Result<Int>> + Send> {
        match self {
            Self::Lazy(seats) => Box::new(seats),
            Self::Held(seats) => Box::new(seats.into_iter().map(Ok)),
        }
    }

    fn into_stream(self, seating: Seating) -> Stream {
        match (self, &seating) {
            (Self::Lazy(seats), Seating::FromOne | Seating::FromZero) if seats.fits_words() => {
                Stream::of_words(seats, u64::from(seating == Seating::FromZero))
            }
            (seats, _) => {
                Stream::of(seats.into_numbers().map(move |seat| Ok(seat_value(&seating, seat?))))
            }
        }
    }
}
