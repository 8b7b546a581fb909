use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use super::{ROWS, gives, oyun, run, says};

#[test]
fn rows_in_every_dress() {
    for text in [
        "41 3\n10 2",
        "\u{feff}n,step\r\n41,3\r\n10,2\r\n",
        "STEP\tN\r3\t41\r2\t10\r",
        "sep=;\nÖdev 3, 2024;;\n;;\nn;k;\n41,0;3;\n;;\n10.0;2;\n",
        "2024\n\n\"n\", \"step\"\n \"41\" ,\u{a0}3\n\n10,2\n",
        ",n,step\n,41,3\n,10,2\n",
        "n,step,survivor\n41,3,31\n10,2,5\n",
        "max(41,2)   3\n 10 n/5 \n",
    ] {
        gives(ROWS, text, "31|5");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            gives(
                ROWS,
                format!("\u{feff}{}", text.trim_start_matches('\u{feff}'))
                    .encode_utf16()
                    .flat_map(order)
                    .collect::<Vec<_>>(),
                "31|5",
            );
        }
    }
}

#[test]
fn columns_are_named_or_left_open() {
    gives("josephus 41 --from file", "3\n2\n", "31|19");
    gives("josephus who --from file --columns turn,_,n --skip-rows 1", "1\n3 x 10\n", "6");
    gives("josephus --from file", "n,reverse\n10,yes\n10,\n", "7|5");
    gives("difference length --from file", "1 2 9\n", "6");
    gives("frogs solve --from file", "Board,forward-only\nAA_BB,1\n", "8");
    gives("euclid move --from file", "a,b,more2,more1\n0,0,2,1\n", "0 0 1 0");
    let listed = run("josephus find-step 200 --save 1,100", "").1;
    gives("josephus find-step 200 --from file", "save\n1 100\n", &listed);
}

#[test]
fn doubtful_columns_are_refused() {
    says(ROWS, "n,stpe\n41,3\n", 2, "", "\"stpe\" names no argument");
    says(ROWS, "every,people\n3,41\n", 2, "", "--columns");
    says(ROWS, "n,Step size\n41,3\n", 2, "", "\"Step size\" names no argument");
    says(ROWS, "41 3 7\n", 2, "", "--columns");
    says(ROWS, "n,zero_based\n41,1\n41,0\n", 2, "18|error", "cannot be a column");
    says(ROWS, "n,step\n\n", 2, "", "no rows");
    says("josephus --from file --columns step,n", "n,step\n41,3\n", 2, "", "--skip-rows 1");
    for option in ["--columns n", "--skip-rows 1", "--column 1", "--until 0", "--without Ada"] {
        says(&format!("josephus 5 {option}"), "", 2, "", "only with");
    }
}

#[test]
fn a_bad_row_keeps_its_place() {
    says(ROWS, "41 3\n7\n\"4 2\n10 2\n", 2, "31|error|error|5", "line 2");
    says(ROWS, "oops\n41\n", 2, "error|19", "line 1");
}

#[test]
fn a_line_past_the_limit_stops_the_reading() {
    says(
        ROWS,
        format!("41\n{}\n10\n", "1".repeat(33 << 20)),
        3,
        "",
        "line 2: the line is too long",
    );
}

#[test]
fn a_pipe_is_answered_row_by_row() {
    let mut command = oyun("josephus --from -");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (send, receive) = mpsc::channel();
    std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| send.send(line)));
    for (row, answer) in [("5\n", "3"), ("41\r", "19"), ("\n10\n\n", "5")] {
        input.write_all(row.as_bytes()).unwrap();
        assert_eq!(receive.recv_timeout(Duration::from_secs(60)).unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_unknown_column_is_skipped_with_a_warning() {
    says(
        ROWS,
        "n,step,note\n41,3,x\n10,2,\n",
        0,
        "31|5",
        "\"note\" names no argument, and was skipped",
    );
    says(ROWS, "pupil_id;n;Seen;k\n17;41;2026-01-05;3\n", 0, "31", "\"Seen\"");
    says(ROWS, "name,n,step\nIvy,41,3\n", 0, "31", "");
    says(ROWS, "n,step,note\n41,3\n", 0, "31", "\"note\"");
}

#[test]
fn a_heading_means_what_it_does_in_this_game() {
    gives("heaps --take 1,2 --from file", "n\n3\n4\n", "second|first");
    says("difference --from file", "a,b,c\n4,6,7\n", 2, "", "\"c\" names no argument");
    says(ROWS, "a,b\n41,3\n", 2, "", "\"a\" names no argument");
}

#[test]
fn a_quoted_line_break_makes_no_row() {
    let columns = "josephus --from file --columns n,step,_";
    gives(columns, "41,3,\"one\r\n\r\n\"\"two\"\"\"\r\n10,2,\r\n", "31|5");
    says(columns, "41,3,\"see\n9,2,y\"\n10,2,\n", 0, "31|5", "look like rows");
    says(columns, "41,3,\"oops\n9,2,\"y\"\n10,2,\n", 2, "error|3|5", "never closed");
}

#[test]
fn a_judge_marks_the_end_with_a_row() {
    gives("euclid --from file --until 0~0", "25 7\n3 2\n0  0\nrubbish\n", "first|second");
    gives("euclid --from file --until 0~0", "25,7\n0,0\n", "first");
    gives("josephus --from file --until -1", "41 3\n-1\n", "31");

    gives("euclid --from file", "0 0\n25 7\n", "second|first");
}

#[test]
fn a_judge_counts_the_rows_first() {
    gives(ROWS, "3\n5\n7\n9\n", "3|3|7|3");
    gives("josephus --from file --skip-rows 1", "2\n41\n10\n", "19|5");
    gives("josephus --from file --skip-rows 0", "2\n41\n10\n", "1|19|5");
    gives(ROWS, "n\n2\n41\n10\n", "1|19|5");
}

#[test]
fn a_label_numbers_the_answers() {
    gives("josephus --from file --label Case~#:~", "41\n\n10\n", "Case 1: 19|Case 2: 5");
    says("josephus --from file --label #.", "0\n10\n", 2, "1.error|2.5", "line 1");
    gives("josephus 5..7 --label #=", "", "1=3|2=5|3=7");
    gives("josephus order 4 --label #:~", "", "1: 2 4 3 1");
    says("josephus 5..7 --label # -f csv", "", 2, "", "only with");
}

#[test]
fn rows_of_numbers_may_differ_in_length() {
    let rows = ["1 2 9", "4 6", "3 6 9 30", "2 4 12"];
    let alone = rows.map(|row| run(&format!("difference length {row}"), "").1);
    gives("difference length --from file", rows.join("\n"), &alone.join("|"));
    let table = "a,b,more1,length|4,6,,1|1,2,9,6";
    gives("difference length --from file -f csv", "4,6,\n1,2,9\n", table);
    gives("difference length --from file", table.replace('|', "\n"), "1|6");
    gives("heaps --from file", "3 3\n1\n1 2 4 5 2\n1 2 3\n", "second|first|second|second");
    gives("heaps --from file -f csv", "3 3\n1\n", "a,b,winner|3,3,second|1,,first");
    says("heaps --from file", "a,b,c\n1,,1\n1,1,\n", 2, "error|second", "item 2");
    says("euclid --from file", "a,b\n25,7\n1,2,3\n", 2, "first|error", "3 cells");
}
