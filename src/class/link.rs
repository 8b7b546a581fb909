//! The little that a class must know of the page's links: `#v1/GAME/VIEW?FIELD=VALUE&…`.

use super::{Ground, limits};
use crate::error::memory;
use crate::order::Order;
use crate::words::shorten::steers;
use crate::{Result, games};

/// The game, with its numbers and rules. Links that differ only in their view, their level or their
/// work have the same setting. Anything that is not a link to a game is refused.
pub(super) fn setting(link: &str) -> Result<String> {
    check_length(link)?;
    let (path, fields) = link.split_once('?').unwrap_or((link, ""));
    let name = path.strip_prefix("#v1/").and_then(|path| path.split('/').next());
    let Some(game) =
        name.and_then(|name| games::named(name).ok()).filter(|_| !link.contains(steers))
    else {
        return Err(Ground::Invalid.because(say!(class_not_a_link)).at("link"));
    };
    let lesson = game.questions.iter().find(|question| question.name == "lesson");
    let is_setting = |field: &&str| {
        let name = field.split('=').next().unwrap_or_default();
        lesson.is_some_and(|lesson| lesson.field(name).is_some())
    };
    let mut fields: Vec<_> = fields.split('&').filter(is_setting).collect();
    fields.order();
    Ok(format!("{}?{}", game.name, fields.join("&")))
}

pub(super) fn check_length(link: &str) -> Result<()> {
    if link.len() > limits::LINK_BYTES {
        let most = memory(limits::LINK_BYTES as f64);
        return Err(Ground::TooLong.because(say!(class_link_too_long, most)).at("link"));
    }
    Ok(())
}
