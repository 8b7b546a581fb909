//! In a table of rising sizes under the plain rules, each survivor follows from the last.

use super::options::N;
use super::setup::Given;
use super::theory::Survivors;
use crate::Result;
use crate::ask::options::{BY_SEARCH, ZERO_BASED};
use crate::ask::{Arg, Context, Field, Memo, Question};

/// A table's column of survivors, and the size and step that it has got to.
struct Column {
    next: (u64, u64),
    survivors: Survivors,
}

/// The survivor, if the question is one that a column can answer.
#[inline]
pub(super) fn survivor(question: &Question, context: &mut Context) -> Result<Option<u64>> {
    let Some((people, step)) = plain_circle(question) else { return Ok(None) };
    let next = (people.saturating_add(1), step);
    let Some((column, budget)) = context.recall::<Column>() else {
        let mut survivors = Survivors::new(people, step, &context.budget)?;
        let seat = survivors.next();
        context.memo = Some(Box::new(Column { next, survivors }));
        return Ok(seat);
    };
    if column.next != (people, step) {
        column.survivors = Survivors::new(people, step, budget)?;
    }
    column.next = next;
    Ok(column.survivors.next())
}

impl Memo for Column {
    fn following(&mut self, question: &Question, field: Field, most: usize) -> Option<Vec<u64>> {
        let (people, step) = plain_circle(question).filter(|_| field == N)?;
        if self.next != (people.checked_add(1)?, step) {
            return None;
        }
        let less = u64::from(question.flag(ZERO_BASED));
        let mut seats = Vec::with_capacity(most);
        seats.extend(self.survivors.by_ref().take(most).map(|seat| seat - less));
        self.next.0 = self.next.0.saturating_add(seats.len() as u64);
        Some(seats)
    }
}

/// The size and the step, if both fit a word and no other rule applies.
#[inline]
pub(super) fn plain_circle(question: &Question) -> Option<(u64, u64)> {
    let Given {
        step,
        skip: None,
        steps: None,
        deal: None,
        start: None,
        first: None,
        reverse: false,
        bounce: false,
        row: false,
        afresh: false,
    } = Given::of(question)
    else {
        return None;
    };
    let step = match step {
        _ if question.has(BY_SEARCH) => return None,
        None => 2,
        Some(Arg::Int(step)) => step.to_u64()?,
        Some(_) => return None,
    };
    Some((question.int(N)?.to_u64()?, step))
}
