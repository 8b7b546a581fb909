//! Exact integers and formulas, as people type them.

pub(crate) mod continued_fraction;
pub(crate) mod cost;
mod exact;
mod faults;
mod fibonacci;
mod formula;
mod fraction;
mod gcd;
mod list;
mod primality;
mod primes;
mod read;
mod say;
mod size;
mod spelling;

pub(crate) use crate::words::Grouping;
pub(crate) use {
    exact::Exact,
    faults::NumberFault,
    fibonacci::fibonacci,
    formula::{Binary, Comparison, Formula, Node, Tree, Unary, Use},
    fraction::Fraction,
    list::{is_list_word, list_items},
    read::read_int,
};
