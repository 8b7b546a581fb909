//! The value of `--names`: a list, or a class list's file.

use super::source::Source;
use crate::ask::reading::unbracketed;
use crate::ask::{Texts, Typed};
use crate::cli::paths::{self, path_of};
use crate::input::text::{BETWEEN_NAMES, tidied};
use crate::input::{Choice, ClassList, Flaw};
use crate::words::shorten::quoted;
use crate::{Budget, Error, Result};

/// The file that the value of `--names` stands for; nothing if it is a list.
pub(super) fn path_in(text: &str) -> Option<&str> {
    let name = text.strip_prefix('@').filter(|_| !path_of(text).exists()).unwrap_or(text);
    let (path, kinds) = (path_of(name), ["csv", "tsv", "txt", "xlsx", "xls", "ods", "numbers"]);
    let kind = path.extension().unwrap_or_default();
    let is_file = path.exists() || kinds.iter().any(|it| kind.eq_ignore_ascii_case(it));
    (is_file || !text.contains(',') && !text.contains(BETWEEN_NAMES)).then_some(name)
}

/// A list as it is typed, or as Python prints it.
pub(super) fn typed(text: &str) -> Result<Typed> {
    if paths::has_stray_bytes(text) {
        return Err(paths::not_unicode(text));
    }
    let text = text.replace(BETWEEN_NAMES, ",");
    let list = tidied(text.strip_suffix(',').unwrap_or(&text));
    Ok(match unbracketed(&list) {
        inside if inside.starts_with(['\'', '"']) && inside.len() < list.len() => {
            Typed::List(inside.split(&inside[..1]).skip(1).step_by(2).collect())
        }
        _ => Typed::Text(list),
    })
}

/// Where a missing file may have been meant as a list, says how to write one.
pub(super) fn or_a_list(error: Error, text: &str) -> Error {
    if text == "-" || text.contains(['.', '/']) || path_of(text.trim_start_matches('@')).exists() {
        return error;
    }
    Flaw::new(say!(file_neither_file_nor_list, given = quoted(text))).into()
}

pub(super) fn read(mut source: Source, choice: Choice, absent: &[&str]) -> Result<Texts> {
    let (separator, text) = (source.separator(), source.whole_text()?);
    let (origin, merged) = (source.origin, source.merged.unwrap_or_default());
    let choice = Choice { separator, merged, is_as_is: origin.is_as_is, ..choice };
    let in_the_file = |error: Error| match error.downcast::<Flaw>() {
        Some(flaw) if error.field().is_none() => origin.fault(flaw.clone()),
        _ => error,
    };
    // The limits on files bound this work.
    let list = ClassList::read_as(&text, choice, &Budget::unlimited()).map_err(in_the_file)?;
    let seating = list.seat(absent).map_err(in_the_file)?;
    seating.warnings.into_iter().for_each(|warning| origin.warn(warning));
    Ok(seating.names.into_iter().collect())
}
