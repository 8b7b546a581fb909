//! Looks for positions that play never leaves, and for something that every move lowers.

use super::check::{Graph, Ground, lowers};
use super::model::Model;
use super::theorem::Obstacle;
use crate::Budget;
use crate::logic::{Attempt, Statement, Term, example};
use crate::number::Comparison;
use crate::order::Order;

/// A ground that holds every start.
pub(super) fn find<'a>(
    model: &'a Model,
    starts: &Statement,
    budget: &Budget,
) -> Attempt<Result<Ground<'a>, Obstacle>> {
    Ground::checked(
        model,
        starts,
        |all| closed(all, starts, budget),
        |all| measure(all, budget),
        budget,
    )
}

pub(super) fn sum(terms: &[Term]) -> Term {
    terms.iter().fold(Term::default(), |sum, term| sum + term)
}

/// As many of the conditions on the starts as no move breaks.
fn closed(all: &Graph, starts: &Statement, budget: &Budget) -> Attempt<Statement> {
    let mut kept = starts.conditions().to_vec();
    loop {
        let (domain, mut next) = (Statement::all(kept.clone()), Vec::new());
        for condition in &kept {
            match condition {
                _ if all
                    .always(&|after| domain.clone().implies(condition.at(after)), budget)? =>
                {
                    next.push(condition.clone());
                }
                Statement::Sign(term, Comparison::Equal) => {
                    next.extend([term.at_most(0), term.at_least(0)])
                }
                _ => {}
            }
        }
        if next == kept {
            return Ok(domain);
        }
        kept = next;
    }
}

/// One term that every move lowers, or else several in order of rank.
fn measure(all: &Graph, budget: &Budget) -> Attempt<Option<Vec<Term>>> {
    let plain = vec![sum(&Term::variables(all.width))];
    if all.always(&|after| lowers(&plain, after), budget)? {
        return Ok(Some(plain));
    }
    let mut candidates = Vec::new();
    for term in falling(all.width) {
        // Of one that can be negative, it is the distance from its least value that falls.
        let Some(term) = raised(term, all, budget)? else { continue };
        if all.always(&|after| lowers(std::slice::from_ref(&term), after), budget)? {
            return Ok(Some(vec![term]));
        }
        candidates.push(term);
    }
    let (mut measure, mut rest) = (Vec::new(), all.clone());
    'ranks: while !rest.relations.is_empty() {
        for term in &candidates {
            if rest.always(&|after| term.at(after).at_most(term), budget)?
                && !rest.always(&|after| term.at(after).equals(term), budget)?
            {
                rest = rest.keeping(&|after| term.at(after).equals(term), budget)?;
                measure.push(term.clone());
                continue 'ranks;
            }
        }
        return Ok(None);
    }
    Ok(Some(measure))
}

/// Terms that moves often lower, the plainest first.
fn falling(width: usize) -> Vec<Term> {
    let numbers = Term::variables(width);
    let chosen = |set: u32| (0..width).filter(move |at| set >> at & 1 == 1).map(Term::variable);
    let mut sums: Vec<_> =
        (1..1 << width).map(|set| sum(&chosen(set).collect::<Vec<_>>())).collect();
    sums.order_by_key(|sum| sum.parts.len());
    let mut terms = sums.clone();
    if width > 1 {
        let weighted = |weight: &dyn Fn(usize) -> usize| {
            sum(&(0..width).map(|at| Term::variable(at).times(weight(at))).collect::<Vec<_>>())
        };
        terms.extend([weighted(&|at| at + 1), weighted(&|at| width - at)]);
        let [most, least] = [Term::max, Term::min]
            .map(|pick| numbers.iter().cloned().reduce(pick).unwrap_or_default());
        terms.extend([most.clone(), least.clone(), most - least]);
    }
    terms.extend(sums.into_iter().map(|sum| -sum));
    for x in &numbers {
        terms.extend(numbers.iter().filter(|y| *y != x).map(|y| x.clone() - y));
    }
    terms
}

/// The term plus the least constant that keeps it from being negative at either end of a move.
fn raised(term: Term, all: &Graph, budget: &Budget) -> Attempt<Option<Term>> {
    if term.is_natural() {
        return Ok(Some(term));
    }
    let lifted = term.clone() + Term::variable(all.width);
    let sinks = all.some(&|after| lifted.below(0).or(lifted.at(after).below(0)));
    let is_enough = !sinks.for_some(&(0..all.width).collect::<Vec<_>>());
    Ok(example(&is_enough, &[all.width], budget)?.map(|lift| term + lift[0].clone()))
}
