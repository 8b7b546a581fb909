//! The Josephus survivor against the size of the circle.

use crate::Moment;
use crate::error::{Limit, Things, ValueFault, within};
use crate::words::Text;
use crate::words::canvas::{Canvas, DARK, Font, INK, MUTED, NONE, Pen, RULE, TINT};
use crate::{Error, Int, Lang, Result};

/// The most sizes that there is room for.
pub(crate) const MOST_SIZES: usize = 2048;
const MOST_DIGITS: u32 = 15;
/// Up to this many points have their values written above them.
const MOST_LABELLED: usize = 40;
const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 360.0;
const TOP: f64 = 36.0;
const BOTTOM: f64 = 48.0;
const TICK: Font = Font::new(12.0, MUTED);

/// A range of whole numbers with round ends and evenly spaced marks.
struct Axis {
    low: u64,
    high: u64,
    stride: u64,
}

impl Axis {
    fn new(low: u64, high: u64, most_marks: u64) -> Self {
        let mut strides =
            (0..MOST_DIGITS).flat_map(|zeros| [1, 2, 5].map(|lead| lead * 10_u64.pow(zeros)));
        let stride = strides.find(|stride| stride * most_marks >= high - low).unwrap_or(high);
        let low = low - low % stride;
        Self { low, high: high.next_multiple_of(stride).max(low + stride), stride }
    }

    fn marks(&self) -> impl Iterator<Item = u64> {
        (0..=(self.high - self.low) / self.stride).map(|mark| self.low + mark * self.stride)
    }

    /// From 0 to 1.
    fn share(&self, value: u64) -> f64 {
        (value - self.low) as f64 / (self.high - self.low) as f64
    }
}

/// Plots each size's survivor. A moment shows so many of the first points.
pub(crate) fn draw_sawtooth(
    points: &[(Int, Int)],
    title: &Text,
    moment: &Moment,
    lang: Lang,
) -> Result<String> {
    let points = in_words(points)?;
    let shown = match moment {
        Moment::Whole => points.len(),
        Moment::Blank => 0,
        Moment::After(turn) => {
            within("turn", turn, 0, &points.len().into())?;
            turn.to_usize().unwrap_or(0)
        }
    };
    let span = |of: fn(&(u64, u64)) -> u64| {
        points
            .iter()
            .map(of)
            .fold((u64::MAX, 0), |(low, high), value| (low.min(value), high.max(value)))
    };
    let (sizes, seats) = (span(|point| point.0), span(|point| point.1));
    let label_width = TICK.width_of(&sizes.1.to_string());
    let across = Axis::new(sizes.0, sizes.1, (WIDTH / (label_width + 24.0)).min(20.0) as u64);
    let up = match seats {
        _ if shown == 0 => Axis::new(0, sizes.1, 16),
        (low, high) => Axis::new(if low > high / 2 { low } else { 0 }, high, 16),
    };

    let left = label_width + 16.0;
    let at = |&(size, seat): &(u64, u64)| {
        (left + WIDTH * across.share(size), TOP + HEIGHT * (1.0 - up.share(seat)))
    };
    let mut canvas = Canvas::new(left + WIDTH + label_width / 2.0 + 4.0, TOP + HEIGHT + BOTTOM);
    let grid = Pen::new(NONE, if shown == 0 { RULE } else { TINT }, 1.0);
    for size in across.marks() {
        let foot = at(&(size, up.low));
        canvas.line(&[foot, at(&(size, up.high))], grid);
        canvas.text((foot.0, foot.1 + 16.0), &size.to_string(), TICK);
    }
    for seat in up.marks() {
        let start = at(&(across.low, seat));
        canvas.line(&[start, at(&(across.high, seat))], grid);
        canvas.text((start.0 - 8.0, start.1), &seat.to_string(), TICK.ending());
    }
    let corners = [(across.low, up.high), (across.low, up.low), (across.high, up.low)];
    canvas.line(&corners.map(|corner| at(&corner)), Pen::new(NONE, INK, 1.2));
    let heading = Font::new(13.0, INK);
    canvas.text((0.0, 6.0), &lang.say(&say!(josephus_graph_seat)), heading.starting());
    canvas.text(
        (left + WIDTH / 2.0, TOP + HEIGHT + 42.0),
        &lang.say(&say!(josephus_graph_people)),
        heading,
    );

    let labelled = points.len() <= MOST_LABELLED && sizes.1 < 1000;
    let dot = (WIDTH / points.len() as f64 / 2.5).clamp(1.2, 4.0);
    let points = &points[..shown];
    canvas.line(&points.iter().map(at).collect::<Vec<_>>(), Pen::new(NONE, RULE, 1.0));
    for point in points {
        let (x, y) = at(point);
        canvas.circle((x, y), dot, Pen::new(DARK, NONE, 0.0));
        if labelled {
            canvas.text((x, y - 13.0), &point.1.to_string(), Font::new(11.0, DARK).bold());
        }
    }
    Ok(canvas.finish(&lang.say(title), &[]))
}

fn in_words(points: &[(Int, Int)]) -> Result<Vec<(u64, u64)>> {
    if points.is_empty() {
        return Err(Error::from(ValueFault::TooFew { given: 0, least: 1 }).at("n"));
    }
    if points.len() > MOST_SIZES {
        return Err(Limit::Picture { things: Things::Numbers, most: MOST_SIZES as u64 }.into());
    }
    let word = |number: &Int| number.to_u64().filter(|&word| word < 10_u64.pow(MOST_DIGITS));
    let words = points.iter().map(|(size, seat)| word(size).zip(word(seat)));
    let too_long = Limit::Picture { things: Things::DigitsInANumber, most: MOST_DIGITS.into() };
    words.collect::<Option<_>>().ok_or(too_long.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dots(points: impl Iterator<Item = (u64, u64)>, moment: Moment) -> Result<usize> {
        let points: Vec<_> = points.map(|(size, seat)| (size.into(), seat.into())).collect();
        let svg = draw_sawtooth(&points, &say!(josephus_picture_order), &moment, Lang::En)?;
        assert!(!svg.contains("NaN") && svg.lines().count() < points.len() + 150);
        Ok(svg.matches("<circle").count())
    }

    #[test]
    fn each_point_shown_is_a_dot() {
        let teeth = || (1..=16_u64).map(|n| (n, 2 * (n - (1 << n.ilog2())) + 1));
        assert_eq!(dots(teeth(), Moment::Whole), Ok(16));
        assert_eq!(dots(teeth(), Moment::After(5.into())), Ok(5));
        assert_eq!(dots(teeth(), Moment::Blank), Ok(0));
    }

    #[test]
    fn any_range_has_a_few_marks_or_is_refused() {
        let most = 10_u64.pow(MOST_DIGITS) - 1;
        for points in [&[(1, 0)][..], &[(most, most)], &[(1, 1), (most, most)]] {
            assert_eq!(dots(points.iter().copied(), Moment::Whole), Ok(points.len()));
        }
        assert!(dots([(most + 1, 1)].into_iter(), Moment::Whole).is_err());
        assert!(dots((0..=MOST_SIZES as u64).map(|n| (n + 1, 1)), Moment::Whole).is_err());
        assert!(dots(std::iter::empty(), Moment::Whole).is_err());
    }
}
