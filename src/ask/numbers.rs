//! A list of numbers, in which a range stays a range.

use std::sync::Arc;

use crate::Int;

/// A copy shares its numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Numbers {
    /// Each run's first number, and how many it has.
    runs: Arc<Vec<(Int, u32)>>,
    count: usize,
    /// The length of the longest.
    bits: usize,
}

impl Numbers {
    /// Adds `count` numbers, from `first` up.
    pub(crate) fn push(&mut self, first: Int, count: u32) {
        self.bits = self.bits.max(first.bits()).max((&first + u64::from(count) - 1).bits());
        self.count += count as usize;
        Arc::make_mut(&mut self.runs).push((first, count));
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }

    pub(crate) fn bits(&self) -> usize {
        self.bits
    }

    /// The numbers as they would be typed, if that saves spelling out a long range.
    pub(crate) fn with_ranges(&self) -> Option<Vec<String>> {
        const LONGEST_SPELT_OUT: u32 = 32;
        let typed = |(first, count): &(Int, u32)| match count {
            1 => first.to_string(),
            _ => format!("{first}..{}", first + u64::from(count - 1)),
        };
        self.runs
            .iter()
            .any(|run| run.1 > LONGEST_SPELT_OUT)
            .then(|| self.runs.iter().map(typed).collect())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Int> + Send + use<> {
        let runs = self.runs.clone();
        (0..runs.len()).flat_map(move |run| {
            let (first, count) = runs[run].clone();
            (0..u64::from(count)).map(move |offset| &first + offset)
        })
    }
}
