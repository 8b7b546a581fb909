//! Charges a table's own work to the budget. Each row that is printed starts the limit again, and
//! rows that print nothing share it.

use crate::Result;
use crate::table::{Pace, Sweep};

/// The work of rows that print nothing is charged in lots of this size.
const WORK_IN_A_LOT: u64 = 20_000;
const WORK_OF_A_STEP: u64 = 10;

pub(super) struct Meter {
    /// The work of one row, apart from its answer.
    pub(super) row_work: u64,
    owed: u64,
    pub(super) pace: Pace,
}

impl Meter {
    pub(super) fn new(formula_work: u64) -> Self {
        Self { row_work: WORK_OF_A_STEP + formula_work, owed: 0, pace: Pace::default() }
    }

    #[inline]
    pub(super) fn owe(&mut self, sweep: &Sweep, work: u64) -> Result<()> {
        self.owed += work;
        if self.owed < WORK_IN_A_LOT {
            return Ok(());
        }
        sweep.budget().spend(std::mem::take(&mut self.owed))
    }

    /// Starts the limit again, and gives the work since it last was.
    #[inline]
    pub(super) fn renew(&mut self, sweep: &Sweep) -> Result<u64> {
        let work = sweep.budget().end_row()?;
        sweep.budget().renew();
        self.pace.restart(sweep);
        Ok(work)
    }

    /// Whether a long run of silent rows has used up the limit that they share.
    pub(super) fn is_used_up(&self, sweep: &Sweep) -> bool {
        self.pace.is_long_silent() && sweep.budget().remaining() == 0
    }
}
