//! Help, shell completions and the man page, all from the questions' definitions.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::destination::{print, print_styled};
use super::settings::{FORCE, FORMAT, HELP, LANG, LEAN, OFFSET, OUTPUT, VERSION};
use super::tokens::Tokens;
use super::{files, serve, zsh};
use crate::ask::options::NAMES;
use crate::ask::{Field, Form, GameSpec, Topic};
use crate::run::Status;
use crate::words::Text;
use crate::words::prose::wrap;
use crate::{Lang, Result, games, table};

/// The help of the game or question that `tokens` name.
pub(super) fn print_help(tokens: &mut Tokens, lang: Lang) -> Result<Status> {
    let mut command = program(lang);
    if let Some(word) = tokens.peek_word().filter(|word| command.find_subcommand(word).is_none()) {
        games::named(word)?;
    }
    while let Some(inner) =
        tokens.next_word().and_then(|word| command.find_subcommand(word).cloned())
    {
        command = inner;
    }
    print_styled(&command.render_help().ansi().to_string())
}

pub(super) fn print_completions(mut tokens: Tokens, lang: Lang) -> Result<Status> {
    let name = tokens.next_word().unwrap_or_default();
    tokens.finish("completions SHELL")?;
    let shell = Shell::from_str(&name, true)
        .map_err(|_| crate::error::not_among(&name, SHELLS).at("shell"))?;
    if shell == Shell::Zsh {
        return print(&zsh::script(&program(lang)));
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program(lang), "oyun", &mut script);
    print(&String::from_utf8_lossy(&script))
}

const SHELLS: [&str; 5] = ["bash", "elvish", "fish", "powershell", "zsh"];

/// One page that holds the help of every command.
pub(super) fn print_manual(lang: Lang) -> Result<Status> {
    use clap_mangen::roff::{Roff, roman};

    let mut page = Roff::new();
    page.control("TH", ["OYUN", "1", "", concat!("oyun ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", ["NAME"]).text([roman(format!("oyun - {}", lang.say(&say!(cli_program))))]);
    let mut waiting = vec![("oyun".to_owned(), program(lang))];
    while let Some((name, mut command)) = waiting.pop() {
        let help = command.render_help().to_string();
        page.control("SH", [name.to_ascii_uppercase().as_str()])
            .control("nf", [])
            .text([roman(help)])
            .control("fi", []);
        let inner: Vec<_> = command
            .get_subcommands()
            .map(|inner| (format!("{name} {}", inner.get_name()), inner.clone()))
            .collect();
        waiting.extend(inner.into_iter().rev());
    }
    print(&page.render())
}

fn program(lang: Lang) -> Command {
    let say = |help| lang.say(&help);
    let tour = games::ALL.iter().flat_map(|game| game.main().examples.first());
    let shell = Arg::new("SHELL").value_parser(SHELLS).help_heading(say(say!(cli_arguments)));
    let serve = serve::ALL.iter().map(|field| option(field, &say!(cli_options), lang));
    page("oyun", "GAME [QUESTION] ARGUMENTS [OPTIONS]", say(say!(cli_program)), lang)
        .subcommand_help_heading(say(say!(cli_commands)))
        .subcommands(games::ALL.iter().map(|game| game_page(game, lang)))
        .subcommand(page("serve", "serve [OPTIONS]", say(say!(cli_serve)), lang).args(serve))
        .subcommand(
            page("completions", "completions SHELL", say(say!(cli_completions)), lang).arg(shell),
        )
        .subcommand(page("man", "man", say(say!(cli_manual)), lang))
        .args([LANG, HELP, VERSION].map(|field| option(field, &say!(cli_general), lang)))
        .after_help(format!("{}\n\n{}", example_list(tour, lang), wrap(&say(say!(cli_more)))))
}

/// `about` is its line in the list one level up.
fn page(name: &'static str, usage: &str, about: String, lang: Lang) -> Command {
    Command::new(name)
        .override_usage(format!("oyun {usage}"))
        .before_help(wrap(&about))
        .about(about)
        .help_template(format!(
            "{{before-help}}{}: {{usage}}\n\n{{all-args}}{{after-help}}",
            lang.say(&say!(cli_usage))
        ))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
}

fn game_page(game: &'static GameSpec, lang: Lang) -> Command {
    let others = || game.topics().skip(1);
    let tour = game.main().examples.iter().chain(others().flat_map(|topic| topic.examples.first()));
    question_page(game.main(), game.name, lang)
        .about(lang.say(&game.teaser))
        .subcommand_help_heading(lang.say(&say!(cli_questions)))
        .subcommands(others().map(|topic| question_page(topic, topic.name, lang)))
        .after_help(format!(
            "{}\n\n{}",
            wrap(&lang.say(&say!(cli_numbers_and_ranges))),
            example_list(tour, lang)
        ))
}

fn question_page(topic: Topic, name: &'static str, lang: Lang) -> Command {
    let about = lang.say(&topic.help);
    let rules: Vec<_> = lang.say(&topic.game.rules).lines().map(wrap).collect();
    let fields = || topic.fields().filter(|field| field.is_listed);
    let argument = |field: Field| {
        Arg::new(field.name.to_ascii_uppercase())
            .help(lang.say(&field.help))
            .help_heading(lang.say(&say!(cli_arguments)))
    };
    let of_names = if topic.takes(NAMES) { files::options::OF_NAMES } else { &[] };
    let of_names = of_names.iter().copied().filter(|&field| !topic.takes(field));
    let own = fields().filter(|field| !field.is_bare).chain(of_names);
    let own = own.map(|field| if field == LEAN { LEAN } else { field });
    let own = own.chain(Some(files::options::AS_IS).filter(|&field| !topic.takes(field)));
    let of_tables = [table::options::OFFERED, &[OFFSET], files::options::OF_ROWS].concat();
    let of_tables =
        of_tables.into_iter().filter(|field| field.is_listed && topic.reply.shape.fits_a_table());
    page(name, &format!("{} [OPTIONS]", topic.usage()), about.clone(), lang)
        .before_help(format!(
            "{}\n\n{}",
            rules.join("\n\n"),
            wrap(&format!("oyun {}: {about}.", topic.command()))
        ))
        .after_help(example_list(topic.examples.iter(), lang))
        .args(
            fields()
                .filter(|field| field.is_bare || topic.positional.contains(field))
                .map(argument),
        )
        .args(own.map(|field| option(field, &say!(cli_options), lang)))
        .args(of_tables.map(|field| option(field, &say!(cli_tables), lang)))
        .args(
            [FORMAT, OUTPUT, LANG, FORCE, HELP]
                .map(|field| option(field, &say!(cli_general), lang)),
        )
}

fn option(field: Field, heading: &Text, lang: Lang) -> Arg {
    let arg = Arg::new(field.name)
        .long(field.option())
        .short(field.letter)
        .help(lang.say(&field.help))
        .help_heading(lang.say(heading));
    match field.form {
        Form::Flag => arg.action(ArgAction::SetTrue),
        Form::Choice(words) => {
            let name = Some(words.join("|")).filter(|name| name.len() < 12);
            arg.value_parser(PossibleValuesParser::new(words.iter().copied()))
                .hide_possible_values(true)
                .value_name(name.unwrap_or_else(|| field.name.to_ascii_uppercase()))
        }
        _ if field.value_name() == "FILE" => arg.value_name("FILE").value_hint(ValueHint::FilePath),
        _ => arg.value_name(field.value_name()),
    }
}

fn example_list<'a>(examples: impl Iterator<Item = &'a &'a str>, lang: Lang) -> String {
    let lines: String = examples.map(|example| format!("\n  oyun {example}")).collect();
    format!("{}:{lines}", lang.say(&say!(cli_examples)))
}
