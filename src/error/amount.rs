//! Rough amounts of time and memory, for messages about limits.

use crate::words::Text;

/// A unit of work is about a nanosecond on a desktop processor.
pub(crate) const UNITS_PER_SECOND: u64 = 1_000_000_000;

pub(super) fn duration(units: f64) -> Text {
    const DAY: u64 = 86_400;
    let seconds = ((units / UNITS_PER_SECOND as f64).round() as u64).max(1);
    match seconds {
        ..120 => say!(duration_seconds, count = seconds),
        120..7200 => say!(duration_minutes, count = seconds / 60),
        _ if seconds < 2 * DAY => say!(duration_hours, count = seconds / 3600),
        _ if seconds < 730 * DAY => say!(duration_days, count = seconds / DAY),
        _ if seconds < 365_000 * DAY => say!(duration_years, count = seconds / (365 * DAY)),
        _ => say!(duration_ages),
    }
}

/// "512 MiB", "12 GiB"; "1000+ PiB" past all reason.
pub(crate) fn memory(bytes: f64) -> String {
    let mut amount = bytes;
    for unit in ["B", "KiB", "MiB", "GiB", "TiB", "PiB"] {
        if amount < 1024.0 {
            return format!("{} {unit}", amount.ceil());
        }
        amount /= 1024.0;
    }
    "1000+ PiB".to_owned()
}
