//! The question `prove`: what it takes, and what comes of it.

use super::answer::{Answerer, Context};
use super::field::{Form, fields};
use super::spec::{Reply, Shape, Spec};
use super::value::Value;
use crate::words::Text;
use crate::{Int, Prose, Result};

fields! {
    GUESS "guess" Form::Text, placeholder: Some("FORMULA") => prove_help_guess;
    CLAIM "claim" Form::Text, placeholder: Some("CONDITION"), rivals: &[GUESS] => prove_help_claim;
    WHERE "where" Form::Text, placeholder: Some("CONDITION") => prove_help_where;
    /// The command line has a setting of this name in its place, which takes the file.
    LEAN "lean" Form::Flag => prove_help_lean;
}

const FURTHER: &[Reply] = &[
    Shape::Words.headed("formula", phrase!(prove_heading_formula)),
    Shape::Record.headed("counterexample", phrase!(prove_heading_counterexample)),
    Shape::Prose.headed("explanation", phrase!(heading_explanation)),
];

impl Spec {
    /// It takes no numbers, since it is about all of them. `answer` ends in [`Proof::into_answer`].
    pub(crate) const fn proving(answer: Answerer) -> Self {
        let reply = Shape::Proof.headed("result", phrase!(prove_heading_result));
        Self { extras: FURTHER, ..Self::new("prove", phrase!(prove_question), reply, answer) }
    }
}

/// What an attempt to prove a statement about all numbers came to. It displays as its explanation.
///
/// If it is not proved and has no counterexample, nothing was shown either way.
#[derive(Clone, Debug, Default)]
pub struct Proof {
    pub(crate) is_proved: bool,
    /// The law that was found, if none was guessed.
    pub(crate) formula: Option<String>,
    pub(crate) counterexample: Option<Counterexample>,
    /// It may be left empty where [`Context::is_bare`].
    pub(crate) explanation: Prose,
    /// A file for Lean or why there is none, if one was asked for.
    pub(crate) lean: Option<std::result::Result<String, Text>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Counterexample {
    pub(crate) names: &'static [&'static str],
    pub(crate) numbers: Vec<Int>,
    /// The true answer there, as `plain` writes it.
    pub(crate) actual: String,
    /// Likewise what the guess gives. A claim gives nothing.
    pub(crate) guessed: Option<String>,
}

impl Proof {
    /// Whether the statement has been proved for all numbers.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// Numbers for which the statement is false.
    pub fn counterexample(&self) -> Option<&[Int]> {
        self.counterexample.as_ref().map(|found| &found.numbers[..])
    }

    /// Where no law was guessed, the one that was found: true exactly when the first player wins.
    pub fn formula(&self) -> Option<&str> {
        self.formula.as_deref()
    }

    /// The theorem and its proof, or else what stands in their way.
    pub fn explanation(&self) -> &Prose {
        &self.explanation
    }

    /// What programs read.
    pub(crate) fn word(&self) -> &'static str {
        match self.counterexample {
            Some(_) => "fail",
            None if self.is_proved => "proved",
            None => "unproved",
        }
    }

    pub(crate) fn into_answer(self, context: &mut Context) -> Result<Value> {
        let mut members = vec![("explanation", Value::Prose(self.explanation.clone()))];
        members.extend(self.formula.clone().map(|formula| ("formula", Value::Text(formula))));
        if let Some(found) = self.counterexample.clone() {
            let named = found.names.iter().copied().zip(found.numbers.into_iter().map(Value::Int));
            members.push(("counterexample", Value::Record(named.collect())));
            members.push(("actual", Value::Text(found.actual)));
            members.extend(found.guessed.map(|guessed| ("guessed", Value::Text(guessed))));
        }
        members.extend(self.lean.clone().map(|lean| match lean {
            Ok(source) => ("lean", Value::Text(source)),
            Err(why) => ("no_lean", Value::Said(why)),
        }));
        for (name, value) in members {
            context.extra(name, |_| Ok(value))?;
        }
        Ok(Value::Proof(Box::new(self)))
    }
}

impl std::fmt::Display for Proof {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.explanation.fmt(f)
    }
}
