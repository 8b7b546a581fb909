//! The winner and the winning moves from a proved law, where search cannot reach.

use std::sync::Arc;

use super::find::{EFFORTS, find};
use super::model::Model;
use super::theorem::{Basis, Theorem};
use super::{ground, optional};
use crate::games::heaps::theory::rule::{Rule, Step};
use crate::logic::{Automaton, Statement, Stop, Term, automaton};
use crate::{Budget, Int, Play, Result};

/// A number below this may stay as a bound on the positions that a law is about.
const SMALL_NUMBER: u64 = 256;

/// What a solver has proved so far.
#[derive(Default)]
pub(crate) struct Laws {
    latest: Option<Box<Law>>,
    /// How many of the [`EFFORTS`] have found nothing.
    failed: usize,
}

struct Law {
    model: Model,
    theorem: Theorem,
    lost: Arc<Automaton>,
    /// For each sketch of the model that has been needed, and each of its choices: the positions,
    /// with the choices up to that one, from which a move may reach a lost position.
    winning: Vec<Vec<Arc<Automaton>>>,
}

impl Laws {
    pub(crate) fn has_failed(&self) -> bool {
        self.failed > 0
    }

    pub(crate) fn has_any(&self) -> bool {
        self.latest.is_some()
    }

    pub(crate) fn cover(&mut self, part: &[Int]) -> bool {
        self.covering(part).is_some()
    }

    fn covering(&mut self, part: &[Int]) -> Option<&mut Law> {
        let covers = |law: &&mut Law| {
            part.len() == law.model.width && law.theorem.domain.holds(part) == Some(true)
        };
        self.latest.as_deref_mut().filter(covers)
    }

    /// Whether the mover wins, by a law that the first `efforts` find.
    pub(crate) fn mover_wins(
        &mut self,
        rule: &Rule,
        play: Play,
        part: &[Int],
        efforts: usize,
        budget: &Budget,
    ) -> Result<Option<bool>> {
        while self.covering(part).is_none() && self.failed < efforts {
            match Law::near(rule, play, part, EFFORTS[self.failed], budget)? {
                Some(law) => self.latest = Some(Box::new(law)),
                None => self.failed += 1,
            }
        }
        let Some(Law { lost, .. }) = self.covering(part) else { return Ok(None) };
        budget.charge(part.iter().map(|number| lost.numeration().cost(number.bits())).sum())?;
        Ok(Some(!lost.accepts(part)))
    }

    /// Offers the winning moves in order, until told to stop. `false` if no law is known there.
    pub(crate) fn offer_winning(
        &mut self,
        rule: &Rule,
        part: &[Int],
        budget: &Budget,
        offer: &mut dyn FnMut(&Step) -> Result<bool>,
    ) -> Result<bool> {
        let Some(law) = self.covering(part) else { return Ok(false) };
        // Under a rule that is not linear, there can be no end of choices that turn out to be no move.
        let units =
            if law.model.is_linear() { u64::MAX } else { EFFORTS[0].max(budget.remaining() / 30) };
        budget.within(units, |budget| law.offer_winning(rule, part, budget, offer))
    }
}

impl Law {
    /// A law that covers `part`: that of all positions, or of those that are no larger.
    fn near(
        rule: &Rule,
        play: Play,
        part: &[Int],
        effort: u64,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let Some(model) =
            optional(effort, budget, |budget| Ok(Model::new(rule, play, budget)?))?.flatten()
        else {
            return Ok(None);
        };
        let bounded = |most: u64| {
            let bounds = part.iter().enumerate().map(|(at, number)| {
                let is_bounded =
                    Statement::from(*number >= most).or(Term::variable(at).at_most(number.clone()));
                is_bounded.and(Term::variable(at).at_least(i64::from(!number.is_zero())))
            });
            Statement::all(bounds)
        };
        let mut wanted = vec![Statement::TRUE, bounded(SMALL_NUMBER), bounded(u64::MAX)];
        wanted.dedup();
        let mut tried = Vec::new();
        for starts in &wanted {
            let ground = optional(effort, budget, |budget| ground::find(&model, starts, budget))?;
            let Some(Ok(ground)) = ground else { continue };
            if tried.contains(ground.domain()) {
                continue;
            }
            tried.push(ground.domain().clone());
            if let Ok((theorem, _)) = find(&ground, EFFORTS[0].max(effort / 4), budget)? {
                let lost = theorem.automaton.clone();
                return Ok(lost.map(|lost| Self { model, theorem, lost, winning: Vec::new() }));
            }
        }
        Ok(None)
    }

    fn offer_winning(
        &mut self,
        rule: &Rule,
        part: &[Int],
        budget: &Budget,
        offer: &mut dyn FnMut(&Step) -> Result<bool>,
    ) -> Result<bool> {
        let Basis::Induction { moves, wider, .. } = &self.theorem.basis else { return Ok(false) };
        let all = wider.as_ref().unwrap_or(moves);
        let alternatives = rule.alternatives()?;
        for (index, (sketch, moves)) in self.model.sketches.iter().zip(all).enumerate() {
            if self.winning.len() == index {
                let mut variables: Vec<_> =
                    (0..part.len()).chain(sketch.moves.choices.clone()).collect();
                let wins = moves
                    .condition
                    .clone()
                    .and(Statement::within(&self.lost, moves.results.clone()));
                let (mut wins, mut each) =
                    (wins.for_some(&moves.choices[sketch.values.len()..]), Vec::new());
                while variables.len() > part.len() {
                    let set = match automaton(&wins, &variables, self.lost.numeration(), budget) {
                        Ok(set) => set,
                        Err(Stop::Beyond) => return Ok(false),
                        Err(Stop::Error(error)) => return Err(error),
                    };
                    wins = Statement::within(
                        &set,
                        variables.iter().copied().map(Term::variable).collect(),
                    );
                    wins = wins.for_some(variables.pop().as_slice());
                    each.insert(0, set);
                }
                self.winning.push(each);
            }
            // The rule as it was typed makes the move, and the law confirms that it wins.
            let mut try_choices = |numbers: &[Int]| {
                let mut values = part.to_vec();
                for (&variable, number) in moves.choices.iter().zip(&numbers[part.len()..]) {
                    values.resize(variable, Int::ZERO);
                    values.push(number.clone());
                }
                let choices =
                    sketch.values.iter().filter_map(|value| value.value(&values)).collect();
                budget.charge(
                    part.iter().map(|number| self.lost.numeration().cost(number.bits())).sum(),
                )?;
                match rule.step_by(
                    part,
                    (moves.alternative, &alternatives[moves.alternative]),
                    choices,
                    budget,
                )? {
                    Some(step) if self.lost.accepts(&step.result) => offer(&step),
                    _ => Ok(false),
                }
            };
            if each_choice(&self.winning[index], part, budget, &mut try_choices)? {
                break;
            }
        }
        Ok(true)
    }
}

/// Shows `numbers` with each list of choices after them, in order, until told to stop.
fn each_choice(
    sets: &[Arc<Automaton>],
    numbers: &[Int],
    budget: &Budget,
    visit: &mut dyn FnMut(&[Int]) -> Result<bool>,
) -> Result<bool> {
    let Some((set, later)) = sets.split_first() else { return visit(numbers) };
    set.each_last(numbers, budget, &mut |choice| {
        each_choice(later, &[numbers, std::slice::from_ref(choice)].concat(), budget, visit)
    })
}
