//! What must hold of any text that reaches a parser. The fuzzer in `fuzz/` checks the same.
//! Each gives the reply, so that a test can tell how many of its texts were refused.

use oyun::Budget;
use serde_json::{Value, json};

pub const WORK: u64 = 5_000_000;
pub const MEMORY: u64 = 64 << 20;

/// Any text gets one JSON object, with either an answer or a typed error.
pub fn question(text: &str) -> Value {
    let reply = oyun::ask(text, &Budget::new(WORK, MEMORY));
    assert!(!reply.contains(char::is_control), "a reply could steer a terminal");
    let reply: Value = serde_json::from_str(&reply).expect("a reply is JSON");
    match reply.get("error") {
        Some(error) => {
            assert!(error["code"] == "bad-input" || error["code"] == "over-limit");
            let message = error["message"].as_str().expect("an error has a message");
            assert!((1..2000).contains(&message.len()), "a message is short");
            assert!(reply.get("answer").is_none());
        }
        None => assert!(reply["asked"].is_object() && reply.get("answer").is_some()),
    }
    reply
}

fn ask(object: Value) -> Value {
    question(&object.to_string())
}

/// Asked again as the reply spells it, a question has the same answer.
fn ask_twice(object: Value) -> Value {
    let reply = ask(object.clone());
    let is_table = reply["answer"][0].is_object();
    if reply.get("asked").is_some() && !is_table {
        let mut asked = reply["asked"].clone();
        asked["lang"] = object["lang"].clone();
        let again = ask(asked);
        assert!(again["answer"] == reply["answer"] || again["error"]["code"] == "over-limit");
    }
    reply
}

/// Reads the text as an argument in either language, a step, a list or a guess.
pub fn number(mode: u8, text: &str) -> Value {
    match mode % 6 {
        0 => ask_twice(json!({"game": "euclid", "a": text, "b": 1})),
        1 => ask_twice(json!({"game": "euclid", "a": text, "b": 1, "lang": "tr"})),
        2 => ask_twice(json!({"game": "josephus", "n": 5, "step": text})),
        3 => ask_twice(json!({"game": "josephus", "n": 5, "steps": text})),
        4 => ask(json!({"game": "josephus", "n": "1..3", "guess": text})),
        _ => ask(json!({"game": "euclid", "a": "7..8", "b": "2^64..2^64", "guess": text})),
    }
}

/// Reads the text as a formula about a table's rows. A law that is found must hold as a guess.
pub fn table(mode: u8, text: &str) -> Value {
    let mut object = match mode % 4 {
        0 => json!({"game": "josephus", "n": "1..24"}),
        1 => json!({"game": "euclid", "a": "1..5", "b": "a..6"}),
        2 => json!({"game": "frogs", "a": "i", "b": "2j", "for": ["i=1..4", "j=0..i"]}),
        _ => json!({"game": "josephus", "n": 6, "step": "t+i", "for": "i=0..9"}),
    };
    object[["where", "value", "claim", "for", "step", "value"][usize::from(mode >> 2) % 6]] =
        text.into();
    object["text"] = (mode & 32 != 0).into();
    match mode >> 6 {
        0 => {}
        1 => object["total"] = "sum".into(),
        _ => object["discover"] = true.into(),
    }
    let reply = ask(object.clone());
    if reply["law"].is_string() && reply["skipped"] == "0" {
        (object["discover"], object["guess"]) = (Value::Null, reply["answer"].clone());
        let again = ask(object);
        let holds = again["answer"] == "ok" && again["count"] == reply["count"];
        assert!(
            holds || again["error"]["code"] == "over-limit" || again["skipped"] != "0",
            "{again}"
        );
    }
    reply
}

/// Reads the text as a board, with a goal after any space. A solution must pass `check`.
pub fn board(mode: u8, text: &str) -> Value {
    let (board, goal) = text.split_once(' ').map_or((text, None), |(one, two)| (one, Some(two)));
    let mut object = json!({
        "game": "frogs", "board": board, "goal": goal,
        "question": (["solve", "explain", "draw", "play"][usize::from(mode % 4)]),
        "forward_only": mode & 4 != 0,
        "jump": if mode & 8 == 0 { "other" } else { "any" },
        "reach": ([2, 1, 3, 9][usize::from(mode >> 4 & 3)]),
        "lang": if mode & 64 == 0 { "en" } else { "tr" },
    });
    let reply = ask_twice(object.clone());
    if object["question"] == "solve" && reply["moves"].is_array() {
        object["question"] = "check".into();
        object["moves"] = reply["moves"].clone();
        object["finished"] = true.into();
        let verdict = ask(object);
        assert!(verdict["answer"] == "ok" || verdict["error"]["code"] == "over-limit");
    }
    reply
}

/// Reads the text as the moves of a game. `check` and `play` must agree on what is legal.
pub fn moves(mode: u8, text: &str) -> Value {
    let mut object = match mode % 8 {
        0 => json!({"game": "josephus", "n": 7}),
        1 => json!({"game": "josephus", "names": ["Ada", "Işıl", "2", "Ada"], "zero_based": true}),
        2 => json!({"game": "frogs", "a": 2, "forward_only": mode & 8 != 0}),
        3 => json!({"game": "frogs", "board": "AA#/__B/#BB"}),
        4 => json!({"game": "difference", "a": 2, "b": 9, "misere": mode & 8 != 0}),
        5 => json!({"game": "euclid", "a": 51, "b": 30, "misere": mode & 8 != 0}),
        6 => json!({"game": "euclid", "a": "2^64", "b": 7, "ending": "equal"}),
        _ => json!({"game": "frogs", "board": "A__B"}),
    };
    object["moves"] = if mode & 16 == 0 { text.into() } else { text.split(',').collect() };
    object["lang"] = if mode & 32 == 0 { "en" } else { "tr" }.into();
    object["question"] = "check".into();
    let checked = ask_twice(object.clone());
    object["question"] = "play".into();
    object["hint"] = 3.into();
    let played = ask(object);
    if checked["answer"].is_string() && played["answer"].is_string() {
        assert_eq!(checked["answer"] == "illegal", played["illegal"].is_object());
    }
    checked
}
