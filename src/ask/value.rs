//! Answers, in the few shapes that every format can write.

use super::proof::Proof;
use super::stream::Words;
use crate::words::prose::Prose;
use crate::words::{Phrase, Say, Text};
use crate::{Int, Result, Winner};

// With a whole word for its tag, it is moved word by word, which each row of a table does often.
#[repr(u64)]
pub(crate) enum Value {
    /// There is no such thing.
    None,
    Int(Int),
    /// Both ends of a range.
    Span(Box<[Int; 2]>),
    Bool(bool),
    Winner(Winner),
    /// A person's name, a board or a move.
    Text(String),
    Pattern(Box<dyn Pattern>),
    /// Values that share a line.
    Tuple(Vec<Value>),
    /// Values that take a line each.
    List(Stream),
    /// Values by name, for JSON.
    Record(Vec<(&'static str, Value)>),
    /// What `check` found, and at which move.
    Ruling(Ruling, Option<usize>),
    /// A sentence or two. Formats for programs other than JSON keep it in English.
    Said(Text),
    Prose(Prose),
    /// What `prove` came to.
    Proof(Box<Proof>),
    /// An SVG document.
    Picture(String),
}

impl Value {
    pub(crate) fn numbers(numbers: impl IntoIterator<Item = impl Into<Int>>) -> Self {
        Self::Tuple(numbers.into_iter().map(|number| Self::Int(number.into())).collect())
    }

    /// The size of the numbers that it holds.
    pub(crate) fn bits(&self) -> usize {
        match self {
            Self::Int(number) => number.bits(),
            Self::Span(ends) => ends[0].bits() + ends[1].bits(),
            Self::Tuple(values) => values.iter().map(Self::bits).sum(),
            _ => 0,
        }
    }

    /// A win for the first player counts as 1.
    pub(crate) fn as_number(&self) -> Option<Int> {
        match self {
            Self::Int(number) => Some(number.clone()),
            Self::Winner(winner) => Some(u64::from(*winner == Winner::First).into()),
            _ => None,
        }
    }
}

impl From<Int> for Value {
    #[inline]
    fn from(number: Int) -> Self {
        Self::Int(number)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}

/// A board that may be too long to hold.
pub(crate) trait Pattern: Say + Send {
    /// Each run of cells and how often it repeats, from the left.
    fn pieces(&self) -> &[(&'static str, Int)];

    /// Its short form, if it is too long for a person to read cell by cell.
    fn abridged(&self) -> Option<String>;
}

/// What checking a list of moves found: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ruling {
    /// A move breaks the rules.
    Illegal,
    /// A move turns a won game into a lost one, or fails to shorten the way to a puzzle's goal.
    Mistake,
    /// The game should have been played to its end, and was not.
    Unfinished,
    /// There is no illegal move and no mistake.
    Ok,
}

impl Ruling {
    pub(crate) const ALL: [Self; 4] = [Self::Ok, Self::Mistake, Self::Illegal, Self::Unfinished];

    /// What programs read.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Illegal => "illegal",
            Self::Mistake => "mistake",
            Self::Unfinished => "unfinished",
            Self::Ok => "ok",
        }
    }

    pub(crate) fn word(self) -> Phrase {
        match self {
            Self::Illegal => phrase!(ruling_illegal),
            Self::Mistake => phrase!(ruling_mistake),
            Self::Unfinished => phrase!(ruling_unfinished),
            Self::Ok => phrase!(ruling_ok),
        }
    }
}

pub(crate) enum Items {
    /// Each is to be written less the second number.
    Words(Box<dyn Words>, u64),
    Values(Box<dyn Iterator<Item = Result<Value>> + Send>),
}

pub(crate) struct Stream {
    /// The place of the first item: the turn it belongs to.
    pub(crate) first_place: Int,
    pub(crate) items: Items,
}

impl Stream {
    pub(crate) fn of(values: impl Iterator<Item = Result<Value>> + Send + 'static) -> Self {
        Self { first_place: Int::ONE, items: Items::Values(Box::new(values)) }
    }

    pub(crate) fn of_words(words: impl Words + 'static, less: u64) -> Self {
        Self { first_place: Int::ONE, items: Items::Words(Box::new(words), less) }
    }

    pub(crate) fn starting_at(self, first_place: impl Into<Int>) -> Self {
        Self { first_place: first_place.into(), ..self }
    }

    pub(crate) fn into_values(self) -> Box<dyn Iterator<Item = Result<Value>> + Send> {
        match self.items {
            Items::Values(values) => values,
            Items::Words(mut words, less) => {
                let batches = std::iter::from_fn(move || {
                    Some(match words.next_batch()? {
                        Ok(batch) => {
                            batch.iter().map(|word| Ok(Value::Int((word - less).into()))).collect()
                        }
                        Err(error) => vec![Err(error)],
                    })
                });
                Box::new(batches.flatten())
            }
        }
    }
}
