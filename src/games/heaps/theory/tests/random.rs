//! Seeded random rules, each solved by its tuned method, by search and from the definitions.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::oracle::{Oracle, Written, text};
use super::rule;
use crate::games::heaps::Rule;
use crate::seeded::seeded;
use crate::{Budget, Int, Play};

const NAMES: [&str; 4] = ["a", "b", "c", "d"];

fn play() -> impl Strategy<Value = Play> {
    select(&[Play::Normal, Play::Misere][..])
}

fn maybe(texts: &'static [&'static str]) -> impl Strategy<Value = Option<String>> {
    proptest::option::weighted(0.4, select(texts).prop_map(String::from))
}

/// An alternative whose effect does not depend on the position.
fn shift(width: usize) -> impl Strategy<Value = Written> {
    let firm =
        select(&["k", "k", "k", "2k", "k^2", "3k-1", "prime(k)", "2^k", "1", "3", "(k+4)"][..]);
    let other = select(&["0", "0", "0", "k", "k", "2k", "1"][..]);
    let condition = maybe(&["k%2=1", "k<=3", "k>1", "k!=2", "k=1 or k>4", "1<k<6", "k*k<30"]);
    (firm, vec(other, width), 0..width, maybe(&["2", "4", "70"]), condition).prop_map(
        move |(firm, mut taken, at, to, condition)| {
            taken[at] = firm;
            // A constant amount with an open k would be a move at every k.
            let condition = condition.filter(|_| firm.contains('k'));
            let to =
                to.or((!firm.contains('k') && taken.concat().contains('k')).then(|| "5".into()));
            let results = (0..width).map(|at| format!("{}-({})", NAMES[at], taken[at]));
            Written(results.collect(), Vec::from_iter(to.map(|to| ["1".into(), to])), condition)
        },
    )
}

/// An alternative that depends on the position, and always lowers `a`.
fn general(width: usize) -> impl Strategy<Value = Written> {
    const FIRSTS: &[&str] = &[
        "a-k",
        "a-k^2",
        "a-2^k",
        "(a-k)/2",
        "a/(k+1)-1",
        "a-k*(a//4+1)",
        "min(a-k,7)",
        "a-max(k,3)",
        "if(k%2,a-k,a-2k)",
        "a-floor(k*phi)",
        "a-k-10^30+10^30",
        "a-fib(k+2)",
        "a-k-gcd(a,k)",
    ];
    const CONDITIONS: &[&str] = &[
        "k<a and a%k=0",
        "2k<a",
        "k<=a//2",
        "gcd(a,k)=1",
        "a%2 or k=1",
        "not k%3",
        "k^2<=a",
        "a>3",
        "k>1 and a%(k-1)=0",
        "k=1 or a%(k-1)=1",
        "2<=k<=a-k",
        "k/a<0.5",
        "3k=a",
        "isprime(a-k+1)",
    ];
    let other = select(&["b", "k", "2k", "b-k", "a%3", "b//2", "1"][..]);
    let range = maybe(&["a", "3", "a//2", "isqrt(a)+1"]);
    (select(FIRSTS), other, any::<[bool; 2]>(), range, maybe(CONDITIONS)).prop_map(
        move |(first, other, splits, to, condition)| {
            let mut results = vec![first.to_owned(), other.to_owned()];
            results.truncate(width);
            if splits == [true; 2] {
                results.extend(["k-1".to_owned(), "0".to_owned()].into_iter().take(width));
                results[0] = "a-k".into();
            }
            Written(
                results,
                Vec::from_iter(to.map(|to| ["1".into(), to])),
                condition.map(|test| format!("a>0 and ({test})")),
            )
        },
    )
}

/// An alternative with two or three choices, which always lowers the sum of the numbers.
fn several_choices(width: usize) -> impl Strategy<Value = Written> {
    const RESULTS: &[[&str; 2]] = &[
        ["a-k-l", "b"],
        ["a-k", "b-l"],
        ["a-k-l", "b-m"],
        ["a-k*l-k-l", "b"],
        ["a-k^2-l", "b+l//2"],
        ["a-k", "if(l=2,b//2,b)"],
    ];
    const CONDITIONS: &[&str] = &[
        "k=l",
        "abs(k-l)<2",
        "l=1 or l=2",
        "k%2=l%3",
        "2k=3l",
        "k+l=3",
        "l*l<=a",
        "k<=l^2 and l<3",
        "l>0 and a%l=0",
        "k=0 or l=0",
    ];
    const RANGES: &[&[[&str; 2]]] =
        &[&[], &[["0", "a"]], &[["0", "a"], ["0", "k"]], &[["1", "2"], ["k-1", "k+1"]]];
    (select(RESULTS), select(RANGES), select(CONDITIONS)).prop_map(
        move |(results, ranges, condition)| {
            let results = results[..width].iter().map(|&result| result.into()).collect();
            let ranges = ranges.iter().map(|ends| ends.map(String::from)).collect();
            Written(
                results,
                ranges,
                Some(
                    format!("k>0 and l<=a+b and ({condition})")
                        .replace("+b", &"+b"[..2 * width - 2]),
                ),
            )
        },
    )
}

/// Single positions up to `most`, and then sums of two up to `most_in_a_sum`.
fn positions(width: usize, most: i64, most_in_a_sum: i64) -> impl Strategy<Value = Vec<Vec<i64>>> {
    (vec(vec(0..=most, width), 4), vec(vec(0..=most_in_a_sum, 2 * width), 2))
        .prop_map(|(single, sums)| [single, sums].concat())
}

fn case<S: Strategy<Value = Written>>(
    alternative: fn(usize) -> S,
    sizes: &'static [(usize, i64, i64)],
) -> impl Strategy<Value = (usize, Vec<Written>, Vec<Vec<i64>>)> {
    select(sizes).prop_flat_map(move |(width, most, in_a_sum)| {
        (Just(width), vec(alternative(width), 1..4), positions(width, most, in_a_sum))
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn shifts((width, alternatives, positions) in case(shift, &[(1, 80, 12), (2, 11, 4), (3, 4, 2), (4, 2, 1)]), play in play()) {
        Oracle::written(&alternatives, width).check(&rule(&text(&alternatives, width)), play, &positions);
    }

    #[test]
    fn rules_of_no_shape((width, alternatives, positions) in case(general, &[(1, 17, 7), (2, 9, 4)]), play in play()) {
        let rule = rule(&text(&alternatives, width));
        let mut oracle = Oracle::written(&alternatives, width);
        oracle.check(&rule, play, &positions);
        let exact = |numbers: &[i64]| numbers.iter().map(|&x| Int::from(x)).collect::<Vec<_>>();
        let legal = oracle.successors(&positions[0]);
        for to in legal.iter().chain(&positions[1..4]) {
            let step = rule.step_to(&exact(&positions[0]), &exact(to), &Budget::unlimited()).unwrap();
            prop_assert_eq!(step.is_some(), legal.contains(to), "{} {:?}", rule, to);
        }
    }

    #[test]
    fn rules_with_several_choices((width, alternatives, positions) in case(several_choices, &[(1, 9, 4), (2, 4, 2)]), play in play()) {
        Oracle::written(&alternatives, width).check(&rule(&text(&alternatives, width)), play, &positions);
    }

    #[test]
    fn lists_of_amounts(ranges in vec((1..12_u64, 0..4_u64), 1..4), positions in positions(1, 200, 16), play in play()) {
        let ranges: Vec<_> = ranges.into_iter().map(|(least, more)| least..=least + more).collect();
        let digit = |amount: u64| if ranges.iter().any(|range| range.contains(&amount)) { 3 } else { 0 };
        let mut oracle = Oracle::octal((0..16).map(digit).collect());
        oracle.check(&Rule::take_ranges(ranges).unwrap(), play, &positions);
    }

    #[test]
    fn octal_codes(whole in select(&[0, 0, 4_u8][..]), places in vec(0..8_u8, 1..4), normal in positions(1, 70, 70), misere in positions(1, 9, 4)) {
        let code = format!("{whole}.{}", places.iter().map(u8::to_string).collect::<String>());
        let (rule, mut oracle) = (Rule::octal(&code).unwrap(), Oracle::octal([vec![whole], places].concat()));
        oracle.check(&rule, Play::Normal, &normal);
        oracle.check(&rule, Play::Misere, &misere);
    }
}
