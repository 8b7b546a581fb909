//! Words whose language is chosen later.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Lang, Phrase, Reader};
use crate::Int;

type Layout = dyn Fn(Reader) -> String + Send + Sync + RefUnwindSafe;

/// A message with its values, or one such value. [`say!`] makes one.
#[derive(Clone)]
pub(crate) enum Text {
    /// The same in every language, and never read as Fluent.
    Verbatim(Arc<str>),
    Number(Int),
    Flag(bool),
    /// An id, and its values in the order of their names.
    Message(&'static str, Option<Arc<[Text]>>),
    LaidOut(Arc<Layout>),
}

/// Something that has words. It chooses its message here, once for all languages.
pub(crate) trait Say {
    fn say(&self) -> Text;
}

impl Text {
    #[inline(never)]
    pub(super) fn message<const N: usize>(id: &'static str, values: [Self; N]) -> Self {
        Self::Message(id, Some(Arc::new(values)))
    }

    /// For what can be set out only once its words are known, such as columns.
    pub(crate) fn laid_out(
        layout: impl Fn(Reader) -> String + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self::LaidOut(Arc::new(layout))
    }

    /// An option, given its name in JSON. The command line knows `zero_based` as `--zero-based`.
    pub(crate) fn option(name: &'static str) -> Self {
        Self::laid_out(move |reader| reader.option(name))
    }

    /// A positional argument, given its name in JSON. The command line knows `n` as `N`.
    pub(crate) fn argument(name: &'static str) -> Self {
        Self::laid_out(move |reader| match reader.is_program {
            true => reader.option(name),
            false => name.to_ascii_uppercase(),
        })
    }

    pub(crate) fn capitalised(self) -> Self {
        Self::laid_out(move |reader| reader.capitalised(&reader.say(&self)))
    }

    pub(crate) fn joined(items: impl IntoIterator<Item = impl Say>, between: &'static str) -> Self {
        Self::run_together(texts(items), between)
    }

    /// "16, 24 and 40".
    pub(crate) fn and(items: impl IntoIterator<Item = impl Say>) -> Self {
        Self::ending_in(texts(items), |others, last| say!(list_and, others, last))
    }

    /// "16, 24 or 40".
    pub(crate) fn or(items: impl IntoIterator<Item = impl Say>) -> Self {
        Self::ending_in(texts(items), |others, last| say!(list_or, others, last))
    }

    /// As [`Text::and`], but a long list is cut in the middle.
    pub(crate) fn listed<T, S: Say>(items: &[T], say: impl Fn(&T) -> S) -> Self {
        const LONGEST: usize = 16;
        const KEPT: usize = 4;
        if items.len() <= LONGEST {
            return Self::and(items.iter().map(say));
        }
        let part = |items: &[T]| Self::joined(items.iter().map(&say), ", ");
        let (head, tail) = (part(&items[..KEPT]), part(&items[items.len() - KEPT..]));
        say!(list_shortened, head, tail, count = items.len())
    }

    fn run_together(items: Vec<Self>, between: &'static str) -> Self {
        Self::laid_out(move |reader| {
            items.iter().map(|item| reader.say(item)).collect::<Vec<_>>().join(between)
        })
    }

    fn ending_in(mut items: Vec<Self>, join: fn(Self, Self) -> Self) -> Self {
        match items.pop() {
            Some(last) if !items.is_empty() => join(Self::run_together(items, ", "), last),
            last => last.say(),
        }
    }
}

fn texts(items: impl IntoIterator<Item = impl Say>) -> Vec<Text> {
    items.into_iter().map(|item| item.say()).collect()
}

impl Say for Text {
    #[inline(never)]
    fn say(&self) -> Text {
        self.clone()
    }
}

impl Say for Phrase {
    fn say(&self) -> Text {
        Text::Message(self.0, None)
    }
}

impl Say for str {
    #[inline(never)]
    fn say(&self) -> Text {
        Text::Verbatim(self.into())
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self) -> Text {
        T::say(self)
    }
}

/// Nothing, where there is nothing.
impl<T: Say> Say for Option<T> {
    fn say(&self) -> Text {
        self.as_ref().map_or_else(|| "".say(), T::say)
    }
}

/// What can be given for a value of a message: `T` is [`Text`], or [`Int`] if the message counts by
/// it, or `bool` if it chooses by it.
#[diagnostic::on_unimplemented(message = "this message needs `{T}` here, and is given `{Self}`")]
pub(crate) trait Fills<T> {
    fn fill(&self) -> T;
}

impl<T: Say + ?Sized> Fills<Text> for T {
    fn fill(&self) -> Text {
        self.say()
    }
}

impl<T: Fills<Int>> Fills<Int> for &T {
    fn fill(&self) -> Int {
        T::fill(self)
    }
}

impl<T: std::borrow::Borrow<bool>> Fills<bool> for T {
    fn fill(&self) -> bool {
        *self.borrow()
    }
}

macro_rules! values {
    (numbers: $($number:ty),*; verbatim: $($verbatim:ty),*) => {
        $(impl Fills<Int> for $number {
            fn fill(&self) -> Int {
                Int::from(self.to_owned())
            }
        }

        impl Say for $number {
            fn say(&self) -> Text {
                Text::Number(self.fill())
            }
        })*

        $(impl Say for $verbatim {
            fn say(&self) -> Text {
                self.to_string().as_str().say()
            }
        })*
    };
}

values!(numbers: Int, u8, u32, u64, u128, usize, i32, i64; verbatim: String, char, std::borrow::Cow<'_, str>);

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Lang::En.say(self).fmt(f)
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Lang::En.say(self) == Lang::En.say(other)
    }
}
