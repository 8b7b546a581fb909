//! Rules under which what a move takes does not depend on the position.

use super::form::{K, Linear, ONE, Ratio, Words, allowed};
use super::lanes::Lanes;
use super::plan::Plan;
use super::reach::aside;
use super::straight::Straight;
use super::{Mover, Rule};
use crate::games::heaps::theory::growing::grow;
use crate::number::{Binary, Comparison, Node, Tree, Unary};
use crate::order::Order;
use crate::{Budget, ErrorKind, Result};

/// What a move takes from each number.
pub(crate) type Vector = [i64; 4];

const LONGEST_PERIOD: i64 = 360;

/// Moves that take `first`, and then `step` more each time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) first: Vector,
    pub(crate) step: Vector,
    /// `None` for a line, which never ends.
    pub(crate) count: Option<i64>,
}

impl Run {
    fn single(first: Vector) -> Self {
        Self { first, step: first, count: Some(1) }
    }

    /// Those that take at most `most` from each number.
    pub(super) fn up_to(self, most: i64) -> impl Iterator<Item = Vector> {
        let nth = move |n: i64| std::array::from_fn(|at| self.first[at] + n * self.step[at]);
        let all = (0..self.count.unwrap_or(i64::MAX)).map(nth);
        all.take_while(move |vector: &Vector| vector.iter().all(|&taken| taken <= most))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shifts {
    pub(crate) runs: Vec<Run>,
    /// The alternatives that make no runs, each with its conditions that a larger position can only
    /// help. They are shifts as long as every move that fits a position meets those.
    pub(super) listed: Vec<(usize, Vec<Tree>)>,
}

impl Shifts {
    /// Adds the alternative at `index`, if it is of this kind.
    pub(super) fn add(
        &mut self,
        rule: &Rule,
        index: usize,
        ways: Option<&[Straight]>,
    ) -> Option<()> {
        const FAR: i64 = 1 << 59;
        if let Some(runs) = ways.and_then(|ways| ways.iter().map(runs).collect::<Option<Vec<_>>>())
        {
            self.runs.extend(runs.concat());
            return Some(());
        }
        let plan = &rule.0.alternatives[index].plan;
        let alone = Self { runs: Vec::new(), listed: vec![(index, guards(plan)?)] };
        let is_finite = plan.stays_within(FAR, &alone.listed[0].1, &aside());
        match is_finite.then(|| alone.vectors(rule, FAR, |_| true, &aside())) {
            Some(Ok(Some(vectors))) => self.runs.extend(vectors.into_iter().map(Run::single)),
            _ => self.listed.extend(alone.listed),
        }
        Some(())
    }

    pub(crate) fn is_one_line(&self) -> bool {
        self.listed.is_empty() && matches!(self.runs[..], [Run { count: None, .. }])
    }

    /// Whether play can reach a fair share of the positions below the start.
    pub(crate) fn fills_a_box(&self, width: usize) -> bool {
        let least = |at: usize| {
            let taken = self.runs.iter().flat_map(|run| [run.first[at], run.step[at]]);
            taken.filter(|&taken| taken > 0).min().map_or(f64::MAX, |least| least as f64)
        };
        !self.listed.is_empty() || (0..width).map(least).product::<f64>() <= 64.0
    }

    /// What the moves take, up to `most` from each number, in rising order, less the runs that are
    /// not `wanted`. `None` if some move raises a number, changes nothing or depends on the position.
    pub(crate) fn vectors(
        &self,
        rule: &Rule,
        most: i64,
        wanted: fn(&Run) -> bool,
        budget: &Budget,
    ) -> Result<Option<Vec<Vector>>> {
        let (mut vectors, mut is_fit) = (Vec::new(), true);
        let mut add = |vector: Vector| {
            let held = size_of_val(&vectors[..]) as f64;
            grow(&mut vectors, 1, held, budget)?;
            vectors.push(vector);
            budget.spend(30)
        };
        self.runs
            .iter()
            .filter(|run| wanted(run))
            .flat_map(|run| run.up_to(most))
            .try_for_each(&mut add)?;
        let (corner, mut lanes) = (&[most; 4][..rule.width()], Lanes::default());
        let guards = |index: usize| self.listed.iter().find(|listed| listed.0 == index);
        let is_listed = |index| guards(index).is_some();
        let listing = Mover::new(rule).each_of(corner, &is_listed, budget, &mut |batch| {
            for lane in 0..batch.ks.len() {
                let taken =
                    |at: usize| batch.columns().get(at).map_or(0, |column| most - column[lane]);
                let (vector, mut values) = (std::array::from_fn(taken), batch.values(lane));
                values[..K].copy_from_slice(&vector);
                let holds = |guard| lanes.one(guard, &values, budget).is_some_and(|x| x != 0);
                is_fit &= is_a_move(&vector)
                    && guards(batch.alternative).is_some_and(|listed| listed.1.iter().all(holds));
                add(vector)?;
            }
            Ok(is_fit)
        });
        match listing {
            // Search reports the fault, if the position that was asked about can reach it.
            Err(error) if error.kind() == ErrorKind::BadInput => return Ok(None),
            listing => listing?,
        }
        vectors.order();
        vectors.dedup();
        Ok(is_fit.then_some(vectors))
    }
}

fn is_a_move(vector: &Vector) -> bool {
    vector.iter().all(|&taken| taken >= 0) && *vector != [0; 4]
}

/// One run for each remainder of k that passes the tests.
fn runs(way: &Straight) -> Option<Vec<Run>> {
    let (guards, own): (Vec<Linear>, Vec<_>) =
        way.case.limits.iter().partition(|one| one.uses_position());
    let (first, last) = if way.has_choice { allowed(&own, K, &[0; ONE]) } else { (0, 0) };
    let taken = |(index, &result)| {
        let taken = Ratio::from(Linear::term(index, 1)).plus(-1, result)?;
        (!taken.sum.uses_position()).then_some(taken)
    };
    let taken = way.results.iter().enumerate().map(taken).collect::<Option<Vec<_>>>()?;
    // The least position from which the choice k makes a move.
    let at = |k: i128| {
        let mut values: Words = [0; ONE];
        values[K] = k.try_into().ok()?;
        for (index, ratio) in taken.iter().enumerate() {
            values[index] =
                ratio.sum.on_words(&values).div_euclid(ratio.over.into()).try_into().ok()?;
        }
        Some(values)
    };
    let periods =
        way.case.tests.iter().map(period).chain(taken.iter().map(|ratio| Some(ratio.over)));
    let mut period = i128::from(periods.reduce(common_period)??);
    let (mut lanes, budget, mut starts) = (Lanes::default(), aside(), Vec::new());
    for k in first..=last.min(first + period - 1) {
        let values = at(k)?;
        let truths = way.case.tests.iter().map(|test| lanes.one(test, &values, &budget));
        starts.extend((!truths.collect::<Option<Vec<_>>>()?.contains(&0)).then_some(k));
    }
    if starts.len() as i128 == period && taken.iter().all(|ratio| ratio.over == 1) {
        (period, starts) = (1, vec![first]);
    }
    let run = |k: i128| {
        let count = (last < i128::MAX).then(|| (last - k) / period + 1);
        let (low, next) = (at(k)?, at(k + period)?);
        let high = count.map_or(Some(next), |count| at(k + (count - 1) * period))?;
        let is_implied = |guard: &Linear| {
            let least = if count.is_some() { 0 } else { guard.on_words(&low) };
            let rises = guard.0[..K].iter().all(|&term| term >= 0);
            rises && guard.on_words(&low) >= 0 && guard.on_words(&high) >= least
        };
        let (first, step) = (
            [0, 1, 2, 3].map(|at| low[at]),
            [0, 1, 2, 3].map(|at| next[at].saturating_sub(low[at])),
        );
        let run = match count {
            Some(1) => Run::single(first),
            _ => Run { first, step, count: count.map(i64::try_from).transpose().ok()? },
        };
        let is_short = run.first.iter().chain(&run.step).all(|&taken| taken < 1 << 60);
        let is_fit = is_short && is_a_move(&run.first) && is_a_move(&run.step);
        (is_fit && guards.iter().all(is_implied)).then_some(run)
    };
    starts.into_iter().map(run).collect()
}

fn common_period(left: Option<i64>, right: Option<i64>) -> Option<i64> {
    Binary::Lcm.on_words(left?, right?).filter(|period| (1..=LONGEST_PERIOD).contains(period))
}

/// A period of a test that sees only remainders of k.
fn period(test: &Tree) -> Option<i64> {
    let (ratios, mut periods) = (test.ratios(), Vec::<Option<i64>>::new());
    for &node in &test.nodes {
        let modulus = || {
            let Node::Binary(Binary::Remainder | Binary::Gcd, left, right) = node else {
                return None;
            };
            ratios[left]?.whole().filter(|sum| !sum.uses_position())?;
            common_period(ratios[right]?.constant(), Some(1))
        };
        let of_operands =
            node.operands().map(|operand| periods[operand]).fold(Some(1), common_period);
        periods.push(modulus().or(of_operands).filter(|_| !matches!(node, Node::Variable(_))));
    }
    periods.pop()?
}

/// The conditions that use the position, if each result is its own number plus something that does
/// not, and if a larger position can only help each condition.
fn guards(plan: &Plan) -> Option<Vec<Tree>> {
    let is_own = |(index, result): (usize, &Tree)| own_term(result) == Some(index);
    let uses_position = |condition: &&Tree| condition.mentions(|index| index < K);
    let guards: Vec<_> = plan.conditions.iter().filter(uses_position).cloned().collect();
    let is_fit = plan.results.iter().enumerate().all(is_own) && guards.iter().all(is_helped);
    is_fit.then_some(guards)
}

/// The one number of the position that appears, if it is simply added to the rest.
fn own_term(result: &Tree) -> Option<usize> {
    let uses_position = |index| result.branch(index).mentions(|variable| variable < K);
    let mut index = result.top();
    loop {
        index = match result.nodes[index] {
            Node::Variable(variable) => return Some(variable),
            Node::Binary(Binary::Add | Binary::Subtract, left, right) if !uses_position(right) => {
                left
            }
            Node::Binary(Binary::Add, left, right) if !uses_position(left) => right,
            _ => return None,
        };
    }
}

/// Whether it is a comparison that stays true as the position's numbers rise.
fn is_helped(condition: &Tree) -> bool {
    // Whether each node may rise, and whether it may fall.
    let (ratios, mut trends) = (condition.ratios(), Vec::<[bool; 2]>::new());
    for &node in &condition.nodes {
        let is_positive = |index: usize| ratios[index].and_then(Ratio::constant) > Some(0);
        let [rises, falls] = [0, 1].map(|way| node.operands().any(|operand| trends[operand][way]));
        let against =
            |high: usize, low: usize| [0, 1].map(|way| trends[high][way] || trends[low][1 - way]);
        trends.push(match node {
            Node::Variable(index) => [index < K, false],
            Node::Unary(
                Unary::Floor | Unary::Ceil | Unary::Sqrt | Unary::Isqrt | Unary::Log2,
                _,
            )
            | Node::Binary(Binary::Add | Binary::Min | Binary::Max, ..) => [rises, falls],
            Node::Binary(Binary::Divide | Binary::FloorDivide, _, by) if is_positive(by) => {
                [rises, falls]
            }
            Node::Binary(Binary::Multiply, x, y) if is_positive(x) || is_positive(y) => {
                [rises, falls]
            }
            Node::Binary(
                Binary::Subtract | Binary::Compare(Comparison::Greater | Comparison::AtLeast),
                high,
                low,
            )
            | Node::Binary(Binary::Compare(Comparison::Less | Comparison::AtMost), low, high) => {
                against(high, low)
            }
            _ => [rises || falls; 2],
        });
    }
    matches!(condition.root(), Node::Binary(Binary::Compare(_), ..)) && !trends[condition.top()][1]
}
