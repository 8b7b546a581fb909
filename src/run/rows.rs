//! Takes each row of a table to the printer, or to the conclusion that is being drawn.

use super::TableRun;
use crate::ask::{Answer, Shape, Value, Wanted};
use crate::format::Row;
use crate::number::cost;
use crate::table::TableFault;
use crate::{Error, ErrorKind, Result, Winner};

const WORK_OF_A_BARE_ROW: u64 = 5;
const WORK_OF_A_LEAPT_ROW: u64 = 3;
const WORK_OF_AN_EMPTY_RANGE: u64 = 180;
const WORK_OF_A_COMPLAINT: u64 = 5000;

impl TableRun<'_> {
    #[inline]
    pub(super) fn visit_all(&mut self) -> Result<()> {
        self.meter.pace.restart(&self.sweep);
        let leaps = self.wanted == Wanted::Value && self.selection.asks_every_row();
        while !self.is_settled()
            && let Some(step) = self.sweep.advance()
        {
            match step {
                Ok(true) => {
                    if self.visit(None)? && leaps {
                        self.leap()?;
                    }
                }
                Ok(false) => self.pass(WORK_OF_AN_EMPTY_RANGE)?,
                Err(error) => self.fail(error, None)?,
            }
        }
        Ok(())
    }

    /// Goes through the rows whose answers follow from the last.
    #[inline]
    fn leap(&mut self) -> Result<()> {
        while !self.is_settled()
            && let Some((first, answers)) = self.sweep.leap()
        {
            let are_winners = self.sweep.answer_shape() == Shape::Winner;
            let are_bare = !are_winners && self.inquiry.is_none() && self.selection.is_everything();
            if are_bare && let Some(written) = self.printer.bare_rows(&answers) {
                written?;
                self.sweep.budget().spend(WORK_OF_A_BARE_ROW * answers.len() as u64)?;
                self.end_printed_row()?;
                continue;
            }
            let last = first + answers.len() as u64 - 1;
            for (&answer, argument) in answers.iter().zip(first..) {
                if self.selection.surely_drops(answer) {
                    continue;
                }
                self.sweep.revisit(argument);
                self.visit(Some(match are_winners {
                    true => Value::Winner(Winner::first_if(answer != 0)),
                    false => Value::Int(answer.into()),
                }))?;
                if self.is_settled() {
                    return Ok(());
                }
            }
            self.sweep.revisit(last);
            self.pass(WORK_OF_A_LEAPT_ROW * answers.len() as u64)?;
        }
        Ok(())
    }

    /// Deals with the current row, whose answer may be known. Says whether it went well.
    #[inline(always)]
    fn visit(&mut self, known: Option<Value>) -> Result<bool> {
        let written = match self.take(known) {
            Ok(None) => return self.pass(self.meter.row_work).map(|()| true),
            Ok(Some(answer)) => self.printer.row(&self.sweep, answer)?,
            Err(error) => Err(error),
        };
        self.meter.owe(&self.sweep, self.meter.row_work)?;
        match written {
            Ok(()) => {
                self.faults.row_differs();
                self.end_printed_row().map(|()| true)
            }
            Err(error) => self.fail(error, None).map(|()| false),
        }
    }

    /// What to print for the current row, if anything.
    #[inline(always)]
    fn take(&mut self, known: Option<Value>) -> Result<Option<Answer>> {
        let Self { sweep, selection, .. } = self;
        let (value, extras) = match known {
            Some(value) => (value, Vec::new()),
            None if !selection.admits(sweep)? => return Ok(None),
            None => sweep.answer(self.wanted).map(|answer| (answer.value, answer.extras))?,
        };
        if !selection.keeps(sweep, &value)? {
            self.faults.row_differs();
            if self.inquiry.is_none() && sweep.condition().is_none() {
                self.printer.dropped_row();
            }
            return Ok(None);
        }
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.take(sweep, selection, value)?;
            self.faults.row_differs();
            return Ok(None);
        }
        let made = selection.value(sweep, &value)?;
        Ok(Some(Answer { value: made.unwrap_or(value), extras, summary: None }))
    }

    /// Ends a step that printed nothing, so that the limit on work runs on.
    #[inline]
    fn pass(&mut self, work: u64) -> Result<()> {
        self.meter.owe(&self.sweep, work)?;
        if self.meter.pace.is_due(&self.sweep) { self.look_ahead() } else { Ok(()) }
    }

    #[cold]
    fn look_ahead(&mut self) -> Result<()> {
        if self.printer.has_rows() {
            self.flush()?;
        }
        match self.meter.pace.look(&self.sweep) {
            Err(cause) if self.inquiry.is_none() && cause.kind() == ErrorKind::OverLimit => {
                Err(TableFault::Silent { cause }.into())
            }
            looked => looked,
        }
    }

    #[inline]
    fn end_printed_row(&mut self) -> Result<()> {
        self.printer.end_row(self.meter.renew(&self.sweep)?)
    }

    #[cold]
    pub(super) fn fail(&mut self, error: Error, unread: Option<&[String]>) -> Result<()> {
        if error.stops_everything() || !self.sweep.is_table() {
            return Err(error);
        }
        // The row that happens to meet the shared limit is not to blame.
        if self.meter.is_used_up(&self.sweep) {
            return Err(error);
        }
        let row = Row { sweep: &self.sweep, unread };
        let keys = row.keys();
        let bits = error.bits() + keys.iter().map(Value::bits).sum::<usize>();
        let work =
            WORK_OF_A_COMPLAINT * keys.len().max(1) as u64 + 2 * cost::multiply(bits, bits) as u64;
        // Only rows that share one budget end here.
        if self.sweep.budget().spend(work).is_err() {
            self.sweep.budget().end_row()?;
        }
        let arguments = self.printer.place_of(row);
        match &self.inquiry {
            Some(inquiry) if inquiry.needs_every_row() => {
                return Err(TableFault::NoTotal { arguments, line: self.line, cause: error }.into());
            }
            Some(_) => {}
            None => self.printer.failed_row(row, &error),
        }
        self.faults.add(arguments, self.line, error);
        let is_on_its_own = self.inquiry.is_none() || self.sweep.reads_rows();
        if is_on_its_own { self.end_printed_row() } else { self.pass(0) }
    }
}
