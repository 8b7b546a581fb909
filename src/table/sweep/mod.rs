//! Expands ranges and a file's rows into single questions.

mod beyond;
mod columns;
mod indices;
mod level;
mod more;
mod plan;
mod size;
mod written;

use crate::ask::reading::{Reader, Reading};
use crate::ask::{
    Answer, Arg, Context, Expected, Form, Question, QuestionFault, ROW_COST, Reply, Slot, Topic,
    Typed, Value, Wanted,
};
use crate::table::options::{FOR, INDICES};
use crate::{Budget, Error, Int, Result};
use level::{Level, Source};

/// All the questions that one draft stands for, visited like the numbers on an odometer.
pub(crate) struct Sweep {
    pub(crate) topic: Topic,
    question: Question,
    pub(crate) reader: Reader,
    columns: Vec<Slot>,
    /// How many columns come before the further numbers, and the index of the first of those.
    named_columns: usize,
    first_more: Option<usize>,
    /// Slowest first; each depends only on those before it.
    levels: Vec<Level>,
    /// How many levels hold a value, once the first row has been visited.
    filled: Option<usize>,
    /// The rows and empty ranges since the ranges started.
    steps: u64,
    extra: Option<Reply>,
    /// `--where` and `--value`, as they were typed.
    condition: Option<String>,
    value: Option<String>,
    context: Context,
}

impl Sweep {
    fn value_of(&self, slot: Slot, reading: &Reading) -> Result<Arg> {
        self.reader.value(reading, &self.question, self.budget()).map_err(blame(slot))
    }

    #[inline]
    pub(crate) fn budget(&self) -> &Budget {
        &self.context.budget
    }

    /// The current row's question.
    #[inline]
    pub(crate) fn question(&self) -> &Question {
        &self.question
    }

    /// The current row's value in a slot, to be shown.
    pub(crate) fn echo(&self, slot: Slot) -> Value {
        self.topic.echo(&self.question, slot)
    }

    fn needs(&self, level: &Level) -> Vec<Slot> {
        level.needs(&self.reader)
    }

    /// Takes the next row of a file. Any ranges then start again.
    #[inline]
    pub(crate) fn load<'a>(&mut self, mut cells: impl Iterator<Item = &'a str>) -> Result<()> {
        self.budget().renew();
        (self.filled, self.steps) = (None, 0);
        for (index, cell) in (0..self.named_columns).zip(cells.by_ref()) {
            let slot = self.columns[index];
            match self.reader.plain_number(slot.field().form, cell) {
                Some(number) => self.question.set_word(slot, number),
                None => {
                    let arg = self.read_cell(slot, cell).map_err(blame(slot))?;
                    self.question.set(slot, arg);
                    self.question.admit_size(self.budget()).map_err(blame(slot))?;
                }
            }
        }
        self.first_more.map_or(Ok(()), |first| self.load_more(first, cells))
    }

    pub(crate) fn read_cell(&self, slot: Slot, cell: &str) -> Result<Arg> {
        let form = slot.field().form;
        if form == Form::Flag {
            return match cell {
                "" | "0" => Ok(Arg::Flag(false)),
                _ if cell == "1" || phrase!(words_yes).has_word(cell) => Ok(Arg::Flag(true)),
                _ if phrase!(words_no).has_word(cell) => Ok(Arg::Flag(false)),
                _ => Err(QuestionFault::Expected(Expected::Boolean).into()),
            };
        }
        let reading = self.reader.read_briefly(form, &Typed::Text(cell.to_owned()))?;
        // A cell may use the columns before it; the later ones still hold the last row's values.
        let mut unread = self.columns.iter().skip_while(|column| **column != slot);
        let needs = self.reader.needs(form, &reading);
        match reading {
            Reading::Range(..) => Err(QuestionFault::Expected(Expected::Single).into()),
            Reading::Fixed(arg) => Ok(arg),
            _ if needs.is_empty() => self.value_of(slot, &reading),
            _ if unread.any(|column| needs.contains(column))
                || self.levels.iter().any(|level| needs.contains(&level.slot)) =>
            {
                Err(QuestionFault::Circular.into())
            }
            _ => self.value_of(slot, &reading),
        }
    }

    /// Moves on, and says whether to a row, which may turn out to be invalid, or to a range that
    /// depends on another argument and is empty.
    #[inline]
    pub(crate) fn advance(&mut self) -> Option<Result<bool>> {
        let mut depth = match self.filled {
            None => 0,
            Some(filled) => self.turn_over(filled)?,
        };
        self.steps += 1;
        while depth < self.levels.len() {
            match self.enter(depth) {
                Ok(true) => depth += 1,
                stopped => {
                    self.filled = Some(depth);
                    return Some(stopped.map_err(blame(self.levels[depth].slot)));
                }
            }
        }
        self.filled = Some(depth);
        Some(Ok(true))
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// Steps the fastest of the first `filled` levels that can still step, and says how many now hold a value.
    #[inline]
    fn turn_over(&mut self, filled: usize) -> Option<usize> {
        self.filled = Some(0);
        let question = &mut self.question;
        Some(self.levels[..filled].iter_mut().rposition(|level| level.step(question))? + 1)
    }

    /// Gives a level its first value, if it has any.
    fn enter(&mut self, depth: usize) -> Result<bool> {
        let (level, budget) = (&mut self.levels[depth], &self.context.budget);
        let arg = level.start(&self.reader, &self.question, budget)?;
        self.question.set(level.slot, arg);
        let longest = level.at.bits().max(level.end.bits());
        // Each range before this one may hold ends as long.
        budget.admit_numbers(2 * (depth + 1), longest)?;
        self.question.admit_size(budget)?;
        Ok(level.at <= level.end)
    }

    /// Answers the current row.
    #[inline]
    pub(crate) fn answer(&mut self, wanted: Wanted) -> Result<Answer> {
        let wanted = self.extra().map_or(wanted, Wanted::Extra);
        self.context.answer(self.topic.answer, &self.question, wanted)
    }

    pub(crate) fn bare_answer(&mut self) -> Result<Value> {
        Ok(self.answer(Wanted::Value)?.value)
    }

    /// Moves past some rows whose answers follow from the one just given. Gives the fastest
    /// argument in the first of them, and their answers.
    #[inline]
    pub(crate) fn leap(&mut self) -> Option<(u64, Vec<u64>)> {
        const MOST: usize = 4096;
        let memo = self.context.memo.as_mut().filter(|_| self.extra.is_none())?;
        let level = self.levels.last_mut().filter(|level| level.at < level.end)?;
        let at = level.at.to_u64().filter(|&at| at < u64::MAX - 2 * MOST as u64)?;
        let most = (&level.end - &level.at).to_usize().map_or(MOST, |rest| rest.min(MOST));
        let answers = memo.following(&self.question, level.slot.field(), most)?;
        level.at += answers.len() as u64;
        self.steps += answers.len() as u64;
        self.question.set(level.slot, Arg::Int(level.at.clone()));
        (!answers.is_empty()).then_some((at + 1, answers))
    }

    /// Makes one of the rows just leapt the current one. The last must be visited last.
    #[inline]
    pub(crate) fn revisit(&mut self, argument: u64) {
        if let Some(level) = self.levels.last() {
            self.question.set_word(level.slot, argument);
        }
    }

    /// Does something in the row with other values of the swept arguments, and comes back. The
    /// game's memo goes along.
    pub(crate) fn elsewhere<T>(
        &mut self,
        values: &[Int],
        action: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.budget().spend(5 * ROW_COST + self.question.handling_cost())?;
        let slots = self.columns.iter().copied().chain(self.levels.iter().map(|level| level.slot));
        let held = |slot| match slot {
            Slot::Field(field) => self.question.get(field).cloned(),
            Slot::More(index) => self.question.more().get(index).cloned().map(Arg::Int),
        };
        let here: Vec<_> = slots.filter_map(|slot| Some((slot, held(slot)?))).collect();
        let more = self.question.more().len();
        let result = self.go_to(values).and_then(|()| action(self));
        self.question.keep_more(more);
        here.into_iter().for_each(|(slot, arg)| self.question.set(slot, arg));
        result
    }

    fn go_to(&mut self, values: &[Int]) -> Result<()> {
        for (slot, value) in self.swept().into_iter().zip(values) {
            self.question.set(slot, Arg::Int(value.clone()));
        }
        for level in self.levels.iter().filter(|level| !level.is_range()) {
            let arg = level.single(&self.reader, &self.question, &self.context.budget)?;
            self.question.set(level.slot, arg);
        }
        self.question.admit_size(self.budget())
    }
}

fn blame(slot: Slot) -> impl Fn(Error) -> Error {
    move |error| error.at(if INDICES.contains(&slot.field()) { FOR } else { slot.field() }.name)
}
