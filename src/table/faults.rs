//! What can be wrong with a question about a whole table.

use crate::error::Fault;
use crate::{Error, ErrorKind};

#[derive(Debug, PartialEq)]
pub(crate) enum TableFault {
    BadIndex {
        text: String,
    },
    /// The answers are lists, names or boards.
    NotANumber,
    /// `f(…)` came to a row whose answer is `none`.
    NoValueThere,
    /// In a guess at the m-th value, `f(…)` asked for one that has not come yet.
    NotEarlier,
    /// A law is in arguments that formulas can name.
    NoVariable {
        argument: String,
    },
    NoRows,
    /// So many rows from the first, up to the one that is named, have one fault.
    Alike {
        rows: u64,
    },
    /// The row that failed has these arguments, and this line if it came from a file.
    NoTotal {
        arguments: String,
        line: Option<u64>,
        cause: Error,
    },
    TooManyToHold {
        most: usize,
    },
    /// A table that has stopped printing has too far to go.
    Silent {
        cause: Error,
    },
}

impl Fault for TableFault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::NoTotal { cause, .. } | Self::Silent { cause } => cause.kind(),
            Self::TooManyToHold { .. } => ErrorKind::OverLimit,
            _ => ErrorKind::BadInput,
        }
    }

    fn stops_everything(&self) -> bool {
        matches!(self, Self::TooManyToHold { .. })
    }

    fn is_lifted_by_force(&self) -> bool {
        matches!(self, Self::NoTotal { cause, .. } | Self::Silent { cause } if cause.is_lifted_by_force())
    }
}

/// What a reader must know of a conclusion, whatever its format has room for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    LooksLikeAClaim,
    /// A guess failed at a row whose answer is `none`, as every guess would.
    NoAnswer,
    /// In so many of the rows that agreed, the formula only read back the row's own answer.
    Circular {
        rows: u64,
        held: u64,
    },
    TooFewRows {
        rows: usize,
    },
    /// What fits all these rows fails at this place beyond them.
    Refuted {
        rows: usize,
        place: String,
    },
    /// The rows were kept for having the values that they have.
    Chosen {
        argument: &'static str,
    },
}
