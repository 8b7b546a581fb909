//! Why the survivor survives, and the proof.

use dashu_int::ops::BitTest;

use super::say::claimed;
use super::theory::Circle;
use super::theory::reasons::{Claim, Equation, Reason, reasons};
use crate::ask::Seating;
use crate::words::prose::{Prose, wrap_to};
use crate::{Budget, Int, Lang, Result};

/// A longer binary number loses its middle.
const MOST_BINARY_DIGITS: usize = 48;
const LIST_WIDTH: usize = 60;

/// Why the `last` who are left are left.
pub(crate) fn explain(
    circle: &Circle,
    last: &Int,
    seating: &Seating,
    lang: Lang,
    budget: &Budget,
) -> Result<Prose> {
    let mut prose = Prose::default();
    for reason in reasons(circle, last, *seating == Seating::FromZero, budget)? {
        prose.push(&match reason {
            Reason::Said(claim) => {
                let words = lang.say(&claimed(&claim, seating));
                match claim {
                    Claim::Lap { seats, .. } | Claim::Pass { seats, .. } => {
                        listed(&words, &seats, seating, lang)
                    }
                    Claim::LapInBrief { .. } | Claim::PassInBrief { .. } | Claim::Turn { .. } => {
                        format!("    {words}")
                    }
                    _ => words,
                }
            }
            Reason::Shown(equation) => format!("    {}", written(&equation, seating, lang)),
        });
    }
    Ok(prose)
}

pub(crate) fn proof(lang: Lang) -> Prose {
    Prose::parse(&phrase!(proof_josephus).words(lang))
}

/// Lines of a figure: a heading, and seats that run on under themselves.
fn listed(heading: &str, seats: &[Int], seating: &Seating, lang: Lang) -> String {
    let labels: Vec<_> = seats.iter().map(|seat| seating.label(seat, lang)).collect();
    let parting = if labels.iter().any(|label| label.contains(',')) { "; " } else { ", " };
    let lines = wrap_to(&labels.join(parting), LIST_WIDTH);
    format!("    {heading:10} {}", lines.replace('\n', &format!("\n{:15}", "")))
}

/// A line for the time when `people` are in. Up to two moves are `worked` out; more are only listed.
fn moved(
    people: &Int,
    moves: &[(Int, Int)],
    lang: Lang,
    worked: impl Fn(&Int, &Int) -> String,
) -> String {
    let each = moves.iter().map(|(from, to)| match moves.len() {
        ..=2 => format!("{} = {}", worked(from, to), lang.say(to)),
        _ => format!("{} → {}", lang.say(from), lang.say(to)),
    });
    format!("r = {}:  {}", lang.say(people), each.collect::<Vec<_>>().join(",  "))
}

/// The sum that takes position `fewer` to `position`.
fn stepped(
    people: &Int,
    step: &Int,
    bounces: bool,
    [fewer, position]: [&Int; 2],
    lang: Lang,
) -> String {
    let (sum, value) = match bounces {
        true => (format!("{} − {}", lang.say(step), lang.say(fewer)), step - fewer),
        false => (format!("{} + {}", lang.say(fewer), lang.say(step)), fewer + step),
    };
    sum + &laps_between(&value, position, people, lang)
}

fn written(equation: &Equation, seating: &Seating, lang: Lang) -> String {
    let say = |number: &Int| lang.say(number);
    match equation {
        Equation::LeftOut => "…".into(),
        Equation::Base => "J(1) = 1".into(),
        Equation::Doubled { people, half, position } => {
            let sign = if people.is_odd() { '+' } else { '−' };
            let (size, smaller) = (say(people), say(&(people / 2)));
            format!(
                "J({size}) = 2·J({smaller}) {sign} 1 = 2·{} {sign} 1 = {}",
                say(half),
                say(position)
            )
        }
        Equation::Split { people, power, rest, position } => {
            let [people, power, rest, position] = [people, power, rest, position].map(say);
            format!("{people} = {power} + {rest}\n    J({people}) = 2·{rest} + 1 = {position}")
        }
        Equation::Rotated { people, position } => {
            let [from, to] = [people, position].map(|number| binary(number, people.bits()));
            format!("{from} = {}\n    {to} = {}", say(people), say(position))
        }
        Equation::Stepped { people, fewer, step, bounces, position } => {
            let sum = stepped(people, step, *bounces, [fewer, position], lang);
            format!("J({}) = {sum} = {}", say(people), say(position))
        }
        Equation::Carried { people, step, bounces, moves } => {
            moved(people, moves, lang, |from, to| stepped(people, step, *bounces, [from, to], lang))
        }
        Equation::Restored { people, moves } => {
            moved(people, moves, lang, |from, to| format!("{} + {}", say(from), say(&(to - from))))
        }
        Equation::Excess { people, thrice, exponent, rest, position } => {
            let ([people, rest, position], times) =
                ([people, rest, position].map(say), if *thrice { "3·" } else { "" });
            format!("{people} = {times}2^{exponent} + {rest}  →  2·{rest} + 1 = {position}")
        }
        Equation::Placed { origin, away, downward, people, seat } => {
            let (origin, seat) = (seating.number(origin), seating.number(seat));
            let (sign, value) =
                if *downward { ('−', &origin - away) } else { ('+', &origin + away) };
            let laps = laps_between(&value, &seat, people, lang);
            format!("{} {sign} {}{laps} = {}", say(&origin), say(away), say(&seat))
        }
    }
}

/// The term, if any, that takes `from` to `to` in whole laps of `size`: " − 2·5".
fn laps_between(from: &Int, to: &Int, size: &Int, lang: Lang) -> String {
    let sign = if from < to { '+' } else { '−' };
    let laps = (to - from).abs() / size;
    match laps.to_u64() {
        Some(0) => String::new(),
        Some(1) => format!(" {sign} {}", lang.say(size)),
        _ => format!(" {sign} {}·{}", lang.say(&laps), lang.say(size)),
    }
}

/// In `width` binary digits, with any leading zeros.
fn binary(number: &Int, width: usize) -> String {
    let digits = |places: std::ops::Range<usize>| -> String {
        places.rev().map(|place| if number.0.bit(place) { '1' } else { '0' }).collect()
    };
    if width <= MOST_BINARY_DIGITS {
        return format!("{}₂", digits(0..width));
    }
    let kept = MOST_BINARY_DIGITS / 3;
    format!("{}…{}₂", digits(width - kept..width), digits(0..kept))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_says(circle: &Circle, seating: &Seating, parts: &[&str]) {
        for lang in [Lang::En, Lang::Tr] {
            let text =
                explain(circle, &Int::ONE, seating, lang, &Budget::default()).unwrap().to_text();
            for part in parts {
                assert!(text.contains(part), "{part} in {text}");
            }
        }
    }

    #[test]
    fn step_two_is_explained_in_three_ways() {
        let parts =
            ["J(6) = 2·J(3) − 1 = 2·3 − 1 = 5", "103 = 64 + 39", "2·39 + 1 = 79", "1001111₂ = 79"];
        assert_says(&Circle::new(103, 2).unwrap(), &Seating::FromOne, &parts);
    }

    #[test]
    fn another_step_gets_laps_and_the_recurrence() {
        let parts = ["1, 5, 10, 14, 19", "J(2) = 1 + 3 − 2 = 2", "J(41) = 28 + 3 = 31"];
        assert_says(&Circle::new(41, 3).unwrap(), &Seating::FromOne, &parts);
    }

    #[test]
    fn the_plain_answer_is_moved_to_the_readers_seats() {
        let legend = Circle::new(41, 3).unwrap();
        assert_says(&legend, &Seating::FromZero, &["0 + 30 = 30"]);
        assert_says(&legend.clone().start(20).unwrap(), &Seating::FromOne, &["20 + 30 − 41 = 9"]);
        assert_says(&legend.reverse(), &Seating::FromOne, &["1 − 30 + 41 = 12"]);
        let names = Seating::Named(["Çağla", "Işıl", "# İpek\n\n"].map(String::from).into());
        assert_says(&Circle::new(3, 2).unwrap(), &names, &["Işıl", "# İpek"]);
    }

    #[test]
    fn the_proof_is_only_the_marked_part() {
        for lang in [Lang::En, Lang::Tr] {
            let text = proof(lang).to_text();
            assert!(
                text.contains("J(2^m + r) = 2r + 1") && !text.contains(['`', '[', '|']),
                "{text}"
            );
        }
    }
}
