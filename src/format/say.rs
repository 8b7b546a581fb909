//! A conclusion in sentences.

use super::text::{assignments, short, value_heading};
use crate::table::discover::Discovery;
use crate::table::{Conclusion, Remark, Sweep, Total, TotalKind, Verdict};
use crate::words::prose::{Block, Prose, wrap_to};
use crate::words::{Say, Text, printable};
use crate::{Lang, Result};

/// A formula longer than this is left to `plain`.
const LONGEST_FORMULA: usize = 300;
const FIGURE_WIDTH: usize = 74;

impl Conclusion {
    pub(super) fn into_prose(self, sweep: &Sweep, skipped: u64, lang: Lang) -> Result<Prose> {
        let (remark, subject) = (self.remark(), value_heading(sweep, lang));
        Ok(Prose(match self {
            Self::Trial(verdict) => vec![paragraph(trial(verdict, sweep, skipped, lang)?, lang)],
            Self::Total(sum) => vec![paragraph([Some(total(&sum, &subject, scope(sweep)))], lang)],
            Self::Discovery(found) => {
                let left_out = (skipped > 0).then(|| say!(answer_rows_skipped, rows = skipped));
                discovery(&found, remark, &subject, scope(sweep), left_out, lang)
            }
        }))
    }
}

fn paragraph(sentences: impl IntoIterator<Item = Option<Text>>, lang: Lang) -> Block {
    Block::Paragraph(lang.say(&Text::joined(sentences.into_iter().flatten(), " ")))
}

/// Which rows were looked at, as it was typed.
fn scope(sweep: &Sweep) -> Text {
    match (&*printable(&sweep.ranges()), &*printable(sweep.condition().unwrap_or_default())) {
        ("", "") => "".say(),
        (ranges, "") => say!(scope_ranges, ranges),
        ("", condition) => say!(scope_condition, condition),
        (ranges, condition) => say!(scope_both, ranges, condition),
    }
}

fn total(total: &Total, subject: &str, scope: Text) -> Text {
    let rows = total.rows;
    match (total.kind, total.value()) {
        (TotalKind::Count, _) => say!(total_count, rows, scope),
        (_, None) => say!(total_of_nothing, scope),
        (TotalKind::Sum, Some(value)) => say!(total_sum, subject, rows, scope, value),
        (TotalKind::Min, Some(value)) => say!(total_least, subject, rows, scope, value),
        (TotalKind::Max, Some(value)) => say!(total_greatest, subject, rows, scope, value),
    }
}

fn discovery(
    found: &Discovery,
    remark: Option<Remark>,
    subject: &str,
    scope: Text,
    left_out: Option<Text>,
    lang: Lang,
) -> Vec<Block> {
    let rows = found.rows;
    let Some(law) = found.law() else {
        let none = remark.map_or_else(|| say!(discovery_none, rows, scope), |remark| remark.say());
        return vec![paragraph([Some(none), left_out], lang)];
    };
    let (standing, as_a_formula) = match &law.proved {
        Some(proved) => (proved.say(), say!(discovery_proved_formula)),
        None => {
            let (fitted, confirmed) = (law.fitted, found.confirmed());
            (say!(discovery_evidence, fitted, confirmed), say!(discovery_formula))
        }
    };
    let idle = (law.proved.is_none() && !found.idle.is_empty())
        .then(|| say!(discovery_idle, names = Text::and(&found.idle)));
    let opening = match found.is_of_places {
        true => say!(discovery_found_by_place, subject, rows, scope),
        false => say!(discovery_found, subject, rows, scope),
    };
    let is_short = law.formula.len() <= LONGEST_FORMULA;
    let lines: Vec<_> = lang.say(law).lines().map(|line| wrap_to(line, FIGURE_WIDTH)).collect();
    let mut blocks = vec![
        paragraph([Some(opening)], lang),
        Block::Figure(lines.join("\n")),
        paragraph([idle, Some(standing), left_out, is_short.then_some(as_a_formula)], lang),
    ];
    blocks.extend(is_short.then(|| Block::Figure(law.formula.clone())));
    blocks
}

/// How a guess or a claim fared.
fn trial(verdict: Verdict, sweep: &Sweep, skipped: u64, lang: Lang) -> Result<Vec<Option<Text>>> {
    let (remark, held, holds) = (verdict.remark(), verdict.held, verdict.counterexample.is_none());
    let subject =
        say!(trial_subject, formula = printable(&verdict.formula), claim = verdict.is_claim);
    let ending = match verdict.counterexample {
        None => say!(trial_holds, subject, held, scope = scope(sweep)),
        Some(found) => {
            let place = Some(assignments(&sweep.swept(), found.arguments, lang));
            let at = place.filter(|place| !place.is_empty()).map(|place| say!(trial_at, place));
            let actual = short(found.actual, lang)?;
            match found.guessed.map(|guessed| short(guessed, lang)).transpose()? {
                Some(guessed) => say!(trial_differs, subject, at, actual, guessed),
                None => say!(trial_fails_where, subject, at, actual),
            }
        }
    };
    let caution = match &remark {
        None if holds => Some(say!(trial_evidence)),
        Some(Remark::Circular { rows, held }) if rows < held => Some(say!(trial_rest_is_evidence)),
        _ => None,
    };
    Ok(vec![
        Some(ending),
        (!holds && held > 0).then(|| say!(trial_held_before, held)),
        remark.map(|remark| remark.say()),
        caution,
        (skipped > 0).then(|| say!(trial_skipped, rows = skipped)),
    ])
}
