//! A frogs puzzle being solved. A move is the cell that a stone leaves.

use super::answers::{start, voice};
use super::explain::explain;
use super::figures::numbered;
use super::hints::{self, Hop, Voice};
use super::lesson::TooLargeToSearch;
use super::options::{A, B, BOARD, LEAD_OF_RUNS, RUNS};
use super::summary;
use super::theory::{Board, Colour, Judgement, Move, Puzzle, Start, Walk};
use crate::ask::{Arg, Field, Question, Slot, Texts, Value, affordable};
use crate::error::{Fault, at_least};
use crate::play::options::MOVES;
use crate::play::{
    Arena, Asked, Attempt, Coach, Dialogue, Dice, Ending, Harm, MOST_LEGAL, Mover, Players, Script,
    Shown, Stage, Worth, listed,
};
use crate::words::{Say, Text};
use crate::{Budget, Error, Int, Lang, Prose, Result, Winner};

/// On the page, a hint that is slower than this is not worth waiting for.
const UNITS_FOR_A_HINT: u64 = 3_000_000_000;
/// The last move of a game must not wait long to be compared with the best.
const UNITS_FOR_THE_ENDING: u64 = 1_000_000_000;

pub(super) struct Pond {
    walk: Walk,
    voice: Voice,
    /// A search from this board has been refused, and need not be tried again.
    is_past_the_limit: bool,
}

#[derive(Debug, PartialEq)]
pub(super) struct RunsAreAmbiguous {
    pub(super) turn: usize,
}

impl Fault for RunsAreAmbiguous {}

impl Say for RunsAreAmbiguous {
    fn say(&self) -> Text {
        say!(frogs_runs_are_ambiguous, turn = self.turn)
    }
}

impl Pond {
    pub(super) fn new(walk: Walk, voice: Voice) -> Self {
        Self { walk, voice, is_past_the_limit: false }
    }

    fn past_the_limit(&self) -> Text {
        say!(frogs_hint_past_the_limit, pond = self.voice.is_pond())
    }

    /// Whether the best move can be found. If not, the page says so in its own words.
    fn is_within_limit(&mut self, budget: &Budget) -> Result<bool> {
        if self.voice.is_pond() && !self.is_past_the_limit {
            self.is_past_the_limit =
                affordable(budget.within(UNITS_FOR_A_HINT, |budget| self.walk.distance(budget)))?
                    .is_none();
        }
        Ok(!self.is_past_the_limit)
    }
}

impl Arena for Pond {
    type Move = Move;
    type Position = Board;

    fn players(&self) -> Players {
        Players::One
    }

    fn bits(&self) -> usize {
        0
    }

    fn position(&self) -> Board {
        self.walk.board()
    }

    fn stage(&self) -> Stage {
        match self.walk.is_solved() {
            true => Stage::Over,
            false if self.walk.can_move() => Stage::Playing,
            false => Stage::Stuck,
        }
    }

    fn reset(&mut self) {
        self.walk.reset();
        self.is_past_the_limit = false;
    }

    fn read(&mut self, text: &str, budget: &Budget) -> Result<Attempt<Move>> {
        self.walk.admit_move(budget)?;
        let (from, to) = Puzzle::parse_move(text)?;
        Ok(self.walk.read(from, to).map_err(|illegal| self.voice.illegal(illegal)))
    }

    fn apply(&mut self, step: &Move) {
        self.walk.make(*step);
        self.is_past_the_limit = false;
    }

    fn legal(&mut self, budget: &Budget) -> Result<Vec<Move>> {
        if self.walk.is_solved() {
            Ok(Vec::new())
        } else {
            self.walk.legal_moves(MOST_LEGAL, budget)
        }
    }

    fn worth(&mut self, budget: &Budget) -> Result<Worth> {
        Ok(self.walk.distance(budget)?.map_or(Worth::Lost, Worth::Distance))
    }

    fn best(&mut self, budget: &Budget) -> Result<Option<Move>> {
        self.walk.best_move(budget)
    }

    fn judge(&mut self, step: &Move, budget: &Budget) -> Result<Option<Harm>> {
        let mut judge = |budget: &Budget| self.walk.judge(*step, budget);
        let judgement = match self.voice {
            Voice::Stones => judge(budget)?,
            Voice::Pond => {
                affordable(budget.within(UNITS_FOR_A_HINT, judge))?.ok_or(TooLargeToSearch)?
            }
        };
        self.apply(step);
        Ok(match judgement {
            Judgement::Fine => None,
            Judgement::Wasteful => Some(Harm::Detour),
            Judgement::Fatal => Some(Harm::DeadEnd),
        })
    }

    fn spell(&self, step: &Move) -> String {
        step.notation(self.walk.gaps())
    }
}

impl Coach for Pond {
    fn describe(&self, step: &Move) -> Text {
        Hop::of(*step, &self.walk).say()
    }

    fn nudge(&mut self, budget: &Budget) -> Result<Text> {
        let (start, rules) = (self.walk.start(), self.walk.start().rules());
        let (is_sorting, is_sides) = match start {
            Start::Sides(..) => (true, true),
            Start::Puzzle(puzzle) => (puzzle.order().is_some(), false),
        };
        let (has_two_colours, pond) = (start.sides().jumps() > 0, self.voice.is_pond());
        let hint = match rules.reach {
            2 if is_sorting && has_two_colours && (!rules.jump_any || self.walk.gaps() == 1) => {
                say!(frogs_hint_alternate, pond)
            }
            2.. if has_two_colours && (is_sorting || pond) => {
                say!(frogs_hint_look_for_jumps, pond)
            }
            _ => say!(frogs_hint_work_backward),
        };
        // Two sides that can jump can always swap, and every move can be taken back.
        let needs_no_search = is_sides && rules.reach > 1 && !rules.forward_only;
        Ok(match self.walk.is_solved() {
            true => say!(frogs_hint_solved),
            false if needs_no_search => hint,
            false if !self.is_within_limit(budget)? => self.past_the_limit(),
            false => self.walk.distance(budget)?.map_or(say!(frogs_hint_dead_end), |_| hint),
        })
    }

    fn hinted(&mut self, budget: &Budget) -> Result<Option<Move>> {
        if self.is_within_limit(budget)? { self.best(budget) } else { Ok(None) }
    }

    fn advice(&mut self, budget: &Budget) -> Result<Text> {
        Ok(match self.hinted(budget)? {
            Some(step) if self.voice.is_pond() => {
                say!(frogs_hint_play, hop = self.voice.moving(step, &self.walk))
            }
            Some(step) => say!(play_advice, step = self.describe(&step)),
            None if self.is_past_the_limit => self.past_the_limit(),
            None => self.nudge(budget)?,
        })
    }

    fn reason(&mut self, lang: Lang, budget: &Budget) -> Result<Prose> {
        let hints = match self.is_within_limit(budget)? {
            true => hints::reason(&mut self.walk, self.voice, budget)?,
            false => self.past_the_limit(),
        };
        Ok(Prose::parse(&lang.say(&hints)))
    }

    fn explain(&self, lang: Lang, budget: &Budget) -> Result<Prose> {
        explain(&self.walk.puzzle(budget)?, lang, budget)
    }

    fn ending(&mut self, moves: usize, budget: &Budget) -> Result<Ending> {
        if self.stage() == Stage::Stuck {
            return Ok(Ending::of_puzzle(Stage::Stuck, moves, None));
        }
        let units = if self.voice.is_pond() { UNITS_FOR_THE_ENDING } else { u64::MAX };
        let best = budget
            .within(units, |budget| Walk::new(self.walk.start().clone(), budget)?.distance(budget));
        let best = affordable(best)?.flatten();
        Ok(Ending::of_puzzle(Stage::Over, moves, best))
    }
}

impl Asked for Pond {
    const START: &[Field] = &[A, B, BOARD];

    fn open(question: &Question, budget: &Budget) -> Result<Self> {
        let pond = Self::open_unwatched(question, budget)?;
        // Every move that is listed comes with its board.
        let moves = question.moves(MOVES).map_or(0, Texts::len) + MOST_LEGAL;
        pond.walk.admit_board(budget)?;
        budget.admit_memory(pond.walk.cell_count() as f64 * moves as f64).map(|()| pond)
    }

    fn open_unwatched(question: &Question, budget: &Budget) -> Result<Self> {
        Ok(Self::new(Walk::new(start(question, budget)?, budget)?, voice(question)))
    }

    fn pick_start(question: &mut Question, dice: &mut Dice, _: &Budget) -> Result<()> {
        question.set(Slot::Field(A), Arg::Int(dice.between(3, 4).into()));
        Ok(())
    }

    fn script(question: &Question) -> Result<Script<'_, Self>> {
        match question.numbers(RUNS) {
            Some(runs) => in_runs(|| runs.iter(), question.choice(LEAD_OF_RUNS)),
            None => Ok(listed(question.moves(MOVES).into_iter().flat_map(Texts::iter))),
        }
    }
}

impl Shown for Pond {
    fn shown(&self) -> Value {
        Value::Text(self.walk.board().to_string())
    }

    fn record(&self, step: &Move, budget: &Budget) -> Result<Vec<(&'static str, Value)>> {
        budget.charge(10.0 * self.walk.cell_count() as f64)?;
        let mut after = self.walk.board();
        after.apply(*step);
        Ok(Hop::of(*step, &self.walk).members(after.to_string()))
    }
}

impl Dialogue for Pond {
    fn rules(&self, _: &Question, budget: &Budget) -> Result<Text> {
        let puzzle = self.walk.puzzle(budget)?;
        let notation = say!(frogs_notation, one_gap = puzzle.gaps() == 1);
        Ok(summary::of_puzzle(&puzzle, say!(frogs_to_play, notation)))
    }

    fn board(&self) -> Text {
        numbered(&self.walk.board()).say()
    }

    fn prompt(&self, _: Option<Winner>) -> Text {
        say!(frogs_prompt)
    }

    fn announce(&self, step: &Move, _: Mover) -> Text {
        Text::joined([self.describe(step), ".".say()], "")
    }
}

/// The colours take turns, each making so many forward moves.
pub(super) fn in_runs<'a, R: Iterator<Item = Int> + 'a>(
    runs: impl Fn() -> R,
    lead: Colour,
) -> Result<Script<'a, Pond>> {
    runs().try_for_each(|run| at_least("runs", &run, 1))?;
    let colours = if lead == Colour::A { ['A', 'B'] } else { ['B', 'A'] };
    let lengths = runs().map(|run| run.to_usize().unwrap_or(usize::MAX));
    let movers = colours
        .into_iter()
        .cycle()
        .zip(lengths)
        .flat_map(|(own, run)| std::iter::repeat_n(own, run));
    let mut movers = movers.zip(1..);
    Ok(Box::new(move |pond, budget| {
        let Some((own, turn)) = movers.next() else { return Ok(None) };
        pond.walk.admit_move(budget)?;
        let mut forward = pond.legal(budget)?;
        forward.retain(|step| {
            Hop::of(*step, &pond.walk).colour == own && (step.to() > step.from()) == (own == 'A')
        });
        match forward[..] {
            [] => Ok(Some(Err(say!(frogs_run_too_long, colour = own)))),
            [step] => Ok(Some(Ok(step))),
            _ => Err(Error::from(RunsAreAmbiguous { turn }).at("runs")),
        }
    }))
}
