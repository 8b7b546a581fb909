//! CSV that a spreadsheet opens unharmed, and that holds the whole of every question.

use std::borrow::Cow;

use super::csv::{self, FORMULA_SIGNS};
use super::plain::in_line;
use super::{Output, Row, Writer, in_short};
use crate::ask::options::NAMES;
use crate::ask::{Answer, Form, Shape, Slot, Value};
use crate::error::{Limit, Things};
use crate::table::{Conclusion, Sweep};
use crate::words::Text;
use crate::words::printable;
use crate::{Error, Lang, Result};

/// It stands for a long cell that is the same as in the first row.
pub(crate) const AS_ABOVE: &str = "(as above)";
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet saves a longer number as `1.23457E+11`.
const LONGEST_NUMBER: usize = 11;
/// Excel's limits on a text in a formula, on a cell, and on a sheet.
const LONGEST_CONSTANT: usize = 255;
const LONGEST_CELL: usize = 32_767;
const MOST_ROWS: u64 = 1 << 20;

pub(super) struct Excel {
    separator: &'static str,
    /// Each argument, and its cell if that is the same in every row.
    slots: Vec<(Slot, Option<String>)>,
    lines: u64,
}

impl Excel {
    /// Refuses a question whose own arguments fit no cell.
    pub(super) fn new(sweep: &Sweep, lang: Lang) -> Result<Self> {
        // Excel parts cells by `;` wherever the decimal mark is a comma.
        let separator = if phrase!(excel_separator).words(lang) == ";" { ";" } else { "," };
        let shared = sweep.shared();
        let with_cell = |slot: Slot| {
            let cell =
                argument(slot, in_short(sweep, slot)).map_err(|it| it.at(slot.field().name))?;
            Ok((slot, (shared.contains(&slot) || slot.field() == NAMES).then_some(cell)))
        };
        let slots = sweep.stated().into_iter().map(with_cell).collect::<Result<_>>()?;
        Ok(Self { separator, slots, lines: 0 })
    }

    fn line(&mut self, out: &mut Output, cells: &[String]) {
        out.line(&cells.join(self.separator));
        self.lines += 1;
    }

    fn headings(&mut self, out: &mut Output, further: Vec<String>) {
        out.text(BYTE_ORDER_MARK);
        let headings: Vec<_> =
            self.slots.iter().map(|(slot, _)| slot.heading()).chain(further).collect();
        self.line(out, &headings);
    }

    fn arguments(&self, row: Row) -> Vec<Result<String>> {
        let mut keys: Vec<_> = row.sweep.swept().into_iter().zip(row.keys()).collect();
        let cell = |(slot, shared): &(Slot, Option<String>)| match shared {
            Some(cell) if self.lines > 1 && cell.len() > LONGEST_CONSTANT => Ok(AS_ABOVE.into()),
            Some(cell) => Ok(cell.clone()),
            None => match keys.iter().position(|(swept, _)| swept == slot) {
                Some(place) => argument(*slot, keys.swap_remove(place).1),
                None => argument(*slot, in_short(row.sweep, *slot)),
            },
        };
        self.slots.iter().map(cell).collect()
    }
}

/// A heading that an argument has too would be read back as that argument.
fn own_heading(sweep: &Sweep, name: &str, otherwise: &str) -> String {
    if sweep.topic.field(name).is_some() { otherwise } else { name }.into()
}

impl Writer for Excel {
    fn single(&mut self, out: &mut Output, sweep: &Sweep, answer: Answer) -> Result<()> {
        let row = Row { sweep, unread: None };
        let (stream, place, item) = match (answer.value, sweep.shape()) {
            (Value::List(stream), Shape::List(place, item)) => (stream, place, item),
            (Value::Proof(proof), _) => {
                out.text(BYTE_ORDER_MARK);
                let words = [proof.word(), proof.formula().unwrap_or_default()];
                let place = Value::numbers(proof.counterexample().unwrap_or_default());
                let cells = words.map(|word| Value::Text(word.into())).into_iter().chain([place]);
                self.line(out, &["result", "formula", "counterexample"].map(str::to_owned));
                self.line(out, &cells.map(cell).collect::<Result<Vec<_>>>()?);
                return Ok(());
            }
            (value, _) => {
                self.header(out, sweep);
                return self.row(out, row, Answer { value, ..answer });
            }
        };
        let name = own_heading(sweep, sweep.reply().name(), "answer");
        let parts = if let Shape::Tuple(parts) = item { *parts } else { &[] };
        let mut headings = vec![own_heading(sweep, place, "place")];
        headings.extend(parts.iter().map(|part| format!("{name}_{part}")));
        headings.extend(parts.is_empty().then_some(name));
        self.headings(out, headings);
        let first = stream.first_place.clone();
        for (offset, value) in (0_u64..).zip(stream.into_values()) {
            let mut cells = self.arguments(row).into_iter().collect::<Result<Vec<_>>>()?;
            cells.push(cell((&first + offset).into())?);
            match value? {
                Value::Tuple(values) if !parts.is_empty() => {
                    values
                        .into_iter()
                        .try_for_each(|value| cell(value).map(|it| cells.push(it)))?;
                }
                value => cells.push(cell(value)?),
            }
            self.line(out, &cells);
            out.spill()?;
        }
        Ok(())
    }

    fn header(&mut self, out: &mut Output, sweep: &Sweep) {
        self.headings(out, vec![own_heading(sweep, sweep.reply().name(), "answer")]);
    }

    fn row(&mut self, out: &mut Output, row: Row, answer: Answer) -> Result<()> {
        let cells = self.arguments(row).into_iter().chain([cell(answer.value)]);
        self.line(out, &cells.collect::<Result<Vec<_>>>()?);
        Ok(())
    }

    fn failed_row(&mut self, out: &mut Output, row: Row, _: &Error) {
        let cells = self.arguments(row).into_iter().map(Result::unwrap_or_default);
        self.line(out, &cells.chain(["error".into()]).collect::<Vec<_>>());
    }

    fn conclude(
        &mut self,
        out: &mut Output,
        sweep: &Sweep,
        conclusion: Conclusion,
        _: u64,
    ) -> Result<()> {
        let (headings, values) = conclusion.into_columns(sweep);
        let written = |value| match value {
            // A law with a letter in it is taken for no number or date.
            Value::Text(law) if law.contains(char::is_alphabetic) => Ok(csv::cell(&law).into()),
            value => cell(value),
        };
        let cells = values.into_iter().map(written).collect::<Result<Vec<_>>>()?;
        out.text(BYTE_ORDER_MARK);
        self.line(out, &headings);
        self.line(out, &cells);
        Ok(())
    }

    fn caveats(&self) -> Vec<Text> {
        Vec::from_iter((self.lines > MOST_ROWS).then(|| say!(caveat_too_tall, most = MOST_ROWS)))
    }
}

/// As it would be typed.
fn argument(slot: Slot, value: Value) -> Result<String> {
    let item = |value: Value| match value.as_plain().unwrap_or_default() {
        name if slot.field().form == Form::Names && name.contains([',', '"']) => quoted(&name),
        item => item,
    };
    match value {
        Value::None => Ok(String::new()),
        Value::Bool(flag) => Ok(u8::from(flag).to_string()),
        Value::Tuple(items) => {
            cell(Value::Text(items.into_iter().map(item).collect::<Vec<_>>().join(",")))
        }
        value => cell(value),
    }
}

fn cell(value: Value) -> Result<String> {
    let too_long =
        || Limit::TooMany { things: Things::Characters, most: LONGEST_CELL as u64 }.into();
    let mut bytes = Vec::new();
    let mut drain = |more: &[u8]| {
        bytes.extend_from_slice(more);
        if bytes.len() < 4 * LONGEST_CELL { Ok(()) } else { Err(too_long()) }
    };
    let mut out = Output::new(&mut drain);
    in_line(&mut out, value, printable)?;
    out.flush()?;
    let text = String::from_utf8_lossy(&bytes);
    if text.chars().count() >= LONGEST_CELL {
        return Err(too_long());
    }
    Ok(match guarded(&text) {
        text if text.contains([',', ';', '"']) => quoted(&text),
        text => text.into_owned(),
    })
}

/// Whatever has a digit may be taken for a date, a time or a number to round. `="2:3"` is text.
fn guarded(text: &str) -> Cow<'_, str> {
    let is_number =
        text.len() <= LONGEST_NUMBER && text.parse::<i64>().is_ok_and(|it| it.to_string() == text);
    let starts_with_a_digit = text.starts_with(|c: char| c.is_ascii_digit());
    let fits_a_formula = text.chars().count() <= LONGEST_CONSTANT && !text.contains('"');
    match () {
        _ if is_number => text.into(),
        _ if text.trim_start().starts_with(FORMULA_SIGNS) => format!("'{text}").into(),
        _ if fits_a_formula && text.contains(|c: char| c.is_ascii_digit()) => {
            format!("=\"{text}\"").into()
        }
        _ if starts_with_a_digit => format!("'{text}").into(),
        _ => text.into(),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
