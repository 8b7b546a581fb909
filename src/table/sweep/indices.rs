//! The free indices of `--for`, and names for whatever else a table runs over.

use super::{Level, Source, Sweep, blame, written};
use crate::ask::reading::Reading;
use crate::ask::{Draft, Form, QuestionFault, Slot, Typed, Variable};
use crate::number::{Formula, Use};
use crate::table::TableFault;
use crate::table::options::{FOR, INDICES, index_named};
use crate::{Error, Result};

const MORE_NAMES: [&str; 6] = ["more1", "more2", "more3", "more4", "more5", "more6"];

impl Sweep {
    /// Makes each index a variable, and reads the ranges of those that `--for` gives.
    pub(super) fn read_indices(&mut self, draft: &Draft) -> Result<Vec<Level>> {
        let blame = |error: Error| error.at(FOR.name);
        let mut given = Vec::new();
        for (_, typed) in draft.table.iter().filter(|(field, _)| *field == FOR) {
            let Typed::List(texts) = typed else { continue };
            for text in texts.iter() {
                let bad = || blame(TableFault::BadIndex { text: text.into() }.into());
                let (name, range) = text.split_once('=').ok_or_else(bad)?;
                let name = name.trim().replace(['İ', 'ı'], "i");
                let index = index_named(&name);
                given.push((Slot::Field(index.ok_or_else(bad)?), Typed::Text(range.into())));
            }
        }
        for slot in draft.columns.iter().chain(given.iter().map(|index| &index.0)) {
            if INDICES.contains(&slot.field()) {
                if self.reader.variables.source(slot.field().name).is_some() {
                    return Err(blame(QuestionFault::Twice.into()));
                }
                self.reader.variables.0.push((Variable::of(slot.field()), *slot));
            }
        }
        let level = |(slot, range): &(Slot, Typed)| {
            let reading = match self.reader.read(Form::Number, range).map_err(blame)? {
                Reading::Number(only) => Reading::Range(only.clone(), only),
                range => range,
            };
            Ok(Level::new(*slot, Source::Read(reading)))
        };
        given.iter().map(level).collect()
    }

    /// Reads an argument. A formula that the game works out may use the indices too.
    pub(super) fn read_argument(&self, slot: Slot, typed: &Typed) -> Result<Level> {
        let mut form = slot.field().form;
        let indices = INDICES.map(|index| index.name).into_iter();
        let indices: Vec<_> =
            indices.filter(|name| self.reader.variables.source(name).is_some()).collect();
        if let (true, Typed::Text(text)) = (slot.field().takes_indices, typed)
            && written::mentions(text, &indices).next().is_some()
        {
            return with_indices(slot, text.trim(), indices);
        }
        if let (Form::Formula(own), Typed::Text(text), [_, ..]) = (form, typed, &indices[..])
            && let names = [own, &indices].concat()
            && let Ok(formula) = Formula::parse(text, &names)
            && (own.len()..names.len()).any(|place| formula.uses(place))
        {
            if (0..own.len()).any(|place| formula.uses(place)) {
                let formula = formula.used_as(Use::Amount).map_err(blame(slot))?;
                return Ok(Level::new(slot, Source::Template { formula, names, own: own.len() }));
            }
            form = Form::Number;
        }
        Ok(Level::new(slot, Source::Read(self.reader.read(form, typed).map_err(blame(slot))?)))
    }

    /// Lets formulas about rows use every number that varies, by its column's heading.
    pub(super) fn name_the_columns(&mut self) {
        for slot in self.swept() {
            let name = match slot {
                Slot::More(index) => MORE_NAMES.get(index).copied(),
                Slot::Field(field) => {
                    let is_number = matches!(
                        field.form,
                        Form::Number | Form::Formula(_) | Form::Seat | Form::SeatOrLast
                    );
                    is_number.then_some(field.name)
                }
            };
            if let Some(name) = name.filter(|name| !Formula::knows(name))
                && self.variable_for(slot).is_none()
            {
                let variable = Variable { name, slot, stand_in: None, worked_out: None };
                self.reader.variables.0.push((variable, slot));
            }
        }
    }

    fn variable_for(&self, slot: Slot) -> Option<&'static str> {
        let own = self.reader.variables.0.iter().filter(|(variable, _)| variable.slot == slot);
        own.map(|(variable, _)| variable.name).min_by_key(|name| *name != slot.field().name)
    }

    /// What formulas call the swept arguments.
    pub(crate) fn variable_names(&self) -> Result<Vec<&'static str>> {
        let unnamed = |slot: Slot| TableFault::NoVariable { argument: slot.heading() }.into();
        self.swept()
            .into_iter()
            .map(|slot| self.variable_for(slot).ok_or_else(|| unnamed(slot)))
            .collect()
    }
}

/// A text that is faulty whatever its indices are is refused at once.
fn with_indices(slot: Slot, text: &str, mut indices: Vec<&'static str>) -> Result<Level> {
    indices.retain(|index| written::mentions(text, &[index]).next().is_some());
    if let Some(vet) = slot.field().vet {
        let with = |value: u64| vet(&written::filled_in(text, &indices, |_| Ok(value.into()))?);
        with(7).or_else(|_| with(1))?;
    }
    Ok(Level::new(slot, Source::Written { text: text.to_owned(), indices }))
}
