//! Input that is too long, too deep or too slow.

use super::*;
use crate::error::Limit;
use crate::int::MAX_DIGITS;

/// Any real work under this budget ends as cancelled.
fn no_long_work() -> Budget {
    Budget::default().watched(|_| false)
}

#[test]
fn a_number_far_too_long_is_refused_before_any_work() {
    let typed = "9".repeat(MAX_DIGITS + 100);
    let texts = [
        "10^10^10",
        "1e999999999999",
        "1e-999999999999",
        "1e99999999999999999999999",
        "fib(10^12)",
        "fib(10^30)",
        "2^-10^9",
        "(2/3)^(10^8)",
        "3^4200000",
        "2^7000000",
        "floor(phi^(10^9))",
        &typed,
    ];
    for text in texts {
        let result = read_int(text, Grouping::Comma, &no_long_work());
        assert_eq!(result, Err(Limit::Digits.into()), "{text:.20}");
    }
}

#[test]
fn the_limit_on_digits_is_exact() {
    let longest = read("10^2000000-1").unwrap();
    let eval = |text| {
        Formula::parse(text, &["n"])?.eval(std::slice::from_ref(&longest), &Budget::default())
    };
    for text in ["n+1", "-n-1", "n*100", "n*n"] {
        assert_eq!(eval(text).err(), Some(Limit::Digits.into()), "{text}");
    }
}

#[test]
fn slow_work_is_estimated_first() {
    for text in ["prime(10^10)", "prime(10^30)", "isprime(2^64)"] {
        let error = read_int(text, Grouping::Comma, &no_long_work()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OverLimit, "{text}");
    }
    let values = [Int::from(3).pow(200_000), Int::from(7).pow(100_000)];
    for text in [
        "a/b",
        "gcd(a,b)",
        "lcm(a,b)",
        "1/a+1/b",
        "a*b",
        "isqrt(a)",
        "a%isqrt(b)",
        "floor(a*phi)",
        "issquare(a)",
    ] {
        let formula = Formula::parse(text, &["a", "b"]).unwrap();
        let error = formula.eval(&values, &Budget::new(100_000, u64::MAX)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OverLimit, "{text}");
    }
    let small_memory = Budget::new(u64::MAX, 1000);
    assert!(read_int("prime(10^5)", Grouping::Comma, &small_memory).is_err());
}

#[test]
fn waiting_values_cannot_fill_memory() {
    let tower = Formula::parse(&format!("{}n", "n^".repeat(100_000)), &["n"]).unwrap();
    let error = tower.eval(&[Int::from(2).pow(100_000)], &Budget::new(u64::MAX, 1 << 20));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::OverLimit);
}

#[test]
fn long_chains_fit_a_small_stack() {
    let chains = || {
        let chain = |link: &str| {
            Formula::parse(&format!("{}1", link.repeat(100_000)), &[])?
                .eval(&[], &Budget::default())
        };
        assert_eq!(read(&format!("{}1=1", "0=1 or ".repeat(100_000))), Ok(1.into()));
        assert_eq!(chain("1+"), Ok(100_001.into()));
        for link in ["-", "1^", "not ", "1<=", "1 and ", "0 or ", "1^--"] {
            assert_eq!(chain(link), Ok(1.into()), "{link}");
        }
        assert_eq!(chain("2^"), Err(Limit::Digits.into()));
        assert_eq!(chain("(").unwrap_err().kind(), ErrorKind::BadInput);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(chains).unwrap().join().unwrap();
}
