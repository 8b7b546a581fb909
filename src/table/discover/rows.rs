//! Holds a table's rows, and chooses what their law is to be about.

use super::referee::Referee;
use super::{Discovery, Finding, Point, Table, discover};
use crate::ask::Shape;
use crate::table::row_formula::PLACE;
use crate::table::{Selection, Sweep, TableFault};
use crate::{Int, Result};

const MOST_ROWS_HELD: usize = 1_000_000;
/// A law that a game has proved is tried on so many rows, to be sure that it is about this table.
const SAMPLES: usize = 1000;

/// The rows in which a law will be looked for.
pub(crate) struct Rows {
    names: Vec<&'static str>,
    points: Vec<Point>,
    bytes: u64,
}

impl Rows {
    pub(crate) fn new(sweep: &Sweep) -> Result<Self> {
        Ok(Self { names: sweep.variable_names()?, points: Vec::new(), bytes: 0 })
    }

    pub(crate) fn push(&mut self, sweep: &Sweep, value: Int) -> Result<()> {
        // Room for the list to grow, and for the copies that the search makes.
        const BYTES_PER_NUMBER: usize = 6 * size_of::<Int>();
        const MOST_BYTES: u64 = 512 << 20;
        let mut arguments = sweep.numbers();
        arguments.shrink_to_fit();
        if arguments.len() < self.names.len() {
            return Err(TableFault::NotANumber.into());
        }
        let numbers = arguments.iter().chain([&value]);
        self.bytes +=
            numbers.map(|number| BYTES_PER_NUMBER + number.bits() / 8).sum::<usize>() as u64;
        let most = self.points.len();
        let fits = match sweep.budget().admit_memory(self.bytes as f64) {
            Err(error) if error.stops_everything() => return Err(error),
            admitted => admitted.is_ok() && self.bytes <= MOST_BYTES,
        };
        if !fits || most == MOST_ROWS_HELD {
            return Err(TableFault::TooManyToHold { most }.into());
        }
        self.points.push(Point { arguments, value });
        Ok(())
    }

    pub(crate) fn finish(self, sweep: &mut Sweep, selection: &Selection) -> Result<Discovery> {
        let Self { names, points, .. } = self;
        let referee = Referee::of(sweep).filter(|_| !points.is_empty());
        let beyond = match referee.is_some() && !sweep.reads_rows() {
            true => Referee::further_rows(sweep, selection)?,
            false => Vec::new(),
        };
        let fixed = sweep.shared().into_iter().map(|slot| slot.field());
        let fixed = fixed.filter(|field| sweep.topic.positional.contains(field));
        let constants = fixed.filter_map(|field| sweep.question().int(field).cloned()).collect();
        let of_winners = sweep.shape() == Shape::Winner;
        let table = Table { names: &names, points, beyond, constants, of_winners };
        if selection.makes_a_sequence() {
            return of_a_sequence(table, sweep, selection);
        }
        if selection.keeps_by_answer() {
            let rows = table.points.len();
            return match table.only_restates() {
                true => Ok(Discovery::new(rows, Finding::Chosen { argument: names[0] })),
                false => discover(table, sweep.budget()),
            };
        }
        let points = table.points.iter().take(SAMPLES).cloned().collect();
        let samples = Table { names: &names, points, ..Table::default() };
        let mut found = discover(table, sweep.budget())?;
        referee.map_or(Ok(()), |referee| referee.judge(&mut found, &samples, sweep))?;
        Ok(found)
    }
}

/// Looks for the law of the m-th value. A law in the arguments comes first only where it would not
/// merely say again how the rows were chosen or valued.
fn of_a_sequence(table: Table, sweep: &Sweep, selection: &Selection) -> Result<Discovery> {
    // In a larger table of several arguments, the rows come in another order.
    let further = if table.names.len() == 1 { &table.beyond[..] } else { &[] };
    let numbered = |(point, place): (&Point, u64)| Point {
        arguments: vec![place.into()],
        value: point.value.clone(),
    };
    let mut points: Vec<_> = table.points.iter().chain(further).zip(1..).map(numbered).collect();
    let beyond = points.split_off(table.points.len());
    if !selection.keeps_by_answer() && selection.values_by_answer() {
        let found = discover(table, sweep.budget())?;
        if found.law().is_some() {
            return Ok(found);
        }
    }
    let sequence = Table { names: &[PLACE], points, beyond, ..Table::default() };
    Ok(Discovery { is_of_places: true, ..discover(sequence, sweep.budget())? })
}

impl Table<'_> {
    /// Whether the value is the same in every row, or is always one of the arguments.
    fn only_restates(&self) -> bool {
        let always = |same: &dyn Fn(&Point) -> bool| self.points.iter().all(same);
        let is_argument = |place: usize| always(&|point| point.value == point.arguments[place]);
        self.points.len() > 1
            && (always(&|point| point.value == self.points[0].value)
                || (0..self.names.len()).any(is_argument))
    }
}
