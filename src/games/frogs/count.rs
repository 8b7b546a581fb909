//! The fewest moves for two sides, and the values that come with it.

use super::answers::{rules, sides};
use super::summary;
use super::theory::by_search::Searched;
use super::theory::{Colour, Puzzle, Sides};
use crate::ask::options::BY_SEARCH;
use crate::ask::{Context, Question, Stream, Value, affordable};
use crate::error::{Limit, Things};
use crate::words::Text;
use crate::{Int, Result};

/// More runs than this are given only when asked for by name.
const MOST_RUNS: u64 = 100_000;
/// No longer row with two sides is small enough to search at once.
const LONGEST_SMALL_ROW: u64 = 1000;

pub(super) fn count(question: &Question, context: &mut Context) -> Result<Value> {
    let (sides, rules) = (sides(question, &context.budget)?, rules(question)?);
    if question.flag(BY_SEARCH) {
        return by_search(question, sides, context);
    }
    if sides.is_blocked(rules) {
        context.summarise(|_| Ok(summary::of_sides(&sides, rules, [Some(say!(frogs_blocked))])))?;
        return Ok(Value::None);
    }
    let is_usual = rules.has_usual_jumps();
    if sides.obeys_formula(rules) && context.is_bare() {
        return Ok(sides.fewest_moves().into());
    }
    // With other jumps, only search can tell how many solutions there are.
    let is_small = || {
        Ok::<_, crate::Error>(
            sides.cell_count() <= LONGEST_SMALL_ROW
                && sides.puzzle(rules, &context.budget)?.is_small(),
        )
    };
    if !is_usual && (!sides.obeys_formula(rules) || is_small()?) {
        return by_search(question, sides, context);
    }
    context.extra("slides", |_| Ok(sides.slides()))?;
    context.extra("jumps", |_| Ok(sides.jumps()))?;
    let has_runs = is_usual && sides.gaps == 1;
    if let (Some(runs), Some(count)) = (sides.runs().filter(|_| has_runs), sides.run_count()) {
        let is_chosen = context.is_chosen("runs");
        context.extra("runs", |_| match is_chosen || count <= MOST_RUNS {
            true => Ok(Value::List(Stream::of(runs.map(|run| Ok(run.into()))))),
            false => Err(Limit::TooMany { things: Things::Numbers, most: MOST_RUNS }.into()),
        })?;
        context.extra("solutions", |budget| sides.solutions(budget))?;
    } else if context.is_chosen("solutions") {
        // Without jumps over a like stone, no shortest solution goes backward.
        let rules = if rules.jump_any { rules } else { rules.forward_only() };
        context.extra("solutions", |budget| {
            sides.puzzle(rules, budget)?.solutions_by_search(budget)
        })?;
    }
    context.summarise(|budget| {
        let solutions =
            if has_runs { affordable(sides.solutions(budget))?.flatten() } else { None };
        let [count, solutions] = counted(sides.slides(), sides.jumps(), solutions);
        Ok(summary::of_sides(&sides, rules, [count, summary::runs(&sides), solutions]))
    })?;
    Ok(sides.fewest_moves().into())
}

fn counted(slides: Int, jumps: Int, solutions: Option<Int>) -> [Option<Text>; 2] {
    let count = say!(frogs_count, moves = &slides + &jumps, slides, jumps);
    [Some(count), solutions.map(|count| say!(frogs_count_solutions, count))]
}

fn by_search(question: &Question, sides: Sides, context: &mut Context) -> Result<Value> {
    let puzzle = sides.puzzle(rules(question)?, &context.budget)?;
    let is_plain = question.flag(BY_SEARCH) || puzzle.is_small() && !context.is_bare();
    let solve = if is_plain { Puzzle::solve_by_search } else { Puzzle::solve };
    let Some(moves) = solve(&puzzle, &context.budget)? else {
        context.summarise(|_| Ok(summary::of_puzzle(&puzzle, say!(frogs_unsolvable))))?;
        return Ok(Value::None);
    };
    let slides = moves.iter().filter(|step| step.from().abs_diff(step.to()) == 1).count();
    let (slides, jumps) = (Int::from(slides), Int::from(moves.len() - slides));
    context.extra("slides", |_| Ok(slides.clone()))?;
    context.extra("jumps", |_| Ok(jumps.clone()))?;
    let has_one_gap = sides.gaps == 1;
    if has_one_gap && puzzle.rules().has_usual_jumps() {
        context.extra("runs", |budget| {
            Ok(Value::numbers(Searched::new(&puzzle, Colour::A, budget)?.runs))
        })?;
    }
    if has_one_gap || context.is_chosen("solutions") {
        context.extra("solutions", |budget| puzzle.solutions_by_search(budget))?;
    }
    context.summarise(|budget| {
        let solutions = has_one_gap.then(|| puzzle.solutions_by_search(budget)).transpose();
        let solutions = affordable(solutions)?.flatten();
        Ok(summary::of_sides(&sides, puzzle.rules(), counted(slides, jumps, solutions)))
    })?;
    Ok(Int::from(moves.len()).into())
}
