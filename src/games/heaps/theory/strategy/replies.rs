//! Guesses moves whose choices are short terms in the numbers of the position.

use dashu_int::ops::BitTest;

use super::sample::{Sample, Set, holds, value, without};
use crate::games::heaps::theory::proof::Moves;
use crate::logic::{Attempt, Function, Part, Statement, Stop, Term, example};
use crate::{Budget, Int};

const MOST_REPLIES: usize = 48;
/// A guess is judged on so many of the positions that still lack a move.
const JURY: usize = 96;
const MOVES_TRIED: usize = 3;
const LARGEST_SHIFT: u64 = 8;
const UNITS_PER_GUESS: u64 = 40_000;

/// One kind of move, with a term for each of its choices.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    /// Its place among the theorem's moves.
    pub(crate) kind: usize,
    pub(crate) choices: Vec<Term>,
    pub(crate) results: Vec<Term>,
    pub(super) is_legal: Statement,
}

impl Reply {
    fn new(kind: usize, moves: &Moves, choices: Vec<Term>) -> Self {
        let chosen = |index| match moves.choices.iter().position(|&choice| choice == index) {
            Some(place) => choices[place].clone(),
            None => Term::variable(index),
        };
        let are_natural = Statement::all(choices.iter().map(|choice| choice.at_least(0)));
        let is_legal = are_natural.and(moves.condition.substituted(&chosen));
        let results = moves.results.iter().map(|result| result.substituted(&chosen)).collect();
        Self { kind, choices, results, is_legal }
    }

    /// It can be made, and `goal` holds afterwards.
    pub(super) fn reaches(&self, goal: &Statement) -> Statement {
        self.is_legal.clone().and(goal.at(&self.results))
    }
}

/// Adds to `replies` until one of them reaches `goal` from each position in `from`.
pub(super) fn cover(
    replies: &mut Vec<Reply>,
    (from, goal): (&Set, &Statement),
    moves: &[Moves],
    sample: &Sample,
    budget: &Budget,
) -> Attempt<()> {
    let served = |reply: &Reply| sample.where_true(&reply.reaches(goal));
    let mut left = replies.iter().fold(from.clone(), |left, reply| without(&left, &served(reply)));
    while !left.is_zero() {
        let waiting = (0..sample.positions.len()).filter(|&index| left.bit(index));
        let waiting: Vec<_> = waiting.map(|index| &sample.positions[index]).collect();
        let jury: Vec<_> = waiting.iter().step_by((waiting.len() / JURY) | 1).collect();
        let mut guesses = Vec::new();
        for seed in [waiting[waiting.len() / 2], waiting[waiting.len() - 1]] {
            for (kind, moves) in moves.iter().enumerate() {
                let found = choices_at(seed, moves, goal, budget)?;
                guesses.extend(found.into_iter().map(|choices| Reply::new(kind, moves, choices)));
            }
        }
        let merit = |reply: &&Reply| {
            let reaches = reply.reaches(goal);
            let length: usize = reply.results.iter().map(|term| term.written(&[]).len()).sum();
            (jury.iter().filter(|position| holds(&reaches, position)).count(), !length)
        };
        let best = guesses.iter().rev().max_by_key(merit).filter(|_| replies.len() < MOST_REPLIES);
        let best = best.ok_or(Stop::Beyond)?;
        left = without(&left, &served(best));
        replies.push(best.clone());
    }
    Ok(())
}

/// Terms for the choices, which at `seed` give a move that reaches `goal`.
fn choices_at(
    seed: &[i64],
    moves: &Moves,
    goal: &Statement,
    budget: &Budget,
) -> Attempt<Vec<Vec<Term>>> {
    let reaches = moves.condition.clone().and(goal.at(&moves.results));
    let mut untried = reaches.at(&seed.iter().map(|&number| number.into()).collect::<Vec<_>>());
    let mut found = Vec::new();
    for _ in 0..MOVES_TRIED {
        let Some(values) = example(&untried, &moves.choices, budget)? else { break };
        let mut chosen: Vec<(usize, Int)> = moves.choices.iter().copied().zip(values).collect();
        let same =
            chosen.iter().map(|(choice, value)| Term::variable(*choice).equals(value.clone()));
        untried = untried.and(!Statement::all(same));
        let mut guesses = in_turn(&reaches, &chosen, seed, budget)?;
        if chosen.len() == 2 {
            chosen.reverse();
            let reversed = in_turn(&reaches, &chosen, seed, budget)?.into_iter();
            guesses.extend(reversed.map(|terms| terms.into_iter().rev().collect()));
        }
        guesses.retain(|terms| !found.contains(terms));
        found.extend(guesses);
    }
    Ok(found)
}

/// A term for each choice in turn, that has the chosen value at `seed`. The terms are those that
/// bring some comparison in `reaches` to its edge, or near it.
fn in_turn(
    reaches: &Statement,
    chosen: &[(usize, Int)],
    seed: &[i64],
    budget: &Budget,
) -> Attempt<Vec<Vec<Term>>> {
    budget.spend(UNITS_PER_GUESS)?;
    let Some(((choice, wanted), later)) = chosen.split_first() else { return Ok(vec![Vec::new()]) };
    let alone = later.iter().fold(reaches.clone(), |alone, (other, value)| {
        alone.substituted(&replacing(*other, value.clone().into()))
    });
    let mut edges = Vec::new();
    alone.each_atom(&mut |atom| {
        if let Statement::Sign(term, _) = atom {
            edges.extend(solved(term, *choice, &Term::default()));
        }
    });
    let mut terms = vec![Term::from(wanted.clone())];
    for edge in edges {
        let shift = wanted - Int::from(value(&edge, seed));
        let term = edge + shift.clone();
        if shift.abs() <= LARGEST_SHIFT && !terms.contains(&term) {
            terms.push(term);
        }
    }
    let mut found = Vec::new();
    for term in terms {
        let rest =
            in_turn(&reaches.substituted(&replacing(*choice, term.clone())), later, seed, budget)?;
        found.extend(rest.into_iter().map(|rest| [vec![term.clone()], rest].concat()));
    }
    Ok(found)
}

fn replacing(variable: usize, term: Term) -> impl Fn(usize) -> Term {
    move |index| if index == variable { term.clone() } else { Term::variable(index) }
}

/// Terms that, put for `choice`, may make `term` equal to `target`.
fn solved(term: &Term, choice: usize, target: &Term) -> Vec<Term> {
    let without_choice = |term: &Term| term.substituted(&replacing(choice, Term::default()));
    let is_free = |term: &Term| without_choice(term) == *term;
    let mut bound = term.parts.iter().filter(|(_, part)| !is_free(&part.clone().into()));
    let (Some((factor, part)), None) = (bound.next(), bound.next()) else { return Vec::new() };
    let multiple = target.clone() - term + Term::from(part.clone()).times(factor);
    let target = if *factor < 0 { -multiple } else { multiple }.quotient(factor.abs());
    match part {
        Part::Variable(_) => vec![target],
        Part::Quotient(x, by) => solved(x, choice, &target.times(by)),
        Part::Remainder(x, by) => {
            solved(x, choice, &target).into_iter().map(|term| term.remainder(by.clone())).collect()
        }
        Part::Xor(x, y) => {
            let (ours, other) = if is_free(x) { (y, x.clone()) } else { (x, y.clone()) };
            let target = if target == Term::default() { other } else { target.xor(other) };
            if is_free(&target) { solved(ours, choice, &target) } else { Vec::new() }
        }
        Part::Of(Function::Popcount | Function::HighBit, x) => {
            solved(x, choice, &without_choice(x).through(Function::HighBit))
        }
        _ => part.operands().into_iter().flat_map(|x| solved(x, choice, &target)).collect(),
    }
}
