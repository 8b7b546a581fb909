//! A connection's place among the others, and when it must end.

use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::OwnedSemaphorePermit as Place;
use tokio::time::Instant;

use super::limits;

pub(super) struct Lease {
    pub(super) address: IpAddr,
    held: Mutex<(Place, Instant)>,
}

impl Lease {
    pub(super) fn new(address: IpAddr, place: Place) -> Self {
        Self { address, held: Mutex::new((place, Instant::now() + limits::CONNECTION)) }
    }

    fn held(&self) -> MutexGuard<'_, (Place, Instant)> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn end(&self) -> Instant {
        self.held().1
    }

    /// Frees its place among the ordinary connections.
    pub(super) fn move_to(&self, place: Place) {
        self.held().0 = place;
    }

    pub(super) fn renew(&self) {
        self.held().1 = Instant::now() + limits::CONNECTION;
    }
}
