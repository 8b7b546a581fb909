//! Every message in every language, as the build packs it: nothing is parsed until it is said.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Lang, Reader};

/// A table in the order of its ids. A row holds an id, the names of its values, and a cell for each
/// language: empty if it is missing, fixed words after `=`, or else a Fluent message.
pub(super) struct Catalogue {
    pub(super) codes: &'static [&'static str],
    pub(super) text: &'static str,
    /// Four bytes for each border between cells. Pointers would have to be relocated at start-up.
    pub(super) ends: &'static [u8],
}

pub(super) static BUILT_IN: Catalogue = Catalogue {
    codes: Lang::CODES,
    text: include_str!(concat!(env!("OUT_DIR"), "/catalogue.txt")),
    ends: include_bytes!(concat!(env!("OUT_DIR"), "/catalogue.ends")),
};

/// One message as one language has it.
pub(super) struct Entry {
    pub(super) names: &'static str,
    pub(super) source: &'static str,
    /// English, if the language that was asked for lacks it.
    pub(super) language: usize,
}

impl Catalogue {
    pub(super) fn find(&self, id: &str, language: usize) -> Entry {
        let (borders, width) = (self.ends.as_chunks().0, 2 + self.codes.len());
        let cell = |row: usize, column: usize| {
            let border = |next: usize| u32::from_le_bytes(borders[row * width + column + next]);
            &self.text[border(0) as usize..border(1) as usize]
        };
        let (mut row, mut beyond) = (0, borders.len() / width);
        while row + 1 < beyond {
            let middle = row.midpoint(beyond);
            *(if cell(middle, 0) <= id { &mut row } else { &mut beyond }) = middle;
        }
        let language = if cell(row, 2 + language).is_empty() { 0 } else { language };
        Entry { names: cell(row, 1), source: cell(row, 2 + language), language }
    }
}

/// A message with no values, which can stand in a declaration. [`phrase!`] names one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Phrase(pub(super) &'static str);

impl Phrase {
    pub(crate) fn words(self, lang: Lang) -> Cow<'static, str> {
        let fixed = BUILT_IN.find(self.0, lang as usize).source.strip_prefix('=');
        fixed.map_or_else(|| Reader::from(lang).say(&self).into(), Cow::Borrowed)
    }

    /// Whether `typed` is one of its words in any language, which `|` parts. Case and accents aside.
    pub(crate) fn has_word(self, typed: &str) -> bool {
        let folded = |text: &str| -> String {
            let letters = text.nfd().filter(|&letter| !is_combining_mark(letter));
            letters.flat_map(char::to_lowercase).collect::<String>().replace('ı', "i")
        };
        let typed = folded(typed);
        Lang::ALL.iter().any(|&lang| self.words(lang).split('|').any(|word| folded(word) == typed))
    }
}

/// A message that no code uses is reported as dead code.
#[allow(non_camel_case_types, non_upper_case_globals)]
pub(crate) mod messages {
    use std::convert::identity;

    use super::Phrase;
    use crate::Int;
    use crate::words::Text;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
