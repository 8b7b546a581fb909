//! What can be told about a formula without running it: whether it is linear.

use crate::number::{Binary, Formula, Node, Tree, Unary};
use crate::{Budget, Int};

/// The names in a rule: the numbers of a position, the choices, and another name for `a`.
pub(crate) const VARIABLES: [&str; 8] = ["a", "b", "c", "d", "k", "l", "m", "n"];
/// The index of the first choice.
pub(crate) const K: usize = 4;
/// The index of a sum's constant term, and the count of variables that differ.
pub(super) const ONE: usize = 7;

/// A value for each number of the position, and for each choice.
pub(crate) type Words = [i64; ONE];

/// The multiples of each variable and of 1 in a sum. As a limit, it says that the sum is 0 or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Linear(pub(super) [i64; 8]);

impl Linear {
    pub(super) fn term(index: usize, multiple: i64) -> Self {
        let mut terms = [0; 8];
        terms[index] = multiple;
        Self(terms)
    }

    /// `self + times * other`. Multiples stay short enough that no sum of terms overflows an `i128`.
    pub(super) fn plus(mut self, times: i64, other: Self) -> Option<Self> {
        for (term, other) in self.0.iter_mut().zip(other.0) {
            *term = term.checked_add(other.checked_mul(times)?)?;
        }
        self.0.iter().all(|term| term.unsigned_abs() < 1 << 60).then_some(self)
    }

    pub(super) fn times(self, times: i64) -> Option<Self> {
        Self::default().plus(times, self)
    }

    pub(super) fn without(mut self, variable: usize) -> Self {
        self.0[variable] = 0;
        self
    }

    pub(super) fn constant(self) -> Option<i64> {
        (self.0[..ONE] == [0; ONE]).then_some(self.0[ONE])
    }

    pub(super) fn uses_position(self) -> bool {
        self.0[..K] != [0; K]
    }

    /// Whether it uses a choice that comes after this one.
    pub(super) fn uses_after(self, variable: usize) -> bool {
        self.0[variable + 1..ONE].iter().any(|&term| term != 0)
    }

    /// The same limit on whole numbers, in lowest terms.
    pub(super) fn reduced(self) -> Self {
        let common = |all, &term| Binary::Gcd.on_words(all, term).unwrap_or(1);
        let common = self.0[..ONE].iter().fold(0, common).max(1);
        Self(self.0.map(|term| term.div_euclid(common)))
    }

    #[inline]
    pub(super) fn on_words(&self, values: &Words) -> i128 {
        // A plain loop is unrolled, and then the terms that a caller leaves at 0 cost nothing.
        let mut sum = i128::from(self.0[ONE]);
        for (place, &value) in values.iter().enumerate() {
            sum += i128::from(value) * i128::from(self.0[place]);
        }
        sum
    }

    pub(super) fn exactly(&self, values: &[Int]) -> Int {
        let terms = values.iter().zip(&self.0[..ONE]).filter(|term| *term.1 != 0);
        terms.fold(self.0[ONE].into(), |sum, (x, &term)| sum + x * Int::from(term))
    }
}

/// The first and last values of `variable` that the limits allow, where it is 0 in `values`.
/// An end that nothing limits is the farthest `i128`.
#[inline(always)]
pub(crate) fn allowed(limits: &[Linear], variable: usize, values: &Words) -> (i128, i128) {
    let (mut first, mut last) = (i128::MIN, i128::MAX);
    for limit in limits {
        let rest = limit.on_words(values);
        match limit.0[variable] {
            0 if rest < 0 => return (1, 0),
            0 => {}
            1 => first = first.max(-rest),
            -1 => last = last.min(rest),
            -2 => last = last.min(rest >> 1),
            slope @ 2.. => first = first.max(-rest.div_euclid(slope.into())),
            slope => last = last.min(rest.div_euclid((-slope).into())),
        }
    }
    (first, last)
}

/// A sum divided by a positive number, and perhaps rounded down. It has the sign of the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ratio {
    pub(super) sum: Linear,
    pub(super) over: i64,
    is_floored: bool,
}

impl Ratio {
    fn new(sum: Linear, over: i64, is_floored: bool) -> Option<Self> {
        let divides = |terms: &[i64]| terms.iter().all(|term| term % over == 0);
        Some(match () {
            () if !(1..1 << 30).contains(&over) => return None,
            () if divides(&sum.0[..ONE]) && (is_floored || divides(&sum.0)) => {
                Linear(sum.0.map(|term| term.div_euclid(over))).into()
            }
            () => Self { sum, over, is_floored },
        })
    }

    pub(super) fn whole(self) -> Option<Linear> {
        (self.over == 1).then_some(self.sum)
    }

    pub(super) fn constant(self) -> Option<i64> {
        self.whole()?.constant()
    }

    pub(super) fn times(self, times: i64) -> Option<Self> {
        let sum = match (self.is_floored, times) {
            (false, _) | (_, 1) => self.sum.times(times)?,
            (true, -1) => Linear::term(ONE, self.over - 1).plus(-1, self.sum)?,
            _ => return None,
        };
        Self::new(sum, self.over, self.is_floored)
    }

    pub(super) fn plus(self, times: i64, other: Self) -> Option<Self> {
        let other = other.times(times)?;
        let is_floored = self.is_floored || other.is_floored;
        if is_floored && self.over > 1 && other.over > 1 {
            return None;
        }
        let sum = self.sum.times(other.over)?.plus(self.over, other.sum)?;
        Self::new(sum, self.over * other.over, is_floored)
    }

    fn floor(self) -> Option<Self> {
        Self::new(self.sum, self.over, true)
    }

    /// The limit that says that it is above 0, or else that it is at least 0.
    pub(super) fn limit(self, is_strict: bool) -> Option<Linear> {
        let least = if self.is_floored { self.over } else { 1 };
        Some(self.sum.plus(-i64::from(is_strict), Linear::term(ONE, least))?.reduced())
    }
}

impl From<Linear> for Ratio {
    fn from(sum: Linear) -> Self {
        Self { sum, over: 1, is_floored: false }
    }
}

impl Tree {
    /// The tree of a formula in [`VARIABLES`], with `a` for `n`.
    pub(super) fn of(formula: &Formula) -> Self {
        let mut tree = formula.tree().clone();
        for node in &mut tree.nodes {
            if let Node::Variable(index) = node {
                *index %= ONE;
            }
        }
        tree
    }

    /// Whether a variable that `picks` accepts appears.
    pub(super) fn mentions(&self, picks: impl Fn(usize) -> bool) -> bool {
        self.nodes.iter().any(|node| matches!(node, &Node::Variable(index) if picks(index)))
    }

    /// The tree of `self OPERATOR right`, where `right` has no operand.
    pub(super) fn with(mut self, operator: Binary, right: Node) -> Self {
        let (left, right) = (self.top(), self.push(right));
        self.push(Node::Binary(operator, left, right));
        self
    }

    /// The same formula with `sum` written for `variable`.
    pub(super) fn substituted(&self, variable: usize, sum: Linear) -> Self {
        let mut tree = self.clone();
        tree.nodes = vec![Node::Number(sum.0[ONE])];
        for index in (0..ONE).filter(|&index| sum.0[index] != 0) {
            let (before, times) = (tree.top(), tree.push(Node::Number(sum.0[index])));
            tree = tree.with(Binary::Multiply, Node::Variable(index));
            tree.push(Node::Binary(Binary::Add, before, times + 2));
        }
        let (written, mut new) = (tree.top(), Vec::new());
        for &node in &self.nodes {
            let moved = node.moved(|operand| new[operand]);
            new.push(if node == Node::Variable(variable) { written } else { tree.push(moved) });
        }
        tree.branch(new[self.top()])
    }

    /// Each node as a ratio, where it is one.
    pub(super) fn ratios(&self) -> Vec<Option<Ratio>> {
        let mut ratios = Vec::with_capacity(self.nodes.len());
        for &node in &self.nodes {
            ratios.push(self.ratio_of(node, &ratios));
        }
        ratios
    }

    pub(super) fn ratio(&self) -> Option<Ratio> {
        self.ratios().pop()?
    }

    fn ratio_of(&self, node: Node, ratios: &[Option<Ratio>]) -> Option<Ratio> {
        let constant = |index: usize| ratios[index]?.constant();
        let number = |value: i64| Linear::term(ONE, 1).times(value).map(Ratio::from);
        match node {
            Node::Number(value) => number(value),
            Node::Variable(index) => Some(Linear::term(index, 1).into()),
            Node::Unary(Unary::Negate, only) => ratios[only]?.times(-1),
            Node::Unary(Unary::Floor, only) => ratios[only]?.floor(),
            Node::Unary(Unary::Ceil, only) => ratios[only]?.times(-1)?.floor()?.times(-1),
            Node::Unary(function, only) => {
                let (value, budget) = (constant(only)?, Budget::new(100_000, 1 << 20));
                number(self.unary_on_words(function, value, &budget).ok()??)
            }
            Node::Binary(operator, left, right) => {
                match (operator, constant(left), constant(right)) {
                    (Binary::Add, ..) => ratios[left]?.plus(1, ratios[right]?),
                    (Binary::Subtract, ..) => ratios[left]?.plus(-1, ratios[right]?),
                    (Binary::Multiply, Some(times), _) => ratios[right]?.times(times),
                    (Binary::Multiply, _, times) => ratios[left]?.times(times?),
                    (Binary::Divide | Binary::FloorDivide, _, Some(by @ 1..0x10_0000)) => {
                        let (left, is_floored) = (ratios[left]?, operator == Binary::FloorDivide);
                        let over = left.over * by;
                        Ratio::new(left.sum, over, is_floored)
                            .filter(|_| is_floored || !left.is_floored)
                    }
                    (_, left, right) => number(operator.on_words(left?, right?)?),
                }
            }
            Node::If(test, yes, no) => ratios[if constant(test)? != 0 { yes } else { no }],
            _ => None,
        }
    }
}
