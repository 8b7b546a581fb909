//! Tests a conjecture on each row: a guess at its value, or a claim about it.

use super::options::CLAIM;
use super::row_formula::{RowFormula, number, word_of};
use super::{Remark, Selection, Sweep, TableFault};
use crate::ask::Value;
use crate::number::{Exact, cost};
use crate::{Budget, Int, Result, Winner};

pub(super) struct Trial {
    conjecture: RowFormula,
    pub(super) verdict: Verdict,
    /// The values so far, for a guess at the m-th value that looks back at them.
    earlier: Vec<Int>,
}

pub(crate) struct Verdict {
    pub(crate) formula: String,
    pub(crate) is_claim: bool,
    /// How many rows agreed with it.
    pub(crate) held: u64,
    /// In how many of those it would have agreed with another answer too, by reading it back.
    pub(crate) circular: u64,
    pub(crate) counterexample: Option<Counterexample>,
}

pub(crate) struct Counterexample {
    pub(crate) arguments: Vec<Value>,
    pub(crate) actual: Value,
    /// A claim has none.
    pub(crate) guessed: Option<Value>,
    /// What the formula came to: both sides of a comparison, or else its one value.
    pub(crate) worked: Vec<Value>,
    pub(crate) looks_like_a_claim: bool,
}

impl Verdict {
    pub(crate) fn remark(&self) -> Option<Remark> {
        match &self.counterexample {
            Some(found) if found.looks_like_a_claim => Some(Remark::LooksLikeAClaim),
            Some(found) => matches!(found.actual, Value::None).then_some(Remark::NoAnswer),
            None => (self.circular > 0)
                .then_some(Remark::Circular { rows: self.circular, held: self.held }),
        }
    }
}

impl Trial {
    pub(super) fn new(conjecture: RowFormula) -> Self {
        let verdict = Verdict {
            formula: conjecture.formula.to_string(),
            is_claim: conjecture.field == CLAIM,
            held: 0,
            circular: 0,
            counterexample: None,
        };
        Self { conjecture, verdict, earlier: Vec::new() }
    }

    pub(super) fn cost(&self) -> u64 {
        self.conjecture.cost()
    }

    /// Tests the current row, whose `value` is its `answer` unless `--value` made it another.
    #[inline]
    pub(super) fn test(
        &mut self,
        sweep: &mut Sweep,
        selection: &Selection,
        answer: Value,
        value: Option<Value>,
    ) -> Result<()> {
        let actual = value.as_ref().unwrap_or(&answer);
        if !self.may_be_circular(self.conjecture.mentions)
            && let Some(word) = self.conjecture.word(sweep, &answer)
            && match actual {
                _ if self.verdict.is_claim => word != 0,
                Value::Winner(winner) => *winner == Winner::first_if(word != 0),
                _ => word_of(actual) == Some(word),
            }
        {
            self.verdict.held += 1;
            return Ok(());
        }
        self.test_exactly(sweep, selection, answer, value)
    }

    /// A claim has to read its row twice to compare it with itself, and one row that tells
    /// answers apart clears it.
    #[inline]
    fn may_be_circular(&self, own_reads: usize) -> bool {
        let Verdict { is_claim, held, circular, .. } = self.verdict;
        if is_claim { own_reads > 1 && circular == held } else { own_reads > 0 }
    }

    fn test_exactly(
        &mut self,
        sweep: &mut Sweep,
        selection: &Selection,
        answer: Value,
        value: Option<Value>,
    ) -> Result<()> {
        let (here, is_claim) = (sweep.numbers(), self.verdict.is_claim);
        let mut own_reads = if value.is_none() { self.conjecture.mentions } else { 0 };
        let actual = value.as_ref().unwrap_or(&answer);
        if let Some(place) = &mut self.conjecture.place {
            *place += 1;
            if self.conjecture.formula.calls_oracle() {
                let value = number(actual)?;
                sweep.budget().admit_numbers(self.earlier.len() + 1, value.bits())?;
                self.earlier.push(value);
            }
        }
        let f = &mut |sweep: &mut Sweep, there: &[Int]| {
            if self.conjecture.place.is_some() {
                return self.value_at(sweep, selection, there);
            }
            own_reads += usize::from(there == here);
            if there == here { number(actual) } else { selection.value_at(sweep, there) }
        };
        let result = self.conjecture.exact(sweep, &answer, f)?;
        if self.agrees(&result, actual) {
            let answer = value.is_some().then_some(&answer);
            let is_circular = self.may_be_circular(own_reads)
                && self.agrees_with_others(sweep, selection, actual, answer);
            self.verdict.circular += u64::from(is_circular);
            self.verdict.held += 1;
            return Ok(());
        }
        let is_winner = matches!(actual, Value::Winner(_));
        let guessed = (!is_claim).then(|| shown(&result, is_winner, sweep.budget())).transpose()?;
        let mut worked = Vec::new();
        for side in self.conjecture.sides().iter().flatten() {
            let f = &mut |sweep: &mut Sweep, there: &[Int]| self.value_at(sweep, selection, there);
            worked.push(shown(&side.exact(sweep, &answer, f)?, false, sweep.budget())?);
        }
        if worked.is_empty() {
            worked.push(shown(&result, false, sweep.budget())?);
        }
        self.verdict.counterexample = Some(Counterexample {
            arguments: sweep.keys(),
            actual: value.unwrap_or(answer),
            guessed,
            worked,
            looks_like_a_claim: !is_claim
                && self.conjecture.formula.is_condition()
                && (!is_winner || own_reads > 0),
        });
        Ok(())
    }

    /// What `f` gives in another row.
    fn value_at(&self, sweep: &mut Sweep, selection: &Selection, there: &[Int]) -> Result<Int> {
        if self.conjecture.place.is_none() {
            return selection.value_at(sweep, there);
        }
        let index = (&there[0] - 1).to_usize().filter(|index| *index < self.earlier.len() - 1);
        Ok(self.earlier[index.ok_or(TableFault::NotEarlier)?].clone())
    }

    fn agrees(&self, result: &Exact, actual: &Value) -> bool {
        match actual {
            _ if self.verdict.is_claim => result.is_true(),
            Value::Winner(winner) => *winner == Winner::first_if(result.is_true()),
            Value::Int(number) => result.to_int().as_ref() == Some(number),
            _ => false,
        }
    }

    /// Whether it would hold just as well if this row had other values. `answer` stays as it is,
    /// if the value is not the answer.
    fn agrees_with_others(
        &self,
        sweep: &mut Sweep,
        selection: &Selection,
        actual: &Value,
        answer: Option<&Value>,
    ) -> bool {
        let others = match actual {
            Value::Winner(winner) => {
                vec![Value::Winner(Winner::first_if(*winner != Winner::First))]
            }
            Value::Int(own) => {
                [own + 1, Int::ZERO, own * 3 + 1000, -own.clone() - 1].map(Value::Int).into()
            }
            _ => return false,
        };
        let here = sweep.numbers();
        others.iter().all(|other| {
            let result =
                self.conjecture.exact(sweep, answer.unwrap_or(other), &mut |sweep, there| {
                    if there == here { number(other) } else { selection.value_at(sweep, there) }
                });
            result.is_ok_and(|result| self.agrees(&result, other))
        })
    }

    pub(super) fn finish(self) -> Verdict {
        let mut verdict = self.verdict;
        if verdict.is_claim && verdict.circular < verdict.held {
            verdict.circular = 0;
        }
        verdict
    }
}

/// A guess at a winner is a condition.
fn shown(guessed: &Exact, is_winner: bool, budget: &Budget) -> Result<Value> {
    Ok(match guessed.to_int() {
        _ if is_winner => Value::Winner(Winner::first_if(guessed.is_true())),
        Some(number) => Value::Int(number),
        None => {
            budget.charge(2.0 * cost::decimal(guessed.bits()))?;
            Value::Text(guessed.to_string())
        }
    })
}
