//! The difference board filling up.

use super::theory::reasons::opening;
use super::theory::{Board, Move};
use crate::Moment;
use crate::error::{Limit, Things, within};
use crate::words::canvas::{Canvas, DARK, Font, INK, LIGHT, MUTED, NONE, PAPER, Pen, Point, RULE};
use crate::{Budget, Int, Lang, Play, Result, Winner};

const MOST_NUMBERS: u64 = 200;
const MOST_DIGITS: u32 = 12;
/// Up to here every number has a cell, which shows the pattern of those that never appear.
const FULL_CHART: u64 = 100;
/// More numbers than this are counted, not listed.
const MOST_IN_TITLE: usize = 5;
const COLUMNS: usize = 10;
/// Any wider, and the smallest text would be too small to read when it is printed.
const WIDEST: f64 = 680.0;
const CELL_HEIGHT: f64 = 58.0;
const GAP: f64 = 6.0;
const KEY_HEIGHT: f64 = 34.0;
const KEY: Font = Font::new(13.0, INK).starting();
const GIVEN: Pen = Pen::new(PAPER, INK, 2.5);

enum Cell<'a> {
    Given(Int),
    Written { turn: usize, played: &'a Move },
    Unwritten(Int),
    Empty,
}

pub(crate) fn draw(
    board: &Board,
    play: Play,
    moment: &Moment,
    lang: Lang,
    budget: &Budget,
) -> Result<String> {
    let largest = board.largest().to_u64().filter(|&largest| largest < 10_u64.pow(MOST_DIGITS));
    let too_long = Limit::Picture { things: Things::DigitsInANumber, most: MOST_DIGITS.into() };
    let largest = largest.ok_or(too_long)?;
    let gcd = board.gcd(budget)?;
    if board.largest() / &gcd > MOST_NUMBERS {
        return Err(Limit::Picture { things: Things::Numbers, most: MOST_NUMBERS }.into());
    }
    let mut moves = opening(board, usize::MAX, budget)?;
    let (length, misere) = (moves.len(), play == Play::Misere);
    let captions = match moment {
        Moment::Whole => {
            let winner = board.winner(play, budget)?.player();
            let result = say!(difference_picture_result, moves = length, misere, winner);
            [say!(difference_picture_filled, gcd, largest), result]
        }
        Moment::After(turn) => {
            within("turn", turn, 0, &length.into())?;
            moves.truncate(turn.to_usize().unwrap_or(length));
            let after = say!(difference_picture_after, moves = moves.len());
            [after, say!(difference_picture_ending, misere)]
        }
        Moment::Blank => {
            moves.clear();
            [say!(difference_picture_rule), say!(difference_picture_ending, misere)]
        }
    };

    let cell = |number: Int| match moves.iter().position(|played| *played.written() == number) {
        Some(place) => Cell::Written { turn: place + 1, played: &moves[place] },
        None if board.contains(&number) => Cell::Given(number),
        None => Cell::Unwritten(number),
    };
    let size = board.numbers().len() + length;
    let cells: Vec<Cell> = if largest <= FULL_CHART {
        (1..=largest).map(Int::from).map(cell).collect()
    } else if *moment == Moment::Blank {
        // Whole rows with room to spare, so that counting the cells gives nothing away.
        let given = board.numbers().iter().cloned().map(Cell::Given);
        let cells = given.chain(std::iter::repeat_with(|| Cell::Empty));
        cells.take((size + 1).next_multiple_of(columns(largest))).collect()
    } else {
        (1..=size as u64).map(|times| &gcd * times).map(cell).collect()
    };

    let canvas = chart(&cells, largest, !moves.is_empty(), lang);
    let title = match board.numbers().len() {
        ..=MOST_IN_TITLE => say!(difference_picture_title, numbers = board),
        count => say!(difference_picture_title_many, count),
    };
    Ok(canvas.finish(&lang.say(&title), &captions.map(|line| lang.say(&line))))
}

const fn number(ink: &'static str) -> Font {
    Font::new(20.0, ink).bold()
}

const fn note(ink: &'static str) -> Font {
    Font::new(13.0, ink)
}

/// A player's cell, and the ink that reads on it.
fn colours(player: Winner) -> (Pen, &'static str) {
    match player {
        Winner::First => (Pen::new(DARK, DARK, 1.0), PAPER),
        Winner::Second => (Pen::new(LIGHT, LIGHT, 1.0), INK),
    }
}

fn cell_width(largest: u64) -> f64 {
    (note(INK).width_of(&format!("{largest}−{}", largest - 1)) + 14.0).max(58.0)
}

fn columns(largest: u64) -> usize {
    (((WIDEST + GAP) / (cell_width(largest) + GAP)) as usize).min(COLUMNS)
}

fn chart(cells: &[Cell], largest: u64, with_key: bool, lang: Lang) -> Canvas {
    let cell_width = cell_width(largest);
    let columns = columns(largest).min(cells.len());
    let key = [
        (say!(difference_picture_given), GIVEN),
        (Winner::First.player(), colours(Winner::First).0),
        (Winner::Second.player(), colours(Winner::Second).0),
    ]
    .map(|(caption, pen)| (lang.say(&caption), pen));
    let key = if with_key { &key[..] } else { &[] };
    let entry_width = |text: &str| KEY.width_of(text) + 30.0;
    let key_width: f64 = key.iter().map(|(text, _)| entry_width(text)).sum();

    let grid_width = columns as f64 * (cell_width + GAP) - GAP;
    let grid_height = cells.len().div_ceil(columns) as f64 * (CELL_HEIGHT + GAP) - GAP;
    let width = grid_width.max(key_width);
    let mut canvas = Canvas::new(width, grid_height + if with_key { KEY_HEIGHT } else { 0.0 });
    for (place, cell) in cells.iter().enumerate() {
        let x = (width - grid_width) / 2.0 + (place % columns) as f64 * (cell_width + GAP);
        let y = (place / columns) as f64 * (CELL_HEIGHT + GAP);
        draw_cell(&mut canvas, cell, (x, y), cell_width, lang);
    }
    let (mut x, y) = ((width - key_width) / 2.0 + 8.0, grid_height + KEY_HEIGHT - 8.0);
    for (text, pen) in key {
        canvas.rect((x, y - 7.0), (14.0, 14.0), *pen);
        canvas.text((x + 20.0, y), text, KEY);
        x += entry_width(text);
    }
    canvas
}

fn draw_cell(canvas: &mut Canvas, cell: &Cell, (x, y): Point, width: f64, lang: Lang) {
    let (middle, size) = ((x + width / 2.0, y + CELL_HEIGHT / 2.0), (width, CELL_HEIGHT));
    match cell {
        Cell::Given(given) => {
            canvas.rect((x, y), size, GIVEN);
            canvas.text(middle, &lang.say(given), number(INK));
        }
        Cell::Written { turn, played } => {
            let (pen, ink) = colours(Winner::first_if(turn % 2 == 1));
            canvas.rect((x, y), size, pen);
            canvas.text((x + 5.0, y + 10.0), &format!("{turn}."), note(ink).starting());
            canvas.text(middle, &lang.say(played.written()), number(ink));
            let difference = format!("{}−{}", played.larger(), played.smaller());
            canvas.text((middle.0, y + CELL_HEIGHT - 11.0), &difference, note(ink));
        }
        Cell::Unwritten(number) => {
            canvas.rect((x, y), size, Pen::new(NONE, RULE, 0.8));
            canvas.text(middle, &lang.say(number), Font::new(14.0, MUTED));
        }
        Cell::Empty => canvas.rect((x, y), size, Pen::new(NONE, MUTED, 1.0).dashed()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    fn picture(numbers: [u64; 2], moment: Moment) -> Result<String> {
        draw(&Board::new(numbers)?, Play::Normal, &moment, Lang::En, &Budget::default())
    }

    #[test]
    fn the_manual_shows_what_is_drawn() {
        let manual = include_str!("../../../docs/pictures/difference.svg").replace('\r', "");
        assert_eq!(picture([12, 40], Moment::Whole).unwrap(), manual.trim_end());
    }

    #[test]
    fn a_moment_shows_only_the_moves_made() {
        let early = picture([16, 40], Moment::After(2.into())).unwrap();
        assert!(early.contains("24−16") && !early.contains("40−8") && !early.contains("wins"));
        let blank = picture([160, 400], Moment::Blank).unwrap();
        assert!(blank.contains(">160<") && !blank.contains(">80<") && !blank.contains("player"));
        assert_eq!(picture([16, 40], Moment::After(4.into())).unwrap_err().field(), Some("turn"));
    }

    #[test]
    fn a_crowded_board_is_refused() {
        assert!(picture([199, 200], Moment::Whole).is_ok());
        for numbers in [[200, 201], [1 << 50, 1 << 51]] {
            assert_eq!(picture(numbers, Moment::Whole).unwrap_err().kind(), ErrorKind::OverLimit);
        }
    }
}
