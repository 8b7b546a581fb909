//! Finds moves: the legal ones, and those that win.

use std::collections::HashSet;

use super::game::Move;
use super::rule::{Kind, Scope, Step, Window};
use super::solver::Solver;
use super::tuned::{Sequence, closed};
use crate::number::cost;
use crate::order::Order;
use crate::{Budget, Int, Play, Result};

/// The moves found so far from one position. Two ways to leave the same numbers are one move.
struct Found<'a> {
    numbers: &'a [Int],
    width: usize,
    most: usize,
    budget: &'a Budget,
    moves: Vec<Move>,
    seen: HashSet<(usize, Vec<Int>)>,
}

impl<'a> Found<'a> {
    fn new(numbers: &'a [Int], width: usize, most: usize, budget: &'a Budget) -> Self {
        Self { numbers, width, most, budget, moves: Vec::new(), seen: HashSet::new() }
    }

    fn is_full(&self) -> bool {
        self.moves.len() >= self.most
    }

    /// Adds a move in the part at `index`, and says whether that makes enough.
    fn add(&mut self, index: usize, step: &Step) -> Result<bool> {
        let bits = self.numbers.iter().map(Int::bits).max().unwrap_or(0);
        self.budget.spend(150 + self.numbers.len() as u64 * cost::add(bits) as u64)?;
        self.budget.admit_numbers((self.moves.len() + 1) * (self.numbers.len() + 12), bits)?;
        if self.most == 1 || self.seen.insert((index, step.result.clone())) {
            self.moves.push(Move::new(self.numbers, self.width, (index, step.clone())));
        }
        Ok(self.is_full())
    }
}

impl Solver {
    /// The first `most` legal moves: by part, then by alternative, then by choices.
    pub(crate) fn moves(&self, numbers: &[Int], most: usize, budget: &Budget) -> Result<Vec<Move>> {
        let mut found = Found::new(numbers, self.rule.width(), most, budget);
        for (index, part) in numbers.chunks(found.width).enumerate() {
            if !found.is_full() {
                self.rule
                    .find_step(part, Scope::All, budget, &mut |step| found.add(index, step))?;
            }
        }
        Ok(found.moves)
    }

    /// The first of the legal moves that wins.
    pub(crate) fn winning_move(
        &mut self,
        numbers: &[Int],
        budget: &Budget,
    ) -> Result<Option<Move>> {
        Ok(self.winning_moves(numbers, 1, budget)?.pop())
    }

    /// A winning move if there is one, and otherwise the first legal one.
    pub(crate) fn best_move(&mut self, numbers: &[Int], budget: &Budget) -> Result<Option<Move>> {
        match self.winning_move(numbers, budget)? {
            None => Ok(self.moves(numbers, 1, budget)?.pop()),
            winning => Ok(winning),
        }
    }

    pub(crate) fn is_over(&self, numbers: &[Int], budget: &Budget) -> Result<bool> {
        Ok(self.moves(numbers, 1, budget)?.is_empty())
    }

    /// The first `most` of the legal moves that win. No two leave the same position.
    pub(crate) fn winning_moves(
        &mut self,
        numbers: &[Int],
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Move>> {
        if !self.mover_wins(numbers, budget)? {
            return Ok(Vec::new());
        }
        let mut found = Found::new(numbers, self.rule.width(), most, budget);
        if self.laws.offer_winning(&self.rule, numbers, budget, &mut |step| found.add(0, step))? {
            return Ok(found.moves);
        }
        let total = match self.play {
            _ if matches!(self.kind, Kind::Nim(_)) => closed::nim_sum(numbers),
            Play::Normal if numbers.len() > found.width => self.total(numbers, budget)?.into(),
            _ => Int::ZERO,
        };
        let large = numbers.iter().filter(|number| **number > 1).count();
        for (index, part) in numbers.chunks(found.width).enumerate() {
            if found.is_full() {
                break;
            }
            budget.spend(4 * cost::add(total.bits()) as u64)?;
            match self.targets(part, &total, large, &found)? {
                Some(targets) => self.aimed(index, &targets, &mut found)?,
                None => self.tried(index, &total, &mut found)?,
            }
        }
        // Splits of two parts can leave the same numbers.
        let mut seen = HashSet::new();
        found.moves.retain(|one| most == 1 || seen.insert(one.numbers().to_vec()));
        Ok(found.moves)
    }

    /// Where a formula tells it, what a move must leave of `part` to win: a window for each number,
    /// in one of these ways. `large` counts the numbers above 1.
    fn targets(
        &mut self,
        part: &[Int],
        total: &Int,
        large: usize,
        found: &Found,
    ) -> Result<Option<Vec<Vec<Window>>>> {
        let (is_normal, is_sum) = (self.play == Play::Normal, found.numbers.len() > part.len());
        let (budget, interval) = (found.budget, self.interval());
        let positions = match (&self.kind, part, interval) {
            (Kind::Nim(_), ..) => {
                let lowered = |(index, heap): (usize, &Int)| {
                    let target = closed::nim_target(heap, total, large, self.play);
                    (target < *heap)
                        .then(|| [&part[..index], &[target], &part[index + 1..]].concat())
                };
                part.iter().enumerate().filter_map(lowered).collect()
            }
            (Kind::Wythoff(_), [a, b], _) if is_normal && !is_sum => {
                closed::wythoff_targets(a, b, budget)?
            }
            (Kind::Fibonacci, [a, b], _) if is_normal && !is_sum => {
                let amounts = closed::fibonacci_moves(a, b, found.most > 1, budget)?;
                amounts.into_iter().map(|k| vec![a - &k, k * 2]).collect()
            }
            (_, [heap], Some(interval)) if is_normal || !is_sum => {
                let value =
                    if is_sum { self.wanted(part, total, budget)? } else { u64::from(!is_normal) };
                let windows = closed::interval_targets(heap, interval, value);
                return Ok(Some(windows.into_iter().map(|window| vec![window]).collect()));
            }
            _ => return Ok(None),
        };
        let exactly = |position: Vec<Int>| position.into_iter().map(|x| (x.clone(), x)).collect();
        Ok(Some(positions.into_iter().map(exactly).collect()))
    }

    /// The value that `part` must take for a sum of this total to be lost.
    fn wanted(&mut self, part: &[Int], total: &Int, budget: &Budget) -> Result<u64> {
        Ok(self.total(part, budget)? ^ total.to_u64().unwrap_or(0))
    }

    /// Adds the moves of the part at `index` that hit one of the targets.
    fn aimed(&self, index: usize, targets: &[Vec<Window>], found: &mut Found) -> Result<()> {
        let (part, mut steps) = (&found.numbers[index * found.width..][..found.width], Vec::new());
        for windows in targets {
            let mut these = Found::new(part, found.width, found.most, found.budget);
            let is_one = windows.iter().all(|(low, high)| low == high);
            self.rule.find_step(part, Scope::Within(windows), found.budget, &mut |step| {
                steps.push(step.clone());
                Ok(is_one || these.add(0, step)?)
            })?;
        }
        steps.order_by(|x, y| (x.alternative, &x.choices).cmp(&(y.alternative, &y.choices)));
        for step in steps {
            if found.add(index, &step)? {
                break;
            }
        }
        Ok(())
    }

    /// Tries each move of the part at `index`.
    fn tried(&mut self, index: usize, total: &Int, found: &mut Found) -> Result<()> {
        let Found { numbers, width, budget, .. } = *found;
        let (rule, part) = (self.rule.clone(), &numbers[index * width..][..width]);
        let period = self.sequence.as_ref().and_then(Sequence::proved).filter(|_| rule.splits());
        let has_values = self.play == Play::Normal && numbers.len() > width;
        let wanted = has_values.then(|| self.wanted(part, total, budget)).transpose()?;
        let mut wins = |step: &Step| match wanted {
            Some(wanted) => Ok(self.total(&step.result, budget)? == wanted),
            None => {
                budget.spend(10 * numbers.len() as u64)?;
                let after =
                    [&numbers[..index * width], &step.result, &numbers[(index + 1) * width..]];
                self.mover_wins(&after.concat(), budget).map(|is_won| !is_won)
            }
        };
        let mut scope = Scope::All;
        // Splitting off more than the start and a period reaches no new value. But a split that wins
        // with both heaps past the start wins again in every period.
        if let Some((start, length)) =
            period.map(|(start, length)| (start.max(1) as u64, length as u64))
        {
            scope = Scope::Ends(start + length);
            let recurs = &mut |step: &Step| {
                Ok(step.result.len() > 1
                    && step.result.iter().all(|heap| *heap >= start)
                    && wins(step)?)
            };
            if found.most > 1 && rule.find_step(part, scope, budget, recurs)?.is_some() {
                let count = (&part[0] / length / 4).to_usize().unwrap_or(usize::MAX);
                budget.admit_numbers(count.min(found.most), part[0].bits())?;
                scope = Scope::All;
            }
        }
        rule.find_step(
            part,
            scope,
            budget,
            &mut |step| Ok(wins(step)? && found.add(index, step)?),
        )?;
        Ok(())
    }
}
