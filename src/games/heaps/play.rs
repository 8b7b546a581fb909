//! A take-away game being played. A move is typed as what it leaves.

use super::explain::explain;
use super::lesson::short_theorem;
use super::options::{A, NAMED};
use super::theorem;
use super::theory::reasons::Trap;
use super::theory::rule::Kind;
use super::theory::{Line, Move, Solver};
use super::{say, table};
use crate::ask::{Arg, Field, Question, Slot, Value};
use crate::play::{
    Arena, Asked, Attempt, Coach, Dialogue, Dice, MOST_LEGAL, Players, Shown, Stage, Worth,
};
use crate::words::Text;
use crate::{Budget, Int, Lang, Play, Prose, Result, Winner};

/// A start is good if its perfect game has this many positions.
const GOOD_LENGTH: usize = 6;
const UNITS_FOR_A_START: u64 = 200_000_000;

pub(super) struct Counters {
    pub(super) solver: Solver,
    start: Vec<Int>,
    pub(super) numbers: Vec<Int>,
}

impl Counters {
    /// The numbers must have been admitted. Solving them shows that every game from here ends.
    pub(super) fn new(mut solver: Solver, start: Vec<Int>, budget: &Budget) -> Result<Self> {
        solver.mover_wins(&start, budget)?;
        Ok(Self { solver, numbers: start.clone(), start })
    }

    pub(super) fn width(&self) -> usize {
        self.solver.rule.width()
    }

    pub(super) fn parts(&self) -> usize {
        self.numbers.len() / self.width()
    }

    /// Where to look for a winning move.
    fn clue(&self) -> Text {
        let (is_normal, is_sum) = (self.solver.play == Play::Normal, self.parts() > 1);
        let large = self.numbers.iter().filter(|heap| **heap > 1).count();
        match self.solver.rule.kind() {
            Kind::Nim(_) if !is_normal && large <= 1 => say!(heaps_clue_last_heaps),
            Kind::Nim(_) if self.numbers.len() > 1 => say!(heaps_clue_binary),
            Kind::Nim(_) => say!(heaps_clue_backwards),
            _ if is_normal && (is_sum || self.solver.rule.splits()) => say!(heaps_clue_values),
            Kind::Take(_) if !is_sum => say!(heaps_clue_remainders),
            Kind::Wythoff(_) if is_normal => say!(heaps_clue_pairs),
            Kind::Fibonacci if is_normal => say!(heaps_clue_fibonacci),
            _ => say!(heaps_clue_backwards),
        }
    }
}

impl Arena for Counters {
    type Move = Move;
    type Position = Vec<Int>;

    fn players(&self) -> Players {
        Players::Two
    }

    /// Every move holds a whole position.
    fn bits(&self) -> usize {
        self.start.iter().map(|number| number.bits() + 8 * size_of::<Int>()).sum()
    }

    fn position(&self) -> Vec<Int> {
        self.numbers.clone()
    }

    fn stage(&self) -> Stage {
        // This is a small part of what solving the start has already done.
        match self.solver.is_over(&self.numbers, &Budget::default()) {
            Ok(true) => Stage::Over,
            _ => Stage::Playing,
        }
    }

    fn reset(&mut self) {
        self.numbers.clone_from(&self.start);
    }

    fn read(&mut self, text: &str, budget: &Budget) -> Result<Attempt<Move>> {
        self.typed(text, budget)
    }

    fn apply(&mut self, step: &Move) {
        self.numbers = step.numbers().to_vec();
    }

    fn legal(&mut self, budget: &Budget) -> Result<Vec<Move>> {
        self.solver.moves(&self.numbers, MOST_LEGAL, budget)
    }

    fn worth(&mut self, budget: &Budget) -> Result<Worth> {
        Ok(Worth::of(Winner::first_if(self.solver.mover_wins(&self.numbers, budget)?)))
    }

    fn best(&mut self, budget: &Budget) -> Result<Option<Move>> {
        self.solver.winning_move(&self.numbers, budget)
    }

    fn spell(&self, step: &Move) -> String {
        step.to_string()
    }
}

impl Coach for Counters {
    fn describe(&self, step: &Move) -> Text {
        say::made(step)
    }

    fn nudge(&mut self, budget: &Budget) -> Result<Text> {
        Ok(match self.worth(budget)? {
            _ if self.solver.is_over(&self.numbers, budget)? => say!(play_over),
            Worth::Won => say!(heaps_nudge, clue = self.clue()),
            _ => say!(play_no_winning_move),
        })
    }

    fn reason(&mut self, lang: Lang, budget: &Budget) -> Result<Prose> {
        if self.solver.is_over(&self.numbers, budget)? {
            return Ok(Prose::of(lang.say(&say!(play_over))));
        }
        let best = self.best(budget)?;
        let lost = best.as_ref().map_or(&self.numbers[..], Move::numbers);
        let trap = self.solver.trap(lost, budget)?;
        // A law says more than a list of answers does.
        let is_listed = matches!(trap, Trap::Answers { .. }) && lost.len() == self.width();
        let theorem = if is_listed { short_theorem(&self.solver, budget)? } else { None };
        let why = match theorem.filter(|theorem| theorem.domain.holds(lost) == Some(true)) {
            Some(theorem) => say!(
                heaps_trap_theorem,
                applied = theorem::applied(&theorem, lost),
                law = theorem::law(&theorem, budget)?,
                you_win = best.is_some(),
            ),
            None => say::trapped(&trap, best.is_some()),
        };
        Ok(Prose::parse(&lang.say(&match best {
            Some(best) => say!(heaps_because_play, made = say::made(&best), trap = why),
            None => say!(heaps_because_lost, trap = why),
        })))
    }

    fn explain(&self, lang: Lang, budget: &Budget) -> Result<Prose> {
        explain(&mut self.solver.afresh(), &self.numbers, lang, budget)
    }
}

impl Asked for Counters {
    const START: &[Field] = &[A];

    fn open(question: &Question, budget: &Budget) -> Result<Self> {
        question.number(A)?;
        let (solver, numbers) =
            (table::solver(question)?, table::numbers(question).cloned().collect::<Vec<_>>());
        table::admit(&solver, &numbers)?;
        Self::new(solver, numbers, budget)
    }

    /// The first of some small starts whose game is long enough, or else the longest.
    fn pick_start(question: &mut Question, dice: &mut Dice, budget: &Budget) -> Result<()> {
        let solver = table::solver(question)?;
        let mut roll = |attempt: u64| match (solver.rule.kind(), solver.rule.width()) {
            (Kind::Nim(_), 1) => {
                [(2, 4), (4, 6), (6, 9)].map(|(least, most)| dice.between(least, most)).into()
            }
            (Kind::Fibonacci, _) => {
                [dice.between(14, 30)].into_iter().flat_map(|heap| [heap, heap - 1]).collect()
            }
            // The numbers may rise towards a goal.
            (_, width) if attempt >= 18 => vec![attempt - 18; width],
            (_, 1) => vec![dice.between(14, 25 + 2 * attempt)],
            (_, width) => {
                (0..width).map(|_| dice.between(4, 24 / width as u64)).collect::<Vec<_>>()
            }
        };
        let mut best: Option<(usize, Vec<Int>)> = None;
        budget.within(UNITS_FOR_A_START, |share| {
            for attempt in 0..20 {
                let start: Vec<Int> = roll(attempt).into_iter().map(Int::from).collect();
                let line = Line::new(solver.afresh(), start.clone(), &share.in_total());
                let length = line.map_or(0, |line| line.take(GOOD_LENGTH).count());
                if best.as_ref().is_none_or(|best| length > best.0) {
                    best = Some((length, start));
                }
                if length == GOOD_LENGTH {
                    break;
                }
            }
        });
        for (field, number) in NAMED.into_iter().zip(best.into_iter().flat_map(|best| best.1)) {
            question.set(Slot::Field(field), Arg::Int(number));
        }
        Ok(())
    }
}

impl Shown for Counters {
    fn shown(&self) -> Value {
        Value::numbers(&self.numbers)
    }

    fn record(&self, step: &Move, _: &Budget) -> Result<Vec<(&'static str, Value)>> {
        Ok(vec![
            ("part", Int::from(step.part() + 1).into()),
            ("before", Value::numbers(step.before())),
            ("after", Value::numbers(step.result())),
            ("k", step.k().cloned().into()),
            ("board", Value::numbers(step.numbers())),
        ])
    }
}

impl Dialogue for Counters {
    fn rules(&self, _: &Question, _: &Budget) -> Result<Text> {
        Ok(say::how_to_type(&self.solver, self.start.len()))
    }

    fn board(&self) -> Text {
        say::board(&self.numbers, self.width())
    }

    fn prompt(&self, player: Option<Winner>) -> Text {
        let is_sum = self.parts() > 1;
        match player {
            Some(player) => say!(heaps_prompt_player, is_sum, player = player.player()),
            None => say!(heaps_prompt, is_sum),
        }
    }
}
