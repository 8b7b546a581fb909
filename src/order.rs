//! One stable sort for every list whose sorting is not hot. The standard one is compiled anew for
//! each type and each closure, which would be a fifteenth of the whole program.

use std::cmp::Ordering;

pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() < 2 {
            return;
        }
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        for (place, &source) in swaps.iter().enumerate() {
            self.swap(place, source);
        }
    }
}

/// For each place in turn, where its item is once the earlier places have been given theirs.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<_> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    let (mut whereabouts, mut held): (Vec<_>, Vec<_>) = (0..count).map(|at| (at, at)).unzip();
    for (place, source) in sources.iter_mut().enumerate() {
        *source = whereabouts[*source];
        whereabouts[held[place]] = *source;
        held[*source] = held[place];
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Order;

    proptest! {
        #![proptest_config(crate::seeded::seeded(500))]

        #[test]
        fn it_is_the_standard_stable_sort(mut pairs in prop::collection::vec((0..9, 0..99), 0..60)) {
            let mut expected = pairs.clone();
            expected.sort_by_key(|pair| pair.0);
            pairs.order_by_key(|pair| pair.0);
            prop_assert_eq!(pairs, expected);
        }
    }
}
