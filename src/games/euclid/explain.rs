//! Why the Game of Euclid is won, and the proof.

use super::say::{ending, is_misere};
use super::theory::reasons::{Reason, reasons};
use super::theory::{Ending, Position, Rules};
use crate::words::prose::Prose;
use crate::{Budget, Lang, Result};

pub(crate) fn explain(position: &Position, lang: Lang, budget: &Budget) -> Result<Prose> {
    let mut prose = Prose::default();
    for reason in reasons(position, budget)? {
        prose.push(&lang.say(&reason));
    }
    Ok(prose)
}

pub(crate) fn proof(lang: Lang) -> Prose {
    Prose::parse(&phrase!(proof_euclid).words(lang))
}

/// The theorem for these rules, and its proof. The manual's proof is of the usual game.
pub(crate) fn proof_under(rules: Rules, lang: Lang) -> Prose {
    let ending = ending(rules);
    if rules == Rules::default() {
        return proof(lang);
    } else if !rules.is_golden() {
        let (choice, misere) = (say!(euclid_why_choice_wins), is_misere(rules));
        return Prose::parse(&lang.say(&say!(euclid_proof_by_choice, ending, choice, misere)));
    }
    let (finish, multiple) = (Reason::Finish(rules), rules.ending() == Ending::Multiple);
    let mut prose = Prose::parse(&lang.say(&say!(euclid_proof_caution, ending)));
    prose.0.extend(proof(lang).0);
    prose.push(&lang.say(&say!(euclid_proof_carried_over, ending, finish, multiple)));
    prose
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::euclid::theory::{all_rules, by_search};
    use crate::{Int, Play, Winner};

    fn text(
        pairs: &[(impl Into<Int> + Clone, impl Into<Int> + Clone)],
        rules: Rules,
        lang: Lang,
    ) -> String {
        let position = Position::sum(pairs.to_vec(), rules).unwrap();
        let prose = explain(&position, lang, &Budget::default()).unwrap();
        prose.to_text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_derivation_is_in_the_given_numbers() {
        for lang in [Lang::En, Lang::Tr] {
            let text = text(&[(51, 30)], Rules::default(), lang);
            for part in ["51² = 2601", "30² = 2430", "51 − 30 = 21", "21 − 9 = 12", "9 − 3·3 = 0"]
            {
                assert!(text.contains(part), "{part} in {text}");
            }
        }
    }

    #[test]
    fn long_numbers_show_their_ratio_and_which_side_is_the_greater() {
        let (mut a, mut b) = (Int::ONE, Int::ONE);
        for _ in 0..200 {
            (a, b) = (b.clone(), a + b);
        }
        let near = text(&[(a.clone(), b)], Rules::default(), Lang::En);
        assert!(near.contains("b/a = 1.618033988749…") && near.contains("a²) = -1 "), "{near}");
        let far = text(&[(&a * 4, &a * 7)], Rules::default(), Lang::Tr);
        assert!(far.contains("b/a = 1,75 φ = 1,618"), "{far}");
    }

    #[test]
    fn a_sum_shows_its_values() {
        let text = text(&[(1, 5), (26, 5)], Rules::default(), Lang::En);
        for part in ["moves 5 5 0 values 4 5 0", "5 ⊕ 4 = 1", "101₂ ⊕ 100₂ = 1₂", "5 − 1 = 4"]
        {
            assert!(text.contains(part), "{part} in {text}");
        }
    }

    #[test]
    fn forced_play_is_the_reason_exactly_where_nobody_has_a_choice() {
        let budget = Budget::default();
        for rules in
            [Rules::new(Ending::Equal, Play::Misere), Rules::new(Ending::Multiple, Play::Normal)]
        {
            for (a, b) in (1..30).flat_map(|a| (a + 1..30).map(move |b| (a, b))) {
                let line = Position::new(a, b, rules).unwrap().line(&budget).unwrap();
                let choices = |(a, b)| Position::new(a, b, rules)?.move_count(&budget);
                let choices: Vec<Int> = line.map(|pair| pair.and_then(choices).unwrap()).collect();
                let forced = choices.len() > 1 && choices.iter().all(|count| *count <= 1);
                let parity = if choices.len().is_multiple_of(2) { "is odd" } else { "is even" };
                let text = text(&[(a, b)], rules, Lang::En);
                assert_eq!(text.contains("Nobody ever has a choice"), forced, "{text}");
                assert_eq!(text.contains(parity), forced, "{text}");
            }
        }
    }

    #[test]
    fn the_golden_ratio_is_offered_as_a_guide_only_where_it_is_one() {
        let budget = Budget::default();
        for rules in all_rules() {
            let pairs = || (1..16_u64).flat_map(|a| (a + 1..16).map(move |b| (a, b)));
            let is_guide = pairs().all(|(a, b)| {
                let winner = by_search::winner(&Position::new(a, b, rules).unwrap(), &budget);
                winner == Ok(Winner::first_if(b * b > a * b + a * a))
            });
            for lang in [Lang::En, Lang::Tr] {
                for pair in pairs().filter(|(a, b)| b % a != 0) {
                    assert_eq!(text(&[pair], rules, lang).contains('φ'), is_guide, "{pair:?}");
                }
                assert_eq!(proof_under(rules, lang).to_text().contains('φ'), is_guide);
            }
        }
    }

    #[test]
    fn the_first_choice_is_named_with_its_player() {
        let rules = Rules::new(Ending::Equal, Play::Misere);
        let near = text(&[(3, 8)], rules, Lang::En);
        assert!(near.contains("has 2 moves") && near.contains("is 8 − 3 = 5."), "{near}");
        let later = text(&[(8, 11)], rules, Lang::En);
        assert!(later.contains("after 1 forced move: the second player has 3 and 8"), "{later}");
        let huge = Int::from(2).pow(21_000);
        let far = text(&[(&huge * 987 + 1, &huge * 1597)], rules, Lang::En);
        assert!(far.contains("does come to a choice"), "{far}");
    }

    #[test]
    fn a_proof_of_another_game_says_so_first() {
        let proof = proof_under(Rules::new(Ending::Zero, Play::Misere), Lang::En).to_unwrapped();
        assert!(proof.lines().next().unwrap().contains("the usual game"), "{proof}");
    }

    #[test]
    fn a_long_derivation_is_shortened() {
        let pair = |power| (Int::from(3).pow(power), Int::from(2).pow(power * 317 / 200));
        let cases = [
            (vec![pair(200)], "more …"),
            (vec![pair(20_000)], "and so on"),
            (vec![pair(200); 99], "87 more"),
        ];
        for (pairs, mark) in cases {
            let text = text(&pairs, Rules::default(), Lang::En);
            assert!(text.len() < 5000 && text.contains(mark), "{text}");
        }
    }

    #[test]
    fn the_proof_is_only_the_marked_part() {
        for lang in [Lang::En, Lang::Tr] {
            let text = proof(lang).to_text();
            assert!(text.contains("φ² = φ + 1") && !text.contains(['`', '[', '#']), "{text}");
        }
    }
}
