//! A rule: which moves a position has.

mod alternative;
mod amounts;
mod cases;
mod choosing;
mod divisors;
mod estimate;
mod form;
mod kind;
mod lanes;
mod mover;
mod parse;
mod plan;
mod reach;
mod shifts;
mod span;
mod splits;
mod steps;
mod straight;

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use super::faults::HeapsFault;
use crate::{Budget, Error, Int, Result};
pub(crate) use alternative::{Alternative, Choice};
pub(crate) use amounts::{Amounts, Code};
pub(crate) use form::{VARIABLES, Words};
pub(crate) use kind::Kind;
pub(crate) use lanes::Lanes;
pub(crate) use mover::{Batch, Mover, word};
pub(crate) use shifts::{Run, Shifts, Vector};
pub(crate) use splits::{Split, Splits};
pub(crate) use steps::{Scope, Step, Window};

/// The rules that have a name. One that starts with `0.` is an octal code.
pub(crate) const NAMED: [(&str, &str); 7] = [
    ("nim", "n-k"),
    ("wythoff", "a-k,b | a,b-k | a-k,b-k"),
    ("fibonacci", "a-k,2k where k<=b"),
    ("squares", "n-k^2"),
    ("grundy", "k & n-k where 2k<n"),
    ("kayles", "0.77"),
    ("dawson", "0.137"),
];

/// The moves of a game. The default is Nim. Cloning is cheap.
///
/// Text parses as alternatives between `|` or `or`, each giving the numbers after a move, or as one of the
/// names `nim`, `wythoff`, `fibonacci`, `squares`, `grundy`, `kayles` and `dawson`. The numbers of a
/// position are `a` (or `n`), `b`, `c` and `d`; `k`, `l` and `m` are the player's choices; `&` splits the game.
///
/// ```
/// use oyun::heaps::Rule;
///
/// let wythoff: Rule = "a-k,b | a,b-k | a-k,b-k".parse()?;
/// assert_eq!(wythoff.width(), 2);
/// let race: Rule = "n+k for k in 1..3 where n+k<=21".parse()?;
/// assert_eq!(race.width(), 1);
/// assert!("a-k,b | a-k".parse::<Rule>().is_err());
/// # Ok::<(), oyun::Error>(())
/// ```
#[derive(Clone)]
pub struct Rule(Arc<Parsed>);

struct Parsed {
    /// A written rule as it was typed, a list of amounts, or an octal code.
    text: String,
    width: usize,
    /// Empty for a list of amounts or an octal code, whose shape says everything.
    alternatives: Vec<Alternative>,
    kind: OnceLock<Kind>,
}

impl Rule {
    /// A move takes one of these amounts from one heap.
    ///
    /// ```
    /// assert_eq!(oyun::heaps::Rule::take([4, 1, 3])?.to_string(), "1,3,4");
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no amount, or one is 0 or above 10^18.
    pub fn take(amounts: impl IntoIterator<Item = u64>) -> Result<Self> {
        Self::take_ranges(amounts.into_iter().map(|amount| amount..=amount))
    }

    /// As [`Rule::take`], for ranges of any length.
    ///
    /// ```
    /// assert_eq!(oyun::heaps::Rule::take_ranges([1..=1_000_000])?.to_string(), "1..1000000");
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no amount, or one is 0 or above 10^18.
    pub fn take_ranges(ranges: impl IntoIterator<Item = RangeInclusive<u64>>) -> Result<Self> {
        let amounts = Amounts::new(ranges.into_iter().map(RangeInclusive::into_inner).collect())?;
        Ok(Self::unwritten(amounts.to_string(), Kind::Take(amounts)))
    }

    /// An octal game, such as `0.77`, `.77` or `4.07`. The digit in place t says what taking t
    /// counters from a heap may leave: it is the sum of 1 for nothing, 2 for one heap and 4 for two.
    ///
    /// ```
    /// assert_eq!(oyun::heaps::Rule::octal(".770")?, "kayles".parse()?);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no such code, or has more than 1,000 places.
    pub fn octal(code: &str) -> Result<Self> {
        let code = Code::parse(code).map_err(|error| error.at("octal"))?;
        Ok(Self::unwritten(code.to_string(), code.into()))
    }

    /// How many numbers a position has, from 1 to 4. More numbers make a sum of games.
    ///
    /// ```
    /// assert_eq!("fibonacci".parse::<oyun::heaps::Rule>()?.width(), 2);
    /// # Ok::<(), oyun::Error>(())
    /// ```
    pub fn width(&self) -> usize {
        self.0.width
    }

    fn unwritten(text: String, kind: Kind) -> Self {
        Self(Arc::new(Parsed { text, width: 1, alternatives: Vec::new(), kind: kind.into() }))
    }

    fn written(text: &str) -> Result<Self> {
        let (alternatives, width) = parse::parse(text)?;
        let kind = OnceLock::new();
        Ok(Self(Arc::new(Parsed { text: text.to_owned(), width, alternatives, kind })))
    }

    pub(crate) fn kind(&self) -> &Kind {
        self.0.kind.get_or_init(|| kind::kind_of(self))
    }

    /// Whether it has alternatives, and is not a list of amounts or an octal code.
    pub(crate) fn is_written(&self) -> bool {
        !self.0.alternatives.is_empty()
    }

    /// As they were written. A list of amounts or an octal code is spelt out.
    pub(crate) fn alternatives(&self) -> Result<Cow<'_, [Alternative]>> {
        let texts: Vec<_> = match (self.is_written(), self.kind()) {
            (false, Kind::Take(amounts)) => {
                let range = |&(least, most): &(u64, u64)| match least == most {
                    true => format!("n-{least}"),
                    false => format!("n-k for k in {least}..{most}"),
                };
                amounts.ranges().iter().map(range).collect()
            }
            (false, Kind::Octal(code)) => {
                let way = |(taken, heaps): (usize, usize)| match heaps {
                    0 => format!("n-{taken} where n={taken}"),
                    1 => format!("n-{taken} where n>{taken}"),
                    _ => format!("k & n-{taken}-k where 2k<=n-{taken}"),
                };
                let ways =
                    (0..=code.last_place()).flat_map(|taken| [0, 1, 2].map(|heaps| (taken, heaps)));
                ways.filter(|&(taken, heaps)| code.allows(taken, heaps)).map(way).collect()
            }
            _ => return Ok(Cow::Borrowed(&self.0.alternatives)),
        };
        let parsed = texts.iter().map(|text| Ok(parse::parse(text)?.0));
        Ok(parsed.collect::<Result<Vec<_>>>()?.concat().into())
    }

    /// Its moves as vectors, where what they take does not depend on the position.
    pub(crate) fn shifts(&self) -> Option<&Shifts> {
        match self.kind() {
            Kind::Nim(shifts) | Kind::Wythoff(shifts) | Kind::Shifts(shifts) => Some(shifts),
            _ => None,
        }
    }

    /// Whether some move leaves more than one part.
    pub(crate) fn splits(&self) -> bool {
        match self.is_written() {
            true => self.0.alternatives.iter().any(|one| one.results.len() > self.width()),
            false => matches!(self.kind(), Kind::Octal(code) if !code.amounts(2).is_empty()),
        }
    }

    /// Whether some choice must divide a number.
    pub(super) fn has_divisors(&self) -> bool {
        self.0
            .alternatives
            .iter()
            .flat_map(|one| &one.plan.levels)
            .any(|level| level.divides.is_some())
    }

    /// Where the positions of one number end: the greatest that has a move or that a move leaves,
    /// such as 21 in the race to 21. `None` if no end is found.
    pub(crate) fn last_position(&self, budget: &Budget) -> Option<Int> {
        /// Moves are listed from so many of the last positions that may have one.
        const LOOKED_AT: i64 = 2000;
        let alternatives = &self.0.alternatives;
        if self.width() > 1 || alternatives.is_empty() {
            return None;
        }
        budget.within(10_000_000, |share| {
            let reach = |one: &Alternative| word(&one.plan.last_with_a_move(share).ok()??).ok();
            let top = alternatives.iter().try_fold(0, |top, one| Some(reach(one)?.max(top)))?;
            let (mut mover, mut last) = (Mover::unordered(self), None);
            for position in ((top - LOOKED_AT).max(0)..=top).rev() {
                let listing = mover.each(&[position], share, &mut |batch| {
                    let numbers = batch.columns().iter().flatten().copied();
                    last = last.max(numbers.chain([position]).max());
                    Ok(true)
                });
                if listing.is_err() && share.remaining() == 0 {
                    break;
                }
            }
            last.map(Int::from)
        })
    }

    /// Whether this move, which leaves the part at the result `first` no smaller, can be repeated
    /// from there for ever.
    pub(super) fn feeds_itself(&self, alternative: usize, values: &Words, first: usize) -> bool {
        self.0.alternatives[alternative].plan.feeds_itself(values, first, self.width())
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::written(NAMED[0].1).expect("Nim is a rule")
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let name = text.replace(['İ', 'ı'], "i").to_lowercase();
        let is_a_word = name.chars().count() > 2 && name.chars().all(char::is_alphabetic);
        match NAMED.iter().find(|named| named.0 == name) {
            Some((_, code)) if code.starts_with("0.") => Self::octal(code),
            Some((_, written)) => Self::written(written),
            None if is_a_word || name.is_empty() => {
                Err(HeapsFault::UnknownName { name: text.to_owned() }.into())
            }
            // As a formula this would be a move to a fraction, and so silently no move at all.
            None if text.contains('.') && Code::parse(text).is_ok() => {
                Err(HeapsFault::CodeAsRule { text: text.to_owned() }.into())
            }
            None => Self::written(text),
        }
        .map_err(|error| error.at("rule"))
    }
}

/// Rules are equal if they are of the same kind and spelt alike.
impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.0.text == other.0.text && self.is_written() == other.is_written()
    }
}

impl Eq for Rule {}

/// The written rule, the list of amounts or the octal code.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rule").field(&self.0.text).finish()
    }
}
