//! A law, as a formula and as a person would state it.

use super::data::Data;
use super::writing::{Style, choice, on_paper};
use crate::Int;
use crate::words::shorten::both_ends;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Family {
    Polynomial,
    Remainders,
    Periodic,
    Recurrence,
    Halving,
    Xor,
    Inequality,
    Form,
    /// Found by the game's prover, and not from the rows.
    Theorem,
}

pub(crate) struct Law {
    /// A guess that holds in every row.
    pub(crate) formula: String,
    /// How many rows settled it. The others confirmed it.
    pub(crate) fitted: usize,
    pub(crate) proved: Option<Proved>,
    pub(super) family: Family,
    pub(super) statement: Statement,
    /// Where it starts to hold, as in `n ≥ 2`.
    pub(super) from: Option<String>,
    /// The values that it does not give, as in `f(1) = 1`.
    pub(super) firsts: Option<String>,
    /// `f(a, b)`.
    pub(super) subject: String,
    pub(super) of_winners: bool,
}

/// How far a law has been proved.
pub(crate) struct Proved {
    /// The conditions on the positions that it is about, as they are typed.
    pub(super) bounds: Vec<String>,
    /// The question that gives the proof.
    pub(super) command: String,
}

pub(super) enum Statement {
    /// Each may have a condition.
    Equations(Vec<(String, Option<String>)>),
    /// The value is 1, or else 0, exactly when a condition holds.
    Exactly { is_one: bool, when: String },
}

impl Law {
    pub(super) fn new(data: &Data, family: Family, formula: String, statement: Statement) -> Self {
        Self::about(data.names, data.of_winners, family, formula, statement)
    }

    pub(super) fn about(
        names: &[&str],
        of_winners: bool,
        family: Family,
        formula: String,
        statement: Statement,
    ) -> Self {
        let subject = subject(names);
        Self {
            formula,
            fitted: 0,
            proved: None,
            family,
            statement,
            from: None,
            firsts: None,
            subject,
            of_winners,
        }
    }

    /// The family, as JSON names it.
    pub(crate) fn family(&self) -> &'static str {
        match self.family {
            Family::Polynomial => "polynomial",
            Family::Remainders => "remainders",
            Family::Periodic => "periodic",
            Family::Recurrence => "recurrence",
            Family::Halving => "halving",
            Family::Xor => "xor",
            Family::Inequality => "inequality",
            Family::Form => "form",
            Family::Theorem => "theorem",
        }
    }

    /// Takes the first `rows` from the table, and the law only from there on.
    pub(super) fn after(mut self, data: &Data, rows: usize) -> Self {
        if rows > 0 {
            let case = |row| (data.index(row).clone(), data.value(row).to_string());
            let (name, cases) = (data.index_name(), (0..rows).map(case).collect::<Vec<_>>());
            let firsts = choice(name, &cases);
            self.formula = format!("if({name}<{},{firsts},{})", data.index(rows), self.formula);
            self = self.stated_from(data, data.index(rows)).with_firsts(data, rows);
        }
        self
    }

    pub(super) fn stated_from(self, data: &Data, index: &Int) -> Self {
        let from = format!("{} ≥ {}", data.index_name(), Style::Paper.number(index));
        Self { from: Some(from), ..self }
    }

    pub(super) fn with_firsts(self, data: &Data, rows: usize) -> Self {
        const MOST_NAMED: usize = 3;
        const MOST_LISTED: usize = 100;
        let at = |row| Style::Paper.call(data, &Style::Paper.number(data.index(row)));
        let values: Vec<_> = (0..rows).map(|row| Style::Paper.number(data.value(row))).collect();
        let firsts = if rows <= MOST_NAMED {
            let named =
                values.iter().enumerate().map(|(row, value)| format!("{} = {value}", at(row)));
            named.collect::<Vec<_>>().join(", ")
        } else {
            let shown =
                if rows > MOST_LISTED { both_ends(&values, String::clone).0 } else { values };
            format!("{}, …, {} = {}", at(0), at(rows - 1), shown.join(", "))
        };
        Self { firsts: Some(firsts), ..self }
    }

    /// Whether its words show a winner as a number.
    pub(super) fn numbers_the_winners(&self) -> bool {
        self.of_winners
            && (self.firsts.is_some() || matches!(self.statement, Statement::Equations(_)))
    }
}

pub(super) fn subject(names: &[&str]) -> String {
    format!("f({})", names.join(", "))
}

impl Statement {
    /// Takes a condition as it is typed.
    pub(super) fn when(condition: &str, is_one: bool) -> Self {
        Self::Exactly { is_one, when: on_paper(condition) }
    }

    /// `f(…) = right`.
    pub(super) fn equation(data: &Data, right: &str) -> Self {
        Self::Equations(vec![(format!("{} = {right}", subject(data.names)), None)])
    }
}

/// A class of rows: its remainder as a formula has it, its remainder on paper, and its value.
pub(super) type Class = (Int, String, bool);

/// The formula and the statement for a value that is 1 in some classes and 0 in the others.
pub(super) fn in_classes([typed, paper]: [&str; 2], classes: &[Class]) -> (String, Statement) {
    let is_one = 2 * classes.iter().filter(|class| class.2).count() <= classes.len();
    // Remainders in a row make an interval. Tuples of remainders have no such order.
    let follows = |one: &Class, next: &Class| {
        one.2 == next.2 && &one.0 + 1 == next.0 && !one.1.starts_with('(')
    };
    let runs: Vec<_> = classes.chunk_by(follows).filter(|run| run[0].2 == is_one).collect();
    let (mut tests, mut members) = (Vec::new(), Vec::new());
    for run in &runs {
        let (low, high) = (&run[0].0, &run[run.len() - 1].0);
        if run.len() > 2 || run.len() == 2 && runs.len() == 1 {
            members.push(format!("{low}, …, {high}"));
            tests.push(match (low.is_zero(), is_one) {
                (true, true) => format!("{typed}<={high}"),
                (true, false) => format!("{typed}>{high}"),
                (false, true) => format!("{low}<={typed}<={high}"),
                (false, false) => format!("not {low}<={typed}<={high}"),
            });
        } else {
            let sign = if is_one { "=" } else { "!=" };
            members.extend(run.iter().map(|class| class.1.clone()));
            tests.extend(run.iter().map(|class| format!("{typed}{sign}{}", class.0)));
        }
    }
    let when = match runs[..] {
        [[only]] => format!("{paper} = {}", only.1),
        [[low, .., high]] if low.0.is_zero() => format!("{paper} ≤ {}", high.1),
        [[low, .., high]] => format!("{} ≤ {paper} ≤ {}", low.1, high.1),
        _ => format!("{paper} ∈ {{{}}}", members.join(", ")),
    };
    (tests.join(if is_one { " or " } else { " and " }), Statement::Exactly { is_one, when })
}
