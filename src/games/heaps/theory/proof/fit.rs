//! Finds a formula for a law: fits one to some positions, and adds those that refute it.

use super::cover::Cover;
use super::sample::{Sample, ends, small, volume};
use super::terms::{Point, vocabulary};
use super::theorem::{Basis, Theorem};
use super::{optional, seeded};
use crate::logic::{Attempt, Numeration, Statement, automaton};
use crate::order::Order;
use crate::{Budget, Int, Result};

/// How hard one try at a formula is.
#[derive(Clone, Copy)]
struct Try {
    /// How many of the periods that were seen may be used.
    periods: usize,
    is_rich: bool,
    beam: usize,
    /// The size of the box that positions are picked from.
    cells: f64,
    picks: usize,
    /// It is not made if a formula of so few conditions is known. The last only shortens one.
    spared_by: usize,
}

/// A formula of no more conditions is as short as need be, and then it is plainness that counts.
const SHORT: usize = 8;
const TRIES: [Try; 4] = [
    Try { periods: 1, is_rich: false, beam: 2, cells: 4e3, picks: 48, spared_by: 1 },
    Try { periods: 6, is_rich: false, beam: 4, cells: 4e3, picks: 48, spared_by: 2 },
    Try { periods: 4, is_rich: true, beam: 4, cells: 3e5, picks: 150, spared_by: 6 },
    Try { periods: 6, is_rich: true, beam: 16, cells: 3e5, picks: 400, spared_by: SHORT },
];
const MOST_CONDITIONS: usize = 40;
const MOST_REFUTATIONS: usize = 16;
const POINTS_PER_REFUTATION: usize = 24;
const SPOT_CHECKS: usize = 4000;
const UNITS_PER_TRY: u64 = 250_000_000;

/// The count of a formula's conditions, if that is above [`SHORT`], and then its cost.
type Rank = (usize, u32);
/// `None` for a formula that stands, and otherwise some positions where it is wrong.
type Refute<'a> = &'a mut dyn FnMut(&Statement, &Budget) -> Attempt<Option<Vec<(Point, bool)>>>;

pub(super) fn conditions(formula: &Statement) -> usize {
    let mut count = 0;
    formula.each_atom(&mut |_| count += 1);
    count
}

/// Some positions, each with whether it is lost, and the periods that they show.
struct Evidence {
    width: usize,
    numeration: Numeration,
    points: Vec<(Point, bool)>,
    /// The points from here on have refuted a formula.
    telling: usize,
    moduli: Vec<i64>,
    /// Whether only finitely many positions are lost.
    is_finite: bool,
}

impl Evidence {
    /// The smallest positions, so many lost ones from all over the box with their neighbours, and others.
    fn new(sample: &Sample, picks: usize, budget: &Budget) -> Result<Self> {
        budget.spend(5000 * picks as u64 + 2 * sample.volume())?;
        let (width, mut random) = (sample.sides.len(), seeded());
        let corner = |side: i64| sample.sides.iter().map(move |&end| end.min(side));
        let side =
            (2..160).take_while(|&side| corner(side).product::<i64>() <= 160).last().unwrap_or(2);
        let mut points = vec![Point::default()];
        for (at, end) in corner(side).enumerate() {
            let with = |point: &Point, value| {
                let mut point = *point;
                point[at] = value;
                point
            };
            points = points
                .iter()
                .flat_map(|point| (0..end).map(move |value| with(point, value)))
                .collect();
        }
        let places: Vec<_> = sample.lost().collect();
        let pick = |turn: usize| {
            sample.point(places[if places.len() <= picks { turn } else { random(places.len()) }])
        };
        let mut lost: Vec<_> = (0..places.len().min(picks)).map(pick).collect();
        lost.retain(|point| sample.at(point).is_some());
        for point in &lost {
            let (mut near, mut far) = (*point, *point);
            near[random(width)] += [-2, -1, 1, 2][random(4)];
            (0..width).for_each(|at| far[at] = random(sample.sides[at] as usize) as i64);
            points.extend([*point, near, far]);
        }
        points.order();
        points.dedup();
        let points: Vec<_> =
            points.into_iter().filter_map(|point| Some((point, sample.at(&point)?))).collect();
        let (numeration, moduli) =
            (sample.domain.numeration(), periods(sample, &lost[..lost.len().min(100)]));
        Ok(Self { width, numeration, telling: points.len(), points, moduli, is_finite: false })
    }

    /// Fits formulas that rank below `most`, until `refute` has no position to hold against one.
    fn fit(
        &mut self,
        how: Try,
        most: Rank,
        refute: Refute,
        budget: &Budget,
    ) -> Attempt<Option<(Rank, Statement)>> {
        let mut moduli: Vec<_> = self.moduli.iter().copied().take(how.periods).collect();
        moduli.extend((2..=if how.is_rich { 4 } else { 2 }).take(how.periods - moduli.len()));
        moduli.extend(Some(2).filter(|_| how.periods > 1));
        // In other numerations a remainder takes the square of its modulus in states.
        moduli.retain(|&by| by <= 6 || self.numeration == Numeration::BINARY);
        moduli.order();
        moduli.dedup();
        let terms = vocabulary(
            self.width,
            &moduli,
            self.numeration,
            how.is_rich,
            self.is_finite && self.moduli.is_empty(),
        );
        for _ in 0..MOST_REFUTATIONS {
            let cover = Cover::new(&terms, &self.points, self.telling, budget)?;
            let Some((cost, formula)) = cover.formula(how.beam)? else { break };
            let rank = (conditions(&formula).max(SHORT), cost);
            if rank >= most {
                break;
            }
            match refute(&formula, budget)? {
                None => return Ok(Some((rank, formula))),
                Some(points) if points.is_empty() => break,
                Some(points) => self.points.extend(points),
            }
        }
        Ok(None)
    }
}

/// The steps by which lost positions repeat along a row or a diagonal, the commonest first. A
/// longer one says more than 2, which comes last.
fn periods(sample: &Sample, lost: &[Point]) -> Vec<i64> {
    let width = sample.sides.len();
    let mut seen: Vec<i64> = Vec::new();
    for point in lost {
        for direction in (1_u32..1 << width).filter(|set| set.count_ones() <= 2) {
            let moving = || (0..width).filter(move |at| direction >> at & 1 == 1);
            let repeats = |&period: &i64| {
                let at = |times: i64| {
                    let mut other = *point;
                    moving().for_each(|at| other[at] += times * period);
                    sample.at(&other)
                };
                let others = || {
                    (1..=12)
                        .map(at)
                        .map_while(|lost| lost)
                        .chain([-1, -2].into_iter().filter_map(at))
                };
                others().all(|lost| lost) && others().count() >= 3
            };
            let longest = moving().map(|at| sample.sides[at]).min().unwrap_or(0) / 3;
            seen.extend((1..=longest.min(5000)).find(repeats).filter(|&period| period > 1));
        }
    }
    let mut periods = seen.clone();
    periods.sort_by_cached_key(|period| {
        (*period == 2, std::cmp::Reverse(seen.iter().filter(|&one| one == period).count()), *period)
    });
    periods.dedup();
    periods
}

/// A formula that fits a box, for a law whose automaton would need a larger one.
pub(super) fn glimpse(sample: &Sample, budget: &Budget) -> Attempt<Option<Statement>> {
    let (lost, mut random): (Vec<_>, _) = (sample.lost().collect(), seeded());
    let mut refute = |formula: &Statement, budget: &Budget| {
        budget.spend(150 * (SPOT_CHECKS * conditions(formula)) as u64)?;
        let spot = |turn: usize| {
            let is_any = turn.is_multiple_of(2) || lost.is_empty();
            let mut point = sample.point(if is_any {
                random(sample.volume() as usize)
            } else {
                lost[random(lost.len())]
            });
            // Most exceptions are near an edge.
            point
                .iter_mut()
                .filter(|_| turn % 4 < 2)
                .for_each(|number| *number >>= random(2) * random(8));
            let is_lost = sample.at(&point)?;
            (formula.holds(&point.map(Int::from)) != Some(is_lost)).then_some((point, is_lost))
        };
        let wrong: Vec<_> = (0..SPOT_CHECKS).filter_map(spot).take(POINTS_PER_REFUTATION).collect();
        Ok(Some(wrong).filter(|wrong| !wrong.is_empty()))
    };
    for (how, picks, most) in [(TRIES[0], 48, (SHORT, 60)), (TRIES[1], 300, (3 * SHORT, 0))] {
        if let Some((_, formula)) =
            Evidence::new(sample, picks, budget)?.fit(how, most, &mut refute, budget)?
        {
            return Ok(Some(formula));
        }
    }
    Ok(None)
}

/// Gives the theorem the plainest formula that can be found for its automaton, which a box of so
/// many `digits` showed.
pub(super) fn give_formula(theorem: &mut Theorem, digits: usize, budget: &Budget) -> Attempt<()> {
    let Some(lost) = theorem.automaton.clone() else { return Ok(()) };
    let (width, numeration) = (theorem.width, lost.numeration());
    let mut best = (theorem.formula.as_ref().map_or(MOST_CONDITIONS, conditions).max(SHORT), 0);
    let domain = automaton(&theorem.domain, &(0..width).collect::<Vec<_>>(), numeration, budget)?;
    let (is_finite, ends) =
        (ends(&lost, budget)?.iter().all(|&end| end < i64::MAX), ends(&domain, budget)?);
    let fills = |most: f64| {
        (1..=14).take_while(|&digits| volume(&ends, numeration, digits) <= most).last().unwrap_or(1)
    };
    for how in TRIES {
        let spared_by = if is_finite && how.is_rich { SHORT } else { how.spared_by };
        if theorem
            .formula
            .as_ref()
            .map_or(how.spared_by == SHORT, |formula| conditions(formula) <= spared_by)
        {
            break;
        }
        // Digits fit a short list by chance, and then hide it.
        if how.is_rich && width == 1 && (is_finite || matches!(theorem.basis, Basis::Search { .. }))
        {
            best = best.min((SHORT, u32::MAX));
        }
        let digits = digits.min(fills(1e6)).max(fills(how.cells));
        let sample = Sample::of(&lost, &domain, &ends, digits, budget)?;
        let mut evidence = Evidence { is_finite, ..Evidence::new(&sample, how.picks, budget)? };
        let mut refute = |formula: &Statement, budget: &Budget| {
            let Some(wrong) = theorem.adopt(formula, budget)? else { return Ok(None) };
            let (mut points, shortest) = (Vec::new(), wrong.first().unwrap_or_default());
            wrong.each_member(
                numeration.word(&shortest).len() + 2,
                budget,
                &mut |numbers: &[Int]| {
                    points.extend(small(numbers).map(|point| (point, lost.accepts(numbers))));
                    Ok(points.len() >= POINTS_PER_REFUTATION || small(numbers).is_none())
                },
            )?;
            Ok(Some(points))
        };
        let found =
            optional(UNITS_PER_TRY, budget, |budget| evidence.fit(how, best, &mut refute, budget))?;
        best = found.flatten().map_or(best, |found| found.0);
    }
    Ok(())
}
