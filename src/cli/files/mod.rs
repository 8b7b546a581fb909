//! Reads the files that people bring: rows of questions, names, and long arguments.
//!
//! Each is opened as a `source`. Rows then go through `lines` and `records` as they arrive; the
//! other two are read whole.

#[cfg(debug_assertions)]
pub(crate) mod any_bytes;
mod argument;
mod columns;
mod doubts;
mod earlier;
mod encoding;
mod judge;
mod layout;
mod lines;
mod names;
pub(super) mod options;
mod records;
mod rows;
mod sheet;
mod source;
mod workbook;

use std::fs::File;
use std::io;

use super::paths;
use super::tokens::Tokens;
use super::voice::Voice;
use crate::ask::options::NAMES;
use crate::ask::{Draft, Field, QuestionFault, Typed};
use crate::error::Cause;
use crate::input::options::LIST;
use crate::input::text::composed;
use crate::input::{Choice, Flaw, absent_in, leave_out};
use crate::words::shorten::quoted;
use crate::words::{Say, printable};
use crate::{Budget, Error, Lang, Result};

use options::{AS_IS, BLOCKS, COLUMN, COLUMNS, COUNTED, FROM, SHEET, SKIP_ROWS, UNTIL, WITHOUT};
use rows::Reading;
pub(super) use rows::Rows;
use source::Source;
pub(super) use workbook::unpack_if_asked;

/// The options about files, and what has been read so far.
pub(super) struct Files {
    lang: Lang,
    from: Option<String>,
    columns: Option<String>,
    is_as_is: bool,
    reading: Reading,
    choice: Choice,
    without: Vec<String>,
    sheet: Option<String>,
    has_read_stdin: bool,
    has_read_workbook: bool,
}

impl Files {
    pub(super) fn new(tokens: &mut Tokens, draft: &mut Draft) -> Result<Self> {
        let (from, columns) = match draft.topic.reply.shape.fits_a_table() {
            false => (None, None),
            _ => (tokens.take(FROM)?, tokens.take(COLUMNS)?),
        };
        let mut count = |field: Field| {
            let Some(given) = tokens.take(field)? else { return Ok(None) };
            let flaw = || Flaw::new(say!(file_not_a_count, given = quoted(&given)));
            given.trim().parse().map(Some).map_err(|_| Error::from(flaw()).at(field.name))
        };
        let (skipped, blocks) = (count(SKIP_ROWS)?, count(BLOCKS)?);
        draft.is_as_is = tokens.take(AS_IS)?.is_some();
        let (until, is_counted) = (tokens.take(UNTIL)?, tokens.take(COUNTED)?.is_some());
        let (is_as_is, budget) = (draft.is_as_is, Budget::default().in_total());
        Ok(Self {
            lang: draft.lang,
            from,
            columns,
            is_as_is,
            reading: Reading { columns: None, until, skipped, is_counted, budget },
            choice: Choice { columns: tokens.take_all(COLUMN), blocks, ..Choice::default() },
            without: tokens.take_all(WITHOUT),
            sheet: tokens.take(SHEET)?,
            has_read_stdin: false,
            has_read_workbook: false,
        })
    }

    /// What `text` stands for as the value of `field`: itself, or what a file holds.
    pub(super) fn value(&mut self, draft: &Draft, field: Field, text: &str) -> Result<Typed> {
        let typed = match text.strip_prefix('@') {
            _ if field == NAMES => self.names(text),
            Some(path) if !is_a_name(draft, text) => {
                self.open(path).and_then(|source| argument::read(source, draft, field))
            }
            _ => Ok(Typed::Text(composed(text))),
        };
        typed.map_err(|error| if error.field().is_some() { error } else { error.at(field.name) })
    }

    fn names(&mut self, text: &str) -> Result<Typed> {
        let Some(path) = names::path_in(text) else { return names::typed(text) };
        let source = self.open(path).map_err(|error| names::or_a_list(error, text))?;
        // With two files, the rows to skip are those of the questions.
        let may_skip = self.from.is_none();
        let skipped = self.reading.skipped.take_if(|_| may_skip);
        let choice = Choice { skipped, may_skip, ..std::mem::take(&mut self.choice) };
        let absent = std::mem::take(&mut self.without);
        let absent: Vec<_> = absent.iter().flat_map(|list| absent_in(list)).collect();
        names::read(source, choice, &absent).map(Typed::List)
    }

    /// Refuses the options that found no file, and opens the file of questions if there is one.
    pub(super) fn into_rows(mut self, draft: &mut Draft) -> Result<Option<Rows>> {
        let Choice { columns, blocks, .. } = std::mem::take(&mut self.choice);
        let has_no_list = !draft.has(LIST);
        let (reading, has_no_rows) = (&self.reading, self.from.is_none());
        for (is_stray, option, other) in [
            (has_no_list && !columns.is_empty(), COLUMN, "--names FILE"),
            (has_no_list && blocks.is_some(), BLOCKS, "--names FILE"),
            (has_no_rows && self.columns.is_some(), COLUMNS, "--from"),
            (has_no_rows && reading.is_counted, COUNTED, "--from"),
            (has_no_rows && reading.until.is_some(), UNTIL, "--from"),
            (has_no_rows && reading.skipped.is_some(), SKIP_ROWS, "--from / --names FILE"),
        ] {
            if is_stray {
                let fault = QuestionFault::OnlyWith { other: other.say() };
                return Err(Error::from(fault).at(option.name));
            }
        }
        let absent = Typed::List(self.without.iter().flat_map(|list| absent_in(list)).collect());
        let absent = (!self.without.is_empty()).then_some(absent);
        if draft.has(LIST) {
            for (field, typed) in [
                (COLUMN, (!columns.is_empty()).then(|| Typed::List(columns.iter().collect()))),
                (BLOCKS, blocks.map(|blocks| Typed::Text(blocks.to_string()))),
                (AS_IS, self.is_as_is.then_some(Typed::Flag)),
                (WITHOUT, absent),
            ] {
                typed.map(|typed| draft.give(field, typed)).transpose()?;
            }
        } else if let Some(absent) = absent {
            leave_out(draft, &absent)?;
        }
        let rows = self.from.take().map(|path| self.rows(&path, draft)).transpose()?;
        if self.sheet.is_some() && !self.has_read_workbook {
            return Err(Error::from(Flaw::new(say!(workbook_none))).at("sheet"));
        }
        Ok(rows)
    }

    fn rows(&mut self, path: &str, draft: &mut Draft) -> Result<Rows> {
        let columns = self.columns.as_deref().map(|list| columns::listed(list, draft));
        let columns = columns.transpose().map_err(|error| error.at("columns"))?;
        let source = self.open(path).map_err(|error| error.at("from"))?;
        Rows::open(source, Reading { columns, ..std::mem::take(&mut self.reading) }, draft)
    }

    fn open(&mut self, path: &str) -> Result<Source> {
        let shown = if path == "-" { "stdin".into() } else { paths::shown(path) };
        let origin =
            Origin { path: shown, lang: self.lang, is_as_is: self.is_as_is, is_quiet: false };
        let open = || File::open(paths::path_of(path)).map_err(|error| origin.unreadable(&error));
        let (bytes, again): (Box<dyn io::Read>, Option<Box<dyn io::Read>>) = if path != "-" {
            let file = open()?;
            // Under `/dev`, a second opening may share the first one's place in the file.
            let is_plain =
                file.metadata().is_ok_and(|about| about.is_file()) && !path.starts_with("/dev/");
            (Box::new(file), if is_plain { Some(Box::new(open()?)) } else { None })
        } else if std::mem::replace(&mut self.has_read_stdin, true) {
            return Err(origin.fault(say!(file_read_twice)));
        } else {
            (Box::new(io::stdin()), None)
        };
        let source = Source::open(bytes, again, origin, self.sheet.as_deref())?;
        self.has_read_workbook |= source.merged.is_some();
        Ok(source)
    }
}

fn is_a_name(draft: &Draft, text: &str) -> bool {
    let first = text.split(',').next().unwrap_or(text);
    draft.given.iter().any(|(slot, typed)| match typed {
        _ if slot.field() != NAMES => false,
        Typed::List(names) => names.iter().any(|name| name == first),
        Typed::Text(names) => names.split(',').any(|name| name.trim() == first),
        Typed::Flag => false,
    })
}

/// Which file is being read, for whatever has to be said about it.
#[derive(Clone)]
struct Origin {
    path: String,
    lang: Lang,
    is_as_is: bool,
    is_quiet: bool,
}

impl Origin {
    fn fault(&self, flaw: impl Into<Flaw>) -> Error {
        flaw.into().in_file(&self.path).into()
    }

    /// Only for what changes no answer.
    fn warn(&self, flaw: impl Into<Flaw>) {
        if !self.is_quiet {
            let voice = Voice { lang: self.lang, topic: None };
            voice.tell(&self.lang.say(&flaw.into().in_file(&self.path)));
        }
    }

    fn unreadable(&self, error: &io::Error) -> Error {
        Flaw::new(say!(file_unreadable, path = printable(&self.path), cause = Cause::from(error)))
            .into()
    }
}
