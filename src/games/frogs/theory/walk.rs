//! A puzzle being played. It keeps no history, and a move costs constant time wherever it can.

use super::play::{self, Cells};
use super::scan::Scan;
use super::searches::FromGoal;
use super::tape::Tape;
use super::way::Way;
use super::{Board, Cell, Illegal, Move, Puzzle, Rules, Sides};
use crate::Budget;
use crate::error::Result;
use crate::order::Order;
use crate::search::puzzle::Time;

/// The cell and the automaton's entry for it, in vectors that double as they grow.
const BYTES_A_HELD_CELL: f64 = 24.0;

/// Where a puzzle begins. Two sides are written out only when that cannot be avoided.
#[derive(Clone, Debug)]
pub(crate) enum Start {
    Sides(Sides, Rules),
    Puzzle(Puzzle),
}

impl Start {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Sides(_, rules) => *rules,
            Self::Puzzle(puzzle) => puzzle.rules(),
        }
    }

    pub(crate) fn puzzle(&self, budget: &Budget) -> Result<Puzzle> {
        match self {
            Self::Sides(sides, rules) => sides.puzzle(*rules, budget),
            Self::Puzzle(puzzle) => Ok(puzzle.clone()),
        }
    }

    /// The standard start with the same stones and gaps.
    pub(crate) fn sides(&self) -> Sides {
        match self {
            Self::Sides(sides, _) => sides.clone(),
            Self::Puzzle(puzzle) => puzzle.sides(),
        }
    }
}

/// What a legal move does to the way that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Judgement {
    /// It shortens it, or there was no way before either.
    Fine,
    Wasteful,
    /// It leads to a dead end.
    Fatal,
}

pub(crate) struct Walk {
    start: Start,
    /// For a standard start: how many A's, gaps and B's.
    counts: [usize; 3],
    tape: Tape,
    /// Where the gap is, if there is only one.
    lone_gap: Option<usize>,
    is_at_start: bool,
    /// How many cells differ from the goal's.
    misplaced: usize,
    scan: Option<Scan>,
    /// Kept for as long as the moves follow it.
    way: Option<Way>,
    /// The way on from the move that was judged last.
    way_after: Option<(Move, Way)>,
    from_goal: Option<FromGoal>,
}

impl Walk {
    pub(crate) fn new(start: Start, budget: &Budget) -> Result<Self> {
        let (counts, held) = match &start {
            Start::Sides(sides, _) => sides.counts().map(|counts| (counts, counts[1]))?,
            Start::Puzzle(puzzle) => ([0, puzzle.gaps(), 0], puzzle.start().cells.len()),
        };
        Board::admit(held as u64, budget)?;
        Ok(Self::begun(start, counts))
    }

    /// For a puzzle that the caller holds anyway.
    pub(crate) fn of(puzzle: Puzzle) -> Self {
        let counts = [0, puzzle.gaps(), 0];
        Self::begun(Start::Puzzle(puzzle), counts)
    }

    fn begun(start: Start, counts: [usize; 3]) -> Self {
        let (tape, misplaced, scan) = match (&start, counts) {
            (Start::Sides(_, rules), [a, gaps, b]) => {
                let in_place = a.saturating_sub(b + gaps)
                    + b.saturating_sub(a + gaps)
                    + gaps.saturating_sub(a.abs_diff(b));
                let scan = (gaps == 1 && rules.has_usual_jumps()).then(|| Scan::standard(a, b));
                (Tape::standard(counts), a + gaps + b - in_place, scan)
            }
            (Start::Puzzle(puzzle), _) => {
                let (board, goal) = (puzzle.start(), puzzle.goal());
                let misplaced = board.cells.iter().zip(&goal.cells).filter(|(is, to)| is != to);
                (Tape::of(board.clone()), misplaced.count(), Scan::of(puzzle))
            }
        };
        let lone_gap = tape.gaps().next().filter(|_| counts[1] == 1);
        let (is_at_start, way, way_after, from_goal) = (true, None, None, None);
        Self {
            start,
            counts,
            tape,
            lone_gap,
            is_at_start,
            misplaced,
            scan,
            way,
            way_after,
            from_goal,
        }
    }

    /// Goes back to the start, and keeps what search has found.
    pub(crate) fn reset(&mut self) {
        if !self.is_at_start {
            let from_goal = self.from_goal.take();
            *self = Self { from_goal, ..Self::begun(self.start.clone(), self.counts) };
        }
    }

    pub(crate) fn start(&self) -> &Start {
        &self.start
    }

    pub(crate) fn gaps(&self) -> usize {
        self.counts[1]
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.tape.cell(index)
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.tape.len()
    }

    /// Counts the board against the budget, for a caller who will have it written out.
    pub(crate) fn admit_board(&self, budget: &Budget) -> Result<()> {
        Board::admit(self.tape.len() as u64, budget)
    }

    pub(crate) fn board(&self) -> Board {
        self.tape.board()
    }

    /// The same goal and rules, from the board as it stands.
    pub(crate) fn puzzle(&self, budget: &Budget) -> Result<Puzzle> {
        let board = self.admit_board(budget).map(|()| self.board())?;
        Ok(match &self.start {
            Start::Puzzle(puzzle) => puzzle.continued_from(&board),
            Start::Sides(_, rules) => Puzzle::from_board(board, *rules)?,
        })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.misplaced == 0
    }

    pub(crate) fn is_slide(&self, step: Move) -> bool {
        let ((from, to), width) = (step.indices(), self.tape.width());
        from.abs_diff(to) == 1 || from.abs_diff(to) == width
    }

    /// At most `most` of them, in the order of the cells they leave.
    pub(crate) fn legal_moves(&self, most: usize, budget: &Budget) -> Result<Vec<Move>> {
        let (rules, mut moves) = (self.start.rules(), Vec::new());
        let looked_at = if self.lone_gap.is_some() { 0 } else { self.tape.held() };
        budget.charge(3.0 * looked_at as f64 + 30.0 * self.gaps() as f64)?;
        for gap in self.each_gap() {
            rules.each_move_into(&self.tape, gap, Time::Onward, &mut |step: Move| {
                moves.push(step);
                budget.spend(30 + 2 * step.from().abs_diff(step.to()).min(rules.reach))
            })?;
            if moves.len() > most.saturating_mul(2) {
                moves.order_by_key(|step| step.indices());
                moves.truncate(most);
            }
        }
        moves.order_by_key(|step| step.indices());
        moves.truncate(most);
        Ok(moves)
    }

    pub(crate) fn can_move(&self) -> bool {
        let rules = self.start.rules();
        self.each_gap()
            .any(|gap| rules.each_move_into(&self.tape, gap, Time::Onward, &mut Err).is_err())
    }

    /// The work and the memory of reading and making one more move.
    pub(crate) fn admit_move(&self, budget: &Budget) -> Result<()> {
        let reach = self.start.rules().reach.min(self.tape.len() as u64);
        budget.spend(60 + 10 * reach)?;
        budget.admit_memory(BYTES_A_HELD_CELL * self.tape.held() as f64)
    }

    /// The move of the stone in cell `from`. `to` is needed only if it can reach several gaps.
    pub(crate) fn read(&self, from: u64, to: Option<u64>) -> std::result::Result<Move, Illegal> {
        let to = to.or(self.lone_gap.map(|gap| gap as u64 + 1));
        play::read(&self.tape, self.start.rules(), from, to)
    }

    /// Makes a legal move.
    pub(crate) fn make(&mut self, step: Move) {
        let judged = self.way_after.take().filter(|(judged, _)| *judged == step);
        self.way = match judged {
            Some((_, way)) => Some(way),
            None => self.way.take().and_then(|way| way.after(step)),
        };
        self.shift(step);
        self.is_at_start = false;
    }

    /// Judges a legal move without making it.
    pub(crate) fn judge(&mut self, step: Move, budget: &Budget) -> Result<Judgement> {
        let forward_only = self.start.rules().forward_only;
        // Where moves can be taken back, no move can spoil a puzzle.
        let spoiling = if forward_only { Judgement::Fatal } else { Judgement::Wasteful };
        if let Some(scan) = self.scan.as_ref().filter(|scan| scan.is_solvable() || forward_only) {
            let is_fine = !scan.is_solvable() || scan.keeps_solvable(&self.tape, step);
            return Ok(if is_fine { Judgement::Fine } else { spoiling });
        }
        let way = self.way(budget)?;
        let Some(before) = way.distance().filter(|_| !way.goes_by(step)) else {
            return Ok(Judgement::Fine);
        };
        if matches!(way, Way::Slides(_)) || before == 0 {
            return Ok(spoiling);
        }
        self.shift(step);
        let puzzle = self.puzzle(budget);
        self.shift(step.reversed());
        let ceiling = if forward_only { u64::MAX } else { before - 1 };
        let after = Way::find(&puzzle?, ceiling, &mut self.from_goal, budget)?;
        Ok(match after.distance() {
            Some(left) if left + 1 == before => {
                self.way_after = Some((step, after));
                Judgement::Fine
            }
            Some(_) => Judgement::Wasteful,
            None => spoiling,
        })
    }

    /// The fewest moves from here to the goal, or `None` if it cannot be reached.
    pub(crate) fn distance(&mut self, budget: &Budget) -> Result<Option<u64>> {
        match &self.scan {
            Some(scan) if scan.is_solvable() => Ok(Some(scan.disorder())),
            Some(_) if self.start.rules().forward_only => Ok(None),
            _ => Ok(self.way(budget)?.distance()),
        }
    }

    /// The first move of a shortest solution, or `None` at the goal and on a dead board.
    pub(crate) fn best_move(&mut self, budget: &Budget) -> Result<Option<Move>> {
        match &self.scan {
            Some(scan) if scan.is_solvable() || self.start.rules().forward_only => {
                Ok(scan.best_move(&self.tape))
            }
            _ => Ok(self.way(budget)?.best_move()),
        }
    }

    fn each_gap(&self) -> impl Iterator<Item = usize> {
        let several = self.lone_gap.is_none().then(|| self.tape.gaps());
        self.lone_gap.into_iter().chain(several.into_iter().flatten())
    }

    fn way(&mut self, budget: &Budget) -> Result<&mut Way> {
        let way = match (self.way.take(), &self.start) {
            (Some(way), _) => way,
            (_, Start::Sides(sides, rules)) if self.is_at_start && sides.obeys_formula(*rules) => {
                Way::standard(sides, 0)
            }
            (_, Start::Sides(sides, rules)) if sides.is_blocked(*rules) => Way::Dead,
            _ => Way::find(&self.puzzle(budget)?, u64::MAX, &mut self.from_goal, budget)?,
        };
        Ok(self.way.insert(way))
    }

    fn shift(&mut self, step: Move) {
        let (from, to) = step.indices();
        let wrong =
            |walk: &Self| [from, to].map(|at| usize::from(walk.cell(at) != walk.wanted(at)));
        self.misplaced -= wrong(self).iter().sum::<usize>();
        self.tape.swap(step);
        self.lone_gap = self.lone_gap.and(Some(from));
        self.misplaced += wrong(self).iter().sum::<usize>();
        if let Some(scan) = &mut self.scan {
            scan.follow(&self.tape, step);
        }
    }

    /// What the goal has in a cell.
    fn wanted(&self, index: usize) -> Cell {
        let [_, gaps, b] = self.counts;
        match &self.start {
            Start::Puzzle(puzzle) => puzzle.goal().cells[index],
            Start::Sides(..) if index < b => Cell::B,
            Start::Sides(..) if index < b + gaps => Cell::Gap,
            Start::Sides(..) => Cell::A,
        }
    }
}
