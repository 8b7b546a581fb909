//! Many questions at once.
//!
//! A [`Sweep`] visits the rows, a [`Selection`] keeps some and gives each its value, and they are
//! then either printed or summed up in one [`Conclusion`].

mod conclusion;
pub(crate) mod discover;
mod faults;
pub(crate) mod options;
mod pace;
mod row_formula;
mod say;
mod selection;
pub(crate) mod sweep;
mod total;
mod trial;

pub(crate) use conclusion::{Conclusion, Inquiry};
pub(crate) use faults::{Remark, TableFault};
pub(crate) use options::TotalKind;
pub(crate) use pace::Pace;
pub(crate) use selection::Selection;
pub(crate) use sweep::Sweep;
pub(crate) use total::Total;
pub(crate) use trial::Verdict;
