//! Finds the header, and the columns that the user names.

use super::WIDEST;
use super::grid::{Grid, Row, TOP, column, most};
use super::trim::is_address;
use crate::input::text::{folded, has_digit, has_letter};
use crate::input::vocabulary::is_also_a_person;
use crate::input::{Flaw, Word, Words};
use crate::words::shorten::{numbered, quoted};

pub(super) const OF_NAMES: [Word; 4] = [Word::Name, Word::Given, Word::Surname, Word::Person];

pub(super) fn heads_names(cell: &str) -> bool {
    !has_digit(cell) && Words::of(cell).are_only(&OF_NAMES)
}

/// A number, a date or an e-mail address: what neither a name nor a heading is.
pub(super) fn is_data(cell: &str) -> bool {
    is_address(cell) || has_digit(cell) && !has_letter(cell)
}

/// How much a row is like a header, by its words and by how it differs from the rows below.
/// With 0 it is not at all, with 1 it may be, and with more it is one.
pub(super) fn likeness(grid: &Grid, index: usize) -> usize {
    let (row, body) = (grid.row(index), grid.body(Some(index)));
    let (mut by_words, mut by_shape, mut is_alike, mut is_above_marks) = (0, 0, false, false);
    for (place, cell) in row.cells().enumerate().take(WIDEST / 3).filter(|it| !it.1.is_empty()) {
        let below = column(&body, place);
        let is_above_data = most(&below, |cell| is_data(cell));
        let words = Words::of(cell);
        // A word that comes again is a mark, such as `absent` or `Student`.
        if below.contains(&cell) && !heads_names(cell) || most(&below, |cell| heads_names(cell)) {
            is_alike = true;
        } else if is_data(cell) {
            is_alike |= is_above_data;
        } else if heads_names(cell) && !is_above_data {
            by_words += match () {
                () if is_also_a_person(cell) => 0,
                () if words.are_only(&[Word::Person]) => 3,
                () => 6,
            };
            by_shape += usize::from(is_also_a_person(cell) && index == 0);
        } else if grid.is_table && is_above_data {
            let is_new = !row.cells().take(place).any(|other| other == cell);
            by_words += 2 * usize::from(words.has(&[Word::Number, Word::Detail]));
            by_shape += usize::from(is_new) + usize::from(place == 0 && !has_digit(cell));
        } else if grid.is_table && words.are_only(&[Word::Detail]) {
            by_words += 2;
        } else {
            is_above_marks |= grid.is_table && below.iter().skip(1).any(|other| *other == below[0]);
        }
    }
    by_words + if is_alike && by_words == 0 { 0 } else { by_shape.max(usize::from(is_above_marks)) }
}

/// The row that is surely a header.
pub(super) fn find(grid: &Grid) -> Option<usize> {
    // The last row heads nothing.
    let rows = (0..TOP.min(grid.len() - 1)).filter(|&at| grid.row(at).is_wide() || !grid.is_table);
    let (likeness, index) = rows.rev().map(|at| (likeness(grid, at), at)).max_by_key(|it| it.0)?;
    (likeness > 1).then_some(index)
}

/// The columns that were asked for, and the row in which any of them was found as a heading.
pub(super) fn find_columns(
    grid: &Grid,
    wanted: &[String],
) -> Result<(Vec<usize>, Option<usize>), Flaw> {
    let rows = grid.len().min(TOP);
    // A title that is the same word as the heading is passed over.
    let first_full = (0..rows).find(|&at| grid.row(at).is_wide() == grid.is_table).unwrap_or(0);
    let row_with = |heading: &str| {
        let heading = folded(heading);
        let has_it = |index: &usize| grid.row(*index).filled().any(|cell| folded(cell) == heading);
        (first_full..rows).chain(0..first_full).find(has_it)
    };
    let (mut places, mut header) = (Vec::new(), None);
    for text in wanted {
        let is_whole = row_with(text).is_some() && text.contains(',');
        for part in text.split(|c| c == ',' && !is_whole).map(str::trim) {
            let is_filled = |&place: &usize| {
                place < 1 << 16 && grid.rows_from(0).any(|row| !row.get(place).is_empty())
            };
            let number = part.parse::<usize>().ok();
            let mut found = number.and_then(|number| number.checked_sub(1)).filter(is_filled);
            // A year may be a heading, but a small number is more likely a pupil's.
            if found.is_none() && number.is_none_or(|number| number > 999) {
                header = header.or_else(|| row_with(part));
                found = header.map(|index| place_of(part, grid.row(index))).transpose()?.flatten();
            }
            let Some(place) = found else {
                let row = grid.row(header.or_else(|| find(grid)).unwrap_or(first_full));
                let (given, cells) = (quoted(part), numbered(row.cells()));
                return Err(Flaw::on_line(row.line, say!(list_no_such_column, given, cells)));
            };
            places.extend((!places.contains(&place)).then_some(place));
        }
    }
    Ok((places, header))
}

fn place_of(heading: &str, row: Row) -> Result<Option<usize>, Flaw> {
    let heading = folded(heading);
    let places: Vec<_> = (0..row.width()).filter(|&at| folded(row.get(at)) == heading).collect();
    let [place, _, ..] = places[..] else { return Ok(places.first().copied()) };
    let (cell, number, blocks) = (quoted(row.get(place)), place + 1, places.len());
    Err(Flaw::on_line(row.line, say!(list_repeated_heading, cell, number, blocks)))
}
