//! Laws in a quantity that is made from the arguments, such as the larger over their gcd.

use super::data::Data;
use super::law::{Family, Law, Statement};
use super::search::Search;
use super::writing::{Style, on_paper};
use crate::number::Formula;
use crate::{Budget, Int, Result};

/// In these, `X`, `Y` and `Z` are different arguments, and `#` is the list of all of them.
const QUANTITIES: [&str; 16] = [
    "min(#)",
    "max(#)",
    "gcd(#)",
    "lcm(#)",
    "max(#)/gcd(#)",
    "abs(X-Y)",
    "X%Y",
    "floor(X/Y)",
    "X%(Y+1)",
    "floor(X/(Y+1))",
    "floor((X%(Y+Z))/Y)",
    "floor(abs(X/Y-Y/X))",
    "floor(X*phi)",
    "floor((X-1)*phi)",
    "floor(X*phi^2)",
    "floor((X-1)*phi^2)",
];
const CONDITIONS: [&str; 2] =
    ["min(X,Y)=floor(abs(X-Y)*phi)", "max(#)>1 and xor(#)=0 or max(#)<=1 and xor(#)=1"];
/// Picking one form from so many counts as fitting this many rows.
const ROWS_TO_PICK: usize = 2;
const MOST_OPERANDS: usize = 6;
/// A multiple and a constant are fitted on two of so many rows.
const SAMPLES: usize = 50;

pub(super) fn forms(search: &mut Search) -> Result<()> {
    let (data, budget) = (search.data, search.budget);
    let varying = data.varying.iter().map(|&place| data.names[place].to_owned());
    let short = data.constants.iter().filter_map(Int::to_u64).map(|fixed| fixed.to_string());
    let operands: Vec<_> = varying.chain(short).collect();
    if operands.len() > MOST_OPERANDS || !search.has_room(Family::Form, ROWS_TO_PICK + 1) {
        return Ok(());
    }
    let quantities: Vec<_> = QUANTITIES.iter().flat_map(|it| instances(it, &operands)).collect();
    if data.is_yes_or_no {
        let tests = |it: &String| [format!("{it}=0"), format!("{}%2=0", bracketed(it))];
        let others = CONDITIONS.iter().flat_map(|it| instances(it, &operands));
        // Whether a distance is 0 or even is better said by other families.
        let tested = quantities.iter().filter(|it| !it.contains("abs"));
        for condition in tested.flat_map(tests).chain(others) {
            for is_one in [false, true] {
                search.offer(Family::Form, ROWS_TO_PICK + 1, |data, _| {
                    let formula = if is_one { condition.clone() } else { denied(&condition) };
                    Ok(Law::new(data, Family::Form, formula, Statement::when(&condition, is_one)))
                })?;
            }
        }
    }
    for quantity in quantities.iter().filter(|_| !data.of_winners) {
        let Some((times, plus)) = line_through(quantity, data, budget) else { continue };
        let factor = if times == 1 { quantity.clone() } else { bracketed(quantity) };
        let formula = Style::Typed.sum(vec![(times, vec![factor]), (plus, vec![])]);
        let statement = Statement::equation(data, &on_paper(&formula));
        let law = Law::new(data, Family::Form, formula, statement);
        search.offer(Family::Form, ROWS_TO_PICK + 1, |_, _| Ok(law))?;
    }
    Ok(())
}

/// The form with its letters filled in, in every way.
fn instances(form: &str, operands: &[String]) -> Vec<String> {
    if form.contains('#') && operands.len() < 2 {
        return Vec::new();
    }
    let mut filled = vec![(form.replace('#', &operands.join(",")), Vec::new())];
    for letter in ["X", "Y", "Z"].into_iter().filter(|letter| form.contains(letter)) {
        let mut next = Vec::new();
        for (text, used) in &filled {
            for place in (0..operands.len()).filter(|place| !used.contains(place)) {
                next.push((text.replace(letter, &operands[place]), [&used[..], &[place]].concat()));
            }
        }
        filled = next;
    }
    filled.into_iter().map(|(text, _)| text).collect()
}

fn bracketed(quantity: &str) -> String {
    let is_one_call = quantity.starts_with("floor") || !quantity.contains(['/', '%']);
    if is_one_call { quantity.to_owned() } else { format!("({quantity})") }
}

fn denied(condition: &str) -> String {
    if condition.contains(' ') {
        format!("not ({condition})")
    } else {
        condition.replace('=', "!=")
    }
}

/// The whole multiple of a quantity, and the constant, that give the values in two rows.
fn line_through(quantity: &str, data: &Data, budget: &Budget) -> Option<(Int, Int)> {
    let formula = Formula::parse(quantity, data.names).ok()?;
    let mut samples = data
        .points
        .iter()
        .step_by(data.len() / SAMPLES + 1)
        .filter_map(|point| Some((formula.eval(&point.arguments, budget).ok()?, &point.value)));
    let (first, first_value) = samples.next()?;
    let (other, other_value) = samples.find(|(other, _)| *other != first)?;
    let times = (other_value - first_value) / (other - &first);
    let plus = first_value - &times * first;
    (!times.is_zero()).then_some((times, plus))
}

/// The value is 0 or 1, and changes at one or two places.
pub(super) fn interval(search: &mut Search) -> Result<()> {
    let data = search.data;
    if !data.is_yes_or_no || data.stride.is_none() {
        return Ok(());
    }
    let runs: Vec<_> = data.points.chunk_by(|one, next| one.value == next.value).take(4).collect();
    let (name, place) = (data.index_name(), data.varying[0]);
    let (condition, inside) = match runs[..] {
        // A few rows at the end may be the start of anything.
        [.., last] if 4 * last.len() < data.len() => return Ok(()),
        [_, last] => (format!("{name}>={}", last[0].arguments[place]), &last[0]),
        [_, [first, .., last], _] => {
            (format!("{}<={name}<={}", first.arguments[place], last.arguments[place]), first)
        }
        _ => return Ok(()),
    };
    let is_one = inside.value == 1;
    let statement = Statement::when(&condition, is_one);
    let formula = if is_one { condition } else { format!("not {condition}") };
    let law = Law::new(data, Family::Inequality, formula, statement);
    search.offer(Family::Inequality, runs.len(), |_, _| Ok(law))
}
