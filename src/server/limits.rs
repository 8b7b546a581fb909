//! The server's limits, which no request can lift. `docs/server.md` and `docs/class.md` state them.

use std::time::Duration;

use crate::budget::UNITS_PER_SECOND;

pub(super) const HEAD_BYTES: usize = 64 << 10;
pub(super) const BODY_BYTES: usize = 2 << 20;
pub(super) const WORK: u64 = 10 * UNITS_PER_SECOND;
/// The door holds a reply to a 32nd of this.
pub(super) const MEMORY_BYTES: u64 = 256 << 20;
/// For all bodies, questions and replies together. Threads, connections and the odds and ends that
/// no budget counts come on top, and leave the whole under 512 MiB.
pub(super) const TOTAL_BYTES: u64 = 384 << 20;

pub(super) const CONNECTIONS: usize = 512;
/// The last of those are closed after one reply, so that idle connections cannot take every place.
pub(super) const BRIEF_CONNECTIONS: usize = 192;
/// Questions under way in the slow lane; further ones are refused.
pub(super) const SLOW_QUESTIONS: usize = 48;
/// With fewer places than this left there, the slow lane is crowded.
pub(super) const SPARE_PLACES: usize = 8;
/// Long questions under way; further ones are refused.
pub(super) const LONG_QUESTIONS: usize = 4;

/// A question makes way for others after this much work.
pub(super) const TURN_WORK: u64 = UNITS_PER_SECOND / 500;
/// A question that passes any of these belongs in the slow lane.
pub(super) const QUICK_WORK: u64 = UNITS_PER_SECOND / 50;
pub(super) const QUICK_MEMORY_BYTES: u64 = 8 << 20;
pub(super) const QUICK_BODY_BYTES: usize = 16 << 10;
/// A question that takes more work than this, or more time by the clock, is long.
pub(super) const SHORT_WORK: u64 = UNITS_PER_SECOND / 2;
pub(super) const SHORT_TIME: Duration = Duration::from_secs(3);
/// In a crowd, so is one that takes more work than this.
pub(super) const CROWDED_WORK: u64 = UNITS_PER_SECOND / 200;

/// For a request's head to arrive, and again for its body.
pub(super) const ARRIVAL: Duration = Duration::from_secs(10);
/// For an answer, waiting included.
pub(super) const ANSWER: Duration = Duration::from_secs(60);
/// After this a connection takes no new request, and after as long again it is cut.
pub(super) const CONNECTION: Duration = Duration::from_secs(120);

pub(super) const CLASS_BODY_BYTES: usize = 64 << 10;
/// Streams of events, which are not among the connections above.
pub(super) const PUPIL_STREAMS: usize = 1024;
pub(super) const TEACHER_STREAMS: usize = 64;
/// For one pupil; a further one ends the oldest.
pub(super) const STREAMS_EACH: u64 = 3;
/// A stream is never silent for longer, so that a page can tell when it is cut off.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(5);

pub(super) struct Rate {
    pub(super) at_once: u32,
    pub(super) then_every: Duration,
}

/// Wrong codes from one address.
pub(super) const GUESSES: Rate = Rate { at_once: 10, then_every: Duration::from_secs(3) };
pub(super) const PUPIL_REQUESTS: Rate =
    Rate { at_once: 200, then_every: Duration::from_millis(50) };
