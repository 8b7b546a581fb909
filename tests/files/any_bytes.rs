//! Any bytes as a file, however they arrive.
#![cfg(debug_assertions)]

use oyun::checks::{check_file, plain_answers};
use proptest::prelude::*;

#[test]
fn rows_do_not_depend_on_how_the_bytes_arrive() {
    let text = "Öklid ödevi\r\n\r\nA;B\r\n25;7\r\n3\r\n3;2\r\n";
    let wide: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, at_once) in (1..9).flat_map(|size| [(text.as_bytes(), size), (&wide, size)]) {
        let expected = ("first\nerror\nsecond\n".to_owned(), vec![5]);
        assert_eq!(plain_answers("euclid", bytes, at_once), Ok(expected), "{at_once} at once");
    }
}

#[test]
fn bytes_that_begin_with_a_zero_are_read_as_a_workbook() {
    let expected = ("first\nsecond\nerror\nfirst\n".to_owned(), vec![5]);
    assert_eq!(plain_answers("euclid", b"\0a,b\n25,7\n8,^\n=,2\n7,7", 1), Ok(expected));
}

/// Stray bytes among the pieces that tables are made of.
fn file() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "\n", "\r", "\r\n", ",", ";", "\t", " ", "\"", "(", ")", "\\", "7", "25", "a", "b",
        "more2", "Name", "İ", "\u{a0}", "\u{feff}", "sep=;", "a,b\n", "5 8\n", "n,step\n", "n",
        "save", "\u{1b}", "^", "<", "=", "0", "2\n", "survivor",
    ];
    let piece = prop::sample::select(pieces.to_vec()).prop_map(|piece| piece.as_bytes().to_vec());
    let part = prop_oneof![12 => piece, 1 => any::<u8>().prop_map(|byte| vec![byte])];
    prop_oneof![
        4 => prop::collection::vec(part.clone(), 0..40).prop_map(|parts| parts.concat()),
        1 => prop::collection::vec(part, 0..40).prop_map(|parts| [vec![0], parts.concat()].concat()),
        1 => prop::collection::vec(any::<u8>(), 0..60),
    ]
}

proptest! {
    #![proptest_config(crate::seeded::seeded(2000))]

    #[test]
    fn any_bytes_end_in_rows_or_a_worded_error(mode: u8, bytes in file()) {
        check_file(mode, &bytes);
    }
}
