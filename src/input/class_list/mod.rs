//! The one reader of class lists: text to a `grid`, its `header` and `columns`, then its `people`.
//!
//! It reads what is certain. Whatever is not becomes a doubt, and `seating` stops at it.

mod columns;
mod grid;
mod header;
mod people;
mod seating;
#[cfg(test)]
mod tests;
mod trim;
mod usual;
mod without;

use super::{Flaw, Separator};
use crate::ask::reading::unbracketed;
use crate::{Budget, Result};
pub use columns::ListColumn;
use grid::Grid;
pub use people::NotAPerson;
use people::Verdict;
pub(super) use trim::is_private;
pub(crate) use without::{absent_in, absentees, leave_out};

const WORK_OF_A_BYTE: u64 = 50;
const WORK_OF_A_ROW: u64 = 2000;
/// Columns further right are not looked at, though they can be chosen.
const WIDEST: usize = 100;

/// A class list as it was pasted or exported: its table, its columns of names, and its people.
///
/// Headers, totals and numbering are left out where that is certain. Where a row may or may not be a
/// person, or the names may be in other columns, [`ClassList::names`] refuses.
///
/// ```
/// use oyun::{Budget, ClassList};
///
/// let text = "Class 7B\nNo;First name;Last name\n1;Ada;Alder\n2;Can;Meşe\nTotal: 2";
/// let list = ClassList::read(text, &Budget::default())?;
/// assert_eq!(list.names()?, ["Ada Alder", "Can Meşe"]);
/// # Ok::<(), oyun::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ClassList {
    grid: Grid,
    choice: Choice,
    header: Option<usize>,
    columns: Vec<ListColumn>,
    /// The columns that make a name, in order.
    pub(super) chosen: Vec<usize>,
    /// Whether the names may as well be in others.
    pub(super) are_columns_in_doubt: bool,
    /// What each row has in those columns, and whether that is a person.
    names: Vec<String>,
    verdicts: Vec<Verdict>,
}

/// What the user, or the file, says about a list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    /// Headings or numbers; each may be several, parted by commas.
    pub(crate) columns: Vec<String>,
    /// How many tables stand side by side.
    pub(crate) blocks: Option<u64>,
    /// Lines to drop. With 0, every row is a person.
    pub(crate) skipped: Option<u64>,
    /// Whether the user has an option for that.
    pub(crate) may_skip: bool,
    pub(crate) is_as_is: bool,
    pub(crate) separator: Option<Separator>,
    /// The lines that share a merged cell with the line above, in order.
    pub(crate) merged: Vec<u64>,
}

impl Choice {
    fn has_a_heading(&self) -> bool {
        self.columns.iter().any(|column| column.contains(char::is_alphabetic))
    }
}

/// A row of a [`ClassList`] that is not blank.
///
/// ```
/// use oyun::{ClassList, NotAPerson};
///
/// let list = ClassList::read("1. Ada\n2. Can\n\nTotal: 2", &Default::default())?;
/// let rows: Vec<_> = list.rows().map(|row| (row.line(), row.name(), row.left_out())).collect();
/// assert_eq!(rows[1..], [(2, "Can", None), (4, "Total: 2", Some(NotAPerson::Figures))]);
/// # Ok::<(), oyun::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ListRow<'a> {
    row: grid::Row<'a>,
    name: &'a str,
    verdict: Verdict,
}

impl ClassList {
    /// Reads a list, and chooses the columns that look most like names.
    ///
    /// # Errors
    /// If the text has no rows, leaves a quotation open, or is past the budget or a million rows.
    pub fn read(text: &str, budget: &Budget) -> Result<Self> {
        Self::read_columns(text, &[], budget)
    }

    /// Reads a list whose names are in these columns, each given by heading or by number from 1.
    ///
    /// ```
    /// let text = "Alder,Ada\nMeşe,Can";
    /// let list = oyun::ClassList::read_columns(text, &["2", "1"], &Default::default())?;
    /// assert_eq!(list.names()?, ["Ada Alder", "Can Meşe"]);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`ClassList::read`], and if there is no such column.
    pub fn read_columns(text: &str, columns: &[&str], budget: &Budget) -> Result<Self> {
        Self::read_blocks(text, 1, columns, budget)
    }

    /// Reads a list that stands in so many blocks side by side, one block after another.
    ///
    /// ```
    /// let text = "No,Name,No,Name\n1,Ada,3,Ece\n2,Can";
    /// let list = oyun::ClassList::read_blocks(text, 2, &[], &Default::default())?;
    /// assert_eq!(list.names()?, ["Ada", "Can", "Ece"]);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`ClassList::read_columns`].
    pub fn read_blocks(text: &str, blocks: u64, columns: &[&str], budget: &Budget) -> Result<Self> {
        let columns = columns.iter().map(|column| column.to_string()).collect();
        Self::read_as(text, Choice { columns, blocks: Some(blocks), ..Choice::default() }, budget)
    }

    pub(crate) fn read_as(text: &str, choice: Choice, budget: &Budget) -> Result<Self> {
        if choice.columns.iter().flat_map(|text| text.split(',')).count() > WIDEST {
            return Err(Flaw::over_limit(say!(file_too_many_columns, most = WIDEST)).into());
        }
        budget.admit_memory(4.0 * text.len() as f64)?;
        budget.spend(WORK_OF_A_BYTE * text.len() as u64)?;
        let grid = Grid::read(unbracketed(text.trim_start_matches('\u{feff}')), &choice)?;
        budget.spend(WORK_OF_A_ROW * grid.len() as u64)?;
        let (wanted, named_header) = header::find_columns(&grid, &choice.columns)?;
        let header =
            named_header.or_else(|| header::find(&grid).filter(|_| choice.skipped != Some(0)));
        let (columns, chosen, are_columns_in_doubt) = columns::choose(&grid, header, wanted);
        let (names, verdicts) = (trim::names(&grid, header, &chosen), Vec::new());
        let list =
            Self { grid, choice, header, columns, chosen, are_columns_in_doubt, names, verdicts };
        Ok(Self { verdicts: people::judge(&list), ..list })
    }

    /// Settles every doubt: the columns stay as they were chosen, and each doubtful row that has a
    /// name is a person.
    ///
    /// ```
    /// let list = oyun::ClassList::read("Maths 7\nAda\nCan", &Default::default())?;
    /// assert!(list.names().is_err());
    /// assert_eq!(list.as_is().names()?, ["Maths 7", "Ada", "Can"]);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    #[must_use]
    #[allow(clippy::wrong_self_convention, reason = "it is named after the option")]
    pub fn as_is(mut self) -> Self {
        self.choice.is_as_is = true;
        self
    }

    /// The columns, from the left.
    pub fn columns(&self) -> &[ListColumn] {
        &self.columns
    }

    /// Every row that is not blank, people or not.
    pub fn rows(&self) -> impl Iterator<Item = ListRow<'_>> + Clone {
        let rows = self.grid.rows_from(0).zip(&self.names).zip(&self.verdicts);
        rows.map(|((row, name), &verdict)| ListRow { row, name, verdict })
    }
}

impl<'a> ListRow<'a> {
    /// The line of the text on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.row.line
    }

    /// Its cells, up to the last that is filled.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.row.cells()
    }

    /// Its cells in the chosen columns, joined by spaces and without numbering.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// Why it is no person; nothing if it is one, or may be.
    pub fn left_out(&self) -> Option<NotAPerson> {
        match self.verdict {
            Verdict::LeftOut(reason) => Some(reason),
            Verdict::Nameless => Some(NotAPerson::NoName),
            _ => None,
        }
    }

    /// Whether it may or may not be a person, or seems to be one whose name is missing.
    pub fn is_doubtful(&self) -> bool {
        !matches!(self.verdict, Verdict::Person | Verdict::LeftOut(_))
    }
}
