//! Products of variables, which the checker cannot read. Each becomes a variable of its own, of
//! which little is assumed. So what is then proved is true, but a counterexample may be none.

use std::cell::RefCell;

use crate::Int;
use crate::logic::{Function, Part, Statement, Term};

const MOST_PRODUCTS: usize = 300;
/// A recurrence begins below this, where the products have to be exact.
const SMALL: i64 = 5;
const MOST_REMAINDERS: u64 = 200;

/// For each variable, the powers of the first few that it is the product of.
pub(super) struct Products(RefCell<Vec<Vec<u32>>>);

impl Products {
    pub(super) fn of(count: usize) -> Self {
        let alone = |own| (0..count).map(|other| u32::from(other == own)).collect();
        Self(RefCell::new((0..count).map(alone).collect()))
    }

    pub(super) fn times(&self, left: &Term, right: &Term) -> Option<Term> {
        left.parts.iter().try_fold(right.clone().times(&left.constant), |sum, (factor, part)| {
            Some(sum + self.part_times(part, right)?.times(factor))
        })
    }

    fn part_times(&self, part: &Part, other: &Term) -> Option<Term> {
        let fork = |test, yes: &Term, no: &Term| {
            Some(Term::choice(test, self.times(yes, other)?, self.times(no, other)?))
        };
        match (part, other.as_part()) {
            (Part::Variable(left), Some(Part::Variable(right))) => {
                let mut all = self.0.borrow_mut();
                let powers: Vec<_> =
                    all[*left].iter().zip(&all[*right]).map(|(x, y)| x + y).collect();
                if !all.contains(&powers) && all.len() < MOST_PRODUCTS {
                    all.push(powers.clone());
                }
                all.iter().position(|known| *known == powers).map(Term::variable)
            }
            (Part::Variable(_), _) => self.times(other, &part.clone().into()),
            (Part::If(test, yes, no), _) => fork((**test).clone(), yes, no),
            (Part::Min(x, y), _) => fork(x.below(y), x, y),
            (Part::Max(x, y), _) => fork(x.below(y), y, x),
            (Part::Of(Function::Abs, x), _) => fork(x.below(0), &-x.clone(), x),
            _ => None,
        }
    }

    /// The statement holds for some values of the products that leave the right remainders, and
    /// that are right where a factor is small.
    pub(super) fn possibly(&self, statement: Statement) -> Statement {
        let (all, mut moduli) = (self.0.borrow(), Vec::new());
        let count = all[0].len();
        statement.each_part(&mut |part| {
            if let Part::Remainder(_, by) = part {
                moduli.extend(
                    by.to_u64().filter(|by| by.saturating_pow(count as u32) <= MOST_REMAINDERS),
                );
            }
        });
        let products: Vec<_> =
            statement.variables().into_iter().filter(|&at| at >= count).collect();
        let remainders = |modulus: u64| {
            let leaves =
                |at: usize, rest: Int| Term::variable(at).remainder(modulus).equals(rest % modulus);
            Statement::any((0..modulus.pow(count as u32)).map(|index| {
                let rest = |at: usize| Int::from(index / modulus.pow(at as u32) % modulus);
                let product = |at: usize| {
                    (0..count).fold(Int::ONE, |so_far, of| so_far * rest(of).pow(all[at][of]))
                };
                Statement::all(
                    (0..count).chain(products.iter().copied()).map(|at| leaves(at, product(at))),
                )
            }))
        };
        let known = moduli.into_iter().filter(|_| !products.is_empty()).map(remainders);
        let exact = |(product, factor, value): (usize, usize, i64)| {
            let mut rest = all[product].clone();
            let multiple = Int::from(value).pow(std::mem::take(&mut rest[factor]));
            let rest = match (0..count).chain(products.iter().copied()).find(|&at| all[at] == rest)
            {
                Some(at) => Term::variable(at),
                None if multiple.is_zero() || rest.iter().all(|&power| power == 0) => 1.into(),
                None => return Statement::TRUE,
            };
            Term::variable(factor)
                .equals(value)
                .implies(Term::variable(product).equals(rest.times(multiple)))
        };
        let pairs =
            products.iter().flat_map(|&product| (0..count).map(move |factor| (product, factor)));
        let small = pairs
            .flat_map(|(product, factor)| (0..SMALL).map(move |value| (product, factor, value)));
        statement.and(Statement::all(known.chain(small.map(exact)))).for_some(&products)
    }
}
