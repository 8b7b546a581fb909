//! The terms that a law's formula may speak of, and their values on many small positions.

use super::ground::sum;
use crate::Int;
use crate::logic::{Function, Numeration, Part, Term};
use crate::order::Order;

/// The numbers of a small position, padded with zeros.
pub(super) type Point = [i64; 4];

/// The term at each point. It serves guessing alone: what does not fit a word is wrong.
pub(super) fn column(term: &Term, points: &[Point]) -> Vec<i64> {
    let word = |number: &Int| i64::try_from(&number.0).unwrap_or(i64::MAX / 2);
    let mut sums = vec![word(&term.constant); points.len()];
    for (factor, part) in &term.parts {
        let mapped =
            |x, change: &dyn Fn(i64) -> i64| column(x, points).into_iter().map(change).collect();
        let paired = |x, y, join: fn(i64, i64) -> i64| {
            column(x, points).into_iter().zip(column(y, points)).map(|(x, y)| join(x, y)).collect()
        };
        let values: Vec<i64> = match part {
            Part::Variable(at) => points.iter().map(|point| point[*at]).collect(),
            Part::Quotient(x, by) => mapped(x, &|x| x.div_euclid(word(by))),
            Part::Remainder(x, by) => mapped(x, &|x| x.rem_euclid(word(by))),
            Part::Min(x, y) => paired(x, y, i64::min),
            Part::Max(x, y) => paired(x, y, i64::max),
            Part::Xor(x, y) => paired(x, y, |x, y| x ^ y),
            Part::Of(function, x) => mapped(x, &|x| word(&function.at(&x.into()))),
            Part::If(..) => unreachable!("no term with a condition is guessed"),
        };
        let factor = word(factor);
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
    }
    sums
}

/// Terms, each with how hard it is to read, the easiest first. `moduli` are the periods that
/// were seen, and `is_rich` adds the terms that are seldom needed.
pub(super) fn vocabulary(
    width: usize,
    moduli: &[i64],
    numeration: Numeration,
    is_rich: bool,
    is_list: bool,
) -> Vec<(u32, Term)> {
    let numbers = Term::variables(width);
    let chosen =
        |set: u32| (0..width).filter(|at| set >> at & 1 == 1).map(Term::variable).collect();
    let groups: Vec<Vec<Term>> =
        (1_u32..1 << width).filter(|set| set.count_ones() > 1).map(chosen).collect();
    let joined = |group: &[Term], each: &dyn Fn(Term) -> Term, join: fn(Term, Term) -> Term| {
        group.iter().cloned().map(each).reduce(join).unwrap_or_default()
    };
    let mut plain: Vec<_> = numbers.iter().map(|x| (0, x.clone())).collect();
    let mut others = Vec::new();
    for group in &groups {
        let size = group.len() as u32;
        plain.push((size, sum(group)));
        if numeration == Numeration::BINARY {
            others.push((size + 1, joined(group, &|x| x, Term::xor)));
        }
        if is_rich || group.len() == width {
            plain
                .extend([Term::min, Term::max].map(|pick| (size + 1, joined(group, &|x| x, pick))));
        }
        for &by in moduli.iter().filter(|&&by| by > 2 && (size > 2 || is_rich)) {
            others.push((size + 3, joined(group, &|x| x.remainder(by), Term::xor)));
        }
        match &group[..] {
            [x, y] => {
                let gap = (x.clone() - y).through(Function::Abs);
                plain.push((2, x.clone() - y));
                if numeration == Numeration::ZECKENDORF {
                    others.push((
                        6,
                        x.clone().min(y.clone()) - gap.clone().through(Function::Golden),
                    ));
                }
                if is_rich {
                    plain.push((3, gap));
                    for (p, q) in [(1, 2), (1, 3), (2, 3), (1, 4), (1, 5), (1, -2), (1, -3)] {
                        plain.push((4, x.clone().times(p) - y.clone().times(q)));
                        plain.push((4, y.clone().times(p) - x.clone().times(q)));
                    }
                    for &by in moduli {
                        others.extend(
                            [(x, y), (y, x)].map(|(x, y)| (5, x.clone().remainder(by) - y)),
                        );
                        others.push((6, x.clone().remainder(by) - y.clone().remainder(by)));
                    }
                    others.extend(
                        [2, 3].map(|by| (6, x.clone().quotient(by) - y.clone().quotient(by))),
                    );
                }
            }
            _ if is_rich => {
                plain.extend(group.iter().map(|x| (size + 1, sum(group) - x.clone().times(2))))
            }
            _ => {}
        }
        if is_rich && numeration == Numeration::BINARY {
            others.push((size + 5, joined(group, &|x| x + 1, Term::xor)));
        }
    }
    for (cost, term) in &plain {
        others.extend(moduli.iter().map(|&by| (cost + 1, term.clone().remainder(by))));
    }
    for x in numbers.iter().filter(|_| is_rich) {
        for &by in moduli {
            others.extend(
                (2..by.min(9))
                    .filter(|inner| by % inner != 0)
                    .map(|inner| (7, x.clone().remainder(by).remainder(inner))),
            );
        }
        if numeration == Numeration::BINARY {
            others.extend((0..=3).map(|more| (5, (x.clone() + more).through(Function::Popcount))));
        }
    }
    // Where the lost positions are a short list with no period, these would only hide it.
    plain.extend(others.into_iter().filter(|_| is_rich || !is_list));
    plain.order_by_key(|term| term.0);
    plain
}
