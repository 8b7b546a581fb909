//! Each operation on automata is held against plain arithmetic.

use std::sync::Arc;

use super::*;
use crate::number::Formula;
use crate::{Budget, ErrorKind, Int};

const NAMES: [&str; 3] = ["x", "y", "z"];
const NUMERATIONS: [Numeration; 4] =
    [Numeration::BINARY, Numeration::ZECKENDORF, Numeration::TERNARY, Numeration::PELL];

fn formula(text: &str) -> Formula {
    Formula::parse(text, &NAMES).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn read(text: &str) -> Option<Partial<Statement>> {
    Translator::new(Term::variables(3), &Budget::default()).condition(&formula(text)).unwrap()
}

fn said(text: &str) -> Statement {
    read(text).unwrap_or_else(|| panic!("{text}")).value
}

fn set(statement: &Statement, width: usize, numeration: Numeration) -> Arc<Automaton> {
    automaton(statement, &[0, 1, 2][..width], numeration, &Budget::default()).unwrap()
}

fn pairs(side: u64) -> impl Iterator<Item = [Int; 2]> {
    (0..side * side).map(move |at| [at / side, at % side].map(Int::from))
}

fn decided(text: &str, count: usize) -> Decision {
    let Partial { value, defined } = read(text).unwrap_or_else(|| panic!("{text}"));
    decide(&defined.and(value), count, &Budget::default()).unwrap()
}

/// The automata of a formula in x and y, and of where it has a value, against the evaluator.
fn agrees(text: &str, numeration: Numeration) {
    let (Partial { value, defined }, formula) =
        (read(text).unwrap_or_else(|| panic!("{text}")), formula(text));
    let [holds, has_value] = [&value, &defined].map(|statement| set(statement, 2, numeration));
    let far = Int::from(10).pow(20);
    for pair in pairs(9).chain(pairs(3).map(|pair| pair.map(|x| &far + x - 1))) {
        let wanted = formula.holds(&[&pair[..], &[Int::ZERO]].concat(), &Budget::default()).ok();
        let got = has_value.accepts(&pair).then(|| holds.accepts(&pair));
        assert_eq!(got, wanted, "{text} at {pair:?} in {numeration:?}");
        assert!(wanted.is_none() || value.holds(&pair) == wanted, "{text} at {pair:?}");
    }
}

struct Random(u64);

impl Random {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        choices[(self.0 >> 33) as usize % choices.len()]
    }

    /// Fills each `#` with a smaller formula, `@` with a constant and `~` with a comparison.
    fn filled(&mut self, shape: &str, shapes: &[&str], depth: usize) -> String {
        let fill = |sign: char| match sign {
            '#' if depth == 0 => self.pick(&["x", "y", "x", "y", "(x-y)", "(x-3)", "2"]).to_owned(),
            '#' => {
                let shape = self.pick(shapes);
                format!("({})", self.filled(shape, shapes, depth - 1))
            }
            '@' => self.pick(&["2", "3", "(-2)", "1.5", "1", "2", "3", "0"]).to_owned(),
            '~' => self.pick(&["<", "<=", "=", "!=", ">=", ">"]).to_owned(),
            other => other.to_string(),
        };
        shape.chars().map(fill).collect()
    }
}

const LINEAR: [&str; 17] = [
    "#+#",
    "#-#",
    "-#",
    "#*@",
    "#/@",
    "#//@",
    "#%@",
    "min(#,#)",
    "max(#,#)",
    "abs(#)",
    "floor(#/@)",
    "ceil(#/@)",
    "if(#~#,#,@)",
    "if(#,1,#)",
    "if(# or x>y,#,0)",
    "if(not # and #,x,y)",
    "@+(#~#)",
];

#[test]
fn digits_are_those_of_the_places() {
    for numeration in NUMERATIONS {
        for number in (0..300).map(Int::from).chain([Int::from(7).pow(90)]) {
            let digits = numeration.digits(&number);
            assert_eq!(numeration.number(&digits), number);
            assert!(
                digits.first() != Some(&0)
                    && digits.iter().all(|&digit| usize::from(digit) < numeration.radix())
            );
            assert!(
                digits.windows(2).all(|two| !numeration.needs_zero_after(two[0]) || two[1] == 0)
            );
        }
    }
    assert_eq!(Numeration::ZECKENDORF.digits(&20.into()), [1, 0, 1, 0, 1, 0]);
    assert_eq!(Numeration::PELL.places().take(5).collect::<Vec<_>>(), [1, 3, 7, 17, 41]);
}

#[test]
fn sums_and_remainders_agree_with_arithmetic_in_every_numeration() {
    let texts = [
        "x<y",
        "x+y=7",
        "2x>=3y-5",
        "x-y!=-2",
        "x+y<=33",
        "x=10^20",
        "x+y>2*10^20-1",
        "x-10^20<y-10^20+1",
        "x%3=y%2",
        "(x-y-1)%5<2",
        "x%5%2=y",
        "(x-4)//3=y-2",
        "x<3 or not y<5",
        "1<x<=y",
        "x/2=y",
        "0^0=x",
        "(-1)^x=y",
        "7-3x>0",
        "4x!=12",
        "10^20-x<=0",
        "(x-y)//3=-1",
        "5-2((x-y)//2)<3",
        "x//10^20=1",
        "10^20*(x-3)>=10^20*2",
        "x>40",
        "x+40>0",
        "x>=0",
    ];
    NUMERATIONS
        .into_iter()
        .for_each(|numeration| texts.iter().for_each(|text| agrees(text, numeration)));
}

#[test]
fn random_formulas_mean_what_the_evaluator_says() {
    let binary = [
        "xor(#,#)",
        "xor(x%3,#)",
        "2^log2(floor(#))",
        "if(popcount(#)~2,x,y)",
        "if(log2(x-y)~1,x,y)",
    ];
    let golden = [
        "floor(x*phi)",
        "ceil((x-y)/phi)",
        "floor((y-2)*phi^2)",
        "if(x~y*phi,x,y)",
        "floor(y*sqrt(5))",
    ];
    let mut random = Random(41);
    for (numeration, more, depth, count) in
        [(Numeration::BINARY, binary, 2, 60), (Numeration::ZECKENDORF, golden, 1, 25)]
    {
        let shapes = [&LINEAR[..], &more, &more].concat();
        for _ in 0..count {
            let outer = random.pick(&["#~y", "#~1"]);
            agrees(&random.filled(outer, &shapes, depth), numeration);
        }
    }
}

#[test]
fn there_is_looks_past_the_digits_that_are_read() {
    for numeration in NUMERATIONS {
        for text in
            ["z>9x+y and z%4=1", "x=2z+y", "x=z+y+1", "3z=x+y", "z<x and z>y or z=x-5", "z+x<0"]
        {
            let (body, formula) = (said(text), formula(text));
            let found = set(&body.for_some(&[2]), 2, numeration);
            for [x, y] in pairs(7) {
                let holds = |z: u64| {
                    formula.holds(&[x.clone(), y.clone(), z.into()], &Budget::default()).unwrap()
                };
                assert_eq!(
                    (0..70).any(holds),
                    found.accepts(&[x.clone(), y.clone()]),
                    "{text} at {x}, {y}"
                );
            }
        }
    }
}

#[test]
fn what_is_put_in_is_not_captured() {
    let is_even = said("x=2y").for_some(&[1]);
    let found = set(&is_even.at(&[Term::variable(0) + Term::variable(1)]), 2, Numeration::BINARY);
    assert_eq!(found, set(&said("(x+y)%2=0"), 2, Numeration::BINARY));
    let below = set(&said("x<y"), 2, Numeration::BINARY);
    let [x, y] = [0, 1].map(Term::variable);
    for (terms, text) in
        [([&y, &x], "y<x"), ([&x, &x], "x<x"), ([&(x.clone() - 2), &y], "x>=2 and x-2<y")]
    {
        let statement = Statement::within(&below, terms.map(Term::clone).into());
        assert_eq!(set(&statement, 2, Numeration::BINARY), set(&said(text), 2, Numeration::BINARY));
    }
}

#[test]
fn a_counterexample_is_the_least_however_far_out() {
    let fails = |number: Int| Decision::Fails(vec![number]);
    assert_eq!(decided("x%7!=3 or x<10^30", 1), fails(Int::from(10).pow(30) + 2));
    assert_eq!(decided("x//10^400<3 or x%2=0", 1), fails(Int::from(10).pow(400) * 3 + 1));
    assert_eq!(decided("floor(x*phi)<10^9", 1), fails(618_033_989.into()));
    assert_eq!(decided("2^log2(x)<=x", 1), fails(Int::ZERO));
    assert_eq!(decided("xor(x,y)<=x+y and xor(x,y)%2=(x+y)%2", 2), Decision::Holds);
    assert_eq!(decided("floor(floor(x*phi)*phi)=floor(x*phi)+x-1 or x=0", 1), Decision::Holds);
    let lowest = least(
        &(Term::variable(0) + Term::variable(1)),
        &said("3x+5y=47"),
        &[0, 1],
        &Budget::default(),
    );
    assert_eq!(lowest.unwrap(), Some(11.into()));
}

#[test]
fn what_is_out_of_reach_is_never_decided() {
    for text in [
        "x*y=y*x",
        "isprime(x)",
        "x%y=0",
        "floor(x*sqrt(2))>=x",
        "2^x>x",
        &format!("{}x{}>=0", "abs(".repeat(50), ")".repeat(50)),
    ] {
        assert!(read(text).is_none(), "{text}");
    }
    for text in ["xor(x,1)<=floor(x*phi)+1", "popcount(x)<=x", "x%10^12<5"] {
        assert_eq!(decided(text, 1), Decision::Beyond, "{text}");
    }
    let error = decide(&said("x%997+y%991<2000"), 2, &Budget::new(1_000_000, 1 << 30)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OverLimit);
}

#[test]
fn members_come_in_order() {
    for numeration in NUMERATIONS {
        let mut found = Vec::new();
        let near = set(&said("y%3=1 and y>=x and y<=20x"), 2, numeration);
        let mut note = |y: &Int| {
            found.push(y.clone());
            Ok(false)
        };
        near.each_last(&[2.into()], &Budget::default(), &mut note).unwrap();
        assert_eq!(found, (4..=40).step_by(3).collect::<Vec<u64>>());
    }
}

#[test]
fn a_table_in_which_leading_zeros_matter_is_refused() {
    let table = |next: &[Vec<usize>]| {
        Automaton::from_table(Numeration::BINARY, next, &[true, false], 1, &Budget::default())
    };
    assert_eq!(table(&[vec![1, 0], vec![1, 1]]).unwrap(), None);
    assert_eq!(
        table(&[vec![0, 1], vec![0, 1]]).unwrap().map(Arc::new),
        Some(set(&said("x%2=0"), 1, Numeration::BINARY))
    );
}

#[test]
fn an_unknown_lies_between_what_is_sure_and_what_may_be() {
    let budget = Budget::unlimited();
    for text in [
        "isprime(x)",
        "issquare(x)",
        "isqrt(x)",
        "fib(x)",
        "prime(x)",
        "x^3",
        "2^x",
        "6^x",
        "x*y",
        "x%y",
        "gcd(x,y)",
    ] {
        let (formula, mut reader) =
            (formula(text), Translator::new(Term::variables(2), &budget).with_unknowns(2));
        let defined = reader.condition(&formula).unwrap().unwrap().defined;
        let (sure, may) = (
            reader.unknowns[0].sure(&budget).unwrap(),
            [1, 4, 9].map(|by| reader.unknowns[0].may(by, &budget).unwrap()),
        );
        let points =
            (0..150).map(|at: u64| if formula.uses(1) { [at * 7 % 43, at % 13] } else { [at, 0] });
        for [x, y] in points.map(|pair| pair.map(Int::from)) {
            let value = formula.eval(&[x.clone(), y.clone()], &budget).ok();
            assert_eq!(
                defined.holds(&[x.clone(), y.clone()]),
                Some(value.is_some()),
                "{text} at {x}, {y}"
            );
            let Some(value) = value else { continue };
            let at = |statement: &Statement, z: &Int| {
                statement.holds(&[x.clone(), y.clone(), z.clone()]) == Some(true)
            };
            assert!(may.iter().all(|may| at(may, &value)), "{text} at {x}, {y}");
            let others = [Int::ZERO, Int::ONE, &value + 1, &value + &y];
            assert!(others.iter().all(|z| *z == value || !at(&sure, z)), "{text} at {x}, {y}");
            assert!(x > 3 || at(&sure, &value), "{text} at {x}, {y}");
        }
    }
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut random = Random(7);
    for _ in 0..150 {
        let statement = said(&random.filled(
            "#~# or not #~y",
            &[&LINEAR[..], &["xor(floor(#),x)"]].concat(),
            1,
        ));
        let again = formula(&statement.written(&NAMES));
        for pair in pairs(5) {
            assert_eq!(
                again.holds(&pair, &Budget::default()).ok(),
                statement.holds(&pair),
                "{again}"
            );
        }
    }
    assert_eq!(
        (!said("x%2=0 and y<=x-1 and 2(x%3)!=y")).written(&NAMES),
        "x%2=1 or y>=x or 2*(x%3)=y"
    );
}
