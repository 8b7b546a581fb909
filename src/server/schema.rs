//! The JSON Schema of questions and replies, made from the questions' own definitions.
//!
//! What does not depend on the question is in `schema-parts.json`.

use serde_json::{Map, Value, json};

use crate::ask::options::NAMES;
use crate::ask::{Field, Form, Ruling, Shape, Topic};
use crate::input::options::WITHOUT;
use crate::{Lang, games, table};

const LINE_WIDTH: usize = 200;

pub(super) fn text() -> String {
    let mut parts: Map<_, _> =
        serde_json::from_str(include_str!("schema-parts.json")).expect("the parts are an object");
    let (mut questions, mut rows) =
        (Vec::new(), ["error", "further-value", "valued"].map(part).to_vec());
    for topic in games::ALL.iter().flat_map(|game| game.topics()) {
        let name = format!("{}.{}", topic.game.name, topic.name);
        let reply_name = format!("{name}.reply");
        questions.push(part(&name));
        rows.push(part(&reply_name));
        parts.extend([(name, question(topic)), (reply_name, reply(topic))]);
    }
    parts.insert("question".into(), json!({ "oneOf": questions }));
    parts.insert("row".into(), json!({ "anyOf": rows }));
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A question to oyun, or its reply",
        "anyOf": [part("question"), part("reply")],
        "$defs": parts,
    });
    laid_out(&schema, "\n") + "\n"
}

fn part(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn one_of<'a>(words: impl IntoIterator<Item = &'a str>) -> Value {
    json!({ "enum": words.into_iter().map(Some).chain([None]).collect::<Vec<_>>() })
}

fn question(topic: Topic) -> Value {
    let is_main = topic.is_main();
    let mut properties = json!({
        "game": { "const": topic.game.name },
        "question": if is_main { one_of([topic.name]) } else { json!({ "const": topic.name }) },
        "lang": one_of(Lang::CODES.iter().copied()),
        "text": part("flag"),
    });
    if topic.reply.shape.fits_a_table() {
        for field in table::options::OFFERED.iter().filter(|field| field.is_listed) {
            properties[field.name] = if field.form == Form::Text && !field.repeats {
                part("number")
            } else {
                argument(field)
            };
        }
        properties["field"] =
            one_of(topic.extras.iter().map(|extra| extra.name()).chain(["answer"]));
    }
    for field in topic.fields().filter(|field| field.is_listed) {
        properties[field.name] = argument(field);
    }
    if topic.takes(NAMES) {
        properties[WITHOUT.name] = argument(WITHOUT);
    }
    let mut question = json!({
        "description": Lang::En.say(&topic.help),
        "type": "object",
        "required": if is_main { &["game"][..] } else { &["game", "question"] },
        "properties": properties,
        "additionalProperties": false,
    });
    // With no arguments at all, `explain` gives the general proof.
    if topic.reply.shape != Shape::Prose && !topic.needs.is_empty() {
        let any_of = |group: &&[Field]| {
            let each = group.iter().map(|field| json!({ "required": [field.name] }));
            json!({ "anyOf": each.collect::<Value>() })
        };
        question["allOf"] = topic.needs.iter().map(any_of).collect();
    }
    question
}

fn argument(field: Field) -> Value {
    match field.form {
        _ if field.repeats => part("list"),
        Form::Number
        | Form::Formula(_)
        | Form::Seat
        | Form::SeatOrLast
        | Form::Span
        | Form::NumberOrSpan => part("number"),
        Form::Numbers | Form::Seats | Form::Names | Form::Moves => part("list"),
        Form::Text | Form::Board => part("words"),
        Form::Choice(words) => one_of(words.iter().copied()),
        Form::Flag => part("flag"),
    }
}

fn reply(topic: Topic) -> Value {
    let asked =
        json!({ "game": { "const": topic.game.name }, "question": { "const": topic.name } });
    let mut properties = json!({ "asked": { "properties": asked }, "answer": answer(topic) });
    for extra in topic.extras {
        properties[extra.name()] = value(extra.shape);
    }
    let mut reply = part("answered");
    reply["properties"] = properties;
    if topic.live.is_some() {
        reply["allOf"] = json!([part("game-in-progress")]);
    }
    reply
}

fn answer(topic: Topic) -> Value {
    let usual = value(topic.reply.shape);
    match topic.other_reply.map(|(_, other)| value(other.shape)).filter(|other| *other != usual) {
        Some(other) => json!({ "anyOf": [usual, other] }),
        None => usual,
    }
}

fn value(shape: Shape) -> Value {
    part(match shape {
        Shape::Number => "optional-decimal",
        Shape::Winner => "player",
        Shape::Tuple(_) => "decimals",
        Shape::List(_, Shape::Tuple(_)) => {
            return json!({ "type": "array", "items": part("decimals") });
        }
        Shape::List(_, Shape::Record) => {
            return json!({ "type": "array", "items": { "type": "object" } });
        }
        Shape::List(..) => "strings",
        Shape::Ruling => return json!({ "enum": Ruling::ALL.map(|ruling| ruling.name()) }),
        Shape::Proof => return json!({ "enum": ["proved", "fail", "unproved"] }),
        Shape::Prose => "blocks",
        Shape::Record => return json!({ "type": "object" }),
        Shape::Seat | Shape::Words | Shape::Picture | Shape::Stage => "words",
    })
}

/// Whatever fits on one line stays on it.
fn laid_out(value: &Value, line_start: &str) -> String {
    let (compact, deeper) = (value.to_string(), format!("{line_start}  "));
    let (open, items, close): (_, Vec<_>, _) = match value {
        Value::Array(items) if compact.len() > LINE_WIDTH => {
            ('[', items.iter().map(|item| laid_out(item, &deeper)).collect(), ']')
        }
        Value::Object(members) if compact.len() > LINE_WIDTH => {
            let member = |(name, value)| format!("\"{name}\": {}", laid_out(value, &deeper));
            ('{', members.iter().map(member).collect(), '}')
        }
        _ => return compact,
    };
    format!("{open}{deeper}{}{line_start}{close}", items.join(&format!(",{deeper}")))
}
