//! The boards of a game: one large, or all of them stacked with the runs bracketed.

use std::ops::Range;

use crate::games::frogs::theory::{Board, Cell, Move};
use crate::order::Order;
use crate::words::canvas::{
    ACCENT, Canvas, DARK, Font, INK, LIGHT, MUTED, NONE, PAPER, Pen, Point, RULE, TINT,
};

/// Room above a column of boards, for the cells' numbers.
const HEADER: f64 = 20.0;
/// At this width on a printed page, a cell of 24 is 6 mm and text of 12 is 9 pt, or a little more.
pub(super) const SHEET_WIDTH: f64 = 676.0;
const TALLEST_SINGLE_COLUMN: f64 = 1100.0;

/// How boards are stacked.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    side: f64,
    spacing: f64,
    /// Room left and right of a column of boards, for turns and brackets.
    turns: f64,
    brackets: f64,
    most_rows: f64,
}

pub(super) struct Filmstrip<'a> {
    /// The start, and the board after each move.
    boards: Vec<Board>,
    pub(super) moves: &'a [Move],
    /// The stones' symbols, sorted.
    colours: Vec<char>,
    /// What A and B are marked with, if not with themselves.
    pub(super) letters: Vec<String>,
}

impl<'a> Filmstrip<'a> {
    pub(super) fn new(start: &Board, moves: &'a [Move]) -> Self {
        let (mut board, mut boards) = (start.clone(), vec![start.clone()]);
        for &step in moves {
            board.apply(step);
            boards.push(board.clone());
        }
        let stones = start.cells().iter().filter(|cell| matches!(cell, Cell::Stone(_)));
        let mut colours: Vec<char> = stones.map(|cell| cell.symbol()).collect();
        colours.order();
        colours.dedup();
        Self { boards, moves, colours, letters: Vec::new() }
    }

    /// A handout leaves room for slips, and must not give away the fewest moves.
    pub(super) fn add_spare_rows(&mut self, moves: usize) {
        let rows = (moves + 2).next_multiple_of(5);
        self.boards.resize(rows + 1, self.start().clone());
    }

    fn start(&self) -> &Board {
        &self.boards[0]
    }

    fn size(&self, side: f64) -> Point {
        let (columns, cells) = (self.start().width(), self.start().cells().len());
        (columns as f64 * side, (cells / columns) as f64 * side)
    }

    fn mover(&self, turn: usize) -> char {
        self.boards[turn].cells()[self.moves[turn - 1].indices().1].symbol()
    }

    /// One large board.
    pub(super) fn single(&self, turn: usize) -> Canvas {
        let side = if self.start().width() > 21 { 30.0 } else { 56.0 };
        let (width, height) = self.size(side);
        let header = if self.start().is_one_row() { HEADER } else { 0.0 };
        let mut canvas = Canvas::new(width, header + height);
        self.cells(&mut canvas, (0.0, header), side);
        self.stones(&mut canvas, (0.0, header), side, turn);
        self.numbers(&mut canvas, (0.0, header), side);
        canvas
    }

    fn letter(&self, symbol: char) -> String {
        self.letters.get(usize::from(symbol != 'A')).cloned().unwrap_or_else(|| symbol.into())
    }

    /// One column if that is not too tall, and otherwise about a square.
    pub(super) fn on_its_own(&self) -> Layout {
        let (side, spacing) = if self.start().is_one_row() { (28.0, 4.0) } else { (22.0, 14.0) };
        let ((width, height), (turns, brackets)) = (self.size(side), (36.0, 68.0));
        let (count, pitch) = (self.boards.len() as f64, height + spacing);
        let in_a_square = (count * (turns + width + brackets) / pitch).sqrt().ceil();
        let most_rows = if count * pitch <= TALLEST_SINGLE_COLUMN { count } else { in_a_square };
        Layout { side, spacing, turns, brackets, most_rows }
    }

    /// As many columns as a printed page has room for.
    pub(super) fn on_a_sheet(&self) -> Layout {
        let (side, turns, brackets) = (24.0, 36.0, 0.0);
        let columns = (SHEET_WIDTH / (turns + self.size(side).0 + brackets)).floor().max(1.0);
        let most_rows = (self.boards.len() as f64 / columns).ceil();
        Layout { side, spacing: 4.0, turns, brackets, most_rows }
    }

    /// Every board, in columns that break between runs.
    pub(super) fn stack(&self, layout: Layout, blank: bool) -> Canvas {
        let Layout { side, spacing, most_rows, .. } = layout;
        let (width, height) = self.size(side);
        let (column_width, pitch) = (layout.turns + width + layout.brackets, height + spacing);

        let has_brackets = !blank && layout.brackets > 0.0;
        let turns: Vec<usize> = (1..self.boards.len()).collect();
        let runs = turns.chunk_by(|&x, &y| has_brackets && self.mover(x) == self.mover(y));
        let mut columns: Vec<Vec<Range<usize>>> = vec![Vec::new()];
        let mut rows = vec![1];
        for run in runs.map(|run| run[0]..run[0] + run.len()) {
            if rows[rows.len() - 1] as f64 >= most_rows {
                columns.push(Vec::new());
                rows.push(0);
            }
            let last = columns.len() - 1;
            rows[last] += run.len();
            columns[last].push(run);
        }

        let tallest = rows.iter().copied().max().unwrap_or(1) as f64;
        let mut canvas =
            Canvas::new(columns.len() as f64 * column_width, HEADER + tallest * pitch - spacing);
        let mut first = 0;
        for (index, (runs, rows)) in columns.iter().zip(rows).enumerate() {
            let x = index as f64 * column_width + layout.turns;
            let y = |turn: usize| HEADER + (turn - first) as f64 * pitch;
            if self.start().is_one_row() {
                self.numbers(&mut canvas, (x, HEADER), side);
            }
            for turn in first..first + rows {
                let label = Font::new(12.0, MUTED).ending();
                canvas.text((x - 8.0, y(turn) + height / 2.0), &turn.to_string(), label);
                self.cells(&mut canvas, (x, y(turn)), side);
                if turn == 0 || !blank {
                    self.stones(&mut canvas, (x, y(turn)), side, turn);
                }
            }
            for run in runs.iter().filter(|_| has_brackets) {
                let (x, top, bottom) =
                    (x + width + 6.0, y(run.start) + 2.0, y(run.end) - spacing - 2.0);
                let corners = [(x, top), (x + 6.0, top), (x + 6.0, bottom), (x, bottom)];
                canvas.line(&corners, Pen::new(NONE, INK, 1.5));
                let label = format!("{} × {}", run.len(), self.mover(run.start));
                canvas.text(
                    (x + 12.0, (top + bottom) / 2.0),
                    &label,
                    Font::new(13.0, INK).starting(),
                );
            }
            first += rows;
        }
        canvas
    }

    /// The top left corner of each cell that is part of the board.
    fn corners(&self, (x, y): Point, side: f64) -> impl Iterator<Item = (usize, Point)> {
        let (cells, width) = (self.start().cells(), self.start().width());
        (0..cells.len()).filter(|&index| cells[index] != Cell::Missing).map(move |index| {
            (index, (x + (index % width) as f64 * side, y + (index / width) as f64 * side))
        })
    }

    fn cells(&self, canvas: &mut Canvas, origin: Point, side: f64) {
        for (_, corner) in self.corners(origin, side) {
            canvas.rect(corner, (side, side), Pen::new(NONE, RULE, 1.0));
        }
    }

    fn numbers(&self, canvas: &mut Canvas, origin: Point, side: f64) {
        for (index, (x, y)) in self.corners(origin, side) {
            let (at, font) = match self.start().is_one_row() {
                true => ((x + side / 2.0, y - HEADER / 2.0), Font::new(12.0, MUTED)),
                false => ((x + 2.0, y + 6.0), Font::new(9.0, MUTED).starting()),
            };
            canvas.text(at, &(index + 1).to_string(), font);
        }
    }

    fn stones(&self, canvas: &mut Canvas, origin: Point, side: f64, turn: usize) {
        let last_move = turn.checked_sub(1).map(|index| self.moves[index].indices());
        for (index, (x, y)) in self.corners(origin, side) {
            let centre = (x + side / 2.0, y + side / 2.0);
            if let Cell::Stone(symbol) = self.boards[turn].cells()[index] {
                let (fill, letter) = match self.colours[..] {
                    [_, _, _, ..] => (TINT, INK),
                    [first, _] if symbol == first => (DARK, PAPER),
                    ['A'] => (DARK, PAPER),
                    _ => (LIGHT, INK),
                };
                let size = if self.letters.is_empty() { 0.44 * side } else { 0.5 * side };
                canvas.circle(centre, 0.35 * side, Pen::new(fill, INK, 0.8));
                canvas.text(centre, &self.letter(symbol), Font::new(size, letter).bold());
            }
            match last_move {
                Some((from, _)) if from == index => {
                    canvas.circle(centre, 0.09 * side, Pen::new(ACCENT, NONE, 0.0));
                }
                Some((_, to)) if to == index => {
                    canvas.circle(centre, 0.45 * side, Pen::new(NONE, ACCENT, 2.0));
                }
                _ => {}
            }
        }
    }
}
