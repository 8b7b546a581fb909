//! Takes a question, or a table of them, to its answers: the work that it may cost, the rows that
//! fail, and how the run ended.

mod faults;
mod meter;
mod rows;
mod table;

pub(crate) use faults::RowFault;
pub(crate) use table::TableRun;

use crate::ask::proof::LEAN;
use crate::ask::{Draft, Typed, Value, Wanted};
use crate::format::{Output, Printer, Style};
use crate::table::{Inquiry, Selection, Sweep};
use crate::words::Text;
use crate::{Budget, Error, ErrorKind, Result};

/// How a run ended. Of several rows, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Answered,
    OverLimit,
    BadInput,
    /// The answer is `none`, or a check or a conjecture failed.
    Negative,
}

impl Status {
    pub(crate) fn of(error: &Error) -> Self {
        if error.kind() == ErrorKind::BadInput { Self::BadInput } else { Self::OverLimit }
    }
}

/// Answers `draft`, and gives the status and any warnings about the output as a whole.
///
/// A table is handed to `feed`, which calls [`TableRun::run`] or gives it the rows of a file.
/// Whatever is wrong with the question as a whole is refused before any output.
pub(crate) fn answer<'a>(
    draft: &Draft,
    style: Style,
    budget: &Budget,
    out: Output<'a>,
    complain: &'a mut dyn FnMut(RowFault),
    feed: impl FnOnce(&mut TableRun<'a>) -> Result<()>,
) -> Result<(Status, Vec<Text>)> {
    let sweep = Sweep::new(draft, budget)?;
    let selection = Selection::new(draft, &sweep)?;
    let inquiry = Inquiry::new(draft, &sweep)?;
    let printer = Printer::new(style, draft, &sweep, inquiry.is_some(), out)?;
    if !sweep.has_rows() && inquiry.is_none() {
        return single(sweep, printer);
    }
    let mut table = TableRun::new(sweep, selection, inquiry, printer, complain);
    feed(&mut table)?;
    table.finish()
}

/// The proof that `draft` asks for as a file for Lean, or why there is none.
pub(crate) fn lean(
    draft: &mut Draft,
    budget: &Budget,
) -> Result<std::result::Result<String, Text>> {
    draft.give(LEAN, Typed::Flag)?;
    budget.renew();
    let lean = match Sweep::new(draft, budget)?.answer(Wanted::Value)?.value {
        Value::Proof(proof) => proof.lean,
        _ => None,
    };
    Ok(lean.unwrap_or_else(|| Err(say!(prove_no_lean_without_proof))))
}

fn single(mut sweep: Sweep, mut printer: Printer) -> Result<(Status, Vec<Text>)> {
    let answer = sweep.answer(printer.wanted(&sweep))?;
    let status = if answer.is_negative() { Status::Negative } else { Status::Answered };
    printer.single(&sweep, answer)?;
    Ok((status, printer.finish()?))
}
