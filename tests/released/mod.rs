//! What the released program answered still holds. The data files come from commit 26f2ced.
#![cfg(feature = "cli")]

use serde_json::Value;

#[test]
fn commands_print_what_they_did() {
    for case in include_str!("commands.jsonl").lines() {
        let (line, status, stdout): (String, i32, String) = serde_json::from_str(case).unwrap();
        let run = crate::common::oyun(&line);
        assert_eq!((run.status, run.stdout), (status, stdout), "oyun {line}");
    }
}

/// A reply may gain members. Sentences and pictures may change, and are not recorded.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| keeps(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

#[test]
fn the_common_questions_get_the_replies_that_they_did() {
    for case in include_str!("replies.jsonl").lines() {
        let (question, old): (String, Value) = serde_json::from_str(case).unwrap();
        let new = serde_json::from_str(&oyun::ask(&question, &oyun::Budget::default())).unwrap();
        assert!(keeps(&old, &new), "{question}\nwas {old}\nis  {new}");
    }
}
