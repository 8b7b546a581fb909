//! Formulas. Text is parsed once, to a tree, from which evaluators and analyses start.

mod evaluate;
mod names;
mod op;
mod parse;
mod program;
mod small;
#[cfg(test)]
mod tests;
mod token;
mod tree;
mod types;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::size::admit_result;
use super::spelling::respelled;
use super::{Exact, Grouping, NumberFault};
use crate::{Budget, Int, Result};
use names::Names;
pub(crate) use op::{Binary, Comparison, Unary};
use program::Op;
pub(crate) use tree::{Node, Tree};
pub(crate) use types::Use;

/// The true answer at other arguments: `f(…)` in a guess.
type Oracle<'a> = dyn FnMut(&[Int]) -> Result<Int> + 'a;

/// A formula in some variables, which are known by their places in a list.
#[derive(Clone)]
pub(crate) struct Formula(Arc<Parsed>);

struct Parsed {
    text: String,
    tree: Tree,
    /// The bytes of `text` in which each node is written.
    spans: Vec<Range<usize>>,
    ops: Vec<Op>,
    cost: u64,
}

impl Formula {
    /// Reads a formula, in which `.` is the decimal point and `,` separates.
    pub(crate) fn parse(text: &str, variables: &[&str]) -> Result<Self> {
        let text = text.trim();
        Self::parse_within(text, 0..text.len(), variables)
    }

    /// Reads the bytes `part` of a longer text, which a fault then quotes.
    pub(crate) fn parse_within(
        whole: &str,
        part: Range<usize>,
        variables: &[&str],
    ) -> Result<Self> {
        let names = Names { variables, oracle_arity: None };
        Ok(Self::new(whole[part.clone()].trim(), parse::parse(whole, part, names)?))
    }

    /// Reads a formula that may also call `f` with `arity` arguments.
    pub(crate) fn parse_guess(text: &str, variables: &[&str], arity: usize) -> Result<Self> {
        let (text, names) = (text.trim(), Names { variables, oracle_arity: Some(arity) });
        Ok(Self::new(text, parse::parse(text, 0..text.len(), names)?))
    }

    /// Reads a whole argument: a number such as `1,000,000` or `41,0`, or else a formula.
    pub(crate) fn parse_argument(
        text: &str,
        variables: &[&str],
        grouping: Grouping,
    ) -> Result<Self> {
        let text = text.trim();
        match respelled(text, grouping)? {
            Some(plain) => {
                let (tree, spans) = parse::parse(&plain, 0..plain.len(), Names::default())?;
                Ok(Self::new(text, (tree, vec![0..text.len(); spans.len()])))
            }
            None => Self::parse(text, variables),
        }
    }

    fn new(text: &str, (tree, spans): (Tree, Vec<Range<usize>>)) -> Self {
        let ops = program::compile(&tree);
        let cost = 10 + ops.iter().map(Op::cost).sum::<u64>();
        Self(Arc::new(Parsed { text: text.to_owned(), tree, spans, ops, cost }))
    }

    /// As it was typed.
    pub(crate) fn text(&self) -> &str {
        &self.0.text
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.0.tree
    }

    /// Whether this name has a meaning in every formula.
    pub(crate) fn knows(name: &str) -> bool {
        Names::default().meaning(name).is_some()
    }

    /// The same formula in the first `kept` of its `variables`, with the others written as numbers.
    pub(crate) fn filled_in(
        &self,
        variables: &[&str],
        kept: usize,
        value: impl Fn(usize) -> Result<Int>,
    ) -> Result<Self> {
        let number =
            |place| (place >= kept).then(|| Ok(format!("({})", value(place)?))).transpose();
        Self::parse(&self.respelled(number)?, &variables[..kept])
    }

    /// Its text, with another spelling for the variables that have one. Superscripts stay.
    pub(crate) fn respelled(
        &self,
        spelling: impl Fn(usize) -> Result<Option<String>>,
    ) -> Result<String> {
        let (text, mut new, mut copied) = (self.text(), String::new(), 0);
        for (&node, span) in self.tree().nodes.iter().zip(&self.0.spans) {
            if let Node::Variable(place) = node
                && text[span.clone()].is_ascii()
                && let Some(spelling) = spelling(place)?
            {
                new.extend([&text[copied..span.start], &spelling]);
                copied = span.end;
            }
        }
        Ok(new + &text[copied..])
    }

    /// Its two sides, if it is one comparison.
    pub(crate) fn sides(&self) -> Option<[Self; 2]> {
        let (left, _, right) = self.compared(self.tree().top())?;
        Some([left, right].map(|side| {
            let (text, tree) = (&self.text()[self.0.spans[side].clone()], self.tree().branch(side));
            let spans = vec![0..text.len(); tree.nodes.len()];
            Self::new(text, (tree, spans))
        }))
    }

    /// Whether `f` appears.
    pub(crate) fn calls_oracle(&self) -> bool {
        self.tree().nodes.iter().any(|node| matches!(node, Node::Oracle { .. }))
    }

    /// Whether the variable at `index` appears.
    pub(crate) fn uses(&self, index: usize) -> bool {
        self.tree().nodes.contains(&Node::Variable(index))
    }

    /// Whether it has no variable and no `f`.
    pub(crate) fn is_constant(&self) -> bool {
        !self
            .tree()
            .nodes
            .iter()
            .any(|node| matches!(node, Node::Variable(_) | Node::Oracle { .. }))
    }

    /// The units of work in one evaluation on small values.
    pub(crate) fn cost(&self) -> f64 {
        self.0.cost as f64
    }

    /// The value, which must be whole, given one for each variable. Not for a guess that calls `f`.
    #[inline]
    pub(crate) fn eval(&self, values: &[Int], budget: &Budget) -> Result<Int> {
        budget.spend(self.0.cost)?;
        match self.on_words(|place| word(&values[place]), budget)? {
            Some(small) => Ok(small.into()),
            None => self.require_whole(&self.eval_large(values, budget)?, budget),
        }
    }

    /// As `eval`, but a value that is not whole is `None`.
    pub(crate) fn eval_whole(&self, values: &[Int], budget: &Budget) -> Result<Option<Int>> {
        let whole = self.eval_with(values, &mut no_oracle, budget)?.to_int();
        whole.iter().try_for_each(|whole| admit_result(whole, budget))?;
        Ok(whole)
    }

    /// The value as a condition.
    pub(crate) fn holds(&self, values: &[Int], budget: &Budget) -> Result<bool> {
        Ok(self.eval_with(values, &mut no_oracle, budget)?.is_true())
    }

    /// The value, or `None` if machine words do not settle it. It allocates nothing, and leaves
    /// the caller to charge for its [`Self::cost`].
    #[inline]
    pub(crate) fn on_words(
        &self,
        variable: impl Fn(usize) -> Option<i64>,
        budget: &Budget,
    ) -> Result<Option<i64>> {
        small::run(&self.0, variable, budget)
    }

    fn eval_large(&self, values: &[Int], budget: &Budget) -> Result<Exact> {
        evaluate::run(&self.0, values, &mut no_oracle, budget)
    }

    /// A value of this formula, which must be whole.
    pub(crate) fn require_whole(&self, value: &Exact, budget: &Budget) -> Result<Int> {
        let text = || self.0.text.clone();
        let fraction = value.fraction().ok_or_else(|| NumberFault::Irrational { text: text() })?;
        let (numerator, denominator) = fraction.parts();
        admit_result(numerator, budget)?;
        value.to_int().ok_or_else(|| {
            let (numerator, denominator) = (numerator.clone(), denominator.clone());
            NumberFault::NotWhole { text: text(), numerator, denominator }.into()
        })
    }

    /// The value of a guess, which may be fractional. `f` is called once for each `f(…)` reached.
    pub(crate) fn eval_with(
        &self,
        values: &[Int],
        f: &mut Oracle<'_>,
        budget: &Budget,
    ) -> Result<Exact> {
        budget.spend(self.0.cost)?;
        match self.on_words(|place| word(&values[place]), budget)? {
            Some(small) => Ok(Int::from(small).into()),
            None => evaluate::run(&self.0, values, f, budget),
        }
    }
}

#[inline]
fn word(number: &Int) -> Option<i64> {
    (&number.0).try_into().ok()
}

fn no_oracle(_: &[Int]) -> Result<Int> {
    unreachable!("a formula that calls f is evaluated with its oracle")
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.tree() == other.tree()
    }
}

impl Eq for Formula {}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Formula").field(&self.0.text).finish()
    }
}
