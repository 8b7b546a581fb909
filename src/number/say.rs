//! What is wrong with a typed number or formula.

use super::NumberFault;
use crate::words::shorten::quoted;
use crate::words::{Say, Text};

impl Say for NumberFault {
    fn say(&self) -> Text {
        match self {
            Self::Empty => say!(number_empty),
            Self::Ambiguous { text, grouped, decimal } => {
                let [text, grouped, decimal] = [text, grouped, decimal].map(|text| quoted(text));
                say!(number_ambiguous, text, grouped, decimal)
            }
            Self::BadGroups { text } => say!(number_bad_groups, text = quoted(text)),
            Self::ListOrNumber { text, list } => {
                let [text, list, number] =
                    [text, list, &list.replace(',', "")].map(|it| quoted(it));
                say!(number_list_or_number, text, list, number)
            }
            Self::Mistyped(problem) => problem.clone(),
            Self::Syntax { text, position, problem } => {
                say!(syntax_at, text = quoted(text), position, problem)
            }
            Self::NotWhole { text, numerator, denominator } => {
                say!(number_not_whole, text = quoted(text), numerator, denominator)
            }
            Self::Irrational { text } => say!(number_irrational, text = quoted(text)),
            Self::TwoRoots { radicands: [one, other] } => say!(number_two_roots, one, other),
            Self::RootOfARoot => say!(number_root_of_a_root),
            Self::PrimalityUnknown => say!(number_primality_unknown),
            Self::DivisionByZero => say!(number_division_by_zero),
            Self::FractionalExponent => say!(number_fractional_exponent),
            Self::FractionalArgument { function } => say!(number_fractional_argument, function),
            Self::ArgumentTooSmall { function, least } => {
                say!(number_argument_too_small, function, least)
            }
            Self::NotPositive { function } => say!(number_not_positive, function),
        }
    }
}
