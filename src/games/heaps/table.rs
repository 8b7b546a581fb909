//! One solver for all the rows of a table that share a rule.

use std::any::Any;

use super::options::{NAMED, OCTAL, RULE, TAKE};
use super::theory::faults::HeapsFault;
use super::theory::{Rule, Solver};
use crate::ask::options::BY_SEARCH;
use crate::ask::{Arg, Context, Field, Memo, Question, Value};
use crate::{Budget, Error, Int, Result};

/// The work that may go into rows that have not been asked for yet.
const UNITS_AHEAD: u64 = 1_000_000;

/// The answer that following rows can be given ahead.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Winner,
    Grundy,
    Other,
}

pub(super) struct Table {
    /// The arguments that the rule was made from.
    source: [Option<Arg>; 3],
    pub(super) solver: Solver,
    /// The position of the row in hand.
    pub(super) numbers: Vec<Int>,
    pub(super) column: Column,
    budget: Budget,
    /// The rows ahead ran out of work, so the next is left to a row's own budget, in which the
    /// solver's tables can grow.
    is_short_of_work: bool,
}

const SOURCE: [Field; 3] = [TAKE, OCTAL, RULE];

pub(super) fn solver(question: &Question) -> Result<Solver> {
    let rule = match (question.numbers(TAKE), question.text(OCTAL), question.text(RULE)) {
        (Some(amounts), ..) => {
            let amounts = amounts.iter().map(|amount| amount.to_u64()).collect::<Option<Vec<_>>>();
            Rule::take(amounts.ok_or_else(|| Error::from(HeapsFault::BadAmounts).at(TAKE.name))?)?
        }
        (_, Some(code), _) => Rule::octal(code)?,
        (.., Some(text)) => text.parse()?,
        _ => Rule::default(),
    };
    Ok(Solver::new(rule, question.play(), question.flag(BY_SEARCH)))
}

/// The numbers that were given, in order.
pub(super) fn numbers(question: &Question) -> impl Iterator<Item = &Int> {
    NAMED.into_iter().filter_map(|field| question.int(field)).chain(question.more())
}

/// Refuses numbers that make no position, and blames an argument that the question has.
pub(super) fn admit(solver: &Solver, numbers: &[Int]) -> Result<()> {
    solver.admit(numbers).map_err(|error| match numbers.iter().position(|number| *number < 0) {
        Some(index) => error.at(NAMED.get(index).map_or("more", |field| field.name)),
        None => error.at(RULE.name),
    })
}

impl Table {
    /// Runs `work` on the question's position, with the last row's solver if the rule is the same.
    #[inline]
    pub(super) fn with(
        question: &Question,
        context: &mut Context,
        work: impl FnOnce(&mut Self, &mut Context) -> Result<Value>,
    ) -> Result<Value> {
        let kept =
            context.memo.take().and_then(|memo| (memo as Box<dyn Any>).downcast::<Self>().ok());
        let mut table = match kept {
            Some(table) if table.serves(question) => table,
            _ => Box::new(Self {
                source: SOURCE.map(|field| question.get(field).cloned()),
                solver: solver(question)?,
                numbers: Vec::new(),
                column: Column::Other,
                budget: context.budget.clone(),
                is_short_of_work: false,
            }),
        };
        table.read(question);
        let value = admit(&table.solver, &table.numbers).and_then(|()| work(&mut table, context));
        context.memo = Some(table);
        value
    }

    #[inline]
    fn serves(&self, question: &Question) -> bool {
        SOURCE.iter().zip(&self.source).all(|(field, arg)| question.get(field) == arg.as_ref())
            && self.solver.play == question.play()
            && self.solver.by_search == question.flag(BY_SEARCH)
    }

    #[inline]
    fn read(&mut self, question: &Question) {
        self.numbers.clear();
        self.numbers.extend(numbers(question).cloned());
    }

    /// The winners that marking has already settled, as the number at `index` rises.
    fn marked(&self, index: usize, most: usize) -> Option<Vec<u64>> {
        let mut words = [0; 4];
        let part = words.get_mut(..self.numbers.len())?;
        for (word, number) in part.iter_mut().zip(&self.numbers) {
            *word = i64::from(u32::try_from(number.to_u64()?).ok()?);
        }
        self.solver.marked(part)?;
        let mut answers = Vec::with_capacity(most);
        answers.extend((0..most).map_while(|_| {
            part[index] += 1;
            self.solver.marked(part).map(u64::from)
        }));
        Some(answers)
    }
}

impl Memo for Table {
    fn following(&mut self, question: &Question, field: Field, most: usize) -> Option<Vec<u64>> {
        let place = NAMED.iter().position(|named| *named == field)?;
        let is_short = std::mem::take(&mut self.is_short_of_work);
        if is_short || self.column == Column::Other || !self.serves(question) {
            return None;
        }
        let index = NAMED[..place].iter().filter(|named| question.has(named)).count();
        self.read(question);
        self.solver.admit(&self.numbers).ok()?;
        let marked = (self.column == Column::Winner).then(|| self.marked(index, most)).flatten();
        let Self { solver, numbers, column, budget, is_short_of_work, .. } = self;
        let answers = marked.or_else(|| {
            let mut next = |share: &Budget| {
                numbers[index] += 1;
                share.spend(20 * numbers.len() as u64 + numbers[index].bits() as u64).ok()?;
                match column {
                    Column::Grundy => solver.grundy(numbers, share).ok()?.to_u64(),
                    _ => solver.mover_wins(numbers, share).ok().map(u64::from),
                }
            };
            let ahead = |share: &Budget| (0..most).map_while(|_| next(share)).collect();
            let answers: Vec<_> = budget.within(UNITS_AHEAD, ahead);
            *is_short_of_work = (1..most).contains(&answers.len());
            Some(answers)
        });
        answers.filter(|answers| !answers.is_empty())
    }
}
