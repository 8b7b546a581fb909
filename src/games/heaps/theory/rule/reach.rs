//! How far a choice or a position can go and still make a move, worked out from the rule.

use super::alternative::{Stretch, Values};
use super::estimate::Estimate;
use super::form::{K, Linear, ONE, Words};
use super::plan::Plan;
use super::span::Span;
use crate::number::{Binary, Node, Tree, Unary};
use crate::{Budget, Int, Result};

const UNITS_PER_NODE: u64 = 600;
/// What is worked out once for a rule may take this much, and is done without if it cannot.
pub(super) fn aside() -> Budget {
    Budget::new(5_000_000, 32 << 20)
}

/// Any position, and any choices.
fn anywhere() -> [Span; ONE] {
    std::array::from_fn(|index| if index < K { Span::from(0) } else { Span::ANY })
}

impl Plan {
    /// Narrows each choice to its limits, and says whether a move is still possible.
    fn may_move(&self, estimate: &mut Estimate) -> bool {
        for level in &self.levels {
            let span = &estimate.spans[level.variable];
            let mut stretch = Stretch { first: span.least(), last: span.most() };
            for limit in &level.limits {
                let terms = limit.without(level.variable).0.into_iter().zip(&estimate.spans);
                let rest = terms.filter(|term| term.0 != 0).try_fold(
                    Int::from(limit.0[ONE]),
                    |rest, (times, span)| {
                        Some(
                            rest + if times > 0 { span.most()? } else { span.least()? }
                                * Int::from(times),
                        )
                    },
                );
                rest.into_iter().for_each(|rest| stretch.narrow(limit.0[level.variable], rest));
            }
            for (slope, _, end) in &level.ends {
                let rest = estimate.of(end).times(&Span::at(-slope)).most();
                rest.into_iter().for_each(|rest| stretch.narrow(*slope, rest));
            }
            if stretch.is_empty() {
                return false;
            }
            estimate.spans[level.variable] = Span::new(stretch.first, stretch.last);
        }
        self.tests.iter().all(|test| estimate.of(test) != Span::at(0))
            && self.results.iter().all(|result| estimate.of(result).signs() != [true, false, false])
    }

    /// A value from 0 above which `variable` makes no move, while the others are within `spans`.
    /// `None` if none is found.
    fn reach(&self, variable: usize, spans: &[Span; ONE], budget: &Budget) -> Result<Option<Int>> {
        let bits = spans.iter().filter_map(Span::most).map(|most| most.bits()).max().unwrap_or(0);
        let nodes: usize =
            self.tests.iter().chain(&self.results).map(|tree| tree.nodes.len()).sum();
        let may_move_from = |least: &Int| {
            let each = UNITS_PER_NODE + 2 * (bits + least.bits()).min(10_000) as u64;
            budget.spend((nodes + self.limits.len()) as u64 * each)?;
            let mut spans = spans.clone();
            spans[variable] = Span::from(least);
            // Plain spans keep constants exact, and powers see which term grows fastest.
            let may_move =
                |tail| self.may_move(&mut Estimate { spans: spans.clone(), tail, budget });
            Ok::<_, crate::Error>(may_move(None) && may_move(Some(variable)))
        };
        let (mut low, mut high) = (Int::ZERO, Int::ONE);
        while may_move_from(&high)? {
            if high.bits() > 2 * bits.min(2000) + 64 {
                return Ok(None);
            }
            (low, high) = (high.clone(), high.pow(2) * 4);
        }
        while &high - &low > &low / (1 << 62) + 1 {
            let middle = match high > &low * 4 {
                true => (&low * &high).isqrt(),
                false => (&low + &high) / 2,
            };
            *if may_move_from(&middle)? { &mut low } else { &mut high } = middle.clone();
        }
        Ok(Some(high - 1))
    }

    /// The reach of the choice at `depth`, where all that comes before it is between two ends.
    pub(super) fn reach_within(
        &self,
        depth: usize,
        [low, high]: [&Values; 2],
        budget: &Budget,
    ) -> Result<Option<Int>> {
        let variable = self.levels[depth].variable;
        let span = |index: usize| match index < variable {
            true => Span::between(&low[index], &high[index]),
            false => Span::ANY,
        };
        self.reach(variable, &std::array::from_fn(span), budget)
    }

    /// A limit on the choice at `depth` that holds at every position, if it has none yet.
    pub(super) fn constant_limit(&self, depth: usize) -> Option<Linear> {
        let variable = self.levels[depth].variable;
        let below = Linear::term(variable, -1);
        if self.limits.iter().any(|limit| limit.without(ONE) == below) {
            return None;
        }
        let last = self.reach(variable, &anywhere(), &aside()).ok()??;
        below.plus(i64::try_from(&last.0).ok()?, Linear::term(ONE, 1))
    }

    /// A value above which the first number of a position has no move.
    pub(super) fn last_with_a_move(&self, budget: &Budget) -> Result<Option<Int>> {
        self.reach(0, &anywhere(), budget)
    }

    /// For results that are their own numbers plus something else: whether that is always less than
    /// `far`, and all the `guards` hold at every position beyond it.
    pub(super) fn stays_within(&self, far: i64, guards: &[Tree], budget: &Budget) -> bool {
        let mut estimate = Estimate { spans: anywhere(), tail: None, budget };
        self.may_move(&mut estimate);
        estimate.spans[..K].fill(Span::from(far));
        let are_met = guards.iter().all(|guard| !estimate.of(guard).signs()[1]);
        estimate.spans[..K].fill(Span::at(0));
        let is_near =
            |result| estimate.of(result).abs().most().is_some_and(|most| most < far as u64);
        are_met && self.results.iter().all(is_near)
    }

    /// Whether these choices make a move from every position that is nowhere below this one, and
    /// leave such a position in the part that starts at the result `first`.
    pub(super) fn feeds_itself(&self, values: &Words, first: usize, width: usize) -> bool {
        let span = |index: usize| {
            Span::new(Some(values[index].into()), (index >= K).then(|| values[index].into()))
        };
        let estimate = Estimate { spans: std::array::from_fn(span), tail: None, budget: &aside() };
        let is_whole = |node: &Node| {
            use Binary::{Divide, Power};
            !matches!(node, Node::Binary(Divide | Power, ..) | Node::Unary(Unary::Sqrt, _))
        };
        let stays = |(index, result): (usize, &Tree)| {
            let own = index.checked_sub(first).filter(|&own| own < width);
            let least = Int::from(own.map_or(0, |own| values[own]));
            result.fits_words()
                && result.nodes.iter().all(is_whole)
                && estimate.of(result).least() >= Some(least)
        };
        self.results.iter().enumerate().all(stays)
            && self.conditions.iter().all(|condition| !estimate.of(condition).signs()[1])
    }
}
