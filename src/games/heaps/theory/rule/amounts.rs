//! The rules that need no formula: a set of amounts, and an octal code.

use std::fmt;

use crate::games::heaps::theory::faults::HeapsFault;
use crate::order::Order;
use crate::{Error, Result};

/// No amount may be greater, so that the sum of two fits a machine word.
const LARGEST_AMOUNT: u64 = 1_000_000_000_000_000_000;
pub(super) const MOST_PLACES: usize = 1000;

/// The amounts that may be taken, as rising ranges with gaps between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Amounts(Vec<(u64, u64)>);

impl Amounts {
    /// Each range holds both of its ends. They may overlap, and come in any order.
    pub(crate) fn new(mut ranges: Vec<(u64, u64)>) -> Result<Self> {
        ranges.retain(|(least, most)| least <= most);
        ranges.order();
        ranges.dedup_by(|next, last| {
            let touches = next.0 <= last.1.saturating_add(1);
            last.1 = if touches { last.1.max(next.1) } else { last.1 };
            touches
        });
        match (ranges.first(), ranges.last()) {
            (Some((1.., _)), Some((_, ..=LARGEST_AMOUNT))) => Ok(Self(ranges)),
            _ => Err(Error::from(HeapsFault::BadAmounts).at("take")),
        }
    }

    pub(crate) fn ranges(&self) -> &[(u64, u64)] {
        &self.0
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = u64> + '_ {
        self.0.iter().flat_map(|&(least, most)| least..=most)
    }

    pub(crate) fn largest(&self) -> u64 {
        self.0[self.0.len() - 1].1
    }

    /// The least and the most, if every amount between them may be taken.
    pub(crate) fn interval(&self) -> Option<(u64, u64)> {
        (self.0.len() == 1).then(|| self.0[0])
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = |&(least, most): &(u64, u64)| match most - least {
            0 => least.to_string(),
            1 => format!("{least},{most}"),
            _ => format!("{least}..{most}"),
        };
        f.write_str(&self.0.iter().map(range).collect::<Vec<_>>().join(","))
    }
}

/// The digits of an octal game. The one at index t says what taking t counters may leave: it has
/// 1 for nothing, 2 for one heap and 4 for two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code(pub(super) Vec<u8>);

impl Code {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        let (whole, places) = text.split_once(['.', ',', '·']).unwrap_or((text, ""));
        let is_octal = places.bytes().all(|digit| (b'0'..=b'7').contains(&digit));
        if !matches!(whole, "" | "0" | "4") || !is_octal || whole.len() + places.len() == 0 {
            return Err(HeapsFault::BadCode { text: text.to_owned() }.into());
        }
        if places.len() > MOST_PLACES {
            return Err(HeapsFault::TooLong { most: MOST_PLACES }.into());
        }
        let places = places.trim_end_matches('0').bytes().map(|digit| digit - b'0');
        Ok(Self([if whole == "4" { 4 } else { 0 }].into_iter().chain(places).collect()))
    }

    /// The place of the last digit that is not 0.
    pub(crate) fn last_place(&self) -> usize {
        self.0.len() - 1
    }

    /// Whether taking `amount` may leave so many heaps.
    pub(crate) fn allows(&self, amount: usize, heaps: usize) -> bool {
        heaps < 3 && self.0.get(amount).is_some_and(|digit| digit >> heaps & 1 == 1)
    }

    /// Each digit but 0, with the amounts that have it, in the order of their first.
    pub(crate) fn groups(&self) -> Vec<(u8, Vec<usize>)> {
        let mut groups: Vec<(u8, Vec<usize>)> = Vec::new();
        for (amount, &digit) in self.0.iter().enumerate().filter(|place| *place.1 != 0) {
            match groups.iter_mut().find(|group| group.0 == digit) {
                Some(group) => group.1.push(amount),
                None => groups.push((digit, vec![amount])),
            }
        }
        groups
    }

    /// The amounts whose taking may leave so many heaps.
    pub(crate) fn amounts(&self, heaps: usize) -> Vec<usize> {
        (0..self.0.len()).filter(|&amount| self.allows(amount, heaps)).collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.0[0])?;
        let places = if self.0.len() > 1 { &self.0[1..] } else { &[0] };
        places.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}
