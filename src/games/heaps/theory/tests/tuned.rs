//! Each tuned method: that it is chosen, that it agrees with search, and that it reaches far.

use super::oracle::{Oracle, Written, text};
use super::rule;
use crate::games::heaps::theory::rule::Kind;
use crate::games::heaps::{Game, Move, Rule};
use crate::{Budget, ErrorKind, Int, Play, Winner};

const PLAYS: [Play; 2] = [Play::Normal, Play::Misere];

fn written(alternatives: &[(&str, Option<&str>)]) -> Vec<Written> {
    let one = |(results, condition): &(&str, Option<&str>)| {
        Written(results.split(',').map(String::from).collect(), vec![], condition.map(String::from))
    };
    alternatives.iter().map(one).collect()
}

fn cube(width: u32, side: i64) -> Vec<Vec<i64>> {
    let digits = |index: i64| (0..width).map(|place| index / side.pow(place) % side).collect();
    (0..side.pow(width)).map(digits).collect()
}

#[test]
fn the_shape_does_not_depend_on_the_spelling() {
    for text in ["NİM", "-k + A", "n-k for k in 1..n", "n-k where n>0 and k<=n", "a,b-k|a-k,b"] {
        assert!(matches!(rule(text).kind(), Kind::Nim(_)), "{text}");
    }
    for text in ["wythoff", "a-k, b-k|a,b-1*k|n−k,b", "a-k,b|a,b-k|a-k,b-k where k<=b|a-k,b"] {
        assert!(matches!(rule(text).kind(), Kind::Wythoff(_)), "{text}");
    }
    for text in ["fibonacci", "n-k, k*2 where b>=k", "a-k,k+k for k in 1..b", "a-k,2k where k<b+1"]
    {
        assert_eq!(*rule(text).kind(), Kind::Fibonacci, "{text}");
    }
    let take = Rule::take([1, 3, 4]).unwrap();
    for text in ["n-4|n-1|n-3", "n-1 | n-k for k in 3..4", "n-3|n-(3k-2) where k<3"] {
        assert_eq!(rule(text).kind(), take.kind(), "{text}");
    }
    for text in ["squares", "n-k^2 for k in 1..n", "n-k^2 where k<=isqrt(n)", "n-k for k in 2..n"] {
        assert!(matches!(rule(text).kind(), Kind::Shifts(_)), "{text}");
    }
}

#[test]
fn closed_forms_agree_with_the_definitions() {
    let games = [
        (written(&[("a-k", None)]), 1, cube(3, 6)),
        (written(&[("a,b-k", None), ("a-k,b", None)]), 2, cube(4, 3)),
        (written(&[("a-k,b-k", None), ("a,b-k", None), ("a-k,b", None)]), 2, cube(2, 17)),
        (written(&[("a-k,2k", Some("k<=b"))]), 2, cube(2, 15)),
    ];
    for (alternatives, width, positions) in games {
        let mut oracle = Oracle::written(&alternatives, width);
        PLAYS
            .iter()
            .for_each(|&play| oracle.check(&rule(&text(&alternatives, width)), play, &positions));
    }
}

#[test]
fn marking_agrees_with_search_across_words_and_segments() {
    let budget = Budget::unlimited();
    let games = [
        ("n-k^3 | n-70", vec![3000]),
        ("a-k,b-2k | a,b-3k | a-1,b-65 | a-k^2,b", vec![7, 200]),
        ("a-2k,b-70k | a,b-2 | a-3,b", vec![9, 300]),
        ("a-k,b,c-k | a,b-k,c-k | a,b,c-k^2 | a-1,b-1,c", vec![3, 3, 135]),
    ];
    for ((text, sides), play) in games.iter().flat_map(|game| PLAYS.map(|play| (game, play))) {
        let (mut marked, mut searched) =
            (Game::new(rule(text), play), Game::by_search(rule(text), play));
        for index in 0..sides.iter().product() {
            let digit =
                |rest: &mut u32, side: &u32| Some(std::mem::replace(rest, *rest / side) % side);
            let at: Vec<u32> = sides.iter().scan(index, digit).collect();
            assert_eq!(
                marked.winner(at.clone(), &budget),
                searched.winner(at.clone(), &budget),
                "{text} {at:?}"
            );
        }
    }
    // Past the longest segment, against the proved period of the same amounts.
    let mut marked = Game::new(rule("n-k^2 where k*k<30 or k>1000"), Play::Normal);
    let mut periodic = Game::new(Rule::take([1, 4, 9, 16, 25]).unwrap(), Play::Normal);
    for heap in (0..400_000).step_by(97) {
        assert_eq!(marked.winner([heap], &budget), periodic.winner([heap], &budget));
    }
}

#[test]
fn lines_agree_with_search_as_their_box_grows() {
    let budget = Budget::unlimited();
    let games = [
        ("n-k where k%3=1 or k%3=0 and k>4 | n-2", vec![1500]),
        ("a-k,b | a,b-k | a-k,b-k | a-1,b-2", vec![4, 700]),
        ("a-k,b where k>2 | a,b-2k | a-2k,b-k-1 | a-k^2,b-1", vec![40, 25]),
        ("a-k,b,c | a,b-k,c-k | a,b,c-k where k%2=1 | a-k,b-2k,c-50k", vec![7, 6, 9]),
        ("a-1,b | a,b-k | a-k,b-k where a>=k+b//50", vec![3, 60]),
    ];
    for (text, sides) in games {
        let (mut lines, mut searched) =
            (Game::new(rule(text), Play::Normal), Game::by_search(rule(text), Play::Normal));
        for index in 0..sides.iter().product() {
            let digit =
                |rest: &mut u32, side: &u32| Some(std::mem::replace(rest, *rest / side) % side);
            let at: Vec<u32> = sides.iter().scan(index, digit).collect();
            assert_eq!(
                lines.grundy(at.clone(), &budget),
                searched.grundy(at.clone(), &budget),
                "{text} {at:?}"
            );
        }
    }
    // A side that is far longer than the first is laid out first. These heaps are Nim's.
    let mut long = Game::new(rule("a-1,b | a,b-k"), Play::Normal);
    assert_eq!(long.grundy([3, 40_000], &budget).unwrap(), 1 ^ 40_000);
}

#[test]
fn written_splits_agree_with_search() {
    for text in [
        "grundy",
        "k & n-k where k<n and abs(n-2k)>2",
        "k & n-k-1 where 3k<n | n-2",
        "k & n-k-2 where k%3=1 and k<n-2 | n-1 where n=1",
        "k & n-k-1 where k<n-1 and k*k!=n | n-1",
        "k & n-k-1 for k in 0..n where k!=4",
        "k & n-k where k<n and 2k!=n | n+1 where n=300",
    ] {
        assert!(matches!(rule(text).kind(), Kind::Splits(_)), "{text}");
        let (mut sparse, mut searched) =
            (Game::new(rule(text), Play::Normal), Game::by_search(rule(text), Play::Normal));
        for heap in 0..330 {
            let budget = Budget::unlimited();
            assert_eq!(
                sparse.grundy([heap], &budget),
                searched.grundy([heap], &budget),
                "{text} {heap}"
            );
        }
    }
}

#[test]
fn a_choice_that_divides_takes_just_the_divisors() {
    let budget = Budget::default();
    for text in [
        "n-k where k<n and n%k=0",
        "n-n/k where k>1 and n>0",
        "n-k-1 where not (n-k-1)%(k+1) and k+1<n | n-1 where n>1",
        "n-k where gcd(k,n)=k and k<n",
    ] {
        let (mut game, mut values) = (Game::new(rule(text), Play::Normal), vec![0]);
        for heap in 1..1200 {
            let reached: Vec<_> =
                (1..heap).filter(|k| heap % k == 0).map(|k| values[heap - k]).collect();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
            assert_eq!(game.grundy([heap], &budget).unwrap(), values[heap], "{text} {heap}");
        }
    }
    let moves = Game::new(rule("n/k where k>1"), Play::Normal)
        .moves([999_983_u64 * 1_000_003], 9, &budget)
        .unwrap();
    assert_eq!(
        moves.iter().map(|one| one.numbers()).collect::<Vec<_>>(),
        [[1_000_003], [999_983], [1]]
    );
}

#[test]
fn the_sparse_space_method_agrees_with_every_split() {
    // These have a colouring with and without the heap's parity, none at all, and values past a byte.
    for (code, heaps) in [
        ("0.16", 1800),
        ("0.127", 1800),
        ("0.56", 1500),
        ("0.6", 900),
        ("0.7777", 900),
        (&*format!("4.{}", "3".repeat(300)), 600),
    ] {
        let digits: Vec<u8> =
            code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        let mut game = Game::new(Rule::octal(code).unwrap(), Play::Normal);
        let mut values: Vec<usize> = Vec::new();
        for heap in 0..heaps {
            let mut reached = [false; 1024];
            for (digit, rest) in digits.iter().zip((0..=heap).rev()) {
                reached[0] |= rest == 0 && digit & 1 != 0;
                if rest > 0 && digit & 2 != 0 {
                    reached[values[rest]] = true;
                }
                for small in 1..if digit & 4 != 0 { rest / 2 + 1 } else { 0 } {
                    reached[values[small] ^ values[rest - small]] = true;
                }
            }
            values.push(reached.iter().position(|reached| !reached).unwrap());
            assert_eq!(
                game.grundy([heap], &Budget::unlimited()).unwrap(),
                values[heap] as u64,
                "{code} {heap}"
            );
        }
    }
}

#[test]
fn periods_are_the_least_and_start_as_early_as_they_can() {
    let budget = Budget::unlimited();
    let takes = [&[2, 5, 7][..], &[2, 4, 7], &[3, 4, 5], &[5], &[1, 8, 11]];
    let takes = takes.map(|amounts| Rule::take(amounts.iter().copied()).unwrap());
    let codes =
        ["0.77", "0.07", "0.51", "0.22", "4.766", "0.0"].map(|code| Rule::octal(code).unwrap());
    for rule in takes.into_iter().chain(codes) {
        let period = Game::new(rule.clone(), Play::Normal).period(&budget).unwrap();
        let mut searched = Game::by_search(rule.clone(), Play::Normal);
        let values: Vec<_> =
            (0..300).map(|n| searched.grundy([n], &budget).unwrap().to_u64().unwrap()).collect();
        let repeats =
            |start: usize, length| (start..300 - length).all(|n| values[n] == values[n + length]);
        let length = (1..).find(|&length| repeats(150, length)).unwrap();
        let start = (0..).find(|&start| repeats(start, length)).unwrap();
        for period in [period, searched.period(&budget).unwrap()] {
            assert_eq!((period.length(), period.start()), (length as u64, start as u64), "{rule}");
            assert_eq!(period.values().collect::<Vec<_>>(), values[start..start + length]);
        }
    }
}

#[test]
fn every_winning_split_is_found_where_values_repeat() {
    let budget = Budget::default();
    for text in ["kayles", "k & n-k-1 for k in 0..n | k & n-k-2 for k in 0..n"] {
        let mut game = Game::new(rule(text), Play::Normal);
        game.period(&budget).unwrap();
        let mut searched = Game::by_search(Rule::octal("0.77").unwrap(), Play::Normal);
        for other in [0, 1, 5, 15, 27] {
            let legal = game.moves([400, other], usize::MAX, &budget).unwrap().into_iter();
            let wins = |one: &Move| searched.winner(one.numbers(), &budget) == Ok(Winner::Second);
            assert_eq!(game.winning_moves([400, other], &budget), Ok(legal.filter(wins).collect()));
        }
        let refusal = game.winning_moves([Int::from(10).pow(30)], &budget).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::OverLimit);
    }
}

#[test]
fn a_winning_move_at_a_thousand_digits_leaves_a_lost_position() {
    let (budget, huge) = (Budget::default(), Int::from(7).pow(1200));
    let rules = ["nim", "wythoff", "fibonacci", "kayles", "n-1|n-3|n-4", "n-k for k in 5..10^17"];
    for rule in rules.map(rule) {
        let mut game = Game::new(rule.clone(), Play::Normal);
        let mut won = 0;
        for more in 0..6_u64 {
            let numbers = [&huge + more * 2, &huge / 3 + more];
            let Some(best) = game.winning_move(&numbers, &budget).unwrap() else { continue };
            assert_eq!(game.winner(best.numbers(), &budget), Ok(Winner::Second), "{rule}");
            let (width, at) = (rule.width(), best.part());
            let result = &best.numbers()[at..][..best.numbers().len() + width - 2];
            assert!(
                rule.step_to(&numbers[at..][..width], result, &budget).unwrap().is_some(),
                "{rule}"
            );
            won += 1;
        }
        assert!(won > 0, "{rule}");
    }
}
