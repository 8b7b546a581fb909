//! The short cuts for long `plain` output give what the other formats give one value at a time.
#![cfg(feature = "cli")]

use crate::common::oyun;

fn same_as_bfile(question: &str, lines: usize) {
    let (plain, bfile) =
        (oyun(&format!("{question} -f plain")), oyun(&format!("{question} -f bfile")));
    let values = bfile.stdout.lines().map(|line| line.rsplit(' ').next().unwrap());
    assert!(plain.stdout.lines().eq(values), "{question}");
    assert_eq!((plain.stdout.lines().count(), plain.status), (lines, bfile.status), "{question}");
}

#[test]
fn tables_of_survivors() {
    same_as_bfile("josephus 1..10000 3", 10_000);
    same_as_bfile("josephus 0..5000 --zero-based", 5001);
    same_as_bfile("josephus -k 1..5 7..4200", 5 * 4194);
    same_as_bfile("josephus 1..30 1..4", 120);
    same_as_bfile("josephus 1..300 n+1", 300);
    same_as_bfile("josephus 1..300 3 --reverse", 300);
    same_as_bfile("josephus 2^64-20..2^64+20 3", 41);
}

#[test]
fn streams_long_enough_for_a_second_thread() {
    same_as_bfile("josephus order 300000 1000 --zero-based", 300_000);
    same_as_bfile("frogs moves 500", 500 * 502);
}
