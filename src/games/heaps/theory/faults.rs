//! What can be wrong with a rule, or with a question about its game.

use crate::error::Fault;
use crate::{Error, ErrorKind, Int};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HeapsFault {
    /// `place` counts characters from 1.
    Syntax {
        text: String,
        place: usize,
        flaw: Flaw,
    },
    UnknownName {
        name: String,
    },
    TooLong {
        most: usize,
    },
    BadAmounts,
    BadCode {
        text: String,
    },
    CodeAsRule {
        text: String,
    },
    /// The count of numbers is no multiple of the rule's.
    Count {
        given: usize,
        width: usize,
    },
    /// Nothing was found that limits this choice there.
    Unbounded {
        position: Vec<Int>,
        name: &'static str,
    },
    /// A formula of the rule has no value there.
    Fails {
        position: Vec<Int>,
        choices: Vec<(&'static str, Int)>,
        cause: Error,
    },
    /// The first and last positions are the same. `skipped` are left out before the last.
    Cycle {
        positions: Vec<Vec<Int>>,
        skipped: usize,
    },
    /// This move can be followed by another like it, without end.
    Endless {
        from: Vec<Int>,
        to: Vec<Int>,
    },
    /// Search met a number that does not fit a machine word.
    TooLarge,
    /// Smaller starts show that a misère sum is out of reach, but not by how much.
    TooManySums,
    MisereGrundy,
    NoPeriodTest,
    /// The limit was reached with so many values known.
    NoPeriodYet {
        heaps: u64,
    },
    PictureHasNoTurns,
}

/// Why a written rule cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flaw {
    NoNumber,
    NoCondition,
    DoubledSign,
    /// As in `n-1, n-2` or `n-1; n-2`.
    BetweenMoves,
    /// As in `where k|n`.
    Divides,
    /// As in `1,2,3`.
    OnlyAmounts,
    /// A comma or `&` in a condition.
    Joined,
    Twice {
        word: &'static str,
    },
    ForAfterWhere,
    ForShape,
    /// The range of one choice uses that choice, or a later one.
    RangeUses {
        name: &'static str,
        used: &'static str,
    },
    TwoRanges {
        name: &'static str,
    },
    /// As in `n-1 or 2`.
    TakenOrLeft {
        amount: String,
    },
    /// As in `n-k where k=1 or n-2`.
    MoveOrValue {
        formula: String,
    },
    TooWide {
        most: usize,
    },
    Uneven {
        given: usize,
        first: usize,
    },
    NoSuchNumber {
        name: &'static str,
        width: usize,
    },
}

impl Fault for HeapsFault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Endless { .. }
            | Self::TooLarge
            | Self::TooManySums
            | Self::NoPeriodYet { .. } => ErrorKind::OverLimit,
            _ => ErrorKind::BadInput,
        }
    }

    fn is_lifted_by_force(&self) -> bool {
        matches!(self, Self::TooManySums | Self::NoPeriodYet { .. })
    }

    fn bits(&self) -> usize {
        match self {
            Self::Unbounded { position, .. } | Self::Fails { position, .. } => {
                2 * position.iter().map(Int::bits).sum::<usize>()
            }
            _ => 0,
        }
    }
}
