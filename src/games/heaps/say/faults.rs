//! What is wrong with a rule, or with a question about its game.

use super::place;
use crate::Int;
use crate::games::heaps::theory::faults::{Flaw, HeapsFault};
use crate::games::heaps::theory::rule::NAMED;
use crate::words::shorten::quoted;
use crate::words::{Say, Text, printable};

impl Say for HeapsFault {
    fn say(&self) -> Text {
        match self {
            Self::Syntax { text, place, flaw } => {
                say!(heaps_syntax, text = quoted(text), place, flaw)
            }
            Self::UnknownName { name } => {
                let names = NAMED.map(|named| named.0).join(", ");
                say!(heaps_unknown_name, name = quoted(name), names)
            }
            Self::TooLong { most } => say!(heaps_too_long, most),
            Self::BadAmounts => say!(heaps_bad_amounts),
            Self::BadCode { text } => say!(heaps_bad_code, text = quoted(text)),
            Self::CodeAsRule { text } => say!(heaps_code_as_rule, text = quoted(text)),
            Self::Count { given, width } => say!(heaps_count, given, width),
            Self::Unbounded { position, name } => {
                say!(heaps_unbounded, position = place(position), name)
            }
            Self::Fails { position, choices, cause } => {
                let (position, cause) = (place(position), cause.fault());
                let chosen =
                    |(name, value): &(&str, Int)| Text::joined([name.say(), value.say()], " = ");
                match choices.is_empty() {
                    true => say!(heaps_fails, position, cause),
                    false => say!(
                        heaps_fails_with,
                        position,
                        cause,
                        choices = Text::and(choices.iter().map(chosen))
                    ),
                }
            }
            Self::Cycle { positions, skipped } => {
                let mut shown: Vec<_> = positions.iter().map(|position| place(position)).collect();
                if *skipped > 0 {
                    shown.insert(shown.len() - 1, say!(heaps_cycle_gap, skipped));
                }
                say!(heaps_cycle, cycle = Text::joined(shown, " → "))
            }
            Self::Endless { from, to } => say!(heaps_endless, from = place(from), to = place(to)),
            Self::TooLarge => say!(heaps_too_large),
            Self::TooManySums => say!(heaps_too_many_sums),
            Self::MisereGrundy => say!(heaps_misere_grundy),
            Self::NoPeriodTest => say!(heaps_no_period_test),
            Self::NoPeriodYet { heaps } => say!(heaps_no_period_yet, heaps),
            Self::PictureHasNoTurns => say!(heaps_picture_has_no_turns),
        }
    }
}

impl Say for Flaw {
    fn say(&self) -> Text {
        match self {
            Self::NoNumber => say!(heaps_flaw_no_number),
            Self::NoCondition => say!(heaps_flaw_no_condition),
            Self::DoubledSign => say!(heaps_flaw_doubled_sign),
            Self::BetweenMoves => say!(heaps_flaw_between_moves),
            Self::Divides => say!(heaps_flaw_divides),
            Self::OnlyAmounts => say!(heaps_flaw_only_amounts),
            Self::Joined => say!(heaps_flaw_joined),
            Self::Twice { word } => say!(heaps_flaw_twice, word),
            Self::ForAfterWhere => say!(heaps_flaw_for_after_where),
            Self::ForShape => say!(heaps_flaw_for_shape),
            Self::RangeUses { name, used } => say!(heaps_flaw_range_uses, name, used),
            Self::TwoRanges { name } => say!(heaps_flaw_two_ranges, name),
            Self::TakenOrLeft { amount } => {
                say!(heaps_flaw_taken_or_left, amount = printable(amount))
            }
            Self::MoveOrValue { formula } => {
                say!(heaps_flaw_move_or_value, formula = printable(formula))
            }
            Self::TooWide { most } => say!(heaps_flaw_too_wide, most),
            Self::Uneven { given, first } => say!(heaps_flaw_uneven, given, first),
            Self::NoSuchNumber { name, width } => say!(heaps_flaw_no_such_number, name, width),
        }
    }
}
