//! People who stand in a row.

use super::circle::Layout;
use super::{Circle, Cycles, Goal, Seats, Step};
use crate::{Budget, Int, Result};

/// People in seats 1 to n of a row. The count begins at seat 1, runs on, and turns at each end,
/// where the person at the end speaks once.
///
/// With a constant step or steps that repeat, a single leaver is found a pass at a time.
///
/// ```
/// use oyun::josephus::{Row, Step};
/// use oyun::{Budget, Int};
///
/// let budget = Budget::default();
/// let row = Row::new(6, 2)?;
/// assert_eq!(row.order(&budget)?.collect::<Result<Vec<_>, _>>()?, [2, 4, 6, 3, 5, 1]);
/// assert_eq!(row.who(4, &budget)?, 3);
/// assert_eq!(row.when(5, &budget)?, 5);
/// assert_eq!(row.clone().reverse().survivor(&budget)?, 6);
/// assert_eq!(row.find_start(2, &budget)?, Some(2.into()));
///
/// let dealt = Row::with_step(1000, Step::deal("DU")?)?.afresh()?;
/// assert_eq!(dealt.survivor(&budget)?, 510);
/// assert_eq!(Row::new(Int::from(4).pow(30) + 1, 2)?.survivor(&budget)?, 1);
/// # Ok::<(), oyun::Error>(())
/// ```
///
/// # Errors
///
/// Every question fails if a seat or turn is not from 1 to n, if a step formula fails at a turn that
/// is needed, or if the budget does not allow the work.
#[derive(Clone, Debug)]
pub struct Row(Circle);

impl Row {
    /// A row in which whoever says `step` leaves.
    ///
    /// # Errors
    ///
    /// If either number is below 1.
    pub fn new(people: impl Into<Int>, step: impl Into<Int>) -> Result<Self> {
        Self::with_step(people, Step::every(step)?)
    }

    /// A row with any kind of step.
    ///
    /// # Errors
    ///
    /// If `people` is below 1.
    pub fn with_step(people: impl Into<Int>, step: Step) -> Result<Self> {
        Circle::with_step(people, step)?.shaped(Layout::Row).map(Self)
    }

    /// Lets `seat` say the first "one".
    ///
    /// # Errors
    ///
    /// If there is no such seat, or the row is counted [`Self::afresh`].
    pub fn start(self, seat: impl Into<Int>) -> Result<Self> {
        self.0.start(seat).map(Self)
    }

    /// Begins at seat n; or with a [`Self::start`], heads towards seat 1 first.
    #[must_use]
    pub fn reverse(self) -> Self {
        Self(self.0.reverse())
    }

    /// Starts each pass again from "one", and from the first of the steps that repeat, with whoever
    /// is then at that end. A pass that would remove nobody removes its last person.
    ///
    /// # Errors
    ///
    /// If the row has a [`Self::start`].
    pub fn afresh(self) -> Result<Self> {
        self.0.shaped(Layout::RowAfresh).map(Self)
    }

    pub(crate) fn circle(&self) -> &Circle {
        &self.0
    }

    /// The number of seats.
    pub fn people(&self) -> &Int {
        self.0.people()
    }

    /// The seat that is left at the end.
    pub fn survivor(&self, budget: &Budget) -> Result<Int> {
        self.0.survivor(budget)
    }

    /// The seat that leaves at `turn`.
    pub fn who(&self, turn: impl Into<Int>, budget: &Budget) -> Result<Int> {
        self.0.who(turn, budget)
    }

    /// The turn at which `seat` leaves.
    pub fn when(&self, seat: impl Into<Int>, budget: &Budget) -> Result<Int> {
        self.0.when(seat, budget)
    }

    /// Every seat, in the order they leave. It holds under 2 bits a seat.
    pub fn order(&self, budget: &Budget) -> Result<Seats> {
        self.0.order(budget)
    }

    /// The last `count` seats, in the order they would leave.
    pub fn last(&self, count: impl Into<Int>, budget: &Budget) -> Result<Seats> {
        self.0.last(count, budget)
    }

    /// The seats that leave at turns `from` to `to`, both included.
    pub fn turns(
        &self,
        from: impl Into<Int>,
        to: impl Into<Int>,
        budget: &Budget,
    ) -> Result<Seats> {
        self.0.turns(from, to, budget)
    }

    /// The turn at which each seat leaves, from seat 1 on: the inverse of [`Self::order`].
    pub fn arrange(&self, budget: &Budget) -> Result<Seats> {
        self.0.arrange(budget)
    }

    /// The order as a permutation.
    pub fn cycles(&self, budget: &Budget) -> Result<Cycles> {
        self.0.cycles(budget)
    }

    /// The least seat that may say the first "one" for `seat` to survive. In a row there may be none.
    ///
    /// # Errors
    ///
    /// Also if the row has a [`Self::start`] of its own, or is counted [`Self::afresh`].
    pub fn find_start(&self, seat: impl Into<Int>, budget: &Budget) -> Result<Option<Int>> {
        self.0.least_start(seat.into(), budget)
    }

    /// As [`Circle::find_step`].
    pub fn find_step(
        &self,
        goal: &Goal,
        min: impl Into<Int>,
        budget: &Budget,
    ) -> Result<Option<Int>> {
        self.0.find_step(goal, min, budget)
    }
}
