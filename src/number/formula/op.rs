//! The numbers, functions and operators that a formula is made of.

use std::cmp::Ordering;

/// A number as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Literal {
    Small(i64),
    /// `digits`, read in `base`, times ten to the `exponent`. Working it out waits for a budget.
    Long {
        digits: String,
        base: u32,
        exponent: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unary {
    Negate,
    Not,
    Abs,
    Floor,
    Ceil,
    Sqrt,
    Isqrt,
    Log2,
    Fib,
    Prime,
    Popcount,
    IsPrime,
    IsSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    Gcd,
    Lcm,
    Min,
    Max,
    Xor,
    Compare(Comparison),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Comparison {
    pub(crate) fn written(self) -> &'static str {
        ["<", "<=", "=", "!=", ">=", ">"][self as usize]
    }

    #[inline]
    pub(crate) fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }
}

impl Literal {
    /// The literal with these ASCII digits before and after the point, and this exponent.
    pub(super) fn decimal(whole: &str, fraction: &str, exponent: i64) -> Self {
        let fraction = fraction.trim_end_matches('0');
        let digits = format!("0{whole}{fraction}");
        if digits.bytes().all(|digit| digit == b'0') {
            return Self::Small(0);
        }
        let exponent = exponent.saturating_sub(fraction.len() as i64);
        let small = || {
            let scale = 10_i64.checked_pow(exponent.try_into().ok()?)?;
            digits.parse::<i64>().ok()?.checked_mul(scale)
        };
        match small() {
            Some(small) => Self::Small(small),
            None => Self::Long { digits, base: 10, exponent },
        }
    }

    /// The whole number with these digits, if they all belong to `base`.
    pub(super) fn in_base(digits: String, base: u32) -> Option<Self> {
        digits.chars().all(|digit| digit.is_digit(base)).then(|| {
            let long = |digits| Self::Long { digits, base, exponent: 0 };
            i64::from_str_radix(&digits, base).map_or_else(|_| long(digits), Self::Small)
        })
    }
}
