//! Turns the command line into a question and the way to answer it.

use super::files::options::LABEL;
use super::files::{Files, Rows};
use super::settings::{FORCE, FORMAT, LEAN, OFFSET, OUTPUT};
use super::tokens::{Key, Tokens};
use crate::ask::options::NAMES;
use crate::ask::reading::{may_be_several, several_numbers};
use crate::ask::{Choice, Draft, QuestionFault, Topic, Typed};
use crate::error::not_among;
use crate::format::{Format, Style};
use crate::number::read_int;
use crate::order::Order;
use crate::words::Say;
use crate::{Budget, Lang, Result, games, table};

pub(super) struct Invocation {
    pub(super) draft: Draft,
    pub(super) style: Style,
    pub(super) budget: Budget,
    pub(super) output: Option<String>,
    /// Where a proof for Lean goes.
    pub(super) lean: Option<String>,
    /// The file of questions, read as far as its first row.
    pub(super) rows: Option<Rows>,
}

/// Takes the game, and the question's name if one is given.
pub(super) fn find_question(tokens: &mut Tokens) -> Result<Topic> {
    let missing = || QuestionFault::Missing {
        any_of: games::ALL.iter().map(|game| game.name.say()).collect(),
    };
    let game = games::named(&tokens.next_word().ok_or_else(missing)?)?;
    let is_name = |word: &&str| {
        word.len() > 1
            && word.contains(char::is_alphabetic)
            && word.chars().all(|c| c.is_alphabetic() || "-_".contains(c))
    };
    match tokens.peek_word().filter(is_name) {
        Some(name) => game.topic(name).inspect(|_| drop(tokens.next_word())),
        None => Ok(game.main()),
    }
}

impl Invocation {
    pub(super) fn new(topic: Topic, mut tokens: Tokens, lang: Lang) -> Result<Self> {
        let budget = match tokens.take(FORCE)? {
            Some(_) => Budget::unlimited(),
            None => Budget::default(),
        };
        let mut style = style(&mut tokens, lang, &budget)?;
        let output = tokens.take(OUTPUT)?.filter(|path| path != "-");
        let lean = if topic.takes(LEAN) { tokens.take(LEAN)? } else { None };
        let mut draft = Draft::new(topic, lang);
        // `prove` has options of its own under the names of a table's.
        for &field in table::options::OFFERED.iter().filter(|&&field| topic.takes(field)) {
            let own = tokens.take_all(field).into_iter().map(|text| (Key::Field(field), text));
            tokens.0.extend(own);
        }
        for &field in table::options::OFFERED.iter().filter(|_| topic.reply.shape.fits_a_table()) {
            let typed = match field.repeats {
                true => Some(tokens.take_all(field))
                    .filter(|all| !all.is_empty())
                    .map(|all| Typed::List(all.into_iter().collect())),
                false => tokens
                    .take(field)?
                    .map(|text| if field.is_flag() { Typed::Flag } else { Typed::Text(text) }),
            };
            draft.table.extend(typed.map(|typed| (field, typed)));
        }
        style.label = if topic.reply.shape.fits_a_table() { tokens.take(LABEL)? } else { None };
        if style.label.is_some() && style.format != Format::Plain {
            let fault = QuestionFault::OnlyWith { other: "--format plain".say() };
            return Err(crate::Error::from(fault).at(LABEL.name));
        }
        let mut files = Files::new(&mut tokens, &mut draft)?;
        let (settings, arguments) =
            tokens.0.into_iter().partition(|(key, _)| matches!(key, Key::Setting(_)));
        Tokens(settings).finish(&topic.command())?;
        give_arguments(&mut draft, arguments.into(), &mut files)?;
        let rows = files.into_rows(&mut draft)?;
        Ok(Self { draft, style, budget, output, lean, rows })
    }
}

fn style(tokens: &mut Tokens, lang: Lang, budget: &Budget) -> Result<Style> {
    let name = tokens.take(FORMAT)?.unwrap_or_else(|| Format::Text.name().into());
    let format = Format::VALUES.iter().find(|format| format.name().eq_ignore_ascii_case(&name));
    let format =
        *format.ok_or_else(|| not_among(&name, Format::NAMES.iter().copied()).at(FORMAT.name))?;
    let offset = match tokens.take(OFFSET)? {
        Some(text) if format == Format::Bfile => read_int(&text, lang.grouping(), budget).map(Some),
        Some(_) => Err(QuestionFault::OnlyWith { other: "--format bfile".say() }.into()),
        None => Ok(None),
    };
    Ok(Style { offset: offset.map_err(|error| error.at("offset"))?, ..Style::of(format, lang) })
}

/// Names and then options go in first, since they decide what the other arguments are.
fn give_arguments(
    draft: &mut Draft,
    arguments: Vec<(Key, String)>,
    files: &mut Files,
) -> Result<()> {
    let mut arguments: Vec<_> = arguments.into_iter().enumerate().collect();
    arguments.order_by_key(|(_, (key, _))| (*key == Key::Word, *key != Key::Field(NAMES)));
    let mut places = Vec::new();
    for (place, (key, text)) in arguments {
        match key {
            Key::Field(field) if field.is_flag() => draft.give(field, Typed::Flag)?,
            Key::Field(field) => {
                // An option that does not belong is refused before its file is read.
                let field = draft.slot_for(field)?.field();
                draft.give(field, files.value(draft, field, &text)?)?;
            }
            _ => match draft.positional_for(&text).map(|field| files.value(draft, field, &text)) {
                Some(Ok(Typed::Text(text))) => match several_numbers(&text) {
                    Some(parts) if draft.is_one_number_enough() && !may_be_several(&text) => {
                        parts
                            .into_iter()
                            .try_for_each(|part| draft.give_positional(part.into()))?;
                    }
                    _ => draft.give_positional(text)?,
                },
                Some(Err(error)) => return Err(error),
                _ => draft.give_positional(text)?,
            },
        }
        places.resize(draft.given.len(), place);
    }
    // A table's ranges vary in the order they were typed.
    let mut given: Vec<_> = places.into_iter().zip(draft.given.drain(..)).collect();
    given.order_by_key(|(place, _)| *place);
    draft.given = given.into_iter().map(|(_, argument)| argument).collect();
    Ok(())
}
