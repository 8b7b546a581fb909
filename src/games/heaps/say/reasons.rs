//! Why a take-away game is won.

use super::{made, paragraphs, place, sentences};
use crate::games::heaps::figures::{columns, figure, strip, sum_of};
use crate::games::heaps::theory::Move;
use crate::games::heaps::theory::reasons::{Law, Reason, Strip};
use crate::words::{Say, Text};
use crate::{Play, Winner};

fn fate(is_won: bool) -> Text {
    if is_won { say!(heaps_won) } else { say!(heaps_lost) }
}

impl Say for Reason {
    fn say(&self) -> Text {
        match self {
            Self::Law(law) => law.say(),
            Self::Sum(parts) => {
                let values = Text::listed(parts, |(part, value)| {
                    say!(heaps_value_for, value, position = place(part))
                });
                say!(heaps_sum, values)
            }
            Self::Columns { values, total } => paragraphs([
                columns(values, total),
                if total.is_zero() {
                    say!(heaps_columns_even)
                } else {
                    say!(heaps_columns_odd, total)
                },
            ]),
            Self::Singles(singles) => say!(heaps_singles, singles, is_odd = singles % 2 == 1),
            Self::OneLarge => say!(heaps_one_large),
            Self::Reduced { heap, length, like, value, is_won } => match (value, fate(*is_won)) {
                (_, fate) if heap == like => say!(heaps_heap_is, heap, fate),
                (None, fate) => say!(heaps_reduced, heap, like, length, fate),
                (Some(value), fate) => say!(heaps_reduced_value, heap, like, length, value, fate),
            },
            Self::Golden { difference, low, is_won } => {
                let pair = place(&[low.clone(), low + difference]);
                say!(heaps_golden, difference, pair, is_won = *is_won)
            }
            Self::Terms { heap, terms, skipped, most } => {
                let smallest = &terms[terms.len() - 1];
                let verdict = say!(heaps_smallest_term, smallest, most, is_won = smallest <= most);
                paragraphs([sum_of(heap, terms, *skipped).say(), verdict])
            }
            Self::Options { moves, is_all } => {
                let row = |(step, is_won): &(Move, bool)| {
                    vec![Text::joined([place(step.numbers()), " ".say()], ""), padded_fate(*is_won)]
                };
                let heading = match is_all {
                    true => say!(heaps_options, count = moves.len()),
                    false => say!(heaps_first_options),
                };
                paragraphs([heading, figure(moves.iter().map(row).collect())])
            }
            Self::Verdict { best: Some(best), .. } => {
                let (made, after) = (made(best), place(best.numbers()));
                say!(heaps_verdict_won, made, after, is_sum = best.is_in_a_sum())
            }
            Self::Verdict { numbers, is_won, is_over: true, .. } => {
                let player = Winner::first_if(*is_won).player();
                say!(heaps_verdict_over, position = place(numbers), player)
            }
            Self::Verdict { numbers, .. } => say!(heaps_verdict_lost, position = place(numbers)),
        }
    }
}

/// As wide as the other fate, so that both start in the same column.
fn padded_fate(is_won: bool) -> Text {
    Text::laid_out(move |reader| {
        let width = reader.say(&fate(!is_won)).chars().count();
        format!("{:width$}", reader.say(&fate(is_won)))
    })
}

impl Say for Law {
    fn say(&self) -> Text {
        let law = match self {
            Self::Nim(play) => sentences([
                Some(say!(heaps_law_nim)),
                (*play == Play::Misere).then(|| say!(heaps_law_nim_misere)),
            ]),
            Self::Wythoff(pairs) => {
                say!(heaps_law_wythoff, pairs = Text::listed(pairs, |pair| place(pair)))
            }
            Self::Fibonacci => say!(heaps_law_fibonacci),
            &Self::Interval { least, most, play } => {
                let (modulus, first) = (least + most, if play == Play::Normal { 0 } else { least });
                say!(heaps_law_interval, least, most, modulus, first, last = first + least - 1)
            }
            &Self::Period { ref strip, start, length, reach, checked, is_octal } => {
                let has_values = strip.play == Play::Normal;
                let test = match is_octal {
                    true => say!(heaps_period_octal, checked, start = start.max(1), length, reach),
                    false => {
                        say!(heaps_period_take, reach, has_values, start, again = start + length)
                    }
                };
                let repeat = say!(heaps_period_from, start, has_values, length);
                paragraphs([filled(strip), Text::joined([repeat, test], " ")])
            }
            Self::Strip(strip) => paragraphs([filled(strip), say!(heaps_by_search)]),
            Self::Lost { positions, most, is_all, play } => {
                let list = match positions.is_empty() {
                    true => is_all.then(|| say!(heaps_none_lost, most)),
                    false => {
                        let positions = Text::joined(positions.iter().map(|one| place(one)), ", ");
                        Some(say!(heaps_these_lost, most, is_all = *is_all, positions))
                    }
                };
                paragraphs([sentences([Some(backwards(*play)), list]), say!(heaps_by_search)])
            }
        };
        Text::joined([say!(heaps_lost_means), law], " ")
    }
}

fn backwards(play: Play) -> Text {
    say!(heaps_backwards, fate = fate(play == Play::Misere))
}

fn filled(table: &Strip) -> Text {
    let values = table.cells.iter().any(|cell| cell.2.is_some()).then(|| match table.splits {
        true => say!(heaps_split_value_means),
        false => say!(heaps_value_means),
    });
    let paragraph = sentences([Some(backwards(table.play)), values]);
    paragraphs([say!(heaps_before_strip, paragraph), strip(table)])
}
