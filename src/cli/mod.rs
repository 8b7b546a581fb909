//! The command line: arguments, files, the terminal and the server.

mod destination;
mod exhaustion;
mod files;
mod help;
mod invocation;
mod paths;
mod play;
mod progress;
mod run;
mod serve;
mod settings;
mod tokens;
mod voice;
mod zsh;

use std::process::ExitCode;

use crate::error::OutputFault;
use crate::format::Format;
use crate::run::Status;
use crate::{Error, Lang, Result};
#[cfg(debug_assertions)]
pub use files::any_bytes::{check_file, plain_answers};
use invocation::Invocation;
use settings::{HELP, LANG, VERSION};
use tokens::{Key, Tokens};
use voice::Voice;

/// The options that belong to no game.
const SETTINGS: tokens::Settings = &[
    settings::ALL,
    crate::table::options::OFFERED,
    files::options::ALL,
    files::options::OF_NAMES,
    &[files::options::AS_IS],
    serve::ALL,
];

/// Runs the `oyun` program. Not part of the library's API.
pub fn run_command_line() -> ExitCode {
    if let Some(status) = files::unpack_if_asked() {
        return status;
    }
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let mut voice =
        Voice { lang: tokens::language(&arguments).unwrap_or_else(system_language), topic: None };
    let status = match dispatch(arguments, &mut voice) {
        Ok(status) => status,
        Err(error) if error.downcast() == Some(&OutputFault::ClosedPipe) => Status::Answered,
        Err(error) => {
            voice.complain("", &error);
            Status::of(&error)
        }
    };
    ExitCode::from(exit_code(status))
}

fn exit_code(status: Status) -> u8 {
    match status {
        Status::Answered => 0,
        Status::Negative => 1,
        Status::BadInput => 2,
        Status::OverLimit => 3,
    }
}

fn dispatch(arguments: Vec<std::ffi::OsString>, voice: &mut Voice) -> Result<Status> {
    let mut tokens = Tokens::read(arguments, SETTINGS)?;
    let chosen_language = tokens.take(LANG)?;
    if let Some(code) = &chosen_language {
        voice.lang = code.parse().map_err(|error: Error| error.at("lang"))?;
    }
    let lang = voice.lang;
    if tokens.take(VERSION)?.is_some() {
        return destination::print(&format!("oyun {}\n", env!("CARGO_PKG_VERSION")));
    }
    let wants_help = tokens.take(HELP)?.is_some() | tokens.take_word("help");
    if wants_help || tokens.is_empty() {
        return help::print_help(&mut tokens, lang);
    }
    if tokens.take_word("completions") {
        return help::print_completions(tokens, lang);
    }
    if tokens.take_word("serve") {
        return serve::serve(tokens, lang);
    }
    if tokens.take_word("man") {
        return tokens.finish("man").and_then(|()| help::print_manual(lang));
    }
    exhaustion::end_clearly(lang, exit_code(Status::OverLimit));
    let topic = invocation::find_question(&mut tokens)?;
    voice.topic = Some(topic);
    let mut typed = Vec::from(tokens.0.clone());
    typed.extend(chosen_language.map(|code| (Key::Setting(LANG), code)));
    let invocation = Invocation::new(topic, tokens, lang)?;
    match (topic.live, invocation.style.format) {
        (Some(live), Format::Text | Format::Plain) => play::play(live, invocation, &typed),
        _ => run::answer(invocation, voice),
    }
}

/// As in gettext: the first of `LANGUAGE`'s list that is spoken here, or else the one locale, and
/// English for a script that sets `LC_ALL=C`.
fn system_language() -> Lang {
    let variable = |name| std::env::var(name).unwrap_or_default();
    if matches!(variable("LC_ALL").as_str(), "C" | "POSIX") {
        return Lang::En;
    }
    let mut wanted = sys_locale::get_locales().take(variable("LANGUAGE").split(':').count());
    wanted
        .find_map(|locale| locale.parse().ok().or_else(|| locale.split('-').next()?.parse().ok()))
        .unwrap_or_default()
}
