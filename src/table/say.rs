//! What goes wrong with a table, and what is remarked on its conclusion.

use super::{Remark, TableFault};
use crate::words::shorten::quoted;
use crate::words::{Say, Text};

impl Say for TableFault {
    fn say(&self) -> Text {
        match self {
            Self::BadIndex { text } => say!(table_bad_index, text = quoted(text)),
            Self::NotANumber => say!(table_not_a_number),
            Self::NoValueThere => say!(table_no_value_there),
            Self::NotEarlier => say!(table_not_earlier),
            Self::NoVariable { argument } => say!(table_no_variable, argument),
            Self::NoRows => say!(table_no_rows),
            Self::Alike { rows } => say!(table_alike, rows),
            Self::NoTotal { arguments, line, cause } => {
                let place = line.map_or_else(|| arguments.say(), |line| say!(table_line, line));
                say!(table_no_total, place, cause)
            }
            Self::TooManyToHold { most } => say!(table_too_many_to_hold, most),
            Self::Silent { cause } => say!(table_silent, cause),
        }
    }
}

impl Say for Remark {
    fn say(&self) -> Text {
        match *self {
            Self::LooksLikeAClaim => say!(remark_looks_like_a_claim),
            Self::NoAnswer => say!(remark_no_answer),
            Self::Circular { rows, held } if rows == held => say!(remark_circular),
            Self::Circular { rows, .. } => say!(remark_partly_circular, rows),
            Self::TooFewRows { rows } => say!(remark_too_few_rows, rows),
            Self::Refuted { rows, ref place } => say!(remark_refuted, rows, place),
            Self::Chosen { argument } => say!(remark_chosen, argument),
        }
    }
}
