//! A table's numbers, in order, with what every family wants to know of them.

use std::collections::HashMap;

use super::Table;
use super::linear::Residue;
use crate::number::cost;
use crate::order::Order;
use crate::{Budget, Int, Result};

const UNITS_TO_SORT_A_NUMBER: f64 = 300.0;

/// One row of a table.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point {
    pub(super) arguments: Vec<Int>,
    pub(super) value: Int,
}

pub(super) struct Data<'a> {
    pub(super) names: &'a [&'a str],
    pub(super) points: Vec<Point>,
    pub(super) beyond: Vec<Point>,
    pub(super) constants: Vec<Int>,
    pub(super) of_winners: bool,
    /// The places of the arguments that are not the same in every row.
    pub(super) varying: Vec<usize>,
    /// How far apart the rows are, if one argument varies and does so evenly.
    pub(super) stride: Option<Int>,
    /// Whether every value is 0 or 1.
    pub(super) is_yes_or_no: bool,
    /// Of all ordered pairs of rows, how many have the same value.
    pub(super) equal_pairs: u64,
    /// Each row's arguments and then its value.
    residues: Vec<Residue>,
}

impl Table<'_> {
    pub(super) fn sort(&mut self, budget: &Budget) -> Result<()> {
        let numbers = self.points.iter().chain(&self.beyond).flat_map(numbers);
        let passes = numbers.map(|number| 5.0 * cost::add(number.bits()));
        budget.charge(passes.map(|pass| pass + UNITS_TO_SORT_A_NUMBER).sum())?;
        self.points.sort_unstable();
        self.points.dedup();
        self.beyond.order();
        Ok(())
    }

    /// Makes one row of all that differ only in arguments that do not change the value, and names
    /// those. At least one argument is left to vary.
    pub(super) fn merge_idle(&mut self, budget: &Budget) -> Result<Vec<&'static str>> {
        let mut idle = Vec::new();
        loop {
            let (rows, places) = (self.points.len(), 0..self.names.len());
            let left = places.filter_map(|place| Some((self.rows_without(place)?, place)));
            // In scattered rows, a few may well agree by chance.
            let Some((_, place)) = left.filter(|left| left.0 > 1 && 3 * left.0 <= 2 * rows).min()
            else {
                return Ok(idle);
            };
            let first = self.points[0].arguments[place].clone();
            self.points.iter_mut().for_each(|point| point.arguments[place] = first.clone());
            self.sort(budget)?;
            idle.push(self.names[place]);
        }
    }

    /// How many rows differ in more than this argument, unless the value depends on it.
    fn rows_without(&self, place: usize) -> Option<usize> {
        let mut values = HashMap::new();
        for Point { arguments, value } in &self.points {
            let others = (&arguments[..place], &arguments[place + 1..]);
            if *values.entry(others).or_insert(value) != value {
                return None;
            }
        }
        Some(values.len())
    }
}

impl<'a> Data<'a> {
    /// Takes a table that has been sorted.
    pub(super) fn new(Table { names, points, beyond, constants, of_winners }: Table<'a>) -> Self {
        let varies = |&place: &usize| {
            points.iter().any(|point| point.arguments[place] != points[0].arguments[place])
        };
        let varying: Vec<_> = (0..names.len()).filter(varies).collect();
        let stride = match varying[..] {
            [place] => {
                let gap = |pair: &[Point]| &pair[1].arguments[place] - &pair[0].arguments[place];
                let first = gap(&points);
                (first > 0 && points.windows(2).all(|pair| gap(pair) == first)).then_some(first)
            }
            _ => None,
        };
        let mut counts = HashMap::<_, u64>::new();
        points.iter().for_each(|point| *counts.entry(&point.value).or_default() += 1);
        Self {
            is_yes_or_no: counts.keys().all(|&value| *value == 0 || *value == 1),
            equal_pairs: counts.values().map(|count| count * count).sum(),
            residues: points.iter().flat_map(numbers).map(Residue::of).collect(),
            names,
            points,
            beyond,
            constants,
            of_winners,
            varying,
            stride,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.points.len()
    }

    pub(super) fn value(&self, row: usize) -> &Int {
        &self.points[row].value
    }

    pub(super) fn argument(&self, row: usize, place: usize) -> &Int {
        &self.points[row].arguments[place]
    }

    /// The first argument that varies.
    pub(super) fn index(&self, row: usize) -> &Int {
        self.argument(row, self.varying[0])
    }

    pub(super) fn index_name(&self) -> &str {
        self.names[self.varying[0]]
    }

    pub(super) fn argument_residue(&self, row: usize, place: usize) -> Residue {
        self.residues[row * (self.names.len() + 1) + place]
    }

    pub(super) fn value_residue(&self, row: usize) -> Residue {
        self.argument_residue(row, self.names.len())
    }

    /// In the table or beyond it.
    pub(super) fn value_at(&self, arguments: &[Int]) -> Option<Int> {
        let find = |points: &[Point], arguments: &[Int]| {
            let row = points.binary_search_by(|point| point.arguments[..].cmp(arguments)).ok()?;
            Some(points[row].value.clone())
        };
        find(&self.points, arguments).or_else(|| find(&self.beyond, arguments)).or_else(|| {
            // Of the rows that differ only in an idle argument, the table has kept one.
            let mut kept = self.points[0].arguments.clone();
            self.varying.iter().for_each(|&place| kept[place] = arguments[place].clone());
            find(&self.points, &kept)
        })
    }

    /// Whether half the rows or more, at the end, have one value, and more than `few` come before.
    pub(super) fn ends_in_a_constant(&self, few: usize) -> bool {
        let last = self.value(self.len() - 1);
        let head =
            self.points.iter().rposition(|point| point.value != *last).map_or(0, |at| at + 1);
        head > few && 2 * head <= self.len()
    }

    /// How many different values an argument takes in these rows, counting no further than `most`.
    pub(super) fn spread(&self, place: usize, rows: &[usize], most: usize) -> usize {
        let mut seen = Vec::new();
        for &row in rows {
            let residue = self.argument_residue(row, place);
            if seen.len() == most {
                break;
            }
            if !seen.contains(&residue) {
                seen.push(residue);
            }
        }
        seen.len()
    }
}

fn numbers(point: &Point) -> impl Iterator<Item = &Int> {
    point.arguments.iter().chain([&point.value])
}

/// The remainder from 0 up, as `%` gives it in a formula.
pub(super) fn remainder(number: &Int, modulus: &Int) -> Int {
    let remainder = number % modulus;
    if remainder < 0 { remainder + modulus } else { remainder }
}
