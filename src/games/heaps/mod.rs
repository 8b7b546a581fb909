//! Take-away games under your own rule: Nim, subtraction and octal games, Wythoff's game and more.
//!
//! Two players take turns to change some whole numbers as a [`Rule`] allows. Whoever cannot move
//! loses, or in misère play wins. A [`Game`] picks its method from what the rule means: a closed form
//! or a proved period where there is one, and otherwise a search whose table it keeps.
//!
//! ```
//! use oyun::heaps::{Game, Rule};
//! use oyun::{Budget, Int, Play, Winner};
//!
//! let budget = Budget::default();
//! let mut divisors = Game::new("n-k where k<n and n%k=0".parse()?, Play::Normal);
//! assert_eq!(divisors.winner([12], &budget)?, Winner::First);
//! assert_eq!(divisors.winning_move([12], &budget)?.unwrap().numbers(), [11]);
//!
//! let mut game = Game::new(Rule::take([1, 3, 4])?, Play::Normal);
//! assert_eq!(game.period(&budget)?.length(), 7);
//! assert_eq!(game.grundy([Int::from(10).pow(1000)], &budget)?, 2);
//! # Ok::<(), oyun::Error>(())
//! ```

mod answers;
mod api;
mod draw;
mod explain;
mod figures;
mod lesson;
mod options;
mod play;
mod prove;
mod questions;
mod say;
mod table;
mod theorem;
mod theory;
mod typing;

pub use api::proof;
pub(crate) use questions::GAME;
pub use theory::{Game, Line, Move, Period, Rule};
