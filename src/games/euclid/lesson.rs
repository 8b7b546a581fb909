//! What the page says about the game, under the rules in force.

use super::answers::{numbers, position};
use super::options::{A, B, PART, Part};
use super::say::is_misere;
use super::theory::reasons::{Step, steps};
use super::theory::{Ending, Position};
use crate::ask::{Context, Question, Value};
use crate::error::within;
use crate::number::cost;
use crate::words::{Say, Text};
use crate::{Budget, Int, Lang, Prose, Result, Winner};

/// The most cells along a side of the grid.
const LARGEST_MAP: u64 = 50;
/// The longest side of a rectangle whose whole game is shown.
const LONGEST_SIDE: u64 = u64::MAX;

type Members = Vec<(&'static str, Value)>;

struct Lesson<'a> {
    start: Position,
    ending: Ending,
    misere: bool,
    /// Whether the golden ratio decides, as opposed to the first choice.
    golden: bool,
    lang: Lang,
    budget: &'a Budget,
}

pub(super) fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    let start = position(question)?;
    let lesson = Lesson {
        ending: start.rules().ending(),
        misere: is_misere(start.rules()),
        golden: start.rules().is_golden(),
        start,
        lang: context.lang,
        budget: &context.budget,
    };
    let (a, b) = &lesson.start.pairs()[0];
    lesson.budget.charge(8.0 * cost::decimal(a.max(b).bits()))?;
    Ok(Value::Record(match question.choice(PART) {
        Part::Rules => lesson.rules(),
        Part::Map => lesson.map()?,
        Part::Why => lesson.why()?,
        Part::Sheet => lesson.sheet()?,
        Part::Side => lesson.side()?,
        Part::Answer => lesson.winner()?,
    }))
}

impl Lesson<'_> {
    fn blocks(&self, said: Text) -> Value {
        Value::Prose(Prose::parse(&self.lang.say(&said)))
    }

    fn sides(&self) -> Text {
        let (a, b) = &self.start.pairs()[0];
        Text::joined([a, b], " × ")
    }

    fn sides_up_to(&self, most: u64) -> Result<[u64; 2]> {
        let (a, b) = &self.start.pairs()[0];
        within(A.name, a, 1, &most.into())?;
        within(B.name, b, 1, &most.into())?;
        Ok([a, b].map(|side| side.to_u64().unwrap_or(most)))
    }

    fn rules(&self) -> Members {
        let (until, stop) = match self.ending {
            Ending::Zero => (say!(euclid_fact_zero), say!(euclid_stop_zero)),
            Ending::Equal => (say!(euclid_fact_equal), say!(euclid_stop_equal)),
            Ending::Multiple => (say!(euclid_fact_multiple), say!(euclid_stop_multiple)),
        };
        let facts = [self.sides(), until, say!(euclid_fact_last_move, misere = self.misere)];
        let how = self.blocks(say!(euclid_how_to_play, stop, misere = self.misere));
        vec![("facts", Value::Tuple(facts.map(Value::Said).into())), ("how", how)]
    }

    fn map(&self) -> Result<Members> {
        let ([across, up], rules) = (self.sides_up_to(LARGEST_MAP)?, self.start.rules());
        let grid = |mark: &dyn Fn(Position) -> Result<char>| {
            let row = |b| (1..=across).map(|a| mark(Position::new(a, b, rules)?)).collect();
            (1..=up).map(row).map(|row: Result<_>| row.map(Value::Text)).collect::<Result<_>>()
        };
        let winners =
            grid(&|cell| Ok(if cell.winner(self.budget)? == Winner::First { 'w' } else { 'l' }))?;
        let forced = (!rules.is_golden())
            .then(|| grid(&|cell| Ok(if cell.is_forced(self.budget)? { 'f' } else { '-' })));
        Ok(vec![
            ("winners", Value::Tuple(winners)),
            ("forced", forced.transpose()?.map(Value::Tuple).into()),
            ("overlay", Value::Said(say!(euclid_overlay, golden = self.golden))),
            ("moral", Value::Said(say!(euclid_overlay_moral, golden = self.golden))),
        ])
    }

    fn perfect_game(&self) -> Result<Members> {
        self.sides_up_to(LONGEST_SIDE)?;
        let (mut position, mut history) = (self.start.clone(), Vec::new());
        for step in steps(&self.start, self.budget)? {
            let step = step?;
            position = position.replacing(0, step.rest);
            history.push(Value::Record(vec![
                ("times", step.times.into()),
                ("choices", step.choices.into()),
                ("board", numbers(&position)),
            ]));
        }
        let winner = self.start.winner(self.budget)?.player();
        let result = match history.len() {
            0 => say!(euclid_no_move_at_all, winner),
            moves => say!(euclid_perfect_result, moves, winner),
        };
        Ok(vec![
            ("start", numbers(&self.start)),
            ("history", Value::Tuple(history)),
            ("result", Value::Said(result)),
        ])
    }

    fn why(&self) -> Result<Members> {
        let end = match self.ending {
            Ending::Zero => say!(euclid_band_zero, misere = self.misere),
            Ending::Equal => say!(euclid_band_equal),
            Ending::Multiple => say!(euclid_band_multiple),
        };
        let (chart, moral) = match self.golden {
            true => ("ratios", say!(euclid_chart_moral_band, end)),
            false => ("choices", say!(euclid_chart_moral_choice, misere = self.misere)),
        };
        let mut members = self.perfect_game()?;
        members.extend([
            ("chart", Value::Text(chart.into())),
            ("title", Value::Said(say!(euclid_chart_title, golden = self.golden))),
            ("intro", Value::Said(say!(euclid_chart_intro, golden = self.golden))),
            ("moral", Value::Said(moral)),
        ]);
        Ok(members)
    }

    fn sheet(&self) -> Result<Members> {
        let square = Position::new(1, 1, self.start.rules())?.winner(self.budget)?;
        let pattern = match self.golden {
            true => say!(euclid_pattern_wedge, diagonal = square == Winner::First),
            false => say!(euclid_pattern_choice, misere = self.misere),
        };
        let mut members = self.perfect_game()?;
        members.extend([
            ("longest", self.start.length(self.budget)?.longest().clone().into()),
            ("wonder", Value::Said(say!(euclid_wonder, golden = self.golden))),
            ("pattern", self.blocks(pattern)),
        ]);
        Ok(members)
    }

    fn side(&self) -> Result<Members> {
        let (sides, winner) = (self.sides(), self.start.winner(self.budget)?.player());
        Ok(vec![("reason", self.blocks(say!(euclid_wrong_side, sides, winner)))])
    }

    /// The answer to read, and the same to copy, with no number shortened.
    fn winner(&self) -> Result<Members> {
        let winner = self.start.winner(self.budget)?.player();
        let rest = self.start.winning_replacement(self.budget)?.map(|(_, rest)| rest);
        let step = rest.map(|rest| Step::to(&self.start, rest, self.budget)).transpose()?;
        let said = |write: fn(&Int) -> Text| match &step {
            _ if self.start.is_over() => say!(euclid_no_move_at_all, winner),
            Some(Step { times, rest, .. }) => {
                let after = self.start.replacing(0, rest.clone());
                let (a, b) = &after.pairs()[0];
                let (digits, sides) = (write(times), Text::joined([a, b].map(write), " × "));
                say!(euclid_answer_first, digits, times, all = rest.is_zero(), sides)
            }
            None => say!(euclid_answer_second),
        };
        Ok(vec![
            ("answer", self.blocks(said(Int::say))),
            ("whole", Value::Said(said(|number| number.to_string().say()))),
        ])
    }
}
