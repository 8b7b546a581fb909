//! Cuts a formula into tokens.

use winnow::Parser;
use winnow::ascii::Caseless;
use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_while};

use super::op::{Binary, Comparison, Literal};

type Lexed<T> = Result<T, EmptyError>;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const SUBSCRIPTS: [char; 8] = ['₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const RAISED_LETTERS: [(char, &str); 6] =
    [('ⁿ', "n"), ('ⁱ', "i"), ('ʲ', "j"), ('ᵏ', "k"), ('ᵃ', "a"), ('ᵇ', "b")];
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(Literal),
    /// An exponent in superscript.
    Raised {
        negative: bool,
        exponent: Literal,
    },
    /// A variable in superscript, with what is added to it there, as in `2ⁿ⁻¹`.
    RaisedName {
        name: &'static str,
        shift: Option<(Binary, Literal)>,
    },
    /// A number with a digit that its base lacks.
    BadDigit {
        base: u32,
    },
    /// In lower case, with a letter for each that was typed.
    Name(String),
    Operator(Binary),
    And,
    Or,
    Not,
    /// The Turkish "not", which may also follow what it denies.
    Denial,
    Root,
    Open(Brackets),
    Close(Brackets),
    Comma,
    Range,
    Other(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Brackets {
    Round,
    Floor,
    Ceiling,
    Bars,
}

impl Brackets {
    const ALL: [Self; 4] = [Self::Round, Self::Floor, Self::Ceiling, Self::Bars];

    pub(super) fn signs(self) -> [char; 2] {
        match self {
            Self::Round => ['(', ')'],
            Self::Floor => ['⌊', '⌋'],
            Self::Ceiling => ['⌈', '⌉'],
            Self::Bars => ['|', '|'],
        }
    }
}

/// Takes the token that `input` starts with. There is none only if `input` is empty.
pub(super) fn next(input: &mut &str) -> Option<Token> {
    let numbers = alt((in_base, number, raised, raised_name));
    alt(("..".value(Token::Range), numbers, word, two_signs, any.map(sign))).parse_next(input).ok()
}

/// Digits, without the single underscores that may stand between them.
fn digits(input: &mut &str) -> Lexed<String> {
    let run = |input: &mut &str| take_while(1.., '0'..='9').map(String::from).parse_next(input);
    let mut digits = run(input)?;
    while let Some(more) = opt(preceded('_', run)).parse_next(input)? {
        digits.push_str(&more);
    }
    Ok(digits)
}

fn exponent(input: &mut &str) -> Lexed<i64> {
    let negative = opt(alt(('+'.value(false), one_of(MINUS_SIGNS).value(true))));
    let (_, negative, digits) = (one_of(['e', 'E']), negative, digits).parse_next(input)?;
    // An exponent that is cut down to this is still far over the limit on digits.
    let size = digits.parse().unwrap_or(i64::MAX);
    Ok(if negative == Some(true) { -size } else { size })
}

/// `0b101`, or `101₂` as on paper.
fn in_base(input: &mut &str) -> Lexed<Token> {
    let base =
        any.verify_map(|sign| Some(SUBSCRIPTS.iter().position(|&low| low == sign)? as u32 + 2));
    let binary = preceded(alt(("0b", "0B")), digits).map(|digits| (digits, 2));
    let (digits, base) = alt((binary, (digits, base))).parse_next(input)?;
    Ok(Literal::in_base(digits, base).map_or(Token::BadDigit { base }, Token::Number))
}

fn number(input: &mut &str) -> Lexed<Token> {
    let whole = opt(digits).parse_next(input)?;
    let has_point = !input.starts_with("..") && opt('.').parse_next(input)?.is_some();
    let fraction = if has_point { opt(digits).parse_next(input)? } else { None };
    if whole.is_none() && fraction.is_none() {
        return Err(EmptyError);
    }
    let exponent = opt(exponent).parse_next(input)?.unwrap_or(0);
    let (whole, fraction) = (whole.unwrap_or_default(), fraction.unwrap_or_default());
    Ok(Token::Number(Literal::decimal(&whole, &fraction, exponent)))
}

fn raised_digits(input: &mut &str) -> Lexed<Literal> {
    let raised = take_while(1.., SUPERSCRIPTS).parse_next(input)?;
    let lowered = |c| SUPERSCRIPTS.iter().zip('0'..).find(|(up, _)| **up == c).map(|pair| pair.1);
    Ok(Literal::decimal(&raised.chars().filter_map(lowered).collect::<String>(), "", 0))
}

fn raised(input: &mut &str) -> Lexed<Token> {
    let (minus, exponent) = (opt('⁻'), raised_digits).parse_next(input)?;
    Ok(Token::Raised { negative: minus.is_some(), exponent })
}

fn raised_letter(sign: char) -> Option<&'static str> {
    RAISED_LETTERS.iter().find(|letter| letter.0 == sign).map(|letter| letter.1)
}

fn raised_name(input: &mut &str) -> Lexed<Token> {
    let sign = alt(('⁺'.value(Binary::Add), '⁻'.value(Binary::Subtract)));
    let (name, shift) =
        (any.verify_map(raised_letter), opt((sign, raised_digits))).parse_next(input)?;
    Ok(Token::RaisedName { name, shift })
}

fn word(input: &mut &str) -> Lexed<Token> {
    let is_letter = |sign: char| sign.is_alphabetic() && raised_letter(sign).is_none();
    let rest = take_while(0.., (is_letter, '0'..='9', '_'));
    let word = (one_of(is_letter), rest).take().parse_next(input)?;
    // A Turkish keyboard changes the case of i in its own way.
    let mut name = word.replace(['İ', 'ı'], "i").to_lowercase();
    if name.ends_with("log") && opt('₂').parse_next(input)?.is_some() {
        name.push('2');
    }
    Ok(match name.as_str() {
        "and" | "ve" => Token::And,
        "or" | "veya" => Token::Or,
        "ya" if opt(Caseless(" da")).parse_next(input)?.is_some() => Token::Or,
        "not" => Token::Not,
        "değil" | "degil" => Token::Denial,
        "mod" => Token::Operator(Binary::Remainder),
        _ => Token::Name(name),
    })
}

fn two_signs(input: &mut &str) -> Lexed<Token> {
    alt((
        "**".value(Binary::Power),
        "//".value(Binary::FloorDivide),
        "==".value(Binary::Compare(Comparison::Equal)),
        "!=".value(Binary::Compare(Comparison::Unequal)),
        "<=".value(Binary::Compare(Comparison::AtMost)),
        ">=".value(Binary::Compare(Comparison::AtLeast)),
    ))
    .map(Token::Operator)
    .parse_next(input)
}

fn sign(sign: char) -> Token {
    for brackets in Brackets::ALL {
        match brackets.signs() {
            [opener, _] if sign == opener => return Token::Open(brackets),
            [_, closer] if sign == closer => return Token::Close(brackets),
            _ => {}
        }
    }
    Token::Operator(match sign {
        '√' => return Token::Root,
        ',' => return Token::Comma,
        '+' => Binary::Add,
        _ if MINUS_SIGNS.contains(&sign) => Binary::Subtract,
        '*' | '×' | '·' | '⋅' | '∗' => Binary::Multiply,
        '/' | '÷' => Binary::Divide,
        '%' => Binary::Remainder,
        '⊕' => Binary::Xor,
        '^' => Binary::Power,
        '<' => Binary::Compare(Comparison::Less),
        '≤' | '⩽' => Binary::Compare(Comparison::AtMost),
        '=' => Binary::Compare(Comparison::Equal),
        '≠' => Binary::Compare(Comparison::Unequal),
        '≥' | '⩾' => Binary::Compare(Comparison::AtLeast),
        '>' => Binary::Compare(Comparison::Greater),
        _ => return Token::Other(sign),
    })
}
