//! One sheet of an xlsx, xls or ods workbook, as a spreadsheet shows it.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{
    Data, Dimensions, Ods, OdsError, Reader, SheetType, SheetVisible, Sheets,
    open_workbook_auto_from_rs,
};

use super::source::LARGEST_FILE;
use crate::input::NO_VALUE;
use crate::input::text::folded;
use crate::words::shorten::steers;

/// By row and column.
type Cells = BTreeMap<(u32, u32), Data>;
type Book<'a> = Sheets<Cursor<&'a [u8]>>;

#[derive(Default)]
pub(super) struct Sheet {
    /// Each row keeps its number as a line, and tabs part its cells.
    pub(super) text: String,
    /// The lines that share a merged cell with the line above.
    pub(super) merged: Vec<u64>,
}

/// Why no sheet was read, with the names of those that there are.
#[derive(Debug)]
pub(super) enum Unread {
    Several(Vec<String>),
    NoSuchSheet(Vec<String>),
    TooLarge,
    Damaged,
}

impl<E: std::error::Error> From<E> for Unread {
    fn from(_: E) -> Self {
        Self::Damaged
    }
}

/// The sheet with this name or number; with neither, the only one that is not empty.
pub(super) fn read(bytes: &[u8], wanted: &str) -> Result<Sheet, Unread> {
    let xml = main_xml(bytes)?;
    let Ok(mut book) = open_workbook_auto_from_rs(Cursor::new(bytes)) else {
        let is_vast =
            matches!(Ods::new(Cursor::new(bytes)), Err(OdsError::CellLimitExceeded { .. }));
        return Err(if is_vast { Unread::TooLarge } else { Unread::Damaged });
    };
    let mut tables = book.sheets_metadata().to_vec();
    tables.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let shown = tables.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let shown: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
    let by_name =
        tables.iter().map(|sheet| &sheet.name).find(|name| folded(name) == folded(wanted));
    let names = match by_name.or_else(|| shown.get(wanted.parse::<usize>().ok()?.checked_sub(1)?)) {
        Some(name) => std::slice::from_ref(name),
        None if wanted.is_empty() => &shown,
        None => return Err(Unread::NoSuchSheet(shown)),
    };
    let mut filled = None;
    for name in names {
        let cells = cells(&mut book, name, &xml)?;
        if !cells.is_empty() && filled.replace((name, cells)).is_some() {
            return Err(Unread::Several(shown.clone()));
        }
    }
    let Some((name, mut cells)) = filled else { return Ok(Sheet::default()) };
    let merges = match &mut book {
        Sheets::Xlsx(book) => book.merge_cells_by_sheet_name(name)?,
        Sheets::Xls(book) => book.merge_cells_by_sheet_name(name)?,
        _ => ods_merges(&xml, tables.iter().position(|sheet| sheet.name == *name)),
    };
    let merged = spread(&mut cells, &merges);
    Ok(Sheet { text: text(&cells)?, merged })
}

/// The sizes that an archive declares may be false, so all its files are really unpacked. Gives the
/// one that has what `calamine` does not report.
fn main_xml(bytes: &[u8]) -> Result<String, Unread> {
    let (mut room, mut xml) = (LARGEST_FILE + 1, String::new());
    if bytes.starts_with(b"PK") {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
        for index in 0..archive.len() {
            room -= std::io::copy(&mut archive.by_index(index)?.take(room), &mut std::io::sink())?;
        }
        for name in ["content.xml", "xl/workbook.xml"].into_iter().filter(|_| room > 0) {
            archive.by_name(name).ok().map(|mut file| file.read_to_string(&mut xml)).transpose()?;
        }
    }
    if room > 0 { Ok(xml) } else { Err(Unread::TooLarge) }
}

fn cells(book: &mut Book, name: &str, xml: &str) -> Result<Cells, Unread> {
    let mut cells = Cells::new();
    if let Sheets::Xlsx(book) = book {
        // A program that works out no formulas stores 0 for each, and asks for this.
        let are_zeros_unknown = xml.contains("fullCalcOnLoad=\"1\"");
        // Cell by cell, so that a stray one far away costs nothing.
        let mut reader = book.worksheet_cells_reader(name)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata()? {
            let value = Data::from(cell.value);
            let is_unknown = value == Data::Empty || are_zeros_unknown && value == Data::Float(0.0);
            if is_unknown && cell.formula.is_some() {
                cells.insert(cell.pos, NO_VALUE.into());
            } else if value != Data::Empty {
                cells.insert(cell.pos, value);
            }
        }
        return Ok(cells);
    }
    let place = |start: Option<(u32, u32)>, row: usize, column: usize| {
        start.map_or((0, 0), |(top, left)| (top + row as u32, left + column as u32))
    };
    let (formulas, values) = (book.worksheet_formula(name)?, book.worksheet_range(name)?);
    for (row, column, _) in formulas.used_cells() {
        cells.insert(place(formulas.start(), row, column), NO_VALUE.into());
    }
    for (row, column, value) in values.used_cells() {
        cells.insert(place(values.start(), row, column), value.clone());
    }
    Ok(cells)
}

/// `calamine` reports none for an ods file, so they are counted off in its tags.
fn ods_merges(xml: &str, sheet: Option<usize>) -> Vec<Dimensions> {
    let table = sheet.and_then(|sheet| xml.split("<table:table ").nth(sheet + 1));
    let (mut merges, mut row, mut next_row, mut column) = (Vec::new(), 0, 0_u32, 0_u32);
    for tag in table.unwrap_or_default().split('<').filter_map(|text| Some(text.split_once('>')?.0))
    {
        let count = |name: &str| {
            let digits = tag.split_once(name).and_then(|(_, rest)| rest.split('"').nth(1));
            digits.and_then(|digits| digits.parse().ok()).unwrap_or(1_u32).max(1)
        };
        match tag.split([' ', '/']).next() {
            Some("table:table-row") => {
                (row, next_row, column) =
                    (next_row, next_row.saturating_add(count("rows-repeated")), 0);
            }
            Some("table:table-cell" | "table:covered-table-cell") => {
                let (down, across) = (count("rows-spanned") - 1, count("columns-spanned") - 1);
                let end = (row.saturating_add(down), column.saturating_add(across));
                merges.extend(
                    (end != (row, column)).then_some(Dimensions { start: (row, column), end }),
                );
                column = column.saturating_add(count("columns-repeated"));
            }
            _ => {}
        }
    }
    merges
}

/// Gives a merged cell's value to each row that it covers and that has some other cell, and a
/// number's to each column too; words run across only as a title. Gives the lines that got one.
fn spread(cells: &mut Cells, merges: &[Dimensions]) -> Vec<u64> {
    let mut covered = Cells::new();
    for &Dimensions { start, end } in merges.iter().filter(|it| it.start <= it.end) {
        let Some(value) = cells.get(&start) else { continue };
        let is_a_number = matches!(value, Data::Int(_) | Data::Float(_) | Data::Bool(_));
        let beside = cells.range((start.0, 0)..=(end.0, u32::MAX)).filter(|it| *it.0 != start);
        let mut rows: Vec<_> = beside.map(|((row, _), _)| *row).collect();
        rows.dedup();
        for row in rows {
            let columns = start.1..=if is_a_number { end.1 } else { start.1 };
            covered.extend(columns.map(|column| ((row, column), value.clone())));
        }
    }
    covered.retain(|place, _| !cells.contains_key(place));
    let lines = covered.keys().map(|(row, _)| u64::from(*row) + 1).collect();
    cells.append(&mut covered);
    lines
}

fn text(cells: &Cells) -> Result<String, Unread> {
    let (mut text, mut last) = (String::new(), (0, 0));
    for (&(row, column), cell) in cells {
        let down = (row - last.0) as usize;
        let across = (column - if down == 0 { last.1 } else { 0 }) as usize;
        let cell = written(cell);
        if (text.len() + down + across + cell.len()) as u64 > LARGEST_FILE {
            return Err(Unread::TooLarge);
        }
        text.extend(std::iter::repeat_n('\n', down).chain(std::iter::repeat_n('\t', across)));
        text += &cell;
        last = (row, column);
    }
    Ok(text)
}

/// As a spreadsheet writes a cell in CSV, so that a rounded number or a date is seen to be one.
fn written(cell: &Data) -> String {
    match cell {
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
        Data::Float(number) => {
            // A spreadsheet shows 15 digits, and so 110.00000000000001 as 110.
            let shown = format!("{number:.14e}").parse().unwrap_or(*number).to_string();
            // Three decimals could be taken for thousands.
            let is_unclear = shown.split_once('.').is_some_and(|it| it.0 != "0" && it.1.len() == 3);
            if is_unclear { shown + "0" } else { shown }
        }
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (.., hour, minute, second, _) if moment.as_f64() < 1.0 => {
                format!("{hour:02}:{minute:02}:{second:02}")
            }
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        cell => match cell.to_string().replace(|c: char| c.is_whitespace() && steers(c), " ") {
            text if text.contains('"') => format!("\"{}\"", text.replace('"', "\"\"")),
            text => text,
        },
    }
}
