//! Shares the processor and memory among questions, so that large ones cannot hold up small ones.
//!
//! A short question starts in the quick lane, and most end there. One that goes on, or that keeps
//! others waiting, moves to the slow lane, which leaves a core free and serves first whoever has
//! had the least. No work is done twice, and a lane never changes an answer.

mod turns;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::{OwnedSemaphorePermit as Permit, Semaphore, oneshot};

use super::faults::ServerFault;
use super::limits;
use super::memory::{self, Share};

use crate::Budget;
use turns::{Turn, Turns};

/// What a question in the slow lane is taken to hold, beyond what its budget has admitted.
const ODDS_AND_ENDS: u64 = 4 << 20;
/// Less memory than this is among the odds and ends.
const NEGLIGIBLE: u64 = 1 << 20;

pub(super) struct Lanes {
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
    long: Arc<Semaphore>,
    turns: Arc<Turns>,
}

/// What a question holds while it is worked on.
struct Ticket {
    lanes: Arc<Lanes>,
    as_quick: Option<Permit>,
    as_slow: Option<Permit>,
    as_long: Option<Permit>,
    turn: Option<Turn>,
    share: Share,
    body_bytes: usize,
    admitted_bytes: u64,
    started: Instant,
    /// Closed once nobody waits for the answer.
    client: oneshot::Sender<()>,
    is_turned_away: bool,
}

pub(super) struct Worked<T> {
    pub(super) result: T,
    /// Nothing if the budget was cancelled for want of room, which makes the result worthless.
    pub(super) share: Option<Share>,
}

impl Lanes {
    pub(super) fn new(cores: usize) -> Arc<Self> {
        let places = |count| Arc::new(Semaphore::new(count));
        Arc::new(Self {
            quick: places(cores.clamp(8, 16)),
            slow: places(limits::SLOW_QUESTIONS),
            long: places(limits::LONG_QUESTIONS),
            turns: Turns::new(cores.max(2) - 1),
        })
    }

    /// Runs `work` on a thread of its own. Dropping the future cancels the budget.
    pub(super) async fn run<T: Send + 'static>(
        self: Arc<Self>,
        share: Share,
        body_bytes: usize,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<Worked<T>, ServerFault> {
        let as_quick = self.quick.clone().acquire_owned().await.ok();
        let (client, _waiting) = oneshot::channel();
        let mut ticket = Ticket {
            lanes: self,
            as_quick,
            as_slow: None,
            as_long: None,
            turn: None,
            share,
            body_bytes,
            admitted_bytes: 0,
            started: Instant::now(),
            client,
            is_turned_away: false,
        };
        let thread = tokio::task::spawn_blocking(move || {
            let is_long_body = body_bytes > limits::QUICK_BODY_BYTES;
            if is_long_body && !(ticket.join_slow_lane() && ticket.wait_for_turn(0, 0)) {
                return Err(ServerFault::Busy);
            }
            let ticket = Arc::new(Mutex::new(ticket));
            let result = work(&budget(&ticket));
            let mut ticket = lock(&ticket);
            let share = (!ticket.is_turned_away).then(|| ticket.share.take());
            Ok(Worked { result, share })
        });
        thread.await.map_err(|_| ServerFault::Panicked)?
    }
}

fn budget(ticket: &Arc<Mutex<Ticket>>) -> Budget {
    let (watched, lent) = (ticket.clone(), ticket.clone());
    Budget::new(limits::WORK, limits::MEMORY_BYTES)
        .reporting_every(limits::TURN_WORK)
        .watched(move |progress| {
            let done = progress.done();
            lock(&watched)
                .go_on(|ticket| ticket.make_way(done, progress.expected().unwrap_or(done)))
        })
        .borrowing(move |bytes| {
            bytes <= NEGLIGIBLE || lock(&lent).go_on(|ticket| ticket.admit(bytes))
        })
}

fn lock(ticket: &Mutex<Ticket>) -> MutexGuard<'_, Ticket> {
    ticket.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Ticket {
    /// A question that has once been turned away stays so, whatever it does about the error.
    fn go_on(&mut self, has_room: impl FnOnce(&mut Self) -> bool) -> bool {
        self.is_turned_away = self.is_turned_away || self.client.is_closed() || !has_room(self);
        !self.is_turned_away
    }

    fn make_way(&mut self, done: u64, expected: u64) -> bool {
        if self.as_slow.is_none() {
            if expected <= limits::QUICK_WORK && self.lanes.quick.available_permits() > 0 {
                return true;
            }
            if !self.join_slow_lane() {
                return expected <= limits::CROWDED_WORK;
            }
        }
        self.wait_for_turn(done, expected)
    }

    fn join_slow_lane(&mut self) -> bool {
        let place = self.lanes.slow.clone().try_acquire_owned().ok();
        self.as_slow = place.filter(|_| self.resize_share());
        self.as_quick.take_if(|_| self.as_slow.is_some());
        self.as_slow.is_some()
    }

    fn wait_for_turn(&mut self, done: u64, expected: u64) -> bool {
        let Self { lanes, as_long, turn, started, client, .. } = self;
        // Those of middling length go in order of arrival, so that they do not all end late.
        let rank = match done {
            ..=limits::SHORT_WORK => (done.min(limits::QUICK_WORK), *started),
            _ => (done, Instant::now()),
        };
        *turn = lanes.turns.wait(turn.take(), rank, || {
            let is_crowded = lanes.slow.available_permits() < limits::SPARE_PLACES;
            let short = if is_crowded { limits::CROWDED_WORK } else { limits::SHORT_WORK };
            let is_long = expected > short || started.elapsed() > limits::SHORT_TIME;
            if is_long && as_long.is_none() {
                *as_long = lanes.long.clone().try_acquire_owned().ok();
            }
            !client.is_closed() && (!is_long || as_long.is_some())
        });
        turn.is_some()
    }

    fn admit(&mut self, bytes: u64) -> bool {
        if bytes <= self.admitted_bytes {
            return true;
        }
        self.admitted_bytes = bytes;
        if bytes > limits::QUICK_MEMORY_BYTES && self.as_slow.is_none() {
            return self.join_slow_lane() && self.wait_for_turn(0, 0);
        }
        self.resize_share()
    }

    fn resize_share(&mut self) -> bool {
        let work = memory::for_work(self.admitted_bytes);
        self.share.resize(memory::for_body(self.body_bytes) + work + ODDS_AND_ENDS)
    }
}

#[cfg(test)]
mod tests;
