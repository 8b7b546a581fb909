//! The server's one total of memory. A request has a share of it from the first byte of its body
//! to the last of its reply, and is refused at once when its share cannot grow.

use std::sync::{Arc, Mutex, PoisonError};

use super::limits;

/// So much is never refused; the limit on connections bounds it.
const TRIFLE: u64 = 128 << 10;
/// Only shares up to this size may use the last eighth of the total.
const MODEST: u64 = 8 << 20;
/// No share is counted as more than this, so that any one question fits an idle server.
const LARGEST: u64 = limits::TOTAL_BYTES / 4 * 3;
/// A list such as `[1,1,…]` may take this many times its length before a budget counts it.
const BYTES_PER_BODY_BYTE: u64 = 32;

#[derive(Clone, Default)]
pub(super) struct Total(Arc<Mutex<u64>>);

pub(super) struct Share {
    total: Total,
    bytes: u64,
}

impl Total {
    pub(super) fn share(&self) -> Share {
        Share { total: self.clone(), bytes: 0 }
    }
}

impl Share {
    /// Moves the share out, and leaves an empty one.
    pub(super) fn take(&mut self) -> Self {
        std::mem::replace(self, self.total.share())
    }

    /// Makes the share `bytes` in all, and tells whether there was room.
    pub(super) fn resize(&mut self, bytes: u64) -> bool {
        let bytes = bytes.min(LARGEST);
        let most = match bytes {
            _ if bytes <= self.bytes.max(TRIFLE) => u64::MAX,
            ..=MODEST => limits::TOTAL_BYTES,
            _ => limits::TOTAL_BYTES / 8 * 7,
        };
        let mut used = self.total.0.lock().unwrap_or_else(PoisonError::into_inner);
        let resized = *used - self.bytes + bytes;
        let has_room = resized <= most;
        if has_room {
            (*used, self.bytes) = (resized, bytes);
        }
        has_room
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.resize(0);
    }
}

/// The share for a body of this length, and for reading it.
pub(super) fn for_body(length: usize) -> u64 {
    length as u64 + BYTES_PER_BODY_BYTE * length.saturating_sub(limits::QUICK_BODY_BYTES) as u64
}

/// The share for work whose budget has admitted `bytes`, which is only the largest of its parts.
pub(super) fn for_work(bytes: u64) -> u64 {
    bytes + bytes / 2
}

/// Keeps the process near the size of what it holds. By default glibc sets 64 MiB aside for each of
/// many threads, and keeps large blocks that one has freed from the others and from the system.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "`mallopt` takes two integers, and accepts any")]
pub(super) fn use_one_heap() {
    use std::ffi::c_int;
    const M_MMAP_THRESHOLD: c_int = -3;
    const M_ARENA_MAX: c_int = -8;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn use_one_heap() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_shares_leave_room_for_modest_ones_and_a_trifle_always_fits() {
        let total = Total::default();
        let take = |bytes| {
            let mut share = total.share();
            share.resize(bytes).then_some(share)
        };
        let take_all = |bytes| std::iter::from_fn(|| take(bytes)).collect::<Vec<_>>();
        let shares = (take_all(64 << 20), take_all(MODEST));
        assert_eq!((shares.0.len(), shares.1.len()), (5, 8));
        assert!(take(TRIFLE + 1).is_none() && take(TRIFLE).is_some());
        drop(shares);
        assert_eq!(*total.0.lock().unwrap(), 0);
        assert!(take(for_body(limits::BODY_BYTES) + for_work(limits::MEMORY_BYTES)).is_some());
    }
}
