//! The words of headings and titles, from every language's catalogue.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::text::folded;
use crate::Lang;
use crate::words::Phrase;

/// `locales/en/class-lists.ftl` says what each kind is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Word {
    Name,
    Given,
    Surname,
    Person,
    Number,
    Detail,
    Label,
    Figure,
    Sex,
    Yes,
    No,
    And,
    Joining,
    Other,
}

const LISTS: [(Word, Phrase); 13] = [
    (Word::Yes, phrase!(words_yes)),
    (Word::No, phrase!(words_no)),
    (Word::Name, phrase!(words_name)),
    (Word::Given, phrase!(words_given_name)),
    (Word::Surname, phrase!(words_surname)),
    (Word::Person, phrase!(words_person)),
    (Word::Number, phrase!(words_number)),
    (Word::Detail, phrase!(words_detail)),
    (Word::Label, phrase!(words_title)),
    (Word::Figure, phrase!(words_total)),
    (Word::Sex, phrase!(words_sex)),
    (Word::Joining, phrase!(words_joining)),
    (Word::And, phrase!(words_and)),
];

/// A word may be of several kinds, as `no` is.
static KNOWN: LazyLock<HashMap<String, Vec<Word>>> = LazyLock::new(|| {
    let mut known: HashMap<_, Vec<_>> = HashMap::new();
    for (kind, list) in LISTS {
        for &lang in Lang::ALL {
            for word in folded(&list.words(lang)).split('|') {
                known.entry(word.to_owned()).or_default().push(kind);
            }
        }
    }
    known
});

/// What each word of a cell is. Single letters, and whatever follows a bracket, are passed over.
pub(crate) struct Words(Vec<&'static [Word]>);

impl Words {
    pub(crate) fn of(cell: &str) -> Self {
        let front = cell.split(['(', '[']).next().filter(|front| front.len() < 500);
        let mut spaced = String::new();
        // `StudentName` is two words.
        for c in front.unwrap_or_default().chars() {
            spaced
                .extend((c.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
            spaced.push(c);
        }
        let front = folded(&spaced);
        let words = front.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
        let kinds = words.map(|word| KNOWN.get(word).map_or(&[Word::Other][..], Vec::as_slice));
        Self(kinds.filter(|kinds| !kinds.contains(&Word::Joining)).collect())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn count(&self, kinds: &[Word]) -> usize {
        self.0.iter().filter(|word| word.iter().any(|kind| kinds.contains(kind))).count()
    }

    pub(crate) fn has(&self, kinds: &[Word]) -> bool {
        self.count(kinds) > 0
    }

    pub(crate) fn are_only(&self, kinds: &[Word]) -> bool {
        self.count(kinds) + self.count(&[Word::And]) == self.len() && self.has(kinds)
    }

    /// `Last name` and `Öğrenci Soyadı`, but not `Name Surname`.
    pub(super) fn head_surnames(&self) -> bool {
        let first = self.0.iter().find(|word| !word.contains(&Word::Person));
        first.is_some_and(|word| word.contains(&Word::Surname)) && !self.has(&[Word::Given])
    }
}

/// Whether a heading is spelt just as somebody's name is.
pub(super) fn is_also_a_person(cell: &str) -> bool {
    is_among(phrase!(words_also_people), cell)
}

/// Whether some language has this very word in that list.
pub(super) fn is_among(list: Phrase, word: &str) -> bool {
    Lang::ALL.iter().any(|&lang| list.words(lang).split('|').any(|it| it == word))
}
