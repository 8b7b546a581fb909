//! An open file, whose first bytes have shown what it holds.

use std::io::{Cursor, ErrorKind, Read};

use encoding_rs::UTF_8;

use super::sheet::Sheet;
use super::{Origin, encoding, workbook};
use crate::Result;
use crate::input::{Flaw, Separator};

/// In bytes, for a file that is held whole.
pub(super) const LARGEST_FILE: u64 = 64 << 20;
pub(super) const CHUNK: usize = 1 << 16;
/// Formats that may have no zero byte near their start.
const NOT_TEXT: [&[u8]; 5] = [b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b"];
/// Some programs save a web page or XML and call it a workbook.
const MARKUP: [&str; 4] = ["<?xml", "<html", "<!doctype", "<table"];

pub(super) struct Source {
    pub(super) origin: Origin,
    /// From the file's first byte.
    pub(super) bytes: Box<dyn Read>,
    /// The same again, to look through before any answer. A pipe has no second time.
    pub(super) again: Option<Box<dyn Read>>,
    /// Of a workbook, the lines that share a merged cell with the line above.
    pub(super) merged: Option<Vec<u64>>,
}

impl Source {
    /// A workbook is replaced by the text of one sheet.
    pub(super) fn open(
        mut bytes: Box<dyn Read>,
        again: Option<Box<dyn Read>>,
        origin: Origin,
        sheet: Option<&str>,
    ) -> Result<Self> {
        let mut start = Vec::new();
        while !is_enough(&start) {
            let mut chunk = [0; 4096];
            match read_some(&mut bytes, &mut chunk, &origin)? {
                0 => {
                    // A terminal would wait for its end to be typed a second time.
                    bytes = Box::new(std::io::empty());
                    break;
                }
                length => start.extend_from_slice(&chunk[..length]),
            }
        }
        let (is_workbook, text) = (workbook::is_one(&start), UTF_8.decode(&start).0.to_lowercase());
        let is_text = !text.contains('\0') && !NOT_TEXT.iter().any(|mark| start.starts_with(mark));
        let mut bytes: Box<dyn Read> = Box::new(Cursor::new(start).chain(bytes));
        if is_workbook {
            let sheet = workbook::sheet(&whole(&mut bytes, &origin)?, sheet, &origin)?;
            Ok(Self::of_sheet(sheet, origin))
        } else if !is_text {
            Err(origin.fault(say!(file_not_text)))
        } else if MARKUP.iter().any(|mark| text.trim_start().starts_with(mark)) {
            Err(origin.fault(say!(file_markup)))
        } else {
            Ok(Self { origin, bytes, again, merged: None })
        }
    }

    pub(super) fn of_sheet(Sheet { text, merged }: Sheet, origin: Origin) -> Self {
        // With the mark, its encoding is not guessed.
        let bytes = || Box::new(Cursor::new(format!("\u{feff}{text}")));
        Self { origin, bytes: bytes(), again: Some(bytes()), merged: Some(merged) }
    }

    /// The separator, if it is known before any line is read.
    pub(super) fn separator(&self) -> Option<Separator> {
        self.merged.is_some().then_some(Separator::TAB)
    }

    pub(super) fn whole_text(&mut self) -> Result<String> {
        let bytes = whole(&mut self.bytes, &self.origin)?;
        Ok(encoding::of(&bytes, true, &self.origin).decode(&bytes).0.into_owned())
    }
}

/// Whether these bytes are enough to judge a file by. One whole line always is.
fn is_enough(start: &[u8]) -> bool {
    start.len() >= 16 || start.iter().skip(1).any(|byte| matches!(byte, b'\n' | b'\r'))
}

pub(super) fn too_large() -> Flaw {
    Flaw::over_limit(say!(file_too_large, most = LARGEST_FILE >> 20))
}

fn whole(source: &mut dyn Read, origin: &Origin) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match source.take(LARGEST_FILE + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 <= LARGEST_FILE => Ok(bytes),
        Ok(_) => Err(origin.fault(too_large())),
        Err(error) => Err(origin.unreadable(&error)),
    }
}

/// Whatever has arrived; nothing only at the end.
pub(super) fn read_some(source: &mut dyn Read, room: &mut [u8], origin: &Origin) -> Result<usize> {
    loop {
        match source.read(room) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            outcome => return outcome.map_err(|error| origin.unreadable(&error)),
        }
    }
}
