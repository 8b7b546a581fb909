//! Euclid's rectangle cut into squares, and the grid of who wins.

mod grid;
#[cfg(test)]
mod tests;

pub(crate) use grid::draw_grid;

use super::figures::subtraction;
use super::say::ending;
use super::theory::Position;
use super::theory::reasons::{Step, steps};
use crate::Moment;
use crate::error::{Limit, Things, at_least, within};
use crate::words::Text;
use crate::words::canvas::{Canvas, DARK, Font, INK, LIGHT, MUTED, NONE, PAPER, Pen, Point, RULE};
use crate::{Budget, Int, Lang, Result, Winner};

const MOST_DIGITS: u32 = 12;
const MOST_SQUARES: u64 = 120;
/// The room for the rectangle, which lies with its long side across.
const ROOM: Point = (640.0, 440.0);
/// Unit squares smaller than this are not ruled.
const LEAST_RULED: f64 = 6.0;
const ROW_HEIGHT: f64 = 24.0;
const SWATCH: f64 = 14.0;
const LABEL: Font = Font::new(14.0, INK);

/// The part of the rectangle that is still uncut.
struct Uncut {
    corner: Point,
    /// In the game's units, which are exact in a double at this size.
    size: Point,
    scale: f64,
}

pub(crate) fn draw(
    position: &Position,
    moment: &Moment,
    lang: Lang,
    budget: &Budget,
) -> Result<String> {
    let (a, b) = position.only_pair()?;
    at_least("a", a, 1)?;
    at_least("b", b, 1)?;
    let (long, short) = (short_enough(a.max(b))?, short_enough(a.min(b))?);
    let mut moves = steps(position, budget)?.collect::<Result<Vec<_>>>()?;
    let squares = moves.iter().fold(Int::ZERO, |squares, step| squares + &step.times);
    if squares > MOST_SQUARES || long / short > MOST_SQUARES {
        return Err(Limit::Picture { things: Things::Squares, most: MOST_SQUARES }.into());
    }
    let mut captions = vec![say!(euclid_picture_cutting), ending(position.rules())];
    match moment {
        Moment::Whole => {
            let winner = position.winner(budget)?.player();
            captions.push(say!(euclid_perfect_result, moves = moves.len(), winner));
        }
        Moment::After(turn) => {
            within("turn", turn, 0, &moves.len().into())?;
            moves.truncate(turn.to_usize().unwrap_or(moves.len()));
            captions.push(say!(euclid_picture_after, moves = moves.len()));
        }
        Moment::Blank => moves.clear(),
    }

    let size = (long as f64, short as f64);
    let scale = (ROOM.0 / size.0).min(ROOM.1 / size.1);
    let (width, height) = (size.0 * scale, size.1 * scale);
    let side = LABEL.width_of(&short.to_string()) + 10.0;
    let cut_by = |player| say!(euclid_picture_cut_by, player);
    let key = if moves.is_empty() { Vec::new() } else { players(cut_by, [DARK, LIGHT], lang) };
    let listed = moves.iter().enumerate().map(|(index, step)| {
        (
            colours(Winner::first_if(index % 2 == 0)).0,
            format!("{}.\u{2002}{}", index + 1, subtraction(step)),
        )
    });
    let legends = [Legend::new(key, width), Legend::new(listed.collect(), width + side)];
    let below: f64 = legends.iter().map(Legend::height).sum();
    let mut canvas = Canvas::new(width + 2.0 * side, ROW_HEIGHT + height + below);

    let corner = (side, ROW_HEIGHT);
    canvas.text((side + width / 2.0, ROW_HEIGHT / 2.0), &long.to_string(), LABEL);
    canvas.text((side - 8.0, ROW_HEIGHT + height / 2.0), &short.to_string(), LABEL.ending());
    let mut uncut = Uncut { corner, size, scale };
    for (index, step) in moves.iter().enumerate() {
        uncut.cut(&mut canvas, step, index + 1);
    }
    uncut.draw(&mut canvas, *moment != Moment::Blank);
    canvas.rect(corner, (width, height), Pen::new(NONE, INK, 1.2));
    let mut top = ROW_HEIGHT + height;
    for legend in legends {
        legend.draw(&mut canvas, (side, top));
        top += legend.height();
    }
    let captions: Vec<_> = captions.iter().map(|caption| lang.say(caption)).collect();
    Ok(canvas.finish(&lang.say(&say!(euclid_picture_title, a, b)), &captions))
}

impl Uncut {
    fn cut(&mut self, canvas: &mut Canvas, step: &Step, turn: usize) {
        let (fill, ink) = colours(Winner::first_if(turn % 2 == 1));
        let units = step.small.approximately();
        let side = units * self.scale;
        let across = self.size.0 > self.size.1;
        for _ in 0..step.times.to_u64().unwrap_or(0) {
            let (x, y) = self.corner;
            canvas.rect((x, y), (side, side), Pen::new(fill, PAPER, (side / 8.0).min(1.5)));
            let text = step.small.to_string();
            let size = (0.8 * side / Font::new(1.0, ink).bold().width_of(&text)).min(side / 2.0);
            if size >= 8.0 {
                let font = Font::new(size.min(28.0), ink).bold();
                canvas.text((x + side / 2.0, y + side / 2.0), &text, font);
            }
            if side >= 56.0 {
                canvas.text(
                    (x + 6.0, y + 12.0),
                    &format!("{turn}."),
                    Font::new(12.0, ink).starting(),
                );
            }
            if across {
                (self.corner.0, self.size.0) = (x + side, self.size.0 - units);
            } else {
                (self.corner.1, self.size.1) = (y + side, self.size.1 - units);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, filled: bool) {
        let Self { corner: (x, y), size, scale } = *self;
        let (width, height) = (size.0 * scale, size.1 * scale);
        if width.min(height) <= 0.0 {
            return;
        }
        let label = format!("{} × {}", size.0, size.1);
        if filled {
            canvas.rect((x, y), (width, height), Pen::new(PAPER, MUTED, 1.0));
            if LABEL.width_of(&label) <= width && height >= 16.0 {
                canvas.text((x + width / 2.0, y + height / 2.0), &label, LABEL);
            }
        } else if scale >= LEAST_RULED {
            rule(canvas, (x, y), (size.0 as u64, size.1 as u64), scale, RULE);
        }
    }
}

/// Coloured squares with their texts, in as many columns as fit.
struct Legend {
    entries: Vec<(&'static str, String)>,
    columns: usize,
    column_width: f64,
}

impl Legend {
    fn new(entries: Vec<(&'static str, String)>, width: f64) -> Self {
        let widest = entries.iter().map(|(_, text)| LABEL.width_of(text)).fold(0.0, f64::max);
        let column_width = widest + 2.0 * SWATCH;
        Self { entries, columns: ((width / column_width) as usize).max(1), column_width }
    }

    fn height(&self) -> f64 {
        match self.entries.len().div_ceil(self.columns) {
            0 => 0.0,
            rows => (rows as f64 + 0.5) * ROW_HEIGHT,
        }
    }

    fn draw(&self, canvas: &mut Canvas, (left, top): Point) {
        for (index, (fill, text)) in self.entries.iter().enumerate() {
            let x = left + (index % self.columns) as f64 * self.column_width;
            let y = top + (index / self.columns + 1) as f64 * ROW_HEIGHT;
            canvas.rect((x, y - SWATCH / 2.0), (SWATCH, SWATCH), Pen::new(fill, INK, 0.6));
            canvas.text((x + SWATCH + 6.0, y), text, LABEL.starting());
        }
    }
}

/// The key to the first player's fill and the second's.
fn players(caption: fn(Text) -> Text, fills: [&str; 2], lang: Lang) -> Vec<(&str, String)> {
    let captions = [Winner::First, Winner::Second].map(|who| lang.say(&caption(who.player())));
    fills.into_iter().zip(captions).collect()
}

/// A player's fill, and the ink that reads on it.
fn colours(player: Winner) -> (&'static str, &'static str) {
    match player {
        Winner::First => (DARK, PAPER),
        Winner::Second => (LIGHT, INK),
    }
}

/// Rules the lines between cells.
fn rule(
    canvas: &mut Canvas,
    (x, y): Point,
    (columns, rows): (u64, u64),
    cell: f64,
    colour: &'static str,
) {
    let pen = Pen::new(NONE, colour, 0.7);
    let (right, bottom) = (x + columns as f64 * cell, y + rows as f64 * cell);
    for across in (1..columns).map(|column| x + column as f64 * cell) {
        canvas.line(&[(across, y), (across, bottom)], pen);
    }
    for down in (1..rows).map(|row| y + row as f64 * cell) {
        canvas.line(&[(x, down), (right, down)], pen);
    }
}

fn short_enough(number: &Int) -> Result<u64> {
    let too_long = Limit::Picture { things: Things::Characters, most: MOST_DIGITS.into() };
    Ok(number.to_u64().filter(|&number| number < 10_u64.pow(MOST_DIGITS)).ok_or(too_long)?)
}
