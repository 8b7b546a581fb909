//! Boards and tables, set in text.

use unicode_width::UnicodeWidthStr;

use super::theory::reasons::Run;
use super::theory::{Blocks, Board, Cell};
use crate::words::{Reader, Say, Text};

const MOST_CELLS_WRITTEN_OUT: u64 = 31;
const CELLS_IN_A_LINE: usize = 19;
const WIDEST_NUMBERED: usize = 24;
const WIDEST_FIGURE: usize = 74;
const TALLEST_FIGURE: usize = 20;

fn written(board: &Blocks) -> String {
    board.written_out(MOST_CELLS_WRITTEN_OUT).unwrap_or_else(|| board.to_string())
}

pub(super) fn ends_figure((start, goal): &(Blocks, Blocks)) -> String {
    format!("    {}  →  {}", written(start), written(goal))
}

/// A board under a label, with its cells' numbers if they fit. Empty if the board does not fit.
pub(super) fn board_figure(label: Text, board: &Board) -> Text {
    let (width, cells) = (board.width(), board.cells());
    if width > WIDEST_FIGURE || cells.len() / width > TALLEST_FIGURE {
        return "".say();
    }
    let pad = cells.len().to_string().len() + 1;
    let rows = cells.chunks(width).enumerate().map(|(row, cells)| {
        if width > WIDEST_NUMBERED || (!board.is_one_row() && width > WIDEST_NUMBERED / 3) {
            return cells.iter().map(|cell| cell.symbol()).collect();
        }
        let symbols: String = cells.iter().map(|cell| format!("{:>pad$}", cell.symbol())).collect();
        let number = |(cell, number): (&Cell, usize)| match cell {
            Cell::Missing => " ".repeat(pad),
            _ => format!("{number:>pad$}"),
        };
        let numbers: String = cells.iter().zip(row * width + 1..).map(number).collect();
        let between = if board.is_one_row() { "\n    " } else { "    " };
        format!("{symbols}{between}{}", numbers.trim_end())
    });
    Text::joined([label, rows.collect::<Vec<String>>().join("\n    ").say()], "\n\n    ")
}

/// Each stone under the number of its cell, indented as a figure.
pub(super) fn numbered(board: &Board) -> String {
    let width = board.cells().len().to_string().len() + 1;
    let per_line = if board.is_one_row() { CELLS_IN_A_LINE } else { board.width() };
    let rows = board.cells().chunks(per_line).enumerate().map(|(row, cells)| {
        let line = |label: &dyn Fn(usize, Cell) -> String| -> String {
            let labels = cells.iter().enumerate().map(|(column, &cell)| match cell {
                Cell::Missing => String::new(),
                _ => label(row * per_line + column + 1, cell),
            });
            labels
                .map(|label| format!("{label:>width$} "))
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        format!(
            "  {}\n  {}",
            line(&|number, _| number.to_string()),
            line(&|_, cell| cell.symbol().to_string())
        )
    });
    rows.collect::<Vec<_>>().join("\n")
}

pub(super) fn runs_table(rows: Vec<Option<Run>>) -> Text {
    Text::laid_out(move |reader| in_columns(&rows, reader))
}

fn in_columns(rows: &[Option<Run>], reader: Reader) -> String {
    let headings = [
        say!(frogs_runs_run),
        say!(frogs_runs_colour),
        say!(frogs_runs_moves),
        say!(frogs_runs_board),
    ];
    let mut table = vec![headings.map(|heading| reader.say(&heading))];
    table.extend(rows.iter().map(|row| match row {
        Some(Run { index, stone, length, after }) => {
            let after = after.as_ref().map(written).unwrap_or_default();
            [reader.say(index), stone.to_string(), length.to_string(), after]
        }
        None => ["…", "", "", ""].map(str::to_owned),
    }));
    if table[1][3].is_empty() {
        table[0][3].clear();
    }
    let widths = [0, 1, 2].map(|at| table.iter().map(|row| row[at].width()).max().unwrap_or(0));
    let lines = table.iter().map(|[index, stone, length, after]| {
        let [w0, w1, w2] = widths;
        format!("    {index:>w0$}  {stone:>w1$}  {length:>w2$}  {after}").trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}
