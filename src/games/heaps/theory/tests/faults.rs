//! Faulty rules, and questions that are refused.

use super::rule;
use crate::error::Limit;
use crate::games::heaps::theory::rule::{Scope, Step};
use crate::games::heaps::{Game, Rule};
use crate::{Budget, Error, ErrorKind, Int, Lang, Play, Winner};

fn refusal(text: &str, numbers: &[u64]) -> Error {
    // A thousandth of the usual work: every refusal here must be quick.
    let budget = Budget::new(60_000_000, 2 << 30);
    let mut game = Game::new(rule(text), Play::Normal);
    // A proved law can give the winner, but never the value.
    let error = game.grundy(numbers.iter().copied(), &budget).unwrap_err();
    assert_ne!(error.message(Lang::Tr), error.message(Lang::En));
    error
}

#[test]
fn a_faulty_rule_gets_its_place_and_a_remedy() {
    for (text, expected) in [
        ("n-1 | ", "character 6: a number is missing"),
        ("n-1 || n-2", "character 5: in a condition write"),
        ("a-k,b | a-k", "character 9: this position has 1 number, but the first has 2"),
        ("a-kb", "character 1: b is used"),
        ("n-k where", "character 10: \"where\" needs a condition"),
        ("n-k where k<3 & k>1", "character 15: join conditions"),
        ("n-k where k>1 for k in 1..3", "character 15: \"for\" comes before"),
        ("n-k where k>1 where k<3", "character 15: an alternative has only one"),
        ("n-k for j in 1..3", "character 9: write the choice"),
        ("n-k for k in 1...3", "character 9: write the choice"),
        ("n-k for k in 1..k", "character 17: the ends"),
        ("n-k-l for k in 1..l", "cannot use l"),
        ("n-k for k in 1..2, k in 4..5", "character 20: k already has a range"),
        ("n-1, n-2", "character 4: write | between two moves"),
        ("n-k; n/2", "character 4: write | between two moves"),
        ("n-k where k|n", "character 12: | starts another move"),
        ("n-k where k in 1..3", "character 13: write the choice as"),
        ("1, 2, 3", "character 2: a rule says what a move leaves"),
        ("n-1 or 2", "character 8: it is not clear whether 2 is taken or left"),
        ("n-k where k=1 or n-2", "or k=n-2"),
        ("n-(1 or 2)", "n-1 | n-2"),
        ("n-k where k=1 or 4 or 9", "k=1 or k=4 or k=9"),
        ("n-k where prime(k)", "isprime(k)"),
        ("a,b,c,d,1", "character 8: a position has at most 4"),
        ("n−1 | n−(k", "character 9: this bracket is never closed"),
        ("whytoff", "names nim, wythoff"),
        ("0.77", "looks like an octal code"),
    ] {
        let error = text.parse::<Rule>().unwrap_err();
        assert!(error.to_string().contains(expected), "{text}: {error}");
        assert_eq!(error.field(), Some("rule"));
    }
    assert!(["", "77", "0.8", "1.7", "."].iter().all(|code| Rule::octal(code).is_err()));
    assert!([&[][..], &[0, 1], &[u64::MAX]].iter().all(|list| Rule::take(list.to_vec()).is_err()));
}

#[test]
fn or_between_moves_is_a_bar() {
    for (text, meant) in [
        ("n-k^2 or n-prime(k)", "n-k^2 | n-prime(k)"),
        ("a-k,b where k<3 or k=5 VEYA a,b-k", "a-k,b where k<3 or k=5 | a,b-k"),
        ("n-1 where n>3 or n-2 where n%2 or n>5", "n-1 where n>3 | n-2 where n%2 or n>5"),
        ("n-k where isprime(k) or n-1", "n-k where isprime(k) | n-1"),
    ] {
        assert_eq!(rule(text).alternatives(), rule(meant).alternatives());
    }
}

#[test]
fn a_choice_goes_as_far_as_the_rule_lets_it() {
    for (text, heap, last) in [
        ("n+k where n+k<=21 and isprime(k)", 0, 19),
        ("n-fib(k)", 1, 2),
        ("n-k for k in 1..n/2", 9, 4),
        ("n-k for k in sqrt(2)..sqrt(n)", 24, 4),
        ("n-(3k^2-k)/2", 100, 8),
        ("n+k where k^2+n<=10^4", 0, 100),
        ("n-isqrt(k)", 30, 960),
        ("n-floor(1.5^k)", 1000, 17),
        ("k where xor(n,k)<n", 40, 63),
        ("n+k where n%k=0", 97, 97),
        ("n+1 where k=3 or k=4000", 0, 4000),
    ] {
        let mut choice = None;
        let note = &mut |step: &Step| {
            choice = step.choices.first().cloned();
            Ok(false)
        };
        rule(text).find_step(&[heap.into()], Scope::All, &Budget::default(), note).unwrap();
        assert_eq!(choice, Some(last.into()), "{text}");
    }
}

#[test]
fn positions_end_where_the_game_does() {
    for (text, last) in [
        ("n+k for k in 1..3 where n+k<=21", Some(21)),
        ("n+k for k in 1..3 where n<21", Some(23)),
        ("n+k where (k=1 or k=4) and n+k<=21", Some(21)),
        ("n+k^2 where n+k^2<=30", Some(30)),
        ("n*k for k in 2..9 where 0<n<100", Some(891)),
        ("n+1 where n<21 | n-2 where n>50", None),
        ("squares", None),
    ] {
        assert_eq!(rule(text).last_position(&Budget::default()), last.map(Int::from), "{text}");
    }
}

#[test]
fn a_rule_that_cannot_be_played_is_bad_input() {
    for (text, numbers, expected) in [
        ("(n+1)%3", &[7][..], "2 → 0 → 1 → 2"),
        ("n-k for k in 0..2", &[5], "5 → 5"),
        ("b,a | a-1,b", &[0, 2], "(0, 2) → (2, 0) → (0, 2)"),
        ("(n+1)%1000", &[0], "8 → … (991 more) → 0"),
        ("n+k", &[3], "at 3, no limit on k"),
        ("a-k,b-k+1 | a-1,b where l>0", &[1, 1], "no limit on l"),
        ("n//k where k>1", &[9], "no limit on k"),
        ("a-k,b where k<=a//b", &[3, 0], "at (3, 0) with k = 1: the formula divides by zero"),
        ("wythoff", &[1, 2, 3], "has 2 numbers, and 3 were given"),
    ] {
        let error = refusal(text, numbers);
        assert_eq!(error.kind(), ErrorKind::BadInput, "{text}");
        assert!(error.to_string().contains(expected), "{text}: {error}");
    }
}

#[test]
fn what_cannot_be_finished_is_refused_at_once() {
    for (text, numbers, expected) in [
        ("n+1", &[0][..], "for ever"),
        ("a+k,b for k in 1..3 where a>1", &[2, 2], "for ever"),
        ("2n+1", &[0], "below 2^63"),
        ("squares", &[1 << 50], "memory"),
        ("grundy", &[300_000], "would take"),
        ("n-k where k<n and n%k=0", &[1_000_000_000], "would take"),
        ("n-1 where n%5!=7", &[1 << 40], "memory"),
        ("n+1 where n<10^12", &[0], "memory"),
        ("n-k where 2k<=n", &[1_000_000], "would take"),
        ("n-k where k>100 and k%7=0", &[2_000_000_000], "memory"),
        ("a-k,b | a,b-k^2", &[1 << 30, 1 << 30], "memory"),
    ] {
        let error = refusal(text, numbers);
        assert_eq!(error.kind(), ErrorKind::OverLimit, "{text}");
        assert!(error.to_string().contains(expected), "{text}: {error}");
    }
}

#[test]
fn an_estimate_is_near_the_work_that_it_foretells() {
    for (text, heap) in [("n-k where 2k<=n", 8000), ("n-k where k<n and n%k=0", 120_000)] {
        let (small, large) = (Budget::new(20_000_000, 2 << 30), Budget::default());
        let refusal = Game::new(rule(text), Play::Normal).grundy([heap], &small).unwrap_err();
        let Some(&Limit::Work { estimate, .. }) = refusal.downcast() else { panic!("{refusal}") };
        Game::new(rule(text), Play::Normal).grundy([heap], &large).unwrap();
        let work = (Budget::default().remaining() - large.remaining()) as f64;
        assert!((0.5..2.0).contains(&(estimate / work)), "{text}: {estimate} for {work}");
    }
}

#[test]
fn a_game_that_ran_out_of_budget_goes_on_correctly() {
    for text in ["n-k where k<n and n%k=0", "squares", "n-2|n-71|n-300", "dawson"] {
        let (mut stopped, mut stops) = (Game::new(rule(text), Play::Normal), 0);
        let mut fresh = Game::new(rule(text), Play::Normal);
        for work in (1..20).map(|power| 1 << power) {
            stops += u32::from(stopped.winner([700], &Budget::new(work, 1 << 30)).is_err());
        }
        assert!(stops > 3, "{text}");
        for heap in 0..=700 {
            let budget = Budget::default();
            assert_eq!(stopped.winner([heap], &budget), fresh.winner([heap], &budget), "{text}");
        }
    }
}

#[test]
fn deep_and_sparse_games_need_no_stack_and_no_box() {
    let budget = Budget::default();
    let mut deep = Game::by_search(rule("n-1"), Play::Normal);
    assert_eq!(deep.winner([100_001], &budget), Ok(Winner::First));
    let mut sparse = Game::new(rule("n/2 | n/5"), Play::Normal);
    assert_eq!(sparse.winner([Int::from(10).pow(17) * 2], &budget), Ok(Winner::First));
}

#[test]
fn a_second_number_counts_inside_brackets_too() {
    for text in ["n-1, n-min(b,2)", "n-1, n-2 where odd(b)"] {
        assert_eq!(text.parse::<crate::heaps::Rule>().unwrap().width(), 2, "{text}");
    }
}
