//! Why a position is won or lost, as steps for each language to word.

use super::rules::{Moves, Sorted};
use super::sum::Values;
use super::{Ending, Position, Rules};
use crate::number::cost;
use crate::{Budget, Int, Play, Result, Winner};

/// Longer numbers are named by letters in the working.
const LONGEST_WRITTEN_OUT: usize = 96;
/// The end of a game with longer numbers is too far off to look for.
const LONGEST_PLAYED_OUT: usize = 20_000;
const FIRST_ROWS: usize = 8;
const LAST_ROWS: usize = 4;
const LONGEST_CHAIN: usize = 12;

pub(crate) enum Reason {
    Rules(Rules),
    Over,
    /// Equal numbers, where play goes on to a 0.
    EqualNumbers,
    Ratio {
        small: Int,
        large: Int,
        above: bool,
        working: Working,
    },
    /// Whoever has a ratio above the golden ratio can keep it so.
    Control,
    /// How that control wins.
    Finish(Rules),
    /// Whoever has a choice wins.
    ChoiceWins,
    /// The first choice comes at this turn.
    FirstChoice {
        turn: usize,
        step: Step,
    },
    /// The first choice is too far off to show, and falls to the player above the golden ratio.
    DistantChoice,
    AllForced {
        odd: bool,
        play: Play,
    },
    WinningMove(Step),
    OnlyMove(Step),
    PerfectGame,
    Row {
        turn: usize,
        step: Step,
    },
    LeftOut {
        lines: usize,
    },
    AndSoOn,
    GrundyValues,
    Pair {
        place: usize,
        a: Int,
        b: Int,
        value: Int,
        chain: Chain,
    },
    /// `values` is empty if they are too many or too long to list.
    Total {
        values: Vec<Int>,
        total: Int,
    },
    LosingTotal {
        play: Play,
        all_forced: bool,
    },
    Rebalance {
        place: usize,
        step: Step,
        from: Int,
        to: Int,
        total: Int,
    },
    NoGoodMove,
    Verdict(Winner),
}

/// The golden ratio test in numbers.
pub(crate) enum Working {
    /// b² and ab + a².
    Both { square: Int, bound: Int },
    /// Long numbers that agree at both ends look alike, so their difference is given.
    Excess(Int),
}

/// A move: `large - times * small = rest`, out of `choices` legal ones.
#[derive(Clone)]
pub(crate) struct Step {
    pub(crate) large: Int,
    pub(crate) times: Int,
    pub(crate) small: Int,
    pub(crate) rest: Int,
    pub(crate) choices: Int,
}

/// The number of moves and the Grundy value, at each pair that the greatest moves pass through.
pub(crate) struct Chain {
    pub(crate) links: Vec<(Int, Int)>,
    pub(crate) complete: bool,
}

impl Step {
    /// The move of the first pair that leaves `rest`. It must be legal.
    pub(crate) fn to(position: &Position, rest: Int, budget: &Budget) -> Result<Self> {
        Self::new(position.first_pair(), rest, position.rules().ending, budget)
    }

    fn new(pair: Sorted, rest: Int, ending: Ending, budget: &Budget) -> Result<Self> {
        Ok(Self {
            times: (pair.large - &rest).divided(pair.small, budget)?.0,
            choices: pair.moves(ending, budget)?.count,
            large: pair.large.clone(),
            small: pair.small.clone(),
            rest,
        })
    }

    pub(crate) fn is_short(&self) -> bool {
        self.large.bits() <= LONGEST_WRITTEN_OUT
    }
}

/// The moves of the perfect game on one pair.
pub(crate) fn steps(
    position: &Position,
    budget: &Budget,
) -> Result<impl Iterator<Item = Result<Step>>> {
    let ending = position.rules().ending;
    let mut before = position.only_pair()?.clone();
    let line = position.line(&budget.in_total())?.skip(1);
    Ok(line.map(move |after| {
        let (a, b) = std::mem::replace(&mut before, after?);
        let rest = if a > b { &before.0 } else { &before.1 };
        Step::new(Sorted::new(&a, &b), rest.clone(), ending, budget)
    }))
}

pub(crate) fn reasons(position: &Position, budget: &Budget) -> Result<Vec<Reason>> {
    let winner = position.winner(budget)?;
    let mut reasons = vec![Reason::Rules(position.rules())];
    if position.is_over() {
        reasons.push(Reason::Over);
    } else if position.pairs().len() == 1 {
        reasons.extend(of_one_pair(position, winner, budget)?);
    } else {
        reasons.extend(of_a_sum(position, budget)?);
    }
    reasons.push(Reason::Verdict(winner));
    Ok(reasons)
}

fn of_one_pair(position: &Position, winner: Winner, budget: &Budget) -> Result<Vec<Reason>> {
    let (pair, rules) = (position.first_pair(), position.rules());
    let Sorted { small, large } = pair;
    if small == large {
        return Ok(vec![Reason::EqualNumbers]);
    }
    charge_printing(pair, budget)?;
    let played_out = small.bits() <= LONGEST_PLAYED_OUT && large.bits() <= 2 * LONGEST_PLAYED_OUT;
    let (mut rows, mut left_out) = (Vec::new(), 0);
    let (mut opening, mut first_choice) = (None, None);
    let most = if played_out { usize::MAX } else { FIRST_ROWS + 1 };
    for (step, turn) in steps(position, budget)?.take(most).zip(1..) {
        let step = step?;
        opening.get_or_insert_with(|| step.clone());
        if first_choice.is_none() && step.choices > 1 {
            first_choice = Some(Reason::FirstChoice { turn, step: step.clone() });
        }
        rows.push(Reason::Row { turn, step });
        if rows.len() > FIRST_ROWS + LAST_ROWS {
            rows.remove(FIRST_ROWS);
            left_out += 1;
        }
    }
    if left_out > 0 {
        rows.insert(FIRST_ROWS, Reason::LeftOut { lines: left_out });
    } else if rows.len() == most {
        rows[FIRST_ROWS] = Reason::AndSoOn;
    }

    let mut reasons = if rules.is_golden() {
        vec![ratio(pair, budget)?, Reason::Control, Reason::Finish(rules)]
    } else if let Some(first_choice) = first_choice {
        vec![Reason::ChoiceWins, first_choice]
    } else if position.is_forced(budget)? {
        let odd = (winner == Winner::First) == (rules.play == Play::Normal);
        vec![Reason::AllForced { odd, play: rules.play }]
    } else {
        vec![Reason::ChoiceWins, ratio(pair, budget)?, Reason::DistantChoice]
    };
    reasons.extend(opening.map(|step| match step.choices > 1 {
        true => Reason::WinningMove(step),
        false => Reason::OnlyMove(step),
    }));
    reasons.push(Reason::PerfectGame);
    reasons.extend(rows);
    Ok(reasons)
}

fn ratio(pair: Sorted, budget: &Budget) -> Result<Reason> {
    let Sorted { small, large } = pair;
    budget.charge(2.0 * cost::multiply(large.bits(), large.bits()))?;
    budget
        .charge(cost::divide(large.bits(), small.bits()) + 2.0 * cost::decimal(2 * large.bits()))?;
    let (square, bound) = (large * large, small * (large + small));
    let above = square > bound;
    let working = match large.bits() {
        ..=LONGEST_WRITTEN_OUT => Working::Both { square, bound },
        _ => Working::Excess(square - bound),
    };
    Ok(Reason::Ratio { small: small.clone(), large: large.clone(), above, working })
}

fn of_a_sum(position: &Position, budget: &Budget) -> Result<Vec<Reason>> {
    let (pairs, rules) = (position.pairs(), position.rules());
    let values = Values::of(pairs, rules, budget)?;
    let mut reasons = vec![Reason::GrundyValues];
    let left_out = FIRST_ROWS..pairs.len().saturating_sub(LAST_ROWS);
    for (index, ((a, b), value)) in pairs.iter().zip(&values.each).enumerate() {
        if !left_out.contains(&index) {
            let pair = Sorted::new(a, b);
            charge_printing(pair, budget)?;
            let (value, chain) = (value.grundy.clone(), chain(pair, rules.ending, budget)?);
            reasons.push(Reason::Pair {
                place: index + 1,
                a: a.clone(),
                b: b.clone(),
                value,
                chain,
            });
        } else if index == left_out.start {
            reasons.push(Reason::LeftOut { lines: left_out.len() });
        }
    }
    let grundies = values.each.iter().map(|value| &value.grundy);
    let listed = left_out.is_empty() && grundies.clone().all(|value| value.to_u64().is_some());
    let listed = if listed { grundies.cloned().collect() } else { Vec::new() };
    reasons.push(Reason::Total { values: listed, total: values.total.clone() });
    reasons.push(Reason::LosingTotal { play: rules.play, all_forced: values.all_inverted() });
    reasons.push(match values.winning_move(pairs, rules, budget)? {
        Some((index, rest)) => {
            let pair = Sorted::new(&pairs[index].0, &pairs[index].1);
            let from = values.each[index].grundy.clone();
            let to = Sorted::new(&rest, pair.small).grundy(rules.ending, budget)?;
            let total = &values.total ^ &from ^ &to;
            let step = Step::new(pair, rest, rules.ending, budget)?;
            Reason::Rebalance { place: index + 1, step, from, to, total }
        }
        None => Reason::NoGoodMove,
    });
    Ok(reasons)
}

fn chain(pair: Sorted, ending: Ending, budget: &Budget) -> Result<Chain> {
    let mut links = Vec::new();
    let (mut a, mut b) = (pair.small.clone(), pair.large.clone());
    while links.len() < LONGEST_CHAIN && pair.large.bits() <= LONGEST_WRITTEN_OUT {
        let pair = Sorted::new(&a, &b);
        let Moves { least, count } = pair.moves(ending, budget)?;
        if count.is_zero() {
            break;
        }
        links.push((count, pair.grundy(ending, budget)?));
        (a, b) = (least, pair.small.clone());
    }
    Ok(Chain { links, complete: Sorted::new(&a, &b).is_over(ending) })
}

/// Even a shortened number is first converted in full, and a pair's working holds a few.
fn charge_printing(pair: Sorted, budget: &Budget) -> Result<()> {
    budget.charge(4.0 * cost::decimal(pair.large.bits()))
}
