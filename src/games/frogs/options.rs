//! The frogs puzzle's own arguments and options.

use super::theory::{Board, Colour};
use crate::ask::options::TURN;
use crate::ask::{Choice, Declaration, Field, Form, Usual, Variable, choice, fields};
use crate::play::options::MOVES;

/// What a stone may jump over.
#[derive(Clone, Copy)]
pub(super) enum Jump {
    Other,
    Any,
}

/// Which part of the page's lesson is wanted.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Rules,
    Answer,
    Reason,
    Proof,
    Solution,
    Size,
    Table,
    Handout,
}

choice!(Jump: "other" => Self::Other, "any" => Self::Any);
choice!(Part:
    "rules" => Self::Rules,
    "answer" => Self::Answer,
    "reason" => Self::Reason,
    "proof" => Self::Proof,
    "solution" => Self::Solution,
    "size" => Self::Size,
    "table" => Self::Table,
    "handout" => Self::Handout,
);
choice!(Colour: "a" => Self::A, "b" => Self::B);

fields! {
    A "a" Form::Number, is_bare: true => frogs_help_a;
    B "b" Form::Number, is_bare: true, usual: Usual::Like(A) => frogs_help_b;
    GAPS "gaps" Form::Number, least: Some(1), usual: Usual::Number(1), placeholder: Some("G") => frogs_help_gaps;
    BOARD "board" Form::Board, is_bare: true, rivals: &[A, B, GAPS], recognised_by: Some(Board::is_meant_by) => frogs_help_board;
    GOAL "goal" Form::Board, only_with: Some(BOARD) => frogs_help_goal;
    LEAD "lead" Colour::FORM, rivals: &[BOARD] => frogs_help_lead;
    FORWARD_ONLY "forward_only" Form::Flag => frogs_help_forward_only;
    JUMP "jump" Jump::FORM => frogs_help_jump;
    REACH "reach" Form::Number, usual: Usual::Number(2), placeholder: Some("R") => frogs_help_reach;
    RUNS "runs" Form::Numbers, rivals: &[MOVES] => frogs_help_runs;
    SIDE "n" Form::Number, is_listed: false, least: Some(0), rivals: &[A, B] => frogs_help_side;
    POND "pond" Form::Flag, is_listed: false => frogs_help_pond;
    PART "part" Part::FORM, is_listed: false => frogs_help_part;
}

pub(super) const LEAD_OF_RUNS: Field = &Declaration { rivals: &[], only_with: Some(RUNS), ..*LEAD };
pub(super) const MOVES_MADE: Field = &Declaration { help: phrase!(frogs_help_moves_made), ..*TURN };

pub(super) const VARIABLES: &[Variable] = &[
    Variable::of(TURN),
    Variable::of(A),
    Variable::of(B),
    Variable::of(GAPS),
    // The number a side.
    Variable {
        name: "n",
        worked_out: Some(|question, _| {
            Ok(question.int(SIDE).or(question.int(A)).filter(|_| !question.has(B)).cloned())
        }),
        ..Variable::of(A)
    },
];

/// Other letters than A, B, T and F are colours only beside a goal, where case and hyphens are rare.
pub(super) fn is_hyphened_board(word: &str, resembles_an_option: bool) -> bool {
    let name = word.trim_start_matches('-').split('=').next().unwrap_or_default();
    name.chars().all(|c| "abtfABTF_-./#".contains(c))
        || !resembles_an_option
            && (!word.starts_with("--") || !name.starts_with(char::is_lowercase))
}
