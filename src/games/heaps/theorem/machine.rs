//! A law that is known only as an automaton: its arrows, how to read a position, and its picture.

use super::notation::Notation;
use super::paragraphs;
use crate::error::Fault;
use crate::games::heaps::figures::figure;
use crate::games::heaps::say::place;
use crate::games::heaps::theory::proof::Theorem;
use crate::logic::{Automaton, Decision, Statement, Term, decide};
use crate::order::Order;
use crate::words::canvas::{Canvas, DARK, Font, INK, NONE, PAPER, Pen, Point, TINT};
use crate::words::prose::wrap_to;
use crate::words::{Say, Text};
use crate::{Budget, Int, Lang, Result};

const MOST_LISTED: usize = 40;
const MOST_DRAWN: usize = 16;
const MOST_DIGITS_READ: usize = 12;
const RADIUS: f64 = 20.0;
const SPACING: f64 = 130.0;

#[derive(Debug, PartialEq)]
enum NoPicture {
    NoLaw,
    TooLarge { count: usize },
}

impl Fault for NoPicture {}

impl Say for NoPicture {
    fn say(&self) -> Text {
        match self {
            Self::NoLaw => say!(theorem_no_automaton),
            Self::TooLarge { count } => say!(theorem_automaton_too_large, count, most = MOST_DRAWN),
        }
    }
}

/// The states from which a lost position can still come. A reader knows them by their places here.
fn live(automaton: &Automaton) -> Vec<usize> {
    (0..automaton.states()).filter(|&state| !automaton.is_dead(state)).collect()
}

/// The arrows that leave a state: the columns of digits that take each, and where it leads.
fn arrows(automaton: &Automaton, live: &[usize], from: usize) -> Vec<(String, usize)> {
    let column = |letter| -> String {
        let digit = |track| automaton.numeration().digit(letter, track).to_string();
        (0..automaton.width()).map(digit).collect()
    };
    let arrow = |(to, &state): (usize, &usize)| {
        let letters =
            (0..automaton.letters()).filter(|&letter| automaton.next(from, letter) == state);
        let mut columns: Vec<_> = letters.map(column).collect();
        columns.order();
        (!columns.is_empty()).then(|| (columns.join(" "), to))
    };
    live.iter().enumerate().filter_map(arrow).collect()
}

fn name(place: usize) -> String {
    let letter = char::from(b'A' + (place % 26) as u8);
    letter.to_string().repeat(1 + place / 26)
}

fn how_to_read(automaton: &Automaton) -> Text {
    let numeration = automaton.numeration();
    let places = Text::joined(numeration.places().take(6), ", ");
    say!(theorem_machine_how, places, several = automaton.width() > 1)
}

pub(super) fn described(automaton: &Automaton) -> Text {
    let live = live(automaton);
    if live.len() > MOST_LISTED {
        return say!(theorem_machine_too_large, count = live.len());
    }
    let node = |place: usize| match automaton.is_accepting(live[place]) {
        true => format!("(({}))", name(place)),
        false => format!("({})", name(place)),
    };
    let mut lines = Vec::new();
    for (place, &state) in live.iter().enumerate() {
        let (arrows, indent) = (arrows(automaton, &live, state), " ".repeat(6));
        for (index, (columns, to)) in arrows.iter().enumerate() {
            let (start, fork) = match (index, index + 1 == arrows.len()) {
                (0, is_last) => (node(place), if is_last { '─' } else { '┬' }),
                (_, is_last) => (indent.clone(), if is_last { '└' } else { '├' }),
            };
            lines.push(format!("    {start:>6} {fork}─ {columns} ─▶ {}", node(*to)));
        }
    }
    let (opening, how) = (say!(theorem_machine, count = live.len()), how_to_read(automaton));
    paragraphs([Some(opening), Some(lines.join("\n").say()), Some(how)])
}

/// The automaton at work on `numbers` or, if there are none or they are long, on a lost position.
pub(super) fn reading(
    automaton: &std::sync::Arc<Automaton>,
    domain: &Statement,
    numbers: &[Int],
    budget: &Budget,
) -> Result<Option<Text>> {
    let (live, numeration, width) = (live(automaton), automaton.numeration(), automaton.width());
    let mut numbers = numbers.to_vec();
    if numbers.is_empty() || numbers.iter().any(|number| number.bits() > MOST_DIGITS_READ) {
        let is_lost = Statement::within(automaton, Term::variables(width));
        let are_large =
            Statement::all(Term::variables(width).iter().map(|number| number.at_least(3)));
        let is_telling = Statement::all([is_lost, domain.clone(), are_large]);
        let Decision::Fails(found) = decide(&!is_telling, width, budget)? else { return Ok(None) };
        numbers = found;
    }
    let word = numeration.word(&numbers);
    if live.len() > MOST_LISTED || word.is_empty() || word.len() > 2 * MOST_DIGITS_READ {
        return Ok(None);
    }
    let row = |label: Text, cells: Vec<String>| {
        [label].into_iter().chain(cells.iter().map(Say::say)).collect()
    };
    let places: Vec<_> =
        numeration.places().take(word.len()).map(|place| place.to_string()).collect();
    let mut rows = vec![row(say!(theorem_machine_place), places.into_iter().rev().collect())];
    for (track, name) in (Notation { width, is_lean: false }).names()[..width].iter().enumerate() {
        let digits = word.iter().map(|&letter| numeration.digit(letter, track).to_string());
        rows.push(row(format!("{name} = {} ", numbers[track]).say(), digits.collect()));
    }
    let states = word.iter().scan(0, |state, &letter| {
        *state = automaton.next(*state, letter);
        Some(live.iter().position(|other| other == state).map_or_else(|| "–".into(), name))
    });
    rows.push(row(say!(theorem_machine_state), states.collect()));
    let example = say!(
        theorem_machine_example,
        position = place(&numbers),
        lost = automaton.accepts(&numbers)
    );
    Ok(Some(paragraphs([Some(example), Some(figure(rows))])))
}

/// The states in a row. Arrows to the right arch over it, and those to the left under it.
pub(in crate::games::heaps) fn draw(theorem: Option<&Theorem>, lang: Lang) -> Result<String> {
    let automaton = theorem.and_then(|it| it.automaton.as_deref()).ok_or(NoPicture::NoLaw)?;
    let mut live = live(automaton);
    if live.len() > MOST_DRAWN {
        return Err(NoPicture::TooLarge { count: live.len() }.into());
    }
    live.resize(live.len().max(1), 0);
    let each = live.iter().enumerate().flat_map(|(from, &state)| {
        arrows(automaton, &live, state).into_iter().map(move |(columns, to)| (from, to, columns))
    });
    let each: Vec<_> = each.collect();
    let rise = |from: usize, to: usize| match to as f64 - from as f64 {
        0.0 => 58.0,
        1.0 => 24.0,
        span => 34.0 * span + 26.0 * span.signum() * f64::from(span != -1.0),
    };
    let rises = || each.iter().map(|&(from, to, _)| rise(from, to));
    let (above, below) =
        (rises().fold(RADIUS, f64::max) + 20.0, 20.0 - rises().fold(-RADIUS, f64::min));
    let mut canvas = Canvas::new(SPACING * live.len() as f64, above + below);
    let centre = |place: usize| SPACING * (place as f64 + 0.5);
    arrow(&mut canvas, &[(centre(0) - 2.5 * RADIUS, above), (centre(0) - RADIUS, above)]);
    for &(from, to, ref columns) in &each {
        let (rise, (start, end)) = (rise(from, to), (centre(from), centre(to)));
        let along = (0..=200).map(|step| f64::from(step) / 200.0).map(|t| {
            let swing = if from == to { -16.0 * (t * std::f64::consts::TAU).sin() } else { 0.0 };
            (start + t * (end - start) + swing, above - 4.0 * t * (1.0 - t) * rise)
        });
        let is_outside =
            |&(x, y): &Point| [start, end].iter().all(|at| (x - at).hypot(y - above) > RADIUS);
        arrow(&mut canvas, &along.filter(is_outside).collect::<Vec<_>>());
        let label = ((start + end) / 2.0, above - rise - 10.0 * rise.signum());
        canvas.text(label, columns, Font::new(13.0, DARK).bold());
    }
    for (place, &state) in live.iter().enumerate() {
        let (at, is_lost) = ((centre(place), above), automaton.is_accepting(state));
        canvas.circle(at, RADIUS, Pen::new(if is_lost { TINT } else { PAPER }, INK, 1.5));
        if is_lost {
            canvas.circle(at, RADIUS - 4.0, Pen::new(NONE, INK, 1.5));
        }
        canvas.text(at, &name(place), Font::new(16.0, INK).bold());
    }
    let captions = wrap_to(&lang.say(&how_to_read(automaton)), 72);
    let captions: Vec<_> = captions.lines().map(str::to_owned).collect();
    Ok(canvas.finish(&lang.say(&say!(theorem_machine_title)), &captions))
}

fn arrow(canvas: &mut Canvas, points: &[Point]) {
    let [.., (from_x, from_y), (x, y)] = *points else { return };
    let heading = (y - from_y).atan2(x - from_x);
    let barb = |turn: f64| (x - 9.0 * (heading + turn).cos(), y - 9.0 * (heading + turn).sin());
    let shaft: Vec<_> = points.iter().copied().step_by(4).chain([(x, y)]).collect();
    canvas.line(&shaft, Pen::new(NONE, INK, 1.3));
    canvas.line(&[barb(0.4), (x, y), barb(-0.4)], Pen::new(INK, INK, 1.0));
}
