//! Guesses a short formula that is true at some points and false at others.

use super::terms::{Point, column};
use crate::logic::{Map, Part, Statement, Term};
use crate::number::Comparison;
use crate::order::Order;
use crate::{Budget, Result};

/// What a comparison costs, beside the difficulty of its term.
const COMPARISON: u32 = 10;
const LONGEST_CASE: usize = 6;
const MOST_CASES: usize = 24;

/// A set of points. The lost ones have the first words, and the won ones the rest.
type Bits = Vec<u64>;

struct Atom {
    term: usize,
    comparison: Comparison,
    constant: i64,
    cost: u32,
    bits: Bits,
}

/// Atoms that `and` joins, and where they all hold.
#[derive(Clone)]
struct Case {
    atoms: Vec<usize>,
    cost: u32,
    bits: Bits,
}

pub(super) struct Cover<'a> {
    terms: &'a [(u32, Term)],
    atoms: Vec<Atom>,
    /// The lost points, and the won.
    sides: [Bits; 2],
    /// The first word of the won points.
    split: usize,
    budget: &'a Budget,
}

fn count(left: &[u64], right: &[u64]) -> u32 {
    left.iter().zip(right).map(|(x, y)| (x & y).count_ones()).sum()
}

fn combined(left: &[u64], right: &[u64], join: fn(u64, u64) -> u64) -> Bits {
    left.iter().zip(right).map(|(&x, &y)| join(x, y)).collect()
}

impl<'a> Cover<'a> {
    /// Each point says whether it is lost. Those from `telling` on have refuted a formula.
    pub(super) fn new(
        terms: &'a [(u32, Term)],
        points: &[(Point, bool)],
        telling: usize,
        budget: &'a Budget,
    ) -> Result<Self> {
        let lost = points.iter().filter(|point| point.1).count();
        let split = lost.div_ceil(64);
        let words = split + (points.len() - lost).div_ceil(64);
        let (mut free, mut sides) = ([0, 64 * split], [vec![0; words], vec![0; words]]);
        let place = |point: &(Point, bool)| {
            let side = usize::from(!point.1);
            sides[side][free[side] / 64] |= 1 << (free[side] % 64);
            free[side] += 1;
            free[side] - 1
        };
        let places: Vec<_> = points.iter().map(place).collect();
        let all = combined(&sides[0], &sides[1], |x, y| x | y);
        let positions: Vec<_> = points.iter().map(|point| point.0).collect();
        let (mut atoms, mut known) = (Vec::new(), Map::default());
        known.extend([(all.clone(), ()), (vec![0; words], ())]);
        for (term, (cost, value)) in terms.iter().enumerate() {
            budget.spend(100 * points.len() as u64)?;
            let values = column(value, &positions);
            let constants = constants(value, &values, points, telling);
            // The points at each constant, and those between it and the one before.
            let mut bands = vec![vec![0; words]; 2 * constants.len() + 1];
            for (value, place) in values.iter().zip(&places) {
                let band = constants.binary_search(value).map_or_else(|at| 2 * at, |at| 2 * at + 1);
                bands[band][place / 64] |= 1 << (place % 64);
            }
            let mut add = |comparisons: [Comparison; 2], constant, bits: &Bits| {
                for (comparison, bits) in
                    comparisons.into_iter().zip([bits.clone(), combined(&all, bits, |x, y| x & !y)])
                {
                    if known.insert(bits.clone(), ()).is_none() {
                        let cost =
                            COMPARISON + 2 * cost + u32::from(comparison == Comparison::Unequal);
                        atoms.push(Atom { term, comparison, constant, cost, bits });
                    }
                }
            };
            for (at, &constant) in constants.iter().enumerate() {
                add([Comparison::Equal, Comparison::Unequal], constant, &bands[2 * at + 1]);
            }
            let mut below = vec![0; words];
            for (at, band) in bands[..2 * constants.len()].iter().enumerate() {
                below = combined(&below, band, |x, y| x | y);
                let comparisons = [
                    [Comparison::Less, Comparison::AtLeast],
                    [Comparison::AtMost, Comparison::Greater],
                ];
                add(comparisons[at % 2], constants[at / 2], &below);
            }
        }
        Ok(Self { terms, atoms, sides, split, budget })
    }

    /// A formula that is true at just the lost points, with its cost. A wider `beam` tries harder.
    pub(super) fn formula(&self, beam: usize) -> Result<Option<(u32, Statement)>> {
        let (mut best, mut most) = (None, u32::MAX);
        for side in 0..2 {
            let Some(cases) = self.cases(side, beam, most)? else { continue };
            let (cost, formula) = self.factored(cases.into_iter().map(|case| case.atoms).collect());
            if cost < most {
                (best, most) = (Some(if side == 0 { formula } else { !formula }), cost);
            }
        }
        Ok(best.map(|formula| (most, formula)))
    }

    /// Cases that hold on just one side between them, unless they cost far more than `most`.
    fn cases(&self, side: usize, beam: usize, most: u32) -> Result<Option<Vec<Case>>> {
        let (mut cases, mut open) = (Vec::<Case>::new(), self.sides[side].clone());
        while count(&open, &open) > 0 {
            let spent: u32 = cases.iter().map(|case| case.cost).sum();
            let is_worth_it = cases.len() < MOST_CASES && spent / 3 * 2 < most;
            let Some(case) =
                is_worth_it.then(|| self.case(side, &open, beam)).transpose()?.flatten()
            else {
                return Ok(None);
            };
            open = combined(&open, &case.bits, |x, y| x & !y);
            cases.push(case);
        }
        for at in (0..cases.len()).rev() {
            let others = cases.iter().enumerate().filter(|other| other.0 != at);
            let alone = others.fold(cases[at].bits.clone(), |left, other| {
                combined(&left, &other.1.bits, |x, y| x & !y)
            });
            if count(&alone, &alone) == 0 {
                cases.remove(at);
            }
        }
        Ok(Some(cases))
    }

    fn joined(&self, atoms: Vec<usize>) -> Case {
        let all = combined(&self.sides[0], &self.sides[1], |x, y| x | y);
        let bits = atoms
            .iter()
            .fold(all, |bits, &atom| combined(&bits, &self.atoms[atom].bits, |x, y| x & y));
        Case { cost: atoms.iter().map(|&atom| self.atoms[atom].cost).sum(), atoms, bits }
    }

    /// The case that covers the most `open` points for its cost, and none of the other side.
    fn case(&self, side: usize, open: &[u64], beam: usize) -> Result<Option<Case>> {
        let mut words = [0..self.split, self.split..open.len()];
        words.rotate_left(side);
        let [ours, theirs] = words;
        let mut level = vec![self.joined(Vec::new())];
        if theirs.is_empty() {
            return Ok(level.pop());
        }
        let worth = |covered: u32, cost: u32| f64::from(covered) / f64::from(cost + COMPARISON);
        let mut best: Option<(f64, Vec<usize>)> = None;
        for _ in 0..LONGEST_CASE {
            self.budget.spend((level.len() * self.atoms.len() * (15 + 3 * open.len())) as u64)?;
            let mut longer = Vec::new();
            for (index, case) in level.iter().enumerate() {
                let wanted = combined(&case.bits[ours.clone()], &open[ours.clone()], |x, y| x & y);
                let unwanted = &case.bits[theirs.clone()];
                let wrong_before = count(unwanted, unwanted);
                for (at, atom) in self.atoms.iter().enumerate() {
                    let (right, cost) =
                        (count(&wanted, &atom.bits[ours.clone()]), case.cost + atom.cost);
                    if worth(right, cost) <= best.as_ref().map_or(0.0, |best| best.0) {
                        continue;
                    }
                    match count(unwanted, &atom.bits[theirs.clone()]) {
                        0 => best = Some((worth(right, cost), [&case.atoms[..], &[at]].concat())),
                        wrong if wrong < wrong_before => {
                            let purity = f64::from(right) / f64::from(right + wrong);
                            longer.push((
                                worth(right, cost) * purity * purity,
                                worth(right, cost + COMPARISON),
                                index,
                                at,
                            ));
                        }
                        _ => {}
                    }
                }
            }
            longer.retain(|one| best.as_ref().is_none_or(|best| one.1 > best.0));
            let by_promise = |x: &(f64, f64, usize, usize), y: &(f64, f64, usize, usize)| {
                y.0.total_cmp(&x.0).then((x.2, x.3).cmp(&(y.2, y.3)))
            };
            if longer.len() > 2 * beam {
                longer.select_nth_unstable_by(2 * beam, by_promise);
                longer.truncate(2 * beam);
            }
            longer.order_by(by_promise);
            let mut next: Vec<Case> = Vec::new();
            for (.., index, at) in longer {
                let case = self.joined([&level[index].atoms[..], &[at]].concat());
                if next.len() < beam && next.iter().all(|other| other.bits != case.bits) {
                    next.push(case);
                }
            }
            level = next;
        }
        Ok(best.map(|(_, mut atoms)| {
            // An early atom may have been made needless by later ones.
            for at in (0..atoms.len()).rev() {
                let fewer = [&atoms[..at], &atoms[at + 1..]].concat();
                if count(&self.joined(fewer.clone()).bits, &self.sides[1 - side]) == 0 {
                    atoms = fewer;
                }
            }
            atoms.sort_unstable();
            self.joined(atoms)
        }))
    }

    /// The cases joined by `or`, with what several share said once, and the cost of that.
    fn factored(&self, cases: Vec<Vec<usize>>) -> (u32, Statement) {
        if cases.iter().any(Vec::is_empty) {
            return (0, Statement::TRUE);
        }
        let shares = |atom: &usize| cases.iter().filter(|case| case.contains(atom)).count();
        let Some(shared) = cases
            .iter()
            .flatten()
            .copied()
            .max_by_key(|atom| (shares(atom), std::cmp::Reverse(*atom)))
        else {
            return (0, Statement::FALSE);
        };
        let (mut with, without): (Vec<_>, Vec<_>) =
            cases.into_iter().partition(|case| case.contains(&shared));
        with.iter_mut().for_each(|case| case.retain(|&atom| atom != shared));
        let (with, without) = (self.factored(with), self.factored(without));
        let Atom { term, comparison, constant, cost, .. } = self.atoms[shared];
        let atom = self.terms[term].1.compared(comparison, constant);
        (cost + with.0 + without.0, atom.and(with.1).or(without.1))
    }
}

/// What a term is compared with, in rising order: its least values at lost points, and those at
/// the latest telling points.
fn constants(term: &Term, values: &[i64], points: &[(Point, bool)], telling: usize) -> Vec<i64> {
    let most = match term.as_part() {
        Some(Part::Variable(_) | Part::Remainder(..)) => 64,
        _ => 12,
    };
    let mut constants: Vec<_> =
        values.iter().zip(points).filter(|at| at.1.1).map(|at| *at.0).collect();
    constants.order_by_key(|&value| (value.abs(), value));
    constants.dedup();
    constants.truncate(most);
    constants.extend(values[telling..].iter().rev().take(most / 2));
    constants.order();
    constants.dedup();
    constants
}
