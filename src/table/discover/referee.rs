//! Has a law tested beyond its table, and proved or refuted, where the game can do that.
//!
//! A game for two players offers this by having a question `prove`, which takes `guess` and `where`.

use super::law::{Family, Law, Proved, Statement};
use super::search::first_miss;
use super::{Discovery, Finding, Point, Table};
use crate::ask::{Arg, Context, Question, Shape, Slot, Topic, Value, Wanted, proof};
use crate::budget::UNITS_PER_SECOND;
use crate::number::Formula;
use crate::table::row_formula::number;
use crate::table::{Selection, Sweep, TableFault};
use crate::{Budget, ErrorKind, Lang, Proof, Result};

const WORK_BEYOND: u64 = UNITS_PER_SECOND / 4;
const MOST_ROWS_BEYOND: usize = 20_000;
const WORK_OF_A_PROOF: u64 = UNITS_PER_SECOND;

pub(super) struct Referee(Topic);

impl Referee {
    pub(super) fn of(sweep: &Sweep) -> Option<Self> {
        let game = sweep.topic.game;
        game.topic("prove").ok().filter(|_| game.main().reply.shape == Shape::Winner).map(Self)
    }

    /// The kept rows of a larger table, as far as they come cheaply.
    pub(super) fn further_rows(sweep: &mut Sweep, selection: &Selection) -> Result<Vec<Point>> {
        let mut points = Vec::new();
        let visited = sweep.beyond(WORK_BEYOND, &mut |sweep| {
            if points.len() == MOST_ROWS_BEYOND {
                return Err(TableFault::TooManyToHold { most: MOST_ROWS_BEYOND }.into());
            }
            if selection.admits(sweep)? {
                let answer = sweep.bare_answer()?;
                if selection.keeps(sweep, &answer)? {
                    let value = number(&selection.value(sweep, &answer)?.unwrap_or(answer))?;
                    points.push(Point { arguments: sweep.numbers(), value });
                }
            }
            Ok(())
        });
        unless_stopped(visited, sweep.budget())?;
        Ok(points)
    }

    /// Has the law that was found decided, and failing that asks for the game's own. `samples` are
    /// rows of the table. Only the winner's law can be proved.
    pub(super) fn judge(
        &self,
        found: &mut Discovery,
        samples: &Table,
        sweep: &Sweep,
    ) -> Result<()> {
        let is_about_winners = sweep.topic.is_main() && sweep.shape() == Shape::Winner;
        let Some(mut bounds) = sweep.bounds().filter(|_| is_about_winners) else { return Ok(()) };
        let starts = bounds.iter().cloned().chain(sweep.condition().map(|own| format!("({own})")));
        let starts = starts.collect::<Vec<_>>().join(" and ");
        bounds.retain(|bound| !bound.ends_with(">=0"));
        bounds.extend(sweep.condition().map(String::from));
        let proved = Proved { bounds, command: self.0.command() };
        if let Finding::Law(law) = &mut found.finding {
            let proof = self.attempt(&starts, Some(&law.formula), sweep)?;
            if proof.is_proved {
                law.proved = Some(proved);
                return Ok(());
            }
            if let Some(miss) = proof.counterexample {
                found.finding = Finding::refuted(miss.names, &miss.numbers);
            }
        }
        let proof = self.attempt(&starts, None, sweep)?;
        if let Some(formula) = proof.formula.and_then(|it| in_the_columns(&it, samples, sweep)) {
            let statement = Statement::when(&formula, true);
            let law = Law::about(samples.names, true, Family::Theorem, formula, statement);
            found.finding = Finding::Law(Box::new(Law { proved: Some(proved), ..law }));
            found.idle.clear();
        }
        Ok(())
    }

    fn attempt(&self, starts: &str, guess: Option<&str>, sweep: &Sweep) -> Result<Proof> {
        let mut question = Question::new();
        let rules = self.0.fields().filter_map(|it| Some((it, sweep.question().get(it)?.clone())));
        let texts = [Some((proof::WHERE, starts)), guess.map(|guess| (proof::GUESS, guess))];
        let texts = texts.into_iter().flatten().map(|(it, text)| (it, Arg::Text(text.into())));
        rules.chain(texts).for_each(|(field, arg)| question.set(Slot::Field(field), arg));
        let answer = sweep.budget().within(WORK_OF_A_PROOF, |share| {
            Context::new(share, Lang::En).answer(self.0.answer, &question, Wanted::Value)
        });
        Ok(match unless_stopped(answer, sweep.budget())?.map(|answer| answer.value) {
            Some(Value::Proof(proof)) => *proof,
            _ => Proof::default(),
        })
    }
}

/// A proved formula in the names of the table's columns, if it fits the table.
fn in_the_columns(formula: &str, samples: &Table, sweep: &Sweep) -> Option<String> {
    let (variables, swept, budget) = (&sweep.reader.variables, sweep.swept(), sweep.budget());
    let spelling = |place: usize| {
        let (variable, slot) = variables.0[place];
        Ok(Some(match swept.iter().position(|column| *column == slot) {
            Some(column) => samples.names[column].to_owned(),
            None if sweep.shared().contains(&slot) => {
                format!("({})", variable.value(sweep.question(), budget)?)
            }
            None => return Ok(None),
        }))
    };
    let text = Formula::parse(formula, &variables.names()).ok()?.respelled(spelling).ok()?;
    let formula = Formula::parse(&text, samples.names).ok()?;
    first_miss(&formula, &samples.points, true, &|_| None, budget).ok()?.is_none().then_some(text)
}

/// Nothing, where work that can be done without has failed. Only the end of all work is an error.
fn unless_stopped<T>(result: Result<T>, budget: &Budget) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
        result => budget.spend(0).map(|()| result.ok()),
    }
}
