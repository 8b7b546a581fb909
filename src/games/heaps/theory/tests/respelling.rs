//! A rule's spelling changes neither its answers, nor their reach, nor their explanation.

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use super::rule;
use crate::games::heaps::theory::rule::Kind;
use crate::games::heaps::{Game, Rule};
use crate::seeded::seeded;
use crate::{Budget, Int, Lang, Play, Winner};

/// Ways to take `T`, to take `T` and leave one heap, to take a whole heap of `T`, and to split.
const TAKE: [&str; 10] = [
    "n-T",
    "-T+a where n>=T",
    "n-k where k=T",
    "n-k for k in T..T where k<=n",
    "k for k in 0..n where k+T=n",
    "n-k where k*k=T*T",
    "n-k-l for k in 0..T, l in 0..T where k+l=T",
    "n-k/2 where not k!=2*T",
    "n-isqrt(k) for k in T^2..T^2+T",
    "(2n-2*T)/2",
];
const SHRINK: [&str; 3] = ["n-T where n>T", "k where k=n-T", "n-k where k=T and k!=n"];
const CLEAR: [&str; 3] = ["0 where n=T", "n-T where n<=T", "n-k where k=n and k=T"];
const SPLIT: [&str; 6] = [
    "k & n-T-k where k<n-T",
    "k & n-T-k for k in 1..(n-T)/2",
    "n-k-T & k for k in 1..(n-T)//2",
    "k & l where k+l+T=n",
    "k-T & n-k where T<k<n",
    "k & n-T-k where 2k<n-T | k & n-T-k where 2k=n-T",
];

fn spelt(ways: &[&str], pick: usize, amount: usize) -> String {
    ways[pick % ways.len()].replace('T', &amount.to_string())
}

/// What is said of the rule and of all its positions, before the reader's own.
fn law(game: &mut Game, numbers: &[Int]) -> Vec<String> {
    let prose = game.explain(numbers, Lang::En, &Budget::default()).unwrap().to_string();
    prose.split("\n\n").take(3).map(String::from).collect()
}

/// Holds a spelling to the plain rule far out, and to search nearby.
fn check(plain: &Rule, text: &str, play: Play, far: Option<Int>) {
    let (budget, respelt) = (Budget::default(), rule(text));
    let (mut plain, mut game) = (Game::new(plain.clone(), play), Game::new(respelt.clone(), play));
    let mut searched = Game::by_search(respelt.clone(), play);
    let position = |x: &Int| [x.clone(), x / 2 + 1][..respelt.width()].to_vec();
    for numbers in [0, 1, 2, 5, 9, 14].map(|x| position(&x.into())) {
        assert_eq!(game.winner(&numbers, &budget), plain.winner(&numbers, &budget), "{text}");
        assert_eq!(
            game.winning_moves(&numbers, &budget),
            searched.winning_moves(&numbers, &budget),
            "{text}"
        );
        assert_eq!(
            game.winning_move(&numbers, &budget),
            searched.winning_move(&numbers, &budget),
            "{text}"
        );
    }
    for numbers in far.iter().flat_map(|far| [0, 1].map(|more| position(&(far + more)))) {
        let winner = game.winner(&numbers, &budget).expect(text);
        assert_eq!(Ok(winner), plain.winner(&numbers, &budget), "{text}");
        assert_eq!(law(&mut game, &numbers), law(&mut plain, &numbers), "{text}");
        let best = game.winning_move(&numbers, &budget).expect(text);
        assert_eq!(best.is_some(), winner == Winner::First, "{text}");
        for best in best.iter().map(|best| best.numbers()) {
            assert_eq!(plain.winner(best, &budget), Ok(Winner::Second), "{text}");
            assert!(plain.rule().step_to(&numbers, best, &budget).unwrap().is_some(), "{text}");
        }
    }
}

fn far() -> Option<Int> {
    Some(Int::from(10).pow(40))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn amounts(amounts in btree_set(1..9_usize, 1..4), picks in vec(0..90_usize, 4), is_misere: bool) {
        let one = |(&amount, &pick): (&usize, &usize)| match pick {
            ..70 => spelt(&TAKE, pick, amount),
            _ => format!("{} | {}", spelt(&SHRINK, pick, amount), spelt(&CLEAR, pick / 3, amount)),
        };
        // Emptying a heap is told apart only in linear spellings.
        let is_linear = picks.iter().any(|&pick| pick >= 70);
        let picks: Vec<_> = picks.iter().map(|&pick| if is_linear && pick < 70 { pick % 5 } else { pick }).collect();
        let text = amounts.iter().zip(&picks).map(one).collect::<Vec<_>>().join(" | ");
        let plain = Rule::take(amounts.iter().map(|&amount| amount as u64)).unwrap();
        prop_assert_eq!(rule(&text).kind().clone(), plain.kind().clone(), "{}", text);
        check(&plain, &text, if is_misere { Play::Misere } else { Play::Normal }, far());
    }

    #[test]
    fn octal_codes(digits in (0..2_usize, 0..8_usize, 1..8_usize), picks in vec(0..6_usize, 9)) {
        let digits = [4 * digits.0, digits.1, digits.2];
        let ways = (0..9).filter(|way| digits[way / 3] >> (way % 3) & 1 == 1);
        let one = |way: usize| spelt([&CLEAR[..], &SHRINK, &SPLIT][way % 3], picks[way], way / 3);
        let text = ways.map(one).collect::<Vec<_>>().join(" | ");
        let plain = Rule::octal(&format!("{}.{}{}", digits[0], digits[1], digits[2])).unwrap();
        prop_assert_eq!(rule(&text).kind().clone(), plain.kind().clone(), "{}", text);
        let has_period = Game::new(plain.clone(), Play::Normal).period(&Budget::new(500_000, 1 << 30)).is_ok();
        check(&plain, &text, Play::Normal, far().filter(|_| has_period));
    }
}

#[test]
fn known_games() {
    let games = [
        ("nim", "k for k in 0..n-1"),
        ("nim", "n-2k | n-k where k%2=1"),
        ("nim", "n-1 or n-k-1"),
        ("wythoff", "a-k,b-l for k in 0..a, l in 0..b where k+l>0 and (k=0 or l=0 or k=l)"),
        ("wythoff", "k,b for k in 0..a-1 | a,b-k where k<=b | a-k-1,b-k-1 for k in 0..min(a,b)"),
        ("fibonacci", "k,2(a-k) for k in max(0,a-b)..a-1"),
        ("n-k for k in 2..10^12+1", "n-k-1 for k in 1..10^12"),
        ("n-k for k in 2..10^12+1", "k for k in 0..n-2 where n-k<=10^12+1"),
        ("n-1|n-4|n-9|n-16", "n-k^2 for k in 1..4"),
        ("n-1|n-4|n-9|n-16", "n-k^2 where k^2<=min(n,20) and k<5"),
        ("n-2|n-3|n-5|n-7", "n-k where isprime(k) and k<10"),
        ("n-1|n-3|n-4", "n-k where k=1 or k=3 or k=4"),
        ("n-1|n-3|n-4", "n-k where k<5 and k!=2"),
        ("n-1|n-3|n-4", "n-floor(k*phi) for k in 1..3"),
    ];
    for (plain, text) in games {
        check(&rule(plain), text, Play::Normal, far());
    }
}

#[test]
fn a_near_miss_is_another_game() {
    for text in [
        "n-k where k<n",
        "n-k where k!=7 and k<=n-1",
        "a-k,2k where k<b",
        "a-k,3k where k<=b",
        "n-1 where n>100 | n-2",
        "n-1 where n>10^30 | n-2",
        "n-10^k for k in 0..30",
        "n-k where k%2=1 | n-2k where k<900",
        "k & n-k where 2k<n",
        "k & n-k where k<n and k<100",
        "k & n-k where k<n and n<1000",
    ] {
        assert!(
            matches!(rule(text).kind(), Kind::Shifts(_) | Kind::Splits(_) | Kind::Other),
            "{text}"
        );
    }
}
