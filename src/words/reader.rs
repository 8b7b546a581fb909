//! Puts a [`Text`] into one reader's words. Numbers may be of any length, which is why the messages
//! are not handed to `fluent-bundle`: its numbers are doubles.

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::catalogue::{BUILT_IN, Catalogue};
use super::shorten::digits;
use super::{Lang, Say, Text};
use crate::Int;

type Inline = InlineExpression<&'static str>;

/// Whom the words are for.
#[derive(Clone, Copy)]
pub(crate) struct Reader {
    pub(super) catalogue: &'static Catalogue,
    pub(super) language: usize,
    /// A program names options as JSON does, and not as the command line.
    pub(super) is_program: bool,
}

impl From<Lang> for Reader {
    fn from(lang: Lang) -> Self {
        Self { catalogue: &BUILT_IN, language: lang as usize, is_program: false }
    }
}

impl Lang {
    /// As the command line would say it.
    pub(crate) fn say(self, what: &(impl Say + ?Sized)) -> String {
        Reader::from(self).say(what)
    }
}

impl Reader {
    pub(crate) fn program(lang: Lang) -> Self {
        Self { is_program: true, ..lang.into() }
    }

    pub(crate) fn say(self, what: &(impl Say + ?Sized)) -> String {
        self.words(&what.say())
    }

    fn words(self, text: &Text) -> String {
        match text {
            Text::Verbatim(text) => text.to_string(),
            Text::Number(number) => match digits(number) {
                (digits, None) => digits,
                (digits, Some(count)) => digits + &self.say(&say!(number_shortened, count)),
            },
            Text::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
            Text::Message(id, values) => {
                let entry = self.catalogue.find(id, self.language);
                let (names, values) = (entry.names, values.as_deref().unwrap_or_default());
                Scope { reader: self, language: entry.language, names, values }.words(entry.source)
            }
            Text::LaidOut(layout) => layout(self),
        }
    }

    pub(super) fn option(self, name: &str) -> String {
        match self.is_program {
            true => format!("\"{}\"", name.replace('-', "_")),
            false => format!("--{}", name.replace('_', "-")),
        }
    }

    pub(crate) fn capitalised(self, text: &str) -> String {
        match text.strip_prefix('i') {
            Some(rest) => self.say(&say!(capital_i)) + rest,
            None => {
                let mut letters = text.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
        }
    }
}

/// One message with its values. The build has refused whatever is not handled here.
#[derive(Clone, Copy)]
struct Scope<'a> {
    reader: Reader,
    /// That of the message, whose terms and plurals apply.
    language: usize,
    names: &'static str,
    values: &'a [Text],
}

impl Scope<'_> {
    fn words(self, source: &'static str) -> String {
        if let Some(fixed) = source.strip_prefix('=') {
            return fixed.to_owned();
        }
        let (Ok(resource) | Err((resource, _))) = fluent_syntax::parser::parse_runtime(source);
        match resource.body.first() {
            Some(ast::Entry::Message(ast::Message { value: Some(pattern), .. })) => {
                self.pattern(pattern)
            }
            _ => String::new(),
        }
    }

    fn pattern(self, pattern: &ast::Pattern<&'static str>) -> String {
        let element = |element: &PatternElement<&'static str>| match element {
            PatternElement::TextElement { value } => value.to_string(),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                self.reader.words(&self.value(inline))
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let value = self.value(selector);
                let is_ordinal = matches!(selector, Inline::FunctionReference { arguments, .. }
                    if arguments.named.iter().any(|named| named.name.name == "type"));
                let fits = |variant: &&ast::Variant<&str>| match (&variant.key, &value) {
                    (VariantKey::NumberLiteral { value: key }, Text::Number(number)) => {
                        key.parse().is_ok_and(|key: u64| *number == key)
                    }
                    (VariantKey::Identifier { name }, Text::Number(number)) => {
                        self.plural_of(number, is_ordinal).is_some_and(|plural| plural == *name)
                    }
                    (VariantKey::Identifier { name }, Text::Flag(flag)) => {
                        *flag == (*name == "yes")
                    }
                    _ => false,
                };
                let chosen = variants.iter().find(fits);
                let chosen = chosen.or_else(|| variants.iter().find(|variant| variant.default));
                chosen.map_or_else(String::new, |variant| self.pattern(&variant.value))
            }
        };
        pattern.elements.iter().map(element).collect()
    }

    fn value(self, inline: &Inline) -> Text {
        match inline {
            Inline::StringLiteral { value } => {
                fluent_syntax::unicode::unescape_unicode_to_string(value).say()
            }
            Inline::VariableReference { id } => {
                let place = self.names.split(' ').position(|name| name == id.name);
                place.and_then(|place| self.values.get(place)).say()
            }
            Inline::TermReference { id, .. } => self.term(id.name, &[]),
            Inline::FunctionReference { id, arguments } => {
                match (id.name, self.value(&arguments.positional[0])) {
                    ("CAPITAL", text) => text.capitalised(),
                    ("OPTION", name) => self.reader.option(&self.reader.words(&name)).say(),
                    ("DIGITS", Text::Number(number)) => digits(&number).0.say(),
                    ("LAST", Text::Number(number)) => last_part(&number).say(),
                    ("NOTE", Text::Number(number)) => {
                        digits(&number).1.map(|count| say!(number_shortened, count)).say()
                    }
                    ("NOTE", _) => "".say(),
                    ("DIGITS" | "LAST" | "NUMBER", value) => value,
                    (name, value) => self.term(&name.to_lowercase(), &[value]),
                }
            }
            _ => "".say(),
        }
    }

    fn term(self, name: &str, values: &[Text]) -> Text {
        let term = self.reader.catalogue.find(&format!("-{name}"), self.language);
        Scope { names: term.names, values, ..self }.words(term.source).say()
    }

    /// `one`, `few`, `other` and so on, by the rules of Unicode's CLDR.
    fn plural_of(self, number: &Int, is_ordinal: bool) -> Option<String> {
        // No language's rule looks further than the last six digits.
        const BILLION: u64 = 1_000_000_000;
        let last_digits = (number % BILLION).abs().to_u64()?;
        let like = last_digits + if number.abs() < BILLION { 0 } else { BILLION };
        let code = self.reader.catalogue.codes[self.language].split('-').next()?;
        let kind = if is_ordinal { PluralRuleType::ORDINAL } else { PluralRuleType::CARDINAL };
        let rules = PluralRules::create(code.parse::<LanguageIdentifier>().ok()?, kind).ok()?;
        Some(format!("{:?}", rules.select(like).ok()?).to_lowercase())
    }
}

/// What is said last when a number is read aloud: 3 of 43, 40 of 140, 100 of 300, 1000 of 25,000.
/// From a trillion on, every name ends alike.
fn last_part(number: &Int) -> u64 {
    const TRILLION: u64 = 1_000_000_000_000;
    let rest = (number % TRILLION).abs().to_u64().unwrap_or(0);
    match (0..12).find(|&zeros| !rest.is_multiple_of(10_u64.pow(zeros + 1))) {
        None if number.is_zero() => 0,
        None => TRILLION,
        Some(zeros @ 0..=1) => rest % 10_u64.pow(zeros + 1),
        Some(2) => 100,
        Some(zeros) => 10_u64.pow(zeros / 3 * 3),
    }
}
