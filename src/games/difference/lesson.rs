//! What the page says about the game, under the rules in force.

use super::answers::board;
use super::explain::multiples;
use super::options::{PART, Part};
use super::theory::Board;
use crate::ask::{Context, Question, Value};
use crate::number::cost;
use crate::words::{Say, Text};
use crate::{Budget, Int, Lang, Play, Prose, Result, Winner};

/// The most numbers of a finished board that the page draws.
const MOST_DRAWN: u64 = 200;

/// All that is settled before the first move.
struct Outlook {
    board: Board,
    misere: bool,
    gcd: Int,
    length: Int,
    winner: Winner,
}

impl Outlook {
    fn of(board: Board, play: Play, budget: &Budget) -> Result<Self> {
        budget.charge(12.0 * cost::decimal(board.largest().bits()))?;
        let gcd = board.gcd(budget)?;
        let (length, winner) = (board.length_given(&gcd, budget)?, board.winner(play, budget)?);
        Ok(Self { board, misere: play == Play::Misere, gcd, length, winner })
    }

    /// The numbers written in one game, unless they are too many to draw.
    fn written(&self, budget: &Budget) -> Result<Option<Value>> {
        if self.size() > MOST_DRAWN {
            return Ok(None);
        }
        budget.admit_numbers(MOST_DRAWN as usize, self.board.largest().bits())?;
        budget.charge(MOST_DRAWN as f64 * cost::decimal(self.board.largest().bits()))?;
        let written = self.board.line(&budget.in_total())?.collect::<Result<Vec<_>>>()?;
        Ok(Some(Value::numbers(written)))
    }

    fn size(&self) -> Int {
        &self.length + self.board.numbers().len() as u64
    }

    fn equation(&self, lang: Lang) -> String {
        let [largest, gcd, length] =
            [self.board.largest(), &self.gcd, &self.length].map(|number| lang.say(number));
        format!("{largest} ÷ {gcd} − {} = {length}", self.board.numbers().len())
    }

    /// How long every game lasts, and who wins. `digits` is the length as it is to be shown.
    fn result(&self, digits: impl Say) -> Text {
        let (length, misere, winner) = (&self.length, self.misere, self.winner.player());
        match length.is_zero() {
            true => say!(difference_result_no_move, misere, winner),
            false => say!(difference_result, digits, length, misere, winner),
        }
    }
}

pub(super) fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    let (lang, budget) = (context.lang, &context.budget);
    let outlook = Outlook::of(board(question)?, question.play(), budget)?;
    let Outlook { board, misere, gcd, length, winner } = &outlook;
    let (text, result) = (Value::Said, outlook.result(length));
    let blocks = |said: Text| Value::Prose(Prose::of(lang.say(&said)));
    let card = |title, intro| Value::Record(vec![("title", text(title)), ("intro", text(intro))]);
    Ok(Value::Record(match question.choice(PART) {
        Part::Rules => {
            let start = say!(difference_fact_start, numbers = board);
            let facts = vec![text(start), text(say!(difference_fact_last_move, misere))];
            let how = blocks(say!(difference_how_to_play, misere));
            vec![("facts", Value::Tuple(facts)), ("how", how)]
        }
        Part::Board => vec![
            ("winner", Value::Winner(*winner)),
            ("gcd", gcd.clone().into()),
            ("length", length.clone().into()),
            ("written", outlook.written(budget)?.into()),
            ("final", text(multiples(gcd, &outlook.size()))),
            ("result", text(result)),
        ],
        Part::Why => {
            let intro = say!(difference_multiples_intro, gcd, largest = board.largest());
            vec![
                ("multiples", card(say!(difference_multiples_title, gcd), intro)),
                ("parity", card(say!(difference_parity_title), say!(difference_parity_intro))),
                ("equation", Value::Text(outlook.equation(lang))),
                ("last", text(say!(difference_stuck, length, odd = length.is_odd(), misere))),
                ("verdict", text(say!(difference_verdict, winner = winner.player()))),
            ]
        }
        Part::Sheet => vec![
            ("order", text(say!(difference_any_order))),
            ("pattern", blocks(say!(difference_pattern, misere))),
        ],
        Part::Side if length.is_zero() => vec![("reason", blocks(result))],
        Part::Side => vec![("reason", blocks(say!(difference_wrong_side, result)))],
        Part::Answer => {
            vec![("answer", blocks(result)), ("whole", text(outlook.result(length.to_string())))]
        }
    }))
}
