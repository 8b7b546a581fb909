//! Who wins, how, and why, for four classic games and your own, exactly and at any size.
//!
//! Each game has a module, which opens with its rules and an example: [`josephus`], [`frogs`],
//! [`difference`], [`euclid`] and [`heaps`]. Each can explain itself as [`Prose`], draw a [`Picture`],
//! and start a [`Match`] to be played or checked. Numbers are [`Int`]s. Whatever may take long takes
//! a [`Budget`], and gives an [`Error`] rather than run past it. [`ask()`] takes any question as
//! JSON, whole tables included, and [`ClassList`] reads the people in a pasted list.
//!
//! ```
//! use oyun::{Budget, ErrorKind, Int, josephus::Circle};
//!
//! let budget = Budget::default();
//! assert_eq!(Circle::new(41, 3)?.survivor(&budget)?, 31);
//!
//! let crowd: Int = "10^30".parse()?;
//! let refusal = Circle::new(crowd, 10_u64.pow(15))?.survivor(&budget).unwrap_err();
//! assert_eq!(refusal.kind(), ErrorKind::OverLimit);
//! # Ok::<(), oyun::Error>(())
//! ```
//!
//! The default feature `cli` builds the `oyun` program. Without it the library reads no clock, file
//! or environment, and builds for wasm. The feature `threads` lets long work use a second core,
//! and `serde`, which is on by default too, lets an [`Int`] be stored.
// What only the command line calls is checked for use by the default build.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[macro_use]
mod words;

mod ask;
mod budget;
mod door;
mod error;
mod format;
mod games;
mod input;
mod int;
mod logic;
mod number;
mod order;
mod play;
mod run;
mod search;
#[cfg(test)]
mod seeded;
mod table;

#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod server;

pub use ask::Ruling;
pub use ask::conjecture::Conjecture;
pub use ask::proof::Proof;
pub use budget::{Budget, Progress};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use door::ask;
pub use error::{Error, ErrorKind, Result};
pub use games::{difference, euclid, frogs, heaps, josephus};
pub use input::{ClassList, ListColumn, ListRow, NotAPerson};
pub use int::Int;
pub use play::{Hint, Match, Stage, Verdict};
pub use search::{Play, Winner};
pub use words::prose::{Block, Prose};
pub use words::{Lang, Moment, Picture};

/// For the tests of the whole and the fuzzer. These reach every game, so as unit tests they would
/// have all of the program compiled a second time.
#[cfg(debug_assertions)]
#[doc(hidden)]
pub mod checks {
    #[cfg(feature = "cli")]
    pub use crate::cli::{check_file, plain_answers};
    pub use crate::games::check_declarations;
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
