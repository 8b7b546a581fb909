//! How each question about the Game of Euclid is answered.

use std::ops::RangeInclusive;

use super::column::Column;
use super::options::{A, B, ENDING};
use super::say::is_misere;
use super::theory::{self, Ending, EuclidFault, Position, Rules, by_search};
use super::{draw, explain};
use crate::ask::options::BY_SEARCH;
use crate::ask::{Context, Field, Question, Stream, Value, affordable};
use crate::words::Text;
use crate::{Budget, Error, Int, Result, Winner};

pub(super) fn winner(question: &Question, context: &mut Context) -> Result<Value> {
    let position = position(question)?;
    let winner = find_winner(question, &position, &context.budget)?;
    context.memo.get_or_insert_with(|| Box::new(Column));
    context.extra("move", |budget| {
        Ok(find_move(question, &position, budget)?.as_ref().map(numbers))
    })?;
    summarise(question, context, |budget| {
        let after = affordable(find_move(question, &position, budget))?.flatten();
        Ok(who_wins(&position, winner, after))
    })?;
    Ok(Value::Winner(winner))
}

pub(super) fn winning_move(question: &Question, context: &mut Context) -> Result<Value> {
    let position = position(question)?;
    let after = find_move(question, &position, &context.budget)?;
    let value = after.as_ref().map(numbers).into();
    summarise(question, context, |budget| {
        Ok(who_wins(&position, find_winner(question, &position, budget)?, after))
    })?;
    Ok(value)
}

pub(super) fn grundy(question: &Question, context: &mut Context) -> Result<Value> {
    let position = position(question)?;
    let value = match question.flag(BY_SEARCH) {
        true => by_search::grundy(&position, &context.budget)?,
        false => position.grundy(&context.budget)?,
    };
    summarise(question, context, |_| Ok(say!(euclid_grundy, position, value)))?;
    Ok(value.into())
}

pub(super) fn line(question: &Question, context: &mut Context) -> Result<Value> {
    let position = position(question)?;
    let line = match question.flag(BY_SEARCH) {
        true => by_search::line(&position, &context.budget)?,
        false => position.line(&context.budget)?,
    };
    summarise(question, context, |budget| {
        Ok(say!(euclid_line, winner = find_winner(question, &position, budget)?.player()))
    })?;
    Ok(Value::List(
        Stream::of(line.map(|pair| pair.map(|(a, b)| Value::numbers([a, b])))).starting_at(0),
    ))
}

pub(super) fn length(question: &Question, context: &mut Context) -> Result<Value> {
    let position = position(question)?;
    let length = match question.flag(BY_SEARCH) {
        true => by_search::length(&position, &context.budget)?,
        false => position.length(&context.budget)?,
    };
    let (longest, shortest, perfect) = (length.longest(), length.shortest(), length.perfect());
    context.extra("shortest", |_| Ok(shortest.clone()))?;
    context.extra("perfect", |_| Ok(perfect.clone()))?;
    summarise(question, context, |_| match position.is_over() {
        true => Ok(say!(euclid_length_none, position)),
        false => Ok(say!(euclid_length, position, longest, shortest, perfect)),
    })?;
    Ok(longest.clone().into())
}

pub(super) fn count(question: &Question, context: &mut Context) -> Result<Value> {
    let ([a, b], rules) = (rectangle(question)?, rules(question));
    let wins = match question.flag(BY_SEARCH) {
        true => by_search::count(a, b, rules, &context.budget)?,
        false => theory::count(a, b, rules, &context.budget)?,
    };
    summarise(question, context, |_| {
        let [(left, right), (bottom, top)] = rectangle(question)?.map(RangeInclusive::into_inner);
        let all = (&right - &left + 1) * (&top - &bottom + 1);
        Ok(say!(euclid_count, all, left, right, bottom, top, wins))
    })?;
    Ok(wins.into())
}

pub(super) fn explain(question: &Question, context: &mut Context) -> Result<Value> {
    Ok(Value::Prose(match question.has(A) || question.has(B) || !question.more().is_empty() {
        true => explain::explain(&position(question)?, context.lang, &context.budget)?,
        false => explain::proof_under(rules(question), context.lang),
    }))
}

pub(super) fn draw(question: &Question, context: &mut Context) -> Result<Value> {
    let (moment, lang, budget) = (question.moment(), context.lang, &context.budget);
    if !question.is_span(A) && !question.is_span(B) {
        return draw::draw(&position(question)?, &moment, lang, budget).map(Value::Picture);
    }
    let [a, b] = rectangle(question)?;
    draw::draw_grid(a, b, rules(question), &moment, lang, budget).map(Value::Picture)
}

fn find_winner(question: &Question, position: &Position, budget: &Budget) -> Result<Winner> {
    if question.flag(BY_SEARCH) {
        by_search::winner(position, budget)
    } else {
        position.winner(budget)
    }
}

fn find_move(
    question: &Question,
    position: &Position,
    budget: &Budget,
) -> Result<Option<Position>> {
    if question.flag(BY_SEARCH) {
        by_search::winning_move(position, budget)
    } else {
        position.winning_move(budget)
    }
}

pub(crate) fn position(question: &Question) -> Result<Position> {
    let (a, b, rules) = (question.number(A)?, question.number(B)?, rules(question));
    let first = Position::new(a, b, rules)?;
    match question.more().as_chunks() {
        ([], []) => Ok(first),
        (pairs, []) => {
            Position::sum(std::iter::once((a, b)).chain(pairs.iter().map(|[a, b]| (a, b))), rules)
        }
        _ => Err(Error::from(EuclidFault::Unpaired { given: question.more().len() + 2 })),
    }
    .map_err(|error| error.at("more"))
}

pub(super) fn rules(question: &Question) -> Rules {
    Rules::new(question.choice(ENDING), question.play())
}

fn rectangle(question: &Question) -> Result<[RangeInclusive<Int>; 2]> {
    let side = |field: Field| question.span(field).map(|(from, to)| from.clone()..=to.clone());
    Ok([side(A)?, side(B)?])
}

pub(crate) fn numbers(position: &Position) -> Value {
    Value::numbers(position.pairs().iter().flat_map(|(a, b)| [a, b]))
}

/// A win comes with its move, unless the game is over or the move is past the limit.
fn who_wins(position: &Position, who: Winner, after: Option<Position>) -> Text {
    let winner = who.player();
    match after {
        Some(after) => say!(euclid_winner_by, position, winner, after),
        None if position.is_over() => say!(euclid_winner_at_once, position, winner),
        None if who == Winner::Second => say!(euclid_winner_second, position),
        None => say!(euclid_winner, position, winner),
    }
}

/// The rules, and under them what there is to say.
pub(super) fn under_rules(rules: Rules, finding: Text) -> Text {
    let until = match rules.ending() {
        Ending::Zero => say!(euclid_until_zero),
        Ending::Equal => say!(euclid_until_equal),
        Ending::Multiple => say!(euclid_until_multiple),
    };
    Text::joined([say!(euclid_rules, until, misere = is_misere(rules)), finding], "\n")
}

fn summarise(
    question: &Question,
    context: &mut Context,
    finding: impl FnOnce(&Budget) -> Result<Text>,
) -> Result<()> {
    context.summarise(|budget| Ok(under_rules(rules(question), finding(budget)?)))
}
