//! Decides statements about whole numbers with automata that read their digits. It knows no game,
//! and guesses nothing: all that the word "proved" rests on is here.

mod atoms;
mod automaton;
mod decide;
mod members;
mod numeration;
mod partition;
mod rewriting;
mod statement;
mod term;
#[cfg(test)]
mod tests;
mod translate;
mod unknown;
mod value;
mod written;

pub(crate) use automaton::{Automaton, Map};
pub(crate) use decide::{Attempt, Decision, Stop, automaton, decide, example, least};
pub(crate) use numeration::Numeration;
pub(crate) use statement::Statement;
pub(crate) use term::{Function, Part, Term};
pub(crate) use translate::{Partial, Translator};
pub(crate) use unknown::Unknown;
