//! Errors and warnings, on stderr.

use std::io::Write;

use crate::ask::Topic;
use crate::{Error, Lang};

/// Speaks on stderr, in the user's language and with arguments named as they are typed.
pub(super) struct Voice {
    pub(super) lang: Lang,
    pub(super) topic: Option<Topic>,
}

impl Voice {
    pub(super) fn tell(&self, text: &str) {
        // With stderr gone there is nobody left to tell.
        let _ = std::io::stderr().write_all(format!("oyun: {text}\n").as_bytes());
    }

    pub(super) fn complain(&self, place: &str, error: &Error) {
        let label = match (
            error.field(),
            self.topic.and_then(|topic| Some(topic.named(topic.field(error.field()?)?))),
        ) {
            (_, Some(label)) => format!("{}: ", self.lang.say(&label)),
            (None, _) => String::new(),
            (Some(word @ ("game" | "question" | "shell")), _) => {
                format!("{}: ", word.to_ascii_uppercase())
            }
            (Some(option), _) => format!("--{}: ", option.replace('_', "-")),
        };
        let mut text = format!("{place}{label}{}", self.lang.say(error.fault()));
        if error.is_lifted_by_force() {
            text = format!("{text} {}", self.lang.say(&say!(cli_force)));
        }
        self.tell(&text);
    }
}
