use super::*;
use crate::games::josephus::theory::{Layout, Step, by_search};

/// The seats in the order they leave, by moving a finger round a list.
fn counted_out(circle: &Circle) -> Vec<Int> {
    let n = circle.people().to_usize().unwrap();
    let mut seats: Vec<Int> = (1..=n).map(Int::from).collect();
    let origin = circle.first_seat().or(circle.start_seat());
    seats.rotate_left(origin.map_or(0, |seat| seat.to_usize().unwrap() - 1));
    if circle.is_reversed() {
        seats[1..].reverse();
    }
    let leaver = |turn: usize| {
        let step = circle.step_at(&turn.into(), &Budget::default()).unwrap().unwrap_or(Int::ONE);
        let passed = (step.to_usize().unwrap() - 1) % seats.len();
        seats.rotate_left(passed);
        let seat = seats.remove(0);
        if circle.bounces() {
            seats.reverse();
        }
        seat
    };
    (1..=n).map(leaver).collect()
}

fn circles() -> Vec<Circle> {
    let mut steps = [1, 2, 3, 7, 50].map(Step::every).to_vec();
    steps.extend(["UD", "DU", "UDUU", "UDD"].map(Step::deal));
    steps.extend([Step::cycle([3, 1, 4]), Step::formula("t+1"), Step::formula("n")]);
    let mut circles = Vec::new();
    for (step, n) in steps.iter().flat_map(|step| (1..=20).chain([41, 130]).map(move |n| (step, n)))
    {
        let plain = Circle::with_step(n, step.clone().unwrap()).unwrap();
        let seat = n / 3 + 1;
        for circle in
            [plain.clone().start(seat).unwrap(), plain.clone().first(seat).unwrap(), plain]
        {
            let reversed = circle.clone().reverse();
            circles.extend([reversed.clone().bounce(), reversed, circle.clone().bounce(), circle]);
        }
    }
    circles
}

/// Follows the reasons as a reader would, and returns the seat they lead to.
fn conclusion(reasons: &[Reason]) -> Int {
    // What the line before arrived at, unless lines were left out.
    let mut reached = Some(Int::ONE);
    for reason in reasons {
        let (from, to) = match reason {
            Reason::Shown(Equation::LeftOut) => {
                reached = None;
                continue;
            }
            Reason::Shown(Equation::Base) => (None, Int::ONE),
            Reason::Said(Claim::InOrder { people }) => (None, people.clone()),
            Reason::Shown(Equation::Doubled { half, position, .. }) => {
                (Some(half), position.clone())
            }
            Reason::Shown(Equation::Split { position, .. }) => (Some(position), position.clone()),
            Reason::Shown(Equation::Stepped { people, fewer, step, bounces, position }) => {
                let sum = if *bounces { step - fewer } else { step + fewer };
                assert!(fewer < people && around(sum, people) == *position);
                (Some(fewer), position.clone())
            }
            Reason::Said(Claim::WithoutHeadStart { from, position, .. }) => {
                (Some(from), position.clone())
            }
            Reason::Said(Claim::BackToSeats { position, away, .. }) => {
                (Some(position), away.clone())
            }
            Reason::Shown(Equation::Placed { origin, away, downward, people, .. }) => {
                (Some(away), around(if *downward { origin - away } else { origin + away }, people))
            }
            _ => continue,
        };
        if let Some((from, reached)) = from.zip(reached.as_ref()) {
            assert_eq!(from, reached, "{reasons:?}");
        }
        reached = Some(to);
    }
    reached.unwrap()
}

#[test]
fn every_derivation_leads_to_the_survivor_of_a_plain_count() {
    for circle in circles() {
        let order = counted_out(&circle);
        let reasons = reasons(&circle, &Int::ONE, false, &Budget::default()).unwrap();
        let seat = order[order.len() - 1].clone();
        if !reasons.contains(&Claim::Alone.into()) {
            assert_eq!(conclusion(&reasons), seat, "{circle:?}");
        }
        assert_eq!(reasons.last(), Some(&Claim::Survivor { seat }.into()));
        for reason in &reasons {
            if let Reason::Said(Claim::Turn { turn, seat, .. }) = reason {
                assert_eq!(order[turn.to_usize().unwrap() - 1], *seat);
            }
        }
    }
}

#[test]
fn a_lap_ends_where_the_seats_begin_again() {
    for (n, step) in [(10, 2), (41, 3), (12, 12), (111, 3), (500, 7), (200, 199)] {
        // Every lap visits the seats that are still in, from seat 1 up.
        let (mut seats, mut said): (Vec<u64>, _) = ((1..=n).collect(), 0);
        let mut laps = Vec::new();
        while seats.len() > 1 {
            let (before, mut leavers) = (seats.len(), Vec::new());
            seats.retain(|&seat| {
                said += 1;
                let leaves = said % step == 0 && leavers.len() + 1 < before;
                leavers.extend(leaves.then(|| Int::from(seat)));
                !leaves
            });
            laps.push((before, leavers));
        }
        let mut checked = 0;
        for reason in
            reasons(&Circle::new(n, step).unwrap(), &Int::ONE, false, &Budget::default()).unwrap()
        {
            match reason {
                Reason::Said(Claim::Lap { lap, seats }) => {
                    assert_eq!(seats, laps[lap.to_usize().unwrap() - 1].1);
                }
                Reason::Said(Claim::LapInBrief { lap, people, leavers }) => {
                    let (before, seats) = &laps[lap as usize - 1];
                    assert_eq!((people, leavers), ((*before).into(), seats.len().into()));
                }
                _ => continue,
            }
            checked += 1;
        }
        assert!(checked >= 3);
    }
}

#[test]
fn a_huge_circle_gets_a_short_derivation() {
    for step in [2, 3] {
        let (circle, budget) =
            (Circle::new(Int::from(10).pow(5000), step).unwrap(), Budget::default());
        let reasons = reasons(&circle, &Int::ONE, false, &budget).unwrap();
        assert!(reasons.len() < 20);
        assert_eq!(Ok(conclusion(&reasons)), circle.survivor(&budget));
    }
}

/// Checks each line of a table against the order, and returns how many lines there were.
fn check_lines(circle: &Circle, last: usize, reasons: &[Reason]) -> usize {
    let turns = by_search::turns(circle, &Budget::default()).unwrap();
    let (people, mut lines) = (turns.len(), 0);
    let order: Vec<Int> = turns.iter().map(|turn| turn.leaver.into()).collect();
    // The positions of those who are left, when `size` are in.
    let positions = |size: &Int| {
        let turn = people - size.to_usize().unwrap();
        let mut seats = order[turn..].to_vec();
        seats.sort();
        if !circle.is_row() {
            if turns[turn].downward {
                seats.reverse();
            }
            let one = seats.iter().position(|seat| *seat == turns[turn].one).unwrap();
            seats.rotate_left(one);
        }
        let left =
            seats.iter().zip(1_u64..).filter(|(seat, _)| order[people - last..].contains(seat));
        left.map(|(_, position)| position.into()).collect::<Vec<Int>>()
    };
    for reason in reasons {
        match reason {
            Reason::Shown(
                Equation::Carried { people, moves, .. } | Equation::Restored { people, moves },
            ) => {
                let mut reached: Vec<_> = moves.iter().map(|(_, to)| to.clone()).collect();
                reached.sort();
                assert_eq!(reached, positions(people), "{circle:?}");
                lines += 1;
            }
            Reason::Shown(Equation::Excess { people, position, .. }) => {
                assert!(positions(people).contains(position), "{circle:?}");
            }
            Reason::Shown(Equation::Placed { seat, .. }) => {
                assert!(order[people - last..].contains(seat));
            }
            Reason::Said(Claim::Lap { seats, .. } | Claim::Pass { seats, .. }) => {
                assert!(order[..people - last].windows(seats.len()).any(|run| run == seats));
            }
            _ => {}
        }
        if let Reason::Said(Claim::Pass { seats, way, .. }) = reason {
            assert!(*way != Way::Up || seats.is_sorted(), "{circle:?}");
            assert!(*way != Way::Down || seats.iter().rev().is_sorted(), "{circle:?}");
        }
    }
    lines
}

#[test]
fn several_who_are_left_and_rows_are_followed_back_truly() {
    let shaped = |circle: Circle| {
        [Layout::Ring, Layout::Row, Layout::RowAfresh]
            .map(|shape| circle.clone().shaped(shape).ok())
    };
    for (index, circle) in circles().into_iter().flat_map(shaped).flatten().enumerate() {
        let (budget, people) = (Budget::default(), circle.people().to_usize().unwrap());
        let last = [2, 1, 2, 3, 8, 9, 2][index % 7];
        if last + 1 >= people || (last == 1 && !circle.is_row()) {
            continue;
        }
        let reasons = reasons(&circle, &last.into(), false, &budget).unwrap();
        assert_eq!(check_lines(&circle, last, &reasons) > 0, last <= 8, "{circle:?}");
        let order = by_search::order(&circle, &budget).unwrap();
        let mut seats: Vec<Int> = order[people - last..].iter().map(|&seat| seat.into()).collect();
        seats.sort();
        let told = if last == 1 {
            Claim::Survivor { seat: seats.remove(0) }
        } else {
            Claim::Left { seats }
        };
        assert_eq!(reasons.last(), Some(&told.into()));
    }
}
