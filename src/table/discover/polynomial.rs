//! Polynomials: one for the whole table, or one for each remainder.

use super::data::{Data, remainder};
use super::law::{Class, Family, Law, Statement, in_classes, subject};
use super::linear::Fit;
use super::search::Search;
use super::term::Term;
use super::writing::{Style, Sum, choice};
use crate::order::Order;
use crate::{Budget, Int, Result};

/// The highest degree, by how many arguments vary.
const DEGREES: [u32; 5] = [0, 8, 5, 4, 2];
const DEGREES_BY_REMAINDER: [u32; 5] = [0, 4, 2, 2, 1];
/// How many of a sequence's first rows may be exceptions.
pub(super) const MOST_EXCEPTIONS: usize = 3;
const LARGEST_MODULUS: u64 = 12;
/// Every modulus divides this.
const ALL_MODULI: u64 = 27_720;
const MOST_CLASSES: u64 = 64;
const UNITS_TO_CLASSIFY: u64 = 20;

/// The products of up to `degree` arguments, lowest first. A power that would pass through any
/// values at all, since the rows hold so few of that argument, is left out.
fn products(data: &Data, rows: &[usize], degree: u32) -> Vec<Term> {
    let mut products = vec![(0, Vec::new())];
    for &place in data.varying.iter().rev() {
        let spread = data.spread(place, rows, degree as usize + 2) as u32;
        let highest = spread.saturating_sub(2).max(1);
        let with = |exponent: u32| {
            let lower = products.iter().filter(move |(used, _)| used + exponent <= degree);
            lower.map(move |(used, powers): &(u32, Vec<_>)| {
                let power = (exponent > 0).then_some((place, exponent));
                (used + exponent, power.into_iter().chain(powers.iter().copied()).collect())
            })
        };
        products = (0..=highest).rev().flat_map(with).collect();
    }
    products.order_by_key(|product| product.0);
    products.into_iter().map(|product| Term::Product(product.1)).collect()
}

/// The polynomial of least degree through these rows, if more of them confirm it than fit it.
fn lowest(data: &Data, rows: &[usize], most: u32, budget: &Budget) -> Result<Option<Fit>> {
    for degree in 0..=if data.of_winners { 0 } else { most } {
        let fit = Fit::new(data, &products(data, rows, degree), rows.iter().copied(), budget)?;
        if let Some(fit) = fit {
            return Ok((2 * fit.rank() <= rows.len()).then_some(fit));
        }
    }
    Ok(None)
}

pub(super) fn whole(search: &mut Search) -> Result<()> {
    let data = search.data;
    let most = DEGREES.get(data.varying.len()).copied().unwrap_or(1);
    let rows: Vec<_> = (0..data.len()).collect();
    for skipped in 0..=if data.varying.len() == 1 { MOST_EXCEPTIONS } else { 0 } {
        if let Some(fit) = lowest(data, &rows[skipped..], most, search.budget)? {
            return search.offer(
                Family::Polynomial,
                skipped + fit.rank().max(1),
                |data, budget| {
                    let sum = Sum::new(fit.solve(data, budget)?, budget)?;
                    let statement = Statement::equation(data, &sum.write(Style::Paper, data));
                    let formula = sum.write(Style::Typed, data);
                    Ok(Law::new(data, Family::Polynomial, formula, statement).after(data, skipped))
                },
            );
        }
    }
    Ok(())
}

/// Sorts rows by the remainders of one or more sums of arguments.
struct Split {
    /// Each sum's arguments by their places, with whether they are subtracted.
    sums: Vec<Vec<(usize, bool)>>,
    modulus: u64,
}

impl Split {
    fn all(data: &Data) -> Vec<Self> {
        let places = &data.varying;
        let singles: Vec<_> = places.iter().map(|&place| vec![(place, false)]).collect();
        let mut kinds: Vec<_> = singles.iter().map(|single| vec![single.clone()]).collect();
        for (index, &later) in places.iter().enumerate() {
            for &earlier in &places[..index] {
                kinds.push(vec![vec![(earlier, false), (later, false)]]);
                kinds.push(vec![vec![(later, false), (earlier, true)]]);
            }
        }
        kinds.extend((places.len() > 2).then(|| vec![singles.concat()]));
        kinds.extend((places.len() > 1).then_some(singles));
        let with = |modulus| kinds.iter().map(move |sums| Self { sums: sums.clone(), modulus });
        let splits = (2..=LARGEST_MODULUS).flat_map(with);
        splits.filter(|split| split.classes() <= MOST_CLASSES).collect()
    }

    fn classes(&self) -> u64 {
        self.modulus.pow(self.sums.len() as u32)
    }

    /// The remainders, as the digits of one number.
    fn class(&self, arguments: &[u64]) -> usize {
        let signed = |&(place, minus): &(usize, bool)| {
            if minus { ALL_MODULI - arguments[place] } else { arguments[place] }
        };
        let digits = self.sums.iter().map(|sum| sum.iter().map(signed).sum::<u64>() % self.modulus);
        digits.fold(0, |class, digit| class * self.modulus + digit) as usize
    }

    /// Whether the table goes round each remainder at least twice.
    fn repeats(&self, data: &Data, rows: &[usize]) -> bool {
        let twice = 2 * self.modulus as usize;
        let spread = |&(place, _): &(usize, bool)| data.spread(place, rows, twice) - 1;
        self.sums.iter().all(|sum| sum.iter().map(spread).sum::<usize>() + 1 >= twice)
    }

    fn write(&self, style: Style, data: &Data) -> String {
        let modulus = self.modulus;
        let term = |&(place, minus): &(usize, bool)| {
            (Int::from(if minus { -1 } else { 1 }), vec![data.names[place].to_owned()])
        };
        let each = self.sums.iter().map(|sum| {
            let (text, sign) =
                (style.sum(sum.iter().map(term).collect()), style.pick("%", " mod "));
            if sum.len() > 1 {
                format!("({text}){sign}{modulus}")
            } else {
                format!("{text}{sign}{modulus}")
            }
        });
        match style {
            Style::Typed => {
                each.reduce(|high, low| format!("({high})*{modulus}+{low}")).unwrap_or_default()
            }
            Style::Paper => tuple(each.collect()),
        }
    }

    fn write_class(&self, class: usize) -> String {
        let digit = |place| (class as u64 / self.modulus.pow(place) % self.modulus).to_string();
        tuple((0..self.sums.len() as u32).rev().map(digit).collect())
    }

    fn law(&self, pieces: &[(usize, Fit)], data: &Data, budget: &Budget) -> Result<Law> {
        let solved = pieces
            .iter()
            .map(|(class, fit)| Ok((*class, Sum::new(fit.solve(data, budget)?, budget)?)));
        let sums = solved.collect::<Result<Vec<_>>>()?;
        let [typed, paper] = [Style::Typed, Style::Paper].map(|style| self.write(style, data));
        let as_class = |(class, sum): &(usize, Sum)| -> Option<Class> {
            let value = sum.constant().filter(|_| data.is_yes_or_no)?;
            Some(((*class).into(), self.write_class(*class), value == 1))
        };
        let (formula, statement) = match sums.iter().map(as_class).collect::<Option<Vec<_>>>() {
            Some(classes) => in_classes([&typed, &paper], &classes),
            None => {
                let case =
                    |(class, sum): &(usize, Sum)| ((*class).into(), sum.write(Style::Typed, data));
                let equation = |(class, sum): &(usize, Sum)| {
                    let equation =
                        format!("{} = {}", subject(data.names), sum.write(Style::Paper, data));
                    (equation, Some(format!("{paper} = {}", self.write_class(*class))))
                };
                let formula = choice(&typed, &sums.iter().map(case).collect::<Vec<_>>());
                (formula, Statement::Equations(sums.iter().map(equation).collect()))
            }
        };
        Ok(Law::new(data, Family::Remainders, formula, statement))
    }
}

fn tuple(parts: Vec<String>) -> String {
    if parts.len() == 1 { parts.concat() } else { format!("({})", parts.join(", ")) }
}

pub(super) fn by_remainder(search: &mut Search) -> Result<()> {
    let (data, budget) = (search.data, search.budget);
    let Some(&most) = DEGREES_BY_REMAINDER.get(data.varying.len()) else { return Ok(()) };
    let rows: Vec<_> = (0..data.len()).collect();
    let small = |number| remainder(number, &ALL_MODULI.into()).to_u64().unwrap_or_default();
    let arguments: Vec<_> =
        data.points.iter().flat_map(|point| &point.arguments).map(small).collect();
    'splits: for split in Split::all(data) {
        if !search.has_room(Family::Remainders, split.modulus as usize)
            || !split.repeats(data, &rows)
        {
            continue;
        }
        budget.spend(UNITS_TO_CLASSIFY * data.len() as u64)?;
        let mut classes = vec![Vec::new(); split.classes() as usize];
        for (row, arguments) in arguments.chunks(data.names.len()).enumerate() {
            classes[split.class(arguments)].push(row);
        }
        let mut pieces = Vec::new();
        for (class, rows) in classes.iter().enumerate().filter(|class| !class.1.is_empty()) {
            let Some(fit) = lowest(data, rows, most, budget)? else { continue 'splits };
            pieces.push((class, fit));
        }
        let fitted = pieces.iter().map(|piece| piece.1.rank().max(1)).sum();
        search
            .offer(Family::Remainders, fitted, |data, budget| split.law(&pieces, data, budget))?;
    }
    Ok(())
}
