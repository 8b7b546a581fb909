use super::*;
use crate::ErrorKind;
use crate::games::euclid::Rules;

fn picture(a: u64, b: u64, moment: Moment) -> Result<String> {
    draw(&Position::new(a, b, Rules::default())?, &moment, Lang::En, &Budget::default())
}

fn grid(most: u64, moment: Moment) -> Result<String> {
    draw_grid(1..=most, 1..=most, Rules::default(), &moment, Lang::En, &Budget::default())
}

#[test]
fn the_manual_shows_what_is_drawn() {
    let manual = include_str!("../../../../docs/pictures/euclid.svg").replace('\r', "");
    assert_eq!(picture(51, 30, Moment::Whole).unwrap(), manual.trim_end());
}

#[test]
fn a_moment_shows_only_the_moves_made() {
    let early = picture(51, 30, Moment::After(2.into())).unwrap();
    assert!(early.contains("30 − 21 = 9") && early.contains("21 × 9") && !early.contains("= 12"));
    let blank = picture(51, 30, Moment::Blank).unwrap();
    assert!(blank.contains(">51<") && !blank.contains(">21<") && !blank.contains("wins"));
    assert_eq!(picture(51, 30, Moment::After(6.into())).unwrap_err().field(), Some("turn"));
}

#[test]
fn the_grid_shades_the_lost_pairs_unless_it_is_blank() {
    // Up to 3 they are (2, 3) and (3, 2), and the key has one more light square.
    let shaded = |picture: String| picture.matches(&format!("fill=\"{LIGHT}\"")).count();
    assert_eq!(shaded(grid(3, Moment::Whole).unwrap()), 3);
    assert!(!grid(3, Moment::Whole).unwrap().contains(DARK));
    assert_eq!(shaded(grid(3, Moment::Blank).unwrap()), 0);
    assert_eq!(grid(3, Moment::After(1.into())).unwrap_err().field(), Some("turn"));
}

#[test]
fn the_golden_lines_are_drawn_only_where_they_part_wins_from_losses() {
    for rules in crate::games::euclid::theory::all_rules() {
        let grid = draw_grid(1..=5, 1..=5, rules, &Moment::Whole, Lang::En, &Budget::default());
        let grid = grid.unwrap();
        assert_eq!(grid.contains('φ'), rules.is_golden());
        assert_eq!(grid.contains("<circle"), !rules.is_golden());
    }
}

#[test]
fn a_crowded_picture_is_refused() {
    assert!(picture(1, 120, Moment::Whole).is_ok() && grid(200, Moment::Whole).is_ok());
    for crowded in [
        picture(1, 121, Moment::Whole),
        picture(1 << 50, 1 << 51, Moment::Whole),
        grid(201, Moment::Blank),
    ] {
        assert_eq!(crowded.unwrap_err().kind(), ErrorKind::OverLimit);
    }
    assert_eq!(picture(5, 0, Moment::Whole).unwrap_err().kind(), ErrorKind::BadInput);
}
