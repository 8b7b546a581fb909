//! Guesses and claims about the survivor under step 2, for every n.

use crate::ask::conjecture::Count;
use crate::ask::{Context, Question, Value};
use crate::{Budget, Conjecture, Lang, Proof, Result};

/// Proves or refutes a conjecture about the survivor under step 2, for every number of people `n`.
///
/// ```
/// use oyun::{Budget, Conjecture, Lang, josephus};
///
/// let prove = |claim| josephus::prove(&Conjecture::claim(claim), Lang::En, &Budget::default());
/// assert!(prove("f(2n+1) = 2f(n)+1")?.is_proved());
/// assert_eq!(prove("answer < 1000")?.counterexample().unwrap(), [1012]);
/// # Ok::<(), oyun::Error>(())
/// ```
///
/// # Errors
///
/// If a formula cannot be read, or has no value for some numbers that are meant.
pub fn prove(conjecture: &Conjecture, lang: Lang, budget: &Budget) -> Result<Proof> {
    let survivor = Count {
        arguments: &["n"],
        least: 1,
        heading: "survivor",
        each: &["n"],
        fixed: ("step", 2.into()),
        law: "2(n-2^log2(n))+1".to_owned(),
        theorem: say!(josephus_prove_theorem),
    };
    survivor.prove(conjecture, lang, budget)
}

pub(super) fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    prove(&Conjecture::of(question), context.lang, &context.budget)?.into_answer(context)
}
