//! The difference game.
//!
//! Distinct positive numbers are on a board. A move writes the positive difference of two of them,
//! if it is not there yet. Whoever cannot move loses, or in misère play wins.
//!
//! Every game ends with all the multiples of the gcd up to the largest number, so its length and
//! its winner are settled before the first move. This game is also called Euclid's game; for the
//! one where a multiple of one number is taken from the other, see [`euclid`](crate::euclid).
//!
//! ```
//! use oyun::difference::Board;
//! use oyun::{Budget, Play, Winner};
//!
//! let (board, budget) = (Board::new([16, 40])?, Budget::default());
//! assert_eq!(board.gcd(&budget)?, 8);
//! assert_eq!(board.length(&budget)?, 3);
//! assert_eq!(board.winner(Play::Normal, &budget)?, Winner::First);
//!
//! let written = board.line(&budget)?.collect::<oyun::Result<Vec<_>>>()?;
//! assert_eq!(written, [24, 8, 32]);
//! # Ok::<(), oyun::Error>(())
//! ```

mod answers;
mod api;
mod draw;
mod explain;
mod lesson;
mod options;
mod play;
mod questions;
mod say;
mod theory;

pub use api::proof;
pub(crate) use questions::GAME;
pub use theory::{Board, Line, Move};
