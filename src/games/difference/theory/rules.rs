//! The board and its moves, with no theory.

use std::collections::BTreeMap;

use crate::error::{ValueFault, at_least};
use crate::number::cost;
use crate::order::Order;
use crate::{Budget, Error, Int, Result};

/// Two or more distinct positive numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// In rising order.
    numbers: Vec<Int>,
}

/// Writing the difference of two numbers on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    larger: Int,
    smaller: Int,
    written: Int,
}

/// Why a number may not be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    GameOver,
    NotPositive { written: Int },
    AlreadyThere { written: Int },
    NotADifference { written: Int },
}

impl Move {
    pub(super) fn between(larger: &Int, smaller: &Int) -> Self {
        Self { larger: larger.clone(), smaller: smaller.clone(), written: larger - smaller }
    }

    /// The number subtracted from.
    pub fn larger(&self) -> &Int {
        &self.larger
    }

    /// The number subtracted.
    pub fn smaller(&self) -> &Int {
        &self.smaller
    }

    /// Their difference, which joins the board.
    pub fn written(&self) -> &Int {
        &self.written
    }
}

impl Board {
    /// Takes the numbers in any order.
    ///
    /// # Errors
    ///
    /// If there are fewer than two, or one is repeated or is not positive.
    pub fn new(numbers: impl IntoIterator<Item = impl Into<Int>>) -> Result<Self> {
        let fault = |fault: ValueFault| Err(Error::from(fault).at("numbers"));
        let mut numbers: Vec<Int> = numbers.into_iter().map(Into::into).collect();
        if numbers.len() < 2 {
            return fault(ValueFault::TooFew { given: numbers.len(), least: 2 });
        }
        numbers.order();
        at_least("numbers", &numbers[0], 1)?;
        match numbers.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => fault(ValueFault::Repeated { value: pair[0].clone() }),
            None => Ok(Self { numbers }),
        }
    }

    /// The numbers must make a valid board.
    pub(super) fn of_rising(numbers: Vec<Int>) -> Self {
        Self { numbers }
    }

    /// The numbers, in rising order.
    pub fn numbers(&self) -> &[Int] {
        &self.numbers
    }

    pub(crate) fn largest(&self) -> &Int {
        &self.numbers[self.numbers.len() - 1]
    }

    pub(crate) fn contains(&self, number: &Int) -> bool {
        self.numbers.binary_search(number).is_ok()
    }

    /// The work of a subtraction and a look-up. A call of [`Self::play`] takes at most one a number.
    pub(crate) fn cost_per_number(&self) -> f64 {
        2.0 * cost::add(self.largest().bits()) + 5.0 * f64::from(self.numbers.len().ilog2())
    }

    /// Writes a number, straight from the rules. Of the pairs that give it, the move names the smallest.
    pub(super) fn play(&mut self, written: &Int) -> std::result::Result<Move, Illegal> {
        let written = written.clone();
        let place = self.numbers.binary_search(&written);
        let pair = || self.numbers.iter().find(|&smaller| self.contains(&(smaller + &written)));
        if let Err(place) = place
            && written > 0
            && let Some(smaller) = pair()
        {
            let played = Move::between(&(smaller + &written), smaller);
            self.numbers.insert(place, written);
            return Ok(played);
        }
        Err(match place {
            _ if self.is_over() => Illegal::GameOver,
            Ok(_) => Illegal::AlreadyThere { written },
            Err(_) if written < 1 => Illegal::NotPositive { written },
            Err(_) => Illegal::NotADifference { written },
        })
    }

    /// Every two numbers, the larger first; those with the smallest number come first.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (&Int, &Int)> {
        self.numbers.iter().enumerate().flat_map(|(place, smaller)| {
            self.numbers[place + 1..].iter().map(move |larger| (larger, smaller))
        })
    }

    /// One move for each number that may be written, in rising order. It tries every pair.
    pub(crate) fn legal_moves(&self, budget: &Budget) -> Result<Vec<Move>> {
        let pairs = (self.numbers.len() as f64).powi(2) / 2.0;
        budget.admit(pairs * self.cost_per_number())?;
        let bytes_per_move = 2 * size_of::<(Int, Move)>() + self.largest().bits() / 2;
        let mut moves = BTreeMap::new();
        for (larger, smaller) in self.pairs() {
            budget.spend(self.cost_per_number() as u64)?;
            let written = larger - smaller;
            if !self.contains(&written) {
                moves.entry(written).or_insert_with(|| Move::between(larger, smaller));
                budget.admit_memory(moves.len() as f64 * bytes_per_move as f64)?;
            }
        }
        Ok(moves.into_values().collect())
    }
}
