//! The Josephus problem's own arguments and options.

use crate::ask::options::{NAMES, TURN};
use crate::ask::{Choice, Declaration, Field, Form, Usual, choice, fields};

/// The number of people, the turn, and the number still in.
const STEP_FORM: Form = Form::Formula(&["n", "t", "r"]);

/// What the page asks of a lesson.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Rules,
    Table,
    Sheet,
    Why,
    Proof,
}

choice!(Part: "rules" => Part::Rules, "table" => Part::Table, "sheet" => Part::Sheet, "why" => Part::Why, "proof" => Part::Proof);

fields! {
    N "n" Form::Number, is_bare: true, least: Some(1), rivals: &[NAMES] => josephus_help_n;
    STEP "step" STEP_FORM, letter: Some('k'), least: Some(1), usual: Usual::Number(2),
        placeholder: Some("K"), is_always_stated: true => josephus_help_step;
    SKIP "skip" STEP_FORM, least: Some(0), rivals: &[STEP], placeholder: Some("K") => josephus_help_skip;
    STEPS "steps" Form::Numbers, rivals: &[STEP, SKIP] => josephus_help_steps;
    DEAL "deal" Form::Text, rivals: &[STEP, SKIP, STEPS], placeholder: Some("PATTERN") => josephus_help_deal;
    START "start" Form::Seat, usual: Usual::FirstSeatUnless(ROW) => josephus_help_start;
    FIRST "first" Form::Seat, rivals: &[START, ROW] => josephus_help_first;
    REVERSE "reverse" Form::Flag => josephus_help_reverse;
    BOUNCE "bounce" Form::Flag => josephus_help_bounce;
    ROW "row" Form::Flag, rivals: &[BOUNCE] => josephus_help_row;
    AFRESH "afresh" Form::Flag, only_with: Some(ROW) => josephus_help_afresh;
    LAST "last" Form::Number, least: Some(1) => josephus_help_last;
    SEAT "seat" Form::Seat => josephus_help_seat;
    FRIEND "friend" Form::Seat, only_with: Some(SEAT) => josephus_help_friend;
    SAVE "save" Form::Seats, rivals: &[SEAT, TURN] => josephus_help_save;
    ORDER "order" Form::Seats, rivals: &[SAVE, SEAT, TURN] => josephus_help_order;
    MIN "min" Form::Number, usual: Usual::Number(1), placeholder: Some("K") => josephus_help_min;
    MAX "max" Form::Number, placeholder: Some("M") => josephus_help_max;
    PART "part" Part::FORM, is_listed: false => josephus_help_part;
}

pub(super) const LEFT_AT_THE_END: Field =
    &Declaration { help: phrase!(josephus_help_left_at_the_end), ..*LAST };
pub(super) const SIZE_OR_SIZES: Field = &Declaration { form: Form::NumberOrSpan, ..*N };
pub(super) const LEAVING_TURN: Field =
    &Declaration { help: phrase!(josephus_help_leaving_turn), ..*TURN };
pub(super) const TURNS_PLAYED: Field =
    &Declaration { help: phrase!(josephus_help_turns_played), ..*TURN };
pub(super) const OWN_SEAT: Field = &Declaration { help: phrase!(josephus_help_own_seat), ..*SEAT };
pub(super) const SAVE_ONE: Field =
    &Declaration { form: Form::Seat, help: phrase!(josephus_help_save_one), ..*SAVE };
pub(super) const SAVE_ONE_OR_LAST: Field =
    &Declaration { form: Form::SeatOrLast, help: phrase!(josephus_help_save_one_or_last), ..*SAVE };
