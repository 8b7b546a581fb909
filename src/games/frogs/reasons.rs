//! The words for each step of an explanation.

use super::figures::{board_figure, ends_figure, runs_table};
use super::say::{cells, moves};
use super::theory::Disorder;
use super::theory::reasons::{Reason, Wall};
use crate::words::{Say, Text};

fn blocks<const N: usize>(blocks: [Text; N]) -> Text {
    Text::joined(blocks, "\n\n")
}

impl Say for Reason {
    fn say(&self) -> Text {
        match self {
            Self::Start { a, b, gaps, ends } => {
                blocks([say!(frogs_why_start, a, b, gaps), ends.as_ref().map(ends_figure).say()])
            }
            Self::OneSided { stones, gaps, moves: total } => {
                say!(frogs_why_one_sided, way = cells(gaps), stones, gaps, moves = moves(total))
            }
            Self::Travel { a, b, a_each, b_each, total } => {
                let (a_way, b_way, total) = (cells(a_each), cells(b_each), cells(total));
                say!(frogs_why_travel, a, b, a_each, b_each, a_way, b_way, total)
            }
            Self::Jumps { a, b, jumps } => say!(frogs_why_jumps, a, b, jumps),
            Self::Bound { travel, jumps, slides, moves } => {
                say!(frogs_why_bound, travel, jumps, slides, total = moves)
            }
            Self::Closing { spare, approach, crossing, departure } => {
                let (spare, moves) = (cells(spare), moves(approach + crossing + departure));
                say!(frogs_why_closing, spare, approach, crossing, departure, moves)
            }
            Self::Runs { count, rows } => {
                let shortened = rows.iter().any(Option::is_none);
                blocks([say!(frogs_why_runs, count, shortened), runs_table(rows.clone())])
            }
            Self::Fewest { moves } => say!(frogs_why_fewest, total = moves),
            Self::Setting { start, goal, rules } => blocks([
                rules.say(),
                board_figure(say!(frogs_why_board), start),
                board_figure(say!(frogs_why_goal), goal),
            ]),
            Self::Renamed { a, b } => say!(frogs_why_renamed, a, b),
            Self::Trains { a, b, trains, moves } => {
                say!(frogs_why_trains, a, b, trains, total = moves)
            }
            Self::Slides { moves: Some(total), .. } => {
                say!(frogs_why_slides, moves = moves(*total))
            }
            Self::Slides { moves: None, forward_only } => say!(frogs_why_slides_fail, forward_only),
            Self::LongJumps { a, b, gaps, moves } => {
                say!(frogs_why_long_jumps, a, b, gaps, total = moves)
            }
            Self::NoPassing => say!(frogs_why_no_passing),
            Self::GoalBehind => say!(frogs_why_goal_behind),
            Self::Solved => say!(frogs_why_solved),
            Self::Disorder(disorder @ Disorder { a_before_b, a_before_gap, gap_before_b }) => {
                let total = disorder.total();
                say!(frogs_why_disorder, a_before_b, a_before_gap, gap_before_b, total)
            }
            Self::ForwardSuffices { moves } => say!(frogs_why_forward_suffices, total = moves),
            Self::BackwardNeeded { bound, backward, moves, by_cut } => {
                say!(frogs_why_backward_needed, bound, backward, total = moves, by_cut)
            }
            Self::Searched { moves: Some(total) } => {
                say!(frogs_why_searched, moves = moves(*total))
            }
            Self::Searched { moves: None } => say!(frogs_why_search_fails),
            Self::Solution { moves } => say!(frogs_why_solution, cells = moves.join(", ")),
            Self::Blocked(wall) => blocks([say!(frogs_why_blocked, wall), say!(frogs_why_walls)]),
            Self::Doomed => blocks([say!(frogs_why_doomed), say!(frogs_why_walls)]),
            Self::Delay { length, moves: cells, forced, board } => {
                let (listed, cells) = (!cells.is_empty(), cells.join(", "));
                let delay = say!(frogs_why_delay, forced, moves = moves(*length), listed, cells);
                blocks([delay, board_figure(say!(frogs_why_leads_to), board)])
            }
            Self::LastMoves(last) => {
                let each =
                    last.iter().map(|(from, wall)| say!(frogs_why_builds_a_wall, from, wall));
                Text::joined([say!(frogs_why_no_move_avoids)].into_iter().chain(each), " ")
            }
        }
    }
}

impl Say for Wall {
    fn say(&self) -> Text {
        let Self { stone, cell, blocker, pair: (one, other) } = self;
        say!(frogs_wall, stone, cell, blocker, one, other)
    }
}
