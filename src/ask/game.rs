//! How a game is declared.

use std::ops::Deref;

use super::field::Form;
use super::options::MORE;
use super::spec::{Shape, Spec};
use super::variables::Variable;
use crate::error::not_among;
use crate::words::Phrase;
use crate::{Lang, Result};

pub(crate) struct GameSpec {
    pub(crate) name: &'static str,
    /// The game in one line.
    pub(crate) teaser: Phrase,
    /// A paragraph to a line.
    pub(crate) rules: Phrase,
    /// The main question comes first.
    pub(crate) questions: &'static [Spec],
    /// What formulas may use by name.
    pub(crate) variables: &'static [Variable],
    /// Whether a word that starts with a hyphen is an argument, given whether it is close to an option.
    pub(crate) is_argument: fn(&str, bool) -> bool,
}

/// One question of one game.
#[derive(Clone, Copy)]
pub(crate) struct Topic {
    pub(crate) game: &'static GameSpec,
    spec: &'static Spec,
}

impl GameSpec {
    pub(crate) fn main(&'static self) -> Topic {
        Topic { game: self, spec: &self.questions[0] }
    }

    /// Those that help and the schema tell of, the main one first.
    pub(crate) fn topics(&'static self) -> impl Iterator<Item = Topic> {
        self.questions
            .iter()
            .filter(|spec| spec.is_listed)
            .map(move |spec| Topic { game: self, spec })
    }

    pub(crate) fn topic(&'static self, name: &str) -> Result<Topic> {
        match self.questions.iter().find(|spec| spec.name == name) {
            Some(spec) => Ok(Topic { game: self, spec }),
            None => Err(not_among(name, self.topics().map(|topic| topic.name)).at("question")),
        }
    }
}

impl Topic {
    pub(crate) fn is_main(self) -> bool {
        self.name == self.game.questions[0].name
    }

    /// As it is typed after `oyun`.
    pub(crate) fn command(self) -> String {
        if self.is_main() {
            self.game.name.into()
        } else {
            format!("{} {}", self.game.name, self.name)
        }
    }

    /// Its arguments, and the options that it cannot do without.
    pub(crate) fn usage(self) -> String {
        let label = |field| Lang::En.say(&self.named(field));
        let mut usage = self.command();
        for &field in self.positional {
            let is_needed = self.needs.iter().any(|group| group[0] == field)
                && self.reply.shape != Shape::Prose;
            usage += &match field.form {
                _ if field == MORE => " [MORE…]".to_owned(),
                Form::Span => format!(" {0}1..{0}2", label(field)),
                _ if is_needed => format!(" {}", label(field)),
                _ => format!(" [{}]", label(field)),
            };
        }
        for group in self.needs.iter().filter(|group| !self.positional.contains(&group[0])) {
            let options: Vec<_> = group
                .iter()
                .map(|&field| format!("{} {}", label(field), field.value_name()))
                .collect();
            usage += &format!(" {}", options.join(" | "));
        }
        usage
    }
}

impl Deref for Topic {
    type Target = Spec;

    #[inline]
    fn deref(&self) -> &Spec {
        self.spec
    }
}
