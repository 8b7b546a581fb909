//! What can go wrong in starting the server, or with a request before it is a question.

use crate::error::{Cause, ErrorKind, Fault, memory};
use crate::words::shorten::quoted;
use crate::words::{Say, Text};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ServerFault {
    NotAPort { given: String },
    NotAnAddress { given: String },
    ForeignAddress { address: String },
    PortInUse { port: u16 },
    CannotListen { address: String, cause: Cause },

    NoSuchRoute,
    WrongMethod,
    Unreadable,
    Stalled { seconds: u64 },

    BodyTooBig { most: usize },
    TooLongForQr,
    Busy,
    Overdue { seconds: u64 },
    Panicked,
}

impl Fault for ServerFault {
    fn kind(&self) -> ErrorKind {
        use ServerFault::*;
        match self {
            BodyTooBig { .. } | TooLongForQr | Busy | Overdue { .. } | Panicked => {
                ErrorKind::OverLimit
            }
            _ => ErrorKind::BadInput,
        }
    }
}

impl Say for ServerFault {
    fn say(&self) -> Text {
        match self {
            Self::NotAPort { given } => say!(server_not_a_port, given = quoted(given)),
            Self::NotAnAddress { given } => say!(server_not_an_address, given = quoted(given)),
            Self::ForeignAddress { address } => say!(server_foreign_address, address),
            Self::PortInUse { port } => say!(server_port_in_use, port = u32::from(*port)),
            Self::CannotListen { address, cause } => say!(server_cannot_listen, address, cause),
            Self::NoSuchRoute => say!(server_no_such_route),
            Self::WrongMethod => say!(server_wrong_method),
            Self::Unreadable => say!(server_unreadable),
            Self::Stalled { seconds } => say!(server_stalled, seconds),
            Self::BodyTooBig { most } => say!(server_body_too_big, most = memory(*most as f64)),
            Self::TooLongForQr => say!(server_too_long_for_qr),
            Self::Busy => say!(server_busy),
            Self::Overdue { seconds } => say!(server_overdue, seconds),
            Self::Panicked => say!(server_panicked),
        }
    }
}
