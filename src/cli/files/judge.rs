//! What a judge's file has besides its questions: counts before them, and a row of zeros after.

use crate::input::{Cells, Flaw};
use crate::words::Text;
use crate::words::shorten::quoted;

/// Reads cases that are each a count and then that many numbers, on the same line or the next.
#[derive(Default)]
pub(super) struct Counter {
    /// A count whose numbers have yet to come.
    pub(super) awaited: Option<usize>,
    /// Whether the count's line has one more number, as `n k` has.
    has_rules: bool,
}

impl Counter {
    /// The place of the case's first number in this row; nothing if they are in the next.
    pub(super) fn add(&mut self, cells: &Cells) -> Option<Result<usize, Text>> {
        let (count, start) = match (self.awaited.take(), cells.get(0).parse()) {
            (Some(count), _) => (count, 0),
            (None, Ok(count @ 1..)) if cells.width() == 1 + usize::from(self.has_rules) => {
                self.awaited = Some(count);
                return None;
            }
            (None, Ok(count)) if !self.has_rules => (count, 1),
            (None, _) => return Some(Err(say!(rows_no_count, cell = quoted(cells.get(0))))),
        };
        let found = cells.width() - start;
        Some(if found == count { Ok(start) } else { Err(say!(rows_miscounted, count, found)) })
    }
}

/// The rows so far, if they all read as counted cases.
#[derive(Default)]
struct Cases {
    counter: Counter,
    count: u64,
    longest: usize,
}

/// What shows only at the end that a file is a judge's.
#[derive(Default)]
pub(super) struct Survey {
    /// What the user or a header has settled.
    pub(super) has_no_count_line: bool,
    pub(super) has_no_end_row: bool,
    is_counted: bool,
    rows: u64,
    first_line: u64,
    /// The first row, if it is a lone number.
    count: Option<u64>,
    /// The last row and the step to it, while the rows are lone numbers that rise evenly.
    rise: Option<(u64, Option<u64>)>,
    /// The last row's line and width, if it is all zeros.
    zeros: Option<(u64, usize)>,
    /// From the first row and from the second; then the same with rules beside each count.
    cases: [Option<Cases>; 4],
}

impl Survey {
    pub(super) fn new(is_counted: bool, may_be_counted: bool) -> Self {
        let cases = [false, false, true, true].map(|has_rules| {
            let counter = Counter { awaited: None, has_rules };
            (is_counted || may_be_counted).then(|| Cases { counter, ..Cases::default() })
        });
        Self { is_counted, cases, ..Self::default() }
    }

    /// `is_awaited` says that the row holds the numbers of the count above it.
    #[inline]
    pub(super) fn add(&mut self, line: u64, cells: &Cells, is_awaited: bool) {
        let lone = || cells.get(0).parse::<u64>().ok().filter(|_| cells.width() == 1);
        if self.rows == 0 {
            (self.first_line, self.count, self.rise) =
                (line, lone(), lone().map(|first| (first, None)));
        } else if let Some((last, step)) = self.rise {
            let is_even = |next: &u64| *next > last && step.is_none_or(|step| step == next - last);
            self.rise = lone().filter(is_even).map(|next| (next, Some(next - last)));
        }
        self.rows += 1;
        let are_zeros = !is_awaited && cells.iter().all(|cell| cell == "0");
        self.zeros = are_zeros.then(|| (line, cells.width()));
        let step = if self.rows == 1 { 2 } else { 1 };
        for reading in self.cases.iter_mut().step_by(step) {
            let Some(cases) = reading else { continue };
            match cases.counter.add(cells) {
                Some(Ok(start)) => {
                    cases.count += 1;
                    cases.longest = cases.longest.max(cells.width() - start);
                }
                Some(Err(_)) => *reading = None,
                None => {}
            }
        }
    }

    /// Where only their count can still matter, adds as many rows as `pass` passes over.
    pub(super) fn count(&mut self, pass: impl FnOnce() -> u64) {
        if self.rows > 1
            && self.zeros.is_none()
            && self.rise.is_none()
            && self.cases.iter().all(Option::is_none)
        {
            self.rows += pass();
        }
    }

    /// The doubt that the whole file leaves, with every option that it needs as a judge's.
    pub(super) fn doubt(&self) -> Option<Flaw> {
        let zeros = self.zeros.filter(|_| self.rows > 1 && !self.has_no_end_row);
        let until = zeros.map(|(_, width)| {
            let row =
                if width == 1 { "0".into() } else { format!("\"{}\"", vec!["0"; width].join(" ")) };
            format!("--until {row}")
        });
        let counts = |rows: u64| {
            let is_it =
                |count| count > 0 && (count == rows || zeros.is_some() && count == rows - 1);
            rows > 0 && self.count.is_some_and(is_it) && !self.has_no_count_line
        };
        // Two rows always rise evenly, but only by 1 do they look like a column.
        let rises = self.rise.is_some_and(|(_, step)| self.rows > 2 || step == Some(1));
        let whole = |from: usize| {
            let cases = self.cases[from].as_ref().filter(|it| it.counter.awaited.is_none());
            cases.filter(|it| {
                self.is_counted || it.longest > 1 || it.count > 1 && self.rows >= 2 * it.count
            })
        };
        // One short case, or rows that are all pairs, may be chance.
        let has_rules = |cases: &Cases| cases.longest > 3 || cases.longest > 2 && cases.count > 1;
        let skip = format!("--skip-rows {}", self.first_line);
        // A count line may be wrong, as in a file that was cut short.
        let is_under_a_count = |cases: &Cases| {
            counts(cases.count)
                || !self.is_counted && self.count.is_some() && cases.count > 1 && whole(0).is_none()
        };
        let (line, what, options) = if whole(1).is_some_and(is_under_a_count) {
            match self.is_counted {
                true => (self.first_line, say!(rows_count_line), vec![skip]),
                false => (self.first_line, say!(rows_counted), vec![skip, "--counted".into()]),
            }
        } else if !self.is_counted && whole(0).is_some() {
            (self.first_line, say!(rows_counted), vec!["--counted".into()])
        } else if !self.is_counted
            && whole(if self.count.is_some() { 3 } else { 2 }).is_some_and(has_rules)
        {
            return Some(Flaw::on_line(self.first_line, say!(rows_counted_with_rules)));
        } else if !self.is_counted && !rises && counts(self.rows.saturating_sub(1)) {
            (self.first_line, say!(rows_count_line), vec![skip])
        } else {
            (zeros?.0, say!(rows_of_zeros), Vec::new())
        };
        let options = Text::joined(options.into_iter().chain(until), " ");
        Some(Flaw::on_line(line, say!(rows_judges_doubt, what, options)))
    }
}
