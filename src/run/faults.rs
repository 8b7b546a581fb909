//! The rows of a table that have no answer.

use super::Status;
use crate::table::TableFault;
use crate::{Error, Lang};

/// So many rows that fail alike are still named one by one, if other rows follow them.
const MOST_HELD: usize = 20;

/// A row with no answer.
pub(crate) struct RowFault<'a> {
    /// Its swept arguments: `n = 0, step = 3`.
    pub(crate) arguments: String,
    /// Its line, if it came from a file.
    pub(crate) line: Option<u64>,
    pub(crate) error: &'a Error,
}

pub(super) struct Faults<'a> {
    complain: &'a mut dyn FnMut(RowFault),
    pub(super) count: u64,
    /// The worst so far.
    pub(super) status: Status,
    last: Option<Error>,
    /// While every row has failed as the first did: the later ones, which have not been told yet.
    /// Of a long run, the latest is kept last.
    alike: Option<Vec<(String, Option<u64>, Error)>>,
}

impl<'a> Faults<'a> {
    pub(super) fn new(complain: &'a mut dyn FnMut(RowFault)) -> Self {
        Self { complain, count: 0, status: Status::Answered, last: None, alike: Some(Vec::new()) }
    }

    pub(super) fn add(&mut self, arguments: String, line: Option<u64>, error: Error) {
        let is_alike =
            |last: &Error| *last == error || line.is_none() && gist(last) == gist(&error);
        if self.alike.is_some() && self.last.as_ref().is_some_and(|last| !is_alike(last)) {
            self.row_differs();
        }
        match self.alike.as_mut().filter(|_| self.count > 0) {
            Some(held) => {
                held.truncate(MOST_HELD);
                held.push((arguments, line, error.clone()));
            }
            None => (self.complain)(RowFault { arguments, line, error: &error }),
        }
        self.status = self.status.max(Status::of(&error));
        self.count += 1;
        self.last = Some(error);
    }

    /// Notes that the fault of the first rows, if they had one, is not that of every row.
    #[inline]
    pub(super) fn row_differs(&mut self) {
        if self.alike.is_some() {
            self.tell_held(MOST_HELD);
        }
    }

    /// Names each row that was held back, or sums them up if they are more than `most`.
    #[cold]
    fn tell_held(&mut self, most: usize) {
        let mut held = self.alike.take().unwrap_or_default();
        if held.len() > most {
            held.drain(..held.len() - 1);
            held[0].2 = TableFault::Alike { rows: self.count }.into();
        }
        for (arguments, line, error) in held {
            (self.complain)(RowFault { arguments, line, error: &error });
        }
    }

    /// What stopped the rows that failed, if limits alone did.
    pub(super) fn limit(&self) -> Option<Error> {
        self.last.clone().filter(|_| self.status == Status::OverLimit)
    }
}

/// However the table ends, the rows that were held back are told of.
impl Drop for Faults<'_> {
    fn drop(&mut self) {
        self.tell_held(0);
    }
}

/// A message without its numbers, which may be the row's own.
fn gist(error: &Error) -> String {
    error.message(Lang::En).replace(char::is_numeric, "")
}
