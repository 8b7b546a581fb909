//! Known laws in their words; random laws, which must also hold beyond the table; and noise.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::number::Formula;
use crate::seeded::seeded;
use crate::{Int, Lang};

const NAMES: [&str; 3] = ["a", "b", "gaps"];

/// A formula's values on a cube of arguments from 1, where `f` reads the rows before.
fn tabulate(formula: &str, names: &[&str], side: usize) -> Vec<Point> {
    let formula = Formula::parse_guess(formula, names, names.len()).unwrap();
    let mut points: Vec<Point> = Vec::new();
    for row in 0..side.pow(names.len() as u32) {
        let digit = |place| Int::from(row / side.pow(place) % side + 1);
        let arguments: Vec<_> = (0..names.len() as u32).rev().map(digit).collect();
        let mut f = |at: &[Int]| Ok(points[at[0].to_usize().unwrap() - 1].value.clone());
        let value = formula.eval_with(&arguments, &mut f, &Budget::default()).unwrap();
        points.push(Point { arguments, value: value.to_int().unwrap() });
    }
    points
}

fn find(names: &[&'static str], points: Vec<Point>, of_winners: bool) -> Finding {
    let table = Table { names, points, of_winners, ..Table::default() };
    discover(table, &Budget::default()).unwrap().finding
}

fn law_of(formula: &str, names: &[&'static str], side: usize) -> Box<Law> {
    let points = tabulate(formula, names, side);
    let of_winners = points.iter().all(|point| point.value == 0 || point.value == 1);
    match find(names, points, of_winners) {
        Finding::Law(law) => law,
        _ => panic!("no law in {formula}"),
    }
}

/// What is found in a table must be the law that made it, so it holds in a larger one too.
fn is_found_again(formula: &str, arity: usize, side: usize) {
    let (names, larger) = (&NAMES[..arity], side + side / 2);
    let found = law_of(formula, names, side).formula;
    assert!(
        tabulate(&found, names, larger) == tabulate(formula, names, larger),
        "{formula}: {found}"
    );
}

#[test]
fn laws_are_written_as_a_person_would() {
    let cases = [
        ("n(n+2)", 8, "n^2+2*n", "f(n) = n² + 2n"),
        ("n(n+1)/2", 8, "(n^2+n)/2", "f(n) = (n² + n)/2"),
        ("9-n", 8, "9-n", "f(n) = 9 − n"),
        ("if(n=1,7,n)", 12, "if(n<2,7,n)", "f(n) = n\nfor n ≥ 2, starting from f(1) = 7"),
        ("n//2", 12, "(n//2)", "f(n+2) = f(n) + 1\nstarting from f(1) = 0, f(2) = 1"),
        ("n%7>1", 60, "n%7>1", "The second player wins exactly when n mod 7 ≤ 1"),
        ("2<n%11<7", 99, "3<=n%11<=6", "The first player wins exactly when 3 ≤ n mod 11 ≤ 6"),
        ("n>9", 40, "n>=10", "The first player wins exactly when n ≥ 10"),
        ("n%7//2", 60, "floor((n%7)/2)", "f(n) = ⌊(n mod 7)/2⌋"),
        ("2⌊nφ⌋+1", 20, "2*floor(n*phi)+1", "f(n) = 2·⌊n·φ⌋ + 1"),
        ("n%4>0", 40, "n%4!=0", "The second player wins exactly when n mod 4 = 0"),
        (
            "2^n-1",
            12,
            "if(n<2,1,2*f(n-1)+1)",
            "f(n) = 2f(n−1) + 1\nfor n ≥ 2, starting from f(1) = 1",
        ),
        (
            "if(n%2,n²,n/2)",
            20,
            "if(n%2=0,n/2,n^2)",
            "f(n) = n/2 when n mod 2 = 0\nf(n) = n² when n mod 2 = 1",
        ),
        (
            "2(n-2^log2(n))+1",
            40,
            "if(n<2,1,if(n%2=0,2*f(n//2)-1,2*f(n//2)+1))",
            "f(2n) = 2f(n) − 1\nf(2n+1) = 2f(n) + 1\nfor n ≥ 1, starting from f(1) = 1",
        ),
    ];
    for (made_by, rows, formula, words) in cases {
        let law = law_of(made_by, &["n"], rows);
        assert_eq!((&law.formula[..], &Lang::En.say(&*law)[..]), (formula, words));
    }
    let frogs = law_of("ab+gaps*a+gaps*b", &NAMES, 5);
    assert_eq!(Lang::Tr.say(&*frogs), "f(a, b, gaps) = ab + gaps·(a + b)");
    let golden = law_of("b/a>phi", &NAMES[..2], 30);
    assert_eq!(Lang::En.say(&*golden), "The first player wins exactly when b² > ab + a²");
    assert_eq!(Lang::Tr.say(&*golden), "b² > ab + a² ise birinci, değilse ikinci oyuncu kazanır");
}

#[test]
fn conditions_on_several_arguments_are_found() {
    for formula in ["xor(a,b)", "xor(a%4,b%4)>0", "(b-a)%3=1", "a%2 and b%2", "a=2b", "a!=b"] {
        is_found_again(formula, 2, 16);
    }
    is_found_again("a=b or max(a/b,b/a)>phi", 2, 24);
    is_found_again("xor(a,b,gaps)=0", 3, 7);
}

#[test]
fn quantities_made_from_the_arguments_are_found() {
    for formula in [
        "max(a,b)/gcd(a,b)-2",
        "odd(max(a,b)/gcd(a,b))",
        "min(a,b)",
        "3(b%(a+1))+1",
        "min(a,b)!=⌊|a-b|φ⌋",
    ] {
        is_found_again(formula, 2, 12);
    }
    is_found_again("if(max(a,b,gaps)>1,xor(a,b,gaps)>0,xor(a,b,gaps)=0)", 3, 6);
}

#[test]
fn a_list_with_a_constant_tail_is_no_law() {
    for formula in ["n>12 or not isprime(n)", "if(n<9,prime(n),4)", "n=200"] {
        assert!(matches!(find(&["n"], tabulate(formula, &["n"], 200), false), Finding::Nothing));
    }
}

#[test]
fn an_idle_argument_confirms_nothing() {
    let found = |formula, rows| {
        let mut points = tabulate(formula, &NAMES[..2], 30);
        points.retain(|point| point.arguments[0] <= rows);
        let table = Table { names: &NAMES[..2], points, ..Table::default() };
        discover(table, &Budget::default()).unwrap()
    };
    assert!(found("prime(a)", 5).wants_rows());
    let squares = found("a²+1", 10);
    assert_eq!((squares.rows, squares.confirmed(), &squares.idle[..]), (300, 7, &["b"][..]));
}

#[test]
fn a_few_rows_are_not_believed() {
    for (formula, rows) in [("n", 5), ("n%3=0", 9)] {
        let finding = find(&["n"], tabulate(formula, &["n"], rows), false);
        assert!(matches!(finding, Finding::TooFewRows), "{formula}");
    }
}

#[test]
fn one_wrong_row_spoils_a_law() {
    for formula in ["n²", "fib(n)", "n%5", "popcount(n)"] {
        let mut points = tabulate(formula, &["n"], 90);
        points[70].value += 1;
        assert!(matches!(find(&["n"], points, false), Finding::Nothing), "{formula}");
    }
}

#[test]
fn rows_may_be_spaced_repeated_and_in_any_order() {
    let mut points = tabulate("3^n", &["n"], 40);
    points.retain(|point| point.arguments[0].is_odd());
    points.extend(points.clone().into_iter().rev());
    let table = Table { names: &["n"], points, ..Table::default() };
    let found = discover(table, &Budget::default()).unwrap();
    let Finding::Law(law) = found.finding else { panic!() };
    assert_eq!((found.rows, law.fitted, &law.formula[..]), (20, 2, "if(n<3,3,9*f(n-2))"));
}

fn combination(coefficients: &[i32], terms: &[&str]) -> String {
    let each = coefficients.iter().zip(terms).map(|(times, term)| format!("({times})*{term}"));
    each.collect::<Vec<_>>().join("+")
}

fn by_cases(subject: &str, cases: impl Iterator<Item = String>) -> String {
    let each = cases.enumerate().map(|(key, case)| format!("if({subject}={key},{case},0)"));
    each.collect::<Vec<_>>().join("+")
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_polynomials(times in vec(-9..10, 7)) {
        let one = ["1", "a", "a(a+1)/2", "a^3", "a^5"];
        is_found_again(&combination(&times, &one), 1, 20);
        let three = ["1", "a", "b*gaps", "ab*gaps", "b²", "a²b", "gaps"];
        is_found_again(&combination(&times, &three), 3, 5);
    }

    #[test]
    fn random_polynomials_by_remainder(pieces in vec(vec(-9..10, 3), 2..7)) {
        let cases = |terms: [&'static str; 3]| pieces.iter().map(move |times| combination(times, &terms));
        is_found_again(&by_cases(&format!("a%{}", pieces.len()), cases(["1", "a", "a²"])), 1, 60);
        is_found_again(&by_cases(&format!("(a+b)%{}", pieces.len()), cases(["1", "a", "b"])), 2, 12);
    }

    #[test]
    fn random_periods(values in vec(0..9, 2..30), start in 0..20, added in -2..3) {
        let period = values.len();
        let cycle = by_cases(&format!("a%{period}"), values.iter().map(i32::to_string));
        is_found_again(&format!("if(a<{start},prime(a),{cycle}+({added})*(a//{period}))"), 1, 160);
    }

    #[test]
    fn random_recurrences(times in vec(-3..4, 2..7)) {
        let terms = ["1", "f(a-1)", "f(a-2)", "f(a-3)", "f(a-4)", "f(a-5)"];
        let formula = format!("if(a<{},prime(a),{})", times.len(), combination(&times, &terms));
        is_found_again(&formula, 1, 50);
    }

    #[test]
    fn random_halving_recurrences(rules in vec(vec(-3..4, 4), 2..5)) {
        let base = rules.len();
        let terms = [&format!("f(a//{base})"), &format!("f(a//{base}+1)"), &format!("(a//{base})"), "1"];
        let cases = by_cases(&format!("a%{base}"), rules.iter().map(|times| combination(times, &terms)));
        is_found_again(&format!("if(a<{},prime(a),{cases})", 2 * base), 1, 120);
    }

    #[test]
    fn random_inequalities(times in vec(-3..4, 4)) {
        let formula = format!("b²-2a²+{} > 0", combination(&times, &["ab", "a", "b", "1"]));
        let found = law_of(&formula, &NAMES[..2], 30).formula;
        prop_assert!(tabulate(&found, &NAMES[..2], 30) == tabulate(&formula, &NAMES[..2], 30));
    }

    #[test]
    fn noise_has_no_law(noise in vec(any::<u32>(), 216), shape in 0..4_usize) {
        let (arity, side) = [(1, 40), (1, 216), (2, 12), (3, 6)][shape];
        for values in [2, 5, 1000] {
            let mut points = tabulate("0", &NAMES[..arity], side);
            points.iter_mut().zip(&noise).for_each(|(point, noise)| point.value = (noise % values).into());
            prop_assert!(matches!(find(&NAMES[..arity], points, values == 2), Finding::Nothing));
        }
    }
}
