//! Splits a record into cells.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use unicode_normalization::UnicodeNormalization;

use super::Flaw;
use super::text::{is_blank, is_space, trimmed};
use crate::format::FORMULA_SIGNS;

/// As many as a spreadsheet has.
const MOST_CELLS: usize = 16_384;
/// As many as a list has, and their count.
const MOST_NUMBERS: usize = 1_000_001;
/// A quotation that is still open after this many lines was opened by mistake.
pub(crate) const TALLEST_RECORD: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Separator(u8);

impl Separator {
    pub(crate) const TAB: Self = Self(b'\t');
    pub(crate) const COMMA: Self = Self(b',');
    pub(crate) const SPACES: Self = Self(b' ');
    /// Of a table in Markdown.
    pub(crate) const BAR: Self = Self(b'|');
    /// The whole line is one cell.
    pub(crate) const NONE: Self = Self(0);
    /// In order of priority.
    pub(crate) const MARKS: [Self; 3] = [Self::TAB, Self(b';'), Self::COMMA];

    /// The first of the marks that the line has.
    pub(crate) fn mark_in(line: &str) -> Option<Self> {
        // A tab at either end may be a stray one, so it comes last.
        let find = |line| Self::MARKS.into_iter().find(|mark| mark.is_in(line));
        find(trimmed(line)).or_else(|| find(line).filter(|_| !trimmed(line).contains(' ')))
    }

    /// Whether the line has it outside quotation marks and brackets.
    pub(crate) fn is_in(self, line: &str) -> bool {
        line.split('"').step_by(2).any(|part| self.find(part).is_some())
    }

    /// A formula's or a list's brackets keep their commas and spaces, unless they are never closed.
    fn find(self, text: &str) -> Option<usize> {
        let (mut depth, mut first) = (0_usize, None);
        for (place, byte) in text.bytes().enumerate() {
            match byte {
                b'(' | b'[' if matches!(self, Self::COMMA | Self::SPACES) => depth += 1,
                b')' | b']' => depth = depth.saturating_sub(1),
                _ if byte != self.0 => {}
                _ if depth == 0 => return Some(place),
                _ => first = first.or(Some(place)),
            }
        }
        first.filter(|_| depth > 0)
    }

    /// Reads Excel's `sep=;` line.
    pub(crate) fn declared_by(line: &str) -> Option<Self> {
        let (word, mark) = line.trim_matches(['"', ' ']).split_once('=')?;
        let byte = mark.bytes().next().filter(|byte| b"\t;,|".contains(byte))?;
        (word.eq_ignore_ascii_case("sep") && is_blank(&mark[1..])).then_some(Self(byte))
    }
}

/// Whether a record ended with its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Record {
    Whole,
    /// A quoted cell goes on in the next line.
    Open,
}

/// The cells of the record last split.
pub(crate) struct Cells {
    separator: Separator,
    /// Built when first needed, since that takes a while.
    unquoter: Option<Box<Reader>>,
    /// What the unquoter has given of the cell that it is in.
    quoted: Vec<u8>,
    text: String,
    spans: Vec<Range<usize>>,
    are_digits: bool,
    most: usize,
}

impl Cells {
    pub(crate) fn new(separator: Separator) -> Self {
        let (quoted, text, spans) = Default::default();
        Self { separator, unquoter: None, quoted, text, spans, are_digits: false, most: MOST_CELLS }
    }

    /// A row of a game's numbers is not held to a spreadsheet's width.
    pub(crate) fn of_any_width(self, is_so: bool) -> Self {
        Self { most: if is_so { MOST_NUMBERS } else { MOST_CELLS }, ..self }
    }

    /// The cells of a line, up to the last that is filled. One that cannot be split is one cell.
    pub(crate) fn of(line: &str, separator: Separator) -> Vec<String> {
        let mut cells = Self::new(separator);
        match cells.split(line) {
            Ok(Record::Whole) => cells.iter().map(str::to_owned).collect(),
            _ => vec![line.into()],
        }
    }

    pub(crate) fn separator(&self) -> Separator {
        self.separator
    }

    /// Up to the last that is filled.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.width()).map(|index| self.get(index))
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &str {
        self.spans.get(index).map_or("", |span| &self.text[span.clone()])
    }

    /// How many cells there are, empty ones included.
    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.spans.len()
    }

    /// How many there are up to the last that is filled.
    #[inline]
    pub(crate) fn width(&self) -> usize {
        self.spans.iter().rposition(|span| !span.is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether there are just so many cells, each a short number that does not start with 0.
    #[inline]
    pub(crate) fn are_small_numbers(&self, count: usize) -> bool {
        let is_small = |span: &Range<usize>| {
            (1..=20).contains(&span.len()) && self.text.as_bytes()[span.start] != b'0'
        };
        self.are_digits && self.spans.len() == count && self.spans.iter().all(is_small)
    }

    pub(crate) fn replace(&mut self, index: usize, cell: &str) {
        self.spans[index] = self.text.len()..self.text.len() + cell.len();
        self.text.push_str(cell);
    }

    pub(crate) fn drop_first(&mut self, count: usize) {
        self.spans.drain(..count);
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
        self.are_digits = false;
    }

    /// Starts a record with this line.
    #[inline]
    pub(crate) fn split(&mut self, line: &str) -> Result<Record, Flaw> {
        self.clear();
        if self.split_digits(line) {
            self.are_digits = true;
            return Ok(Record::Whole);
        }
        self.clear();
        self.split_rest(Some(line))
    }

    /// Goes on with an open record. A quotation that closes in mid-cell was a stray mark.
    pub(crate) fn resume(&mut self, line: &str) -> Result<Record, Flaw> {
        self.quoted.push(b'\n');
        let Some((taken, rest)) = self.unquote(line) else { return Ok(Record::Open) };
        let inside = trimmed(taken).strip_suffix('"');
        if inside.is_none_or(|inside| inside.replace("\"\"", "").contains('"')) {
            return Err(say!(file_open_quote).into());
        }
        self.split_rest(rest)
    }

    /// Whether a quoted cell holds a line that would make a whole row, as after a stray mark.
    pub(crate) fn hides_a_row(&self) -> bool {
        let marks = |line: &str| line.bytes().filter(|byte| *byte == self.separator.0).count();
        let lines = self
            .iter()
            .enumerate()
            .flat_map(|(place, cell)| cell.split('\n').skip(1).map(move |line| (place, line)));
        lines.into_iter().any(|(place, line)| place > 0 && marks(line) >= place)
    }

    /// The quick way through a short line of bare numbers.
    #[inline]
    fn split_digits(&mut self, line: &str) -> bool {
        if line.len() > self.most {
            return false;
        }
        let mut start = 0;
        for (place, byte) in line.bytes().enumerate() {
            if !byte.is_ascii_digit() {
                if byte != self.separator.0 || place == start {
                    return false;
                }
                self.spans.push(start..place);
                start = place + 1;
            }
        }
        self.spans.push(start..line.len());
        self.text.push_str(line);
        true
    }

    fn split_rest(&mut self, mut rest: Option<&str>) -> Result<Record, Flaw> {
        let separator = self.separator;
        let is_spaced = separator == Separator::SPACES;
        let is_padding = |c: char| is_space(c) && (is_spaced || c != char::from(separator.0));
        while let Some(text) = rest.map(|text| text.trim_start_matches(is_padding)) {
            if self.spans.len() == self.most {
                let flaw = Flaw::over_limit(say!(file_too_many_columns, most = self.most));
                return if is_blank(text) { Ok(Record::Whole) } else { Err(flaw) };
            }
            rest = if text.starts_with('"') {
                self.quoted.clear();
                self.unquoter.iter_mut().for_each(|reader| reader.reset());
                match self.unquote(text) {
                    Some((_, rest)) => rest,
                    None => return Ok(Record::Open),
                }
            } else {
                let end = separator.find(text);
                self.push(&text[..end.unwrap_or(text.len())]);
                end.map(|end| &text[end + 1..])
            };
        }
        Ok(Record::Whole)
    }

    /// Reads on in a quoted cell. If it ends, gives the text that it took, and any that follows.
    fn unquote<'t>(&mut self, text: &'t str) -> Option<(&'t str, Option<&'t str>)> {
        let mark = self.separator.0;
        let build = || Box::new(ReaderBuilder::new().delimiter(mark).build());
        let reader = self.unquoter.get_or_insert_with(build);
        let (mut room, mut used) = ([0; 256], 0);
        let parts = loop {
            // A separator is supplied after the line: only an open quotation would swallow it.
            let is_past = used == text.len();
            let input = if is_past { &[mark] } else { &text.as_bytes()[used..] };
            let (result, taken, written) = reader.read_field(input, &mut room);
            match result {
                ReadFieldResult::Field { .. } if is_past => break (text, None),
                _ if is_past => return None,
                _ => self.quoted.extend_from_slice(&room[..written]),
            }
            used += taken;
            if let ReadFieldResult::Field { .. } = result {
                break (&text[..used - 1], Some(&text[used..]));
            }
        };
        let cell = std::mem::take(&mut self.quoted);
        self.push(&String::from_utf8_lossy(&cell));
        Some(parts)
    }

    fn push(&mut self, cell: &str) {
        let start = self.text.len();
        match without_guard(trimmed(cell)) {
            cell if cell.is_ascii() => self.text.push_str(cell),
            cell => self.text.extend(cell.nfc()),
        }
        self.spans.push(start..self.text.len());
    }
}

/// Takes off what keeps a spreadsheet from running a cell as a formula, or reading it as a number.
fn without_guard(cell: &str) -> &str {
    let as_text = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let unmarked = cell.strip_prefix('\'').filter(|rest| {
        rest.starts_with(FORMULA_SIGNS) || rest.starts_with(|c: char| c.is_ascii_digit())
    });
    as_text.filter(|text| !text.contains('"')).or(unmarked).unwrap_or(cell)
}
