//! The one list of games.

pub mod difference;
pub mod euclid;
pub mod frogs;
pub mod heaps;
pub mod josephus;

use crate::Result;
use crate::ask::{Field, GameSpec};
use crate::error::not_among;

pub(crate) const ALL: &[&GameSpec] =
    &[&josephus::GAME, &frogs::GAME, &difference::GAME, &euclid::GAME, &heaps::GAME];

pub(crate) fn named(name: &str) -> Result<&'static GameSpec> {
    let game = ALL.iter().copied().find(|game| game.name == name);
    game.ok_or_else(|| not_among(name, ALL.iter().map(|game| game.name)).at("game"))
}

/// The fields of every question, most of them many times over.
pub(crate) fn fields() -> impl Iterator<Item = Field> {
    ALL.iter().flat_map(|game| game.questions).flat_map(|spec| spec.fields())
}

pub(crate) fn field_named(name: &str) -> Option<Field> {
    fields().find(|field| field.name == name)
}

/// Panics if the games' declarations disagree.
#[cfg(debug_assertions)]
pub fn check_declarations() {
    for field in fields() {
        // An option may be typed before its game, so its name alone must say if a value follows.
        let is_flag = field_named(field.name).map(|first| first.is_flag());
        assert_eq!(Some(field.is_flag()), is_flag, "{} is a flag only in places", field.name);
        assert!(fields().all(|other| (other == field) == (other.name == field.name)));
    }
    for spec in ALL.iter().flat_map(|game| game.questions) {
        for (place, field) in spec.fields().enumerate() {
            let clashes = spec.fields().take(place).any(|other| other.key == field.key);
            assert!(!clashes, "{} shares its key with another field of {}", field.name, spec.name);
        }
    }
    for topic in ALL.iter().flat_map(|game| game.topics()) {
        let command = topic.command();
        let is_own = |example: &&str| example.starts_with(&command);
        assert!(topic.examples.first().is_some_and(is_own), "{command} has no example of its own");
    }
}
