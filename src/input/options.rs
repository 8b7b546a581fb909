//! The options about a class list.

use crate::ask::options::NAMES;
use crate::ask::{Form, fields};

fields! {
    LIST "list" Form::Text, placeholder: Some("TEXT"), rivals: &[NAMES] => help_list;
    COLUMN "column" Form::Names, placeholder: Some("COLUMN"), only_with: Some(LIST) => help_column;
    BLOCKS "blocks" Form::Number, placeholder: Some("N"), least: Some(1), only_with: Some(LIST) => help_blocks;
    AS_IS "as_is" Form::Flag => help_as_is;
    WITHOUT "without" Form::Names, placeholder: Some("NAMES") => help_without;
}
