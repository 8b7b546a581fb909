//! Bare values: never shortened, never translated.

use std::borrow::Cow;

use super::{Output, Row, Writer};
use crate::ask::{Answer, Items, Pattern, Stream, Value};
use crate::table::{Conclusion, Sweep};
use crate::words::printable;
use crate::{Error, Lang, Result, Winner};

/// Makes a user's text safe for the format it goes into.
pub(super) type Escape = fn(&str) -> Cow<'_, str>;

pub(super) struct Plain;

impl Writer for Plain {
    fn rows_are_bare(&self) -> bool {
        true
    }

    fn single(&mut self, out: &mut Output, _: &Sweep, answer: Answer) -> Result<()> {
        match answer.value {
            Value::List(stream) => return items(out, stream, b'\n', printable),
            Value::Prose(prose) => out.text(&prose.to_text()),
            Value::Picture(svg) => out.text(&svg),
            value => in_line(out, value, printable)?,
        }
        out.text("\n");
        Ok(())
    }

    #[inline]
    fn row(&mut self, out: &mut Output, _: Row, answer: Answer) -> Result<()> {
        match &answer.value {
            Value::Int(number) => out.int(number),
            _ => in_line(out, answer.value, printable)?,
        }
        out.text("\n");
        Ok(())
    }

    fn failed_row(&mut self, out: &mut Output, _: Row, _: &Error) {
        out.line("error");
    }

    fn conclude(
        &mut self,
        out: &mut Output,
        _: &Sweep,
        conclusion: Conclusion,
        _: u64,
    ) -> Result<()> {
        in_line(out, conclusion.into_plain(), printable)?;
        out.text("\n");
        Ok(())
    }
}

fn winner_word(winner: Winner) -> &'static str {
    match winner {
        Winner::First => "first",
        Winner::Second => "second",
    }
}

/// Writes a value on one line, a list's items parted by spaces.
#[inline]
pub(super) fn in_line(out: &mut Output, value: Value, escape: Escape) -> Result<()> {
    match value {
        Value::Int(number) => out.int(&number),
        Value::Span(ends) => out.text(&format!("{}..{}", ends[0], ends[1])),
        Value::Ruling(ruling, None) => out.text(ruling.name()),
        Value::Ruling(ruling, Some(turn)) => out.text(&format!("{} {turn}", ruling.name())),
        Value::Proof(proof) => {
            out.text(proof.word());
            proof.counterexample().into_iter().flatten().for_each(|at| out.text(&format!(" {at}")));
            proof.formula().iter().for_each(|formula| out.text(&format!("\n{formula}")));
        }
        Value::Said(said) => out.text(&escape(&Lang::En.say(&said))),
        Value::Bool(flag) => out.text(if flag { "true" } else { "false" }),
        Value::Winner(winner) => out.text(winner_word(winner)),
        Value::Text(text) => out.text(&escape(&text)),
        Value::Pattern(pattern) => spell_out(out, &*pattern)?,
        Value::Tuple(values) => {
            return in_line(out, Value::List(Stream::of(values.into_iter().map(Ok))), escape);
        }
        Value::List(stream) => {
            let start = out.position();
            items(out, stream, b' ', escape)?;
            out.retract(start.max(out.position().saturating_sub(1)));
        }
        Value::None | Value::Record(_) | Value::Prose(_) | Value::Picture(_) => out.text("none"),
    }
    Ok(())
}

/// Writes each item and then `end`. The last `end` is still in the buffer afterwards.
fn items(out: &mut Output, stream: Stream, end: u8, escape: Escape) -> Result<()> {
    match stream.items {
        Items::Words(mut words, less) => words.drain(|batch| out.words(batch, less, end))?,
        Items::Values(values) => {
            for value in values {
                out.spill()?;
                in_line(out, value?, escape)?;
                out.text(char::from(end).encode_utf8(&mut [0]));
            }
        }
    }
    Ok(())
}

fn spell_out(out: &mut Output, board: &dyn Pattern) -> Result<()> {
    const AT_ONCE: u64 = 4096;
    for (pattern, repeat) in board.pieces() {
        let mut left = repeat.clone();
        while left > 0 {
            let now = left.to_u64().map_or(AT_ONCE, |left| left.min(AT_ONCE));
            out.spill()?;
            out.text(&pattern.repeat(now as usize));
            left -= now;
        }
    }
    Ok(())
}

impl Value {
    /// As `plain` writes it, unless it may be too long to hold.
    pub(crate) fn as_plain(&self) -> Option<String> {
        let copy = match self {
            Self::Int(number) => return Some(number.to_string()),
            Self::Text(text) => return Some(text.clone()),
            Self::Tuple(values) => {
                let words: Option<Vec<_>> = values.iter().map(Self::as_plain).collect();
                return words.map(|words| words.join(" "));
            }
            Self::None => Self::None,
            Self::Bool(flag) => Self::Bool(*flag),
            Self::Winner(winner) => Self::Winner(*winner),
            Self::Ruling(ruling, turn) => Self::Ruling(*ruling, *turn),
            _ => return None,
        };
        let mut text = String::new();
        let mut drain = |bytes: &[u8]| {
            text += &String::from_utf8_lossy(bytes);
            Ok(())
        };
        let mut out = Output::new(&mut drain);
        in_line(&mut out, copy, printable).and(out.flush()).ok()?;
        Some(text)
    }
}
