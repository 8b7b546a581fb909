//! A conclusion's parts, for the formats that programs read.

use crate::Lang;
use crate::ask::Value;
use crate::table::discover::Discovery;
use crate::table::{Conclusion, Remark, Sweep, Verdict};

fn count(number: impl Into<crate::Int>) -> Value {
    Value::Int(number.into())
}

fn word(word: &str) -> Value {
    Value::Text(word.into())
}

fn ruling(verdict: &Verdict) -> Value {
    word(if verdict.counterexample.is_some() { "fail" } else { "ok" })
}

fn formula(found: &Discovery) -> Value {
    found.law().map_or(Value::None, |law| word(&law.formula))
}

impl Conclusion {
    /// The one line of `plain`.
    pub(super) fn into_plain(self) -> Value {
        match self {
            Self::Total(total) => total.value().into(),
            Self::Discovery(found) => formula(&found),
            Self::Trial(verdict) => {
                let first = ruling(&verdict);
                let rest = verdict
                    .counterexample
                    .map_or(vec![count(verdict.held)], |found| found.arguments);
                Value::Tuple(std::iter::once(first).chain(rest).collect())
            }
        }
    }

    /// The headings and the cells of a table with one row.
    pub(super) fn into_columns(self, sweep: &Sweep) -> (Vec<String>, Vec<Value>) {
        let named = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
        match self {
            Self::Total(total) => (named(&[total.kind.name()]), vec![total.value().into()]),
            Self::Discovery(found) => {
                let rows = found
                    .law()
                    .map_or([word(""), word("")], |law| [law.fitted, found.confirmed()].map(count));
                let cells = std::iter::once(formula(&found)).chain(rows);
                (named(&["formula", "fitted", "confirmed"]), cells.collect())
            }
            Self::Trial(verdict) => {
                let mut headings: Vec<_> =
                    sweep.swept().iter().map(|slot| slot.heading()).collect();
                headings.extend(named(&["actual", "guessed", "result", "count"]));
                let last = [ruling(&verdict), count(verdict.held)];
                let mut cells = verdict.counterexample.map_or(Vec::new(), |found| {
                    let values = [found.actual, found.guessed.unwrap_or(word(""))];
                    found.arguments.into_iter().chain(values).collect()
                });
                cells.resize_with(headings.len() - last.len(), || word(""));
                cells.extend(last);
                (headings, cells)
            }
        }
    }

    /// A JSON reply's members, from `answer` on. A counterexample's arguments are a tuple.
    pub(super) fn into_members(self, skipped: u64, lang: Lang) -> Vec<(&'static str, Value)> {
        match self {
            Self::Total(total) => {
                vec![("answer", total.value().into()), ("count", count(total.rows))]
            }
            Self::Discovery(found) => {
                let mut members = vec![
                    ("answer", formula(&found)),
                    ("count", count(found.rows)),
                    ("skipped", count(skipped)),
                ];
                match found.law() {
                    Some(law) => members.extend([
                        ("family", word(law.family())),
                        ("law", Value::Text(lang.say(law))),
                        ("proved", Value::Bool(law.proved.is_some())),
                        ("fitted", count(law.fitted)),
                        ("confirmed", count(found.confirmed())),
                    ]),
                    None => members.push(("too_few", Value::Bool(found.wants_rows()))),
                }
                members
            }
            Self::Trial(verdict) => trial_members(verdict, skipped),
        }
    }
}

fn trial_members(verdict: Verdict, skipped: u64) -> Vec<(&'static str, Value)> {
    let mut members = vec![
        ("answer", ruling(&verdict)),
        ("count", count(verdict.held)),
        ("skipped", count(skipped)),
    ];
    let remark = verdict.remark();
    if let Some(found) = verdict.counterexample {
        members
            .extend([("counterexample", Value::Tuple(found.arguments)), ("actual", found.actual)]);
        members.extend(found.guessed.map(|guessed| ("guessed", guessed)));
        members.push(("worked", Value::Tuple(found.worked)));
    }
    members.extend(match remark {
        Some(Remark::LooksLikeAClaim) => Some(("is_claim", Value::Bool(true))),
        Some(Remark::Circular { rows, .. }) => Some(("circular", count(rows))),
        _ => None,
    });
    members
}
