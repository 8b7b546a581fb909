//! The program on a machine that is short of memory or disk, or that stops it halfway.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;

use crate::common::{Run, shell};

/// Runs `line` beside a file `old`, and checks that the folder is left as it was.
fn leaving_no_trace(line: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old"), "kept").unwrap();
    let run = shell(line, folder.path(), "");
    assert_eq!(fs::read_to_string(folder.path().join("old")).unwrap(), "kept", "{line}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "{line}");
    run
}

#[test]
fn a_failed_write_is_a_clear_error_and_spoils_no_file() {
    let cases = [
        ("oyun josephus 41 3 > /dev/full", "the disk is full"),
        ("oyun --help > /dev/full", "the disk is full"),
        ("oyun frogs draw 3 -o /dev/full", "the disk is full"),
        ("oyun frogs draw 3 -o nowhere/new", "no such file or folder"),
        ("oyun frogs draw 3 -o .", "it is a folder"),
        ("trap '' XFSZ; ulimit -f 1; oyun frogs draw 3 -o old", "cannot write old"),
    ];
    for (line, cause) in cases {
        let run = leaving_no_trace(line);
        assert!(run.status == 2 && run.stderr.contains(cause), "{line}: {}", run.stderr);
    }
}

#[test]
fn a_run_that_is_killed_leaves_nothing_behind() {
    let run = leaving_no_trace("ulimit -c 0; ulimit -f 1; oyun frogs draw 3 -o old; kill -l $?");
    assert_eq!(run.words(), "XFSZ");
}

#[test]
fn a_closed_pipe_ends_an_endless_table_quietly() {
    let run = leaving_no_trace("{ oyun josephus 1..1e18 -f plain; echo $? >&2; } | head -1");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("1\n", "0\n"));
}

#[test]
fn a_file_is_replaced_whole_with_its_permissions_even_under_dev() {
    let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let line = "umask 022; seq 99 > old; chmod 640 old; \
        for file in old new; do oyun josephus 5 -f plain -o \"$PWD/$file\"; done";
    shell(line, folder.path(), "");
    for (name, mode) in [("old", 0o640), ("new", 0o644)] {
        let path = folder.path().join(name);
        assert_eq!(fs::read_to_string(&path).unwrap(), "3\n");
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, mode);
    }
}

const OTHER_USER: u32 = 65534;

/// Has `runner` replace a file with set-ID bits. Gives whether its owner stayed, and its new mode.
fn replaced_by(runner: &str, owner: Option<u32>) -> (bool, u32) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, "old").unwrap();
    chown(&path, owner, owner).expect("only root can give a file away");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o6755)).unwrap();
    let before = fs::metadata(&path).unwrap();
    let run = shell(&format!("{runner} oyun josephus 5 -f plain -o old"), folder.path(), "");
    let after = fs::metadata(&path).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "3\n", "{}", run.stderr);
    ((before.uid(), before.gid()) == (after.uid(), after.gid()), after.mode() & 0o7777)
}

#[test]
fn ones_own_file_keeps_its_set_id_bits() {
    assert_eq!(replaced_by("", None), (true, 0o6755));
}

#[test]
#[ignore = "needs root, which .ci/run gives it"]
fn anothers_file_keeps_its_owner_or_else_loses_its_set_id_bits() {
    assert_eq!(replaced_by("", Some(OTHER_USER)), (true, 0o6755));
    let without_chown = "setpriv --bounding-set -chown --inh-caps -chown";
    assert_eq!(replaced_by(without_chown, Some(OTHER_USER)), (false, 0o755));
}

#[test]
fn other_hard_links_keep_the_old_contents() {
    let folder = tempfile::tempdir().unwrap();
    let line = "echo kept > old; ln old other; oyun josephus 5 -f plain -o old; cat old other";
    assert_eq!(shell(line, folder.path(), "").words(), "3 kept");
}

#[test]
fn a_link_is_written_through_even_before_its_file_exists() {
    let folder = tempfile::tempdir().unwrap();
    let line = "mkdir in; ln -s in/second first; ln -s ../file in/second; \
        for n in 5 7; do oyun josephus $n -f plain -o first; cat file; done; \
        ln -s loop loop; oyun josephus 5 -o loop; echo $?; readlink first loop";
    assert_eq!(shell(line, folder.path(), "").words(), "3 7 2 in/second loop");
}

#[test]
fn lack_of_memory_is_an_error_with_or_without_force() {
    let questions = [
        "josephus '10^10^10'",
        "josephus 'fib(10^12)'",
        "josephus arrange 1e15 3",
        "josephus 1e9 --steps '2^6600000,1..9000'",
        "euclid 'fib(1e5)' 'fib(1e5+1)' --by-search",
    ];
    for question in questions {
        for force in ["", "--force"] {
            let line = format!("ulimit -v 200000; oyun {question} {force}");
            let run = shell(&line, Path::new("."), "");
            assert!(run.status == 3 && run.stdout.is_empty(), "{line}: {}", run.stderr);
        }
    }
}

/// The cap is just above what the program needs to start, which depends on how it was built.
#[test]
fn a_long_number_with_no_memory_left_is_an_error() {
    let within = |mib: u32, question: &str| {
        let line = format!("ulimit -c 0; ulimit -v {}; oyun {question}; echo $?", mib << 10);
        shell(&line, Path::new("."), "")
    };
    let least = (4..400).find(|&mib| within(mib, "frogs 3 -f plain").words() == "15 0").unwrap();
    for mib in [least + 1, least + 4] {
        let run = within(mib, "frogs '10^1999999'");
        assert_eq!(run.words(), "3", "{}", run.stderr);
        assert!(run.stderr.starts_with("oyun: ") && run.stderr.contains("than the system gives"));
    }
}
