//! Random text, and random formulas against an evaluator that shares no code with ours.

use dashu_int::IBig;
use dashu_ratio::RBig;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// A formula with as few brackets as Python needs, and its value if it has one.
#[derive(Clone, Debug)]
struct Sample {
    text: String,
    /// From 0 for `or` to `ATOM`.
    level: u8,
    value: Option<RBig>,
}

const XOR: u8 = 4;
const ATOM: u8 = 9;

impl Sample {
    fn at_level(&self, level: u8) -> String {
        if self.level < level { format!("({})", self.text) } else { self.text.clone() }
    }
}

fn truth(holds: bool) -> RBig {
    u8::from(holds).into()
}

fn leaf() -> impl Strategy<Value = Sample> {
    let edges = select(vec![1 << 31, 1 << 32, (1 << 63) - 1, 1 << 63, 1 << 64, u128::MAX]);
    let whole = prop_oneof![6 => 0..12_u128, 1 => edges].prop_map(|n| (n.to_string(), n.into()));
    let hundredths = (0..999_u32)
        .prop_map(|n| (format!("{}.{:02}", n / 100, n % 100), RBig::from(n) / RBig::from(100)));
    let binary = (0..99_u32).prop_map(|n| (format!("0b{n:b}"), n.into()));
    prop_oneof![8 => whole, 1 => hundredths, 1 => binary].prop_map(|(text, value)| Sample {
        text,
        level: ATOM,
        value: Some(value),
    })
}

fn infix((left, sign, right): (Sample, &str, Sample)) -> Sample {
    let level = match sign {
        "or" => 0,
        "and" => 1,
        "⊕" => XOR,
        "+" | "-" => 5,
        _ => 6,
    };
    let text = format!("{} {sign} {}", left.at_level(level), right.at_level(level + 1));
    let value = left.value.and_then(|a| match (sign, right.value) {
        ("or", _) if !a.is_zero() => Some(a),
        ("and", _) if a.is_zero() => Some(a),
        ("or" | "and", b) | (_, b @ None) => b,
        ("+", Some(b)) => Some(a + b),
        ("-", Some(b)) => Some(a - b),
        ("*" | "×", Some(b)) => Some(a * b),
        ("⊕", Some(b)) => (a.is_int() && b.is_int()).then(|| (a.floor() ^ b.floor()).into()),
        (_, Some(b)) if b.is_zero() => None,
        ("/", Some(b)) => Some(a / b),
        ("//", Some(b)) => Some((a / b).floor().into()),
        (_, Some(b)) => Some(&a - RBig::from((&a / &b).floor()) * b),
    });
    Sample { text, level, value }
}

/// A product with no sign, bracketed so that it reads only one way.
fn side_by_side((left, right): (Sample, Sample)) -> Sample {
    let text = format!("{}({})", left.at_level(ATOM), right.text);
    Sample { text, level: 6, value: left.value.zip(right.value).map(|(a, b)| a * b) }
}

fn chain((first, links): (Sample, Vec<(&str, Sample)>)) -> Sample {
    let mut text = first.at_level(XOR);
    let mut value = first.value.as_ref().map(|_| true);
    let mut left = first.value;
    for (sign, right) in links {
        text = format!("{text}{sign}{}", right.at_level(XOR));
        if value == Some(true) {
            value = left.zip(right.value.as_ref()).map(|(a, b)| match sign {
                "<" => a < *b,
                "<=" => a <= *b,
                "==" => a == *b,
                "!=" => a != *b,
                ">=" => a >= *b,
                _ => a > *b,
            });
        }
        left = right.value;
    }
    Sample { text, level: 3, value: value.map(truth) }
}

fn power((base, exponent): (Sample, i32)) -> Sample {
    let text = format!("{}^{exponent}", base.at_level(ATOM));
    let value = base.value.filter(|base| exponent >= 0 || !base.is_zero()).map(|base| {
        let product = (0..exponent.abs()).fold(RBig::ONE, |product, _| product * &base);
        if exponent < 0 { RBig::ONE / product } else { product }
    });
    Sample { text, level: 8, value }
}

fn prefix((negate, inner): (bool, Sample)) -> Sample {
    let (sign, level) = if negate { ("-", 7) } else { ("not ", 2) };
    let text = format!("{sign}{}", inner.at_level(level));
    Sample { text, level, value: inner.value.map(|a| if negate { -a } else { truth(a.is_zero()) }) }
}

fn call((name, [a, b, c]): (&str, [Sample; 3])) -> Sample {
    let text = match name {
        "if" => format!("if({},{},{})", a.text, b.text, c.text),
        "min" | "max" | "gcd" | "lcm" => format!("{name}({},{})", a.text, b.text),
        _ => format!("{name}({})", a.text),
    };
    let size = |x: RBig| x.clone().max(-x);
    let value = a.value.and_then(|a| match name {
        "if" if a.is_zero() => c.value,
        "if" => b.value,
        "min" => Some(a.min(b.value?)),
        "max" => Some(a.max(b.value?)),
        "abs" => Some(size(a)),
        "floor" => Some(a.floor().into()),
        "ceil" => Some(a.ceil().into()),
        "popcount" => (a.is_int() && a >= RBig::ZERO)
            .then(|| format!("{:b}", a.floor()).matches('1').count().into()),
        "issquare" => Some(truth(a.is_int() && is_square(a.floor()))),
        "log2" => (a > RBig::ZERO).then(|| log2(a).into()),
        _ => {
            let b = b.value.filter(|b| a.is_int() && b.is_int())?;
            let (mut gcd, mut rest) = (a.floor(), b.floor());
            while rest != IBig::ZERO {
                (gcd, rest) = (rest.clone(), gcd % rest);
            }
            Some(size(if name == "gcd" || gcd.is_zero() { gcd.into() } else { a * b / gcd }))
        }
    });
    Sample { text, level: ATOM, value }
}

fn is_square(number: IBig) -> bool {
    let (mut low, mut high) = (IBig::ZERO, &number + IBig::ONE);
    while &high - &low > IBig::ONE {
        let middle: IBig = (&low + &high) >> 1;
        if &middle * &middle <= number { low = middle } else { high = middle }
    }
    &low * &low == number
}

fn log2(mut value: RBig) -> i32 {
    let (two, mut log) = (RBig::from(2), 0);
    while value >= two {
        (value, log) = (value / &two, log + 1);
    }
    while value < RBig::ONE {
        (value, log) = (value * &two, log - 1);
    }
    log
}

fn sample() -> impl Strategy<Value = Sample> {
    leaf().prop_recursive(4, 40, 3, |inner| {
        let any = || inner.clone();
        let signs = select(vec!["or", "and", "+", "-", "*", "/", "//", "%", "mod", "×", "⊕"]);
        let links = (select(vec!["<", "<=", "==", "!=", ">=", ">"]), any());
        let names = select(vec![
            "if", "min", "max", "gcd", "lcm", "abs", "floor", "ceil", "log2", "popcount",
            "issquare",
        ]);
        prop_oneof![
            5 => (any(), signs, any()).prop_map(infix),
            1 => (any(), prop::collection::vec(links, 1..4)).prop_map(chain),
            1 => (any(), any()).prop_map(side_by_side),
            1 => (any(), -2..4).prop_map(power),
            2 => (prop::bool::weighted(0.8), any()).prop_map(prefix),
            2 => (names, [any(), any(), any()]).prop_map(call),
        ]
    })
}

const PIECES: &str = "0 1 2 9 000 1e9 e _ . , .. ( ( ) ) + - * / % ^ < = ! ² ⁻ − n if( gcd( fib( \
    prime( log2( isqrt( sqrt( isprime( √ φ phi nn 0b ₂ ⁿ ⌊ ⌋ ⊕ mod and or not değil x | log₂ odd( İ \u{a0} \u{1b}";

/// Runs a property that says whether its case had a value, and holds that enough of them had.
fn most_have_values<S: Strategy>(cases: S, percent: u32, property: impl Fn(S::Value) -> bool) {
    const CASES: u32 = 6000;
    let valued = std::cell::Cell::new(0);
    let mut runner = proptest::test_runner::TestRunner::new(crate::seeded::seeded(CASES));
    let counted = |case| {
        valued.set(valued.get() + u32::from(property(case)));
        Ok(())
    };
    runner.run(&cases, counted).unwrap();
    assert!(100 * valued.get() >= percent * CASES, "only {} had a value", valued.get());
}

#[test]
fn both_evaluators_agree_with_an_independent_one() {
    most_have_values(sample(), 70, |sample| {
        let (formula, budget) = (Formula::parse(&sample.text, &[]).unwrap(), Budget::default());
        let expected = sample.value.map(|value| value.to_string());
        let oracle = &mut |_: &[Int]| unreachable!();
        let fast = formula.eval_with(&[], oracle, &budget);
        let exact = evaluate::run(&formula.0, &[], oracle, &budget);
        assert_eq!(fast, exact);
        assert_eq!(exact.ok().map(|value| value.to_string()), expected);
        fast.is_ok()
    });
}

#[test]
fn any_text_ends_in_a_value_or_a_printable_error() {
    let piece = || select(PIECES.split(' ').chain([" "]).collect::<Vec<_>>());
    let noise = prop::option::weighted(0.1, any::<char>());
    let soup = (prop::collection::vec(piece(), 0..9), noise)
        .prop_map(|(pieces, noise)| pieces.concat().chars().chain(noise).collect::<String>());
    let text = prop_oneof![soup, sample().prop_map(|sample| sample.text.replace('7', "n"))];
    let purpose = select(vec![Use::Condition, Use::Value, Use::Amount, Use::Move]);
    most_have_values((text, purpose), 10, |(text, purpose)| {
        let formula = Formula::parse_argument(&text, &["n"], Grouping::Dot);
        let formula = formula.and_then(|formula| formula.used_as(purpose));
        let budget = Budget::new(1_000_000, 1 << 20);
        let value = formula.and_then(|formula| formula.eval(&[i64::MIN.into()], &budget));
        match &value {
            Ok(number) => assert_eq!(read(&number.to_string()), value),
            Err(error) => {
                for message in [Lang::En, Lang::Tr].map(|lang| error.message(lang)) {
                    assert!(message.len() < 1000 && !message.contains(char::is_control));
                }
            }
        }
        value.is_ok()
    });
}
