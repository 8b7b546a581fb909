//! The rules, the formulas and their reasons: typed, with no I/O and no prose.

// A `Circle` is taken apart into a `Count`, which knows only places counted from whoever says "one",
// and a `Frame`, which turns places into seats. A single place is followed through the count by
// `laps` while the circle is longer than the step, and by `turnwise` after that. Whole orders come
// from the `decoder`. A row is a `Circle` of another `Layout`, whose places are followed by `passes`.

pub(crate) mod by_search;
mod circle;
mod count;
mod cycles;
mod decoder;
mod faults;
mod find_size;
mod find_step;
mod foresight;
mod frame;
mod goal;
mod laps;
mod pace;
mod passes;
mod period;
mod questions;
pub(crate) mod reasons;
mod row;
mod seats;
mod step;
mod survivors;
#[cfg(test)]
mod tests;
mod trace;
mod turnwise;
mod window;

pub use circle::Circle;
pub(crate) use circle::Layout;
pub use cycles::Cycles;
pub(crate) use faults::JosephusFault;
pub(crate) use find_size::find_size_under;
pub use find_size::{Sizes, Target, find_size};
pub use goal::Goal;
pub(crate) use period::Period;
pub use row::Row;
pub use seats::Seats;
pub use step::Step;
pub(crate) use step::StepKind;
pub(crate) use survivors::Survivors;
