//! Why a take-away game is won, and the proofs.

use super::say::Rules;
use super::theorem;
use super::theory::Solver;
use super::theory::proof::Basis;
use super::theory::reasons::{Law, Reason};
use crate::{Budget, Int, Lang, Prose, Result};

pub(super) fn explain(
    solver: &mut Solver,
    numbers: &[Int],
    lang: Lang,
    budget: &Budget,
) -> Result<Prose> {
    let mut prose = Prose::of(lang.say(&Rules::of(solver, numbers.len())));
    for reason in solver.reasons(numbers, budget)? {
        let is_searched = matches!(reason, Reason::Law(Law::Strip(_) | Law::Lost { .. }));
        let is_one_game = numbers.len() == solver.rule.width();
        let theorem = if is_searched && is_one_game { theorem::of(solver, budget)? } else { None };
        match theorem.filter(|theorem| theorem.domain.holds(numbers) == Some(true)) {
            Some(theorem) => {
                prose.push(&lang.say(&theorem::proof(&theorem, solver, numbers, budget)?));
                let applied = theorem::applied(&theorem, numbers);
                prose.push(&format!(
                    "# {}\n\n{}",
                    lang.say(&say!(theorem_title_yours)),
                    lang.say(&applied)
                ));
            }
            None => prose.push(&lang.say(&reason)),
        }
    }
    Ok(prose)
}

/// The rule, what decides its positions, and why. The general proofs come only if it needs them.
pub(super) fn of_rule(solver: &mut Solver, lang: Lang, budget: &Budget) -> Result<Prose> {
    let (mut prose, law) = (Prose::of(lang.say(&Rules::of(solver, 1))), solver.law(false, budget)?);
    let theorem = if matches!(law, Law::Nim(_)) { None } else { theorem::of(solver, budget)? };
    let theorem = theorem.filter(|theorem| matches!(theorem.basis, Basis::Induction { .. }));
    if theorem.is_none() || matches!(law, Law::Wythoff(_) | Law::Fibonacci) {
        prose.push(&lang.say(&law));
    }
    match theorem {
        Some(theorem) => prose.push(&lang.say(&theorem::proof(&theorem, solver, &[], budget)?)),
        None => prose.0.extend(proof(lang).0),
    }
    Ok(prose)
}

pub(super) fn proof(lang: Lang) -> Prose {
    Prose::parse(&phrase!(proof_heaps).words(lang))
}
