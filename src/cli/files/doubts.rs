//! Looks through the rows for a sign that they ask something else than they seem to.

use super::earlier::Earlier;
use super::judge::Survey;
use crate::input::{Cells, Flaw, Word, Words, is_date};
use crate::words::shorten::quoted;

pub(super) struct Doubts {
    pub(super) survey: Survey,
    pub(super) earlier: Vec<Earlier>,
    /// The place and heading of each column that names nothing, until a cell of it has been seen.
    pub(super) unknown: Vec<(usize, String)>,
    /// What they could be renamed to.
    pub(super) choices: String,
}

impl Doubts {
    #[inline]
    pub(super) fn see(&mut self, line: u64, cells: &Cells, is_awaited: bool) -> Result<(), Flaw> {
        self.survey.add(line, cells, is_awaited);
        let mut filled = self.unknown.extract_if(.., |(place, _)| !cells.get(*place).is_empty());
        let unknown = filled.find(|(place, _)| may_be_an_argument(cells.get(*place)));
        let unknown = unknown.map(|(place, heading)| {
            let (heading, cell) = (quoted(&heading), quoted(cells.get(place)));
            say!(rows_unknown_column, heading, cell, choices = self.choices)
        });
        let doubt =
            unknown.or_else(|| self.earlier.iter_mut().find_map(|column| column.doubt(cells)));
        doubt.map_or(Ok(()), |doubt| Err(Flaw::on_line(line, doubt)))
    }
}

/// A number, a list or a range of them, or a yes or a no.
fn may_be_an_argument(cell: &str) -> bool {
    let is_numeric = |c: char| c.is_ascii_digit() || " ,.+-*^eE[]".contains(c);
    cell.trim_start_matches(['[', '-']).starts_with(|c: char| c.is_ascii_digit())
        && cell.chars().all(is_numeric)
        && !is_date(cell)
        || Words::of(cell).are_only(&[Word::Yes, Word::No])
}
