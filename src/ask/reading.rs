//! Reads the text of one argument, according to its form.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::draft::{Draft, Typed};
use super::faults::{Expected, QuestionFault};
use super::field::Form;
use super::numbers::Numbers;
use super::options::NAMES;
use super::question::{Arg, Question, Slot};
use super::texts::Texts;
use super::variables::Variables;
use crate::budget::Held;
use crate::error::{Limit, Things, ValueFault, not_among};
use crate::number::{Formula, Grouping, Use, cost, is_list_word, list_items};
use crate::{Budget, Int, Result};

pub(crate) const MAX_NAMES: usize = 1_000_000;
const MOST_ITEMS: u64 = 1_000_000;
const TOO_MANY: Limit = Limit::TooMany { things: Things::Numbers, most: MOST_ITEMS };

/// What a parsed formula takes, besides a share for each of its characters.
const BYTES_A_FORMULA: usize = 400;
const BYTES_A_CHARACTER: usize = 48;
/// Its text twice over, and its place in a list and in a table of seats.
const BYTES_A_NAME: usize = 200;

/// An argument that has been parsed, and may still depend on others.
pub(crate) enum Reading {
    Fixed(Arg),
    Number(Formula),
    /// A range that makes a table.
    Range(Formula, Formula),
    Span(Formula, Formula),
    List(Vec<Item>),
}

/// One item of a list. A parsed formula takes many times the room of a word.
pub(crate) enum Item {
    Word(u64),
    Ends(Box<(Formula, Option<Formula>)>),
}

pub(crate) struct Reader {
    grouping: Grouping,
    budget: Budget,
    /// The memory that the readings so far take up.
    held: RefCell<Vec<Held>>,
    pub(crate) variables: Variables,
    /// Each name's seat, as the user numbers it; nothing for a name that is repeated.
    seats: HashMap<String, Option<u64>>,
}

impl Reader {
    pub(crate) fn new(draft: &Draft, question: &Question, budget: &Budget) -> Result<Self> {
        let bytes = question.names().map_or(0, |names| BYTES_A_NAME * names.len()) as f64;
        let held = budget.charge(bytes).and_then(|()| budget.hold(bytes));
        let held = vec![held.map_err(|error| error.at(NAMES.name))?];
        let mut seats = HashMap::new();
        let names = question.names().into_iter().flat_map(|names| names.iter());
        for (name, seat) in names.zip(question.first_seat()..) {
            seats.entry(name.clone()).and_modify(|seat| *seat = None).or_insert(Some(seat));
        }
        let (grouping, variables) = (draft.lang.grouping(), draft.variables());
        Ok(Self { grouping, budget: budget.clone(), held: held.into(), variables, seats })
    }

    pub(crate) fn read(&self, form: Form, typed: &Typed) -> Result<Reading> {
        let fixed = |arg| Ok(Reading::Fixed(arg));
        match (form, typed) {
            (Form::Flag, Typed::Flag) => fixed(Arg::Flag(true)),
            (Form::Flag, _) => Err(QuestionFault::Expected(Expected::Boolean).into()),
            (Form::Names, _) => fixed(Arg::Names(names(typed)?)),
            (Form::Moves, _) => fixed(Arg::Moves(self.moves(typed)?.into())),
            (Form::Numbers | Form::Seats, _) => self.list(form, typed),
            // A pasted table may start with an empty cell.
            (Form::Text, Typed::Text(text)) if text.contains('\n') => self.read_single(form, text),
            (_, Typed::Text(text)) => self.read_single(form, text.trim()),
            _ => Err(QuestionFault::Expected(Expected::Single).into()),
        }
    }

    /// Counts what a reading will take before it is made.
    fn admit(&self, bytes: usize) -> Result<()> {
        self.held.borrow_mut().push(self.budget.hold(bytes as f64)?);
        self.budget.spend(bytes as u64)
    }

    /// As `read`, for what is dropped again before the next is read.
    pub(crate) fn read_briefly(&self, form: Form, typed: &Typed) -> Result<Reading> {
        let held = self.held.borrow().len();
        let reading = self.read(form, typed);
        self.held.borrow_mut().truncate(held);
        reading
    }

    fn list(&self, form: Form, typed: &Typed) -> Result<Reading> {
        let count = items(typed)?.count();
        if count as u64 > MOST_ITEMS {
            return Err(TOO_MANY.into());
        }
        self.admit(count * size_of::<Item>())?;
        let mut list = Vec::with_capacity(count);
        let item = |text| match self.plain_number(Form::Number, text) {
            Some(word) => Ok(Item::Word(word)),
            None => self.ends(form, text).map(|ends| Item::Ends(Box::new(ends))),
        };
        for text in items(typed)? {
            if !text.contains(char::is_whitespace) || self.seats.contains_key(text) {
                list.push(item(text)?);
                continue;
            }
            self.admit(text.len() * size_of::<Item>())?;
            for text in list_items(text, count == 1)? {
                list.push(item(text)?);
            }
        }
        Ok(Reading::List(list))
    }

    /// The quick way through a file's cell that holds a small number in bare digits.
    #[inline]
    pub(crate) fn plain_number(&self, form: Form, cell: &str) -> Option<u64> {
        let numeric = matches!(form, Form::Number | Form::Formula(_) | Form::Seat);
        (numeric && self.seats.is_empty()).then(|| cell.parse().ok())?
    }

    fn read_single(&self, form: Form, text: &str) -> Result<Reading> {
        let fixed = |text: &str| Ok(Reading::Fixed(Arg::Text(text.to_owned())));
        if let Some(word) = self.plain_number(form, text) {
            return Ok(Reading::Fixed(Arg::Int(word.into())));
        }
        match form {
            Form::Text | Form::Board => return fixed(text),
            Form::SeatOrLast if text.eq_ignore_ascii_case("n") => return fixed("n"),
            Form::Choice(words) => {
                let place = words.iter().position(|word| word.eq_ignore_ascii_case(text));
                let place = place.ok_or_else(|| not_among(text, words.iter().copied()))?;
                return Ok(Reading::Fixed(Arg::Choice(words[place], place)));
            }
            Form::Formula(names) if !text.contains("..") => {
                let formula = self.parse(text, names)?;
                if !formula.is_constant() {
                    return Ok(Reading::Fixed(Arg::Formula(formula)));
                }
            }
            _ => {}
        }
        Ok(match (form, self.ends(form, text)?) {
            (Form::Span, (number, None)) => Reading::Span(number.clone(), number),
            (Form::Span | Form::NumberOrSpan, (from, Some(to))) => Reading::Span(from, to),
            (_, (from, Some(to))) => Reading::Range(from, to),
            (_, (number, None)) => Reading::Number(number),
        })
    }

    /// A number, or both ends of a range. A name outranks either.
    fn ends(&self, form: Form, text: &str) -> Result<(Formula, Option<Formula>)> {
        let by_name = matches!(form, Form::Seat | Form::Seats) && !self.seats.is_empty();
        let end = |text: &str| match self.seats.get(text.trim()).filter(|_| by_name) {
            Some(Some(seat)) => self.formula(&seat.to_string()),
            Some(None) => Err(QuestionFault::RepeatedName { name: text.into() }.into()),
            None if by_name => self.formula(text).map_err(|_| self.unknown_name(text)),
            None => self.formula(text),
        };
        match text.split_once("..") {
            Some(_) if by_name && self.seats.contains_key(text) => Ok((end(text)?, None)),
            Some((from, to)) if from.trim().is_empty() || to.trim().is_empty() => {
                Err(QuestionFault::OpenRange { range: text.into() }.into())
            }
            Some((from, to)) => Ok((end(from)?, Some(end(to)?))),
            None => Ok((end(text)?, None)),
        }
    }

    fn unknown_name(&self, name: &str) -> crate::Error {
        let closest = crate::error::closest(name, self.seats.keys().map(String::as_str));
        QuestionFault::UnknownName { name: name.into(), closest }.into()
    }

    fn formula(&self, text: &str) -> Result<Formula> {
        self.parse(text, &self.variables.names())
    }

    fn parse(&self, text: &str, names: &[&str]) -> Result<Formula> {
        // A long run of digits is one operation.
        let signs = text.bytes().filter(|byte| !byte.is_ascii_digit()).count();
        self.admit(BYTES_A_FORMULA + 2 * text.len() + 2 * BYTES_A_CHARACTER * signs)?;
        Formula::parse_argument(text, names, self.grouping)?.used_as(Use::Amount)
    }

    /// Commas and line ends part moves; so do spaces, unless the moves are people's names.
    fn moves(&self, typed: &Typed) -> Result<Texts> {
        let parts =
            |c: char| matches!(c, ',' | ';' | '\n') || (self.seats.is_empty() && c.is_whitespace());
        let moves: Texts = match typed {
            Typed::Text(text) => unbracketed(text)
                .split(parts)
                .map(str::trim)
                .filter(|text| !(text.is_empty() || self.seats.is_empty() && is_list_word(text)))
                .collect(),
            _ => items(typed)?.collect(),
        };
        self.admit(moves.bytes()).map(|()| moves)
    }

    /// The slots that a reading in this form cannot be worked out without.
    pub(crate) fn needs(&self, form: Form, reading: &Reading) -> Vec<Slot> {
        let formulas = match (form, reading) {
            (Form::Formula(names), Reading::Fixed(Arg::Formula(formula))) => {
                let used = names.iter().enumerate().filter(|(index, _)| formula.uses(*index));
                return used.filter_map(|(_, name)| self.variables.source(name)).collect();
            }
            (_, Reading::Fixed(_)) => vec![],
            (_, Reading::Number(number)) => vec![number],
            (_, Reading::Range(from, to) | Reading::Span(from, to)) => vec![from, to],
            (_, Reading::List(items)) => {
                let ends = items.iter().filter_map(|item| {
                    if let Item::Ends(ends) = item { Some(&**ends) } else { None }
                });
                ends.flat_map(|(from, to)| std::iter::once(from).chain(to)).collect()
            }
        };
        formulas.into_iter().flat_map(|formula| self.variables.sources(formula)).collect()
    }

    pub(crate) fn eval(
        &self,
        formula: &Formula,
        question: &Question,
        budget: &Budget,
    ) -> Result<Int> {
        formula.eval(&self.variables.bind(formula, question, budget)?, budget)
    }

    /// The value of a reading; a range comes out as a span.
    pub(crate) fn value(
        &self,
        reading: &Reading,
        question: &Question,
        budget: &Budget,
    ) -> Result<Arg> {
        let eval = |formula| self.eval(formula, question, budget);
        let ascending = |from, to| match (eval(from)?, eval(to)?) {
            (from, to) if from > to => Err(crate::Error::from(ValueFault::Descending { from, to })),
            ends => Ok(ends),
        };
        match reading {
            Reading::Fixed(arg) => Ok(arg.clone()),
            Reading::Number(number) => eval(number).map(Arg::Int),
            Reading::Range(from, to) | Reading::Span(from, to) => {
                ascending(from, to).map(|(from, to)| Arg::Span(from, to))
            }
            Reading::List(items) => {
                let mut numbers = Numbers::default();
                for item in items {
                    let (from, to) = match item {
                        Item::Word(word) => (Int::from(*word), Int::from(*word)),
                        Item::Ends(ends) => match &**ends {
                            (number, None) => {
                                eval(number).map(|number| (number.clone(), number))?
                            }
                            (from, Some(to)) => ascending(from, to)?,
                        },
                    };
                    let count = (&to - &from + 1)
                        .to_u64()
                        .filter(|count| *count <= MOST_ITEMS - numbers.len() as u64);
                    let count = count.ok_or(TOO_MANY)?;
                    budget.charge(count as f64 * cost::add(from.bits().max(to.bits())))?;
                    numbers.push(from, count as u32);
                    // Whoever answers may spell them out.
                    budget.admit_numbers(numbers.len(), numbers.bits())?;
                }
                Ok(Arg::Ints(numbers))
            }
        }
    }
}

/// The items of a list. A comma inside brackets belongs to a formula.
fn items(typed: &Typed) -> Result<Box<dyn Iterator<Item = &str> + '_>> {
    let all = || -> Result<Box<dyn Iterator<Item = &str> + '_>> {
        let mut depth = 0_usize;
        let parts = move |c: char| {
            match c {
                '(' => depth += 1,
                ')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            c == ',' && depth == 0
        };
        match typed {
            Typed::Text(text) => Ok(Box::new(unbracketed(text).split(parts).map(str::trim))),
            Typed::List(items) => Ok(Box::new(items.iter().map(str::trim))),
            Typed::Flag => Err(QuestionFault::Expected(Expected::List).into()),
        }
    };
    match all()?.position(str::is_empty) {
        Some(index) => Err(QuestionFault::EmptyItem { place: index + 1 }.into()),
        None => all(),
    }
}

pub(crate) fn names(typed: &Typed) -> Result<Arc<[String]>> {
    match items(typed)?.count() {
        0 => Err(QuestionFault::EmptyItem { place: 1 }.into()),
        1..=MAX_NAMES => Ok(items(typed)?.map(str::to_owned).collect()),
        _ => Err(Limit::TooMany { things: Things::People, most: MAX_NAMES as u64 }.into()),
    }
}

/// The groups of digits between commas or spaces, if each could be a number of its own.
pub(crate) fn several_numbers(text: &str) -> Option<Vec<&str>> {
    let is_a_number = |part: &&str| {
        part.bytes().all(|byte| byte.is_ascii_digit()) && (*part == "0" || !part.starts_with('0'))
    };
    let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
    let parts: Vec<_> = parts.take(MOST_ITEMS as usize + 1).collect();
    ((2..=MOST_ITEMS as usize).contains(&parts.len()) && parts.iter().all(is_a_number))
        .then_some(parts)
}

/// Whether it is several numbers or just as well one: `120,120`, `1 100 101` or `3,0`.
pub(crate) fn may_be_several(text: &str) -> bool {
    several_numbers(text).is_some_and(|parts| match parts[..] {
        [first, "0"] => text[first.len()..].trim() == ",0",
        _ => {
            !text.contains(", ") && parts[0].len() <= 3 && parts[1..].iter().all(|it| it.len() == 3)
        }
    })
}

/// The inside of a list as programs print it: `[2, 4, 1]`. `(1+2),(3+4)` stays as it is.
pub(crate) fn unbracketed(list: &str) -> &str {
    let inside = |(open, close)| {
        let inside = list.trim().strip_prefix(open)?.strip_suffix(close)?;
        let depth = |depth: usize, c| match c {
            _ if c == close => depth.checked_sub(1),
            _ => Some(depth + usize::from(c == open)),
        };
        inside.chars().try_fold(0, depth).map(|_| inside)
    };
    [('[', ']'), ('(', ')'), ('{', '}'), ('<', '>')].into_iter().find_map(inside).unwrap_or(list)
}
