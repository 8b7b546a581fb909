//! Ways to write a number in digits.

use dashu_int::ops::BitTest;

use crate::Int;
use crate::number::cost;

/// Each place is worth `times` the place after it and, if `adds`, the next as well. Then the
/// digits go up to `times`, and that digit is always followed by 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numeration {
    times: u8,
    adds: bool,
}

impl Numeration {
    pub(crate) const BINARY: Self = Self { times: 2, adds: false };
    pub(crate) const TERNARY: Self = Self { times: 3, adds: false };
    /// The places 1, 2, 3, 5, 8, …
    pub(crate) const ZECKENDORF: Self = Self { times: 1, adds: true };
    /// The places 1, 3, 7, 17, 41, …
    pub(crate) const PELL: Self = Self { times: 2, adds: true };

    /// How many digits there are.
    pub(crate) fn radix(self) -> usize {
        usize::from(self.times + u8::from(self.adds))
    }

    /// Whether only 0 may follow this digit.
    pub(crate) fn needs_zero_after(self, digit: u8) -> bool {
        digit == self.times
    }

    /// Whether a number's second half, in [`Self::appended`], can be other than 0.
    pub(super) fn adds(self) -> bool {
        self.adds
    }

    /// Digits read so far are kept as (u, v): with j more to come, they are worth u times the
    /// place j and v times the place j − 1. At the end that is u + v. This reads one more.
    #[inline]
    pub(crate) fn appended(self, (u, v): (i64, i64), digit: i64) -> (i64, i64) {
        (i64::from(self.times) * u + v + digit, if self.adds { u } else { 0 })
    }

    /// The worth of the places, from the last.
    pub(crate) fn places(self) -> impl Iterator<Item = Int> {
        let next = move |(place, lower): &(Int, Int)| {
            let added = if self.adds { lower } else { &Int::ZERO };
            Some((place * u64::from(self.times) + added, place.clone()))
        };
        std::iter::successors(Some((Int::ONE, Int::ONE)), next).map(|pair| pair.0)
    }

    /// The work of [`Self::digits`] or [`Self::number`].
    pub(crate) fn cost(self, bits: usize) -> f64 {
        bits as f64 * if self == Self::BINARY { 10.0 } else { 10.0 * cost::add(bits) }
    }

    /// The digits of a number that is not negative, from the first. 0 has none.
    pub(crate) fn digits(self, number: &Int) -> Vec<u8> {
        if self == Self::BINARY {
            return (0..number.bits()).rev().map(|at| u8::from(number.0.bit(at))).collect();
        }
        let (mut count, mut higher, mut place) = (0, Int::ONE, Int::ONE);
        for next in self.places().skip(1) {
            if higher > *number {
                break;
            }
            (count, place, higher) = (count + 1, higher, next);
        }
        let (mut rest, mut digits) = (number.clone(), vec![0; count]);
        for digit in &mut digits {
            while rest >= place {
                rest -= &place;
                *digit += 1;
            }
            let times = u64::from(self.times);
            let lower = if self.adds { higher - &place * times } else { &place / times };
            (higher, place) = (place, lower);
        }
        digits
    }

    pub(crate) fn number(self, digits: &[u8]) -> Int {
        let worth = digits.iter().rev().zip(self.places());
        worth.fold(Int::ZERO, |sum, (&digit, place)| sum + place * u64::from(digit))
    }

    /// How many letters there are for so many numbers. A letter is one digit of each.
    pub(crate) fn letters(self, width: usize) -> usize {
        self.radix().saturating_pow(width as u32)
    }

    /// The digit that a letter holds for the number at `track`.
    #[inline]
    pub(crate) fn digit(self, letter: usize, track: usize) -> u8 {
        (letter / self.letters(track) % self.radix()) as u8
    }

    /// For each letter over the variables `outer`, the letter that it shows to `inner`.
    pub(crate) fn views(self, outer: &[usize], inner: &[usize]) -> Vec<usize> {
        let worth = |variable: &usize| {
            let tracks = (0..inner.len()).filter(|&track| inner[track] == *variable);
            tracks.map(|track| self.letters(track) as i64).sum()
        };
        let sums = self.sums(&outer.iter().map(worth).collect::<Vec<_>>());
        sums.into_iter().map(|letter| letter as usize).collect()
    }

    /// For each letter, the sum of its digits times these factors.
    pub(crate) fn sums(self, factors: &[i64]) -> Vec<i64> {
        factors.iter().fold(vec![0], |lower, factor| {
            let with = |digit: i64| lower.iter().map(move |sum| sum + digit * factor);
            (0..self.radix() as i64).flat_map(with).collect()
        })
    }

    /// The letters of some numbers that are not negative, from the first.
    pub(crate) fn word(self, numbers: &[Int]) -> Vec<usize> {
        let mut word = Vec::new();
        for (track, number) in numbers.iter().enumerate() {
            let digits = self.digits(number);
            word.resize(word.len().max(digits.len()), 0);
            for (letter, &digit) in word.iter_mut().zip(digits.iter().rev()) {
                *letter += usize::from(digit) * self.letters(track);
            }
        }
        word.reverse();
        word
    }

    /// The number at `track` of a word.
    pub(crate) fn track(self, word: &[usize], track: usize) -> Int {
        let word = word.iter().skip_while(|&&letter| letter == 0);
        self.number(&word.map(|&letter| self.digit(letter, track)).collect::<Vec<_>>())
    }
}
