//! Tidies text as pasting and exporting leave it.

use unicode_normalization::UnicodeNormalization;

use crate::words::shorten::steers;

/// The commas of other scripts, which no name has in it.
pub(crate) const BETWEEN_NAMES: [char; 4] = ['、', '，', '；', '،'];

/// Spaces of every kind, and what cannot be seen at all. An escape stays, since more follows it.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() && c != '\u{1b}' || is_invisible(c)
}

/// The marks that pasting leaves, such as those for the direction of text.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
        || steers(c) && !c.is_control() && !c.is_whitespace()
}

pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// Whether a line has nothing but empty cells.
#[inline]
pub(crate) fn is_blank(line: &str) -> bool {
    !line.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
        && line.split([',', ';', '\t']).all(|cell| matches!(trimmed(cell), "" | "\"\""))
}

/// With each accent joined to its letter, so that texts which look the same are equal.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// With accents composed and single ordinary spaces, as a name would be typed.
pub(crate) fn tidied(name: &str) -> String {
    let name = composed(name).replace(is_invisible, "");
    name.split_whitespace()
        .map(trimmed)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// For comparing: small letters, single spaces, and one i for Turkish's four.
pub(crate) fn folded(text: &str) -> String {
    tidied(text).replace(['İ', 'ı'], "i").to_lowercase().replace("i\u{307}", "i")
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub(super) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(super) fn last_word(text: &str) -> &str {
    text.rsplit(' ').next().unwrap_or(text)
}

/// The lines and their numbers from 1, whichever way they end.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (u64, &str)> + Clone {
    (1..).zip(
        text.lines().flat_map(|line| {
            line.split(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'])
        }),
    )
}
