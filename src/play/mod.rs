//! Games in progress. A game is its start and its moves: undo, hints, `check` and links all replay them.
//!
//! A game gives its rules as an [`Arena`], its hints as a [`Coach`], its start as [`Asked`], its
//! JSON as [`Shown`], and its prompts as a [`Dialogue`].

mod arena;
mod asked;
mod chance;
mod coach;
mod dialogue;
pub(crate) mod options;
mod public;
mod questions;
mod session;
mod shown;
mod terminal;
mod verdict;

pub use arena::Stage;
pub(crate) use arena::{Arena, Attempt, Harm, MOST_LEGAL, Players, Script, Worth, listed};
pub(crate) use asked::Asked;
pub(crate) use chance::Dice;
pub(crate) use coach::{Coach, Ending};
pub(crate) use dialogue::{Command, Dialogue, Mover};
pub use public::{Hint, Match};
pub(crate) use questions::{checked, played};
pub(crate) use shown::Shown;
pub(crate) use terminal::{Conversation, Next};
pub use verdict::Verdict;
pub(crate) use verdict::judge;
