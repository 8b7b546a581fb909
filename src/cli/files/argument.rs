//! `@FILE`: one argument, read from a file.

use std::borrow::Cow;

use super::source::Source;
use crate::Result;
use crate::ask::options::NAMES;
use crate::ask::reading::{may_be_several, unbracketed};
use crate::ask::{Draft, Field, Form, Texts, Typed};
use crate::error::{Limit, Things};
use crate::input::text::{is_blank, numbered_lines, tidied, trimmed};
use crate::input::{Cells, Flaw, Record, Separator, spoilt};
use crate::words::shorten::quoted;

const MOST_ITEMS: usize = 10_000_000;
/// Lines shorter than this were not broken to fit a page.
const NARROWEST_PAGE: usize = 50;

pub(super) fn read(mut source: Source, draft: &Draft, field: Field) -> Result<Typed> {
    let (text, declared) = (source.whole_text()?, source.separator());
    let (origin, form) = (source.origin, field.form);
    let are_names = form != Form::Numbers && draft.has(NAMES);
    let is_list = matches!(form, Form::Numbers | Form::Seats | Form::Moves);
    let content = if is_list { unbracketed(&text) } else { &text };
    if form == Form::Moves && !are_names && is_bare(content) {
        // There may be millions, and they need no unquoting.
        let moves = content.split(|c: char| c == ',' || c.is_ascii_whitespace());
        admit(moves.filter(|item| !item.is_empty()).count())?;
        return Ok(Typed::Text(if content.len() < text.len() { content.into() } else { text }));
    }
    let mut lines = whole_lines(content).map(|line| line.map_err(|it| origin.fault(it))).peekable();
    let says_sep = |line: &Result<(u64, Cow<str>)>| Separator::declared_by(&line.as_ref().ok()?.1);
    let declared =
        lines.next_if(|line| says_sep(line).is_some()).map_or(declared, |it| says_sep(&it));
    let (mut parts, mut items) = (Vec::new(), Texts::default());
    let mut cells = Cells::new(Separator::NONE);
    for line in lines {
        let (number, line) = line?;
        let look_at = |cell: &str| match spoilt(cell).filter(|_| !origin.is_as_is) {
            Some(doubt) => Err(origin.fault(Flaw::on_line(number, doubt))),
            None => Ok(()),
        };
        if is_list {
            for_each_item(&line, declared, |item| {
                look_at(item)?;
                match are_names {
                    true => items.push(&tidied(
                        item.strip_prefix('\'')
                            .and_then(|it| it.strip_suffix('\''))
                            .unwrap_or(item),
                    )),
                    false => items.push(item),
                }
                admit(items.len())
            })?;
        } else {
            // A spreadsheet leaves separators for the empty cells around it.
            let cell = line.trim_matches(|c: char| matches!(c, ',' | ';') || c.is_whitespace());
            if cells.split(cell) != Ok(Record::Whole) {
                return Err(origin.fault(Flaw::on_line(number, say!(file_open_quote))));
            }
            parts.push(cells.get(0).to_owned());
            look_at(cells.get(0))?;
            admit(parts.len())?;
        }
    }
    if is_list && (items.len() > 0 || form == Form::Moves) {
        return Ok(Typed::List(items));
    }
    let is_board = || {
        form == Form::Board
            || field.is_bare
                && draft
                    .positional_for(&parts.concat())
                    .is_some_and(|meant| meant.form == Form::Board)
    };
    // Spaces may group digits, or part the arguments that are still to be given.
    let fits = |text: &str| {
        text.contains(' ') && text.split_whitespace().count() <= draft.open_positionals().count()
    };
    let is_doubt = |text: &str| {
        !origin.is_as_is
            && field.is_bare
            && may_be_several(text)
            && (fits(text) || draft.is_one_number_enough())
    };
    let is_last_shorter = || parts.last().is_some_and(|last| last.len() < parts[0].len());
    Ok(Typed::Text(match &parts[..] {
        [] => return Err(origin.fault(say!(value_file_empty))),
        [text] if is_doubt(text) => {
            return Err(origin.fault(say!(value_several_numbers, text = quoted(text))));
        }
        [_] => parts.concat(),
        _ if form == Form::Text => parts.concat(),
        _ if is_wrapped(&parts) && (is_last_shorter() || origin.is_as_is) => {
            origin.warn(say!(value_joined_lines, lines = parts.len()));
            parts.concat()
        }
        _ if is_board() => {
            parts.iter().map(|row| row.trim_end_matches('/')).collect::<Vec<_>>().join("/")
        }
        _ if is_wrapped(&parts) => {
            return Err(origin.fault(say!(value_equal_lines, lines = parts.len())));
        }
        _ => return Err(origin.fault(say!(value_several_lines, lines = parts.len()))),
    }))
}

/// The filled lines, each with those that a backslash continues it on, as `bc` writes long numbers.
fn whole_lines(text: &str) -> impl Iterator<Item = std::result::Result<(u64, Cow<'_, str>), Flaw>> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !is_blank(line));
    std::iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let (mut whole, mut last) = (Cow::from(line), number);
        while let Some(length) = whole.trim_end().strip_suffix('\\').map(str::len) {
            let Some((number, line)) = lines.next() else {
                return Some(Err(Flaw::on_line(last, say!(value_cut_short))));
            };
            whole.to_mut().replace_range(length.., trimmed(line));
            last = number;
        }
        Some(Ok((number, whole)))
    })
}

/// Whether the lines are as a long word comes out when it is broken at a page's edge.
fn is_wrapped(parts: &[String]) -> bool {
    let Some((last, full)) = parts.split_last() else { return false };
    let width = parts[0].len();
    width >= NARROWEST_PAGE && last.len() <= width && full.iter().all(|part| part.len() == width)
}

fn is_bare(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit() || b":, \t\r\n".contains(&byte))
}

fn for_each_item(
    line: &str,
    declared: Option<Separator>,
    mut take: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    // An empty cell is kept, to be refused: without it, every later item would shift.
    let mut add = |cell: &str| match is_bare(cell) && !cell.trim().is_empty() {
        true => cell.split_whitespace().try_for_each(&mut take),
        false => take(cell),
    };
    let line = trimmed(line).trim_end_matches([',', ';']);
    match declared.or_else(|| Separator::mark_in(line)).unwrap_or(Separator::NONE) {
        // Bare numbers may be far more than a table has columns.
        Separator::COMMA if is_bare(line) => line.split(',').try_for_each(add),
        separator => Cells::of(line, separator).iter().try_for_each(|cell| add(cell)),
    }
}

fn admit(count: usize) -> Result<()> {
    if count > MOST_ITEMS {
        return Err(Limit::TooMany { things: Things::Numbers, most: MOST_ITEMS as u64 }.into());
    }
    Ok(())
}
