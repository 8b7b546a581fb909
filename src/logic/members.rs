//! Lists what an automaton accepts.

use super::{Automaton, Map};
use crate::{Budget, Int, Result};

const UNITS_PER_STEP: u64 = 30;

/// Is shown something, and says whether to stop.
type Visit<'a, T> = &'a mut dyn FnMut(&T) -> Result<bool>;

impl Automaton {
    /// A member with the fewest digits. Of single numbers it is the least.
    pub(crate) fn first(&self) -> Option<Vec<Int>> {
        // States are numbered breadth first, so each is first entered by its least word.
        let mut entered = vec![None; self.states()];
        for state in 0..self.states() {
            for letter in 0..self.letters() {
                entered[self.next(state, letter)].get_or_insert((state, letter));
            }
        }
        let mut state = (0..self.states()).find(|&state| self.is_accepting(state))?;
        let mut word = Vec::new();
        while let Some((before, letter)) = entered[state].filter(|_| state > 0) {
            word.push(letter);
            state = before;
        }
        word.reverse();
        Some(self.numbers(&word))
    }

    fn numbers(&self, word: &[usize]) -> Vec<Int> {
        (0..self.width()).map(|track| self.numeration().track(word, track)).collect()
    }

    /// Shows the members of at most `length` digits, the shortest first.
    pub(crate) fn each_member(
        &self,
        length: usize,
        budget: &Budget,
        visit: Visit<[Int]>,
    ) -> Result<bool> {
        self.each_word(&vec![0; length], 1, budget, &mut |word| visit(&self.numbers(word)))
    }

    /// Shows, in rising order, each last number that makes a member with the others. If there are
    /// infinitely many, it stops at some length that is past the first.
    pub(crate) fn each_last(
        &self,
        others: &[Int],
        budget: &Budget,
        visit: Visit<Int>,
    ) -> Result<bool> {
        let numeration = self.numeration();
        let bits = others.iter().map(Int::bits).max().unwrap_or(0) + self.states();
        budget.charge(self.width() as f64 * numeration.cost(bits))?;
        let word = [vec![0; self.states()], numeration.word(others)].concat();
        self.each_word(&word, numeration.letters(others.len()), budget, &mut |word| {
            budget.charge(word.len() as f64 * crate::number::cost::add(bits))?;
            visit(&numeration.track(word, others.len()))
        })
    }

    /// Shows in order each accepted word whose letters are those given plus multiples of `stride`.
    fn each_word(
        &self,
        given: &[usize],
        stride: usize,
        budget: &Budget,
        visit: Visit<[usize]>,
    ) -> Result<bool> {
        let mut barren = Map::default();
        let (mut word, mut found) = (Vec::new(), 0_u64);
        // For each state on the way: how many words had been found when it was entered.
        let mut path = vec![(0, found)];
        let mut letter = given.first().copied().unwrap_or(usize::MAX);
        while let Some(&(state, found_before)) = path.last() {
            budget.spend(UNITS_PER_STEP)?;
            if letter < self.letters() {
                let target = self.next(state, letter);
                if self.is_dead(target) || barren.contains_key(&(path.len(), target)) {
                    letter += stride;
                } else {
                    word.push(letter);
                    path.push((target, found));
                    letter = given.get(word.len()).copied().unwrap_or(usize::MAX);
                }
                continue;
            }
            if word.len() == given.len() && self.is_accepting(state) {
                found += 1;
                if visit(&word)? {
                    return Ok(true);
                }
            }
            if found == found_before {
                budget.admit_memory(50.0 * barren.len() as f64)?;
                barren.insert((word.len(), state), ());
            }
            path.pop();
            letter = word.pop().unwrap_or(0) + stride;
        }
        Ok(false)
    }
}
