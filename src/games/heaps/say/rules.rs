//! A rule in words.

use super::{both_ends, sentences};
use crate::Play;
use crate::games::heaps::theory::plain::Plain;
use crate::games::heaps::theory::rule::{Alternative, Amounts, Choice, Code, Kind, VARIABLES};
use crate::games::heaps::theory::{Rule, Solver};
use crate::number::Formula;
use crate::words::shorten::opening;
use crate::words::{Phrase, Say, Text, printable};

/// Kinds of amount that have a name, each with a rule that takes them.
const NAMED_AMOUNTS: [(&str, Phrase); 8] = [
    ("n-k^2", phrase!(heaps_amount_square)),
    ("n-prime(k)", phrase!(heaps_amount_prime)),
    ("n-k where isprime(k)", phrase!(heaps_amount_prime)),
    ("n-2^(k-1)", phrase!(heaps_amount_power_of_2)),
    ("n-fib(k)", phrase!(heaps_amount_fibonacci)),
    ("n-fib(k+1)", phrase!(heaps_amount_fibonacci)),
    ("n-k where k<n and n%k=0", phrase!(heaps_amount_divisor)),
    ("n-k where 2k<=n", phrase!(heaps_amount_half)),
];

/// A rule and how the game is decided, in a sentence or two.
pub(crate) struct Rules {
    rule: Rule,
    play: Play,
    is_sum: bool,
}

impl Rules {
    /// For a position of `count` numbers.
    pub(crate) fn of(solver: &Solver, count: usize) -> Self {
        let is_sum = count > solver.rule.width() || solver.rule.splits();
        Self { rule: solver.rule.clone(), play: solver.play, is_sum }
    }
}

impl Say for Rules {
    fn say(&self) -> Text {
        let (rule, is_sum, width) = (&self.rule, self.is_sum, self.rule.width());
        let sum = || is_sum.then(|| say!(heaps_rule_sum, width));
        let step = match rule.kind() {
            Kind::Nim(_) if width == 1 => say!(heaps_rule_nim, is_sum),
            Kind::Nim(_) => say!(heaps_rule_nim_numbers),
            Kind::Take(amounts) => say!(heaps_rule_take, amounts, is_sum),
            Kind::Octal(code) => octal(code),
            Kind::Wythoff(_) => sentences([Some(say!(heaps_rule_wythoff)), sum()]),
            Kind::Fibonacci => sentences([Some(say!(heaps_rule_fibonacci)), sum()]),
            _ => match (Plain::of(rule), named_amount(rule)) {
                (Some(Plain::Race { amounts, goal }), _) => {
                    sentences([Some(say!(heaps_rule_race, amounts, goal)), sum()])
                }
                (Some(Plain::Takes { first, is_even }), named) => {
                    let amounts = going_on(&first);
                    match named {
                        _ if is_even => say!(heaps_rule_take, amounts, is_sum),
                        Some(kind) => say!(heaps_rule_take_named, kind, amounts, is_sum),
                        None => say!(
                            heaps_rule_take_written,
                            amounts,
                            is_sum,
                            rule = printable(&rule.to_string())
                        ),
                    }
                }
                (None, Some(kind)) => say!(heaps_rule_take_kind, kind, is_sum),
                (None, None) if is_spelt(rule, "grundy") => say!(heaps_rule_grundy),
                (None, None) => sentences([Some(written(rule)), sum()]),
            },
        };
        let end = match self.play {
            Play::Normal => say!(heaps_rule_normal),
            Play::Misere => say!(heaps_rule_misere),
        };
        Text::joined([step, end], " ")
    }
}

/// "1, 3 or 4", "2 to 9".
impl Say for Amounts {
    fn say(&self) -> Text {
        let spelt = |&(least, most): &(u64, u64)| match most - least {
            ..=3 => (least..=most).map(|amount| amount.say()).collect(),
            _ => vec![say!(heaps_amount_range, least, most)],
        };
        Text::or(both_ends(&self.ranges().iter().flat_map(spelt).collect::<Vec<_>>()))
    }
}

fn octal(code: &Code) -> Text {
    let way = |(digit, amounts): (u8, Vec<usize>)| {
        let taken = Text::or(both_ends(&amounts));
        match digit {
            _ if amounts == [0] => say!(heaps_way_split),
            1 => say!(heaps_way_clear, taken),
            2 => say!(heaps_way_shrink, taken),
            3 => say!(heaps_way_take, taken),
            4 => say!(heaps_way_take_and_split, taken),
            5 => say!(heaps_way_clear_or_split, taken),
            6 => say!(heaps_way_shrink_or_split, taken),
            _ => say!(heaps_way_any, taken),
        }
    };
    let ways = code.groups().into_iter().map(way);
    let ways = ways.reduce(|others, last| say!(heaps_way_or, others, last));
    ways.map_or(say!(heaps_rule_no_move), |ways| say!(heaps_rule_octal, ways))
}

fn is_spelt(rule: &Rule, text: &str) -> bool {
    text.parse::<Rule>().is_ok_and(|other| other.alternatives() == rule.alternatives())
}

fn named_amount(rule: &Rule) -> Option<Phrase> {
    NAMED_AMOUNTS
        .iter()
        .find(|named| rule.width() == 1 && is_spelt(rule, named.0))
        .map(|named| named.1)
}

/// "2, 4, 8, …".
fn going_on(first: &[i64]) -> Text {
    Text::joined(first.iter().map(Say::say).chain(["…".say()]), ", ")
}

fn written(rule: &Rule) -> Text {
    let (alternatives, width) = (rule.alternatives().unwrap_or_default(), rule.width());
    let way = |alternative: &Alternative| {
        let parts =
            alternative.results.chunks(width).map(|part| tuple(part.iter().map(typed).collect()));
        let turn =
            say!(heaps_turn, parts = Text::and(parts), splits = alternative.results.len() > width);
        let range = |choice: &Choice| {
            let [from, to] = choice.range.as_ref()?.each_ref().map(typed);
            Some(say!(heaps_choice_range, name = VARIABLES[choice.variable], from, to))
        };
        let ranges: Vec<_> = alternative.choices.iter().filter_map(range).collect();
        let ranges = (!ranges.is_empty()).then(|| Text::and(ranges));
        match (ranges, alternative.condition.as_ref().map(typed)) {
            (None, None) => turn,
            (Some(ranges), None) => say!(heaps_turn_range, turn, ranges),
            (None, Some(condition)) => say!(heaps_turn_if, turn, condition),
            (Some(ranges), Some(condition)) => say!(heaps_turn_range_if, turn, ranges, condition),
        }
    };
    let choices = || alternatives.iter().flat_map(|alternative| &alternative.choices);
    let chosen = |(variable, name): (usize, &&str)| {
        let is_open = choices()
            .filter(|one| one.variable == variable)
            .map(|one| one.range.is_none())
            .max()?;
        Some(if is_open {
            say!(heaps_rule_chooses_from_1, name)
        } else {
            say!(heaps_rule_chooses, name)
        })
    };
    let names = if width == 1 {
        "n".into()
    } else {
        tuple(VARIABLES[..width].iter().map(|&name| name.into()).collect())
    };
    let ways =
        alternatives.iter().map(way).reduce(|others, last| say!(heaps_turn_or, others, last));
    let chosen = VARIABLES.iter().enumerate().map(chosen);
    sentences(
        [Some(say!(heaps_rule_written, names, ways))]
            .into_iter()
            .chain(chosen)
            .chain([Some(say!(heaps_rule_stays_whole))]),
    )
}

fn typed(formula: &Formula) -> String {
    printable(&formula.text().split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

/// "n-k", or "(a-k, b)".
fn tuple(items: Vec<String>) -> String {
    if items.len() == 1 { items.concat() } else { format!("({})", items.join(", ")) }
}

/// The rule in as few words as a label has room for.
pub(crate) fn fact(rule: &Rule) -> Text {
    match rule.kind() {
        Kind::Nim(_) => say!(heaps_fact_nim),
        Kind::Wythoff(_) => say!(heaps_fact_wythoff),
        Kind::Fibonacci => say!(heaps_fact_fibonacci),
        Kind::Take(amounts) => say!(heaps_fact_take, amounts),
        Kind::Octal(code) if code.to_string() == "0.77" => say!(heaps_fact_kayles),
        Kind::Octal(code) => say!(heaps_fact_octal, code = opening(&code.to_string())),
        _ => match (Plain::of(rule), named_amount(rule)) {
            (_, Some(kind)) => say!(heaps_fact_take_kind, kind),
            (Some(Plain::Race { goal, .. }), _) => say!(heaps_fact_race, goal),
            (Some(Plain::Takes { first, is_even: true }), _) => {
                say!(heaps_fact_take, amounts = going_on(&first[..3]))
            }
            _ => {
                let text = rule.to_string();
                let start = opening(&text);
                format!("{}{}", printable(start), if start.len() < text.len() { "…" } else { "" })
                    .say()
            }
        },
    }
}
