//! The Josephus problem.
//!
//! People sit in a circle, in seats 1 to n. Seat 1 says "one", seat 2 says "two", and so on; whoever
//! says the *step* leaves, and the next says "one". Turns count from 1. The last to be left is the
//! *survivor*, whose turn is n.
//!
//! ```
//! use oyun::josephus::{Circle, Goal, Step};
//! use oyun::{Budget, Int};
//!
//! let budget = Budget::default();
//! let legend = Circle::new(41, 3)?;
//! assert_eq!(legend.survivor(&budget)?, 31);
//! assert_eq!(legend.last(2, &budget)?.collect::<Result<Vec<_>, _>>()?, [16, 31]);
//! assert_eq!(legend.find_step(&Goal::save([16, 31]), 1, &budget)?, Some(3.into()));
//!
//! let cards = Circle::with_step(7, Step::deal("DU")?)?;
//! assert_eq!(cards.when(6, &budget)?, 7);
//!
//! let crowd = Circle::new(Int::from(2).pow(1000) + 5, 2)?;
//! assert_eq!(crowd.survivor(&budget)?, 11);
//! # Ok::<(), oyun::Error>(())
//! ```

mod answers;
mod api;
mod column;
mod dialogue;
mod documents;
mod draw;
mod explain;
mod lesson;
mod options;
mod play;
mod prove;
mod questions;
mod say;
mod searches;
mod setup;
mod summary;
mod theory;
mod watch;

pub use api::proof;
pub use prove::prove;
pub(crate) use questions::GAME;
pub use theory::{Circle, Cycles, Goal, Row, Seats, Sizes, Step, Target, find_size};
