//! A header and rows, safe to open in a spreadsheet.

use std::borrow::Cow;

use super::plain::in_line;
use super::{Output, Row, Writer};
use crate::ask::{Answer, Shape, Slot, Value};
use crate::table::{Conclusion, Sweep};
use crate::words::printable;
use crate::{Error, Result};

/// A spreadsheet runs a cell that starts with one of these.
pub(crate) const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) struct Csv;

impl Writer for Csv {
    fn single(&mut self, out: &mut Output, sweep: &Sweep, answer: Answer) -> Result<()> {
        match (answer.value, sweep.shape()) {
            (Value::List(stream), Shape::List(place, item)) => {
                let heading = match item {
                    Shape::Tuple(columns @ [_, ..]) => columns.join(","),
                    _ => sweep.reply().name().to_owned(),
                };
                out.line(&format!("{place},{heading}"));
                let first = stream.first_place.clone();
                for (offset, value) in (0_u64..).zip(stream.into_values()) {
                    let cells = match value? {
                        Value::Tuple(cells) if *item != Shape::Tuple(&[]) => cells,
                        cell => vec![cell],
                    };
                    record(out, std::iter::once((&first + offset).into()).chain(cells))?;
                    out.spill()?;
                }
                Ok(())
            }
            (Value::Proof(proof), _) => {
                out.line("result,formula,counterexample");
                let words = [proof.word(), proof.formula().unwrap_or_default()];
                let place = Value::numbers(proof.counterexample().unwrap_or_default());
                record(out, words.map(|word| Value::Text(word.into())).into_iter().chain([place]))
            }
            (value, _) => {
                let slots = sweep.topic.main_slots(sweep.question());
                headings(out, &slots, &[sweep.reply().name()]);
                record(out, slots.iter().map(|&slot| sweep.echo(slot)).chain([value]))
            }
        }
    }

    fn header(&mut self, out: &mut Output, sweep: &Sweep) {
        headings(out, &sweep.swept(), &[sweep.reply().name()]);
    }

    fn row(&mut self, out: &mut Output, row: Row, answer: Answer) -> Result<()> {
        let named = row.sweep.question().names().is_some();
        let value = match answer.value {
            // Names may need quoting, which takes the whole cell.
            Value::List(stream) if named => {
                let names = stream.into_values().map(|name| name.map(|name| name.to_plain()));
                Value::Text(names.collect::<Result<Vec<_>>>()?.join(" "))
            }
            value => value,
        };
        record(out, row.keys().into_iter().chain([value]))
    }

    fn failed_row(&mut self, out: &mut Output, row: Row, _: &Error) {
        for key in row.keys() {
            out.text(&cell(&key.to_plain()));
            out.text(",");
        }
        out.line("error");
    }

    fn conclude(
        &mut self,
        out: &mut Output,
        sweep: &Sweep,
        conclusion: Conclusion,
        _: u64,
    ) -> Result<()> {
        let (headings, cells) = conclusion.into_columns(sweep);
        out.line(&headings.join(","));
        record(out, cells.into_iter())
    }
}

fn headings(out: &mut Output, slots: &[Slot], further: &[&str]) {
    let headings =
        slots.iter().map(|slot| slot.heading()).chain(further.iter().map(|&name| name.to_owned()));
    out.line(&headings.collect::<Vec<_>>().join(","));
}

fn record(out: &mut Output, cells: impl Iterator<Item = Value>) -> Result<()> {
    for (index, value) in cells.enumerate() {
        if index > 0 {
            out.text(",");
        }
        match value {
            Value::Tuple(_) => out.text(&cell(&value.to_plain())),
            value => in_line(out, value, cell)?,
        }
    }
    out.text("\n");
    Ok(())
}

/// A leading apostrophe keeps a spreadsheet from running text as a formula.
pub(super) fn cell(text: &str) -> Cow<'_, str> {
    let mut text = printable(text);
    if text.trim_start().starts_with(FORMULA_SIGNS) {
        text = format!("'{text}").into();
    }
    if text.contains([',', ';', '"']) {
        text = format!("\"{}\"", text.replace('"', "\"\"")).into();
    }
    text
}

impl Value {
    /// A short value as `plain` has it, before any escaping.
    fn to_plain(&self) -> String {
        let is_short = matches!(self, Self::Int(_) | Self::Text(_) | Self::Tuple(_));
        self.as_plain().filter(|_| is_short).unwrap_or_default()
    }
}
