//! The cases of a proof, for a reader or for Lean. They are fitted to small positions and then
//! checked for all, and each position at which they fail is added to the small ones.

mod exits;
mod replies;
mod sample;
mod split;

pub(crate) use exits::Exit;
pub(crate) use replies::Reply;
pub(crate) use split::Split;

use super::proof::{Basis, Moves, Theorem, optional};
use crate::logic::{Attempt, Function, Part, Statement, Stop, Term, automaton, example};
use crate::number::Comparison;
use crate::order::Order;
use crate::{Budget, Play, Result};
use sample::{Sample, Set, without};

/// What a proof can do without is not worth waiting longer for.
const UNITS_FOR_A_READER: u64 = 700_000_000;
const UNITS_FOR_LEAN: u64 = 5_000_000_000;
const ROUNDS: usize = 12;
const MOST_CASES: usize = 16;
const MOST_POSITIONS: usize = 16;

/// From a won position that meets the condition, a move leads to the results, which are lost.
pub(crate) struct Case {
    pub(crate) condition: Statement,
    pub(crate) results: Vec<Term>,
}

/// What holds throughout one piece of a [`Plan`]. A `part` is a place in [`Theorem::parts`].
pub(crate) enum Fate {
    /// In misère play, with a move that shows that the game is not over.
    Lost {
        part: usize,
        any_move: Option<Reply>,
    },
    Wins {
        reply: Reply,
        part: usize,
    },
    /// In misère play, won for want of a move.
    Over,
}

/// Every position of the domain, in pieces so fine that each needs only plain arithmetic.
pub(crate) struct Plan {
    pub(crate) split: Split,
    pub(crate) fates: Vec<Fate>,
}

impl Theorem {
    /// The statements that `or` joins in the formula.
    pub(crate) fn parts(&self) -> &[Statement] {
        match &self.formula {
            Some(Statement::Any(parts)) => parts,
            formula => formula.as_slice(),
        }
    }

    /// The same parts within the domain, but each that holds at few positions as those positions.
    pub(crate) fn spelt_out(&self, budget: &Budget) -> Result<Vec<Statement>> {
        let (numbers, mut parts) = (Vec::from_iter(0..self.width), Vec::new());
        for part in self.parts() {
            let positions = optional(UNITS_FOR_A_READER / 50, budget, |budget| {
                let (mut left, mut found) = (self.domain.clone().and(part.clone()), Vec::new());
                while let Some(position) = example(&left, &numbers, budget)? {
                    if found.len() == MOST_POSITIONS {
                        return Err(Stop::Beyond);
                    }
                    let given = position.iter().enumerate();
                    let point =
                        Statement::all(given.map(|(at, it)| Term::variable(at).equals(it.clone())));
                    left = left.and(!point.clone());
                    found.push((position, point));
                }
                Ok(found)
            })?;
            parts.extend(positions.unwrap_or_else(|| vec![(Vec::new(), part.clone())]));
        }
        parts.order_by(|one, other| one.0.cmp(&other.0));
        parts.dedup();
        Ok(parts.into_iter().map(|(_, part)| part).collect())
    }

    /// A few cases that take in every won position that has a move, if such are found.
    pub(crate) fn strategy(&self, budget: &Budget) -> Result<Option<Vec<Case>>> {
        optional(UNITS_FOR_A_READER, budget, |budget| Fitter::new(self, budget)?.fit(Fitter::cases))
    }

    pub(crate) fn plan(&self, budget: &Budget) -> Result<Option<Plan>> {
        optional(UNITS_FOR_LEAN, budget, |budget| Fitter::new(self, budget)?.fit(Fitter::plan))
    }

    /// Where the moves from the lost positions lead, if a few lines can say it.
    pub(crate) fn exits(&self, budget: &Budget) -> Result<Option<Vec<Exit>>> {
        optional(UNITS_FOR_A_READER, budget, |budget| exits::exits(self, budget))
    }
}

/// Something fitted, and what must hold throughout the domain for it to be right.
type Fitted<T> = Attempt<(T, Vec<Statement>)>;

struct Fitter<'a> {
    theorem: &'a Theorem,
    moves: &'a [Moves],
    lost: Statement,
    /// Where the game is won for want of a move, which in normal play is nowhere.
    over: Statement,
    sample: Sample,
    /// Those that win, and those that only show that there is a move.
    replies: [Vec<Reply>; 2],
    budget: &'a Budget,
}

impl<'a> Fitter<'a> {
    fn new(theorem: &'a Theorem, budget: &'a Budget) -> Attempt<Self> {
        let (Some(lost), Basis::Induction { moves, .. }) =
            (theorem.formula.clone(), &theorem.basis)
        else {
            return Err(Stop::Beyond);
        };
        let mut is_golden = false;
        lost.each_part(&mut |part| is_golden |= matches!(part, Part::Of(Function::Golden, _)));
        if is_golden {
            return Err(Stop::Beyond);
        }
        let mut over = Statement::FALSE;
        if theorem.play == Play::Misere {
            let some = moves.iter().map(|moves| moves.condition.clone().for_some(&moves.choices));
            let (none, numbers) = (!Statement::any(some), Vec::from_iter(0..theorem.width));
            let none = automaton(&none, &numbers, none.numeration(), budget)?;
            over = Statement::within(&none, Term::variables(theorem.width));
        }
        let sample = Sample::new(theorem.width, &theorem.domain);
        Ok(Self { theorem, moves, lost, over, sample, replies: Default::default(), budget })
    }

    fn fit<T>(mut self, guess: fn(&mut Self) -> Fitted<T>) -> Attempt<T> {
        let numbers = Vec::from_iter(0..self.theorem.width);
        for _ in 0..ROUNDS {
            let ((fitted, claims), mut is_right) = (guess(&mut self)?, true);
            for claim in claims {
                let fails = self.theorem.domain.clone().and(!claim);
                if let Some(position) = example(&fails, &numbers, self.budget)? {
                    self.sample.add_around(&position);
                    is_right = false;
                }
            }
            if is_right {
                return Ok(fitted);
            }
        }
        Err(Stop::Beyond)
    }

    /// Finds a winning reply for each won position that has a move, and gives those positions.
    fn find_replies(&mut self) -> Attempt<Set> {
        let won = self.sample.where_true(&!self.lost.clone().or(self.over.clone()));
        let wanted = (&won, &self.lost);
        replies::cover(&mut self.replies[0], wanted, self.moves, &self.sample, self.budget)?;
        Ok(won)
    }

    fn split(&self, of: &Set, labels: &[Statement]) -> Attempt<Split> {
        Split::new(of, labels, &self.sample, self.theorem.width, self.budget)
    }

    fn cases(&mut self) -> Fitted<Vec<Case>> {
        let won = self.find_replies()?;
        let wins: Vec<_> = self.replies[0].iter().map(|reply| reply.reaches(&self.lost)).collect();
        let among_won =
            |path: &[Statement]| self.sample.where_true(&Statement::All(path.into())) & &won;
        let mut rows = if won.is_zero() { Vec::new() } else { self.split(&won, &wins)?.pieces() };
        for (path, reply) in &mut rows {
            let works = self.sample.where_true(&wins[*reply]);
            thin(path, |fewer| Ok(without(&among_won(fewer), &works).is_zero()))?;
            sharpen(path);
        }
        let mut sets: Vec<_> = rows.into_iter().map(|row| (among_won(&row.0), row)).collect();
        sets.order_by_key(|(set, _)| set.count_ones());
        thin(
            &mut sets,
            |fewer| Ok(fewer.iter().fold(Set::ZERO, |all, (set, _)| all | set) == won),
        )?;
        if sets.len() > MOST_CASES {
            return Err(Stop::Beyond);
        }
        let needs_no_move = self.lost.clone().or(self.over.clone());
        let (mut cases, mut claims) = (Vec::<Case>::new(), Vec::new());
        for (set, (path, reply)) in sets.into_iter().rev() {
            let (condition, own) = (Statement::all(path), &self.replies[0][reply].results);
            let agree = |results: &[Term]| {
                Statement::all(own.iter().zip(results).map(|(x, y)| x.equals(y)))
            };
            let serve = |results: &[Term]| {
                without(&set, &self.sample.where_true(&agree(results))).is_zero()
            };
            // Rows that lead to the same place are one case, and a fixed place is given in numbers.
            let place = cases.iter().position(|case| serve(&case.results)).unwrap_or_else(|| {
                let first = &self.sample.positions[set.trailing_zeros().unwrap_or(0)];
                let fixed: Vec<_> =
                    own.iter().map(|term| sample::value(term, first).into()).collect();
                let results = if serve(&fixed) { fixed } else { own.clone() };
                cases.push(Case { condition: Statement::FALSE, results });
                cases.len() - 1
            });
            let is_right = wins[reply].clone().and(agree(&cases[place].results));
            claims.push(needs_no_move.clone().or(condition.clone().implies(is_right)));
            cases[place].condition = cases[place].condition.clone().or(condition);
        }
        claims.push(
            needs_no_move.or(Statement::any(cases.iter().map(|case| case.condition.clone()))),
        );
        Ok((cases, claims))
    }

    fn plan(&mut self) -> Fitted<Plan> {
        self.find_replies()?;
        let mut any_moves = vec![None];
        if self.theorem.play == Play::Misere {
            let wanted = (&self.sample.where_true(&self.lost), &Statement::TRUE);
            replies::cover(&mut self.replies[1], wanted, self.moves, &self.sample, self.budget)?;
            any_moves = self.replies[1].iter().cloned().map(Some).collect();
        }
        let (mut labels, mut fates) = (Vec::new(), Vec::new());
        for (part, lost) in self.theorem.parts().iter().enumerate() {
            for any_move in any_moves.clone() {
                let is_legal = any_move.iter().map(|reply| reply.is_legal.clone());
                labels.push(lost.clone().and(Statement::all(is_legal)));
                fates.push(Fate::Lost { part, any_move });
            }
            for reply in self.replies[0].clone() {
                labels.push(reply.reaches(lost));
                fates.push(Fate::Wins { reply, part });
            }
        }
        labels.push(self.over.clone());
        fates.push(Fate::Over);
        let split = self.split(&self.sample.where_true(&Statement::TRUE), &labels)?;
        let claim = |(path, label): (_, usize)| Statement::all(path).implies(labels[label].clone());
        let claims = split.pieces().into_iter().map(claim).collect();
        Ok((Plan { split, fates }, claims))
    }
}

/// Makes `x ≤ y` and `x ≠ y` into `x < y`.
fn sharpen(path: &mut Vec<Statement>) {
    for one in path.clone() {
        let Statement::Sign(term, Comparison::Unequal) = &one else { continue };
        let bounds = [(term.at_most(0), term.below(0)), (term.at_least(0), !term.at_most(0))];
        for (loose, strict) in bounds {
            if let Some(place) = path.iter().position(|other| *other == loose) {
                path[place] = strict;
                path.retain(|other| *other != one);
            }
        }
    }
}

/// Drops each item in turn, from the first, if the others `suffice`.
fn thin<T>(items: &mut Vec<T>, suffice: impl Fn(&[T]) -> Attempt<bool>) -> Attempt<()> {
    let mut place = 0;
    while place < items.len() {
        let item = items.remove(place);
        if !suffice(items)? {
            items.insert(place, item);
            place += 1;
        }
    }
    Ok(())
}
