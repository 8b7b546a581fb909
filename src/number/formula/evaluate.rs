//! Evaluation in exact numbers of any size.

use super::op::{Binary, Literal, Unary};
use super::program::{Op, When};
use super::{Oracle, Parsed, Tree};
use crate::error::Limit;
use crate::number::exact::{isqrt, whole_root};
use crate::number::primality::is_prime;
use crate::number::size::{admit_bits, from_digits};
use crate::number::{Exact, NumberFault, cost, fibonacci};
use crate::{Budget, Int, Result};

/// The most that the values waiting in one formula may take up, whatever the budget.
const MOST_BYTES_HELD: u64 = 256 << 20;
/// The work of moving a value on and off the stack, beyond a pass over its digits.
const UNITS_PER_VALUE: f64 = 30.0;
const UNITS_PER_PRIME_TEST: u64 = 5000;

/// The values that wait for an operator. Each is checked for length as it arrives.
struct Stack<'a> {
    values: Vec<Exact>,
    bytes: u64,
    budget: &'a Budget,
}

impl Stack<'_> {
    fn push(&mut self, value: Exact) -> Result<()> {
        admit_bits(value.bits() as f64)?;
        self.budget.spend((UNITS_PER_VALUE + cost::add(value.bits())) as u64)?;
        self.bytes += value.bytes();
        self.budget.admit_memory(self.bytes as f64)?;
        if self.bytes > MOST_BYTES_HELD {
            return Err(Limit::Memory { bytes: self.bytes as f64, allowed: MOST_BYTES_HELD }.into());
        }
        self.values.push(value);
        Ok(())
    }

    fn pop(&mut self) -> Exact {
        let value = self.values.pop().expect("every operator was compiled after its operands");
        self.bytes -= value.bytes();
        value
    }

    /// Whether to jump.
    fn test(&mut self, when: When) -> Result<bool> {
        let (jumps, kept) = match when {
            When::Always => (true, None),
            When::False => (!self.pop().is_true(), None),
            When::Settled(truth) => {
                let settling = Some(self.pop()).filter(|value| value.is_true() == truth);
                (settling.is_some(), settling)
            }
            When::Broken(link) => {
                let (right, left) = (self.pop(), self.pop());
                let holds = link.holds(left.compare(&right, self.budget)?);
                (!holds, Some(if holds { right } else { truth(false) }))
            }
        };
        kept.map_or(Ok(()), |value| self.push(value))?;
        Ok(jumps)
    }
}

pub(super) fn run(
    formula: &Parsed,
    values: &[Int],
    oracle: &mut Oracle<'_>,
    budget: &Budget,
) -> Result<Exact> {
    let mut stack = Stack { values: Vec::new(), bytes: 0, budget };
    let (mut next, mut radicand) = (0, None);
    while let Some(op) = formula.ops.get(next) {
        next += 1;
        let value = match *op {
            Op::Small(value) => Int::from(value).into(),
            Op::Long(index) => formula.tree.long(index, budget)?,
            Op::Phi => Exact::phi(budget)?,
            Op::Variable(index) => values[index].clone().into(),
            Op::Unary(function) => unary(function, stack.pop(), &formula.tree, budget)?,
            Op::Binary(operator) => {
                let right = stack.pop();
                binary(operator, stack.pop(), right, budget)?
            }
            Op::Oracle(arity) => {
                let arguments = (0..arity).map(|_| whole("f", &stack.pop()).cloned());
                let mut arguments = arguments.collect::<Result<Vec<_>>>()?;
                arguments.reverse();
                oracle(&arguments)?.into()
            }
            Op::Jump(when, target) => {
                next = if stack.test(when)? { target } else { next };
                continue;
            }
        };
        if matches!(op, Op::Phi | Op::Unary(Unary::Sqrt)) {
            value.share_root(&mut radicand, budget)?;
        }
        stack.push(value)?;
    }
    Ok(stack.pop())
}

fn truth(holds: bool) -> Exact {
    Int::from(u8::from(holds)).into()
}

fn whole<'a>(function: &'static str, value: &'a Exact) -> Result<&'a Int> {
    value.whole().ok_or_else(|| NumberFault::FractionalArgument { function }.into())
}

impl Tree {
    /// The value of a [`Node::Long`](super::Node::Long).
    pub(crate) fn long(&self, index: usize, budget: &Budget) -> Result<Exact> {
        match self.literals[index] {
            Literal::Small(value) => Ok(Int::from(value).into()),
            Literal::Long { ref digits, base, exponent: 0 } => {
                Ok(from_digits(digits, base, budget)?.into())
            }
            Literal::Long { ref digits, base, exponent } => {
                let scale = Exact::from(Int::from(10)).raised(&exponent.into(), budget)?;
                scale.times(&from_digits(digits, base, budget)?.into(), budget)
            }
        }
    }
}

fn unary(function: Unary, value: Exact, tree: &Tree, budget: &Budget) -> Result<Exact> {
    Ok(match function {
        Unary::Negate => value.negated(),
        Unary::Not => truth(!value.is_true()),
        Unary::Abs if value.is_negative(budget)? => value.negated(),
        Unary::Abs => value,
        Unary::Floor => value.floor(budget)?.into(),
        Unary::Isqrt if value.is_negative(budget)? => {
            return Err(NumberFault::ArgumentTooSmall { function: "isqrt", least: 0 }.into());
        }
        Unary::Isqrt => isqrt(&value.floor(budget)?, budget)?.into(),
        Unary::Ceil => (-value.negated().floor(budget)?).into(),
        Unary::Sqrt => value.sqrt(budget)?,
        Unary::Log2 if value.is_negative(budget)? || !value.is_true() => {
            return Err(NumberFault::NotPositive { function: "log2" }.into());
        }
        Unary::Log2 => value.log2(budget)?.into(),
        Unary::Popcount => {
            let number = whole("popcount", &value)?;
            if *number < 0 {
                return Err(NumberFault::ArgumentTooSmall { function: "popcount", least: 0 }.into());
            }
            Int::from(number.magnitude().count_ones()).into()
        }
        Unary::IsPrime => match value.whole().filter(|number| **number > 0) {
            Some(number) => {
                budget.spend(UNITS_PER_PRIME_TEST)?;
                truth(is_prime(number.to_u64().ok_or(NumberFault::PrimalityUnknown)?))
            }
            None => truth(false),
        },
        Unary::IsSquare => match value.whole() {
            Some(number) => truth(whole_root(number, budget)?.is_some()),
            None => truth(false),
        },
        Unary::Fib => fibonacci(whole("fib", &value)?, budget)?.into(),
        Unary::Prime => Int::from(tree.prime(whole("prime", &value)?, budget)?).into(),
    })
}

fn binary(operator: Binary, left: Exact, right: Exact, budget: &Budget) -> Result<Exact> {
    Ok(match operator {
        Binary::Add => left.plus(&right, budget)?,
        Binary::Subtract => left.plus(&right.negated(), budget)?,
        Binary::Multiply => left.times(&right, budget)?,
        Binary::Divide => left.times(&right.inverted(budget)?, budget)?,
        Binary::FloorDivide => left.divided(&right, budget)?.0.into(),
        Binary::Remainder => left.divided(&right, budget)?.1,
        Binary::Power => {
            left.raised(right.whole().ok_or(NumberFault::FractionalExponent)?, budget)?
        }
        Binary::Xor => (whole("xor", &left)? ^ whole("xor", &right)?).into(),
        Binary::Gcd => whole("gcd", &left)?.gcd(whole("gcd", &right)?, budget)?.into(),
        Binary::Lcm => lcm(whole("lcm", &left)?, whole("lcm", &right)?, budget)?,
        Binary::Min if left.compare(&right, budget)?.is_le() => left,
        Binary::Max if left.compare(&right, budget)?.is_ge() => left,
        Binary::Min | Binary::Max => right,
        Binary::Compare(comparison) => truth(comparison.holds(left.compare(&right, budget)?)),
    })
}

fn lcm(left: &Int, right: &Int, budget: &Budget) -> Result<Exact> {
    if left.is_zero() {
        return Ok(Int::ZERO.into());
    }
    let common = Exact::from(left.gcd(right, budget)?);
    Exact::from(left.abs())
        .times(&common.inverted(budget)?, budget)?
        .times(&right.abs().into(), budget)
}
