//! The values of formulas, as terms: (x + yφ)/d, with terms x and y and a positive constant d.

use super::{Function, Statement, Term};
use crate::Int;
use crate::number::Comparison;

#[derive(Clone, Debug)]
pub(super) struct Value {
    plain: Term,
    golden: Term,
    over: Int,
}

impl From<Term> for Value {
    fn from(plain: Term) -> Self {
        Self::new(plain, 0, Int::ONE)
    }
}

impl Value {
    pub(super) fn new(plain: impl Into<Term>, golden: impl Into<Term>, over: Int) -> Self {
        Self { plain: plain.into(), golden: golden.into(), over }
    }

    /// Its term, if it is whole by its form.
    pub(super) fn as_term(&self) -> Option<&Term> {
        (self.over == 1 && self.golden == Term::default()).then_some(&self.plain)
    }

    pub(super) fn as_int(&self) -> Option<&Int> {
        self.as_term()?.as_constant()
    }

    fn as_constant(&self) -> Option<(&Int, &Int)> {
        self.plain.as_constant().zip(self.golden.as_constant())
    }

    /// The binary length of its longest constant, at the top.
    pub(super) fn bits(&self) -> usize {
        let factors = self.plain.parts.iter().chain(&self.golden.parts).map(|part| &part.0);
        let constants = factors.chain([&self.plain.constant, &self.golden.constant, &self.over]);
        constants.map(Int::bits).max().unwrap_or(0)
    }

    pub(super) fn terms(&self) -> [&Term; 2] {
        [&self.plain, &self.golden]
    }

    /// The same, with no denominator if that divides every constant.
    fn reduced(self) -> Self {
        let divided = |term: &Term| {
            let exactly = |x: &Int| (x % &self.over).is_zero().then(|| x / &self.over);
            let parts =
                term.parts.iter().map(|(factor, part)| Some((exactly(factor)?, part.clone())));
            Some(Term { parts: parts.collect::<Option<_>>()?, constant: exactly(&term.constant)? })
        };
        match (self.over > 1).then(|| divided(&self.plain).zip(divided(&self.golden))).flatten() {
            Some((plain, golden)) => Self::new(plain, golden, Int::ONE),
            None => self,
        }
    }

    /// Joins the two over one denominator, half by half.
    fn joined(self, other: Self, join: &dyn Fn(Term, Term) -> Term) -> Self {
        let (ours, theirs) = match self.over == other.over {
            true => (Int::ONE, Int::ONE),
            false => (other.over, self.over.clone()),
        };
        let half = |left: Term, right: Term| join(left.times(&ours), right.times(&theirs));
        Self::new(half(self.plain, other.plain), half(self.golden, other.golden), self.over * &ours)
            .reduced()
    }

    pub(super) fn plus(self, other: Self) -> Self {
        self.joined(other, &|x, y| x + y)
    }

    pub(super) fn minus(self, other: Self) -> Self {
        self.joined(other, &|x, y| x - y)
    }

    pub(super) fn negated(self) -> Self {
        Self::new(-self.plain, -self.golden, self.over)
    }

    pub(super) fn choice(test: &Statement, yes: Self, no: Self) -> Self {
        yes.joined(no, &|yes, no| Term::choice(test.clone(), yes, no))
    }

    /// `None` unless one of the two is constant.
    pub(super) fn times(&self, other: &Self) -> Option<Self> {
        let (term, constant) =
            if other.as_constant().is_some() { (self, other) } else { (other, self) };
        let (p, q) = constant.as_constant()?;
        let (x, y) = (&term.plain, &term.golden);
        // φ² is φ + 1.
        let plain = x.clone().times(p) + y.clone().times(q);
        let golden = x.clone().times(q) + y.clone().times(p + q);
        Some(Self::new(plain, golden, &self.over * &other.over).reduced())
    }

    /// For values with no φ, given a way to multiply terms.
    pub(super) fn times_by(
        &self,
        other: &Self,
        product: &dyn Fn(&Term, &Term) -> Option<Term>,
    ) -> Option<Self> {
        let is_rational = self.golden == Term::default() && other.golden == Term::default();
        let plain = is_rational.then(|| product(&self.plain, &other.plain))??;
        Some(Self::new(plain, 0, &self.over * &other.over).reduced())
    }

    /// `None` unless it is a constant other than 0.
    pub(super) fn inverted(&self) -> Option<Self> {
        let (p, q) = self.as_constant()?;
        let norm = p * p + p * q - q * q;
        let size = Self::new((p + q) * &self.over, -(q * &self.over), norm.abs());
        (!norm.is_zero()).then(|| if norm < 0 { size.negated() } else { size }.lowest())
    }

    /// A constant, in its lowest terms.
    fn lowest(self) -> Self {
        use dashu_int::ops::Gcd;
        let (p, q) = (&self.plain.constant, &self.golden.constant);
        let common = Int::from_ubig(self.over.magnitude().gcd(p.magnitude()).gcd(q.magnitude()));
        Self::new(p / &common, q / &common, self.over / common)
    }

    pub(super) fn floor(self) -> Term {
        (self.plain + self.golden.through(Function::Golden)).quotient(self.over)
    }

    /// Its term where it is whole, and the condition for that.
    pub(super) fn whole(self) -> (Term, Statement) {
        let is_whole = self.plain.clone().remainder(self.over.clone()).equals(0);
        (self.plain.quotient(self.over), is_whole.and(self.golden.equals(0)))
    }

    pub(super) fn compared(self, comparison: Comparison, other: Self) -> Statement {
        let Self { plain, golden, .. } = self.minus(other);
        if golden == Term::default() {
            return plain.compared(comparison, 0);
        }
        // Unless y is 0, yφ is strictly between two whole numbers.
        let between = Term::choice(golden.equals(0), 0.into(), 1.into());
        ((plain + golden.through(Function::Golden)).times(2) + between).compared(comparison, 0)
    }
}
