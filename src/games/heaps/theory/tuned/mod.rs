//! The methods that need a rule of a certain shape.

pub(super) mod closed;
mod grid;
mod lines;
mod marking;
mod period;
mod sparse;
mod strip;

pub(super) use lines::Lines;
pub(super) use marking::Marking;
pub use period::Period;
pub(super) use period::Sequence;
