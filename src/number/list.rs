//! Lists of numbers as they are said: `1, 2 or 3` and `1 2 3`.

use super::NumberFault;
use super::spelling::is_well_grouped;
use crate::Result;

/// Whether it is a word that joins the items of a list, in any language.
pub(crate) fn is_list_word(word: &str) -> bool {
    ["and", "or", "ve", "veya", "ya", "da"].iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The items in what stands between two commas of a list. `is_whole_list` says that there are no
/// commas, so that spaces may be what parts the items.
pub(crate) fn list_items(text: &str, is_whole_list: bool) -> Result<Vec<&str>> {
    let words = words(text);
    let is_joining = |word: &Word| is_list_word(word.text);
    if words.last().is_none_or(is_joining) {
        return Ok(vec![text]);
    }
    let mut items = Vec::new();
    for run in words.split(is_joining) {
        let (Some(first), Some(last)) = (run.first(), run.last()) else { continue };
        let whole = &text[first.start..last.start + last.text.len()];
        if !run.windows(2).any(|pair| are_two_numbers(pair[0].text, pair[1].text)) {
            items.push(whole);
        } else if !whole.split("..").all(|end| is_well_grouped(end.trim())) {
            items.extend(run.iter().map(|word| word.text));
        } else if is_whole_list
            && run.len() == words.len()
            && !run.iter().any(|word| word.text.starts_with('0'))
        {
            let list = run.iter().map(|word| word.text).collect::<Vec<_>>().join(",");
            return Err(NumberFault::ListOrNumber { text: whole.into(), list }.into());
        } else {
            items.push(whole);
        }
    }
    Ok(items)
}

struct Word<'a> {
    start: usize,
    text: &'a str,
}

/// What stands between plain spaces outside brackets. Other spaces only ever group digits.
fn words(text: &str) -> Vec<Word<'_>> {
    let (mut depth, mut start, mut words) = (0_usize, 0, Vec::new());
    for (at, sign) in text.char_indices().chain([(text.len(), ' ')]) {
        depth = (depth + usize::from(sign == '(')).saturating_sub(usize::from(sign == ')'));
        if sign.is_ascii_whitespace() && (depth == 0 || at == text.len()) {
            words.extend((start < at).then(|| Word { start, text: &text[start..at] }));
            start = at + 1;
        }
    }
    words
}

/// Two numbers side by side are never one formula.
fn are_two_numbers(left: &str, right: &str) -> bool {
    left.ends_with(char::is_numeric) && right.starts_with(|sign: char| sign.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_and_spaces_part_items() {
        let cases: &[(&str, &[&str])] = &[
            ("2 or 3", &["2", "3"]),
            ("and 3", &["3"]),
            ("2 VE 3 ya da 4", &["2", "3", "4"]),
            ("1 2\t3", &["1", "2", "3"]),
            ("1 10 100", &["1", "10", "100"]),
            ("1..3 2^5 or 7", &["1..3", "2^5", "7"]),
            ("n - 1 veya n mod 2", &["n - 1", "n mod 2"]),
            ("if(n=1 or n=2, 3, 4)", &["if(n=1 or n=2, 3, 4)"]),
            ("1 000 000", &["1 000 000"]),
            ("1\u{a0}500", &["1\u{a0}500"]),
            ("1 or", &["1 or"]),
        ];
        for (text, items) in cases {
            assert_eq!(list_items(text, true).unwrap(), *items, "{text}");
        }
    }

    #[test]
    fn groups_of_three_are_a_doubt_only_where_nothing_else_parts_the_list() {
        let message = list_items("100 200", true).unwrap_err().to_string();
        assert!(message.contains("100,200") && message.contains("100200"), "{message}");
        assert_eq!(list_items("1 500", false).unwrap(), ["1 500"]);
        assert_eq!(list_items("1 500 or 2 500", true).unwrap(), ["1 500", "2 500"]);
    }
}
