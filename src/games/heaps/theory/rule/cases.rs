//! A condition as cases, of which one must hold. Each is some linear limits and some other tests.

use super::form::{Linear, ONE, Ratio};
use crate::number::{Binary, Comparison, Node, Tree, Unary};

/// A condition with more cases is left as one test.
const MOST_CASES: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Case {
    pub(super) limits: Vec<Linear>,
    pub(super) tests: Vec<Tree>,
}

impl Case {
    /// Adds a limit unless it says nothing new.
    pub(super) fn limit(&mut self, limit: Linear) {
        let limit = limit.reduced();
        match self.limits.iter_mut().find(|known| known.0[..ONE] == limit.0[..ONE]) {
            Some(known) => known.0[ONE] = known.0[ONE].min(limit.0[ONE]),
            None if limit.constant().is_some_and(|value| value >= 0) => {}
            None => self.limits.push(limit),
        }
    }

    /// Each limit whose sum is also limited from above, with the most that it can be.
    pub(super) fn bands(&self) -> impl Iterator<Item = (Linear, i64)> {
        let most = |low: Linear| self.limits.iter().find_map(|&high| low.plus(1, high)?.constant());
        self.limits.iter().filter_map(move |&low| Some((low, most(low)?)))
    }

    /// The cases of this one and of `others` together, less those that plainly cannot hold.
    pub(super) fn and(&self, others: &[Self]) -> Vec<Self> {
        let both = others.iter().map(|other| {
            let mut both = self.clone();
            other.limits.iter().for_each(|&limit| both.limit(limit));
            both.tests.extend_from_slice(&other.tests);
            both
        });
        both.filter(|case| case.bands().all(|band| band.1 >= 0)).collect()
    }
}

/// The cases in which both hold, or else either; `None` if they are too many.
pub(super) fn joined(left: Vec<Case>, right: Vec<Case>, is_both: bool) -> Option<Vec<Case>> {
    if !is_both {
        return (left.len() + right.len() <= MOST_CASES).then(|| [left, right].concat());
    }
    let is_few = left.len() * right.len() <= MOST_CASES;
    is_few.then(|| left.iter().flat_map(|case| case.and(&right)).collect())
}

pub(super) fn cases(condition: &Tree) -> Vec<Case> {
    Reading { tree: condition, ratios: condition.ratios() }.cases(condition.top(), true)
}

struct Reading<'a> {
    tree: &'a Tree,
    ratios: Vec<Option<Ratio>>,
}

/// One side of a comparison: the greatest of some ratios, or else the least.
type Side = (bool, Vec<Ratio>);

impl Reading<'_> {
    /// The cases in which the node's truth is `wanted`.
    fn cases(&self, index: usize, wanted: bool) -> Vec<Case> {
        let of = |operand| self.cases(operand, wanted);
        let found = match self.tree.nodes[index] {
            Node::And(left, right) => joined(of(left), of(right), wanted),
            Node::Or(left, right) => joined(of(left), of(right), !wanted),
            Node::Unary(Unary::Not, only) => Some(self.cases(only, !wanted)),
            Node::Binary(Binary::Compare(comparison), left, right) => {
                compared(self.side(left).zip(self.side(right)), comparison, wanted)
            }
            _ => {
                let zero = (true, vec![Linear::default().into()]);
                compared(self.side(index).zip(Some(zero)), Comparison::Unequal, wanted)
            }
        };
        found.unwrap_or_else(|| {
            let mut test = self.tree.branch(index);
            if !wanted {
                test.push(Node::Unary(Unary::Not, test.top()));
            }
            vec![Case { limits: Vec::new(), tests: vec![test] }]
        })
    }

    fn side(&self, index: usize) -> Option<Side> {
        let ratios = &self.ratios;
        Some(match (ratios[index], self.tree.nodes[index]) {
            (Some(ratio), _) => (true, vec![ratio]),
            (_, Node::Unary(Unary::Abs, only)) => {
                (true, vec![ratios[only]?, ratios[only]?.times(-1)?])
            }
            (_, Node::Binary(operator @ (Binary::Min | Binary::Max), left, right)) => {
                (operator == Binary::Max, vec![ratios[left]?, ratios[right]?])
            }
            _ => return None,
        })
    }
}

fn compared(
    sides: Option<(Side, Side)>,
    comparison: Comparison,
    wanted: bool,
) -> Option<Vec<Case>> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let (left, right) = &sides?;
    match [Less, Equal, Greater].map(|order| comparison.holds(order) == wanted) {
        [false, may_equal, true] => above(left, right, !may_equal),
        [true, may_equal, false] => above(right, left, !may_equal),
        [_, is_equal, _] => {
            joined(above(left, right, !is_equal)?, above(right, left, !is_equal)?, is_equal)
        }
    }
}

fn above(high: &Side, low: &Side, is_strict: bool) -> Option<Vec<Case>> {
    let all = |each: Vec<Option<Vec<Case>>>, is_both| {
        each.into_iter().reduce(|all, next| joined(all?, next?, is_both))?
    };
    let one = |high: Ratio, low: Ratio| {
        let limits = vec![high.plus(-1, low)?.limit(is_strict)?];
        Some(Case::default().and(&[Case { limits, tests: Vec::new() }]))
    };
    let above_low = |&high: &Ratio| all(low.1.iter().map(|&low| one(high, low)).collect(), low.0);
    all(high.1.iter().map(above_low).collect(), !high.0)
}
