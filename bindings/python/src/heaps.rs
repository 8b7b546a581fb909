//! Take-away games with the user's own rule.

use oyun::heaps::{self, Rule};
use oyun::{Budget, Int};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::number::{Arg, Whole, int, ints, wholes};
use crate::players::{play, word};
use crate::stream::Stream;
use crate::verdict::{Found, found};
use crate::work::{raise, run};

#[pyclass(module = "oyun._native")]
pub(crate) struct Heaps(heaps::Game);

#[pymethods]
impl Heaps {
    /// Each amount comes as the first and the last of a range.
    #[new]
    fn new(
        take: Option<Vec<[Bound<PyAny>; 2]>>,
        octal: Option<&str>,
        rule: Option<&str>,
        misere: bool,
    ) -> PyResult<Self> {
        let amount = |number| {
            u64::try_from(int("take", number)?)
                .map_err(|_| PyValueError::new_err("take: give amounts from 1 to 10**18."))
        };
        let rule = match (&take, octal, rule) {
            (None, None, None) => Ok(Rule::default()),
            (Some(take), None, None) => {
                let ranges = take.iter().map(|[from, to]| Ok(amount(from)?..=amount(to)?));
                Rule::take_ranges(ranges.collect::<PyResult<Vec<_>>>()?)
            }
            (None, Some(code), None) => Rule::octal(code),
            (None, None, Some(text)) => text.parse(),
            _ => return Err(PyValueError::new_err("give only one of take, octal and rule.")),
        };
        Ok(Self(heaps::Game::new(rule.map_err(raise)?, play(misere))))
    }

    fn winner(&mut self, numbers: Arg, force: bool) -> PyResult<&'static str> {
        self.ask(numbers, force, |game, numbers, budget| game.winner(numbers, budget)).map(word)
    }

    fn winning_move(&mut self, numbers: Arg, force: bool) -> PyResult<Option<Vec<Whole>>> {
        let step =
            self.ask(numbers, force, |game, numbers, budget| game.winning_move(numbers, budget))?;
        Ok(step.map(|step| wholes(step.numbers())))
    }

    fn winning_moves(&mut self, numbers: Arg, force: bool) -> PyResult<Vec<Vec<Whole>>> {
        let all =
            self.ask(numbers, force, |game, numbers, budget| game.winning_moves(numbers, budget))?;
        Ok(all.iter().map(|step| wholes(step.numbers())).collect())
    }

    fn grundy(&mut self, numbers: Arg, force: bool) -> PyResult<Whole> {
        self.ask(numbers, force, |game, numbers, budget| game.grundy(numbers, budget)).map(Whole)
    }

    fn line(&mut self, numbers: Arg, force: bool) -> PyResult<Stream> {
        self.ask(numbers, force, |game, numbers, budget| game.line(numbers, budget))
            .map(Stream::of_positions)
    }

    fn period(&mut self, py: Python, force: bool) -> PyResult<(u64, u64, Vec<u64>)> {
        let period = run(py, force, |budget| self.0.period(budget))?;
        Ok((period.length(), period.start(), period.values().collect()))
    }

    fn check(
        &mut self,
        numbers: Arg,
        moves: Vec<Bound<PyAny>>,
        finished: bool,
        lang: &str,
        force: bool,
    ) -> PyResult<Found<Vec<Whole>>> {
        let spell = |position| {
            Ok(ints("moves", position)?.iter().map(Int::to_string).collect::<Vec<_>>().join("/"))
        };
        let moves = moves.iter().map(spell).collect::<PyResult<Vec<_>>>()?;
        let verdict = self.ask(numbers, force, |game, numbers, budget| {
            game.game(numbers, budget)?.check(moves, finished, None, budget)
        })?;
        found(&verdict, lang, |step| wholes(step.numbers()))
    }
}

impl Heaps {
    fn ask<T: Send>(
        &mut self,
        numbers: Arg,
        force: bool,
        question: impl FnOnce(&mut heaps::Game, Vec<Int>, &Budget) -> oyun::Result<T> + Send,
    ) -> PyResult<T> {
        let (py, numbers) = (numbers.py(), ints("numbers", numbers)?);
        run(py, force, |budget| question(&mut self.0, numbers, budget))
    }
}
