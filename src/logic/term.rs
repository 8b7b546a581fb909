//! Whole numbers that depend on variables.

use std::ops::{Add, Neg, Sub};

use dashu_int::ops::{DivEuclid, RemEuclid};

use super::Statement;
use crate::Int;
use crate::number::Comparison;

/// A constant plus multiples of parts. It may be negative, and has a value everywhere.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Term {
    /// No factor is 0, and no part comes twice.
    pub(crate) parts: Vec<(Int, Part)>,
    pub(crate) constant: Int,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    /// It ranges over 0, 1, 2, …
    Variable(usize),
    /// By a positive constant, rounded down.
    Quotient(Term, Int),
    /// By a positive constant, and never negative.
    Remainder(Term, Int),
    Min(Term, Term),
    Max(Term, Term),
    If(Box<Statement>, Term, Term),
    /// In two's complement.
    Xor(Term, Term),
    Of(Function, Term),
}

/// The last three are 0 for a number below 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Function {
    Abs,
    /// ⌊xφ⌋.
    Golden,
    /// The greatest power of two that is at most x.
    HighBit,
    /// Decided only where it is compared with a constant.
    Log2,
    /// Decided only where it is compared with a constant.
    Popcount,
}

impl Function {
    pub(crate) fn at(self, x: &Int) -> Int {
        match self {
            Self::Abs => x.abs(),
            Self::Golden if *x < 0 => -Self::Golden.at(&x.abs()) - 1,
            Self::Golden => (x + (x * x * 5).isqrt()) / 2,
            _ if *x < 1 => Int::ZERO,
            Self::HighBit => Int(Int::ONE.0 << (x.bits() - 1)),
            Self::Log2 => (x.bits() - 1).into(),
            Self::Popcount => x.magnitude().count_ones().into(),
        }
    }
}

impl Part {
    /// The terms directly inside, but for those of a condition.
    pub(crate) fn operands(&self) -> Vec<&Term> {
        match self {
            Self::Variable(_) => vec![],
            Self::Quotient(x, _) | Self::Remainder(x, _) | Self::Of(_, x) => vec![x],
            Self::Min(x, y) | Self::Max(x, y) | Self::Xor(x, y) | Self::If(_, x, y) => vec![x, y],
        }
    }

    /// The same operation on changed operands, folded where they are constant.
    fn mapped(&self, change: &dyn Fn(usize) -> Term) -> Term {
        let of = |term: &Term| term.substituted(change);
        match self {
            Self::Variable(index) => change(*index),
            Self::Quotient(x, by) => of(x).quotient(by.clone()),
            Self::Remainder(x, by) => of(x).remainder(by.clone()),
            Self::Min(x, y) => of(x).min(of(y)),
            Self::Max(x, y) => of(x).max(of(y)),
            Self::Xor(x, y) => of(x).xor(of(y)),
            Self::If(test, x, y) => Term::choice(test.substituted(change), of(x), of(y)),
            Self::Of(function, x) => of(x).through(*function),
        }
    }
}

impl From<Part> for Term {
    fn from(part: Part) -> Self {
        Self { parts: vec![(Int::ONE, part)], constant: Int::ZERO }
    }
}

impl From<Int> for Term {
    fn from(constant: Int) -> Self {
        Self { parts: Vec::new(), constant }
    }
}

impl From<i64> for Term {
    fn from(constant: i64) -> Self {
        Int::from(constant).into()
    }
}

impl<T: Into<Term>> Add<T> for Term {
    type Output = Self;

    fn add(self, other: T) -> Self {
        self.plus(other.into())
    }
}

impl<T: Into<Term>> Sub<T> for Term {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self.plus(-other.into())
    }
}

impl Neg for Term {
    type Output = Self;

    fn neg(self) -> Self {
        self.times(-1)
    }
}

impl From<&Term> for Term {
    fn from(term: &Term) -> Self {
        term.clone()
    }
}

impl Term {
    pub(crate) fn variable(index: usize) -> Self {
        Part::Variable(index).into()
    }

    /// The first `count` variables.
    pub(crate) fn variables(count: usize) -> Vec<Self> {
        (0..count).map(Self::variable).collect()
    }

    fn plus(mut self, other: Self) -> Self {
        self.constant += other.constant;
        for (factor, part) in other.parts {
            match self.parts.iter_mut().find(|ours| ours.1 == part) {
                Some(ours) => ours.0 += factor,
                None => self.parts.push((factor, part)),
            }
        }
        self.parts.retain(|(factor, _)| !factor.is_zero());
        self
    }

    pub(crate) fn times(mut self, by: impl Into<Int>) -> Self {
        let by = by.into();
        self.parts.retain(|_| !by.is_zero());
        self.parts.iter_mut().for_each(|(factor, _)| *factor *= &by);
        Self { constant: self.constant * by, parts: self.parts }
    }

    /// `by` must be positive.
    pub(crate) fn quotient(self, by: impl Into<Int>) -> Self {
        match (self.as_constant(), by.into()) {
            (_, by) if by == 1 => self,
            (Some(x), by) => Int((&x.0).div_euclid(by.0)).into(),
            (None, by) => Part::Quotient(self, by).into(),
        }
    }

    /// `by` must be positive.
    pub(crate) fn remainder(self, by: impl Into<Int>) -> Self {
        match (self.as_constant(), by.into()) {
            (_, by) if by == 1 => Self::default(),
            (Some(x), by) => Int::from_ubig((&x.0).rem_euclid(by.0)).into(),
            (None, by) => Part::Remainder(self, by).into(),
        }
    }

    pub(crate) fn min(self, other: Self) -> Self {
        self.paired(other, Part::Min, |x, y| x.min(y).clone())
    }

    pub(crate) fn max(self, other: Self) -> Self {
        self.paired(other, Part::Max, |x, y| x.max(y).clone())
    }

    pub(crate) fn xor(self, other: Self) -> Self {
        self.paired(other, Part::Xor, |x, y| x ^ y)
    }

    fn paired(self, other: Self, part: fn(Self, Self) -> Part, at: fn(&Int, &Int) -> Int) -> Self {
        match (self.as_constant(), other.as_constant()) {
            (Some(x), Some(y)) => at(x, y).into(),
            _ => part(self, other).into(),
        }
    }

    pub(crate) fn through(self, function: Function) -> Self {
        match self.as_constant() {
            Some(x) => function.at(x).into(),
            None => Part::Of(function, self).into(),
        }
    }

    pub(crate) fn choice(test: Statement, yes: Self, no: Self) -> Self {
        match test.as_constant() {
            Some(false) => no,
            None if yes != no => Part::If(Box::new(test), yes, no).into(),
            _ => yes,
        }
    }

    pub(crate) fn compared(&self, comparison: Comparison, other: impl Into<Self>) -> Statement {
        Statement::sign(self.clone() - other, comparison)
    }

    pub(crate) fn equals(&self, other: impl Into<Self>) -> Statement {
        self.compared(Comparison::Equal, other)
    }

    pub(crate) fn below(&self, other: impl Into<Self>) -> Statement {
        self.compared(Comparison::Less, other)
    }

    pub(crate) fn at_most(&self, other: impl Into<Self>) -> Statement {
        self.compared(Comparison::AtMost, other)
    }

    pub(crate) fn at_least(&self, other: impl Into<Self>) -> Statement {
        self.compared(Comparison::AtLeast, other)
    }

    pub(crate) fn as_constant(&self) -> Option<&Int> {
        self.parts.is_empty().then_some(&self.constant)
    }

    /// Its one part, if it is no more than that.
    pub(crate) fn as_part(&self) -> Option<&Part> {
        match &self.parts[..] {
            [(factor, part)] if *factor == 1 && self.constant.is_zero() => Some(part),
            _ => None,
        }
    }

    /// Each variable with its factor, if it has no other parts.
    pub(crate) fn as_linear(&self) -> Option<Vec<(usize, &Int)>> {
        let variable = |part: &Part| if let Part::Variable(at) = part { Some(*at) } else { None };
        self.parts.iter().map(|(factor, part)| Some((variable(part)?, factor))).collect()
    }

    /// Whether its form alone shows that it is never negative.
    pub(crate) fn is_natural(&self) -> bool {
        let is_natural = |part: &Part| match part {
            Part::Of(function, _) if *function != Function::Golden => true,
            Part::Remainder(..) => true,
            Part::Max(x, y) => x.is_natural() || y.is_natural(),
            _ => part.operands().into_iter().all(Self::is_natural),
        };
        self.constant >= 0
            && self.parts.iter().all(|(factor, part)| *factor > 0 && is_natural(part))
    }

    /// With `change(v)` in place of each free variable v, all at once.
    pub(crate) fn substituted(&self, change: &dyn Fn(usize) -> Self) -> Self {
        let parts = self.parts.iter().map(|(factor, part)| part.mapped(change).times(factor));
        parts.fold(self.constant.clone().into(), Self::plus)
    }

    /// With `terms` in place of the first variables.
    pub(crate) fn at(&self, terms: &[Self]) -> Self {
        self.substituted(&|index| {
            terms.get(index).cloned().unwrap_or_else(|| Self::variable(index))
        })
    }

    /// The value, if `values` has all its variables and it holds no "there is".
    pub(crate) fn value(&self, values: &[Int]) -> Option<Int> {
        let values: Vec<Self> = values.iter().cloned().map(Self::from).collect();
        self.at(&values).as_constant().cloned()
    }

    /// Shows `visit` each part, at any depth. Bound variables are among them.
    pub(crate) fn each_part(&self, visit: &mut dyn FnMut(&Part)) {
        for (_, part) in &self.parts {
            visit(part);
            if let Part::If(test, ..) = part {
                test.each_part(visit);
            }
            part.operands().into_iter().for_each(|operand| operand.each_part(visit));
        }
    }
}
