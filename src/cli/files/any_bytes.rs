//! What must hold of any bytes that are read as a file. The fuzzer in `fuzz/` checks the same.

use std::io::{self, Cursor, Read, Write};

use super::rows::Reading;
use super::source::Source;
use super::{Origin, Rows, argument, names, sheet, workbook};
use crate::ask::Draft;
use crate::error::Limit;
use crate::format::{Format, Output, Style, error_object};
use crate::input::Choice;
use crate::run::{self, RowFault};
use crate::{Budget, Lang, Result};

/// Gives out so many bytes at a time, as a pipe might.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let length = room.len().min(self.1);
        self.0.read(&mut room[..length])
    }
}

/// A pipe that gives so many bytes at a time, or with no such limit a file.
fn source(bytes: &[u8], at_once: usize) -> Result<Source> {
    let origin = Origin { path: "file".into(), lang: Lang::En, is_as_is: false, is_quiet: true };
    if let Some(cells) = bytes.strip_prefix(b"\0") {
        let sheet = sheet::read(&workbook_of(&String::from_utf8_lossy(cells)), "");
        return Ok(Source::of_sheet(sheet.expect("the workbook is well formed"), origin));
    }
    let open = || -> Box<dyn Read> { Box::new(Trickle(Cursor::new(bytes.into()), at_once)) };
    Source::open(open(), (at_once == usize::MAX).then(open), origin, None)
}

/// Random bytes are never a workbook, so one is made of those that begin with a zero. Commas part
/// its cells; `=` is a formula with no value, and `^` or `<` merges a cell upwards or leftwards.
fn workbook_of(text: &str) -> Vec<u8> {
    let (mut cells, mut merges) = (String::new(), String::new());
    for (row, line) in (2..).zip(text.split(['\n', '\r'])) {
        for (column, cell) in (b'B'..=b'Z').zip(line.split(',')) {
            let (left, column) = (char::from(column - 1), char::from(column));
            let start = format!(r#"<c r="{column}{row}""#);
            match cell {
                "=" => cells += &format!("{start}><f>1</f></c>"),
                "^" => {
                    merges += &format!(r#"<mergeCell ref="{column}{}:{column}{row}"/>"#, row - 1)
                }
                "<" => merges += &format!(r#"<mergeCell ref="{left}{row}:{column}{row}"/>"#),
                _ if cell.parse().is_ok_and(f64::is_finite) => {
                    cells += &format!("{start}><v>{cell}</v></c>")
                }
                _ => {
                    cells +=
                        &format!(r#"{start} t="str"><v>{}</v></c>"#, cell.replace(['<', '&'], ""))
                }
            }
        }
    }
    let link = |what, target| {
        let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}/{what}" Target="{target}"/></Relationships>"#
        )
    };
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, xml) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "1.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#.into(),
        ),
        (
            "xl/1.xml",
            format!(
                "<worksheet><sheetData>{cells}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
            ),
        ),
    ] {
        archive.start_file(name, stored).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Reads `bytes` as rows, names or an argument, in a way that `mode` chooses.
pub fn check_file(mode: u8, bytes: &[u8]) {
    // That is left to a copy of the running program, which here is not `oyun`.
    if workbook::is_one(bytes) {
        return;
    }
    let (is_stream, lang) = (mode & 8 != 0, if mode & 16 == 0 { Lang::En } else { Lang::Tr });
    let skipped = (mode >> 7 == 1).then_some(1);
    let draft =
        |game, name| Draft::new(crate::games::named(game).unwrap().topic(name).unwrap(), lang);
    let format =
        [Format::Json, Format::Plain, Format::Csv, Format::Text][usize::from(mode >> 5 & 3)];
    let rows = |source, game, name| {
        let (is_counted, budget) = (game == "heaps" && lang == Lang::Tr, budget());
        let reading = Reading { skipped, is_counted, budget, ..Reading::default() };
        rows(source, reading, draft(game, name), format).map(drop)
    };
    let value = |source, name, field| argument::read(source, &draft("josephus", name), field);
    let read = |source| match mode & 7 {
        0 => rows(source, "josephus", "survivor"),
        1 => rows(source, "josephus", "find-step"),
        2 => rows(source, if format == Format::Text { "euclid" } else { "heaps" }, "winner"),
        3 => rows(source, "frogs", "check"),
        4 => value(source, "check", crate::play::options::MOVES).map(drop),
        5 => value(source, "survivor", crate::games::field_named("n").unwrap()).map(drop),
        which => {
            let column = if format == Format::Json { "2" } else { "ad" };
            let columns = (which == 7).then(|| column.into()).into_iter().collect();
            let choice = Choice { columns, skipped, ..Choice::default() };
            let names = names::read(source, choice, &[]);
            names.map(|names| {
                assert!(names.len() > 0 && names.iter().all(|name| !name.trim().is_empty()))
            })
        }
    };
    if let Err(error) = source(bytes, if is_stream { 3 } else { usize::MAX }).and_then(read) {
        assert_ne!(error.message(Lang::En), error.message(Lang::Tr));
        assert!(!error.message(lang).contains(char::is_control), "{}", error_object(&error, lang));
    }
}

/// The answers to a game's rows that arrive so many bytes at a time, and the lines complained of.
pub fn plain_answers(game: &str, bytes: &[u8], at_once: usize) -> Result<(String, Vec<u64>)> {
    let draft = Draft::new(crate::games::named(game)?.main(), Lang::En);
    rows(source(bytes, at_once)?, Reading::default(), draft, Format::Plain)
}

fn budget() -> Budget {
    Budget::new(5_000_000, 64 << 20).in_total()
}

/// The answers, and the lines that were complained of.
fn rows(
    source: Source,
    reading: Reading,
    mut draft: Draft,
    format: Format,
) -> Result<(String, Vec<u64>)> {
    const MOST_BYTES: usize = 100_000;
    let (lang, rows) = (draft.lang, Rows::open(source, reading, &mut draft)?);
    let (mut written, mut lines, mut faults) = (Vec::new(), Vec::new(), 0);
    let mut drain = |bytes: &[u8]| {
        written.extend_from_slice(bytes);
        if written.len() > MOST_BYTES { Err(Limit::Reply { most: 0 }.into()) } else { Ok(()) }
    };
    let mut complain = |fault: RowFault| {
        lines.push(fault.line.expect("a faulty row has a line"));
        assert!(!fault.error.message(lang).contains(char::is_control));
        faults = match fault.error.downcast() {
            Some(&crate::table::TableFault::Alike { rows }) => rows as usize,
            _ => faults + 1,
        };
    };
    let style = Style::of(format, lang);
    let out = Output::new(&mut drain);
    run::answer(&draft, style, &budget(), out, &mut complain, |table| rows.answer(table))?;

    // Each row that was complained of keeps its place.
    let text = String::from_utf8(written).expect("output is UTF-8");
    let is_error = |line: &&str| match format {
        Format::Json => {
            let row: serde_json::Value = serde_json::from_str(line).expect("a line is JSON");
            row.get("answer").is_none()
        }
        _ => *line == "error",
    };
    if matches!(format, Format::Json | Format::Plain) {
        assert_eq!(text.lines().filter(is_error).count(), faults);
    }
    Ok((text, lines))
}
