//! Live classes: their pupils and work, and the store that keeps them. Nothing here knows of HTTP.
//!
//! A page of a pupil's notebook is a link, which only the web page can read. So a class holds
//! links, and cases and moves as short texts, and knows no game's rules.

mod deal;
mod duel;
pub(crate) mod json;
mod lesson;
mod limits;
mod link;
mod pupil;
mod refusal;
mod roll;
mod school;
pub(crate) mod secret;
mod store;
mod views;

pub(crate) use json::Json;
pub(crate) use pupil::Id;
pub(crate) use refusal::Ground;
pub(crate) use roll::{Class, Classes, start};
pub(crate) use school::{Change, School};

/// Milliseconds since 1970.
fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
