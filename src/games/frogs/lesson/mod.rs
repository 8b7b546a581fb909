//! The page's lesson: every sentence and number in it is worked out for the rules in force.

mod handout;
mod reason;

use super::answers::start;
use super::draw::admit_cells;
use super::explain;
use super::hints::Hop;
use super::options::{PART, Part};
use super::say::moves;
use super::theory::{Rules, Sides, Start, Walk};
use crate::ask::{Context, Question, Value, affordable};
use crate::error::Fault;
use crate::words::{Say, Text};
use crate::{Budget, ErrorKind, Int, Lang, Prose, Result};

/// The sizes that a pupil is asked to try.
const SIZES: [(u8, u8); 8] = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (2, 1), (3, 2), (4, 2)];
/// One row of the table must not keep the others waiting.
const UNITS_A_ROW: u64 = 1_000_000_000;

type Members = Vec<(&'static str, Value)>;

/// The rules in force have no formula, and search would pass the limit.
#[derive(Debug, PartialEq)]
pub(super) struct TooLargeToSearch;

impl Fault for TooLargeToSearch {
    fn kind(&self) -> ErrorKind {
        ErrorKind::OverLimit
    }
}

impl Say for TooLargeToSearch {
    fn say(&self) -> Text {
        say!(frogs_pond_too_large)
    }
}

/// No pond of the page is such, but the question can be asked of any board.
#[derive(Debug, PartialEq)]
struct Unsolvable;

impl Fault for Unsolvable {}

impl Say for Unsolvable {
    fn say(&self) -> Text {
        say!(frogs_pond_unsolvable)
    }
}

pub(super) fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    let (lang, budget) = (context.lang, &context.budget);
    let start = start(question, budget)?;
    let members = match question.choice(PART) {
        Part::Rules => Ok(rules(&start, lang)),
        Part::Answer => reason::answer(&start, lang, budget),
        Part::Reason => {
            reason::reason(&start, budget).map(|lines| vec![("blocks", blocks(lines, lang))])
        }
        Part::Proof => Ok(vec![("blocks", Value::Prose(proof(&start, lang)))]),
        Part::Solution => solution(&start, budget),
        Part::Size => size(&start, budget),
        Part::Table => table(&start, budget),
        Part::Handout => handout::handout(&start, lang, budget),
    };
    members.map(Value::Record).map_err(|error| match error.kind() {
        ErrorKind::OverLimit if is_row(&start) && by_formula(&start).is_none() => {
            TooLargeToSearch.into()
        }
        _ => error,
    })
}

fn blocks(lines: impl IntoIterator<Item = Text>, lang: Lang) -> Value {
    Value::Prose(Prose::parse(&lang.say(&Text::joined(lines, "\n\n"))))
}

/// On the page, whatever is not two sides in a row is Fore and Aft.
fn is_row(start: &Start) -> bool {
    matches!(start, Start::Sides(..))
}

fn by_formula(start: &Start) -> Option<&Sides> {
    match start {
        Start::Sides(sides, rules) if sides.obeys_formula(*rules) => Some(sides),
        _ => None,
    }
}

fn fewest(start: &Start, budget: &Budget) -> Result<Int> {
    match by_formula(start) {
        Some(sides) => Ok(sides.fewest_moves()),
        None => {
            start.puzzle(budget)?.distance(budget)?.map(Int::from).ok_or_else(|| Unsolvable.into())
        }
    }
}

/// The same rules and free pads, for other numbers.
fn resized(start: &Start, (a, b): (u8, u8)) -> Start {
    Start::Sides(Sides { a: a.into(), b: b.into(), ..start.sides() }, start.rules())
}

fn rules(start: &Start, lang: Lang) -> Members {
    let (Sides { a, b, gaps, .. }, Rules { forward_only, jump_any, .. }) =
        (start.sides(), start.rules());
    let facts = [
        Some(say!(frogs_pond_sides, a, b)),
        (gaps != 1).then(|| say!(frogs_free_pads, count = gaps)),
        Some(say!(frogs_pond_way, forward_only)),
        jump_any.then(|| say!(frogs_pond_jumps_anyone)),
    ];
    vec![
        ("facts", Value::Tuple(facts.into_iter().flatten().map(Value::Said).collect())),
        ("how", blocks([say!(frogs_pond_how, forward_only, jump_any, row = is_row(start))], lang)),
    ]
}

/// The general proof, after a word on how far it applies. Of a pond with no formula it says nothing.
fn proof(start: &Start, lang: Lang) -> Prose {
    let mut prose = Prose::default();
    if let Some(sides) = by_formula(start) {
        let scope = match start.rules().jump_any {
            true => Some(say!(frogs_pond_proof_for_usual_jumps)),
            false => (sides.gaps != 1).then(|| say!(frogs_pond_proof_for_one_pad)),
        };
        scope.iter().for_each(|line| prose.push(&lang.say(line)));
        prose.0.extend(explain::proof(lang).0);
    }
    prose
}

/// A shortest solution: the one that the hints give.
fn hops(start: &Start, budget: &Budget) -> Result<Vec<(Hop, String)>> {
    admit_cells(start)?;
    let (mut walk, mut hops) = (Walk::new(start.clone(), budget)?, Vec::new());
    while let Some(step) = walk.best_move(budget)? {
        let hop = Hop::of(step, &walk);
        walk.make(step);
        hops.push((hop, walk.board().to_string()));
    }
    if walk.is_solved() { Ok(hops) } else { Err(Unsolvable.into()) }
}

fn solution(start: &Start, budget: &Budget) -> Result<Members> {
    let hops = hops(start, budget)?;
    let runs = hops.chunk_by(|(one, _), (next, _)| one.colour == next.colour);
    let runs = Text::joined(runs.map(<[_]>::len), ", ");
    let jumps = hops.iter().filter(|(hop, _)| !hop.is_slide).count();
    Ok(vec![
        ("start", Value::Text(start.puzzle(budget)?.start().to_string())),
        ("film", Value::Said(say!(frogs_pond_film, moves = moves(hops.len())))),
        ("stack", Value::Said(say!(frogs_pond_stack, one_pad = start.sides().gaps == 1))),
        ("stack_in_words", Value::Said(say!(frogs_pond_stack_in_words, runs))),
        ("paths", Value::Said(say!(frogs_pond_paths, jump_any = start.rules().jump_any))),
        ("paths_in_words", Value::Said(say!(frogs_pond_paths_in_words, jumps))),
        (
            "moves",
            Value::Tuple(
                hops.into_iter().map(|(hop, after)| Value::Record(hop.members(after))).collect(),
            ),
        ),
    ])
}

fn table(start: &Start, budget: &Budget) -> Result<Members> {
    let starts = if is_row(start) {
        SIZES.map(|size| resized(start, size)).to_vec()
    } else {
        vec![start.clone()]
    };
    let ponds = starts.iter().map(|start| size(start, budget).map(Value::Record));
    Ok(vec![
        ("ponds", Value::Tuple(ponds.collect::<Result<_>>()?)),
        ("impossible", Value::Said(say!(frogs_pond_impossible))),
    ])
}

/// The fewest moves, and which numbers of moves a finished game can have.
fn size(start: &Start, budget: &Budget) -> Result<Members> {
    let (sides, Rules { forward_only, .. }) = (start.sides(), start.rules());
    let fewest = affordable(budget.within(UNITS_A_ROW, |budget| fewest(start, budget)))?;
    // In a row each forward move lowers the disorder; with the usual jumps, by exactly one.
    let is_classic = is_row(start) && start.rules().has_usual_jumps();
    let most = (is_row(start) && forward_only).then(|| sides.fewest_moves());
    let least = fewest.clone().unwrap_or_else(|| sides.jumps());
    Ok(vec![
        ("a", sides.a.clone().into()),
        ("b", sides.b.clone().into()),
        ("fewest", fewest.into()),
        ("slides", is_classic.then(|| sides.slides()).into()),
        ("jumps", is_classic.then(|| sides.jumps()).into()),
        ("least", least.into()),
        ("most", most.into()),
        ("stride", Int::from(if is_classic { 2 } else { 1 }).into()),
    ])
}
