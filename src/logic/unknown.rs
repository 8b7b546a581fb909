//! Values that are not linear, such as k² or n mod k. Each is named by a variable, and held between
//! two linear statements: one that is sure of its small cases, and one that it may always meet.

use super::{Statement, Term};
use crate::number::Formula;
use crate::{Budget, ErrorKind, Int, Result};

/// Up to here a function of one number is known exactly.
const TABLE: i64 = 16;
/// Up to here a factor or a divisor is known exactly.
const FEW: i64 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    IsPrime,
    IsSquare,
    Isqrt,
    Fib,
    Prime,
    Power,
    Product,
    Remainder,
    Gcd,
    Lcm,
}

impl Operation {
    fn formula(self) -> Result<Formula> {
        let text = match self {
            Self::IsPrime => "isprime(x)",
            Self::IsSquare => "issquare(x)",
            Self::Isqrt => "isqrt(x)",
            Self::Fib => "fib(x)",
            Self::Prime => "prime(x)",
            Self::Power => "x^y",
            Self::Product => "x*y",
            Self::Remainder => "x%y",
            Self::Gcd => "gcd(x,y)",
            Self::Lcm => "lcm(x,y)",
        };
        Formula::parse(text, &["x", "y"])
    }
}

/// The value as any formula has it, if there is one and it is whole.
pub(super) fn evaluated(
    operation: Operation,
    x: &Int,
    y: &Int,
    budget: &Budget,
) -> Result<Option<Int>> {
    match operation.formula()?.eval_whole(&[x.clone(), y.clone()], budget) {
        Err(error) if error.kind() == ErrorKind::BadInput => Ok(None),
        value => value,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Unknown {
    pub(crate) variable: usize,
    operation: Operation,
    arguments: [Term; 2],
}

impl Unknown {
    /// `None` if nothing is known of the operation on such arguments.
    pub(super) fn new(variable: usize, operation: Operation, arguments: [Term; 2]) -> Option<Self> {
        let is_small = |term: &Term| term.as_constant().is_some_and(|x| *x >= 2 && *x <= 1000);
        let is_known = match operation {
            Operation::Power => arguments.iter().any(is_small),
            _ => operation != Operation::Lcm,
        };
        is_known.then_some(Self { variable, operation, arguments })
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.operation == other.operation && self.arguments == other.arguments
    }

    /// Where anything is said of it. There it has a value, which is not negative.
    pub(super) fn applies(&self) -> Statement {
        let least = |operation| i64::from(self.operation == operation);
        let [x, y] = &self.arguments;
        x.at_least(least(Operation::Prime)).and(y.at_least(least(Operation::Remainder)))
    }

    /// The argument that varies, for a function of one number.
    fn varying(&self) -> usize {
        usize::from(self.arguments[0].as_constant().is_some())
    }

    /// A function of one number, at `x`.
    fn at(&self, formula: &Formula, x: i64, budget: &Budget) -> Result<Int> {
        let mut values = self.arguments.clone().map(|term| term.constant);
        values[self.varying()] = x.into();
        formula.eval(&values, budget)
    }

    /// Where it applies, this holds only if the variable has the true value.
    pub(crate) fn sure(&self, budget: &Budget) -> Result<Statement> {
        let (z, [x, y]) = (Term::variable(self.variable), &self.arguments);
        let mut cases = vec![!self.applies()];
        match self.operation {
            Operation::Product => {
                for (x, y) in [(x, y), (y, x)] {
                    cases.extend((0..=FEW).map(|i| x.equals(i).and(z.equals(y.clone().times(i)))));
                }
            }
            Operation::Remainder => {
                let left = x.clone() - &z;
                let by = |i| y.equals(i).and(left.clone().remainder(i).equals(0));
                let times = |i| left.equals(y.clone().times(i));
                cases.push(
                    Statement::any((1..=FEW).map(by).chain((0..=2).map(times))).and(z.below(y)),
                );
            }
            Operation::Gcd => {
                for (x, y) in [(x, y), (y, x)] {
                    cases.push(x.equals(0).or(x.equals(y)).and(z.equals(y)));
                    for prime in [1, 2, 3, 5] {
                        let divides = y.clone().remainder(prime).equals(0);
                        cases.push(x.equals(prime).and(z.equals(Term::choice(
                            divides,
                            prime.into(),
                            1.into(),
                        ))));
                    }
                }
            }
            _ => {
                let formula = self.operation.formula()?;
                for i in i64::from(self.operation == Operation::Prime)..=TABLE {
                    let value = self.at(&formula, i, budget)?;
                    cases.push(self.arguments[self.varying()].equals(i).and(z.equals(value)));
                }
            }
        }
        Ok(Statement::any(cases))
    }

    /// This holds if the variable has the true value. It knows remainders by `modulus`, which is
    /// at most 1,000.
    pub(crate) fn may(&self, modulus: i64, budget: &Budget) -> Result<Statement> {
        let (z, [x, y]) = (Term::variable(self.variable), &self.arguments);
        let leaves = |term: &Term, by: i64, rest: i64| term.clone().remainder(by).equals(rest);
        let divisors = || (2..=TABLE).filter(move |by| modulus % by == 0);
        let is_coprime = |term: &Term| Statement::all(divisors().map(|by| !leaves(term, by, 0)));
        let varying = &self.arguments[self.varying()];
        let is_far = varying.at_least(TABLE + 1);
        let far = match self.operation {
            Operation::Product => {
                let case =
                    |i| leaves(x, modulus, i).and(leaves(&(y.clone().times(i) - &z), modulus, 0));
                let is_large =
                    |x: &Term| x.at_least(FEW + 1).and(z.at_least(x.clone().times(FEW + 1)));
                Statement::all([is_large(x), is_large(y), Statement::any((0..modulus).map(case))])
            }
            Operation::Remainder => {
                let left = x.clone() - &z;
                let shared = divisors().map(|by| leaves(y, by, 0).implies(leaves(&left, by, 0)));
                Statement::all(shared.chain([
                    y.at_least(FEW + 1),
                    z.below(y),
                    left.at_least(y.clone().times(3)),
                ]))
            }
            Operation::Gcd => {
                let shared = divisors()
                    .map(|by| leaves(x, by, 0).and(leaves(y, by, 0)).iff(leaves(&z, by, 0)));
                Statement::all(shared.chain([z.at_least(1), z.at_most(x), z.at_most(y)]))
            }
            Operation::IsPrime => is_far.and(z.equals(0).or(z.equals(1).and(is_coprime(x)))),
            Operation::IsSquare => {
                let may_be =
                    Statement::any((0..modulus).map(|i| leaves(x, modulus, i * i % modulus)));
                is_far.and(z.equals(0).or(z.equals(1).and(may_be)))
            }
            // The rest never fall.
            operation => {
                let formula = operation.formula()?;
                let more = match operation {
                    Operation::Prime => is_coprime(&z),
                    Operation::Fib | Operation::Power => {
                        let cycle = self.cycle(&formula, modulus, budget)?;
                        let (period, since) = (cycle.len() as i64, varying.clone() - (TABLE + 1));
                        let case =
                            |(i, rest)| leaves(&since, period, i).and(leaves(&z, modulus, rest));
                        Statement::any((0..).zip(cycle).map(case))
                    }
                    _ => z.at_most(x),
                };
                let outgrows =
                    Statement::from(operation == Operation::Isqrt).or(z.at_least(varying));
                Statement::all([
                    is_far,
                    z.at_least(self.at(&formula, TABLE, budget)?),
                    outgrows,
                    more,
                ])
            }
        };
        Ok(self.sure(budget)?.or(far))
    }

    /// The remainders of the values past the table, until they repeat. Those of xⁿ do so with the
    /// modulus. For the others, two in a row fix all that follow, and by then those before as well.
    fn cycle(&self, formula: &Formula, modulus: i64, budget: &Budget) -> Result<Vec<i64>> {
        let is_polynomial = self.operation == Operation::Power && self.varying() == 0;
        let mut rests = Vec::new();
        loop {
            let value = self.at(formula, TABLE + 1 + rests.len() as i64, budget)?;
            rests.push((value % modulus as u64).to_u64().unwrap_or(0) as i64);
            let period = rests.len().saturating_sub(2);
            if period > 0
                && rests[period..] == rests[..2]
                && (!is_polynomial || period as i64 == modulus)
            {
                return Ok(rests[..period].to_vec());
            }
        }
    }
}
