//! Sentences and aligned tables, for a person.

use super::grid::{Cell, Grid};
use super::table::Table;
use super::{Output, Row, Writer};
use crate::ask::{Answer, Slot, Stream, Value, Wanted};
use crate::table::{Conclusion, Sweep};
use crate::words::printable;
use crate::words::prose::wrap;
use crate::{Error, Lang, Result, Winner};

const MOST_ITEMS: usize = 1000;
const MOST_LINES: usize = 200;
const MOST_IN_A_CELL: usize = 50;
/// Shortening a huge number takes time, so a list of them is cut sooner.
const MOST_BITS: usize = 20_000_000;

pub(super) struct Sentences {
    lang: Lang,
    table: Table,
    /// A table over two ranges, for as long as it may fit, with its title and its corner.
    grid: Option<(Grid, [String; 2])>,
}

impl Sentences {
    pub(super) fn new(lang: Lang) -> Self {
        Self { lang, table: Table::default(), grid: None }
    }

    fn list(&self, out: &mut Output, stream: Stream) -> Result<()> {
        let Opening { items, in_lines, is_cut } = Opening::of(stream, MOST_ITEMS, self.lang);
        if !items.is_empty() {
            // A name may be written "Birch, Ben".
            let between = if items.iter().any(|item| item.contains(',')) { "; " } else { ", " };
            out.line(&if in_lines { items.join("\n") } else { wrap(&items.join(between)) });
        }
        if is_cut? {
            out.line(&self.lang.say(&say!(answer_list_cut, shown = items.len())));
        }
        Ok(())
    }

    fn push_row(&mut self, out: &mut Output, row: Row, text: String, mark: Option<&'static str>) {
        let keys = row.keys();
        let place = match (&self.grid, &keys[..]) {
            (Some(_), [Value::Int(down), Value::Int(across)]) => {
                Some([down.clone(), across.clone()])
            }
            _ => None,
        };
        let mut keys: Vec<_> =
            keys.into_iter().map(|key| short(key, self.lang).unwrap_or_default()).collect();
        if let (Some((grid, _)), Some(place)) = (&mut self.grid, place) {
            let keys = [keys.remove(0), keys.remove(0)];
            if !grid.push(Cell { place, keys, text, mark }) {
                self.give_up_the_grid(out);
            }
            return;
        }
        self.give_up_the_grid(out);
        keys.push(text);
        self.table.push(out, keys);
    }

    fn give_up_the_grid(&mut self, out: &mut Output) {
        let rows = self.grid.take().into_iter().flat_map(|(grid, _)| grid.into_rows());
        rows.for_each(|cells| self.table.push(out, cells));
    }
}

impl Writer for Sentences {
    fn wanted(&self, sweep: &Sweep) -> Wanted {
        if sweep.has_rows() { Wanted::Value } else { Wanted::Summary }
    }

    fn single(&mut self, out: &mut Output, sweep: &Sweep, answer: Answer) -> Result<()> {
        let heading = || self.lang.say(&sweep.reply().heading);
        match (answer.summary, answer.value) {
            (_, Value::Prose(prose)) => out.line(&prose.to_text()),
            (_, Value::Proof(proof)) => out.line(&proof.to_string()),
            (_, Value::Picture(svg)) => out.line(&svg),
            (Some(summary), value) => {
                for paragraph in summary.text.lines() {
                    out.line(&if paragraph.starts_with(' ') {
                        paragraph.to_owned()
                    } else {
                        wrap(paragraph)
                    });
                }
                if let Value::List(stream) = value
                    && summary.introduces_list
                {
                    self.list(out, stream)?;
                }
            }
            (None, Value::List(stream)) => {
                out.line(&format!("{}:", heading()));
                self.list(out, stream)?;
            }
            (None, value) => out.line(&format!("{}: {}", heading(), short(value, self.lang)?)),
        }
        Ok(())
    }

    fn header(&mut self, out: &mut Output, sweep: &Sweep) {
        let (question, shared) = (sweep.question(), sweep.shared());
        let values = shared.iter().map(|&slot| sweep.echo(slot)).collect();
        let fixed = Some(assignments(&shared, values, self.lang)).filter(|text| !text.is_empty());
        let formulas = sweep.formulas().map(|formula| printable(&formula).into_owned());
        let names = question.names().map(|names| say!(answer_names_read, count = names.len()));
        let names = names.map(|names| self.lang.say(&names));
        let arguments =
            names.into_iter().chain(formulas).chain(fixed).collect::<Vec<_>>().join(", ");
        if !arguments.is_empty() {
            let title = say!(answer_shared, command = sweep.topic.command(), arguments);
            out.line(&wrap(&self.lang.say(&title)));
        }
        if let Some(condition) = sweep.condition() {
            out.line(&wrap(&self.lang.say(&say!(answer_where, condition = printable(condition)))));
        }
        let mut headings: Vec<_> = sweep.swept().into_iter().map(Slot::heading).collect();
        let heading = value_heading(sweep, self.lang);
        let has_numbers = sweep.shape().is_single() && sweep.gives_numbers();
        if headings.len() == 2 && has_numbers && !sweep.reads_rows() {
            self.grid = Some((Grid::default(), [heading.clone(), headings.join("\\")]));
        }
        headings.push(heading);
        self.table = Table::new(headings, !has_numbers);
    }

    fn row(&mut self, out: &mut Output, row: Row, answer: Answer) -> Result<()> {
        let mark = match answer.value {
            Value::Winner(winner) => Some(if winner == Winner::First { "1" } else { "2" }),
            _ => None,
        };
        self.push_row(out, row, short(answer.value, self.lang)?, mark);
        Ok(())
    }

    fn failed_row(&mut self, out: &mut Output, row: Row, _: &Error) {
        self.push_row(out, row, self.lang.say(&say!(answer_error)), Some("!"));
    }

    fn pause(&mut self, out: &mut Output) {
        if self.grid.is_none() {
            self.table.release(out);
        }
    }

    fn footer(&mut self, out: &mut Output) {
        if let Some((grid, [heading, corner])) = &self.grid {
            let in_words = grid.lines(corner, false).map(|lines| (format!("{heading}:"), lines));
            let in_marks = || Some((self.lang.say(&say!(answer_marks)), grid.lines(corner, true)?));
            if let Some((title, lines)) = in_words.or_else(in_marks) {
                return out.line(&format!("{title}\n{}", lines.join("\n")));
            }
        }
        self.give_up_the_grid(out);
        self.table.release(out);
    }

    fn conclude(
        &mut self,
        out: &mut Output,
        sweep: &Sweep,
        conclusion: Conclusion,
        skipped: u64,
    ) -> Result<()> {
        out.line(&conclusion.into_prose(sweep, skipped, self.lang)?.to_text());
        Ok(())
    }
}

/// What each row's value is called.
pub(super) fn value_heading(sweep: &Sweep, lang: Lang) -> String {
    sweep
        .value_formula()
        .map_or_else(|| lang.say(&sweep.reply().heading), |text| printable(text).into())
}

/// `n = 41, step = 3, reverse`.
pub(super) fn assignments(slots: &[Slot], values: Vec<Value>, lang: Lang) -> String {
    let assignment = |(slot, value): (&Slot, Value)| match value {
        Value::None | Value::Bool(false) => None,
        Value::Bool(true) => Some(slot.heading()),
        value => Some(format!("{} = {}", slot.heading(), short(value, lang).ok()?)),
    };
    slots.iter().zip(values).filter_map(assignment).collect::<Vec<_>>().join(", ")
}

/// A value in a few words.
pub(super) fn short(value: Value, lang: Lang) -> Result<String> {
    Ok(match value {
        Value::Int(number) => lang.say(&number),
        Value::Span(ends) => format!("{}..{}", lang.say(&ends[0]), lang.say(&ends[1])),
        Value::Ruling(ruling, turn) => {
            lang.say(&ruling.word()) + &turn.map_or(String::new(), |turn| format!(" {turn}"))
        }
        Value::Said(said) => lang.say(&said),
        Value::Winner(winner) => lang.say(&winner),
        Value::Bool(flag) => lang.say(&if flag { say!(answer_yes) } else { say!(answer_no) }),
        Value::Text(text) => printable(&text).into_owned(),
        Value::Pattern(pattern) => lang.say(&*pattern),
        Value::Tuple(values) => {
            return short(Value::List(Stream::of(values.into_iter().map(Ok))), lang);
        }
        Value::List(stream) => {
            let Opening { mut items, in_lines, is_cut } = Opening::of(stream, MOST_IN_A_CELL, lang);
            items.extend(is_cut?.then(|| lang.say(&say!(answer_cell_cut))));
            items.join(if in_lines { ", " } else { " " })
        }
        Value::None | Value::Record(_) | Value::Prose(_) | Value::Proof(_) | Value::Picture(_) => {
            lang.say(&say!(answer_none))
        }
    })
}

/// As much of a list as a person will read.
struct Opening {
    items: Vec<String>,
    /// Each item wants a line to itself.
    in_lines: bool,
    /// Whether more items follow, or the error that ended the list.
    is_cut: Result<bool>,
}

impl Opening {
    fn of(stream: Stream, most: usize, lang: Lang) -> Self {
        let (mut items, mut in_lines, mut bits) = (Vec::new(), false, 0);
        let read = || {
            for value in stream.into_values() {
                let value = value?;
                in_lines |= matches!(value, Value::Tuple(_));
                if items.len() >= if in_lines { most.min(MOST_LINES) } else { most }
                    || bits > MOST_BITS
                {
                    return Ok(true);
                }
                bits += value.bits();
                items.push(short(value, lang)?);
            }
            Ok(false)
        };
        let is_cut = read();
        Self { items, in_lines, is_cut }
    }
}
