//! Single moves: writing, reading, judging and making them.

use std::convert::Infallible;

use super::rules::passed;
use super::{Board, Cell, FrogsFault, Move, Puzzle, Rules};
use crate::error::Result;
use crate::order::Order;
use crate::search::puzzle::Time;

/// Why a move cannot be made. Cells count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    NoSuchCell {
        cells: u64,
    },
    Missing {
        cell: u64,
    },
    NoStone {
        cell: u64,
    },
    Occupied {
        cell: u64,
    },
    NotInLine {
        from: u64,
        to: u64,
    },
    TooFar {
        from: u64,
        to: u64,
        reach: u64,
    },
    NothingToJump {
        over: u64,
    },
    Backward {
        stone: char,
    },
    OwnColour {
        over: u64,
    },
    /// The stone can reach several gaps, `to` among them.
    Ambiguous {
        from: u64,
        to: u64,
    },
}

impl Puzzle {
    pub(crate) fn is_solved(&self, board: &Board) -> bool {
        board == self.goal()
    }

    /// In the order of the cells they leave.
    pub(crate) fn legal_moves(&self, board: &Board) -> Vec<Move> {
        let mut moves = Vec::new();
        let Ok(()) = self.rules().each_move::<Infallible>(board, Time::Onward, |step| {
            moves.push(step);
            Ok(())
        });
        moves.order_by_key(|step| step.indices());
        moves
    }

    pub(crate) fn notation(&self, step: Move) -> String {
        step.notation(self.gaps())
    }

    /// Reads `FROM` or `FROM:TO`. A number too large for a word is past every board all the same.
    pub(crate) fn parse_move(text: &str) -> Result<(u64, Option<u64>)> {
        let cell = |part: &str| -> Result<u64> {
            let part = part.trim();
            if part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(FrogsFault::NotAMove { text: text.to_owned() }.into());
            }
            Ok(part.parse().unwrap_or(u64::MAX))
        };
        match text.split_once(':') {
            Some((from, to)) => Ok((cell(from)?, Some(cell(to)?))),
            None => Ok((cell(text)?, None)),
        }
    }

    /// Moves the stone in cell `from`. `to` is needed only if it can reach several gaps.
    #[cfg(test)]
    pub(crate) fn play(
        &self,
        board: &Board,
        from: u64,
        to: Option<u64>,
    ) -> std::result::Result<(Move, Board), Illegal> {
        read(board, self.rules(), from, to).map(|step| (step, board.after(step)))
    }
}

/// Cells in rows of one width, however they are stored. Indices count from 0.
pub(super) trait Cells {
    fn len(&self) -> usize;
    fn width(&self) -> usize;
    fn cell(&self, index: usize) -> Cell;
    fn gaps(&self) -> impl Iterator<Item = usize>;
}

/// The move of the stone in cell `from`. If it is legal, only cells within its reach are read.
pub(super) fn read(
    board: &impl Cells,
    rules: Rules,
    from: u64,
    to: Option<u64>,
) -> std::result::Result<Move, Illegal> {
    let start = index_of(board, from)?;
    if board.cell(start) == Cell::Gap {
        return Err(Illegal::NoStone { cell: from });
    }
    let end = match to {
        Some(to) => index_of(board, to)?,
        None => intended_gap(board, rules, start)?,
    };
    judge(board, rules, start, end)
}

/// The gap that the stone can reach or, for the sake of a reason, the nearest.
fn intended_gap(
    board: &impl Cells,
    rules: Rules,
    from: usize,
) -> std::result::Result<usize, Illegal> {
    let ends = rules.lines(board, from).map(|(stride, mut line)| {
        let to = line.find(|&to| !matches!(board.cell(to), Cell::Stone(_)))?;
        let is_legal = rules.permit(board, from, to, stride, Time::Onward).is_ok();
        (is_legal && board.cell(to) == Cell::Gap).then_some(to)
    });
    match ends.into_iter().flatten().min() {
        Some(to) if ends.into_iter().flatten().count() == 1 => Ok(to),
        Some(to) => Err(Illegal::Ambiguous { from: from as u64 + 1, to: to as u64 + 1 }),
        None => {
            let nearest = board.gaps().min_by_key(|&to| {
                let (rows, columns) = apart(board, from, to);
                (rows.min(columns) > 0, rows + columns)
            });
            Ok(nearest.unwrap_or(from))
        }
    }
}

fn judge(
    board: &impl Cells,
    rules: Rules,
    start: usize,
    end: usize,
) -> std::result::Result<Move, Illegal> {
    let step = Move::between(start, end);
    let (from, to) = (step.from(), step.to());
    if board.cell(end) != Cell::Gap {
        return Err(Illegal::Occupied { cell: to });
    }
    let (stride, distance) = match apart(board, start, end) {
        (0, columns) => (1, columns),
        (rows, 0) => (board.width(), rows),
        _ => return Err(Illegal::NotInLine { from, to }),
    };
    if distance as u64 > rules.reach {
        return Err(Illegal::TooFar { from, to, reach: rules.reach });
    }
    let is_empty = |&over: &usize| !matches!(board.cell(over), Cell::Stone(_));
    if let Some(over) = passed(start, end, stride).find(is_empty) {
        return Err(Illegal::NothingToJump { over: over as u64 + 1 });
    }
    rules.permit(board, start, end, stride, Time::Onward)?;
    Ok(step)
}

fn index_of(board: &impl Cells, cell: u64) -> std::result::Result<usize, Illegal> {
    let cells = board.len() as u64;
    if !(1..=cells).contains(&cell) {
        return Err(Illegal::NoSuchCell { cells });
    }
    let index = cell as usize - 1;
    if board.cell(index) == Cell::Missing { Err(Illegal::Missing { cell }) } else { Ok(index) }
}

/// How many rows and columns lie between two cells.
fn apart(board: &impl Cells, one: usize, other: usize) -> (usize, usize) {
    match board.width() {
        width if width == board.len() => (0, one.abs_diff(other)),
        width => ((one / width).abs_diff(other / width), (one % width).abs_diff(other % width)),
    }
}
