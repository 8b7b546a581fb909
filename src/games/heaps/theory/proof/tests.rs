//! Proved laws against search, and the checker against laws that were tampered with.

use std::sync::Arc;

use super::check::Ground;
use super::model::Model;
use super::{Basis, Finding, Laws, Obstacle, Theorem, find, ground, names, prove, seeded};
use crate::games::heaps::theory::{Rule, Solver};
use crate::logic::{Automaton, Statement, Term, Translator};
use crate::number::Formula;
use crate::{Budget, ErrorKind, Int, Play, Result};

const KING: &str = "a-1,b | a,b-1 | a-1,b-1";

fn attempt(rule: &str, play: Play, starts: &str, guess: &str, budget: &Budget) -> Result<Finding> {
    let rule: Rule = rule.parse()?;
    let read =
        |text: &str| (!text.is_empty()).then(|| Formula::parse(text, names(rule.width())).unwrap());
    prove(&rule, play, read(starts).as_ref(), read(guess).as_ref(), budget)
}

/// Enough for the laws here, and little enough that giving up is quick.
fn modest() -> Budget {
    Budget::new(150_000_000, 1 << 30)
}

fn finding(rule: &str, starts: &str, guess: &str) -> Finding {
    attempt(rule, Play::Normal, starts, guess, &modest()).unwrap()
}

fn statement(text: &str) -> Statement {
    let formula = Formula::parse(text, &["a", "b"]).unwrap();
    Translator::new(Term::variables(2), &modest()).condition(&formula).unwrap().unwrap().value
}

fn positions(width: usize) -> impl Iterator<Item = Vec<Int>> {
    let side: u64 = [150, 14, 6, 4][width - 1];
    (0..side.pow(width as u32)).map(move |at| {
        (0..width as u32).map(|place| (at / side.pow(place) % side).into()).collect()
    })
}

/// The automaton, the formula and the formula's text all say what plain search does.
fn confirm(rule: &str, theorem: &Theorem) {
    let mut search = Solver::new(rule.parse().unwrap(), theorem.play, true);
    let (budget, names) = (Budget::default(), &names(theorem.width)[1..]);
    let text =
        theorem.formula.as_ref().map(|lost| Formula::parse(&lost.written(names), names).unwrap());
    for position in positions(theorem.width).filter(|at| theorem.domain.holds(at) == Some(true)) {
        let is_lost = !search.mover_wins(&position, &budget).unwrap();
        let by_text = text.as_ref().map(|text| text.holds(&position, &budget).unwrap());
        let by_automaton = theorem.automaton.as_ref().map(|lost| lost.accepts(&position));
        assert!(![by_text, by_automaton].contains(&Some(!is_lost)), "{rule} at {position:?}");
        assert_eq!(theorem.lost().holds(&position), Some(is_lost), "{rule} at {position:?}");
    }
}

fn random_rule(random: &mut impl FnMut(usize) -> usize) -> (String, Play) {
    const ONE: &[&str] = &[
        "n-2",
        "n-5",
        "n-k for k in 1..3",
        "n-3k",
        "n-k where k%2=1 and k<6",
        "n/2 where n>0",
        "n-1 where n%3=1",
        "n-k where 2k<=n",
        "n-k^2 for k in 1..2",
        "n-4-k for k in -2..0",
        "k where k<n and n<5",
    ];
    const TWO: &[&str] = &[
        "a-1,b",
        "a,b-k",
        "a-k,b where k<=2",
        "a-k,b-k where k<=2",
        "a+1,b-2",
        "a-k,b where a>b",
        "b,a-1",
        "a,b-2k",
        "a-k,b-l for k in 0..1, l in 0..1 where k+l>0",
        "min(a,b),b where a>b",
        "k,l where k+l=a-1 and b>0",
    ];
    let choices = [ONE, TWO][random(2)];
    let alternatives: Vec<_> = (0..2 + random(2)).map(|_| choices[random(choices.len())]).collect();
    (alternatives.join(" | "), [Play::Normal, Play::Misere][random(2)])
}

#[test]
fn laws_of_random_rules_agree_with_search() {
    let (mut random, mut proved) = (seeded(), 0);
    for _ in 0..30 {
        let (rule, play) = random_rule(&mut random);
        if let Finding::Proved(theorem) =
            attempt(&rule, play, "", "", &Budget::new(30_000_000, 1 << 30)).unwrap()
        {
            confirm(&rule, &theorem);
            proved += 1;
        }
    }
    assert!(proved >= 22, "{proved}");
}

#[test]
fn laws_come_as_short_formulas() {
    for (rule, starts, won) in [
        (KING, "", "a%2=1 or b%2=1"),
        ("a-k,b,c | a,b-k,c | a,b,c-k", "", "xor(a,b,c)!=0"),
        ("wythoff", "", "min(a,b)!=floor(abs(a-b)*phi)"),
        ("n-k where 2k<=n", "", "popcount(a+1)!=1"),
        ("n+k for k in 1..4 where n+k<=32", "n<=32", "a%5!=2"),
        ("n-k where k=1 or isprime(k)", "", "a%4!=0"),
        ("n-4^(k-1)", "", "a%5!=0 and a%5!=2"),
        ("n-k where k<n and n%k=0", "n>0", "a%2=0"),
        ("n-k for k in 3..10^12", "", "a%1000000000003>=3"),
        ("kayles", "", "a!=0"),
    ] {
        let Finding::Proved(theorem) = finding(rule, starts, "") else { panic!("{rule}") };
        assert_eq!((!theorem.lost()).written(&["a", "b", "c"]), won, "{rule}");
        confirm(rule, &theorem);
    }
}

#[test]
fn a_game_with_few_positions_is_proved_by_solving_them_all() {
    let mut searched = 0;
    for (rule, starts, is_all) in [
        ("n+k where k<n and n%k=0 and n+k<=60", "", false),
        ("n+k^2 where n+k^2<=130", "n>0", false),
        ("n+k where n+k<=99 and isprime(k)", "n<=97", true),
        ("a-k*b,b where b>0 | a,b-k*a where a>0", "a<=40 and b<=23", false),
        ("squares", "n<=400 and n>0", true),
        ("grundy", "n<=40 and odd(n)", true),
    ] {
        for play in [Play::Normal, Play::Misere] {
            let found = attempt(rule, play, starts, "", &Budget::default()).unwrap();
            let Finding::Proved(theorem) = found else { panic!("{rule}: {found:?}") };
            if let Basis::Search { are_all_starts, .. } = theorem.basis {
                assert_eq!(are_all_starts, is_all, "{rule}");
                searched += 1;
            }
            confirm(rule, &theorem);
        }
    }
    assert!(searched >= 8, "the others need only an induction: {searched}");
    let fails = finding("squares", "n<=400", "n%5!=0 and n%5!=2");
    assert!(matches!(fails, Finding::Fails { position, .. } if position == [25]));
}

#[test]
fn a_long_period_is_a_law() {
    for rule in ["n-1 | n-1000", "n-2 | n-9 | n-701"] {
        let found = attempt(rule, Play::Normal, "", "", &Budget::default()).unwrap();
        let Finding::Proved(theorem) = found else { panic!("{rule}: {found:?}") };
        let mut search = Solver::new(rule.parse().unwrap(), Play::Normal, true);
        for heap in (0..30_000_u64).map(|heap| [Int::from(heap)]) {
            let is_lost = !search.mover_wins(&heap, &Budget::default()).unwrap();
            assert_eq!(theorem.lost().holds(&heap), Some(is_lost), "{rule} at {heap:?}");
        }
    }
}

#[test]
fn play_ends_by_more_than_the_sum() {
    for (rule, starts, ranks) in [
        ("a-1,b+k for k in 0..3 | a,b-1", "", 2),
        ("n*k for k in 2..3 where n<50", "n>0", 1),
        ("a+k,b where a+k<=b and k<=2", "", 1),
        ("fibonacci", "", 1),
    ] {
        let Finding::Proved(theorem) = finding(rule, starts, "") else { panic!("{rule}") };
        assert!(
            matches!(&theorem.basis, Basis::Induction { measure, .. } if measure.len() == ranks),
            "{rule}"
        );
        confirm(rule, &theorem);
    }
}

#[test]
fn a_guess_is_proved_or_fails_at_the_least_position() {
    let far = Int::from(10).pow(30);
    for (rule, starts, guess, fails) in [
        (KING, "", "not (even(a) and even(b))", None),
        ("n-1 | n-2", "isprime(n)", "n%3", None),
        ("n-1 | n-2", "n%3=1", "1", None),
        ("n-1 | n-2", "", "n%3!=0 and n<10^30", Some(vec![far.clone()])),
        ("n-1 | n-2", "n>10^30+5", "n%3!=0 and n<10^30", Some(vec![&far + 6])),
        ("n-1 | n-2", "", "n%3!=0 or issquare(n) and n>600", Some(vec![729.into()])),
        (
            "a-k,b | a,b-k",
            "",
            "a!=b or a=floor(10^30*phi)-floor(10^30/phi)",
            Some(vec![far.clone(), far.clone()]),
        ),
        ("a-k,b | a,b-k", "", "a!=b and floor(a*phi)>=a", None),
        // No box shows what these rules do far out, so the guess itself is checked.
        ("n-1 where n!=10^30+1", "", "if(n>10^30,n%2=0,n%2=1)", None),
        ("n-1 where n!=10^30+1", "", "n%2=1", Some(vec![&far + 1])),
    ] {
        match (finding(rule, starts, guess), fails) {
            (Finding::Proved(_), None) => {}
            (Finding::Fails { position, .. }, Some(wanted)) => {
                assert_eq!(position, wanted, "{guess}")
            }
            (found, _) => panic!("{guess}: {found:?}"),
        }
    }
}

#[test]
fn what_only_looks_true_stays_unproved() {
    for (rule, guess, wanted) in [
        ("n-1 where n!=10^30+1", "", Obstacle::NoLaw),
        ("n-1 | n-k where k>10^9 and isprime(k+1)", "n%2=1", Obstacle::Rule),
        ("n-1 | n+2 where n=10^30", "n%2=1", Obstacle::Ending),
        ("n-1 where n<10^30 or 1/0>0", "n%2=1", Obstacle::Faults),
        ("n-1", "n%2=1 or n>10^30 and isqrt(n)=0", Obstacle::Guess),
        ("grundy", "", Obstacle::Splits),
    ] {
        let found =
            attempt(rule, Play::Normal, "", guess, &Budget::new(60_000_000, 1 << 30)).unwrap();
        let is_wanted = |obstacle| obstacle == wanted || obstacle == Obstacle::Effort;
        assert!(
            matches!(found, Finding::Unproved { obstacle, .. } if is_wanted(obstacle)),
            "{rule}: {found:?}"
        );
    }
}

#[test]
fn faults_are_errors() {
    for (rule, guess) in
        [("n-1 | n", ""), ("n-1", "n%2=1 or log2(10^30-n)<0"), ("n-1 where 6/(n-3)>0", "")]
    {
        let error = attempt(rule, Play::Normal, "", guess, &modest()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BadInput, "{rule}");
    }
    assert!(matches!(
        finding(KING, "a<0", "1"),
        Finding::Unproved { obstacle: Obstacle::NoStarts, .. }
    ));
}

#[test]
fn altered_laws_and_automata_are_rejected() {
    let budget = &Budget::default();
    for (rule, play) in
        [(KING, Play::Normal), ("a-k,b | a,b-k", Play::Misere), ("wythoff", Play::Normal)]
    {
        let model = Model::new(&rule.parse().unwrap(), play, budget).unwrap().unwrap();
        let ground = ground::find(&model, &Statement::TRUE, budget).unwrap().unwrap();
        let (mut theorem, _) = find::find(&ground, 1 << 30, budget).unwrap().unwrap();
        let lost = theorem.automaton.clone().unwrap();
        let graph = ground.sure(lost.numeration(), budget).unwrap();
        let passes =
            |lost: &Arc<Automaton>| ground.theorem(lost, &graph, 1, budget).unwrap().is_some();
        assert!(passes(&lost));
        let flipped = !graph.holding(&lost).iff(statement("a=10^15 and b=10^15"));
        assert!(!passes(&graph.set(&flipped, budget).unwrap()));
        assert!(theorem.adopt(&flipped, budget).unwrap().is_some() && theorem.formula.is_none());

        let row = |state| (0..lost.letters()).map(|letter| lost.next(state, letter)).collect();
        for (state, letter) in
            (0..lost.states()).flat_map(|state| (0..=lost.letters()).map(move |at| (state, at)))
        {
            let mut next: Vec<Vec<_>> = (0..lost.states()).map(row).collect();
            let mut accepting: Vec<_> =
                (0..lost.states()).map(|state| lost.is_accepting(state)).collect();
            match next[state].get_mut(letter) {
                Some(target) => *target = (*target + 1) % lost.states(),
                None => accepting[state] ^= true,
            }
            let altered =
                Automaton::from_table(lost.numeration(), &next, &accepting, 2, budget).unwrap();
            assert!(
                altered.map(Arc::new).is_none_or(|altered| altered == lost || !passes(&altered)),
                "{rule}"
            );
        }
    }
}

#[test]
fn a_wrong_domain_or_measure_is_rejected() {
    let budget = &Budget::default();
    let model =
        Model::new(&"a-1,b+1 | a,b-1".parse().unwrap(), Play::Normal, budget).unwrap().unwrap();
    let [a, b] = [0, 1].map(Term::variable);
    let passes = |domain: &str, measure: &[&Term]| {
        let measure = Some(measure.iter().copied().cloned().collect());
        let ground = Ground::checked(
            &model,
            &statement("a<5"),
            |_| Ok(statement(domain)),
            |_| Ok(measure),
            budget,
        );
        ground.unwrap().is_ok()
    };
    assert!(passes("a<9", &[&a, &b]));
    assert!(!passes("a<4", &[&a, &b]) && !passes("a<9 and b<10^20 or a<5", &[&a, &b]));
    assert!(
        !passes("a<9", &[&b, &a])
            && !passes("a<9", &[&a])
            && !passes("a<9", &[&a, &(b.clone() - 7)])
    );
}

#[test]
fn moves_by_a_law_are_those_of_search() {
    let (budget, mut random) = (&Budget::default(), seeded());
    let fixed = [
        "n-k where k=1 or isprime(k)",
        "n-2^(k-1)",
        "a-k,b,c | a,b-k,c-l for l in 0..1",
        "n*k for k in 2..3 where 0<n<50",
    ];
    let rules = fixed
        .map(|rule| (rule.to_owned(), Play::Normal))
        .into_iter()
        .chain((0..10).map(|_| random_rule(&mut random)));
    let mut compared = 0;
    for (text, play) in rules {
        let rule: Rule = text.parse().unwrap();
        let [mut search, mut proved] =
            [true, false].map(|by_search| Solver::new(rule.clone(), play, by_search));
        let mut laws = Laws::default();
        if laws
            .mover_wins(&rule, play, &vec![Int::from(10).pow(30); rule.width()], 1, budget)
            .unwrap()
            .is_none()
        {
            continue;
        }
        proved.laws = laws;
        for position in positions(rule.width()).step_by(5) {
            let [ours, theirs] = [&mut proved, &mut search]
                .map(|solver| solver.winning_moves(&position, usize::MAX, budget).unwrap());
            assert_eq!(ours, theirs, "{text} at {position:?}");
        }
        compared += 1;
    }
    assert!(compared >= 11, "{compared}");
}

#[test]
fn a_law_reaches_where_search_does_not() {
    let (budget, far) = (&Budget::default(), Int::from(10).pow(1000));
    let after = |rule: &str, numbers: &[Int]| {
        let mut solver = Solver::new(rule.parse().unwrap(), Play::Normal, false);
        solver.winning_move(numbers, budget).unwrap().map(|best| best.numbers().to_vec())
    };
    assert_eq!(after(KING, &[far.clone(), far.clone()]), None);
    assert_eq!(after(KING, &[&far + 1, &far + 1]), Some(vec![far.clone(), far.clone()]));
    assert_eq!(
        after("n-k where 2k<=n", &[Int::from(2).pow(300) + 9]),
        Some(vec![Int::from(2).pow(300) - 1])
    );
    assert_eq!(after("n-k where k=1 or isprime(k)", &[&far + 3]), Some(vec![far.clone()]));
}
