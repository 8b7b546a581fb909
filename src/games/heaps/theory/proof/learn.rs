//! Guesses an automaton from a box: beginnings that no ending in the box tells apart are one state.

use super::sample::{Place, Sample};
use crate::logic::Automaton;
use crate::{Budget, Result};

const MOST_STATES: usize = 4000;

/// Some first digits: the state that they leave the domain in, and their place in the box.
type Prefix = (usize, Place);

/// An automaton that agrees with the whole box, if a small one shows itself.
pub(super) fn learn(sample: &Sample, budget: &Budget) -> Result<Option<Automaton>> {
    let domain = &sample.domain;
    // Each state's shortest prefix, and how many digits the box has left after that.
    let mut states: Vec<(Prefix, usize)> = vec![((0, (0, 0)), sample.digits)];
    let mut next: Vec<Vec<Option<usize>>> = Vec::new();
    while let Some(&(prefix, left)) = states.get(next.len()) {
        if left == 0 || states.len() > MOST_STATES {
            return Ok(None);
        }
        let (mut row, mut work) = (Vec::new(), 0);
        for letter in 0..domain.letters() {
            row.push(sample.after(prefix, letter).map(|longer| {
                // Most states differ within a digit or two, so look there first.
                let is_alike = |&(other, _): &(Prefix, usize)| {
                    work += 1;
                    other.0 == longer.0
                        && [1, 3, left].iter().all(|&depth| {
                            agree(sample, [other, longer], depth.min(left - 1), &mut work)
                        })
                };
                states.iter().position(is_alike).unwrap_or_else(|| {
                    states.push((longer, left - 1));
                    states.len() - 1
                })
            }));
        }
        budget.spend(3 * work)?;
        next.push(row);
    }
    let dead = states.len();
    let mut next: Vec<Vec<_>> =
        next.iter().map(|row| row.iter().map(|to| to.unwrap_or(dead)).collect()).collect();
    next.push(vec![dead; domain.letters()]);
    let accepting: Vec<_> =
        states.iter().map(|state| sample.is_lost(state.0)).chain([false]).collect();
    let guessed =
        Automaton::from_table(domain.numeration(), &next, &accepting, domain.width(), budget)?;
    budget.spend(10 * sample.volume())?;
    Ok(guessed.filter(|guessed| fits(sample, guessed, 0, states[0].0, sample.digits)))
}

fn agree(sample: &Sample, [one, other]: [Prefix; 2], depth: usize, work: &mut u64) -> bool {
    *work += 2;
    let goes_on = |letter| match sample.after(one, letter).zip(sample.after(other, letter)) {
        Some(longer) => agree(sample, longer.into(), depth - 1, work),
        None => true,
    };
    sample.is_lost(one) == sample.is_lost(other)
        && (depth == 0 || (0..sample.domain.letters()).all(goes_on))
}

fn fits(sample: &Sample, guessed: &Automaton, state: usize, prefix: Prefix, left: usize) -> bool {
    let goes_on = |letter| {
        sample.after(prefix, letter).is_none_or(|longer| {
            fits(sample, guessed, guessed.next(state, letter), longer, left - 1)
        })
    };
    match left {
        0 => guessed.is_accepting(state) == sample.is_lost(prefix),
        _ => (0..guessed.letters()).all(goes_on),
    }
}
