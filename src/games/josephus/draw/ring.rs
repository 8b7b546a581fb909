//! Lays out the seats of a Josephus circle.

use std::f64::consts::TAU;

use super::Scene;
use crate::Lang;
use crate::ask::Seating;
use crate::words::canvas::{ACCENT, Canvas, Font, INK, MUTED, NONE, Pen, Point, RULE};
use crate::words::prose::wrap_to;

/// Up to this many, names go round the circle and lines join the leavers.
const FEW: usize = 16;
const LEAST_RADIUS: f64 = 160.0;
const ARC_PER_SEAT: f64 = 41.0;
const NAME: Font = Font::new(14.0, INK);
const LINE_HEIGHT: f64 = 22.0;

/// A scene laid out, with the first seat at the top and the rest clockwise.
pub(super) struct Ring<'a> {
    scene: &'a Scene,
    seating: &'a Seating,
    lang: Lang,
    names: Vec<&'a str>,
    name_width: f64,
    radius: f64,
    seat_radius: f64,
    centre: Point,
}

impl<'a> Ring<'a> {
    pub(super) fn new(scene: &'a Scene, seating: &'a Seating, lang: Lang) -> Self {
        let names: Vec<_> =
            (1..=scene.people).map_while(|seat| seating.name(&seat.into())).collect();
        let name_width = names.iter().map(|name| NAME.width_of(name)).fold(0.0, f64::max);
        let radius = (scene.people as f64 * ARC_PER_SEAT / TAU).max(LEAST_RADIUS);
        let seat_radius = if scene.people <= FEW { 20.0 } else { 15.0 };
        let reach = radius + seat_radius + 3.0;
        let centre = match names.len() {
            1..=FEW => (reach + name_width + 8.0, reach + LINE_HEIGHT + 4.0),
            _ => (reach, reach),
        };
        Self { scene, seating, lang, names, name_width, radius, seat_radius, centre }
    }

    /// The point `out` beyond the ring, at a seat or between two.
    fn at(&self, seat: f64, out: f64) -> Point {
        let (sin, cos) = (TAU * seat / self.scene.people as f64).sin_cos();
        (self.centre.0 + (self.radius + out) * sin, self.centre.1 - (self.radius + out) * cos)
    }

    fn inside(&self, seat: usize) -> Point {
        self.at(seat as f64, -self.seat_radius - 18.0)
    }

    fn number(&self, seat: usize) -> String {
        self.seating.number(&(seat + 1).into()).to_string()
    }

    /// Whether it fits across a sheet of paper at a size that can be written on.
    pub(super) fn fits_a_sheet(&self) -> bool {
        2.0 * self.centre.0 <= 660.0 && (self.names.is_empty() || self.scene.people <= FEW)
    }

    pub(super) fn paint(&self) -> Canvas {
        let (width, height) = (2.0 * self.centre.0, 2.0 * self.centre.1);
        let (rows, column_width) = ((height / LINE_HEIGHT) as usize, self.name_width + 56.0);
        let listed = if self.scene.people > FEW { self.names.len() } else { 0 };
        let columns = listed.div_ceil(rows);
        let mut canvas = Canvas::new(width + columns as f64 * column_width, height);

        canvas.circle(self.centre, self.radius, Pen::new(NONE, RULE, 1.5));
        self.paint_order(&mut canvas);
        for seat in 0..self.scene.people {
            let (place, inside) = (self.at(seat as f64, 0.0), self.inside(seat));
            self.scene.paint_seat(&mut canvas, self.seating, seat, place, self.seat_radius, inside);
        }
        self.paint_arrow(&mut canvas);
        for (seat, name) in self.names.iter().enumerate() {
            let font = if self.scene.left.contains(&seat) { NAME.bold() } else { NAME };
            if listed == 0 {
                self.paint_name(&mut canvas, seat, name, font);
                continue;
            }
            let rows = listed.div_ceil(columns);
            let x = width + (seat / rows) as f64 * column_width + 44.0;
            let y = self.centre.1 + ((seat % rows) as f64 - (rows - 1) as f64 / 2.0) * LINE_HEIGHT;
            canvas.text((x, y), &self.number(seat), Font::new(12.0, MUTED).ending());
            canvas.text((x + 8.0, y), name, font.starting());
        }
        canvas
    }

    fn paint_name(&self, canvas: &mut Canvas, seat: usize, name: &str, font: Font) {
        let (font, gap) = match 2 * seat {
            twice if twice % self.scene.people == 0 => (font, 18.0),
            twice if twice < self.scene.people => (font.starting(), 11.0),
            _ => (font.ending(), 11.0),
        };
        canvas.text(self.at(seat as f64, self.seat_radius + gap), name, font);
    }

    /// A path from leaver to leaver, or where that would be a tangle, a list in the middle.
    fn paint_order(&self, canvas: &mut Canvas) {
        let Scene { people, gone, .. } = self.scene;
        if gone.is_empty() {
            return;
        }
        if *people <= FEW {
            let path: Vec<_> = gone.iter().map(|&seat| self.inside(seat)).collect();
            return canvas.line(&path, Pen::new(NONE, RULE, 1.0));
        }
        let size = (self.radius / 17.0).clamp(13.0, 24.0);
        let order: Vec<_> = gone.iter().map(|&seat| self.number(seat)).collect();
        let list = wrap_to(&order.join(", "), (2.3 * (self.radius - 50.0) / size) as usize);
        let top = self.centre.1 - list.lines().count() as f64 * 0.75 * size;
        canvas.text(
            (self.centre.0, top),
            &self.lang.say(&say!(josephus_picture_order)),
            Font::new(size, INK).bold(),
        );
        for (line, row) in list.lines().zip(1..) {
            let y = top + f64::from(row) * 1.5 * size;
            canvas.text((self.centre.0, y), line, Font::new(size, MUTED));
        }
    }

    fn paint_arrow(&self, canvas: &mut Canvas) {
        let Some((seat, downward)) = self.scene.arrow else { return };
        let seats_per_pixel = self.scene.people as f64 / (TAU * self.radius);
        let onward = if downward { -seats_per_pixel } else { seats_per_pixel };
        let at = |along: f64, out: f64| self.at(seat as f64 + onward * along, out);
        let edge = self.seat_radius;
        let tip = (1.0 / seats_per_pixel - edge).min(edge + 30.0);
        let pen = Pen::new(NONE, ACCENT, 2.5);
        canvas.circle(at(0.0, 0.0), edge, pen);
        canvas.line(&[at(edge, 0.0), at(tip - 8.0, 0.0)], pen);
        let head = [at(tip - 10.0, 7.0), at(tip, 0.0), at(tip - 10.0, -7.0)];
        canvas.line(&head, Pen::new(ACCENT, NONE, 0.0));
    }
}
