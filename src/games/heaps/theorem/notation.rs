//! Terms and comparisons in symbols, as school writes them or as Lean does.

use crate::Int;
use crate::logic::{Function, Part, Statement, Term};
use crate::number::Comparison;
use crate::order::Order;

#[derive(Clone, Copy)]
pub(super) struct Notation {
    pub(super) width: usize,
    pub(super) is_lean: bool,
}

impl Notation {
    /// Those of a position's numbers, and from the fifth on those of the choices.
    pub(super) fn names(self) -> [&'static str; 7] {
        [if self.width == 1 { "n" } else { "a" }, "b", "c", "d", "k", "l", "m"]
    }

    /// "(a − k, b)", with no brackets round a single number.
    pub(super) fn position(self, terms: &[Term]) -> String {
        let each: Vec<_> = terms.iter().map(|term| self.term(term)).collect();
        if let [only] = &each[..] { only.clone() } else { format!("({})", each.join(", ")) }
    }

    pub(super) fn term(self, term: &Term) -> String {
        let multiple = |(factor, part): &(Int, Part)| {
            let (size, inner) = (factor.abs(), self.factor(&part.clone().into()));
            let text = match part {
                _ if size == 1 => inner,
                _ if self.is_lean => format!("{size} * {inner}"),
                Part::Variable(_) => format!("{size}{inner}"),
                _ => format!("{size}·{inner}"),
            };
            (*factor < 0, text)
        };
        if let Some(part) = term.as_part() {
            return self.part(part);
        }
        let mut pieces: Vec<_> = term.parts.iter().map(multiple).collect();
        if pieces.iter().all(|piece| piece.0) || !term.constant.is_zero() {
            pieces.push((term.constant < 0, term.constant.abs().to_string()));
        }
        pieces.order_by_key(|piece| piece.0);
        let minus = if self.is_lean { " - " } else { " − " };
        let sum = pieces
            .iter()
            .flat_map(|(is_taken, text)| [if *is_taken { minus } else { " + " }, text]);
        sum.collect::<String>().trim_start_matches([' ', '+']).to_owned()
    }

    /// In brackets, unless it can be an operand as it stands.
    pub(super) fn factor(self, term: &Term) -> String {
        let is_closed = match term.as_part() {
            Some(Part::Variable(_)) => true,
            Some(Part::Remainder(..) | Part::Xor(..)) => false,
            Some(_) => !self.is_lean,
            None => term.as_constant().is_some_and(|constant| *constant >= 0),
        };
        if is_closed { self.term(term) } else { format!("({})", self.term(term)) }
    }

    fn part(self, part: &Part) -> String {
        let (term, factor) = (|x| self.term(x), |x| self.factor(x));
        match (part, self.is_lean) {
            (Part::Quotient(x, by), true) => format!("{} / {by}", factor(x)),
            (Part::Remainder(x, by), true) => format!("{} % {by}", factor(x)),
            (Part::Min(x, y), true) => format!("min {} {}", factor(x), factor(y)),
            (Part::Max(x, y), true) => format!("max {} {}", factor(x), factor(y)),
            (Part::Of(Function::Abs, x), true) => format!("max {0} (-{0})", factor(x)),
            (Part::If(test, yes, no), true) => {
                format!("(if {} then {} else {} : Int)", self.statement(test), term(yes), term(no))
            }
            (Part::Quotient(x, by), _) => format!("⌊{}/{by}⌋", factor(x)),
            (Part::Remainder(x, by), _) => format!("{} mod {by}", factor(x)),
            (Part::Min(x, y), _) => format!("min({}, {})", term(x), term(y)),
            (Part::Max(x, y), _) => format!("max({}, {})", term(x), term(y)),
            (Part::Of(Function::Abs, x), _) => format!("|{}|", term(x)),
            (Part::Of(Function::Golden, x), _) => format!("⌊{}·φ⌋", factor(x)),
            (Part::Xor(x, y), _) => {
                let is_xor = |x: &Term| matches!(x.as_part(), Some(Part::Xor(..)));
                [x, y].map(|x| if is_xor(x) { term(x) } else { factor(x) }).join(" ⊕ ")
            }
            _ => Term::from(part.clone()).written(&self.names()),
        }
    }

    /// With `∧` and `∨`, which only Lean's readers are shown.
    pub(super) fn statement(self, statement: &Statement) -> String {
        let joined = |each: &[Statement], sign| {
            let inner = |one: &Statement| match one {
                Statement::Sign(..) => self.statement(one),
                _ => format!("({})", self.statement(one)),
            };
            each.iter().map(inner).collect::<Vec<_>>().join(sign)
        };
        match (statement, statement.as_constant()) {
            (_, Some(holds)) => format!("(0 : Int) = {}", u8::from(!holds)),
            (Statement::All(each), _) => joined(each, " ∧ "),
            (Statement::Any(each), _) => joined(each, " ∨ "),
            (Statement::Sign(term, comparison), _) => {
                let (left, comparison, right) = Statement::sides(term, *comparison);
                let sign = match comparison {
                    Comparison::Less => '<',
                    Comparison::AtMost => '≤',
                    Comparison::Equal => '=',
                    Comparison::Unequal => '≠',
                    Comparison::AtLeast => '≥',
                    Comparison::Greater => '>',
                };
                format!("{} {sign} {}", self.term(&left), self.term(&right))
            }
            _ => statement.written(&self.names()),
        }
    }
}

/// Whether it is made of comparisons alone, with no "there is" and no automaton.
pub(super) fn is_plain(statement: &Statement) -> bool {
    match statement {
        Statement::All(each) | Statement::Any(each) => each.iter().all(is_plain),
        other => matches!(other, Statement::Sign(..)),
    }
}
