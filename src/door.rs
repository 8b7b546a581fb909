//! The JSON entry point, which the server, the page and Python share.

use crate::ask::{Draft, Members, QuestionFault};
use crate::error::Limit;
use crate::format::{Format, Output, Style, error_object, json_string};
use crate::input::options::WITHOUT;
use crate::run::{self, TableRun};
use crate::words::Text;
use crate::{Budget, Error, Lang, Result, games, input, table};

/// A reply may take up this share of the budget's memory.
const MEMORY_PER_REPLY_BYTE: u64 = 32;

/// Answers one question that is written as a JSON object, with a JSON object.
///
/// The reply is `{"asked":{…},"answer":…}` or `{"error":{…}}`; `docs/json.md` lists the fields.
/// The budget covers the whole reply, however many rows it has, and no question reads a file.
///
/// ```
/// let question = r#"{"game":"josephus","question":"who","n":"41","step":3,"turn":14}"#;
/// let reply = oyun::ask(question, &oyun::Budget::default());
/// assert!(reply.ends_with(r#""answer":"1"}"#));
/// ```
pub fn ask(question: &str, budget: &Budget) -> String {
    try_ask(question, budget).unwrap_or_else(|(error, lang)| error_object(&error, lang))
}

/// As [`ask`], but an error comes back as itself, with the language that was asked for.
pub(crate) fn try_ask(
    question: &str,
    budget: &Budget,
) -> std::result::Result<String, (Error, Lang)> {
    let mut members = Members::parse(question).map_err(|error| (error, Lang::En))?;
    let lang = language(&mut members).map_err(|error| (error.at("lang"), Lang::En))?;
    reply(members, lang, &budget.in_total()).map_err(|error| (error, lang))
}

fn language(members: &mut Members) -> Result<Lang> {
    members.take_text("lang")?.map_or(Ok(Lang::En), |code| code.parse())
}

fn reply(mut members: Members, lang: Lang, budget: &Budget) -> Result<String> {
    if members.take_flag("force")? {
        return Err(Error::from(QuestionFault::Meaningless { command: "JSON".into() }).at("force"));
    }
    let wants_text = members.take_flag("text")?;
    let draft = draft(members, lang, budget)?;
    let mut reply = written(&draft, Format::Json, lang, budget)?;
    if wants_text {
        reply.pop();
        let text = written(&draft, Format::Text, lang, budget)?;
        reply.push_str(&format!(",\"text\":{}}}", json_string(text.trim_end())));
    }
    Ok(reply)
}

fn draft(mut members: Members, lang: Lang, budget: &Budget) -> Result<Draft> {
    let missing = || QuestionFault::Missing { any_of: vec![Text::option("game")] };
    let game = members.take_text("game")?.ok_or_else(|| Error::from(missing()).at("game"))?;
    let game = games::named(&game)?;
    let topic = members.take_text("question")?.map_or(Ok(game.main()), |name| game.topic(&name))?;
    let mut draft = Draft::new(topic, lang);
    members.give_table(&mut draft, table::options::OFFERED)?;
    let absent = if topic.takes(WITHOUT) { None } else { members.take(WITHOUT.name)? };
    members.give_rest(&mut draft, games::field_named, budget)?;
    if let Some(absent) = absent {
        input::leave_out(&mut draft, &absent)?;
    }
    Ok(draft)
}

fn written(draft: &Draft, format: Format, lang: Lang, budget: &Budget) -> Result<String> {
    let most = (budget.memory() / MEMORY_PER_REPLY_BYTE).min(1 << 30);
    let mut bytes = Vec::new();
    let mut drain = |more: &[u8]| {
        if (bytes.len() + more.len()) as u64 > most {
            return Err(Limit::Reply { most }.into());
        }
        // Room to grow, and for the copy that is sent.
        budget.admit_memory(3.0 * (bytes.len() + more.len()) as f64)?;
        bytes.extend_from_slice(more);
        // Long numbers take the longest to write: some hundred units a digit.
        budget.spend(more.len() as u64 * (5 + more.len().isqrt() as u64 / 8))
    };
    let style = Style { enveloped: true, ..Style::of(format, lang) };
    run::answer(draft, style, budget, Output::new(&mut drain), &mut |_| (), TableRun::run)?;
    Ok(String::from_utf8(bytes).expect("every format writes text"))
}
