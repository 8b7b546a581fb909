//! What the words of a formula stand for.

use super::op::{Binary, Unary};
use super::tree::Node;
use crate::words::Text;
use crate::words::shorten::quoted;

/// The names that a formula may use, besides the fixed ones.
#[derive(Clone, Copy, Default)]
pub(super) struct Names<'a> {
    pub(super) variables: &'a [&'a str],
    pub(super) oracle_arity: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Function {
    Unary(Unary),
    /// Takes two or more arguments, and combines them from the left.
    Fold(Binary),
    If,
    /// Whether a number leaves this remainder by 2.
    Parity(i64),
    Oracle(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Meaning {
    Value(Node),
    Function(&'static str, Function),
}

/// The one function that is also written with no brackets.
pub(super) const LOG: &str = "log2";

const FUNCTIONS: [(&str, Function); 22] = [
    ("abs", Function::Unary(Unary::Abs)),
    ("ceil", Function::Unary(Unary::Ceil)),
    ("ebob", Function::Fold(Binary::Gcd)),
    ("ekok", Function::Fold(Binary::Lcm)),
    ("even", Function::Parity(0)),
    ("fib", Function::Unary(Unary::Fib)),
    ("floor", Function::Unary(Unary::Floor)),
    ("gcd", Function::Fold(Binary::Gcd)),
    ("hcf", Function::Fold(Binary::Gcd)),
    ("if", Function::If),
    ("isprime", Function::Unary(Unary::IsPrime)),
    ("isqrt", Function::Unary(Unary::Isqrt)),
    ("issquare", Function::Unary(Unary::IsSquare)),
    ("lcm", Function::Fold(Binary::Lcm)),
    ("log2", Function::Unary(Unary::Log2)),
    ("max", Function::Fold(Binary::Max)),
    ("min", Function::Fold(Binary::Min)),
    ("odd", Function::Parity(1)),
    ("popcount", Function::Unary(Unary::Popcount)),
    ("prime", Function::Unary(Unary::Prime)),
    ("sqrt", Function::Unary(Unary::Sqrt)),
    ("xor", Function::Fold(Binary::Xor)),
];

impl Names<'_> {
    /// Takes a name in lower case.
    pub(super) fn meaning(&self, name: &str) -> Option<Meaning> {
        let place = self.variables.iter().position(|known| known.eq_ignore_ascii_case(name));
        match (place, name) {
            (Some(place), _) => Some(Meaning::Value(Node::Variable(place))),
            (_, "phi" | "φ" | "ϕ") => Some(Meaning::Value(Node::Phi)),
            // Books, and our own explanations, write J(n) for the answer at n.
            (_, "f" | "j") => Some(Meaning::Function("f", Function::Oracle(self.oracle_arity?))),
            _ => {
                let &(name, function) = FUNCTIONS.iter().find(|known| known.0 == name)?;
                Some(Meaning::Function(name, function))
            }
        }
    }

    /// How many letters of `word` its first factor takes: all of a known name, or else one letter
    /// of a product such as `ab` or `nlog2`, in which only the last factor may be longer.
    pub(super) fn first_factor(&self, word: &str, before_bracket: bool) -> usize {
        const LONGEST: usize = 40;
        let letters = word.chars().count();
        if letters > LONGEST || self.meaning(word).is_some() {
            return letters;
        }
        if word.starts_with(LOG) && word[LOG.len()..].starts_with(char::is_alphabetic) {
            return LOG.len();
        }
        for (start, letter) in word.char_indices() {
            let end = start + letter.len_utf8();
            if !matches!(self.meaning(&word[start..end]), Some(Meaning::Value(_))) {
                break;
            }
            let rest = &word[end..];
            let is_product = match self.meaning(rest) {
                _ if rest.starts_with(LOG) => true,
                Some(Meaning::Function(..)) => before_bracket,
                // `nstep` is more likely a slip than a product.
                Some(Meaning::Value(node)) => node == Node::Phi || rest.len() == 1,
                // The x of `nx2` is a times sign.
                None => rest.starts_with('x') && (rest.len() > 1 || before_bracket),
            };
            if is_product {
                return 1;
            }
        }
        letters
    }

    pub(super) fn unknown(&self, typed: &str) -> Text {
        let known = self.variables.iter().copied().chain(["phi"]).chain(FUNCTIONS.map(|f| f.0));
        // An index may have the name of an argument, which it then hides.
        let is_first = |&at: &usize| !self.variables[..at].contains(&self.variables[at]);
        let names = (0..self.variables.len()).filter(is_first).map(|at| self.variables[at]);
        let (name, count) = (quoted(typed), names.clone().count());
        let variables = say!(syntax_variables, count, names = Text::and(names));
        match nearest(typed, known) {
            Some(closest) => {
                let slip = say!(did_you_mean, closest = quoted(&closest));
                say!(syntax_mistyped_name, name, slip, variables)
            }
            None => say!(syntax_unknown_name, name, variables),
        }
    }
}

/// The name that `typed` is a slip for, the start of, or a longer form of.
fn nearest<'a>(typed: &str, mut known: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    const SHORTEST_STEM: usize = 3;
    let lower = typed.to_lowercase();
    let shares_stem = |name: &&str| {
        name.len().min(lower.len()) >= SHORTEST_STEM
            && (lower.starts_with(name) || name.starts_with(&lower))
    };
    crate::error::closest(typed, known.clone()).or_else(|| known.find(shares_stem).map(Into::into))
}
