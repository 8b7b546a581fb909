//! A game under one rule, and the questions that it answers.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::Range;

use super::rule::{Rule, Step};
use super::solver::Solver;
use super::tuned::Period;
use crate::{Budget, Int, Play, Result, Winner};

/// A rule, with what has been worked out under it so far.
///
/// Each question takes the numbers of a position. More numbers than the rule's
/// [`width`](Rule::width) make a sum of games, in which a move changes one part. Ask one game many
/// questions: they share its tables.
///
/// # Errors
/// Each question fails as bad input if a number is negative, if their count does not fit the rule,
/// or if the rule is faulty at a position that play can reach, as when that position can come back.
/// It is over the limit if the budget runs out, or if search meets a number of 2^63 or more.
///
/// ```
/// use oyun::heaps::Game;
/// use oyun::{Budget, Play, Winner};
///
/// let mut squares = Game::new("n-k^2".parse()?, Play::Normal);
/// let mut lost = Vec::new();
/// for heap in 0..20 {
///     if squares.winner([heap], &Budget::default())? == Winner::Second {
///         lost.push(heap);
///     }
/// }
/// assert_eq!(lost, [0, 2, 5, 7, 10, 12, 15, 17]);
/// # Ok::<(), oyun::Error>(())
/// ```
pub struct Game(pub(in crate::games::heaps) Solver);

/// A move, with the position that it leads to. It displays as it can be typed: `7`, `3/5`, or
/// `2:7` for a move in the second part of a sum.
///
/// ```
/// let mut nim = oyun::heaps::Game::default();
/// let best = nim.winning_move([3, 4, 5], &oyun::Budget::default())?.unwrap();
/// assert_eq!(best.numbers(), [1, 4, 5]);
/// assert_eq!((best.part(), best.k()), (0, Some(&2.into())));
/// # Ok::<(), oyun::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    numbers: Vec<Int>,
    part: usize,
    k: Option<Int>,
    /// The part as it was.
    before: Vec<Int>,
    /// Where in `numbers` it has gone.
    result: Range<usize>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_in_a_sum() {
            write!(f, "{}:", self.part + 1)?;
        }
        f.write_str(&self.result().iter().map(Int::to_string).collect::<Vec<_>>().join("/"))
    }
}

impl Move {
    /// `step`, made in the part at `index` of `numbers`.
    pub(crate) fn new(numbers: &[Int], width: usize, (index, step): (usize, Step)) -> Self {
        let (start, end) = (index * width, (index + 1) * width);
        let taken = || match (&numbers[start..end], &step.result[..]) {
            ([before], [after]) if after < before => Some(before - after),
            _ => None,
        };
        Self {
            numbers: [&numbers[..start], &step.result, &numbers[end..]].concat(),
            part: index,
            k: step.choices.first().cloned().or_else(taken),
            before: numbers[start..end].to_vec(),
            result: start..start + step.result.len(),
        }
    }

    pub(crate) fn before(&self) -> &[Int] {
        &self.before
    }

    pub(crate) fn result(&self) -> &[Int] {
        &self.numbers[self.result.clone()]
    }

    pub(crate) fn is_in_a_sum(&self) -> bool {
        self.numbers.len() > self.result.len()
    }

    /// All the numbers after the move.
    pub fn numbers(&self) -> &[Int] {
        &self.numbers
    }

    /// The part that the move changes, counted from 0.
    pub fn part(&self) -> usize {
        self.part
    }

    /// The player's first choice or, where the rule has none, the amount taken from a single heap.
    pub fn k(&self) -> Option<&Int> {
        self.k.as_ref()
    }
}

impl Game {
    /// The game under `rule`. Its method is chosen from what the rule means.
    pub fn new(rule: Rule, play: Play) -> Self {
        Self(Solver::new(rule, play, false))
    }

    /// The same game solved by trying every move, with no formula, period or marking.
    ///
    /// ```
    /// use oyun::{Budget, Play, heaps::Game};
    ///
    /// let mut searched = Game::by_search("nim".parse()?, Play::Normal);
    /// assert_eq!(searched.grundy([3, 4, 5], &Budget::default())?, 3 ^ 4 ^ 5);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    pub fn by_search(rule: Rule, play: Play) -> Self {
        Self(Solver::new(rule, play, true))
    }

    /// The rule that the game is played by.
    pub fn rule(&self) -> &Rule {
        &self.0.rule
    }

    /// What happens to the player who cannot move.
    pub fn play(&self) -> Play {
        self.0.play
    }

    /// Who wins with best play. A finished misère game is won by the first player.
    ///
    /// ```
    /// use oyun::heaps::{Game, Rule};
    /// use oyun::{Budget, Int, Play, Winner};
    ///
    /// let mut game = Game::new(Rule::take([1, 3, 4])?, Play::Normal);
    /// let heap: Int = "7*10^500+2".parse()?;
    /// assert_eq!(game.winner([heap], &Budget::default())?, Winner::Second);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for every question of a [`Game`].
    pub fn winner(
        &mut self,
        numbers: impl IntoIterator<Item: Into<Int>>,
        budget: &Budget,
    ) -> Result<Winner> {
        let numbers = self.position(numbers)?;
        self.0.mover_wins(&numbers, budget).map(Winner::first_if)
    }

    /// A winning move, or `None` if the game is lost or over. It is in the leftmost part that has
    /// one, by the first alternative, with the least k, then l, then m. See [`Move`] for an example.
    ///
    /// # Errors
    /// As for every question of a [`Game`].
    pub fn winning_move(
        &mut self,
        numbers: impl IntoIterator<Item: Into<Int>>,
        budget: &Budget,
    ) -> Result<Option<Move>> {
        let numbers = self.position(numbers)?;
        self.0.winning_move(&numbers, budget)
    }

    /// Every winning move, in the order of [`winning_move`](Self::winning_move). No two leave the
    /// same position.
    ///
    /// ```
    /// let all = oyun::heaps::Game::default().winning_moves([1, 3, 3], &oyun::Budget::default())?;
    /// let left: Vec<_> = all.iter().map(|one| one.numbers()).collect();
    /// assert_eq!(left, [[0, 3, 3], [1, 2, 3], [1, 3, 2]]);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for every question of a [`Game`].
    pub fn winning_moves(
        &mut self,
        numbers: impl IntoIterator<Item: Into<Int>>,
        budget: &Budget,
    ) -> Result<Vec<Move>> {
        let numbers = self.position(numbers)?;
        self.0.winning_moves(&numbers, usize::MAX, budget)
    }

    /// The first `most` legal moves: by part, then by alternative, then by choices. Two ways to
    /// leave the same numbers of a part are one move.
    ///
    /// ```
    /// let game = oyun::heaps::Game::new("grundy".parse()?, oyun::Play::Normal);
    /// let moves = game.moves([6], 10, &oyun::Budget::default())?;
    /// assert_eq!(moves.iter().map(|one| one.numbers()).collect::<Vec<_>>(), [[1, 5], [2, 4]]);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for every question of a [`Game`], but only this position is looked at.
    pub fn moves(
        &self,
        numbers: impl IntoIterator<Item: Into<Int>>,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Move>> {
        self.0.moves(&self.position(numbers)?, most, budget)
    }

    /// The Sprague-Grundy value.
    ///
    /// ```
    /// let mut kayles = oyun::heaps::Game::new("kayles".parse()?, oyun::Play::Normal);
    /// assert_eq!(kayles.grundy([27], &oyun::Budget::default())?, 8);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for every question of a [`Game`], and in misère play, which has no such value.
    pub fn grundy(
        &mut self,
        numbers: impl IntoIterator<Item: Into<Int>>,
        budget: &Budget,
    ) -> Result<Int> {
        let numbers = self.position(numbers)?;
        self.0.grundy(&numbers, budget)
    }

    /// How one heap's Grundy values repeat, once that is proved. See [`Period`] for an example.
    ///
    /// # Errors
    /// In misère play; unless the rule is an octal code or takes one of finitely many amounts; or
    /// if the budget runs out before a period is proved.
    pub fn period(&mut self, budget: &Budget) -> Result<Period> {
        self.0.period(budget)
    }

    /// Every position of a game, from this one to the last. Each player makes the move of
    /// [`winning_move`](Self::winning_move) if there is one, and otherwise the first legal one.
    ///
    /// ```
    /// use oyun::heaps::{Game, Rule};
    ///
    /// let game = Game::new(Rule::take([1, 2, 3])?, oyun::Play::Normal);
    /// let line = game.line([6], &oyun::Budget::default())?.collect::<oyun::Result<Vec<_>>>()?;
    /// assert_eq!(line.concat(), [6, 4, 3, 0]);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for every question of a [`Game`].
    pub fn line(
        &self,
        numbers: impl IntoIterator<Item: Into<Int>>,
        budget: &Budget,
    ) -> Result<Line> {
        Line::new(self.0.afresh(), self.position(numbers)?, budget)
    }

    pub(crate) fn position(&self, numbers: impl IntoIterator<Item: Into<Int>>) -> Result<Vec<Int>> {
        let numbers: Vec<Int> = numbers.into_iter().map(Into::into).collect();
        self.0.admit(&numbers).map(|()| numbers)
    }
}

/// Nim, in normal play.
impl Default for Game {
    fn default() -> Self {
        Self::new(Rule::default(), Play::Normal)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rule", self.rule())
            .field("play", &self.play())
            .finish_non_exhaustive()
    }
}

/// The positions of a game. Made by [`Game::line`], which has an example.
///
/// The budget applies to each move on its own. An error ends the iteration.
pub struct Line {
    solver: Solver,
    numbers: Option<Vec<Int>>,
    started: bool,
    budget: Budget,
}

impl Line {
    pub(crate) fn new(mut solver: Solver, numbers: Vec<Int>, budget: &Budget) -> Result<Self> {
        // A faulty rule is refused before the first position is given.
        solver.mover_wins(&numbers, budget)?;
        Ok(Self { solver, numbers: Some(numbers), started: false, budget: budget.clone() })
    }
}

impl Iterator for Line {
    type Item = Result<Vec<Int>>;

    fn next(&mut self) -> Option<Self::Item> {
        if std::mem::replace(&mut self.started, true) {
            let last = self.numbers.take()?;
            self.budget.renew();
            match self.solver.best_move(&last, &self.budget) {
                Ok(next) => self.numbers = next.map(|next| next.numbers),
                Err(error) => return Some(Err(error)),
            }
        }
        self.numbers.clone().map(Ok)
    }
}

impl FusedIterator for Line {}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Line").field("numbers", &self.numbers).finish_non_exhaustive()
    }
}
