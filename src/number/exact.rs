//! The values of formulas: p + q√d, with fractions p and q.

use std::cmp::Ordering;
use std::fmt;

use super::size::admit_bits;
use super::{Fraction, NumberFault, cost};
use crate::{Budget, Int, Result};

/// No irrational number's powers grow more slowly than this many bits each.
const LEAST_GROWTH: f64 = 0.3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exact {
    rational: Fraction,
    root: Option<Box<Root>>,
}

/// `times`·√`radicand`, which is irrational. The radicand may have square factors, since finding
/// them would mean factoring it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Root {
    times: Fraction,
    radicand: Int,
}

impl From<Fraction> for Exact {
    #[inline]
    fn from(rational: Fraction) -> Self {
        Self { rational, root: None }
    }
}

impl From<Int> for Exact {
    #[inline]
    fn from(whole: Int) -> Self {
        Fraction::from(whole).into()
    }
}

/// As a formula would have it: `1/2+3√5/2`.
impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(root) = &self.root else { return self.rational.fmt(f) };
        let (above, below) = root.times.parts();
        if self.rational.is_true() {
            write!(f, "{}{}", self.rational, if *above < 0 { "" } else { "+" })?;
        }
        match above.abs() == 1 {
            true => f.write_str(if *above < 0 { "-" } else { "" })?,
            false => above.fmt(f)?,
        }
        write!(f, "√{}", root.radicand)?;
        if *below == 1 { Ok(()) } else { write!(f, "/{below}") }
    }
}

/// The square root of a number that is not negative, rounded down.
pub(super) fn isqrt(number: &Int, budget: &Budget) -> Result<Int> {
    budget.charge(cost::divide(number.bits(), number.bits() / 2))?;
    Ok(number.isqrt())
}

/// The square root, if it is whole.
pub(super) fn whole_root(number: &Int, budget: &Budget) -> Result<Option<Int>> {
    if *number < 0 {
        return Ok(None);
    }
    let root = isqrt(number, budget)?;
    Ok((product(&root, &root, budget)? == *number).then_some(root))
}

fn product(left: &Int, right: &Int, budget: &Budget) -> Result<Int> {
    budget.charge(cost::multiply(left.bits(), right.bits()))?;
    Ok(left * right)
}

impl Root {
    fn squared(&self, budget: &Budget) -> Result<Fraction> {
        self.times.times(&self.times, budget)?.times(&self.radicand.clone().into(), budget)
    }

    /// This as a multiple of √`radicand`, as √20 is of √5.
    fn in_terms_of(&self, radicand: &Int, budget: &Budget) -> Result<Fraction> {
        if self.radicand == *radicand {
            return Ok(self.times.clone());
        }
        let common = whole_root(&product(&self.radicand, radicand, budget)?, budget)?;
        let common = common.ok_or_else(|| NumberFault::TwoRoots {
            radicands: [radicand.clone(), self.radicand.clone()],
        })?;
        self.times.times(&Fraction::reduced(common, radicand.clone(), budget)?, budget)
    }
}

impl Exact {
    fn new(rational: Fraction, times: Fraction, radicand: &Int) -> Self {
        let root = times.is_true().then(|| Box::new(Root { times, radicand: radicand.clone() }));
        Self { rational, root }
    }

    /// The golden ratio.
    pub(super) fn phi(budget: &Budget) -> Result<Self> {
        let half = Fraction::reduced(Int::ONE, 2.into(), budget)?;
        Ok(Self::new(half.clone(), half, &5.into()))
    }

    /// Refuses a root that is no multiple of the first that a formula met, or notes it as the first.
    pub(super) fn share_root(&self, first: &mut Option<Int>, budget: &Budget) -> Result<()> {
        let Some(root) = &self.root else { return Ok(()) };
        root.in_terms_of(first.get_or_insert_with(|| root.radicand.clone()), budget).map(drop)
    }

    /// The value, if it is whole.
    pub(crate) fn to_int(&self) -> Option<Int> {
        self.whole().cloned()
    }

    pub(super) fn whole(&self) -> Option<&Int> {
        self.fraction()?.whole()
    }

    /// The value, if it is rational.
    pub(crate) fn fraction(&self) -> Option<&Fraction> {
        self.root.is_none().then_some(&self.rational)
    }

    /// As a condition, anything but 0 is true.
    pub(crate) fn is_true(&self) -> bool {
        self.root.is_some() || self.rational.is_true()
    }

    /// The binary length of the longest part.
    pub(crate) fn bits(&self) -> usize {
        let of_root = |root: &Root| root.times.bits().max(root.radicand.bits());
        self.rational.bits().max(self.root.as_deref().map_or(0, of_root))
    }

    /// The room that all its parts take.
    pub(super) fn bytes(&self) -> u64 {
        let of = |fraction: &Fraction| fraction.parts().0.bits() + fraction.parts().1.bits();
        let of_root = |root: &Root| of(&root.times) + root.radicand.bits();
        (of(&self.rational) + self.root.as_deref().map_or(0, of_root)) as u64 / 8
    }

    /// A radicand that serves for both, if either has a root.
    fn radicand_with<'a>(&'a self, other: &'a Self) -> Option<&'a Int> {
        self.root.as_ref().or(other.root.as_ref()).map(|root| &root.radicand)
    }

    fn multiple_of(&self, radicand: &Int, budget: &Budget) -> Result<Fraction> {
        self.root.as_ref().map_or(Ok(Int::ZERO.into()), |root| root.in_terms_of(radicand, budget))
    }

    pub(super) fn is_negative(&self, budget: &Budget) -> Result<bool> {
        let rational = &self.rational;
        let Some(root) = &self.root else { return Ok(rational.is_negative()) };
        let root_decides = rational.is_negative() == root.times.is_negative()
            || root.squared(budget)?.compare(&rational.times(rational, budget)?, budget)?.is_gt();
        Ok(if root_decides { root.times.is_negative() } else { rational.is_negative() })
    }

    pub(super) fn compare(&self, other: &Self, budget: &Budget) -> Result<Ordering> {
        if self.radicand_with(other).is_none() {
            return self.rational.compare(&other.rational, budget);
        }
        let difference = self.plus(&other.clone().negated(), budget)?;
        Ok(match (difference.is_true(), difference.is_negative(budget)?) {
            (false, _) => Ordering::Equal,
            (_, true) => Ordering::Less,
            (_, false) => Ordering::Greater,
        })
    }

    pub(super) fn negated(self) -> Self {
        let negated = |root: Box<Root>| Box::new(Root { times: root.times.negated(), ..*root });
        Self { rational: self.rational.negated(), root: self.root.map(negated) }
    }

    pub(super) fn inverted(self, budget: &Budget) -> Result<Self> {
        let Some(root) = self.root else { return Ok(self.rational.inverted()?.into()) };
        let square = self.rational.times(&self.rational, budget)?;
        let norm = square.plus(&root.squared(budget)?.negated(), budget)?;
        let conjugate = Self::new(self.rational, root.times.negated(), &root.radicand);
        conjugate.times(&norm.inverted()?.into(), budget)
    }

    pub(super) fn plus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let rational = self.rational.plus(&other.rational, budget)?;
        let Some(radicand) = self.radicand_with(other) else { return Ok(rational.into()) };
        let ours = self.multiple_of(radicand, budget)?;
        let times = ours.plus(&other.multiple_of(radicand, budget)?, budget)?;
        Ok(Self::new(rational, times, radicand))
    }

    pub(super) fn times(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let rational = self.rational.times(&other.rational, budget)?;
        let Some(radicand) = self.radicand_with(other) else { return Ok(rational.into()) };
        let ours = self.multiple_of(radicand, budget)?;
        let theirs = other.multiple_of(radicand, budget)?;
        let both = ours.times(&theirs, budget)?.times(&radicand.clone().into(), budget)?;
        let crossed = ours.times(&other.rational, budget)?;
        let crossed = crossed.plus(&theirs.times(&self.rational, budget)?, budget)?;
        Ok(Self::new(rational.plus(&both, budget)?, crossed, radicand))
    }

    /// The quotient, rounded down, and the remainder, which has the sign of `divisor`.
    pub(super) fn divided(&self, divisor: &Self, budget: &Budget) -> Result<(Int, Self)> {
        if self.radicand_with(divisor).is_none() {
            let (quotient, remainder) = self.rational.divided(&divisor.rational, budget)?;
            return Ok((quotient, remainder.into()));
        }
        let quotient = self.times(&divisor.clone().inverted(budget)?, budget)?.floor(budget)?;
        let taken = divisor.times(&quotient.clone().into(), budget)?;
        Ok((quotient, self.plus(&taken.negated(), budget)?))
    }

    pub(super) fn raised(self, exponent: &Int, budget: &Budget) -> Result<Self> {
        if self.root.is_none() {
            return Ok(self.rational.raised(exponent, budget)?.into());
        }
        let base = if *exponent < 0 { self.inverted(budget)? } else { self };
        let exponent = exponent.abs().to_u64().unwrap_or(u64::MAX);
        admit_bits(exponent as f64 * LEAST_GROWTH)?;
        let mut power = Self::from(Int::ONE);
        for place in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = power.times(&power, budget)?;
            if exponent >> place & 1 == 1 {
                power = power.times(&base, budget)?;
            }
            admit_bits(power.bits() as f64)?;
        }
        Ok(power)
    }

    pub(super) fn sqrt(&self, budget: &Budget) -> Result<Self> {
        let (above, below) = self.fraction().ok_or(NumberFault::RootOfARoot)?.parts();
        if *above < 0 {
            return Err(NumberFault::ArgumentTooSmall { function: "sqrt", least: 0 }.into());
        }
        let radicand = product(above, below, budget)?;
        let over = |above| Fraction::reduced(above, below.clone(), budget);
        Ok(match whole_root(&radicand, budget)? {
            Some(root) => over(root)?.into(),
            None => Self::new(Int::ZERO.into(), over(Int::ONE)?, &radicand),
        })
    }

    pub(super) fn floor(&self, budget: &Budget) -> Result<Int> {
        let Some(root) = &self.root else { return self.rational.floor(budget) };
        // With the value as (p + x)/r, rounding x down first changes nothing.
        let (above, below) = self.rational.parts();
        let times = root.times.times(&below.clone().into(), budget)?;
        let scaled = Root { times, radicand: root.radicand.clone() };
        let size = isqrt(&scaled.squared(budget)?.floor(budget)?, budget)?;
        let rounded = if scaled.times.is_negative() { -size - 1 } else { size };
        Ok(Fraction::from(above + rounded).divided(&below.clone().into(), budget)?.0)
    }

    /// The binary logarithm of a positive value, rounded down.
    pub(super) fn log2(self, budget: &Budget) -> Result<Int> {
        if let Some(fraction) = self.fraction() {
            return Ok(fraction.log2());
        }
        Ok(match self.floor(budget)?.bits() {
            0 => -Int::from(self.inverted(budget)?.floor(budget)?.bits()),
            bits => (bits - 1).into(),
        })
    }
}
