//! How an argument or an option is declared.

use crate::words::{Phrase, Text};

/// An argument or an option. Two are the same if their names are.
pub(crate) type Field = &'static Declaration;

/// All that the command line, help, JSON, the schema and files need to know of a field.
#[derive(Debug)]
pub(crate) struct Declaration {
    /// A hash of its name, by which a question finds its value.
    pub(crate) key: u64,
    /// In JSON and in a file's header. An option has `-` for `_`.
    pub(crate) name: &'static str,
    pub(crate) form: Form,
    pub(crate) help: Phrase,
    pub(crate) letter: Option<char>,
    /// What help calls its value, where the form's own word will not do.
    pub(crate) placeholder: Option<&'static str>,
    pub(crate) usual: Usual,
    /// A bound that holds whatever the other arguments are, so that a table can fail before it starts.
    pub(crate) least: Option<u64>,
    /// Likewise for text that is faulty whatever the other arguments are.
    pub(crate) vet: Option<fn(&str) -> crate::Result<()>>,
    /// Whether the free indices of a table may stand in its text.
    pub(crate) takes_indices: bool,
    /// Fields that cannot go with it. It is enough for one of the two to say so.
    pub(crate) rivals: &'static [Field],
    /// It means nothing without this one.
    pub(crate) only_with: Option<Field>,
    /// The command line has no option for it.
    pub(crate) is_bare: bool,
    /// It may be given several times.
    pub(crate) repeats: bool,
    /// A table's title names it even when it was left out.
    pub(crate) is_always_stated: bool,
    /// If not, it is the page's own, and help and the schema leave it out.
    pub(crate) is_listed: bool,
    /// It takes the place of the first positional argument, if the text is such.
    pub(crate) recognised_by: Option<fn(&str) -> bool>,
}

/// How the text of a field is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A number; a range in its place makes a table.
    Number,
    /// As `Number`, or a formula in these names, which the game works out as it goes.
    Formula(&'static [&'static str]),
    /// As `Number`, or a person's name.
    Seat,
    /// As `Number`, or `n` for the last seat.
    SeatOrLast,
    /// A range that is itself the value; a number is a range of one.
    Span,
    /// A number, or a range that is itself the value.
    NumberOrSpan,
    /// Numbers and ranges, parted by commas.
    Numbers,
    /// As `Numbers`, or people's names.
    Seats,
    Names,
    Moves,
    Text,
    /// Text whose rows are parted by `/`, or in a file by line ends.
    Board,
    /// One of a [`Choice`]'s words.
    Choice(&'static [&'static str]),
    Flag,
}

/// What a field is when it is left out. A flag is off, and a choice is its first word.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Usual {
    Nothing,
    Number(u64),
    Like(Field),
    /// The first seat, unless this flag is given.
    FirstSeatUnless(Field),
}

/// A type whose values are chosen by a word. [`choice!`] implements it.
pub(crate) trait Choice: Copy + 'static {
    const WORDS: &[&str];
    const VALUES: &[Self];
    const FORM: Form = Form::Choice(Self::WORDS);
}

/// Gives each word its value. The first is the default.
macro_rules! choice {
    ($type:ty: $($word:literal => $value:expr),* $(,)?) => {
        impl $crate::ask::Choice for $type {
            const WORDS: &[&str] = &[$($word),*];
            const VALUES: &[Self] = &[$($value),*];
        }
    };
}

/// Declares fields as `CONSTANT "name" form, whatever else is unusual => its_help;`.
macro_rules! fields {
    ($($(#[$note:meta])* $field:ident $name:literal $form:expr $(, $key:ident: $value:expr)* => $help:ident;)*) => {
        $($(#[$note])* pub(crate) const $field: $crate::ask::Field = &$crate::ask::Declaration {
            $($key: $value,)*
            ..$crate::ask::Declaration::new($name, $form, phrase!($help))
        };)*

        #[allow(dead_code)]
        pub(crate) const ALL: &[$crate::ask::Field] = &[$($field),*];
    };
}
pub(crate) use {choice, fields};

impl Declaration {
    pub(crate) const fn new(name: &'static str, form: Form, help: Phrase) -> Self {
        // FNV-1a. A test of the list of games holds that no two names share a key.
        let (mut key, mut rest) = (0xcbf2_9ce4_8422_2325_u64, name.as_bytes());
        while let [byte, after @ ..] = rest {
            (key, rest) = ((key ^ *byte as u64).wrapping_mul(0x100_0000_01b3), after);
        }
        Self {
            key,
            name,
            form,
            help,
            letter: None,
            placeholder: None,
            usual: Usual::Nothing,
            least: None,
            vet: None,
            takes_indices: false,
            rivals: &[],
            only_with: None,
            is_bare: false,
            repeats: false,
            is_always_stated: false,
            is_listed: true,
            recognised_by: None,
        }
    }

    /// Its name on the command line, less the hyphens before it.
    pub(crate) fn option(&self) -> String {
        self.name.replace('_', "-")
    }

    /// As a message names it: `N`, `--zero-based`.
    pub(crate) fn named(&self) -> Text {
        if self.is_bare { Text::argument(self.name) } else { Text::option(self.name) }
    }

    pub(crate) fn is_flag(&self) -> bool {
        self.form == Form::Flag
    }

    pub(crate) fn is_rival_of(&self, other: &Self) -> bool {
        self.rivals.contains(&other) || other.rivals.contains(&self)
    }

    pub(crate) fn value_name(&self) -> &'static str {
        self.placeholder.unwrap_or(match self.form {
            Form::Span => "X..Y",
            Form::Seats => "SEATS",
            Form::Names => "FILE|NAMES",
            Form::Numbers | Form::Moves => "LIST",
            Form::Board => "BOARD",
            _ => "S",
        })
    }
}

impl PartialEq for Declaration {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}
