//! Questions about a whole table, which print nothing on the way.

use super::discover::{Discovery, Rows};
use super::options::{CLAIM, DISCOVER, GUESS, TOTAL, is_given};
use super::row_formula::{RowFormula, number};
use super::trial::{Trial, Verdict};
use super::{Remark, Selection, Sweep, TableFault, Total, TotalKind};
use crate::ask::{Choice, Draft, QuestionFault, Value};
use crate::error::{Limit, not_among};
use crate::{Error, Result};

/// No row costs less than this, besides its formulas.
const LEAST_ROW_COST: u64 = 3;

/// A conclusion in the making.
pub(crate) struct Inquiry(Kind);

enum Kind {
    Total(Total),
    Trial(Box<Trial>),
    Discovery(Rows),
}

pub(crate) enum Conclusion {
    Total(Total),
    Trial(Verdict),
    Discovery(Discovery),
}

impl Inquiry {
    pub(crate) fn new(draft: &Draft, sweep: &Sweep) -> Result<Option<Self>> {
        let gives_number = sweep.shape().is_single() && sweep.gives_numbers();
        let needs_number = |field: &'static str| match gives_number {
            true => Ok(()),
            false => Err(Error::from(TableFault::NotANumber).at(field)),
        };
        if is_given(draft, GUESS) && !gives_number {
            return Err(Error::from(QuestionFault::NotANumber).at(GUESS.name));
        }
        let conjecture =
            RowFormula::given(draft, GUESS, sweep)?.or(RowFormula::given(draft, CLAIM, sweep)?);
        let (field, kind) = if let Some(conjecture) = conjecture {
            (conjecture.field, Kind::Trial(Box::new(Trial::new(conjecture))))
        } else if let Some(word) = draft.table_text(TOTAL) {
            let kind =
                TotalKind::VALUES.iter().find(|kind| kind.name().eq_ignore_ascii_case(word.trim()));
            let kind = *kind
                .ok_or_else(|| not_among(word, TotalKind::WORDS.iter().copied()).at(TOTAL.name))?;
            if kind != TotalKind::Count {
                needs_number(TOTAL.name)?;
            }
            (TOTAL, Kind::Total(Total::new(kind)))
        } else if is_given(draft, DISCOVER) {
            needs_number(DISCOVER.name)?;
            (DISCOVER, Kind::Discovery(Rows::new(sweep).map_err(|error| error.at(DISCOVER.name))?))
        } else {
            return Ok(None);
        };
        let inquiry = Self(kind);
        let rows: f64 =
            sweep.fixed_ranges().map(|(from, to)| (to - from + 1).approximately()).product();
        let least_work = rows * (LEAST_ROW_COST + inquiry.cost()) as f64;
        sweep.budget().admit(least_work).map_err(|error| error.at(field.name))?;
        Ok(Some(inquiry))
    }

    /// The work of its formula in one row of small numbers, which the caller is to charge.
    pub(crate) fn cost(&self) -> u64 {
        if let Kind::Trial(trial) = &self.0 { trial.cost() } else { 0 }
    }

    /// Takes in the current row, which has been kept.
    #[inline]
    pub(crate) fn take(
        &mut self,
        sweep: &mut Sweep,
        selection: &Selection,
        answer: Value,
    ) -> Result<()> {
        let value = selection.value(sweep, &answer)?;
        match &mut self.0 {
            Kind::Total(total) => total.add(value.as_ref().unwrap_or(&answer), sweep.budget()),
            Kind::Trial(trial) => trial.test(sweep, selection, answer, value),
            Kind::Discovery(rows) => {
                let value = number(value.as_ref().unwrap_or(&answer))?;
                rows.push(sweep, value).map_err(|error| error.at(DISCOVER.name))
            }
        }
    }

    /// Whether further rows would change nothing: a conjecture has met its counterexample.
    #[inline]
    pub(crate) fn is_settled(&self) -> bool {
        matches!(&self.0, Kind::Trial(trial) if trial.verdict.counterexample.is_some())
    }

    pub(crate) fn needs_every_row(&self) -> bool {
        matches!(self.0, Kind::Total(_))
    }

    /// Says how far a guess had come, if `error` is that the work is used up.
    pub(crate) fn interrupted(&self, error: Error) -> Error {
        match (&self.0, error.downcast()) {
            (Kind::Trial(trial), Some(Limit::UsedUp { .. })) => {
                Limit::GuessedUpTo { held: trial.verdict.held }.into()
            }
            _ => error,
        }
    }

    /// `limit` is what stopped the rows that failed, if limits alone did.
    pub(crate) fn finish(
        self,
        sweep: &mut Sweep,
        selection: &Selection,
        limit: Option<Error>,
    ) -> Result<Conclusion> {
        Ok(match self.0 {
            Kind::Total(total) => Conclusion::Total(total),
            Kind::Trial(trial) => match trial.finish() {
                Verdict { held: 0, counterexample: None, is_claim, .. } => {
                    let field = if is_claim { CLAIM } else { GUESS };
                    return Err(
                        limit.unwrap_or_else(|| Error::from(TableFault::NoRows).at(field.name))
                    );
                }
                verdict => Conclusion::Trial(verdict),
            },
            Kind::Discovery(rows) => {
                let found = rows.finish(sweep, selection);
                Conclusion::Discovery(found.map_err(|error| error.at(DISCOVER.name))?)
            }
        })
    }
}

impl Conclusion {
    /// Whether a script should take it as a "no".
    pub(crate) fn is_negative(&self) -> bool {
        match self {
            Self::Total(total) => total.value().is_none(),
            Self::Trial(verdict) => verdict.counterexample.is_some(),
            Self::Discovery(found) => found.law().is_none(),
        }
    }

    pub(crate) fn remark(&self) -> Option<Remark> {
        match self {
            Self::Trial(verdict) => verdict.remark(),
            Self::Discovery(found) => found.remark(),
            Self::Total(_) => None,
        }
    }
}
