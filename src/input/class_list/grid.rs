//! A class list's text as rows of cells.

use std::ops::Range;

use super::Choice;
use super::header::heads_names;
use crate::ask::MAX_NAMES;
use crate::input::Flaw;
use crate::input::cells::{Cells, Record, Separator, TALLEST_RECORD};
use crate::input::text::{BETWEEN_NAMES, folded, is_blank, numbered_lines, trimmed};

/// How far down a header is looked for, and how many rows show what most are like.
pub(super) const TOP: usize = 50;
const MOST_CELLS: usize = 10 * MAX_NAMES;

/// The rows that are not blank.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    text: String,
    /// Where each cell starts in `text`, and then where the last one ends.
    bounds: Vec<usize>,
    rows: Vec<(u64, Range<usize>, bool)>,
    pub(super) separator: Separator,
    /// Whether it has columns, as opposed to a list with a note here and there.
    pub(super) is_table: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub(super) line: u64,
    /// Whether a stray comma or quotation mark may have made one row of several.
    pub(super) may_be_several: bool,
    text: &'a str,
    bounds: &'a [usize],
}

impl<'a> Row<'a> {
    /// Up to the last cell that is filled.
    pub(super) fn width(self) -> usize {
        self.bounds.len() - 1
    }

    pub(super) fn get(self, place: usize) -> &'a str {
        self.bounds.get(place..place + 2).map_or("", |ends| &self.text[ends[0]..ends[1]])
    }

    pub(super) fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |place| self.get(place))
    }

    pub(super) fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_wide(self) -> bool {
        self.filled().nth(1).is_some()
    }
}

impl Grid {
    fn new(separator: Separator) -> Self {
        Self { text: String::new(), bounds: vec![0], rows: Vec::new(), separator, is_table: false }
    }

    /// Where lines are skipped, so in any case is the first that is not blank.
    pub(super) fn read(text: &str, choice: &Choice) -> Result<Self, Flaw> {
        let (mut declared, skipped) = (choice.separator, choice.skipped.unwrap_or(0));
        let mut lines = numbered_lines(text).skip_while(|(_, line)| is_blank(line)).peekable();
        if let Some((_, line)) = lines.next_if(|(_, line)| Separator::declared_by(line).is_some()) {
            declared = Separator::declared_by(line);
        }
        let lines = lines.skip_while(|(_, line)| is_blank(line)).skip(usize::from(skipped > 0));
        let lines = lines.skip_while(|(number, _)| *number <= skipped);
        let filled = lines.clone().map(|(_, line)| line).filter(|line| !is_blank(line));
        let top: Vec<_> = filled.take(2 * TOP).collect();
        // Under a header, the Chinese comma parts columns and not people.
        if top.first().and_then(|line| line.split_once('，')).is_some_and(|it| heads_names(it.0)) {
            return Self::read(&text.replace('，', ","), choice);
        }
        let mut grid =
            Self::split(lines, declared.unwrap_or_else(|| separator(&top, &choice.columns)))?;
        if let Some(blocks @ 2..) = choice.blocks {
            grid = grid.stacked(blocks as usize)?;
        } else if grid.separator == Separator::NONE || grid.len() == 1 && choice.columns.is_empty()
        {
            grid = grid.listed()?;
        }
        let top = grid.rows_from(0).take(2 * TOP);
        grid.is_table = 3 * top.clone().filter(|row| row.is_wide()).count() > top.count();
        if grid.len() == 0 { Err(say!(list_no_names).into()) } else { Ok(grid) }
    }

    fn split<'t>(
        mut lines: impl Iterator<Item = (u64, &'t str)>,
        separator: Separator,
    ) -> Result<Self, Flaw> {
        let (mut grid, mut cells) = (Self::new(separator), Cells::new(separator));
        while let Some((line, text)) = lines.find(|(_, text)| !is_blank(text)) {
            let mut record = cells.split(text);
            let is_tall = matches!(record, Ok(Record::Open));
            let mut below = lines.by_ref().take(TALLEST_RECORD);
            while let Ok(Record::Open) = record {
                let more = below.next().ok_or_else(|| say!(file_open_quote).into());
                record = more.and_then(|(_, more)| cells.resume(more));
            }
            record.map_err(|flaw| flaw.at(line))?;
            let may_be_several = match separator {
                Separator::NONE => is_tall || Separator::mark_in(trimmed(text)).is_some(),
                _ => is_tall && cells.hides_a_row(),
            };
            grid.push(line, may_be_several, cells.iter())?;
        }
        Ok(grid)
    }

    fn push<'c>(
        &mut self,
        line: u64,
        may_be_several: bool,
        cells: impl Iterator<Item = &'c str>,
    ) -> Result<(), Flaw> {
        let (first, mut end) = (self.bounds.len() - 1, 0);
        for cell in cells {
            self.text.push_str(cell);
            self.bounds.push(self.text.len());
            end = if cell.is_empty() { end } else { self.bounds.len() };
        }
        self.rows.extend((end > 0).then_some((line, first..end, may_be_several)));
        if self.len() > MAX_NAMES + TOP {
            Err(Flaw::over_limit(say!(list_too_many_people, most = MAX_NAMES)))
        } else if self.bounds.len() > MOST_CELLS {
            Err(Flaw::over_limit(say!(list_too_many_cells, most = MOST_CELLS)))
        } else {
            Ok(())
        }
    }

    /// A row for each name of a list that may be written across.
    fn listed(self) -> Result<Self, Flaw> {
        let mut grid = Self::new(Separator::NONE);
        if self.len() == 1 && self.row(0).filled().filter(|cell| heads_names(cell)).count() > 1 {
            return Ok(grid);
        }
        for row in self.rows_from(0) {
            let mut names = row.filled().flat_map(|cell| cell.split(BETWEEN_NAMES)).peekable();
            // `1、` numbers a line.
            names.next_if(|first| {
                self.len() > 1 && *first != row.get(0) && first.parse::<u32>().is_ok()
            });
            for name in names {
                grid.push(row.line, row.may_be_several, [trimmed(name)].into_iter())?;
            }
        }
        Ok(grid)
    }

    /// With each block of columns put under the one on its left.
    fn stacked(self, blocks: usize) -> Result<Self, Flaw> {
        let margins = self.rows_from(0).filter(|row| row.is_wide());
        let margins = margins.filter_map(|row| row.cells().position(|cell| !cell.is_empty()));
        let margin = margins.min().unwrap_or(0);
        let end = self.rows_from(0).map(Row::width).max().unwrap_or(0);
        let width = (end - margin).div_ceil(blocks).max(1);
        let (mut grid, mut rows) =
            (Self::new(self.separator), self.rows_from(0).collect::<Vec<_>>());
        for start in (margin..end).step_by(width) {
            rows.retain(|row| row.width() > start);
            for row in &rows {
                let cells = (start..row.width().min(start + width)).map(|place| row.get(place));
                grid.push(row.line, row.may_be_several, cells)?;
            }
        }
        Ok(grid)
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn row(&self, index: usize) -> Row<'_> {
        let (line, ref cells, may_be_several) = self.rows[index];
        Row { line, may_be_several, text: &self.text, bounds: &self.bounds[cells.clone()] }
    }

    pub(super) fn rows_from(&self, start: usize) -> impl Iterator<Item = Row<'_>> + Clone {
        (start..self.len()).map(|index| self.row(index))
    }

    /// The first rows under a row, less the titles and the repeats of that row among them.
    pub(super) fn body(&self, header: Option<usize>) -> Vec<Row<'_>> {
        let below = self.rows_from(header.map_or(0, |index| index + 1)).take(2 * TOP);
        let is_new = |row: &Row| header.is_none_or(|it| !row.cells().eq(self.row(it).cells()));
        let has_wide_rows = self.is_table && below.clone().any(Row::is_wide);
        below.filter(|row| is_new(row) && (row.is_wide() || !has_wide_rows)).collect()
    }
}

/// A title may have a comma of its own, so no one line decides. Spaces never part names.
fn separator(top: &[&str], wanted: &[String]) -> Separator {
    let headings = wanted.iter().flat_map(|text| text.split(',').chain([text.as_str()]));
    let headings: Vec<_> =
        headings.map(folded).filter(|text| text.parse::<usize>().is_err()).collect();
    let shows_a_heading = |separator: &Separator| {
        let is_parted = |line: &&&str| *separator == Separator::NONE || separator.is_in(line);
        let mut cells = top.iter().filter(is_parted).flat_map(|line| Cells::of(line, *separator));
        !headings.is_empty() && cells.any(|cell| headings.contains(&folded(&cell)))
    };
    if most(top, |line| line.trim_start().starts_with('|')) {
        return Separator::BAR;
    }
    let marks: Vec<_> = top.iter().filter_map(|line| Separator::mark_in(line)).collect();
    let uses = |mark: &Separator| marks.iter().filter(|other| *other == mark).count();
    let commonest = Separator::MARKS.into_iter().rev().max_by_key(uses).filter(|it| uses(it) > 0);
    // A comma in a few lines only is part of a name or a title; so is one under a lone heading.
    let has_one_comma =
        |line: &&str| line.matches(',').count() == line.matches(", ").count().min(1);
    let is_one_column = top.split_first().is_some_and(|(first, rest)| {
        Separator::mark_in(first).is_none() && heads_names(first) && rest.iter().all(has_one_comma)
    });
    let is_rare = |mark: &Separator| {
        *mark == Separator::COMMA
            && wanted.is_empty()
            && (2 * uses(mark) < top.len() || is_one_column)
    };
    let headed = Separator::MARKS.into_iter().chain([Separator::NONE]).find(shows_a_heading);
    headed.or(commonest.filter(|mark| !is_rare(mark))).unwrap_or(Separator::NONE)
}

/// Whether more than half of them pass.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}

/// The filled cells of a column.
pub(super) fn column<'a>(rows: &[Row<'a>], place: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row.get(place)).filter(|cell| !cell.is_empty()).collect()
}
