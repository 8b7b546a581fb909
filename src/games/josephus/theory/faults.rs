//! What can be wrong with a counting rule or a goal.

use crate::Int;
use crate::error::Error;
use crate::error::Fault;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JosephusFault {
    DealLetter { letter: char },
    NothingDealt,
    StartAndFirst,
    StartIsSought,
    BounceInRow,
    FirstInRow,
    StartAfresh,
    SeatTaken,
    StepFails { formula: String, is_skip: bool, turn: Int, cause: Error },
}

impl Fault for JosephusFault {
    fn bits(&self) -> usize {
        match self {
            Self::StepFails { turn, cause, .. } => turn.bits() + cause.bits(),
            _ => 0,
        }
    }
}
