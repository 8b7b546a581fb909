//! Turns a stream of bytes into numbered lines of text, reading no further ahead than it must.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::Range;

use encoding_rs::Decoder;
use memchr::{memchr2, memchr3, memrchr2};

use super::source::{CHUNK, LARGEST_FILE, Source, read_some, too_large};
use super::{Origin, encoding};
use crate::Result;
use crate::input::text::is_blank;
use crate::input::{Flaw, Separator};

/// In bytes: room for a million numbers of twenty digits.
pub(super) const LONGEST_LINE: usize = 32 << 20;

pub(super) struct Lines {
    pub(super) origin: Origin,
    /// Whether a read may have to wait for whoever writes.
    pub(super) is_stream: bool,
    /// By a workbook, or by Excel's `sep=;` line.
    pub(super) declared: Option<Separator>,
    /// Lines that were read ahead and put back, and the last of them to be given.
    pub(super) held: VecDeque<(u64, String)>,
    given: String,
    /// Of the line last read, from 1.
    number: u64,
    source: Box<dyn Read>,
    chunk: Vec<u8>,
    bytes_read: u64,
    has_ended: bool,
    decoder: Option<Decoder>,
    /// It has been given out as far as `at`, and its last whole line stops at `end`.
    text: String,
    at: usize,
    end: usize,
    /// The text so far ended in CR, so an LF that comes next ends no line.
    is_after_cr: bool,
    to_skip: u64,
    has_content: bool,
}

impl Lines {
    /// Drops the first `to_skip` lines, and then in any case the first that is not blank.
    pub(super) fn new(source: Source, is_stream: bool, to_skip: u64) -> Self {
        Self {
            declared: source.separator(),
            origin: source.origin,
            is_stream,
            held: VecDeque::new(),
            given: String::new(),
            number: 0,
            source: source.bytes,
            chunk: vec![0; CHUNK],
            bytes_read: 0,
            has_ended: false,
            decoder: None,
            text: String::new(),
            at: 0,
            end: 0,
            is_after_cr: false,
            to_skip,
            has_content: false,
        }
    }

    /// The same file again from a line on, with no warning repeated.
    pub(super) fn again(&self, bytes: Box<dyn Read>, line: u64) -> Result<Self> {
        let origin = Origin { is_quiet: true, ..self.origin.clone() };
        let mut lines = Self::new(Source { origin, bytes, again: None, merged: None }, false, 0);
        while lines.number + 1 < line && lines.next()?.is_some() {}
        Ok(lines)
    }

    /// Whether the next line may be slow to come.
    #[inline]
    pub(super) fn may_wait(&self) -> bool {
        self.is_stream && self.at == self.end && self.held.is_empty()
    }

    /// A line that is not part of the content is given as an empty one.
    #[inline]
    pub(super) fn next(&mut self) -> Result<Option<(u64, &str)>> {
        if let Some((number, text)) = self.held.pop_front() {
            self.given = text;
            return Ok(Some((number, &self.given)));
        }
        while self.at == self.end {
            if self.has_ended {
                return Ok(None);
            }
            self.refill()?;
        }
        let rest = &self.text.as_bytes()[self.at..];
        let length = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let ending = if matches!(rest[length..], [b'\r', b'\n', ..]) { 2 } else { 1 };
        let span = self.at..self.at + length;
        self.at = self.end.min(span.end + ending);
        self.number += 1;
        let may_be_preamble = !self.has_content || self.number <= self.to_skip;
        let is_dropped = may_be_preamble && self.is_preamble(span.clone());
        Ok(Some((self.number, if is_dropped { "" } else { &self.text[span] })))
    }

    /// Passes over the lines at hand that begin with 1 to 9 and have no quotation, and counts them.
    pub(super) fn pass_numbers(&mut self) -> u64 {
        let first = self.number;
        while self.held.is_empty()
            && let rest @ [b'1'..=b'9', ..] = &self.text.as_bytes()[self.at..]
            && let Some(end) = memchr3(b'\n', b'\r', b'"', rest).filter(|&end| rest[end] != b'"')
        {
            self.at += end + 1 + usize::from(matches!(rest[end..], [b'\r', b'\n', ..]));
            self.number += 1;
        }
        self.number - first
    }

    #[cold]
    fn is_preamble(&mut self, span: Range<usize>) -> bool {
        let line = &self.text[span];
        if is_blank(line) {
            return true;
        }
        if let Some(separator) = Separator::declared_by(line).filter(|_| !self.has_content) {
            self.declared = Some(separator);
            return true;
        }
        self.has_content = true;
        self.to_skip > 0
    }

    /// The next line that is not blank, in a part of the file that has to be held in memory.
    pub(super) fn next_filled(&mut self) -> Result<Option<(u64, String)>> {
        while self.bytes_read <= LARGEST_FILE {
            match self.next()? {
                Some((_, text)) if is_blank(text) => {}
                line => return Ok(line.map(|(number, text)| (number, text.into()))),
            }
        }
        Err(self.origin.fault(too_large()))
    }

    /// Drops the lines that have been given, and adds what has arrived.
    fn refill(&mut self) -> Result<()> {
        self.text.drain(..self.end);
        (self.at, self.end) = (0, 0);
        if self.text.len() > LONGEST_LINE {
            let too_long = say!(file_line_too_long, most = LONGEST_LINE >> 20);
            return Err(self.origin.fault(Flaw::over_limit(too_long).at(self.number + 1)));
        }
        let fresh = self.read()?;
        if let Some(last) = memrchr2(b'\n', b'\r', fresh.as_bytes()) {
            self.at = usize::from(self.is_after_cr && fresh.starts_with('\n'));
            self.end = self.text.len() + last + 1;
        }
        self.text += &fresh;
        self.is_after_cr = self.text.ends_with('\r') || self.is_after_cr && fresh.is_empty();
        if self.has_ended {
            self.end = self.text.len();
        }
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let length = read_some(&mut self.source, &mut self.chunk, &self.origin)?;
        self.has_ended = length == 0;
        self.bytes_read += length as u64;
        let bytes = &self.chunk[..length];
        let guess = || encoding::of(bytes, false, &self.origin).new_decoder();
        // With that much room, all of it is decoded.
        let mut text = String::with_capacity(3 * length + 16);
        let decoder = self.decoder.get_or_insert_with(guess);
        let _ = decoder.decode_to_string(bytes, &mut text, self.has_ended);
        Ok(text)
    }
}
