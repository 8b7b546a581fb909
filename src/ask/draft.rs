//! A question as it was typed, before any of its text is read.

use super::faults::QuestionFault;
use super::field::Field;
use super::game::Topic;
use super::options::MORE;
use super::question::Slot;
use super::reading::may_be_several;
use super::spec::Shape;
use super::texts::Texts;
use super::variables::{Variable, Variables};
use crate::{Error, Lang, Result};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Typed {
    Text(String),
    List(Texts),
    Flag,
}

pub(crate) struct Draft {
    pub(crate) topic: Topic,
    pub(crate) lang: Lang,
    /// In the order they were typed, which is the order of a table's ranges.
    pub(crate) given: Vec<(Slot, Typed)>,
    /// The slots that each row of a file will fill.
    pub(crate) columns: Vec<Slot>,
    /// The options that are about the whole table. One that repeats is a list.
    pub(crate) table: Vec<(Field, Typed)>,
    /// Whether what could be read in two ways is taken as it stands.
    pub(crate) is_as_is: bool,
}

impl Draft {
    pub(crate) fn new(topic: Topic, lang: Lang) -> Self {
        Self {
            topic,
            lang,
            given: Vec::new(),
            columns: Vec::new(),
            table: Vec::new(),
            is_as_is: false,
        }
    }

    fn slots(&self) -> impl DoubleEndedIterator<Item = Slot> {
        self.given.iter().map(|(slot, _)| *slot).chain(self.columns.iter().copied())
    }

    pub(crate) fn has(&self, field: Field) -> bool {
        self.slots().any(|slot| slot.field() == field)
    }

    /// The text of an option that is about the whole table.
    pub(crate) fn table_text(&self, field: Field) -> Option<&str> {
        self.table.iter().find_map(|given| match given {
            (other, Typed::Text(text)) if *other == field => Some(text.as_str()),
            _ => None,
        })
    }

    fn rival_of(&self, field: Field) -> Option<Field> {
        self.topic.fields().find(|&other| other.is_rival_of(field) && self.has(other))
    }

    /// The slot for another value of `field`, if the question has room for one.
    pub(crate) fn slot_for(&self, field: Field) -> Result<Slot> {
        let refuse = |fault: QuestionFault| Err(Error::from(fault).at(field.name));
        let Some(field) = self.topic.field(field.name) else {
            return refuse(QuestionFault::Meaningless { command: self.topic.command() });
        };
        if field == MORE {
            let after = |slot| if let Slot::More(index) = slot { Some(index + 1) } else { None };
            return Ok(Slot::More(self.slots().rev().find_map(after).unwrap_or(0)));
        }
        if self.has(field) {
            return refuse(QuestionFault::Twice);
        }
        match self.rival_of(field) {
            Some(rival) => refuse(QuestionFault::Rivals {
                one: self.topic.named(field),
                other: self.topic.named(rival),
            }),
            None => Ok(Slot::Field(field)),
        }
    }

    pub(crate) fn give(&mut self, field: Field, typed: Typed) -> Result<()> {
        self.given.push((self.slot_for(field)?, typed));
        Ok(())
    }

    /// The positional arguments that are still open. A rival takes the place of one that is no option.
    pub(crate) fn open_positionals(&self) -> impl Iterator<Item = Field> {
        let is_taken =
            |field: Field| self.has(field) || field.is_bare && self.rival_of(field).is_some();
        self.topic
            .positional
            .iter()
            .copied()
            .filter(move |&field| field == MORE || !is_taken(field))
    }

    /// The argument that `text` would be, if it came next.
    pub(crate) fn positional_for(&self, text: &str) -> Option<Field> {
        let next = self.open_positionals().next()?;
        let is_meant = |&other: &Field| {
            other.recognised_by.is_some_and(|is_such| {
                is_such(text) || self.slots().any(|slot| slot.field().only_with == Some(other))
            })
        };
        let mut others = self.topic.fields().filter(|_| next == self.topic.positional[0]);
        others.find(is_meant).or(Some(next))
    }

    pub(crate) fn give_positional(&mut self, text: String) -> Result<()> {
        match self.positional_for(&text) {
            Some(field) => self.give(field, Typed::Text(text)),
            None => {
                Err(QuestionFault::TooManyArguments { given: text, usage: self.topic.usage() }
                    .into())
            }
        }
    }

    /// Whether a position may have one number, or any count of them.
    pub(crate) fn is_one_number_enough(&self) -> bool {
        self.topic.positional.get(1).is_some_and(|second| self.topic.is_further(second))
    }

    pub(crate) fn check_complete(&self) -> Result<()> {
        for (slot, typed) in
            self.given.iter().filter(|_| self.is_one_number_enough() && !self.is_as_is)
        {
            if let Typed::Text(text) = typed
                && self.topic.positional.contains(&slot.field())
                && may_be_several(text)
            {
                let fault = QuestionFault::SeveralNumbers { text: text.clone() };
                return Err(Error::from(fault).at(slot.field().name));
            }
        }
        // With no arguments at all, `explain` gives the general proof.
        if self.given.is_empty() && self.topic.reply.shape == Shape::Prose {
            return Ok(());
        }
        let is_met = |group: &&[Field]| group.iter().any(|&field| self.has(field));
        if let Some(group) = self.topic.needs.iter().find(|group| !is_met(group)) {
            let any_of = group.iter().map(|&field| self.topic.named(field)).collect();
            return Err(Error::from(QuestionFault::Missing { any_of }).at(group[0].name));
        }
        self.slots().map(Slot::field).try_for_each(|field| match field.only_with {
            Some(other) if !self.has(other) => {
                Err(Error::from(QuestionFault::OnlyWith { other: other.named() }).at(field.name))
            }
            _ => Ok(()),
        })
    }

    pub(crate) fn variables(&self) -> Variables {
        let with_source = |&variable: &Variable| {
            let stand_in = variable
                .stand_in
                .filter(|&other| self.has(other) && !self.has(variable.slot.field()));
            (variable, stand_in.map_or(variable.slot, Slot::Field))
        };
        let own = self
            .topic
            .game
            .variables
            .iter()
            .filter(|variable| self.topic.takes(variable.slot.field()));
        Variables(own.map(with_source).collect())
    }
}
