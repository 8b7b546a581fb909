//! The people of a list, or the doubt that stops it, with the options that settle that doubt.

use super::people::Verdict;
use super::without::absentees;
use super::{ClassList, ListRow, NotAPerson};
use crate::ask::MAX_NAMES;
use crate::input::spoilt::is_an_error;
use crate::input::text::{folded, tidied};
use crate::input::{Flaw, NO_VALUE};
use crate::words::shorten::{numbered, quoted, steers};
use crate::words::{Say, Text};
use crate::{Lang, Result};

/// Past this many, rows are only counted.
const MOST_WARNINGS: usize = 200;
const MOST_DOUBTS: usize = 20;

pub(crate) struct Seating<'a> {
    pub(crate) names: Vec<&'a str>,
    pub(crate) warnings: Vec<Flaw>,
}

impl ClassList {
    /// The people, in order.
    ///
    /// # Errors
    /// If nobody is listed or a name is damaged; and, unless the list is taken
    /// [as it is](ClassList::as_is), if a row or the choice of columns is in doubt.
    pub fn names(&self) -> Result<Vec<&str>> {
        self.seat(&[]).map(|seating| seating.names)
    }

    /// A sentence for each row that was left out or is in doubt, and for the columns that were taken.
    ///
    /// ```
    /// let list = oyun::ClassList::read("Ada\nCan\nTotal: 2", &Default::default())?;
    /// assert!(list.warnings(oyun::Lang::En)[0].contains("\"Total: 2\" was left out"));
    /// # Ok::<(), oyun::Error>(())
    /// ```
    pub fn warnings(&self, lang: Lang) -> Vec<String> {
        self.remarks(self.rows()).iter().map(|flaw| lang.say(flaw)).collect()
    }

    pub(crate) fn seat(&self, absent: &[&str]) -> Result<Seating<'_>> {
        let is_seated = |row: &ListRow| row.left_out().is_none();
        let names: Vec<_> = self.rows().filter(is_seated).map(|row| row.name).collect();
        if self.are_columns_in_doubt && !self.choice.is_as_is {
            return Err(self.doubt_about_columns().into());
        } else if names.is_empty() {
            return Err(Flaw::new(say!(list_no_names)).into());
        } else if names.len() > MAX_NAMES {
            return Err(Flaw::over_limit(say!(list_too_many_people, most = MAX_NAMES)).into());
        }
        let left_out = self.rows().filter(|row| !is_seated(row) && !row.name.is_empty());
        let is_absent =
            absentees(&names, absent, &left_out.map(|row| row.name).collect::<Vec<_>>())?;
        // Each row that the user has not taken out, with its place among the people.
        let placed = self.rows().scan(0, |place, row| {
            *place += usize::from(is_seated(&row));
            Some((*place, row))
        });
        let kept = placed.filter(|(place, row)| !is_seated(row) || !is_absent[place - 1]);
        let present = kept.clone().map(|it| it.1).filter(is_seated);
        let doubtful: Vec<_> =
            kept.clone().filter(|it| it.1.is_doubtful() && !self.choice.is_as_is).collect();
        if let Some(flaw) =
            present.clone().find_map(damage).or_else(|| self.doubt_about_rows(&doubtful))
        {
            return Err(flaw.into());
        }
        let warnings = self.remarks(kept.map(|it| it.1).filter(|row| !absent.contains(&row.name)));
        Ok(Seating { names: present.map(|row| row.name).collect(), warnings })
    }

    /// The header, or else the first row that may be one.
    fn top_row(&self) -> super::grid::Row<'_> {
        let first = || self.grid.rows_from(0).position(|row| row.is_wide() == self.grid.is_table);
        self.grid.row(self.header.or_else(first).unwrap_or(0))
    }

    /// The columns that look like names, each with its number and its top cell.
    fn candidates(&self) -> String {
        let cells = self.top_row().cells().zip(&self.columns);
        let has_some = self.columns.iter().filter(|it| it.looks_like_names()).count() > 1;
        numbered(cells.map(|(cell, it)| if it.looks_like_names() || !has_some { cell } else { "" }))
    }

    /// The chosen columns as a value of `column`, by their cells in a row where that can be typed.
    fn by_heading(&self, row: super::grid::Row) -> Option<String> {
        let cells: Vec<_> = self.chosen.iter().map(|&place| tidied(row.get(place))).collect();
        let is_fit = |cell: &String| {
            row.cells().filter(|other| folded(other) == folded(cell)).count() == 1
                && (1..80).contains(&cell.len())
                && cell.parse::<u64>().is_err()
                && !cell.contains(|c| steers(c) || "\",$`\\!".contains(c))
        };
        cells.iter().all(is_fit).then(|| format!("\"{}\"", cells.join(",")))
    }

    /// How many blocks side by side the table may be; 1 if it does not look so.
    pub(in crate::input) fn blocks(&self) -> usize {
        let own = folded(self.columns[self.chosen[0]].heading());
        let is_alike = |column: &&super::ListColumn| {
            column.looks_like_names()
                && [own.as_str(), ""].contains(&folded(column.heading()).as_str())
        };
        self.columns.iter().filter(is_alike).count().max(1)
    }

    fn doubt_about_columns(&self) -> Flaw {
        let row = self.top_row();
        let numbers = self.chosen.iter().map(|place| (place + 1).to_string());
        let (numbers, headings) = (numbers.collect::<Vec<_>>().join(","), self.by_heading(row));
        let likely = headings.clone().filter(|_| self.header.is_some()).unwrap_or(numbers);
        let mut sentences = vec![say!(list_several_columns, cells = self.candidates(), likely)];
        let headings = headings.filter(|_| self.header.is_none());
        sentences.extend(headings.map(|headings| say!(list_if_a_header, headings)));
        sentences
            .extend((self.blocks() > 1).then(|| say!(list_if_in_blocks, blocks = self.blocks())));
        Flaw::on_line(row.line, Text::joined(sentences, " "))
    }

    /// Tells of the first doubt, and of the others of its kind.
    fn doubt_about_rows(&self, doubtful: &[(usize, ListRow)]) -> Option<Flaw> {
        let (place, first) = *doubtful.first()?;
        let alike = doubtful.iter().filter(|it| it.1.verdict == first.verdict);
        let (count, shown) = (alike.clone().count(), alike.clone().take(MOST_DOUBTS));
        let rows =
            shown.map(|(_, row)| say!(list_row, text = quoted(&text_of(*row)), line = row.line()));
        let more = (count > MOST_DOUBTS).then(|| say!(list_more_rows, count = count - MOST_DOUBTS));
        let rows = Text::and(rows.chain(more));
        let places = Text::joined(alike.take(MOST_WARNINGS).map(|it| it.0), ",");
        let text = match first.verdict {
            Verdict::Nameless => say!(list_nameless, rows, cells = self.candidates()),
            Verdict::Repeated => say!(list_repeated, rows, places),
            Verdict::Several if self.grid.is_table && !first.row.may_be_several => {
                say!(list_too_wide, rows, found = first.row.width())
            }
            Verdict::Several => say!(list_several_people, rows),
            _ => say!(list_odd_rows, rows, count, places),
        };
        let may_head = place == 1 && first.verdict == Verdict::Odd && self.header.is_none();
        let by_heading =
            self.by_heading(first.row).map(|headings| say!(list_if_a_header, headings));
        let by_skipping = self.choice.may_skip.then(|| say!(list_if_a_title, line = first.line()));
        let further = by_heading.into_iter().chain(by_skipping).filter(|_| may_head);
        Some(Flaw::new(Text::joined([text].into_iter().chain(further), " ")))
    }

    /// A header that the user has named is not told of.
    fn remarks<'r>(&self, rows: impl Iterator<Item = ListRow<'r>>) -> Vec<Flaw> {
        let (top, is_guessed) = (self.top_row(), self.choice.columns.is_empty());
        let is_named = self.choice.has_a_heading();
        let of_row = |row: ListRow| {
            let text = || quoted(&text_of(row));
            let remark = match row.left_out() {
                Some(NotAPerson::Header) if is_named && row.line() == top.line => return None,
                Some(reason) => say!(list_left_out, text = text(), reason),
                None if row.verdict == Verdict::Repeated => return None,
                None if row.is_doubtful() => say!(list_taken_as_a_person, text = text()),
                None => return None,
            };
            Some(Flaw::on_line(row.line(), remark))
        };
        let cells =
            top.cells().zip(&self.columns).map(|(cell, it)| if it.is_chosen() { cell } else { "" });
        let columns = Flaw::on_line(top.line, say!(list_chosen_columns, cells = numbered(cells)));
        let columns = (is_guessed && top.is_wide()).then_some(columns);
        let mut all = columns.into_iter().chain(rows.filter_map(of_row));
        let mut remarks: Vec<_> = all.by_ref().take(MOST_WARNINGS).collect();
        if let count @ 1.. = all.count() {
            remarks.push(say!(list_more_warnings, count).into());
        }
        remarks
    }
}

/// A row as a message shows it.
fn text_of(row: ListRow) -> String {
    match row.left_out() {
        None | Some(NotAPerson::Figures) if !row.name.is_empty() => row.name.into(),
        _ => tidied(&row.row.filled().take(8).collect::<Vec<_>>().join(" ")),
    }
}

fn damage(row: ListRow) -> Option<Flaw> {
    let text = if row.name.contains(NO_VALUE) {
        say!(cell_no_value)
    } else if is_an_error(row.name) {
        say!(list_error_code, name = quoted(row.name))
    } else if row.name.contains(|c| steers(c) || c == char::REPLACEMENT_CHARACTER) {
        say!(list_damaged, name = quoted(row.name))
    } else {
        return None;
    };
    Some(Flaw::on_line(row.line(), text))
}

impl Say for NotAPerson {
    fn say(&self) -> Text {
        match self {
            Self::Title => say!(list_reason_title),
            Self::Header => say!(list_reason_header),
            Self::Figures => say!(list_reason_figures),
            Self::NoName => say!(list_reason_no_name),
        }
    }
}
