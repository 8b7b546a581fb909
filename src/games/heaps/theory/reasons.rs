//! Why a position is won or lost, as data. The reason given is the one that decides it.

use super::game::Move;
use super::rule::Kind;
use super::solver::Solver;
use super::tuned::closed;
use crate::{Budget, Int, Play, Result};

/// The work that a small table may take.
const UNITS_ASIDE: u64 = 30_000_000;
/// The work for a period that no answer has needed. Most that exist are proved well within it.
const UNITS_FOR_A_PERIOD: u64 = 4_000_000;
/// The heaps in a table, and the positions in a list.
const MOST_SHOWN: usize = 24;
const MOST_OPTIONS: usize = 8;

pub(crate) enum Reason {
    /// What decides every position under the rule.
    Law(Law),
    /// A sum is decided by its parts' Grundy values, which are these.
    Sum(Vec<(Vec<Int>, Int)>),
    /// Heaps or values in binary, and their XOR.
    Columns { values: Vec<Int>, total: Int },
    /// In misère Nim no heap is above 1, and so many are 1.
    Singles(usize),
    /// In misère Nim just one heap is above 1.
    OneLarge,
    /// A heap is like a smaller one, a multiple of `length` below it.
    Reduced { heap: Int, length: u64, like: u64, value: Option<Int>, is_won: bool },
    /// The lost pair with the same difference starts at `low`.
    Golden { difference: Int, low: Int, is_won: bool },
    /// The terms from the greatest, less `skipped` before the last; and the most that may be taken.
    Terms { heap: Int, terms: Vec<Int>, skipped: usize, most: Int },
    /// The first moves, each with whether it leaves a won position.
    Options { moves: Vec<(Move, bool)>, is_all: bool },
    /// `best` is `None` if the mover loses or the game is over.
    Verdict { numbers: Vec<Int>, is_won: bool, is_over: bool, best: Option<Move> },
}

pub(crate) enum Law {
    Nim(Play),
    /// The first few lost pairs.
    Wythoff(Vec<[Int; 2]>),
    Fibonacci,
    Interval {
        least: u64,
        most: u64,
        play: Play,
    },
    /// Heaps from 0 were compared, `checked` of them, where a move takes at most `reach`.
    Period {
        strip: Strip,
        start: u64,
        length: u64,
        reach: u64,
        checked: u64,
        is_octal: bool,
    },
    /// Search, for one number.
    Strip(Strip),
    /// Search, for more: the first lost positions with no number above `most`.
    Lost {
        positions: Vec<Vec<Int>>,
        most: u64,
        is_all: bool,
        play: Play,
    },
}

/// The first heaps. One at which the rule fails is left out.
pub(crate) struct Strip {
    /// Each heap, whether it is won, and its Grundy value where the reason needs that.
    pub(crate) cells: Vec<(u64, bool, Option<Int>)>,
    pub(crate) play: Play,
    pub(crate) splits: bool,
}

/// In short, why the player to move loses.
pub(crate) enum Trap {
    /// There is no move.
    Over,
    /// These heaps or Grundy values have an XOR of 0.
    Balanced {
        values: Vec<Int>,
        are_heaps: bool,
    },
    OddSingles,
    /// The heap leaves this remainder, and any move can be made up to the modulus.
    Remainder {
        remainder: u64,
        modulus: u64,
    },
    Golden,
    /// The smallest Fibonacci term, and the most that may be taken.
    OutOfReach {
        term: Int,
        most: Int,
    },
    /// The first moves, each with the position that answers it; `None` if the game is then over.
    Answers {
        moves: Vec<(Move, Option<Move>)>,
        is_all: bool,
    },
}

impl Solver {
    pub(crate) fn reasons(&mut self, numbers: &[Int], budget: &Budget) -> Result<Vec<Reason>> {
        let (is_won, is_over) = (self.mover_wins(numbers, budget)?, self.is_over(numbers, budget)?);
        let best = self.winning_move(numbers, budget)?;
        let verdict = Reason::Verdict { numbers: numbers.to_vec(), is_won, is_over, best };
        if is_over {
            return Ok(vec![verdict]);
        }
        let (width, is_normal) = (self.rule.width(), self.play == Play::Normal);
        let is_sum = numbers.len() > width;
        let law = self.law(is_sum, budget)?;
        let mut reasons = Vec::new();
        match (&law, numbers) {
            (Law::Nim(_), _) => reasons.push(match large_heaps(numbers) {
                0 if !is_normal => Reason::Singles(singles(numbers)),
                1 if !is_normal => Reason::OneLarge,
                _ => columns(numbers.to_vec()),
            }),
            _ if is_sum && is_normal => {
                let values = self.values(numbers, budget)?;
                let parts = numbers.chunks(width).map(<[Int]>::to_vec).zip(values.clone());
                reasons.extend([Reason::Sum(parts.collect()), columns(values)]);
            }
            (Law::Wythoff(_), [a, b]) => {
                let difference = (a - b).abs();
                let low = closed::golden(&difference, budget)?;
                reasons.push(Reason::Golden { difference, low, is_won });
            }
            (Law::Fibonacci, [heap, most]) => {
                let (mut terms, mut skipped) = (Vec::new(), 0);
                closed::zeckendorf(heap, budget, |term| {
                    if terms.len() == MOST_OPTIONS {
                        skipped += terms.pop().map_or(0, |_| 1);
                    }
                    terms.push(term.clone());
                })?;
                reasons.push(Reason::Terms {
                    heap: heap.clone(),
                    terms,
                    skipped,
                    most: most.clone(),
                });
            }
            (&Law::Interval { least, most, .. }, [heap]) => {
                let (length, like) = (least + most, closed::remainder(heap, least + most));
                reasons.push(Reason::Reduced {
                    heap: heap.clone(),
                    length,
                    like,
                    value: None,
                    is_won,
                });
            }
            (&Law::Period { start, length, is_octal, .. }, [heap]) if *heap >= start + length => {
                let like = start + closed::remainder(&(heap - start), length);
                let value = is_octal.then(|| self.grundy(numbers, budget)).transpose()?;
                reasons.push(Reason::Reduced { heap: heap.clone(), length, like, value, is_won });
            }
            _ => {
                let (moves, is_all) = self.first_moves(numbers, budget)?;
                let judged = |step: Move| Ok((self.mover_wins(step.numbers(), budget)?, step));
                let judged = moves.into_iter().map(judged).collect::<Result<Vec<_>>>()?;
                let moves = judged.into_iter().map(|(is_won, step)| (step, is_won)).collect();
                reasons.push(Reason::Options { moves, is_all });
            }
        }
        Ok([Reason::Law(law)].into_iter().chain(reasons).chain([verdict]).collect())
    }

    /// What decides one part or, with `is_sum`, what each part of a sum brings to it.
    pub(crate) fn law(&mut self, is_sum: bool, budget: &Budget) -> Result<Law> {
        let (play, is_normal) = (self.play, self.play == Play::Normal);
        Ok(match (&self.kind, self.interval()) {
            (Kind::Nim(_), _) => Law::Nim(play),
            (Kind::Wythoff(_), _) if is_normal && !is_sum => {
                let pair =
                    |n: u64| closed::golden(&n.into(), budget).map(|low| [low.clone(), low + n]);
                Law::Wythoff((0..8).map(pair).collect::<Result<_>>()?)
            }
            (Kind::Fibonacci, _) if is_normal && !is_sum => Law::Fibonacci,
            (_, Some((least, most))) if !is_sum => Law::Interval { least, most, play },
            _ if self.rule.width() > 1 => budget.within(UNITS_ASIDE, |share| self.lost(share)),
            _ => {
                let period = match is_normal || !is_sum {
                    true => budget.within(UNITS_FOR_A_PERIOD, |share| self.proved_period(share)),
                    false => None,
                };
                let has_values = is_normal && (is_sum || self.rule.splits() || period.is_some());
                let strip = budget.within(UNITS_ASIDE, |share| self.strip(has_values, share));
                let is_octal = matches!(self.kind, Kind::Octal(_));
                match period {
                    Some([start, length, reach, checked]) => {
                        Law::Period { strip, start, length, reach, checked, is_octal }
                    }
                    None => Law::Strip(strip),
                }
            }
        })
    }

    /// The start, the length, the most that a move takes, and the heaps that the proof compares.
    fn proved_period(&mut self, budget: &Budget) -> Option<[u64; 4]> {
        let reach = match &self.kind {
            Kind::Take(amounts) => amounts.largest(),
            Kind::Octal(code) => code.last_place() as u64,
            _ => return None,
        };
        let sequence = self.sequence.as_mut()?;
        let period = sequence.period(budget).ok()?;
        let checked = sequence.heaps_to_check(period.start() as usize, period.length() as usize);
        Some([period.start(), period.length(), reach, checked as u64])
    }

    fn strip(&mut self, has_values: bool, budget: &Budget) -> Strip {
        let last =
            self.rule.last_position(budget).and_then(|last| last.to_u64()).unwrap_or(u64::MAX);
        let mut cell = |heap: u64| {
            let numbers = [Int::from(heap)];
            let value = has_values.then(|| self.grundy(&numbers, budget)).transpose().ok()?;
            Some((heap, self.mover_wins(&numbers, budget).ok()?, value))
        };
        let cells = (0..=last).take(MOST_SHOWN).filter_map(&mut cell).collect();
        Strip { cells, play: self.play, splits: self.rule.splits() }
    }

    fn lost(&mut self, budget: &Budget) -> Law {
        let width = self.rule.width() as u32;
        let side: u64 = if width == 2 { 9 } else { 4 };
        let (mut positions, mut is_all) = (Vec::new(), true);
        for index in 0..side.pow(width) {
            let digits = (0..width).rev().map(|place| Int::from(index / side.pow(place) % side));
            let position: Vec<Int> = digits.collect();
            match self.mover_wins(&position, budget) {
                Ok(true) => {}
                Ok(false) if positions.len() < MOST_SHOWN => positions.push(position),
                _ => is_all = false,
            }
        }
        Law::Lost { positions, most: side - 1, is_all, play: self.play }
    }

    /// Why `numbers` is lost for the player to move, which it must be.
    pub(crate) fn trap(&mut self, numbers: &[Int], budget: &Budget) -> Result<Trap> {
        let (is_normal, is_sum) = (self.play == Play::Normal, numbers.len() > self.rule.width());
        Ok(match (&self.kind, numbers) {
            _ if self.is_over(numbers, budget)? => Trap::Over,
            (Kind::Nim(_), _) if !is_normal && large_heaps(numbers) == 0 => Trap::OddSingles,
            (Kind::Nim(_), _) => Trap::Balanced { values: numbers.to_vec(), are_heaps: true },
            _ if is_normal && is_sum => {
                Trap::Balanced { values: self.values(numbers, budget)?, are_heaps: false }
            }
            (Kind::Wythoff(_), _) if is_normal => Trap::Golden,
            (Kind::Fibonacci, [heap, most]) if is_normal => {
                let term = closed::fibonacci_move(heap, heap, budget)?.unwrap_or_default();
                Trap::OutOfReach { term, most: most.clone() }
            }
            (_, [heap]) if self.interval().is_some_and(|(least, most)| *heap >= least + most) => {
                let modulus = self.interval().map_or(1, |(least, most)| least + most);
                Trap::Remainder { remainder: closed::remainder(heap, modulus), modulus }
            }
            _ => {
                let (moves, is_all) = self.first_moves(numbers, budget)?;
                let answers = moves.iter().map(|step| self.winning_move(step.numbers(), budget));
                let answers = answers.collect::<Result<Vec<_>>>()?;
                Trap::Answers { moves: moves.into_iter().zip(answers).collect(), is_all }
            }
        })
    }

    fn values(&mut self, numbers: &[Int], budget: &Budget) -> Result<Vec<Int>> {
        numbers.chunks(self.rule.width()).map(|part| self.grundy(part, budget)).collect()
    }

    /// A few moves, and whether they are all.
    fn first_moves(&self, numbers: &[Int], budget: &Budget) -> Result<(Vec<Move>, bool)> {
        let mut moves = self.moves(numbers, MOST_OPTIONS + 1, budget)?;
        let is_all = moves.len() <= MOST_OPTIONS;
        moves.truncate(MOST_OPTIONS);
        Ok((moves, is_all))
    }
}

fn columns(values: Vec<Int>) -> Reason {
    Reason::Columns { total: closed::nim_sum(&values), values }
}

fn large_heaps(heaps: &[Int]) -> usize {
    heaps.iter().filter(|heap| **heap > 1).count()
}

fn singles(heaps: &[Int]) -> usize {
    heaps.iter().filter(|heap| **heap == 1).count()
}
