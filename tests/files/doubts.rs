//! Rows and arguments that could be read in two ways.

use std::io::Write;
use std::process::Stdio;

use super::{ROWS, gives, oyun, run, says};

const HEAPS: &str = "heaps --from file";

/// Refused with no answer; and each of the two ways that the message names gives its own.
#[track_caller]
fn stops(command: &str, file: &str, options: &str, with_them: &str, as_it_is: &str) {
    says(command, file, 2, "", &format!("add {options}."));
    let typed = options.replace("\"0 0\"", "0~0");
    gives(&format!("{command} {typed}"), file, with_them);
    assert_eq!(run(&format!("{command} --as-is"), file).1, as_it_is);
}

#[test]
fn a_judges_file_is_answered_only_once_it_is_said_to_be_one() {
    stops(HEAPS, "2\n5 5\n3\n1 2 4\n", "--counted", "second|first", "first|second|first|first");
    stops(HEAPS, "2,5,5\n3,1,2,3\n", "--counted", "second|second", "first|first");
    stops(HEAPS, "1\n2\n5,5\n", "--skip-rows 1 --counted", "second", "first|first|second");
    stops(
        HEAPS,
        "2 5 5\n1\n0\n0\n",
        "--counted --until 0",
        "second|second",
        "first|first|second|second",
    );
    stops(ROWS, "2\n41\n10\n", "--skip-rows 1", "19|5", "1|19|5");
    stops("euclid --from file", "25 7\n0 0\n\n", "--until \"0 0\"", "first", "first|second");
    stops(ROWS, "1\n41 3\n0 0\n", "--skip-rows 1 --until \"0 0\"", "31", "1|error|error");
    stops(
        ROWS,
        "4\r\n41\r\n10\r\n\r\n9\r\n7\r\n0",
        "--skip-rows 1 --until 0",
        "19|5|3|7",
        "1|19|5|3|7|error",
    );
    gives(HEAPS, "1 1\n1 2\n", "second|first");
}

#[test]
fn a_count_with_a_rule_beside_it_is_no_game() {
    for file in ["4 2\n1 2 3 9\n", "2\n3 2\n1 2 3\n1 5\n7\n"] {
        says(HEAPS, file, 2, "", "\"n k\"");
        assert_eq!(run(&format!("{HEAPS} --as-is"), file).0, 0);
    }
    gives(HEAPS, "2 3\n4 4\n2 2\n1 5\n", "first|second|second|first");
}

#[test]
fn a_miscounted_case_keeps_its_place() {
    let counted = "heaps --from file --counted";
    says(counted, "3 1 2\n2 5 5\n", 2, "error|second", "the count is 3");
    says(counted, "2 5 5\n3\n", 2, "", "the rest seems to be missing");
    says(counted, "1\n2\n5 5\n", 2, "", "--skip-rows 1");
    gives("josephus --from file --counted", "2 41 3\n2\n10 2\n", "31|5");
}

#[test]
fn a_case_may_be_wider_than_a_spreadsheet() {
    let file = format!("20001\n{}7\n", "12 ".repeat(20_000));
    says(HEAPS, &file, 2, "", "--counted");
    gives("heaps grundy --from file --counted", &file, "7");
}

#[test]
fn a_pipe_ends_with_the_doubt_after_its_answers() {
    let mut command = oyun("euclid --from -");
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"25 7\n0 0\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--until"));
}

#[test]
fn a_column_of_numbers_must_name_something() {
    for (command, file, skipped) in [
        (ROWS, "n,each\n10,\n41,3\n", "5|19"),
        (ROWS, "n,backwards\n10,yes\n", "5"),
        (ROWS, "n,,step\n41,5,3\n", "31"),
        (HEAPS, "a,b,c,d,e\n1,1,2,2,5\n", "second"),
        (HEAPS, "n,k\n3,3\n", "first"),
    ] {
        says(command, file, 2, "", "names no argument");
        says(&format!("{command} --as-is"), file, 0, skipped, "");
    }
}

#[test]
fn groups_of_digits_may_be_one_heap_or_several() {
    for (typed, one) in [("120,120", "120120"), ("1~100~101", "1100101"), ("3,0", "3")] {
        for command in [format!("heaps grundy {typed}"), "heaps grundy @file".into()] {
            let file = typed.replace('~', " ");
            says(&command, &file, 2, "", "one number or several");
            gives(&format!("{command} --as-is"), &file, one);
        }
    }
    gives("heaps grundy 1,000,000", "", "1000000");
    gives("heaps grundy 1,2,4 8", "", "15");
    gives("heaps grundy @file", "1 2 4\n", "7");
    says("josephus @file", "41 100\n", 2, "", "one number or several");
    says(HEAPS, "5\n120,120\n", 2, "first|error", "one number or several");
    says(HEAPS, "1,000\n", 2, "error", "parts of one number");
    let reply = oyun::ask(r#"{"game":"heaps","a":"120,120"}"#, &oyun::Budget::default());
    assert!(reply.contains("one number or several"), "{reply}");
}

#[test]
fn lines_of_one_length_may_be_one_number_or_several() {
    let line = "7".repeat(50);
    says("josephus @file 1", format!("{line}\n{line}\n"), 2, "", "equally long");
    says(
        "josephus @file 1 --as-is",
        format!("{line}\n{line}\n"),
        0,
        &line.repeat(2),
        "one long value",
    );
    says("josephus @file 1", format!("{line}\n7\n"), 0, &format!("{line}7"), "one long value");
}
