//! A rule's moves as statements.

use super::theorem::{K, Moves};
use crate::games::heaps::theory::rule::{Alternative, Kind, Rule, VARIABLES};
use crate::logic::{Partial, Statement, Term, Translator, Unknown};
use crate::{Budget, Int, Play, Result};

/// The variable of the first value that is not linear.
const FIRST_UNKNOWN: usize = K + 3;
/// An alternative that is not linear is tried with each value of its choices, up to so many.
const MOST_SPELT_OUT: usize = 64;
/// A longer list of amounts is not even spelt out.
const MOST_RANGES: usize = 1000;

/// Some moves, in which the values that are not linear are still free.
#[derive(Clone)]
pub(super) struct Sketch {
    pub(super) moves: Moves,
    /// The value of each choice of the alternative. Its variable rises with it.
    pub(super) values: Vec<Term>,
    unknowns: Vec<Unknown>,
    /// Where the formulas that are worked out have values.
    defined: Statement,
}

pub(super) struct Model {
    pub(super) width: usize,
    pub(super) play: Play,
    pub(super) sketches: Vec<Sketch>,
}

impl Model {
    /// `None` if the rule splits, or uses what no statement can stand for.
    pub(super) fn new(rule: &Rule, play: Play, budget: &Budget) -> Result<Option<Self>> {
        let is_long =
            matches!(rule.kind(), Kind::Take(amounts) if amounts.ranges().len() > MOST_RANGES);
        if rule.splits() || is_long {
            return Ok(None);
        }
        let mut sketches = Vec::new();
        for (index, alternative) in rule.alternatives()?.iter().enumerate() {
            let Some(more) = sketched(index, alternative, budget)? else { return Ok(None) };
            sketches.extend(more);
        }
        Ok(Some(Self { width: rule.width(), play, sketches }))
    }

    pub(super) fn is_linear(&self) -> bool {
        self.sketches.iter().all(|sketch| sketch.unknowns.is_empty())
    }

    /// Moves that the rule surely has: all of them, if it is linear.
    pub(super) fn fewer(&self, budget: &Budget) -> Result<Vec<Moves>> {
        self.sketches.iter().map(|sketch| sketch.held(&|one| one.sure(budget))).collect()
    }

    /// All the moves that the rule has: no others, if it is linear.
    pub(super) fn wider(&self, modulus: u64, budget: &Budget) -> Result<Vec<Moves>> {
        self.sketches
            .iter()
            .map(|sketch| sketch.held(&|one| one.may(modulus as i64, budget)))
            .collect()
    }

    /// Holds at each position where a formula of the rule may have no value.
    pub(super) fn faults(&self, budget: &Budget) -> Result<Statement> {
        let faults = |sketch: &Sketch| {
            let mut faulty = sketch.clone();
            faulty.moves.condition = !sketch.defined.clone();
            let moves = faulty.held(&|one| one.may(1, budget))?;
            Ok(moves.condition.for_some(&moves.choices))
        };
        Ok(Statement::any(self.sketches.iter().map(faults).collect::<Result<Vec<_>>>()?))
    }
}

impl Sketch {
    fn held(&self, hold: &dyn Fn(&Unknown) -> Result<Statement>) -> Result<Moves> {
        let mut moves = self.moves.clone();
        for unknown in &self.unknowns {
            moves.choices.push(unknown.variable);
            moves.condition = moves.condition.and(hold(unknown)?);
        }
        Ok(moves)
    }
}

fn sketched(
    index: usize,
    alternative: &Alternative,
    budget: &Budget,
) -> Result<Option<Vec<Sketch>>> {
    let whole = sketch(index, alternative, &[], budget)?;
    if whole.as_ref().is_some_and(|sketch| sketch.unknowns.is_empty()) {
        return Ok(whole.map(|sketch| vec![sketch]));
    }
    // n*k is linear for each k. Ranges are spelt out from the first, while they are constant.
    let mut lists = vec![Vec::new()];
    for choice in &alternative.choices {
        let Some([from, to]) = &choice.range else { break };
        let mut reader = Translator::new(Vec::new(), budget);
        let (Some(from), Some(to)) = (reader.rounded(from, true)?, reader.rounded(to, false)?)
        else {
            break;
        };
        let count = (&to.value.constant - &from.value.constant + 1).to_usize();
        let Some(count) = count.filter(|&count| count > 0 && count <= MOST_SPELT_OUT / lists.len())
        else {
            break;
        };
        let longer = |list: &Vec<Int>| {
            let values = (0..count as u64).map(|step| &from.value.constant + step);
            values.map(|value| [&list[..], &[value]].concat()).collect::<Vec<_>>()
        };
        lists = lists.iter().flat_map(longer).collect();
        let each = lists.iter().map(|fixed| sketch(index, alternative, fixed, budget));
        let each = each.collect::<Result<Option<Vec<_>>>>()?;
        if each.as_ref().is_some_and(|each| each.iter().all(|one| one.unknowns.is_empty())) {
            return Ok(each);
        }
    }
    Ok(whole.map(|sketch| vec![sketch]))
}

/// The alternative, with its first choices `fixed`.
fn sketch(
    index: usize,
    alternative: &Alternative,
    fixed: &[Int],
    budget: &Budget,
) -> Result<Option<Sketch>> {
    // The last name, n, is a.
    let variables = (0..VARIABLES.len()).map(|place| Term::variable(place % FIRST_UNKNOWN));
    let mut reader = Translator::new(variables.collect(), budget).with_unknowns(FIRST_UNKNOWN);
    let (mut condition, mut defined, mut values) = (Statement::TRUE, Statement::TRUE, Vec::new());
    // Each formula is worked out only where all before it allow a move.
    let mut reached = |condition: &Statement, needs: Statement| {
        defined = defined.clone().and(condition.clone().implies(needs));
    };
    for (place, choice) in alternative.choices.iter().enumerate() {
        let (mut from, mut to) = (Term::from(1), None);
        if let Some([first, last]) = &choice.range {
            let (Some(first), Some(last)) =
                (reader.rounded(first, true)?, reader.rounded(last, false)?)
            else {
                return Ok(None);
            };
            if !reader.unknowns.is_empty() {
                return Ok(None);
            }
            reached(&condition, first.defined.and(last.defined));
            (from, to) = (first.value, Some(last.value));
        }
        // A variable is never negative, so a choice that might be is counted from its first value.
        let mut value = Term::variable(choice.variable)
            + if from.is_natural() { Term::default() } else { from.clone() };
        if let Some(fixed) = fixed.get(place) {
            condition = condition.and(value.equals(fixed.clone()));
            value = fixed.clone().into();
        }
        condition = Statement::all(
            [condition, value.at_least(from)].into_iter().chain(to.map(|to| value.at_most(to))),
        );
        reader.assign(choice.variable, value.clone());
        values.push(value);
    }
    if let Some(formula) = &alternative.condition {
        let Some(Partial { value, defined }) = reader.condition(formula)? else { return Ok(None) };
        reached(&condition, defined);
        condition = condition.and(value);
    }
    let mut results = Vec::new();
    for formula in &alternative.results {
        let Some(Partial { value: (result, is_whole), defined }) = reader.whole(formula)? else {
            return Ok(None);
        };
        reached(&condition, defined);
        condition = Statement::all([condition, is_whole, result.at_least(0)]);
        results.push(result);
    }
    let choices = alternative.choices.iter().map(|choice| choice.variable).collect();
    let moves = Moves { alternative: index, choices, condition, results };
    Ok(Some(Sketch { moves, values, unknowns: reader.unknowns, defined }))
}
