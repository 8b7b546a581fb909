//! Writes the values as a combination of terms.
//!
//! Elimination modulo a prime throws out most candidates at a few nanoseconds a step, and picks
//! the rows that settle the rest. Those rows alone are then solved in exact fractions.

use super::data::{Data, remainder};
use super::term::Term;
use crate::number::Fraction;
use crate::order::Order;
use crate::{Budget, Int, Result};

/// Not 2^61 − 1, modulo which the powers of two would repeat.
const PRIME: u64 = (1 << 61) - 31;
const UNITS_PER_PRODUCT: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Residue(u64);

impl Residue {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(1);

    pub(super) fn of(number: &Int) -> Self {
        Self(remainder(number, &PRIME.into()).to_u64().unwrap_or_default())
    }

    pub(super) fn times(self, other: Self) -> Self {
        let fold = |wide: u128| (wide >> 61) * 31 + (wide & ((1 << 61) - 1));
        let folded = fold(fold(u128::from(self.0) * u128::from(other.0))) as u64;
        Self(if folded >= PRIME { folded - PRIME } else { folded })
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self(if self.0 >= other.0 { self.0 - other.0 } else { self.0 + PRIME - other.0 })
    }

    fn inverse(self) -> Self {
        (0..61).rev().fold(Self::ONE, |power, place| {
            let square = power.times(power);
            if (PRIME - 2) >> place & 1 == 1 { square.times(self) } else { square }
        })
    }
}

/// Some terms, and as many rows, which settle their coefficients.
pub(super) struct Fit {
    terms: Vec<Term>,
    rows: Vec<usize>,
}

impl Fit {
    /// Nothing, if no combination of `terms` gives the values in all these rows.
    pub(super) fn new(
        data: &Data,
        terms: &[Term],
        rows: impl Iterator<Item = usize>,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        // Each equation is kept with its first column that is not 0, where it is 1.
        let mut basis: Vec<(usize, Vec<Residue>)> = Vec::new();
        let (mut chosen, mut equation) = (Vec::new(), Vec::new());
        for row in rows {
            budget.spend(UNITS_PER_PRODUCT * ((basis.len() + 4) * (terms.len() + 1)) as u64)?;
            equation.clear();
            equation.extend(terms.iter().map(|term| term.residue(data, row)));
            equation.push(data.value_residue(row));
            for (pivot, known) in &basis {
                let factor = equation[*pivot];
                for (cell, known) in equation.iter_mut().zip(known).skip(*pivot) {
                    *cell = cell.minus(factor.times(*known));
                }
            }
            match equation.iter().position(|&cell| cell != Residue::ZERO) {
                None => {}
                Some(pivot) if pivot == terms.len() => return Ok(None),
                Some(pivot) => {
                    let inverse = equation[pivot].inverse();
                    basis.push((pivot, equation.iter().map(|cell| cell.times(inverse)).collect()));
                    chosen.push(row);
                }
            }
        }
        basis.order_by_key(|equation| equation.0);
        let terms = basis.iter().map(|(pivot, _)| terms[*pivot].clone()).collect();
        Ok(Some(Self { terms, rows: chosen }))
    }

    /// How many rows it took.
    pub(super) fn rank(&self) -> usize {
        self.rows.len()
    }

    /// The terms whose coefficients are not 0, with those coefficients.
    pub(super) fn solve(&self, data: &Data, budget: &Budget) -> Result<Vec<(Fraction, Term)>> {
        let mut matrix = Vec::new();
        for &row in &self.rows {
            let cells = self.terms.iter().map(|term| term.exact(data, row, budget));
            matrix.push(
                cells.chain([Ok(data.value(row).clone().into())]).collect::<Result<Vec<_>>>()?,
            );
        }
        for column in 0..self.rank() {
            // What is independent modulo a prime is independent.
            let pivot = (column..self.rank()).find(|&row| matrix[row][column].is_true());
            matrix.swap(column, pivot.unwrap_or(column));
            let inverse = matrix[column][column].clone().inverted()?;
            let scaled = matrix[column].iter().map(|cell| cell.times(&inverse, budget));
            let scaled = scaled.collect::<Result<Vec<_>>>()?;
            for equation in &mut matrix {
                let factor = equation[column].clone().negated();
                for (cell, known) in equation.iter_mut().zip(&scaled).skip(column) {
                    *cell = cell.plus(&factor.times(known, budget)?, budget)?;
                }
            }
            matrix[column] = scaled;
        }
        let coefficients = matrix.into_iter().filter_map(|mut equation| equation.pop());
        Ok(coefficients.zip(self.terms.iter().cloned()).filter(|term| term.0.is_true()).collect())
    }
}
