use crate::{Budget, Conjecture, Lang, Proof, Result, frogs, josephus};

type Prover = fn(&Conjecture, Lang, &Budget) -> Result<Proof>;

/// "proved", "unproved", or the counterexample.
fn outcome(prove: Prover, conjecture: &Conjecture) -> String {
    let proof = prove(conjecture, Lang::Tr, &Budget::default()).unwrap();
    let numbers = proof.counterexample().map(|numbers| format!("{numbers:?}"));
    numbers.unwrap_or_else(|| proof.word().to_owned())
}

#[test]
fn the_survivor_is_decided_for_every_n() {
    let guesses = [
        ("2n+1-2*2^log2(n)", "proved"),
        ("if(n=1, 1, 2f(n//2) + if(n%2, 1, -1))", "proved"),
        ("2(n-2^log2(n))+1 + (n=3*10^25)", "[30000000000000000000000000]"),
        ("n", "[2]"),
        ("f(2n+1) = 2f(n)+1", "proved"),
    ];
    for (guess, expected) in guesses {
        assert_eq!(outcome(josephus::prove, &Conjecture::guess(guess)), expected, "{guess}");
    }
    let claims = [
        ("(answer=n) = (popcount(n+1)=1)", "proved"),
        ("f(f(n)) <= f(n)", "proved"),
        ("answer != 2^40+1", "[1649267441664]"),
        ("gcd(answer, 2) = 1", "unproved"),
        ("isqrt(answer) < 20", "[456]"),
    ];
    for (claim, expected) in claims {
        assert_eq!(outcome(josephus::prove, &Conjecture::claim(claim)), expected, "{claim}");
    }
}

#[test]
fn the_frogs_count_is_decided_for_all_sides() {
    let guesses = [
        ("moves = (n+1)^2-1", "proved"),
        ("((a+b+2)^2-(a-b)^2)/4-1", "proved"),
        ("min(a,b)*max(a,b)+a+b", "proved"),
        ("if(n=0, 0, f(n-1)+2n+1)", "proved"),
        ("if(a=0, b, f(a-1,b)+b+1)", "proved"),
        ("if(n<10^15, n(n+2), n^2)", "[1000000000000000]"),
        ("n(n+2) + n(n-1)(n-2)(n-3)", "[4]"),
    ];
    for (guess, expected) in guesses {
        assert_eq!(outcome(frogs::prove, &Conjecture::guess(guess)), expected, "{guess}");
    }
    let claims = [
        ("f(a,b) = f(b,a)", "proved"),
        ("answer%2 = n%2", "proved"),
        ("f(n)%5 != 4", "[4]"),
        ("answer < 10^30 + 0n", "[1000000000000000]"),
        // True, though not of a product that is taken for any number at all.
        ("f(n,n) >= 9n - 13", "unproved"),
    ];
    for (claim, expected) in claims {
        assert_eq!(outcome(frogs::prove, &Conjecture::claim(claim)), expected, "{claim}");
    }
}

#[test]
fn a_formula_with_no_value_somewhere_is_not_proved() {
    let recurrence = Conjecture::guess("2f(n//2) + 2(n%2) - 1");
    let error = josephus::prove(&recurrence, Lang::En, &Budget::default()).unwrap_err();
    assert!(error.message(Lang::En).contains("n = 1: f(0)"), "{error}");
    assert_eq!(outcome(josephus::prove, &recurrence.clone().only_where("n>1")), "proved");
    let of_nothing = recurrence.only_where("n<1");
    let error = josephus::prove(&of_nothing, Lang::En, &Budget::default()).unwrap_err();
    assert_eq!(error.field(), Some("where"));
}

#[test]
fn the_laws_relied_on_are_those_of_the_games() {
    let budget = Budget::default();
    let is_proved = |prove, claim: String| outcome(prove, &Conjecture::claim(&claim)) == "proved";
    for n in [1, 2, 7, 8, 100] {
        let survivor = josephus::Circle::new(n, 2).unwrap().survivor(&budget).unwrap();
        assert!(is_proved(josephus::prove, format!("f({n}) = {survivor}")));
    }
    for (a, b) in [(0, 2), (1, 1), (3, 2)] {
        let board = format!("{}_{}", "A".repeat(a), "B".repeat(b));
        let puzzle = frogs::Puzzle::new(&board, None, frogs::Rules::default()).unwrap();
        let fewest = puzzle.solve_by_search(&budget).unwrap().unwrap().len();
        assert!(is_proved(frogs::prove, format!("f({a},{b}) = {fewest}")));
    }
}
