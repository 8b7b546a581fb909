//! Chooses the method for a question from the rule's kind, and keeps the tables.

use super::faults::HeapsFault;
use super::proof::Laws;
use super::rule::{Kind, Rule, word};
use super::search::{self, MisereSums, Values};
use super::tuned::{Lines, Marking, Period, Sequence, closed};
use crate::error::at_least;
use crate::{Budget, Error, Int, Play, Result};

pub(crate) struct Solver {
    pub(crate) rule: Rule,
    pub(crate) play: Play,
    pub(crate) by_search: bool,
    /// The rule's kind, as far as it may be used.
    pub(super) kind: Kind,
    pub(super) sequence: Option<Sequence>,
    marking: Option<Marking>,
    lines: Option<Box<Lines>>,
    /// Search under normal play, and for one part under misère play.
    searches: [Option<Box<dyn Values>>; 2],
    sums: Option<MisereSums>,
    pub(super) laws: Laws,
}

impl Solver {
    pub(crate) fn new(rule: Rule, play: Play, by_search: bool) -> Self {
        let (kind, sequence, marking) = match by_search {
            true => (Kind::Other, None, None),
            false => {
                (rule.kind().clone(), Sequence::new(&rule, play, false), Marking::new(&rule, play))
            }
        };
        let lines = (!by_search && Lines::suit(&rule)).then(Box::default);
        let (searches, sums, laws) = Default::default();
        Self { rule, play, by_search, kind, sequence, marking, lines, searches, sums, laws }
    }

    /// The same game, with empty tables.
    pub(crate) fn afresh(&self) -> Self {
        Self::new(self.rule.clone(), self.play, self.by_search)
    }

    /// Refuses numbers that make no position. Every other method takes that as done.
    #[inline]
    pub(crate) fn admit(&self, numbers: &[Int]) -> Result<()> {
        let (given, width) = (numbers.len(), self.rule.width());
        if given != width && (given == 0 || given % width != 0) {
            return Err(Error::from(HeapsFault::Count { given, width }).at("numbers"));
        }
        numbers.iter().try_for_each(|number| at_least("numbers", number, 0))
    }

    /// As [`Self::mover_wins`], but no law is proved for the purpose.
    #[inline]
    pub(super) fn mover_wins_unproved(&mut self, numbers: &[Int], budget: &Budget) -> Result<bool> {
        if numbers.len() == self.rule.width()
            && let Some(marking) = &mut self.marking
            && (self.play == Play::Misere || !matches!(self.kind, Kind::Wythoff(_)))
            && let Some(won) = marking.mover_wins(&words(numbers)?[..numbers.len()], budget)?
        {
            return Ok(won);
        }
        self.mover_wins_unmarked(numbers, budget)
    }

    fn mover_wins_unmarked(&mut self, numbers: &[Int], budget: &Budget) -> Result<bool> {
        match (&self.kind, self.play, numbers) {
            (Kind::Nim(_), play, _) => Ok(closed::wins_nim(numbers, play)),
            (Kind::Wythoff(_), Play::Normal, [a, b]) => closed::wins_wythoff(a, b, budget),
            (Kind::Fibonacci, Play::Normal, [a, b]) => {
                Ok(closed::fibonacci_move(a, b, budget)?.is_some())
            }
            (_, Play::Normal, _) => Ok(self.total(numbers, budget)? != 0),
            (Kind::Take(amounts), Play::Misere, [heap]) => {
                match (amounts.interval(), &mut self.sequence) {
                    (None, Some(sequence)) => Ok(sequence.value(heap, budget)? != Some(0)),
                    (interval, _) => {
                        Ok(interval.is_some_and(|both| closed::interval_value(heap, both) != 1))
                    }
                }
            }
            _ if numbers.len() == self.rule.width() && !self.rule.splits() => {
                Ok(self.searched(numbers, Play::Misere, budget)? != 0)
            }
            _ => {
                // Normal play visits every part, and so finds a rule that never ends. The other
                // kinds always end.
                for part in numbers.chunks(self.rule.width()) {
                    if matches!(
                        self.kind,
                        Kind::Shifts(_) | Kind::Splits(_) | Kind::Fibonacci | Kind::Other
                    ) {
                        self.searched(part, Play::Normal, budget)?;
                    }
                }
                let numbers = numbers.iter().map(word).collect::<Result<Vec<_>>>()?;
                self.sums
                    .get_or_insert_with(|| MisereSums::new(&self.rule))
                    .mover_wins(&numbers, budget)
            }
        }
    }

    pub(crate) fn grundy(&mut self, numbers: &[Int], budget: &Budget) -> Result<Int> {
        self.require_normal_play()?;
        match self.kind {
            Kind::Nim(_) => Ok(closed::nim_sum(numbers)),
            _ => self.total(numbers, budget).map(Int::from),
        }
    }

    pub(crate) fn period(&mut self, budget: &Budget) -> Result<Period> {
        self.require_normal_play()?;
        match (&self.kind, &mut self.sequence) {
            (Kind::Take(amounts), _) if amounts.interval().is_some() => {
                Ok(Period::of_interval(amounts.ranges()[0]))
            }
            (_, Some(sequence)) => sequence.period(budget),
            _ => Sequence::new(&self.rule, self.play, true)
                .ok_or(HeapsFault::NoPeriodTest)?
                .period(budget),
        }
    }

    fn require_normal_play(&self) -> Result<()> {
        match self.play {
            Play::Normal => Ok(()),
            Play::Misere => Err(Error::from(HeapsFault::MisereGrundy).at("misere")),
        }
    }

    /// The XOR of the parts' Grundy values, in normal play of anything but Nim.
    pub(super) fn total(&mut self, numbers: &[Int], budget: &Budget) -> Result<u64> {
        numbers
            .chunks(self.rule.width())
            .try_fold(0, |total, part| Ok(total ^ self.value(part, budget)?))
    }

    #[inline]
    fn value(&mut self, part: &[Int], budget: &Budget) -> Result<u64> {
        let interval = self.interval();
        let value = match (interval, &mut self.sequence, &mut self.lines) {
            (Some(interval), ..) => return Ok(closed::interval_value(&part[0], interval)),
            (_, Some(sequence), _) => sequence.value(&part[0], budget)?,
            (.., Some(lines)) => lines.value(words(part)?, &self.rule, budget)?,
            _ => None,
        };
        if let Some(value) = value {
            return Ok(value.into());
        }
        (self.sequence, self.lines) = (None, None);
        self.searched(part, Play::Normal, budget).map(u64::from)
    }

    pub(super) fn interval(&self) -> Option<(u64, u64)> {
        if let Kind::Take(amounts) = &self.kind { amounts.interval() } else { None }
    }

    fn searched(&mut self, part: &[Int], play: Play, budget: &Budget) -> Result<u32> {
        let search = &mut self.searches[usize::from(play == Play::Misere)];
        let search = search.get_or_insert_with(|| search::values(&self.rule, play));
        search.value(&words(part)?[..part.len()], budget)
    }

    /// Whether the mover wins, if marking has already settled it. `None` also if it never will.
    #[inline]
    pub(crate) fn marked(&self, part: &[i64]) -> Option<bool> {
        self.marking.as_ref().filter(|_| part.len() == self.rule.width())?.known(part)
    }
}

/// One part in machine words, padded with zeros.
#[inline]
fn words(part: &[Int]) -> Result<[i64; 4]> {
    let mut words = [0; 4];
    for (slot, number) in words.iter_mut().zip(part) {
        *slot = word(number)?;
    }
    Ok(words)
}
