//! Pictures of a solution, and what their captions say.

mod boards;

use self::boards::{Filmstrip, SHEET_WIDTH};
use super::hints::Voice;
use super::say;
use super::theory::{Rules, Start, on_board};
use crate::Moment;
use crate::error::{Limit, Things, within};
use crate::words::prose::wrap_to;
use crate::{Budget, Int, Lang, Result};

const MOST_CELLS: u64 = 64;
const MOST_MOVES: u64 = 200;

/// Where stones may go back, a first game is seldom a short one.
const LEAST_ROWS_TO_GO_BACK: usize = 20;
/// In letters.
const CAPTION_WIDTH: usize = 64;

pub(super) fn draw(
    start: &Start,
    moment: &Moment,
    voice: Voice,
    lang: Lang,
    budget: &Budget,
) -> Result<String> {
    admit_cells(start)?;
    let puzzle = start.puzzle(budget)?;
    // Two sides too long to draw are not worth a search.
    if is_whole(moment) && matches!(start, Start::Sides(_, rules) if rules.reach == 2) {
        admit(start.sides().jumps(), Things::Moves, MOST_MOVES)?;
    }
    let solution = match start {
        Start::Sides(sides, rules) if sides.obeys_formula(*rules) => {
            Some(on_board(sides.moves()).collect())
        }
        _ => puzzle.solve_as_hinted(budget)?,
    };
    let mut game = Filmstrip::new(puzzle.start(), solution.as_deref().unwrap_or_default());
    let moves = game.moves.len();
    if let Moment::After(turn) = moment {
        within("turn", turn, 0, &moves.into())?;
    } else {
        admit(moves, Things::Moves, MOST_MOVES)?;
    }
    if *moment == Moment::Blank {
        // A pupil who never jumps a like stone needs as many rows as the formula says.
        let unhurried = match start {
            Start::Sides(sides, _) => sides.fewest_moves().to_usize().unwrap_or_default(),
            Start::Puzzle(_) => 0,
        };
        let least = if voice == Voice::Pond && !puzzle.rules().forward_only {
            LEAST_ROWS_TO_GO_BACK
        } else {
            0
        };
        game.add_spare_rows(moves.max(unhurried.min(MOST_MOVES as usize)).max(least));
    }
    let title = lang.say(&say!(frogs_picture_title));
    if voice == Voice::Pond && is_whole(moment) {
        game.letters = lang.say(&say!(frogs_pond_letters)).split(' ').map(str::to_owned).collect();
        return Ok(game
            .stack(game.on_a_sheet(), *moment == Moment::Blank)
            .finish_bare(&title, SHEET_WIDTH));
    }
    let solved = say!(frogs_picture_solved, moves = say::moves(moves));
    let marks = say!(frogs_picture_marks);
    let (canvas, captions) = match moment {
        _ if solution.is_none() => (game.single(0), vec![say!(frogs_picture_unsolvable)]),
        Moment::After(turn) => match turn.to_usize().unwrap_or_default() {
            0 => (game.single(0), vec![say!(frogs_picture_start)]),
            turn => (game.single(turn), vec![say!(frogs_picture_after, turn, moves), marks]),
        },
        Moment::Whole if moves == 0 => (game.single(0), vec![solved]),
        Moment::Whole => (
            game.stack(game.on_its_own(), false),
            vec![solved, marks, say!(frogs_picture_brackets)],
        ),
        Moment::Blank => (
            game.stack(game.on_its_own(), true),
            vec![say!(frogs_picture_handout, goal = puzzle.goal().to_string())],
        ),
    };
    let mut captions: Vec<String> = captions.iter().map(|caption| lang.say(caption)).collect();
    if *moment == Moment::Blank || puzzle.rules() != Rules::default() {
        captions.push(lang.say(&puzzle.rules()));
    }
    if puzzle.rules().forward_only {
        captions.push(lang.say(&say!(frogs_picture_forward, row = puzzle.start().is_one_row())));
    }
    let wrapped = captions.iter().map(|caption| wrap_to(caption, CAPTION_WIDTH));
    let captions: Vec<_> =
        wrapped.flat_map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>()).collect();
    Ok(canvas.finish(&title, &captions))
}

pub(super) fn admit_cells(start: &Start) -> Result<()> {
    match start {
        Start::Sides(sides, _) => admit(sides.cell_count(), Things::Cells, MOST_CELLS),
        Start::Puzzle(puzzle) => admit(puzzle.start().cells().len(), Things::Cells, MOST_CELLS),
    }
}

fn admit(number: impl Into<Int>, things: Things, most: u64) -> Result<()> {
    if number.into() > most { Err(Limit::Picture { things, most }.into()) } else { Ok(()) }
}

fn is_whole(moment: &Moment) -> bool {
    !matches!(moment, Moment::After(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;
    use crate::frogs::{Puzzle, Sides};

    fn sides(a: u64, b: u64, moment: Moment) -> Result<String> {
        draw(
            &Start::Sides(Sides::new(a, b)?, Rules::default()),
            &moment,
            Voice::Stones,
            Lang::En,
            &Budget::default(),
        )
    }

    #[test]
    fn the_manual_shows_todays_picture() {
        let manual = include_str!("../../../../docs/pictures/frogs.svg").replace('\r', "");
        assert_eq!(sides(3, 3, Moment::Whole).unwrap(), manual.trim_end());
    }

    #[test]
    fn each_moment_shows_its_own_boards() {
        let count = |moment, what: &str| sides(2, 3, moment).unwrap().matches(what).count();
        assert_eq!(count(Moment::Whole, ">A</text>"), 2 * 12);
        assert_eq!(count(Moment::Whole, "<polyline"), 6);
        assert_eq!(count(Moment::After(4.into()), ">B</text>"), 3);
        assert_eq!([">A</text>", "<polyline"].map(|what| count(Moment::Blank, what)), [2, 0]);
        assert_eq!([">15</text>", ">16</text>"].map(|row| count(Moment::Blank, row)), [1, 0]);

        let dead = Puzzle::new("ABB_", None, Rules::default().forward_only()).unwrap();
        let picture =
            draw(&Start::Puzzle(dead), &Moment::Whole, Voice::Stones, Lang::Tr, &Budget::default())
                .unwrap();
        assert!(picture.contains("çözümü yok"));
    }

    #[test]
    fn a_picture_states_the_rules_in_force() {
        let rules = [Rules::default(), Rules::default().forward_only()];
        for rules in rules.into_iter().flat_map(|rules| [rules, rules.jump_any()]) {
            let start = Start::Sides(Sides::new(2, 2).unwrap().gaps(2).unwrap(), rules);
            let drawn = |moment| draw(&start, &moment, Voice::Stones, Lang::En, &Budget::default());
            let (blank, whole) = (drawn(Moment::Blank).unwrap(), drawn(Moment::Whole).unwrap());
            assert_eq!(blank.contains("forward or back"), !rules.forward_only);
            assert_eq!(blank.contains("any colour"), rules.jump_any);
            assert_eq!(whole.contains("forward only"), rules.forward_only);
            assert!(whole.contains(if rules.jump_any { "in 10 moves" } else { "in 12 moves" }));
        }
    }

    #[test]
    fn too_much_is_refused() {
        let kind = |a, moment| sides(a, a, moment).unwrap_err().kind();
        assert_eq!(kind(14, Moment::Whole), ErrorKind::OverLimit);
        assert_eq!(kind(u64::MAX, Moment::After(1.into())), ErrorKind::OverLimit);
        assert_eq!(kind(2, Moment::After(9.into())), ErrorKind::BadInput);
        assert!(sides(31, 31, Moment::After(500.into())).is_ok());
    }
}
