//! Why the difference game is won, and the proof.

use super::theory::Board;
use super::theory::reasons::reasons;
use crate::words::prose::Prose;
use crate::words::{Say, Text};
use crate::{Budget, Int, Lang, Play, Result};

pub(crate) fn explain(board: &Board, play: Play, lang: Lang, budget: &Budget) -> Result<Prose> {
    let mut prose = Prose::default();
    for reason in reasons(board, play, budget)? {
        prose.push(&lang.say(&reason));
    }
    Ok(prose)
}

pub(crate) fn proof(lang: Lang) -> Prose {
    Prose::parse(&phrase!(proof_difference).words(lang))
}

/// "g, 2g, 3g, …, last".
pub(super) fn multiples(gcd: &Int, size: &Int) -> Text {
    let term = |times: u64| (gcd * times).say();
    match size.to_u64() {
        Some(size @ ..=10) if gcd.bits() <= 64 || size == 2 => {
            Text::joined((1..=size).map(term), ", ")
        }
        _ => Text::joined([term(1), term(2), "…".say(), (gcd * size).say()], ", "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(numbers: impl IntoIterator<Item = impl Into<Int>>, play: Play, lang: Lang) -> String {
        let prose = explain(&Board::new(numbers).unwrap(), play, lang, &Budget::default());
        prose.unwrap().to_text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_derivation_is_in_the_boards_numbers() {
        for lang in [Lang::En, Lang::Tr] {
            let text = text([40, 16], Play::Normal, lang);
            for part in ["40 = 5·8", "8, 16, 24, 32, 40", "5 − 2 = 3", "40 − 8 = 32"] {
                assert!(text.contains(part), "{part} in {text}");
            }
        }
    }

    #[test]
    fn the_verdict_follows_the_rules_of_play() {
        assert!(text([16, 40], Play::Normal, Lang::En).contains("the first player wins"));
        assert!(text([16, 40], Play::Misere, Lang::En).contains("the second player wins"));
        assert!(text([3, 6], Play::Misere, Lang::Tr).contains("birinci oyuncu kazanır"));
    }

    #[test]
    fn a_long_derivation_is_shortened() {
        let text = text((1..500).map(|n| Int::from(7).pow(900) * (n * n)), Play::Normal, Lang::En);
        assert!(text.len() < 8000 && text.contains("491 more"), "{text}");
    }

    #[test]
    fn the_proof_is_only_the_marked_part() {
        for lang in [Lang::En, Lang::Tr] {
            let text = proof(lang).to_text();
            assert!(text.contains("M/g − s") && !text.contains(['`', '<', '[']), "{text}");
        }
    }
}
