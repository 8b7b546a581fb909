//! Laws that are found by trying them all: an XOR of the arguments, and the sign of a quadratic.

use super::data::Data;
use super::law::{Family, Law, Statement};
use super::search::Search;
use super::writing::Style;
use crate::{Int, Result};

const LARGEST_MODULUS: u64 = 12;
const LARGEST_COEFFICIENT: i8 = 3;
/// The exponents of the two arguments in each term of a quadratic, in the order they are written.
const TERMS: [[u32; 2]; 6] = [[0, 2], [1, 1], [2, 0], [0, 1], [1, 0], [0, 0]];
const UNITS_PER_SIGN: u64 = 10;

/// The arguments that vary, row by row, if they are all small enough for a quadratic in `i128`.
fn small_arguments(data: &Data) -> Option<Vec<Vec<u64>>> {
    let small = |row, &place| data.argument(row, place).to_u64().filter(|word| *word < 1 << 60);
    (0..data.len())
        .map(|row| data.varying.iter().map(|place| small(row, place)).collect())
        .collect()
}

pub(super) fn xor(search: &mut Search) -> Result<()> {
    let data = search.data;
    let Some(rows) = small_arguments(data).filter(|_| data.varying.len() > 1) else {
        return Ok(());
    };
    for modulus in [None].into_iter().chain((2..=LARGEST_MODULUS).map(Some)) {
        let reduced = |word: &u64| modulus.map_or(*word, |modulus| word % modulus);
        let sums = rows.iter().map(|row| row.iter().map(reduced).fold(0, |sum, word| sum ^ word));
        let gives = |value: &dyn Fn(u64) -> u64| {
            sums.clone().zip(&data.points).all(|(sum, point)| point.value == value(sum))
        };
        let [typed, paper] = [Style::Typed, Style::Paper].map(|style| {
            let part = |&place: &usize| match (data.names[place], modulus) {
                (name, None) => name.to_owned(),
                (name, Some(by)) => {
                    style.pick(format!("{name}%{by}"), format!("({name} mod {by})"))
                }
            };
            data.varying.iter().map(part).collect::<Vec<_>>().join(style.pick(",", " ⊕ "))
        });
        let at_zero = |is_one| Statement::Exactly { is_one, when: format!("{paper} = 0") };
        let (ending, statement) = if gives(&|sum| (sum != 0).into()) {
            ("!=0", at_zero(false))
        } else if gives(&|sum| (sum == 0).into()) {
            ("=0", at_zero(true))
        } else if gives(&|sum| sum) {
            ("", Statement::equation(data, &paper))
        } else {
            continue;
        };
        let law = Law::new(data, Family::Xor, format!("xor({typed}){ending}"), statement);
        search.offer(Family::Xor, 2 + usize::from(modulus.is_some()), |_, _| Ok(law))?;
    }
    Ok(())
}

/// A way to look at a pair.
#[derive(Clone, Copy)]
struct View {
    /// As the smaller and the larger.
    is_sorted: bool,
    /// Equal numbers are a case of their own.
    parts_equals: bool,
}

/// The value where a quadratic is negative, zero and positive, and for equal numbers; each with
/// the first row that had it.
type Outcomes = [Option<(bool, usize)>; 4];

struct Sieve<'a> {
    data: &'a Data<'a>,
    pairs: &'a [Vec<u64>],
    view: View,
    /// The rows that have ruled out some quadratic. They are tried first, and are those that fit.
    telling: Vec<usize>,
    signs: u64,
}

impl Sieve<'_> {
    /// What each sign means, or two rows with the same sign and different values.
    fn outcomes(
        &self,
        quadratic: &[i8; 6],
        rows: impl Iterator<Item = usize>,
    ) -> std::result::Result<Outcomes, [usize; 2]> {
        let mut outcomes = Outcomes::default();
        let [yy, xy, xx, y1, x1, one] = quadratic.map(i128::from);
        for row in rows {
            let (x, y) = (i128::from(self.pairs[row][0]), i128::from(self.pairs[row][1]));
            let (x, y) = if self.view.is_sorted && x > y { (y, x) } else { (x, y) };
            let sign = ((yy * y + xy * x + y1) * y + (xx * x + x1) * x + one).signum();
            let case = if self.view.parts_equals && x == y { 3 } else { (sign + 1) as usize };
            let value = !self.data.value(row).is_zero();
            let (known, witness) = *outcomes[case].get_or_insert((value, row));
            if known != value {
                return Err([witness, row]);
            }
        }
        Ok(outcomes)
    }

    fn test(&mut self, quadratic: &[i8; 6]) -> Option<Outcomes> {
        self.signs += 8;
        self.outcomes(quadratic, self.telling.iter().copied()).ok()?;
        self.signs += self.pairs.len() as u64;
        let outcomes = self.outcomes(quadratic, 0..self.pairs.len());
        for row in outcomes.err().into_iter().flatten() {
            if !self.telling.contains(&row) {
                self.telling.push(row);
            }
        }
        outcomes.ok()
    }

    /// The first that fits, of the quadratics that start as `quadratic` does before `place`, and
    /// whose other coefficients have sizes that add up to `weight`.
    fn first(&mut self, quadratic: &mut [i8; 6], place: usize, weight: i8) -> Option<Outcomes> {
        if weight > LARGEST_COEFFICIENT * (quadratic.len() - place) as i8 {
            return None;
        }
        if place == quadratic.len() {
            return self.test(quadratic);
        }
        let most = weight.min(LARGEST_COEFFICIENT);
        // A quadratic and its negative tell the same rows apart.
        let least = if quadratic[..place].iter().all(|&earlier| earlier == 0) { 0 } else { -most };
        (least..=most).find_map(|coefficient| {
            quadratic[place] = coefficient;
            self.first(quadratic, place + 1, weight - coefficient.abs())
        })
    }
}

pub(super) fn quadratic(search: &mut Search) -> Result<()> {
    let data = search.data;
    let applies = data.is_yes_or_no && data.varying.len() == 2;
    let Some(pairs) = small_arguments(data).filter(|_| applies) else { return Ok(()) };
    let has = |order| pairs.iter().any(|pair| pair[0].cmp(&pair[1]) as i8 == order);
    for [is_sorted, parts_equals] in [[false, false], [true, false], [false, true], [true, true]] {
        if is_sorted && !(has(-1) && has(1)) || parts_equals && !has(0) {
            continue;
        }
        let view = View { is_sorted, parts_equals };
        let mut sieve = Sieve { data, pairs: &pairs, view, telling: Vec::new(), signs: 0 };
        let mut quadratic = [0; 6];
        for weight in 1..=LARGEST_COEFFICIENT * TERMS.len() as i8 {
            if !search.has_room(Family::Inequality, sieve.telling.len().max(2)) {
                break;
            }
            let found = sieve.first(&mut quadratic, 0, weight);
            search.budget.spend(UNITS_PER_SIGN * std::mem::take(&mut sieve.signs))?;
            if let Some(outcomes) = found {
                let law = inequality(data, view, quadratic, outcomes);
                return search
                    .offer(Family::Inequality, sieve.telling.len().max(2), |_, _| Ok(law));
            }
        }
    }
    Ok(())
}

fn inequality(data: &Data, view: View, quadratic: [i8; 6], outcomes: Outcomes) -> Law {
    let [below, at, above, for_equals] = outcomes.map(|outcome| outcome.map(|(value, _)| value));
    let below = below.unwrap_or(above.or(at) == Some(false));
    let above = above.unwrap_or(!below);
    let signs = match (below == above, at == Some(true)) {
        (true, _) if above => ["!=", " ≠ "],
        (true, _) => ["=", " = "],
        (false, true) => [">=", " ≥ "],
        (false, false) => [">", " > "],
    };
    let quadratic = quadratic.map(|times| if below && !above { -times } else { times });
    let [a, b] = [0, 1].map(|which| data.names[data.varying[which]]);
    let [typed, paper] = [Style::Typed, Style::Paper].map(|style| {
        let both = [a, b].join(style.pick(",", ", "));
        let names = match view.is_sorted {
            true => [format!("min({both})"), format!("max({both})")],
            false => [a.to_owned(), b.to_owned()],
        };
        let side = |sign: i8| {
            let term = |(times, exponents): (&i8, [u32; 2])| {
                let used = names.iter().zip(exponents).filter(|power| power.1 > 0);
                let factors = used.map(|(name, exponent)| style.power(name, exponent));
                (Int::from((times * sign).max(0)), factors.collect())
            };
            style.sum(quadratic.iter().zip(TERMS).map(term).collect())
        };
        [side(1), side(-1)].join(style.pick(signs[0], signs[1]))
    });
    let (formula, when) = match for_equals {
        None => (typed, paper),
        Some(true) => (format!("{a}={b} or {typed}"), format!("{a} = {b} or {paper}")),
        Some(false) => (format!("{a}!={b} and {typed}"), format!("{a} ≠ {b} and {paper}")),
    };
    Law::new(data, Family::Inequality, formula, Statement::Exactly { is_one: true, when })
}
