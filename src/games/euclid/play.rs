//! A Game of Euclid being played on one pair. A move is the number that replaces the larger.

use super::answers::{self, numbers, under_rules};
use super::explain::explain;
use super::figures::ratio_in_brackets;
use super::options::{A, B, SQUARES};
use super::theory::Position;
use super::theory::advice::{Advice, Because, advice};
use crate::ask::{Arg, Field, Question, Slot, Value};
use crate::number::{Grouping, cost, read_int};
use crate::play::{
    Arena, Asked, Attempt, Coach, Dialogue, Dice, MOST_LEGAL, Players, Shown, Stage, Worth,
};
use crate::words::{Say, Text};
use crate::{Budget, Int, Lang, Prose, Result, Winner};

pub(super) struct Rectangle {
    start: Position,
    position: Position,
    /// Whether the player sees a rectangle, from which squares are cut.
    squares: bool,
}

impl Rectangle {
    pub(super) fn new(start: Position) -> Result<Self> {
        start.only_pair()?;
        Ok(Self { position: start.clone(), start, squares: false })
    }

    /// How many times the smaller number is taken, to leave `rest`.
    fn times(&self, rest: &Int) -> Int {
        let (a, b) = &self.position.pairs()[0];
        (a.max(b) - rest) / a.min(b)
    }

    /// What is left of the rectangle.
    fn leaving(&self, rest: &Int) -> Text {
        let after = self.position.replacing(0, rest.clone());
        let (a, b) = &after.pairs()[0];
        match rest.is_zero() {
            true => say!(euclid_leaving_nothing),
            false => say!(euclid_leaving, sides = Text::joined([a, b], " × ")),
        }
    }

    /// The third hint: a move, and a short reason for it.
    fn justified(&self, Advice { step, after, wins, because }: Advice) -> Text {
        let (squares, leaving) = (self.squares, self.leaving(&step.rest));
        let what = match (squares, step.choices == 1) {
            (false, true) => say!(euclid_hint_play_only, step),
            (false, false) => say!(euclid_hint_play, step),
            (true, true) => say!(euclid_hint_cut_only, leaving),
            (true, false) => say!(euclid_hint_cut, times = step.times, leaving),
        };
        let (a, b) = &after.pairs()[0];
        let why = match because {
            Because::LastMove => say!(euclid_because_last_move, wins),
            Because::LastReply => say!(euclid_because_last_reply),
            Because::Ratio => {
                say!(euclid_because_ratio, squares, wins, ratio = ratio_in_brackets(a, b))
            }
            Because::NextChoice => say!(euclid_because_next_choice, wins),
            Because::Forced { moves } => {
                say!(euclid_because_forced, moves, odd = moves.is_odd(), wins)
            }
        };
        Text::joined([what, why], "\n\n")
    }

    fn division_cost(&self) -> f64 {
        let (a, b) = &self.position.pairs()[0];
        2.0 * cost::divide(a.max(b).bits(), a.min(b).bits())
    }
}

impl Arena for Rectangle {
    type Move = Int;
    type Position = Position;

    fn players(&self) -> Players {
        Players::Two
    }

    fn bits(&self) -> usize {
        let (a, b) = &self.start.pairs()[0];
        a.max(b).bits()
    }

    fn position(&self) -> Position {
        self.position.clone()
    }

    fn stage(&self) -> Stage {
        if self.position.is_over() { Stage::Over } else { Stage::Playing }
    }

    fn reset(&mut self) {
        self.position = self.start.clone();
    }

    fn read(&mut self, text: &str, budget: &Budget) -> Result<Attempt<Int>> {
        let number = read_int(text, Grouping::Comma, budget)?;
        budget.charge(self.division_cost())?;
        Ok(match self.position.play(&number) {
            Ok(_) => Ok(number),
            Err(_) if self.squares && !self.position.is_over() => {
                Err(match self.position.move_count(budget)? {
                    most if most == 1 => say!(euclid_illegal_one_square),
                    most => say!(euclid_illegal_most_squares, most),
                })
            }
            Err(illegal) => Err(illegal.say()),
        })
    }

    fn apply(&mut self, step: &Int) {
        self.position = self.position.replacing(0, step.clone());
    }

    fn legal(&mut self, budget: &Budget) -> Result<Vec<Int>> {
        let mut moves = Vec::new();
        while moves.len() < MOST_LEGAL
            && let Some(number) = self.position.nth_move(&moves.len().into(), budget)?
        {
            budget.admit_numbers(6 * moves.len(), self.bits())?;
            moves.push(number);
        }
        Ok(moves)
    }

    fn worth(&mut self, budget: &Budget) -> Result<Worth> {
        self.position.winner(budget).map(Worth::of)
    }

    fn best(&mut self, budget: &Budget) -> Result<Option<Int>> {
        Ok(self.position.winning_replacement(budget)?.map(|(_, number)| number))
    }

    fn spell(&self, step: &Int) -> String {
        step.to_string()
    }
}

impl Coach for Rectangle {
    fn describe(&self, step: &Int) -> Text {
        let (a, b) = &self.position.pairs()[0];
        let taken = Text::joined([&self.times(step), a.min(b)], "·");
        Text::joined([Text::joined([a.max(b).say(), taken], " − "), step.say()], " = ")
    }

    fn nudge(&mut self, budget: &Budget) -> Result<Text> {
        let squares = self.squares;
        Ok(match self.worth(budget)? {
            _ if self.position.is_over() => say!(play_over),
            _ if self.position.move_count(budget)? == 1 => say!(euclid_nudge_one_move, squares),
            Worth::Won => say!(euclid_nudge, squares),
            _ => say!(play_no_winning_move),
        })
    }

    /// The winning move, or the only one.
    fn hinted(&mut self, budget: &Budget) -> Result<Option<Int>> {
        match self.best(budget)? {
            None => Ok(<[Int; 1]>::try_from(self.legal(budget)?).ok().map(|[only]| only)),
            best => Ok(best),
        }
    }

    fn advice(&mut self, budget: &Budget) -> Result<Text> {
        let Some(rest) = self.hinted(budget)? else { return self.nudge(budget) };
        Ok(match self.squares {
            true => say!(euclid_hint_cut, times = self.times(&rest), leaving = self.leaving(&rest)),
            false => say!(play_advice, step = self.describe(&rest)),
        })
    }

    fn reason(&mut self, lang: Lang, budget: &Budget) -> Result<Prose> {
        // A number is converted in full even where it is then shortened.
        budget.charge(6.0 * cost::decimal(self.bits()))?;
        let advice = advice(&self.position, budget)?;
        let said = advice.map_or(say!(play_over), |advice| self.justified(advice));
        Ok(Prose::parse(&lang.say(&said)))
    }

    fn explain(&self, lang: Lang, budget: &Budget) -> Result<Prose> {
        explain(&self.position, lang, budget)
    }
}

impl Asked for Rectangle {
    const START: &[Field] = &[A, B];

    fn open(question: &Question, _: &Budget) -> Result<Self> {
        Ok(Self { squares: question.flag(SQUARES), ..Self::new(answers::position(question)?)? })
    }

    /// At least five quotients, and a real choice after the first of them.
    fn pick_start(question: &mut Question, dice: &mut Dice, _: &Budget) -> Result<()> {
        loop {
            let (a, b) = (dice.between(34, 99), dice.between(13, 60));
            let pairs =
                std::iter::successors(Some((a, b)), |&(a, b)| (a % b > 0).then_some((b, a % b)));
            let quotients: Vec<_> = pairs.map(|(a, b)| a / b).collect();
            if a > b && quotients.len() >= 5 && quotients[1..3].iter().any(|&quotient| quotient > 1)
            {
                question.set(Slot::Field(A), Arg::Int(a.into()));
                question.set(Slot::Field(B), Arg::Int(b.into()));
                return Ok(());
            }
        }
    }
}

impl Shown for Rectangle {
    fn shown(&self) -> Value {
        numbers(&self.position)
    }

    fn record(&self, step: &Int, budget: &Budget) -> Result<Vec<(&'static str, Value)>> {
        budget.charge(self.division_cost())?;
        let after = self.position.replacing(0, step.clone());
        Ok(vec![("times", self.times(step).into()), ("board", numbers(&after))])
    }
}

impl Dialogue for Rectangle {
    fn rules(&self, _: &Question, _: &Budget) -> Result<Text> {
        Ok(under_rules(self.position.rules(), say!(euclid_how_to_type)))
    }

    fn board(&self) -> Text {
        say!(euclid_board, position = self.position)
    }

    fn prompt(&self, player: Option<Winner>) -> Text {
        player.map_or(say!(euclid_prompt), |who| say!(euclid_prompt_player, player = who.player()))
    }
}
