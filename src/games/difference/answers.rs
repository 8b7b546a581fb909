//! How each question about the difference game is answered.

use super::options::{A, B};
use super::theory::{Board, Move, by_search};
use super::{draw, explain};
use crate::ask::options::{BY_SEARCH, MORE};
use crate::ask::{Context, Question, Stream, Value};
use crate::error::at_least;
use crate::words::Text;
use crate::{Budget, Play, Result};

pub(super) fn winner(question: &Question, context: &mut Context) -> Result<Value> {
    let board = board(question)?;
    let winner = match question.flag(BY_SEARCH) {
        true => by_search::winner(&board, question.play(), &context.budget)?,
        false => board.winner(question.play(), &context.budget)?,
    };
    if !context.is_bare() {
        let gcd = board.gcd(&context.budget)?;
        let length = match question.flag(BY_SEARCH) {
            true => by_search::length(&board, &context.budget)?,
            false => board.length_given(&gcd, &context.budget)?,
        };
        let next = find_move(question, &board, &context.budget)?;
        context.extra("gcd", |_| Ok(gcd.clone()))?;
        context.extra("length", |_| Ok(length.clone()))?;
        context.extra("move", |_| Ok(next.as_ref().map(|next| next.written().clone())))?;
        summarise(question, context, &board, || match next {
            Some(step) => say!(difference_winner, winner = winner.player(), gcd, length, step),
            None => say!(difference_winner_at_once, winner = winner.player(), gcd),
        })?;
    }
    Ok(Value::Winner(winner))
}

pub(super) fn length(question: &Question, context: &mut Context) -> Result<Value> {
    let board = board(question)?;
    let length = match question.flag(BY_SEARCH) {
        true => by_search::length(&board, &context.budget)?,
        false => board.length(&context.budget)?,
    };
    summarise(question, context, &board, || say!(difference_length, length))?;
    Ok(length.into())
}

pub(super) fn next_move(question: &Question, context: &mut Context) -> Result<Value> {
    let board = board(question)?;
    let next = find_move(question, &board, &context.budget)?;
    let written = next.as_ref().map(|next| next.written().clone());
    summarise(question, context, &board, || {
        next.map_or(say!(difference_no_move), |step| say!(difference_move, step))
    })?;
    Ok(written.into())
}

pub(super) fn line(question: &Question, context: &mut Context) -> Result<Value> {
    let board = board(question)?;
    let line = match question.flag(BY_SEARCH) {
        true => Stream::of(
            by_search::line(&board, &context.budget)?.into_iter().map(|number| Ok(number.into())),
        ),
        false => Stream::of(board.line(&context.budget)?.map(|number| number.map(Value::Int))),
    };
    summarise(question, context, &board, || {
        if board.is_over() { say!(difference_no_move) } else { say!(difference_line) }
    })?;
    Ok(Value::List(line))
}

pub(super) fn explain(question: &Question, context: &mut Context) -> Result<Value> {
    Ok(Value::Prose(match question.has(A) || question.has(B) || !question.more().is_empty() {
        true => {
            explain::explain(&board(question)?, question.play(), context.lang, &context.budget)?
        }
        false => explain::proof(context.lang),
    }))
}

pub(super) fn draw(question: &Question, context: &mut Context) -> Result<Value> {
    let (board, moment) = (board(question)?, question.moment());
    draw::draw(&board, question.play(), &moment, context.lang, &context.budget).map(Value::Picture)
}

fn find_move(question: &Question, board: &Board, budget: &Budget) -> Result<Option<Move>> {
    if question.flag(BY_SEARCH) {
        by_search::next_move(board, budget)
    } else {
        board.next_move(budget)
    }
}

pub(crate) fn board(question: &Question) -> Result<Board> {
    let (a, b) = (question.number(A)?, question.number(B)?);
    at_least("a", a, 1)?;
    at_least("b", b, 1)?;
    let blamed = if a == b { B } else { MORE };
    Board::new([a, b].into_iter().chain(question.more())).map_err(|error| error.at(blamed.name))
}

/// The board and the rules, and under them what there is to say.
pub(super) fn under_rules(board: &Board, play: Play, finding: Text) -> Text {
    let rules = say!(difference_rules, numbers = board, misere = play == Play::Misere);
    Text::joined([rules, finding], "\n")
}

fn summarise(
    question: &Question,
    context: &mut Context,
    board: &Board,
    finding: impl FnOnce() -> Text,
) -> Result<()> {
    context.summarise(|_| Ok(under_rules(board, question.play(), finding())))
}
