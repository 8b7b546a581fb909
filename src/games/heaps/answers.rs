//! How each question about a take-away game is answered.

use super::draw;
use super::explain;
use super::options::{A, AUTOMATON, B, C, D, EVERY};
use super::say::{Rules, place};
use super::table::{self, Column, Table};
use super::theorem;
use super::theory::{Line, Move, Period, proof};
use crate::ask::{Context, Field, Question, Stream, Value, affordable};
use crate::words::{Say, Text};
use crate::{Budget, Int, Result, Winner};

pub(super) fn winner(question: &Question, context: &mut Context) -> Result<Value> {
    Table::with(question, context, |table, context| {
        table.column = Column::Winner;
        let is_won = table.solver.mover_wins(&table.numbers, &context.budget)?;
        if !context.is_bare() {
            context.extra("move", |budget| {
                Ok(after(&table.solver.winning_move(&table.numbers, budget)?))
            })?;
            context.summarise(|budget| {
                let best = affordable(table.solver.winning_move(&table.numbers, budget))?;
                who_wins(table, best.flatten(), budget)
            })?;
        }
        Ok(Value::Winner(Winner::first_if(is_won)))
    })
}

pub(super) fn winning_move(question: &Question, context: &mut Context) -> Result<Value> {
    Table::with(question, context, |table, context| {
        if question.flag(EVERY) {
            return every_winning_move(table, context);
        }
        let best = table.solver.winning_move(&table.numbers, &context.budget)?;
        context.extra("k", |_| Ok(best.as_ref().and_then(Move::k).cloned()))?;
        let value = after(&best);
        context.summarise(|budget| who_wins(table, best, budget))?;
        Ok(value)
    })
}

fn every_winning_move(table: &mut Table, context: &mut Context) -> Result<Value> {
    let all = table.solver.winning_moves(&table.numbers, usize::MAX, &context.budget)?;
    context.extra("k", |_| Ok(None::<Int>))?;
    context.summarise(|budget| match all.len() {
        0 => who_wins(table, None, budget),
        count => {
            Ok(summary(table, say!(heaps_wins_by_any, position = place(&table.numbers), count)))
        }
    })?;
    Ok(Value::List(Stream::of(all.into_iter().map(|one| Ok(Value::numbers(one.numbers()))))))
}

pub(super) fn grundy(question: &Question, context: &mut Context) -> Result<Value> {
    Table::with(question, context, |table, context| {
        table.column = Column::Grundy;
        let value = table.solver.grundy(&table.numbers, &context.budget)?;
        context.summarise(|_| {
            Ok(summary(table, say!(heaps_grundy, position = place(&table.numbers), value)))
        })?;
        Ok(value.into())
    })
}

pub(super) fn line(question: &Question, context: &mut Context) -> Result<Value> {
    Table::with(question, context, |table, context| {
        let winner = Winner::first_if(table.solver.mover_wins(&table.numbers, &context.budget)?);
        context.summarise(|_| Ok(summary(table, say!(heaps_line, player = winner.player()))))?;
        let fresh = table.solver.afresh();
        let solver = std::mem::replace(&mut table.solver, fresh);
        let line = Line::new(solver, table.numbers.clone(), &context.budget)?;
        Ok(Value::List(Stream::of(line.map(|numbers| numbers.map(Value::numbers))).starting_at(0)))
    })
}

pub(super) fn period(question: &Question, context: &mut Context) -> Result<Value> {
    let mut solver = table::solver(question)?;
    let period = solver.period(&context.budget)?;
    context.extra("start", |_| Ok(Int::from(period.start())))?;
    context.extra("values", |budget| {
        budget.admit_numbers(usize::try_from(period.length()).unwrap_or(usize::MAX), 256)?;
        budget.charge(50.0 * period.length() as f64)?;
        Ok(Value::numbers(period.values()))
    })?;
    let length = Int::from(period.length());
    context.summarise(|_| {
        let found =
            say!(heaps_period, start = period.start(), length, values = opening_values(&period));
        Ok(Text::joined([Rules::of(&solver, 1).say(), found], "\n"))
    })?;
    Ok(length.into())
}

pub(super) fn explain(question: &Question, context: &mut Context) -> Result<Value> {
    let lang = context.lang;
    if table::numbers(question).next().is_some() {
        return Table::with(question, context, |table, context| {
            explain::explain(&mut table.solver, &table.numbers, lang, &context.budget)
                .map(Value::Prose)
        });
    }
    if question.is_empty() {
        return Ok(Value::Prose(explain::proof(lang)));
    }
    explain::of_rule(&mut table::solver(question)?, lang, &context.budget).map(Value::Prose)
}

pub(super) fn draw(question: &Question, context: &mut Context) -> Result<Value> {
    if question.flag(AUTOMATON) {
        let solver = table::solver(question)?;
        let found = proof::theorem(&solver.rule, solver.play, &context.budget)?;
        return theorem::draw(found.as_ref(), context.lang).map(Value::Picture);
    }
    let side = |field: Field| {
        let (from, to) = question.span(field)?;
        Ok(if question.is_span(field) { from.clone() } else { Int::ZERO }..=to.clone())
    };
    let sides = [A, B].into_iter().filter(|field| question.has(field)).map(side);
    let sides = sides.collect::<Result<Vec<_>>>()?;
    let fixed = [C, D].into_iter().filter_map(|field| question.int(field)).chain(question.more());
    let (mut solver, fixed) = (table::solver(question)?, fixed.cloned().collect::<Vec<_>>());
    let corner: Vec<_> = sides.iter().map(|side| side.start()).chain(&fixed).cloned().collect();
    table::admit(&solver, &corner)?;
    let (moment, lang) = (question.moment(), context.lang);
    draw::draw(&mut solver, &sides, &fixed, &moment, lang, &context.budget).map(Value::Picture)
}

fn after(best: &Option<Move>) -> Value {
    best.as_ref().map(|best| Value::numbers(best.numbers())).into()
}

/// A win comes with its move, unless the game is over or the move is past the limit.
fn who_wins(table: &mut Table, best: Option<Move>, budget: &Budget) -> Result<Text> {
    let is_won = table.solver.mover_wins(&table.numbers, budget)?;
    let (position, player) = (place(&table.numbers), Winner::first_if(is_won).player());
    let found = match best {
        Some(best) => say!(heaps_wins_by, position, player, after = place(best.numbers())),
        None if table.solver.is_over(&table.numbers, budget)? => {
            say!(heaps_wins_over, position, player)
        }
        None if is_won => say!(heaps_wins, position, player),
        None => say!(heaps_wins_no_move, position, player),
    };
    Ok(summary(table, found))
}

fn summary(table: &Table, found: Text) -> Text {
    Text::joined([Rules::of(&table.solver, table.numbers.len()).say(), found], "\n")
}

/// "0, 1, 0, 1, 2.", or as many as are worth reading and "…".
fn opening_values(period: &Period) -> String {
    const MOST: u64 = 60;
    let values: Vec<_> =
        period.values().take(MOST as usize).map(|value| value.to_string()).collect();
    values.join(", ") + if period.length() > MOST { ", …" } else { "." }
}
