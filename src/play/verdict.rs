//! Checks a list of moves as it streams by, keeping none of them.

use super::arena::{Harm, Players, Script, Stage};
use super::coach::Coach;
use crate::ask::{Ruling, affordable};
use crate::words::Text;
use crate::{Budget, Lang, Result, Winner};

/// What [`Match::check`](crate::Match::check) found in a list of moves of type `M`.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict<M> {
    ruling: Ruling,
    turn: Option<usize>,
    better: Option<M>,
    pub(super) said: Text,
}

impl<M> Verdict<M> {
    /// Whether there was an illegal move, a mistake, an early stop, or none of these.
    pub fn ruling(&self) -> Ruling {
        self.ruling
    }

    /// Which move, counted from 1, was the first illegal one or the first mistake.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }

    /// What should have been played in place of the mistake.
    pub fn better(&self) -> Option<&M> {
        self.better.as_ref()
    }

    /// The finding in a sentence or two.
    pub fn message(&self, lang: Lang) -> String {
        lang.say(&self.said)
    }

    fn new(ruling: Ruling, turn: Option<usize>, said: Text) -> Self {
        Self { ruling, turn, better: None, said }
    }
}

/// Judges a script from the start. An illegal move outranks a mistake, and is far cheaper to find.
pub(crate) fn judge<'a, A: Coach + ?Sized>(
    arena: &mut A,
    script: &dyn Fn() -> Result<Script<'a, A>>,
    overlooked: Option<Winner>,
    must_finish: bool,
    budget: &Budget,
) -> Result<Verdict<A::Move>> {
    let (mut next, mut moves) = (script()?, 0);
    while let Some(attempt) = next(arena, budget)? {
        moves += 1;
        match attempt {
            Ok(step) => arena.apply(&step),
            Err(reason) => {
                let finding = say!(check_illegal, turn = moves, reason);
                return Ok(Verdict::new(Ruling::Illegal, Some(moves), finding));
            }
        }
    }
    let is_over = arena.stage() == Stage::Over;
    Ok(match first_mistake(arena, script, overlooked, budget)? {
        Some(mistake) => mistake,
        None if must_finish && !is_over => {
            Verdict::new(Ruling::Unfinished, None, say!(check_unfinished, moves))
        }
        None if is_over => Verdict::new(Ruling::Ok, None, say!(check_whole_game, moves)),
        None => Verdict::new(Ruling::Ok, None, say!(check_so_far, moves)),
    })
}

/// The first mistake among legal moves. It leaves the arena just before it.
pub(super) fn first_mistake<'a, A: Coach + ?Sized>(
    arena: &mut A,
    script: &dyn Fn() -> Result<Script<'a, A>>,
    overlooked: Option<Winner>,
    budget: &Budget,
) -> Result<Option<Verdict<A::Move>>> {
    arena.reset();
    let (mut next, mut made) = (script()?, 0_usize);
    let (played, harm) = loop {
        let Some(Ok(step)) = next(arena, budget)? else { return Ok(None) };
        if overlooked.is_some() && overlooked == arena.players().mover_after(made) {
            arena.apply(&step);
        } else if let Some(harm) = arena.judge(&step, budget)? {
            break (step, harm);
        }
        made += 1;
    };
    arena.reset();
    next = script()?;
    for _ in 0..made {
        if let Some(Ok(step)) = next(arena, budget)? {
            arena.apply(&step);
        }
    }
    let best = affordable(arena.best(budget))?;
    let better = best.as_ref().map(|best| match best {
        Some(step) => say!(check_right_move, step = arena.describe(step)),
        None => say!(check_already_solved),
    });
    let (turn, step) = (made + 1, arena.describe(&played));
    let mistake = match harm {
        Harm::ThrowsAwayTheWin => say!(check_throws_away, turn, step),
        Harm::DeadEnd => say!(check_dead_end, turn, step),
        Harm::Detour => say!(check_detour, turn, step),
    };
    let said = Text::joined([mistake].into_iter().chain(better), " ");
    Ok(Some(Verdict { ruling: Ruling::Mistake, turn: Some(turn), better: best.flatten(), said }))
}

impl Players {
    /// Who moves next, in a game for two.
    pub(super) fn mover_after(self, turns: usize) -> Option<Winner> {
        (self == Self::Two).then(|| Winner::first_if(turns.is_multiple_of(2)))
    }
}
