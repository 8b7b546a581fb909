//! Who is left in a row: the passes forward, and then the leavers put back.

use std::collections::VecDeque;

use super::count::{LONGEST_BITS, MOST_NAMED};
use super::{Argument, Claim, Equation, MOST_FOLLOWED, Way};
use crate::games::josephus::theory::Layout;
use crate::games::josephus::theory::count::Count;
use crate::games::josephus::theory::passes::{Passage, passages};
use crate::order::Order;
use crate::{Int, Result};

/// Up to this many passes are all shown. Of more, a few at each end are.
const MOST_PASSES: usize = 16;
const AT_EACH_END: usize = 4;

impl Argument<'_> {
    pub(super) fn derive_along_row(&mut self, renumbered: bool) -> Result<()> {
        let followed = self.last.to_u64().filter(|&last| last <= MOST_FOLLOWED).unwrap_or(0);
        let (mut late, mut early, mut is_whole) = (Vec::new(), VecDeque::new(), true);
        let mut count = Count::of(self.circle, self.budget)?;
        count.foresee(&self.last, self.budget)?;
        passages(&count, &self.last, followed, self.budget, |passage| {
            if late.len() < AT_EACH_END {
                return late.push(passage);
            }
            early.push_back(passage);
            if !is_whole || early.len() + AT_EACH_END > MOST_PASSES {
                is_whole = false;
                early.drain(..early.len() - AT_EACH_END);
            }
        })?;
        let gap = (!is_whole).then_some(None);
        let last_first: Vec<Option<Passage>> =
            late.into_iter().map(Some).chain(gap).chain(early.into_iter().map(Some)).collect();

        let are_listed = self.people.bits() <= LONGEST_BITS;
        self.add(Claim::Passes { afresh: self.circle.shape() == Layout::RowAfresh, are_listed });
        if are_listed {
            for passage in last_first.iter().rev() {
                match passage {
                    Some(passage) => self.add_pass(passage)?,
                    None => self.add(Equation::LeftOut),
                }
            }
        }
        if followed > 0 {
            self.add(Claim::PutBack { last: self.last.clone(), renumbered });
            for passage in last_first {
                self.add(passage.map_or(Equation::LeftOut, |passage| self.restored(passage)));
            }
        }
        Ok(())
    }

    fn add_pass(&mut self, passage: &Passage) -> Result<()> {
        let Passage { left, leavers, back, .. } = passage;
        let from = &self.people - left + 1;
        let to = &from + leavers - 1;
        let way = match back.map(|back| back != self.circle.is_reversed()) {
            Some(true) => Way::Down,
            Some(false) => Way::Up,
            None => Way::EndsInTurn,
        };
        if self.people > MOST_NAMED {
            self.add(Claim::PassInBrief { people: left.clone(), leavers: leavers.clone(), way });
        } else {
            let seats = self.circle.turns(from, to, &self.budget.in_total())?;
            let seats = seats.collect::<Result<_>>()?;
            self.add(Claim::Pass { people: left.clone(), seats, way });
        }
        Ok(())
    }

    /// Ranks become positions, which count from 1 at the low end whichever way the count began.
    fn restored(&self, Passage { left, leavers, ranks, .. }: Passage) -> Equation {
        let position = |rank: Int, people: &Int| match self.circle.is_reversed() {
            true => people - rank,
            false => rank + 1,
        };
        let fewer = &left - leavers;
        let both = |(after, before)| (position(after, &fewer), position(before, &left));
        let mut moves: Vec<_> = ranks.into_iter().map(both).collect();
        moves.order();
        Equation::Restored { people: left, moves }
    }
}
