//! What the page says of a count, worked out for the rules in force.

mod sheet;
mod why;

use super::draw::step_in_brief;
use super::options::{LAST, PART, Part};
use super::say::steps;
use super::setup::{self, Counting};
use super::theory::{Circle, Layout, StepKind};
use crate::ask::options::BLANK;
use crate::ask::{Context, Question, Seating, Value};
use crate::words::{Text, printable};
use crate::{Budget, Int, Lang, Prose, Result};
pub(super) use why::hint;

/// The rules, and the language to tell of them in.
struct Lesson<'a> {
    counting: Counting,
    /// How many are left when the count stops.
    last: Int,
    seating: Seating,
    lang: Lang,
    budget: &'a Budget,
}

pub(super) fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    let lesson = Lesson {
        counting: Counting::of(question, &context.budget)?,
        last: question.int(LAST).cloned().unwrap_or(Int::ONE),
        seating: question.seating(),
        lang: context.lang,
        budget: &context.budget.in_total(),
    };
    let circle = || {
        let circle = setup::circle(question, &context.budget)?;
        setup::last(question, &circle).map(|_| circle)
    };
    match question.choice(PART) {
        Part::Rules => lesson.rules(&circle()?),
        Part::Table => lesson.table(),
        Part::Sheet => lesson.sheet(&circle()?, question.flag(BLANK)),
        Part::Why => lesson.why(&circle()?),
        Part::Proof => Ok(lesson.proof()),
    }
}

impl Counting {
    /// The step, if it is a number that never changes.
    fn fixed_step(&self) -> Option<&Int> {
        match self.step.as_ref()?.kind() {
            StepKind::Every(step) => Some(step),
            _ => None,
        }
    }

    /// Whether the count begins at seat 1 and goes upward.
    fn is_from_one(&self) -> bool {
        self.start.as_ref().is_none_or(|start| *start == 1) && self.first.is_none() && !self.reverse
    }

    /// Whether it is the count of the theorem.
    fn is_usual(&self) -> bool {
        self.is_from_one()
            && self.shape == Layout::Ring
            && !self.bounce
            && self.fixed_step().is_some()
    }
}

impl Lesson<'_> {
    fn text(&self, line: Text) -> Value {
        Value::Text(self.lang.say(&line))
    }

    /// A paragraph for each group of lines.
    fn prose(&self, paragraphs: impl IntoIterator<Item = Vec<Text>>) -> Prose {
        paragraphs_of(paragraphs, self.lang)
    }

    fn rules(&self, circle: &Circle) -> Result<Value> {
        let Self { counting, last, seating, .. } = self;
        let (people, step) = (circle.people(), circle.step());
        let who = |seat: &Int| {
            let name = seating.name(seat).map(printable);
            say!(josephus_lesson_who, name, named = name.is_some(), number = seating.number(seat))
        };
        let is_afresh = counting.shape == Layout::RowAfresh;
        let mut facts =
            vec![say!(josephus_crowd, count = people, row = circle.is_row()), step_in_brief(step)];
        facts.extend(counting.reverse.then(|| say!(josephus_fact_downward)));
        facts.extend(counting.bounce.then(|| say!(josephus_fact_flips)));
        facts.extend(is_afresh.then(|| say!(josephus_fact_afresh)));
        facts.extend((*last > 1).then(|| say!(josephus_fact_left, last)));
        if people > last {
            facts.push(say!(josephus_fact_first, who = who(&circle.who(1, self.budget)?)));
        }

        let end = if circle.is_row() && counting.reverse { people.clone() } else { Int::ONE };
        let opening = match (&counting.first, &counting.start) {
            (Some(first), _) => say!(josephus_how_outright, who = who(first)),
            (None, start) => say!(josephus_how_begins, who = who(start.as_ref().unwrap_or(&end))),
        };
        // A first leaver turns a bouncing count round, and from an end a count can only head inward.
        let downward = match counting.start.as_ref().filter(|_| circle.is_row()) {
            Some(start) if *start == 1 || start == people => *start != 1,
            _ => counting.reverse != (counting.bounce && counting.first.is_some()),
        };
        let heading = match counting.shape {
            Layout::Ring => say!(josephus_how_round, downward),
            Layout::Row => say!(josephus_how_along, downward),
            Layout::RowAfresh => say!(josephus_how_to_and_fro, downward),
        };
        let leaving = match step.kind() {
            StepKind::Every(step) => say!(josephus_how_step, step),
            StepKind::Formula(step) => {
                say!(josephus_how_formula, formula = printable(step.formula.text()))
            }
            StepKind::Cycle(period) => say!(josephus_how_steps, steps = steps(period)),
            StepKind::Deal(pattern, _) => say!(josephus_how_deal, pattern = printable(pattern)),
        };
        let mut how = vec![opening, heading, leaving];
        how.extend(counting.bounce.then(|| say!(josephus_how_turns_round)));
        how.extend(is_afresh.then(|| say!(josephus_how_afresh)));
        how.push(say!(josephus_how_stops, last));
        let facts = facts.into_iter().map(|fact| self.text(fact)).collect();
        Ok(Value::Record(vec![
            ("facts", Value::Tuple(facts)),
            ("how", Value::Prose(self.prose([how]))),
        ]))
    }

    /// The general proof, and which game it is about if that is not this one.
    fn proof(&self) -> Value {
        let is_this_game = self.counting.is_usual() && self.last == 1;
        let mut blocks =
            self.prose((!is_this_game).then(|| vec![say!(josephus_proof_of_usual_game)]));
        blocks.0.extend(super::explain::proof(self.lang).0);
        Value::Record(vec![("blocks", Value::Prose(blocks))])
    }
}

fn paragraphs_of(paragraphs: impl IntoIterator<Item = Vec<Text>>, lang: Lang) -> Prose {
    let paragraph = |lines| crate::Block::Paragraph(lang.say(&Text::joined(lines, " ")));
    Prose(paragraphs.into_iter().map(paragraph).collect())
}
