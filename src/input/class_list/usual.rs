//! What most rows of a list are like, and how one row differs from them.

use super::grid::{Row, column, most};
use super::header::{OF_NAMES, is_data, likeness};
use super::people::{EDGE, Verdict, left_out};
use super::trim::{Trim, after_numbering, is_address, number_before};
use super::{ClassList, WIDEST};
use crate::input::text::{folded, has_digit, has_letter, last_word};
use crate::input::vocabulary::{is_also_a_person, is_among};
use crate::input::{Word, Words, is_date};

pub(super) struct Usual<'a> {
    list: &'a ClassList,
    /// The first row under any header.
    pub(super) start: usize,
    pub(super) first_line: u64,
    body: Vec<Row<'a>>,
    names: Vec<&'a str>,
    is_numbered: bool,
    /// Which of the `traits` most names have, so that they mark no row out.
    traits: [bool; 4],
    /// The columns that say who somebody is, and whether each holds numbers or addresses.
    details: Vec<(usize, bool)>,
}

/// Whether a name has a figure, a mark, a word of titles, and a word that joins two names.
fn traits(name: &str, words: &Words) -> [bool; 4] {
    let is_a_joint = |word| ["&", "+", "/", "|"].contains(&word) || words.has(&[Word::And]);
    [
        has_digit(name) || is_address(name),
        name.starts_with('#')
            || name.chars().skip(1).any(|c| ":=：".contains(c))
            || name.is_ascii() && !name.contains(char::is_alphanumeric),
        words.has(&[Word::Label, Word::Figure])
            || words.has(&OF_NAMES) && !words.has(&[Word::Other]),
        name.split(' ').skip(1).any(is_a_joint),
    ]
}

/// Whether it has several words, and more of them, or more in small letters, than a name has.
fn is_prose(name: &str) -> bool {
    let is_small = |word: &str| word.starts_with(char::is_lowercase);
    let words = name.split(' ').count();
    words > 7 || words > 1 && (is_small(last_word(name)) || most(name.split(' '), is_small))
}

impl<'a> Usual<'a> {
    pub(super) fn new(list: &'a ClassList) -> Self {
        let (start, body) = (list.header.map_or(0, |index| index + 1), list.grid.body(list.header));
        let (first, first_line) = (list.chosen[0], body.first().map_or(0, |row| row.line));
        let is_numbered = Trim::of(&column(&body, first)).numbering;
        let is_typical = |(row, name): &(Row, &String)| {
            let is_in_step = !is_numbered || after_numbering(row.get(first)).is_some();
            !name.is_empty() && is_in_step && (row.is_wide() || !list.grid.is_table)
        };
        let named = list.grid.rows_from(0).zip(&list.names).skip(start).filter(is_typical);
        let names: Vec<_> = named.take(body.len()).map(|(_, name)| name.as_str()).collect();
        let all: Vec<_> = names.iter().map(|name| traits(name, &Words::of(name))).collect();
        let mut traits = [0, 1, 2, 3]
            .map(|at| most(&all, |it| it[at]) && (at < 2 || all.iter().all(|it| it[at])));
        // Among letters, as on cards, a figure is nothing odd.
        traits[0] |= most(&names, |name| name.len() == 1);
        let detail = |place: usize| {
            let holds = |test: fn(&str) -> bool| most(&body, |row| test(row.get(place)));
            let is_numbering =
                place < first || Words::of(list.columns[place].heading()).has(&[Word::Number]);
            let is_own = holds(is_address) || is_numbering && holds(is_data);
            (is_own || holds(has_letter)).then_some((place, is_own))
        };
        let others = (0..list.columns.len().min(WIDEST)).filter(|at| !list.chosen.contains(at));
        let details = others.filter_map(detail).collect();
        Self { list, start, first_line, body, names, is_numbered, traits, details }
    }

    /// One sign against a row makes a doubt, and two leave it out.
    pub(super) fn weigh(&self, index: usize) -> Verdict {
        let (row, name) = (self.list.grid.row(index), self.list.names[index].as_str());
        let (words, has_details) = (Words::of(name), self.has_details(row));
        let own = traits(name, &words);
        let [has_figure, has_mark, is_label] = [0, 1, 2].map(|at| own[at] && !self.traits[at]);
        let has_figure = has_figure && !self.is_told_apart(index);
        let may_be_a_name = words.has(&[Word::Other]) || name.split(' ').any(is_also_a_person);
        let is_label = is_label && (words.len() > 1 || !has_details && !may_be_a_name);
        let is_unlike = self.is_unlike(index);
        let count = [has_figure, has_mark, is_label, is_unlike].iter().filter(|it| **it).count();
        let is_mostly_label = is_label && 2 * words.count(&[Word::Other]) <= words.len();
        // `Sum` and `Mean` are names too, and a list with no figures has nothing to add up.
        let is_a_bare_word = count == 1
            && words.len() == 1
            && words.has(&[Word::Figure])
            && !self.list.grid.is_table;
        let is_certain = count > 1 && (has_mark || is_mostly_label)
            || !may_be_a_name && !is_a_bare_word
            || name.ends_with(':');
        // A pupil may lack an address, but not a place in a count.
        let is_counted = self.is_numbered || self.body.first().is_some_and(|row| row.get(0) == "1");
        match count - usize::from(is_unlike) {
            0 if !(is_unlike && is_counted) => Verdict::Person,
            1.. if is_certain && !has_details && !self.may_be_a_card(index) => left_out(name),
            _ => Verdict::Odd,
        }
    }

    pub(super) fn is_a_header(&self, row: Row) -> bool {
        self.list.header.map(|index| self.list.grid.row(index)).is_some_and(|header| {
            let is_same = |&at: &usize| folded(row.get(at)) == folded(header.get(at));
            row.width() == header.width() && self.list.chosen.iter().all(is_same)
        })
    }

    /// Whether it has a number or an address where the others have theirs.
    pub(super) fn has_details(&self, row: Row) -> bool {
        let is_had = |cell| is_data(cell) && !is_date(cell);
        self.details.iter().any(|&(place, is_own)| is_own && is_had(row.get(place)))
    }

    /// How many of the others' details it lacks.
    fn lacks(&self, row: Row) -> usize {
        let has = |place, is_own| if is_own { is_data } else { has_letter }(row.get(place));
        self.details.iter().filter(|it| !has(it.0, it.1)).count()
    }

    /// Whether its cells are of the same kinds as the first person's.
    pub(super) fn fits(&self, row: Row) -> bool {
        let kinds =
            |row: Row| row.cells().map(|it| (it.is_empty(), is_data(it))).collect::<Vec<_>>();
        self.body.first().is_some_and(|&first| kinds(first) == kinds(row))
    }

    /// Whether it lacks the others' numbering, or all their details.
    fn is_unlike(&self, index: usize) -> bool {
        let row = self.list.grid.row(index);
        let is_unnumbered =
            self.is_numbered && after_numbering(row.get(self.list.chosen[0])).is_none();
        // Copying a numbered list often loses its first number.
        is_unnumbered && !(index == self.start && self.next_numbers(index).next() == Some(2))
            || self.list.grid.is_table && !row.is_wide()
            || !self.details.is_empty() && self.lacks(row) == self.details.len()
    }

    fn next_numbers(&self, index: usize) -> impl Iterator<Item = u64> {
        let rows = self.list.grid.rows_from(index).take(EDGE + 1);
        rows.filter_map(|row| number_before(row.get(self.list.chosen[0])))
    }

    /// A bare number may be an item, as in `Ace, 2, King`, unless it counts or numbers the rest.
    fn may_be_a_card(&self, index: usize) -> bool {
        let (place, names) = (index.saturating_sub(self.start), &self.list.names[self.start..]);
        self.list.names[index].parse().is_ok_and(|number: usize| {
            let counts = (place == 0 || place + 1 == names.len()) && number + 1 == names.len();
            let numbers = place % 2 == 0
                && number == place / 2 + 1
                && names.first().is_some_and(|it| it == "1");
            !counts && !numbers
        })
    }

    /// `Ali 2` is a pupil if there is an `Ali`, or it stands beside `Ali 1`.
    fn is_told_apart(&self, index: usize) -> bool {
        let stem = |at: usize| {
            Some(self.list.names.get(at)?.trim_end_matches(|c: char| !c.is_alphabetic()))
        };
        let own = stem(index).filter(|own| !own.is_empty() && *own != self.list.names[index]);
        own.is_some_and(|it| {
            self.names.contains(&it)
                || [stem(index.wrapping_sub(1)), stem(index + 1)].contains(&own)
        })
    }

    /// Whether it is surely a section's title, or a gradebook's row of points or dates.
    pub(super) fn is_beside_the_people(&self, index: usize, is_top: bool) -> bool {
        let (grid, row) = (&self.list.grid, self.list.grid.row(index));
        let is_a_date_over_marks = |(place, cell): (usize, &str)| {
            is_date(cell) && most(column(&self.body, place), |cell| cell.parse::<u32>().is_ok())
        };
        let is_figures = self.lacks(row) > 2 && row.filled().any(is_data)
            || row.cells().enumerate().take(WIDEST).any(is_a_date_over_marks);
        let mut below = grid.rows_from(index + 1).take(self.start.saturating_sub(1));
        let is_a_title = is_top && self.next_numbers(index).any(|number| number == 1)
            || below.any(|row| self.is_a_header(row));
        !self.has_details(row)
            && (is_top && self.start > 0 && is_figures || is_a_title && self.is_unlike(index))
    }

    /// Whether a row at an end differs in a way that would mean nothing further in.
    pub(super) fn stands_out(&self, index: usize, is_top: bool) -> bool {
        let (grid, name) = (&self.list.grid, self.list.names[index].as_str());
        let (row, is_one_line) =
            (grid.row(index), grid.row(grid.len() - 1).line == self.first_line);
        let may_head =
            is_top && self.start == 0 && self.list.choice.skipped.is_none() && !is_one_line;
        let others: Vec<_> = self.names.iter().copied().filter(|&other| other != name).collect();
        let is_alone_in = |shape: fn(&str) -> bool| {
            let alike = others.iter().filter(|other| shape(other) == shape(name));
            others.len() > 1 && 10 * alike.count() <= others.len()
        };
        let is_a_word = |name: &str| !name.contains(' ');
        // Among full names, `Ece su` is only a slip.
        let is_a_phrase = is_prose(name)
            && is_alone_in(is_prose)
            && (name.split(' ').count() > 2 || is_alone_in(is_a_word));
        let is_a_lone_word = is_a_word(name) && is_alone_in(is_a_word);
        let is_in_other_letters =
            name.matches(|c: char| c.is_lowercase() || c.is_uppercase()).count() > 2
                && is_alone_in(|name| name.contains(char::is_lowercase));
        let is_over_a_sorted_list = index == 0
            && others.len() > 6
            && others.iter().map(|other| folded(other)).is_sorted()
            && folded(name) > folded(others[0]);
        let is_after_a_gap = |at: usize| at > 0 && grid.row(at - 1).line + 1 < grid.row(at).line;
        let is_over_the_only_gap = || {
            (1..self.body.len()).filter(|&at| is_after_a_gap(at)).eq([index + 1]) && grid.len() > 2
        };
        !self.has_details(row)
            && (is_a_phrase
                || is_a_lone_word && (may_head || !is_top && others.len() > 5)
                || self.is_unlike(index) && (self.details.len() > 1 || is_after_a_gap(index))
                || may_head && (is_in_other_letters || is_over_a_sorted_list)
                || may_head && (likeness(grid, index) > 0 || is_over_the_only_gap())
                || is_top
                    && !self.traits[2]
                    && Words::of(name).has(&[Word::Name, Word::Given])
                    && !name.split(' ').any(is_also_a_person)
                || !is_top && self.sums_up(row, name))
    }

    /// Whether each of its numbers is its column's sum or, under a name such as `Max`, an extreme.
    fn sums_up(&self, row: Row, name: &str) -> bool {
        let number = |cell: &str| cell.parse::<u32>().ok().map(u64::from).filter(|it| *it > 0);
        let terms = |at| column(&self.body, at).into_iter().filter_map(number).collect::<Vec<_>>();
        let cells = row.cells().enumerate().take(WIDEST);
        let own: Vec<_> = cells.filter_map(|(at, it)| Some((terms(at), number(it)?))).collect();
        let is_sum =
            |(all, own): &(Vec<u64>, u64)| all.len() > 2 && all.iter().sum::<u64>() == 2 * own;
        let is_extreme = |(all, own): &(Vec<u64>, u64)| {
            let is_tied = all.iter().filter(|it| *it == own).count() > 1;
            is_tied && (all.iter().min() == Some(own)) != (all.iter().max() == Some(own))
        };
        let may_be_extreme = is_among(phrase!(words_extreme), &folded(name));
        // One small sum may be chance.
        own.iter().map(|it| it.0.len()).sum::<usize>() > 3
            && (own.iter().all(is_sum) || may_be_extreme && own.iter().all(is_extreme))
    }

    /// What tells its person from a namesake: an address, or else numbers. In a log of dates that
    /// may be nothing at all; elsewhere a row with nothing to go by is always somebody new.
    pub(super) fn identity<'r>(&self, row: Row<'r>) -> Option<Vec<&'r str>> {
        let is_dated = |cell: &str| cell.split(',').next().is_some_and(is_date);
        let own = self.details.iter().filter(|it| it.1).map(|it| row.get(it.0));
        let own: Vec<_> = own.filter(|cell| is_data(cell) && !is_dated(cell)).collect();
        match own.iter().find(|cell| is_address(cell)) {
            Some(address) => Some(vec![address]),
            None => (!own.is_empty() || row.cells().any(is_dated)).then_some(own),
        }
    }

    /// As `Ivy, Max`, `Ivy and Max`, `1. Ivy  9. Max`, or two columns that only spaces part.
    pub(super) fn may_be_several(&self, row: Row, name: &str) -> bool {
        let (is_list, is_alone) = (!self.list.grid.is_table, self.names.len() == 1);
        let has_commas =
            || is_list && most(&self.body, |it| it.may_be_several && !it.get(0).contains('\n'));
        let parts = row.filled().flat_map(|it| it.split("   "));
        let mut parts = parts.filter(|it| it.trim().starts_with(char::is_uppercase));
        let mut rests = name.match_indices(' ').take(9).map(|(at, _)| &name[at + 1..]);
        let is_in_columns = match self.is_numbered {
            true => rests.any(|rest| number_before(rest).is_some()),
            false => parts.nth(1).is_some(),
        };
        // As `King, Jr.`.
        let has_a_suffix =
            name.split_once(", ").is_some_and(|it| it.1.len() == 3 && it.1.ends_with('.'));
        row.may_be_several && !has_commas() && !has_a_suffix
            || name.contains(' ')
                && traits(name, &Words::of(name))[3]
                && (is_alone || !self.traits[3])
            || is_alone && name.split(' ').count() > 5
            || is_list && is_in_columns
    }
}
