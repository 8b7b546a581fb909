//! Shares the cases of a table out, so that each pupil or pair gets the one that is most needed.

use std::sync::Arc;

use super::json::record;
use super::refusal::{check_count, check_line};
use super::{Class, Id, limits, link};
use crate::Result;

record! {
    pub(crate) struct Deal {
        pub(super) id: Id,
        /// The page of the notebook on which the results are written.
        pub(super) page: String,
        /// Of cases that are needed as much, the earlier is dealt first.
        pub(super) cases: Vec<String>,
    }
}

record! {
    pub(crate) struct Next {
        /// The case that the pupil is done with. If a partner has already moved on, nothing changes.
        after: Option<String>,
    }
}

/// From the most needed to the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Untouched,
    /// Two results differ, and nobody is checking.
    Disputed,
    /// Someone has it in hand, but may have left.
    Unfinished {
        holders: usize,
    },
    Covered {
        times: usize,
    },
}

impl Class {
    /// Begins a deal in place of the last, or ends that.
    pub(crate) fn deal(&mut self, mut deal: Option<Deal>) -> Result<()> {
        if let Some(deal) = &mut deal {
            link::check_length(&deal.page)?;
            check_count("cases", deal.cases.len(), limits::CASES)?;
            deal.cases.iter().try_for_each(|case| check_line("cases", case, limits::WORD))?;
            deal.id = self.new_id();
        }
        self.lesson_mut().deal = deal;
        for pupil in self.pupils.values_mut().map(Arc::make_mut) {
            (pupil.case, pupil.results) = Default::default();
        }
        Ok(())
    }

    /// Leaves the pupil with no case if none is left that the pair has not done.
    pub(crate) fn deal_to(&mut self, id: Id, Next { after }: Next) -> Result<()> {
        let own = self.pupil(id)?;
        let Some(deal) = self.lesson.deal.as_ref().filter(|_| own.case == after) else {
            return Ok(());
        };
        let pair = [id, own.partner.unwrap_or(id)];
        let is_new = |case: &&String| {
            let mut pair = pair.iter().filter_map(|id| self.pupils.get(id));
            after.as_ref() != Some(case) && pair.all(|pupil| !pupil.results.contains_key(*case))
        };
        let case = deal.cases.iter().filter(is_new).min_by_key(|case| self.need(case)).cloned();
        for id in pair {
            self.pupil_mut(id)?.case = case.clone();
        }
        Ok(())
    }

    fn need(&self, case: &String) -> Need {
        let pupils = self.pupils.values();
        let results: Vec<_> = pupils.clone().filter_map(|pupil| pupil.results.get(case)).collect();
        let holding = pupils.filter(|pupil| pupil.case.as_ref() == Some(case));
        let holders = holding.filter(|pupil| !pupil.results.contains_key(case)).count();
        let agree_with = |result: &&String| results.iter().filter(|other| *other == result).count();
        // One more opinion can break a tie; a lone dissenter must not draw the whole class.
        let has_majority = results.iter().any(|result| 2 * agree_with(result) > results.len());
        match (results.len(), holders) {
            (0, 0) => Need::Untouched,
            (0, _) => Need::Unfinished { holders },
            (..=4, 0) if !has_majority => Need::Disputed,
            (done, _) => Need::Covered { times: done + holders },
        }
    }
}
