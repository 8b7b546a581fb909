//! Keeps other websites out, and slows whoever asks too often.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use hyper::header::{self, HeaderMap, HeaderName};
use hyper::http::uri::Authority;

use crate::Result;
use crate::class::Ground;
use crate::server::limits::Rate;

/// With so many in debt, everyone else must wait too. That bounds the memory, and the guesses of
/// someone who has many addresses.
const MOST_DEBTORS: usize = 4096;

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Any website can have its own name lead to this computer, and is then the page's own origin. So
/// only an address in numbers, or `localhost`, is taken for ours.
pub(super) fn check_site(headers: &HeaderMap) -> Result<()> {
    let host = text(headers, header::HOST).unwrap_or_default();
    let is_ours = host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok()
    });
    match text(headers, header::ORIGIN) {
        _ if !is_ours => Err(Ground::Forbidden.because(say!(class_foreign_host))),
        Some(origin) if origin.strip_prefix("http://") != Some(host) => {
            Err(Ground::Forbidden.because(say!(class_foreign_origin)))
        }
        _ => Ok(()),
    }
}

/// The key or token; empty if there is none.
pub(super) fn bearer(headers: &HeaderMap) -> &str {
    let given = text(headers, header::AUTHORIZATION).and_then(|text| text.split_once(' '));
    given
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map_or("", |given| given.1.trim())
}

pub(super) struct Allowances<K> {
    rate: Rate,
    /// When each will have its whole allowance again.
    debts: Mutex<HashMap<K, Instant>>,
}

impl<K: Eq + Hash> Allowances<K> {
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, debts: Mutex::default() }
    }

    pub(super) fn is_spent(&self, who: &K) -> bool {
        let (mut debts, now) =
            (self.debts.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        if debts.len() >= MOST_DEBTORS {
            debts.retain(|_, paid| *paid > now);
        }
        match debts.get(who) {
            Some(paid) => *paid > now + self.rate.then_every * (self.rate.at_once - 1),
            None => debts.len() >= MOST_DEBTORS,
        }
    }

    /// Tells whether there was anything left to spend.
    pub(super) fn spend(&self, who: K) -> bool {
        if self.is_spent(&who) {
            return false;
        }
        let (mut debts, now) =
            (self.debts.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        let paid = debts.entry(who).or_insert(now);
        *paid = now.max(*paid) + self.rate.then_every;
        true
    }
}
