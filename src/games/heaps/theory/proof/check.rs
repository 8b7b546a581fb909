//! The one place where a law becomes a theorem by induction. It guesses nothing.

use std::sync::Arc;

use super::model::Model;
use super::theorem::{Basis, Moves, Obstacle, Theorem};
use crate::logic::{Attempt, Automaton, Numeration, Statement, Term, automaton};
use crate::{Budget, Play};

/// The variable of the first number after a move, above all that a rule can use.
const AFTER: usize = 10_000;

/// The pairs of positions that some moves join.
#[derive(Clone)]
pub(super) struct Relation {
    /// The numbers before the move, and then those after it that may differ.
    pub(super) variables: Vec<usize>,
    /// The variable of each number after the move.
    pub(super) after: Vec<usize>,
    pub(super) automaton: Arc<Automaton>,
}

/// Something said of a move, given the terms of the numbers after it.
pub(super) type Test<'a> = &'a dyn Fn(&[Term]) -> Statement;

fn terms(variables: &[usize]) -> Vec<Term> {
    variables.iter().copied().map(Term::variable).collect()
}

impl Relation {
    fn meeting(&self, test: Test) -> Statement {
        Statement::within(&self.automaton, terms(&self.variables)).and(test(&terms(&self.after)))
    }
}

/// Moves as automata.
#[derive(Clone)]
pub(super) struct Graph {
    pub(super) width: usize,
    pub(super) numeration: Numeration,
    pub(super) relations: Vec<Relation>,
}

impl Graph {
    pub(super) fn new(
        moves: &[Moves],
        width: usize,
        numeration: Numeration,
        budget: &Budget,
    ) -> Attempt<Self> {
        let relation = |moves: &Moves| {
            let (mut variables, mut after): (Vec<_>, Vec<_>) =
                ((0..width).collect(), (0..width).collect());
            let mut conditions = vec![moves.condition.clone()];
            for (place, result) in moves.results.iter().enumerate() {
                if *result != Term::variable(place) {
                    after[place] += AFTER;
                    variables.push(after[place]);
                    conditions.push(result.equals(Term::variable(after[place])));
                }
            }
            let joins = Statement::all(conditions).for_some(&moves.choices);
            Ok(Relation {
                automaton: automaton(&joins, &variables, numeration, budget)?,
                variables,
                after,
            })
        };
        Ok(Self {
            width,
            numeration,
            relations: moves.iter().map(relation).collect::<Attempt<_>>()?,
        })
    }

    /// Only the moves that pass the test.
    pub(super) fn keeping(&self, test: Test, budget: &Budget) -> Attempt<Self> {
        let mut relations = Vec::new();
        for relation in &self.relations {
            let automaton =
                automaton(&relation.meeting(test), &relation.variables, self.numeration, budget)?;
            if !automaton.is_dead(0) {
                relations.push(Relation { automaton, ..relation.clone() });
            }
        }
        Ok(Self { relations, ..*self })
    }

    /// Whether every move passes the test.
    pub(super) fn always(&self, test: Test, budget: &Budget) -> Attempt<bool> {
        for relation in &self.relations {
            let failing = relation.meeting(&|after| !test(after));
            if !automaton(&failing, &relation.variables, self.numeration, budget)?.is_dead(0) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Holds at the positions that have a move which passes the test.
    pub(super) fn some(&self, test: Test) -> Statement {
        let some = |one: &Relation| one.meeting(test).for_some(&one.variables[self.width..]);
        Statement::any(self.relations.iter().map(some))
    }

    /// The positions at which a statement holds.
    pub(super) fn set(&self, statement: &Statement, budget: &Budget) -> Attempt<Arc<Automaton>> {
        automaton(statement, &(0..self.width).collect::<Vec<_>>(), self.numeration, budget)
    }

    pub(super) fn holding(&self, set: &Arc<Automaton>) -> Statement {
        Statement::within(set, Term::variables(self.width))
    }
}

/// Positions that play never leaves, and on which it ends and the rule has no fault.
pub(super) struct Ground<'a> {
    pub(super) model: &'a Model,
    domain: Statement,
    measure: Vec<Term>,
    /// All the moves from the domain, and perhaps more.
    all: Graph,
}

/// The move lowers one term of the measure, and keeps those before it.
pub(super) fn lowers(measure: &[Term], after: &[Term]) -> Statement {
    let falls = measure.iter().rev().fold(Statement::FALSE, |later, term| {
        term.at(after).below(term).or(term.at(after).equals(term).and(later))
    });
    let natural = measure.iter().flat_map(|term| [term.at_least(0), term.at(after).at_least(0)]);
    Statement::all(natural).and(falls)
}

impl<'a> Ground<'a> {
    /// The ground that holds every start, if the domain and the measure that are guessed make one.
    /// Each guess is shown the moves that matter to it.
    pub(super) fn checked(
        model: &'a Model,
        starts: &Statement,
        domain: impl FnOnce(&Graph) -> Attempt<Statement>,
        measure: impl FnOnce(&Graph) -> Attempt<Option<Vec<Term>>>,
        budget: &Budget,
    ) -> Attempt<Result<Self, Obstacle>> {
        let moves = model.wider(1, budget)?;
        let said = moves.iter().flat_map(|one| {
            one.results
                .iter()
                .map(|result| result.equals(Term::variable(AFTER)))
                .chain([one.condition.clone()])
        });
        let numeration = Statement::All(said.chain([starts.clone()]).collect()).numeration();
        let all = Graph::new(&moves, model.width, numeration, budget)?;
        let domain = domain(&all)?;
        let all = all.keeping(&|_| domain.clone(), budget)?;
        let Some(measure) = measure(&all)? else {
            return Ok(Err(if model.is_linear() { Obstacle::Ending } else { Obstacle::Rule }));
        };
        let flaws =
            starts.clone().and(!domain.clone()).or(domain.clone().and(model.faults(budget)?));
        let is_sound = all.set(&flaws, budget)?.is_dead(0)
            && all.always(&|after| domain.at(after).and(lowers(&measure, after)), budget)?;
        Ok(if is_sound { Ok(Self { model, domain, measure, all }) } else { Err(Obstacle::Faults) })
    }

    pub(super) fn domain(&self) -> &Statement {
        &self.domain
    }

    pub(super) fn measure(&self) -> &[Term] {
        &self.measure
    }

    /// The graph of these moves from the domain.
    fn graph(&self, moves: &[Moves], numeration: Numeration, budget: &Budget) -> Attempt<Graph> {
        Graph::new(moves, self.model.width, numeration, budget)?
            .keeping(&|_| self.domain.clone(), budget)
    }

    /// The graph of the model's sure moves from the domain.
    pub(super) fn sure(&self, numeration: Numeration, budget: &Budget) -> Attempt<Graph> {
        match self.model.is_linear() && self.all.numeration == numeration {
            true => Ok(self.all.clone()),
            false => self.graph(&self.model.fewer(budget)?, numeration, budget),
        }
    }

    /// The positions of the domain at which the step of the induction fails. `fewer` has only moves
    /// of the game, and `wider` all of them; with `None`, `fewer` is taken as the game.
    pub(super) fn failures(
        &self,
        lost: &Arc<Automaton>,
        fewer: &Graph,
        wider: Option<&Graph>,
        budget: &Budget,
    ) -> Attempt<Arc<Automaton>> {
        let reaching = |graph: &Graph| {
            let reaches =
                graph.set(&graph.some(&|after| Statement::within(lost, after.to_vec())), budget)?;
            Attempt::Ok(graph.holding(&reaches))
        };
        let wins_by_being_stuck = |graph: &Graph| match self.model.play {
            Play::Normal => Statement::FALSE,
            Play::Misere => !graph.some(&|_| Statement::TRUE),
        };
        let surely_reaches = reaching(fewer)?;
        let may_reach = wider.map_or(Ok(surely_reaches.clone()), reaching)?;
        let may_win = may_reach.or(wins_by_being_stuck(fewer));
        let surely_wins = surely_reaches.or(wins_by_being_stuck(wider.unwrap_or(fewer)));
        let is_lost = fewer.holding(lost);
        let fails = is_lost.clone().and(may_win).or((!is_lost).and(!surely_wins));
        fewer.set(&fails.and(self.domain.clone()), budget)
    }

    /// The theorem that just these positions are lost, if it is true and, for a rule that is not
    /// linear, remainders by `modulus` show it. `fewer` is the graph of the model's sure moves.
    pub(super) fn theorem(
        &self,
        lost: &Arc<Automaton>,
        fewer: &Graph,
        modulus: u64,
        budget: &Budget,
    ) -> Attempt<Option<Theorem>> {
        let Model { width, play, .. } = *self.model;
        let wider = match self.model.is_linear() {
            true => None,
            false => Some(self.model.wider(modulus, budget)?),
        };
        let graph = wider.as_ref().map(|wider| self.graph(wider, fewer.numeration, budget));
        if !self.failures(lost, fewer, graph.transpose()?.as_ref(), budget)?.is_dead(0) {
            return Ok(None);
        }
        let basis = Basis::Induction {
            measure: self.measure.clone(),
            moves: self.model.fewer(budget)?,
            wider,
        };
        let (domain, automaton) = (self.domain.clone(), Some(lost.clone()));
        Ok(Some(Theorem { width, play, domain, formula: None, automaton, basis }))
    }
}

impl Theorem {
    /// Takes the formula if it agrees with the automaton on the domain. Otherwise it gives the
    /// positions where they differ.
    pub(super) fn adopt(
        &mut self,
        formula: &Statement,
        budget: &Budget,
    ) -> Attempt<Option<Arc<Automaton>>> {
        let lost = self.automaton.as_ref().expect("only an automaton is given a formula");
        let (variables, numeration) = ((0..self.width).collect::<Vec<_>>(), lost.numeration());
        let said =
            automaton(&self.domain.clone().and(formula.clone()), &variables, numeration, budget)?;
        if said == *lost {
            self.formula = Some(formula.clone());
            return Ok(None);
        }
        let [said, lost] = [&said, lost].map(|set| Statement::within(set, terms(&variables)));
        Ok(Some(automaton(&!said.iff(lost), &variables, numeration, budget)?))
    }
}
