//! The sentences of an answer: a line that says what was asked, and then what was found.

use super::say::{self, with_a_gap};
use super::theory::{Blocks, Colour, Puzzle, Rules, Sides};
use crate::Int;
use crate::words::Text;
use crate::words::shorten::cut_in_the_middle;

const RUNS_IN_FULL: u64 = 44;
const RUNS_AT_EACH_END: u64 = 4;

pub(super) fn of_sides(
    sides: &Sides,
    rules: Rules,
    found: impl IntoIterator<Item = Option<Text>>,
) -> Text {
    let setting = say!(frogs_setting, start = start(sides), rules = in_short(rules));
    Text::joined([setting].into_iter().chain(found.into_iter().flatten()), "\n")
}

pub(super) fn of_puzzle(puzzle: &Puzzle, found: Text) -> Text {
    let [(start, shortened), (goal, _)] =
        [puzzle.start(), puzzle.goal()].map(|board| cut_in_the_middle(&board.to_string()));
    let start = say!(frogs_boards, start, goal, shortened);
    Text::joined([say!(frogs_setting, start, rules = in_short(puzzle.rules())), found], "\n")
}

/// The lengths of the runs, where there are several.
pub(super) fn runs(sides: &Sides) -> Option<Text> {
    let count = sides.run_count().filter(|count| *count > 1)?;
    let shortened = count > RUNS_IN_FULL;
    let runs = run_lengths(sides, &count, shortened);
    Some(say!(frogs_count_runs, runs, shortened, count))
}

/// The lengths of all `count` runs, or of the first and last few.
pub(super) fn run_lengths(sides: &Sides, count: &Int, is_cut: bool) -> Text {
    let (head, tail) = match count.to_u64() {
        Some(count) if !is_cut => (count, 0),
        _ => (RUNS_AT_EACH_END, RUNS_AT_EACH_END),
    };
    let places = (1..=head).map(Int::from).chain((0..tail).rev().map(|back| count - back));
    with_a_gap(places.map(|place| sides.run(&place)), is_cut)
}

/// What stands before the list of moves.
pub(super) fn moves(sides: &Sides, window: Option<(Int, Int)>) -> Text {
    let (notation, fewest) =
        (say!(frogs_notation, one_gap = sides.gaps == 1), sides.fewest_moves());
    match window {
        Some((from, to)) => led(sides, say!(frogs_some_moves, from, to, notation)),
        None if fewest.is_zero() => say!(frogs_nothing_moves, start = start(sides)),
        None => led(sides, say!(frogs_all_moves, moves = say::moves(fewest), notation)),
    }
}

pub(super) fn at(sides: &Sides, turn: &Int, board: &Blocks) -> Text {
    led(sides, say!(frogs_board_after, turn, moves = sides.fewest_moves(), board))
}

/// `moves` may be only the first of them.
pub(super) fn solved(puzzle: &Puzzle, distance: u64, moves: &[String]) -> Text {
    let notation = say!(frogs_notation, one_gap = puzzle.gaps() == 1);
    let lines = [
        Some(say!(frogs_distance, moves = distance)),
        (!moves.is_empty()).then(|| say!(frogs_solution, notation, moves = moves.join(", "))),
        ((moves.len() as u64) < distance).then(|| say!(frogs_solution_shortened)),
    ];
    Text::joined(lines.into_iter().flatten(), "\n")
}

/// The sides have been written the other way round, as they stand in the default goal.
pub(super) fn already_sorted(puzzle: &Puzzle, typed: &str) -> Text {
    const LONGEST_WRITTEN_OUT: u64 = 31;
    let written =
        |at: Blocks| at.written_out(LONGEST_WRITTEN_OUT).unwrap_or_else(|| at.to_string());
    let board = puzzle.sides().at(0).map(written).unwrap_or_default();
    let renamed = typed.contains(['T', 't', 'F', 'f']);
    let board = if renamed { board.replace('A', "T").replace('B', "F") } else { board };
    say!(frogs_already_sorted, renamed, board)
}

fn led(sides: &Sides, found: Text) -> Text {
    let a_leads = sides.b.is_zero() || sides.lead == Colour::A && !sides.a.is_zero();
    let rules = say!(frogs_leads, colour = if a_leads { 'A' } else { 'B' });
    Text::joined([say!(frogs_setting, start = start(sides), rules), found], "\n")
}

fn start(Sides { a, b, gaps, .. }: &Sides) -> Text {
    say!(frogs_sides, a, b, gaps)
}

fn in_short(Rules { forward_only, jump_any, reach }: Rules) -> Text {
    say!(frogs_rules_in_short, forward_only, jump_any, reach)
}
