//! What is wrong with a guess at a law.

use super::place;
use crate::games::heaps::theory::proof::NoValue;
use crate::words::{Say, Text};

impl Say for NoValue {
    fn say(&self) -> Text {
        say!(prove_no_value, place = place(&self.position), cause = self.cause.fault())
    }
}
