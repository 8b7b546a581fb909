//! The Game of Euclid.
//!
//! Two numbers are on the board. A move takes a positive multiple of the smaller from the larger,
//! and whoever makes a 0 wins. The first player wins exactly when the numbers are equal or their
//! ratio exceeds the golden ratio.
//!
//! [`Rules`] chooses another [`Ending`] or misère play, and [`Position::sum`] puts several pairs
//! side by side. Every answer is exact, at any size.
//!
//! ```
//! use oyun::euclid::{self, Position, Rules};
//! use oyun::{Budget, Winner};
//!
//! let budget = Budget::default();
//! let position = Position::new(51, 30, Rules::default())?;
//! assert_eq!(position.winner(&budget)?, Winner::First);
//! assert_eq!(position.winning_move(&budget)?, Some(Position::new(21, 30, Rules::default())?));
//!
//! let mut game = Vec::new();
//! for pair in position.line(&budget)? {
//!     let (a, b) = pair?;
//!     game.push(format!("{a} {b}"));
//! }
//! assert_eq!(game, ["51 30", "21 30", "21 9", "12 9", "3 9", "3 0"]);
//!
//! assert_eq!(euclid::count(1..=300, 1..=300, Rules::default(), &budget)?, 55_808);
//! # Ok::<(), oyun::Error>(())
//! ```

mod answers;
mod api;
mod column;
mod draw;
mod explain;
mod figures;
mod lesson;
mod options;
mod play;
mod questions;
mod say;
mod theory;

pub use api::proof;
pub(crate) use questions::GAME;
pub use theory::{Ending, Length, Line, Position, Rules, count};
