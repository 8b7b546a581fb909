//! What a game's answering function works with, and what comes of it.

use std::any::Any;

use super::faults::QuestionFault;
use super::field::Field;
use super::question::Question;
use super::value::{Ruling, Value};
use crate::words::Say;
use crate::{Budget, Error, ErrorKind, Lang, Result};

/// What it costs to set up a row and write it out, apart from its answer.
pub(crate) const ROW_COST: u64 = 60;

pub(crate) type Answerer = fn(&Question, &mut Context) -> Result<Value>;

pub(crate) struct Answer {
    pub(crate) value: Value,
    pub(crate) extras: Vec<(&'static str, Value)>,
    pub(crate) summary: Option<Box<Summary>>,
}

/// The answer in sentences, a paragraph to a line.
pub(crate) struct Summary {
    pub(crate) text: String,
    /// Whether it leaves a list to be printed after it.
    pub(crate) introduces_list: bool,
}

impl Answer {
    /// Whether a script should take it as a "no".
    pub(crate) fn is_negative(&self) -> bool {
        match &self.value {
            Value::None | Value::Ruling(Ruling::Illegal | Ruling::Unfinished, _) => true,
            Value::Proof(proof) => !proof.is_proved,
            _ => false,
        }
    }
}

/// What a question keeps from one row of a table to the next.
pub(crate) trait Memo: Any {
    /// The answers to up to `most` rows after `question`, each with `field` one greater, if they
    /// follow at little cost.
    fn following(&mut self, _question: &Question, _field: Field, _most: usize) -> Option<Vec<u64>> {
        None
    }
}

/// How much is worked out besides the answer itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Value,
    /// This further value, in place of the answer.
    Extra(&'static str),
    AllExtras,
    Summary,
}

pub(crate) struct Context {
    pub(crate) budget: Budget,
    pub(crate) lang: Lang,
    pub(crate) memo: Option<Box<dyn Memo>>,
    wanted: Wanted,
    extras: Vec<(&'static str, Value)>,
    summary: Option<Box<Summary>>,
}

impl Context {
    pub(crate) fn new(budget: &Budget, lang: Lang) -> Self {
        Self {
            budget: budget.clone(),
            lang,
            memo: None,
            wanted: Wanted::Value,
            extras: Vec::new(),
            summary: None,
        }
    }

    #[inline]
    pub(crate) fn answer(
        &mut self,
        answerer: Answerer,
        question: &Question,
        wanted: Wanted,
    ) -> Result<Answer> {
        self.wanted = wanted;
        self.extras.clear();
        self.budget.spend(ROW_COST + question.handling_cost())?;
        let mut value = answerer(question, self)?;
        if let Wanted::Extra(name) = wanted {
            let absent = || Error::from(QuestionFault::NoSuchValue { name }).at("field");
            value = self.extras.pop().ok_or_else(absent)?.1;
        }
        Ok(Answer { value, extras: std::mem::take(&mut self.extras), summary: self.summary.take() })
    }

    /// What the last row kept, if it is of this type, and the budget to go on with.
    #[inline]
    pub(crate) fn recall<M: Memo>(&mut self) -> Option<(&mut M, &Budget)> {
        Some(((self.memo.as_deref_mut()? as &mut dyn Any).downcast_mut()?, &self.budget))
    }

    /// Whether the answer alone will do.
    pub(crate) fn is_bare(&self) -> bool {
        self.wanted == Wanted::Value
    }

    /// Whether this further value was asked for by name.
    pub(crate) fn is_chosen(&self, name: &'static str) -> bool {
        self.wanted == Wanted::Extra(name)
    }

    /// Adds a further value if it is wanted. One that is over a limit is left out, unless it was asked for by name.
    pub(crate) fn extra<T: Into<Value>>(
        &mut self,
        name: &'static str,
        value: impl FnOnce(&Budget) -> Result<T>,
    ) -> Result<()> {
        let is_chosen = self.is_chosen(name);
        if !is_chosen && self.wanted != Wanted::AllExtras {
            return Ok(());
        }
        self.keep_extra(name, value(&self.budget).map(T::into), is_chosen)
    }

    fn keep_extra(
        &mut self,
        name: &'static str,
        value: Result<Value>,
        is_chosen: bool,
    ) -> Result<()> {
        let value = if is_chosen { Some(value?) } else { affordable(value)? };
        self.extras.extend(value.map(|value| (name, value)));
        Ok(())
    }

    #[inline]
    pub(crate) fn summarise<S: Say>(
        &mut self,
        summary: impl FnOnce(&Budget) -> Result<S>,
    ) -> Result<()> {
        if self.wanted == Wanted::Summary {
            let text = self.lang.say(&summary(&self.budget)?);
            self.summary = Some(Box::new(Summary { text, introduces_list: true }));
        }
        Ok(())
    }

    /// The summary just given names every item of the answer.
    pub(crate) fn omit_list(&mut self) {
        self.summary.iter_mut().for_each(|summary| summary.introduces_list = false);
    }
}

/// For what an answer can do without: being over a limit is no error.
pub(crate) fn affordable<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::OverLimit => Ok(None),
        result => result.map(Some),
    }
}
