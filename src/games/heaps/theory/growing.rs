//! Lists that grow within a budget.

use crate::error::Limit;
use crate::{Budget, Result};

/// Makes room for `more` items, where `held` bytes are in use. Lack of memory is an error.
#[inline]
pub(super) fn grow<T>(items: &mut Vec<T>, more: usize, held: f64, budget: &Budget) -> Result<()> {
    if items.capacity() - items.len() < more {
        let bytes = held + (items.len().max(more) * size_of::<T>()) as f64;
        budget.admit_memory(bytes)?;
        items.try_reserve(more).map_err(|_| Limit::OutOfMemory { bytes })?;
    }
    Ok(())
}
