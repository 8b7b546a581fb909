//! Several who are left in a circle. The survivor's recurrence carries each of them back.

use super::{Argument, Claim, Equation, MOST_FOLLOWED, around};
use crate::order::Order;
use crate::{Int, Result};

const MOST_LINES: u64 = 16;
const FIRST_LINES: u64 = 5;

impl Argument<'_> {
    /// Derives `seats`, which are all who are left unless they are too many to follow.
    pub(super) fn derive_last(&mut self, seats: &[Int], renumbered: bool) -> Result<()> {
        let steady = self.steady_step()?.filter(|(_, by)| *by == 0).map(|(step, _)| step);
        match &steady {
            Some(step) if *step > 1 => self.laps(step)?,
            _ => self.turns()?,
        }
        if self.last > MOST_FOLLOWED {
            return Ok(());
        }
        let shifted = self.name_positions(renumbered);
        let away: Vec<Int> = seats.iter().map(|seat| self.away(seat)).collect();
        let positions: Vec<Int> = away.iter().map(|away| away + 1 - self.outright).collect();
        let (last, bounces) = (self.last.clone(), self.circle.bounces());
        self.add(Claim::CarriedBack { last, step: steady.clone(), bounces });
        self.carry_back(positions)?;
        if self.last == 2 && steady.is_some_and(|step| step == 2) {
            self.add_second_last();
        }
        if shifted {
            let (origin, downward) = (self.origin.clone(), self.downward);
            let outright = self.outright > 0;
            self.add(Claim::AllBackToSeats { origin: origin.clone(), outright, downward });
            let mut placed: Vec<_> = away.into_iter().zip(seats.iter().cloned()).collect();
            placed.order();
            for (away, seat) in placed {
                let (origin, people) = (origin.clone(), self.circle.people().clone());
                self.add(Equation::Placed { origin, away, downward, people, seat });
            }
        }
        Ok(())
    }

    /// A long table's first lines are worked up from the end of the count, and its last lines back
    /// from the known `positions`.
    fn carry_back(&mut self, mut positions: Vec<Int>) -> Result<()> {
        let bounces = self.circle.bounces();
        let line = |people, step, fewer: Vec<Int>, positions: &[Int]| {
            let mut moves: Vec<_> = fewer.into_iter().zip(positions.iter().cloned()).collect();
            moves.order();
            Equation::Carried { people, step, bounces, moves }
        };
        let all = (&self.people - &self.last).to_u64().filter(|&lines| lines <= MOST_LINES);
        let mut reached: Vec<Int> = (1..=positions.len()).map(Int::from).collect();
        for more in 1..=all.unwrap_or(FIRST_LINES) {
            let people = &self.last + more;
            let step = self.step_among(&people)?;
            let onward = |at: &Int| around(if bounces { &step - at } else { &step + at }, &people);
            let next: Vec<Int> = reached.iter().map(onward).collect();
            let fewer = std::mem::replace(&mut reached, next);
            self.add(line(people, step, fewer, &reached));
        }
        if all.is_some() {
            return Ok(());
        }
        self.add(Equation::LeftOut);
        let gap = self.reasons.len();
        for people in (0..self.last_lines()).map(|gone| &self.people - gone) {
            let step = self.step_among(&people)?;
            let back = |at: &Int| around(if bounces { &step - at } else { at - &step }, &people);
            let fewer: Vec<Int> = positions.iter().map(back).collect();
            self.reasons.insert(gap, line(people, step, fewer.clone(), &positions).into());
            positions = fewer;
        }
        Ok(())
    }

    /// With step 2 the last but one has a formula like the survivor's, with 3·2^m for 2^m.
    fn add_second_last(&mut self) {
        let people = self.people.clone();
        let [exponent, third] = [people.bits() - 1, (&people / 3).bits() - 1];
        let power = Int(Int::ONE.0 << exponent);
        let multiple = Int(Int::from(3).0 << third);
        self.add(Claim::LastTwoByPowers);
        for (base, exponent, thrice) in [(multiple, third, true), (power, exponent, false)] {
            let rest = &people - base;
            let (people, position) = (people.clone(), &rest * 2 + 1);
            self.add(Equation::Excess { people, thrice, exponent, rest, position });
        }
    }
}
