//! The options that belong to the program, not to a question.

use crate::Lang;
use crate::ask::{Form, fields};
use crate::format::Format;

fields! {
    FORMAT "format" Form::Choice(Format::NAMES), letter: Some('f'), placeholder: Some("FORMAT") => help_format;
    OUTPUT "output" Form::Text, letter: Some('o'), placeholder: Some("FILE") => help_output;
    LEAN "lean" Form::Text, placeholder: Some("FILE") => prove_help_lean;
    OFFSET "offset" Form::Number, placeholder: Some("I") => help_offset;
    LANG "lang" Form::Choice(Lang::CODES) => help_lang;
    FORCE "force" Form::Flag => help_force;
    HELP "help" Form::Flag, letter: Some('h') => help_help;
    VERSION "version" Form::Flag, letter: Some('V') => help_version;
}
