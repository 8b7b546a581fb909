//! The moves of one part, in numbers of any size.

use super::alternative::{Alternative, Stretch, Values, values};
use super::choosing::FEW;
use super::form::VARIABLES;
use super::{Amounts, Code, Kind, Mover, Rule, word};
use crate::games::heaps::theory::faults::HeapsFault;
use crate::number::cost;
use crate::order::Order;
use crate::{Budget, Int, Result};

/// A move within one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) alternative: usize,
    /// In the order k, l, m. Under a list of amounts or an octal code, the amount taken.
    pub(crate) choices: Vec<Int>,
    /// The numbers that take the part's place.
    pub(crate) result: Vec<Int>,
}

/// The least and the most that one number after a move may be.
pub(crate) type Window = (Int, Int);

/// Which of a part's moves are looked at.
#[derive(Clone, Copy)]
pub(crate) enum Scope<'a> {
    All,
    /// Those that leave a number in each window.
    Within(&'a [Window]),
    /// Of an octal game's splits, at least those with a heap of up to this many.
    Ends(u64),
}

/// Takes a move, and says whether to stop.
type Offer<'a> = dyn FnMut(Step) -> Result<bool> + 'a;

impl Rule {
    /// The first move of `part` that `wanted` accepts, by alternative and then by choices.
    pub(crate) fn find_step(
        &self,
        part: &[Int],
        scope: Scope,
        budget: &Budget,
        wanted: &mut dyn FnMut(&Step) -> Result<bool>,
    ) -> Result<Option<Step>> {
        let bits = part.iter().map(Int::bits).max().unwrap_or(0);
        let mut found = None;
        let offer = &mut |step: Step| {
            budget.spend(60 + 3 * cost::add(bits) as u64)?;
            let is_in = |(x, (low, high)): (&Int, &Window)| low <= x && x <= high;
            let is_outside = matches!(scope, Scope::Within(windows)
                if windows.len() != step.result.len() || !step.result.iter().zip(windows).all(is_in));
            found = (!is_outside && wanted(&step)?).then_some(step);
            Ok(found.is_some())
        };
        let alternatives = &self.0.alternatives;
        let is_linear = |one: &Alternative| one.plan.ratios.iter().all(Option::is_some);
        let suits_words = match scope {
            Scope::All => true,
            Scope::Within(_) => !alternatives.iter().all(is_linear),
            Scope::Ends(reach) => &part[0] / 4 <= reach,
        };
        match (self.is_written(), self.kind()) {
            (false, Kind::Octal(code)) => octal(code, &part[0], scope, offer)?,
            (false, Kind::Take(amounts)) => take(amounts, &part[0], scope, offer)?,
            // The margin keeps what the closed forms do, such as doubling k, within a word.
            _ if bits <= 60 && suits_words => self.offer_words(part, budget, offer)?,
            _ => {
                for (index, alternative) in alternatives.iter().enumerate() {
                    let (width, values) = (part.len(), values(part));
                    let mut walk = Walk { index, alternative, width, values, scope, budget };
                    if walk.choose(0, offer)? {
                        break;
                    }
                }
            }
        }
        Ok(found)
    }

    fn offer_words(&self, part: &[Int], budget: &Budget, offer: &mut Offer) -> Result<()> {
        let position = part.iter().map(word).collect::<Result<Vec<_>>>()?;
        Mover::new(self).each(&position, budget, &mut |batch| {
            let alternative = batch.alternative;
            for lane in 0..batch.ks.len() {
                let (choices, values) =
                    (&self.0.alternatives[alternative].choices, batch.values(lane));
                let choices = choices.iter().map(|choice| values[choice.variable].into()).collect();
                let result = batch.columns().iter().map(|column| column[lane].into()).collect();
                if offer(Step { alternative, choices, result })? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    /// The move that these choices make, if any, under one of [`Self::alternatives`] and its index.
    /// They must be in their ranges.
    pub(crate) fn step_by(
        &self,
        part: &[Int],
        (index, alternative): (usize, &Alternative),
        choices: Vec<Int>,
        budget: &Budget,
    ) -> Result<Option<Step>> {
        let mut values = values(part);
        for (choice, value) in alternative.choices.iter().zip(&choices) {
            values[choice.variable] = value.clone();
        }
        match alternative.apply(&values, part.len(), budget)? {
            Some(result) if !self.is_written() => self.step_to(part, &result, budget),
            result => Ok(result.map(|result| Step { alternative: index, choices, result })),
        }
    }

    /// The first move from `part` to `result`, if there is one. Split parts may come in any order.
    pub(crate) fn step_to(
        &self,
        part: &[Int],
        result: &[Int],
        budget: &Budget,
    ) -> Result<Option<Step>> {
        let parts = |numbers: &[Int]| numbers.chunks(self.width()).map(<[Int]>::to_vec).collect();
        let sorted = |numbers: &[Int]| {
            let mut parts: Vec<_> = parts(numbers);
            parts.order();
            parts
        };
        let exactly = |numbers: &[Int]| {
            let windows: Vec<_> = numbers.iter().map(|x| (x.clone(), x.clone())).collect();
            self.find_step(part, Scope::Within(&windows), budget, &mut |_| Ok(true))
        };
        let is_as_long = |one: &Alternative| one.results.len() == result.len();
        let step = match (exactly(result)?, &parts(result)[..]) {
            (None, [first, second]) => exactly(&[&second[..], first].concat())?,
            (None, [_, _, _, ..]) if self.0.alternatives.iter().any(is_as_long) => {
                let is_it = &mut |step: &Step| Ok(sorted(&step.result) == sorted(result));
                self.find_step(part, Scope::All, budget, is_it)?
            }
            (step, _) => step,
        };
        Ok(step.map(|step| Step { result: result.to_vec(), ..step }))
    }
}

fn taking(amount: u64, result: Vec<Int>) -> Step {
    Step { alternative: 0, choices: vec![amount.into()], result }
}

fn take(amounts: &Amounts, heap: &Int, scope: Scope, offer: &mut Offer) -> Result<()> {
    let short = |number: Int| number.max(Int::ZERO).to_u64().unwrap_or(u64::MAX);
    let (from, to) = match scope {
        Scope::Within([(low, high), ..]) => (short(heap - high), short(heap - low)),
        _ => (0, u64::MAX),
    };
    let within = amounts.ranges().iter().flat_map(|&(least, most)| least.max(from)..=most.min(to));
    for amount in within.take_while(|&amount| *heap >= amount) {
        if offer(taking(amount, vec![heap - amount]))? {
            break;
        }
    }
    Ok(())
}

fn octal(code: &Code, heap: &Int, scope: Scope, offer: &mut Offer) -> Result<()> {
    for amount in (0..=code.last_place() as u64).take_while(|&amount| *heap >= amount) {
        let rest = heap - amount;
        let allows = |heaps| code.allows(amount as usize, heaps);
        if allows(usize::from(!rest.is_zero())) && offer(taking(amount, vec![rest.clone()]))? {
            break;
        }
        let (mut small, most) = match scope {
            Scope::All => (Int::ONE, rest.clone()),
            Scope::Ends(reach) => (Int::ONE, reach.into()),
            Scope::Within([(low, high), _]) => (low.max(&Int::ONE).clone(), high.clone()),
            Scope::Within(_) => continue,
        };
        let most = most.min(&rest / 2);
        while allows(2) && small <= most {
            if offer(taking(amount, vec![small.clone(), &rest - &small]))? {
                return Ok(());
            }
            small += 1;
        }
    }
    Ok(())
}

/// Goes through the choices of one alternative at one position.
struct Walk<'a> {
    index: usize,
    alternative: &'a Alternative,
    width: usize,
    values: Values,
    scope: Scope<'a>,
    budget: &'a Budget,
}

impl Walk<'_> {
    /// Makes the choice at `depth` and those after it. Says whether to stop.
    fn choose(&mut self, depth: usize, offer: &mut Offer) -> Result<bool> {
        let Self { index, alternative, width, budget, .. } = *self;
        let Some(level) = alternative.plan.levels.get(depth) else {
            let Some(result) = alternative.apply(&self.values, width, budget)? else {
                return Ok(false);
            };
            let choices = alternative.choices.iter().map(|one| self.values[one.variable].clone());
            return offer(Step { alternative: index, choices: choices.collect(), result });
        };
        let (mut value, last) = self.ends(depth)?;
        let middle = match self.scope {
            Scope::Ends(reach) => Some((&value + reach + FEW, &last - reach - FEW)),
            _ => None,
        };
        while value <= last {
            self.values[level.variable] = value.clone();
            if self.choose(depth + 1, offer)? {
                return Ok(true);
            }
            value = match &middle {
                Some((from, to)) if value == *from && from < to => to.clone(),
                _ => value + 1,
            };
        }
        Ok(false)
    }

    fn ends(&self, depth: usize) -> Result<(Int, Int)> {
        let (plan, values) = (&self.alternative.plan, &self.values);
        let variable = plan.levels[depth].variable;
        let mut stretch = self.alternative.allowed(depth, values, self.width, self.budget)?;
        if let Scope::Within(windows) = self.scope {
            stretch.narrow(0, -Int::from(u8::from(windows.len() != plan.results.len())));
            for (ratio, (low, high)) in plan.ratios.iter().zip(windows) {
                if let Some(ratio) = ratio.filter(|ratio| !ratio.sum.uses_after(variable)) {
                    let (slope, over) = (ratio.sum.0[variable], ratio.over as u64);
                    let rest = ratio.sum.without(variable).exactly(values);
                    stretch.narrow(slope, &rest - low * over);
                    stretch.narrow(-slope, (high + 1) * over - 1 - rest);
                }
            }
        }
        let Stretch { first, mut last } = stretch;
        let first = first.unwrap_or(Int::ONE);
        if !plan.is_linear && last.as_ref().is_none_or(|last| last - &first > FEW) {
            let reach = plan.reach_within(depth, [values; 2], self.budget)?;
            last = last.into_iter().chain(reach).min();
        }
        let unbounded = || HeapsFault::Unbounded {
            position: values[..self.width].to_vec(),
            name: VARIABLES[variable],
        };
        Ok((first, last.ok_or_else(unbounded)?))
    }
}
