//! A formula as a list of nodes, each after those that it uses, so that nothing need recurse.

use std::sync::{Arc, Mutex, PoisonError};

use super::op::{Binary, Literal, Unary};
use crate::number::primes::Primes;
use crate::{Budget, Int, Result};

/// One step of a formula. Its operands are earlier nodes, known by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Number(i64),
    /// A number that is written with a fraction or is too long for a word: see [`Tree::long`].
    Long(usize),
    Phi,
    /// By its place in the list of variables that the formula was read with.
    Variable(usize),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
    /// The first if it is 0, and otherwise the second. `a < b < c` is `a < b and b < c`, and its
    /// `b` is the only kind of node that is used twice.
    And(usize, usize),
    /// The first unless it is 0, and then the second.
    Or(usize, usize),
    /// The second if the first is true, and otherwise the third.
    If(usize, usize, usize),
    /// `f` with so many arguments. The operand is the only one, or else a [`Node::Pair`].
    Oracle {
        arity: usize,
        arguments: usize,
    },
    /// The earlier arguments of `f`, and the next. It has no value of its own.
    Pair(usize, usize),
}

impl Node {
    pub(crate) fn operands(self) -> impl Iterator<Item = usize> {
        let (operands, count) = match self {
            Self::Number(_) | Self::Long(_) | Self::Phi | Self::Variable(_) => ([0; 3], 0),
            Self::Unary(_, only) | Self::Oracle { arguments: only, .. } => ([only; 3], 1),
            Self::Binary(_, left, right)
            | Self::And(left, right)
            | Self::Or(left, right)
            | Self::Pair(left, right) => ([left, right, 0], 2),
            Self::If(test, yes, no) => ([test, yes, no], 3),
        };
        operands.into_iter().take(count)
    }

    /// The same step on other operands.
    pub(crate) fn moved(self, new: impl Fn(usize) -> usize) -> Self {
        match self {
            Self::Number(_) | Self::Long(_) | Self::Phi | Self::Variable(_) => self,
            Self::Unary(function, only) => Self::Unary(function, new(only)),
            Self::Binary(operator, left, right) => Self::Binary(operator, new(left), new(right)),
            Self::And(left, right) => Self::And(new(left), new(right)),
            Self::Or(left, right) => Self::Or(new(left), new(right)),
            Self::If(test, yes, no) => Self::If(new(test), new(yes), new(no)),
            Self::Oracle { arity, arguments } => Self::Oracle { arity, arguments: new(arguments) },
            Self::Pair(left, right) => Self::Pair(new(left), new(right)),
        }
    }
}

/// The value is that of the last node.
#[derive(Clone, Default)]
pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
    pub(super) literals: Vec<Literal>,
    /// The primes found so far, which a tree shares with its branches.
    primes: Arc<Mutex<Primes>>,
}

impl Tree {
    /// Adds a node, and gives its index.
    pub(crate) fn push(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.top()
    }

    /// The index of the root.
    pub(crate) fn top(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(crate) fn root(&self) -> Node {
        self.nodes[self.top()]
    }

    /// The tree of one node alone.
    pub(crate) fn branch(&self, root: usize) -> Self {
        let mut needed = vec![false; root + 1];
        needed[root] = true;
        for index in (0..=root).rev() {
            if needed[index] {
                self.nodes[index].operands().for_each(|operand| needed[operand] = true);
            }
        }
        let (literals, primes) = (self.literals.clone(), self.primes.clone());
        let (mut branch, mut new) =
            (Self { nodes: Vec::new(), literals, primes }, vec![0; root + 1]);
        for index in (0..=root).filter(|&index| needed[index]) {
            new[index] = branch.push(self.nodes[index].moved(|operand| new[operand]));
        }
        branch
    }

    /// The conditions that `and` joins at the top, from left to right.
    pub(crate) fn conditions(&self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self.top()]);
        while let Some(index) = waiting.pop() {
            match self.nodes[index] {
                Node::And(first, second) => waiting.extend([second, first]),
                _ => found.push(self.branch(index)),
            }
        }
        found
    }

    /// Whether it has no `f`, and no number that a machine word cannot hold.
    pub(crate) fn fits_words(&self) -> bool {
        !self
            .nodes
            .iter()
            .any(|node| matches!(node, Node::Long(_) | Node::Phi | Node::Oracle { .. }))
    }

    pub(super) fn prime(&self, index: &Int, budget: &Budget) -> Result<u64> {
        self.primes.lock().unwrap_or_else(PoisonError::into_inner).nth(index, budget)
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes && self.literals == other.literals
    }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.nodes.fmt(f)
    }
}
