//! Finite automata that read several numbers at once, a digit of each at a time.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use super::Numeration;
use super::partition::{classes, slowness};
use crate::{Budget, Int, Result};

const UNITS_PER_STEP: u64 = 20;
const UNITS_PER_STATE: u64 = 100;
/// For a state's key, twice over, and its place in the table of keys.
const BYTES_PER_STATE: usize = 160;

/// Multiplies and folds. Whatever is hashed is bounded by the budget anyway.
#[derive(Default)]
pub(crate) struct Folding(u64);

impl Hasher for Folding {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * 0x9E37_79B9_7F4A_7C15;
            self.0 = (product >> 64) as u64 ^ product as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(crate) type Map<K, V> = HashMap<K, V, BuildHasherDefault<Folding>>;

/// A set of lists of numbers. It starts in state 0 and reads the most significant digits first.
///
/// It is minimal, leading zeros leave it in state 0, and it accepts only digits that the
/// numeration allows. So two are equal exactly when they hold the same lists.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Automaton {
    numeration: Numeration,
    width: usize,
    letters: usize,
    next: Vec<u32>,
    accepting: Vec<bool>,
    /// The state from which nothing is accepted.
    dead: Option<usize>,
}

impl Automaton {
    /// The automaton with this table, unless leading zeros would matter to it.
    pub(crate) fn from_table(
        numeration: Numeration,
        next: &[Vec<usize>],
        accepting: &[bool],
        width: usize,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let step = |&state: &usize, letter: usize| Ok(Some(next[state][letter]));
        let build = || Self::explore(numeration, width, 0, step, |&at| accepting[at], budget);
        (next[0][0] == 0).then(build).transpose()
    }

    /// Follows `step` from `start`, which the letter 0 must lead back to. `None` rejects for good.
    pub(super) fn explore<K: Clone + Eq + Hash>(
        numeration: Numeration,
        width: usize,
        start: K,
        mut step: impl FnMut(&K, usize) -> Result<Option<K>>,
        accepts: impl Fn(&K) -> bool,
        budget: &Budget,
    ) -> Result<Self> {
        let marks = marks(numeration, width);
        // Beside its key, a state knows the tracks on which a 0 must come next.
        let mut keys = vec![None, Some((start, 0))];
        let mut known: Map<_, u32> = Map::default();
        known.extend(keys[1].clone().map(|start| (start, 1)));
        let (mut next, mut accepting) = (vec![0; marks.len()], vec![false]);
        while let Some((key, barred)) = keys.get_mut(accepting.len()).and_then(Option::take) {
            let units = UNITS_PER_STATE + UNITS_PER_STEP * marks.len() as u64;
            budget.spend(units * slowness(keys.len()))?;
            budget.admit_memory(keys.len() as f64 * (BYTES_PER_STATE + 24 * marks.len()) as f64)?;
            accepting.push(accepts(&key));
            for (letter, &(nonzero, bars)) in marks.iter().enumerate() {
                let target = if barred & nonzero == 0 { step(&key, letter)? } else { None };
                next.push(target.map_or(0, |target| {
                    *known.entry((target, bars)).or_insert_with_key(|new| {
                        keys.push(Some(new.clone()));
                        keys.len() as u32 - 1
                    })
                }));
            }
        }
        assert_eq!(next[marks.len()], 1, "leading zeros must not matter");
        let letters = marks.len();
        Self { numeration, width, letters, next, accepting, dead: None }.minimal(1, budget)
    }

    /// Merges the states that no word tells apart, and numbers them breadth first from `start`.
    fn minimal(self, start: usize, budget: &Budget) -> Result<Self> {
        let class = classes(&self.next, &self.accepting, budget)?;
        let (mut members, mut names, mut next) = (vec![start], vec![None; class.len()], Vec::new());
        names[class[start]] = Some(0);
        while let Some(&state) = members.get(next.len() / self.letters) {
            for letter in 0..self.letters {
                let target = self.next(state, letter);
                next.push(*names[class[target]].get_or_insert_with(|| {
                    members.push(target);
                    members.len() as u32 - 1
                }));
            }
        }
        let accepting = members.iter().map(|&state| self.accepting[state]).collect();
        // Exploring made state 0 the dead one.
        let dead = names[class[0]].map(|name| name as usize);
        Ok(Self { next, accepting, dead, ..self })
    }

    /// Runs two automata side by side. Each sees the letters in its own view.
    pub(super) fn product(
        [(left, left_view), (right, right_view)]: [(&Self, &[usize]); 2],
        width: usize,
        join: fn(bool, bool) -> bool,
        budget: &Budget,
    ) -> Result<Self> {
        let needs_both = !(join(false, false) || join(false, true) || join(true, false));
        let step = |&(ours, theirs): &(usize, usize), letter: usize| {
            let pair = (left.next(ours, left_view[letter]), right.next(theirs, right_view[letter]));
            let is_dead = needs_both && (left.is_dead(pair.0) || right.is_dead(pair.1));
            Ok((!is_dead || pair == (0, 0)).then_some(pair))
        };
        let accepts = |pair: &(usize, usize)| join(left.accepting[pair.0], right.accepting[pair.1]);
        Self::explore(left.numeration, width, (0, 0), step, accepts, budget)
    }

    /// Reads `width` numbers, and guesses the digits of others: a new letter stands for any of the
    /// old ones that are listed for it.
    pub(super) fn projected(
        &self,
        width: usize,
        old: &[Vec<usize>],
        budget: &Budget,
    ) -> Result<Self> {
        let mut after = vec![Vec::new(); self.states() * old.len()];
        for (at, targets) in after.iter_mut().enumerate() {
            let all = old[at % old.len()].iter().map(|&letter| self.next(at / old.len(), letter));
            targets.extend(all.filter(|&target| !self.is_dead(target)).map(|target| target as u32));
            targets.sort_unstable();
            targets.dedup();
        }
        budget.spend(UNITS_PER_STEP * after.len() as u64 + 3 * self.next.len() as u64)?;
        let (mut seen, mut total) = (vec![false; self.states()], 0);
        let mut step = |set: &Vec<u32>, letter: usize| {
            let (mut targets, mut work) = (Vec::new(), set.len());
            for &state in set {
                let after = &after[state as usize * old.len() + letter];
                work += after.len();
                let is_new = |&&to: &&u32| !std::mem::replace(&mut seen[to as usize], true);
                targets.extend(after.iter().filter(is_new));
            }
            targets.iter().for_each(|&target: &u32| seen[target as usize] = false);
            targets.sort_unstable();
            total += if letter == 0 { set.len() } else { 0 };
            budget.spend(30 + 3 * work as u64 + 12 * targets.len() as u64)?;
            budget.admit_memory(8.0 * (total * old.len()) as f64)?;
            Ok(Some(targets).filter(|targets| !targets.is_empty()))
        };
        // A guessed number may be longer than those that are read.
        let mut start = vec![0];
        while let Some(more) = step(&start, 0)?.filter(|more| more.len() > start.len()) {
            start = more;
        }
        let accepts = |set: &Vec<u32>| set.iter().any(|&state| self.accepting[state as usize]);
        let is_empty = self.is_dead(0);
        let step = |set: &_, letter| if is_empty { Ok(Some(vec![0])) } else { step(set, letter) };
        Self::explore(self.numeration, width, start, step, accepts, budget)
    }

    pub(crate) fn numeration(&self) -> Numeration {
        self.numeration
    }

    /// How many numbers it reads.
    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn letters(&self) -> usize {
        self.letters
    }

    pub(crate) fn states(&self) -> usize {
        self.accepting.len()
    }

    #[inline]
    pub(crate) fn next(&self, state: usize, letter: usize) -> usize {
        self.next[state * self.letters + letter] as usize
    }

    pub(crate) fn is_accepting(&self, state: usize) -> bool {
        self.accepting[state]
    }

    /// Whether nothing is accepted from this state on.
    #[inline]
    pub(crate) fn is_dead(&self, state: usize) -> bool {
        self.dead == Some(state)
    }

    /// For long numbers, first charge their [`Numeration::cost`].
    pub(crate) fn accepts(&self, numbers: &[Int]) -> bool {
        let read = |state, letter| self.next(state, letter);
        numbers.iter().all(|number| *number >= 0)
            && self.accepting[self.numeration.word(numbers).into_iter().fold(0, read)]
    }
}

/// For each letter, as bits: the tracks whose digit is not 0, and those where a 0 must follow.
fn marks(numeration: Numeration, width: usize) -> Vec<(u32, u32)> {
    (0..width).fold(vec![(0, 0)], |lower, track| {
        let with = |digit: u8| {
            let (nonzero, bars) =
                (u32::from(digit > 0), u32::from(numeration.needs_zero_after(digit)));
            lower.iter().map(move |marks| (marks.0 | nonzero << track, marks.1 | bars << track))
        };
        (0..numeration.radix() as u8).flat_map(with).collect()
    })
}
