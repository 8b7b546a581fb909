//! The table of sizes, and the handout with its key.

use super::Lesson;
use crate::ask::{Seating, Value};
use crate::games::josephus::draw::Drawing;
use crate::games::josephus::theory::{Circle, Layout};
use crate::order::Order;
use crate::words::Text;
use crate::{ErrorKind, Int, Moment, Result};

const SIZES: u64 = 64;
/// A cell of the table has room for this many seats.
const MOST_IN_A_CELL: u64 = 3;
/// The handout's table has this many sizes.
const SIZES_PRINTED: u64 = 16;

impl Lesson<'_> {
    /// Whether too many are left to write down, so that the table asks for the last to leave.
    fn asks_for_leaver(&self) -> bool {
        self.last > MOST_IN_A_CELL
    }

    /// The fewest people of whom the table's question can be asked.
    fn least(&self) -> Int {
        let opening = self.counting.start.as_ref().or(self.counting.first.as_ref());
        let least = &self.last + u64::from(self.asks_for_leaver());
        opening.cloned().unwrap_or(Int::ONE).max(least)
    }

    /// The table's entry in rising order, unless a step formula fails among so many.
    fn entry(&self, people: &Int) -> Result<Option<Vec<Int>>> {
        let circle = self.counting.clone().circle(people.clone())?;
        let seats = match self.asks_for_leaver() {
            true => circle.who(people - &self.last, self.budget).map(|seat| vec![seat]),
            false => circle.last(&self.last, self.budget).and_then(Iterator::collect),
        };
        match seats {
            Err(error) if error.kind() == ErrorKind::BadInput => Ok(None),
            seats => {
                let mut seats = seats?;
                seats.order();
                Ok(Some(seats))
            }
        }
    }

    pub(super) fn table(&self) -> Result<Value> {
        let (last, least, mut sizes) = (self.last.clone().max(Int::ONE), self.least(), Vec::new());
        for people in (0..SIZES).map(|more| &least + more) {
            if let Some(seats) = self.entry(&people)? {
                let seats = Value::numbers(seats.iter().map(|seat| self.seating.number(seat)));
                sizes.push(Value::Record(vec![("n", people.into()), ("seats", seats)]));
            }
        }
        let [title, task, heading] = match self.asks_for_leaver() {
            true => [
                say!(josephus_table_title_leaver),
                say!(josephus_table_task_leaver),
                say!(josephus_table_heading_leaver),
            ],
            false => [
                say!(josephus_table_title, last),
                say!(josephus_table_task, last),
                say!(josephus_table_heading, last),
            ],
        };
        Ok(Value::Record(vec![
            ("title", self.text(title)),
            ("task", self.text(task)),
            ("heading", self.text(heading)),
            ("sizes", Value::Tuple(sizes)),
        ]))
    }

    pub(super) fn sheet(&self, circle: &Circle, is_blank: bool) -> Result<Value> {
        let mut picture = Drawing {
            circle,
            last: &self.last,
            seating: &self.seating,
            moment: if is_blank { &Moment::Blank } else { &Moment::Whole },
            is_handout: true,
        };
        // Names that have no room beside their seats are listed apart.
        let mut roster = Vec::new();
        if let Seating::Named(names) = &self.seating
            && !picture.fits_names(self.budget)?
        {
            picture.seating = &Seating::FromOne;
            roster.extend(names.iter().cloned().map(Value::Text));
        }
        // The size to predict is beyond all that the pupil has counted out.
        let counted = (self.least() + SIZES_PRINTED).max(circle.people() + 1);
        let (last, people) = (&self.last, (counted + 99) / 100 * 100);
        let seats = self.entry(&people)?;
        let question = match seats {
            None => say!(josephus_sheet_notice),
            Some(_) if self.asks_for_leaver() => say!(josephus_sheet_predict_leaver, people),
            Some(_) => say!(josephus_sheet_predict, last, people),
        };
        let predicted = seats.map(|seats| {
            let seats = Text::listed(&seats, |seat| self.seating.number(seat));
            vec![match self.asks_for_leaver() {
                true => say!(josephus_key_predicted_leaver, people, seats),
                false => say!(josephus_key_predicted, last, people, seats),
            }]
        });
        let answer = predicted.into_iter().chain([self.patterns()]).filter(|_| !is_blank);
        Ok(Value::Record(vec![
            ("task", self.text(say!(josephus_sheet_task, last))),
            ("picture", Value::Text(picture.draw(self.lang, self.budget)?)),
            ("roster", Value::Tuple(roster)),
            ("question", self.text(question)),
            ("answer", Value::Prose(self.prose(answer))),
        ]))
    }

    /// What there is to notice in the table.
    fn patterns(&self) -> Vec<Text> {
        let counting = &self.counting;
        let Some(step) = counting.fixed_step() else { return vec![say!(josephus_key_open)] };
        let are_seats = counting.is_from_one() && self.seating != Seating::FromZero;
        let is_halved = are_seats && *step == 2;
        let mut patterns = vec![match (counting.shape, counting.bounce, self.last == 1) {
            (Layout::Ring, false, _) if are_seats => say!(josephus_key_seats_move_on, step),
            (Layout::Ring, false, _) => say!(josephus_key_positions_move_on, step),
            (Layout::Ring, true, true) if *step == 2 => say!(josephus_key_beginner_stays),
            (Layout::Ring, true, true) if *step > 2 => {
                say!(josephus_key_odd_or_even, step, speakers = step - 1)
            }
            (Layout::Row | Layout::RowAfresh, _, true) if is_halved => {
                say!(josephus_key_every_other_digit)
            }
            _ => say!(josephus_key_open),
        }];
        if is_halved && counting.is_usual() && self.last <= 2 {
            patterns.push(say!(josephus_key_powers_of_two));
            patterns.extend((self.last == 2).then(|| say!(josephus_key_thrice_powers)));
        }
        patterns
    }
}
