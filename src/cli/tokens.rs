//! Splits the command line into words and options.
//!
//! clap sets the help, but does not parse: a board or a formula may start with `-`, options may
//! stand before the question's name, and every error has to be in the user's language.

use std::collections::VecDeque;
use std::ffi::OsString;

use super::paths;
use crate::ask::{Field, GameSpec, QuestionFault};
use crate::error::closest;
use crate::format::Format;
use crate::{Error, Lang, Result, games};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    /// A game, a question or a positional argument.
    Word,
    /// An option of some game's question.
    Field(Field),
    /// An option of the program, or of a whole table.
    Setting(Field),
}

pub(super) type Settings = &'static [&'static [Field]];

impl Key {
    fn all_options(settings: Settings) -> impl Iterator<Item = (Key, Field)> {
        let settings =
            settings.iter().copied().flatten().map(|&field| (Key::Setting(field), field));
        settings.chain(
            games::fields().filter(|field| !field.is_bare).map(|field| (Key::Field(field), field)),
        )
    }
}

/// What is left of the command line, in the order it was typed. A flag's text is empty.
pub(super) struct Tokens(pub(super) VecDeque<(Key, String)>);

/// Found before anything else, so that a fault in the rest is told in the right language.
pub(super) fn language(arguments: &[OsString]) -> Option<Lang> {
    let code =
        arguments.iter().enumerate().find_map(|(index, argument)| match argument.to_str()? {
            "--lang" => arguments.get(index + 1)?.to_str(),
            other => other.strip_prefix("--lang="),
        });
    code?.parse().ok()
}

impl Tokens {
    pub(super) fn read(arguments: Vec<OsString>, settings: Settings) -> Result<Self> {
        let mut arguments: VecDeque<_> = arguments.iter().map(|it| paths::carried(it)).collect();
        let mut tokens = VecDeque::new();
        while let Some(argument) = arguments.pop_front() {
            let game = tokens.iter().find(|(key, _)| *key == Key::Word);
            let game = game.and_then(|(_, word): &(Key, String)| {
                games::ALL.iter().copied().find(|game| game.name == word)
            });
            if argument == "--" {
                tokens.extend(arguments.drain(..).map(|word| (Key::Word, word)));
            } else if let Some((key, field, attached)) = option(&argument, game, settings)? {
                let blame = |fault| Error::from(fault).at(field.name);
                let value = match (!field.is_flag(), attached) {
                    (true, Some(value)) => value.to_owned(),
                    (true, None) => {
                        let is_option = |next: &String| {
                            next.starts_with("--")
                                && matches!(option(next, None, settings), Ok(Some(_)))
                        };
                        arguments
                            .pop_front()
                            .filter(|next| !is_option(next))
                            .ok_or_else(|| blame(QuestionFault::NeedsValue))?
                    }
                    (false, None) => String::new(),
                    (false, Some(_)) => return Err(blame(QuestionFault::TakesNoValue)),
                };
                tokens.push_back((key, value));
            } else {
                tokens.push_back((Key::Word, argument));
            }
        }
        let is_misplaced = |(key, text): &&(Key, String)| {
            let is_a_path = text.starts_with('@')
                || matches!(key, Key::Field(it) | Key::Setting(it) if it.value_name().starts_with("FILE"));
            !is_a_path && paths::has_stray_bytes(text)
        };
        match tokens.iter().find(is_misplaced) {
            Some((_, text)) => Err(paths::not_unicode(text)),
            None => Ok(Self(tokens)),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Removes a setting and gives its value.
    pub(super) fn take(&mut self, setting: Field) -> Result<Option<String>> {
        let mut values = self.take_all(setting);
        match values.len() {
            0 | 1 => Ok(values.pop()),
            _ => Err(Error::from(QuestionFault::Twice).at(setting.name)),
        }
    }

    /// As `take`, for a setting that may be repeated.
    pub(super) fn take_all(&mut self, setting: Field) -> Vec<String> {
        let next = || self.0.remove(self.position(Key::Setting(setting))?).map(|(_, value)| value);
        std::iter::from_fn(next).collect()
    }

    fn position(&self, key: Key) -> Option<usize> {
        self.0.iter().position(|(other, _)| *other == key)
    }

    pub(super) fn peek_word(&self) -> Option<&str> {
        self.position(Key::Word).map(|index| self.0[index].1.as_str())
    }

    pub(super) fn next_word(&mut self) -> Option<String> {
        self.0.remove(self.position(Key::Word)?).map(|(_, word)| word)
    }

    /// Removes the next word if it is this one.
    pub(super) fn take_word(&mut self, word: &str) -> bool {
        self.peek_word() == Some(word) && self.next_word().is_some()
    }

    /// Refuses whatever `command` has not taken.
    pub(super) fn finish(mut self, command: &str) -> Result<()> {
        match self.0.pop_front() {
            None => Ok(()),
            Some((Key::Word, given)) => {
                Err(QuestionFault::TooManyArguments { given, usage: command.into() }.into())
            }
            Some((Key::Field(field) | Key::Setting(field), _)) => {
                Err(Error::from(QuestionFault::Meaningless { command: command.into() })
                    .at(field.name))
            }
        }
    }
}

/// The option that `argument` names, with any value attached to it; nothing if it is a word.
fn option<'a>(
    argument: &'a str,
    game: Option<&GameSpec>,
    settings: Settings,
) -> Result<Option<(Key, Field, Option<&'a str>)>> {
    let Some(body) = argument.strip_prefix('-') else { return Ok(None) };
    let found = match body.strip_prefix('-') {
        Some(long) => {
            let (name, value) =
                long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)));
            let is_named = |field: Field| field.name.len() == name.len() && field.option() == name;
            Key::all_options(settings)
                .find(|(_, field)| is_named(field))
                .map(|(key, field)| (key, field, value))
        }
        None => Key::all_options(settings).find_map(|(key, field)| {
            let rest = body.strip_prefix(field.letter?)?;
            let value = Some(rest.strip_prefix('=').unwrap_or(rest)).filter(|_| !rest.is_empty());
            // `-ff_tt` is a board and `-fib(9)` a formula.
            let is_format = |value: &str| Format::NAMES.contains(&value);
            (!body.starts_with('f') || value.is_none_or(is_format)).then_some((key, field, value))
        }),
    };
    let name = argument.trim_start_matches('-').split('=').next().unwrap_or_default();
    if found.is_some() || !name.starts_with(char::is_alphabetic) || name.contains('(') {
        return Ok(found);
    }
    let names: Vec<_> = Key::all_options(settings).map(|(_, field)| field.option()).collect();
    let closest = closest(name, names.iter().map(String::as_str));
    if game.is_some_and(|game| (game.is_argument)(argument, closest.is_some())) {
        return Ok(None);
    }
    let closest = closest.map(|name| format!("--{name}"));
    Err(QuestionFault::UnknownOption { name: argument.into(), closest }.into())
}
