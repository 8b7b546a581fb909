//! The words for the theory's positions, faults and reasons.

use super::figures::{chain_rows, game_line, golden_test, nim_sum, subtraction};
use super::theory::reasons::{Reason, Step};
use super::theory::{Ending, EuclidFault, Illegal, Position, Rules};
use crate::words::{Say, Text};
use crate::{Int, Play, Winner};

/// "51 and 30", or "(2, 3) and (3, 5)".
impl Say for Position {
    fn say(&self) -> Text {
        let bracketed = |(a, b): &(Int, Int)| {
            Text::joined(["(".say(), Text::joined([a, b], ", "), ")".say()], "")
        };
        match self.pairs() {
            [(a, b)] => Text::and([a, b]),
            pairs => Text::listed(pairs, bracketed),
        }
    }
}

impl Say for Step {
    fn say(&self) -> Text {
        match self.is_short() {
            true => subtraction(self).say(),
            false => say!(euclid_long_move, times = self.times),
        }
    }
}

pub(super) fn is_misere(rules: Rules) -> bool {
    rules.play() == Play::Misere
}

/// When play stops, and who has then won.
pub(super) fn ending(rules: Rules) -> Text {
    let stop = match rules.ending() {
        Ending::Zero => say!(euclid_ending_zero),
        Ending::Equal => say!(euclid_ending_equal),
        Ending::Multiple => say!(euclid_ending_multiple),
    };
    say!(euclid_ending, stop, misere = is_misere(rules))
}

impl Say for EuclidFault {
    fn say(&self) -> Text {
        match self {
            Self::Unpaired { given } => say!(euclid_unpaired, given),
            Self::ZeroNotAllowed => say!(euclid_zero_not_allowed),
            Self::MisereGrundy => say!(euclid_misere_grundy),
            Self::GridHasNoTurns => say!(euclid_grid_has_no_turns),
            Self::OnePairOnly { given } => say!(euclid_one_pair_only, given),
        }
    }
}

impl Say for Illegal {
    fn say(&self) -> Text {
        match self {
            Self::Over => say!(euclid_illegal_over),
            Self::NotSmaller { larger } => say!(euclid_illegal_not_smaller, larger),
            Self::Negative => say!(euclid_illegal_negative),
            Self::Zero => say!(euclid_illegal_zero),
            Self::NotAMultiple { larger, taken, smaller } => {
                say!(euclid_illegal_not_a_multiple, larger, taken, smaller)
            }
        }
    }
}

impl Say for Reason {
    fn say(&self) -> Text {
        let figure = |line: Text| Text::joined(["    ".say(), line], "");
        match self {
            Self::Rules(rules) => say!(euclid_why_rules, ending = ending(*rules)),
            Self::Over => say!(euclid_why_over),
            Self::EqualNumbers => say!(euclid_why_equal),
            Self::Ratio { small, large, above, working } => {
                say!(euclid_why_ratio, above, working = golden_test(small, large, working))
            }
            Self::Control => say!(euclid_why_control),
            Self::Finish(rules) => {
                let then = match rules.ending() {
                    Ending::Zero => say!(euclid_why_finish_zero, misere = is_misere(*rules)),
                    Ending::Equal => say!(euclid_why_finish_equal),
                    Ending::Multiple => say!(euclid_why_finish_multiple),
                };
                say!(euclid_why_finish, then)
            }
            Self::ChoiceWins => say!(euclid_why_choice_wins).capitalised(),
            Self::FirstChoice { turn: 1, step } => {
                say!(euclid_why_choice_now, choices = step.choices)
            }
            Self::FirstChoice { turn, step: Step { small, large, choices, .. } } => {
                let player = Winner::first_if(turn % 2 == 1).player();
                say!(euclid_why_choice_later, forced = turn - 1, player, small, large, choices)
            }
            Self::DistantChoice => say!(euclid_why_choice_distant),
            Self::AllForced { odd, play } => {
                say!(euclid_why_all_forced, odd, misere = *play == Play::Misere)
            }
            Self::WinningMove(step) => say!(euclid_why_winning_move, step),
            Self::OnlyMove(step) => say!(euclid_why_only_move, step),
            Self::PerfectGame => say!(euclid_why_perfect_game),
            Self::Row { turn, step } => game_line(*turn, step),
            Self::LeftOut { lines } => figure(say!(euclid_why_left_out, lines)),
            Self::AndSoOn => figure(say!(euclid_why_and_so_on)),
            Self::GrundyValues => say!(euclid_why_grundy),
            Self::Pair { place, a, b, value, chain } => {
                let pair = say!(euclid_why_pair, place, a, b, value);
                Text::joined([figure(pair), chain_rows(chain)], "")
            }
            Self::Total { values, total } if values.is_empty() => say!(euclid_why_total, total),
            Self::Total { values, total } => {
                say!(euclid_why_total_worked, working = nim_sum(values, total))
            }
            Self::LosingTotal { play: Play::Normal, .. } => say!(euclid_why_losing_total),
            Self::LosingTotal { all_forced, .. } => {
                say!(euclid_why_losing_total_misere, forced = all_forced)
            }
            Self::Rebalance { place, step, from, to, total } => {
                say!(euclid_why_rebalance, place, step, from, to, forced = *total == 1)
            }
            Self::NoGoodMove => say!(euclid_why_no_good_move),
            Self::Verdict(winner) => say!(euclid_why_verdict, winner = winner.player()),
        }
    }
}
