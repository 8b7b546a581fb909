//! Reads the top of a file of questions, to learn its separator and its columns.

use super::columns::{self, Column};
use super::lines::Lines;
use crate::Result;
use crate::ask::Draft;
use crate::ask::options::MORE;
use crate::input::{Cells, Flaw, Record, Separator};
use crate::words::shorten::quoted;

/// Past this many lines, there is no header to wait for.
const LONGEST_TITLE: usize = 50;

pub(super) struct Layout {
    pub(super) columns: Vec<Column>,
    pub(super) separator: Separator,
    /// The header's line.
    pub(super) header: Option<u64>,
    /// The place and heading of each column that names nothing.
    pub(super) unknown: Vec<(usize, String)>,
    /// The fewest and the most cells that a row may have.
    pub(super) widths: (usize, usize),
    /// Lines that were read while looking for a header, and turned out to be rows.
    pub(super) rows: Vec<(u64, String)>,
}

/// A line near the top of the file, split by its own separator.
struct Opening {
    number: u64,
    text: String,
    separator: Separator,
    cells: Vec<String>,
}

impl Opening {
    fn next(lines: &mut Lines) -> Result<Option<Self>> {
        Ok(lines.next_filled()?.map(|(number, text)| {
            let mark = lines.declared.or_else(|| Separator::mark_in(&text));
            let separator = mark.unwrap_or(Separator::SPACES);
            Self { number, cells: cells_of(&text, separator), text, separator }
        }))
    }

    /// The columns that it names, if every cell is understood.
    fn as_header(&self, listed: Option<&[Column]>, draft: &Draft) -> Option<Vec<Column>> {
        let named = self.cells.iter().map(|cell| Column::named(cell, draft));
        let agrees = |listed: &&[Column]| {
            let is_same = |(named, listed): (Option<Column>, &Column)| {
                !listed.is_read() || named.map(Column::field) == Some(listed.field())
            };
            listed.len() == self.cells.len() && named.clone().zip(*listed).all(is_same)
        };
        match listed.filter(agrees) {
            Some(listed) => Some(listed.to_vec()),
            None => named.collect::<Option<_>>().filter(|_| self.names_an_argument(draft)),
        }
    }

    /// Its columns, with those that name nothing passed over.
    fn known_columns(&self, draft: &Draft) -> Vec<Column> {
        self.cells.iter().map(|cell| Column::named(cell, draft).unwrap_or(Column::Unused)).collect()
    }

    fn unknown_cells<'a>(&'a self, draft: &'a Draft) -> impl Iterator<Item = &'a String> {
        self.cells.iter().filter(|cell| Column::named(cell, draft).is_none())
    }

    fn names_an_argument(&self, draft: &Draft) -> bool {
        self.known_columns(draft).into_iter().any(Column::is_read)
    }

    /// Whether it is surely a row of questions, if perhaps a faulty one, and no title.
    fn is_data(&self, listed: Option<&[Column]>, draft: &Draft) -> bool {
        let columns = listed.map_or_else(|| columns::positional(&self.cells, draft), Vec::from);
        let used = self.cells.iter().zip(columns).filter(|(_, column)| column.is_read());
        let mut suits = used.map(|(cell, column)| columns::suits(cell, column, draft));
        suits.next() == Some(true)
            && !self.is_half_a_header(draft)
            && (self.separator != Separator::SPACES || suits.all(|suits| suits))
    }

    /// Whether it has several cells, and all are words.
    fn is_wordy(&self, draft: &Draft) -> bool {
        let is_word = |cell: &String| {
            !cell.starts_with(|c: char| c.is_ascii_digit())
                && (!cell.contains(['(', '_', '+']) || !columns::is_a_value(cell, draft))
        };
        self.cells.len() > 1 && self.unknown_cells(draft).all(is_word)
    }

    /// Whether some cells name arguments, as in `n,stpe`.
    fn is_half_a_header(&self, draft: &Draft) -> bool {
        self.is_wordy(draft) && self.names_an_argument(draft)
    }

    /// Whether the line below has arguments where this one names them. A title's words are no cells.
    fn heads(&self, below: &Opening, draft: &Draft) -> bool {
        (self.separator != Separator::SPACES || self.cells.len() == below.cells.len())
            && below.is_data(Some(&self.known_columns(draft)), draft)
    }

    fn unknown_heading(&self, cell: Option<&String>, draft: &Draft) -> Flaw {
        let cell = cell.or(self.unknown_cells(draft).next()).or(self.cells.last());
        let (cell, line) = (quoted(cell.map_or("", String::as_str)), self.number);
        let choices = columns::choices(draft.topic).join(", ");
        Flaw::on_line(line, say!(rows_unknown_heading, cell, choices, line))
    }
}

/// A cell whose quotation goes on in the next line counts as one.
fn cells_of(line: &str, separator: Separator) -> Vec<String> {
    let mut cells = Cells::new(separator);
    match cells.split(line) {
        Ok(Record::Open) => Cells::of(&format!("{line}…\""), separator),
        Ok(Record::Whole) => cells.iter().map(str::to_owned).collect(),
        Err(_) => line.split([' ', ',', ';', '\t']).take(2).map(str::to_owned).collect(),
    }
}

impl Layout {
    /// Reads as far as the first row, or further in a file whose rows may differ in length.
    pub(super) fn read(
        lines: &mut Lines,
        listed: Option<Vec<Column>>,
        is_counted: bool,
        draft: &Draft,
    ) -> Result<Self> {
        let is_listed = listed.is_some();
        let mut layout = if is_counted {
            let first = Opening::next(lines)?.ok_or_else(|| lines.origin.fault(say!(rows_none)))?;
            Self::of(listed.unwrap_or_default(), first.separator, vec![first])
        } else {
            Self::find(lines, listed, draft)?
        };
        let is_ragged = draft.open_positionals().any(|field| field == MORE);
        if layout.header.is_none() && !is_listed && (is_ragged || is_counted) {
            let widest = layout.widest(lines, is_counted);
            let (mut columns, needed) = columns::of_numbers(widest, draft);
            columns.retain(|column| is_ragged || column.field() != Some(MORE));
            layout.widths =
                if is_ragged { (needed, usize::MAX) } else { (columns.len(), columns.len()) };
            layout.columns = columns;
        }
        Ok(layout)
    }

    fn of(columns: Vec<Column>, separator: Separator, rows: Vec<Opening>) -> Self {
        let rows = rows.into_iter().map(|line| (line.number, line.text)).collect();
        let widths = (columns.len(), columns.len());
        Self { columns, separator, header: None, unknown: Vec::new(), widths, rows }
    }

    /// The most numbers in the first rows, which also show the separator if a lone number comes first.
    fn widest(&mut self, lines: &mut Lines, is_counted: bool) -> usize {
        const LOOKED_AT: usize = 1000;
        // A pipe is waited for only as far as a count's numbers.
        let is_a_count = is_counted && self.rows[0].1.trim().parse::<u64>().is_ok();
        let most = if lines.is_stream { 1 + usize::from(is_a_count) } else { LOOKED_AT };
        // Whatever stops the reading here is met again among the rows.
        while self.rows.len() < most
            && let Ok(Some(line)) = lines.next_filled()
        {
            self.rows.push(line);
        }
        let texts = self.rows.iter().map(|(_, text)| text.as_str());
        let texts = texts.filter(|text| !text.trim_start().starts_with(char::is_alphabetic));
        if self.separator == Separator::SPACES && self.columns.len() < 2 {
            let is_grouped = |text: &str| {
                !is_counted && text.split(',').skip(1).all(|it| it.len() == 3) && text.contains(',')
            };
            let mark = texts.clone().filter(|text| !is_grouped(text)).find_map(Separator::mark_in);
            self.separator = mark.unwrap_or(self.separator);
        }
        let mut cells = Cells::new(self.separator);
        let width = |text| {
            let width = cells.split(text).map_or(0, |_| cells.width());
            let has_count = is_counted && width > 0 && cells.get(0).parse() == Ok(width - 1);
            width - usize::from(has_count)
        };
        texts.map(width).max().unwrap_or(0)
    }

    fn find(lines: &mut Lines, listed: Option<Vec<Column>>, draft: &Draft) -> Result<Self> {
        let mut seen: Vec<Opening> = Vec::new();
        let (mut first_row, is_listed) = (None, listed.is_some());
        while seen.len() < LONGEST_TITLE
            && let Some(line) = Opening::next(lines)?
        {
            if let Some(columns) = line.as_header(listed.as_deref(), draft) {
                if listed.is_some_and(|listed| listed != columns) {
                    let disagrees = say!(rows_header_disagrees, line = line.number);
                    return Err(lines.origin.fault(Flaw::on_line(line.number, disagrees)));
                }
                let row =
                    Opening::next(lines)?.ok_or_else(|| lines.origin.fault(say!(rows_none)))?;
                return Ok(Self::under(&line, columns, row, |cell| cell.is_empty() && !is_listed));
            }
            let above = seen.last().filter(|it| listed.is_none() && it.is_half_a_header(draft));
            if let Some(header) = above.filter(|header| header.heads(&line, draft)) {
                let columns = header.known_columns(draft);
                let is_misspelt = |cell: &&String| columns::is_misspelt(cell, &columns, draft);
                if let misspelt @ Some(_) = header.unknown_cells(draft).find(is_misspelt) {
                    return Err(lines.origin.fault(header.unknown_heading(misspelt, draft)));
                }
                let is_unknown =
                    |cell: &str| cell.is_empty() || Column::named(cell, draft).is_none();
                return Ok(Self::under(header, columns, line, is_unknown));
            }
            let is_data = line.is_data(listed.as_deref(), draft);
            // A lone year or date may be a title, but a pipe's first row is not kept waiting for that.
            let is_sure = lines.is_stream || line.cells.len() > 1 || first_row.is_some();
            first_row = first_row.or(is_data.then_some(seen.len()));
            seen.push(line);
            if is_data && is_sure {
                break;
            }
        }
        Self::bare(seen, first_row, listed, draft).map_err(|finding| lines.origin.fault(finding))
    }

    fn under(
        header: &Opening,
        columns: Vec<Column>,
        row: Opening,
        is_unknown: impl Fn(&str) -> bool,
    ) -> Self {
        // Programs number the rows in a first column that has no heading.
        let headings = header.cells.iter().cloned().enumerate().skip_while(|it| it.1.is_empty());
        let unknown = headings.filter(|it| is_unknown(&it.1)).collect();
        let separator = separator_below(header, &row);
        Self { header: Some(header.number), unknown, ..Self::of(columns, separator, vec![row]) }
    }

    /// For a file in which no header was understood.
    fn bare(
        seen: Vec<Opening>,
        first_row: Option<usize>,
        listed: Option<Vec<Column>>,
        draft: &Draft,
    ) -> std::result::Result<Self, Flaw> {
        let first = seen.get(first_row.unwrap_or(0)).ok_or_else(|| say!(rows_none))?;
        // Under a header that was not understood, the columns may be in any order.
        let above = &seen[..first_row.unwrap_or(seen.len())];
        let is_as_wide = |line: &&Opening| {
            first_row.is_some() && line.is_wordy(draft) && line.cells.len() == first.cells.len()
        };
        let header = above.iter().rfind(|line| line.is_half_a_header(draft));
        if let (Some(line), None) = (header.or(above.last().filter(is_as_wide)), &listed) {
            return Err(line.unknown_heading(None, draft));
        }
        let (found, separator) = (first.cells.len(), first.separator);
        let is_listed = listed.is_some();
        let columns = listed.unwrap_or_else(|| columns::positional(&first.cells, draft));
        if !is_listed && columns.len() < found.max(1) {
            let flaw = say!(rows_unnamed_columns, found, open = columns.len());
            return Err(Flaw::on_line(first.number, flaw));
        }
        Ok(Self::of(columns, separator, seen))
    }
}

/// The header's own separator, unless only the first row's gives that row the header's width.
fn separator_below(header: &Opening, row: &Opening) -> Separator {
    let width = header.cells.len();
    if width == 1 && header.separator == Separator::SPACES {
        // So `1 000` and `41,0` are one number each.
        return Separator::NONE;
    }
    let fits = cells_of(&row.text, header.separator).len() == width;
    if !fits && row.cells.len() == width { row.separator } else { header.separator }
}
