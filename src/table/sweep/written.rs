//! Writes the values of free indices into a text that a game reads for itself, such as a rule.

use std::ops::Range;

use crate::{Int, Result};

/// The words of `text` that are one of `indices`, or a product of two letters with one in it.
pub(super) fn mentions<'a>(
    text: &'a str,
    indices: &'a [&str],
) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    text.split_inclusive(|sign: char| !sign.is_alphabetic()).filter_map(move |piece| {
        let word = piece.trim_end_matches(|sign: char| !sign.is_alphabetic()).to_ascii_lowercase();
        let span = start..start + word.len();
        start += piece.len();
        let is_letters = word.len() <= 2 && !["if", "in"].contains(&&word[..]);
        (is_letters && indices.iter().any(|index| word.contains(index))).then_some(span)
    })
}

pub(super) fn filled_in(
    text: &str,
    indices: &[&'static str],
    value: impl Fn(&'static str) -> Result<Int>,
) -> Result<String> {
    let (mut filled, mut copied) = (String::new(), 0);
    for span in mentions(text, indices) {
        let (before, after) = (text[..span.start].trim_end(), &text[span.end..]);
        // Anywhere else bare digits could join those beside them, or lose their product.
        let stands_alone = span.len() == 1
            && (before.ends_with("..") || !before.ends_with(is_part_of_a_term))
            && (after.starts_with("..") || !after.starts_with(is_part_of_a_term));
        filled += &text[copied..span.start];
        for letter in span.clone().map(|at| &text[at..=at]) {
            filled += &match indices.iter().find(|index| index.eq_ignore_ascii_case(letter)) {
                Some(index) => match value(index)? {
                    value if stands_alone && value >= 0 => value.to_string(),
                    value => format!("({value})"),
                },
                None => letter.to_owned(),
            };
        }
        copied = span.end;
    }
    Ok(filled + &text[copied..])
}

fn is_part_of_a_term(sign: char) -> bool {
    sign.is_alphanumeric() || "._".contains(sign)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_index_is_filled_in() {
        let value = |name| Ok(Int::from(if name == "i" { 3 } else { -2 }));
        for (typed, filled) in [
            ("n-k for k in 1..i", "n-k for k in 1..3"),
            ("n-2i | n-ik | n-I^j", "n-2(3) | n-(3)k | n-3^(-2)"),
            ("n-if(isprime(i),min(i,k),fib(i)) değil", "n-if(isprime(3),min(3,k),fib(3)) değil"),
            ("n-2.i-k i", "n-2.(3)-k (3)"),
            ("fibonacci", "fibonacci"),
        ] {
            assert_eq!(filled_in(typed, &["i", "j"], value).unwrap(), filled);
        }
    }
}
