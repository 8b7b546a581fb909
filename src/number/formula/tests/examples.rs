//! Values, spellings and messages, case by case.

use super::*;

#[test]
fn formulas_follow_python() {
    let cases: &[(&str, i64)] = &[
        ("-2^2", -4),
        ("2^-1*6", 3),
        ("2**3**2", 512),
        ("-7//2", -4),
        ("-7%3", 2),
        ("7%-3", -2),
        ("1<2<3", 1),
        ("3>2>2", 0),
        ("2<1<1/0", 0),
        ("1>2 and 1/0>1", 0),
        ("1<2 or 1/0>1", 1),
        ("6%3 or 3", 3),
        ("not 1=2", 1),
        ("if(0,1/0,4)+if(1,2,1/0)", 6),
        ("2.5e3", 2500),
        ("2E+3", 2000),
        ("10e-1", 1),
        (".5*4", 2),
        ("7.5%2*2", 3),
        ("0^0", 1),
        ("1^10^100", 1),
        ("(-1)^(10^30)", 1),
        ("0e999999999999", 0),
        ("GCD(12,18,27)", 3),
        ("lcm(4,-6)", 12),
        ("log2(1/3)", -2),
        ("isqrt(17/2)", 2),
        ("floor(-1/2)", -1),
        ("fib(10)", 55),
        ("PRİME(1)+prime(25)", 99),
        ("prime(10^5)", 1_299_709),
        ("3×4−10÷2·2", 2),
        ("2¹⁰+10⁻¹*10", 1025),
        ("1_000+1", 1001),
        ("fib(100)%1000", 75),
        ("1,000", 1000),
        ("-1.000.000", -1_000_000),
        ("41,0", 41),
        ("1 000,0", 1000),
    ];
    for &(text, value) in cases {
        assert_eq!(read(text), Ok(value.into()), "{text}");
    }
}

#[test]
fn a_whole_argument_may_be_grouped() {
    let million = [
        "1_000_000",
        "1 000 000",
        "1\u{a0}000\u{202f}000",
        "1,000,000",
        "1.000.000",
        "+1000000",
        " 1000000\t",
        "1000000.0",
        "1000000,00",
        "1,000,000.0",
        "1.000.000,000",
        "1 000 000,0",
    ];
    for grouping in [Grouping::Comma, Grouping::Dot] {
        for text in million {
            assert_eq!(
                read_int(text, grouping, &Budget::default()),
                Ok(1_000_000.into()),
                "{text}"
            );
        }
        for text in ["1,00,000", "1 2", "1,000 000,000", "41,5", "0,500", "0.500", "1,2,3", "1__0"]
        {
            let error = read_int(text, grouping, &Budget::default()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::BadInput, "{text}");
        }
    }
}

#[test]
fn a_lone_separator_groups_only_in_its_own_language() {
    let turkish = |text| read_int(text, Grouping::Dot, &Budget::default());
    assert_eq!((read("2,500"), turkish("2.500")), (Ok(2500.into()), Ok(2500.into())));
    assert!(read("10.000").unwrap_err().to_string().contains(r#""10000" or "10""#));
    assert!(turkish("2,500").unwrap_err().message(Lang::Tr).contains(r#""2500" ya da "2,5""#));
    assert_eq!(turkish("2.500*2"), Ok(5.into()));
}

#[test]
fn a_mistake_is_named_and_placed() {
    let cases = [
        ("2 3+n", 3, "operator is missing"),
        ("n 2", 3, "operator is missing"),
        ("2²3", 3, "operator is missing"),
        ("1/2n", 4, "1/(2n) or (1/2)n"),
        ("2^2n", 4, "2^(2n) or (2^2)n"),
        ("2^-n(n+1)", 5, "ambiguous"),
        ("n%2t", 4, "ambiguous"),
        ("1/nt", 4, "ambiguous"),
        ("√2n", 3, "√(2n) or n√2"),
        ("0b102", 1, "base 2"),
        ("⌊n/2)", 1, "add a \"⌋\""),
        ("flor(n)", 1, "did you mean \"floor\"? A formula here may use the variables n and t."),
        ("1/2fibonacci(n)", 4, "did you mean \"fib\"?"),
        ("nx", 1, "\"nx\" is not"),
        ("n2", 1, "known name"),
        ("5!", 2, "factorial"),
        ("2×(3+4", 3, "never closed"),
        ("3)", 2, "never opened"),
        ("1+x", 3, "the variables n and t"),
        ("f(1)", 1, "known name"),
        ("1+gcd(4)", 3, "at least 2 arguments, not 1"),
        ("if(1,2,3,4)", 1, "3 arguments, not 4"),
        ("fib 3", 1, "needs brackets"),
        ("1,000+1", 2, "comma"),
        ("(1,2)", 3, "comma"),
        ("1..5", 2, "range"),
        ("1+", 3, "ends"),
        ("1+not 0", 3, "\"not\""),
        ("4$", 2, "\"$\""),
    ];
    for (text, place, words) in cases {
        let message = Formula::parse(text, &["n", "t"]).unwrap_err().to_string();
        let placed = message.contains(&format!("character {place}:"));
        assert!(placed && message.contains(words), "{message}");
    }
}

#[test]
fn a_value_that_does_not_exist_is_bad_input() {
    let texts = [
        "",
        " ",
        "7/2",
        "1/0",
        "1//0",
        "1%0",
        "0^-1",
        "4^.5",
        "isqrt(-1)",
        "log2(0)",
        "fib(-1)",
        "prime(0)",
        "prime(1/2)",
        "gcd(1/2,1)",
        "phi",
        "sqrt(-1)",
        "floor(sqrt(2)+sqrt(3))",
        "floor(phi*√2)",
        "floor(9√2)+floor(9√3)",
        "ceil(sqrt(phi))",
        "floor(2^phi)",
        "1/(phi^2-phi-1)",
        "popcount(-1)",
        "xor(1/2,1)",
    ];
    for text in texts {
        assert_eq!(read(text).unwrap_err().kind(), ErrorKind::BadInput, "{text}");
    }
}

#[test]
fn nesting_stops_at_200() {
    let nested = |depth| read(&format!("{}1{}", "abs(".repeat(depth), ")".repeat(depth)));
    assert_eq!(nested(200), Ok(1.into()));
    assert!(nested(201).unwrap_err().to_string().contains("at most 200 deep"));
}

#[test]
fn variables_are_known_by_their_places() {
    let formula = Formula::parse_argument(" 10*R + n ", &["n", "t", "r"], Grouping::Comma).unwrap();
    assert_eq!([0, 1, 2].map(|index| formula.uses(index)), [true, false, true]);
    assert_eq!(formula.eval(&[1, 2, 3].map(Int::from), &Budget::default()), Ok(31.into()));
    assert_eq!(formula.to_string(), "10*R + n");
    assert!(!formula.is_constant() && Formula::parse("2^5", &["n"]).unwrap().is_constant());
}

#[test]
fn a_guess_asks_for_each_value_once_and_only_if_needed() {
    let guess = Formula::parse_guess("if(n>1, f(n//2, 7), f(0, 0))/2", &["n"], 2).unwrap();
    let mut asked = Vec::new();
    let mut oracle = |arguments: &[Int]| {
        asked.push(arguments.to_vec());
        Ok(&arguments[0] - &arguments[1])
    };
    let value = guess.eval_with(&[9.into()], &mut oracle, &Budget::default()).unwrap();
    assert_eq!((value.to_string(), value.to_int(), value.is_true()), ("-3/2".into(), None, true));
    assert_eq!(asked, [[4, 7]]);
    assert!(Formula::parse_guess("f(n)", &["n"], 2).is_err());
}

#[test]
fn primes_agree_with_trial_division() {
    let (prime, budget) = (Formula::parse("prime(t)", &["t"]).unwrap(), Budget::default());
    let primes = (2..600_000_u64).filter(|&n| (2..=n.isqrt()).all(|d| n % d != 0));
    for (expected, index) in primes.zip(1_u64..) {
        assert_eq!(prime.eval(&[index.into()], &budget), Ok(expected.into()));
    }
    assert_eq!(read("prime(10^6)"), Ok(15_485_863.into()));
}

#[test]
fn fibonacci_agrees_with_adding() {
    let (mut this, mut next) = (Int::ZERO, Int::ONE);
    for index in 0..400 {
        assert_eq!(read(&format!("fib({index})")).as_ref(), Ok(&this));
        assert_eq!(fibonacci(&index.into(), &Budget::default()).as_ref(), Ok(&this));
        (this, next) = (next.clone(), this + next);
    }
}
