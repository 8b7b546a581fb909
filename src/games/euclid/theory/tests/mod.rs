//! Every formula against exhaustive search, and huge pairs against the whole continued fraction.

mod counts;
mod huge;

use super::by_search::{self, Euclid};
use super::*;
use crate::search::game::{Ruleset, Solver};
use crate::seeded::seeded;
use crate::{Budget, ErrorKind, Int, Lang, Play, Winner};

pub(crate) fn all_rules() -> impl Iterator<Item = Rules> {
    let endings = [Ending::Zero, Ending::Equal, Ending::Multiple].into_iter();
    endings.flat_map(|ending| [Play::Normal, Play::Misere].map(|play| Rules::new(ending, play)))
}

fn pairs_up_to(most: u64, rules: Rules) -> impl Iterator<Item = (u64, u64)> + Clone {
    let least = u64::from(rules.ending() != Ending::Zero);
    (least..=most).flat_map(move |a| (least..=most).map(move |b| (a, b)))
}

fn assert_agrees(position: &Position, solver: &mut Solver<Euclid>) {
    let (budget, play) = (Budget::default(), position.rules().play());
    let solution = solver.solve(position, &budget).unwrap();
    assert_eq!(position.winner(&budget).unwrap(), solution.winner(play), "{position:?}");
    let searched = solver.winning_move(position, play, &budget).unwrap();
    assert_eq!(position.winning_move(&budget).unwrap(), searched, "{position:?}");
    assert_eq!(position.is_over(), solution.longest == 0, "{position:?}");
    if play == Play::Normal {
        assert_eq!(position.grundy(&budget).unwrap(), solution.grundy, "{position:?}");
    }
}

fn collected(line: crate::Result<Line>) -> Vec<(Int, Int)> {
    line.unwrap().map(Result::unwrap).collect()
}

#[test]
fn one_pair_agrees_with_search() {
    for rules in all_rules() {
        let mut solver = Solver::new(Euclid);
        for (a, b) in pairs_up_to(120, rules) {
            assert_agrees(&Position::new(a, b, rules).unwrap(), &mut solver);
        }
    }
}

#[test]
fn the_test_on_words_agrees_with_the_formula_at_both_ends_of_its_range() {
    let numbers = || (1..=90).chain([1_836_311_903, 2_971_215_073, u32::MAX - 1, u32::MAX]);
    for rules in all_rules().filter(|rules| rules.is_golden()) {
        for (a, b) in numbers().flat_map(|a| numbers().map(move |b| (a, b))) {
            let winner = Position::new(a, b, rules).unwrap().winner(&Budget::default()).unwrap();
            assert_eq!(Winner::first_if(wins_against(a, rules).unwrap()(b)), winner, "{a} {b}");
        }
    }
}

#[test]
fn sums_agree_with_search() {
    for rules in all_rules() {
        let mut solver = Solver::new(Euclid);
        let sorted = |most| pairs_up_to(most, rules).filter(|(a, b)| a <= b);
        for first in sorted(13) {
            for (a, b) in sorted(13) {
                assert_agrees(&Position::sum([first, (b, a)], rules).unwrap(), &mut solver);
            }
        }
        let coprime =
            [(1, 1), (1, 2), (1, 3), (2, 3), (3, 4), (2, 5), (3, 5), (5, 8), (3, 10), (7, 9)];
        for first in coprime {
            for second in coprime {
                for third in coprime {
                    let sum = Position::sum([first, second, third], rules).unwrap();
                    assert_agrees(&sum, &mut solver);
                }
            }
        }
    }
}

#[test]
fn lines_agree_with_search_and_leave_the_loser_no_choice() {
    let budget = Budget::default();
    for rules in all_rules() {
        for (a, b) in pairs_up_to(30, rules) {
            let position = Position::new(a, b, rules).unwrap();
            let line = collected(position.line(&budget));
            assert_eq!(line, collected(by_search::line(&position, &budget)), "{position:?}");
            if by_search::winner(&position, &budget).unwrap() == Winner::Second {
                assert!(position.move_count(&budget).unwrap() <= 1, "{position:?}");
            }
        }
    }
}

#[test]
fn lengths_agree_with_search() {
    let budget = Budget::default();
    for rules in all_rules() {
        for (a, b) in pairs_up_to(30, rules) {
            let position = Position::new(a, b, rules).unwrap();
            let searched = by_search::length(&position, &budget).unwrap();
            assert_eq!(position.length(&budget).unwrap(), searched, "{position:?}");
        }
    }
}

#[test]
fn exactly_the_moves_of_the_rules_can_be_played() {
    let budget = Budget::default();
    for rules in all_rules() {
        for (a, b) in pairs_up_to(20, rules) {
            let position = Position::new(a, b, rules).unwrap();
            let accepted: Vec<Int> =
                (-25..25).map(Int::from).filter(|number| position.play(number).is_ok()).collect();
            let listed = (-1..25).filter_map(|i| position.nth_move(&i.into(), &budget).unwrap());
            assert_eq!(listed.collect::<Vec<_>>(), accepted);
            assert_eq!(position.move_count(&budget).unwrap(), accepted.len() as u64);
            let played = accepted.iter().rev().map(|number| position.play(number).unwrap());
            assert!(played.eq(Euclid.moves(position.clone())), "{position:?}");
        }
    }
}

#[test]
fn an_illegal_move_gets_its_reason() {
    let reason = |a, b, ending, number: i32| {
        let position = Position::new(a, b, Rules::new(ending, Play::Normal)).unwrap();
        position.play(&number.into()).unwrap_err()
    };
    assert_eq!(reason(3, 6, Ending::Multiple, 3), Illegal::Over);
    assert_eq!(reason(3, 6, Ending::Equal, 0), Illegal::Zero);
    assert_eq!(reason(3, 6, Ending::Zero, -3), Illegal::Negative);
    assert_eq!(reason(3, 6, Ending::Zero, 6), Illegal::NotSmaller { larger: 6.into() });
    let wrong = reason(21, 30, Ending::Zero, 8);
    assert_eq!(Lang::En.say(&wrong), "That takes 22 from 30, and 22 is not a multiple of 21.");
    assert_eq!(Lang::Tr.say(&wrong), "Bu hamle 30'dan 22 çıkarıyor; oysa 22, 21'in katı değil.");
}

#[test]
fn a_winning_move_may_raise_a_grundy_value() {
    let (rules, budget) = (Rules::default(), Budget::default());
    let sum = Position::sum([(2, 3), (1, 2)], rules).unwrap();
    let expected = Position::sum([(2, 1), (1, 2)], rules).unwrap();
    assert_eq!(sum.winning_move(&budget).unwrap().as_ref(), Some(&expected));
    assert_eq!(by_search::winning_move(&sum, &budget).unwrap(), Some(expected));
}

#[test]
fn the_floor_formula_is_only_for_grossmans_ending() {
    let budget = Budget::default();
    for (ending, value) in [(Ending::Zero, 4), (Ending::Equal, (26 * 26 - 5 * 5) / (26 * 5))] {
        let position = Position::new(26, 5, Rules::new(ending, Play::Normal)).unwrap();
        assert_eq!(position.grundy(&budget).unwrap(), value);
        assert_eq!(by_search::grundy(&position, &budget).unwrap(), value);
    }
}

#[test]
fn a_ratio_too_close_for_a_double_is_judged_rightly() {
    let position = Position::new(102_334_155, 165_580_141, Rules::default()).unwrap();
    assert_eq!(position.winner(&Budget::default()).unwrap(), Winner::First);
    assert_agrees(&position, &mut Solver::new(Euclid));
}

#[test]
fn bad_input_names_its_field() {
    let budget = Budget::default();
    let misere = Rules::new(Ending::Equal, Play::Misere);
    let sum = Position::sum([(1, 2), (3, 4)], misere).unwrap();
    let errors = [
        (Position::new(-1, 2, Rules::default()).unwrap_err(), Some("a")),
        (Position::new(1, 0, misere).unwrap_err(), Some("b")),
        (Position::sum([(1, 1); 0], misere).unwrap_err(), None),
        (sum.grundy(&budget).unwrap_err(), Some("misere")),
        (sum.line(&budget).unwrap_err(), None),
        (sum.length(&budget).unwrap_err(), None),
        (count(0..=5, 1..=5, misere, &budget).unwrap_err(), Some("a")),
        (count(1..=5, Int::from(6)..=5.into(), misere, &budget).unwrap_err(), Some("b")),
    ];
    for (error, field) in errors {
        assert_eq!((error.kind(), error.field()), (ErrorKind::BadInput, field), "{error}");
    }
}

#[test]
fn a_hopeless_search_is_refused_before_it_starts() {
    let budget = Budget::default().watched(|_| false);
    let huge = Int::from(10).pow(400);
    let sums =
        [vec![(Int::ONE, huge.clone())], vec![(&huge + 1, huge)], vec![(2.into(), 3.into()); 900]];
    for pairs in sums {
        let position = Position::sum(pairs, Rules::default()).unwrap();
        assert_eq!(by_search::winner(&position, &budget).unwrap_err().kind(), ErrorKind::OverLimit);
    }
}
