//! Asks the checker about a conjecture, and failing that searches for a counterexample.

use std::cell::Cell;

use super::products::Products;
use super::{Conjecture, Count};
use crate::ask::proof::{CLAIM, Counterexample, GUESS, Proof, WHERE};
use crate::ask::{Field, affordable};
use crate::error::Fault;
use crate::logic::{Decision, Partial, Statement, Term, Translator, decide};
use crate::number::{Binary, Formula, Node, Use, cost};
use crate::words::{Say, Text, printable};
use crate::{Budget, Error, ErrorKind, Int, Lang, Prose, Result};

const UNITS_TO_DECIDE: u64 = 2_000_000_000;
const UNITS_TO_SEARCH: u64 = 200_000_000;
const UNITS_PER_TEST: u64 = 1000;
/// Past the small numbers, search doubles them so many times.
const DOUBLINGS: u32 = 400;

#[derive(Debug, PartialEq)]
struct ConjectureFault(Text);

impl Fault for ConjectureFault {}

impl Say for ConjectureFault {
    fn say(&self) -> Text {
        self.0.clone()
    }
}

enum Found {
    Proved,
    Fails(Counterexample),
    /// It holds wherever no number is above this.
    Open(Option<u32>),
}

struct Trial<'a> {
    count: &'a Count,
    law: Formula,
    field: Field,
    /// A guess that compares true answers, such as `f(n) = n`, is one too.
    is_claim: bool,
    formula: Formula,
    condition: Option<Formula>,
    /// The numbers that vary.
    names: &'static [&'static str],
}

impl Count {
    pub(crate) fn prove(
        &self,
        conjecture: &Conjecture,
        lang: Lang,
        budget: &Budget,
    ) -> Result<Proof> {
        let trial = Trial::new(self, conjecture)?;
        let decided = affordable(budget.within(UNITS_TO_DECIDE, |budget| trial.decided(budget)))?;
        let found = decided.flatten().map_or_else(|| trial.searched(budget), Ok)?;
        let explanation = Prose::parse(&lang.say(&trial.said(&found)));
        let is_proved = matches!(found, Found::Proved);
        let counterexample = if let Found::Fails(found) = found { Some(found) } else { None };
        Ok(Proof { is_proved, counterexample, explanation, ..Proof::default() })
    }

    /// One number stands for all the arguments.
    fn spread<T: Clone>(&self, numbers: &[T]) -> Vec<T> {
        numbers.iter().cycle().take(self.arguments.len()).cloned().collect()
    }
}

impl<'a> Trial<'a> {
    fn new(count: &'a Count, conjecture: &Conjecture) -> Result<Self> {
        let names = [count.arguments, count.each, &[count.fixed.0, "answer"]].concat();
        let read = |text: &str, field: Field| {
            let with_f_of = |arity| Formula::parse_guess(text, &names, arity);
            let formula =
                with_f_of(count.arguments.len()).or_else(|error| with_f_of(1).map_err(|_| error));
            let purpose = if field == GUESS { Use::Value } else { Use::Condition };
            formula
                .and_then(|formula| formula.used_as(purpose))
                .map_err(|error| error.at(field.name))
        };
        let Conjecture { field, text, condition } = conjecture;
        let is_heading = |left: &str| *field == GUESS && ["", count.heading].contains(&left.trim());
        let text = text
            .split_once('=')
            .filter(|sides| is_heading(sides.0))
            .map_or(&text[..], |sides| sides.1);
        let formula = read(text, field)?;
        let condition = condition.as_deref().map(|text| read(text, WHERE)).transpose()?;
        let compares = matches!(formula.tree().root(), Node::Binary(Binary::Compare(_), ..));
        let is_claim = *field == CLAIM
            || compares && (formula.calls_oracle() || formula.uses(names.len() - 1));
        let are_equal = condition.iter().chain([&formula]).any(|it| it.uses(count.arguments.len()));
        let names = if are_equal { count.each } else { count.arguments };
        let law = Formula::parse(&count.law, count.arguments)?;
        Ok(Self { count, law, field, is_claim, formula, condition, names })
    }

    /// What the formulas' names stand for, in their order.
    fn values<T: Clone + From<Int>>(&self, numbers: &[T], answer: &T) -> Vec<T> {
        let others = [numbers[0].clone(), self.count.fixed.1.clone().into(), answer.clone()];
        [self.count.spread(numbers), others.into()].concat()
    }

    fn decided(&self, budget: &Budget) -> Result<Option<Found>> {
        let (width, least) = (self.names.len(), self.count.least);
        let (numbers, products, is_beyond) =
            (Term::variables(width), Products::of(width), Cell::new(false));
        let product = |left: &Term, right: &Term| products.times(left, right);
        let f = |arguments: &[Term]| {
            let mut law =
                Translator::new(self.count.spread(arguments), budget).with_product(&product);
            let value = law.whole(&self.law).ok().flatten().map(|law| law.value.0);
            is_beyond.set(is_beyond.get() || value.is_none());
            (
                value.unwrap_or_default(),
                Statement::all(arguments.iter().map(|it| it.at_least(i64::from(least)))),
            )
        };
        let (answer, exists) = f(&numbers);
        let translator = Translator::new(self.values(&numbers, &answer), budget);
        let mut translator = translator.with_oracle(&f).with_product(&product);
        let meant = match &self.condition {
            Some(condition) => translator.condition(condition)?,
            None => Some(Partial { value: Statement::TRUE, defined: Statement::TRUE }),
        };
        let holds = match self.is_claim {
            true => translator.condition(&self.formula)?,
            false => translator.equals(&self.formula, &answer)?,
        };
        let (Some(meant), Some(holds), false) = (meant, holds, is_beyond.get()) else {
            return Ok(None);
        };

        let never =
            |bad: Statement| decide(&!products.possibly(exists.clone().and(bad)), width, budget);
        let is_meant = meant.defined.clone().and(meant.value);
        let is_false = Statement::all([is_meant.clone(), holds.defined.clone(), !holds.value]);
        let has_no_value = (!meant.defined).or(is_meant.clone().and(!holds.defined));
        for bad in [is_false, has_no_value] {
            match never(bad)? {
                Decision::Holds => {}
                Decision::Fails(numbers) => {
                    return Ok(self.test(&numbers, budget)?.map(Found::Fails));
                }
                Decision::Beyond => return Ok(None),
            }
        }
        match never(is_meant)? {
            Decision::Holds => {
                Err(Error::from(ConjectureFault(say!(prove_nothing_meant))).at(WHERE.name))
            }
            _ => Ok(Some(Found::Proved)),
        }
    }

    /// Tries all small numbers, and then ever larger ones along a few lines.
    fn searched(&self, budget: &Budget) -> Result<Found> {
        let (width, least) = (self.names.len(), self.count.least);
        let (mut reached, mut no_value) = (None, None);
        let small = budget.within(UNITS_TO_SEARCH, |budget| {
            for top in least.. {
                let pairs = (least..=top).flat_map(|low| [vec![low, top], vec![top, low]]);
                for numbers in if width == 1 { vec![vec![top]] } else { pairs.collect() } {
                    match self.test(&numbers.into_iter().map(Int::from).collect::<Vec<_>>(), budget)
                    {
                        Err(error) if error.kind() == ErrorKind::BadInput => {
                            _ = no_value.get_or_insert(error)
                        }
                        Ok(None) => {}
                        found => return found,
                    }
                }
                reached = Some(top);
            }
            Ok(None)
        });
        let mut found = affordable(small)?.flatten();
        for line in &[[1, 1], [1, 0], [0, 1]][..2 * width - 1] {
            if found.is_none() && no_value.is_none() {
                let far =
                    budget.within(UNITS_TO_SEARCH, |budget| self.far_out(&line[..width], budget));
                found = affordable(far)?.flatten();
            }
        }
        found
            .map(|found| Ok(Found::Fails(found)))
            .or(no_value.map(Err))
            .unwrap_or(Ok(Found::Open(reached)))
    }

    /// Doubles the numbers until the conjecture fails, and then halves its way back.
    fn far_out(&self, line: &[u64], budget: &Budget) -> Result<Option<Counterexample>> {
        let test = |far: &Int| {
            self.test(
                &line
                    .iter()
                    .map(|&slope| far * slope + u64::from(self.count.least))
                    .collect::<Vec<_>>(),
                budget,
            )
        };
        for mut bad in (1..DOUBLINGS).map(|power| Int::from(2).pow(power)) {
            if test(&bad)?.is_some() {
                let mut good = &bad / 2;
                while &bad - &good > 1 {
                    let middle = (&good + &bad) / 2;
                    *(if test(&middle)?.is_some() { &mut bad } else { &mut good }) = middle.clone();
                }
                return test(&bad);
            }
        }
        Ok(None)
    }

    /// Works the formulas out as a table would.
    fn test(&self, numbers: &[Int], budget: &Budget) -> Result<Option<Counterexample>> {
        budget.spend(UNITS_PER_TEST)?;
        let mut f = |arguments: &[Int]| match arguments
            .iter()
            .any(|it| *it < u64::from(self.count.least))
        {
            true => Err(ConjectureFault(say!(
                prove_no_such_answer,
                arguments = Text::joined(arguments, ", ")
            ))
            .into()),
            false => self.law.eval(&self.count.spread(arguments), budget),
        };
        let answer = f(numbers)?;
        let mut value = |formula: &Formula, field: &'static str| {
            let value = formula.eval_with(&self.values(numbers, &answer), &mut f, budget);
            value.map_err(|cause| match cause.kind() {
                ErrorKind::BadInput => {
                    let place = place(self.names, numbers);
                    Error::from(ConjectureFault(say!(
                        prove_no_value,
                        place,
                        cause = cause.fault().say()
                    )))
                    .at(field)
                }
                _ => cause,
            })
        };
        if let Some(condition) = &self.condition
            && !value(condition, WHERE.name)?.is_true()
        {
            return Ok(None);
        }
        let (value, is_claim) = (value(&self.formula, self.field.name)?, self.is_claim);
        if if is_claim { value.is_true() } else { value.to_int().as_ref() == Some(&answer) } {
            return Ok(None);
        }
        budget.charge(2.0 * cost::decimal(value.bits() + answer.bits()))?;
        let (actual, guessed) = (answer.to_string(), (!is_claim).then(|| value.to_string()));
        Ok(Some(Counterexample { names: self.names, numbers: numbers.to_vec(), actual, guessed }))
    }

    fn said(&self, found: &Found) -> Text {
        let typed = |formula: &Formula| printable(formula.text()).into_owned();
        let (formula, claim) = (typed(&self.formula), self.is_claim);
        let paragraphs = match found {
            Found::Proved => {
                let (numbers, least) = (Text::and(self.names), self.count.least);
                let (limited, condition) =
                    (self.condition.is_some(), self.condition.as_ref().map(typed));
                let scope = say!(prove_scope, numbers, least, limited, condition);
                let because = say!(prove_holds_because, law = self.count.law);
                vec![say!(prove_holds, claim, formula, scope), self.count.theorem.clone(), because]
            }
            Found::Fails(Counterexample { names, numbers, actual, guessed }) => {
                let place = place(names, numbers);
                vec![match guessed {
                    Some(guessed) => say!(prove_guess_fails, formula, place, guessed, actual),
                    None => say!(prove_claim_fails, formula, place, actual),
                }]
            }
            Found::Open(reached) => {
                let searched = reached.map(|most| say!(prove_open_searched, most));
                vec![say!(prove_open, claim, formula), searched.say()]
            }
        };
        Text::joined(paragraphs, "\n\n")
    }
}

/// "a = 3, b = 4".
fn place(names: &[&str], numbers: &[Int]) -> Text {
    let each = names
        .iter()
        .zip(numbers)
        .map(|(name, number)| Text::joined([name.say(), number.say()], " = "));
    Text::joined(each, ", ")
}
