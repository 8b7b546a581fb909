//! The people and the rules.

use super::JosephusFault;
use super::step::{Step, StepKind, evaluate};
use crate::error::{Error, Result, at_least, within};
use crate::{Budget, Int};

/// People in seats 1 to n, and the rules by which they are counted out.
#[derive(Clone, Debug)]
pub struct Circle {
    people: Int,
    step: Step,
    start: Option<Int>,
    first: Option<Int>,
    reverse: bool,
    bounce: bool,
    shape: Layout,
}

/// Only a [`Row`](super::Row) and the questions make anything but a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Ring,
    /// The count runs on, and turns at each end.
    Row,
    /// Each pass starts again from "one".
    RowAfresh,
}

impl Circle {
    /// A circle in which whoever says `step` leaves.
    #[inline]
    pub fn new(people: impl Into<Int>, step: impl Into<Int>) -> Result<Self> {
        Self::with_step(people, Step::every(step)?)
    }

    /// A circle with any kind of step.
    #[inline]
    pub fn with_step(people: impl Into<Int>, step: Step) -> Result<Self> {
        let people = people.into();
        at_least("n", &people, 1)?;
        let shape = Layout::Ring;
        Ok(Self { people, step, start: None, first: None, reverse: false, bounce: false, shape })
    }

    /// Lets `seat` say the first "one". It cannot be combined with [`Self::first`].
    pub fn start(self, seat: impl Into<Int>) -> Result<Self> {
        let start = Some(self.seat("start", seat)?);
        Self { start, ..self }.checked()
    }

    /// Makes `seat` leave at turn 1 with no count; its neighbour then says "one".
    ///
    /// Repeating steps begin after it, a bouncing count turns round after it, and a formula first
    /// sees `t` = 2.
    pub fn first(self, seat: impl Into<Int>) -> Result<Self> {
        let first = Some(self.seat("first", seat)?);
        Self { first, ..self }.checked()
    }

    /// Counts downward.
    #[must_use]
    pub fn reverse(self) -> Self {
        Self { reverse: true, ..self }
    }

    /// Turns the count round after each leaver, whose neighbour in the new direction says "one".
    #[must_use]
    pub fn bounce(self) -> Self {
        Self { bounce: true, ..self }
    }

    /// It must come after [`Self::bounce`], which cannot refuse a row.
    pub(crate) fn shaped(self, shape: Layout) -> Result<Self> {
        Self { shape, ..self }.checked()
    }

    #[inline]
    pub(crate) fn shape(&self) -> Layout {
        self.shape
    }

    #[inline]
    pub(crate) fn is_row(&self) -> bool {
        self.shape != Layout::Ring
    }

    /// The number of seats.
    #[inline]
    pub fn people(&self) -> &Int {
        &self.people
    }

    #[inline]
    pub(crate) fn step(&self) -> &Step {
        &self.step
    }

    /// The seat given to [`Self::start`].
    #[inline]
    pub(crate) fn start_seat(&self) -> Option<&Int> {
        self.start.as_ref()
    }

    /// The seat given to [`Self::first`].
    #[inline]
    pub(crate) fn first_seat(&self) -> Option<&Int> {
        self.first.as_ref()
    }

    #[inline]
    pub(crate) fn is_reversed(&self) -> bool {
        self.reverse
    }

    #[inline]
    pub(crate) fn bounces(&self) -> bool {
        self.bounce
    }

    /// The number counted to at `turn`. Nobody counts for the survivor, or for a leaver named by
    /// [`Self::first`]. It does not hold for a row that is counted afresh.
    pub(crate) fn step_at(&self, turn: &Int, budget: &Budget) -> Result<Option<Int>> {
        within("turn", turn, 1, &self.people)?;
        let counts_before = turn - 1 - u64::from(self.first.is_some());
        if counts_before < 0 || *turn == self.people {
            return Ok(None);
        }
        Ok(Some(match self.step.kind() {
            StepKind::Every(step) => step.clone(),
            StepKind::Cycle(period) | StepKind::Deal(_, period) => {
                let step = period.step(period.phase(&counts_before));
                step - if counts_before.is_zero() { period.head_start } else { 0 }
            }
            StepKind::Formula(formula) => {
                evaluate(formula, &self.people, &self.people - turn + 1, budget)?
            }
        }))
    }

    /// The same seats and directions with another step.
    pub(super) fn counting(&self, step: Step) -> Self {
        Self { step, ..self.clone() }
    }

    /// Checks that `field` is from 1 to n, as seats and turns are.
    #[inline]
    pub(super) fn seat(&self, field: &'static str, seat: impl Into<Int>) -> Result<Int> {
        let seat = seat.into();
        within(field, &seat, 1, &self.people)?;
        Ok(seat)
    }

    /// Refuses to look for a start where the rules already say where the count begins.
    pub(super) fn check_start_is_open(&self) -> Result<()> {
        if self.shape == Layout::RowAfresh {
            return Err(Error::from(JosephusFault::StartAfresh).at("afresh"));
        }
        let field = match (&self.start, &self.first) {
            (None, None) => return Ok(()),
            (Some(_), _) => "start",
            (_, Some(_)) => "first",
        };
        Err(Error::from(JosephusFault::StartIsSought).at(field))
    }

    fn checked(self) -> Result<Self> {
        let (fault, field) = match (&self.start, &self.first, self.shape) {
            (Some(_), Some(_), _) => (JosephusFault::StartAndFirst, "first"),
            (.., Layout::Ring) => return Ok(self),
            _ if self.bounce => (JosephusFault::BounceInRow, "bounce"),
            (_, Some(_), _) => (JosephusFault::FirstInRow, "first"),
            (Some(_), _, Layout::RowAfresh) => (JosephusFault::StartAfresh, "start"),
            _ => return Ok(self),
        };
        Err(Error::from(fault).at(field))
    }
}
