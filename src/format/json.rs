//! JSON replies. Every integer is a decimal string, so that no reader rounds it.

use super::plain::in_line;
use super::{Output, Row, Writer, in_short};
use crate::ask::options::MORE;
use crate::ask::{Answer, Draft, Slot, Typed, Value, Wanted};
use crate::number::cost;
use crate::table::{Conclusion, Sweep};
use crate::words::printable;
use crate::words::prose::Block;
use crate::words::shorten::steers;
use crate::{Budget, Error, ErrorKind, Lang, Result};

pub(super) struct Json {
    lang: Lang,
    /// A table is one object, whose answer is the list of its rows.
    enveloped: bool,
    /// The `asked` of a whole table, with its ranges as they were typed.
    typed: String,
    /// Where the first row starts.
    rows_start: u64,
}

impl Json {
    pub(super) fn new(lang: Lang, enveloped: bool, draft: &Draft) -> Self {
        Self { lang, enveloped, typed: as_typed(draft), rows_start: 0 }
    }

    fn reply(&self, out: &mut Output, sweep: &Sweep, answer: Answer) -> Result<()> {
        out.text("{\"asked\":");
        self.asked(out, sweep)?;
        self.members(
            out,
            std::iter::once(("answer", answer.value)).chain(answer.extras).chain(sweep.indices()),
            sweep.budget(),
        )?;
        out.text("}");
        Ok(())
    }

    fn asked(&self, out: &mut Output, sweep: &Sweep) -> Result<()> {
        let (topic, question) = (sweep.topic, sweep.question());
        out.text(&format!("{{\"game\":\"{}\",\"question\":\"{}\"", topic.game.name, topic.name));
        let fields = topic.fields().filter(|field| field.is_listed || question.has(field));
        let echo = if sweep.is_table() { in_short } else { Sweep::echo };
        let fields = fields.map(|field| (field.name, echo(sweep, Slot::Field(field))));
        let chosen = [("field", sweep.extra()), ("value", sweep.value_formula())].into_iter();
        let extra = chosen.filter_map(|(name, text)| Some((name, Value::Text(text?.into()))));
        // The general proof is about no rules in particular.
        let fields = fields.filter(|_| !question.is_empty());
        let given = fields.chain(extra).filter(|(_, value)| !matches!(value, Value::None));
        self.members(out, given, sweep.budget())?;
        out.text("}");
        Ok(())
    }

    /// Each member follows a comma.
    fn members<'n>(
        &self,
        out: &mut Output,
        members: impl Iterator<Item = (&'n str, Value)>,
        budget: &Budget,
    ) -> Result<()> {
        for (name, value) in members {
            out.text(&format!(",\"{name}\":"));
            self.value(out, value, budget)?;
        }
        Ok(())
    }

    fn object<'n>(
        &self,
        out: &mut Output,
        members: impl Iterator<Item = (&'n str, Value)>,
        budget: &Budget,
    ) -> Result<()> {
        out.text("{");
        for (index, (name, value)) in members.enumerate() {
            out.text(&format!("{}\"{name}\":", if index > 0 { "," } else { "" }));
            self.value(out, value, budget)?;
        }
        out.text("}");
        Ok(())
    }

    fn list(
        &self,
        out: &mut Output,
        values: impl Iterator<Item = Result<Value>>,
        budget: &Budget,
    ) -> Result<()> {
        out.text("[");
        for (index, value) in values.enumerate() {
            if index > 0 {
                out.text(",");
            }
            self.value(out, value?, budget)?;
            out.spill()?;
        }
        out.text("]");
        Ok(())
    }

    fn value(&self, out: &mut Output, value: Value, budget: &Budget) -> Result<()> {
        // One budget covers an enveloped reply, writing included, and is charged as bytes go out.
        if self.enveloped {
            out.spill()?;
            if matches!(value, Value::Int(_) | Value::Span(_)) {
                budget.admit(cost::decimal(value.bits()))?;
            }
        }
        match value {
            Value::None => out.text("null"),
            Value::Bool(_) => in_line(out, value, printable)?,
            Value::Ruling(ruling, _) => out.text(&string(ruling.name())),
            Value::Proof(proof) => out.text(&string(proof.word())),
            Value::Said(said) => out.text(&string(&self.lang.say(&said))),
            Value::Text(text) | Value::Picture(text) => out.text(&string(&text)),
            Value::Pattern(pattern) if pattern.abridged().is_some() => {
                out.text(&string(&pattern.abridged().unwrap_or_default()))
            }
            Value::Int(_) | Value::Span(_) | Value::Winner(_) | Value::Pattern(_) => {
                out.text("\"");
                in_line(out, value, printable)?;
                out.text("\"");
            }
            Value::Tuple(values) => self.list(out, values.into_iter().map(Ok), budget)?,
            Value::List(stream) => self.list(out, stream.into_values(), budget)?,
            Value::Record(members) => self.object(out, members.into_iter(), budget)?,
            Value::Prose(prose) => {
                self.list(out, prose.0.into_iter().map(block).map(Ok), budget)?
            }
        }
        Ok(())
    }

    fn before_row(&self, out: &mut Output) {
        if self.enveloped && out.position() > self.rows_start {
            out.text(",");
        }
    }

    fn after_row(&self, out: &mut Output) {
        if !self.enveloped {
            out.text("\n");
        }
    }
}

impl Writer for Json {
    fn wanted(&self, sweep: &Sweep) -> Wanted {
        if sweep.value_formula().is_some() { Wanted::Value } else { Wanted::AllExtras }
    }

    fn single(&mut self, out: &mut Output, sweep: &Sweep, answer: Answer) -> Result<()> {
        self.reply(out, sweep, answer).map(|()| self.after_row(out))
    }

    fn header(&mut self, out: &mut Output, _: &Sweep) {
        if self.enveloped {
            out.text(&format!("{{\"asked\":{},\"answer\":[", self.typed));
            self.rows_start = out.position();
        }
    }

    fn row(&mut self, out: &mut Output, row: Row, answer: Answer) -> Result<()> {
        self.before_row(out);
        self.single(out, row.sweep, answer)
    }

    fn failed_row(&mut self, out: &mut Output, _: Row, error: &Error) {
        self.before_row(out);
        out.text(&error_object(error, self.lang));
        self.after_row(out);
    }

    fn footer(&mut self, out: &mut Output) {
        if self.enveloped {
            out.text("]}");
        }
    }

    fn conclude(
        &mut self,
        out: &mut Output,
        sweep: &Sweep,
        conclusion: Conclusion,
        skipped: u64,
    ) -> Result<()> {
        out.text(&format!("{{\"asked\":{}", self.typed));
        for (name, value) in conclusion.into_members(skipped, self.lang) {
            out.text(&format!(",\"{name}\":"));
            match value {
                Value::Tuple(arguments) if name == "counterexample" => {
                    let headings: Vec<_> = sweep.swept().into_iter().map(Slot::heading).collect();
                    self.object(
                        out,
                        headings.iter().map(String::as_str).zip(arguments),
                        sweep.budget(),
                    )?;
                }
                value => self.value(out, value, sweep.budget())?,
            }
        }
        out.text("}");
        self.after_row(out);
        Ok(())
    }
}

fn block(block: Block) -> Value {
    let (kind, text) = match block {
        Block::Heading(text) => ("heading", text),
        Block::Paragraph(text) => ("paragraph", text),
        Block::Figure(text) => ("figure", text),
    };
    Value::Record(vec![("kind", Value::Text(kind.into())), ("text", Value::Text(text))])
}

fn as_typed(draft: &Draft) -> String {
    let list = |items: Vec<String>| format!("[{}]", items.join(","));
    let json = |typed: &Typed| match typed {
        Typed::Flag => "true".to_owned(),
        Typed::Text(text) => string(text),
        Typed::List(items) => list(items.iter().map(string).collect()),
    };
    let mut members =
        vec![("game", string(draft.topic.game.name)), ("question", string(draft.topic.name))];
    let mut more = Vec::new();
    for (slot, typed) in &draft.given {
        match slot {
            Slot::Field(field) => members.push((field.name, json(typed))),
            Slot::More(_) => more.push(json(typed)),
        }
    }
    members.extend((!more.is_empty()).then(|| (MORE.name, list(more))));
    members.extend(draft.table.iter().map(|(field, typed)| (field.name, json(typed))));
    let members: Vec<_> = members.iter().map(|(name, json)| format!("\"{name}\":{json}")).collect();
    format!("{{{}}}", members.join(","))
}

pub(crate) fn error_object(error: &Error, lang: Lang) -> String {
    let code = match error.kind() {
        ErrorKind::BadInput => "bad-input",
        ErrorKind::OverLimit | ErrorKind::Cancelled => "over-limit",
    };
    let (field, message) =
        (error.field().map_or("null".into(), string), string(&error.message(lang)));
    format!("{{\"error\":{{\"code\":\"{code}\",\"field\":{field},\"message\":{message}}}}}")
}

/// Escapes more than JSON demands, since a reply may well land on a terminal.
pub(crate) fn string(text: &str) -> String {
    let json = serde_json::Value::from(text).to_string();
    if !json.contains(steers) {
        return json;
    }
    json.chars()
        .map(|c| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() })
        .collect()
}
