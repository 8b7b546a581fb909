//! The Josephus circle or row with its order.

mod lines;
mod ring;
mod sawtooth;
mod scene;

use unicode_width::UnicodeWidthChar;

use super::say::{seats_of, who};
use super::theory::{Circle, Layout, Step, StepKind};
use crate::Moment;
use crate::ask::Seating;
use crate::words::Text;
use crate::words::prose::wrap_to;
use crate::words::shorten::digits;
use crate::{Budget, Int, Lang, Result};
use lines::Lines;
use ring::Ring;
pub(crate) use sawtooth::{MOST_SIZES, draw_sawtooth};
use scene::Scene;

const CAPTION_WIDTH: usize = 80;
/// Only a name longer than this is shortened, or it would shrink the whole picture.
const LONGEST_NAME: usize = 40;
const LONGEST_STEP: usize = 24;

pub(crate) fn step_in_brief(step: &Step) -> Text {
    let clipped = |text: &str| clipped(text, LONGEST_STEP);
    match step.kind() {
        StepKind::Every(step) => say!(josephus_step, step = clipped(&digits(step).0)),
        StepKind::Formula(step) => say!(josephus_step, step = clipped(step.formula.text())),
        StepKind::Deal(pattern, _) => say!(josephus_deal, pattern = clipped(pattern)),
        StepKind::Cycle(period) => {
            let steps = period.steps().take(LONGEST_STEP / 2).map(|step| digits(&step).0);
            say!(josephus_steps, steps = clipped(&steps.collect::<Vec<_>>().join(", ")))
        }
    }
}

/// Cuts text that is wider than `columns`, and marks the cut.
fn clipped(text: &str, columns: usize) -> String {
    let mut width = 0;
    let too_wide = |&(_, letter): &(usize, char)| {
        width += letter.width().unwrap_or(1).max(1);
        width > columns
    };
    match text.char_indices().find(too_wide) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

/// Short labels, of which no two are alike unless the names are.
fn shortened(names: &[String], longest: usize) -> Vec<String> {
    let both_ends = |name: &str| {
        let backwards = clipped(&name.chars().rev().collect::<String>(), longest / 2);
        let end: String = backwards.trim_end_matches('…').chars().rev().collect();
        clipped(name, longest / 2) + &end
    };
    let cuts: [&dyn Fn(&str) -> String; 2] = [&|name| clipped(name, longest), &both_ends];
    let label = |name: &String| {
        let is_its_own = |cut: &&&dyn Fn(&str) -> String| {
            names.iter().all(|other| other == name || cut(other) != cut(name))
        };
        let cut = cuts.iter().find(is_its_own).filter(|_| cuts[0](name) != *name);
        cut.map_or_else(|| name.clone(), |cut| cut(name))
    };
    names.iter().map(label).collect()
}

/// What is drawn.
pub(crate) struct Drawing<'a> {
    pub(crate) circle: &'a Circle,
    /// How many are left when the count stops.
    pub(crate) last: &'a Int,
    pub(crate) seating: &'a Seating,
    pub(crate) moment: &'a Moment,
    /// On a handout, a circle too large to write on is opened out into lines.
    pub(crate) is_handout: bool,
}

impl<'a> Drawing<'a> {
    /// Seats by number, until one is left.
    pub(crate) fn plain(circle: &'a Circle, moment: &'a Moment) -> Self {
        static ONE: Int = Int::ONE;
        Self { circle, last: &ONE, seating: &Seating::FromOne, moment, is_handout: false }
    }

    /// Whether a sheet has room for the names beside the seats.
    pub(crate) fn fits_names(&self, budget: &Budget) -> Result<bool> {
        let scene = Scene::of(self.circle, self.last, &Moment::Blank, budget)?;
        Ok(Lines::new(&scene, self.seating).fits_a_sheet())
    }

    pub(crate) fn draw(&self, lang: Lang, budget: &Budget) -> Result<String> {
        let scene = Scene::of(self.circle, self.last, self.moment, budget)?;
        let seating = &match self.seating {
            Seating::Named(names) => Seating::Named(shortened(names, LONGEST_NAME).into()),
            numbered => numbered.clone(),
        };
        let (ring, lines) = (Ring::new(&scene, seating, lang), Lines::new(&scene, seating));
        let (people, is_row) = (scene.people, scene.is_row);
        let in_lines = is_row || (self.is_handout && !ring.fits_a_sheet());
        let runs_on = (in_lines && (lines.wraps() || !is_row))
            .then(|| say!(josephus_picture_runs_on, row = is_row));
        let captions = runs_on.into_iter().chain(self.captions(&scene, self.seating, in_lines));
        let captions: Vec<_> =
            captions.map(|caption| wrap_to(&lang.say(&caption), CAPTION_WIDTH)).collect();
        let captions: Vec<_> =
            captions.iter().flat_map(|text| text.lines()).map(String::from).collect();
        let people = say!(josephus_crowd, count = people, row = is_row);
        let title = match self.is_handout {
            // A handout states the rules itself.
            true => say!(josephus_picture_order),
            false => say!(josephus_picture_title, people, step = step_in_brief(self.circle.step())),
        };
        let canvas = if in_lines { lines.paint() } else { ring.paint() };
        Ok(canvas.finish(&lang.say(&title), &captions))
    }

    fn captions(&self, scene: &Scene, seating: &Seating, in_lines: bool) -> Vec<Text> {
        let (circle, mut captions) = (self.circle, Vec::new());
        if matches!(self.moment, Moment::After(_)) {
            captions.push(say!(
                josephus_picture_after,
                turns = scene.gone.len(),
                row = scene.is_row
            ));
        }
        if let Some((seat, _)) = scene.arrow {
            let seat = Int::from(seat + 1);
            captions.push(match circle.first_seat() {
                Some(first) if *first == seat => {
                    say!(josephus_picture_outright, who = who(&seat, seating))
                }
                _ => say!(josephus_picture_says_one, who = who(&seat, seating)),
            });
            captions.extend(match circle.shape() {
                _ if self.is_handout => None,
                Layout::Ring => circle.bounces().then_some(say!(josephus_picture_bounces)),
                Layout::Row => Some(say!(josephus_picture_turns_at_ends)),
                Layout::RowAfresh => Some(say!(josephus_picture_afresh)),
            });
        }
        captions.extend(scene.blank.then_some(say!(josephus_picture_fill_in, last = scene.last)));
        if !scene.gone.is_empty() {
            captions.push(if in_lines {
                say!(josephus_picture_beneath)
            } else {
                say!(josephus_picture_inner_ring)
            });
        }
        let seats: Vec<Int> = scene.left.iter().map(|seat| (seat + 1).into()).collect();
        captions.extend(match &seats[..] {
            [] => None,
            [seat] => Some(say!(josephus_picture_survivor, who = who(seat, seating))),
            _ => Some(say!(josephus_picture_left, seats = seats_of(seating, &seats))),
        });
        captions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;
    use crate::words::canvas::LIGHT;
    use scene::MOST_PEOPLE;

    fn picture(circle: &Circle, seating: &Seating, moment: Moment) -> Result<String> {
        Drawing { seating, ..Drawing::plain(circle, &moment) }.draw(Lang::En, &Budget::default())
    }

    #[test]
    fn the_manual_shows_what_is_drawn() {
        let manual = include_str!("../../../../docs/pictures/josephus.svg");
        let drawn =
            picture(&Circle::new(41, 3).unwrap(), &Seating::FromOne, Moment::Whole).unwrap();
        // The last digit of a coordinate may depend on the system's sine.
        let words = |svg: &str| -> Vec<String> {
            svg.lines().filter_map(|line| Some(line.split_once('>')?.1.to_owned())).collect()
        };
        assert_eq!(words(&drawn), words(manual));
    }

    #[test]
    fn a_moment_shows_who_counts_next() {
        let scene = |circle: &Circle, turns: u64| {
            let scene =
                Scene::of(circle, &Int::ONE, &Moment::After(turns.into()), &Budget::default())
                    .unwrap();
            (scene.gone, scene.arrow, scene.left.first().copied())
        };
        let circle = Circle::new(5, 3).unwrap();
        assert_eq!(scene(&circle, 0), (vec![], Some((0, false)), None));
        assert_eq!(scene(&circle, 3), (vec![2, 0, 4], Some((1, false)), None));
        assert_eq!(scene(&circle, 4), (vec![2, 0, 4, 1], None, Some(3)));
        assert_eq!(scene(&circle.bounce(), 1), (vec![2], Some((1, true)), None));
        let row = Circle::new(5, 2).unwrap().shaped(Layout::Row).unwrap();
        assert_eq!(scene(&row, 2), (vec![1, 3], Some((4, true)), None));
        assert_eq!(scene(&row.reverse(), 0), (vec![], Some((4, true)), None));
    }

    #[test]
    fn the_count_stops_with_the_last_two_standing() {
        let legend = Circle::new(41, 3).unwrap();
        let scene = |moment| Scene::of(&legend, &2.into(), &moment, &Budget::default());
        let whole = scene(Moment::Whole).unwrap();
        assert_eq!((whole.gone.len(), whole.left), (39, vec![15, 30]));
        assert!(scene(Moment::After(38.into())).unwrap().left.is_empty());
        assert!(scene(Moment::After(40.into())).is_err());
    }

    #[test]
    fn names_that_differ_keep_labels_that_differ() {
        let names = ["Abdurrahman Karaosmanoğlu", "Abdurrahman Karaoslan", "Ada", "Ada"];
        let middle =
            ["Abdurrahman Karaosman A. Karaosmanoğlu", "Abdurrahman Karaosman B. Karaosmanoğlu"];
        let names: Vec<_> = names.into_iter().chain(middle).map(String::from).collect();
        let labels = shortened(&names, 18);
        assert_eq!(labels.iter().collect::<std::collections::HashSet<_>>().len(), 5, "{labels:?}");
        assert_eq!(labels[1], "Abdurrahm…Karaoslan");
    }

    #[test]
    fn a_handout_and_its_key_have_names_in_full() {
        let names = ["Ada", "Can", "Abdurrahman Karaosmanoğlu"].map(String::from);
        let (circle, seating) = (Circle::new(3, 2).unwrap(), &Seating::Named(names.into()));
        let key = Drawing { seating, is_handout: true, ..Drawing::plain(&circle, &Moment::Whole) };
        let key = key.draw(Lang::En, &Budget::default()).unwrap();
        assert!(
            key.contains(">Karaosmanoğlu<")
                && key.contains("Abdurrahman Karaosmanoğlu")
                && !key.contains('…'),
            "{key}"
        );
    }

    #[test]
    fn a_handout_gives_nothing_away_and_names_stay_text() {
        let names = Seating::Named(["<b>Ada", "Can & Su"].map(String::from).into());
        let blank = picture(&Circle::new(2, 2).unwrap(), &names, Moment::Blank).unwrap();
        assert!(blank.contains("&lt;b&gt;Ada") && blank.contains("Can &amp; Su"));
        assert!(!blank.contains("<b>") && !blank.contains("survivor") && !blank.contains(LIGHT));
    }

    #[test]
    fn a_crowd_or_a_turn_past_the_end_is_refused() {
        let kind = |people: usize, moment| {
            let drawn = picture(&Circle::new(people, 2).unwrap(), &Seating::FromZero, moment);
            drawn.err().map(|error| error.kind())
        };
        assert_eq!(kind(MOST_PEOPLE, Moment::Whole), None);
        assert_eq!(kind(MOST_PEOPLE + 1, Moment::Whole), Some(ErrorKind::OverLimit));
        assert_eq!(kind(5, Moment::After(6.into())), Some(ErrorKind::BadInput));
    }
}
