//! Who wins in a box of small positions. It serves guessing alone, so it may be wrong at its edges.

use std::sync::Arc;

use super::check::{Graph, Ground, Relation};
use super::terms::{Point, column};
use crate::logic::{Attempt, Automaton, Numeration, Statement, Term, example};
use crate::order::Order;
use crate::{Budget, Int, Play, Result};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Outside,
    Lost,
    Won,
}

/// Digits read so far, as [`Numeration::appended`] has them, of the place of a cell.
pub(super) type Place = (i64, i64);

/// What all the boxes of one game, in one numeration, have in common.
pub(super) struct Frame {
    pub(super) graph: Graph,
    pub(super) domain: Arc<Automaton>,
    /// The positions that are lost unless a move to a lost one is found.
    open: Arc<Automaton>,
    /// One more than the greatest value of each number.
    ends: Vec<i64>,
    /// The order to solve in, unless that of the cells will do.
    measure: Option<Vec<Term>>,
    /// How many more digits to solve than are wanted, since moves can lead out of the box.
    margin: usize,
}

pub(super) struct Sample {
    pub(super) domain: Arc<Automaton>,
    /// It is meant for the positions of so many digits.
    pub(super) digits: usize,
    /// One more than the greatest value of each number in those.
    pub(super) sides: Vec<i64>,
    strides: Vec<i64>,
    /// What each letter adds to a place.
    steps: Vec<i64>,
    cells: Vec<Cell>,
}

/// One more than the greatest value of each number in a set, as far as a word can say.
pub(super) fn ends(set: &Arc<Automaton>, budget: &Budget) -> Attempt<Vec<i64>> {
    let width = set.width();
    let end = |at: usize| {
        let reaches = Term::variable(at).at_least(Term::variable(width));
        let reached = Statement::within(set, Term::variables(width)).and(reaches);
        let end = example(&!reached.for_some(&(0..width).collect::<Vec<_>>()), &[width], budget)?;
        Ok(end.and_then(|end| i64::try_from(&end[0].0).ok()).unwrap_or(i64::MAX).max(1))
    };
    (0..width).map(end).collect()
}

fn side(numeration: Numeration, digits: usize) -> i64 {
    let (u, v) = (0..digits).fold((1, 0), |read, _| numeration.appended(read, 0));
    u + v
}

/// How many cells a box has.
pub(super) fn volume(ends: &[i64], numeration: Numeration, digits: usize) -> f64 {
    ends.iter().map(|&end| end.min(side(numeration, digits)) as f64).product()
}

impl Frame {
    pub(super) fn new(ground: &Ground, graph: Graph, budget: &Budget) -> Attempt<Self> {
        let domain = graph.set(ground.domain(), budget)?;
        let open = match ground.model.play {
            Play::Normal => domain.clone(),
            Play::Misere => graph.set(&graph.some(&|_| Statement::TRUE), budget)?,
        };
        let before = Term::variables(graph.width);
        let each_falls =
            |after: &[Term]| Statement::all(after.iter().zip(&before).map(|(x, y)| x.at_most(y)));
        let is_below_one =
            |x: &Term| Statement::any(before.iter().map(|y| x.at_most(y))).or(x.below(8));
        let falls = graph.always(&each_falls, budget)?;
        let stays = falls
            || graph.always(&|after| Statement::all(after.iter().map(is_below_one)), budget)?;
        let margin = (0..).find(|&more| stays || side(graph.numeration, more) >= 3).unwrap_or(0);
        let measure = (!falls).then(|| ground.measure().to_vec());
        Ok(Self { ends: ends(&domain, budget)?, graph, domain, open, measure, margin })
    }

    /// How many cells it takes to solve the positions of so many digits.
    pub(super) fn volume(&self, digits: usize) -> f64 {
        volume(&self.ends, self.graph.numeration, digits + self.margin)
    }

    /// Takes the positions in the order of the measure. Each lost one marks all that move to it.
    pub(super) fn solve(&self, digits: usize, budget: &Budget) -> Result<Sample> {
        let (numeration, length) = (self.graph.numeration, digits + self.margin);
        let mut sample = Sample::of(&self.open, &self.domain, &self.ends, length, budget)?;
        let mut order: Vec<u32> = Vec::new();
        if let Some(measure) = &self.measure {
            budget.admit_memory(80.0 * sample.cells.len() as f64)?;
            budget.charge(200.0 * sample.cells.len() as f64)?;
            let places: Vec<_> = sample.lost().collect();
            let points: Vec<_> = places.iter().map(|&place| sample.point(place)).collect();
            let ranks: Vec<_> = measure.iter().map(|term| column(term, &points)).collect();
            let rank = |at: &u32| {
                let at = *at as usize;
                ranks.iter().map(move |rank| rank[at])
            };
            order.extend(0..places.len() as u32);
            order.order_by(|x, y| rank(x).cmp(rank(y)));
            order.iter_mut().for_each(|at| *at = places[*at as usize] as u32);
        }
        let mut markers: Vec<_> =
            self.graph.relations.iter().map(|one| Marker::new(one, &sample)).collect();
        let worth: Vec<_> = (0..length).rev().map(|at| side(numeration, at)).collect();
        for turn in 0..if self.measure.is_some() { order.len() } else { sample.cells.len() } {
            let place = order.get(turn).map_or(turn, |&place| place as usize);
            if sample.cells[place] == Cell::Lost {
                let mut point = sample.point(place);
                let letter = |worth: &i64| {
                    point[..self.graph.width].iter_mut().rev().fold(0, |letter, rest| {
                        let digit = (*rest >= *worth) as i64 + (*rest >= 2 * worth) as i64;
                        *rest -= digit * worth;
                        letter * numeration.radix() + digit as usize
                    })
                };
                let word: Vec<_> = worth.iter().map(letter).collect();
                for marker in &mut markers {
                    marker.target += 1;
                    marker.mark(&word, 0, (0, 0), &mut sample.cells);
                    budget.spend(50 + 4 * std::mem::take(&mut marker.work))?;
                }
            }
        }
        let sides = self.ends.iter().map(|&end| end.min(side(numeration, digits))).collect();
        Ok(Sample { digits, sides, ..sample })
    }
}

/// Finds the positions from which one relation leads to a given one.
struct Marker<'a> {
    automaton: &'a Automaton,
    /// For each state and each letter after the move: the states that follow, and what the letter
    /// before the move adds to a place.
    ways: Vec<Vec<(usize, i64)>>,
    letters: usize,
    /// For each count of letters left and each state: the last target for which it led nowhere.
    barren: Vec<u32>,
    target: u32,
    work: u64,
}

impl<'a> Marker<'a> {
    fn new(Relation { variables, after, automaton }: &'a Relation, sample: &Sample) -> Self {
        let (numeration, letters) = (automaton.numeration(), sample.steps.len());
        let sources = numeration.views(variables, &variables[..after.len()]);
        let targets = numeration.views(variables, after);
        let mut ways = vec![Vec::new(); automaton.states() * letters];
        for (state, letter) in
            (0..automaton.states()).flat_map(|state| (0..sources.len()).map(move |at| (state, at)))
        {
            let next = automaton.next(state, letter);
            if !automaton.is_dead(next) {
                ways[state * letters + targets[letter]].push((next, sample.steps[sources[letter]]));
            }
        }
        let barren = vec![0; automaton.states() * (sample.digits + 1)];
        Self { automaton, ways, letters, barren, target: 0, work: 0 }
    }

    fn mark(&mut self, word: &[usize], state: usize, place: Place, cells: &mut [Cell]) -> bool {
        let Some((letter, rest)) = word.split_first() else { return false };
        let (row, mut found) = (state * self.letters + letter, false);
        self.work += 1 + self.ways[row].len() as u64;
        for way in 0..self.ways[row].len() {
            let (next, step) = self.ways[row][way];
            let place = self.automaton.numeration().appended(place, step);
            let note = rest.len() * self.automaton.states() + next;
            if rest.is_empty() && self.automaton.is_accepting(next) {
                cells[(place.0 + place.1) as usize] = Cell::Won;
                found = true;
            } else if !rest.is_empty() && self.barren[note] != self.target {
                match self.mark(rest, next, place, cells) {
                    true => found = true,
                    false => self.barren[note] = self.target,
                }
            }
        }
        found
    }
}

impl Sample {
    /// The box in which just these positions of the domain are lost.
    pub(super) fn of(
        lost: &Automaton,
        domain: &Arc<Automaton>,
        ends: &[i64],
        digits: usize,
        budget: &Budget,
    ) -> Result<Self> {
        let numeration = domain.numeration();
        let count = volume(ends, numeration, digits);
        budget.admit_memory(count)?;
        budget.charge(15.0 * count)?;
        let sides: Vec<_> = ends.iter().map(|&end| end.min(side(numeration, digits))).collect();
        let strides: Vec<_> = (0..sides.len()).map(|at| sides[..at].iter().product()).collect();
        let (steps, cells) = (numeration.sums(&strides), vec![Cell::Outside; count as usize]);
        let mut sample = Self { domain: domain.clone(), digits, sides, strides, steps, cells };
        sample.fill(lost, [0, 0], (0, 0), digits);
        Ok(sample)
    }

    fn fill(&mut self, lost: &Automaton, [inside, state]: [usize; 2], place: Place, left: usize) {
        if left == 0 && self.domain.is_accepting(inside) {
            self.cells[(place.0 + place.1) as usize] =
                if lost.is_accepting(state) { Cell::Lost } else { Cell::Won };
        }
        for letter in 0..if left == 0 { 0 } else { self.steps.len() } {
            if let Some((inside, place)) = self.after((inside, place), letter) {
                self.fill(lost, [inside, lost.next(state, letter)], place, left - 1);
            }
        }
    }

    /// The domain's state and the place after one more letter, unless that leaves the domain.
    #[inline]
    pub(super) fn after(
        &self,
        (inside, place): (usize, Place),
        letter: usize,
    ) -> Option<(usize, Place)> {
        let inside = self.domain.next(inside, letter);
        let place = self.domain.numeration().appended(place, self.steps[letter]);
        (!self.domain.is_dead(inside)).then_some((inside, place))
    }

    #[inline]
    pub(super) fn is_lost(&self, (inside, place): (usize, Place)) -> bool {
        self.domain.is_accepting(inside) && self.cells[(place.0 + place.1) as usize] == Cell::Lost
    }

    /// Whether a position is lost, if it is in the domain and in the box.
    pub(super) fn at(&self, point: &Point) -> Option<bool> {
        let place = |sum, ((x, side), stride): ((&i64, &i64), &i64)| {
            (0..*side).contains(x).then(|| sum + x * stride)
        };
        let cell = self.cells
            [point.iter().zip(&self.sides).zip(&self.strides).try_fold(0, place)? as usize];
        (cell != Cell::Outside).then_some(cell == Cell::Lost)
    }

    /// The places of the lost cells.
    pub(super) fn lost(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&place| self.cells[place] == Cell::Lost)
    }

    pub(super) fn point(&self, place: usize) -> Point {
        let (mut point, mut rest) = (Point::default(), place as i64);
        for (at, stride) in self.strides.iter().enumerate().rev() {
            (point[at], rest) = (rest / stride, rest % stride);
        }
        point
    }

    pub(super) fn volume(&self) -> u64 {
        self.cells.len() as u64
    }
}

/// The numbers of a position, if they are small enough to guess with.
pub(super) fn small(numbers: &[Int]) -> Option<Point> {
    let mut point = Point::default();
    for (slot, number) in point.iter_mut().zip(numbers) {
        *slot = i32::try_from(&number.0).ok()?.into();
    }
    Some(point)
}
