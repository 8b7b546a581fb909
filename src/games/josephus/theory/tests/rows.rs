//! Rows, against people who step along one at a time.

use super::*;
use crate::games::josephus::theory::Layout;
use crate::games::josephus::theory::{Goal, Row};

/// The row with each start, in each direction, running on and afresh.
pub(super) fn rows(plain: Circle) -> Vec<Circle> {
    let (row, people) = (plain.clone().shaped(Layout::Row).unwrap(), plain.people().clone());
    let started =
        [Int::ONE, &people * 2 / 3 + 1, people].map(|seat| row.clone().start(seat).unwrap());
    let all = started.into_iter().chain([row.clone(), plain.shaped(Layout::RowAfresh).unwrap()]);
    all.flat_map(|row| [row.clone().reverse(), row]).collect()
}

/// The rules as they are told to a class, with a letter for each thing that is said: U stays, D leaves.
fn spoken(row: &Circle, letters: &str) -> Vec<u64> {
    let people = row.people().to_u64().unwrap();
    let (mut seats, mut order): (Vec<u64>, _) = ((1..=people).collect(), Vec::new());
    if row.is_reversed() {
        seats.reverse();
    }
    let start = row.start_seat().map(|start| seats.iter().position(|seat| start == seat).unwrap());
    let (mut silent, mut said) = (start.unwrap_or(0), letters.chars().cycle());
    while seats.len() > 1 {
        let (pass, before) = (seats[silent..].to_vec(), order.len());
        if row.shape() == Layout::RowAfresh {
            said = letters.chars().cycle();
        }
        order.extend(pass.iter().filter(|_| said.next() == Some('D')));
        if row.shape() == Layout::RowAfresh && order.len() == before {
            order.extend(pass.last());
        }
        seats.retain(|seat| !order[before..].contains(seat));
        silent = usize::from(row.shape() == Layout::Row && seats.last() == pass.last());
        seats.reverse();
    }
    order.extend(seats);
    order
}

#[test]
fn the_simulation_follows_the_spoken_rules() {
    let long = "U".repeat(22) + "D";
    for letters in ["D", "UD", "UUD", "DU", "UDD", "UDUU", "DDUDUUU", "UUUUUUDUD", &long] {
        for people in 1..=17 {
            for row in rows(Circle::with_step(people, Step::deal(letters).unwrap()).unwrap()) {
                let order = by_search::order(&row, &Budget::default()).unwrap();
                assert_eq!(order, spoken(&row, letters), "{row:?}");
            }
        }
    }
}

#[test]
fn every_rule_matches_the_simulation() {
    for step in steps() {
        for people in (1..=8).chain([13, 65]) {
            let plain = Circle::with_step(people, step.clone()).unwrap();
            rows(plain).iter().for_each(|row| check(row, 1 + people as usize / 13));
        }
    }
}

proptest::proptest! {
    #![proptest_config(crate::seeded::seeded(60))]

    #[test]
    fn any_repeating_steps_match_the_simulation(
        people in 1..1500_u64,
        steps in proptest::collection::vec(proptest::prop_oneof![1..8_u128, 1..3000_u128, 1..=u128::MAX], 1..4),
        variant in 0..10_usize,
    ) {
        let plain = Circle::with_step(people, Step::cycle(steps).unwrap()).unwrap();
        check(&rows(plain)[variant], 197);
    }
}

#[test]
fn longer_rows_match_the_simulation() {
    for step in [3, 70, 1025, 1_000_000_007] {
        rows(Circle::new(3000, step).unwrap())[6..].iter().for_each(|row| check(row, 511));
    }
}

#[test]
fn huge_rows_keep_their_laws() {
    let budget = Budget::default();
    for people in [Int::from(10).pow(18), Int::from(10).pow(60) + 7] {
        // Dealing DU afresh keeps the even seats, and the next pass is the mirror image.
        let dealt = |people: &Int| {
            let row = Row::with_step(people, Step::deal("DU").unwrap()).unwrap();
            row.afresh().unwrap().survivor(&budget).unwrap()
        };
        let half = &people / 2;
        assert_eq!(dealt(&people), (&half + 1 - dealt(&half)) * 2);

        let steps = [Step::every(3), Step::cycle([2, 5, 1]), Step::deal("UDUU")];
        for step in steps.map(Result::unwrap) {
            for row in &rows(Circle::with_step(&people, step).unwrap())[2..] {
                for turn in [&people / 3, &people - 1, people.clone()] {
                    let seat = row.who(&turn, &budget).unwrap();
                    assert_eq!(row.when(seat, &budget).unwrap(), turn, "{row:?}");
                }
            }
        }
        let ends = Row::new(&people, &people + 1).unwrap().afresh().unwrap();
        assert_eq!(ends.survivor(&budget).unwrap(), (&people + 1) / 2);
    }
}

#[test]
fn steps_match_a_scan() {
    let budget = Budget::default();
    for people in 1..=5u64 {
        let seats = || 1..=people;
        let pairs = || seats().flat_map(|a| seats().map(move |b| (a, b)));
        let mut goals: Vec<Goal> = pairs().map(|(seat, turn)| Goal::leaves(seat, turn)).collect();
        for subset in 1..1u64 << people {
            let chosen = seats().filter(|seat| subset >> (seat - 1) & 1 == 1);
            goals.extend([Goal::save(chosen.clone()), Goal::order(chosen.rev())]);
        }
        for row in rows(Circle::new(people, 2).unwrap()) {
            let mins = [1, 4, 1 << 70].map(Int::from as fn(u128) -> Int);
            for (goal, min) in goals.iter().zip(mins.iter().cycle()) {
                let expected = by_search::find_step(&row, goal, min, &budget);
                assert_eq!(row.find_step(goal, min, &budget), expected, "{row:?} {goal:?} {min}");
            }
        }
    }
    for step in [2, 7, 31, 200] {
        for row in rows(Circle::new(24, step).unwrap()) {
            let order = by_search::order(&row, &budget).unwrap();
            for goal in [Goal::order(order.clone()), Goal::save(order[22..].to_vec())] {
                let expected = by_search::find_step(&row, &goal, &Int::ONE, &budget);
                assert_eq!(row.find_step(&goal, 1, &budget), expected, "{row:?} {goal:?}");
            }
        }
    }
}

#[test]
fn starts_match_a_scan() {
    let (budget, mut missing) = (Budget::default(), 0);
    for step in steps() {
        let row = Circle::with_step(7, step).unwrap().shaped(Layout::Row).unwrap();
        for (row, seat) in [row.clone().reverse(), row].iter().zip([2, 5].map(Int::from)) {
            let expected = by_search::least_start(row, &seat, &budget).unwrap();
            missing += usize::from(expected.is_none());
            assert_eq!(row.least_start(seat, &budget).unwrap(), expected);
        }
    }
    assert!(missing > 0);
}

#[test]
fn cycles_match_dealing_again_and_again() {
    let budget = Budget::default();
    for (step, people) in steps().into_iter().zip((1..=13).cycle().step_by(5)) {
        let plain = Circle::with_step(people, step).unwrap();
        for circle in variants(plain.clone()).into_iter().chain(rows(plain)) {
            let order = by_search::order(&circle, &budget).unwrap();
            let fresh: Vec<u64> = (1..=people).collect();
            let deal = |pack: &Vec<u64>| order.iter().map(|&at| pack[at as usize - 1]).collect();
            let packs: Vec<Vec<u64>> = std::iter::successors(Some(deal(&fresh)), |pack| {
                (*pack != fresh).then(|| deal(pack))
            })
            .collect();
            // A card in a cycle of length L first comes back after L deals, as do L − 1 others.
            let back = |at: usize| packs.iter().position(|pack| pack[at] == fresh[at]).unwrap() + 1;
            let mut returns: Vec<u64> = (0..fresh.len()).map(|at| back(at) as u64).collect();
            returns.sort_unstable_by(|a, b| b.cmp(a));
            let cycles = circle.cycles(&budget).unwrap();
            let each_card = cycles.lengths().flat_map(|length| vec![length; length as usize]);
            assert_eq!(each_card.collect::<Vec<_>>(), returns, "{circle:?}");
            assert_eq!(cycles.count(), cycles.lengths().count() as u64);
            assert_eq!(*cycles.period(), packs.len() as u64);
        }
    }
}

#[test]
fn the_cycles_of_a_large_pack_match_following_each_card() {
    let budget = Budget::default();
    for (people, step) in [(40_000, 3), (32_768, 2), (20_481, 1)] {
        let circle = Circle::new(people, step).unwrap();
        let (order, mut seen) = (words(circle.order(&budget)), vec![false; people]);
        let mut lengths: Vec<u64> = (0..people)
            .map(|start| {
                let cycle = std::iter::successors(Some(start), |&at| Some(order[at] as usize - 1));
                cycle.take_while(|&at| !std::mem::replace(&mut seen[at], true)).count() as u64
            })
            .filter(|&length| length > 0)
            .collect();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        assert_eq!(circle.cycles(&budget).unwrap().lengths().collect::<Vec<_>>(), lengths);
    }
}

#[test]
fn rules_that_do_not_fit_a_row_are_refused() {
    let circle = || Circle::new(5, 2).unwrap();
    for (refused, field) in [
        (circle().bounce().shaped(Layout::Row), "bounce"),
        (circle().first(2).unwrap().shaped(Layout::Row), "first"),
        (circle().start(2).unwrap().shaped(Layout::RowAfresh), "start"),
        (circle().shaped(Layout::RowAfresh).unwrap().start(2), "start"),
    ] {
        assert_eq!(refused.unwrap_err().field(), Some(field));
    }
    let afresh = Row::new(5, 2).unwrap().afresh().unwrap();
    assert_eq!(afresh.find_start(1, &Budget::default()).unwrap_err().field(), Some("afresh"));
}
