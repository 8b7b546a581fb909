//! The sentences above an answer: the rules in force, and then what was found.

use super::say::{is_named, seat_of, steps};
use super::setup::{Counting, people};
use super::theory::{Layout, Step, StepKind};
use crate::ask::{Context, Question, Seating, affordable};
use crate::words::{Text, printable};
use crate::{Budget, Result};

#[inline]
pub(super) fn summarise(
    question: &Question,
    context: &mut Context,
    finding: impl FnOnce(&Seating) -> Text,
) -> Result<()> {
    context.summarise(|budget| {
        let counting = Counting::of(question, budget)?;
        summary(question, counting, true, finding(&question.seating()), budget)
    })
}

/// If `anyone_leaves` under these rules, they also say who is first.
pub(super) fn summary(
    question: &Question,
    counting: Counting,
    anyone_leaves: bool,
    finding: Text,
    budget: &Budget,
) -> Result<Text> {
    let (people, seating) = (people(question).ok(), question.seating());
    let first_out = match &people {
        Some(people) if anyone_leaves && *people > 1 && counting.step.is_some() => {
            affordable(counting.clone().circle(people.clone())?.who(1, budget))?
        }
        _ => None,
    };
    let Counting { step, start, first, reverse, bounce, shape } = counting;
    let (seat, row) = (|seat| seat_of(&seating, &seat), shape != Layout::Ring);
    let first_out = first_out.filter(|_| first.is_none());
    let rules = [
        Some(match people {
            Some(count) if is_named(&seating) => say!(josephus_names_read, count),
            Some(count) => say!(josephus_people, count),
            None => say!(josephus_any_size, row),
        }),
        (shape == Layout::Row).then(|| say!(josephus_along_a_row)),
        (shape == Layout::RowAfresh).then(|| say!(josephus_along_a_row_afresh)),
        (seating == Seating::FromZero).then(|| say!(josephus_from_zero)),
        first.map(|first| say!(josephus_outright, seat = seat(first))),
        step.as_ref().map(who_leaves),
        start.map(|start| say!(josephus_says_one, seat = seat(start))),
        reverse.then(|| say!(josephus_downward, row)),
        bounce.then(|| say!(josephus_bouncing)),
        first_out.map(|first| say!(josephus_first_out, seat = seat(first))),
    ];
    Ok(say!(josephus_summary, rules = Text::joined(rules.into_iter().flatten(), ", "), finding))
}

fn who_leaves(step: &Step) -> Text {
    match step.kind() {
        StepKind::Every(step) if *step == 1 => say!(josephus_each_in_turn),
        StepKind::Every(step) => say!(josephus_every, step),
        StepKind::Cycle(period) => say!(josephus_steps_repeat, steps = steps(period)),
        StepKind::Deal(pattern, _) => say!(josephus_dealt, pattern = **pattern),
        StepKind::Formula(step) => {
            say!(josephus_step_formula, formula = printable(step.formula.text()))
        }
    }
}
