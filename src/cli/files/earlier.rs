//! A column of earlier answers shows whether a table was made under the rules now in force.

use crate::ask::options::NAMES;
use crate::ask::{Draft, Slot, Topic, Typed, Value};
use crate::input::Cells;
use crate::table::options::{FIELD, FOR, INDICES, VALUE};
use crate::table::{Selection, Sweep};
use crate::words::Text;
use crate::words::shorten::quoted;
use crate::{Budget, Int};

/// Asks each row again what the column answers.
pub(super) struct Earlier {
    heading: &'static str,
    place: usize,
    sweep: Sweep,
    selection: Selection,
    /// The cell that fills each of its columns.
    picks: Vec<usize>,
}

impl Earlier {
    /// Nothing, if no question that has such answers can be put with the arguments at hand.
    pub(super) fn new(
        heading: &'static str,
        place: usize,
        picks: &[usize],
        draft: &Draft,
        budget: &Budget,
    ) -> Option<Self> {
        // With no class list, a column of names is only a remark.
        if heading == "name" && !draft.has(NAMES) {
            return None;
        }
        let others = draft.topic.game.topics().filter(|topic| topic.reply.name() == heading);
        let further = draft.topic.game.topics().filter(|topic| topic.reply.name() != heading);
        std::iter::once(draft.topic).chain(others).chain(further).find_map(|topic| {
            let mut asked = asking(heading, topic, draft)?;
            let mut own_picks = Vec::new();
            for (slot, &pick) in draft.columns.iter().zip(picks) {
                let is_index = INDICES.contains(&slot.field());
                let slot = if is_index { Some(*slot) } else { asked.slot_for(slot.field()).ok() };
                own_picks.extend(slot.map(|_: Slot| pick));
                asked.columns.extend(slot);
            }
            // With a range besides, a row has many answers.
            let sweep = Sweep::new(&asked, budget).ok().filter(|it| it.swept() == asked.columns)?;
            let selection = Selection::new(&asked, &sweep).ok()?;
            Some(Self { heading, place, sweep, selection, picks: own_picks })
        })
    }

    /// The doubt, if the row's answer is not ours. A faulty row is told of when it is answered.
    pub(super) fn doubt(&mut self, cells: &Cells) -> Option<Text> {
        let theirs = cells.get(self.place);
        let words: Vec<_> = theirs.split_whitespace().collect();
        if matches!(words[..], [] | ["error"]) {
            return None;
        }
        self.sweep.load(self.picks.iter().map(|&place| cells.get(place))).ok()?;
        self.sweep.advance()?.ok()?;
        let answer = self.sweep.bare_answer().ok()?;
        let answer = self.selection.value(&mut self.sweep, &answer).ok()?.unwrap_or(answer);
        // A spreadsheet may have made 31 into `31.0`, and a judge writes 1 for a win.
        let whole = theirs.strip_suffix(".0").or(theirs.strip_suffix(",0")).unwrap_or(theirs);
        let is_the_number =
            answer.as_number().is_some_and(|number| whole.parse::<Int>() == Ok(number));
        let ours = match answer {
            Value::List(stream) => {
                let items =
                    stream.into_values().take(words.len() + 1).map(|it| it.ok()?.as_plain());
                items.collect::<Option<Vec<_>>>()?.join(" ")
            }
            answer => answer.as_plain()?,
        };
        if is_the_number || ours.eq_ignore_ascii_case(&words.join(" ")) {
            return None;
        }
        let [heading, theirs, ours] = [self.heading, theirs, &ours].map(quoted);
        Some(say!(rows_other_answer, heading, theirs, ours))
    }
}

/// The draft of `topic` whose answers have this heading, with what it takes of the arguments.
fn asking(heading: &'static str, topic: Topic, draft: &Draft) -> Option<Draft> {
    let mut asked = Draft::new(topic, draft.lang);
    let is_own = topic.name == draft.topic.name;
    let kept = match heading {
        "answer" if is_own => &[FOR, FIELD][..],
        "value" if is_own => &[FOR, FIELD, VALUE],
        _ => &[FOR],
    };
    asked.table = draft.table.iter().filter(|given| kept.contains(&given.0)).cloned().collect();
    let mut replies = std::iter::once(topic.reply).chain(topic.other_reply.map(|other| other.1));
    if kept.len() == 1 && !replies.any(|reply| reply.name() == heading) {
        topic.extras.iter().find(|extra| extra.name() == heading)?;
        asked.table.push((FIELD, Typed::Text(heading.into())));
    }
    for (slot, typed) in &draft.given {
        // What this question does not take has no bearing on its answer.
        let _ = asked.give(slot.field(), typed.clone());
    }
    Some(asked)
}
