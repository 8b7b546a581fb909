//! Keeps truths and amounts apart, and spells out what was meant where they are mixed up.

use super::{Binary, Comparison, Formula, Node, Unary};
use crate::Result;
use crate::number::NumberFault;
use crate::words::shorten::quoted;
use crate::words::{Text, printable};

/// A longer formula is refused without being spelt again.
const LONGEST_RESPELLED: usize = 400;

/// What a formula's value is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Use {
    /// Only whether it is 0 matters.
    Condition,
    /// A number to print or to compare, for which true is 1.
    Value,
    /// A number. A truth may be a part of it, as in `2+(t>3)`, but not the whole.
    Amount,
    /// A number that a move leaves, in which no truth counts as a number.
    Move,
}

struct Checker<'a> {
    formula: &'a Formula,
    nodes: &'a [Node],
    purpose: Use,
    /// What is written before and after the formula in its move.
    around: [&'a str; 2],
    parents: Vec<Option<usize>>,
    is_constant: Vec<bool>,
    /// Whether a node stands where a condition does.
    is_tested: Vec<bool>,
}

impl Formula {
    /// Refuses a formula that would quietly mean something else than it seems to in this use.
    pub(crate) fn used_as(self, purpose: Use) -> Result<Self> {
        self.checked(purpose, ["", ""])
    }

    /// As [`Use::Move`], given the text of the move before and after the formula.
    pub(crate) fn used_in_move(self, around: [&str; 2]) -> Result<Self> {
        self.checked(Use::Move, around)
    }

    fn checked(self, purpose: Use, around: [&str; 2]) -> Result<Self> {
        let nodes = &self.tree().nodes[..];
        let (mut parents, mut is_constant) = (vec![None; nodes.len()], Vec::new());
        for (index, node) in nodes.iter().enumerate() {
            node.operands().for_each(|operand| parents[operand] = Some(index));
            let varies = matches!(node, Node::Variable(_) | Node::Oracle { .. });
            is_constant.push(!varies && node.operands().all(|operand| is_constant[operand]));
        }
        let mut is_tested = vec![false; nodes.len()];
        is_tested[nodes.len() - 1] = purpose == Use::Condition;
        let mut checker =
            Checker { formula: &self, nodes, purpose, around, parents, is_constant, is_tested };
        match (0..nodes.len()).rev().find_map(|index| checker.visit(index)) {
            Some(problem) => Err(NumberFault::Mistyped(problem).into()),
            None => Ok(self),
        }
    }

    /// Whether its last step gives true or false.
    pub(crate) fn is_condition(&self) -> bool {
        let mut last = self.tree().root();
        while let Node::And(_, second) | Node::Or(_, second) = last {
            last = self.tree().nodes[second];
        }
        last.is_truth()
    }

    /// The sides of a node that is written as a comparison, which `odd(n)` is not.
    pub(super) fn compared(&self, index: usize) -> Option<(usize, Comparison, usize)> {
        let Node::Binary(Binary::Compare(sign), left, right) = self.tree().nodes[index] else {
            return None;
        };
        (self.0.spans[left] != self.0.spans[index]).then_some((left, sign, right))
    }
}

impl Node {
    pub(super) fn is_truth(self) -> bool {
        matches!(
            self,
            Self::Binary(Binary::Compare(_), ..)
                | Self::Unary(Unary::Not | Unary::IsPrime | Unary::IsSquare, _)
        )
    }

    pub(super) fn is_connective(self) -> bool {
        matches!(self, Self::And(..) | Self::Or(..))
    }
}

impl Checker<'_> {
    /// Takes each node after the one that uses it. Gives what is wrong there.
    fn visit(&mut self, index: usize) -> Option<Text> {
        let (node, is_tested) = (self.nodes[index], self.is_tested[index]);
        match node {
            // `x%n or n` counts from 1 to n, as it does in Python.
            Node::Or(first, _) if !is_tested && self.is_remainder(first) => return None,
            Node::And(..) | Node::Or(..) => {
                node.operands().for_each(|operand| self.is_tested[operand] = true);
                let is_inner = |parent: usize| is_tested && self.nodes[parent].is_connective();
                if self.parents[index].is_some_and(is_inner) {
                    return None;
                }
                if let Some(problem) = self.joined(index) {
                    return Some(problem);
                }
            }
            Node::If(test, yes, no) => {
                (self.is_tested[test], self.is_tested[yes]) = (true, is_tested);
                self.is_tested[no] = is_tested;
            }
            Node::Unary(Unary::Not, only) => self.is_tested[only] = true,
            Node::Binary(Binary::Compare(Comparison::Unequal), left, right)
                if self.nodes[right] == Node::Number(0) =>
            {
                self.is_tested[left] = self.nodes[left].is_connective();
            }
            _ => {}
        }
        match node.is_truth() || node.is_connective() {
            true if !is_tested => self.truth_as_amount(index),
            false if is_tested => self.amount_as_condition(index),
            _ => None,
        }
    }

    fn written(&self, index: usize) -> &str {
        &self.formula.text()[self.formula.0.spans[index].clone()]
    }

    /// The text of the node `within`, with another text in place of the node `part`.
    fn replaced(&self, within: Option<usize>, part: usize, new: &str) -> String {
        let (text, spans) = (self.formula.text(), &self.formula.0.spans);
        let whole = within.map_or(0..text.len(), |within| spans[within].clone());
        [&text[whole.start..spans[part].start], new, &text[spans[part].end..whole.end]].concat()
    }

    fn is_remainder(&self, index: usize) -> bool {
        matches!(self.nodes[index], Node::Binary(Binary::Remainder, ..))
    }

    /// Whether it is a truth, or an amount of which people do ask whether it is 0.
    fn is_a_test(&self, index: usize) -> bool {
        let node = self.nodes[index];
        let is_often_zero = self.is_remainder(index)
            || matches!(node, Node::Binary(Binary::Xor, ..) | Node::Oracle { .. } | Node::If(..))
            || self.written(index).eq_ignore_ascii_case("answer");
        node.is_truth() || is_often_zero && !self.is_constant[index]
    }

    /// Looks at all that `and` and `or` join under `top`.
    fn joined(&self, top: usize) -> Option<Text> {
        let (mut parts, mut waiting) = (Vec::new(), vec![top]);
        while let Some(index) = waiting.pop() {
            match self.nodes[index] {
                Node::And(first, second) | Node::Or(first, second) => {
                    waiting.extend([second, first])
                }
                _ => parts.push(index),
            }
        }
        let mut amounts = parts.iter().copied().filter(|&part| !self.is_a_test(part));
        if parts.iter().any(|&part| self.formula.compared(part).is_some()) {
            // `prime(k)` is a slip for `isprime(k)`, and is told when its turn comes.
            let is_a_slip = |part: usize| matches!(self.nodes[part], Node::Unary(Unary::Prime, _));
            let stray = amounts.find(|&part| !is_a_slip(part))?;
            let meant = self.is_short().then(|| self.completed(top, &parts));
            return Some(self.not_a_condition(stray, meant));
        }
        if !self.is_tested[top] {
            return amounts.next().map(|_| self.alternatives(top, &parts));
        }
        let stray = amounts.find(|&part| self.is_constant[part])?;
        Some(self.not_a_condition(stray, None))
    }

    fn is_short(&self) -> bool {
        self.formula.text().len() <= LONGEST_RESPELLED
    }

    /// `k=1 or k=4` for `k=1 or 4`, and `a=0 or b=0` for `a or b=0`.
    fn completed(&self, top: usize, parts: &[usize]) -> String {
        let (text, spans) = (self.formula.text(), &self.formula.0.spans);
        let (mut meant, mut copied) = (String::new(), spans[top].start);
        for (place, &part) in parts.iter().enumerate().filter(|part| !self.is_a_test(*part.1)) {
            let compared = |&other: &usize| self.formula.compared(other);
            let (mut gap, own) = (text[copied..spans[part].start].to_owned(), self.written(part));
            let whole = if let Some((left, sign, _)) =
                parts[..place].iter().rev().find_map(compared)
            {
                // No number equals two others, and every number differs from one of them.
                let words = match sign {
                    Comparison::Equal => &[["and ", "or "], ["ve ", "veya "]][..],
                    Comparison::Unequal => &[["or ", "and "], ["veya ", "ve "]],
                    _ => &[],
                };
                for [typed, right] in words {
                    gap =
                        gap.strip_suffix(typed).map_or(gap.clone(), |rest| [rest, right].concat());
                }
                [self.written(left), sign.written(), own].concat()
            } else if let Some((_, sign, right)) = parts[place..].iter().find_map(compared) {
                [own, sign.written(), self.written(right)].concat()
            } else {
                own.to_owned()
            };
            meant.extend([gap, whole]);
            copied = spans[part].end;
        }
        meant + &text[copied..spans[top].end]
    }

    /// `or` stands between amounts, as if to offer a choice of them.
    fn alternatives(&self, top: usize, parts: &[usize]) -> Text {
        let mut above = std::iter::successors(self.parents[top], |&index| self.parents[index]);
        let comparison = above.find_map(|index| Some((index, self.formula.compared(index)?.1)));
        let with = |&part: &usize| {
            let is_plain = self.nodes[part].operands().next().is_none();
            let own = self.written(part);
            let own = if is_plain { own.to_owned() } else { format!("({own})") };
            let before = &self.formula.text()[..self.formula.0.spans[top].start];
            let own = if before.ends_with(char::is_alphanumeric) { format!("*{own}") } else { own };
            self.replaced(comparison.map(|found| found.0), top, &own)
        };
        let text = quoted(self.written(top));
        let meant = match comparison {
            _ if !self.is_short()
                || parts.len() * self.formula.text().len() > LONGEST_RESPELLED =>
            {
                None
            }
            Some((_, sign)) => {
                let link = if sign == Comparison::Unequal { " and " } else { " or " };
                Some(parts.iter().map(with).collect::<Vec<_>>().join(link))
            }
            None if self.purpose == Use::Move => {
                let moves = parts.iter().map(|part| self.as_a_move(&with(part)));
                Some(moves.collect::<Vec<_>>().join(" | "))
            }
            None => None,
        };
        match meant {
            Some(meant) => say!(type_choice_meant, text, meant = printable(&meant)),
            None => say!(type_choice, text),
        }
    }

    fn as_a_move(&self, formula: &str) -> String {
        [self.around[0], formula, self.around[1]].concat().trim().to_owned()
    }

    /// Refuses what is hardly ever 0, and so would hold nearly everywhere.
    fn amount_as_condition(&self, index: usize) -> Option<Text> {
        let call = |name: &str, of: usize| match self.written(of) {
            bracketed if bracketed.starts_with('(') => format!("{name}{bracketed}"),
            bare => format!("{name}({bare})"),
        };
        let meant = match self.nodes[index] {
            Node::Number(2..) if self.parents[index].is_none() => None,
            _ if self.is_constant[index] => return None,
            Node::Unary(Unary::Prime, of) => Some(call("isprime", of)),
            Node::Unary(Unary::Sqrt | Unary::Isqrt, of) => Some(call("issquare", of)),
            Node::Binary(Binary::Power, of, two) if self.nodes[two] == Node::Number(2) => {
                Some(call("issquare", of))
            }
            Node::Binary(Binary::Divide, left, right) => {
                Some(format!("{}%{}=0", self.written(left), self.written(right)))
            }
            Node::Binary(Binary::Gcd, ..) => Some(format!("{}=1", self.written(index))),
            Node::Binary(Binary::Multiply, factor, _) if self.is_constant[factor] => None,
            Node::Unary(Unary::Fib, _) | Node::Binary(Binary::Power | Binary::Lcm, ..) => None,
            _ => return None,
        };
        Some(self.not_a_condition(index, meant.filter(|_| self.is_short())))
    }

    fn not_a_condition(&self, index: usize, meant: Option<String>) -> Text {
        let text = quoted(self.written(index));
        match meant {
            Some(meant) => say!(type_not_a_condition_meant, text, meant = printable(&meant)),
            None => say!(type_not_a_condition, text),
        }
    }

    fn truth_as_amount(&self, index: usize) -> Option<Text> {
        let parent = self.parents[index].map(|parent| self.nodes[parent]);
        let is_refused = match self.purpose {
            Use::Move => !parent.is_some_and(Node::is_truth),
            Use::Amount => {
                parent.is_none()
                    && (self.formula.compared(index).is_some() || self.nodes[index].is_connective())
            }
            Use::Condition | Use::Value => false,
        };
        let text = is_refused.then(|| quoted(self.written(index)))?;
        let subject = || {
            let span = &self.formula.0.spans[index];
            let is_inside = |other: &usize| span.contains(&self.formula.0.spans[*other].start);
            let is_variable = |other: &usize| matches!(self.nodes[*other], Node::Variable(_));
            let (inside, outside): (Vec<_>, Vec<_>) =
                (0..self.nodes.len()).filter(is_variable).partition(is_inside);
            let is_new = |one: &usize| outside.iter().all(|&it| self.nodes[it] != self.nodes[*one]);
            inside.into_iter().find(is_new)
        };
        Some(match (parent.is_some() && self.is_short()).then(subject).flatten() {
            Some(subject) => {
                let moved = self.as_a_move(&self.replaced(None, index, self.written(subject)));
                let meant = format!("{moved} where {}", self.written(index));
                say!(type_not_an_amount_meant, text, meant = printable(&meant))
            }
            None => say!(type_not_an_amount, text),
        })
    }
}
