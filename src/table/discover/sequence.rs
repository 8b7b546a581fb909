//! Laws of one argument that refer to earlier rows: periods and recurrences.

use super::data::{Data, remainder};
use super::law::{Family, Law, Statement, in_classes};
use super::linear::Fit;
use super::search::Search;
use super::term::Term;
use super::writing::{Style, Sum, choice, on_paper};
use crate::order::Order;
use crate::{Budget, Int, Result};

const LONGEST_RECURRENCE: usize = 12;
/// How many rows, or quotients, a recurrence may wait before it starts to hold.
const LATEST_START: usize = 4;
const BASES: [u64; 3] = [2, 3, 4];

pub(super) fn periodic(search: &mut Search) -> Result<()> {
    let data = search.data;
    let Some(stride) = &data.stride else { return Ok(()) };
    let last = data.len() - 1;
    for period in 1.. {
        if !search.has_room(Family::Periodic, period) {
            break;
        }
        let rise = |row: usize| data.value_residue(row).minus(data.value_residue(row - period));
        let repeated = (period..=last).rev().take_while(|&row| rise(row) == rise(last)).count();
        search.budget.spend(10 + 3 * repeated as u64)?;
        let (start, rises) =
            (data.len() - repeated - period, data.value(last) != data.value(last - period));
        // Many a table is regular for a stretch at its end, so a late start needs more rows.
        if start > 0 && repeated < 2 * (start + period) || rises && data.of_winners {
            continue;
        }
        search.offer(Family::Periodic, start + period + usize::from(rises), |data, _| {
            let added = data.value(last) - data.value(last - period);
            Ok(periodic_law(data, start..start + period, &(stride * period as u64), added))
        })?;
    }
    Ok(())
}

/// `rows` are the first period, which spans `length` of the index.
fn periodic_law(data: &Data, rows: std::ops::Range<usize>, length: &Int, added: Int) -> Law {
    let name = data.index_name();
    let at_first_lap = |row| {
        let (index, rest) = (data.index(row), remainder(data.index(row), length));
        let laps = (index - &rest) / length;
        (rest, data.value(row) - laps * &added)
    };
    let mut cases: Vec<_> = rows.clone().map(at_first_lap).collect();
    cases.order();
    let typed = format!("{name}%{length}");
    if data.is_yes_or_no && added.is_zero() && cases.len() > 1 {
        let class = |(rest, value): (Int, Int)| (rest.clone(), rest.to_string(), value == 1);
        let classes: Vec<_> = cases.into_iter().map(class).collect();
        let (formula, statement) = in_classes([&typed, &format!("{name} mod {length}")], &classes);
        return Law::new(data, Family::Periodic, formula, statement).after(data, rows.start);
    }
    // Values that count up through the period, each for as many rows, need no list.
    let width = cases.iter().take_while(|case| case.1.is_zero()).count().max(1) as u64;
    if added.is_zero()
        && cases.len() > 2
        && cases.iter().all(|(rest, value)| rest / width == *value)
    {
        let formula = if width == 1 { typed } else { format!("floor(({typed})/{width})") };
        let statement = Statement::equation(data, &on_paper(&formula));
        return Law::new(data, Family::Periodic, formula, statement).after(data, rows.start);
    }
    let cases: Vec<_> = cases.into_iter().map(|(rest, value)| (rest, value.to_string())).collect();
    let mut formula = choice(&typed, &cases);
    if !added.is_zero() {
        let laps = Style::Typed.sum(vec![(added.clone(), vec![format!("({name}//{length})")])]);
        formula =
            if formula == "0" { laps } else { format!("{laps}+{formula}").replace("+-", "-") };
    }
    let [now, later] = [Int::ZERO, length.clone()]
        .map(|plus| Style::Paper.call(data, &Style::Paper.index(data, 1, plus)));
    let right = Style::Paper.sum(vec![(Int::ONE, vec![now]), (added, vec![])]);
    let statement = Statement::Equations(vec![(format!("{later} = {right}"), None)]);
    let law = Law::new(data, Family::Periodic, formula, statement);
    law.after(data, rows.start).with_firsts(data, rows.end)
}

pub(super) fn recurrence(search: &mut Search) -> Result<()> {
    let data = search.data;
    if data.stride.is_none() || data.of_winners {
        return Ok(());
    }
    for order in 1..=LONGEST_RECURRENCE {
        let terms: Vec<_> = (1..=order).map(Term::Earlier).chain([Term::ONE]).collect();
        for (given, terms) in (order..=order + LATEST_START)
            .flat_map(|given| [(given, &terms[..order]), (given, &terms[..])])
        {
            if search.has_room(Family::Recurrence, given + terms.len())
                && let Some(fit) = Fit::new(data, terms, given..data.len(), search.budget)?
            {
                search.offer(Family::Recurrence, given + fit.rank(), |data, budget| {
                    let sum = Sum::new(fit.solve(data, budget)?, budget)?;
                    let statement = Statement::equation(data, &sum.write(Style::Paper, data));
                    let formula = sum.write(Style::Typed, data);
                    Ok(Law::new(data, Family::Recurrence, formula, statement).after(data, given))
                })?;
            }
        }
    }
    Ok(())
}

pub(super) fn halving(search: &mut Search) -> Result<()> {
    let data = search.data;
    let first =
        data.stride.as_ref().filter(|stride| **stride == 1).and_then(|_| data.index(0).to_u64());
    let Some(first) = first.filter(|&first| first < data.len() as u64) else { return Ok(()) };
    for base in BASES {
        // Below a quotient of 1, a row would refer to itself.
        for least in (first.max(1)..).take(LATEST_START + 1) {
            let given = (base * least - first) as usize;
            if !search.has_room(Family::Halving, given + base as usize) {
                break;
            }
            let fits =
                (0..base).map(|rest| halving_fit(data, base, given + rest as usize, search.budget));
            if let Some(fits) = fits.collect::<Result<Option<Vec<_>>>>()? {
                let fitted = given + fits.iter().map(|fit| fit.rank().max(1)).sum::<usize>();
                search.offer(Family::Halving, fitted, |data, budget| {
                    let law = halving_law(data, &fits, budget)?;
                    Ok(law.after(data, given).stated_from(data, &least.into()))
                })?;
            }
        }
    }
    Ok(())
}

/// The shortest rule for the row `start` and every `base`-th after it.
fn halving_fit(data: &Data, base: u64, start: usize, budget: &Budget) -> Result<Option<Fit>> {
    let [here, next] = [0, 1].map(|shift| Term::AtQuotient { base, shift });
    let all = [here, next, Term::Quotient { base }, Term::ONE];
    let choices: [&[usize]; 7] =
        [&[3], &[0], &[0, 3], &[2, 3], &[0, 2, 3], &[0, 1, 3], &[0, 1, 2, 3]];
    let rows = (start..data.len()).step_by(base as usize);
    // f(2) cannot be given by f(1) and f(2).
    let next_is_earlier = data.index(start) / base + 1 < *data.index(start);
    for chosen in choices.iter().filter(|chosen| next_is_earlier || !chosen.contains(&1)) {
        let terms: Vec<_> = chosen.iter().map(|&term| all[term].clone()).collect();
        if let Some(fit) = Fit::new(data, &terms, rows.clone(), budget)? {
            return Ok((2 * fit.rank() <= rows.len()).then_some(fit));
        }
    }
    Ok(None)
}

fn halving_law(data: &Data, fits: &[Fit], budget: &Budget) -> Result<Law> {
    let (mut cases, mut equations, base) = (Vec::new(), Vec::new(), fits.len() as u64);
    for (rest, fit) in fits.iter().enumerate() {
        let sum = Sum::new(fit.solve(data, budget)?, budget)?;
        let left = Style::Paper.call(data, &Style::Paper.index(data, base, rest.into()));
        cases.push((rest.into(), sum.write(Style::Typed, data)));
        equations.push((format!("{left} = {}", sum.write(Style::Paper, data)), None));
    }
    let formula = choice(&format!("{}%{base}", data.index_name()), &cases);
    Ok(Law::new(data, Family::Halving, formula, Statement::Equations(equations)))
}
