//! Leaves out the people who are absent.

use std::collections::HashMap;

use crate::ask::options::NAMES;
use crate::ask::reading::{self, unbracketed};
use crate::ask::{Draft, Expected, QuestionFault, Typed};
use crate::error::{closest, meant};
use crate::input::Flaw;
use crate::input::options::WITHOUT;
use crate::input::text::{BETWEEN_NAMES, folded, tidied};
use crate::words::Text;
use crate::words::shorten::quoted;
use crate::{Error, Result};

/// A name may have this many commas of its own.
const MOST_COMMAS: usize = 2;

/// The same for `Alder, Ada` however it was spaced.
fn spelling(name: &str) -> String {
    name.split(',').map(tidied).collect::<Vec<_>>().join(",")
}

/// The people in a value of `without`.
pub(crate) fn absent_in(text: &str) -> impl Iterator<Item = &str> {
    unbracketed(text)
        .split(|c| c == ',' || BETWEEN_NAMES.contains(&c))
        .map(|name| name.trim().trim_matches('\''))
        .filter(|name| !name.is_empty())
}

/// Takes the absent out of a draft's names.
pub(crate) fn leave_out(draft: &mut Draft, absent: &Typed) -> Result<()> {
    let absent: Vec<_> = match absent {
        Typed::Text(text) => absent_in(text).collect(),
        Typed::List(names) => names.iter().collect(),
        Typed::Flag => return Err(refusal(QuestionFault::Expected(Expected::List))),
    };
    let Some((_, names)) = draft.given.iter_mut().find(|(slot, _)| slot.field() == NAMES) else {
        return Err(refusal(QuestionFault::OnlyWith { other: NAMES.named() }));
    };
    let all = reading::names(names).map_err(|error| error.at(NAMES.name))?;
    let is_absent = absentees(&all.iter().map(String::as_str).collect::<Vec<_>>(), &absent, &[])?;
    *names = Typed::List(all.iter().zip(is_absent).filter(|it| !it.1).map(|it| it.0).collect());
    Ok(())
}

/// Which of the people are `absent`, each given by a name, in any letter case, or by a place in the list from 1.
///
/// A name that was parted at its own comma is put together again. `excused` are the rows that were
/// no people to begin with.
pub(crate) fn absentees(names: &[&str], absent: &[&str], excused: &[&str]) -> Result<Vec<bool>> {
    if absent.is_empty() {
        return Ok(vec![false; names.len()]);
    }
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, name) in names.iter().enumerate() {
        places.entry(folded(&spelling(name))).or_default().push(place);
    }
    for name in excused {
        places.entry(folded(&spelling(name))).or_default();
    }
    let (mut is_absent, mut rest) = (vec![false; names.len()], absent);
    while let Some(first) = rest.first() {
        let joined = |count: usize| spelling(&rest[..count].join(","));
        let mut counts = (1..=rest.len().min(MOST_COMMAS + 1)).rev();
        let found = counts.find_map(|count| Some((count, places.get(&folded(&joined(count)))?)));
        let number = first.trim().parse().ok().filter(|number| (1..=names.len()).contains(number));
        match (found, number) {
            (Some((count, alike)), _) => {
                let typed = joined(count);
                let exact: Vec<_> =
                    alike.iter().copied().filter(|&at| spelling(names[at]) == typed).collect();
                match if exact.is_empty() { &alike[..] } else { &exact } {
                    [] => {}
                    [place] => is_absent[*place] = true,
                    several => {
                        let name = quoted(names[several[0]]);
                        let places = Text::or(several.iter().take(5).map(|place| place + 1));
                        return Err(refusal(Flaw::new(say!(absent_namesakes, name, places))));
                    }
                }
                rest = &rest[count..];
            }
            (None, Some(number)) => {
                is_absent[number - 1] = true;
                rest = &rest[1..];
            }
            (None, None) => {
                let name = tidied(first);
                let begins_so = |other: &&&str| folded(other).starts_with(&folded(&name));
                let closest = closest(&name, names.iter().copied())
                    .or_else(|| names.iter().find(begins_so).map(|name| name.to_string()));
                let (name, advice) = (quoted(&name), meant(&closest, say!(absent_give_a_name)));
                return Err(refusal(Flaw::new(say!(absent_not_listed, name, advice))));
            }
        }
    }
    if is_absent.contains(&false) {
        Ok(is_absent)
    } else {
        Err(refusal(Flaw::new(say!(absent_nobody_left))))
    }
}

fn refusal(fault: impl Into<Error>) -> Error {
    fault.into().at(WITHOUT.name)
}
