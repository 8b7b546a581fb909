//! Who wins each pair of a rectangle, with what decides it: the golden ratio, or who has a choice.

use std::ops::RangeInclusive;

use super::{LABEL, LEAST_RULED, Legend, ending, players, rule, short_enough};
use crate::Moment;
use crate::error::{Limit, Things, at_least};
use crate::games::euclid::theory::{EuclidFault, Position, Rectangle, Rules};
use crate::words::canvas::{
    ACCENT, Canvas, Font, INK, LIGHT, MUTED, NONE, PAPER, Pen, Point, RULE,
};
use crate::{Budget, Error, Int, Lang, Result, Winner};

const MOST_ROWS: u64 = 200;
const ROOM: f64 = 600.0;
const LARGEST_CELL: f64 = 40.0;
const AXIS_HEIGHT: f64 = 42.0;
const TICK: Font = Font::new(12.0, MUTED);
const PHI: f64 = 1.618_033_988_749_895;

/// The numbers along one side.
#[derive(Clone, Copy)]
struct Axis {
    first: u64,
    len: u64,
}

impl Axis {
    fn new(field: &'static str, range: &RangeInclusive<Int>) -> Result<Self> {
        at_least(field, range.start(), 1)?;
        let (first, last) = (short_enough(range.start())?, short_enough(range.end())?);
        if last - first >= MOST_ROWS {
            let crowded = Limit::Picture { things: Things::Rows, most: MOST_ROWS };
            return Err(Error::from(crowded).at(field));
        }
        Ok(Self { first, len: last - first + 1 })
    }

    fn numbers(self) -> std::ops::Range<u64> {
        self.first..self.first + self.len
    }

    /// The two ends of the side, where each number is at the middle of its cell.
    fn edges(self) -> (f64, f64) {
        (self.first as f64 - 0.5, (self.first + self.len) as f64 - 0.5)
    }

    fn label_width(self) -> f64 {
        TICK.width_of(&(self.first + self.len - 1).to_string())
    }

    /// The round numbers that are at least `apart` cells from each other, or else the first number.
    fn ticks(self, apart: f64) -> Vec<u64> {
        let every = [1, 2, 5, 10, 20].into_iter().find(|&every| every as f64 >= apart);
        let round = self.numbers().filter(|number| number % every.unwrap_or(50) == 0);
        Some(round.collect::<Vec<_>>())
            .filter(|ticks| !ticks.is_empty())
            .unwrap_or(vec![self.first])
    }
}

/// `a` runs across and `b` upward. A grid has no turns, so [`Moment::After`] is an error.
pub(crate) fn draw_grid(
    a: RangeInclusive<impl Into<Int>>,
    b: RangeInclusive<impl Into<Int>>,
    rules: Rules,
    moment: &Moment,
    lang: Lang,
    budget: &Budget,
) -> Result<String> {
    if let Moment::After(_) = moment {
        return Err(Error::from(EuclidFault::GridHasNoTurns).at("turn"));
    }
    let rectangle = Rectangle::new(a, b, rules)?;
    let (a, b) = (Axis::new("a", &rectangle.a)?, Axis::new("b", &rectangle.b)?);
    let filled = *moment == Moment::Whole;
    // Whole pixels leave no seams between the cells.
    let cell = (ROOM / a.len.max(b.len) as f64).floor().min(LARGEST_CELL);
    let (width, height) = (a.len as f64 * cell, b.len as f64 * cell);
    let left = (b.label_width() + 30.0).ceil();
    let won_by = |winner| say!(euclid_grid_won_by, winner);
    let key = if filled { players(won_by, [PAPER, LIGHT], lang) } else { Vec::new() };
    let legend = Legend::new(key, width);
    let across = width.max(legend.column_width) + 2.0 * left;
    let mut canvas = Canvas::new(across, height + AXIS_HEIGHT + legend.height());
    let corner = (((across - width) / 2.0).round(), 0.0);
    let place = |x: f64, y: f64| -> Point {
        (corner.0 + (x - a.edges().0) * cell, (b.edges().1 - y) * cell)
    };

    if filled {
        // Only the losses are shaded, as the blank grid asks.
        for x in a.numbers() {
            let winners = b.numbers().map(|y| Ok((y, Position::new(x, y, rules)?.winner(budget)?)));
            for run in winners.collect::<Result<Vec<_>>>()?.chunk_by(|low, high| low.1 == high.1) {
                if let [.., (top, Winner::Second)] = run {
                    let pen = Pen::new(LIGHT, NONE, 0.0);
                    let size = (cell, run.len() as f64 * cell);
                    canvas.rect(place(x as f64 - 0.5, *top as f64 + 0.5), size, pen);
                }
            }
        }
    }
    if cell >= LEAST_RULED || !filled {
        rule(&mut canvas, corner, (a.len, b.len), cell, RULE);
    }
    let mut captions = vec![ending(rules)];
    let lines: Vec<_> =
        [PHI, 1.0 / PHI].into_iter().filter_map(|slope| crossing(slope, a, b)).collect();
    if !filled {
        captions.push(say!(euclid_grid_shade));
    } else if !rules.is_golden() {
        captions.push(say!(euclid_grid_choice_decides));
        for (x, y) in a.numbers().flat_map(|x| b.numbers().map(move |y| (x, y))) {
            let position = Position::new(x, y, rules)?;
            if position.is_forced(budget)? {
                let pen = Pen::new(INK, NONE, 0.0);
                canvas.circle(place(x as f64, y as f64), cell / 6.0, pen);
            }
        }
    } else if !lines.is_empty() {
        captions.push(say!(euclid_grid_golden_lines));
        for ends in lines {
            let ends = ends.map(|(x, y)| place(x, y));
            canvas.line(&ends, Pen::new(NONE, PAPER, 4.0));
            canvas.line(&ends, Pen::new(NONE, ACCENT, 2.0));
        }
    }
    canvas.rect(corner, (width, height), Pen::new(NONE, INK, 1.5));

    for x in a.ticks((a.label_width() + 6.0) / cell) {
        canvas.text((place(x as f64, 0.0).0, height + 13.0), &x.to_string(), TICK);
    }
    for y in b.ticks(18.0 / cell) {
        canvas.text((corner.0 - 7.0, place(0.0, y as f64).1), &y.to_string(), TICK.ending());
    }
    canvas.text((corner.0 + width / 2.0, height + 33.0), "a", LABEL.bold());
    canvas.text((corner.0 - left + 6.0, height / 2.0), "b", LABEL.bold());
    legend.draw(&mut canvas, (left, height + AXIS_HEIGHT));
    let captions: Vec<_> = captions.iter().map(|caption| lang.say(caption)).collect();
    Ok(canvas.finish(&lang.say(&say!(euclid_grid_title)), &captions))
}

/// Where the line through the origin with this slope enters and leaves the grid, if it does.
fn crossing(slope: f64, a: Axis, b: Axis) -> Option<[Point; 2]> {
    let ((left, right), (bottom, top)) = (a.edges(), b.edges());
    let (from, to) = (left.max(bottom / slope), right.min(top / slope));
    (from < to).then_some([(from, from * slope), (to, to * slope)])
}
