//! Limits on work and memory, progress reports and cancellation, all without a clock.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(crate) use crate::error::UNITS_PER_SECOND;
use crate::error::{Cancelled, Limit, Result, Things};

const DEFAULT_WORK: u64 = 60 * UNITS_PER_SECOND;
const DEFAULT_MEMORY: u64 = 2 << 30;
const UNITS_BETWEEN_REPORTS: u64 = UNITS_PER_SECOND / 50;

type Watcher = dyn Fn(Progress) -> bool + Send + Sync;
type Lender = dyn Fn(u64) -> bool + Send + Sync;

/// How much work and memory a question may take.
///
/// Work that can be estimated is refused before it starts; a search stops when the budget is used
/// up. The default allows about a minute and 2 GiB. Work adds up over all calls that are given the
/// same budget or a clone of it, so make one for each question. An iterator starts the count again
/// as it goes, so that a long stream has no time limit.
///
/// ```
/// let budget = oyun::Budget::unlimited().watched(|progress| {
///     eprintln!("{} of {:?}", progress.done(), progress.expected());
///     true // false cancels
/// });
/// ```
#[derive(Clone)]
pub struct Budget {
    work: u64,
    memory: u64,
    renewable: bool,
    watcher: Option<Arc<Watcher>>,
    units_between_reports: u64,
    lender: Option<Arc<Lender>>,
    meter: Arc<Meter>,
}

#[derive(Default)]
struct Meter {
    spent: AtomicU64,
    expected: AtomicU64,
    /// The value of `spent` at which the watcher was last called; it wraps below 0 on renewal.
    reported: AtomicU64,
    /// The bytes of every [`Held`] that is alive.
    held: AtomicU64,
}

/// Memory that counts against a budget, beside whatever else is admitted, until this is dropped.
#[must_use]
pub(crate) struct Held {
    meter: Arc<Meter>,
    bytes: u64,
}

impl Drop for Held {
    fn drop(&mut self) {
        self.meter.held.fetch_sub(self.bytes, Relaxed);
    }
}

/// How far a long computation has come, in units of work.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    done: u64,
    expected: u64,
}

impl Progress {
    /// The work done so far.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// The work that the whole should take, unless it is a search that cannot be estimated.
    pub fn expected(&self) -> Option<u64> {
        (self.expected >= self.done).then_some(self.expected)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(DEFAULT_WORK, DEFAULT_MEMORY)
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("work", &self.work)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}

impl Budget {
    /// Allows `work` units, each about a nanosecond on a desktop processor, and `memory` bytes.
    pub fn new(work: u64, memory: u64) -> Self {
        Self {
            work,
            memory,
            renewable: true,
            watcher: None,
            units_between_reports: UNITS_BETWEEN_REPORTS,
            lender: None,
            meter: Arc::default(),
        }
    }

    /// Allows any amount of work, and as much memory as the system gives.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX, u64::MAX)
    }

    /// Calls `watcher` many times a second during long work, which stops with
    /// [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled) once it returns `false`.
    #[must_use]
    pub fn watched(mut self, watcher: impl Fn(Progress) -> bool + Send + Sync + 'static) -> Self {
        self.watcher = Some(Arc::new(watcher));
        self
    }

    /// Calls the watcher after every so many `units` of work.
    pub(crate) fn reporting_every(self, units: u64) -> Self {
        Self { units_between_reports: units, ..self }
    }

    /// Tells `lender` how many bytes are about to be held at once; `false` cancels the work.
    pub(crate) fn borrowing(self, lender: impl Fn(u64) -> bool + Send + Sync + 'static) -> Self {
        Self { lender: Some(Arc::new(lender)), ..self }
    }

    /// Whether the work may take a second core. One that borrows its memory has neighbours.
    pub(crate) fn has_the_machine(&self) -> bool {
        cfg!(feature = "threads") && self.lender.is_none()
    }

    /// The same limits for a whole reply: rows and streams no longer start the count again.
    pub(crate) fn in_total(&self) -> Self {
        Self { renewable: false, ..self.clone() }
    }

    /// Does something that can be done without, within `units` of the work that is left.
    pub(crate) fn within<T>(&self, units: u64, work: impl FnOnce(&Self) -> T) -> T {
        let most = self.meter.spent.load(Relaxed).saturating_add(units);
        work(&Self { work: self.work.min(most), ..self.clone() })
    }

    /// Starts the count again. Streams call it before each batch, and tables before each row.
    #[inline]
    pub(crate) fn renew(&self) {
        if self.renewable {
            let Meter { spent, expected, reported, .. } = &*self.meter;
            reported.store(reported.load(Relaxed).wrapping_sub(spent.load(Relaxed)), Relaxed);
            spent.store(0, Relaxed);
            expected.store(0, Relaxed);
        }
    }

    /// Ends a row of a table, and gives the work that the next renewal will forget.
    #[inline]
    pub(crate) fn end_row(&self) -> Result<u64> {
        if self.renewable { Ok(self.meter.spent.load(Relaxed)) } else { self.spend(0).map(|()| 0) }
    }

    /// The bytes that may be held at once.
    pub(crate) fn memory(&self) -> u64 {
        self.memory
    }

    /// The work that may still be done.
    #[inline]
    pub(crate) fn remaining(&self) -> u64 {
        self.work.saturating_sub(self.meter.spent.load(Relaxed))
    }

    /// Refuses work that is estimated not to fit, for a caller who may yet choose another method.
    #[inline]
    pub(crate) fn check(&self, estimate: f64) -> Result<()> {
        let spent = self.meter.spent.load(Relaxed);
        if spent.saturating_add(estimate as u64) > self.work {
            let estimate = estimate + spent as f64;
            return Err(Limit::Work { estimate, allowed: self.work }.into());
        }
        Ok(())
    }

    /// [`Self::check`] and [`Self::expect`]. The work itself then calls [`Self::spend`].
    #[inline]
    pub(crate) fn admit(&self, estimate: f64) -> Result<()> {
        self.check(estimate).map(|()| self.expect(estimate))
    }

    /// Lets progress be measured against the work that is about to be done.
    #[inline]
    pub(crate) fn expect(&self, estimate: f64) {
        let expected = self.meter.spent.load(Relaxed).saturating_add(estimate as u64);
        if expected > self.meter.expected.load(Relaxed) {
            self.meter.expected.store(expected, Relaxed);
        }
    }

    /// Records work as it is done, and fails once the budget is used up or the watcher cancels.
    ///
    /// A call costs a few nanoseconds: inner loops call it once for some thousand steps.
    #[inline]
    pub(crate) fn spend(&self, units: u64) -> Result<()> {
        let spent = self.meter.spent.fetch_add(units, Relaxed).saturating_add(units);
        if spent > self.work {
            return Err(Limit::UsedUp { allowed: self.work }.into());
        }
        if spent.wrapping_sub(self.meter.reported.load(Relaxed)) >= self.units_between_reports {
            return self.report(spent);
        }
        Ok(())
    }

    /// Admits and records one step that cannot be interrupted, such as a big multiplication.
    #[inline]
    pub(crate) fn charge(&self, estimate: f64) -> Result<()> {
        self.admit(estimate)?;
        self.spend(estimate as u64)
    }

    /// Refuses to hold `bytes` at once if that is too much.
    #[inline(never)]
    pub(crate) fn admit_memory(&self, bytes: f64) -> Result<()> {
        let bytes = bytes + self.meter.held.load(Relaxed) as f64;
        if bytes > self.memory as f64 && self.memory <= isize::MAX as u64 {
            return Err(Limit::Memory { bytes, allowed: self.memory }.into());
        }
        if bytes > isize::MAX as f64 {
            return Err(Limit::OutOfMemory { bytes }.into());
        }
        match &self.lender {
            Some(lender) if !lender(bytes as u64) => Err(Cancelled.into()),
            _ => Ok(()),
        }
    }

    /// As [`Self::admit_memory`], for what stays while other work is done, such as a question's lists.
    pub(crate) fn hold(&self, bytes: f64) -> Result<Held> {
        self.admit_memory(bytes)?;
        self.meter.held.fetch_add(bytes as u64, Relaxed);
        Ok(Held { meter: self.meter.clone(), bytes: bytes as u64 })
    }

    /// As [`Self::admit_memory`], for `count` numbers of `bits` each, made one by one. Running out
    /// of memory there would abort, so there is a limit that no budget lifts.
    #[inline]
    pub(crate) fn admit_numbers(&self, count: usize, bits: usize) -> Result<()> {
        const NEGLIGIBLE: f64 = 4096.0;
        const MOST: u64 = 512 << 20;
        let bytes = count as f64 * (size_of::<crate::Int>() + bits / 8) as f64;
        if bytes > MOST as f64 {
            return Err(Limit::TooMany { things: Things::Bytes, most: MOST }.into());
        }
        if bytes > NEGLIGIBLE { self.admit_memory(bytes) } else { Ok(()) }
    }

    /// An empty vector with room for `len` items. Lack of memory is an error here, not an abort.
    pub(crate) fn reserve<T>(&self, len: u64) -> Result<Vec<T>> {
        let bytes = len as f64 * size_of::<T>() as f64;
        self.admit_memory(bytes)?;
        let mut items = Vec::new();
        match usize::try_from(len).map(|len| items.try_reserve_exact(len)) {
            Ok(Ok(())) => Ok(items),
            _ => Err(Limit::OutOfMemory { bytes }.into()),
        }
    }

    #[cold]
    fn report(&self, done: u64) -> Result<()> {
        let expected = self.meter.expected.load(Relaxed);
        if self.watcher.as_ref().is_some_and(|watcher| !watcher(Progress { done, expected })) {
            return Err(Cancelled.into());
        }
        self.meter.reported.store(done, Relaxed);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn work_adds_up_until_renewed() {
        let budget = Budget::new(100, 0);
        budget.charge(60.0).unwrap();
        assert_eq!(budget.admit(60.0).unwrap_err().kind(), ErrorKind::OverLimit);
        budget.renew();
        budget.charge(60.0).unwrap();
        let total = budget.in_total();
        total.renew();
        assert_eq!(total.spend(60).unwrap_err().kind(), ErrorKind::OverLimit);
    }

    #[test]
    fn a_part_of_the_work_can_have_a_limit_of_its_own() {
        let budget = Budget::new(100, 0);
        budget.spend(50).unwrap();
        assert!(budget.within(20, |part| part.spend(15).and_then(|()| part.spend(15))).is_err());
        assert_eq!(budget.remaining(), 20);
        assert_eq!(budget.within(u64::MAX, Budget::remaining), 20);
    }

    #[test]
    fn a_refusal_never_names_a_time_that_seems_to_fit() {
        let refusal = |spent: u64, estimate: f64| {
            let budget = Budget::default();
            budget.spend(spent * UNITS_PER_SECOND).unwrap();
            budget.admit(estimate * UNITS_PER_SECOND as f64).unwrap_err().to_string()
        };
        assert!(refusal(40, 30.0).contains("would take about 70 seconds"));
        assert!(refusal(0, 60.1).contains("a little longer than the limit"));
    }

    #[test]
    fn a_stream_of_small_rows_can_be_cancelled() {
        let budget = Budget::default().watched(|_| false);
        let stopped = (0..1000).find_map(|_| {
            budget.renew();
            budget.spend(UNITS_BETWEEN_REPORTS / 100).err()
        });
        assert_eq!(stopped.unwrap().kind(), ErrorKind::Cancelled);
    }

    #[test]
    fn what_is_held_adds_to_what_is_admitted_and_borrowed() {
        let budget = Budget::new(0, 100).borrowing(|bytes| bytes <= 80);
        let held = budget.hold(60.0).unwrap();
        assert_eq!(budget.admit_memory(50.0).unwrap_err().kind(), ErrorKind::OverLimit);
        assert_eq!(budget.admit_memory(30.0).unwrap_err().kind(), ErrorKind::Cancelled);
        drop(held);
        budget.admit_memory(50.0).unwrap();
    }

    #[test]
    fn impossible_memory_is_an_error_even_with_no_limit() {
        for len in [1 << 56, u64::MAX] {
            let error = Budget::unlimited().reserve::<u64>(len).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::OverLimit);
            assert!(error.to_string().contains("more than the system gives"), "{error}");
        }
    }
}
