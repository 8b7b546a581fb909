//! The question `heaps prove`: the law of the winner, for all positions at once.

use super::say::{Rules, place};
use super::theory::proof::{self, Finding, Obstacle};
use super::theory::{Game, Rule, Solver};
use super::{table, theorem};
use crate::ask::proof::{Counterexample, GUESS, LEAN, Proof, WHERE};
use crate::ask::{Context, Field, Question, Value};
use crate::error::Fault;
use crate::number::{Formula, Use};
use crate::words::{Say, Text, printable};
use crate::{Budget, Error, Lang, Prose, Result, Winner};

#[derive(Debug, PartialEq)]
struct NoStarts;

impl Fault for NoStarts {}

impl Say for NoStarts {
    fn say(&self) -> Text {
        say!(prove_nothing_meant)
    }
}

/// What is to be proved.
struct Task<'a> {
    solver: Solver,
    starts: Option<&'a str>,
    guess: Option<&'a str>,
    wants_lean: bool,
}

impl Game {
    /// Finds who wins from every position of one game and proves it, or decides a `guess`: a
    /// formula that is true exactly when the first player wins. `starts` is a condition that says
    /// which positions are meant.
    ///
    /// ```
    /// use oyun::{Budget, Int, Lang, Play, heaps::Game};
    ///
    /// let king = Game::new("a-1,b | a,b-1 | a-1,b-1".parse()?, Play::Normal);
    /// let found = king.prove(None, None, Lang::En, &Budget::default())?;
    /// assert_eq!(found.formula(), Some("a%2=1 or b%2=1"));
    ///
    /// let guessed = king.prove(Some("a%2=1 or a=10^20"), Some("b=0"), Lang::En, &Budget::default())?;
    /// assert_eq!(guessed.counterexample(), Some(&[Int::from(10).pow(20), Int::ZERO][..]));
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a formula cannot be read or has no value at a start, if there is no start, if the rule
    /// is found to be faulty, or if the budget runs out. What cannot be proved is no error.
    pub fn prove(
        &self,
        guess: Option<&str>,
        starts: Option<&str>,
        lang: Lang,
        budget: &Budget,
    ) -> Result<Proof> {
        Task { solver: self.0.afresh(), starts, guess, wants_lean: false }.proof(Some(lang), budget)
    }

    /// The rules, the law that [`prove`](Self::prove) finds and its proof, as a file for Lean 4.
    /// There is none unless the law is proved, and both it and the rule are plain arithmetic.
    ///
    /// ```
    /// use oyun::{Budget, Play, heaps::Game, heaps::Rule};
    ///
    /// let game = Game::new(Rule::take([1, 3, 4])?, Play::Normal);
    /// assert!(game.lean(None, &Budget::default())?.unwrap().contains("theorem winner"));
    /// # Ok::<(), oyun::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`prove`](Self::prove).
    pub fn lean(&self, starts: Option<&str>, budget: &Budget) -> Result<Option<String>> {
        let mut task = Task { solver: self.0.afresh(), starts, guess: None, wants_lean: true };
        Ok(task.proof(None, budget)?.lean.and_then(|lean| lean.ok()))
    }
}

pub(super) fn answer(question: &Question, context: &mut Context) -> Result<Value> {
    let (starts, guess) = (question.text(WHERE), question.text(GUESS));
    let mut solver = table::solver(question)?;
    if solver.rule == Rule::default() {
        solver = Solver::new(nim_for([starts, guess])?, solver.play, false);
    }
    let lang = (!context.is_bare()).then_some(context.lang);
    Task { solver, starts, guess, wants_lean: question.flag(LEAN) }
        .proof(lang, &context.budget)?
        .into_answer(context)
}

/// Nim on as many heaps as the formulas name.
fn nim_for(formulas: [Option<&str>; 2]) -> Result<Rule> {
    let all = proof::names(4);
    let formulas = formulas.into_iter().flatten().filter_map(|text| Formula::parse(text, all).ok());
    let named = formulas.filter_map(|formula| (2..all.len()).rfind(|&at| formula.uses(at))).max();
    let Some(heaps) = named.map(|count| &all[1..=count]) else { return Ok(Rule::default()) };
    let taking = |from: &&str| {
        let left =
            |heap: &&str| if heap == from { format!("{heap}-k") } else { (*heap).to_owned() };
        heaps.iter().map(left).collect::<Vec<_>>().join(",")
    };
    heaps.iter().map(taking).collect::<Vec<_>>().join(" | ").parse()
}

impl Task<'_> {
    /// With no language, it is left unexplained.
    fn proof(&mut self, lang: Option<Lang>, budget: &Budget) -> Result<Proof> {
        let names = proof::names(self.solver.rule.width());
        let read = |text: Option<&str>, field: Field| {
            let formula = text.map(|text| Formula::parse(text, names)?.used_as(Use::Condition));
            formula.transpose().map_err(|error| error.at(field.name))
        };
        let (starts, guess) = (read(self.starts, WHERE)?, read(self.guess, GUESS)?);
        let finding = proof::prove(
            &self.solver.rule,
            self.solver.play,
            starts.as_ref(),
            guess.as_ref(),
            budget,
        )?;
        let names = if names.len() == 2 { &names[..1] } else { &names[1..] };
        let lean = self.wants_lean.then(|| Err(say!(prove_no_lean_without_proof)));
        let mut proof = Proof { lean, ..Proof::default() };
        match &finding {
            Finding::Proved(theorem) => {
                proof.is_proved = true;
                let formula = theorem.formula.clone().filter(|_| guess.is_none());
                proof.formula = formula.map(|lost| (!lost).written(names));
                if self.wants_lean {
                    proof.lean = Some(theorem::lean(theorem, &self.solver.rule, budget)?);
                }
            }
            Finding::Fails { position, first_wins } => {
                let word = |first_wins| if first_wins { "first" } else { "second" }.to_owned();
                let (actual, guessed) = (word(*first_wins), Some(word(!first_wins)));
                proof.counterexample =
                    Some(Counterexample { names, numbers: position.clone(), actual, guessed });
            }
            Finding::Unproved { obstacle: Obstacle::NoStarts, .. } => {
                return Err(Error::from(NoStarts).at(WHERE.name));
            }
            Finding::Unproved { .. } => {}
        }
        if let Some(lang) = lang {
            let rules = Rules::of(&self.solver, 1).say();
            let said = Text::joined([rules, self.said(&finding, budget)?], "\n\n");
            proof.explanation = Prose::parse(&lang.say(&said));
        }
        Ok(proof)
    }

    fn said(&mut self, finding: &Finding, budget: &Budget) -> Result<Text> {
        let guess = self.guess.map(|guess| printable(guess.trim()).to_string());
        Ok(match finding {
            Finding::Proved(theorem) => {
                let holds = guess.map(|guess| {
                    match self.starts.map(|starts| printable(starts.trim()).to_string()) {
                        Some(starts) => say!(heaps_prove_guess_holds_where, guess, starts),
                        None => say!(heaps_prove_guess_holds, guess),
                    }
                });
                let proof = theorem::proof(theorem, &mut self.solver, &[], budget)?;
                Text::joined(holds.into_iter().chain([proof]), "\n\n")
            }
            Finding::Fails { position, first_wins } => say!(
                heaps_prove_guess_fails,
                guess = guess.unwrap_or_default(),
                position = place(position),
                guessed = Winner::first_if(!first_wins).player(),
                winner = Winner::first_if(*first_wins).player(),
            ),
            Finding::Unproved { obstacle, searched } => {
                let verdict = match &guess {
                    Some(guess) => say!(heaps_prove_guess_open, guess),
                    None => say!(heaps_prove_open),
                };
                let next = match guess {
                    Some(_) => searched.map(|most| say!(heaps_prove_searched, most)),
                    None => Some(say!(heaps_prove_try_a_guess)),
                };
                Text::joined([verdict, obstacle.say()].into_iter().chain(next), " ")
            }
        })
    }
}

impl Say for Obstacle {
    fn say(&self) -> Text {
        match self {
            Self::Splits => say!(heaps_prove_obstacle_splits),
            Self::Rule => say!(heaps_prove_obstacle_rule),
            Self::Starts => say!(heaps_prove_obstacle_starts),
            Self::NoStarts => NoStarts.say(),
            Self::Guess => say!(heaps_prove_obstacle_guess),
            Self::Faults => say!(heaps_prove_obstacle_faults),
            Self::Ending => say!(heaps_prove_obstacle_ending),
            Self::NoLaw => say!(heaps_prove_obstacle_no_law),
            Self::Effort => say!(heaps_prove_obstacle_effort),
        }
    }
}
