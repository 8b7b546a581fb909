//! A table that is being answered, from its ranges or row by row from a file.

use super::Status;

use super::faults::{Faults, RowFault};
use super::meter::Meter;
use crate::ask::Wanted;
use crate::format::Printer;
use crate::table::{Inquiry, Selection, Sweep};
use crate::words::Text;
use crate::{Error, Result};

pub(crate) struct TableRun<'a> {
    pub(super) sweep: Sweep,
    pub(super) selection: Selection,
    /// What the rows are summed up in, if they are not printed.
    pub(super) inquiry: Option<Inquiry>,
    pub(super) wanted: Wanted,
    pub(super) printer: Printer<'a>,
    pub(super) meter: Meter,
    pub(super) faults: Faults<'a>,
    /// The current row's line, if it came from a file.
    pub(super) line: Option<u64>,
}

impl<'a> TableRun<'a> {
    pub(super) fn new(
        sweep: Sweep,
        selection: Selection,
        inquiry: Option<Inquiry>,
        printer: Printer<'a>,
        complain: &'a mut dyn FnMut(RowFault),
    ) -> Self {
        Self {
            wanted: if inquiry.is_some() { Wanted::Value } else { printer.wanted(&sweep) },
            meter: Meter::new(selection.cost() + inquiry.as_ref().map_or(0, Inquiry::cost)),
            faults: Faults::new(complain),
            line: None,
            sweep,
            selection,
            inquiry,
            printer,
        }
    }

    /// Answers every question in the ranges.
    #[inline]
    pub(crate) fn run(&mut self) -> Result<()> {
        self.visit_all().map_err(|error| self.break_off(error))
    }

    #[cold]
    fn break_off(&mut self, error: Error) -> Error {
        match &self.inquiry {
            Some(inquiry) => inquiry.interrupted(error),
            None if error.is_lifted_by_force() => self.printer.break_off().err().unwrap_or(error),
            None => error,
        }
    }

    /// Answers one row of a file.
    #[inline]
    pub(crate) fn run_row<'c>(
        &mut self,
        line: u64,
        cells: impl Iterator<Item = &'c str> + Clone,
    ) -> Result<()> {
        self.line = Some(line);
        match self.sweep.load(cells.clone()) {
            Ok(()) => self.run(),
            Err(error) => self.refuse_row(line, cells, error),
        }
    }

    /// Keeps the place of a row of a file that could not be read.
    pub(crate) fn refuse_row<'c>(
        &mut self,
        line: u64,
        cells: impl Iterator<Item = &'c str>,
        error: Error,
    ) -> Result<()> {
        self.line = Some(line);
        self.fail(error, Some(&cells.map(str::to_owned).collect::<Vec<_>>()))
    }

    /// Whether further rows would change nothing: a conjecture has met its counterexample.
    #[inline]
    pub(crate) fn is_settled(&self) -> bool {
        self.inquiry.as_ref().is_some_and(Inquiry::is_settled)
    }

    /// Sends on all that has been answered, as before waiting for more input.
    pub(crate) fn flush(&mut self) -> Result<()> {
        self.printer.flush()
    }

    pub(super) fn finish(mut self) -> Result<(Status, Vec<Text>)> {
        let mut status = self.faults.status;
        match self.inquiry {
            Some(inquiry) => {
                let conclusion =
                    inquiry.finish(&mut self.sweep, &self.selection, self.faults.limit())?;
                if conclusion.is_negative() {
                    status = Status::Negative;
                }
                self.printer.conclude(&self.sweep, conclusion, self.faults.count)?;
            }
            None => self.printer.end_table(),
        }
        Ok((status, self.printer.finish()?))
    }
}
