//! What a formula can come to, when its variables are known only roughly.

use super::form::ONE;
use super::span::Span;
use crate::number::{Binary, Node, Tree, Unary, fibonacci};
use crate::{Budget, Int};

/// A greater exponent, or index of a Fibonacci number, passes every end that a span can hold.
const FARTHEST: u64 = 12_000;

/// `span` times the tail to the power `degree`. This shows that k² − k grows, where subtracting
/// one endless span from another would show nothing.
#[derive(Clone)]
struct Growth {
    span: Span,
    degree: u64,
}

impl From<Span> for Growth {
    fn from(span: Span) -> Self {
        Self { span, degree: 0 }
    }
}

pub(super) struct Estimate<'a> {
    /// Of each variable.
    pub(super) spans: [Span; ONE],
    /// A variable that is at least 1, and whose powers are kept apart.
    pub(super) tail: Option<usize>,
    pub(super) budget: &'a Budget,
}

fn truth(may_be_false: bool, may_be_true: bool) -> Span {
    Span::between(u64::from(!may_be_false), u64::from(may_be_true))
}

impl Estimate<'_> {
    /// It holds every value that the formula has. Where the formula fails, it may hold anything.
    pub(super) fn of(&self, tree: &Tree) -> Span {
        let mut all: Vec<Growth> = Vec::with_capacity(tree.nodes.len());
        for &node in &tree.nodes {
            let flat = |index: usize| self.flat(&all[index]);
            let growth = match node {
                Node::Number(value) => Span::at(value).into(),
                Node::Long(index) => self.long(tree, index).unwrap_or(Span::ANY).into(),
                Node::Phi => Span::at(5).sqrt().plus(&Span::at(1)).over(&Span::at(2)).into(),
                Node::Variable(index) if Some(index) == self.tail => {
                    Growth { span: Span::at(1), degree: 1 }
                }
                Node::Variable(index) => self.spans[index].clone().into(),
                Node::Unary(function, only) => self.unary(tree, function, &all[only]),
                Node::Binary(operator, left, right) => {
                    self.binary(operator, &all[left], &all[right])
                }
                Node::And(first, second) => chosen(flat(first), flat(second), Span::at(0)),
                Node::Or(first, second) => chosen(flat(first), flat(first), flat(second)),
                Node::If(test, yes, no) => chosen(flat(test), flat(yes), flat(no)),
                Node::Oracle { .. } | Node::Pair(..) => Span::ANY.into(),
            };
            all.push(growth);
        }
        self.flat(&all[tree.top()])
    }

    fn long(&self, tree: &Tree, index: usize) -> Option<Span> {
        let value = tree.long(index, self.budget).ok()?;
        let (above, below) = value.fraction()?.parts();
        Some(Span::between(above, above).over(&Span::between(below, below)))
    }

    /// Its span at another degree.
    fn at(&self, growth: &Growth, degree: u64) -> Span {
        let Some(tail) = self.tail.map(|tail| &self.spans[tail]) else {
            return growth.span.clone();
        };
        let span = (degree..growth.degree).fold(growth.span.clone(), |span, _| span.times(tail));
        (growth.degree..degree).fold(span, |span, _| span.over(tail))
    }

    fn flat(&self, growth: &Growth) -> Span {
        self.at(growth, 0)
    }

    fn sum(&self, left: &Growth, right: &Growth) -> Growth {
        let degree = left.degree.max(right.degree);
        Growth { span: self.at(left, degree).plus(&self.at(right, degree)), degree }
    }

    fn floor(&self, growth: &Growth) -> Growth {
        match growth.degree {
            0 => growth.span.floor().into(),
            _ => self.sum(growth, &Span::between(-1, 0).into()),
        }
    }

    fn unary(&self, tree: &Tree, function: Unary, growth: &Growth) -> Growth {
        let x = self.flat(growth);
        let exact = |word| tree.unary_on_words(function, word, self.budget).ok()?;
        if let Some(value) = x.word().filter(|&word| word < 1 << 16).and_then(exact) {
            return Span::at(value).into();
        }
        let (least, most) = (x.least().unwrap_or_default().max(Int::ZERO), x.most());
        let log2 = |number: &Int| Int::from(number.bits().max(1) - 1);
        Growth::from(match function {
            Unary::Negate => return negated(growth),
            Unary::Floor => return self.floor(growth),
            Unary::Ceil => return negated(&self.floor(&negated(growth))),
            Unary::Not => truth(x != Span::at(0), x.signs()[1]),
            Unary::IsPrime | Unary::IsSquare => truth(true, true),
            Unary::Abs => x.abs(),
            Unary::Sqrt => x.sqrt(),
            Unary::Isqrt => x.sqrt().floor(),
            Unary::Log2 => Span::new((least > 0).then(|| log2(&least)), most.as_ref().map(log2)),
            Unary::Popcount => Span::new(Some(Int::ZERO), most.map(|most| most.bits().into())),
            Unary::Fib if !x.signs()[0] => {
                let fib = |index: Int| fibonacci(&index, self.budget).ok();
                Span::new(
                    fib(least.min(FARTHEST.into())),
                    most.filter(|x| *x <= FARTHEST).and_then(fib),
                )
            }
            Unary::Fib => Span::ANY,
            // By Rosser's theorem the x-th prime is above x·ln(x).
            Unary::Prime => {
                let low = (&least * log2(&least) * 69 / 100).max(least);
                Span::new(Some(low), most.map(|most| most.pow(2) + 1))
            }
        })
    }

    fn binary(&self, operator: Binary, left: &Growth, right: &Growth) -> Growth {
        const MOST_DEGREE: u64 = 32;
        let (x, y) = (self.flat(left), self.flat(right));
        if let Some(value) = x.word().zip(y.word()).and_then(|(x, y)| operator.on_words(x, y)) {
            return Span::at(value).into();
        }
        let quotient = || {
            let degree = left.degree.saturating_sub(right.degree);
            Growth { span: self.at(left, degree + right.degree).over(&right.span), degree }
        };
        let (zero, is_plain) = (Span::at(0), !x.signs()[0] && !y.signs()[0]);
        Growth::from(match (operator, y.word().and_then(|y| u64::try_from(y).ok())) {
            (Binary::Add, _) => return self.sum(left, right),
            (Binary::Subtract, _) => return self.sum(left, &negated(right)),
            (Binary::Multiply, _) if left.degree + right.degree <= MOST_DEGREE => {
                let degree = left.degree + right.degree;
                return Growth { span: left.span.times(&right.span), degree };
            }
            (Binary::Multiply, _) => x.times(&y),
            (Binary::Divide, _) => return quotient(),
            (Binary::FloorDivide, _) if right.degree == 0 => return self.floor(&quotient()),
            (Binary::FloorDivide, _) => self.flat(&quotient()).floor(),
            (Binary::Power, Some(power)) if left.degree.saturating_mul(power) <= MOST_DEGREE => {
                return Growth { span: left.span.raised(power), degree: left.degree * power };
            }
            (Binary::Power, _) if is_plain && x.least() >= Some(Int::ONE) => {
                let small = |end: Option<Int>| end?.to_u64().filter(|&end| end <= FARTHEST);
                let high = small(y.most()).map_or(Span::ANY, |most| x.raised(most));
                x.raised(small(y.least()).unwrap_or(FARTHEST)).up_to(&high)
            }
            (Binary::Remainder, _) if is_plain && x.most().is_some() && x.most() < y.least() => x,
            (Binary::Remainder, _) if is_plain => zero.up_to(&x.min(&y)),
            (Binary::Remainder, _) => zero.or(&y),
            (Binary::Gcd, _) => {
                let bound = |span: &Span| if span.signs()[1] { Span::ANY } else { span.abs() };
                let either = x.abs().max(&y.abs());
                zero.up_to(&either.min(&bound(&x)).min(&bound(&y)))
            }
            (Binary::Lcm, _) if !x.signs()[1] && !y.signs()[1] => {
                x.abs().max(&y.abs()).up_to(&x.times(&y).abs())
            }
            (Binary::Xor, _) if is_plain => x.plus(&y.negated()).abs().up_to(&x.plus(&y)),
            (Binary::Min, _) => x.min(&y),
            (Binary::Max, _) => x.max(&y),
            (Binary::Compare(comparison), _) => {
                let signs = self.sum(left, &negated(right)).span.signs();
                let orders = [-1, 0, 1].map(|sign: i8| comparison.holds(sign.cmp(&0)));
                let may_be =
                    |wanted| signs.into_iter().zip(orders).any(|pair| pair == (true, wanted));
                truth(may_be(false), may_be(true))
            }
            (Binary::Power | Binary::Lcm | Binary::Xor, _) => Span::ANY,
        })
    }
}

fn negated(growth: &Growth) -> Growth {
    Growth { span: growth.span.negated(), ..*growth }
}

fn chosen(test: Span, yes: Span, no: Span) -> Growth {
    Growth::from(match test.signs() {
        [false, _, false] => no,
        [_, false, _] => yes,
        _ => yes.or(&no),
    })
}
