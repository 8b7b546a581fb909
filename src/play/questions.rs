//! The `check` and `play` questions.

use super::asked::Asked;
use super::chance::Dice;
use super::dialogue::Dialogue;
use super::options::{COMPUTER, FINISHED, SEED};
use super::shown::{Shown, state};
use super::terminal::converse;
use super::verdict::judge;
use crate::ask::{Context, Live, Question, Reply, Shape, Spec, Value};
use crate::{Budget, Int, Result};

const FINDINGS: &[Reply] = &[
    Shape::Number.headed("turn", phrase!(heading_turn)),
    Shape::Words.headed("better", phrase!(heading_better)),
    Shape::Words.headed("message", phrase!(heading_message)),
];

/// The start of `main`, with a list of moves to be checked.
pub(crate) const fn checked<A: Asked>(main: Spec) -> Spec {
    let help = phrase!(question_check);
    let reply = Shape::Ruling.headed("verdict", phrase!(heading_verdict));
    Spec { extras: FINDINGS, ..main.sibling("check", help, reply, check::<A>) }
}

/// The start of `main`, to be played.
pub(crate) const fn played<A: Dialogue + Shown>(main: Spec) -> Spec {
    let help = phrase!(question_play);
    let reply = Shape::Stage.headed("stage", phrase!(heading_stage));
    let live = Some(Live { pick_start: pick_start::<A>, converse: converse::<A> });
    Spec { needs: &[], live, ..main.sibling("play", help, reply, state::<A>) }
}

fn pick_start<A: Asked>(question: &mut Question, budget: &Budget) -> Result<()> {
    if A::START.iter().any(|field| question.has(field)) {
        return Ok(());
    }
    let mut dice = Dice::new(question.int(SEED).unwrap_or(&Int::ZERO), u64::MAX);
    A::pick_start(question, &mut dice, budget)
}

fn check<A: Asked>(question: &Question, context: &mut Context) -> Result<Value> {
    let mut arena = A::open_unwatched(question, &context.budget)?;
    let (overlooked, must_finish) = (question.choice(COMPUTER), question.flag(FINISHED));
    let verdict =
        judge(&mut arena, &|| A::script(question), overlooked, must_finish, &context.budget)?;
    context.extra("turn", |_| Ok(verdict.turn().map(Int::from)))?;
    context.extra("better", |_| Ok(verdict.better().map(|step| Value::Text(arena.spell(step)))))?;
    context.extra("message", |_| Ok(Value::Said(verdict.said.clone())))?;
    context.summarise(|_| Ok(verdict.said.clone()))?;
    Ok(Value::Ruling(verdict.ruling(), verdict.turn()))
}
