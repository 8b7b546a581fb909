//! How a game, a question and an option are declared, read and answered.
//!
//! The command line, files, the server and the bindings all ask through here, so they cannot disagree.

mod answer;
pub(crate) mod conjecture;
mod draft;
mod faults;
mod field;
mod game;
mod json;
mod numbers;
pub(crate) mod options;
pub(crate) mod proof;
mod question;
pub(crate) mod reading;
mod say;
mod seating;
mod spec;
mod stream;
mod texts;
mod value;
mod variables;

pub(crate) use answer::{Answer, Context, Memo, ROW_COST, Wanted, affordable};
pub(crate) use draft::{Draft, Typed};
pub(crate) use faults::{Expected, QuestionFault};
pub(crate) use field::{Choice, Declaration, Field, Form, Usual, choice, fields};
pub(crate) use game::{GameSpec, Topic};
pub(crate) use json::Members;
pub(crate) use numbers::Numbers;
pub(crate) use question::{Arg, Question, Slot};
pub(crate) use reading::MAX_NAMES;
pub(crate) use seating::Seating;
pub(crate) use spec::{Console, Live, Reply, Shape, Spec};
pub(crate) use stream::Words;
pub(crate) use texts::Texts;
pub use value::Ruling;
pub(crate) use value::{Items, Pattern, Stream, Value};
pub(crate) use variables::Variable;
