//! From a formula as it was typed to a statement that means just the same.

use super::unknown::{Operation, Unknown, evaluated};
use super::value::Value;
use super::{Function, Part, Statement, Term};
use crate::number::{Binary, Comparison, Formula, Node, Tree, Unary, cost};
use crate::{Budget, Int, Result};

/// Terms are walked by recursion, so their depth and size are limited.
const DEEPEST: usize = 40;
const MOST_PARTS: u64 = 20_000;
const MOST_BITS: usize = 1 << 16;
const UNITS_PER_PART: u64 = 300;
/// The greatest power that a constant which is not whole is raised to.
const HIGHEST_POWER: u64 = 64;

/// The value of `f` at some arguments, and where it has one.
type Oracle<'a> = &'a dyn Fn(&[Term]) -> (Term, Statement);

/// A term for the product of two that are not constant.
type Product<'a> = &'a dyn Fn(&Term, &Term) -> Option<Term>;

/// Where `defined` holds, the formula can be worked out and `value` is right.
#[derive(Clone, Debug)]
pub(crate) struct Partial<T> {
    pub(crate) value: T,
    pub(crate) defined: Statement,
}

#[derive(Clone, Debug)]
enum Meaning {
    /// 1 where it holds, and otherwise 0.
    Truth(Statement),
    Number(Value),
    Arguments(Vec<Value>),
}

impl Meaning {
    fn truth(self) -> Statement {
        match self {
            Self::Truth(statement) => statement,
            other => other.number().compared(Comparison::Unequal, Term::default().into()),
        }
    }

    fn number(self) -> Value {
        match self {
            Self::Truth(test) => Term::choice(test, 1.into(), 0.into()).into(),
            Self::Number(value) => value,
            Self::Arguments(_) => unreachable!("a list of arguments is only ever given to f"),
        }
    }

    fn arguments(self) -> Vec<Value> {
        if let Self::Arguments(values) = self { values } else { vec![self.number()] }
    }
}

/// Each method gives `None` for a formula that no statement can stand for.
pub(crate) struct Translator<'a> {
    variables: Vec<Term>,
    oracle: Option<Oracle<'a>>,
    product: Option<Product<'a>>,
    /// The variable of the first unknown, if there may be any.
    first_unknown: Option<usize>,
    pub(crate) unknowns: Vec<Unknown>,
    /// What the node in hand needs in order to have a value.
    needs: Vec<Statement>,
    budget: &'a Budget,
}

impl<'a> Translator<'a> {
    /// `variables` has a term for each name that the formulas were read with.
    pub(crate) fn new(variables: Vec<Term>, budget: &'a Budget) -> Self {
        let (unknowns, needs) = Default::default();
        Self {
            variables,
            oracle: None,
            product: None,
            first_unknown: None,
            unknowns,
            needs,
            budget,
        }
    }

    pub(crate) fn with_oracle(self, oracle: Oracle<'a>) -> Self {
        Self { oracle: Some(oracle), ..self }
    }

    pub(crate) fn with_product(self, product: Product<'a>) -> Self {
        Self { product: Some(product), ..self }
    }

    /// Lets new variables, from `first` on, stand for values such as k² and `isprime(k)`.
    pub(crate) fn with_unknowns(self, first: usize) -> Self {
        Self { first_unknown: Some(first), ..self }
    }

    /// Gives the name at `place` another term.
    pub(crate) fn assign(&mut self, place: usize, term: Term) {
        self.variables[place] = term;
    }

    /// The formula is not 0.
    pub(crate) fn condition(&mut self, formula: &Formula) -> Result<Option<Partial<Statement>>> {
        self.translated(formula, Meaning::truth)
    }

    /// The formula has the value of `term`.
    pub(crate) fn equals(
        &mut self,
        formula: &Formula,
        term: &Term,
    ) -> Result<Option<Partial<Statement>>> {
        self.translated(formula, |it| it.number().compared(Comparison::Equal, term.clone().into()))
    }

    /// The formula's value where that is whole, and the condition for it.
    pub(crate) fn whole(
        &mut self,
        formula: &Formula,
    ) -> Result<Option<Partial<(Term, Statement)>>> {
        self.translated(formula, |meaning| meaning.number().whole())
    }

    /// The formula's value, rounded up or down.
    pub(crate) fn rounded(&mut self, formula: &Formula, up: bool) -> Result<Option<Partial<Term>>> {
        self.translated(formula, |it| {
            if up { -it.number().negated().floor() } else { it.number().floor() }
        })
    }

    fn translated<T>(
        &mut self,
        formula: &Formula,
        read: impl Fn(Meaning) -> T,
    ) -> Result<Option<Partial<T>>> {
        let meaning = self.tree(formula.tree())?;
        Ok(meaning.map(|Partial { value, defined }| Partial { value: read(value), defined }))
    }

    fn tree(&mut self, tree: &Tree) -> Result<Option<Partial<Meaning>>> {
        let (mut done, mut depths, mut held) = (Vec::<Partial<Meaning>>::new(), Vec::new(), 0);
        for &node in &tree.nodes {
            let is_flat = |left: usize| match (node, tree.nodes[left]) {
                (Node::And(..), Node::And(..)) | (Node::Or(..), Node::Or(..)) => true,
                (Node::Binary(operator, ..), _) => {
                    matches!(operator, Binary::Add | Binary::Subtract)
                }
                _ => false,
            };
            let depth =
                |(place, at): (usize, usize)| depths[at] + usize::from(place > 0 || !is_flat(at));
            depths.push(node.operands().enumerate().map(depth).max().unwrap_or(0));
            let truth = |at: usize| done[at].value.clone().truth();
            let defined = |at: usize| done[at].defined.clone();
            // Only the branch that is taken is worked out.
            self.needs = match node {
                Node::And(first, second) => {
                    vec![defined(first), truth(first).implies(defined(second))]
                }
                Node::Or(first, second) => vec![defined(first), truth(first).or(defined(second))],
                Node::If(test, yes, no) => {
                    vec![
                        defined(test),
                        truth(test).implies(defined(yes)),
                        truth(test).or(defined(no)),
                    ]
                }
                _ => node.operands().map(defined).collect(),
            };
            let Some(value) = self.node(node, tree, &|at| done[at].value.clone())? else {
                return Ok(None);
            };
            let defined = Statement::all(std::mem::take(&mut self.needs));
            let (mut parts, mut bits) = (1, 0);
            defined.each_part(&mut |_| parts += 1);
            match &value {
                Meaning::Truth(statement) => statement.each_part(&mut |_| parts += 1),
                Meaning::Number(value) => {
                    value.terms().iter().for_each(|term| term.each_part(&mut |_| parts += 1));
                    bits = value.bits();
                }
                Meaning::Arguments(_) => {}
            }
            if depths[done.len()] > DEEPEST || parts > MOST_PARTS || bits > MOST_BITS {
                return Ok(None);
            }
            held += parts * (200 + bits as u64 / 8);
            self.budget.admit_memory(held as f64)?;
            self.budget
                .spend(parts * (UNITS_PER_PART + parts + cost::multiply(bits, bits) as u64))?;
            done.push(Partial { value, defined });
        }
        Ok(done.pop())
    }

    fn node(
        &mut self,
        node: Node,
        tree: &Tree,
        of: &dyn Fn(usize) -> Meaning,
    ) -> Result<Option<Meaning>> {
        let number = |at: usize| of(at).number();
        let value = match node {
            Node::Number(number) => Some(Term::from(number).into()),
            Node::Long(index) => tree.long(index, self.budget)?.fraction().map(|fraction| {
                let (above, below) = fraction.parts();
                Value::new(above.clone(), 0, below.clone())
            }),
            Node::Phi => Some(Value::new(0, 1, Int::ONE)),
            Node::Variable(place) => self.variables.get(place).cloned().map(Value::from),
            Node::Unary(Unary::Not, only) => return Ok(Some(Meaning::Truth(!of(only).truth()))),
            Node::Unary(function, only) => self.unary(function, number(only))?,
            Node::Binary(Binary::Compare(comparison), left, right) => {
                return Ok(Some(Meaning::Truth(number(left).compared(comparison, number(right)))));
            }
            Node::Binary(operator, left, right) => match (operator, of(left), of(right)) {
                (Binary::Multiply, Meaning::Truth(test), other)
                | (Binary::Multiply, other, Meaning::Truth(test)) => {
                    Some(Value::choice(&test, other.number(), Term::default().into()))
                }
                (_, left, right) => self.binary(operator, left.number(), right.number())?,
            },
            Node::And(first, second) => {
                return Ok(Some(fork(
                    of(first).truth(),
                    of(second),
                    Meaning::Truth(Statement::FALSE),
                )));
            }
            Node::Or(first, second) => {
                return Ok(Some(match (of(first), of(second)) {
                    (Meaning::Truth(first), Meaning::Truth(second)) => {
                        Meaning::Truth(first.or(second))
                    }
                    (first, second) => fork(first.clone().truth(), first, second),
                }));
            }
            Node::If(test, yes, no) => return Ok(Some(fork(of(test).truth(), of(yes), of(no)))),
            Node::Pair(earlier, next) => {
                return Ok(Some(Meaning::Arguments(
                    [of(earlier).arguments(), vec![number(next)]].concat(),
                )));
            }
            Node::Oracle { arguments, .. } => self.oracle.map(|oracle| {
                let arguments =
                    of(arguments).arguments().into_iter().map(|value| self.needs_whole(value));
                let (value, defined) = oracle(&arguments.collect::<Vec<_>>());
                self.needs.push(defined);
                value.into()
            }),
        };
        Ok(value.map(Meaning::Number))
    }

    fn needs_whole(&mut self, value: Value) -> Term {
        let (term, is_whole) = value.whole();
        self.needs.push(is_whole);
        term
    }

    fn unary(&mut self, function: Unary, x: Value) -> Result<Option<Value>> {
        let term = match function {
            Unary::Negate => return Ok(Some(x.negated())),
            Unary::Abs if x.as_term().is_none() => {
                let is_negative = x.clone().compared(Comparison::Less, Term::default().into());
                return Ok(Some(Value::choice(&is_negative, x.clone().negated(), x)));
            }
            Unary::Abs => x.floor().through(Function::Abs),
            Unary::Floor => x.floor(),
            Unary::Ceil => -x.negated().floor(),
            Unary::Sqrt => return Ok(x.as_int().and_then(root)),
            Unary::Log2 if x.as_term().is_none() => return Ok(None),
            Unary::Log2 | Unary::Popcount => {
                let (x, is_log) = (self.needs_whole(x), function == Unary::Log2);
                self.needs.push(x.at_least(i64::from(is_log)));
                x.through(if is_log { Function::Log2 } else { Function::Popcount })
            }
            Unary::IsPrime | Unary::IsSquare => {
                // 8 stands for every number that is negative or not whole, being neither.
                let (x, is_whole) = x.whole();
                let x = Term::choice(is_whole.and(x.at_least(0)), x, 8.into());
                let is_prime = function == Unary::IsPrime;
                return self.unknown(
                    if is_prime { Operation::IsPrime } else { Operation::IsSquare },
                    [x, 0.into()],
                );
            }
            Unary::Isqrt => return self.unknown(Operation::Isqrt, [x.floor(), 0.into()]),
            Unary::Fib | Unary::Prime => {
                let arguments = [self.needs_whole(x), 0.into()];
                return self.unknown(
                    if function == Unary::Fib { Operation::Fib } else { Operation::Prime },
                    arguments,
                );
            }
            Unary::Not => return Ok(None),
        };
        Ok(Some(term.into()))
    }

    fn binary(&mut self, operator: Binary, x: Value, y: Value) -> Result<Option<Value>> {
        let quotient = || y.inverted().and_then(|inverse| x.times(&inverse));
        let terms = x.as_term().cloned().zip(y.as_term().cloned());
        let known = match (operator, terms.clone()) {
            (Binary::Divide | Binary::FloorDivide | Binary::Remainder, _)
                if y.as_int() == Some(&Int::ZERO) =>
            {
                self.needs.push(Statement::FALSE);
                Some(y)
            }
            (Binary::Add, _) => Some(x.plus(y)),
            (Binary::Subtract, _) => Some(x.minus(y)),
            (Binary::Multiply, _) => self.times(&x, &y),
            (Binary::Divide, _) => quotient(),
            (Binary::FloorDivide, _) => quotient().map(|exact| exact.floor().into()),
            (Binary::Remainder, Some((x, y))) if y.as_constant().is_some_and(|by| *by > 0) => {
                Some(x.remainder(y.constant).into())
            }
            (Binary::Remainder, _) => quotient()
                .and_then(|exact| y.times(&exact.floor().into()))
                .map(|taken| x.minus(taken)),
            (Binary::Min, Some((x, y))) => Some(x.min(y).into()),
            (Binary::Max, Some((x, y))) => Some(x.max(y).into()),
            (Binary::Min | Binary::Max, None) => {
                let first =
                    if operator == Binary::Min { Comparison::AtMost } else { Comparison::AtLeast };
                Some(Value::choice(&x.clone().compared(first, y.clone()), x, y))
            }
            (Binary::Xor, _) => Some(self.needs_whole(x).xor(self.needs_whole(y)).into()),
            (Binary::Power, _) => power(&x, &y, &|x, y| self.times(x, y)),
            (Binary::Gcd | Binary::Lcm | Binary::Compare(_), _) => None,
        };
        let operation = match operator {
            Binary::Multiply => Operation::Product,
            Binary::Remainder => Operation::Remainder,
            Binary::Power => Operation::Power,
            Binary::Gcd => Operation::Gcd,
            Binary::Lcm => Operation::Lcm,
            _ => return Ok(known),
        };
        match (known, terms) {
            (None, Some((x, y))) => self.unknown(operation, [x, y]),
            (known, _) => Ok(known),
        }
    }

    fn times(&self, x: &Value, y: &Value) -> Option<Value> {
        x.times(y).or_else(|| x.times_by(y, self.product?))
    }

    /// Works out an operation that is not linear, or else names its value.
    fn unknown(&mut self, operation: Operation, arguments: [Term; 2]) -> Result<Option<Value>> {
        if let [Some(x), Some(y)] = arguments.each_ref().map(Term::as_constant) {
            return Ok(
                evaluated(operation, x, y, self.budget)?.map(|value| Term::from(value).into())
            );
        }
        let Some(first) = self.first_unknown else { return Ok(None) };
        let Some(unknown) = Unknown::new(first + self.unknowns.len(), operation, arguments) else {
            return Ok(None);
        };
        self.needs.push(unknown.applies());
        let at =
            self.unknowns.iter().position(|known| known.is_like(&unknown)).unwrap_or_else(|| {
                self.unknowns.push(unknown);
                self.unknowns.len() - 1
            });
        Ok(Some(Term::variable(first + at).into()))
    }
}

fn fork(test: Statement, yes: Meaning, no: Meaning) -> Meaning {
    match (yes, no) {
        (Meaning::Truth(yes), Meaning::Truth(no)) => {
            Meaning::Truth(test.clone().and(yes).or((!test).and(no)))
        }
        (yes, no) => Meaning::Number(Value::choice(&test, yes.number(), no.number())),
    }
}

/// The square root of a square, or of 5 times one.
fn root(x: &Int) -> Option<Value> {
    let (plain, fifth) = (x.isqrt(), (x / 5).isqrt());
    match &plain * &plain == *x {
        true => Some(Term::from(plain).into()),
        false => {
            (&fifth * &fifth * 5 == *x).then(|| Value::new(-fifth.clone(), fifth * 2, Int::ONE))
        }
    }
}

/// A small constant power that is linear, a power of −1, or 2 to the `log2` of something.
fn power(
    base: &Value,
    exponent: &Value,
    times: &dyn Fn(&Value, &Value) -> Option<Value>,
) -> Option<Value> {
    let Term { parts, constant } = exponent.as_term()?;
    let count =
        constant.abs().to_u64().filter(|&count| count <= HIGHEST_POWER && base.bits() <= 1000)?;
    let one = Value::from(Term::from(1));
    let raised = (0..count).try_fold(one, |product, _| times(&product, base))?;
    let raised = if *constant < 0 { raised.inverted()? } else { raised };
    match (&parts[..], base.as_int()) {
        ([], _) => Some(raised),
        ([(factor, Part::Of(Function::Log2, x))], Some(two)) if *factor == 1 && *two == 2 => {
            raised.times(&x.clone().max(1.into()).through(Function::HighBit).into())
        }
        (_, Some(base)) if *base == -Int::ONE => {
            Some((Term::from(1) - exponent.as_term()?.clone().remainder(2).times(2)).into())
        }
        _ => None,
    }
}
