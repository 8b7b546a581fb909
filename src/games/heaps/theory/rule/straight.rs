//! The normal form of an alternative whose results are linear.
//!
//! Its condition is cut into cases, and a choice with few values is spelt out, until each case has at
//! most one choice. That is then renamed so that k is the amount taken, or the first part of a split.

use super::alternative::Alternative;
use super::cases::{Case, cases, joined};
use super::form::{K, Linear, ONE, Ratio};
use crate::number::Tree;

const MOST_VALUES: i64 = 200;
const MOST_STEPS: usize = 600;

/// Without a choice, its limits do not use k.
#[derive(Debug)]
pub(super) struct Straight {
    pub(super) results: Vec<Ratio>,
    pub(super) case: Case,
    pub(super) has_choice: bool,
}

/// `None` if some result is not linear, or two choices remain, or the cases are too many.
pub(super) fn straightened(alternative: &Alternative, width: usize) -> Option<Vec<Straight>> {
    let plan = &alternative.plan;
    let choices: Vec<_> = alternative.choices.iter().map(|choice| choice.variable).collect();
    let is_real = |limit: &Linear| !choices.is_empty() || limit.0[K] == 0;
    let limits = plan.limits.iter().copied().filter(is_real).collect();
    let mut work = Work { width, found: Vec::new(), steps_left: MOST_STEPS };
    work.cut(&plan.results, Case { limits, tests: plan.conditions.clone() }, &choices)?;
    Some(work.found)
}

struct Work {
    width: usize,
    found: Vec<Straight>,
    steps_left: usize,
}

impl Work {
    fn cut(&mut self, results: &[Tree], whole: Case, choices: &[usize]) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let mut linear = Case { limits: whole.limits, tests: Vec::new() };
        results.iter().filter_map(Tree::ratio).for_each(|ratio| linear.limit(ratio.sum));
        let start = linear.and(&[Case::default()]);
        let all = whole.tests.iter().try_fold(start, |all, test| joined(all, cases(test), true))?;
        all.iter().try_for_each(|case| self.spell_out(results, case, choices))
    }

    fn spell_out(&mut self, results: &[Tree], case: &Case, choices: &[usize]) -> Option<()> {
        let with_choice = |(sum, most): (Linear, i64)| {
            Some((most, *choices.iter().rfind(|&&choice| sum.0[choice].abs() == 1)?, sum))
        };
        let narrowest = case.bands().filter_map(with_choice).min_by_key(|band| band.0);
        let Some((most @ ..MOST_VALUES, choice, sum)) = narrowest else {
            return self.finish(results, case, choices);
        };
        let others: Vec<_> = choices.iter().copied().filter(|&other| other != choice).collect();
        (0..=most).try_for_each(|value| {
            let (results, case) = solved(results, case, choice, sum, Linear::term(ONE, value))?;
            self.cut(&results, case, &others)
        })
    }

    fn finish(&mut self, results: &[Tree], case: &Case, choices: &[usize]) -> Option<()> {
        let (results, case) = match *choices {
            [] => (results.to_vec(), case.clone()),
            [choice] => {
                let k = Linear::term(K, 1);
                let naming = |(index, result): (usize, &Tree)| {
                    let sum = result.ratio()?.whole().filter(|sum| sum.0[choice].abs() == 1)?;
                    let splits = results.len() > self.width;
                    Some((sum, if splits { k } else { Linear::term(index, 1).plus(-1, k)? }))
                };
                let named = results.iter().enumerate().find_map(naming);
                let (sum, value) = named.unwrap_or((Linear::term(choice, 1), k));
                solved(results, case, choice, sum, value)?
            }
            _ => return None,
        };
        let results = results.iter().map(Tree::ratio).collect::<Option<_>>()?;
        self.found.push(Straight { results, case, has_choice: !choices.is_empty() });
        Some(())
    }
}

/// Writes for `choice` whatever gives `sum`, in which it stands once, this value.
fn solved(
    results: &[Tree],
    case: &Case,
    choice: usize,
    sum: Linear,
    value: Linear,
) -> Option<(Vec<Tree>, Case)> {
    let written = value.plus(-1, sum.without(choice))?.times(sum.0[choice])?;
    let all = |trees: &[Tree]| trees.iter().map(|tree| tree.substituted(choice, written)).collect();
    let mut new = Case { limits: Vec::new(), tests: all(&case.tests) };
    for limit in &case.limits {
        new.limit(limit.without(choice).plus(limit.0[choice], written)?);
    }
    Some((all(results), new))
}
