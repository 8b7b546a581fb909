//! What every layer needs to speak: the catalogue of messages, prose, and a canvas for pictures.
//!
//! The sentences themselves are under `locales/`. The build turns each into a type, so a message
//! that is missing, or is given the wrong values, does not compile.

/// A message with its values, as a [`Text`]: `say!(value_too_small, value, least = 3)`.
macro_rules! say {
    ($id:ident) => { $crate::words::Say::say(&phrase!($id)) };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::messages::$id {
            $($name: $crate::words::Fills::fill(&say!(@value $name $($value)?))),+
        }
        .text()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message with no values, as a constant [`Phrase`].
macro_rules! phrase {
    ($id:ident) => {
        $crate::words::messages::$id
    };
}

pub(crate) mod canvas;
mod catalogue;
mod languages;
mod picture;
pub(crate) mod prose;
mod reader;
pub(crate) mod shorten;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use catalogue::{Phrase, messages};
pub(crate) use languages::Grouping;
pub use languages::Lang;
pub use picture::{Moment, Picture};
pub(crate) use reader::Reader;
pub(crate) use shorten::printable;
pub(crate) use text::{Fills, Say, Text};
