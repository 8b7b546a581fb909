//! A table to paste into an article: headings and words in the reader's language, numbers in full.

use std::borrow::Cow;

use super::plain::in_line;
use super::text::{short, value_heading};
use super::{Output, Row, Writer};
use crate::ask::{Answer, Shape, Slot, Value, Wanted};
use crate::table::{Conclusion, Sweep};
use crate::words::printable;
use crate::words::prose::Block;
use crate::{Error, Lang, Prose, Result};

pub(super) struct Markdown {
    pub(super) lang: Lang,
}

impl Markdown {
    fn record(&self, out: &mut Output, cells: impl IntoIterator<Item = Value>) -> Result<()> {
        for value in cells {
            out.text("| ");
            match value {
                Value::None
                | Value::Bool(_)
                | Value::Winner(_)
                | Value::Ruling(..)
                | Value::Said(_) => {
                    out.text(&escaped(&short(value, self.lang)?));
                }
                value => in_line(out, value, escaped)?,
            }
            out.text(" ");
        }
        out.line("|");
        Ok(())
    }

    /// Numbers stand to the right, and so do the last column's if it `has_numbers`.
    fn headings(&self, out: &mut Output, headings: &[String], has_numbers: bool) {
        headings.iter().for_each(|heading| out.text(&format!("| {} ", escaped(heading))));
        out.line("|");
        out.text(&"|---:".repeat(headings.len() - 1));
        out.line(if has_numbers { "|---:|" } else { "|---|" });
    }

    fn headings_for(&self, out: &mut Output, slots: &[Slot], sweep: &Sweep) {
        let headings =
            slots.iter().map(|slot| slot.heading()).chain([value_heading(sweep, self.lang)]);
        let has_numbers =
            matches!(sweep.shape(), Shape::Number | Shape::Seat) && sweep.gives_numbers();
        self.headings(out, &headings.collect::<Vec<_>>(), has_numbers);
    }
}

impl Writer for Markdown {
    fn wanted(&self, sweep: &Sweep) -> Wanted {
        if sweep.shape() == Shape::Proof { Wanted::Summary } else { Wanted::Value }
    }

    fn single(&mut self, out: &mut Output, sweep: &Sweep, answer: Answer) -> Result<()> {
        let (stream, place, item) = match (answer.value, sweep.shape()) {
            (Value::List(stream), Shape::List(place, item)) => (stream, place, item),
            (Value::Proof(proof), _) => {
                out.line(&running_text(proof.explanation));
                return Ok(());
            }
            (value, _) => {
                let slots = sweep.topic.main_slots(sweep.question());
                self.headings_for(out, &slots, sweep);
                return self.record(out, slots.iter().map(|&slot| sweep.echo(slot)).chain([value]));
            }
        };
        let place = match place {
            "turn" => say!(heading_turn),
            "seat" => say!(heading_seat),
            "run" => say!(heading_run),
            _ => say!(heading_place),
        };
        let headings = [self.lang.say(&place), value_heading(sweep, self.lang)];
        self.headings(out, &headings, item.is_single() && sweep.gives_numbers());
        let first = stream.first_place.clone();
        for (offset, value) in (0_u64..).zip(stream.into_values()) {
            self.record(out, [(&first + offset).into(), value?])?;
            out.spill()?;
        }
        Ok(())
    }

    fn header(&mut self, out: &mut Output, sweep: &Sweep) {
        self.headings_for(out, &sweep.swept(), sweep);
    }

    fn row(&mut self, out: &mut Output, row: Row, answer: Answer) -> Result<()> {
        self.record(out, row.keys().into_iter().chain([answer.value]))
    }

    fn failed_row(&mut self, out: &mut Output, row: Row, _: &Error) {
        for key in row.keys() {
            out.text(&format!("| {} ", escaped(&short(key, self.lang).unwrap_or_default())));
        }
        out.line(&format!("| {} |", self.lang.say(&say!(answer_error))));
    }

    /// The sentences of `text`, since one row makes no table.
    fn conclude(
        &mut self,
        out: &mut Output,
        sweep: &Sweep,
        conclusion: Conclusion,
        skipped: u64,
    ) -> Result<()> {
        out.line(&running_text(conclusion.into_prose(sweep, skipped, self.lang)?));
        Ok(())
    }
}

fn running_text(prose: Prose) -> String {
    let blocks = prose.0.into_iter().map(|block| match block {
        Block::Figure(figure) => format!("    {}", figure.replace('\n', "\n    ")),
        Block::Heading(text) => format!("## {}", escaped(&text)),
        Block::Paragraph(text) => escaped(&text).into_owned(),
    });
    blocks.collect::<Vec<_>>().join("\n\n")
}

/// Keeps a user's text from ending its cell, or becoming a link, a tag or emphasis.
fn escaped(text: &str) -> Cow<'_, str> {
    const MARKUP: [char; 12] = ['\\', '|', '*', '_', '`', '[', ']', '<', '>', '&', '~', '$'];
    let text = printable(text);
    if !text.contains(MARKUP) {
        return text;
    }
    text.chars()
        .flat_map(|sign| MARKUP.contains(&sign).then_some('\\').into_iter().chain([sign]))
        .collect()
}
