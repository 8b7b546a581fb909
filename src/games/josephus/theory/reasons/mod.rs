//! Why the survivor survives, in the circle's own numbers.
//!
//! The argument is made in *positions*, which count from 1 at whoever says "one" and run the way the
//! count goes. Only its last step turns a position into a seat.

mod claims;
mod count;
mod last;
mod recurrence;
mod row;
#[cfg(test)]
mod tests;

use super::{Circle, StepKind};
use crate::number::cost;
use crate::order::Order;
use crate::{Budget, Int, Result};
pub(crate) use claims::{Claim, Equation, Reason, Way};

/// About how many long numbers an explanation prints, which is most of its work.
const NUMBERS_PRINTED: f64 = 30.0;
/// Up to this many who are left are each followed back to their seats.
const MOST_FOLLOWED: u64 = 8;

/// `value`, brought into 1..=`size` by whole laps.
fn around(value: Int, size: &Int) -> Int {
    let rest = value % size;
    if rest < 1 { rest + size } else { rest }
}

/// A circle, and the reasons found so far.
struct Argument<'a> {
    circle: &'a Circle,
    budget: &'a Budget,
    /// The seat that says the first "one", or that leaves outright.
    origin: Int,
    /// 1 if the origin leaves outright, and otherwise 0.
    outright: u64,
    downward: bool,
    /// How many take part in the first count.
    people: Int,
    /// How many are left when the count stops.
    last: Int,
    reasons: Vec<Reason>,
}

/// Why the `last` who are left are left. `renumbered` is whether the reader's seats start from
/// anything but 1.
pub(crate) fn reasons(
    circle: &Circle,
    last: &Int,
    renumbered: bool,
    budget: &Budget,
) -> Result<Vec<Reason>> {
    let last = circle.seat("last", last)?;
    let columns = last.to_u64().map_or(1, |last| last.min(MOST_FOLLOWED)) as f64;
    let printing = columns * NUMBERS_PRINTED * cost::decimal(circle.people().bits());
    budget.admit(printing)?;
    let mut seats = match last.to_u64() {
        Some(1) => vec![circle.survivor(budget)?],
        Some(..=count::MOST_NAMED) => {
            circle.last(&last, &budget.in_total())?.collect::<Result<_>>()?
        }
        _ => Vec::new(),
    };
    seats.order();
    budget.charge(printing)?;
    if last > 1 && last == *circle.people() {
        return Ok(vec![Claim::NobodyLeaves.into()]);
    }

    let outright = circle.first_seat().is_some();
    let mut argument = Argument {
        circle,
        budget,
        origin: circle.first_seat().or(circle.start_seat()).cloned().unwrap_or(Int::ONE),
        outright: outright.into(),
        downward: circle.is_reversed() != (outright && circle.bounces()),
        people: circle.people() - u64::from(outright),
        last,
        reasons: Vec::new(),
    };
    if outright && argument.people > 0 {
        let (seat, left) = (argument.origin.clone(), argument.people.clone());
        argument.add(Claim::Outright { seat, left });
    }
    match &seats[..] {
        _ if argument.people <= 1 => argument.add(Claim::Alone),
        _ if argument.people == argument.last => {}
        _ if circle.is_row() => argument.derive_along_row(renumbered)?,
        [seat] => argument.derive(seat, renumbered)?,
        _ => argument.derive_last(&seats, renumbered)?,
    }
    argument.add(match &seats[..] {
        [] => Claim::ManyLeft { last: argument.last.clone() },
        [seat] => Claim::Survivor { seat: seat.clone() },
        _ => Claim::Left { seats },
    });
    Ok(argument.reasons)
}

impl Argument<'_> {
    fn add(&mut self, reason: impl Into<Reason>) {
        self.reasons.push(reason.into());
    }

    fn derive(&mut self, seat: &Int, renumbered: bool) -> Result<()> {
        let steady = self.steady_step()?;
        match &steady {
            Some((step, _)) if *step == 1 => {}
            Some((step, 0)) => self.laps(step)?,
            _ => self.turns()?,
        }

        let (origin, downward) = (self.origin.clone(), self.downward);
        let (shifted, away) = (self.name_positions(renumbered), self.away(seat));
        let position = &away + 1 - self.outright;
        match steady {
            Some((step, 0)) => self.steadily(&step, &position)?,
            Some((step, by)) => {
                let from = around(&position + by, &self.people);
                self.add(Claim::HeadStart { by, step: step.clone() });
                self.steadily(&step, &from)?;
                self.add(Claim::WithoutHeadStart { from, by, position: position.clone() });
            }
            None => {
                self.add(Claim::Backwards { bounces: self.circle.bounces() });
                self.step_by_step(None, &position)?;
            }
        }
        if shifted {
            let (people, seat) = (self.circle.people().clone(), seat.clone());
            self.add(Claim::BackToSeats {
                position,
                origin: origin.clone(),
                away: away.clone(),
                downward,
            });
            self.add(Equation::Placed { origin, away, downward, people, seat });
        }
        Ok(())
    }

    fn along(&self, distance: Int) -> Int {
        if self.downward { -distance } else { distance }
    }

    /// How many seats from the origin `seat` is, the way the count goes.
    fn away(&self, seat: &Int) -> Int {
        around(self.along(seat - &self.origin) + 1, self.circle.people()) - 1
    }

    /// Says what positions are, and returns true, unless they are just the seats.
    fn name_positions(&mut self, renumbered: bool) -> bool {
        let shifted = renumbered || self.origin != 1 || self.downward || self.outright > 0;
        if shifted {
            let seat =
                around(&self.origin + self.along(self.outright.into()), self.circle.people());
            self.add(Claim::Positions { seat, downward: self.downward });
        }
        shifted
    }

    /// The step, if it and the direction never change, and how much shorter the first count is.
    fn steady_step(&self) -> Result<Option<(Int, u64)>> {
        Ok(match self.circle.step().kind() {
            _ if self.circle.bounces() => None,
            StepKind::Cycle(period) | StepKind::Deal(_, period) => {
                period.uniform_step().map(|step| (step, period.head_start))
            }
            StepKind::Formula(formula) if !super::step::is_constant(formula) => None,
            StepKind::Formula(_) | StepKind::Every(_) => Some((self.step_among(&self.people)?, 0)),
        })
    }

    /// The step at the turn when `left` people, two or more, are in.
    fn step_among(&self, left: &Int) -> Result<Int> {
        let turn = self.circle.people() - left + 1;
        self.printed(self.circle.step_at(&turn, self.budget)?.unwrap_or(Int::ONE))
    }

    /// Pays for one line's use of a step, which may be far longer than the size of the circle.
    fn printed(&self, step: Int) -> Result<Int> {
        self.budget.charge(3.0 * cost::decimal(step.bits()))?;
        Ok(step)
    }
}
