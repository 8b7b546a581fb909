//! Lays out seats side by side, in lines that run on as text does.

use super::Scene;
use crate::ask::Seating;
use crate::words::canvas::{ACCENT, Canvas, Font, INK, NONE, Pen, Point, RULE};
use crate::words::prose::wrap_to;

const WIDTH: f64 = 676.0;
const SEAT_RADIUS: f64 = 16.0;
const LEAST_CELL: f64 = 52.0;
/// Room for the line to run on, or to end, beside the outer seats.
const EDGE: f64 = 8.0;
const NAME: Font = Font::new(13.0, INK);
/// A longer name is broken at its spaces.
const NAME_WIDTH: usize = 13;
const NAME_HEIGHT: f64 = 14.0;
const TALLEST_ON_A_SHEET: f64 = 640.0;

pub(super) struct Lines<'a> {
    scene: &'a Scene,
    seating: &'a Seating,
    cell: Point,
    /// How far down its cell the middle of a seat is.
    drop: f64,
    in_a_line: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(scene: &'a Scene, seating: &'a Seating) -> Self {
        let names = (1..=scene.people).map_while(|seat| seating.name(&seat.into()));
        let names: Vec<_> = names.map(|name| wrap_to(name, NAME_WIDTH)).collect();
        let lines = names.iter().flat_map(|name| name.lines());
        let widest = lines.map(|line| 1.1 * NAME.width_of(line) + 4.0).reduce(f64::max);
        let tallest = names.iter().map(|name| name.lines().count()).max();
        let drop = SEAT_RADIUS + tallest.map_or(3.0, |lines| 8.0 + lines as f64 * NAME_HEIGHT);
        let cell = (widest.unwrap_or(0.0).max(LEAST_CELL), drop + SEAT_RADIUS + 39.0);
        let lines = scene.people.div_ceil(((WIDTH / cell.0) as usize).max(1));
        Self { scene, seating, cell, drop, in_a_line: scene.people.div_ceil(lines) }
    }

    fn at(&self, seat: usize) -> Point {
        let (line, column) = (seat / self.in_a_line, seat % self.in_a_line);
        (EDGE + (column as f64 + 0.5) * self.cell.0, line as f64 * self.cell.1 + self.drop)
    }

    pub(super) fn wraps(&self) -> bool {
        self.scene.people > self.in_a_line
    }

    fn height(&self) -> f64 {
        self.scene.people.div_ceil(self.in_a_line) as f64 * self.cell.1 - 6.0
    }

    pub(super) fn fits_a_sheet(&self) -> bool {
        self.height() <= TALLEST_ON_A_SHEET
    }

    pub(super) fn paint(&self) -> Canvas {
        let people = self.scene.people;
        let width = self.in_a_line as f64 * self.cell.0 + 2.0 * EDGE;
        let (mut canvas, half) = (Canvas::new(width, self.height()), self.cell.0 / 2.0);
        for first in (0..people).step_by(self.in_a_line) {
            let ((left, y), (right, _)) =
                (self.at(first), self.at((first + self.in_a_line).min(people) - 1));
            canvas.line(&[(left - half, y), (right + half, y)], Pen::new(NONE, RULE, 1.5));
        }
        if self.scene.is_row {
            for ((x, y), out) in [(self.at(0), -half), (self.at(people - 1), half)] {
                canvas.line(&[(x + out, y - 18.0), (x + out, y + 18.0)], Pen::new(NONE, INK, 3.0));
            }
        }
        for seat in 0..people {
            let (x, y) = self.at(seat);
            let below = (x, y + SEAT_RADIUS + 17.0);
            self.scene.paint_seat(&mut canvas, self.seating, seat, (x, y), SEAT_RADIUS, below);
            if let Some(name) = self.seating.name(&(seat + 1).into()) {
                let is_left = self.scene.left.contains(&seat);
                let font = if is_left { NAME.bold() } else { NAME };
                for (line, above) in wrap_to(name, NAME_WIDTH).lines().rev().zip(0..) {
                    let lift = SEAT_RADIUS + 12.0 + f64::from(above) * NAME_HEIGHT;
                    canvas.text((x, y - lift), line, font);
                }
            }
        }
        if let Some((seat, downward)) = self.scene.arrow {
            let ((x, y), pen) = (self.at(seat), Pen::new(NONE, ACCENT, 2.5));
            let at = |along: f64, down: f64| (x + if downward { -along } else { along }, y + down);
            canvas.circle((x, y), SEAT_RADIUS, pen);
            canvas.line(&[at(SEAT_RADIUS, 0.0), at(26.0, 0.0)], pen);
            canvas
                .line(&[at(24.0, 7.0), at(34.0, 0.0), at(24.0, -7.0)], Pen::new(ACCENT, NONE, 0.0));
        }
        canvas
    }
}
