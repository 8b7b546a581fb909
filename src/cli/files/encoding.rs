//! Which encoding a file has.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::Origin;
use crate::Lang;

/// More bytes than this make the guess slower, and no better.
const ENOUGH_TO_GUESS: usize = 1 << 16;

/// The one that a byte-order mark names, or else the detector's guess, which is told.
pub(super) fn of(start: &[u8], is_all: bool, origin: &Origin) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector
        .feed(&start[..start.len().min(ENOUGH_TO_GUESS)], is_all && start.len() <= ENOUGH_TO_GUESS);
    let hint = (origin.lang == Lang::Tr).then_some(&b"tr"[..]);
    let encoding = detector.guess(hint, Utf8Detection::Allow);
    if encoding != UTF_8 {
        origin.warn(say!(file_guessed_encoding, name = encoding.name().replace("win", "Win")));
    }
    encoding
}
