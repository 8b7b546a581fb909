//! What each column holds, and which hold the names.

use std::collections::HashSet;

use super::WIDEST;
use super::grid::{Grid, Row, column, most};
use super::header::{OF_NAMES, heads_names};
use super::trim::{Trim, is_private};
use crate::input::text::{has_digit, has_letter, last_word};
use crate::input::{Word, Words};

/// A column of a [`ClassList`](crate::ClassList).
///
/// ```
/// let list = oyun::ClassList::read("ID,Name\n11,Ada\n12,Can", &Default::default())?;
/// let [id, name] = list.columns() else { panic!() };
/// assert_eq!((id.heading(), id.looks_like_names()), ("ID", false));
/// assert!(name.looks_like_names() && name.is_chosen());
/// # Ok::<(), oyun::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ListColumn {
    heading: String,
    pub(super) look: Look,
    is_chosen: bool,
}

/// How much a column looks like names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    Empty,
    /// Numbers, addresses, or the same few words again and again.
    Other,
    /// Words with short numbers in them: `Player 1`.
    Labels,
    Names,
    /// Words under a heading that says they are names.
    Headed,
}

impl ListColumn {
    /// Its cell in the header; empty if there is none.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// Whether it holds varied words, as opposed to numbers, addresses or the same few labels.
    pub fn looks_like_names(&self) -> bool {
        self.look > Look::Other
    }

    /// Whether the names are taken from it.
    pub fn is_chosen(&self) -> bool {
        self.is_chosen
    }
}

/// The columns, those that make a name, and whether that choice is in doubt.
pub(super) fn choose(
    grid: &Grid,
    header: Option<usize>,
    wanted: Vec<usize>,
) -> (Vec<ListColumn>, Vec<usize>, bool) {
    let (body, header) = (grid.body(header), header.map(|index| grid.row(index)));
    let widths = body.iter().chain(&header).map(|row| row.width().min(WIDEST));
    let width = widths.chain(wanted.iter().map(|place| place + 1)).max().unwrap_or(1);
    let describe = |place| {
        let heading = header.map_or("", |header| header.get(place));
        let look = if place < WIDEST { look(heading, &body, place) } else { Look::Other };
        ListColumn { heading: heading.into(), look, is_chosen: false }
    };
    let mut columns: Vec<_> = (0..width).map(describe).collect();
    let (chosen, is_sure) =
        if wanted.is_empty() { likeliest(&columns, &body) } else { (wanted, true) };
    chosen.iter().for_each(|&place| columns[place].is_chosen = true);
    (columns, chosen, !is_sure)
}

fn look(heading: &str, body: &[Row], place: usize) -> Look {
    const NO_NAMES: [Word; 4] = [Word::Number, Word::Detail, Word::Figure, Word::Sex];
    let cells = column(body, place);
    let trim = Trim::of(&cells);
    let names: Vec<_> = cells.iter().map(|cell| trim.name(cell)).collect();
    let is_varied = 2 * names.iter().collect::<HashSet<_>>().len() > names.len();
    let is_a_name = |name: &str| has_letter(name) && !is_private(name);
    // As `F`, `a)` or `Yes`.
    let is_a_mark = |name: &&str| {
        name.chars().filter(|c| c.is_alphabetic()).count() == 1
            || name.ends_with(')') && !name.contains(' ')
            || Words::of(name).are_only(&[Word::Sex, Word::Yes, Word::No])
    };
    let some_are_names = 3 * names.iter().filter(|it| is_a_name(it)).count() > names.len();
    let is_sparse = 3 * names.len() <= body.len() && !most(&names, |name| name.contains(' '));
    match () {
        _ if names.is_empty() => Look::Empty,
        _ if heads_names(heading) && some_are_names => Look::Headed,
        _ if !most(&names, |name| is_a_name(name)) || most(&names, is_a_mark) => Look::Other,
        _ if Words::of(heading).has(&NO_NAMES) || !is_varied || is_sparse => Look::Other,
        _ if most(names, has_digit) => Look::Labels,
        _ => Look::Names,
    }
}

/// At least one column, and whether no other choice is sensible.
fn likeliest(columns: &[ListColumn], body: &[Row]) -> (Vec<usize>, bool) {
    let best = columns.iter().map(|column| column.look).max().unwrap_or(Look::Empty);
    let words = |place: usize| Words::of(&columns[place].heading);
    let (family, given): (Vec<_>, Vec<_>) = (0..columns.len())
        .filter(|&place| columns[place].look == best)
        .partition(|&place| best == Look::Headed && words(place).head_surnames());
    let are_single = |place| most(column(body, place), |cell| !cell.contains(' '));
    // A column that may hold the rest of each name, more people, or the children of these.
    let rival = |&own: &usize| {
        let is_rival = |&other: &usize| {
            let heading = words(other);
            let are_kin = most(body, |row| last_word(row.get(own)) == last_word(row.get(other)));
            let may_go_on = are_single(own) || are_kin && !words(own).has(&[Word::Person]);
            // A longer heading that says nothing of names is some other question of a form.
            let may_head = heading.len() < 2 || heading.has(&OF_NAMES);
            let is_a_part = own.abs_diff(other) == 1 && heading.has(&[Word::Surname, Word::Given]);
            columns[other].look == Look::Names
                && !most(column(body, other), |cell| {
                    last_word(cell).starts_with(char::is_lowercase)
                })
                && ((may_go_on && may_head || is_a_part) && !heading.has(&[Word::Label])
                    || columns[other].heading.is_empty()
                    || given.is_empty())
        };
        (0..columns.len()).filter(|&other| other != own).find(is_rival)
    };
    match (&given[..], &family[..]) {
        (&[one], &[last])
            if most(body, |row| row.get(one).split(' ').skip(1).any(|it| it == row.get(last))) =>
        {
            (vec![one], true)
        }
        (&[one], &[last]) => (vec![one, last], true),
        ([one], []) | ([], [one]) => match rival(one) {
            Some(other) if given.is_empty() => (vec![other, *one], false),
            Some(other) if are_single(*one) => (vec![*one, other], false),
            other => (vec![*one], other.is_none()),
        },
        (&[one, next, ..], []) if one + 1 == next && are_single(one) && best >= Look::Names => {
            (vec![one, next], false)
        }
        _ => (given.iter().take(1).chain(family.first()).copied().collect(), false),
    }
}
