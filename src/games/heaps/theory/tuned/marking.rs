//! Marking forward: where what a move takes does not depend on the position, each lost position
//! marks as won all that can move to it. The cost is lost positions times moves.

use super::grid::Grid;
use super::strip::Strip;
use crate::games::heaps::theory::rule::{Kind, Rule, Run, Vector};
use crate::{Budget, Play, Result};

enum Table {
    Strip(Strip),
    Grid(Grid),
    /// The rule turned out to have a move that this method cannot take.
    Unfit,
}

pub(crate) struct Marking {
    moves: Moves,
    play: Play,
    table: Table,
}

/// A rule's moves as vectors.
pub(super) struct Moves(Rule);

impl Marking {
    /// `None` if the rule has another shape.
    pub(crate) fn new(rule: &Rule, play: Play) -> Option<Self> {
        let table = match (rule.kind(), rule.width()) {
            (Kind::Shifts(_), 1) => Table::Strip(Strip::default()),
            (Kind::Shifts(_) | Kind::Wythoff(_), _) => Table::Grid(Grid::default()),
            _ => return None,
        };
        Some(Self { moves: Moves(rule.clone()), play, table })
    }

    /// Whether the mover wins, or `None` if search must decide.
    #[inline]
    pub(crate) fn mover_wins(&mut self, part: &[i64], budget: &Budget) -> Result<Option<bool>> {
        match self.known(part) {
            Some(won) => Ok(Some(won)),
            None => self.extend(part, budget).map(|()| self.known(part)),
        }
    }

    #[inline]
    pub(crate) fn known(&self, part: &[i64]) -> Option<bool> {
        match &self.table {
            Table::Strip(strip) => strip.is_won(part[0]),
            Table::Grid(grid) => grid.is_won(part),
            Table::Unfit => None,
        }
    }

    #[cold]
    fn extend(&mut self, part: &[i64], budget: &Budget) -> Result<()> {
        let is_fit = match &mut self.table {
            Table::Strip(strip) => strip.extend(part[0], &self.moves, self.play, budget)?,
            Table::Grid(grid) => grid.extend(part, &self.moves, self.play, budget)?,
            Table::Unfit => false,
        };
        if !is_fit {
            self.table = Table::Unfit;
        }
        Ok(())
    }
}

/// Whether it takes any multiple of one vector.
fn is_a_ray(run: &Run) -> bool {
    run.count.is_none() && run.first == run.step
}

impl Moves {
    pub(super) fn rays(&self) -> impl Iterator<Item = Vector> + '_ {
        let runs = self.0.shifts().into_iter().flat_map(|shifts| &shifts.runs);
        runs.filter(|run| is_a_ray(run)).map(|ray| ray.step)
    }

    /// Whether search would have to visit a fair share of the box, and so would do no better.
    pub(super) fn fill_the_box(&self) -> bool {
        self.0
            .shifts()
            .is_some_and(|shifts| shifts.fills_a_box(self.0.width()) && !shifts.runs.is_empty())
    }

    /// The vectors that take at most `most` from each number, in rising order. A strip has no rays,
    /// so it gets theirs too. `None` if the rule has a move that marking cannot take.
    pub(super) fn vectors(&self, most: i64, budget: &Budget) -> Result<Option<Vec<Vector>>> {
        let wanted = if self.0.width() == 1 { |_: &Run| true } else { |run: &Run| !is_a_ray(run) };
        self.0.shifts().map_or(Ok(None), |shifts| shifts.vectors(&self.0, most, wanted, budget))
    }
}
