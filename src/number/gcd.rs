//! The greatest common divisor.
//!
//! Euclid's algorithm takes time that grows with the square of the length. On long numbers the
//! half-gcd does better: the first steps depend only on the leading bits, so they are found there,
//! recursively, and applied to the whole numbers in a few multiplications. This is the version of
//! N. Möller, Math. Comp. 77 (2008), whose stopping rule makes every step found a valid one.

use dashu_int::ops::Gcd;

use super::cost;
use crate::{Budget, Int, Result};

/// Up to here the library's quadratic method is as quick, and too brief to need interrupting.
const LONGEST_DIRECT: usize = 300_000;
const WORD_BITS: usize = u128::BITS as usize;
/// Shrinking a pair of machine words, and the bookkeeping around it.
const UNITS_PER_WORD_PAIR: u64 = 1_500;

type Pair = [Int; 2];

impl Int {
    /// Never negative, and 0 only for two zeros.
    pub(crate) fn gcd(&self, other: &Int, budget: &Budget) -> Result<Int> {
        gcd(self.abs(), other.abs(), LONGEST_DIRECT, budget)
    }

    /// Shows `each` the quotients of Euclid's algorithm on this number and one that is no larger.
    pub(crate) fn quotients(
        &self,
        smaller: &Int,
        budget: &Budget,
        mut each: impl FnMut(Int),
    ) -> Result<()> {
        // One division may come in several steps, all on the same side.
        let (mut side, mut quotient) = (0, Int::ZERO);
        let mut take = |from: usize, times: Int| {
            if std::mem::replace(&mut side, from) != from {
                each(std::mem::take(&mut quotient));
            }
            quotient += times;
        };
        if smaller.bits() > WORD_BITS {
            budget.admit(halving_cost(smaller.bits()))?;
        }
        let (mut pair, mut large) = ([self.clone(), smaller.clone()], 0);
        while !pair[1 - large].is_zero() {
            let (times, rest) = pair[large].divided(&pair[1 - large], budget)?;
            take(large, times);
            (pair[large], large) = (rest, 1 - large);
            if pair[1 - large].bits() > WORD_BITS {
                let lead = length(&pair) / 2;
                let mut last = 1 - large;
                shrink_by_leading_bits(&mut pair, lead, budget, &mut |from, times| {
                    last = from;
                    take(from, times);
                })?;
                // Equal numbers finish the division that is under way.
                large = if pair[0] == pair[1] { last } else { usize::from(pair[0] < pair[1]) };
            }
        }
        if !quotient.is_zero() {
            each(quotient);
        }
        Ok(())
    }
}

/// Is told of each step: the side that was reduced, and by how many times the other.
trait Watcher: FnMut(usize, Int) {}
impl<F: FnMut(usize, Int)> Watcher for F {}

fn gcd(a: Int, b: Int, longest_direct: usize, budget: &Budget) -> Result<Int> {
    let mut pair = [a, b];
    let mut admitted = false;
    loop {
        if pair[0] > pair[1] {
            pair.reverse();
        }
        let [small, large] = pair;
        if small.is_zero() {
            return Ok(large);
        }
        let (_, rest) = large.divided(&small, budget)?;
        if rest.bits() <= longest_direct && small.bits() <= longest_direct {
            budget.charge(direct_cost(rest.bits()))?;
            return Ok(Int::from_ubig(small.0.gcd(rest.0)));
        }
        pair = [rest, small];
        if pair[0].bits() > longest_direct {
            if !std::mem::replace(&mut admitted, true) {
                budget.admit(halving_cost(pair[0].bits()))?;
            }
            let lead = pair[1].bits() / 2;
            shrink_by_leading_bits(&mut pair, lead, budget, &mut |_, _| ())?;
        }
    }
}

fn direct_cost(bits: usize) -> f64 {
    let bits = bits as f64;
    3.0 * bits + bits * bits / 2_200.0
}

fn halving_cost(bits: usize) -> f64 {
    2.5 * (bits as f64).log2() * cost::multiply(bits, bits)
}

/// Steps of Euclid's algorithm, as the matrix that takes the pair after them to the pair before.
/// Its entries are not negative, and its determinant is 1.
struct Steps([Pair; 2]);

impl Steps {
    const NONE: Self = Self([[Int::ONE, Int::ZERO], [Int::ZERO, Int::ONE]]);

    fn is_none(&self) -> bool {
        self.0[0][1].is_zero() && self.0[1][0].is_zero()
    }

    fn then(self, later: Self, budget: &Budget) -> Result<Self> {
        if self.is_none() {
            return Ok(later);
        }
        let ([top, bottom], [[a, b], [c, d]]) = (&self.0, &later.0);
        let row = |[x, y]: &Pair| -> Result<Pair> {
            Ok([
                x.times(a, budget)? + y.times(c, budget)?,
                x.times(b, budget)? + y.times(d, budget)?,
            ])
        };
        Ok(Self([row(top)?, row(bottom)?]))
    }

    fn apply(&self, [x, y]: &Pair, budget: &Budget) -> Result<Pair> {
        let [[a, b], [c, d]] = &self.0;
        Ok([d.times(x, budget)? - b.times(y, budget)?, a.times(y, budget)? - c.times(x, budget)?])
    }
}

fn length(pair: &Pair) -> usize {
    pair[0].bits().max(pair[1].bits())
}

/// Takes the steps that the first `lead` bits call for, which removes about half as many.
fn shrink_by_leading_bits(
    pair: &mut Pair,
    lead: usize,
    budget: &Budget,
    watcher: &mut impl Watcher,
) -> Result<Steps> {
    let shift = length(pair) - lead;
    let [(low_x, high_x), (low_y, high_y)] =
        pair.each_ref().map(|number| number.magnitude().split_bits(shift));
    let mut high = [high_x, high_y].map(Int::from_ubig);
    let steps = halve(&mut high, budget, watcher)?;
    if !steps.is_none() {
        let low = steps.apply(&[low_x, low_y].map(Int::from_ubig), budget)?;
        *pair = [0, 1].map(|side| Int(&high[side].0 << shift) + &low[side]);
    }
    Ok(steps)
}

/// Takes every step that leaves both numbers longer than half their present length.
///
/// The matrix is then shorter than they are, so the same steps suit any longer numbers that begin
/// with these bits.
fn halve(pair: &mut Pair, budget: &Budget, watcher: &mut impl Watcher) -> Result<Steps> {
    let half = length(pair) / 2 + 1;
    if pair.iter().any(|number| number.bits() <= half) {
        return Ok(Steps::NONE);
    }
    if let [Some(x), Some(y)] = pair.each_ref().map(Int::to_u128) {
        budget.spend(UNITS_PER_WORD_PAIR)?;
        let (words, steps) = halve_words([x, y], 1 << half, watcher);
        *pair = words.map(Int::from);
        return Ok(Steps(steps.map(|row| row.map(Int::from))));
    }
    let floor = Int(Int::ONE.0 << half);
    let mut steps = Steps::NONE;
    loop {
        let lead = (2 * (length(pair) - half)).min(half.max(WORD_BITS));
        let found = shrink_by_leading_bits(pair, lead, budget, watcher)?;
        if !found.is_none() {
            steps = steps.then(found, budget)?;
            continue;
        }
        let (large, small) = if pair[0] > pair[1] { (0, 1) } else { (1, 0) };
        let (quotient, rest) = (&pair[large] - &floor).divided(&pair[small], budget)?;
        if quotient.is_zero() {
            return Ok(steps);
        }
        pair[large] = rest + &floor;
        for row in &mut steps.0 {
            row[small] += row[large].times(&quotient, budget)?;
        }
        watcher(large, quotient);
    }
}

/// As [`halve`], in machine words, keeping both numbers at `floor` or above.
fn halve_words(
    mut pair: [u128; 2],
    floor: u128,
    watcher: &mut impl Watcher,
) -> ([u128; 2], [[u64; 2]; 2]) {
    let mut steps = [[1, 0], [0, 1]];
    loop {
        let (large, small) = if pair[0] > pair[1] { (0, 1) } else { (1, 0) };
        let quotient = (pair[large] - floor) / pair[small];
        if quotient == 0 {
            return (pair, steps);
        }
        pair[large] -= quotient * pair[small];
        for row in &mut steps {
            row[small] += row[large] * quotient as u64;
        }
        watcher(large, quotient.into());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ErrorKind;

    #[test]
    fn small_numbers_of_either_sign() {
        for (a, b) in (-30_i32..=30).flat_map(|a| (-30..=30).map(move |b| (a, b))) {
            let divisors = (1..=30).filter(|d| a % d == 0 && b % d == 0 && (a, b) != (0, 0));
            let got = Int::from(a).gcd(&b.into(), &Budget::default()).unwrap();
            assert_eq!(got, Int::from(divisors.max().unwrap_or(0)));
        }
    }

    #[test]
    fn long_numbers_are_answered_refused_or_cancelled() {
        let common = Int::from(7).pow(999);
        let (a, b) = (Int::from(3).pow(400_000) * &common, Int::from(5).pow(273_000) * &common);
        assert_eq!(a.gcd(&b, &Budget::default()).unwrap(), common);
        let refused = a.gcd(&b, &Budget::new(10_000_000, 0)).unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::OverLimit);
        let cancelled = a.gcd(&b, &Budget::default().watched(|_| false)).unwrap_err();
        assert_eq!(cancelled.kind(), ErrorKind::Cancelled);
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(256))]

        /// Each pair is built up from its gcd, through quotients of every size.
        #[test]
        fn halving_finds_the_gcd(
            common in (1..u64::MAX, 0..20_u32),
            powers in prop::collection::vec(
                prop_oneof![300 => (1..4_u64, 1..2_u32), 3 => (1..u64::MAX, 1..30_u32)],
                1..3000,
            ),
        ) {
            let common = Int::from(common.0).pow(common.1);
            let (mut small, mut large) = (Int::ZERO, common.clone());
            for (base, exponent) in powers {
                (small, large) = (large.clone(), Int::from(base).pow(exponent) * large + small);
            }
            prop_assert_eq!(gcd(small, large, 64, &Budget::default()).unwrap(), common);
        }
    }
}
