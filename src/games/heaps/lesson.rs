//! What the page says of a take-away game, under the rule in force.

use super::options::{PART, Part};
use super::say::{Rules, fact, place};
use super::theory::proof::Theorem;
use super::theory::reasons::{Law, Reason};
use super::theory::rule::Kind;
use super::theory::{Rule, Solver};
use super::{table, theorem};
use crate::ask::{Context, Question, Value};
use crate::words::{Say, Text};
use crate::{Budget, Int, Play, Prose, Result};

/// Who wins a start, and every first move that a teacher should accept.
fn key(solver: &mut Solver, numbers: &[Int], budget: &Budget) -> Result<Text> {
    const MOST_NAMED: usize = 12;
    table::admit(solver, numbers)?;
    if !solver.mover_wins(numbers, budget)? {
        return Ok(say!(heaps_key_second));
    }
    let found = solver.winning_moves(numbers, MOST_NAMED + 1, budget)?;
    let leaves = Text::or(found.iter().take(MOST_NAMED).map(|step| place(step.numbers())));
    Ok(match found.len() {
        0 => say!(heaps_key_no_move),
        1..=MOST_NAMED => say!(heaps_key_all, leaves),
        _ => say!(heaps_key_some, leaves),
    })
}

/// The game's theorem, if it is found at once and can be said in a few cases.
pub(super) fn short_theorem(solver: &Solver, budget: &Budget) -> Result<Option<Theorem>> {
    Ok(theorem::of(solver, budget)?.filter(|theorem| theorem.formula.is_some()))
}

/// Whether it only tells what a search found. The classic games' laws have better words of their own.
fn is_searched(law: &Law) -> bool {
    matches!(law, Law::Strip(_) | Law::Lost { .. } | Law::Period { .. })
}

/// As `explain`, less the rules and the proof, which have their own places on the page.
fn reason(solver: &mut Solver, numbers: &[Int], budget: &Budget) -> Result<Text> {
    table::admit(solver, numbers)?;
    let mut paragraphs = Vec::new();
    for reason in solver.reasons(numbers, budget)? {
        let has_theorem = numbers.len() == solver.rule.width()
            && !solver.rule.splits()
            && matches!(&reason, Reason::Law(law) if is_searched(law));
        let theorem = if has_theorem { short_theorem(solver, budget)? } else { None };
        paragraphs.push(match theorem.filter(|found| found.domain.holds(numbers) == Some(true)) {
            Some(theorem) => theorem::applied(&theorem, numbers),
            None => reason.say(),
        });
    }
    Ok(Text::joined(paragraphs, "\n\n"))
}

pub(super) fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    let (mut solver, lang, budget) = (table::solver(question)?, context.lang, &context.budget);
    let numbers: Vec<_> = table::numbers(question).cloned().collect();
    let rules = Rules::of(&solver, numbers.len());
    let blocks = |said: Text| Value::Prose(Prose::parse(&lang.say(&said)));
    Ok(Value::Record(match question.choice(PART) {
        Part::Rules => {
            let play = match solver.play {
                Play::Normal => say!(heaps_fact_normal),
                Play::Misere => say!(heaps_fact_misere),
            };
            vec![
                ("facts", Value::Tuple([fact(&solver.rule), play].map(Value::Said).into())),
                ("how", Value::Prose(Prose::of(lang.say(&rules)))),
                ("width", Int::from(solver.rule.width()).into()),
                ("look", Value::Text(look(&solver.rule).into())),
                ("last", solver.rule.last_position(budget).into()),
            ]
        }
        Part::Key => vec![("key", Value::Said(key(&mut solver, &numbers, budget)?))],
        Part::Reason => vec![("reason", blocks(reason(&mut solver, &numbers, budget)?))],
        Part::Pattern => {
            let law = solver.law(false, budget)?;
            let theorem = if is_searched(&law) { short_theorem(&solver, budget)? } else { None };
            let (pattern, strategy) = match &theorem {
                Some(theorem) => (
                    Text::joined([say!(heaps_lost_means), theorem::law(theorem, budget)?], "\n\n"),
                    theorem::strategy(theorem, budget)?,
                ),
                None => (law.say(), None),
            };
            let is_open = matches!(law, Law::Strip(_) | Law::Lost { .. });
            let standing = match theorem {
                Some(_) => "theorem",
                None if is_open => "open",
                None => "known",
            };
            vec![
                ("pattern", blocks(pattern)),
                ("strategy", strategy.map(blocks).into()),
                ("standing", Value::Text(standing.into())),
            ]
        }
    }))
}

/// What the numbers are best shown as.
fn look(rule: &Rule) -> &'static str {
    match (rule.kind(), rule.width()) {
        (Kind::Nim(_), 1) => "nim",
        (Kind::Octal(_), _) if rule.splits() && !rule.is_written() => "pins",
        (_, 1) => "counters",
        (Kind::Fibonacci, _) => "allowance",
        (Kind::Nim(_) | Kind::Wythoff(_) | Kind::Shifts(_), 2) => "board",
        _ => "numbers",
    }
}
