//! What a class may hold. `docs/class.md` states these.

pub(super) const CLASSES: usize = 50;
pub(super) const PUPILS: usize = 60;
/// Devices that wait for the teacher to say whose they are.
pub(super) const CLAIMS: usize = 60;
/// For a pupil's name and a class's title, in characters.
pub(super) const NAME: usize = 60;
pub(super) const LINK_BYTES: usize = 32 << 10;
pub(super) const PAGES: usize = 100;
/// For all of one pupil's pages.
pub(super) const NOTEBOOK_BYTES: usize = 128 << 10;
pub(super) const CASES: usize = 400;
/// For a case, a result, a vote or a move, in characters.
pub(super) const WORD: usize = 80;
/// For a prediction's question, in characters.
pub(super) const QUESTION: usize = 200;
pub(super) const CHOICES: usize = 8;
pub(super) const MOVES: usize = 500;
