//! Proves a game's law, or decides a guess at it. Where neither can be done, it searches.

use super::check::Ground;
use super::find::{EFFORTS, find, verdict};
use super::fit::give_formula;
use super::model::Model;
use super::theorem::{Basis, Finding, Obstacle, Theorem};
use super::trial::{Search, with_n};
use super::{finite, ground, optional, period};
use crate::games::heaps::theory::Solver;
use crate::games::heaps::theory::rule::Rule;
use crate::logic::{Attempt, Partial, Statement, Term, Translator, example, least};
use crate::number::Formula;
use crate::{Budget, Int, Play, Result};

/// The work that any one other step may take.
const UNITS_PER_STEP: u64 = 500_000_000;
const UNITS_FOR_A_FIRST_LOOK: u64 = 2_000_000;
/// A bound past this makes the boxes that show a law too large.
const LARGEST_HELPFUL_BOUND: u64 = 1000;

/// The names in a guess, and in a condition on the starts.
pub(crate) fn names(width: usize) -> &'static [&'static str] {
    &["n", "a", "b", "c", "d"][..=width]
}

/// The law of all positions, if one is found.
pub(crate) fn theorem(rule: &Rule, play: Play, budget: &Budget) -> Result<Option<Theorem>> {
    Ok(match established(rule, play, &Statement::TRUE, None, budget)? {
        Finding::Proved(theorem) => Some(*theorem),
        _ => None,
    })
}

/// A quick guess that no law will be found: one heap's rule is not linear, so that only remainders
/// could settle it, and its winners have no short period.
pub(crate) fn seems_lawless(rule: &Rule, play: Play, budget: &Budget) -> Result<bool> {
    if rule.width() > 1 || Model::new(rule, play, budget)?.is_none_or(|model| model.is_linear()) {
        return Ok(false);
    }
    let mut solver = Solver::new(rule.clone(), play, false);
    let wins = |heap: u64| solver.mover_wins_unproved(&[heap.into()], budget);
    let Ok(wins) = (500..700).map(wins).collect::<Result<Vec<_>>>() else { return Ok(false) };
    Ok((1..=60).all(|period| wins[period..] != wins[..wins.len() - period]))
}

/// Both formulas are in [`names`]. A guess is true where the first player wins.
pub(crate) fn prove(
    rule: &Rule,
    play: Play,
    starts: Option<&Formula>,
    guess: Option<&Formula>,
    budget: &Budget,
) -> Result<Finding> {
    let width = rule.width();
    let solver = Solver::new(rule.clone(), play, false);
    let mut search = Search { solver, starts, guess, next_side: 0 };
    // This also finds what is wrong with most faulty rules.
    let side = [[16, 2], [500, 7]][usize::from(guess.is_some())][usize::from(width > 1)];
    if let Some(fails) = search.until(side, UNITS_FOR_A_FIRST_LOOK, None, budget)? {
        return Ok(fails);
    }
    let read =
        |formula| Translator::new(with_n(&Term::variables(width)), budget).condition(formula);
    let meant = starts.map(read).transpose()?.flatten();
    let are_starts_known = meant.is_some() || starts.is_none();
    let meant = meant.map_or(Statement::TRUE, |meant| meant.defined.implies(meant.value));
    let variables: Vec<_> = (0..width).collect();
    if optional(UNITS_PER_STEP, budget, |budget| example(&meant, &variables, budget))? == Some(None)
    {
        return Ok(Finding::Unproved { obstacle: Obstacle::NoStarts, searched: None });
    }
    let said = guess.map(read).transpose()?.flatten();
    let lost = said.as_ref().map(|said| !said.value.clone());
    let (mut obstacle, mut theorem) =
        (if are_starts_known { Obstacle::Guess } else { Obstacle::Starts }, None);
    // However small the budget, some of it is kept for search.
    let establish = |budget: &Budget| Ok(established(rule, play, &meant, lost.as_ref(), budget)?);
    let found = optional(budget.remaining() / 4 * 3, budget, establish)?;
    let suspect = match found
        .unwrap_or(Finding::Unproved { obstacle: Obstacle::Effort, searched: None })
    {
        Finding::Proved(proved) if guess.is_none() => return Ok(Finding::Proved(proved)),
        Finding::Proved(proved) => {
            match said
                .map(|said| first_wrong(&proved, &meant, &said, budget))
                .transpose()?
                .flatten()
            {
                Some(None) => return Ok(Finding::Proved(proved)),
                wrong => {
                    let first_wins =
                        |position: &[Int]| proved.lost().holds(position) == Some(false);
                    let wrong = wrong.flatten().map(|position| (first_wins(&position), position));
                    theorem = Some(proved);
                    wrong
                }
            }
        }
        Finding::Fails { position, first_wins } => Some((first_wins, position)),
        Finding::Unproved { obstacle: found, .. } => {
            obstacle = found;
            None
        }
    };
    // The formulas as they were typed have the last word, and a fault in them is an error.
    if let Some((first_wins, position)) = suspect
        && search.guessed(&position, budget)? == Some(!first_wins)
    {
        return Ok(Finding::Fails { position, first_wins });
    }
    let units = if guess.is_some() { UNITS_PER_STEP } else { EFFORTS[0] };
    let law = theorem.as_ref().and_then(|theorem| theorem.automaton.as_ref());
    let fails = search.until(u64::MAX, units.min(budget.remaining() / 2), law, budget)?;
    Ok(fails.unwrap_or(Finding::Unproved { obstacle, searched: search.next_side.checked_sub(1) }))
}

/// The first start at which the guess is wrong or has no value; `None` if that is not decided.
fn first_wrong(
    theorem: &Theorem,
    starts: &Statement,
    guess: &Partial<Statement>,
    budget: &Budget,
) -> Result<Option<Option<Vec<Int>>>> {
    // The same words need no automaton, which a very long period could not have.
    if theorem.formula == Some(!guess.value.clone()) && guess.defined == Statement::TRUE {
        return Ok(Some(None));
    }
    let variables: Vec<_> = (0..theorem.width).collect();
    let accepted = theorem
        .automaton
        .iter()
        .map(|lost| Statement::within(lost, Term::variables(theorem.width)));
    // Only the formula can be read in another numeration.
    for lost in accepted.chain(theorem.formula.clone()) {
        let wrong =
            starts.clone().and(guess.defined.clone().implies(lost.iff(guess.value.clone())));
        let units = UNITS_PER_STEP.min(budget.remaining() / 3);
        let found = optional(units, budget, |budget| example(&wrong, &variables, budget))?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// A law for these starts. If none is found at once, the positions that `hint` calls lost are
/// tried, and a position where they are wrong may be found instead.
fn established(
    rule: &Rule,
    play: Play,
    starts: &Statement,
    hint: Option<&Statement>,
    budget: &Budget,
) -> Result<Finding> {
    let worded = |(mut theorem, digits): (Theorem, usize)| {
        optional((2 * UNITS_PER_STEP).min(budget.remaining() / 2), budget, |budget| {
            give_formula(&mut theorem, digits, budget)
        })?;
        Ok(Finding::Proved(Box::new(theorem)))
    };
    let is_helpful = |one: &&Statement| !matches!(one, Statement::Sign(term, _) if term.constant.abs() > LARGEST_HELPFUL_BOUND);
    let mut wanted = vec![
        Statement::all(starts.conditions().iter().filter(is_helpful).cloned()),
        starts.clone(),
    ];
    wanted.dedup();
    let model =
        optional(UNITS_PER_STEP, budget, |budget| Ok(Model::new(rule, play, budget)?))?.flatten();
    let mut obstacle = if rule.splits() { Obstacle::Splits } else { Obstacle::Rule };
    let mut grounds = Vec::new();
    for (model, starts) in
        model.iter().flat_map(|model| wanted.iter().map(move |starts| (model, starts)))
    {
        match optional(UNITS_PER_STEP, budget, |budget| ground::find(model, starts, budget))? {
            Some(Ok(ground)) => grounds.push(ground),
            failed => obstacle = failed.and_then(|failed| failed.err()).unwrap_or(Obstacle::Effort),
        }
    }
    let mut otherwise = None;
    for effort in EFFORTS {
        for ground in &grounds {
            // Remainders that settle a rule are small, and so is its law.
            let share = grounds.len() as u64 * if ground.model.is_linear() { 1 } else { 4 };
            match find(ground, EFFORTS[0].max(effort / share), budget)? {
                Ok(found) => return worded(found),
                Err(found) => obstacle = found,
            }
            if let Some(hint) = hint.filter(|_| effort == EFFORTS[0]) {
                let tried = optional(UNITS_PER_STEP, budget, |budget| {
                    hinted(ground, hint, starts, budget)
                })?;
                if let Some(finding) = tried.flatten() {
                    return Ok(finding);
                }
            }
        }
        if effort == EFFORTS[0] {
            let by_search =
                |budget: &Budget| finite::theorem(rule, play, model.as_ref(), starts, budget);
            otherwise =
                match optional(UNITS_PER_STEP, budget, |it| period::theorem(rule, play, it))? {
                    None => optional(2 * UNITS_PER_STEP, budget, by_search)?,
                    by_period => by_period,
                };
        }
        // An induction makes the better proof, but no box shows a long period or a long list.
        if let Some(Basis::Period { length: 500.., .. } | Basis::Search { .. }) =
            otherwise.as_ref().map(|theorem| &theorem.basis)
        {
            break;
        }
    }
    otherwise
        .map_or(Ok(Finding::Unproved { obstacle, searched: None }), |theorem| worded((theorem, 12)))
}

/// Checks the lost positions that a guess gives.
fn hinted(
    ground: &Ground,
    hint: &Statement,
    starts: &Statement,
    budget: &Budget,
) -> Attempt<Option<Finding>> {
    let lost = ground.domain().clone().and(hint.clone());
    let graph = ground.sure(lost.numeration(), budget)?;
    let lost = graph.set(&lost, budget)?;
    if let Some(Ok(mut theorem)) = verdict(ground, &lost, &graph, budget)? {
        theorem.adopt(hint, budget)?;
        return Ok(Some(Finding::Proved(Box::new(theorem))));
    }
    let variables: Vec<_> = (0..graph.width).collect();
    if !ground.model.is_linear() || graph.width == 1 && ground.measure() != Term::variables(1) {
        return Ok(None);
    }
    // Where the step fails first, the guess is right after every move, and so is wrong there.
    let mut fails = graph.holding(&ground.failures(&lost, &graph, None, budget)?);
    for term in ground.measure() {
        let term = term.clone().max(0.into());
        let Some(lowest) = least(&term, &fails, &variables, budget)? else { return Ok(None) };
        fails = fails.and(term.equals(lowest));
    }
    let position = example(&fails.and(starts.clone()), &variables, budget)?;
    Ok(position.map(|position| Finding::Fails { first_wins: lost.accepts(&position), position }))
}
