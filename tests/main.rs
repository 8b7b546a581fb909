//! The tests of the whole, as one program: each further program would be compiled and linked apart.

mod architecture;
mod class;
mod command_line;
#[cfg(feature = "cli")]
mod common;
mod difference_lessons;
mod docs;
mod euclid_lessons;
mod files;
mod frogs;
mod hardening;
mod heaps;
mod josephus;
mod long_output;
mod matches;
mod play;
mod released;
mod second_opinion;
#[path = "../src/seeded.rs"]
mod seeded;
mod server;
mod tables;
