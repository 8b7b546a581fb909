//! Files as people save them, through the real program.
#![cfg(feature = "cli")]

mod any_bytes;
mod doubts;
mod names;
mod rows;
mod spreadsheets;
mod workbooks;

use std::process::Command;

/// `~` is a space within a word.
fn oyun(command: &str) -> Command {
    let mut oyun = Command::new(env!("CARGO_BIN_EXE_oyun"));
    oyun.args(command.split(' ').map(|word| word.replace('~', " "))).env("LC_ALL", "C");
    if !command.contains(" -f ") {
        oyun.args(["-f", "plain"]);
    }
    oyun
}

/// Runs in a folder where `file` holds `bytes`. Gives the status, the lines joined by `|`, and stderr.
fn run(command: &str, bytes: impl AsRef<[u8]>) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), bytes).unwrap();
    let output = oyun(command).current_dir(&folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let lines = text(output.stdout).trim_end().replace('\n', "|");
    (output.status.code().unwrap(), lines, text(output.stderr))
}

#[track_caller]
fn gives(command: &str, bytes: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(run(command, bytes), (0, expected.into(), String::new()));
}

#[track_caller]
fn says(command: &str, bytes: impl AsRef<[u8]>, status: i32, expected: &str, words: &str) {
    let (code, out, err) = run(command, bytes);
    assert_eq!((code, out.as_str()), (status, expected), "{err}");
    assert!(err.contains(words), "{err}");
}

const ROWS: &str = "josephus --from file";
const NAMES: &str = "josephus order 1 --names file";

#[test]
fn arguments_come_from_files() {
    gives("josephus @file 3", "\u{feff}\"41\";;\r\n\r\n", "31");
    gives("josephus @file", "10\\\n25\n", "3");
    gives("josephus check 7 3 --finished --moves @file", "3, 6\n2 7\n5\n1\n", "ok");
    gives("frogs solve @file", "AA_BB\n", "8");
    let rows = run("frogs solve AA#/A_B/#BB", "").1;
    gives("frogs solve @file", "AA#\nA_B\n#BB\n", &rows);
    says("josephus @file", "41\n3\n", 2, "", "2 lines");
    says("josephus 9 --steps @file", "3,,4\n", 2, "", "item 2");
}

#[test]
fn what_is_not_text_is_refused() {
    for command in [ROWS, NAMES, "josephus @file"] {
        says(command, b"PK\x03\x04\x14\0", 2, "", "as CSV");
        says(command, b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", 2, "", "as CSV");
        says(command, [0; 100], 2, "", "not plain text");
        says(&format!("{command} --lang tr"), b"%PDF-1.7\n", 2, "", "düz metin değil");
    }
    says(NAMES, "A\n".repeat(1_000_100), 3, "", "1000000");
}

#[test]
fn lists_may_come_in_brackets() {
    for list in [
        "[2, 4, 1, 5, 3]\n",
        "(2,4,1,5,3)",
        "{2, 4, 1, 5, 3}",
        "[2 4 1 5 3]",
        "[\n  2,\n  4,\n  1\n]",
    ] {
        gives("josephus check 5 --moves @file", list, "ok");
    }
    gives("josephus check 5 --moves [2,~4,~1]", "", "ok");
    let steps = run("josephus 9 --steps 3,1,4", "").1;
    gives("josephus 9 --steps [3,~1,~4]", "", &steps);
    gives("josephus 9 --steps (1+2),1,(2+2)", "", &steps);
    gives("josephus 9 --steps @file", "[3, 1, 4]", &steps);
    gives("josephus --from file", "n,steps\n9,[3, 1, 4]\n", &steps);
    gives("josephus order 1 --names ['Ada',~'Can']", "", "Ada|Can");
    gives("josephus check --names Ada,Can,Ece --moves @file", "['Can', 'Ada']", "ok");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let name = std::ffi::OsStr::from_bytes;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name(b"s\xfdn\xfdf")), "41\n").unwrap();
    for (command, file) in [("josephus --from", &b"s\xfdn\xfdf"[..]), ("josephus", b"@s\xfdn\xfdf")]
    {
        let mut oyun = Command::new(env!("CARGO_BIN_EXE_oyun"));
        oyun.args(command.split(' ')).arg(name(file)).args(["-f", "plain", "-o"]);
        assert!(oyun.arg(name(b"\xe7")).current_dir(&folder).status().unwrap().success());
        assert_eq!(std::fs::read(folder.path().join(name(b"\xe7"))).unwrap(), b"19\n");
    }
    let names = oyun("josephus").arg("--names").arg(name(b"I\xfe\xfdl,Can")).output().unwrap();
    assert_eq!(names.status.code(), Some(2));
}
