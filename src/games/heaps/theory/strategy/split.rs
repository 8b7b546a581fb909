//! Splits a sample by one comparison after another, until a single label fits all of each piece.

use std::collections::HashSet;

use super::sample::{Sample, Set, without};
use crate::Budget;
use crate::logic::{Attempt, Part, Statement, Stop, Term};

const MOST_PIECES: usize = 150;
const LARGEST_CONSTANT: i64 = 12;
const LARGEST_MODULUS: u64 = 40;

pub(crate) enum Split {
    /// The place of its label.
    Piece(usize),
    /// Where the comparison holds, and where it does not.
    Fork(Statement, Box<[Split; 2]>),
}

impl Split {
    /// Parts the positions `of`, each of which has one of the `labels`.
    pub(super) fn new(
        of: &Set,
        labels: &[Statement],
        sample: &Sample,
        width: usize,
        budget: &Budget,
    ) -> Attempt<Self> {
        let tests = tests(labels, width);
        budget.spend(100 * ((tests.len() + labels.len()) * sample.positions.len()) as u64)?;
        let mut seen = HashSet::new();
        let tests = tests.into_iter().map(|test| (sample.where_true(&test) & of, test));
        let tests =
            tests.filter(|(set, _)| !seen.contains(&without(of, set)) && seen.insert(set.clone()));
        let labels = labels.iter().map(|label| sample.where_true(label)).collect();
        Splitter { labels, tests: tests.collect(), pieces: 0, budget }.split(of)
    }

    /// Each piece's comparisons, and its label.
    pub(super) fn pieces(&self) -> Vec<(Vec<Statement>, usize)> {
        match self {
            Self::Piece(label) => vec![(Vec::new(), *label)],
            Self::Fork(test, sides) => {
                let under = |(side, test): (&Self, Statement)| {
                    let pieces = side.pieces().into_iter();
                    pieces.map(move |(path, label)| ([vec![test.clone()], path].concat(), label))
                };
                sides.iter().zip([test.clone(), !test.clone()]).flat_map(under).collect()
            }
        }
    }
}

/// Plain comparisons come first, and so are preferred. The labels' own can part any sample.
fn tests(labels: &[Statement], width: usize) -> Vec<Statement> {
    let (numbers, mut moduli, mut own) = (Term::variables(width), vec![2], Vec::new());
    for label in labels {
        label.each_atom(&mut |atom| {
            own.extend(matches!(atom, Statement::Sign(..)).then(|| atom.clone()))
        });
        label.each_part(&mut |part| {
            if let Part::Remainder(_, by) = part {
                moduli.extend(
                    by.to_u64().filter(|by| *by <= LARGEST_MODULUS && !moduli.contains(by)),
                );
            }
        });
    }
    let mut tests = Vec::new();
    for (place, number) in numbers.iter().enumerate() {
        let remainders = moduli.iter().map(|&by| (number.clone().remainder(by), by as i64 - 1));
        let differences = numbers[place + 1..].iter().map(|other| (number.clone() - other, 0));
        for (term, most) in
            remainders.chain([(number.clone(), LARGEST_CONSTANT)]).chain(differences)
        {
            tests.extend((0..=most).flat_map(|value| [term.equals(value), term.at_most(value)]));
        }
    }
    own.sort_by_cached_key(|atom| atom.written(&[]).len());
    own.dedup();
    [tests, own].concat()
}

struct Splitter<'a> {
    labels: Vec<Set>,
    tests: Vec<(Set, Statement)>,
    pieces: usize,
    budget: &'a Budget,
}

impl Splitter<'_> {
    fn split(&mut self, set: &Set) -> Attempt<Split> {
        if let Some(label) = self.labels.iter().position(|label| without(set, label).is_zero()) {
            self.pieces += 1;
            return if self.pieces > MOST_PIECES {
                Err(Stop::Beyond)
            } else {
                Ok(Split::Piece(label))
            };
        }
        let all: Vec<_> = self.labels.iter().collect();
        let labels: Vec<_> = shares(set, &all).into_iter().map(|(label, _)| label).collect();
        self.budget.spend(100 * (self.tests.len() * labels.len().pow(2)) as u64)?;
        // As few labels as can be on the two sides, and then as unmixed as can be.
        let cost = |sides: &[Set; 2]| {
            sides.iter().fold((0, 0), |(count, purity), side| {
                let shares = shares(side, &labels);
                let squares: i64 = shares.iter().map(|(_, size)| size * size).sum();
                (count + shares.len(), purity - 1000 * squares / side.count_ones() as i64)
            })
        };
        let forks =
            self.tests.iter().map(|(holds, test)| ([set & holds, without(set, holds)], test));
        let forks = forks.filter(|(sides, _)| !sides.iter().any(Set::is_zero));
        let ([yes, no], test) = forks.min_by_key(|(sides, _)| cost(sides)).ok_or(Stop::Beyond)?;
        Ok(Split::Fork(test.clone(), Box::new([self.split(&yes)?, self.split(&no)?])))
    }
}

/// Labels that between them fit all of `set`, each the best for what is left, and how much it takes.
fn shares<'a>(set: &Set, labels: &[&'a Set]) -> Vec<(&'a Set, i64)> {
    let (mut left, mut shares) = (set.clone(), Vec::new());
    loop {
        let sizes = labels.iter().rev().map(|&label| (label, (&left & label).count_ones() as i64));
        let Some(best @ (label, 1..)) = sizes.max_by_key(|(_, size)| *size) else { return shares };
        left = without(&left, label);
        shares.push(best);
    }
}
