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

#[cfg(test)]
mod tests {
    use super::*;

    /// An option may be typed before its game, so its name alone must say if a value follows.
    #[test]
    fn a_name_is_a_flag_in_every_game_or_in_none() {
        for field in fields() {
            let first = field_named(field.name).unwrap();
            assert_eq!(field.is_flag(), first.is_flag(), "{}", field.name);
            assert!(fields().all(|other| (other == field) == (other.name == field.name)));
        }
    }

    #[test]
    fn no_two_fields_of_a_question_share_a_key() {
        for spec in ALL.iter().flat_map(|game| game.questions) {
            for (place, field) in spec.fields().enumerate() {
                let clashes = |other: Field| other.key == field.key;
                assert!(!spec.fields().take(place).any(clashes), "{} {}", spec.name, field.name);
            }
        }
    }

    #[test]
    fn every_question_has_examples_of_its_own() {
        for topic in ALL.iter().flat_map(|game| game.topics()) {
            let is_own = |example: &&str| example.starts_with(&topic.command());
            assert!(topic.examples.first().is_some_and(is_own), "{}", topic.command());
        }
    }
}
