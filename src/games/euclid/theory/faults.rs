//! What can be wrong with a question about the Game of Euclid.

use crate::error::Fault;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EuclidFault {
    /// The numbers of a sum come in pairs.
    Unpaired {
        given: usize,
    },
    /// The ending keeps the numbers positive.
    ZeroNotAllowed,
    MisereGrundy,
    GridHasNoTurns,
    OnePairOnly {
        given: usize,
    },
}

impl Fault for EuclidFault {}
