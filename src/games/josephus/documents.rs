//! The `explain` and `draw` questions.

use super::draw::{Drawing, MOST_SIZES, draw_sawtooth, step_in_brief};
use super::explain;
use super::options::{LAST, N};
use super::setup::{Counting, circle, last};
use crate::ask::options::TURN;
use crate::ask::{Context, Question, QuestionFault, Value};
use crate::error::{Limit, Things};
use crate::number::cost;
use crate::{Budget, Error, Int, Lang, Result};

pub(super) fn explain(question: &Question, context: &mut Context) -> Result<Value> {
    if question.is_empty() {
        return Ok(Value::Prose(explain::proof(context.lang)));
    }
    let (circle, seating) = (circle(question, &context.budget)?, question.seating());
    let last = last(question, &circle)?;
    explain::explain(&circle, &last, &seating, context.lang, &context.budget).map(Value::Prose)
}

pub(super) fn draw(question: &Question, context: &mut Context) -> Result<Value> {
    if question.is_span(N) {
        return sawtooth(question, context.lang, &context.budget).map(Value::Picture);
    }
    let (circle, seating, moment) =
        (&circle(question, &context.budget)?, &question.seating(), &question.moment());
    let last = &last(question, circle)?;
    let drawing = Drawing { circle, last, seating, moment, is_handout: false };
    drawing.draw(context.lang, &context.budget).map(Value::Picture)
}

fn sawtooth(question: &Question, lang: Lang, budget: &Budget) -> Result<String> {
    if let Some(field) = [TURN, LAST].into_iter().find(|field| question.has(field)) {
        let fault = QuestionFault::Meaningless { command: "josephus draw A..B".into() };
        return Err(Error::from(fault).at(field.name));
    }
    let ((from, to), counting) = (question.span(N)?, Counting::of(question, budget)?);
    let count = (to - from + 1).to_u64().filter(|count| *count <= MOST_SIZES as u64);
    let count = count.ok_or(Limit::Picture { things: Things::Numbers, most: MOST_SIZES as u64 })?;
    budget.admit_numbers(2 * count as usize, to.bits())?;
    budget.charge(count as f64 * cost::add(to.bits()))?;
    let point = |people: Int| {
        let survivor = counting.clone().circle(people.clone())?.survivor(budget)?;
        Ok((people, question.seating().number(&survivor)))
    };
    let points = (0..count).map(|offset| point(from + offset)).collect::<Result<Vec<_>>>()?;
    let largest = counting.circle(to.clone())?;
    let title =
        say!(josephus_graph_title, step = step_in_brief(largest.step()), row = largest.is_row());
    draw_sawtooth(&points, &title, &question.moment(), lang)
}
