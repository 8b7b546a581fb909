//! How a question is declared. The command line, its help, JSON and file headers all follow it.

use std::collections::HashSet;

use super::answer::Answerer;
use super::field::{Field, Form, Usual};
use super::options::{MORE, NAMES};
use super::question::{Arg, Question, Slot};
use super::value::{Stream, Value};
use crate::words::{Phrase, Text};
use crate::{Budget, Lang, Result};

/// A longer list is echoed as a stream.
const MOST_HELD: usize = 10_000;

/// What kind of thing an answer is. Any may also be `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Number,
    Winner,
    /// A number, or a name where people have them.
    Seat,
    /// A few numbers that belong together, with their columns' headings if they are always as many.
    Tuple(&'static [&'static str]),
    /// Items in order, whose places have this name.
    List(&'static str, &'static Shape),
    /// A board, a move or a message.
    Words,
    Ruling,
    Prose,
    Proof,
    Picture,
    /// A game in progress.
    Stage,
    /// Values by name.
    Record,
}

impl Shape {
    /// Whether it is one value, which a formula can guess.
    pub(crate) fn is_single(self) -> bool {
        matches!(self, Self::Number | Self::Winner | Self::Seat)
    }

    pub(crate) fn fits_a_table(self) -> bool {
        !matches!(self, Self::Prose | Self::Proof | Self::Picture | Self::Stage | Self::Record)
    }

    /// Whether it is made of numbers, a winner counting as one.
    pub(crate) fn is_numeric(self, question: &Question) -> bool {
        match self {
            Self::Number | Self::Winner | Self::Tuple(_) => true,
            Self::Seat => !question.has(NAMES),
            Self::List(_, item) => item.is_numeric(question),
            _ => false,
        }
    }
}

/// An answer or a further value: what it is called, and its type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reply {
    /// In JSON and CSV.
    name: &'static str,
    pub(crate) heading: Phrase,
    pub(crate) shape: Shape,
}

impl Reply {
    pub(crate) const WINNER: Self = Shape::Winner.headed("winner", phrase!(heading_winner));

    pub(crate) fn name(self) -> &'static str {
        self.name
    }
}

impl Shape {
    pub(crate) const fn headed(self, name: &'static str, heading: Phrase) -> Reply {
        Reply { name, heading, shape: self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Spec {
    pub(crate) name: &'static str,
    pub(crate) help: Phrase,
    /// As typed after `oyun`. A test runs each.
    pub(crate) examples: &'static [&'static str],
    pub(crate) positional: &'static [Field],
    pub(crate) options: &'static [&'static [Field]],
    /// One field of each group must be given.
    pub(crate) needs: &'static [&'static [Field]],
    pub(crate) reply: Reply,
    /// The reply in place of that one, when the question is such.
    pub(crate) other_reply: Option<(Condition, Reply)>,
    /// The further values in its JSON reply.
    pub(crate) extras: &'static [Reply],
    pub(crate) answer: Answerer,
    /// If not, it is the page's own, and help and the schema leave it out.
    pub(crate) is_listed: bool,
    pub(crate) live: Option<Live>,
}

type Condition = fn(&Question) -> bool;

/// What `play` has that other questions lack.
#[derive(Clone, Copy)]
pub(crate) struct Live {
    /// Fills in a start that makes a good game, if the question has none.
    pub(crate) pick_start: fn(&mut Question, &Budget) -> Result<()>,
    pub(crate) converse: fn(&Question, &mut dyn Console, Lang, &Budget) -> Result<()>,
}

/// The terminal's side of a game.
pub(crate) trait Console {
    /// Lines that start with a space keep their layout.
    fn say(&self, text: &str) -> Result<()>;

    /// The next line; nothing at the end of the input.
    fn read(&mut self) -> Result<Option<String>>;

    /// Reads `text` as the command line would.
    fn argument(&self, field: Field, text: &str) -> Result<Arg>;

    /// The command as it was typed, with these options changed or dropped.
    fn command(&self, changes: &[(Field, Option<String>)]) -> String;
}

impl Spec {
    /// A question that takes nothing. A game's main question is declared as an update of it.
    pub(crate) const fn new(
        name: &'static str,
        help: Phrase,
        reply: Reply,
        answer: Answerer,
    ) -> Self {
        Self {
            name,
            help,
            examples: &[],
            positional: &[],
            options: &[],
            needs: &[],
            reply,
            other_reply: None,
            extras: &[],
            answer,
            is_listed: true,
            live: None,
        }
    }

    /// Another question about the same arguments and options.
    pub(crate) const fn sibling(
        self,
        name: &'static str,
        help: Phrase,
        reply: Reply,
        answer: Answerer,
    ) -> Self {
        let Self { positional, options, needs, .. } = self;
        Self { positional, options, needs, ..Self::new(name, help, reply, answer) }
    }

    /// With no arguments at all, `answer` gives the general proof.
    pub(crate) const fn explained(self, answer: Answerer) -> Self {
        let help = phrase!(question_explain);
        let reply = Shape::Prose.headed("explanation", phrase!(heading_explanation));
        self.sibling("explain", help, reply, answer)
    }

    pub(crate) const fn drawn(self, answer: Answerer) -> Self {
        let help = phrase!(question_draw);
        self.sibling(
            "draw",
            help,
            Shape::Picture.headed("picture", phrase!(heading_picture)),
            answer,
        )
    }

    /// What the page's lessons say under the rules in force, as a record.
    pub(crate) const fn taught(self, answer: Answerer) -> Self {
        let lesson = phrase!(heading_lesson);
        let spec = self.sibling("lesson", lesson, Shape::Record.headed("lesson", lesson), answer);
        Self { is_listed: false, ..spec }
    }

    /// Positional arguments first.
    pub(crate) fn fields(&self) -> impl Iterator<Item = Field> + Clone + use<> {
        self.positional.iter().chain(self.options.iter().copied().flatten()).copied()
    }

    /// The field of that name, as this question declares it.
    pub(crate) fn field(&self, name: &str) -> Option<Field> {
        self.fields().find(|field| field.name == name)
    }

    pub(crate) fn takes(&self, field: Field) -> bool {
        self.field(field.name).is_some()
    }

    /// Whether it is one of a run of numbers that may stop before it.
    pub(crate) fn is_further(&self, field: Field) -> bool {
        self.positional.last() == Some(&MORE)
            && self.positional.contains(&field)
            && !self.needs.iter().any(|group| group.contains(&field))
    }

    pub(crate) fn reply_to(&self, question: &Question) -> Reply {
        self.other_reply
            .filter(|(applies, _)| applies(question))
            .map_or(self.reply, |other| other.1)
    }

    /// A field as a message or a usage line shows it: `STEP`, `--zero-based`.
    pub(crate) fn named(&self, field: Field) -> Text {
        if self.positional.contains(&field) { Text::argument(field.name) } else { field.named() }
    }

    /// The value in a slot, as it was given or by default.
    pub(crate) fn value(&self, question: &Question, slot: Slot) -> Option<Arg> {
        match slot {
            Slot::More(index) => question.more().get(index).cloned().map(Arg::Int),
            Slot::Field(field) => {
                question.get(field).cloned().or_else(|| self.usual(question, field))
            }
        }
    }

    fn usual(&self, question: &Question, field: Field) -> Option<Arg> {
        let is_idle = || {
            self.fields().any(|other| question.has(other) && other.is_rival_of(field))
                || field.only_with.is_some_and(|other| !question.has(other))
        };
        match (field.usual, field.form) {
            (_, Form::Flag) => Some(Arg::Flag(false)),
            _ if is_idle() => None,
            (_, Form::Choice(words)) => Some(Arg::Choice(words[0], 0)),
            (Usual::Number(number), _) => Some(Arg::Int(number.into())),
            (Usual::Like(other), _) => question.get(other).cloned(),
            (Usual::FirstSeatUnless(flag), _) => (!question.has(NAMES) && !question.flag(flag))
                .then(|| Arg::Int(question.first_seat().into())),
            (Usual::Nothing, _) => None,
        }
    }

    /// The value in a slot, to be shown. Asked again with it, the question is the same.
    pub(crate) fn echo(&self, question: &Question, slot: Slot) -> Value {
        let is_seat = matches!(slot.field().form, Form::Seat | Form::Seats);
        let names = question.names().filter(|_| is_seat).map_or(&[][..], |names| names);
        let one = |number: crate::Int, is_unique: &dyn Fn(&String) -> bool| {
            let name =
                (&number - question.first_seat()).to_usize().and_then(|index| names.get(index));
            let name = name.filter(|name| is_unique(name));
            name.map_or(Value::Int(number), |name| Value::Text(name.clone()))
        };
        match self.value(question, slot) {
            None if slot == Slot::Field(MORE) => Value::numbers(question.more()),
            None => Value::None,
            Some(Arg::Ints(numbers)) if names.is_empty() && numbers.len() > MOST_HELD => {
                Value::List(Stream::of(numbers.iter().map(|number| Ok(number.into()))))
            }
            Some(Arg::Int(number)) if names.is_empty() => Value::Int(number),
            Some(Arg::Int(number)) => one(number, &|name| {
                names.len() > 10_000 || names.iter().filter(|other| *other == name).count() == 1
            }),
            Some(Arg::Ints(numbers)) => {
                let mut seen = HashSet::new();
                let repeated: HashSet<_> =
                    names.iter().filter(|name| !seen.insert(*name)).collect();
                let one = |number| one(number, &|name| !repeated.contains(name));
                Value::Tuple(numbers.iter().map(one).collect())
            }
            Some(Arg::Span(from, to)) => Value::Span(Box::new([from, to])),
            Some(Arg::Formula(formula)) => Value::Text(formula.to_string()),
            Some(Arg::Text(text)) => Value::Text(text),
            Some(Arg::Choice(word, _)) => Value::Text(word.into()),
            Some(Arg::Names(names)) => {
                Value::Tuple(names.iter().cloned().map(Value::Text).collect())
            }
            Some(Arg::Moves(moves)) if moves.len() <= MOST_HELD => {
                Value::Tuple(moves.iter().map(|text| Value::Text(text.into())).collect())
            }
            Some(Arg::Moves(moves)) => {
                Value::List(Stream::of(moves.into_items().map(|text| Ok(Value::Text(text)))))
            }
            Some(Arg::Flag(flag)) => Value::Bool(flag),
        }
    }

    /// The arguments that say which question this is, as opposed to its rules.
    pub(crate) fn main_slots(&self, question: &Question) -> Vec<Slot> {
        let is_main = |field: &Field| {
            (self.positional.contains(field)
                || self.needs.iter().any(|group| group.contains(field)))
                && ![MORE, NAMES].contains(field)
        };
        let main = self.fields().filter(is_main).map(Slot::Field);
        main.filter(|&slot| self.value(question, slot).is_some())
            .chain((0..question.more().len()).map(Slot::More))
            .collect()
    }
}
