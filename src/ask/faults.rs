//! What can be wrong with the way a question is put.

use crate::error::Fault;
use crate::words::Text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum QuestionFault {
    Missing {
        any_of: Vec<Text>,
    },
    Twice,
    Rivals {
        one: Text,
        other: Text,
    },
    Meaningless {
        command: String,
    },
    /// The option means something only together with another.
    OnlyWith {
        other: Text,
    },
    Expected(Expected),
    EmptyItem {
        place: usize,
    },
    /// `120,120`, where it may be one number or two.
    SeveralNumbers {
        text: String,
    },
    OpenRange {
        range: String,
    },
    UnknownName {
        name: String,
        closest: Option<String>,
    },
    RepeatedName {
        name: String,
    },

    /// Arguments whose formulas wait for each other.
    Circular,
    NoSingleValue {
        variable: &'static str,
    },
    TooManyRanges {
        most: usize,
    },
    NoTable {
        command: String,
    },
    NoSuchValue {
        name: &'static str,
    },
    NotANumber,
    WrongFormat {
        format: &'static str,
    },

    NotJson {
        line: usize,
        column: usize,
    },
    UnknownField {
        name: String,
        closest: Option<String>,
    },
    Float {
        text: String,
    },

    UnknownOption {
        name: String,
        closest: Option<String>,
    },
    NeedsValue,
    TakesNoValue,
    TooManyArguments {
        given: String,
        usage: String,
    },
    NotUnicode {
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Single,
    List,
    Boolean,
}

impl Fault for QuestionFault {
    fn field(&self) -> Option<&str> {
        match self {
            Self::UnknownField { name, .. } => Some(name),
            _ => None,
        }
    }
}
