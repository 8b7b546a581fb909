//! Runs the program as a user would.

pub mod server;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_oyun");

/// Whether what the docs show of the program is to be rewritten, and not compared.
pub fn is_updating() -> bool {
    std::env::var_os("OYUN_UPDATE").is_some()
}

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The output with every line end and run of spaces as one space.
    pub fn words(&self) -> String {
        self.stdout.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// `line` is split at its spaces.
pub fn oyun(line: &str) -> Run {
    typing(line, "")
}

pub fn typing(line: &str, input: &str) -> Run {
    finish(Command::new(PROGRAM).args(line.split_whitespace()), input)
}

/// Runs a line in a shell that has the program on its path.
pub fn shell(line: &str, folder: &Path, input: &str) -> Run {
    let paths = std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect::<Vec<_>>();
    let paths = std::iter::once(Path::new(PROGRAM).parent().unwrap().to_owned()).chain(paths);
    let path = std::env::join_paths(paths).unwrap();
    finish(Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(folder), input)
}

fn finish(command: &mut Command, input: &str) -> Run {
    let command = command.env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that refuses its arguments never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().expect("no signal ends the program"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
