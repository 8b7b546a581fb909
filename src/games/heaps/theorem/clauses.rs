//! Statements about a position, in words.

use super::notation::Notation;
use crate::Int;
use crate::logic::{Function, Part, Statement, Term};
use crate::number::Comparison;
use crate::words::{Say, Text};

const LARGEST_MODULUS: u64 = 256;

/// `brief` is for a table, where comparisons and remainders keep their symbols.
#[derive(Clone, Copy)]
pub(super) struct Wording {
    pub(super) notation: Notation,
    pub(super) brief: bool,
}

impl Wording {
    pub(super) fn of(self, statement: &Statement) -> Text {
        match statement {
            // Commas alone would leave in doubt how far each "and" reaches.
            Statement::Any(each) if each.iter().any(|one| one.conditions().len() > 1) => {
                let clauses = self.clauses(each, false).into_iter();
                clauses.reduce(|first, second| say!(theorem_or_else, first, second)).say()
            }
            Statement::Any(each) => Text::or(self.clauses(each, false)),
            other => Text::and(self.clauses(other.conditions(), true)),
        }
    }

    /// Where both are about the same remainder, it leaves out those at which `excluded` holds.
    pub(super) fn unless(self, statement: &Statement, excluded: &Statement) -> Text {
        match remainder_in(excluded).is_some_and(|same| remainder_in(statement) == Some(same)) {
            true => self.of(&statement.clone().and(!excluded.clone())),
            false => self.of(statement),
        }
    }

    /// Those about one remainder become one clause, and so do whole positions that `or` joins.
    pub(super) fn clauses(self, each: &[Statement], is_all: bool) -> Vec<Text> {
        let (mut left, mut clauses): (Vec<_>, _) = (each.iter().collect(), Vec::new());
        let points = left.extract_if(.., |one| !is_all && self.point(one).is_some());
        let points: Vec<_> = points.filter_map(|one| self.point(one)).collect();
        if !points.is_empty() {
            let position = self.notation.position(&Term::variables(self.notation.width));
            clauses.push(say!(theorem_is_one_of, term = position, values = Text::or(points)));
        }
        while let Some(&first) = left.first() {
            let Some((term, modulus)) = remainder_in(first) else {
                clauses.push(match left.remove(0) {
                    Statement::Sign(term, comparison) => self.comparison(term, *comparison),
                    inner if is_all => Text::joined(["(".say(), self.of(inner), ")".say()], ""),
                    inner => self.of(inner),
                });
                continue;
            };
            let is_alike = |one: &mut &Statement| remainder_in(one) == Some((term, modulus));
            let alike: Vec<_> = left.extract_if(.., is_alike).collect();
            let allows = |rest: &u64| match is_all {
                true => alike.iter().all(|one| allows(one, *rest)),
                false => alike.iter().any(|one| allows(one, *rest)),
            };
            clauses.push(self.remainders(
                term,
                modulus,
                &Vec::from_iter((0..modulus).filter(allows)),
            ));
        }
        clauses
    }

    /// The one position at which it holds, if it gives every number outright.
    pub(super) fn point(self, statement: &Statement) -> Option<String> {
        let given = |number: Term| {
            statement.conditions().iter().find_map(|one| {
                let Statement::Sign(term, comparison) = one else { return None };
                let (left, comparison, right) = Statement::sides(term, *comparison);
                let is_zero = comparison == Comparison::AtMost && right == Term::default();
                let is_exact = comparison == Comparison::Equal || is_zero;
                (left == number && is_exact && right.as_constant().is_some()).then_some(right)
            })
        };
        let numbers: Option<Vec<_>> =
            Term::variables(self.notation.width).into_iter().map(given).collect();
        let numbers = numbers.filter(|numbers| numbers.len() == statement.conditions().len())?;
        Some(self.notation.position(&numbers))
    }

    fn remainders(self, term: &Term, modulus: u64, rests: &[u64]) -> Text {
        let (factor, term) = (self.notation.factor(term), self.notation.term(term));
        match (modulus, rests) {
            (2, [0]) => say!(theorem_is_even, term),
            (2, [1]) => say!(theorem_is_odd, term),
            (_, [0]) => say!(theorem_is_a_multiple, term, modulus),
            (_, [1, ..]) if rests.len() as u64 + 1 == modulus => {
                say!(theorem_is_no_multiple, term, modulus)
            }
            _ if self.brief => {
                say!(
                    theorem_is_one_of,
                    term = format!("{factor} mod {modulus}"),
                    values = any_of(rests)
                )
            }
            _ => say!(theorem_leaves, term, modulus, rests = any_of(rests)),
        }
    }

    fn comparison(self, term: &Term, comparison: Comparison) -> Text {
        use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        let symbols = self.notation.statement(&Statement::Sign(term.clone(), comparison));
        let (left, comparison, right) = Statement::sides(term, comparison);
        match (left.as_part(), comparison, right.as_constant().and_then(Int::to_u64)) {
            (Some(Part::Of(Function::Popcount, x)), Equal | Unequal | Greater, Some(1))
                if comparison != Greater || (x.clone() - 1).is_natural() =>
            {
                let term = self.notation.term(x);
                return say!(theorem_is_a_power, term, holds = comparison == Equal);
            }
            _ if self.brief => return symbols.say(),
            _ => {}
        }
        let (left, right) = (self.notation.term(&left), self.notation.term(&right));
        match comparison {
            Less => say!(theorem_is_less, left, right),
            AtMost => say!(theorem_is_at_most, left, right),
            Equal => say!(theorem_is_equal, left, right),
            Unequal => say!(theorem_is_unequal, left, right),
            AtLeast => say!(theorem_is_at_least, left, right),
            Greater => say!(theorem_is_greater, left, right),
        }
    }
}

/// "1, 3 or 5 to 9".
pub(super) fn any_of(numbers: &[u64]) -> Text {
    Text::or(numbers.chunk_by(|x, y| x + 1 == *y).flat_map(|run| match run {
        [first, _, _, .., last] => vec![say!(theorem_from_to, first, last)],
        _ => run.iter().map(Say::say).collect(),
    }))
}

/// The dividend and the modulus of the one remainder that it compares with constants, if it does no more.
fn remainder_in(statement: &Statement) -> Option<(&Term, u64)> {
    match statement {
        Statement::Sign(Term { parts, .. }, _) => match &parts[..] {
            [(_, Part::Remainder(x, by))] => {
                Some((x, by.to_u64().filter(|by| *by <= LARGEST_MODULUS)?))
            }
            _ => None,
        },
        Statement::All(each) | Statement::Any(each) => {
            let first = remainder_in(each.first()?);
            first.filter(|_| each.iter().all(|one| remainder_in(one) == first))
        }
        _ => None,
    }
}

/// Whether a statement about one remainder holds when that is `rest`.
fn allows(statement: &Statement, rest: u64) -> bool {
    match statement {
        Statement::Sign(term, comparison) => {
            comparison.holds((&term.parts[0].0 * rest + &term.constant).cmp(&Int::ZERO))
        }
        Statement::Any(each) => each.iter().any(|one| allows(one, rest)),
        all => all.conditions().iter().all(|one| allows(one, rest)),
    }
}
