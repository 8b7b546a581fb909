//! A law in words, with a line for each part.

use super::law::{Law, Proved, Statement};
use super::writing::on_paper;
use crate::words::{Say, Text, printable};

impl Say for Law {
    fn say(&self) -> Text {
        let mut lines = match &self.statement {
            Statement::Equations(equations) => equations
                .iter()
                .map(|(equation, when)| match when {
                    Some(when) => say!(law_case, equation, when),
                    None => equation.say(),
                })
                .collect(),
            Statement::Exactly { is_one, when } => {
                let when = worded(when);
                let (subject, value, other) = (&self.subject, u8::from(*is_one), u8::from(!is_one));
                vec![match (self.of_winners, is_one) {
                    (true, true) => say!(law_first_wins, when),
                    (true, false) => say!(law_second_wins, when),
                    (false, _) => say!(law_two_values, subject, value, when, other),
                }]
            }
        };
        lines.extend(self.firsts.as_ref().map(|firsts| match &self.from {
            Some(from) => say!(law_from, from, firsts),
            None => say!(law_firsts, firsts),
        }));
        lines.extend(self.numbers_the_winners().then(|| say!(law_winners_as_numbers)));
        Text::joined(lines, "\n")
    }
}

impl Say for Proved {
    fn say(&self) -> Text {
        let (bounds, command) =
            (self.bounds.iter().map(|it| on_paper(&printable(it))), &self.command);
        match self.bounds.is_empty() {
            true => say!(discovery_proved, command),
            false => say!(discovery_proved_within, bounds = Text::joined(bounds, ", "), command),
        }
    }
}

/// A condition with its `and` and `or` in the reader's language. A long one has a line for each case.
fn worded(condition: &str) -> Text {
    const LONGEST_LINE: usize = 40;
    let is_whole = |case: &str| case.matches('(').count() == case.matches(')').count();
    let is_broken =
        condition.chars().count() > LONGEST_LINE && condition.split(" or ").all(is_whole);
    let both = |others: Text, last: Text| say!(list_and, others, last);
    let either = |others: Text, last: Text| match is_broken {
        true => say!(law_either, one = others, other = last),
        false => say!(list_or, others, last),
    };
    let case = |case: &str| case.split(" and ").map(Say::say).reduce(both).say();
    condition.split(" or ").map(case).reduce(either).say()
}
