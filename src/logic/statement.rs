//! Statements about the numbers 0, 1, 2, …

use std::ops::Not;
use std::sync::Arc;

use super::{Automaton, Part, Term};
use crate::Int;
use crate::number::Comparison;

/// Build it with the methods here and of [`Term`], which fold what is constant.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Statement {
    /// The term, compared with 0.
    Sign(Term, Comparison),
    All(Vec<Statement>),
    Any(Vec<Statement>),
    /// Only ever around the last two kinds: `!` goes inside the others.
    Not(Box<Statement>),
    Exists(Vec<usize>, Box<Statement>),
    /// No term is negative, and the automaton accepts them.
    In(Arc<Automaton>, Vec<Term>),
}

impl Not for Statement {
    type Output = Self;

    fn not(self) -> Self {
        use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        match self {
            Self::Sign(term, comparison) => Self::Sign(
                term,
                match comparison {
                    Less => AtLeast,
                    AtMost => Greater,
                    Equal => Unequal,
                    Unequal => Equal,
                    AtLeast => Less,
                    Greater => AtMost,
                },
            ),
            Self::All(each) => Self::Any(each.into_iter().map(Self::not).collect()),
            Self::Any(each) => Self::All(each.into_iter().map(Self::not).collect()),
            Self::Not(inner) => *inner,
            other => Self::Not(Box::new(other)),
        }
    }
}

impl From<bool> for Statement {
    fn from(holds: bool) -> Self {
        if holds { Self::TRUE } else { Self::FALSE }
    }
}

impl Statement {
    pub(crate) const TRUE: Self = Self::All(Vec::new());
    pub(crate) const FALSE: Self = Self::Any(Vec::new());

    pub(super) fn sign(term: Term, comparison: Comparison) -> Self {
        match (term.as_constant(), comparison) {
            (Some(value), _) => comparison.holds(value.cmp(&Int::ZERO)).into(),
            (_, Comparison::AtLeast) if term.is_natural() => Self::TRUE,
            (_, Comparison::Less) if term.is_natural() => Self::FALSE,
            _ => Self::Sign(term, comparison),
        }
    }

    pub(crate) fn all(each: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(&mut each.into_iter(), true)
    }

    pub(crate) fn any(each: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(&mut each.into_iter(), false)
    }

    fn joined(each: &mut dyn Iterator<Item = Self>, is_all: bool) -> Self {
        let mut kept = Vec::new();
        for one in each {
            match (one, is_all) {
                (Self::All(inner), true) | (Self::Any(inner), false) => kept.extend(inner),
                (one, _) if one.as_constant().is_some() => return one,
                (one, _) if kept.contains(&one) => {}
                (one, _) => kept.push(one),
            }
        }
        match (kept.len(), is_all) {
            (1, _) => kept.remove(0),
            (_, true) => Self::All(kept),
            (_, false) => Self::Any(kept),
        }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self::all([self, other])
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self::any([self, other])
    }

    pub(crate) fn implies(self, other: Self) -> Self {
        (!self).or(other)
    }

    pub(crate) fn iff(self, other: Self) -> Self {
        Term::choice(self, 1.into(), 0.into()).equals(Term::choice(other, 1.into(), 0.into()))
    }

    /// There are values of `variables` for which this holds.
    pub(crate) fn for_some(self, variables: &[usize]) -> Self {
        match variables.is_empty() || self.as_constant().is_some() {
            true => self,
            false => Self::Exists(variables.to_vec(), Box::new(self)),
        }
    }

    pub(crate) fn within(automaton: &Arc<Automaton>, terms: Vec<Term>) -> Self {
        let values = terms.iter().map(|term| term.as_constant().cloned());
        match values.collect::<Option<Vec<_>>>() {
            Some(values) => automaton.accepts(&values).into(),
            None => Self::In(automaton.clone(), terms),
        }
    }

    pub(crate) fn as_constant(&self) -> Option<bool> {
        match self {
            Self::All(each) | Self::Any(each) if each.is_empty() => Some(*self == Self::TRUE),
            _ => None,
        }
    }

    /// The statements that `and` joins at the top.
    pub(crate) fn conditions(&self) -> &[Self] {
        if let Self::All(each) = self { each } else { std::slice::from_ref(self) }
    }

    /// With `change(v)` in place of each free variable v, all at once.
    pub(crate) fn substituted(&self, change: &dyn Fn(usize) -> Term) -> Self {
        match self {
            Self::Sign(term, comparison) => Self::sign(term.substituted(change), *comparison),
            Self::All(each) => Self::all(each.iter().map(|one| one.substituted(change))),
            Self::Any(each) => Self::any(each.iter().map(|one| one.substituted(change))),
            Self::Not(inner) => !inner.substituted(change),
            Self::In(automaton, terms) => {
                Self::within(automaton, terms.iter().map(|term| term.substituted(change)).collect())
            }
            Self::Exists(bound, body) => {
                // The bound variables get names that nothing which is put in can have.
                let mut fresh = 0;
                for variable in body.variables().into_iter().filter(|at| !bound.contains(at)) {
                    change(variable).each_part(&mut |part| {
                        if let Part::Variable(index) = part {
                            fresh = fresh.max(index + 1);
                        }
                    });
                }
                let renamed = |index| match bound.iter().position(|&one| one == index) {
                    Some(place) => Term::variable(fresh + place),
                    None => change(index),
                };
                let body = body.substituted(&renamed);
                body.for_some(&(fresh..fresh + bound.len()).collect::<Vec<_>>())
            }
        }
    }

    /// With `terms` in place of the first variables.
    pub(crate) fn at(&self, terms: &[Term]) -> Self {
        self.substituted(&|index| {
            terms.get(index).cloned().unwrap_or_else(|| Term::variable(index))
        })
    }

    /// Whether it holds, if `values` has all its variables and it holds no "there is".
    pub(crate) fn holds(&self, values: &[Int]) -> Option<bool> {
        self.at(&values.iter().cloned().map(Term::from).collect::<Vec<_>>()).as_constant()
    }

    /// Shows `visit` each comparison, and each [`Self::In`], that is not inside a term.
    pub(crate) fn each_atom(&self, visit: &mut dyn FnMut(&Self)) {
        match self {
            Self::All(each) | Self::Any(each) => each.iter().for_each(|one| one.each_atom(visit)),
            Self::Not(inner) | Self::Exists(_, inner) => inner.each_atom(visit),
            Self::Sign(..) | Self::In(..) => visit(self),
        }
    }

    /// Shows `visit` each part of each term, at any depth.
    pub(crate) fn each_part(&self, visit: &mut dyn FnMut(&Part)) {
        self.each_atom(&mut |atom| match atom {
            Self::Sign(term, _) => term.each_part(visit),
            Self::In(_, terms) => terms.iter().for_each(|term| term.each_part(visit)),
            _ => {}
        });
    }

    /// Every variable that it names, free or bound, in rising order.
    pub(crate) fn variables(&self) -> Vec<usize> {
        let mut found = Vec::new();
        self.each_part(&mut |part| {
            if let Part::Variable(index) = part {
                found.push(*index);
            }
        });
        found.sort_unstable();
        found.dedup();
        found
    }
}
