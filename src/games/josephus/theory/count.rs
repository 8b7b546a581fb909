//! A count in its plainest form: place 0 says "one", and the count goes up.
//!
//! Time is told by how many are `left` when a turn begins, and places are counted afresh at each turn
//! from whoever says "one", in the direction of the count.

use std::sync::Arc;

use super::frame::Frame;
use super::period::Period;
use super::step::{Varying, evaluate, is_constant};
use super::{Circle, Layout, StepKind};
use crate::number::cost;
use crate::{Budget, Int, Result};

/// How a count along a row begins, and what it does at the ends.
#[derive(Clone, Debug)]
pub(super) struct Course {
    pub(super) afresh: bool,
    /// The place of whoever says the first "one".
    pub(super) start: Int,
    /// How much shorter the first step is; afresh, the first of every pass.
    pub(super) head_start: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Count {
    pub(super) people: Int,
    pub(super) rule: Rule,
    pub(super) bounce: bool,
    /// Nothing in a circle.
    pub(super) course: Option<Course>,
    /// The mean cost of a formula in the turns that were sampled, if any were.
    pub(super) sampled_cost: f64,
}

#[derive(Clone, Debug)]
pub(super) enum Rule {
    Constant(Int),
    Periodic(Arc<Period>),
    /// With its `n`, which includes anyone who left outright.
    Formula(Arc<Varying>, Int),
}

impl Count {
    pub(super) fn of(circle: &Circle, budget: &Budget) -> Result<Self> {
        let seats = circle.people();
        let people = seats - u64::from(circle.first_seat().is_some());
        let rule = match circle.step().kind() {
            _ if people <= 1 => Rule::Constant(Int::ONE),
            StepKind::Every(step) => Rule::Constant(step.clone()),
            StepKind::Cycle(period) | StepKind::Deal(_, period) => {
                if period.totals().is_none() {
                    // A table of running totals is made of such long steps.
                    let (totals, bits) = (period.turns(), period.longest_bits());
                    budget.admit_numbers(totals, bits)?;
                    budget.charge(4.0 * totals as f64 * cost::add(bits))?;
                }
                period.uniform_step().map_or_else(|| Rule::Periodic(period.clone()), Rule::Constant)
            }
            StepKind::Formula(formula) if is_constant(formula) => {
                Rule::Constant(evaluate(formula, seats, people.clone(), budget)?)
            }
            StepKind::Formula(formula) => Rule::Formula(formula.clone(), seats.clone()),
        };
        let course = circle.is_row().then(|| Course {
            afresh: circle.shape() == Layout::RowAfresh,
            start: (circle.start_seat().and_then(|seat| Frame::of(circle).place(seat)))
                .unwrap_or_default(),
            head_start: circle.step().head_start(),
        });
        Ok(Self { bounce: circle.bounces(), course, ..Self::plain(people, rule) })
    }

    /// Round a circle, always the same way.
    pub(super) fn plain(people: Int, rule: Rule) -> Self {
        Self { people, rule, bounce: false, course: None, sampled_cost: 0.0 }
    }

    /// Only for a row.
    pub(super) fn course(&self) -> &Course {
        self.course.as_ref().expect("the count is along a row")
    }

    /// The step at the turn when `left` are still in, if the steps have run on from the start.
    pub(super) fn step(&self, left: &Int, budget: &Budget) -> Result<Int> {
        Ok(match &self.rule {
            Rule::Constant(step) => step.clone(),
            Rule::Periodic(period) => period.step(period.phase(&(&self.people - left))),
            Rule::Formula(formula, n) => {
                let step = evaluate(formula, n, left.clone(), budget)?;
                if step.bits() > 128 {
                    budget.charge(cost::divide(step.bits(), left.bits()))?;
                }
                step
            }
        })
    }

    /// The place of the leaver at the turn when `left` are still in.
    pub(super) fn passes(&self, left: &Int, budget: &Budget) -> Result<Int> {
        if *left == 1 {
            return Ok(Int::ZERO);
        }
        let passed = self.step(left, budget)? - 1;
        Ok(if passed < *left { passed } else { passed % left })
    }

    /// [`Self::passes`] for consecutive turns, from the one at which `left` are still in.
    pub(super) fn fill_passes(&self, left: u64, passes: &mut [u64], budget: &Budget) -> Result<()> {
        let fewest = left + 1 - passes.len() as u64;
        let turns = passes.iter_mut().zip((1..left + 1).rev());
        match &self.rule {
            Rule::Constant(step) => match step.to_u64() {
                Some(step) if step <= fewest => passes.fill(step - 1),
                Some(step) => turns.for_each(|(passes, left)| *passes = (step - 1) % left),
                None => turns.for_each(|(passes, left)| *passes = passes_of(step, left)),
            },
            Rule::Periodic(period) => {
                let phase = period.phase(&(&self.people - left));
                let phases = (phase..period.turns()).chain((0..period.turns()).cycle());
                for ((passes, left), phase) in turns.zip(phases) {
                    *passes = match period.totals().map(|sums| sums[phase + 1] - sums[phase]) {
                        Some(step) if step <= left => step - 1,
                        _ => passes_of(&period.step(phase), left),
                    };
                }
            }
            Rule::Formula(..) => {
                for (passes, left) in turns {
                    let place = self.passes(&left.into(), budget)?;
                    *passes = place.to_u64().expect("a place is below a word");
                }
            }
        }
        Ok(())
    }

    /// The work of [`Self::passes`] among about `left`, apart from what a formula charges itself.
    pub(super) fn passes_cost(&self, left: &Int) -> f64 {
        let of_step = |bits: usize| match (bits, left.bits()) {
            (..=64, ..=63) => 2.5,
            (step, left @ ..=63) => 0.8 * cost::divide(step, left),
            (step, left) => 2.0 * cost::divide(step.max(left), left),
        };
        match &self.rule {
            Rule::Constant(step) => of_step(step.bits()),
            Rule::Periodic(period) if period.totals().is_some() => 2.0 + of_step(61),
            Rule::Periodic(period) => {
                let all: f64 = period.steps().map(|step| of_step(step.bits())).sum();
                20.0 + all / period.turns() as f64
            }
            Rule::Formula(..) => 40.0 + of_step(1),
        }
    }

    /// What a formula charges for each turn.
    pub(super) fn formula_cost(&self) -> f64 {
        match &self.rule {
            Rule::Formula(step, _) => step.formula.cost().max(self.sampled_cost),
            _ => 0.0,
        }
    }
}

#[inline]
fn passes_of(step: &Int, left: u64) -> u64 {
    match step.to_u64() {
        Some(step) if step <= left => step - 1,
        Some(step) => (step - 1) % left,
        None => (step % left).to_u64().and_then(|rest| rest.checked_sub(1)).unwrap_or(left - 1),
    }
}
