//! What an attempt at a proof comes to. In its statements the numbers of a position are the
//! variables 0 to 3, and the choices k, l and m are 4 to 6.

use std::sync::Arc;

use crate::logic::{Automaton, Statement, Term};
use crate::{Int, Play};

/// The variable of the first choice.
pub(crate) const K: usize = 4;

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    /// If there was a guess, it agrees with the theorem at every start.
    Proved(Box<Theorem>),
    /// The guess is false here. With one number, this is the least such position.
    Fails { position: Vec<Int>, first_wins: bool },
    /// Search agrees with the guess, if there was one, wherever no number is above `searched`.
    Unproved { obstacle: Obstacle, searched: Option<u64> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    /// A move splits the game, and no period of its values was proved.
    Splits,
    /// The rule is not linear, and remainders did not settle it.
    Rule,
    /// The condition on the starts is outside what can be decided.
    Starts,
    /// No position meets that condition.
    NoStarts,
    /// The guess is outside what can be decided.
    Guess,
    /// A formula of the rule may have no value somewhere.
    Faults,
    /// Nothing was found that every move lowers.
    Ending,
    /// No law that fits the small positions passed the check.
    NoLaw,
    /// The automata grew too large.
    Effort,
}

/// Which positions of the domain are lost for the player to move. It has a formula, an automaton
/// or both, and neither says anything outside the domain.
#[derive(Clone, Debug)]
pub(crate) struct Theorem {
    pub(crate) width: usize,
    pub(crate) play: Play,
    /// It holds at every start, and in an induction no move leaves it.
    pub(crate) domain: Statement,
    /// True at the lost positions. It has no "there is" and no automaton.
    pub(crate) formula: Option<Statement>,
    /// Accepts the lost positions.
    pub(crate) automaton: Option<Arc<Automaton>>,
    pub(crate) basis: Basis,
}

#[derive(Clone, Debug)]
pub(crate) enum Basis {
    /// Play ends, no move leads from lost to lost, and every other position has a move to a lost
    /// one or, in misère play, no move at all.
    Induction {
        /// Each move lowers one of these and keeps those before it. None is negative before or
        /// after a move. Most often there is just one: the sum.
        measure: Vec<Term>,
        /// The rule's moves or, if there is `wider`, those of them that are enough to win with.
        moves: Vec<Moves>,
        /// For a rule that is not linear: all its moves and more, known by their remainders.
        wider: Option<Vec<Moves>>,
    },
    /// The Grundy values of one heap are proved to repeat, as `heaps period` has it.
    Period { start: u64, length: u64 },
    /// Search solved so many starts. If there are others, they have no move.
    Search { count: u64, are_all_starts: bool },
}

/// For all values of the choices that meet the condition, there is a move to the results.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moves {
    /// The alternative of the rule that they come from.
    pub(crate) alternative: usize,
    /// Variables from [`K`]. Those from `K + 3` stand for values that are not linear, such as k².
    pub(crate) choices: Vec<usize>,
    /// It includes the ranges of the choices, and that each result is whole and not negative.
    pub(crate) condition: Statement,
    pub(crate) results: Vec<Term>,
}

impl Theorem {
    /// True at the lost positions: the formula, or else the automaton.
    pub(crate) fn lost(&self) -> Statement {
        let accepted = |automaton| Statement::within(automaton, Term::variables(self.width));
        let law = self.formula.clone().or_else(|| self.automaton.as_ref().map(accepted));
        law.expect("a theorem has a formula or an automaton")
    }
}
