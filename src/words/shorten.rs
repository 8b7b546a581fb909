//! Keeps long numbers and users' text fit to print.

use std::borrow::Cow;

use crate::Int;

const LONGEST_IN_FULL: usize = 60;
const DIGITS_KEPT: usize = 20;
const LONGEST_QUOTE: usize = 40;

/// The number in decimal. If its middle had to be cut out, also how many digits it has.
pub(crate) fn digits(number: &Int) -> (String, Option<usize>) {
    // Converting a million digits takes long, so most of the middle is dropped first.
    let dropped =
        (number.bits() as u64 * 30_102 / 100_000).saturating_sub(2 * LONGEST_IN_FULL as u64);
    let full = match u32::try_from(dropped) {
        Ok(dropped @ 1..) => {
            let head = number / Int::from(10).pow(dropped + DIGITS_KEPT as u32);
            format!(
                "{head}{:0>DIGITS_KEPT$}",
                (number % Int::from(10).pow(DIGITS_KEPT as u32)).abs().to_string()
            )
        }
        _ => number.to_string(),
    };
    let count = full.trim_start_matches('-').len() + dropped as usize;
    if count <= LONGEST_IN_FULL {
        return (full, None);
    }
    let (head, tail) = (&full[..DIGITS_KEPT], &full[full.len() - DIGITS_KEPT..]);
    (format!("{head}…{tail}"), Some(count))
}

/// A user's text with everything that could steer a terminal replaced by a visible mark.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return text.into();
    }
    let mark = |c: char| match c {
        _ if !steers(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(mark).collect()
}

/// A user's text in quotation marks, for a message.
pub(crate) fn quoted(text: &str) -> String {
    let start = opening(text);
    format!("\"{}{}\"", printable(start), if start.len() < text.len() { "…" } else { "" })
}

/// As much of a user's text as a message has room for.
pub(crate) fn opening(text: &str) -> &str {
    text.char_indices().nth(LONGEST_QUOTE).map_or(text, |(end, _)| &text[..end])
}

/// A row's first few cells, numbered: `1 "No", 2 "Name"`.
pub(crate) fn numbered<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    const MOST: usize = 8;
    let filled = cells.zip(1..).filter(|(cell, _)| !cell.is_empty());
    let words = filled.map(|(cell, number)| format!("{number} {}", quoted(cell)));
    let words: Vec<_> = words.take(MOST + 1).collect();
    match words.get(..MOST).filter(|_| words.len() > MOST) {
        Some(first) => format!("{}, …", first.join(", ")),
        None => words.join(", "),
    }
}

/// Whether a character is an order to a terminal, or turns the direction of text.
pub(crate) fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The words for a list, with its middle left out if it is long; and whether it was.
pub(crate) fn both_ends<T>(items: &[T], say: impl Fn(&T) -> String) -> (Vec<String>, bool) {
    const LONGEST: usize = 16;
    const KEPT: usize = 4;
    if items.len() <= LONGEST {
        return (items.iter().map(say).collect(), false);
    }
    let (head, tail) =
        (items[..KEPT].iter().map(&say), items[items.len() - KEPT..].iter().map(&say));
    (head.chain(["…".to_owned()]).chain(tail).collect(), true)
}

/// A board with its middle left out if it is long; and whether it was.
pub(crate) fn cut_in_the_middle(text: &str) -> (String, bool) {
    let cells: Vec<char> = text.chars().collect();
    if cells.len() <= LONGEST_IN_FULL {
        return (text.to_owned(), false);
    }
    (
        cells[..DIGITS_KEPT]
            .iter()
            .chain(&['…'])
            .chain(&cells[cells.len() - DIGITS_KEPT..])
            .collect(),
        true,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_keep_both_ends() {
        let (text, count) = digits(&(Int::from(10).pow(99) + 7));
        assert_eq!(text, "10000000000000000000…00000000000000000007");
        assert_eq!(count, Some(100));
        for exponent in [119, 120, 121, 122, 5000] {
            let number = Int::from(7).pow(exponent) * Int::from(10).pow(exponent / 4) + 3;
            let full = number.to_string();
            let ends = format!("{}…{}", &full[..20], &full[full.len() - 20..]);
            assert_eq!(digits(&number), (ends, Some(full.len())));
        }
    }

    #[test]
    fn text_cannot_steer_a_terminal() {
        assert_eq!(printable("Işıl\u{1b}[2J\nİpek\u{9b}"), "Işıl\u{fffd}[2J İpek\u{fffd}");
    }
}
