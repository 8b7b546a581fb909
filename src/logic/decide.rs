//! From a statement to the automaton of the values that make it true.

use std::sync::Arc;

use super::atoms::{self, MOST_REMAINDERS, Remainder};
use super::rewriting::{by_remainders, cases, solved, unscaled};
use super::{Automaton, Function, Numeration, Part, Statement, Term};
use crate::number::Comparison;
use crate::{Budget, Error, Int, Result};

const MOST_LETTERS: usize = 1 << 14;
const LARGEST_FACTOR: i64 = 1 << 20;
/// A greater constant is read as one more number, so that it costs its length and not its size.
pub(super) const LARGEST_PLAIN_CONSTANT: u64 = 32;
const DEEPEST: usize = 120;
const UNITS_PER_STATEMENT: u64 = 3000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Decision {
    Holds,
    /// It is false at these values. With one variable, that is the least such value.
    Fails(Vec<Int>),
    /// It mixes numerations, or is otherwise past what automata of a sane size can say.
    Beyond,
}

/// Why no automaton was made.
#[derive(Debug)]
pub(crate) enum Stop {
    /// As [`Decision::Beyond`].
    Beyond,
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(crate) type Attempt<T> = std::result::Result<T, Stop>;

/// Whether a statement holds for all values of its free variables, which are the first `count`.
pub(crate) fn decide(statement: &Statement, count: usize, budget: &Budget) -> Result<Decision> {
    match example(&!statement.clone(), &(0..count).collect::<Vec<_>>(), budget) {
        Ok(found) => Ok(found.map_or(Decision::Holds, Decision::Fails)),
        Err(Stop::Beyond) => Ok(Decision::Beyond),
        Err(Stop::Error(error)) => Err(error),
    }
}

/// Values of its free `variables` at which a statement holds, with as few digits as can be.
pub(crate) fn example(
    statement: &Statement,
    variables: &[usize],
    budget: &Budget,
) -> Attempt<Option<Vec<Int>>> {
    Ok(automaton(statement, variables, statement.numeration(), budget)?.first())
}

/// The least value that a term, never negative, has where a statement in `variables` holds.
pub(crate) fn least(
    term: &Term,
    statement: &Statement,
    variables: &[usize],
    budget: &Budget,
) -> Attempt<Option<Int>> {
    let value = variables.iter().max().map_or(0, |last| last + 1);
    let taken = statement.clone().and(term.equals(Term::variable(value))).for_some(variables);
    Ok(example(&taken, &[value], budget)?.and_then(|mut values| values.pop()))
}

/// The values of its free `variables`, in that order, at which a statement holds.
pub(crate) fn automaton(
    statement: &Statement,
    variables: &[usize],
    numeration: Numeration,
    budget: &Budget,
) -> Attempt<Arc<Automaton>> {
    let mut compiler = Compiler { numeration, depth: 0, budget };
    let set = compiler.compile(statement)?;
    assert!(
        set.variables.iter().all(|free| variables.contains(free)),
        "a free variable is not listed"
    );
    if set.variables == variables {
        return Ok(set.automaton);
    }
    Ok(compiler.over(variables.to_vec(), [&set, &set], |holds, _| holds)?.automaton)
}

impl Statement {
    /// The numeration that it needs, and binary if any will do.
    pub(crate) fn numeration(&self) -> Numeration {
        let (mut of_automaton, mut of_function) = (None, Numeration::BINARY);
        let mut note = |atom: &Self| {
            if let Self::In(automaton, _) = atom {
                of_automaton = Some(automaton.numeration());
            }
        };
        self.each_atom(&mut note);
        self.each_part(&mut |part| match part {
            Part::Of(Function::Golden, _) => of_function = Numeration::ZECKENDORF,
            Part::If(test, ..) => test.each_atom(&mut note),
            _ => {}
        });
        of_automaton.unwrap_or(of_function)
    }
}

/// An automaton, with the variable that each of its tracks reads. One may be read by several.
#[derive(Clone)]
struct Set {
    variables: Vec<usize>,
    automaton: Arc<Automaton>,
}

impl Set {
    fn new(variables: Vec<usize>, automaton: Automaton) -> Self {
        Self { variables, automaton: Arc::new(automaton) }
    }
}

struct Compiler<'a> {
    numeration: Numeration,
    depth: usize,
    budget: &'a Budget,
}

fn distinct(mut variables: Vec<usize>) -> Vec<usize> {
    variables.sort_unstable();
    variables.dedup();
    variables
}

fn small(number: &Int) -> Attempt<i64> {
    let word = i64::try_from(&number.0).ok();
    word.filter(|word| (-LARGEST_FACTOR..=LARGEST_FACTOR).contains(word)).ok_or(Stop::Beyond)
}

/// A variable above all that a statement names.
fn unused(statement: &Statement) -> usize {
    statement.variables().last().map_or(0, |last| last + 1)
}

impl Compiler<'_> {
    fn compile(&mut self, statement: &Statement) -> Attempt<Set> {
        self.budget.spend(UNITS_PER_STATEMENT)?;
        self.depth += 1;
        let set = match statement {
            _ if self.depth > DEEPEST => Err(Stop::Beyond),
            Statement::Sign(term, comparison) => self.sign(term, *comparison, unused(statement)),
            Statement::All(each) => self.joined(each, true),
            Statement::Any(each) => self.joined(each, false),
            Statement::Not(inner) => {
                let set = self.compile(inner)?;
                self.product([&set, &set], |holds, _| !holds)
            }
            Statement::Exists(bound, body) => self.exists(bound, body),
            Statement::In(automaton, terms) => self.within(automaton, terms, unused(statement)),
        };
        self.depth -= 1;
        set
    }

    fn admit(&self, width: usize) -> Attempt<()> {
        if self.numeration.letters(width) > MOST_LETTERS { Err(Stop::Beyond) } else { Ok(()) }
    }

    fn over(
        &self,
        variables: Vec<usize>,
        sets: [&Set; 2],
        join: fn(bool, bool) -> bool,
    ) -> Attempt<Set> {
        self.admit(variables.len())?;
        let views = sets.map(|set| self.numeration.views(&variables, &set.variables));
        let sides = [0, 1].map(|side| (&*sets[side].automaton, &views[side][..]));
        let automaton = Automaton::product(sides, variables.len(), join, self.budget)?;
        Ok(Set::new(variables, automaton))
    }

    fn product(&self, sets: [&Set; 2], join: fn(bool, bool) -> bool) -> Attempt<Set> {
        self.over(distinct([&sets[0].variables[..], &sets[1].variables].concat()), sets, join)
    }

    fn project(&self, set: Set, bound: &[usize]) -> Attempt<Set> {
        let all = distinct(set.variables.clone());
        let kept: Vec<_> = all.iter().copied().filter(|one| !bound.contains(one)).collect();
        if kept == all {
            return Ok(set);
        }
        let mut old = vec![Vec::new(); self.numeration.letters(kept.len())];
        let [news, olds] = [&kept, &set.variables].map(|inner| self.numeration.views(&all, inner));
        news.into_iter().zip(olds).for_each(|(new, letter)| old[new].push(letter));
        let automaton = set.automaton.projected(kept.len(), &old, self.budget)?;
        Ok(Set::new(kept, automaton))
    }

    fn joined(&mut self, each: &[Statement], is_all: bool) -> Attempt<Set> {
        let Some((first, rest)) = each.split_first() else {
            let always = if is_all { Comparison::Equal } else { Comparison::Unequal };
            return Ok(Set::new(
                vec![],
                atoms::linear(self.numeration, &[], always, 0, self.budget)?,
            ));
        };
        let join: fn(bool, bool) -> bool = if is_all { |x, y| x && y } else { |x, y| x || y };
        rest.iter().try_fold(self.compile(first)?, |set, next| {
            let next = self.compile(next)?;
            self.product([&set, &next], join)
        })
    }

    fn exists(&mut self, bound: &[usize], body: &Statement) -> Attempt<Set> {
        if let Statement::Any(each) = body {
            let each: Vec<_> = each.iter().map(|one| one.clone().for_some(bound)).collect();
            return self.joined(&each, false);
        }
        // A variable that an equation gives needs no track of its own.
        if let Some((variable, value)) = body.conditions().iter().find_map(|one| solved(one, bound))
        {
            let put = |at| if at == variable { value.clone() } else { Term::variable(at) };
            let others: Vec<_> = bound.iter().copied().filter(|&one| one != variable).collect();
            return self.compile(&body.substituted(&put).and(value.at_least(0)).for_some(&others));
        }
        let set = self.compile(body)?;
        self.project(set, bound)
    }

    fn within(&mut self, automaton: &Arc<Automaton>, terms: &[Term], fresh: usize) -> Attempt<Set> {
        if automaton.numeration() != self.numeration {
            return Err(Stop::Beyond);
        }
        let read = |(track, term): (usize, &Term)| match term.as_part() {
            Some(Part::Variable(variable)) => *variable,
            _ => fresh + track,
        };
        let variables: Vec<_> = terms.iter().enumerate().map(read).collect();
        let mut set = Set { variables: variables.clone(), automaton: automaton.clone() };
        for (term, variable) in terms.iter().zip(variables).filter(|read| read.1 >= fresh) {
            let equation = self.compile(&term.equals(Term::variable(variable)))?;
            set = self.project(self.product([&set, &equation], |x, y| x && y)?, &[variable])?;
        }
        Ok(set)
    }

    fn sign(&mut self, term: &Term, comparison: Comparison, fresh: usize) -> Attempt<Set> {
        if let Some(plainer) = unscaled(term, comparison) {
            return self.compile(&plainer);
        }
        let Some(at) = term.parts.iter().position(|one| !matches!(one.1, Part::Variable(_))) else {
            return self.linear(term, comparison, fresh);
        };
        if let Some(set) = self.periodic(term, comparison)? {
            return Ok(set);
        }
        let is_count =
            |part: &Part| matches!(part, Part::Of(Function::Log2 | Function::Popcount, _));
        let at = (at..term.parts.len())
            .find(|&at| {
                !is_count(&term.parts[at].1) && !matches!(term.parts[at].1, Part::Variable(_))
            })
            .unwrap_or(at);
        let mut rest = term.clone();
        let (factor, part) = rest.parts.remove(at);
        let with = |value: Term| Statement::sign(rest.clone() + value.times(&factor), comparison);
        if let (true, Part::Of(function, x), Some(constant)) =
            (is_count(&part), &part, rest.as_constant())
        {
            let holds = |count: usize| with(Int::from(count).into()) == Statement::TRUE;
            let most = small(constant)?.unsigned_abs() as usize + 1;
            let counted = Arc::new(atoms::count(*function, most, &holds, self.budget)?);
            return self.compile(&Statement::within(&counted, vec![x.clone().max(0.into())]));
        }
        let cases = cases(part, Term::variable(fresh), self.budget)?.into_iter();
        self.compile(
            &Statement::any(cases.map(|(case, value)| case.and(with(value)))).for_some(&[fresh]),
        )
    }

    fn linear(&mut self, term: &Term, comparison: Comparison, fresh: usize) -> Attempt<Set> {
        let (mut variables, mut factors) = (Vec::new(), Vec::new());
        for (variable, factor) in term.as_linear().ok_or(Stop::Beyond)? {
            variables.push(variable);
            factors.push(small(factor)?);
        }
        self.admit(variables.len() + 1)?;
        let Self { numeration, budget, .. } = *self;
        if term.constant.abs() <= LARGEST_PLAIN_CONSTANT {
            let bound = -small(&term.constant)?;
            return Ok(Set::new(
                variables,
                atoms::linear(numeration, &factors, comparison, bound, budget)?,
            ));
        }
        if factors == [1] && term.constant < 0 {
            return Ok(Set::new(
                variables,
                atoms::constant(numeration, comparison, &term.constant.abs(), budget)?,
            ));
        }
        variables.push(fresh);
        factors.push(if term.constant < 0 { -1 } else { 1 });
        let sum = Set::new(variables, atoms::linear(numeration, &factors, comparison, 0, budget)?);
        let constant = Set::new(
            vec![fresh],
            atoms::constant(numeration, Comparison::Equal, &term.constant.abs(), budget)?,
        );
        self.project(self.product([&sum, &constant], |x, y| x && y)?, &[fresh])
    }

    /// The comparison's set, if the term depends only on a few remainders of linear terms.
    fn periodic(&self, term: &Term, comparison: Comparison) -> Attempt<Option<Set>> {
        let mut leaves = Vec::new();
        let shape = by_remainders(term, &mut leaves).filter(|_| leaves.len() <= MOST_REMAINDERS);
        let Some(shape) = shape.map(|shape| Statement::sign(shape, comparison)) else {
            return Ok(None);
        };
        let variables = Statement::Sign(term.clone(), comparison).variables();
        self.admit(variables.len())?;
        let mut remainders = Vec::new();
        for (x, by) in leaves {
            let mut factors = vec![0; variables.len()];
            for (variable, factor) in x.as_linear().ok_or(Stop::Beyond)? {
                factors[variables.partition_point(|&one| one < variable)] = small(&(factor % by))?;
            }
            remainders.push(Remainder {
                factors,
                constant: small(&(&x.constant % by))?,
                modulus: small(by)?,
            });
        }
        let holds = |values: &[i64]| {
            shape.holds(&values.iter().map(|&value| value.into()).collect::<Vec<_>>()) == Some(true)
        };
        let automaton = atoms::periodic(self.numeration, &remainders, &holds, self.budget)?;
        Ok(Some(Set::new(variables, automaton)))
    }
}
