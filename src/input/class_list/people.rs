//! Says of each row whether it is a person: one sign against it makes a doubt, and two leave it out.

use std::collections::HashSet;

use super::ClassList;
use super::columns::Look;
use super::grid::Row;
use super::header::is_data;
use super::usual::Usual;
use crate::input::spoilt::is_an_error;
use crate::input::text::{has_digit, has_letter};
use crate::input::{Separator, Word, Words};

/// How many titles or totals may stand together.
pub(super) const EDGE: usize = 8;

/// Why a [`ListRow`](crate::ListRow) was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NotAPerson {
    /// A title or a note.
    Title,
    /// The header, or a repeat of it.
    Header,
    /// Points, dates or a total.
    Figures,
    /// It has no name of its own in the chosen columns.
    NoName,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Person,
    /// In doubt: it is unlike the other rows.
    Odd,
    /// In doubt: it may hold several people, or a name with a comma in it.
    Several,
    /// In doubt: it is like the other rows, but has no name.
    Nameless,
    /// In doubt: it seems to be somebody who is listed further up.
    Repeated,
    LeftOut(NotAPerson),
}

pub(super) fn judge(list: &ClassList) -> Vec<Verdict> {
    let (usual, count) = (Usual::new(list), list.grid.len());
    let mut verdicts: Vec<_> = (0..count).map(|index| verdict(list, &usual, index)).collect();
    // Titles and totals stand outside a section's people, so it is looked at from each end inwards.
    for is_top in [true, false].into_iter().filter(|_| list.choice.skipped != Some(0)) {
        let mut to_see = EDGE;
        for index in (0..count).map(|step| if is_top { step } else { count - 1 - step }) {
            match verdicts[index] {
                Verdict::LeftOut(NotAPerson::Header) => to_see = EDGE,
                Verdict::Person | Verdict::Odd if to_see > 0 && index >= usual.start => {
                    if usual.is_beside_the_people(index, is_top) {
                        verdicts[index] = left_out(&list.names[index]);
                    } else if usual.stands_out(index, is_top) {
                        verdicts[index] = Verdict::Odd;
                    }
                    to_see = if verdicts[index] == Verdict::Person { 0 } else { to_see - 1 };
                }
                _ => {}
            }
        }
    }
    let mut seen = HashSet::new();
    for (index, verdict) in verdicts.iter_mut().enumerate().filter(|it| *it.1 == Verdict::Person) {
        let identity = usual.identity(list.grid.row(index));
        if identity.is_some_and(|identity| !seen.insert((&list.names[index], identity))) {
            *verdict = Verdict::Repeated;
        }
    }
    verdicts
}

fn verdict(list: &ClassList, usual: &Usual, index: usize) -> Verdict {
    let (row, name) = (list.grid.row(index), list.names[index].as_str());
    let is_merged = index > 0 && list.choice.merged.binary_search(&row.line).is_ok();
    let is_too_wide = |header| row.width() > list.grid.row(header).width();
    let is_torn = list.grid.separator == Separator::COMMA && list.header.is_some_and(is_too_wide);
    let may_be_sorted_in = || usual.fits(row) && !list.choice.has_a_heading();
    match usual.weigh(index) {
        _ if usual.is_a_header(row) => Verdict::LeftOut(NotAPerson::Header),
        // A header may have been sorted in among the people, unless the user has named it.
        Verdict::Person if index < usual.start && may_be_sorted_in() => Verdict::Odd,
        _ if index < usual.start => Verdict::LeftOut(NotAPerson::Title),
        _ if is_merged && list.names[index - 1] == name => Verdict::LeftOut(NotAPerson::NoName),
        _ if name.is_empty() => nameless(list, usual, row),
        _ if list.choice.skipped == Some(0) || is_an_error(name) => Verdict::Person,
        Verdict::Person | Verdict::Odd if is_torn || usual.may_be_several(row, name) => {
            Verdict::Several
        }
        verdict => verdict,
    }
}

fn nameless(list: &ClassList, usual: &Usual, row: Row) -> Verdict {
    let is_among_people = list.header.is_none() && row.line > usual.first_line;
    let has_a_name = row.cells().zip(&list.columns).any(|(cell, column)| {
        let is_a_name = Words::of(cell).are_only(&[Word::Other]) && !has_digit(cell);
        is_a_name && (column.look >= Look::Names || is_among_people)
    });
    match row.filled().find(|cell| has_letter(cell)) {
        text if has_a_name || usual.has_details(row) && (row.is_wide() || text.is_some()) => {
            Verdict::Nameless
        }
        Some(text) if !row.is_wide() => left_out(text),
        _ => Verdict::LeftOut(NotAPerson::NoName),
    }
}

pub(super) fn left_out(text: &str) -> Verdict {
    let is_a_count = is_data(text) || has_digit(text) && text.contains([':', '=']);
    let is_figures = is_a_count || Words::of(text).has(&[Word::Figure]);
    Verdict::LeftOut(if is_figures { NotAPerson::Figures } else { NotAPerson::Title })
}
