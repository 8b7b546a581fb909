//! How each frogs question is answered.

use super::hints::Voice;
use super::options::{A, B, BOARD, FORWARD_ONLY, GAPS, GOAL, JUMP, Jump, LEAD, POND, REACH, SIDE};
use super::theory::by_search::Searched;
use super::theory::{Blocks, Method, Moves, Puzzle, Rules, Sides, Start};
use super::{draw, explain, summary};
use crate::ask::options::{BY_SEARCH, TURN, TURNS};
use crate::ask::{Context, Pattern, Question, QuestionFault, Stream, Value, Words, affordable};
use crate::{Budget, Error, Int, Result};

const MOVES_SHOWN: usize = 500;

impl Words for Moves {
    fn next_batch(&mut self) -> Option<Result<&[u64]>> {
        self.next_words().map(Ok)
    }
}

impl Pattern for Blocks {
    fn pieces(&self) -> &[(&'static str, Int)] {
        self.pieces()
    }

    fn abridged(&self) -> Option<String> {
        self.is_long().then(|| self.to_string())
    }
}

pub(super) fn moves(question: &Question, context: &mut Context) -> Result<Value> {
    let sides = sides(question, &context.budget)?;
    let window = question.span(TURNS).ok().map(|(from, to)| (from.clone(), to.clone()));
    let moves =
        window.as_ref().map_or_else(|| Ok(sides.moves()), |(from, to)| sides.turns(from, to))?;
    let first = window.as_ref().map_or(Int::ONE, |(from, _)| from.clone());
    let stream = match searched(question, &sides, &context.budget)? {
        Some(found) => {
            let (first, end) = (first.clone(), &first + moves.remaining());
            let wanted = found
                .moves
                .into_iter()
                .zip(1_u64..)
                .filter(move |(_, turn)| first <= *turn && end > *turn);
            Stream::of(wanted.map(|(step, _)| Ok(Value::Int(step.from().into()))))
        }
        None if moves.fits_words() => Stream::of_words(moves, 0),
        None if sides.gaps == 1 => Stream::of(moves.map(|(from, _)| Ok(from.into()))),
        None => Stream::of(moves.map(|(from, to)| Ok(Value::Text(format!("{from}:{to}"))))),
    };
    context.summarise(|_| Ok(summary::moves(&sides, window)))?;
    Ok(Value::List(stream.starting_at(first)))
}

pub(super) fn at(question: &Question, context: &mut Context) -> Result<Value> {
    let (sides, turn) = (sides(question, &context.budget)?, question.number(TURN)?);
    let board = sides.at(turn)?;
    let found = searched(question, &sides, &context.budget)?;
    if let Some(board) = found.and_then(|found| found.boards.into_iter().nth(turn.to_usize()?)) {
        return Ok(Value::Text(board.to_string()));
    }
    context.summarise(|_| Ok(summary::at(&sides, turn, &board)))?;
    Ok(Value::Pattern(Box::new(board)))
}

fn searched(question: &Question, sides: &Sides, budget: &Budget) -> Result<Option<Searched>> {
    if !question.flag(BY_SEARCH) {
        return Ok(None);
    }
    if sides.gaps != 1 {
        // The rules alone do not single out one of the many shortest solutions.
        let fault = QuestionFault::Rivals { one: BY_SEARCH.named(), other: GAPS.named() };
        return Err(Error::from(fault).at("by_search"));
    }
    Searched::new(&sides.puzzle(rules(question)?, budget)?, sides.lead, budget).map(Some)
}

pub(super) fn solve(question: &Question, context: &mut Context) -> Result<Value> {
    let (board, budget) = (question.text(BOARD).unwrap_or_default(), &context.budget);
    let puzzle = puzzle(question, board, budget)?;
    let solution = match puzzle.method() {
        _ if question.flag(BY_SEARCH) => Some(puzzle.solve_by_search(budget)?),
        Method::Search => Some(puzzle.solve(budget)?),
        _ if context.is_bare() => None,
        _ if context.is_chosen("moves") => Some(puzzle.solve(budget)?),
        _ => affordable(puzzle.solve(budget))?,
    };
    let distance = match &solution {
        Some(moves) => moves.as_ref().map(|moves| moves.len() as u64),
        None => puzzle.distance(budget)?,
    };
    context.summarise(|_| {
        let shown = solution.iter().flatten().flatten().take(MOVES_SHOWN);
        let moves: Vec<_> = shown.map(|&step| puzzle.notation(step)).collect();
        let is_sorting_a_row = !question.has(GOAL) && puzzle.start().is_one_row();
        let found = match distance {
            Some(0) if is_sorting_a_row && puzzle.sides().jumps() > 0 => {
                summary::already_sorted(&puzzle, board)
            }
            Some(distance) => summary::solved(&puzzle, distance, &moves),
            None => say!(frogs_unsolvable),
        };
        Ok(summary::of_puzzle(&puzzle, found))
    })?;
    if let Some(moves) = solution {
        let written = move |step| Ok(Value::Text(puzzle.notation(step)));
        context.extra("moves", |_| {
            Ok(moves.map(|moves| Value::List(Stream::of(moves.into_iter().map(written)))))
        })?;
    }
    Ok(distance.map(Int::from).into())
}

pub(super) fn explain(question: &Question, context: &mut Context) -> Result<Value> {
    let (lang, budget) = (context.lang, &context.budget);
    if question.is_empty() {
        return Ok(Value::Prose(explain::proof(lang)));
    }
    Ok(Value::Prose(explain::of_start(&start(question, budget)?, lang, budget)?))
}

pub(super) fn draw(question: &Question, context: &mut Context) -> Result<Value> {
    let (moment, lang, budget) = (question.moment(), context.lang, &context.budget);
    let start = start(question, budget)?;
    draw::draw(&start, &moment, voice(question), lang, budget).map(Value::Picture)
}

pub(super) fn voice(question: &Question) -> Voice {
    if question.flag(POND) { Voice::Pond } else { Voice::Stones }
}

/// The start, given as two sides or as a board.
pub(super) fn start(question: &Question, budget: &Budget) -> Result<Start> {
    match question.text(BOARD) {
        Some(board) => puzzle(question, board, budget).map(Start::Puzzle),
        None => Ok(Start::Sides(sides(question, budget)?, rules(question)?)),
    }
}

pub(super) fn sides(question: &Question, budget: &Budget) -> Result<Sides> {
    let a = question.int(SIDE).map_or_else(|| question.number(A), Ok)?;
    let sides = Sides::new(a, question.int(B).unwrap_or(a))?;
    let sides = sides.gaps(question.int(GAPS).unwrap_or(&Int::ONE))?.lead(question.choice(LEAD));
    budget.charge(sides.cost()).map(|()| sides)
}

fn puzzle(question: &Question, board: &str, budget: &Budget) -> Result<Puzzle> {
    Puzzle::read(board, question.text(GOAL), rules(question)?, budget)
}

pub(super) fn rules(question: &Question) -> Result<Rules> {
    let mut rules = Rules::default();
    if question.flag(FORWARD_ONLY) {
        rules = rules.forward_only();
    }
    rules = match question.choice(JUMP) {
        Jump::Other => rules,
        Jump::Any => rules.jump_any(),
    };
    question.int(REACH).map_or(Ok(rules), |reach| rules.reach(reach))
}
