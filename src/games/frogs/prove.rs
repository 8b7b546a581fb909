//! Guesses and claims about the fewest moves, for sides of every size.

use super::options::GAPS;
use crate::ask::conjecture::Count;
use crate::ask::{Context, Question, Value};
use crate::{Budget, Conjecture, Int, Lang, Proof, Result};

/// Proves or refutes a conjecture about the fewest moves with one gap, for all sides `a` and `b`.
/// A conjecture in `n` is about equal sides.
///
/// ```
/// use oyun::{Budget, Conjecture, Lang, frogs};
///
/// let guess = Conjecture::guess("(a+1)(b+1)-1");
/// assert!(frogs::prove(&guess, Lang::En, &Budget::default())?.is_proved());
/// # Ok::<(), oyun::Error>(())
/// ```
///
/// # Errors
///
/// If a formula cannot be read, or has no value for some numbers that are meant.
pub fn prove(conjecture: &Conjecture, lang: Lang, budget: &Budget) -> Result<Proof> {
    fewest_moves(&Int::ONE).prove(conjecture, lang, budget)
}

pub(super) fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    let count = fewest_moves(question.int(GAPS).unwrap_or(&Int::ONE));
    count.prove(&Conjecture::of(question), context.lang, &context.budget)?.into_answer(context)
}

fn fewest_moves(gaps: &Int) -> Count {
    Count {
        arguments: &["a", "b"],
        least: 0,
        heading: "moves",
        each: &["n"],
        fixed: ("gaps", gaps.clone()),
        law: if *gaps == 1 { "ab+a+b".to_owned() } else { format!("ab+{gaps}(a+b)") },
        theorem: say!(frogs_prove_theorem),
    }
}
