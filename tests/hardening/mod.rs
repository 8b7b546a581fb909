//! No text, however odd or extreme, gets anything but an answer or a typed error.

mod meter;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod system;
mod targets;
mod vary;

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

fn seeded(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(7), None);
    ProptestConfig { cases, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

/// Up to `most` of the pieces, which are parted by `|`, in any order.
fn pieces(pieces: &'static str, most: usize) -> impl Strategy<Value = String> {
    let piece = proptest::sample::select(pieces.split('|').collect::<Vec<_>>());
    proptest::collection::vec(piece, 0..=most).prop_map(|pieces| pieces.concat())
}

fn varied_question() -> impl Strategy<Value = String> {
    let good = proptest::sample::select(vary::QUESTIONS.lines().collect::<Vec<_>>());
    (good, any::<u64>(), 1..4).prop_map(|(good, seed, changes)| {
        let (mut question, mut roll) = (serde_json::from_str(good).unwrap(), vary::dice(seed));
        (0..changes).for_each(|_| vary::vary(&mut question, &mut roll));
        Value::from(question).to_string()
    })
}

/// Tries a thousand texts. Refusing them all would pass any target, so `least` must be answered.
fn try_texts(texts: impl Strategy<Value = String>, target: fn(u8, &str) -> Value, least: u32) {
    let answered = Cell::new(0);
    let outcome = TestRunner::new(seeded(1000)).run(&(any::<u8>(), texts), |(mode, text)| {
        answered.set(answered.get() + u32::from(target(mode, &text).get("answer").is_some()));
        Ok(())
    });
    outcome.unwrap();
    assert!(answered.get() >= least, "only {} were answered", answered.get());
}

#[test]
fn numbers_and_formulas() {
    let any =
        pieces("0|1|2|7|000|.|,|_| |e|-|+|*|/|//|%|^|(|)|..|<|t|n|fib(|f(|gcd(|−|İ|φ|√|²|0b", 7);
    let likely = r"([1-9]|fib\([1-9]\)|\([2-9]-[01]\))([-+*%^]([1-7]|t|n)){0,2}";
    try_texts(prop_oneof![any, likely], targets::number, 250);
}

#[test]
fn formulas_about_tables() {
    let any = pieces("0|1|2|n|a|i|answer|f(n-1)|f(|)|+|-|/|%|²|=|<|φ|√|i=|..|,| and ", 5);
    let likely = "(answer|[12])([-+%](answer|[23]|a|n))?([=<][12])?";
    try_texts(prop_oneof![any, likely], targets::table, 100);
}

#[test]
fn boards() {
    let any = pieces("A|B|AB|t|_|_|-|#|/| |1|ß", 7);
    try_texts(prop_oneof![any, "[AB]{0,3}_[AB_]{1,3}", "A[A_#]_/[AB_]BB"], targets::board, 400);
}

#[test]
fn move_lists() {
    let any = pieces("1,|2,|4,|5,|7 |21;|9\n|3|0|:|-|2^64|Işıl|(|\u{1b}", 6);
    try_texts(any, targets::moves, 250);
}

#[test]
fn questions() {
    try_texts(varied_question(), |_, question| targets::question(question), 100);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn broken_json(question in varied_question(), at: usize, junk in pieces("\"|\\|[|{|}|,|:|0", 2)) {
        let mut bytes = question.into_bytes();
        let at = at % bytes.len();
        bytes.splice(at..=at, junk.bytes());
        targets::question(&String::from_utf8_lossy(&bytes));
    }
}

fn answered(question: &str) -> Value {
    let reply = oyun::ask(question, &oyun::Budget::new(1_000_000_000, targets::MEMORY));
    assert!(reply.starts_with(r#"{"asked":"#), "{question}: {reply}");
    serde_json::from_str(&reply).unwrap()
}

#[test]
fn a_good_question_has_the_same_answer_as_its_reply_spells_it() {
    for question in vary::QUESTIONS.lines() {
        let reply = answered(question);
        let mut asked = reply["asked"].clone();
        asked["lang"] = serde_json::from_str::<Value>(question).unwrap()["lang"].clone();
        assert_eq!(answered(&asked.to_string())["answer"], reply["answer"], "{question}");
    }
}

fn error_of(question: Value) -> Value {
    targets::question(&question.to_string())["error"].clone()
}

#[test]
fn a_guess_whose_rows_are_all_over_a_limit_says_so() {
    let question =
        json!({"game": "euclid", "a": "2^64", "b": "1..3", "by_search": true, "guess": 1});
    assert_eq!(error_of(question)["code"], "over-limit");
}

#[test]
fn a_long_row_that_breaks_off_leaves_no_broken_json() {
    let question = r#"{"game":"josephus","question":"order","n":"99999..99999","step":"90000-t"}"#;
    let reply = oyun::ask(question, &oyun::Budget::default());
    assert_eq!(serde_json::from_str::<Value>(&reply).unwrap()["error"]["field"], "step");
}

#[test]
fn a_long_unknown_field_is_not_repeated_in_full() {
    let error = error_of(json!({"game": "frogs", "a": 3, "x".repeat(5000): 1}));
    assert!(error["message"].as_str().unwrap().len() < 200);
}

/// Each takes far longer than its small budget, through work that is easy to leave uncounted.
#[test]
fn work_outside_the_mathematics_is_counted() {
    let long_step = "1+".repeat(20_000) + "t";
    let questions = [
        json!({"game": "josephus", "n": "1..300", "steps": "1..9000", "guess": "f(n)"}),
        json!({"game": "josephus", "n": "1..300", "steps": "1..9000", "start": 0}),
        json!({"game": "josephus", "n": "1..300", "step": long_step, "start": 0}),
        json!({"game": "josephus", "question": "draw", "n": "1..300", "steps": "1..9000"}),
        json!({"game": "difference", "a": "1..300", "b": 2, "more": vec![2; 9000]}),
        json!({"game": "josephus", "question": "order", "n": "7^30000", "turns": "1..3000"}),
        json!({"game": "euclid", "a": "1..100", "b": "-2^300000"}),
        json!({"game": "euclid", "a": "-2^300000..-2^300000+99", "b": 1}),
        json!({"game": "difference", "question": "check", "a": 1, "b": "2^300000",
            "moves": ["2^300000-1", "2^300000-2"]}),
    ];
    for (index, question) in questions.into_iter().enumerate() {
        assert_eq!(error_of(question)["code"], "over-limit", "question {index}");
    }
}

/// A bouncing count has a closed form, so the sums on a long n are all its work.
#[test]
fn each_step_that_is_tried_in_a_long_circle_is_paid_for() {
    let question = json!({"game": "josephus", "question": "find-step", "n": "2^300000",
        "bounce": true, "seat": "2^64", "turn": 4});
    let (error, bytes) = meter::metered(|| error_of(question));
    assert_eq!(error["code"], "over-limit");
    // No machine writes more than this in a unit of work.
    assert!(bytes.total < 30 * targets::WORK, "{}", bytes.total);
}

#[test]
fn long_divisions_are_not_made_for_turns_after_the_answer() {
    let question = json!({"game": "josephus", "question": "when", "n": "7^9999", "seat": 5,
        "step": "7^9999*2^90000+5"});
    assert_eq!(targets::question(&question.to_string())["answer"], "1");
}

/// The reply when only memory is limited, and the memory that it took.
fn within(question: &Value, memory: u64) -> (Value, meter::Bytes) {
    let text = question.to_string();
    let (reply, bytes) = meter::metered(|| oyun::ask(&text, &oyun::Budget::new(u64::MAX, memory)));
    (serde_json::from_str(&reply).unwrap(), bytes)
}

#[test]
fn reading_a_question_stays_within_its_memory() {
    let names: Vec<_> = (0..150_000).map(|name| format!("p{name}")).collect();
    let questions = [
        json!({"game": "josephus", "n": 5, "steps": "1..1000000"}),
        json!({"game": "josephus", "n": 5, "steps": vec![1; 300_000]}),
        json!({"game": "josephus", "n": 5, "steps": "n,".repeat(300_000) + "1"}),
        json!({"game": "josephus", "n": 5, "step": "t+".repeat(300_000) + "1"}),
        json!({"game": "josephus", "names": names}),
        json!({"game": "difference", "a": 1, "b": 2, "more": vec![3; 300_000]}),
        json!({"game": "euclid", "question": "check", "a": 1, "b": 2, "moves": vec![1; 300_000]}),
    ];
    for (index, question) in questions.iter().enumerate() {
        for memory in [32 << 20, 128 << 20] {
            let peak = within(question, memory).1.peak;
            assert!(peak < memory, "question {index} took {peak} of {memory}");
        }
    }
}

#[test]
fn a_message_for_a_program_names_fields_and_no_flags() {
    let cases = [
        (json!({"game": "josephus"}), ["\"n\"", "\"names\""]),
        (
            json!({"game": "frogs", "question": "check", "a": 2, "board": "A_B"}),
            ["\"a\"", "\"board\""],
        ),
        (json!({"game": "josephus", "n": 5, "step": 2, "deal": "UD"}), ["\"step\"", "\"deal\""]),
        (
            json!({"game": "frogs", "question": "moves", "a": 2, "gaps": 2, "by_search": true}),
            ["\"by_search\"", "\"gaps\""],
        ),
    ];
    for (mut question, fields) in cases {
        for lang in ["en", "tr"] {
            question["lang"] = lang.into();
            let error = error_of(question.clone());
            let message = error["message"].as_str().unwrap();
            assert!(
                fields.iter().all(|field| message.contains(field)) && !message.contains("--"),
                "{message}"
            );
        }
    }
}

#[test]
fn many_long_numbers_are_refused_for_their_memory() {
    let huge = "2^999999";
    let questions = [
        json!({"game": "euclid", "a": huge, "b": 1, "more": vec!["a"; 100]}),
        json!({"game": "josephus", "n": huge, "steps": vec!["n"; 200]}),
        json!({"game": "josephus", "n": 99, "steps": [huge, "1..200"]}),
        json!({"game": "josephus", "question": "play", "n": 200, "step": huge}),
        json!({"game": "josephus", "question": "check", "n": huge, "moves": vec![1; 200]}),
        json!({"game": "josephus", "question": "find-step", "n": huge, "save": "1..100"}),
    ];
    for (index, question) in questions.into_iter().enumerate() {
        let (reply, bytes) = within(&question, 16 << 20);
        assert_eq!(reply["error"]["code"], "over-limit", "question {index}");
        assert!(bytes.peak < 32 << 20, "question {index}: {}", bytes.peak);
    }
}

#[test]
fn a_move_is_judged_in_one_pass_over_the_board() {
    let question = json!({"game": "frogs", "question": "check", "a": "3e5", "gaps": "3e5",
        "reach": "1e9", "moves": [1]});
    assert_eq!(answered(&question.to_string())["answer"], "illegal");
}
