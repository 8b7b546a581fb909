//! A whole number from text.

use std::str::FromStr;

use super::{Formula, Grouping, Use};
use crate::{Budget, Error, Int, Result};

/// Reads an argument that has no variables.
#[inline]
pub(crate) fn read_int(text: &str, grouping: Grouping, budget: &Budget) -> Result<Int> {
    match text.parse::<u64>() {
        Ok(small) => Ok(small.into()),
        Err(_) => {
            Formula::parse_argument(text, &[], grouping)?.used_as(Use::Value)?.eval(&[], budget)
        }
    }
}

/// Reads a number as people write it, or a formula, within the default [`Budget`].
///
/// ```
/// use oyun::Int;
///
/// assert_eq!("1,000,000".parse::<Int>()?, 1_000_000);
/// assert_eq!("fib(10) + 2.5e3".parse::<Int>()?, 2555);
/// assert!("7/2".parse::<Int>().is_err());
/// # Ok::<(), oyun::Error>(())
/// ```
impl FromStr for Int {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_int(text, Grouping::Comma, &Budget::default())
    }
}
