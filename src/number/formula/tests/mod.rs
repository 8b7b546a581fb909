mod examples;
mod limits;
mod notation;
mod properties;
mod roots;
mod types;

use super::*;
use crate::number::{fibonacci, read_int};
use crate::{ErrorKind, Lang};

fn read(text: &str) -> Result<Int> {
    read_int(text, Grouping::Comma, &Budget::default())
}
