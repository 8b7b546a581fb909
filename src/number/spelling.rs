//! Whole arguments with their digits in groups, or with a decimal comma.

use super::{Grouping, NumberFault};
use crate::Result;

const MARKS: [char; 2] = [',', '.'];
/// The space, and its no-break, figure, thin and narrow no-break kin.
const SPACES: [char; 5] = [' ', '\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];

/// Rewrites digits and separators as a formula would have them. Any other text gives `None`.
pub(super) fn respelled(text: &str, grouping: Grouping) -> Result<Option<String>> {
    let body = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
    let sign = &text[..text.len() - body.len()];
    let is_separator = |c: char| MARKS.contains(&c) || SPACES.contains(&c) || c == '_';
    if !body.split(is_separator).all(is_digits) {
        return Ok(None);
    }
    let own = if grouping == Grouping::Comma { "," } else { "." };
    let (whole, fraction) = match body.rfind(MARKS) {
        None => (body, "0"),
        Some(place) => {
            let (before, mark, after) = (&body[..place], &body[place..=place], &body[place + 1..]);
            if before.contains(mark) {
                (body, "0")
            } else if after.len() != 3 || !is_digits(before) || before.starts_with('0') {
                (before, after)
            } else if mark == own {
                return Ok(Some(format!("{sign}{before}{after}")));
            } else {
                let decimal = format!("{sign}{before}{mark}{after}");
                let decimal = decimal.trim_end_matches('0').trim_end_matches(MARKS).to_owned();
                let grouped = format!("{sign}{before}{after}");
                return Err(NumberFault::Ambiguous { text: text.into(), grouped, decimal }.into());
            }
        }
    };
    if !is_digits(fraction) || !is_well_grouped(whole) {
        return Err(NumberFault::BadGroups { text: text.into() }.into());
    }
    let digits = whole.replace(is_separator, "");
    Ok(Some(format!("{sign}{digits}.{fraction}")))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Underscores may stand anywhere; any other separator parts threes, and is not mixed with another.
pub(super) fn is_well_grouped(whole: &str) -> bool {
    let in_threes = |separators: &[char]| {
        whole.split(separators).enumerate().all(|(index, group)| {
            is_digits(group) && (group.len() == 3 || index == 0 && group.len() < 3)
        })
    };
    whole.split('_').all(is_digits) || in_threes(&[',']) || in_threes(&['.']) || in_threes(&SPACES)
}
