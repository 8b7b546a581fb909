//! Gathers lines into records: a quoted cell may run over several.

use super::lines::{LONGEST_LINE, Lines};
use crate::Result;
use crate::input::text::is_blank;
use crate::input::{Cells, Flaw, Record, Separator, TALLEST_RECORD};

/// The line on which a record starts, and whether it could be split.
pub(super) type Split = (u64, std::result::Result<(), Flaw>);

/// Splits the next line into `cells`, which a blank line leaves empty.
#[inline]
pub(super) fn next(lines: &mut Lines, cells: &mut Cells) -> Result<Option<Split>> {
    cells.clear();
    let Some((number, text)) = lines.next()? else { return Ok(None) };
    let split = match if is_blank(text) { Ok(Record::Whole) } else { cells.split(text) } {
        Ok(Record::Open) => close(lines, number, cells)?,
        record => record.map(drop),
    };
    Ok(Some((number, split)))
}

/// Reads to the end of an open quotation. If it has none, the lines below are rows after all.
#[cold]
fn close(
    lines: &mut Lines,
    start: u64,
    cells: &mut Cells,
) -> Result<std::result::Result<(), Flaw>> {
    let (mut below, mut length) = (Vec::new(), 0);
    // No spreadsheet parts cells by spaces, so there a pipe need not be kept waiting.
    let most = if cells.separator() == Separator::SPACES { 0 } else { TALLEST_RECORD };
    while below.len() < most
        && length < LONGEST_LINE
        && let Some((number, text)) = lines.next()?
    {
        length += text.len();
        below.push((number, text.to_owned()));
        match cells.resume(text) {
            Ok(Record::Open) => {}
            Ok(Record::Whole) => {
                if cells.hides_a_row() {
                    lines.origin.warn(Flaw::on_line(start, say!(rows_hidden_row)));
                }
                return Ok(Ok(()));
            }
            Err(_) => break,
        }
    }
    below.into_iter().rev().for_each(|line| lines.held.push_front(line));
    Ok(Err(say!(file_open_quote).into()))
}
