//! How each turn of a count looks to those who watch it.

use super::theory::Circle;
use super::theory::by_search::{self, Turn};
use crate::error::{Limit, Things};
use crate::{Budget, Error, Int, Result};

/// Nobody would watch a longer count; `check` has no such limit.
const MOST_WATCHED: u64 = 1000;
const MOST_SPEAKERS: usize = 200;

/// The counting that ends one turn.
#[derive(Clone)]
pub(crate) struct Count {
    /// The last few who speak, ending with the leaver.
    pub(crate) speakers: Vec<u64>,
    /// The number that the leaver says.
    pub(crate) step: Int,
    /// How many spoke before the end of a row cut their count short.
    pub(crate) cut_short: usize,
    /// In a row, the pass.
    pub(crate) lap: Int,
}

impl Count {
    /// What each of the speakers says.
    pub(super) fn said(&self) -> impl Iterator<Item = Int> {
        (0..self.speakers.len()).rev().map(|later| match &self.step - later as u64 {
            number if number > 0 => number,
            number => number + self.cut_short as u64,
        })
    }
}

/// Every turn, and the counting in each.
pub(super) fn watch(circle: &Circle, budget: &Budget) -> Result<(Vec<Turn>, Vec<Count>)> {
    if *circle.people() > MOST_WATCHED {
        return Err(
            Error::from(Limit::TooMany { things: Things::People, most: MOST_WATCHED }).at("n")
        );
    }
    let turns = by_search::turns(circle, budget)?;
    let counts = if circle.is_row() { along(&turns) } else { round(&turns, circle) };
    Ok((turns, counts))
}

/// Those who leave in these last `turns`: in a row from the low end, and otherwise in the order in
/// which they speak.
pub(super) fn still_in(turns: &[Turn], is_row: bool) -> Vec<u64> {
    let mut seats: Vec<u64> = turns.iter().map(|turn| turn.leaver).collect();
    seats.sort_unstable();
    if let Some(turn) = turns.first().filter(|_| !is_row) {
        if turn.downward {
            seats.reverse();
        }
        let first = place(&seats, turn.one);
        seats.rotate_left(first);
    }
    seats
}

fn place(seats: &[u64], seat: u64) -> usize {
    seats.iter().position(|&other| other == seat).unwrap_or(0)
}

fn heard(said: &Int) -> usize {
    said.to_usize().map_or(MOST_SPEAKERS, |said| said.min(MOST_SPEAKERS))
}

/// A lap ends where the count began. A count that bounces never goes round, so each turn is a lap.
fn round(turns: &[Turn], circle: &Circle) -> Vec<Count> {
    let (mut ring, mut lap) = (still_in(turns, false), Int::ONE);
    let count = |turn: &Turn| {
        let (left, one, leaver) = (ring.len(), place(&ring, turn.one), place(&ring, turn.leaver));
        let step = turn.step.clone().unwrap_or(Int::ONE);
        let onward = if turn.downward == circle.is_reversed() { 1 } else { left - 1 };
        let speakers = (0..heard(&step))
            .rev()
            .map(|back| ring[(leaver + back * (left - onward)) % left])
            .collect();
        if !circle.bounces() {
            lap += (&step - 1 + one as u64) / left as u64;
        }
        let count = Count { speakers, step, cut_short: 0, lap: lap.clone() };
        lap += u64::from(circle.bounces() || leaver + 1 == left);
        ring.remove(leaver);
        count
    };
    turns.iter().map(count).collect()
}

fn along(turns: &[Turn]) -> Vec<Count> {
    let (mut row, mut pass) = (still_in(turns, true), Int::ONE);
    let mut was_downward = turns.first().is_some_and(|turn| turn.downward);
    let count = |turn: &Turn| {
        let (last, step) = (row.len() - 1, turn.step.clone().unwrap_or(Int::ONE));
        // Offsets count from the end that the turn sets out away from.
        let at = |offset: usize| row[if turn.downward { last - offset } else { offset }];
        let one = place(&row, turn.one);
        let one = if turn.downward { last - one } else { one };
        let cut_short = if turn.restarts { last + 1 - one } else { 0 };
        let (said, there_and_back) = (&step + cut_short as u64, (2 * last).max(1));
        let speaker = |later: usize| {
            let reached = &said - 1 - later as u64 + one as u64;
            match (reached % (there_and_back + 2 * usize::from(turn.restarts)) as u64).to_usize() {
                Some(offset) if offset > last => {
                    at(there_and_back + usize::from(turn.restarts) - offset)
                }
                offset => at(offset.unwrap_or(0)),
            }
        };
        let speakers = (0..heard(&said)).rev().map(speaker).collect();
        let ends_passed = match turn.restarts {
            true => Int::ONE,
            false => (&step - 2 + one as u64).max(Int::ZERO) / last.max(1) as u64,
        };
        pass += &ends_passed + u64::from(turn.downward != was_downward);
        was_downward = turn.downward != ends_passed.is_odd();
        row.retain(|&seat| seat != turn.leaver);
        Count { speakers, step, cut_short, lap: pass.clone() }
    };
    turns.iter().map(count).collect()
}
