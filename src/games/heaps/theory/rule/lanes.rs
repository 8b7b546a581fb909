//! Runs a formula for many values of k at once, so that choosing each operation costs little.

use super::form::{ONE, Words};
use crate::Budget;
use crate::number::{Binary, Comparison, Node, Tree};

/// The most values of k in one run.
pub(super) const LANES: usize = 256;

/// Room for the values of every node. One that does not depend on k has a single value.
#[derive(Default)]
pub(crate) struct Lanes {
    values: Vec<Vec<i64>>,
}

impl Lanes {
    /// The value; `None` if machine words do not settle it.
    pub(crate) fn one(&mut self, tree: &Tree, values: &Words, budget: &Budget) -> Option<i64> {
        Some(self.run(tree, values, (ONE, &[]), budget)?[0])
    }

    /// One value, or one for each of the `ks` that the variable `k` takes; `None` if machine words
    /// do not settle them all.
    pub(super) fn run<'a>(
        &'a mut self,
        tree: &Tree,
        values: &Words,
        (k, ks): (usize, &'a [i64]),
        budget: &Budget,
    ) -> Option<&'a [i64]> {
        if self.values.len() < tree.nodes.len() {
            self.values.resize_with(tree.nodes.len(), Vec::new);
        }
        for (index, &node) in tree.nodes.iter().enumerate() {
            let (earlier, later) = self.values.split_at_mut(index);
            let of = |operand: usize| match tree.nodes[operand] {
                Node::Variable(index) if index == k => ks,
                _ => &earlier[operand][..],
            };
            let out = &mut later[0];
            out.clear();
            match node {
                Node::Variable(index) => out.push(values[index]),
                Node::Number(value) => out.push(value),
                Node::Unary(function, only) => {
                    for &value in of(only) {
                        // A fault is left to the exact evaluator, which knows if it is reached.
                        out.push(tree.unary_on_words(function, value, budget).ok()??);
                    }
                }
                Node::Binary(operator, left, right) => {
                    if !binary(operator, of(left), of(right), out) {
                        return None;
                    }
                }
                Node::And(first, second) => choose(of(first), of(second), of(first), out),
                Node::Or(first, second) => choose(of(first), of(first), of(second), out),
                Node::If(test, yes, no) => choose(of(test), of(yes), of(no), out),
                _ => return None,
            }
        }
        let last = &self.values[tree.nodes.len() - 1];
        Some(if tree.root() == Node::Variable(k) { ks } else { last })
    }
}

fn choose(test: &[i64], yes: &[i64], no: &[i64], out: &mut Vec<i64>) {
    let at = |values: &[i64], lane: usize| *values.get(lane).unwrap_or(&values[0]);
    let chosen = |lane| at(if at(test, lane) != 0 { yes } else { no }, lane);
    out.extend((0..test.len().max(yes.len()).max(no.len())).map(chosen));
}

/// The common operators each get a loop of their own.
fn binary(operator: Binary, left: &[i64], right: &[i64], out: &mut Vec<i64>) -> bool {
    // Division is quicker on half words with no sign.
    let short = |x: i64, y: i64| (x | y) as u64 >> 32 == 0 && y != 0;
    match operator {
        Binary::Add => zip(left, right, out, i64::checked_add),
        Binary::Subtract => zip(left, right, out, i64::checked_sub),
        Binary::Multiply => zip(left, right, out, i64::checked_mul),
        Binary::Remainder => zip(left, right, out, |x, y| {
            if short(x, y) { Some((x as u32 % y as u32).into()) } else { operator.on_words(x, y) }
        }),
        Binary::Compare(Comparison::Equal) => zip(left, right, out, |x, y| Some((x == y).into())),
        Binary::Compare(comparison) => {
            zip(left, right, out, |x, y| Some(comparison.holds(x.cmp(&y)).into()))
        }
        _ => zip(left, right, out, |x, y| operator.on_words(x, y)),
    }
}

#[inline]
fn zip(
    left: &[i64],
    right: &[i64],
    out: &mut Vec<i64>,
    operator: impl Fn(i64, i64) -> Option<i64>,
) -> bool {
    let mut settled = true;
    let mut apply = |x, y| {
        let value = operator(x, y);
        settled &= value.is_some();
        value.unwrap_or(0)
    };
    match (left, right) {
        (&[x], _) => out.extend(right.iter().map(|&y| apply(x, y))),
        (_, &[y]) => out.extend(left.iter().map(|&x| apply(x, y))),
        _ => out.extend(left.iter().zip(right).map(|(&x, &y)| apply(x, y))),
    }
    settled
}
