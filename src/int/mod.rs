//! The integer type.
//!
//! It is cloned and compared at thousands of places, and few of those are hot. So that is kept out
//! of line, which shortens the build.

mod ops;
#[cfg(feature = "serde")]
mod with_serde;

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use dashu_int::ops::{BitTest, DivRem, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// No number that is typed or worked out from a formula may be longer.
pub(crate) const MAX_DIGITS: usize = 2_000_000;

/// An exact integer of any size.
///
/// It converts from every primitive integer, compares and computes with `Int` and `u64`, and
/// displays in full. `TryFrom` converts it back. The feature `serde` writes it as a decimal string.
///
/// ```
/// use oyun::Int;
///
/// let googol = Int::from(10).pow(100);
/// assert_eq!((&googol + 1) % 7, 5);
/// assert_eq!(googol.to_string().len(), 101);
/// assert_eq!(u32::try_from(&googol % 1000), Ok(0));
/// assert!(u128::try_from(googol).is_err());
/// ```
#[derive(Default, Eq)]
pub struct Int(pub(crate) IBig);

impl Int {
    /// The number 0.
    pub const ZERO: Int = Int(IBig::ZERO);
    /// The number 1.
    pub const ONE: Int = Int(IBig::ONE);

    /// The value as a `u64`, if it is in that range.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// Raises to a power. Unlike a parsed formula, this has no limit on size.
    #[must_use]
    pub fn pow(&self, exponent: u32) -> Int {
        Int(self.0.pow(exponent as usize))
    }

    /// Reads two's complement bytes, least significant first.
    pub fn from_le_bytes(bytes: &[u8]) -> Int {
        Int(IBig::from_le_bytes(bytes))
    }

    /// Two's complement bytes, least significant first.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into_vec()
    }

    #[inline]
    pub(crate) fn from_ubig(value: UBig) -> Int {
        Int(value.into())
    }

    #[inline]
    pub(crate) fn magnitude(&self) -> UBig {
        (&self.0).unsigned_abs()
    }

    #[inline]
    pub(crate) fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    #[inline]
    pub(crate) fn to_usize(&self) -> Option<usize> {
        usize::try_from(&self.0).ok()
    }

    /// For estimating cost and placing pixels; infinite past the range of a double.
    pub(crate) fn approximately(&self) -> f64 {
        match self.to_u64() {
            Some(small) => small as f64,
            None => self.0.to_f64().value(),
        }
    }

    /// The length of the magnitude in binary.
    #[inline]
    pub(crate) fn bits(&self) -> usize {
        self.0.bit_len()
    }

    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    #[inline]
    pub(crate) fn is_odd(&self) -> bool {
        self.0.bit(0)
    }

    pub(crate) fn abs(&self) -> Int {
        Int::from_ubig(self.magnitude())
    }

    /// The square root of the magnitude, rounded down.
    pub(crate) fn isqrt(&self) -> Int {
        Int::from_ubig(self.magnitude().sqrt())
    }

    /// As `/` and `%`, in one division.
    #[inline]
    pub(crate) fn div_rem(&self, divisor: &Int) -> (Int, Int) {
        let (quotient, remainder) = (&self.0).div_rem(&divisor.0);
        (Int(quotient), Int(remainder))
    }
}

macro_rules! from_primitives {
    ($($primitive:ty)*) => {$(
        impl From<$primitive> for Int {
            #[inline]
            fn from(value: $primitive) -> Self {
                Int(value.into())
            }
        }
    )*};
}
from_primitives!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl From<&Int> for Int {
    #[inline]
    fn from(value: &Int) -> Self {
        value.clone()
    }
}

impl Clone for Int {
    #[inline(never)]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl PartialEq for Int {
    #[inline(never)]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Hash for Int {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl Ord for Int {
    #[inline(never)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Int {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq<u64> for Int {
    #[inline]
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl PartialOrd<u64> for Int {
    #[inline]
    fn partial_cmp(&self, other: &u64) -> Option<Ordering> {
        Some(match self.to_u64() {
            Some(small) => small.cmp(other),
            None => self.0.cmp(&IBig::ZERO),
        })
    }
}

impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
