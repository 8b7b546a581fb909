//! The options about files.

use crate::ask::{Field, Form, fields};

fields! {
    FROM "from" Form::Text, placeholder: Some("FILE") => help_from;
    COLUMNS "columns" Form::Text, placeholder: Some("NAMES") => help_columns;
    SKIP_ROWS "skip_rows" Form::Number, placeholder: Some("N") => help_skip_rows;
    UNTIL "until" Form::Text, placeholder: Some("ROW") => help_until;
    COUNTED "counted" Form::Flag => help_counted;
    SHEET "sheet" Form::Text, placeholder: Some("NAME") => help_sheet;
    LABEL "label" Form::Text, placeholder: Some("TEXT") => help_label;
}

pub(crate) use crate::input::options::{AS_IS, BLOCKS, COLUMN, WITHOUT};

/// What help offers for a question that makes tables, and for one that takes names.
pub(crate) const OF_ROWS: &[Field] = &[FROM, COLUMNS, SKIP_ROWS, UNTIL, COUNTED, SHEET, LABEL];
pub(crate) const OF_NAMES: &[Field] = &[COLUMN, BLOCKS, WITHOUT];
