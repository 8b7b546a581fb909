//! A difference game being played. A move is the number written.

use super::answers::{self, under_rules};
use super::explain::explain;
use super::options::{A, B};
use super::theory::{Board, Move, Slate};
use crate::ask::{Arg, Field, Question, Slot, Value};
use crate::number::{Grouping, cost, read_int};
use crate::play::{
    Arena, Asked, Attempt, Coach, Dialogue, Dice, MOST_LEGAL, Players, Shown, Stage, Worth,
};
use crate::words::{Say, Text};
use crate::{Budget, Int, Lang, Play, Prose, Result, Winner};

/// A board with more numbers is shortened.
const MOST_IN_FULL: usize = 200;

pub(super) struct Blackboard {
    start: Board,
    slate: Slate,
    play: Play,
    /// Whether anyone will see which two numbers a move subtracts.
    is_watched: bool,
    /// No move changes who wins, so it is worked out once.
    start_winner: Option<Winner>,
}

impl Blackboard {
    pub(super) fn new(start: Board, play: Play) -> Self {
        Self { slate: Slate::new(&start), start, play, is_watched: true, start_winner: None }
    }

    /// The move that text such as `15-9` spells, if those two numbers make a legal one.
    fn subtraction(&self, text: &str, budget: &Budget) -> Result<Option<Move>> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
        let terms = text.split_once(['-', '−']).map(|(left, right)| [left.trim(), right.trim()]);
        let Some(terms) = terms.filter(|terms| terms.iter().all(|term| is_digits(term))) else {
            return Ok(None);
        };
        let [larger, smaller] = terms.map(|term| read_int(term, Grouping::Comma, budget));
        Ok(self.slate.subtraction(&larger?, &smaller?))
    }
}

impl Arena for Blackboard {
    type Move = Move;
    type Position = Board;

    fn players(&self) -> Players {
        Players::Two
    }

    fn bits(&self) -> usize {
        self.start.largest().bits()
    }

    fn position(&self) -> Board {
        self.slate.board()
    }

    fn stage(&self) -> Stage {
        if self.slate.is_over() { Stage::Over } else { Stage::Playing }
    }

    fn reset(&mut self) {
        self.slate = Slate::new(&self.start);
    }

    fn read(&mut self, text: &str, budget: &Budget) -> Result<Attempt<Move>> {
        self.slate.admit_another(budget)?;
        if let Some(step) = self.subtraction(text, budget)? {
            return Ok(Ok(step));
        }
        let number = read_int(text, Grouping::Comma, budget)?;
        let attempt = match self.is_watched {
            true => self.slate.least_move_to(&number, budget)?,
            false => self.slate.any_move_to(&number, budget)?,
        };
        Ok(attempt.map_err(|illegal| illegal.say()))
    }

    fn apply(&mut self, step: &Move) {
        self.slate.play(step);
    }

    fn legal(&mut self, budget: &Budget) -> Result<Vec<Move>> {
        self.slate.legal_moves(MOST_LEGAL, budget)
    }

    fn worth(&mut self, budget: &Budget) -> Result<Worth> {
        let at_start = match self.start_winner {
            Some(winner) => winner,
            None => *self.start_winner.insert(self.start.winner(self.play, budget)?),
        };
        let has_first_move = (self.slate.count() - self.start.numbers().len()).is_multiple_of(2);
        Ok(if has_first_move == (at_start == Winner::First) { Worth::Won } else { Worth::Lost })
    }

    fn best(&mut self, budget: &Budget) -> Result<Option<Move>> {
        self.slate.board().next_move(budget)
    }

    fn spell(&self, step: &Move) -> String {
        step.to_string()
    }
}

impl Coach for Blackboard {
    fn describe(&self, step: &Move) -> Text {
        step.say()
    }

    fn nudge(&mut self, _: &Budget) -> Result<Text> {
        Ok(if self.slate.is_over() { say!(play_over) } else { say!(difference_nudge) })
    }

    fn reason(&mut self, lang: Lang, budget: &Budget) -> Result<Prose> {
        let board = self.slate.board();
        if board.is_over() {
            return Ok(Prose::of(lang.say(&say!(play_over))));
        }
        budget.charge(6.0 * cost::decimal(self.bits()))?;
        let (gcd, wins) = (board.gcd(budget)?, self.worth(budget)? == Worth::Won);
        let (missing, misere) = (board.length_given(&gcd, budget)?, self.play == Play::Misere);
        let paragraphs = [
            say!(difference_hint_missing, gcd, largest = board.largest(), missing),
            say!(difference_hint_parity, odd = missing.is_odd(), wins, misere),
        ];
        Ok(Prose::parse(&lang.say(&Text::joined(paragraphs, "\n\n"))))
    }

    fn explain(&self, lang: Lang, budget: &Budget) -> Result<Prose> {
        explain(&self.slate.board(), self.play, lang, budget)
    }
}

impl Asked for Blackboard {
    const START: &[Field] = &[A, B];

    fn open(question: &Question, _: &Budget) -> Result<Self> {
        Ok(Self::new(answers::board(question)?, question.play()))
    }

    fn open_unwatched(question: &Question, budget: &Budget) -> Result<Self> {
        Ok(Self { is_watched: false, ..Self::open(question, budget)? })
    }

    /// A gcd to be discovered, and a game of five to ten moves.
    fn pick_start(question: &mut Question, dice: &mut Dice, budget: &Budget) -> Result<()> {
        loop {
            let (gcd, size) = (dice.between(2, 8), dice.between(7, 12));
            let other = dice.between(2, size - 2);
            if Int::from(size).gcd(&other.into(), budget)? == 1 {
                question.set(Slot::Field(A), Arg::Int((gcd * other).into()));
                question.set(Slot::Field(B), Arg::Int((gcd * size).into()));
                return Ok(());
            }
        }
    }
}

impl Shown for Blackboard {
    fn shown(&self) -> Value {
        Value::numbers(self.slate.board().numbers())
    }

    fn record(&self, step: &Move, budget: &Budget) -> Result<Vec<(&'static str, Value)>> {
        let (larger, smaller) = (step.larger(), step.smaller());
        let mut members =
            vec![("larger", larger.clone().into()), ("smaller", smaller.clone().into())];
        // The number alone would be read back as the difference of the smallest pair.
        if self.slate.least_move_to(step.written(), budget)?.as_ref() != Ok(step) {
            members.push(("spelling", Value::Text(format!("{larger}-{smaller}"))));
        }
        Ok(members)
    }
}

impl Dialogue for Blackboard {
    fn rules(&self, _: &Question, _: &Budget) -> Result<Text> {
        Ok(under_rules(&self.slate.board(), self.play, say!(difference_how_to_type)))
    }

    fn board(&self) -> Text {
        let board = self.slate.board();
        let is_long = board.numbers().len() > MOST_IN_FULL;
        let numbers = if is_long { board.say() } else { Text::joined(board.numbers(), ", ") };
        say!(difference_board, numbers)
    }

    fn prompt(&self, player: Option<Winner>) -> Text {
        match player {
            Some(player) => say!(difference_prompt_player, player = player.player()),
            None => say!(difference_prompt),
        }
    }
}
