//! Formulas as they are written on paper.

use super::*;

const VARIABLES: [&str; 4] = ["a", "b", "n", "gaps"];

fn parsed(text: &str) -> Formula {
    Formula::parse_guess(text, &VARIABLES, 1).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn school_notation_compiles_as_its_long_form_does() {
    let pairs = [
        ("2n+1", "2*n+1"),
        ("ab+a+b", "a*b+a+b"),
        ("n(n+2)", "n*(n+2)"),
        ("(a+1)(b+1)", "(a+1)*(b+1)"),
        ("n(n+1)/2", "n*(n+1)/2"),
        ("(n+1)2^n", "(n+1)*2^n"),
        ("-2ab²", "-2*a*b^2"),
        ("a²b³", "a^2*b^3"),
        ("2 N", "2*n"),
        ("1/2*3n", "1/2*3*n"),
        ("b² > ab + a²", "b^2>a*b+a^2"),
        ("ab + gaps·(a + b)", "a*b+gaps*(a+b)"),
        ("2gaps", "2*gaps"),
        ("1e3n", "1000*n"),
        ("nlog2(n)", "n*log2(n)"),
        ("2f(n) − 1", "2*f(n)-1"),
        ("J(2n) = 2·J(n) − 1", "f(2*n)=2*f(n)-1"),
        ("φa + nphi", "phi*a+n*phi"),
        ("2√5/3", "2*sqrt(5)/3"),
        ("⌊nφ⌋ + ⌈n/2⌉", "floor(n*phi)+ceil(n/2)"),
        ("2ⁿ⁻¹n", "2^(n-1)*n"),
        ("n mod 3 ≠ 0", "n%3!=0"),
        ("a ⊕ b+1 = 0", "xor(a,b+1)=0"),
        ("n x (n+2)", "n*(n+2)"),
        ("nx(n+2) + 2xn + aXb + n x 2", "n*(n+2)+2*n+a*b+n*2"),
        ("n.(n+2) + a.b + 2.n", "n*(n+2)+a*b+2*n"),
        ("(n+1).2 + n.5 + 2.5n", "(n+1)*2+n*5+2.5*n"),
        ("2^log₂n + nlog₂(n) - log2n²", "2^log2(n)+n*log2(n)-log2(n^2)"),
        ("⌊log₂ n⌋+1", "floor(log2(n))+1"),
        ("2|a-b| + ||a|-|b||", "2*abs(a-b)+abs(abs(a)-abs(b))"),
        ("a=1 ve b=2 VEYA DEĞİL n=3 ya da n=4", "a=1 and b=2 or not n=3 or n=4"),
        ("a=1 değil ve (isprime(b) değil)", "not a=1 and not isprime(b)"),
        ("ebob(a,b)+hcf(a,b)+ekok(a,b)", "gcd(a,b)+gcd(a,b)+lcm(a,b)"),
        ("odd(a+b) and even(n)", "(a+b)%2=1 and n%2=0"),
        ("0b1100111 + 101₂ + 0b", "103+5+0*b"),
    ];
    for (short, long) in pairs {
        assert_eq!(parsed(short), parsed(long), "{short}");
    }
}

#[test]
fn school_signs_are_not_read_into_other_writing() {
    let texts = [
        "2x-1",
        "2x+1",
        "x(x+2)",
        "3x4",
        "n+0x10",
        "n+1.000.000",
        "log₂2n",
        "a=0 | b=0 | n=0",
        "2|a and 2|b",
        "a|n",
        "1|2|3",
        "a değil (b)",
    ];
    for text in texts {
        assert!(Formula::parse(text, &VARIABLES).is_err(), "{text}");
    }
}

#[test]
fn a_known_name_wins_over_a_product_of_letters() {
    let eval = |text| {
        let formula = Formula::parse(text, &["a", "b", "s", "ab"]).unwrap();
        formula.eval(&[2, 3, 5, 7].map(Int::from), &Budget::default()).unwrap()
    };
    assert_eq!(["ab", "ba", "abs(-1)", "bas(-1)"].map(eval), [7, 6, 1, -30].map(Int::from));
}

#[test]
fn the_new_functions_work_at_any_size() {
    let long = format!("popcount(0b{})", "10".repeat(100));
    let cases: &[(&str, i64)] = &[
        ("xor(1,2,7)", 4),
        ("xor(2^100+5,2^100)", 5),
        ("popcount(2^100-1)", 100),
        (&long, 100),
        ("isprime(2^61-1)+isprime(2^64-59)", 2),
        ("isprime(1)+isprime(-7)+isprime(7/2)+isprime(2^64-1)", 0),
        ("issquare(0)+issquare(10^100)", 2),
        ("issquare(-4)+issquare(10^100+1)+issquare(1/4)", 0),
        ("ceil(7/2)+ceil(-7/2)", 1),
        ("sqrt(9/4)*2", 3),
        ("φ² = φ + 1", 1),
        ("2phi-1 = √20/2", 1),
        ("(phi^90-(1-phi)^90)/√5 = fib(90)", 1),
        ("fib(302)/fib(301) < φ < fib(301)/fib(300)", 1),
        ("floor(√2)+floor(√3)", 2),
        ("floor(9√2)+ceil(√8)+√9", 18),
    ];
    for &(text, value) in cases {
        assert_eq!(read(text), Ok(value.into()), "{text}");
    }
    assert_eq!(read("floor(10^30*phi)"), read("1618033988749894848204586834365"));
}

#[test]
fn a_part_of_a_text_is_placed_in_the_whole() {
    let (whole, budget) = ("ç, n/2 | n+x", Budget::default());
    let half = Formula::parse_within(whole, 3..8, &["n"]).unwrap();
    let at = |n: u64| half.eval_whole(&[n.into()], &budget).unwrap();
    assert_eq!((half.text(), at(6), at(7)), ("n/2", Some(3.into()), None));
    assert_eq!(half.holds(&[1.into()], &budget), Ok(true));
    let message = Formula::parse_within(whole, 9..13, &["n"]).unwrap_err().to_string();
    assert!(message.contains("\"ç, n/2 | n+x\", at character 12"), "{message}");
}
