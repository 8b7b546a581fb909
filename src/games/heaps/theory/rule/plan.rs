//! An alternative made ready to run: a loop for each choice, within limits that are known in advance.

use super::alternative::Choice;
use super::cases::{Case, cases};
use super::form::{K, Linear, ONE, Ratio, VARIABLES};
use crate::Result;
use crate::number::{Binary, Comparison, Formula, Node, Tree, Unary};

/// Limits that follow from others only save work, so they may be left out.
const MOST_LIMITS: usize = 100;

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub(super) results: Vec<Tree>,
    /// Each result, where it is linear.
    pub(super) ratios: Vec<Option<Ratio>>,
    /// All that `for` and `where` ask, and that each quotient in a result is whole.
    pub(super) conditions: Vec<Tree>,
    /// Linear conditions, and that no linear result is negative.
    pub(super) limits: Vec<Linear>,
    /// The conditions that neither the limits nor the ends of a range cover.
    pub(super) tests: Vec<Tree>,
    /// One for each choice. Where there is none, k stays at 1.
    pub(super) levels: Vec<Level>,
    /// Whether the limits say everything.
    pub(super) is_linear: bool,
    /// Units of work for each value of the last choice.
    pub(super) cost: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Level {
    pub(super) variable: usize,
    /// Those that need no later choice.
    pub(super) limits: Vec<Linear>,
    /// The ends of its range that are not linear, made whole: 1 for the first, -1 for the last.
    pub(super) ends: Vec<(i64, Formula, Tree)>,
    pub(super) divides: Option<Divides>,
}

/// The test at this index says that the choice plus `offset` divides `multiple`.
#[derive(Clone, Debug)]
pub(super) struct Divides {
    pub(super) test: usize,
    pub(super) multiple: Tree,
    pub(super) offset: i64,
}

impl Plan {
    pub(super) fn new(
        results: &[Formula],
        choices: &[Choice],
        condition: Option<&Formula>,
    ) -> Result<Self> {
        let mut plan = Self { results: results.iter().map(Tree::of).collect(), ..Self::default() };
        let mut linear = Case::default();
        for Choice { variable, range } in choices {
            let mut level = Level { variable: *variable, ..Level::default() };
            let sides = [(1, Comparison::AtMost, "ceil"), (-1, Comparison::AtLeast, "floor")];
            for ((slope, comparison, rounding), end) in
                sides.into_iter().zip(range.iter().flatten())
            {
                let condition =
                    Tree::of(end).with(Binary::Compare(comparison), Node::Variable(*variable));
                if !plan.require(condition, &mut linear) {
                    let whole = Formula::parse(&format!("{rounding}({end})"), &VARIABLES)?;
                    level.ends.push((slope, whole.clone(), Tree::of(&whole)));
                }
            }
            if range.is_none() {
                linear.limit(from_1(*variable, 1));
            }
            plan.levels.push(level);
        }
        let conditions = condition.into_iter().flat_map(|formula| Tree::of(formula).conditions());
        for condition in
            conditions.chain(plan.results.iter().filter_map(wholeness)).collect::<Vec<_>>()
        {
            if !plan.require(condition.clone(), &mut linear) {
                plan.tests.push(condition);
            }
        }
        plan.ratios = plan.results.iter().map(Tree::ratio).collect();
        plan.ratios.iter().flatten().for_each(|ratio| linear.limit(ratio.sum));
        plan.is_linear = plan.ratios.iter().all(Option::is_some)
            && plan.tests.is_empty()
            && plan.levels.iter().all(|level| level.ends.is_empty());
        if choices.is_empty() {
            plan.levels.push(Level { variable: K, ..Level::default() });
            linear.limits.extend([from_1(K, 1), from_1(K, -1)]);
        }
        for level in &mut plan.levels {
            let divides = |(index, test)| divides(test, index, level.variable);
            level.divides = plan.tests.iter().enumerate().find_map(divides);
        }
        let nodes = plan.tests.iter().chain(&plan.results).flat_map(|tree| &tree.nodes);
        plan.cost = 1 + nodes.map(|&node| units(node)).sum::<u64>();
        plan.share_out(linear.clone());
        for depth in (0..choices.len()).filter(|_| !plan.is_linear).collect::<Vec<_>>() {
            if let Some(limit) = plan.constant_limit(depth) {
                linear.limit(limit);
                plan.share_out(linear.clone());
            }
        }
        Ok(plan)
    }

    /// Notes a condition, and says whether limits cover it.
    fn require(&mut self, condition: Tree, linear: &mut Case) -> bool {
        let cases = cases(&condition);
        self.conditions.push(condition);
        match &cases[..] {
            [] => linear.limit(Linear::term(ONE, -1)),
            [only] if only.tests.is_empty() => {
                only.limits.iter().for_each(|&one| linear.limit(one))
            }
            _ => return false,
        }
        true
    }

    /// Gives each level its limits. A choice's first and last values must be in order, which limits
    /// the choices before it: this is Fourier-Motzkin elimination.
    fn share_out(&mut self, mut rest: Case) {
        self.limits.clone_from(&rest.limits);
        for level in self.levels[1..].iter_mut().rev() {
            let slope = |limit: &Linear| limit.0[level.variable];
            let (own, others): (Vec<_>, _) =
                rest.limits.iter().partition(|limit| slope(limit) != 0);
            rest.limits = others;
            for low in own.iter().filter(|limit| slope(limit) > 0) {
                for high in own.iter().filter(|limit| slope(limit) < 0) {
                    let both =
                        low.times(-slope(high)).and_then(|low_| low_.plus(slope(low), *high));
                    if let Some(both) = both.filter(|_| rest.limits.len() < MOST_LIMITS) {
                        rest.limit(both);
                    }
                }
            }
            level.limits = own;
        }
        let always_holds =
            |limit: &Linear| limit.0[K..ONE] == [0; 3] && limit.0.iter().all(|&term| term >= 0);
        rest.limits.retain(|limit| !always_holds(limit));
        self.levels[0].limits = rest.limits;
    }
}

/// The limit that a choice is at least 1, or with the slope -1 that it is at most 1.
fn from_1(variable: usize, slope: i64) -> Linear {
    let mut limit = Linear::term(variable, slope);
    limit.0[ONE] = -slope;
    limit
}

/// For a quotient, perhaps with whole numbers added, the condition that it is whole.
fn wholeness(result: &Tree) -> Option<Tree> {
    let (ratios, mut index) = (result.ratios(), result.top());
    let is_whole = |index: usize| ratios[index].is_some_and(|ratio| ratio.over == 1);
    while let Node::Binary(Binary::Add | Binary::Subtract, left, right) = result.nodes[index] {
        index = if is_whole(left) { right } else { is_whole(right).then_some(left)? };
    }
    let mut tree = result.branch(index);
    let Some(Node::Binary(Binary::Divide, left, right)) = tree.nodes.pop() else { return None };
    tree.push(Node::Binary(Binary::Remainder, left, right));
    let condition = tree.with(Binary::Compare(Comparison::Equal), Node::Number(0));
    Some(condition).filter(|condition| condition.fits_words() && !is_whole(index))
}

/// Reads `X%k=0`, `not X%k`, `X%k<1` or `gcd(X,k)=k`, where X needs only what comes before k.
fn divides(test: &Tree, index: usize, variable: usize) -> Option<Divides> {
    let (ratios, nodes) = (test.ratios(), &test.nodes);
    let is = |index: usize, value| ratios[index].and_then(|ratio| ratio.constant()) == Some(value);
    let remainder = |index: usize| match nodes[index] {
        Node::Binary(Binary::Remainder, multiple, divisor) => Some((multiple, divisor)),
        _ => None,
    };
    let equal = |left: usize, right: usize| match nodes[left] {
        Node::Binary(Binary::Gcd, x, y) if ratios[y] == ratios[right] => Some((x, y)),
        Node::Binary(Binary::Gcd, x, y) if ratios[x] == ratios[right] => Some((y, x)),
        _ => remainder(left).filter(|_| is(right, 0)),
    };
    let (multiple, divisor) = match test.root() {
        Node::Unary(Unary::Not, only) => remainder(only)?,
        Node::Binary(Binary::Compare(Comparison::Less), left, right) if is(right, 1) => {
            remainder(left)?
        }
        Node::Binary(Binary::Compare(Comparison::Equal), left, right) => {
            equal(left, right).or_else(|| equal(right, left))?
        }
        _ => return None,
    };
    let divisor = ratios[divisor]?.whole()?;
    let offset = divisor.plus(-1, Linear::term(variable, 1))?.constant()?;
    // k divides n - k exactly when it divides n.
    let is_linear = ratios[multiple].is_some_and(|ratio| ratio.over == 1);
    let mut multiple = test.branch(multiple);
    if is_linear {
        multiple = multiple.substituted(variable, Linear::term(ONE, -offset));
    }
    let is_known = !multiple.mentions(|index| index >= variable);
    is_known.then_some(Divides { test: index, multiple, offset })
}

fn units(node: Node) -> u64 {
    match node {
        Node::Binary(Binary::Gcd | Binary::Lcm, ..) | Node::Unary(Unary::IsPrime, _) => 40,
        Node::Binary(
            Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Compare(_),
            ..,
        ) => 1,
        Node::Binary(Binary::Remainder, ..) => 2,
        Node::Binary(..) | Node::And(..) | Node::Or(..) | Node::If(..) => 5,
        Node::Unary(..) => 15,
        _ => 0,
    }
}
