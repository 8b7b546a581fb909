//! The frogs puzzle.
//!
//! Stones `A` stand on the left and stones `B` on the right, with a gap between: `AA_BB`. Swap the
//! sides. A stone slides one cell into a gap, or jumps one stone of the other colour into a gap,
//! in either direction. Cells count from 1.
//!
//! [`Sides`] answers for that start at any size. [`Puzzle`] takes any board, goal and [`Rules`].
//!
//! ```
//! use oyun::Budget;
//! use oyun::frogs::{Puzzle, Rules, Sides};
//!
//! let sides = Sides::new(3, 3)?;
//! assert_eq!(sides.fewest_moves(), 15);
//! assert_eq!(sides.at(6)?.to_string(), "_ (AB)^3");
//!
//! let budget = Budget::default();
//! assert_eq!(Puzzle::new("_BAAB", None, Rules::default())?.distance(&budget)?, Some(6));
//! let dead = Puzzle::new("AAB_ABB", None, Rules::default().forward_only())?;
//! assert_eq!(dead.solve(&budget)?, None);
//! # Ok::<(), oyun::Error>(())
//! ```

mod answers;
mod api;
mod count;
mod draw;
mod explain;
mod figures;
mod hints;
mod lesson;
mod options;
mod play;
mod prove;
mod questions;
mod reasons;
mod say;
mod summary;
mod theory;

pub use api::proof;
pub use prove::prove;
pub(crate) use questions::GAME;
pub use theory::{Blocks, Board, Cell, Colour, Move, Moves, Puzzle, Rules, Runs, Sides};
