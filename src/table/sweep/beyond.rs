//! The rows that a table would have if its ranges went on.

use super::{Source, Sweep};
use crate::ask::reading::Reading;
use crate::ask::{Arg, Slot};
use crate::number::Formula;
use crate::{Int, Result};

/// A range grows to three times its length, and this much more.
const MARGIN: u64 = 8;
const WORK_OF_A_STEP: u64 = 200;

impl Sweep {
    /// Visits the further rows of a larger table, within `units` of work, until `visit` fails.
    /// It leaves the sweep at its end.
    pub(crate) fn beyond(
        &mut self,
        units: u64,
        visit: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (budget, mut stretched) = (self.budget().clone(), Vec::new());
        for (depth, level) in self.levels.iter_mut().enumerate() {
            if let Source::Read(Reading::Range(from, to)) = &mut level.source
                && to.is_constant()
                && from != to
            {
                let end = to.eval(&[], &budget)?;
                let start = if from.is_constant() { from.eval(&[], &budget)? } else { Int::ZERO };
                let further =
                    Formula::parse(&(&end + (&end - start) * 2 + MARGIN).to_string(), &[])?;
                stretched.push((depth, std::mem::replace(to, further), end));
            }
        }
        self.filled = None;
        let visited = budget.within(units, |share| {
            self.context.budget = share.clone();
            while let Some(step) = self.advance() {
                share.spend(WORK_OF_A_STEP)?;
                if step? && stretched.iter().any(|(depth, _, end)| self.levels[*depth].at > *end) {
                    visit(self)?;
                }
            }
            Ok(())
        });
        self.context.budget = budget;
        for (depth, own, _) in stretched {
            if let Source::Read(Reading::Range(_, to)) = &mut self.levels[depth].source {
                *to = own;
            }
        }
        visited
    }

    /// What holds of the positional arguments in every row, however far the ranges go on: a
    /// comparison for each bound. There is none if anything else varies.
    pub(crate) fn bounds(&self) -> Option<Vec<String>> {
        let mut varying = self.columns.iter().chain(self.levels.iter().map(|level| &level.slot));
        let is_named = |slot: &Slot| matches!(slot, Slot::Field(field) if self.topic.positional.contains(field));
        if !varying.all(is_named) || !self.question.more().is_empty() {
            return None;
        }
        let mut bounds = Vec::new();
        for &field in self.topic.positional {
            let level = self.levels.iter().find(|level| level.slot == Slot::Field(field));
            let mut bound = |sign: &str, formula: &Formula| {
                let value = formula.is_constant().then(|| formula.eval(&[], self.budget()).ok());
                let side = value.flatten().map_or(formula.to_string(), |value| value.to_string());
                bounds.push([field.name, sign, &side].concat());
            };
            match (level.map(|level| &level.source), self.question.get(field)) {
                (Some(Source::Read(Reading::Range(from, to))), _) => {
                    bound(">=", from);
                    if !to.is_constant() || from == to {
                        bound("<=", to);
                    }
                }
                (Some(Source::Read(Reading::Number(formula))), _) => bound("=", formula),
                _ if self.columns.contains(&Slot::Field(field)) => {
                    bounds.push(format!("{}>=0", field.name));
                }
                (None, Some(Arg::Int(value))) => bounds.push(format!("{}={value}", field.name)),
                (None, None) => {}
                _ => return None,
            }
        }
        Some(bounds)
    }
}
