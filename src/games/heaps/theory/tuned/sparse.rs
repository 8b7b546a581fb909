//! The Grundy values of a game that splits heaps, by the sparse-space method of Berlekamp, Conway and Guy.
//!
//! A colouring calls each heap rare or common, so that a split into two common heaps, or two rare
//! ones, reaches only values that would make the whole heap rare. The common values that a heap
//! can reach then come from the few rare heaps. A rare value is looked for among all the splits,
//! but is nearly always met early.

use std::ops::Range;

use crate::games::heaps::theory::rule::{Kind, Lanes, Mover, Rule, Split, Splits, Words};
use crate::{Budget, ErrorKind, Result};

/// So many splits are compared at once, in a loop that the compiler turns into vector operations.
const CHUNK: usize = 64;

/// A heap is common if the bits of its value under `mask`, with perhaps its own parity, are odd.
#[derive(Clone, Copy)]
struct Colouring {
    mask: u32,
    /// The parity that all the amounts that split share, if the heap's parity counts.
    parity: Option<usize>,
}

impl Colouring {
    #[inline]
    fn is_common(self, heap: usize, value: u32) -> bool {
        let twist = self.parity.map_or(0, |parity| heap + parity);
        ((value & self.mask).count_ones() as usize + twist) % 2 == 1
    }
}

/// The moves that are not among the splits.
enum Others {
    /// The amounts that may leave no heap, and one heap.
    Octal([Vec<usize>; 2]),
    /// Those of every alternative but these.
    Written(Box<Mover>, Vec<usize>),
}

pub(super) struct Sparse {
    splits: Vec<Split>,
    others: Others,
    lanes: Lanes,
    /// The values of k for each split at the heap in hand, where neither part is empty.
    firsts: Vec<Range<usize>>,
    /// `None` while no colouring leaves few heaps rare.
    colouring: Option<Colouring>,
    /// The rare heaps from 1, with their values.
    rare: Vec<(u32, u32)>,
    /// The heap at which the colouring is chosen again.
    review: usize,
    /// The low byte of each value, and the same backwards, so that both parts of a split run forwards.
    low: Vec<u8>,
    backwards: Vec<u8>,
    /// Whether the heap in hand reaches each value. Its length is a power of two above every value.
    reached: Vec<bool>,
}

impl Sparse {
    /// `None` if the rule is of another kind.
    pub(super) fn new(rule: &Rule) -> Option<Self> {
        let (splits, others) = match rule.kind() {
            Kind::Octal(code) => (
                code.amounts(2).into_iter().map(Split::octal).collect(),
                Others::Octal([0, 1].map(|heaps| code.amounts(heaps))),
            ),
            Kind::Splits(Splits { splits, alternatives }) => (
                splits.clone(),
                Others::Written(Box::new(Mover::unordered(rule)), alternatives.clone()),
            ),
            _ => return None,
        };
        let (lanes, firsts, colouring, rare, low, backwards) = Default::default();
        let (review, reached) = (64, vec![false]);
        Some(Self {
            splits,
            others,
            lanes,
            firsts,
            colouring,
            rare,
            review,
            low,
            backwards,
            reached,
        })
    }

    /// Extends `values`, which only this has filled, to `count` heaps. It stops short at a heap
    /// where the rule fails, or has a move that leaves a heap that is no smaller.
    pub(super) fn fill(
        &mut self,
        values: &mut Vec<u32>,
        count: usize,
        budget: &Budget,
    ) -> Result<()> {
        self.backwards.clear();
        self.backwards.resize(count - values.len(), 0);
        self.backwards.extend(self.low.iter().rev());
        let mut work = 0;
        for heap in values.len()..count {
            if work > 100_000 {
                budget.spend(std::mem::take(&mut work))?;
            }
            if heap == self.review {
                self.choose_colouring(values);
            }
            let value = match self.next(values, &mut work, budget) {
                Err(error) if error.kind() == ErrorKind::BadInput => None,
                value => value?,
            };
            let Some(value) = value else { break };
            values.push(value);
            self.low.push(value as u8);
            self.backwards[count - 1 - heap] = value as u8;
            if value as usize == self.reached.len() {
                self.reached.resize(2 * value as usize, false);
            }
            if heap > 0 && self.colouring.is_some_and(|colouring| !colouring.is_common(heap, value))
            {
                self.rare.push((heap as u32, value));
            }
        }
        budget.spend(work)
    }

    fn next(&mut self, values: &[u32], work: &mut u64, budget: &Budget) -> Result<Option<u32>> {
        let heap = values.len();
        self.reached.fill(false);
        self.firsts.clear();
        // With nothing to save, a test or a large value is quickest among all the moves at once.
        let is_plain = self.colouring.is_none()
            && (self.reached.len() > 1024
                || self.splits.iter().any(|split| !split.tests.is_empty()));
        let (reached, mut is_fit) = (&mut self.reached[..], true);
        match &mut self.others {
            Others::Octal([clearing, shrinking]) => {
                reached[0] = clearing.contains(&heap);
                for &amount in shrinking.iter().take_while(|&&amount| amount < heap) {
                    reached[values[heap - amount] as usize] = true;
                }
                *work += (clearing.len() + shrinking.len()) as u64;
            }
            Others::Written(mover, covered) => {
                let wanted = |index| is_plain || !covered.contains(&index);
                mover.each_of(&[heap as i64], &wanted, budget, &mut |batch| {
                    for lane in 0..batch.ks.len() {
                        let with = |total: u32, part: &Vec<i64>| {
                            Some(total ^ values.get(usize::try_from(part[lane]).ok()?)?)
                        };
                        match batch.columns().iter().try_fold(0, with) {
                            Some(value) => reached[value as usize] = true,
                            None => is_fit = false,
                        }
                    }
                    *work += 2 * batch.ks.len() as u64;
                    Ok(is_fit)
                })?;
                if is_plain || !is_fit {
                    let value = reached.iter().take_while(|&&is_reached| is_reached).count();
                    return Ok(is_fit.then_some(value as u32));
                }
            }
        }
        Ok(self.with_splits(values, work, budget))
    }

    /// The value of the next heap, once all but its splits have been marked.
    fn with_splits(&mut self, values: &[u32], work: &mut u64, budget: &Budget) -> Option<u32> {
        let heap = values.len();
        for index in 0..self.splits.len() {
            self.mark(index, values, work, budget)?;
        }
        let mut from = 0;
        'values: while let Some(more) = self.reached[from..].iter().position(|&is_it| !is_it) {
            let value = (from + more) as u32;
            from += more + 1;
            if self.colouring.is_none_or(|colouring| !colouring.is_common(heap, value)) {
                for index in 0..self.splits.len() {
                    if self.splits_to(index, values, value, work, budget)? {
                        continue 'values;
                    }
                }
            }
            return Some(value);
        }
        Some(self.reached.len() as u32)
    }

    /// Marks what a split reaches when one of its parts is empty or rare.
    fn mark(
        &mut self,
        index: usize,
        values: &[u32],
        work: &mut u64,
        budget: &Budget,
    ) -> Option<()> {
        let (split, heap, reached) = (&self.splits[index], values.len(), &mut self.reached[..]);
        let (all, rest) = (split.firsts(heap), heap.saturating_sub(split.taken));
        let mut allows =
            |first, work: &mut u64| passes(split, heap, first, &mut self.lanes, work, budget);
        for first in [0, rest] {
            if all.contains(&first) && allows(first, work)? {
                reached[*values.get(rest)? as usize] = true;
            }
        }
        let firsts = all.start.max(1)..all.end.min(rest);
        let seconds = rest + 1 - firsts.end..(rest + 1).saturating_sub(firsts.start);
        let is_mirror = |earlier: usize| {
            let (other, its) = (&self.splits[earlier], &self.firsts[earlier]);
            other.taken == split.taken && other.tests.is_empty() && *its == seconds
        };
        let is_idle = firsts.is_empty() || (0..self.firsts.len()).any(is_mirror);
        self.firsts.push(if is_idle { 0..0 } else { firsts.clone() });
        *work += 30;
        if is_idle {
            return Some(());
        }
        let meet = firsts.start.max(seconds.start) <= firsts.end.min(seconds.end);
        let sides: &[_] = match meet && split.tests.is_empty() {
            true => &[(firsts.start.min(seconds.start), firsts.end.max(seconds.end), true)],
            false => &[(firsts.start, firsts.end, true), (seconds.start, seconds.end, false)],
        };
        for &(start, end, is_first) in sides {
            let rare = among(&self.rare, start..end);
            *work += rare.len() as u64;
            if reached.len() <= 256 && split.tests.is_empty() {
                mark_bytes(reached, rare, &self.backwards[self.backwards.len() - 1 - rest..]);
                continue;
            }
            for &(rare, value) in rare {
                let (rare, other) = (rare as usize, rest - rare as usize);
                let is_reached = &mut reached[(value ^ values[other]) as usize];
                *is_reached = split.tests.is_empty()
                    || *is_reached
                    || allows(if is_first { rare } else { other }, work)?;
            }
        }
        Some(())
    }

    /// Whether a split makes two heaps whose values have this XOR.
    #[inline]
    fn splits_to(
        &mut self,
        index: usize,
        values: &[u32],
        value: u32,
        work: &mut u64,
        budget: &Budget,
    ) -> Option<bool> {
        let (split, heap, firsts) = (&self.splits[index], values.len(), &self.firsts[index]);
        if firsts.is_empty() {
            return Some(false);
        }
        let rest = heap - split.taken;
        let mut is_among = |firsts: Range<usize>, work: &mut u64| {
            *work += firsts.len() as u64 / 2;
            for first in firsts.filter(|&first| values[first] ^ values[rest - first] == value) {
                if passes(split, heap, first, &mut self.lanes, work, budget)? {
                    return Some(true);
                }
            }
            Some(false)
        };
        let (near, last) = self.low[firsts.clone()].as_chunks();
        let far = self.backwards[self.backwards.len() - 1 - rest..][firsts.clone()].as_chunks().0;
        let is_sure = self.reached.len() <= 256 && split.tests.is_empty();
        let mut from = 0;
        while let Some(more) = first_with_xor(&near[from..], &far[from..], value as u8) {
            from += more + 1;
            let end = firsts.start + from * CHUNK;
            if is_sure || is_among(end - CHUNK..end, work)? {
                *work += 10 + 3 * from as u64;
                return Some(true);
            }
        }
        *work += 10 + 3 * near.len() as u64;
        is_among(firsts.end - last.len()..firsts.end, work)
    }

    /// Picks the colouring under which the fewest heaps so far are rare.
    fn choose_colouring(&mut self, values: &[u32]) {
        self.review += self.review / 2;
        let parity = self.splits.first().map(|first| first.taken % 2);
        let shared =
            parity.filter(|&parity| self.splits.iter().all(|split| split.taken % 2 == parity));
        let best = [None, shared].into_iter().filter_map(|parity| {
            // A Walsh-Hadamard transform gives rare minus common heaps under every mask at once.
            let mut excess = vec![0_i64; self.reached.len()];
            for (heap, &value) in values.iter().enumerate() {
                let is_common = Colouring { mask: 0, parity }.is_common(heap, value);
                excess[value as usize] += if is_common { -1 } else { 1 };
            }
            for half in (0..excess.len().ilog2()).map(|power| 1 << power) {
                for index in (0..excess.len()).filter(|index| index & half == 0) {
                    let (without, with) = (excess[index], excess[index + half]);
                    (excess[index], excess[index + half]) = (without + with, without - with);
                }
            }
            let (excess, mask) = excess.into_iter().zip(0..).min()?;
            Some(((excess + values.len() as i64) / 2, Colouring { mask, parity }))
        });
        // With more rare heaps than this, comparing all the splits in chunks is quicker.
        let few = values.len() as i64 / 16;
        self.colouring =
            best.min_by_key(|best| best.0).filter(|best| best.0 <= few).map(|best| best.1);
        let is_rare = |&(heap, value): &(u32, u32)| {
            self.colouring.is_some_and(|colouring| !colouring.is_common(heap as usize, value))
        };
        self.rare = (0..).zip(values.iter().copied()).skip(1).filter(is_rare).collect();
    }
}

/// The rare heaps within a range, which mostly holds all but the newest few.
#[inline]
fn among(rare: &[(u32, u32)], heaps: Range<usize>) -> &[(u32, u32)] {
    let before = |end: usize| match rare {
        [first, ..] if first.0 as usize >= end => 0,
        [.., last] if (last.0 as usize) < end => rare.len(),
        _ => rare.partition_point(|rare| (rare.0 as usize) < end),
    };
    &rare[before(heaps.start)..before(heaps.end)]
}

/// Whether a split's tests allow this first part. `None` if machine words do not settle it.
#[inline]
fn passes(
    split: &Split,
    heap: usize,
    first: usize,
    lanes: &mut Lanes,
    work: &mut u64,
    budget: &Budget,
) -> Option<bool> {
    let values: Words = [heap as i64, 0, 0, 0, first as i64, 0, 0];
    for test in &split.tests {
        *work += 10 * test.nodes.len() as u64;
        if lanes.one(test, &values, budget)? == 0 {
            return Some(false);
        }
    }
    Some(true)
}

/// Bytes keep the rare heaps' many partners in the cache.
#[inline(never)]
fn mark_bytes(reached: &mut [bool], rare: &[(u32, u32)], partners: &[u8]) {
    let top = reached.len() - 1;
    let mut mark = |(rare, value): (u32, u32)| {
        reached[usize::from(value as u8 ^ partners[rare as usize]) & top] = true;
    };
    let (fours, others) = rare.as_chunks::<4>();
    for &[a, b, c, d] in fours {
        mark(a);
        mark(b);
        mark(c);
        mark(d);
    }
    others.iter().for_each(|&one| mark(one));
}

#[inline]
fn first_with_xor(left: &[[u8; CHUNK]], right: &[[u8; CHUNK]], wanted: u8) -> Option<usize> {
    (0..left.len().min(right.len())).find(|&at| any_xor(&left[at], &right[at], wanted))
}

/// It never stops early, so that it needs no branch.
#[inline]
fn any_xor(left: &[u8; CHUNK], right: &[u8; CHUNK], wanted: u8) -> bool {
    let mut is_found = false;
    for index in 0..CHUNK {
        is_found |= left[index] ^ right[index] == wanted;
    }
    is_found
}
