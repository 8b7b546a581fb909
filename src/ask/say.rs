//! What is wrong with the way a question was put.

use super::{Expected, QuestionFault};
use crate::error::meant;
use crate::words::shorten::opening;
use crate::words::shorten::quoted;
use crate::words::{Say, Text};

impl Say for QuestionFault {
    fn say(&self) -> Text {
        match self {
            Self::Missing { any_of } => say!(question_missing, any_of = Text::or(any_of)),
            Self::Twice => say!(question_twice),
            Self::Rivals { one, other } => say!(question_rivals, one, other),
            Self::Meaningless { command } => say!(question_meaningless, command),
            Self::OnlyWith { other } => say!(question_only_with, other),
            Self::Expected(Expected::Single) => say!(question_expects_single),
            Self::Expected(Expected::List) => say!(question_expects_list),
            Self::Expected(Expected::Boolean) => say!(question_expects_boolean),
            Self::EmptyItem { place } => say!(question_empty_item, place),
            Self::SeveralNumbers { text } => {
                let (joined, parted) = (text.replace([',', ' '], ""), text.replace(',', " "));
                say!(
                    several_numbers,
                    text = quoted(text),
                    joined = opening(&joined),
                    parted = opening(&parted)
                )
            }
            Self::OpenRange { range } => say!(question_open_range, range = quoted(range)),
            Self::UnknownName { name, closest } => {
                let advice = meant(closest, say!(question_give_a_name));
                say!(question_unknown_name, name = quoted(name), advice)
            }
            Self::RepeatedName { name } => say!(question_repeated_name, name = quoted(name)),
            Self::Circular => say!(question_circular),
            Self::NoSingleValue { variable } => say!(question_no_single_value, variable),
            Self::TooManyRanges { most } => say!(question_too_many_ranges, most),
            Self::NoTable { command } => say!(question_no_table, command),
            Self::NoSuchValue { name } => say!(question_no_such_value, name),
            Self::NotANumber => say!(question_not_a_number),
            Self::WrongFormat { format } => say!(question_wrong_format, format),
            Self::NotJson { line, column } => say!(question_not_json, line, column),
            Self::UnknownField { closest, .. } => {
                say!(question_unknown_field, advice = meant(closest, say!(question_name_fields)))
            }
            Self::Float { text } => say!(question_float, text = quoted(text)),
            Self::UnknownOption { name, closest } => {
                let advice = meant(closest, say!(question_see_help));
                say!(question_unknown_option, name = quoted(name), advice)
            }
            Self::NeedsValue => say!(question_needs_value),
            Self::TakesNoValue => say!(question_takes_no_value),
            Self::TooManyArguments { given, usage } => {
                say!(question_too_many_arguments, given = quoted(given), usage)
            }
            Self::NotUnicode { text } => say!(question_not_unicode, text = quoted(text)),
        }
    }
}
