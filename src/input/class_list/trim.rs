//! Takes off what stands around a name in its own cell: `1. Ali`, `3 103 Ali Efe Erkek`.

use std::collections::HashSet;

use super::grid::{Grid, Row, column};
use crate::input::text::{has_digit, has_letter, tidied};
use crate::input::{Word, Words};

const BULLETS: &str = "•◦▪·*-–—+>●○■□☐☑✓✔➢➤\u{f0b7}\u{f0a7}\u{f0d8}";

/// What each row has in the chosen columns.
pub(super) fn names(grid: &Grid, header: Option<usize>, chosen: &[usize]) -> Vec<String> {
    let body = grid.body(header);
    let trims: Vec<_> = chosen.iter().map(|&at| (at, Trim::of(&column(&body, at)))).collect();
    let name = |row: Row| {
        let parts: Vec<_> = trims.iter().map(|&(place, trim)| trim.name(row.get(place))).collect();
        tidied(parts.join(" ").trim_end_matches([',', '。']))
    };
    grid.rows_from(0).map(name).collect()
}

/// What the cells of a column have around their names.
#[derive(Clone, Copy)]
pub(super) struct Trim {
    pub(super) numbering: bool,
    details: bool,
}

impl Trim {
    /// Learns from the filled cells at the top of a column.
    pub(super) fn of(cells: &[&str]) -> Self {
        let marked: Vec<_> = cells.iter().filter_map(|cell| after_numbering(cell)).collect();
        let numbers: Vec<_> = cells.iter().filter_map(|cell| number_before(cell)).collect();
        let numbering =
            numbers.windows(2).any(|pair| pair == [1, 2]) || 2 * marked.len() > cells.len();
        let rests = if numbering { &marked } else { cells };
        let shorter = rests.iter().map(|rest| (before_details(rest, numbering), rest.len()));
        let names: HashSet<_> =
            shorter.filter(|(name, all)| name.len() < *all).map(|it| it.0).collect();
        // In `Room 101`, `Room 102` the numbers are what tells them apart.
        Self { numbering, details: 2 * names.len() > rests.len() }
    }

    pub(super) fn name(self, cell: &str) -> &str {
        // As Python prints a list.
        let cell = cell.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(cell);
        let rest = after_numbering(cell).filter(|_| self.numbering);
        match rest.unwrap_or(cell) {
            name if self.details && rest.is_some() == self.numbering => {
                before_details(name, self.numbering)
            }
            name => name,
        }
    }
}

/// The number in a numbered cell.
pub(super) fn number_before(cell: &str) -> Option<u64> {
    after_numbering(cell)?;
    cell.trim_start_matches(['(', '#']).split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// What follows a bullet, `a)`, or numbers and their punctuation. `7B` and `A. Smith` are not numbered.
pub(super) fn after_numbering(cell: &str) -> Option<&str> {
    let is_numbering = |c: char| {
        c.is_ascii_digit() || c.is_whitespace() || "().#:[]．）".contains(c) || BULLETS.contains(c)
    };
    let unnumbered = cell.trim_start_matches(is_numbering);
    let (label, after) =
        unnumbered.split_at(unnumbered.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let is_label = label.chars().count() == 1
        || !label.is_empty() && label.chars().all(|c| "ivxIVX".contains(c));
    let is_small = label.starts_with(char::is_lowercase)
        && (after.starts_with(". ") || after.starts_with("- "));
    let is_lettered = is_label && (after.starts_with(')') || after.starts_with("-)") || is_small);
    let rest = if is_lettered { after.trim_start_matches(is_numbering) } else { unnumbered };
    let front = &cell[..cell.len() - rest.len()];
    let is_marked =
        is_lettered || has_digit(front) || front.contains(|c| c == ']' || BULLETS.contains(c));
    let is_apart = !front.ends_with(|c: char| c.is_ascii_digit());
    // `7-A` is a class.
    let is_a_name = rest.starts_with(char::is_alphabetic) && rest.len() > 1;
    (is_marked && is_apart && is_a_name).then_some(rest)
}

/// Short numbers are details only in a numbered list, or set well apart: elsewhere `Ali 2` is a name.
fn before_details(text: &str, is_numbered: bool) -> &str {
    let mut name = text;
    while let Some((front, last)) = name.rsplit_once(char::is_whitespace) {
        let is_number =
            !has_letter(last) && (is_numbered || !has_digit(last) || front.ends_with(' '));
        // School registers end each row so, and copying from a PDF loses the columns.
        let is_a_sex = is_numbered && Words::of(last).are_only(&[Word::Sex]);
        if !(is_private(last) || is_number || is_a_sex) || !has_letter(front) {
            break;
        }
        name = front.trim_end();
    }
    name.trim_end_matches([',', ';'])
}

/// Whether it holds an e-mail address, or a number as long as a pupil's.
pub(in crate::input) fn is_private(text: &str) -> bool {
    is_address(text) || text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_digit))
}

pub(super) fn is_address(text: &str) -> bool {
    text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}
