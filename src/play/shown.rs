//! A game in progress, in JSON.

use super::arena::Stage;
use super::asked::Asked;
use super::options::HINT;
use super::session::Session;
use crate::ask::{Context, Question, Value};
use crate::error::within;
use crate::{Budget, Int, Result};

pub(crate) trait Shown: Asked {
    /// The position.
    fn shown(&self) -> Value;

    /// The members of a move, besides its spelling.
    fn record(&self, step: &Self::Move, budget: &Budget) -> Result<Vec<(&'static str, Value)>>;

    /// What a hint points at.
    fn hint_target(&mut self, budget: &Budget) -> Result<Value> {
        Ok(self.hinted(budget)?.map(|step| Value::Text(self.spell(&step))).into())
    }
}

/// Everything that a page needs to show a game and take its next move.
pub(super) fn state<A: Shown>(question: &Question, context: &mut Context) -> Result<Value> {
    let (budget, lang) = (&context.budget, context.lang);
    let (mut session, illegal) = Session::<A>::resumed(question, budget)?;
    let grade = question
        .int(HINT)
        .map(|grade| within("hint", grade, 1, &3.into()).map(|()| grade.to_u64()));
    let grade = grade.transpose()?.flatten();

    let spelled = |arena: &A, step: &A::Move| Value::Text(arena.spell(step));
    let record = |arena: &A, step: &A::Move| {
        let members =
            [("move", spelled(arena, step))].into_iter().chain(arena.record(step, budget)?);
        Ok(Value::Record(members.collect()))
    };
    let history = session.retrace(record).into_iter().collect::<Result<_>>()?;
    let legal = session.legal(budget)?;
    let legal = legal.iter().map(|step| record(&session.arena, step)).collect::<Result<_>>()?;
    session.arena.reset();
    let start = session.arena.shown();
    session.rewind(usize::MAX);

    let illegal = illegal.map(|reason| {
        let reason = Value::Said(say!(play_not_allowed, reason));
        Value::Record(vec![
            ("turn", Int::from(session.moves().len() + 1).into()),
            ("reason", reason),
        ])
    });
    let hint = grade.map(|grade| session.hint(grade, lang, budget)).transpose()?;
    let hint_move = if grade > Some(1) { session.arena.hint_target(budget)? } else { Value::None };
    let reply = session.computer_move(budget)?.map(|step| spelled(&session.arena, &step));
    let ending = session.ending(budget)?;
    let extras = [
        ("start", start),
        ("board", session.arena.shown()),
        ("history", Value::Tuple(history)),
        ("legal", Value::Tuple(legal)),
        ("illegal", illegal.into()),
        ("player", session.player().map(Value::Winner).into()),
        ("winner", ending.as_ref().and_then(|ending| ending.winner).map(Value::Winner).into()),
        ("computer_move", reply.into()),
        ("hint", hint.as_ref().map(|hint| Value::Text(hint.to_unwrapped())).into()),
        ("hint_blocks", hint.map(Value::Prose).into()),
        ("hint_move", hint_move),
        ("best", ending.as_ref().and_then(|ending| ending.best).map(Int::from).into()),
        ("message", ending.map(|ending| Value::Said(ending.said)).into()),
    ];
    for (name, value) in extras {
        context.extra(name, |_| Ok::<Value, _>(value))?;
    }
    let stage = match session.arena.stage() {
        Stage::Playing => "playing",
        Stage::Over => "over",
        Stage::Stuck => "stuck",
    };
    Ok(Value::Text(stage.into()))
}
