//! What can be wrong with a typed number or formula.

use crate::error::Fault;
use crate::words::Text;
use crate::{ErrorKind, Int};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NumberFault {
    Empty,
    /// A lone separator before three digits that is not the language's own.
    Ambiguous {
        text: String,
        grouped: String,
        decimal: String,
    },
    /// Digits and separators that fit no way of writing a number.
    BadGroups {
        text: String,
    },
    /// Numbers parted by spaces that could also be groups of three digits.
    ListOrNumber {
        text: String,
        list: String,
    },
    /// A truth stands for an amount, or an amount for a truth.
    Mistyped(Text),
    /// `position` counts characters from 1.
    Syntax {
        text: String,
        position: usize,
        problem: Text,
    },
    NotWhole {
        text: String,
        numerator: Int,
        denominator: Int,
    },
    Irrational {
        text: String,
    },
    /// Square roots of which neither is a rational multiple of the other.
    TwoRoots {
        radicands: [Int; 2],
    },
    RootOfARoot,
    /// `isprime` has no proof from 2^64 on.
    PrimalityUnknown,
    DivisionByZero,
    FractionalExponent,
    FractionalArgument {
        function: &'static str,
    },
    ArgumentTooSmall {
        function: &'static str,
        least: u64,
    },
    NotPositive {
        function: &'static str,
    },
}

impl Fault for NumberFault {
    fn kind(&self) -> ErrorKind {
        if *self == Self::PrimalityUnknown { ErrorKind::OverLimit } else { ErrorKind::BadInput }
    }

    fn bits(&self) -> usize {
        match self {
            Self::NotWhole { numerator, denominator, .. } => numerator.bits() + denominator.bits(),
            Self::TwoRoots { radicands } => radicands.iter().map(Int::bits).sum(),
            _ => 0,
        }
    }
}
