//! Why the frogs take the moves they do, and the proof.

use super::theory::reasons::{Reason, for_puzzle, for_sides};
use super::theory::{Puzzle, Start};
use crate::words::prose::Prose;
use crate::{Budget, Lang, Result};

pub(crate) fn of_start(start: &Start, lang: Lang, budget: &Budget) -> Result<Prose> {
    match start {
        Start::Sides(sides, rules) if sides.obeys_formula(*rules) || sides.is_blocked(*rules) => {
            Ok(worded(&for_sides(sides, *rules, budget)?, lang))
        }
        _ => explain(&start.puzzle(budget)?, lang, budget),
    }
}

pub(crate) fn explain(puzzle: &Puzzle, lang: Lang, budget: &Budget) -> Result<Prose> {
    Ok(worded(&for_puzzle(puzzle, budget)?, lang))
}

pub(crate) fn proof(lang: Lang) -> Prose {
    Prose::parse(&phrase!(proof_frogs).words(lang))
}

fn worded(reasons: &[Reason], lang: Lang) -> Prose {
    let mut prose = Prose::default();
    reasons.iter().for_each(|reason| prose.push(&lang.say(reason)));
    prose
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Int;
    use crate::frogs::Sides;
    use crate::games::frogs::theory::Rules;

    /// Both languages, each on one line.
    fn texts(prose: impl Fn(Lang, &Budget) -> Result<Prose>) -> [String; 2] {
        [Lang::En, Lang::Tr].map(|lang| {
            let text = prose(lang, &Budget::default()).unwrap().to_text();
            text.split_whitespace().collect::<Vec<_>>().join(" ")
        })
    }

    #[test]
    fn sides_are_explained_in_their_own_numbers() {
        let cases: [(u64, u64, u64, &str); 5] = [
            (3, 4, 1, "3·5 + 4·4 = 31"),
            (3, 4, 2, "3 + 19 + 4 = 26"),
            (20, 20, 1, "40 B 2 B^19 BA _ A^19 41 A 1 B^20 _ A^20"),
            (0, 4, 3, "4·3 = 12"),
            (2, 2, 1, "1 A 1 A_ABB 2 B 2 ABAB_ 3 A 2 _BABA"),
        ];
        for (a, b, gaps, working) in cases {
            let sides = Sides::new(a, b).unwrap().gaps(gaps).unwrap();
            for text in texts(|lang, budget| sides.explain(lang, budget)) {
                assert!(text.contains(working), "{text}");
            }
        }
        let huge = Sides::new(Int::from(10).pow(5000), 7).unwrap();
        assert!(texts(|lang, budget| huge.explain(lang, budget))[0].len() < 5000);
    }

    #[test]
    fn a_board_gets_the_reason_that_applies() {
        let (usual, forward) = (Rules::default(), Rules::default().forward_only());
        let cases = [
            ("_BAAB", usual, ["minimum cut", "en küçük kesit"]),
            ("A_ABB", usual, ["Forward moves alone", "Yalnızca ileri hamlelerle"]),
            ("ABB_A", forward, ["A in cell 1", "1. yuvadaki A"]),
            ("AAB_ABB", forward, ["Moving the stone in cell 2", "2. yuvadaki taş"]),
            ("AAAB_BBAB", forward, ["no solution", "çözüm yok"]),
            ("AABB_B_A", usual, ["search", "arama"]),
            ("fore-and-aft", forward, ["46 moves", "46 hamle"]),
            ("B_A", usual, ["already", "zaten"]),
        ];
        for (board, rules, phrases) in cases {
            let puzzle = Puzzle::new(board, None, rules).unwrap();
            let texts = texts(|lang, budget| explain(&puzzle, lang, budget));
            for (text, phrase) in texts.iter().zip(phrases) {
                assert!(text.contains(phrase), "{text}");
            }
        }
    }

    #[test]
    fn the_proofs_match_block_for_block() {
        let kinds = |lang| Vec::from_iter(proof(lang).0.iter().map(std::mem::discriminant));
        assert_eq!(kinds(Lang::En), kinds(Lang::Tr));
        assert!(!proof(Lang::En).to_text().contains("Sources"));
    }
}
