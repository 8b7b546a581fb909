//! The words for the theory's moves, faults and reasons.

use super::explain::multiples;
use super::theory::reasons::Reason;
use super::theory::{Board, Illegal, Move};
use crate::words::{Say, Text};
use crate::{Play, Winner};

/// "40 − 16 = 24".
impl Say for Move {
    fn say(&self) -> Text {
        let difference = Text::joined([self.larger(), self.smaller()], " − ");
        Text::joined([difference, self.written().say()], " = ")
    }
}

impl Say for Board {
    fn say(&self) -> Text {
        Text::listed(self.numbers(), Say::say)
    }
}

impl Say for Illegal {
    fn say(&self) -> Text {
        match self {
            Self::GameOver => say!(difference_illegal_over),
            Self::NotPositive { written } => say!(difference_illegal_not_positive, written),
            Self::AlreadyThere { written } => say!(difference_illegal_there, written),
            Self::NotADifference { written } => say!(difference_illegal_no_pair, written),
        }
    }
}

impl Say for Reason {
    fn say(&self) -> Text {
        match self {
            Self::Divisor { gcd, given } => say!(difference_why_gcd, gcd, given),
            Self::Multiple { number, times, gcd } => {
                figure(Text::joined([number.say(), Text::joined([times, gcd], "·")], " = "))
            }
            Self::LeftOut { lines } => figure(say!(difference_why_left_out, lines)),
            Self::Confined { gcd, largest } => say!(difference_why_confined, gcd, largest),
            Self::Filled { gcd, size } => {
                say!(difference_why_filled, multiples = multiples(gcd, size))
            }
            Self::Length { size, given, length } => {
                say!(difference_why_length, size, given, length)
            }
            Self::Verdict { length, play, winner } => {
                let parity = match length.is_odd() {
                    _ if length.is_zero() => say!(difference_why_no_move),
                    true => say!(difference_why_odd, length),
                    false => say!(difference_why_even, length),
                };
                let (misere, winner) = (*play == Play::Misere, winner.player());
                Text::joined([parity, say!(difference_why_verdict, misere, winner)], " ")
            }
            Self::AnyGame => say!(difference_why_any_game),
            Self::Played { turn, by, played } => game_line(*turn, *by, played.say()),
        }
    }
}

fn figure(line: Text) -> Text {
    Text::joined(["    ".say(), line], "")
}

/// The moves of both players line up.
fn game_line(turn: usize, by: Winner, played: Text) -> Text {
    Text::laid_out(move |reader| {
        let label = |player: Winner| reader.say(&player.player()) + ": ";
        let [first, second] = [Winner::First, Winner::Second].map(|who| label(who).chars().count());
        format!("    {turn}. {:1$}{2}", label(by), first.max(second), reader.say(&played))
    })
}
