//! Writes the parts of a law twice: to be typed, and as on paper.

use super::data::Data;
use super::term::Term;
use crate::number::Fraction;
use crate::order::Order;
use crate::words::shorten::digits;
use crate::{Budget, Int, Result};

/// A choice among more cases than this is made by halving, which keeps its brackets shallow.
const LONGEST_CHAIN: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Typed,
    Paper,
}

impl Style {
    pub(super) fn pick<T>(self, typed: T, paper: T) -> T {
        if self == Self::Typed { typed } else { paper }
    }

    pub(super) fn number(self, number: &Int) -> String {
        match self {
            Self::Typed => number.to_string(),
            Self::Paper => digits(number).0.replace('-', "−"),
        }
    }

    pub(super) fn power(self, base: &str, exponent: u32) -> String {
        match (exponent, self) {
            (1, _) => base.to_owned(),
            (_, Self::Typed) => format!("{base}^{exponent}"),
            _ => base.chars().chain("⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(exponent as usize)).collect(),
        }
    }

    /// On paper only a word needs a sign beside it: `2ab`, `2f(n)`, `a·gaps`.
    pub(super) fn product(self, factors: &[String]) -> String {
        let is_word =
            |factor: &str| factor.chars().take_while(char::is_ascii_alphabetic).count() > 1;
        let mut product = factors.first().cloned().unwrap_or_default();
        for pair in factors.windows(2) {
            let on_paper = if is_word(&pair[0]) || is_word(&pair[1]) { "·" } else { "" };
            product.extend([self.pick("*", on_paper), &pair[1]]);
        }
        product
    }

    /// Multiples of products, each given by its factors. A positive one comes first if there is any.
    pub(super) fn sum(self, mut terms: Vec<(Int, Vec<String>)>) -> String {
        terms.retain(|term| !term.0.is_zero());
        if let Some(positive) = terms.iter().position(|term| term.0 > 0) {
            terms[..=positive].rotate_right(1);
        }
        let mut sum = String::new();
        for (times, mut factors) in terms {
            if times.abs() != 1 || factors.is_empty() {
                factors.insert(0, self.number(&times.abs()));
            }
            let sign = match (times < 0, sum.is_empty()) {
                (false, true) => "",
                (true, true) => self.pick("-", "−"),
                (false, false) => self.pick("+", " + "),
                (true, false) => self.pick("-", " − "),
            };
            sum.extend([sign, &self.product(&factors)]);
        }
        if sum.is_empty() { "0".into() } else { sum }
    }

    /// `2n+1`, set tight as it stands inside `f(…)`.
    pub(super) fn index(self, data: &Data, times: u64, plus: Int) -> String {
        let terms = vec![(times.into(), vec![data.index_name().to_owned()]), (plus, vec![])];
        self.sum(terms).replace(' ', "")
    }

    /// `f` at this value of the index, with the other arguments as they are.
    pub(super) fn call(self, data: &Data, index: &str) -> String {
        let mut arguments = data.names.to_vec();
        arguments[data.varying[0]] = index;
        format!("f({})", arguments.join(self.pick(",", ", ")))
    }

    /// On paper a halving recurrence is written in its quotient, which takes the index's name.
    fn factors(self, term: &Term, data: &Data) -> Vec<String> {
        let name = data.index_name();
        vec![match *term {
            Term::Product(ref powers) => {
                let power = |&(place, exponent)| self.power(data.names[place], exponent);
                return powers.iter().map(|pair: &(usize, u32)| power(pair)).collect();
            }
            Term::Earlier(rows) => {
                let back = data.stride.clone().unwrap_or_default() * rows as u64;
                self.call(data, &self.index(data, 1, -back))
            }
            Term::Quotient { base } => self.pick(format!("({name}//{base})"), name.to_owned()),
            Term::AtQuotient { base, shift } => {
                let quotient = self.pick(format!("{name}//{base}"), name.to_owned());
                let shift = if shift == 0 { String::new() } else { format!("+{shift}") };
                self.call(data, &(quotient + &shift))
            }
        }]
    }
}

/// Whole multiples of terms, over one denominator.
pub(super) struct Sum {
    terms: Vec<(Int, Term)>,
    denominator: Int,
}

impl Sum {
    pub(super) fn new(terms: Vec<(Fraction, Term)>, budget: &Budget) -> Result<Self> {
        let mut common = Fraction::from(Int::ONE);
        for (times, _) in &terms {
            let missing = times.times(&common, budget)?.parts().1.clone();
            common = common.times(&missing.into(), budget)?;
        }
        let whole = |(times, term): (Fraction, Term)| {
            Ok((times.times(&common, budget)?.parts().0.clone(), term))
        };
        let mut terms = terms.into_iter().map(whole).collect::<Result<Vec<_>>>()?;
        terms.order_by_key(|(_, term)| std::cmp::Reverse(term.degree()));
        Ok(Self { terms, denominator: common.parts().0.clone() })
    }

    /// The value, if it is the same everywhere.
    pub(super) fn constant(&self) -> Option<Int> {
        match &self.terms[..] {
            [] => Some(Int::ZERO),
            [(times, term)] if *term == Term::ONE => Some(times.clone()),
            _ => None,
        }
    }

    pub(super) fn write(&self, style: Style, data: &Data) -> String {
        let spell = |(times, term): &(Int, Term)| (times.clone(), style.factors(term, data));
        let mut terms: Vec<_> = self.terms.iter().map(spell).collect();
        for word in data.names.iter().filter(|name| name.len() > 1) {
            take_out(word, &mut terms, style);
        }
        let is_single = terms.len() == 1;
        match (style.sum(terms), style.number(&self.denominator)) {
            (sum, _) if self.denominator == 1 => sum,
            (sum, denominator) if is_single => format!("{sum}/{denominator}"),
            (sum, denominator) => format!("({sum})/{denominator}"),
        }
    }
}

/// Nobody writes a word twice: `a·gaps + b·gaps` is `gaps·(a + b)`.
fn take_out(word: &str, terms: &mut Vec<(Int, Vec<String>)>, style: Style) {
    let has_it = |term: &(Int, Vec<String>)| term.1.iter().any(|factor| factor == word);
    let Some(first) = terms.iter().position(has_it) else { return };
    if terms.iter().filter(|term| has_it(term)).count() > 1 {
        let mut inside: Vec<_> = terms.extract_if(.., |term| has_it(term)).collect();
        inside.iter_mut().for_each(|term| term.1.retain(|factor| factor != word));
        terms.insert(first, (Int::ONE, vec![word.to_owned(), format!("({})", style.sum(inside))]));
    }
}

/// A formula that picks a case by the value of `subject`. The cases are in rising order, and are
/// all that can occur.
pub(super) fn choice(subject: &str, cases: &[(Int, String)]) -> String {
    match cases {
        [] => "0".into(),
        [(_, only), rest @ ..] if rest.iter().all(|case| case.1 == *only) => only.clone(),
        [(key, first), rest @ ..] if cases.len() <= LONGEST_CHAIN => {
            format!("if({subject}={key},{first},{})", choice(subject, rest))
        }
        _ => {
            let (low, high) = cases.split_at(cases.len() / 2);
            format!(
                "if({subject}<{},{},{})",
                high[0].0,
                choice(subject, low),
                choice(subject, high)
            )
        }
    }
}

/// A formula that was written to be typed, in the signs of a book.
pub(super) fn on_paper(typed: &str) -> String {
    /// What is typed, what is printed, and what then closes it, if it opens a bracket.
    const SIGNS: [(&str, &str, &str); 17] = [
        ("floor(", "⌊", "⌋"),
        ("abs(", "|", "|"),
        ("(", "(", ")"),
        ("phi", "φ", ""),
        ("^2", "²", ""),
        ("<=", " ≤ ", ""),
        (">=", " ≥ ", ""),
        ("!=", " ≠ ", ""),
        ("==", " = ", ""),
        ("=", " = ", ""),
        ("<", " < ", ""),
        (">", " > ", ""),
        ("%", " mod ", ""),
        ("*", "·", ""),
        ("+", " + ", ""),
        ("-", " − ", ""),
        (",", ", ", ""),
    ];
    let (mut paper, mut closers, mut rest) = (String::new(), Vec::new(), typed);
    while let Some(first) = rest.chars().next() {
        let own = &rest[..first.len_utf8()];
        // The 2 of `n^2` may start a longer number, or have a power of its own.
        let is_longer = rest.starts_with("^2")
            && rest[2..].starts_with(|it: char| it.is_numeric() || "^.".contains(it));
        let known = SIGNS.into_iter().find(|sign| rest.starts_with(sign.0) && !is_longer);
        let (sign, printed, closer) = known.unwrap_or((own, own, ""));
        closers.extend(Some(closer).filter(|closer| !closer.is_empty()));
        paper += if sign == ")" { closers.pop().unwrap_or(sign) } else { printed };
        rest = &rest[sign.len()..];
    }
    paper.split_whitespace().collect::<Vec<_>>().join(" ")
}
