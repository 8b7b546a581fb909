//! A proved law, for people and for Lean. Each [`Text`] here is in paragraphs, for `Prose::parse`.

mod clauses;
mod lean;
mod machine;
mod notation;
#[cfg(test)]
mod tests;

pub(super) use lean::lean;
pub(super) use machine::draw;

use unicode_width::UnicodeWidthStr;

use super::theory::proof::{self, Basis, Theorem};
use super::theory::strategy::{Case, Exit};
use super::theory::{Rule, Solver};
use crate::ask::affordable;
use crate::logic::{Statement, Term};
use crate::words::{Say, Text, printable};
use crate::{Budget, Int, Play, Result};
use clauses::{Wording, any_of};
use notation::{Notation, is_plain};

const WIDEST_TABLE: usize = 74;
/// An explanation does not wait as long for a theorem as `prove` does.
const UNITS_ASIDE: u64 = 300_000_000;
/// A rule that splits has a theorem only by a period, which mostly comes early or never.
const UNITS_FOR_A_PERIOD: u64 = 6_000_000;

/// The theorem about all positions of the solver's game, if it is found at once.
pub(super) fn of(solver: &Solver, budget: &Budget) -> Result<Option<Theorem>> {
    let units = if solver.rule.splits() { UNITS_FOR_A_PERIOD } else { UNITS_ASIDE };
    let (rule, play) = (&solver.rule, solver.play);
    let found = budget.within(units, |budget| match proof::seems_lawless(rule, play, budget)? {
        true => Ok(None),
        false => proof::theorem(rule, play, budget),
    });
    Ok(affordable(found)?.flatten())
}

/// The law in words, and as a formula or an automaton.
pub(super) fn law(theorem: &Theorem, budget: &Budget) -> Result<Text> {
    Ok(stated(theorem, &theorem.spelt_out(budget)?))
}

fn stated(theorem: &Theorem, parts: &[Statement]) -> Text {
    let (words, domain) = (wording(theorem, false), &theorem.domain);
    let position = words.notation.position(&Term::variables(theorem.width));
    let scope = (*domain != Statement::TRUE).then(|| match is_plain(domain) {
        _ if matches!(theorem.basis, Basis::Search { .. }) => say!(theorem_scope_chosen),
        true => say!(theorem_scope, condition = words.of(domain)),
        false => say!(theorem_scope_reached),
    });
    let Some(lost) = &theorem.formula else {
        return paragraphs([scope, theorem.automaton.as_deref().map(machine::described)]);
    };
    let cases = words.clauses(parts, false);
    let in_words = match (Statement::any(parts.to_vec()).as_constant(), cases.len()) {
        (Some(all), _) => say!(theorem_all_alike, lost = all),
        (_, ..=2) => {
            say!(theorem_lost_when, position, condition = words.of(&Statement::any(parts.to_vec())))
        }
        _ => {
            let numbered = cases
                .into_iter()
                .zip(1_u64..)
                .map(|(case, number)| say!(theorem_case, number, case));
            Text::joined(
                [say!(theorem_lost_in_cases, position)].into_iter().chain(numbered),
                "\n\n",
            )
        }
    };
    let formula = format!("    {}", (!lost.clone()).written(&words.notation.names()));
    paragraphs([scope, Some(in_words), Some(say!(theorem_formula)), Some(formula.say())])
}

/// The move to play from each won position, if a few cases say it.
pub(super) fn strategy(theorem: &Theorem, budget: &Budget) -> Result<Option<Text>> {
    let Some(cases) = theorem.strategy(budget)? else { return Ok(None) };
    let words = wording(theorem, true);
    let step = |case: &Case| match &case.results[..] {
        [left]
            if left.as_constant().is_none() && !(left.clone() - Term::variable(0)).is_natural() =>
        {
            say!(theorem_take, amount = words.notation.term(&(Term::variable(0) - left)))
        }
        results => say!(theorem_move_to, position = words.notation.position(results)),
    };
    Ok(Some(match &cases[..] {
        [] => say!(theorem_no_reply_needed),
        [only] => say!(theorem_one_reply, step = step(only)),
        _ => {
            let rows = cases
                .iter()
                .map(|case| vec![words.unless(&case.condition, &theorem.lost()), step(case)]);
            let headings = vec![say!(theorem_heading_if), say!(theorem_heading_play)];
            paragraphs([Some(say!(theorem_replies)), Some(table(headings, rows.collect()))])
        }
    }))
}

/// What the law says of one position, which must be in the theorem's domain.
pub(super) fn applied(theorem: &Theorem, numbers: &[Int]) -> Text {
    let (words, position) = (wording(theorem, false), super::say::place(numbers));
    match theorem.parts().iter().find(|part| part.holds(numbers) == Some(true)) {
        Some(part) if words.point(part).is_none() && part.as_constant().is_none() => {
            say!(theorem_is_lost_since, position, condition = words.of(part))
        }
        _ => say!(theorem_is_so, position, lost = theorem.lost().holds(numbers) == Some(true)),
    }
}

/// The theorem and its whole proof. An automaton is shown reading `numbers`, if they are few digits.
pub(super) fn proof(
    theorem: &Theorem,
    solver: &mut Solver,
    numbers: &[Int],
    budget: &Budget,
) -> Result<Text> {
    let parts = theorem.spelt_out(budget)?;
    let mut blocks =
        vec![heading(say!(theorem_title)), say!(heaps_lost_means), stated(theorem, &parts)];
    if let (None, Some(automaton)) = (&theorem.formula, &theorem.automaton) {
        blocks.extend(machine::reading(automaton, &theorem.domain, numbers, budget)?);
    }
    let (measure, wider) = match &theorem.basis {
        Basis::Induction { measure, wider, .. } => (measure, wider),
        Basis::Period { start, length } => {
            blocks
                .extend([heading(say!(theorem_title_period)), say!(theorem_period, start, length)]);
            blocks.push(solver.law(false, budget)?.say());
            return Ok(Text::joined(blocks, "\n\n"));
        }
        Basis::Search { count, are_all_starts } => {
            let misere = theorem.play == Play::Misere;
            blocks.extend([heading(say!(theorem_title_search)), say!(theorem_search, count)]);
            blocks.extend((!are_all_starts).then(|| say!(theorem_search_rest, misere)));
            return Ok(Text::joined(blocks, "\n\n"));
        }
    };
    let (words, misere) = (wording(theorem, false), theorem.play == Play::Misere);
    let sizes = Text::and(measure.iter().map(|term| words.notation.term(term)));
    blocks.push(heading(say!(theorem_title_ends)));
    blocks.push(say!(theorem_ends, sizes, several = measure.len() > 1));

    blocks.push(heading(say!(theorem_title_no_return)));
    blocks.extend(wider.is_some().then(|| say!(theorem_wider)));
    let are_points = parts.iter().all(|part| words.point(part).is_some());
    blocks.push(match are_points && theorem.formula.is_some() {
        true => say!(theorem_no_return_listed),
        false => match theorem.exits(budget)? {
            Some(found) => exits(&found, wording(theorem, true), &solver.rule)?,
            None => say!(theorem_no_return_by_machine),
        },
    });

    blocks.push(heading(say!(theorem_title_reply)));
    blocks.extend(misere.then(|| say!(theorem_misere_over)));
    blocks.push(strategy(theorem, budget)?.unwrap_or_else(|| say!(theorem_reply_by_machine)));

    blocks.push(heading(say!(theorem_title_conclusion)));
    blocks.extend([say!(theorem_conclusion, misere), say!(theorem_checked)]);
    Ok(Text::joined(blocks, "\n\n"))
}

fn exits(exits: &[Exit], words: Wording, rule: &Rule) -> Result<Text> {
    let (alternatives, position) = (rule.alternatives()?, Term::variables(words.notation.width));
    let row = |Exit { from, alternative, amounts, after }: &Exit| {
        let typed = alternative.map(|place| {
            let results: Vec<_> =
                alternatives[place].results.iter().map(ToString::to_string).collect();
            format!("({})", printable(&results.join(", "))).say()
        });
        let taken = amounts
            .as_ref()
            .map(|(modulus, rests)| say!(theorem_amount, modulus, rests = any_of(rests)));
        let from = words
            .point(from)
            .filter(|_| position.len() > 1)
            .map_or_else(|| words.of(from), |at| at.say());
        [Some(from), typed.or(taken), Some(words.of(after))].into_iter().flatten().collect()
    };
    let rows: Vec<Vec<Text>> = exits.iter().map(row).collect();
    let mut headings = vec![say!(theorem_heading_before), say!(theorem_heading_after)];
    match rows.first().map(Vec::len) {
        None => return Ok(say!(theorem_no_return_no_move)),
        Some(3) => headings.insert(1, say!(theorem_heading_move)),
        Some(_) => {}
    }
    Ok(paragraphs([Some(say!(theorem_exits)), Some(table(headings, rows))]))
}

fn wording(theorem: &Theorem, brief: bool) -> Wording {
    Wording { notation: Notation { width: theorem.width, is_lean: false }, brief }
}

fn heading(title: Text) -> Text {
    Text::joined(["# ".say(), title], "")
}

fn paragraphs<const N: usize>(all: [Option<Text>; N]) -> Text {
    Text::joined(all.into_iter().flatten(), "\n\n")
}

/// In columns if they fit, and otherwise a paragraph to a row, with each cell after its heading.
fn table(headings: Vec<Text>, rows: Vec<Vec<Text>>) -> Text {
    Text::laid_out(move |reader| {
        let said = |row: &Vec<Text>| row.iter().map(|cell| reader.say(cell)).collect();
        let rows: Vec<Vec<String>> = [&headings].into_iter().chain(&rows).map(said).collect();
        let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let widths: Vec<_> = (0..headings.len()).map(|column| widest(column) + 3).collect();
        if widths.iter().sum::<usize>() - 3 > WIDEST_TABLE {
            let labelled = |row: &Vec<String>| {
                let cells =
                    rows[0].iter().zip(row).map(|(label, cell)| format!("{label}: {cell}."));
                cells.collect::<Vec<_>>().join(" ")
            };
            return rows[1..].iter().map(labelled).collect::<Vec<_>>().join("\n\n");
        }
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}"));
            format!("    {}", cells.collect::<String>().trim_end())
        };
        rows.iter().map(line).collect::<Vec<_>>().join("\n")
    })
}
