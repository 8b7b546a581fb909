//! Finds the simplest law that a table obeys, and has it proved where the game can.
//!
//! Each family fits its unknowns on a few rows and offers the result to a [`Search`], which keeps
//! it only if its formula, read back as any guess would be, gives every row exactly.

mod conditions;
mod data;
mod forms;
mod law;
mod linear;
mod polynomial;
mod referee;
mod rows;
mod say;
mod search;
mod sequence;
mod term;
#[cfg(test)]
mod tests;
mod writing;

pub(crate) use rows::Rows;

use super::Remark;
use crate::{Budget, Int, Result};
use data::{Data, Point};
use law::Law;
use search::Search;

/// No law is looked for in fewer rows.
const FEWEST_ROWS: usize = 6;

/// What a law is looked for in.
#[derive(Default)]
struct Table<'a> {
    /// The arguments of every point, which are also those of `f`.
    names: &'a [&'static str],
    points: Vec<Point>,
    /// Further rows, which fit and confirm nothing but can refute.
    beyond: Vec<Point>,
    /// The arguments that are the same in every row and have no column.
    constants: Vec<Int>,
    /// Whether a value of 1 is a win for the first player.
    of_winners: bool,
}

pub(crate) struct Discovery {
    /// How many different rows there were.
    pub(crate) rows: usize,
    /// The arguments that make no difference to the value.
    pub(crate) idle: Vec<&'static str>,
    /// How many rows differ in more than those.
    telling: usize,
    /// Whether it is about the m-th value, and not about the arguments.
    pub(crate) is_of_places: bool,
    finding: Finding,
}

enum Finding {
    Law(Box<Law>),
    /// Whatever fits so few rows could do so by chance.
    TooFewRows,
    /// What fits the rows fails at this place beyond them.
    Refuted {
        place: String,
    },
    /// The rows were kept for their values. It names an argument to ask about instead.
    Chosen {
        argument: &'static str,
    },
    Nothing,
}

impl Finding {
    fn refuted(names: &[&str], numbers: &[Int]) -> Self {
        let named = |(name, number)| format!("{name} = {}", writing::Style::Paper.number(number));
        Self::Refuted { place: names.iter().zip(numbers).map(named).collect::<Vec<_>>().join(", ") }
    }
}

impl Discovery {
    fn new(rows: usize, finding: Finding) -> Self {
        Self { rows, idle: Vec::new(), telling: rows, is_of_places: false, finding }
    }

    pub(crate) fn law(&self) -> Option<&Law> {
        if let Finding::Law(law) = &self.finding { Some(law) } else { None }
    }

    /// How many rows agree with the law besides those that fitted it.
    pub(crate) fn confirmed(&self) -> usize {
        self.law().map_or(0, |law| self.telling - law.fitted)
    }

    pub(crate) fn wants_rows(&self) -> bool {
        matches!(self.finding, Finding::TooFewRows)
    }

    pub(super) fn remark(&self) -> Option<Remark> {
        match &self.finding {
            Finding::TooFewRows => Some(Remark::TooFewRows { rows: self.telling }),
            Finding::Refuted { place } => {
                Some(Remark::Refuted { rows: self.rows, place: place.clone() })
            }
            &Finding::Chosen { argument } => Some(Remark::Chosen { argument }),
            Finding::Law(_) | Finding::Nothing => None,
        }
    }
}

fn discover(mut table: Table, budget: &Budget) -> Result<Discovery> {
    table.sort(budget)?;
    let rows = table.points.len();
    let idle = table.merge_idle(budget)?;
    let data = Data::new(table);
    let finding =
        if data.len() < FEWEST_ROWS { Finding::TooFewRows } else { search(&data, budget)? };
    Ok(Discovery { idle, telling: data.len(), ..Discovery::new(rows, finding) })
}

fn search(data: &Data, budget: &Budget) -> Result<Finding> {
    let mut search = Search::new(data, budget);
    // Of two laws that are equally short, the earlier stays.
    forms::interval(&mut search)?;
    polynomial::whole(&mut search)?;
    conditions::xor(&mut search)?;
    forms::forms(&mut search)?;
    // These could give any list of values with a constant tail, which is no law.
    if data.varying.len() > 1 || !data.ends_in_a_constant(polynomial::MOST_EXCEPTIONS) {
        sequence::periodic(&mut search)?;
        polynomial::by_remainder(&mut search)?;
        sequence::recurrence(&mut search)?;
        sequence::halving(&mut search)?;
    }
    conditions::quadratic(&mut search)?;
    Ok(search.finish())
}
