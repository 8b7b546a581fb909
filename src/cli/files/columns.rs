//! Works out which argument each column of a file holds.

use crate::ask::options::{MORE, NAMES, ZERO_BASED};
use crate::ask::reading::unbracketed;
use crate::ask::{Draft, Field, Form, Reply, Shape, Slot, Spec, Topic, Typed};
use crate::error::closest;
use crate::input::text::folded;
use crate::input::{Cells, Flaw, NAMES_QUESTION, NO_VALUE, Separator, spoilt};
use crate::number::{Formula, NumberFault};
use crate::order::Order;
use crate::table::options::{FIELD, INDICES, VALUE, index_named, is_given, mentions};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Column {
    /// The number orders the columns `more1`, `more2`…; for others it is 0.
    Argument(Field, usize),
    /// The answers of an earlier run, under this heading.
    Answer(&'static str),
    /// It numbers the items of an earlier answer, each of which took a row.
    Place,
    Unused,
}

impl Column {
    /// What a header's cell names, if anything.
    pub(super) fn named(cell: &str, draft: &Draft) -> Option<Self> {
        let spec = draft.topic;
        if cell.len() > 40 {
            return None;
        }
        let name = folded(cell.trim_start_matches(['-', '#'])).replace(' ', "_").replace('è', "e");
        if let Some(number) = name.strip_prefix("more").and_then(|rest| rest.parse().ok()) {
            return Some(Self::Argument(MORE, number));
        }
        // Many a file numbers its rows under `i`, and only a question that uses it wants that.
        if let Some(index) = index_named(&name) {
            return Some(if mentions(draft, index) {
                Self::Argument(index, 0)
            } else {
                Self::Unused
            });
        }
        if name == VALUE.name {
            return is_given(draft, VALUE).then_some(Self::Answer(VALUE.name));
        }
        let replies =
            |spec: &Spec| std::iter::once(spec.reply).chain(spec.other_reply.map(|it| it.1));
        // A single letter is more likely meant as an argument.
        let answer_of = |spec: &Spec| {
            let mut names = replies(spec).chain(spec.extras.iter().copied()).map(Reply::name);
            names.find(|it| *it == name && (it.len() > 1 || draft.table_text(FIELD) == Some(it)))
        };
        let is_place = |reply: Reply| matches!(reply.shape, Shape::List(place, _) if place == name || name == "place");
        let is_a_part = name
            .strip_prefix(spec.reply.name())
            .is_some_and(|it| it.len() == 2 && it.starts_with('_'));
        let mut questions =
            spec.game.questions.iter().filter(|other| other.name != NAMES_QUESTION.name);
        let of_the_game = spec.game.questions.iter().find_map(|it| it.field(&spelled_out(&name)));
        let argument = |field| Self::Argument(field, 0);
        (spec.field(&spelled_out(&name)).or_else(|| called(&name, spec)).map(argument))
            .or_else(|| {
                answer_of(&spec).or((name == "answer").then_some("answer")).map(Self::Answer)
            })
            .or_else(|| replies(&spec).any(is_place).then_some(Self::Place))
            .or_else(|| of_the_game.filter(|field| !NAMES_QUESTION.takes(field)).map(argument))
            .or_else(|| questions.find_map(answer_of).map(Self::Answer))
            .or_else(|| (cell.is_empty() || is_a_part).then_some(Self::Unused))
    }

    pub(super) fn field(self) -> Option<Field> {
        match self {
            Self::Argument(field, _) => Some(field),
            Self::Answer(_) | Self::Place | Self::Unused => None,
        }
    }

    /// Whether questions are made from it.
    pub(super) fn is_read(self) -> bool {
        self.field().is_some()
    }
}

/// Also takes an option's spelling, and `k` for the step.
fn spelled_out(name: &str) -> String {
    if name == "k" { "step".into() } else { name.replace('-', "_") }
}

/// The argument that formulas know by this name.
fn called(name: &str, topic: Topic) -> Option<Field> {
    topic.game.variables.iter().find_map(|variable| match variable.slot {
        Slot::Field(field) if variable.name == name && variable.worked_out.is_none() => {
            topic.takes(field).then_some(field)
        }
        _ => None,
    })
}

fn field_named(name: &str) -> Option<Field> {
    crate::games::field_named(&spelled_out(name))
}

/// The fields that the question can take from a column.
pub(super) fn choices(spec: Topic) -> Vec<&'static str> {
    spec.fields()
        .filter(|field| can_vary(field))
        .map(|field| if field == MORE { "more1" } else { field.name })
        .collect()
}

/// What seats are called has to be known before any row is read.
fn can_vary(field: Field) -> bool {
    ![NAMES, ZERO_BASED].contains(&field)
}

pub(super) fn cannot_vary(field: Field) -> Error {
    Error::from(Flaw::new(say!(rows_cannot_vary))).at(field.name)
}

/// Reads `--columns`, where `_` passes over a column.
pub(super) fn listed(list: &str, draft: &Draft) -> Result<Vec<Column>> {
    let unknown = |name| crate::error::not_among(name, choices(draft.topic));
    let column = |name| match name {
        "_" | "-" => Ok(Column::Unused),
        _ => {
            let index = index_named(name).map(|index| Column::Argument(index, 0));
            index.or_else(|| Column::named(name, draft)).ok_or_else(|| unknown(name))
        }
    };
    let columns = list.split(',').map(str::trim).map(column).collect::<Result<Vec<_>>>()?;
    if columns.iter().all(|column| column.field().is_none()) {
        return Err(unknown(list));
    }
    Ok(columns)
}

/// The positional arguments that the command line left open, for as many cells as they go round.
pub(super) fn positional(cells: &[String], draft: &Draft) -> Vec<Column> {
    let first = cells.first().and_then(|cell| draft.positional_for(cell));
    let fields: Vec<_> = match first {
        Some(field) if field.form == Form::Board => vec![field],
        _ => draft.open_positionals().collect(),
    };
    let more = fields.last().filter(|last| **last == MORE).into_iter().cycle();
    fields.iter().chain(more).take(cells.len()).map(|&field| Column::Argument(field, 0)).collect()
}

/// The columns for rows of up to so many numbers, and how many of them every row must fill.
pub(super) fn of_numbers(widest: usize, draft: &Draft) -> (Vec<Column>, usize) {
    let needed =
        draft.open_positionals().filter(|field| !draft.topic.is_further(field)).count().max(1);
    let fields = draft.open_positionals().chain(std::iter::repeat(MORE)).take(widest.max(needed));
    (fields.map(|field| Column::Argument(field, 0)).collect(), needed)
}

/// Whether a heading that names nothing seems meant for an argument that no other column gives.
pub(super) fn is_misspelt(heading: &str, columns: &[Column], draft: &Draft) -> bool {
    let is_open =
        |field: &Field| !draft.has(field) && !columns.iter().any(|it| it.field() == Some(*field));
    let open = draft.topic.fields().filter(|field| can_vary(field)).filter(is_open);
    let heading = folded(heading);
    // As in `step size` or `Step (k)`.
    let mut words = heading.split(|c: char| !c.is_alphanumeric()).filter_map(field_named);
    closest(&heading, open.map(|field| field.name)).is_some()
        || words.any(|field| is_open(&field) && draft.topic.positional.contains(&field))
}

/// The place, field and cell of a column that has to be the same in every row.
pub(super) type Constant = (usize, Field, String);

/// Gives the draft what cannot vary, as the first row has it.
pub(super) fn give_constants(
    columns: &mut [Column],
    first: &[String],
    draft: &mut Draft,
) -> Result<Vec<Constant>> {
    let mut constants = Vec::new();
    for (place, (column, cell)) in columns.iter_mut().zip(first).enumerate() {
        match column.field() {
            Some(field) if field == NAMES => {
                draft
                    .give(field, Typed::List(Cells::of(cell, Separator::COMMA).iter().collect()))?;
            }
            Some(field) if field == ZERO_BASED && cell == "1" => draft.give(field, Typed::Flag)?,
            _ => continue,
        }
        constants.extend(column.field().map(|field| (place, field, cell.clone())));
        *column = Column::Unused;
    }
    Ok(constants)
}

/// Gives the draft its columns, and says which cell of a row fills each.
pub(super) fn assign(columns: &[Column], draft: &mut Draft) -> Result<Vec<usize>> {
    let argument = |(place, column): (usize, &Column)| match *column {
        Column::Argument(field, number) => Some((number, place, field)),
        _ => None,
    };
    let mut arguments: Vec<_> = columns.iter().enumerate().filter_map(argument).collect();
    arguments.order_by_key(|&(number, place, field)| {
        (draft.topic.is_further(field), field == MORE, number, place)
    });
    for &(_, _, field) in &arguments {
        let slot =
            if INDICES.contains(&field) { Slot::Field(field) } else { draft.slot_for(field)? };
        if !can_vary(field) {
            return Err(cannot_vary(field));
        }
        draft.columns.push(slot);
    }
    Ok(arguments.into_iter().map(|(_, place, _)| place).collect())
}

/// Whether a cell is the kind of thing that its column holds, as opposed to a word of a title.
pub(super) fn suits(cell: &str, column: Column, draft: &Draft) -> bool {
    let Some(field) = column.field() else { return true };
    match field.form {
        Form::Text => !cell.contains(' '),
        Form::Board => field.recognised_by.map_or(!cell.contains(' '), |is_one| is_one(cell)),
        Form::Seat | Form::Seats | Form::Moves if draft.has(NAMES) => true,
        Form::Flag | Form::Choice(_) | Form::Names => true,
        Form::Numbers | Form::Seats | Form::Moves => {
            unbracketed(cell).starts_with(|c: char| c.is_ascii_digit())
        }
        _ if cell == NO_VALUE || spoilt(cell).is_some() => true,
        _ => cell.split("..").all(|end| is_a_value(end, draft)),
    }
}

/// Whether it is a number or a formula, if perhaps an unclear or a vast one.
pub(super) fn is_a_value(text: &str, draft: &Draft) -> bool {
    let own = |field: Field| if let Form::Formula(names) = field.form { names } else { &[] };
    let mut variables: Vec<_> = draft.topic.game.variables.iter().map(|it| it.name).collect();
    variables.extend(draft.topic.fields().flat_map(own));
    Formula::parse_argument(text, &variables, draft.lang.grouping()).err().is_none_or(|error| {
        matches!(error.downcast(), Some(NumberFault::Ambiguous { .. }))
            || error.kind() == crate::ErrorKind::OverLimit
    })
}
