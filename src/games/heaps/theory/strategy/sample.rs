//! Small positions to fit a strategy on. Nothing here need be right: the checker has the last word.

use dashu_int::UBig;

use crate::Int;
use crate::logic::{Part, Statement, Term};

/// Some of a sample's positions, a bit for each.
pub(super) type Set = UBig;

/// By the count of numbers, less one.
const SIDES: [i64; 4] = [200, 40, 14, 7];
/// How far round a counterexample the sample grows.
const NEARBY: i64 = 6;

pub(super) struct Sample {
    pub(super) positions: Vec<Vec<i64>>,
    domain: Statement,
}

impl Sample {
    pub(super) fn new(width: usize, domain: &Statement) -> Self {
        let side = SIDES[width - 1];
        let digits = |index| (0..width as u32).map(|at| index / side.pow(at) % side).collect();
        let mut positions: Vec<Vec<i64>> = (0..side.pow(width as u32)).map(digits).collect();
        positions.retain(|position| holds(domain, position));
        Self { positions, domain: domain.clone() }
    }

    pub(super) fn add_around(&mut self, centre: &[Int]) {
        for (track, shift) in
            (0..centre.len()).flat_map(|at| (-NEARBY..=NEARBY).map(move |by| (at, by)))
        {
            let mut position: Vec<i64> = centre.iter().map(word).collect();
            position[track] = position[track].saturating_add(shift).max(0);
            if holds(&self.domain, &position) && !self.positions.contains(&position) {
                self.positions.push(position);
            }
        }
    }

    pub(super) fn where_true(&self, statement: &Statement) -> Set {
        let byte = |eight: &[Vec<i64>]| {
            eight.iter().rev().fold(0, |byte, at| byte << 1 | u8::from(holds(statement, at)))
        };
        Set::from_le_bytes(&self.positions.chunks(8).map(byte).collect::<Vec<_>>())
    }
}

pub(super) fn without(set: &Set, other: &Set) -> Set {
    set ^ (set & other)
}

fn word(number: &Int) -> i64 {
    i64::try_from(&number.0).unwrap_or(i64::MAX)
}

/// As [`Statement::holds`], but quick, and wrong where a machine word overflows.
pub(super) fn holds(statement: &Statement, at: &[i64]) -> bool {
    match statement {
        Statement::Sign(term, comparison) => comparison.holds(value(term, at).cmp(&0)),
        Statement::All(each) => each.iter().all(|one| holds(one, at)),
        Statement::Any(each) => each.iter().any(|one| holds(one, at)),
        other => other.holds(&at.iter().map(|&x| x.into()).collect::<Vec<_>>()) == Some(true),
    }
}

pub(super) fn value(term: &Term, at: &[i64]) -> i64 {
    let of = |part: &Part| match part {
        Part::Variable(index) => at.get(*index).copied().unwrap_or(0),
        Part::Quotient(x, by) => value(x, at).div_euclid(word(by)),
        Part::Remainder(x, by) => value(x, at).rem_euclid(word(by)),
        Part::Min(x, y) => value(x, at).min(value(y, at)),
        Part::Max(x, y) => value(x, at).max(value(y, at)),
        Part::Xor(x, y) => value(x, at) ^ value(y, at),
        Part::If(test, yes, no) => value(if holds(test, at) { yes } else { no }, at),
        Part::Of(function, x) => word(&Term::from(value(x, at)).through(*function).constant),
    };
    let multiples = term.parts.iter().map(|(factor, part)| word(factor).wrapping_mul(of(part)));
    multiples.fold(word(&term.constant), i64::wrapping_add)
}
