//! The answer and its reason, in the pond's words and at any size.

use super::{Members, blocks, by_formula, fewest, is_row};
use crate::games::frogs::say::moves;
use crate::games::frogs::summary::run_lengths;
use crate::games::frogs::theory::{Rules, Sides, Start};
use crate::number::cost;
use crate::words::Text;
use crate::{Budget, Int, Lang, Result};

const MOST_RUNS_IN_FULL: u64 = 25;

pub(super) fn answer(start: &Start, lang: Lang, budget: &Budget) -> Result<Members> {
    let (sides, total) = (admitted(start, budget)?, fewest(start, budget)?);
    let pads = say!(frogs_free_pads, count = sides.gaps);
    let mut sentences = vec![say!(frogs_pond_answer, a = sides.a, b = sides.b, pads, total)];
    if is_row(start) && start.rules().has_usual_jumps() {
        sentences.push(say!(frogs_pond_split, slides = sides.slides(), jumps = sides.jumps()));
    }
    Ok(vec![("blocks", blocks([Text::joined(sentences, " ")], lang)), ("value", total.into())])
}

pub(super) fn reason(start: &Start, budget: &Budget) -> Result<Vec<Text>> {
    let (sides, total) = (admitted(start, budget)?, fewest(start, budget)?);
    if by_formula(start).is_some() {
        return Ok(counted(&sides, start.rules()));
    }
    let (saved, usual) = (sides.fewest_moves() - &total, moves(sides.fewest_moves()));
    let saving = (is_row(start) && sides.jumps() > 0).then(|| match saved.is_zero() {
        true => say!(frogs_pond_no_saving, usual),
        false => say!(frogs_pond_saving, usual, saved = moves(&saved)),
    });
    Ok([say!(frogs_pond_searched, moves = moves(&total))].into_iter().chain(saving).collect())
}

fn admitted(start: &Start, budget: &Budget) -> Result<Sides> {
    let sides = start.sides();
    budget.charge(sides.cost() + 20.0 * cost::decimal(2 * sides.cell_count().bits()))?;
    Ok(sides)
}

fn pads(count: &Int) -> Text {
    say!(frogs_pads, count)
}

fn counted(sides: &Sides, Rules { forward_only, jump_any, .. }: Rules) -> Vec<Text> {
    let Sides { a, b, gaps, .. } = sides;
    let (jumps, slides, total) = (sides.jumps(), sides.slides(), sides.fewest_moves());
    let moves = moves(&total);
    if total.is_zero() {
        return vec![say!(frogs_pond_empty)];
    }
    if jumps.is_zero() {
        return vec![say!(frogs_pond_one_kind, way = pads(gaps), animals = a + b, gaps, moves)];
    }
    let (passing, travel) = (say!(frogs_pond_jumps, a, b, jumps), &jumps * 2 + &slides);
    let (a_each, b_each) = (b + gaps, a + gaps);
    let (a_way, b_way) = (pads(&a_each), pads(&b_each));
    let mut lines = match jump_any {
        true => vec![passing, say!(frogs_pond_trains, a, b, trains = a + b - 1, total)],
        false => vec![
            say!(frogs_pond_travel, a, b, a_each, b_each, a_way, b_way, total = pads(&travel)),
            passing,
            say!(frogs_pond_bound, travel, jumps, slides, total, forward_only),
        ],
    };
    if *gaps > 1 {
        let ((approach, crossing), spare) = (sides.approach_and_crossing(), gaps - 1);
        let (departure, spare) = (&spare * b, pads(&spare));
        lines.push(say!(frogs_pond_close_up, spare, approach, crossing, departure, moves));
    }
    let count = a + b + 1;
    let runs = run_lengths(sides, &count, count > MOST_RUNS_IN_FULL);
    lines.push(say!(frogs_pond_runs, runs, moves));
    lines
}
