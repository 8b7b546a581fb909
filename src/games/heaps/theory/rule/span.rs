//! Interval arithmetic: the least and the most that a value can be. Every rounding widens.

use crate::Int;

/// An end is held as a whole number of these parts of 1.
const PARTS: u64 = 1 << 32;
/// An end that is longer is widened, so that no operation takes long.
const MOST_BITS: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Least,
    At(Int),
    Most,
}

use End::{At, Least, Most};

const ZERO: End = At(Int::ZERO);

fn floor_division(dividend: &Int, divisor: &Int) -> Int {
    let (quotient, remainder) = dividend.div_rem(divisor);
    let is_above = !remainder.is_zero() && (remainder < 0) != (*divisor < 0);
    quotient - u64::from(is_above)
}

impl End {
    fn negated(&self) -> Self {
        match self {
            Least => Most,
            At(value) => At(-value.clone()),
            Most => Least,
        }
    }

    fn plus(&self, other: &Self) -> Self {
        match (self, other) {
            (At(left), At(right)) => At(left + right),
            (At(_), endless) | (endless, _) => endless.clone(),
        }
    }

    /// The product or else the quotient, rounded down.
    fn scaled(&self, by: &Self, is_product: bool) -> Self {
        match (self, by) {
            (At(left), At(right)) if is_product => {
                At(floor_division(&(left * right), &PARTS.into()))
            }
            (At(left), At(right)) => At(floor_division(&(left * PARTS), right)),
            (_, Least | Most) if !is_product => ZERO,
            _ if *self == ZERO || *by == ZERO => ZERO,
            _ if (*self > ZERO) == (*by > ZERO) => Most,
            _ => Least,
        }
    }

    fn floor(&self) -> Option<Int> {
        if let At(value) = self { Some(floor_division(value, &PARTS.into())) } else { None }
    }

    /// The same end, as one from below, within the limit on length.
    fn shortened(self) -> Self {
        match self {
            At(value) if value.bits() > MOST_BITS && value < 0 => Least,
            At(value) if value.bits() > MOST_BITS => At(Int::from(2).pow(MOST_BITS as u32 - 1)),
            end => end,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    low: End,
    high: End,
}

impl Span {
    pub(super) const ANY: Self = Self { low: Least, high: Most };

    /// An end that is `None` is endless.
    pub(super) fn new(low: Option<Int>, high: Option<Int>) -> Self {
        let end = |whole: Int| At(whole * PARTS);
        let high = high.map_or(Most, |high| end(-high).shortened().negated());
        Self { low: low.map_or(Least, |low| end(low).shortened()), high }
    }

    pub(super) fn between(low: impl Into<Int>, high: impl Into<Int>) -> Self {
        Self::new(Some(low.into()), Some(high.into()))
    }

    pub(super) fn at(value: i64) -> Self {
        Self::between(value, value)
    }

    pub(super) fn from(low: impl Into<Int>) -> Self {
        Self::new(Some(low.into()), None)
    }

    /// The greatest whole number that is not above it.
    pub(super) fn least(&self) -> Option<Int> {
        self.low.floor()
    }

    /// The least whole number that is not below it.
    pub(super) fn most(&self) -> Option<Int> {
        self.high.negated().floor().map(|floor| -floor)
    }

    pub(super) fn word(&self) -> Option<i64> {
        let least = self.least().filter(|least| self.most().as_ref() == Some(least))?;
        i64::try_from(&least.0).ok()
    }

    /// Whether it can be below 0, be 0, and be above 0.
    pub(super) fn signs(&self) -> [bool; 3] {
        [self.low < ZERO, self.low <= ZERO && ZERO <= self.high, self.high > ZERO]
    }

    pub(super) fn negated(&self) -> Self {
        Self { low: self.high.negated(), high: self.low.negated() }
    }

    pub(super) fn plus(&self, other: &Self) -> Self {
        Self { low: self.low.plus(&other.low), high: self.high.plus(&other.high) }
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        self.scaled(other, true)
    }

    pub(super) fn over(&self, other: &Self) -> Self {
        if other.signs()[1] { Self::ANY } else { self.scaled(other, false) }
    }

    fn scaled(&self, by: &Self, is_product: bool) -> Self {
        let least = |Self { low, high }: &Self| {
            let corners = [(low, &by.low), (low, &by.high), (high, &by.low), (high, &by.high)];
            let corners = corners.map(|(end, by)| end.scaled(by, is_product));
            corners.into_iter().min().unwrap_or(Least).shortened()
        };
        Self { low: least(self), high: least(&self.negated()).negated() }
    }

    pub(super) fn raised(&self, exponent: u64) -> Self {
        (0..u64::BITS - exponent.leading_zeros()).rev().fold(Self::at(1), |power, place| {
            let square = power.times(&power);
            if exponent >> place & 1 == 1 { square.times(self) } else { square }
        })
    }

    pub(super) fn floor(&self) -> Self {
        Self::new(self.low.floor(), self.high.floor())
    }

    /// Of its part that is not negative.
    pub(super) fn sqrt(&self) -> Self {
        let root = |end: &End, up: u64| match end.max(&ZERO) {
            At(value) => At((value * PARTS).isqrt() + up),
            _ => Most,
        };
        Self { low: root(&self.low, 0), high: root(&self.high, 1) }
    }

    pub(super) fn max(&self, other: &Self) -> Self {
        Self {
            low: (&self.low).max(&other.low).clone(),
            high: (&self.high).max(&other.high).clone(),
        }
    }

    pub(super) fn min(&self, other: &Self) -> Self {
        self.negated().max(&other.negated()).negated()
    }

    pub(super) fn abs(&self) -> Self {
        self.max(&self.negated()).max(&Self::at(0))
    }

    /// From its own low end to the other's high end.
    pub(super) fn up_to(&self, other: &Self) -> Self {
        Self { low: self.low.clone(), high: other.high.clone() }
    }

    /// Either of the two.
    pub(super) fn or(&self, other: &Self) -> Self {
        self.min(other).up_to(&self.max(other))
    }
}
