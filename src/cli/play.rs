//! `play` in a terminal: lines in and lines out, so that a pipe or a screen reader serves as well as a terminal.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::DefaultEditor;

use super::destination::print;
use super::invocation::Invocation;
use super::settings::OUTPUT;
use super::tokens::Key;
use crate::ask::options::NAMES;
use crate::ask::{Arg, Console, Field, Live, QuestionFault, Slot, Typed};
use crate::error::{Limit, Things};
use crate::play::options::{HINT, SEED};
use crate::run::Status;
use crate::table::Sweep;
use crate::words::Say;
use crate::words::printable;
use crate::words::prose::wrap;
use crate::{Error, Result};

/// Room for the longest number there may be.
const LONGEST_LINE: u64 = 4 << 20;

struct Terminal<'a> {
    editor: Option<DefaultEditor>,
    sweep: &'a Sweep,
    typed: &'a [(Key, String)],
}

pub(super) fn play(live: Live, invocation: Invocation, typed: &[(Key, String)]) -> Result<Status> {
    let Invocation { mut draft, budget, .. } = invocation;
    if typed.iter().any(|(key, _)| *key == Key::Setting(OUTPUT)) {
        return Err(Error::from(QuestionFault::Meaningless { command: draft.topic.command() })
            .at(OUTPUT.name));
    }
    if draft.has(HINT) {
        return Err(
            Error::from(QuestionFault::OnlyWith { other: "--format json".say() }).at(HINT.name)
        );
    }
    if !draft.has(SEED) {
        draft.give(SEED, Typed::Text((RandomState::new().hash_one(0) % 10_000).to_string()))?;
    }
    let sweep = Sweep::new(&draft, &budget)?;
    let is_live = io::stdin().is_terminal() && io::stdout().is_terminal();
    let editor = is_live.then(DefaultEditor::new).and_then(|editor| editor.ok());
    let mut terminal = Terminal { editor, sweep: &sweep, typed };
    (live.converse)(sweep.question(), &mut terminal, draft.lang, &budget).map(|()| Status::Answered)
}

impl Console for Terminal<'_> {
    fn say(&self, text: &str) -> Result<()> {
        let lines = text.split('\n').map(|line| {
            if line.starts_with(' ') { format!("{line}\n") } else { wrap(line) + "\n" }
        });
        print(&lines.collect::<String>()).map(drop)
    }

    /// Ctrl-C ends the input too.
    fn read(&mut self) -> Result<Option<String>> {
        if let Some(editor) = &mut self.editor {
            let line = editor.readline("> ").ok();
            return Ok(line
                .map(|line| line.trim().to_owned())
                .inspect(|line| drop(editor.add_history_entry(line))));
        }
        let mut line = Vec::new();
        match io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => Ok(None),
            Ok(length) if length as u64 == LONGEST_LINE => {
                Err(Limit::TooMany { things: Things::Characters, most: LONGEST_LINE }.into())
            }
            Ok(_) => Ok(Some(
                String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned(),
            )),
        }
    }

    fn argument(&self, field: Field, text: &str) -> Result<Arg> {
        self.sweep.read_cell(Slot::Field(field), text)
    }

    fn command(&self, changes: &[(Field, Option<String>)]) -> String {
        let (topic, question) = (self.sweep.topic, self.sweep.question());
        let mut words = vec![format!("oyun {}", topic.command())];
        if !self.typed.iter().any(|(key, _)| [Key::Word, Key::Field(NAMES)].contains(key)) {
            let picked = topic.positional.iter().filter(|field| field.is_bare);
            let picked = picked.filter_map(|field| question.int(field)).chain(question.more());
            words.extend(picked.map(ToString::to_string));
        }
        let option = |field: Field, text: &str| match field.is_flag() {
            true => format!("--{}", field.option()),
            false => format!("--{} {}", field.option(), quoted(text)),
        };
        words.extend(self.typed.iter().filter_map(|(key, text)| match *key {
            Key::Word => Some(quoted(text)),
            Key::Field(field) if changes.iter().any(|(changed, _)| *changed == field) => None,
            Key::Field(field) | Key::Setting(field) => Some(option(field, text)),
        }));
        words
            .extend(changes.iter().filter_map(|(field, text)| Some(option(field, text.as_ref()?))));
        words.join(" ")
    }
}

/// As a POSIX shell needs it.
fn quoted(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || ",.:/_-".contains(c)) {
        return text.to_owned();
    }
    format!("'{}'", printable(text).replace('\'', r"'\''"))
}
