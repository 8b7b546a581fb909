//! An OEIS b-file: an index and a value on each line.

use super::{Output, Row, Writer};
use crate::ask::{Answer, Value};
use crate::table::{Conclusion, Sweep};
use crate::words::Text;
use crate::{Error, Int, Result};

/// OEIS takes no longer line.
const LONGEST_LINE: u64 = 1000;

pub(super) struct Bfile {
    next: Option<Int>,
    /// The index at which the current row began.
    row_start: Option<Int>,
    /// The first index with each fault.
    hole: Option<Int>,
    drift: Option<Int>,
    long_line: Option<Int>,
}

impl Bfile {
    pub(super) fn new(offset: Option<Int>, sweep: &Sweep) -> Self {
        let start = || sweep.fixed_ranges().next().filter(|_| sweep.condition().is_none());
        let next = offset.or_else(|| start().map(|(from, _)| from));
        Self { next, row_start: None, hole: None, drift: None, long_line: None }
    }

    /// A line with no number is a comment, so that the file stays valid and the gap shows.
    fn term(&mut self, out: &mut Output, number: Option<Int>, otherwise: &str) {
        let index = self.next.get_or_insert(Int::ONE);
        match number {
            Some(number) => {
                let start = out.position();
                out.int(index);
                out.text(" ");
                out.int(&number);
                if out.position() - start > LONGEST_LINE {
                    self.long_line.get_or_insert_with(|| index.clone());
                }
                out.text("\n");
            }
            None => {
                out.line(&format!("# {index} {otherwise}"));
                self.hole.get_or_insert_with(|| index.clone());
            }
        }
        *index += 1;
    }

    fn terms(&mut self, out: &mut Output, value: Value) -> Result<()> {
        match value {
            Value::Tuple(values) => values.into_iter().try_for_each(|value| self.terms(out, value)),
            Value::List(stream) => stream.into_values().try_for_each(|value| {
                out.spill()?;
                self.terms(out, value?)
            }),
            value => {
                self.term(out, value.as_number(), "none");
                Ok(())
            }
        }
    }
}

impl Writer for Bfile {
    fn single(&mut self, out: &mut Output, _: &Sweep, answer: Answer) -> Result<()> {
        if let Value::List(stream) = &answer.value {
            self.next.get_or_insert_with(|| stream.first_place.clone());
        }
        self.terms(out, answer.value)
    }

    fn row(&mut self, out: &mut Output, _: Row, answer: Answer) -> Result<()> {
        self.row_start = Some(self.next.clone().unwrap_or(Int::ONE));
        // A list for each row is a triangle read by rows, as OEIS has them.
        if self.drift.is_none() && matches!(&answer.value, Value::Tuple(values) if values.len() > 1)
        {
            self.drift = self.row_start.clone();
        }
        self.terms(out, answer.value)?;
        self.row_start = None;
        Ok(())
    }

    fn dropped_row(&mut self, out: &mut Output) {
        self.term(out, None, "none");
    }

    fn failed_row(&mut self, out: &mut Output, _: Row, _: &Error) {
        self.next = self.row_start.take().or(self.next.take());
        self.term(out, None, "error");
    }

    fn caveats(&self) -> Vec<Text> {
        let causes = [
            self.hole.as_ref().map(|index| say!(caveat_hole, index)),
            self.drift.as_ref().map(|index| say!(caveat_drift, index)),
            self.long_line.as_ref().map(|index| say!(caveat_long_line, index)),
        ];
        causes.into_iter().flatten().map(|cause| say!(caveat_bfile, cause)).collect()
    }

    fn conclude(&mut self, _: &mut Output, _: &Sweep, _: Conclusion, _: u64) -> Result<()> {
        Err(crate::ask::QuestionFault::WrongFormat { format: "bfile" }.into())
    }
}
