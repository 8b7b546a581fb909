//! A lap leaves a smaller count; and the short reason for a seat.

use super::{Lesson, paragraphs_of};
use crate::ask::{Seating, Value};
use crate::games::josephus::theory::by_search::Turn;
use crate::games::josephus::theory::{Circle, StepKind};
use crate::games::josephus::watch::{still_in, watch};
use crate::words::{Text, printable};
use crate::{Int, Lang, Prose, Result};

impl Lesson<'_> {
    pub(super) fn why(&self, circle: &Circle) -> Result<Value> {
        let is_binary = self.counting.is_usual()
            && self.counting.fixed_step().is_some_and(|step| *step == 2)
            && self.last == 1
            && self.seating != Seating::FromZero;
        let (intro, moral) = match is_binary {
            true => (say!(josephus_binary_intro), self.text(say!(josephus_binary_moral))),
            false => (say!(josephus_binary_elsewhere), Value::None),
        };
        let binary = vec![
            ("title", self.text(say!(josephus_binary_title))),
            ("intro", self.text(intro)),
            ("moral", moral),
        ];
        Ok(Value::Record(vec![("lap", self.lap(circle)?), ("binary", Value::Record(binary))]))
    }

    /// Nothing if nobody leaves.
    fn lap(&self, circle: &Circle) -> Result<Value> {
        let (turns, counts) = watch(circle, self.budget)?;
        let (is_row, most) = (circle.is_row(), turns.len() - self.last.to_usize().unwrap_or(1));
        let in_lap = counts[..most].iter().take_while(|count| count.lap == counts[0].lap).count();
        if in_lap == 0 {
            return Ok(Value::None);
        }
        // Where one more turn brings the count back to the lowest seat, the two numberings line up.
        let lines_up = |&over: &usize| still_in(&turns[over..], is_row).is_sorted();
        let over = (in_lap..=most).take(2).find(lines_up).unwrap_or(in_lap);
        let still = still_in(&turns[over..], is_row);
        let is_left = |seat: u64| turns[most..].iter().any(|turn| turn.leaver == seat);
        let number = |&seat: &u64| self.seating.number(&seat.into());
        let left = still.iter().zip(1_u64..).filter(|(seat, _)| is_left(**seat));
        let (seats, places): (Vec<_>, Vec<_>) =
            left.map(|(seat, place)| (number(seat), Int::from(place))).unzip();
        let [old, places] = [&seats, &places].map(|numbers| Text::listed(numbers, Int::clone));
        let moral =
            say!(josephus_lap_moral, still = still.len(), count = seats.len(), places, seats = old);
        Ok(Value::Record(vec![
            ("title", self.text(say!(josephus_lap_title, row = is_row))),
            ("intro", self.text(say!(josephus_lap_intro, row = is_row, turns = over))),
            ("still", Value::numbers(still.iter().map(number))),
            ("left", Value::numbers(seats)),
            ("moral", self.text(moral)),
        ]))
    }
}

/// Why to take the survivor's seat, when the count stops with `last` left.
pub(in super::super) fn hint(
    circle: &Circle,
    turns: &[Turn],
    last: usize,
    seating: &Seating,
    lang: Lang,
) -> Prose {
    let (people, is_row) = (turns.len(), circle.is_row());
    let seat = |later: usize| {
        let seat = &turns[people - 1 - later].leaver.into();
        let name = seating.name(seat).map(printable);
        say!(josephus_hint_seat, name, named = name.is_some(), number = seating.number(seat))
    };
    let take = match last.min(people) {
        ..=1 => say!(josephus_hint_take, own = seat(0)),
        _ => say!(josephus_hint_take_two, own = seat(0), friend = seat(1)),
    };
    let mut reason = Vec::new();
    let step = match circle.step().kind() {
        StepKind::Every(step) => Some(step),
        _ => None,
    };
    let moves_on = !is_row && !circle.bounces();
    // A seat that leaves with no count has no position.
    let counted = people - usize::from(circle.first_seat().is_some());
    if counted > last && last == 1 && moves_on && step.is_some_and(|step| *step == 2) {
        let power: usize = 1 << counted.ilog2();
        reason.push(say!(josephus_hint_power_of_two, rest = people - power, power));
    } else if counted > last {
        let position = |size: usize| {
            let seats = still_in(&turns[people - size..], is_row);
            let before = seats.iter().take_while(|&&seat| seat != turns[people - 1].leaver);
            say!(josephus_hint_position, size, place = before.count() + 1)
        };
        let sizes = (last.max(2)..counted).take(3).chain([counted]);
        reason.push(say!(
            josephus_hint_work_back,
            row = is_row,
            positions = Text::and(sizes.map(position))
        ));
        reason.extend(moves_on.then(|| match step {
            Some(step) => say!(josephus_hint_moves_on, step),
            None => say!(josephus_hint_moves_on_by_turn),
        }));
    }
    let paragraphs = [vec![take], reason];
    paragraphs_of(paragraphs.into_iter().filter(|lines| !lines.is_empty()), lang)
}
