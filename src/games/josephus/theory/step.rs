//! How far each count goes.

use std::sync::Arc;

use super::JosephusFault;
use super::period::Period;
use crate::error::{Error, ErrorKind, Result, ValueFault, at_least};
use crate::number::{Formula, Use};
use crate::{Budget, Int};

const VARIABLES: [&str; 3] = ["n", "t", "r"];

/// The number at which a count ends: always the same, or changing from turn to turn.
#[derive(Clone, Debug)]
pub struct Step(StepKind);

#[derive(Clone, Debug)]
pub(crate) enum StepKind {
    Every(Int),
    Cycle(Arc<Period>),
    /// The pattern is in capitals.
    Deal(Arc<str>, Arc<Period>),
    Formula(Arc<Varying>),
}

/// A step that is worked out at each turn.
#[derive(Debug)]
pub(crate) struct Varying {
    pub(crate) formula: Formula,
    /// What was typed, if that gave how many are passed over.
    skip: Option<String>,
}

impl Step {
    /// Whoever says `step` leaves.
    #[inline]
    pub fn every(step: impl Into<Int>) -> Result<Self> {
        let step = step.into();
        at_least("step", &step, 1)?;
        Ok(Self(StepKind::Every(step)))
    }

    /// `skip` people are passed over, and the next leaves.
    pub fn skipping(skip: impl Into<Int>) -> Result<Self> {
        let skip = skip.into();
        at_least("skip", &skip, 0)?;
        Self::every(skip + 1)
    }

    /// These steps in turn, repeated.
    pub fn cycle(steps: impl IntoIterator<Item = impl Into<Int>>) -> Result<Self> {
        let mut checked = Ok(());
        let steps = steps.into_iter().map(Into::into).map(|step| {
            if checked.is_ok() {
                checked = at_least("steps", &step, 1);
            }
            step.max(Int::ONE)
        });
        let period = Period::new(steps, 0);
        if period.turns() == 0 {
            return Err(Error::from(ValueFault::TooFew { given: 0, least: 1 }).at("steps"));
        }
        checked.map(|()| Self(StepKind::Cycle(Arc::new(period))))
    }

    /// A way to deal cards, repeated: `U` puts one under the pack and `D` deals one, in either case.
    pub fn deal(pattern: &str) -> Result<Self> {
        let refuse = |fault| Err(Error::from(fault).at("deal"));
        if let Some(letter) = pattern.chars().find(|&letter| !"UDud".contains(letter)) {
            return refuse(JosephusFault::DealLetter { letter });
        }
        let pattern = pattern.to_ascii_uppercase();
        let Some((dealt, passed_last)) = pattern.rsplit_once('D') else {
            return refuse(JosephusFault::NothingDealt);
        };
        let head_start = passed_last.len() as u64;
        let carried = std::iter::once(head_start).chain(std::iter::repeat(0));
        let steps = dealt.split('D').zip(carried);
        let steps = steps.map(|(passed, carried)| (passed.len() as u64 + 1 + carried).into());
        let period = Arc::new(Period::new(steps, head_start));
        Ok(Self(StepKind::Deal(pattern.into(), period)))
    }

    /// A formula in the number of people `n`, the turn `t` and the number `r` still in, such as
    /// `prime(t)`. It must give a whole number from 1 at every turn but the survivor's.
    pub fn formula(text: &str) -> Result<Self> {
        let formula = Formula::parse(text, &VARIABLES).and_then(|step| step.used_as(Use::Amount));
        let formula = formula.map_err(|error| error.at("step"))?;
        Ok(Self(StepKind::Formula(Arc::new(Varying { formula, skip: None }))))
    }

    /// As [`Self::formula`], for how many are passed over. `skip` is known to be a formula.
    pub(crate) fn skipping_formula(skip: &str) -> Result<Self> {
        let is_one_term = skip.chars().all(char::is_alphanumeric);
        let step = if is_one_term { format!("{skip}+1") } else { format!("({skip})+1") };
        let formula = Formula::parse(&step, &VARIABLES).map_err(|error| error.at("skip"))?;
        Ok(Self(StepKind::Formula(Arc::new(Varying { formula, skip: Some(skip.to_owned()) }))))
    }

    #[inline]
    pub(crate) fn kind(&self) -> &StepKind {
        &self.0
    }

    /// How much shorter the very first step is than it will be when its turn comes round again.
    pub(super) fn head_start(&self) -> u64 {
        if let StepKind::Deal(_, period) = &self.0 { period.head_start } else { 0 }
    }
}

/// Whether the formula gives the same step at every turn.
pub(super) fn is_constant(Varying { formula, .. }: &Varying) -> bool {
    !formula.uses(1) && !formula.uses(2)
}

/// The formula's step when `left` of the `people` are still in.
pub(super) fn evaluate(
    Varying { formula, skip }: &Varying,
    people: &Int,
    left: Int,
    budget: &Budget,
) -> Result<Int> {
    let values = [people.clone(), people - &left + 1, left];
    let cause = match formula.eval(&values, budget) {
        Ok(step) if step >= 1 => return Ok(step),
        Ok(value) if skip.is_some() => {
            ValueFault::TooSmall { value: value - 1, least: Int::ZERO }.into()
        }
        Ok(value) => ValueFault::TooSmall { value, least: Int::ONE }.into(),
        Err(error) if error.kind() == ErrorKind::BadInput => error,
        Err(error) => return Err(error),
    };
    let [_, turn, _] = values;
    let (is_skip, formula) = (skip.is_some(), skip.clone().unwrap_or_else(|| formula.to_string()));
    let fault = JosephusFault::StepFails { formula, is_skip, turn, cause };
    Err(Error::from(fault).at(if is_skip { "skip" } else { "step" }))
}
