//! Answers from the rules alone, by playing the count out: a second opinion on small cases.

use super::count::Count;
use super::find_size::scan;
use super::find_step::stopped_after;
use super::goal::Wish;
use super::{Circle, Goal, Layout, Sizes, Step, StepKind, Target};
use crate::error::at_least;
use crate::number::cost;
use crate::{Budget, Int, Result};

/// One turn, as an onlooker sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// The seat that says "one"; the leaver, if nobody counts.
    pub(crate) one: u64,
    /// The number counted to. Nobody counts for the survivor or an outright first leaver.
    pub(crate) step: Option<Int>,
    /// The way that the count heads from there.
    pub(crate) downward: bool,
    pub(crate) leaver: u64,
    /// Afresh: the end of the row cut the count short, and it began again from that end.
    pub(crate) restarts: bool,
}

/// Plays the count out, and keeps something of each turn.
fn play<T>(
    circle: &Circle,
    budget: &Budget,
    mut keep: impl FnMut(Turn) -> Result<T>,
) -> Result<Vec<T>> {
    let size = circle.people().approximately();
    let turn_cost = |left: f64| 80.0 + left / 16.0;
    budget.admit_memory(size * (size_of::<u64>() + size_of::<T>()) as f64)?;
    budget.admit(size * turn_cost(size / 2.0))?;
    if matches!(circle.step().kind(), StepKind::Formula(_)) {
        let mut count = Count::of(circle, budget)?;
        count.foresee(&Int::ONE, budget)?;
        budget.admit(size * count.formula_cost())?;
    }
    let people = circle.people().to_u64().unwrap_or(u64::MAX);
    let (mut seats, mut kept) = (budget.reserve(people)?, budget.reserve(people)?);
    seats.extend(1..=people);
    let opening = circle.first_seat().or(circle.start_seat()).and_then(Int::to_usize);
    let at =
        opening.unwrap_or(if circle.is_row() && circle.is_reversed() { seats.len() } else { 1 });
    let mut game =
        Counter { circle, seats, at: at - 1, downward: circle.is_reversed(), in_pass: 0 };
    for turn in 1..=people {
        budget.charge(turn_cost(game.seats.len() as f64))?;
        kept.push(keep(match circle.shape() {
            Layout::Ring => game.round(turn, budget)?,
            Layout::Row => game.turning_at_ends(turn, budget)?,
            Layout::RowAfresh => game.afresh(turn, budget)?,
        })?);
    }
    Ok(kept)
}

/// Those still in, and which of them says the next "one".
struct Counter<'a> {
    circle: &'a Circle,
    seats: Vec<u64>,
    at: usize,
    downward: bool,
    /// Afresh, how many have left in this pass.
    in_pass: u64,
}

impl Counter<'_> {
    fn step(&self, turn: u64, budget: &Budget) -> Result<Option<Int>> {
        let step = self.circle.step_at(&turn.into(), budget)?;
        budget.charge(cost::add(step.as_ref().map_or(0, Int::bits))).map(|()| step)
    }

    fn round(&mut self, turn: u64, budget: &Budget) -> Result<Turn> {
        let (left, one, downward) = (self.seats.len(), self.seats[self.at], self.downward);
        let step = self.step(turn, budget)?;
        let passed = passed(step.as_ref(), left);
        self.at = if downward { self.at + left - passed } else { self.at + passed } % left;
        let leaver = self.seats.remove(self.at);
        self.downward ^= self.circle.bounces();
        if left > 1 {
            self.at = if self.downward { self.at + left - 2 } else { self.at } % (left - 1);
        }
        Ok(Turn { one, step, downward, leaver, restarts: false })
    }

    /// How many stand in the way that the count is heading, whoever is to speak included.
    fn ahead(&self) -> usize {
        if self.downward { self.at + 1 } else { self.seats.len() - self.at }
    }

    fn move_on(&mut self, by: usize) {
        self.at = if self.downward { self.at - by } else { self.at + by };
    }

    /// Removes whoever has just spoken. If they stood at the far end, the next pass begins.
    fn leave_row(&mut self) -> u64 {
        let (was_at_end, leaver) = (self.ahead() == 1, self.seats.remove(self.at));
        if was_at_end {
            self.begin_pass();
        } else {
            self.at -= usize::from(self.downward);
            self.in_pass += 1;
        }
        leaver
    }

    fn begin_pass(&mut self) {
        (self.downward, self.in_pass) = (!self.downward, 0);
        self.at = if self.downward { self.seats.len().saturating_sub(1) } else { 0 };
    }

    fn turning_at_ends(&mut self, turn: u64, budget: &Budget) -> Result<Turn> {
        let (one, downward, step) = (self.seats[self.at], self.downward, self.step(turn, budget)?);
        let mut passed = passed(step.as_ref(), (2 * self.seats.len() - 2).max(1));
        while passed >= self.ahead() {
            passed -= self.ahead() - 1;
            self.begin_pass();
        }
        self.move_on(passed);
        Ok(Turn { one, step, downward, leaver: self.leave_row(), restarts: false })
    }

    fn afresh(&mut self, turn: u64, budget: &Budget) -> Result<Turn> {
        let is_formula = matches!(self.circle.step().kind(), StepKind::Formula(_));
        let step_of = |game: &Self| match game.seats.len() {
            1 => Ok(None),
            _ => game.step(if is_formula { turn } else { game.in_pass + 1 }, budget),
        };
        let mut step = step_of(self)?;
        let (one, downward, ahead) = (self.seats[self.at], self.downward, self.ahead() as u64);
        let restarts = self.in_pass > 0 && step.as_ref().is_some_and(|step| *step > ahead);
        if restarts {
            self.begin_pass();
            step = step_of(self)?;
        }
        let step = step.map(|step| step.min(self.ahead().into()));
        self.move_on(passed(step.as_ref(), self.ahead()));
        Ok(Turn { one, step, downward, leaver: self.leave_row(), restarts })
    }
}

/// How many a count passes over, less whole laps, which change nothing.
fn passed(step: Option<&Int>, lap: usize) -> usize {
    step.and_then(|step| ((step - 1) % lap as u64).to_usize()).unwrap_or(0)
}

/// Every turn in full.
pub(crate) fn turns(circle: &Circle, budget: &Budget) -> Result<Vec<Turn>> {
    let mut longest = 0;
    play(circle, budget, |turn| {
        longest = longest.max(turn.step.as_ref().map_or(0, Int::bits));
        // Whoever shows the turns makes a few copies of each step.
        let held = circle.people().to_usize().unwrap_or(usize::MAX).saturating_mul(6);
        budget.admit_numbers(held, longest).map(|()| turn)
    })
}

/// The seats in the order they leave.
pub(crate) fn order(circle: &Circle, budget: &Budget) -> Result<Vec<u64>> {
    play(circle, budget, |turn| Ok(turn.leaver))
}

pub(crate) fn survivor(circle: &Circle, budget: &Budget) -> Result<Int> {
    Ok(order(circle, budget)?.pop().expect("a circle is never empty").into())
}

/// As [`Circle::least_start`].
pub(crate) fn least_start(circle: &Circle, seat: &Int, budget: &Budget) -> Result<Option<Int>> {
    circle.check_start_is_open()?;
    let seat = circle.seat("save", seat)?;
    for start in (1_u64..).map(Int::from).take_while(|start| start <= circle.people()) {
        if survivor(&circle.clone().start(&start)?, budget)? == seat {
            return Ok(Some(start));
        }
    }
    Ok(None)
}

/// As [`Circle::cycles`].
pub(crate) fn cycles(circle: &Circle, budget: &Budget) -> Result<super::Cycles> {
    super::Cycles::of(&mut order(circle, budget)?, budget)
}

/// As [`Circle::find_step`]. Orders repeat once the step has grown by a multiple of every size,
/// or along a row by twice that.
pub(crate) fn find_step(
    circle: &Circle,
    goal: &Goal,
    min: &Int,
    budget: &Budget,
) -> Result<Option<Int>> {
    at_least("min", min, 1)?;
    goal.check(circle)?;
    // No budget reaches a period that does not fit a word.
    let period = circle.people().to_u64().and_then(|people| {
        (1..=people).try_fold(1u64, |period, size| {
            (1..=size).filter_map(|times| period.checked_mul(times)).find(|next| next % size == 0)
        })
    });
    let period = match circle.shape() {
        Layout::Ring => period,
        Layout::Row => period.and_then(|period| period.checked_mul(2)),
        Layout::RowAfresh => circle.people().to_u64(),
    };
    for step in (0..period.unwrap_or(u64::MAX)).map(|extra| min + extra) {
        let order = order(&circle.counting(Step::every(&step)?), budget);
        if is_met(goal, &order.map_err(|error| stopped_after(error, &step - 1))?) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

fn is_met(goal: &Goal, order: &[u64]) -> bool {
    match &goal.0 {
        Wish::Save(seats) => {
            order[order.len() - seats.len()..].iter().all(|&seat| seats.contains(&seat.into()))
        }
        Wish::Leaves { seat, turn } => turn.to_usize().is_some_and(|turn| *seat == order[turn - 1]),
        Wish::Order(seats) => seats.iter().zip(order).all(|(wanted, seat)| wanted == seat),
    }
}

/// As [`super::find_size_under`].
pub(crate) fn find_size(
    circle_of: impl Fn(&Int) -> Result<Circle> + Send + 'static,
    target: Target,
    max: Int,
    budget: &Budget,
) -> Result<Sizes> {
    scan(survivor, circle_of, target, max, budget)
}
