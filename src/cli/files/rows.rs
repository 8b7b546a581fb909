//! A file with one question a row.

use super::columns::{self, Column, Constant};
use super::doubts::Doubts;
use super::earlier::Earlier;
use super::judge::{Counter, Survey};
use super::layout::Layout;
use super::lines::Lines;
use super::records::{self, Split};
use super::source::Source;
use crate::ask::reading::{may_be_several, unbracketed};
use crate::ask::{Draft, Form, QuestionFault};
use crate::format::AS_ABOVE;
use crate::input::{Cells, Flaw, NO_VALUE, Separator, Word, Words, spoilt};
use crate::run::TableRun;
use crate::words::shorten::quoted;
use crate::words::{Say, Text};
use crate::{Budget, Error, Result};

/// What the command line says about the file.
#[derive(Default)]
pub(super) struct Reading {
    pub(super) columns: Option<Vec<Column>>,
    pub(super) until: Option<String>,
    pub(super) skipped: Option<u64>,
    pub(super) is_counted: bool,
    /// For checking the answers that the file already has.
    pub(super) budget: Budget,
}

pub(in crate::cli) struct Rows {
    lines: Lines,
    cells: Cells,
    /// The fewest and the most cells that a row may have.
    widths: (usize, usize),
    /// The cell that fills each of the draft's columns.
    picks: Vec<usize>,
    /// The cells that hold a list of numbers.
    lists: Vec<usize>,
    /// Whether one number is a whole position, so that `120,120` may be one or two.
    is_one_enough: bool,
    /// Where each item of an answer took a row: the last row's question, which is asked only once.
    last_question: Option<Vec<String>>,
    /// The first row under a header, whose long cells later rows may refer to.
    first: Vec<String>,
    constants: Vec<Constant>,
    until: Option<Vec<String>>,
    counter: Option<Counter>,
    /// Nothing, once there can be none.
    doubts: Option<Doubts>,
}

impl Rows {
    /// Gives the draft its columns. A file is looked through for doubts, and a pipe only as far as
    /// its first row.
    pub(super) fn open(mut source: Source, reading: Reading, draft: &mut Draft) -> Result<Self> {
        let Reading { columns, until, skipped, is_counted, budget } = reading;
        let (again, is_workbook) = (source.again.take(), source.merged.is_some());
        let mut lines = Lines::new(source, again.is_none(), skipped.unwrap_or(0));
        let layout = Layout::read(&mut lines, columns, is_counted, draft);
        let Layout { mut columns, separator, header, unknown, mut widths, rows } =
            layout.map_err(|error| error.at("from"))?;
        let first = rows.first().filter(|_| header.is_some());
        let first = first.map_or(Vec::new(), |row| Cells::of(&row.1, separator));
        let constants = columns::give_constants(&mut columns, &first, draft)?;
        let picks = columns::assign(&columns, draft)?;
        let is_ragged = widths.1 == usize::MAX;
        // The empty cells at a row's end are not in a workbook, nor always in what it exports.
        if !is_ragged && (is_workbook || header.is_some()) {
            widths.0 = picks.iter().max().filter(|_| !is_workbook).map_or(0, |last| last + 1);
        }
        let is_itemised = columns.contains(&Column::Place);
        let earlier = columns.iter().enumerate().filter_map(|(place, column)| match column {
            Column::Answer(name) if !is_itemised => {
                Earlier::new(name, place, &picks, draft, &budget)
            }
            _ => None,
        });
        let mut survey = Survey::new(is_counted, is_ragged);
        survey.has_no_count_line = header.is_some() || skipped.is_some();
        survey.has_no_end_row =
            until.is_some() || columns.iter().any(|it| matches!(it, Column::Answer(_)));
        let numbers_rows = |heading: &str| {
            heading == "#" || Words::of(heading).are_only(&[Word::Number, Word::Person])
        };
        let doubts = (!draft.is_as_is).then(|| Doubts {
            survey,
            earlier: earlier.collect(),
            unknown: unknown.iter().filter(|it| !numbers_rows(&it.1)).cloned().collect(),
            choices: columns::choices(draft.topic).join(", "),
        });
        let is_list = |place: &usize| {
            matches!(
                columns[*place].field().map(|field| field.form),
                Some(Form::Numbers | Form::Seats)
            )
        };
        let split =
            |row: String| Cells::of(&row, Separator::mark_in(&row).unwrap_or(Separator::SPACES));
        let first_line = rows.first().map_or(1, |row| row.0);
        lines.held = rows.into();
        let mut rows = Self {
            lines,
            cells: Cells::new(separator).of_any_width(is_ragged),
            widths,
            lists: picks.iter().copied().filter(is_list).collect(),
            picks,
            is_one_enough: draft.is_one_number_enough(),
            last_question: is_itemised.then(Vec::new),
            first,
            constants,
            until: until.map(split),
            counter: is_counted.then(Counter::default),
            doubts,
        };
        if let Some(again) = again.filter(|_| rows.doubts.is_some()) {
            rows.look_through(rows.lines.again(again, first_line)?)?;
        }
        for (_, heading) in unknown.iter().filter(|it| !it.1.is_empty()) {
            let skipped = say!(rows_skipped_column, heading = quoted(heading));
            rows.lines.origin.warn(Flaw::on_line(header.unwrap_or(1), skipped));
        }
        Ok(rows)
    }

    fn look_through(&mut self, lines: Lines) -> Result<()> {
        let own = std::mem::replace(&mut self.lines, lines);
        while self.next()?.is_some() {
            if let Some(doubts) = &mut self.doubts
                && self.until.is_none()
                && self.counter.is_none()
                && doubts.earlier.is_empty()
                && doubts.unknown.is_empty()
            {
                doubts.survey.count(|| self.lines.pass_numbers());
            }
        }
        (self.lines, self.doubts) = (own, None);
        self.counter.iter_mut().for_each(|counter| counter.awaited = None);
        Ok(())
    }

    /// Reads the next line, and leaves `cells` empty if it holds no question.
    #[inline]
    fn next(&mut self) -> Result<Option<Split>> {
        let is_awaited = self.counter.as_ref().is_some_and(|counter| counter.awaited.is_some());
        let record =
            records::next(&mut self.lines, &mut self.cells).map_err(|error| error.at("from"))?;
        let is_the_end = |row: &Vec<String>| !is_awaited && self.is_row(row);
        let Some((line, mut split)) =
            record.filter(|_| !self.until.as_ref().is_some_and(is_the_end))
        else {
            let doubt = self.doubts.as_ref().and_then(|doubts| doubts.survey.doubt());
            let doubt = doubt.or_else(|| is_awaited.then(|| say!(rows_count_alone).into()));
            return doubt.map_or(Ok(None), |doubt| Err(self.fault(doubt)));
        };
        if self.cells.width() == 0 {
            return Ok(Some((line, split)));
        }
        for (place, cell) in self.first.iter().enumerate() {
            if self.cells.get(place) == AS_ABOVE {
                self.cells.replace(place, cell);
            }
        }
        // Tables are written with spaces in their lists, which must not be taken to group digits.
        for &place in &self.lists {
            let items: Vec<_> = unbracketed(self.cells.get(place)).split(' ').collect();
            if items.iter().all(|item| item.parse::<u64>().is_ok_and(|n| n.to_string() == *item)) {
                self.cells.replace(place, &items.join(","));
            }
        }
        if let Some(Err(doubt)) =
            self.doubts.as_mut().map(|it| it.see(line, &self.cells, is_awaited))
        {
            return Err(self.fault(doubt));
        }
        match self.counter.as_mut().map(|counter| counter.add(&self.cells)) {
            Some(None) => self.cells.clear(),
            Some(Some(Ok(1))) if self.cells.width() == 1 => {
                split = Err(say!(rows_count_of_zero).into())
            }
            Some(Some(Ok(start))) => self.cells.drop_first(start),
            Some(Some(Err(text))) => split = split.and(Err(text.into())),
            None => {}
        }
        Ok(Some((line, split)))
    }

    fn fault(&self, doubt: Flaw) -> Error {
        self.lines.origin.fault(doubt).at("from")
    }

    /// Answers each row as it comes.
    pub(in crate::cli) fn answer(mut self, table: &mut TableRun) -> Result<()> {
        let is_plain = self.last_question.is_none() && self.constants.is_empty();
        let usual_width = self.widths.0.max(self.picks.iter().max().map_or(0, |last| last + 1));
        while !table.is_settled() {
            if self.lines.may_wait() {
                table.flush()?;
            }
            let (line, split) = match self.next() {
                Ok(Some(record)) => record,
                Ok(None) => break,
                Err(error) if self.lines.is_stream => return table.flush().and(Err(error)),
                Err(error) => return Err(error),
            };
            // Most rows leave nothing to check.
            if is_plain && split.is_ok() && self.cells.are_small_numbers(usual_width) {
                table.run_row(line, self.picks.iter().map(|&place| self.cells.get(place)))?;
            } else if split.is_err() || self.cells.width() > 0 && !self.repeats_a_question() {
                self.answer_row(line, split, table)?;
            }
        }
        Ok(())
    }

    fn answer_row(
        &self,
        line: u64,
        split: std::result::Result<(), Flaw>,
        table: &mut TableRun,
    ) -> Result<()> {
        let cells = self.picks.iter().map(|&place| self.cells.get(place));
        let has_changed = |(place, _, cell): &&Constant| self.cells.get(*place) != cell;
        if let Some(flaw) = split.err().or_else(|| self.flaw().map(Flaw::new)) {
            table.refuse_row(line, cells, flaw.into())
        } else if let Some((_, field, _)) = self.constants.iter().find(has_changed) {
            table.refuse_row(line, cells, columns::cannot_vary(field))
        } else if self.cells.width() > self.picks.len() && self.widths.1 == usize::MAX {
            table.run_row(line, self.cells.iter())
        } else {
            table.run_row(line, cells)
        }
    }

    fn repeats_a_question(&mut self) -> bool {
        let Some(last) = &mut self.last_question else { return false };
        let question = self.picks.iter().map(|&place| self.cells.get(place).to_owned()).collect();
        std::mem::replace(last, question) == *last
    }

    /// A cell with spaces counts as several, since a judge's last line need not match the others.
    fn is_row(&self, row: &[String]) -> bool {
        self.cells
            .iter()
            .flat_map(|cell| cell.split(' '))
            .eq(row.iter().flat_map(|it| it.split(' ')))
    }

    /// What keeps this one row from being answered.
    fn flaw(&self) -> Option<Text> {
        let ((fewest, most), found) = (self.widths, self.cells.width());
        let is_ragged = most == usize::MAX;
        // A row that may be of any length has no empty cells at its end.
        if found > most || (if is_ragged { found } else { self.cells.count() }) < fewest {
            let flaw = say!(rows_width, found, expected = if is_ragged { fewest } else { most });
            return Some(if most == 1 { say!(rows_maybe_count_line, flaw) } else { flaw });
        }
        let further = (self.picks.len()..found).filter(|_| is_ragged);
        self.picks.iter().copied().chain(further).find_map(|place| match self.cells.get(place) {
            NO_VALUE => Some(say!(cell_no_value)),
            _ if self.lines.origin.is_as_is => None,
            cell => spoilt(cell).or_else(|| self.doubt_about_digits(place, cell)),
        })
    }

    /// Commas and spaces may part numbers, or group the digits of one.
    fn doubt_about_digits(&self, place: usize, cell: &str) -> Option<Text> {
        let separator = self.cells.separator();
        let is_thousands =
            |before: &str| cell.len() == 3 && before.len() < 4 && !before.starts_with('0');
        if cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit()) {
            let may_group = [Separator::COMMA, Separator::SPACES].contains(&separator);
            let before = self.cells.get(place.checked_sub(1).filter(|_| may_group)?);
            return is_thousands(before).then(|| say!(rows_split_number, before, cell));
        }
        let is_loose =
            cell.contains(' ') || [Separator::SPACES, Separator::NONE].contains(&separator);
        (self.is_one_enough && is_loose && !self.lists.contains(&place) && may_be_several(cell))
            .then(|| QuestionFault::SeveralNumbers { text: cell.into() }.say())
    }
}
