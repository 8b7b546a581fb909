//! What is wrong, or doubtful, in what a file holds.

use crate::error::{ErrorKind, Fault};
use crate::words::{Say, Text, printable};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flaw(Box<Details>);

/// Boxed, since each row of a file is read to a result that has room for one.
#[derive(Clone, Debug, PartialEq)]
struct Details {
    text: Text,
    kind: ErrorKind,
    path: Option<String>,
    line: Option<u64>,
}

impl Flaw {
    pub(crate) fn new(text: Text) -> Self {
        Self::of_kind(ErrorKind::BadInput, text)
    }

    pub(crate) fn over_limit(text: Text) -> Self {
        Self::of_kind(ErrorKind::OverLimit, text)
    }

    fn of_kind(kind: ErrorKind, text: Text) -> Self {
        Self(Box::new(Details { text, kind, path: None, line: None }))
    }

    pub(crate) fn on_line(line: u64, text: Text) -> Self {
        Self::new(text).at(line)
    }

    pub(crate) fn at(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn in_file(mut self, path: &str) -> Self {
        self.0.path = Some(printable(path).into());
        self
    }
}

impl From<Text> for Flaw {
    fn from(text: Text) -> Self {
        Self::new(text)
    }
}

impl Say for Flaw {
    fn say(&self) -> Text {
        let Details { text: flaw, path, line, .. } = &*self.0;
        match (path, *line) {
            (Some(path), Some(line)) => say!(file_flaw_on_line, path, line, flaw),
            (Some(path), None) => say!(file_flaw, path, flaw),
            (None, Some(line)) => say!(flaw_on_line, line, flaw),
            (None, None) => flaw.clone(),
        }
    }
}

impl Fault for Flaw {
    fn kind(&self) -> ErrorKind {
        self.0.kind
    }
}
