//! What is said while a game is played.

use super::{Rules, leaves, paragraphs, place, sentences};
use crate::Int;
use crate::games::heaps::figures::{MOST_ROWS, columns, figure};
use crate::games::heaps::theory::reasons::Trap;
use crate::games::heaps::theory::{Move, Solver};
use crate::words::{Say, Text};

/// The rules, and how a move is typed, for a position of `count` numbers.
pub(crate) fn how_to_type(solver: &Solver, count: usize) -> Text {
    let (width, splits) = (solver.rule.width(), solver.rule.splits());
    let example = &"3/4/1/2"[..2 * width - 1];
    let typing = sentences([
        Some(say!(heaps_type, example)),
        (splits && width == 1).then(|| say!(heaps_type_split)),
        (splits || count > width).then(|| say!(heaps_type_line, example)),
    ]);
    Text::joined([Rules::of(solver, count).say(), typing], "\n")
}

/// A position for a terminal: a line for each part, numbered in a sum, with a small heap's counters.
pub(crate) fn board(numbers: &[Int], width: usize) -> Text {
    const MOST_COUNTERS: u64 = 50;
    let line = |(index, part): (usize, &[Int])| {
        let label = if numbers.len() > width { format!("{}: ", index + 1) } else { String::new() };
        let counters = match part {
            [heap] => heap.to_u64().filter(|&heap| heap <= MOST_COUNTERS).unwrap_or(0),
            _ => 0,
        };
        let counters: String =
            (0..counters).map(|at| if at % 5 == 0 { " ●" } else { "●" }).collect();
        let part = place(part);
        Text::laid_out(move |reader| {
            format!("  {label}{:>2} {counters}", reader.say(&part)).trim_end().to_owned()
        })
    };
    let mut lines: Vec<_> =
        numbers.chunks(width).enumerate().take(4 * MOST_ROWS).map(line).collect();
    lines.extend((numbers.len() > lines.len() * width).then(|| "  …".say()));
    Text::joined(lines, "\n")
}

/// "7 → 4", or "7 → 4 in heap 2".
pub(crate) fn made(step: &Move) -> Text {
    let (arrow, part) =
        (Text::joined([place(step.before()), leaves(step)], " → "), step.part() + 1);
    match step.before() {
        _ if !step.is_in_a_sum() => arrow,
        [_] => say!(heaps_made_in_heap, arrow, part),
        _ => say!(heaps_made_in_game, arrow, part),
    }
}

/// `legal` are the first few moves that `from` does have.
pub(crate) fn not_a_move(from: &[Int], to: &[Int], legal: &[Move], is_all: bool) -> Text {
    if legal.is_empty() {
        return say!(heaps_no_move_from, from = place(from));
    }
    let legal = legal.iter().map(leaves);
    let legal = if is_all { Text::or(legal) } else { Text::joined(legal, ", ") };
    say!(heaps_not_a_move, from = place(from), to = place(to), legal, is_all)
}

/// Why the loser cannot escape.
pub(crate) fn trapped(trap: &Trap, you_win: bool) -> Text {
    match trap {
        Trap::Over => say!(heaps_trap_over, you_win),
        Trap::Balanced { values, are_heaps } => paragraphs([
            say!(heaps_trap_balanced, are_heaps = *are_heaps, you_win),
            columns(values, &Int::ZERO),
        ]),
        Trap::OddSingles => say!(heaps_trap_odd_singles, you_win),
        Trap::Remainder { remainder, modulus } => {
            say!(heaps_trap_remainder, remainder, modulus, you_win)
        }
        Trap::Golden => say!(heaps_trap_golden, you_win),
        Trap::OutOfReach { term, most } => say!(heaps_trap_out_of_reach, term, most, you_win),
        Trap::Answers { moves, is_all } => {
            let row = |(step, answer): &(Move, Option<Move>)| match (place(step.numbers()), answer)
            {
                (after, Some(answer)) => {
                    vec![say!(heaps_answered_by, after, answer = place(answer.numbers()))]
                }
                (after, None) => vec![say!(heaps_last_move_loses, after)],
            };
            let rows = moves.iter().map(row).chain((!is_all).then(|| vec!["…".say()]));
            paragraphs([say!(heaps_trap_answers, you_win), figure(rows.collect())])
        }
    }
}
