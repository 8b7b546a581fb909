//! Circles too large to play out, and the hand-overs between methods.

use super::*;

/// The textbook loop, with none of the short cuts.
fn textbook(people: &Int, step: u64, turn: &Int) -> Int {
    let mut to_go = (people - turn) * step + 1;
    while to_go <= people * (step - 1) {
        to_go = (to_go * step + step - 2) / (step - 1);
    }
    people * step + 1 - to_go
}

#[test]
fn every_size_matches_the_textbook_loop() {
    let budget = Budget::default();
    let cases =
        [32, 62, 63, 64, 128].into_iter().flat_map(|bits| [2, 3, 5, 1030].map(|step| (bits, step)));
    for (bits, step) in cases.chain([(3000, 3), (2000, 4), (700, 17), (300, 200)]) {
        for people in [0, 1, 2].map(|more| Int::from(2).pow(bits) - 1 + more) {
            let circle = Circle::new(&people, step).unwrap();
            for turn in [Int::ONE, &people / 2, &people - 100_000, people.clone()] {
                let seat = circle.who(&turn, &budget).unwrap();
                assert_eq!(seat, textbook(&people, step, &turn), "{circle:?} {turn}");
                assert_eq!(circle.when(seat, &budget).unwrap(), turn, "{circle:?}");
            }
        }
    }
}

#[test]
fn who_and_when_agree_on_huge_circles_under_other_rules() {
    let (budget, people) = (Budget::default(), Int::from(10).pow(30));
    let huge = |step: crate::Result<Step>| Circle::with_step(&people, step.unwrap()).unwrap();
    for (circle, count) in [(huge(Step::deal("UDDUU")), 3), (huge(Step::every(9)).bounce(), 12)] {
        for (seat, turn) in circle.last(count, &budget).unwrap().zip(1u64..) {
            assert_eq!(circle.when(seat.unwrap(), &budget).unwrap(), &people - count + turn);
        }
    }
    assert_eq!(huge(Step::formula("t")).who(4, &budget).unwrap(), 10);
    assert_eq!(huge(Step::formula("t")).when(10, &budget).unwrap(), 4);
}

#[test]
fn twice_the_excess_plus_one_fails_at_the_next_power_of_two() {
    let survivor = |excess: u64| Circle::new(16 + excess, 2).unwrap().survivor(&Budget::default());
    (0..16).for_each(|excess| assert_eq!(survivor(excess).unwrap(), 2 * excess + 1));
    assert_eq!(survivor(16).unwrap(), 1);
}

#[test]
fn hopeless_questions_are_refused() {
    let (budget, ten) = (Budget::default(), Int::from(10));
    let long = Circle::new(ten.pow(30), ten.pow(15)).unwrap();
    let many = Circle::new(ten.pow(15), 3).unwrap();
    let varying = Circle::with_step(ten.pow(15), Step::formula("t").unwrap()).unwrap();
    for error in [
        long.survivor(&budget).unwrap_err(),
        long.when(1, &budget).unwrap_err(),
        many.arrange(&budget).unwrap_err(),
        varying.order(&budget).unwrap_err(),
        varying.survivor(&budget).unwrap_err(),
    ] {
        assert_eq!(error.kind(), ErrorKind::OverLimit);
    }
}

#[test]
fn a_formula_that_grows_is_refused_after_a_few_samples() {
    use crate::games::josephus::theory::Layout;
    for (formula, shape) in [("fib(t)", Layout::Ring), ("3^r", Layout::Ring), ("2^t", Layout::Row)]
    {
        let circle = Circle::with_step(300_000, Step::formula(formula).unwrap()).unwrap();
        let circle = circle.shaped(shape).unwrap();
        let questions: [fn(&Circle, &Budget) -> crate::Result<()>; 4] = [
            |circle, budget| circle.survivor(budget).map(drop),
            |circle, budget| circle.last(2, budget).map(drop),
            |circle, budget| circle.arrange(budget).map(drop),
            |circle, budget| circle.cycles(budget).map(drop),
        ];
        for question in questions {
            let budget = Budget::new(1_000_000_000, 1 << 30);
            assert_eq!(question(&circle, &budget).unwrap_err().kind(), ErrorKind::OverLimit);
            assert!(budget.remaining() > 980_000_000, "{formula}");
        }
    }
}
