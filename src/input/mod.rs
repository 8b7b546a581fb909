//! Class lists and rows, from text.
//!
//! Text with one sensible reading gets it, and text with two is refused, with the way to choose each.

mod cells;
mod class_list;
mod flaw;
pub(crate) mod options;
mod question;
mod spoilt;
pub(crate) mod text;
mod vocabulary;

pub(crate) use cells::{Cells, Record, Separator, TALLEST_RECORD};
pub(crate) use class_list::{Choice, absent_in, leave_out};
pub use class_list::{ClassList, ListColumn, ListRow, NotAPerson};
pub(crate) use flaw::Flaw;
pub(crate) use question::NAMES_QUESTION;
pub(crate) use spoilt::{NO_VALUE, is_date, spoilt};
pub(crate) use vocabulary::{Word, Words};
