//! Who wins where: a strip for one number, and a grid for two.

use std::ops::RangeInclusive;

use super::say::Rules;
use super::theory::Solver;
use super::theory::faults::HeapsFault;
use crate::error::{Limit, Things};
use crate::words::Text;
use crate::words::canvas::{Canvas, DARK, Font, INK, LIGHT, MUTED, NONE, PAPER, Pen, RULE};
use crate::words::prose::wrap_to;
use crate::{Budget, Error, ErrorKind, Int, Lang, Moment, Result, Winner};

const MOST_CELLS: u64 = 500;
const MOST_ROWS: u64 = 200;
const MOST_DIGITS: u32 = 18;
/// A picture this wide still prints at a size that can be read.
const ROOM: f64 = 560.0;
const CAPTION_LENGTH: usize = 72;
const MOST_CAPTIONS: usize = 8;
const STRIP_HEIGHT: f64 = 44.0;
const LARGEST_CELL: f64 = 44.0;
const LEGEND_HEIGHT: f64 = 34.0;
const LABEL: Font = Font::new(14.0, INK);
const TICK: Font = Font::new(13.0, MUTED);

/// Who wins each cell. It is `None` in a blank picture, and where the rule fails.
type Cells = Vec<Option<Winner>>;

/// One or two sides, followed by `fixed`, must make a position.
pub(super) fn draw(
    solver: &mut Solver,
    sides: &[RangeInclusive<Int>],
    fixed: &[Int],
    moment: &Moment,
    lang: Lang,
    budget: &Budget,
) -> Result<String> {
    if let Moment::After(_) = moment {
        return Err(Error::from(HeapsFault::PictureHasNoTurns).at("turn"));
    }
    let limit =
        if sides.len() == 1 { (Things::Cells, MOST_CELLS) } else { (Things::Rows, MOST_ROWS) };
    let sides = sides
        .iter()
        .zip(["a", "b"])
        .map(|(side, field)| short(side, limit).map_err(|error| error.at(field)));
    let sides = sides.collect::<Result<Vec<_>>>()?;
    let is_blank = *moment == Moment::Blank;
    let count = sides.iter().map(Vec::len).product();
    let cells = if is_blank { vec![None; count] } else { solve(solver, &sides, fixed, budget)? };
    let legend = if is_blank { 0.0 } else { LEGEND_HEIGHT };
    let (mut canvas, height) = match &sides[..] {
        [across, up] => grid(across, up, &cells, legend),
        _ => strip(&sides[0], &cells, legend),
    };
    let mut captions = Vec::new();
    if !is_blank {
        for (winner, left, caption) in [
            (Winner::First, 20.0, say!(heaps_picture_won)),
            (Winner::Second, 20.0 + ROOM / 2.0, say!(heaps_picture_lost)),
        ] {
            canvas.rect(
                (left, height + 16.0),
                (16.0, 16.0),
                Pen::new(colours(Some(winner)).0, INK, 0.6),
            );
            canvas.text((left + 24.0, height + 24.0), &lang.say(&caption), LABEL.starting());
        }
        let rules =
            wrap_to(&lang.say(&Rules::of(solver, sides.len() + fixed.len())), CAPTION_LENGTH);
        let clipped = |line: &str| line.chars().take(CAPTION_LENGTH).collect::<String>();
        captions.extend(rules.lines().take(MOST_CAPTIONS).map(clipped));
        captions.extend((rules.lines().count() > MOST_CAPTIONS).then(|| "…".into()));
        captions.extend(cells.contains(&None).then(|| lang.say(&say!(heaps_picture_faulty))));
    }
    let numbers = Text::listed(fixed, Int::clone);
    captions.extend((!fixed.is_empty()).then(|| lang.say(&say!(heaps_picture_fixed, numbers))));
    Ok(canvas.finish(&lang.say(&say!(heaps_picture_title)), &captions))
}

fn short(side: &RangeInclusive<Int>, (things, most): (Things, u64)) -> Result<Vec<u64>> {
    let digits = Limit::Picture { things: Things::DigitsInANumber, most: MOST_DIGITS.into() };
    if side.end() - side.start() >= most {
        return Err(Limit::Picture { things, most }.into());
    }
    let last = side.end().to_u64().filter(|&last| last < 10_u64.pow(MOST_DIGITS)).ok_or(digits)?;
    Ok((side.start().to_u64().unwrap_or(0)..=last).collect())
}

/// The second number runs fastest. A formula that fails, as in a division by 0, costs only its cells.
fn solve(solver: &mut Solver, sides: &[Vec<u64>], fixed: &[Int], budget: &Budget) -> Result<Cells> {
    let (mut cells, mut failure) = (Vec::new(), None);
    for &a in &sides[0] {
        for b in sides.get(1).map_or(vec![None], |side| side.iter().copied().map(Some).collect()) {
            let numbers = [a].into_iter().chain(b).map(Int::from).chain(fixed.iter().cloned());
            budget.spend(100 * (1 + fixed.len() as u64))?;
            cells.push(match solver.mover_wins(&numbers.collect::<Vec<_>>(), budget) {
                Ok(is_won) => Some(Winner::first_if(is_won)),
                Err(error) if error.kind() != ErrorKind::BadInput => return Err(error),
                Err(error) => {
                    failure.get_or_insert(error);
                    None
                }
            });
        }
    }
    let is_formula = |error: &Error| matches!(error.downcast(), Some(HeapsFault::Fails { .. }));
    match failure {
        Some(error) if !is_formula(&error) || cells.iter().all(Option::is_none) => Err(error),
        _ => Ok(cells),
    }
}

/// A cell's fill, and the ink that reads on it.
fn colours(winner: Option<Winner>) -> (&'static str, &'static str) {
    match winner {
        Some(Winner::First) => (DARK, PAPER),
        Some(Winner::Second) => (LIGHT, INK),
        None => (PAPER, INK),
    }
}

/// The canvas with `below` to spare, and the height of what is on it.
fn strip(heaps: &[u64], cells: &Cells, below: f64) -> (Canvas, f64) {
    let widest = LABEL.bold().width_of(&heaps[heaps.len() - 1].to_string()) + 10.0;
    let columns = [10, 5].into_iter().find(|&columns| columns as f64 * widest <= ROOM).unwrap_or(2);
    let width = ROOM / columns as f64;
    let height = heaps.len().div_ceil(columns) as f64 * (STRIP_HEIGHT + 8.0) - 8.0;
    let mut canvas = Canvas::new(ROOM, height + below);
    for (index, (heap, &winner)) in heaps.iter().zip(cells).enumerate() {
        let (x, y) =
            ((index % columns) as f64 * width, (index / columns) as f64 * (STRIP_HEIGHT + 8.0));
        let (fill, ink) = colours(winner);
        canvas.rect(
            (x, y),
            (width, STRIP_HEIGHT),
            Pen::new(fill, if winner.is_some() { PAPER } else { INK }, 1.0),
        );
        canvas.text(
            (x + width / 2.0, y + STRIP_HEIGHT / 2.0),
            &heap.to_string(),
            Font::new(14.0, ink).bold(),
        );
    }
    (canvas, height)
}

/// As [`strip`]. The first number runs across and the second upward.
fn grid(across: &[u64], up: &[u64], cells: &Cells, below: f64) -> (Canvas, f64) {
    let label_width = |side: &[u64]| TICK.width_of(&side[side.len() - 1].to_string());
    let margin = label_width(up) + 30.0;
    let longest = across.len().max(up.len()) as f64;
    // Whole pixels leave no seams between the cells.
    let cell = ((ROOM - margin) / longest).floor().clamp(1.0, LARGEST_CELL);
    let (width, height) = (across.len() as f64 * cell, up.len() as f64 * cell);
    let left = ((ROOM - width) / 2.0).max(margin).round();
    let mut canvas = Canvas::new(ROOM, height + 42.0 + below);
    for (column, winners) in cells.chunks(up.len()).enumerate() {
        let mut bottom = height;
        for run in winners.chunk_by(|low, high| low == high) {
            let tall = run.len() as f64 * cell;
            bottom -= tall;
            if run[0].is_some() {
                let pen = Pen::new(colours(run[0]).0, NONE, 0.0);
                canvas.rect((left + column as f64 * cell, bottom), (cell, tall), pen);
            }
        }
    }
    if cell >= 8.0 || below == 0.0 {
        let pen = Pen::new(NONE, if below == 0.0 { RULE } else { PAPER }, 0.8);
        for x in (1..across.len()).map(|column| left + column as f64 * cell) {
            canvas.line(&[(x, 0.0), (x, height)], pen);
        }
        for y in (1..up.len()).map(|row| row as f64 * cell) {
            canvas.line(&[(left, y), (left + width, y)], pen);
        }
    }
    canvas.rect((left, 0.0), (width, height), Pen::new(NONE, INK, 1.5));
    let ticks = |side: &[u64], apart: f64| {
        let every = [1, 2, 5, 10, 20, 50]
            .into_iter()
            .find(|&every| every as f64 * cell >= apart)
            .unwrap_or(100);
        let round = side.iter().enumerate().filter(|(_, number)| *number % every == 0);
        let mut ticks: Vec<_> =
            round.map(|(at, number)| ((at as f64 + 0.5) * cell, number.to_string())).collect();
        ticks.extend(ticks.is_empty().then(|| (cell / 2.0, side[0].to_string())));
        ticks
    };
    for (x, number) in ticks(across, label_width(across) + 6.0) {
        canvas.text((left + x, height + 13.0), &number, TICK);
    }
    for (y, number) in ticks(up, 18.0) {
        canvas.text((left - 7.0, height - y), &number, TICK.ending());
    }
    canvas.text((left + width / 2.0, height + 33.0), "a", LABEL.bold());
    canvas.text((left - margin + 6.0, height / 2.0), "b", LABEL.bold());
    (canvas, height + 42.0)
}
