//! Reads a move as a player types it: what is left of one part, or all the numbers.

use super::play::Counters;
use super::say::not_a_move;
use super::theory::Move;
use crate::error::Fault;
use crate::number::{Grouping, read_int};
use crate::play::Attempt;
use crate::words::{Say, Text};
use crate::{Budget, Int, Result};

const MOST_EXAMPLES: usize = 6;

/// The text has no number in it.
#[derive(Debug, PartialEq)]
pub(super) struct NoNumbers;

impl Fault for NoNumbers {}

impl Say for NoNumbers {
    fn say(&self) -> Text {
        say!(heaps_no_numbers)
    }
}

impl Counters {
    pub(super) fn typed(&self, text: &str, budget: &Budget) -> Result<Attempt<Move>> {
        let Some(example) = self.solver.moves(&self.numbers, 1, budget)?.pop() else {
            return Ok(Err(say!(play_over)));
        };
        let Some((part, rest)) = text.split_once(':') else {
            return self.attempt_whole(
                &typed_numbers(text, &self.numbers, budget)?,
                example,
                budget,
            );
        };
        let index = (read_int(part, Grouping::Comma, budget)? - 1).to_usize();
        match index.filter(|&index| index < self.parts()) {
            Some(index) => {
                self.attempt(index, &typed_numbers(rest, self.part(index), budget)?, budget)
            }
            None => Ok(Err(say!(heaps_no_such_line, lines = self.parts()))),
        }
    }

    fn part(&self, index: usize) -> &[Int] {
        &self.numbers[index * self.width()..][..self.width()]
    }

    /// The move that leaves `result` of the part at `index`.
    fn attempt(&self, index: usize, result: &[Int], budget: &Budget) -> Result<Attempt<Move>> {
        let part = self.part(index);
        if let Some(step) = self.solver.rule.step_to(part, result, budget)? {
            return Ok(Ok(Move::new(&self.numbers, self.width(), (index, step))));
        }
        let mut legal = self.solver.moves(part, MOST_EXAMPLES + 1, budget)?;
        let is_all = legal.len() <= MOST_EXAMPLES;
        legal.truncate(MOST_EXAMPLES);
        Ok(Err(not_a_move(part, result, &legal, is_all)))
    }

    /// The move that leaves all of `after`.
    fn attempt_whole(
        &self,
        after: &[Int],
        example: Move,
        budget: &Budget,
    ) -> Result<Attempt<Move>> {
        let (before, width) = (&self.numbers, self.width());
        let same_start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let same_end =
            before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
        let mut refusal = say!(heaps_which_line, example = example.to_string());
        if self.parts() == 1 {
            return self.attempt(0, after, budget);
        }
        for index in (0..self.parts()).filter(|_| after.len() >= before.len()) {
            let (ahead, behind) = (index * width, before.len() - (index + 1) * width);
            if ahead <= same_start && behind <= same_end {
                match self.attempt(index, &after[ahead..after.len() - behind], budget)? {
                    Ok(step) => return Ok(Ok(step)),
                    Err(reason) => refusal = reason,
                }
            }
        }
        Ok(Err(refusal))
    }
}

/// Numbers parted by `/`, `&`, commas or spaces. One that starts with a minus is taken from `old`.
fn typed_numbers(text: &str, old: &[Int], budget: &Budget) -> Result<Vec<Int>> {
    let words = text
        .split(|c: char| "/&,".contains(c) || c.is_whitespace())
        .filter(|word| !word.is_empty());
    let number = |(place, word): (usize, &str)| {
        let number =
            read_int(word.trim_start_matches('(').trim_end_matches(')'), Grouping::Comma, budget)
                .or_else(|_| read_int(word, Grouping::Comma, budget))?;
        budget.admit_numbers(place, number.bits())?;
        Ok(if number < 0 { number + old.get(place).unwrap_or(&Int::ZERO) } else { number })
    };
    let numbers = words.enumerate().map(number).collect::<Result<Vec<_>>>()?;
    if numbers.is_empty() { Err(NoNumbers.into()) } else { Ok(numbers) }
}
