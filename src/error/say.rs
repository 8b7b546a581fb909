//! Errors that any game can meet.

use super::amount::{duration, memory};
use super::{Cancelled, Cause, Error, Limit, OutputFault, Things, ValueFault, closest};
use crate::int::MAX_DIGITS;
use crate::words::shorten::{opening, printable, quoted};
use crate::words::{Say, Text};

/// The likely slip if there is one, or else other advice.
pub(crate) fn meant(closest: &Option<String>, otherwise: Text) -> Text {
    closest.as_ref().map_or(otherwise, |closest| say!(did_you_mean, closest = quoted(closest)))
}

impl Say for Cancelled {
    fn say(&self) -> Text {
        say!(cancelled)
    }
}

impl Say for ValueFault {
    fn say(&self) -> Text {
        match self {
            Self::TooSmall { value, least } => say!(value_too_small, value, least),
            Self::Outside { value, least, most } => say!(value_outside, value, least, most),
            Self::NotAmong { given, choices } => {
                let any = say!(value_give_one_of, choices = Text::or(choices));
                let advice = meant(&closest(given, choices.iter().copied()), any);
                say!(value_not_among, given = quoted(given), advice)
            }
            Self::Repeated { value } => say!(value_repeated, value),
            Self::TooFew { given, least } => say!(value_too_few, given, least),
            Self::Descending { from, to } => say!(value_descending, from, to),
        }
    }
}

impl Say for Limit {
    fn say(&self) -> Text {
        match self {
            Self::Work { estimate, allowed } => {
                match (duration(*estimate), duration(*allowed as f64)) {
                    (estimate, allowed) if estimate == allowed => say!(limit_just_over, allowed),
                    (estimate, allowed) => say!(limit_work, estimate, allowed),
                }
            }
            Self::UsedUp { allowed } => say!(limit_used_up, allowed = duration(*allowed as f64)),
            Self::SearchedUpTo { checked } => {
                say!(limit_searched_up_to, checked, next = checked + 1)
            }
            Self::GuessedUpTo { held } => say!(limit_guessed_up_to, held),
            Self::Reply { most } => say!(limit_reply, most = memory(*most as f64)),
            Self::Memory { bytes, allowed } => {
                say!(limit_memory, needed = memory(*bytes), allowed = memory(*allowed as f64))
            }
            Self::OutOfMemory { bytes } => say!(limit_out_of_memory, needed = memory(*bytes)),
            Self::Digits => say!(limit_digits, most = MAX_DIGITS),
            Self::TooMany { things, most } => say!(limit_too_many, things, most),
            Self::Picture { things, most } => say!(limit_picture, things, most),
        }
    }
}

impl Say for Things {
    fn say(&self) -> Text {
        match self {
            Self::People => say!(things_people),
            Self::Cells => say!(things_cells),
            Self::Moves => say!(things_moves),
            Self::Numbers => say!(things_numbers),
            Self::Squares => say!(things_squares),
            Self::Rows => say!(things_rows),
            Self::Characters => say!(things_characters),
            Self::DigitsInANumber => say!(things_digits),
            Self::Bytes => say!(things_bytes),
        }
    }
}

impl Say for OutputFault {
    fn say(&self) -> Text {
        match self {
            Self::ClosedPipe => say!(output_closed),
            Self::Write { path: None, cause } => say!(output_unwritable, cause),
            Self::Write { path: Some(path), cause } => {
                say!(output_unwritable_file, path = printable(path), cause)
            }
        }
    }
}

impl Say for Cause {
    fn say(&self) -> Text {
        match self {
            Self::NotFound => say!(cause_not_found),
            Self::NotAllowed => say!(cause_not_allowed),
            Self::Folder => say!(cause_folder),
            Self::DiskFull => say!(cause_disk_full),
            Self::Other(text) => printable(text).say(),
        }
    }
}

/// The argument at fault, named as in JSON, and then the cause.
impl Say for Error {
    fn say(&self) -> Text {
        let field = self.field().map(|field| printable(opening(field)).say());
        Text::joined(field.into_iter().chain([self.fault().say()]), ": ")
    }
}
