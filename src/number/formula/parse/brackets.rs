//! Brackets, and the calls of functions.

use super::{Level, Parser, Pending};
use crate::number::formula::names::{Function, LOG};
use crate::number::formula::token::{Brackets, Token};
use crate::number::{Binary, Comparison, Node, Unary};
use crate::{Error, Result};

const MAX_NESTING: usize = 200;

/// An open bracket, with the operators that wait outside it.
pub(super) struct Bracket {
    offset: usize,
    pub(super) kind: Brackets,
    outside: Vec<(Level, Pending)>,
    call: Option<Call>,
}

pub(super) struct Call {
    name: &'static str,
    offset: usize,
    function: Function,
    given: usize,
}

impl Parser<'_> {
    pub(super) fn unclosed(&self, bracket: &Bracket) -> Error {
        let problem = match bracket.kind {
            Brackets::Bars => say!(syntax_bars),
            kind => say!(syntax_unclosed, closer = kind.signs()[1]),
        };
        self.fault_at(bracket.offset, problem)
    }

    pub(super) fn call(&mut self, name: &'static str, function: Function) -> Result<()> {
        let offset = self.offset;
        if name == LOG && !self.rest.trim_start().starts_with('(') {
            self.prefix(Level::Sign, Unary::Log2);
            return Ok(());
        }
        if self.next() != Some(Token::Open(Brackets::Round)) {
            return Err(self.fault_at(offset, say!(syntax_no_brackets, function = name)));
        }
        self.open(Brackets::Round, Some(Call { name, offset, function, given: 0 }))
    }

    pub(super) fn open(&mut self, kind: Brackets, call: Option<Call>) -> Result<()> {
        if self.brackets.len() == MAX_NESTING {
            return Err(self.fault(say!(syntax_too_deep, most = MAX_NESTING)));
        }
        let outside = std::mem::take(&mut self.pending);
        self.brackets.push(Bracket { offset: self.offset, kind, outside, call });
        Ok(())
    }

    pub(super) fn comma(&mut self) -> Result<()> {
        let Some(mut bracket @ Bracket { call: Some(_), .. }) = self.brackets.pop() else {
            return Err(self.fault(say!(syntax_stray_comma)));
        };
        self.end_argument(&mut bracket);
        self.brackets.push(bracket);
        Ok(())
    }

    fn end_argument(&mut self, bracket: &mut Bracket) {
        self.finish(Level::Or);
        let Some(call) = &mut bracket.call else { return };
        call.given += 1;
        match call.function {
            Function::Fold(binary) if call.given > 1 => self.apply(Pending::Infix(binary)),
            Function::Oracle(_) if call.given > 1 => self.join(Node::Pair),
            _ => {}
        }
    }

    pub(super) fn close(&mut self, kind: Brackets) -> Result<()> {
        let unopened = || say!(syntax_unopened, opener = kind.signs()[0]);
        let mut bracket = self.brackets.pop().ok_or_else(|| self.fault(unopened()))?;
        if bracket.kind != kind {
            return Err(self.unclosed(&bracket));
        }
        self.end_argument(&mut bracket);
        // `a=0 | b=0 | c=0` is no product.
        let inside = self.tree.root();
        if kind == Brackets::Bars && (inside.is_truth() || inside.is_connective()) {
            return Err(self.unclosed(&bracket));
        }
        (self.pending, self.is_bracketed) = (bracket.outside, kind != Brackets::Bars);
        let start = bracket.call.as_ref().map_or(bracket.offset, |call| call.offset);
        let span = start..self.span().end;
        let function = match kind {
            Brackets::Round => bracket.call.map(|call| self.counted(call)).transpose()?,
            Brackets::Floor => Some(Function::Unary(Unary::Floor)),
            Brackets::Ceiling => Some(Function::Unary(Unary::Ceil)),
            Brackets::Bars => Some(Function::Unary(Unary::Abs)),
        };
        let (last, _) = self.pop();
        let node = match function {
            Some(Function::Unary(function)) => self.unary(function, last),
            Some(Function::Oracle(arity)) => Node::Oracle { arity, arguments: last },
            Some(Function::Parity(rest)) => {
                let two = self.push(Node::Number(2), &span);
                let left = self.push(Node::Binary(Binary::Remainder, last, two), &span);
                let right = self.push(Node::Number(rest), &span);
                Node::Binary(Binary::Compare(Comparison::Equal), left, right)
            }
            Some(Function::If) => {
                let (yes, test) = (self.pop().0, self.pop().0);
                Node::If(test, yes, last)
            }
            Some(Function::Fold(_)) | None => {
                if self.tree.nodes[last].operands().next().is_some() {
                    self.spans[last] = span.clone();
                }
                self.operands.push((last, span));
                return Ok(());
            }
        };
        self.add(node, span);
        Ok(())
    }

    fn unary(&mut self, function: Unary, only: usize) -> Node {
        // Keeps floor(a/b) and floor(√a) in whole numbers.
        match (function, &mut self.tree.nodes[only]) {
            (Unary::Floor, Node::Binary(last @ Binary::Divide, ..)) => *last = Binary::FloorDivide,
            (Unary::Floor, Node::Unary(last @ Unary::Sqrt, _)) => *last = Unary::Isqrt,
            _ => {}
        }
        Node::Unary(function, only)
    }

    /// The function of a call that has the right count of arguments.
    fn counted(&self, Call { name, offset, function, given }: Call) -> Result<Function> {
        let (needed, or_more) = match function {
            Function::Unary(_) | Function::Parity(_) => (1, false),
            Function::Fold(_) => (2, true),
            Function::If => (3, false),
            Function::Oracle(arity) => (arity, false),
        };
        if given < needed || given > needed && !or_more {
            let problem = match or_more {
                true => say!(syntax_too_few_arguments, function = name, needed, given),
                false => say!(syntax_arity, function = name, needed, given),
            };
            return Err(self.fault_at(offset, problem));
        }
        Ok(function)
    }
}
