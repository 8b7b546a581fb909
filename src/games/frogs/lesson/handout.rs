//! The handout's tasks, and their key.

use super::{Members, SIZES, blocks, by_formula, fewest, hops, is_row, resized};
use crate::ask::Value;
use crate::games::frogs::say::moves;
use crate::games::frogs::theory::Start;
use crate::{Budget, Int, Lang, Result};

/// Too many to play, so the pattern has to be used.
const FAR_SIDE: u8 = 10;
/// Few enough to play twice.
const NEAR_SIDE: u8 = 2;

pub(super) fn handout(start: &Start, lang: Lang, budget: &Budget) -> Result<Members> {
    let (hops, rules, gaps) = (hops(start, budget)?, start.rules(), start.sides().gaps);
    let (total, is_row) = (hops.len(), is_row(start));
    let listed =
        hops.iter().map(|(hop, _)| Value::Text(format!("{} → {}", hop.step.from(), hop.step.to())));
    let pond = |&(a, b): &(u8, u8)| {
        let fewest = fewest(&resized(start, (a, b)), budget)?;
        Ok(Value::Record(vec![
            ("a", Int::from(a).into()),
            ("b", Int::from(b).into()),
            ("fewest", fewest.into()),
        ]))
    };
    let ponds = SIZES.iter().filter(|_| is_row).map(pond).collect::<Result<_>>()?;
    let (question, answer) = match by_formula(&resized(start, (FAR_SIDE, FAR_SIDE))) {
        _ if !is_row => {
            (say!(frogs_pond_can_it_be_beaten), say!(frogs_pond_searched, moves = moves(total)))
        }
        Some(far) => {
            let others = if gaps == 1 { "a + b".into() } else { format!("{gaps}(a + b)") };
            let (side, moves) = (FAR_SIDE, moves(far.fewest_moves()));
            let pattern = say!(frogs_pond_pattern, others, twice_gaps = &gaps * 2, side, moves);
            (say!(frogs_pond_notice, side), pattern)
        }
        None => {
            let (near, side) = (resized(start, (NEAR_SIDE, NEAR_SIDE)), NEAR_SIDE);
            let (usual, fewest) = (near.sides().fewest_moves(), fewest(&near, budget)?);
            let compared = say!(frogs_pond_compared, more = &usual - &fewest, side, usual, fewest);
            (say!(frogs_pond_compare_jumps, side), compared)
        }
    };
    let exact = is_row && rules.forward_only && rules.has_usual_jumps();
    let pads = say!(frogs_free_pads, count = gaps);
    Ok(vec![
        ("start", Value::Text(start.puzzle(budget)?.start().to_string())),
        ("letters", Value::Said(say!(frogs_pond_letters))),
        ("mat", Value::Said(say!(frogs_pond_mat))),
        ("record", Value::Said(say!(frogs_pond_record, row = is_row))),
        ("marking", Value::Said(say!(frogs_pond_marking, exact, total))),
        ("marks", is_row.then(|| Value::Said(say!(frogs_pond_marks))).into()),
        ("listed", Value::Tuple(listed.collect())),
        ("table", Value::Said(say!(frogs_pond_fill_the_table, pads))),
        ("ponds", Value::Tuple(ponds)),
        ("question", Value::Said(question)),
        ("answer", blocks([answer], lang)),
    ])
}
