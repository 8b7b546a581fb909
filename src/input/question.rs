//! The class-list reader as a question, for JSON and so for the page and Python.

use super::NotAPerson;
use super::class_list::{Choice, ClassList, ListRow, absentees, is_private};
use super::options::{AS_IS, BLOCKS, COLUMN, LIST, WITHOUT};
use crate::Result;
use crate::ask::options::NAMES;
use crate::ask::{Arg, Context, Field, Question, Shape, Spec, Stream, Value};

/// A game that takes names lists this among its questions.
pub(crate) const NAMES_QUESTION: Spec = Spec {
    examples: &["josephus names --names Ada,Can,Ece --without Can"],
    options: &[&[NAMES, LIST, COLUMN, BLOCKS, WITHOUT, AS_IS]],
    needs: &[&[NAMES, LIST]],
    extras: &[
        Shape::Tuple(&[]).headed("column", phrase!(heading_column)),
        Shape::List("place", &Shape::Record).headed("columns", phrase!(heading_columns)),
        Shape::Number.headed("likely_blocks", phrase!(heading_likely_blocks)),
        Shape::List("place", &Shape::Record).headed("rows", phrase!(heading_rows)),
        Shape::List("place", &Shape::Words).headed("warnings", phrase!(heading_warnings)),
    ],
    ..Spec::new(
        "names",
        phrase!(question_names),
        Shape::List("seat", &Shape::Words).headed("name", phrase!(heading_name)),
        answer,
    )
};

fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    let absent: Vec<_> = texts(question, WITHOUT).iter().map(String::as_str).collect();
    let Some(text) = question.text(LIST) else {
        let names: Vec<_> = texts(question, NAMES).iter().map(String::as_str).collect();
        let is_absent = absentees(&names, &absent, &[])?;
        return Ok(list_of(names.into_iter().zip(is_absent).filter(|it| !it.1).map(|it| it.0)));
    };
    let choice = Choice {
        columns: texts(question, COLUMN).to_vec(),
        blocks: question.int(BLOCKS).map(|blocks| blocks.to_u64().unwrap_or(u64::MAX)),
        is_as_is: question.flag(AS_IS),
        ..Choice::default()
    };
    let list = ClassList::read_as(text, choice, &context.budget).map_err(|it| it.at(LIST.name))?;
    let seating = list.seat(&absent)?;
    let lang = context.lang;
    context.extra("column", |_| {
        Ok(Value::numbers(list.chosen.iter().map(|&place| place as u64 + 1)))
    })?;
    context.extra("columns", |_| {
        let column = |column: &super::ListColumn| {
            Value::Record(vec![
                ("heading", Value::Text(column.heading().into())),
                ("looks_like_names", Value::Bool(column.looks_like_names())),
                ("doubtful", Value::Bool(column.is_chosen() && list.are_columns_in_doubt)),
            ])
        };
        Ok(listed(list.columns().iter().map(column).collect()))
    })?;
    context.extra("likely_blocks", |_| Ok(Value::Int(list.blocks().into())))?;
    context.extra("rows", |budget| {
        let values = list.rows().map(|row| row.cells().count() + 10).sum::<usize>();
        budget.admit_memory((2 * size_of::<Value>() * values + 2 * text.len()) as f64)?;
        Ok(listed(list.rows().map(record).collect()))
    })?;
    context.extra("warnings", |_| Ok(list_of(seating.warnings.iter().map(|it| lang.say(it)))))?;
    Ok(list_of(seating.names.into_iter()))
}

fn texts(question: &Question, field: Field) -> &[String] {
    if let Some(Arg::Names(texts)) = question.get(field) { texts } else { &[] }
}

fn listed(values: Vec<Value>) -> Value {
    Value::List(Stream::of(values.into_iter().map(Ok)))
}

fn list_of(texts: impl Iterator<Item = impl Into<String>>) -> Value {
    listed(texts.map(|text| Value::Text(text.into())).collect())
}

fn record(row: ListRow) -> Value {
    let reason = row.left_out().map(|reason| match reason {
        NotAPerson::Title => "title",
        NotAPerson::Header => "header",
        NotAPerson::Figures => "figures",
        NotAPerson::NoName => "no-name",
    });
    Value::Record(vec![
        ("line", Value::Int(row.line().into())),
        ("cells", Value::Tuple(row.cells().map(|cell| Value::Text(cell.into())).collect())),
        ("name", Value::Text(row.name().into())),
        ("left_out", reason.map(|word| Value::Text(word.into())).into()),
        ("doubtful", Value::Bool(row.is_doubtful())),
        ("private", Value::Bool(is_private(row.name()))),
    ])
}
