//! Words for seats, steps, the steps of an explanation, and faults.

use super::theory::reasons::{Claim, Way};
use super::theory::{JosephusFault, Period};
use crate::Int;
use crate::ask::Seating;
use crate::error::ValueFault;
use crate::words::shorten::quoted;
use crate::words::{Say, Text, printable};

/// A seat's number, or a name that stays one name among others in a sentence.
pub(super) fn set_off(seat: &Int, seating: &Seating) -> Text {
    match seating.name(seat).map(printable) {
        Some(name) if name.contains(',') => say!(josephus_name_set_off, name),
        Some(name) => name.say(),
        None => seating.number(seat).say(),
    }
}

/// "seat 3", or a name.
pub(super) fn seat_of(seating: &Seating, seat: &Int) -> Text {
    seats_of(seating, std::slice::from_ref(seat))
}

pub(super) fn seats_of(seating: &Seating, seats: &[Int]) -> Text {
    let labels = Text::listed(seats, |seat| set_off(seat, seating));
    if is_named(seating) { labels } else { say!(josephus_seats, labels, count = seats.len()) }
}

pub(super) fn is_named(seating: &Seating) -> bool {
    matches!(seating, Seating::Named(_))
}

/// "seat 5", or "Ada (seat 5)".
pub(super) fn who(seat: &Int, seating: &Seating) -> Text {
    let name = seating.name(seat).map(printable);
    say!(josephus_who, name, named = name.is_some(), number = seating.number(seat))
}

pub(super) fn steps(period: &Period) -> Text {
    let phases: Vec<u32> = (0..).take(period.turns()).collect();
    Text::listed(&phases, |&phase| period.step(phase as usize))
}

/// Of a lap or a pass that lists its leavers, only the heading.
pub(super) fn claimed(claim: &Claim, seating: &Seating) -> Text {
    let who = |seat| who(seat, seating);
    let way = |downward: &bool| say!(josephus_way, downward);
    match claim {
        Claim::Outright { seat, left } => say!(josephus_why_outright, who = who(seat), left),
        Claim::Alone => say!(josephus_why_alone),
        Claim::LapByLap { step } => say!(josephus_why_lap_by_lap, step),
        Claim::Lap { lap, .. } => say!(josephus_why_lap, lap),
        Claim::LapInBrief { lap, people, leavers } => {
            say!(josephus_why_lap_in_brief, lap, people, leavers)
        }
        Claim::TurnByTurn => say!(josephus_why_turn_by_turn),
        Claim::Turn { turn, step, seat } => say!(josephus_why_turn, turn, step, who = who(seat)),
        Claim::Positions { seat, downward } => {
            say!(josephus_why_positions, who = who(seat), way = way(downward))
        }
        Claim::HeadStart { by, step } => say!(josephus_why_head_start, by, step),
        Claim::InOrder { people } => say!(josephus_why_in_order, people),
        Claim::Halving => say!(josephus_why_halving),
        Claim::PowerOfTwo { people, exponent, rest } => {
            say!(josephus_why_power_of_two, people, exponent, rest)
        }
        Claim::Rotation => say!(josephus_why_rotation),
        Claim::Recurrence { step } => say!(josephus_why_recurrence, step),
        Claim::Backwards { bounces } => say!(josephus_why_backwards, bounces),
        Claim::WithoutHeadStart { from, by, position } => {
            say!(josephus_why_without_head_start, from, by, position)
        }
        Claim::BackToSeats { position, origin, away, downward } => {
            let (who, origin, way) = (who(origin), seating.number(origin), way(downward));
            say!(josephus_why_back_to_seats, position, who, origin, away, way)
        }
        Claim::Survivor { seat } => say!(josephus_why_survivor, who = who(seat)),
        Claim::NobodyLeaves => say!(josephus_why_nobody_leaves),
        Claim::CarriedBack { last, step, bounces } => {
            let rule = match (step, bounces) {
                (Some(step), _) => say!(josephus_why_back_by_step, step),
                (None, false) => say!(josephus_why_back_by_k),
                (None, true) => say!(josephus_why_back_bouncing),
            };
            say!(josephus_why_carried_back, last, rule)
        }
        Claim::LastTwoByPowers => say!(josephus_why_last_two),
        Claim::AllBackToSeats { origin, outright, downward } => {
            let (who, origin, way) = (who(origin), seating.number(origin), way(downward));
            let away = if *outright { "p" } else { "p − 1" };
            say!(josephus_why_all_back_to_seats, who, origin, away, way)
        }
        Claim::Passes { afresh, are_listed } => {
            let key = are_listed.then(|| say!(josephus_why_passes_key));
            Text::joined([say!(josephus_why_passes, afresh)].into_iter().chain(key), " ")
        }
        Claim::Pass { people, way, .. } => say!(josephus_why_pass, people, arrow = way),
        Claim::PassInBrief { people, leavers, way } => {
            say!(josephus_why_pass_in_brief, people, leavers, arrow = way)
        }
        Claim::PutBack { last, renumbered } => say!(josephus_why_put_back, last, renumbered),
        Claim::Left { seats } => say!(josephus_why_left, seats = seats_of(seating, seats)),
        Claim::ManyLeft { last } => say!(josephus_why_many_left, last),
    }
}

impl Say for Way {
    fn say(&self) -> Text {
        match self {
            Self::Up => '→',
            Self::Down => '←',
            Self::EndsInTurn => '↔',
        }
        .say()
    }
}

impl Say for JosephusFault {
    fn say(&self) -> Text {
        match self {
            Self::DealLetter { letter } => {
                say!(josephus_deal_letter, letter = quoted(&letter.to_string()))
            }
            Self::NothingDealt => say!(josephus_nothing_dealt),
            Self::StartAndFirst => say!(josephus_start_and_first),
            Self::StartIsSought => say!(josephus_start_is_sought),
            Self::BounceInRow => say!(josephus_bounce_in_row),
            Self::FirstInRow => say!(josephus_first_in_row),
            Self::StartAfresh => say!(josephus_start_afresh),
            Self::SeatTaken => say!(josephus_seat_taken),
            Self::StepFails { formula, is_skip: skip, turn, cause } => {
                let formula = quoted(formula);
                match cause.downcast() {
                    Some(ValueFault::TooSmall { value, .. }) => {
                        say!(josephus_step_too_small, skip, turn, formula, value)
                    }
                    _ => say!(josephus_step_fails, skip, turn, formula, cause = cause.fault()),
                }
            }
        }
    }
}
