//! One pupil: the notebook, and where the pupil is.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::duel::Duel;
use super::json::record;
use super::refusal::check_line;
use super::{Class, Ground, limits, link, now};
use crate::Result;
use crate::error::memory;

pub(crate) type Id = u64;

record! {
    pub(super) struct Pupil {
        pub(super) name: String,
        pub(super) token: String,
        /// This is only a device that says it is that pupil's, and waits for the teacher to agree.
        pub(super) claims: Option<Id>,
        pub(super) pages: BTreeMap<String, Page>,
        /// When a page was last kept.
        pub(super) worked: u64,
        pub(super) vote: Option<String>,
        /// The case in hand, and the pupil's results for the cases of the deal.
        pub(super) case: Option<String>,
        pub(super) results: BTreeMap<String, String>,
        pub(super) partner: Option<Id>,
        /// Partners hold the same.
        pub(super) duel: Duel,
    }
}

record! {
    pub(super) struct Page {
        link: String,
        pub(super) stamp: u64,
    }
}

record! {
    pub(crate) struct Work {
        link: String,
        /// The page's name in the notebook. Without one, each setting has a page.
        page: Option<String>,
        /// It grows with each change on a device, so that a request that is delayed undoes nothing.
        stamp: Option<u64>,
        /// The page's results by case, which tell a deal what is still needed.
        results: BTreeMap<String, String>,
    }
}

record! {
    /// Where a pupil was last seen. It is not stored.
    pub(crate) struct Presence {
        link: String,
        /// Whether the pupil asks for help.
        hand: bool,
        /// Whether the page has gone out of sight.
        away: bool,
        seen: u64,
        /// When the link last changed.
        moved: u64,
    }
}

impl Class {
    pub(crate) fn keep(&mut self, id: Id, work: Work) -> Result<()> {
        let Work { link, page, stamp, mut results } = work;
        let name = link::setting(&link).map(|setting| page.unwrap_or(setting))?;
        let deal = self.lesson.deal.as_ref().filter(|deal| deal.page == name);
        results.retain(|case, _| deal.is_some_and(|deal| deal.cases.contains(case)));
        results.values().try_for_each(|result| check_line("results", result, limits::WORD))?;
        let results = deal.map(|_| results);

        let pupil = self.pupil_mut(id)?;
        let kept = pupil.pages.get(&name).map_or(0, |page| page.stamp);
        let stamp = stamp.unwrap_or(kept);
        if stamp < kept {
            return Ok(());
        }
        pupil.pages.insert(name, Page { link, stamp });
        let bytes: usize =
            pupil.pages.iter().map(|(name, page)| name.len() + page.link.len()).sum();
        if bytes > limits::NOTEBOOK_BYTES || pupil.pages.len() > limits::PAGES {
            let most = memory(limits::NOTEBOOK_BYTES as f64);
            return Err(Ground::Full.because(say!(
                class_notebook_full,
                most,
                pages = limits::PAGES
            )));
        }
        pupil.worked = now();
        if let Some(results) = results {
            pupil.results = results;
        }
        Ok(())
    }

    pub(crate) fn see(&mut self, id: Id, presence: Presence) -> Result<()> {
        link::check_length(&presence.link)?;
        self.pupil(id)?;
        let unmoved = self.present.get(&id).filter(|before| before.link == presence.link);
        let (seen, moved) = (now(), unmoved.map_or_else(now, |before| before.moved));
        self.present.insert(id, Arc::new(Presence { seen, moved, ..presence }));
        Ok(())
    }
}
