//! Says the same in plainer terms, until only what has an automaton of its own is left.

use std::sync::Arc;

use super::decide::LARGEST_PLAIN_CONSTANT;
use super::{Attempt, Function, Part, Statement, Stop, Term, atoms};
use crate::number::Comparison;
use crate::{Budget, Int};

/// Conditions on `z`, each with the part's value under it. Some z always meets one of them.
pub(super) fn cases(part: Part, z: Term, budget: &Budget) -> Attempt<Vec<(Statement, Term)>> {
    let fork = |test: Statement, yes, no| vec![(test.clone(), yes), (!test, no)];
    let flipped = |term: &Term, flips: bool| if flips { -term.clone() - 1 } else { term.clone() };
    let signs =
        |x: &Term| if x.is_natural() { &[false][..] } else { &[false, true] }.iter().copied();
    Ok(match part {
        Part::If(test, yes, no) => fork(*test, yes, no),
        Part::Min(x, y) => fork(x.at_most(&y), x, y),
        Part::Max(x, y) => fork(x.at_least(&y), x, y),
        Part::Of(Function::Abs, x) => fork(x.at_least(0), x.clone(), -x),
        Part::Remainder(x, by) => {
            vec![(Statement::TRUE, x.clone() - x.quotient(by.clone()).times(by))]
        }
        Part::Quotient(x, by) => {
            let case = |flips| {
                let left = flipped(&x, flips) - z.clone().times(&by);
                (left.at_least(0).and(left.below(by.clone())), flipped(&z, flips))
            };
            signs(&x).map(case).collect()
        }
        Part::Xor(x, y) => {
            let xor = Arc::new(atoms::xor(budget)?);
            let case = |(left, right): (bool, bool)| {
                let terms = vec![flipped(&x, left), flipped(&y, right), z.clone()];
                (Statement::within(&xor, terms), flipped(&z, left != right))
            };
            signs(&x).flat_map(|left| signs(&y).map(move |right| (left, right))).map(case).collect()
        }
        Part::Of(Function::Golden, x) => {
            let shift = Arc::new(atoms::shift(budget)?);
            let case = |flips: bool| {
                let size = if flips { -x.clone() } else { x.clone() };
                let shifted = Statement::within(&shift, vec![size - 1, z.clone()]);
                (shifted, flipped(&(z.clone() + 1), flips))
            };
            signs(&x).map(case).chain([(x.equals(0), 0.into())]).collect()
        }
        Part::Of(Function::HighBit, x) => {
            let high_bit = Arc::new(atoms::high_bit(budget)?);
            vec![(x.below(0), 0.into()), (Statement::within(&high_bit, vec![x, z.clone()]), z)]
        }
        Part::Variable(_) | Part::Of(Function::Log2 | Function::Popcount, _) => {
            return Err(Stop::Beyond);
        }
    })
}

/// A multiple or a quotient of one thing, compared with a constant, as bounds on that thing.
pub(super) fn unscaled(term: &Term, comparison: Comparison) -> Option<Statement> {
    let [(factor, part)] = &term.parts[..] else { return None };
    let (inner, by) = match part {
        Part::Quotient(inner, by) => (inner.clone(), by.clone()),
        _ if *factor == 1 || *factor == -Int::ONE && term.constant <= LARGEST_PLAIN_CONSTANT => {
            return None;
        }
        _ => (part.clone().into(), Int::ONE),
    };
    // Where the term, turned so that its factor is positive, is above `value`.
    let past = |value: i64| {
        let rest =
            Term::from(if *factor < 0 { term.constant.clone() } else { -term.constant.clone() });
        inner.at_least(((rest + value).quotient(factor.abs()) + 1).times(&by))
    };
    let (forward, from_zero) = (past(0), past(-1));
    let cases = [(forward.clone(), 1), (from_zero.clone().and(!forward), 0), (!from_zero, -1)];
    let holds = |side: i64| comparison.holds(if *factor < 0 { 0.cmp(&side) } else { side.cmp(&0) });
    Some(Statement::any(cases.into_iter().filter(|case| holds(case.1)).map(|case| case.0)))
}

/// One of the variables, and its value, if the statement is a linear equation that gives it.
pub(super) fn solved(statement: &Statement, variables: &[usize]) -> Option<(usize, Term)> {
    let Statement::Sign(term, Comparison::Equal) = statement else { return None };
    let mut parts = term.as_linear()?.into_iter();
    let (variable, factor) = parts.find(|part| variables.contains(&part.0) && part.1.abs() == 1)?;
    Some((variable, Term::variable(variable) - term.clone().times(factor)))
}

/// The term with the variable i for the remainder at `leaves[i]`, unless other variables are left.
pub(super) fn by_remainders<'a>(
    term: &'a Term,
    leaves: &mut Vec<(&'a Term, &'a Int)>,
) -> Option<Term> {
    term.parts.iter().try_fold(Term::from(term.constant.clone()), |sum, (factor, part)| {
        let part = match part {
            Part::Remainder(x, by) if x.as_linear().is_some() => {
                leaves.push((x, by));
                Term::variable(leaves.len() - 1)
            }
            Part::Remainder(x, by) => by_remainders(x, leaves)?.remainder(by.clone()),
            Part::Quotient(x, by) => by_remainders(x, leaves)?.quotient(by.clone()),
            Part::Xor(x, y) => by_remainders(x, leaves)?.xor(by_remainders(y, leaves)?),
            _ => return None,
        };
        Some(sum + part.times(factor))
    })
}
