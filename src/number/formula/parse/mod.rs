//! Builds the tree of a formula from its tokens, by the shunting-yard method.

mod brackets;

use std::ops::Range;

use super::names::{Meaning, Names};
use super::op::{Binary, Literal, Unary};
use super::token::{self, Brackets, Token};
use super::tree::{Node, Tree};
use crate::number::NumberFault;
use crate::words::Text;
use crate::words::shorten::quoted;
use crate::{Error, Result};
use brackets::Bracket;

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Or,
    And,
    Not,
    Comparison,
    Xor,
    Sum,
    Product,
    Sign,
    Power,
}

type Span = Range<usize>;

/// An operator that waits for its right side.
#[derive(Clone, Copy)]
enum Pending {
    /// With the place where it is written.
    Prefix(Unary, usize),
    Infix(Binary),
    And,
    Or,
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where the part of `text` that is being read ends.
    end: usize,
    /// Whether the latest operand ends in a closing bracket.
    is_bracketed: bool,
    /// Where `x` or `.` first stands for times.
    cross: Option<usize>,
    /// Where the latest token starts.
    offset: usize,
    names: Names<'a>,
    tree: Tree,
    spans: Vec<Span>,
    /// The nodes that wait for an operator, and where they are written, brackets included.
    operands: Vec<(usize, Span)>,
    pending: Vec<(Level, Pending)>,
    brackets: Vec<Bracket>,
}

/// Reads a `part` of `text`, in which any fault is placed. Gives the tree, and the span of each
/// node, counted from the part's first token. Only a number or a variable spans no brackets.
pub(super) fn parse(text: &str, part: Span, names: Names<'_>) -> Result<(Tree, Vec<Span>)> {
    if part.is_empty() {
        return Err(NumberFault::Empty.into());
    }
    let (tree, spans, operands, pending, brackets, is_bracketed, cross) = Default::default();
    let (offset, end, rest) = (part.start, part.end, &text[part]);
    let start = end - rest.trim_start().len();
    let mut parser = Parser {
        text,
        rest,
        end,
        is_bracketed,
        cross,
        offset,
        names,
        tree,
        spans,
        operands,
        pending,
        brackets,
    };
    parser.operand()?;
    while let Some(token) = parser.next() {
        parser.after_operand(token)?;
    }
    if let Some(bracket) = parser.brackets.last() {
        return Err(parser.unclosed(bracket));
    }
    parser.finish(Level::Or);
    // On its own, `3x4` is as likely to be a size as a product.
    let has_letters = || parser.tree.nodes.iter().any(|node| matches!(node, Node::Variable(_)));
    if let Some(offset) = parser.cross.filter(|_| !has_letters()) {
        return Err(parser.fault_at(offset, say!(syntax_cross)));
    }
    let spans = parser.spans.into_iter().map(|span| span.start - start..span.end - start);
    Ok((parser.tree, spans.collect()))
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<Token> {
        self.rest = self.rest.trim_start();
        self.offset = self.end - self.rest.len();
        token::next(&mut self.rest)
    }

    /// Takes back all but the first `bytes` of the latest token.
    fn keep(&mut self, bytes: usize) {
        self.rest = &self.text[self.offset + bytes..self.end];
    }

    /// The latest token, as it was typed.
    fn typed(&self) -> &'a str {
        &self.text[self.span()]
    }

    /// Where the latest token is written.
    fn span(&self) -> Span {
        self.offset..self.end - self.rest.len()
    }

    fn unexpected(&self) -> Error {
        self.fault(say!(syntax_unexpected, found = quoted(self.typed())))
    }

    fn fault_at(&self, offset: usize, problem: Text) -> Error {
        let position = self.text[..offset].chars().count() + 1;
        NumberFault::Syntax { text: self.text.to_owned(), position, problem }.into()
    }

    fn fault(&self, problem: Text) -> Error {
        self.fault_at(self.offset, problem)
    }

    /// Reads signs and opening brackets up to and including a number or a variable.
    fn operand(&mut self) -> Result<()> {
        let value = loop {
            match self.next().ok_or_else(|| self.fault(say!(syntax_ends_early)))? {
                Token::Number(literal) => break self.number(literal),
                Token::BadDigit { base } => return Err(self.fault(say!(syntax_bad_digit, base))),
                Token::Name(word) => match self.first_factor(&word)? {
                    Meaning::Value(value) => break value,
                    Meaning::Function(name, function) => self.call(name, function)?,
                },
                Token::Open(kind) => self.open(kind, None)?,
                Token::Root => self.prefix(Level::Sign, Unary::Sqrt),
                Token::Operator(Binary::Add) => {}
                Token::Operator(Binary::Subtract) => self.prefix(Level::Sign, Unary::Negate),
                Token::Not | Token::Denial
                    if self.pending.last().is_none_or(|last| last.0 <= Level::Not) =>
                {
                    self.prefix(Level::Not, Unary::Not);
                }
                _ => return Err(self.unexpected()),
            }
        };
        self.add(value, self.span());
        self.is_bracketed = false;
        Ok(())
    }

    fn number(&mut self, literal: Literal) -> Node {
        if let Literal::Small(value) = literal {
            return Node::Number(value);
        }
        self.tree.literals.push(literal);
        Node::Long(self.tree.literals.len() - 1)
    }

    fn push(&mut self, node: Node, span: &Span) -> usize {
        self.spans.push(span.clone());
        self.tree.push(node)
    }

    fn add(&mut self, node: Node, span: Span) {
        let index = self.push(node, &span);
        self.operands.push((index, span));
    }

    fn pop(&mut self) -> (usize, Span) {
        self.operands.pop().expect("an operator is applied after its operands")
    }

    /// Makes one operand of the last two.
    fn join(&mut self, node: impl FnOnce(usize, usize) -> Node) {
        let ((right, last), (left, first)) = (self.pop(), self.pop());
        self.add(node(left, right), first.start..last.end);
    }

    fn apply(&mut self, operator: Pending) {
        match operator {
            Pending::Prefix(function, start) => {
                let (only, span) = self.pop();
                self.add(Node::Unary(function, only), start..span.end);
            }
            Pending::Infix(operator) => {
                self.join(|left, right| Node::Binary(operator, left, right))
            }
            Pending::And => self.join(Node::And),
            Pending::Or => self.join(Node::Or),
        }
    }

    /// Reads a name, or the first of the letters that `word` multiplies.
    fn first_factor(&mut self, word: &str) -> Result<Meaning> {
        let letters = self.names.first_factor(word, self.rest.trim_start().starts_with('('));
        self.keep(self.typed().chars().take(letters).map(char::len_utf8).sum());
        self.meaning(&word.chars().take(letters).collect::<String>())
    }

    fn meaning(&self, name: &str) -> Result<Meaning> {
        self.names.meaning(name).ok_or_else(|| self.fault(self.names.unknown(self.typed())))
    }

    fn after_operand(&mut self, token: Token) -> Result<()> {
        let is_in_bars = self.brackets.last().is_some_and(|last| last.kind == Brackets::Bars);
        match token {
            _ if self.is_school_times(&token) => {
                self.cross.get_or_insert(self.offset);
                self.keep(1);
                self.operator(Binary::Multiply);
            }
            Token::Open(Brackets::Bars) if is_in_bars => return self.close(Brackets::Bars),
            Token::Denial => return self.deny(),
            Token::Operator(operator) => self.operator(operator),
            Token::And => self.connective(Level::And, Pending::And),
            Token::Or => self.connective(Level::Or, Pending::Or),
            Token::Comma => self.comma()?,
            Token::Close(kind) => return self.close(kind),
            Token::Raised { negative, exponent } => {
                let exponent = self.number(exponent);
                self.add(exponent, self.span());
                if negative {
                    self.apply(Pending::Prefix(Unary::Negate, self.offset));
                }
                self.raise();
                return Ok(());
            }
            Token::RaisedName { name, shift } => {
                let Meaning::Value(exponent) = self.meaning(name)? else {
                    return Err(self.unexpected());
                };
                self.add(exponent, self.span());
                if let Some((sign, by)) = shift {
                    let by = self.number(by);
                    self.add(by, self.span());
                    self.apply(Pending::Infix(sign));
                }
                self.raise();
                return Ok(());
            }
            Token::Number(_) | Token::BadDigit { .. } if !self.is_bracketed => {
                return Err(self.fault(say!(syntax_missing_operator)));
            }
            Token::Name(word) => {
                // An unknown name is the likelier slip, so it is told first.
                self.first_factor(&word)?;
                self.unsigned_product()?;
            }
            Token::Number(_) | Token::BadDigit { .. } | Token::Open(_) | Token::Root => {
                self.unsigned_product()?;
            }
            Token::Range => return Err(self.fault(say!(syntax_range))),
            Token::Other('!') => return Err(self.fault(say!(syntax_factorial))),
            Token::Not | Token::Other(_) => return Err(self.unexpected()),
        }
        self.operand()
    }

    /// Whether the latest token starts with the `x` of `n x (n+2)` or the dot of `n.(n+2)`.
    fn is_school_times(&self, token: &Token) -> bool {
        let (before, mut signs) =
            (&self.text[..self.offset], self.text[self.offset..self.end].chars());
        let (sign, next) = (signs.next(), signs.find(|sign| !sign.is_whitespace()));
        // No sign may follow, or a pupil's `2x-1` would be read as a product.
        let Some(next) = next.filter(|&next| next.is_alphanumeric() || "(⌊⌈√|".contains(next))
        else {
            return false;
        };
        let is_after_digits = before.trim_end().ends_with(|last: char| last.is_ascii_digit());
        match (sign, token) {
            (Some('x' | 'X'), Token::Name(word)) => {
                let is_hexadecimal = self.tree.root() == Node::Number(0);
                self.names.meaning(word).is_none() && !is_hexadecimal
            }
            (Some('.'), _) => !(is_after_digits && next.is_ascii_digit()),
            _ => false,
        }
    }

    /// Denies the comparison that has just ended, as Turkish does.
    fn deny(&mut self) -> Result<()> {
        let next = token::next(&mut self.rest.trim_start());
        if !matches!(next, None | Some(Token::And | Token::Or | Token::Comma | Token::Close(_))) {
            return Err(self.unexpected());
        }
        self.finish(Level::Comparison);
        let (only, span) = self.pop();
        self.add(Node::Unary(Unary::Not, only), span.start..self.span().end);
        Ok(())
    }

    fn raise(&mut self) {
        self.apply(Pending::Infix(Binary::Power));
        self.is_bracketed = false;
    }

    /// Multiplies by the operand that the latest token starts.
    fn unsigned_product(&mut self) -> Result<()> {
        let mut waiting = self.pending.iter().rev().take_while(|last| last.0 >= Level::Product);
        let doubt = waiting.find_map(|last| match last.1 {
            Pending::Infix(Binary::Divide | Binary::FloorDivide) => {
                Some(["1/2n", "1/(2n)", "(1/2)n"])
            }
            Pending::Infix(Binary::Remainder) => Some(["n%2k", "n%(2k)", "(n%2)k"]),
            Pending::Infix(Binary::Power) => Some(["2^2n", "2^(2n)", "(2^2)n"]),
            Pending::Prefix(Unary::Sqrt, _) => Some(["√2n", "√(2n)", "n√2"]),
            Pending::Prefix(Unary::Log2, _) => Some(["log₂2n", "log₂(2n)", "n·log₂2"]),
            _ => None,
        });
        if let Some([typed, one, other]) = doubt {
            return Err(self.fault(say!(syntax_ambiguous_product, typed, one, other)));
        }
        self.keep(0);
        self.operator(Binary::Multiply);
        Ok(())
    }

    fn operator(&mut self, operator: Binary) {
        let level = match operator {
            Binary::Compare(_) => Level::Comparison,
            Binary::Xor => Level::Xor,
            Binary::Add | Binary::Subtract => Level::Sum,
            Binary::Power => Level::Power,
            _ => Level::Product,
        };
        match level {
            Level::Comparison => self.link_comparisons(),
            Level::Power => {}
            _ => self.finish(level),
        }
        self.pending.push((level, Pending::Infix(operator)));
    }

    /// Makes a comparison that another follows into a link of a chain.
    fn link_comparisons(&mut self) {
        self.finish(Level::Xor);
        if let Some((level, link)) = self.pending.pop_if(|last| last.0 == Level::Comparison) {
            let middle = self.operands.last().cloned();
            self.apply(link);
            self.operands.extend(middle);
            self.pending.push((level, Pending::And));
        }
    }

    fn connective(&mut self, level: Level, connective: Pending) {
        self.finish(level);
        self.pending.push((level, connective));
    }

    fn prefix(&mut self, level: Level, function: Unary) {
        self.pending.push((level, Pending::Prefix(function, self.offset)));
    }

    /// Completes the waiting operators that bind at least as tightly as `level`.
    fn finish(&mut self, level: Level) {
        while let Some((_, operator)) = self.pending.pop_if(|last| last.0 >= level) {
            self.apply(operator);
        }
    }
}
