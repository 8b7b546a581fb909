//! The formats, which only write answers.

mod bfile;
mod conclusion;
mod csv;
mod excel;
mod grid;
mod json;
mod label;
mod markdown;
mod output;
mod plain;
mod printer;
mod say;
mod table;
mod text;

pub(crate) use csv::FORMULA_SIGNS;
pub(crate) use excel::AS_ABOVE;
pub(crate) use json::{error_object, string as json_string};
pub(crate) use output::Output;
pub(crate) use printer::{Printer, Style};

use crate::ask::{Answer, Choice, Slot, Value, Wanted, choice};
use crate::table::{Conclusion, Sweep};
use crate::words::Text;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Plain,
    Json,
    Csv,
    Bfile,
    Excel,
    Markdown,
}

choice!(Format: "text" => Self::Text, "plain" => Self::Plain, "json" => Self::Json, "csv" => Self::Csv, "bfile" => Self::Bfile, "excel" => Self::Excel, "markdown" => Self::Markdown);

impl Format {
    pub(crate) const NAMES: &[&str] = Self::WORDS;

    pub(crate) fn name(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// One row of a table.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub(crate) sweep: &'a Sweep,
    /// The cells as a file had them, if they could not be read.
    pub(crate) unread: Option<&'a [String]>,
}

impl Row<'_> {
    /// The swept arguments.
    pub(crate) fn keys(self) -> Vec<Value> {
        let Some(cells) = self.unread else { return self.sweep.keys() };
        let cell = |index| Value::Text(cells.get(index).cloned().unwrap_or_default());
        (0..self.sweep.swept().len()).map(cell).collect()
    }
}

/// An argument as a table repeats it, where a long range in a list stays a range.
fn in_short(sweep: &Sweep, slot: Slot) -> Value {
    let numbers =
        sweep.question().numbers(slot.field()).filter(|_| sweep.question().names().is_none());
    match numbers.and_then(|numbers| numbers.with_ranges()) {
        Some(items) => Value::Tuple(items.into_iter().map(Value::Text).collect()),
        None => sweep.echo(slot),
    }
}

trait Writer {
    fn wanted(&self, _sweep: &Sweep) -> Wanted {
        Wanted::Value
    }

    /// Whether a row whose answer is a number is that number alone on a line.
    fn rows_are_bare(&self) -> bool {
        false
    }

    /// The answer to a question that makes no table.
    fn single(&mut self, out: &mut Output, sweep: &Sweep, answer: Answer) -> Result<()>;

    fn header(&mut self, _out: &mut Output, _sweep: &Sweep) {}

    fn row(&mut self, out: &mut Output, row: Row, answer: Answer) -> Result<()>;

    /// Keeps the place of a row that has no answer.
    fn failed_row(&mut self, out: &mut Output, row: Row, error: &Error);

    /// Hears of a row whose answer is `none`, in a table that keeps every other.
    fn dropped_row(&mut self, _out: &mut Output) {}

    /// Writes whatever has been held back.
    fn pause(&mut self, _out: &mut Output) {}

    fn footer(&mut self, out: &mut Output) {
        self.pause(out);
    }

    /// What the user should know about all that has been written.
    fn caveats(&self) -> Vec<Text> {
        Vec::new()
    }

    fn conclude(
        &mut self,
        out: &mut Output,
        sweep: &Sweep,
        conclusion: Conclusion,
        skipped: u64,
    ) -> Result<()>;
}
