//! Games in the terminal, played through a pipe.
#![cfg(feature = "cli")]

use crate::common::typing;

fn says(line: &str, input: &str, in_order: &[&str]) {
    let run = typing(line, &input.replace('|', "\n"));
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{line}");
    let words = run.words();
    let mut rest = words.as_str();
    for part in in_order {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no \"{part}\" in its place in:\n{}", run.stdout))
            .1;
    }
}

#[test]
fn each_game_is_played_to_its_end_in_both_languages() {
    says(
        "josephus play 7",
        "7|3||lap|solve",
        &["seat 2 leaves", "left are seats 3 and 7", "You lasted to the end", "friend lasted"],
    );
    says(
        "josephus play --names Ada,Can,Çağla --lang tr",
        "Can||çöz",
        &["Sona Çağla kaldı", "Siz 1. turda çıktınız"],
    );
    says("frogs play 1", "1|3|2", &["Solved in 3 moves: it cannot be done in fewer"]);
    says("frogs play 1 --lang tr", "1|2|1|3|2|çık", &["5 hamlede çözüldü", "3 hamledir"]);
    says("difference play 16 40", "first|40-16|32", &["The computer plays 24 − 16 = 8", "You win"]);
    says(
        "difference play 16 40 --lang tr",
        "KİŞİ|24|8|32",
        &["İkinci oyuncunun hamlesi", "Birinci oyuncu kazandı"],
    );
    says("euclid play 51 30", "1|21|12|0", &["You win"]);
    says("euclid play 51 30 --lang tr", "ikinci|9|3", &["Bilgisayar kazandı"]);
}

#[test]
fn an_illegal_move_gets_its_reason_and_another_try() {
    says(
        "euclid play 51 30 --computer none",
        "20|1/0|21",
        &["31 is not a multiple of 30", "divides by zero", "plays 51 − 1·30 = 21"],
    );
    says("frogs play 2", "1|9|2", &["own colour", "no such cell", "slides from cell 2"]);
}

#[test]
fn undo_redo_and_back_to_the_mistake() {
    let parts = [
        "The computer wins",
        "The first mistake was move 3",
        "21 and 9",
        "Took back 2",
        "51 and 30",
        "nothing to undo",
        "21 and 9",
        "You win",
    ];
    says("euclid play 51 30 --computer second", "21|3|mistake|undo|undo|redo|12|0", &parts);
}

#[test]
fn hints_are_graded_and_nothing_is_given_away_unasked() {
    let after = |input: &str| typing("euclid play 21 9 --computer second", input).words();
    assert!(!after("").contains("win from") && !after("hint\n").contains("12"));
    assert!(after("hint\nhint\n").contains("= 12") && !after("hint\nhint\n").contains("golden"));
    assert!(after("hint\nhint\nhint\n").contains("golden"));
}

#[cfg(unix)]
#[test]
fn the_printed_command_resumes_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let board = |stdout: &str| stdout.rsplit("\n\n").next().unwrap().to_owned();
    for (line, input) in [
        ("oyun euclid play --level easy", "person\n"),
        ("oyun euclid play 'fib(20)' '10^3' --level easy --misere", "second\n"),
        ("oyun difference play 30 7 --lang tr", "birinci\n23\n"),
        ("oyun frogs play 2 3 --gaps 2 --forward-only", "2:3\n"),
        ("oyun josephus play --names \"O'Neil,2,1,Ada Su,Eda\" -k 't+1'", "Ada Su\n2\n\n"),
    ] {
        let left = crate::common::shell(line, folder.path(), input).stdout;
        let resumed = crate::common::shell(left.lines().last().unwrap(), folder.path(), "").stdout;
        let (left, resumed) = (board(&left), board(&resumed));
        assert_eq!(left.lines().next(), resumed.lines().next(), "{line}");
        assert_eq!(left.lines().last(), resumed.lines().last(), "{line}");
    }
}
