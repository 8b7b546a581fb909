//! Numbers set out in columns, for explanations and hints.

use super::theory::reasons::Strip;
use crate::Int;
use crate::words::shorten::digits;
use crate::words::{Say, Text};

/// Binary columns are written out only as far as a line and a glance allow.
const MOST_COLUMNS: usize = 20;
pub(super) const MOST_ROWS: usize = 16;
const CELLS_IN_A_ROW: usize = 12;

/// Lines whose first cells are set to the left and the others to the right, in columns.
pub(super) fn figure(rows: Vec<Vec<Text>>) -> Text {
    Text::laid_out(move |reader| {
        let said = |row: &Vec<Text>| row.iter().map(|cell| reader.say(cell)).collect();
        let rows: Vec<Vec<String>> = rows.iter().map(said).collect();
        let width = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
        };
        let line = |row: &Vec<String>| {
            let cells = row.iter().enumerate().map(|(column, cell)| match width(column) {
                width if column == 0 => format!("{cell:width$}"),
                width => format!("{cell:>width$}"),
            });
            format!("    {}", cells.collect::<Vec<_>>().join(" ").trim_end())
        };
        rows.iter().map(line).collect::<Vec<_>>().join("\n")
    })
}

/// A row with a wider gap after its label.
fn row(label: impl Say, cells: impl Iterator<Item = impl Say>) -> Vec<Text> {
    let label = Text::joined([label.say(), " ".say()], "");
    [label].into_iter().chain(cells.map(|cell| cell.say())).collect()
}

/// The values in binary, over a row that marks the odd columns; nothing if they are too many or long.
pub(super) fn columns(values: &[Int], total: &Int) -> Text {
    let count = values.iter().map(Int::bits).fold(1, usize::max);
    if count > MOST_COLUMNS || values.len() > MOST_ROWS {
        return "".say();
    }
    let places = || (0..count).rev();
    let bit = |value: &Int, place: usize| value.to_u64().unwrap_or(0) >> place & 1;
    let heading = (count <= 8).then(|| row("", places().map(|place| 1_u64 << place)));
    let rows = values.iter().map(|value| row(value, places().map(|place| bit(value, place))));
    let marks = places().map(|place| if bit(total, place) == 1 { "↑" } else { "·" });
    figure(heading.into_iter().chain(rows).chain([row(say!(heaps_odd_row), marks)]).collect())
}

/// The heaps, under which stand a letter for lost or won, and any Grundy values.
pub(super) fn strip(strip: &Strip) -> Text {
    let letter = |is_won| if is_won { say!(heaps_strip_won) } else { say!(heaps_strip_lost) };
    let band = |cells: &[(u64, bool, Option<Int>)]| {
        let mut rows = vec![
            row(say!(heaps_strip_heap), cells.iter().map(|cell| format!("{:2}", cell.0))),
            row(say!(heaps_strip_fate), cells.iter().map(|cell| letter(cell.1))),
            row(say!(heaps_strip_value), cells.iter().filter_map(|cell| cell.2.as_ref())),
        ];
        rows.retain(|row| row.len() > 1);
        figure(rows)
    };
    Text::joined(strip.cells.chunks(CELLS_IN_A_ROW).map(band), "\n\n")
}

/// "20 = 13 + 5 + 2", with a gap before the last term if some are skipped.
pub(super) fn sum_of(heap: &Int, terms: &[Int], skipped: usize) -> String {
    let mut terms: Vec<_> = terms.iter().map(|term| digits(term).0).collect();
    if skipped > 0 {
        terms.insert(terms.len() - 1, "…".into());
    }
    let between = if heap.bits() > 24 { "\n      + " } else { " + " };
    format!("    {}{}= {}", digits(heap).0, &between[..between.len() - 2], terms.join(between))
}
