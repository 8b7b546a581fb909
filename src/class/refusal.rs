//! Why a class turns a request down.

use crate::error::{ErrorKind, Fault};
use crate::words::shorten::steers;
use crate::words::{Say, Text};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ground {
    Invalid,
    /// The key or token is not one that may do this.
    Stranger,
    Forbidden,
    Missing,
    /// The class has moved on since the request was made.
    Outdated,
    TooLong,
    Full,
    TooOften,
    /// The store cannot be read or written.
    Unavailable,
}

#[derive(Debug, PartialEq)]
struct Refusal(Ground, Text);

impl Ground {
    pub(crate) fn of(error: &Error) -> Option<Self> {
        error.downcast().map(|Refusal(ground, _)| *ground)
    }

    pub(crate) fn because(self, reason: Text) -> Error {
        Refusal(self, reason).into()
    }
}

impl Fault for Refusal {
    fn kind(&self) -> ErrorKind {
        use Ground::*;
        match self.0 {
            TooLong | Full | TooOften | Unavailable => ErrorKind::OverLimit,
            _ => ErrorKind::BadInput,
        }
    }
}

impl Say for Refusal {
    fn say(&self) -> Text {
        self.1.clone()
    }
}

/// Lets through one line of up to `most` characters.
pub(super) fn check_line(field: &'static str, text: &str, most: usize) -> Result<()> {
    let refusal = match text.chars().count() {
        length if length > most => Ground::TooLong.because(say!(class_text_too_long, most)),
        _ if text.contains(steers) => Ground::Invalid.because(say!(class_text_unprintable)),
        _ => return Ok(()),
    };
    Err(refusal.at(field))
}

pub(super) fn check_count(field: &'static str, count: usize, most: usize) -> Result<()> {
    if count > most {
        return Err(Ground::TooLong.because(say!(class_list_too_long, most)).at(field));
    }
    Ok(())
}
