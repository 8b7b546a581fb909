//! Finds the states of an automaton that no word tells apart, by Hopcroft's method.

use std::ops::Range;

use crate::{Budget, Result};

const UNITS_PER_STEP: u64 = 10;

/// How many times slower a step is among so many states, since they no longer fit the caches.
pub(super) fn slowness(states: usize) -> u64 {
    1 + (states as u64 / 30_000).min(6)
}

struct Partition {
    /// The states, class after class.
    order: Vec<usize>,
    /// Where each state is in `order`.
    place: Vec<usize>,
    class: Vec<usize>,
    /// Each class's stretch of `order`, and how many states at its start are marked.
    classes: Vec<(Range<usize>, usize)>,
    touched: Vec<usize>,
}

impl Partition {
    /// No state may be marked twice before a split.
    fn mark(&mut self, state: usize) {
        let (stretch, marked) = &mut self.classes[self.class[state]];
        let (from, to) = (self.place[state], stretch.start + *marked);
        self.order.swap(from, to);
        (self.place[self.order[from]], self.place[state]) = (from, to);
        *marked += 1;
        if *marked == 1 {
            self.touched.push(self.class[state]);
        }
    }

    /// Parts the marked states from the rest of their classes. The smaller part is the new class.
    fn split(&mut self) {
        while let Some(class) = self.touched.pop() {
            let (Range { start, end }, marked) = self.classes[class].clone();
            let (front, back) = (start..start + marked, start + marked..end);
            let (new, kept) = if front.len() <= back.len() { (front, back) } else { (back, front) };
            self.classes[class] = (kept, 0);
            if !new.is_empty() {
                self.order[new.clone()]
                    .iter()
                    .for_each(|&state| self.class[state] = self.classes.len());
                self.classes.push((new, 0));
            }
        }
    }
}

/// The class of each state, given its row of `next`. Classes are numbered from 0.
pub(super) fn classes(next: &[u32], accepting: &[bool], budget: &Budget) -> Result<Vec<usize>> {
    let (states, letters) = (accepting.len(), next.len() / accepting.len());
    let units = UNITS_PER_STEP * slowness(states);
    budget.spend(units * next.len() as u64)?;
    let mut ways_in = vec![Vec::new(); states];
    for (state, row) in next.chunks(letters).enumerate() {
        for (letter, &target) in row.iter().enumerate() {
            ways_in[target as usize].push((letter as u32, state as u32));
        }
    }
    let (order, classes): (Vec<_>, _) = ((0..states).collect(), vec![(0..states, 0)]);
    let mut partition = Partition {
        place: order.clone(),
        order,
        class: vec![0; states],
        classes,
        touched: Vec::new(),
    };
    (0..states).filter(|&state| accepting[state]).for_each(|state| partition.mark(state));
    partition.split();
    // Each new class splits the others once. What it was parted from then has nothing to add.
    let (mut splitter, mut ways) = (1, Vec::<(u32, u32)>::new());
    while let Some((stretch, _)) = partition.classes.get(splitter) {
        ways.clear();
        ways.extend(partition.order[stretch.clone()].iter().flat_map(|&state| &ways_in[state]));
        budget.spend(2 * units * (1 + ways.len() as u64))?;
        ways.sort_unstable_by_key(|way| way.0);
        for by_one_letter in ways.chunk_by(|one, other| one.0 == other.0) {
            by_one_letter.iter().for_each(|way| partition.mark(way.1 as usize));
            partition.split();
        }
        splitter += 1;
    }
    Ok(partition.class)
}
