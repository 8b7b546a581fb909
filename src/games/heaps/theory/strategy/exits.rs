//! Why no move leads from a lost position to a lost one: what is true after each kind of move.

use super::thin;
use crate::Budget;
use crate::games::heaps::theory::proof::{Basis, Moves, Theorem};
use crate::logic::{Attempt, Part, Statement, Stop, Term, example};
use crate::number::Comparison;

const MOST_EXITS: usize = 12;
const LARGEST_MODULUS: u64 = 64;

/// Where some moves lead from one part of the lost positions.
pub(crate) struct Exit {
    pub(crate) from: Statement,
    /// With one number, all the alternatives are taken together.
    pub(crate) alternative: Option<usize>,
    /// With one number and a rule that is not linear: a modulus, and what the amount taken can leave.
    pub(crate) amounts: Option<(u64, Vec<u64>)>,
    /// It holds after each of those moves, and at no lost position.
    pub(crate) after: Statement,
}

pub(super) fn exits(theorem: &Theorem, budget: &Budget) -> Attempt<Vec<Exit>> {
    let (Some(lost), Basis::Induction { moves, wider, .. }) = (&theorem.formula, &theorem.basis)
    else {
        return Err(Stop::Beyond);
    };
    let moves = wider.as_ref().unwrap_or(moves);
    let is_alone = theorem.width == 1;
    let groups: Vec<_> =
        moves.chunk_by(|x, y| is_alone || x.alternative == y.alternative).collect();
    if groups.len() * theorem.parts().len() > MOST_EXITS {
        return Err(Stop::Beyond);
    }
    let numbers = Vec::from_iter(0..theorem.width);
    let occurs = |statement: Statement| {
        Ok(example(&theorem.domain.clone().and(statement), &numbers, budget)?.is_some())
    };
    let mut modulus = None;
    lost.each_part(&mut |part| {
        if let Part::Remainder(_, by) = part {
            modulus = modulus.max(by.to_u64().filter(|by| *by <= LARGEST_MODULUS));
        }
    });
    let mut exits = Vec::new();
    for (from, &group) in
        theorem.parts().iter().flat_map(|from| groups.iter().map(move |group| (from, group)))
    {
        let some_move = |such: &dyn Fn(&[Term]) -> Statement| {
            let each =
                |it: &Moves| it.condition.clone().and(such(&it.results)).for_some(&it.choices);
            occurs(from.clone().and(Statement::any(group.iter().map(each))))
        };
        if !some_move(&|_| Statement::TRUE)? {
            continue;
        }
        let mut facts = facts(lost, &|fact| some_move(&|results| fact.at(results)))?;
        let suffice =
            |facts: &[Statement]| Ok(!occurs(lost.clone().and(Statement::all(facts.to_vec())))?);
        if !suffice(&facts)? {
            return Err(Stop::Beyond);
        }
        thin(&mut facts, suffice)?;
        let taken = |modulus: u64| {
            let amount = |results: &[Term]| (Term::variable(0) - &results[0]).remainder(modulus);
            let can_leave = |rest: u64| some_move(&|results| amount(results).equals(rest as i64));
            remainders(modulus, &can_leave).map(|rests| (modulus, rests))
        };
        let amounts = modulus.filter(|_| is_alone && wider.is_some()).map(taken).transpose()?;
        let alternative = (!is_alone).then_some(group[0].alternative);
        exits.push(Exit { from: from.clone(), alternative, amounts, after: Statement::all(facts) });
    }
    Ok(exits)
}

/// What always holds of the terms that `lost` compares, given what `can_be`.
fn facts(lost: &Statement, can_be: &dyn Fn(Statement) -> Attempt<bool>) -> Attempt<Vec<Statement>> {
    let (mut atoms, mut seen, mut facts) = (Vec::new(), Vec::new(), Vec::new());
    lost.each_atom(&mut |atom| atoms.push(atom.clone()));
    for atom in atoms {
        let Statement::Sign(term, comparison) = &atom else { continue };
        if let [(_, part @ Part::Remainder(_, by))] = &term.parts[..]
            && let Some(modulus @ ..=LARGEST_MODULUS) = by.to_u64()
        {
            if !seen.contains(part) {
                seen.push(part.clone());
                let leaves = |rest: u64| Term::from(part.clone()).equals(rest as i64);
                let rests = remainders(modulus, &|rest| can_be(leaves(rest)))?;
                facts.push(Statement::any(rests.into_iter().map(leaves)));
            }
        } else if !can_be(atom.clone())? {
            facts.push(match comparison {
                Comparison::Equal if !can_be(term.at_least(0))? => term.below(0),
                Comparison::Equal if !can_be(term.at_most(0))? => !term.at_most(0),
                _ => !atom,
            });
        }
    }
    Ok(facts)
}

fn remainders(modulus: u64, can_leave: &dyn Fn(u64) -> Attempt<bool>) -> Attempt<Vec<u64>> {
    let possible = (0..modulus).map(|rest| Ok(can_leave(rest)?.then_some(rest)));
    possible.filter_map(Result::transpose).collect()
}
