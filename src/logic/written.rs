//! Terms and statements as formulas, which can be read back.

use super::{Function, Part, Statement, Term};
use crate::Int;
use crate::number::Comparison;
use crate::order::Order;

impl Term {
    /// With these names for the variables.
    pub(crate) fn written(&self, names: &[&str]) -> String {
        let multiple = |(factor, part): &(Int, Part)| {
            let (size, text) = (factor.abs(), part.written(names));
            let is_division = matches!(part, Part::Quotient(..) | Part::Remainder(..));
            let text = match part {
                _ if size == 1 && !is_division => text,
                Part::Variable(_) => format!("{size}{text}"),
                _ if size == 1 => text,
                _ if is_division => format!("{size}*({text})"),
                _ => format!("{size}*{text}"),
            };
            (*factor < 0, text)
        };
        let mut pieces: Vec<_> = self.parts.iter().map(multiple).collect();
        pieces.order_by_key(|piece| piece.0);
        let constant = (self.constant < 0, self.constant.abs().to_string());
        // A leading minus would bind to the dividend.
        match pieces.first() {
            None | Some((true, _)) => pieces.insert(0, constant),
            _ if self.constant.is_zero() => {}
            _ => pieces.push(constant),
        }
        let signed = |(is_negative, text)| format!("{}{text}", if is_negative { '-' } else { '+' });
        pieces.into_iter().map(signed).collect::<String>().trim_start_matches('+').to_owned()
    }

    /// In brackets, unless it can be multiplied or divided as it stands.
    fn factor(&self, names: &[&str]) -> String {
        match self.as_part() {
            Some(_) => self.written(names),
            None => format!("({})", self.written(names)),
        }
    }

    /// The terms that one of `xor`, `min` and `max` joins, however they are nested.
    fn listed(&self, like: &Part, names: &[&str]) -> String {
        match self
            .as_part()
            .filter(|part| std::mem::discriminant(*part) == std::mem::discriminant(like))
        {
            Some(part) => part.listed(names),
            None => self.written(names),
        }
    }
}

impl Part {
    fn listed(&self, names: &[&str]) -> String {
        self.operands().iter().map(|term| term.listed(self, names)).collect::<Vec<_>>().join(",")
    }

    fn written(&self, names: &[&str]) -> String {
        match self {
            Self::Variable(index) => {
                names.get(*index).map_or_else(|| format!("x{index}"), |&name| name.into())
            }
            Self::Quotient(x, by) => format!("{}//{by}", x.factor(names)),
            Self::Remainder(x, by) => format!("{}%{by}", x.factor(names)),
            Self::Min(..) => format!("min({})", self.listed(names)),
            Self::Max(..) => format!("max({})", self.listed(names)),
            Self::Xor(..) => format!("xor({})", self.listed(names)),
            Self::If(test, yes, no) => {
                format!("if({},{},{})", test.written(names), yes.written(names), no.written(names))
            }
            Self::Of(Function::Abs, x) => format!("abs({})", x.written(names)),
            Self::Of(Function::Golden, x) => format!("floor({}*phi)", x.factor(names)),
            Self::Of(Function::HighBit, x) => format!("2^log2({})", x.written(names)),
            Self::Of(Function::Log2, x) => format!("log2({})", x.written(names)),
            Self::Of(Function::Popcount, x) => format!("popcount({})", x.written(names)),
        }
    }
}

impl Statement {
    /// The two sides of a comparison with 0 as people would put it, with nothing taken away but
    /// a constant on the right. Of a remainder by 2, it says what it is and not what it is not.
    pub(crate) fn sides(term: &Term, comparison: Comparison) -> (Term, Comparison, Term) {
        use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        if term.parts.first().is_some_and(|first| first.0 < 0) {
            let mirrored = match comparison {
                Less => Greater,
                AtMost => AtLeast,
                AtLeast => AtMost,
                Greater => Less,
                same => same,
            };
            return Self::sides(&-term.clone(), mirrored);
        }
        let parts = term.parts.iter().filter(|part| part.0 > 0).cloned().collect();
        let left = Term { parts, constant: Int::ZERO };
        let right = left.clone() - term;
        match (left.as_part(), comparison, right.as_constant().and_then(Int::to_u64)) {
            (Some(Part::Remainder(_, by)), Unequal, Some(0 | 1)) if *by == 2 => {
                (left, Equal, -right + 1)
            }
            (_, AtMost | Greater, None)
                if right.constant == -Int::ONE && !right.parts.is_empty() =>
            {
                (left, if comparison == AtMost { Less } else { AtLeast }, right + 1)
            }
            (_, AtLeast | Less, None) if right.constant == 1 => {
                (left, if comparison == Less { AtMost } else { Greater }, right - 1)
            }
            _ => (left, comparison, right),
        }
    }

    /// With these names for the variables. Only a statement with no "there is" and no automaton
    /// can be read back.
    pub(crate) fn written(&self, names: &[&str]) -> String {
        let joined = |each: &[Self], word: &str| {
            let inner = |one: &Self| match one {
                Self::All(_) | Self::Any(_) => format!("({})", one.written(names)),
                _ => one.written(names),
            };
            each.iter().map(inner).collect::<Vec<_>>().join(word)
        };
        match (self, self.as_constant()) {
            (_, Some(holds)) => u8::from(holds).to_string(),
            (Self::Sign(term, comparison), _) => {
                let (left, comparison, right) = Self::sides(term, *comparison);
                let sign = match comparison {
                    Comparison::Less => "<",
                    Comparison::AtMost => "<=",
                    Comparison::Equal => "=",
                    Comparison::Unequal => "!=",
                    Comparison::AtLeast => ">=",
                    Comparison::Greater => ">",
                };
                format!("{}{sign}{}", left.written(names), right.written(names))
            }
            (Self::All(each), _) => joined(each, " and "),
            (Self::Any(each), _) => joined(each, " or "),
            (Self::Not(inner), _) => format!("not ({})", inner.written(names)),
            (Self::Exists(bound, body), _) => format!("∃{bound:?}({})", body.written(names)),
            (Self::In(_, terms), _) => {
                format!(
                    "∈({})",
                    terms.iter().map(|term| term.written(names)).collect::<Vec<_>>().join(",")
                )
            }
        }
    }
}
