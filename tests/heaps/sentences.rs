//! What explanations and hints say must be true under the rule in force.

use serde_json::{Value, json};

use super::{ask, with};

/// Every kind of reason, in normal and misère play, alone and in a sum.
fn games() -> Vec<Value> {
    let narrow = [
        json!({}),
        json!({"take": "2..4"}),
        json!({"take": [2, 5, 7]}),
        json!({"octal": "0.137"}),
        json!({"rule": "grundy"}),
        json!({"rule": "n+k for k in 1..3 where n+k<=9"}),
        json!({"rule": "n-k-l for k in 1..2, l in 0..k where k+l!=3"}),
    ];
    let wide = ["wythoff", "fibonacci", "a-k,b+k"].map(|rule| json!({"rule": rule}));
    let starts = |games: &[Value], starts: &[&[u64]]| {
        let start =
            |game, numbers: &[u64]| with(game, json!({"a": numbers[0], "more": numbers[1..]}));
        games
            .iter()
            .flat_map(|game| starts.iter().map(move |numbers| start(game, numbers)))
            .collect::<Vec<_>>()
    };
    let all = [
        starts(&narrow, &[&[0], &[1], &[5], &[8], &[12], &[1, 1, 1], &[1, 4], &[3, 5, 6]]),
        starts(&wide, &[&[0, 0], &[3, 5], &[8, 4], &[7, 2], &[2, 1, 3, 2]]),
    ];
    all.concat()
        .iter()
        .flat_map(|game| [false, true].map(|misere| with(game, json!({"misere": misere}))))
        .collect()
}

fn said(reply: &Value, field: &str) -> String {
    let text = |block: &Value| block["text"].as_str().unwrap().to_owned();
    let blocks = reply[field].as_array().unwrap_or_else(|| panic!("{reply}"));
    blocks.iter().map(text).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_rule_of_a_plain_shape_is_restated_in_words() {
    for (rule, words) in [
        ("n-2^k", "takes 2, 4, 8, 16, 32, 64, 128, … from the heap"),
        ("n-k where k%2=1", "takes 1, 3, 5, 7, 9, 11, 13, … from the heap."),
        ("n-k^2", "takes a square number (1, 4, 9,"),
        ("n-k^2 for k in 1..3", "takes 1, 4 or 9 from the heap."),
        (
            "n+k where n+k<=12 and isprime(k)",
            "adds 2, 3, 5, 7 or 11 to the number, which may not pass 12.",
        ),
        ("n+k for k in 1..3 where n<12", "turns n into n+k"),
        ("n-1 | n-2 where n>6", "turns n into n-1"),
    ] {
        let text = said(&ask(json!({"question": "explain", "a": 5, "rule": rule})), "answer");
        assert!(text.contains(words), "{rule}: {text}");
    }
}

#[test]
fn a_move_that_can_be_made_in_two_ways_is_listed_once() {
    let game = json!({"a": 5, "rule": "n-k where k<n | n-1 | n-k-l where k+l<3"});
    let text = said(&ask(with(&game, json!({"question": "explain"}))), "answer");
    assert_eq!(text.matches("4  won").count(), 1, "{text}");
    let all = ask(json!({"question": "move", "all": true, "a": 2, "rule": "n-2 | n-k where k=n"}));
    assert_eq!(all["answer"], json!([["0"]]));
}

#[test]
fn an_explanation_reaches_the_verdict_of_search_by_steps_that_fit_it() {
    for game in games() {
        let is_won = ask(with(&game, json!({"by_search": true})))["answer"] == "first";
        let explained =
            |lang| said(&ask(with(&game, json!({"question": "explain", "lang": lang}))), "answer");
        let (english, turkish) = (explained("en"), explained("tr"));
        // A theorem speaks of the first player whoever wins, so the verdict is the last to be named.
        assert_eq!(
            english.rfind("first player wins") > english.rfind("second player wins"),
            is_won,
            "{game}"
        );
        assert_eq!(
            turkish.rfind("birinci oyuncu") > turkish.rfind("ikinci oyuncu"),
            is_won,
            "{game}"
        );
        for (step, means_won) in [
            ("Every column is even.", false),
            ("The odd columns are worth", true),
            ("which is odd.", false),
            ("which is even.", true),
            ("just one heap is above 1", true),
            ("yours is that pair", false),
            ("yours is another", true),
            ("so it is out of reach", false),
            ("so it is within reach", true),
            ("which is won", true),
        ] {
            assert!(!english.contains(step) || is_won == means_won, "{game}: {english}");
        }
        let is_misere = game["misere"] == true;
        assert!(english.contains(if is_misere { "cannot move wins" } else { "cannot move loses" }));
        assert!(!is_misere || !english.contains("Grundy") && !english.contains("golden"), "{game}");
    }
}

#[test]
fn the_third_hint_names_a_move_that_wins_exactly_when_there_is_one() {
    for game in games() {
        let reply = ask(with(&game, json!({"question": "play", "hint": 3})));
        let best =
            ask(with(&game, json!({"question": "move", "by_search": true})))["answer"].clone();
        assert_eq!(said(&reply, "hint_blocks").starts_with("Play "), best.is_array(), "{game}");
        if best.is_array() {
            let after =
                ask(with(&game, json!({"question": "play", "moves": [reply["hint_move"]]})));
            assert_eq!(after["board"], best, "{game}");
        }
        let turkish = ask(with(&game, json!({"question": "play", "hint": 3, "lang": "tr"})));
        assert_eq!(said(&turkish, "hint_blocks").starts_with("Şunu"), best.is_array(), "{game}");
    }
}

#[test]
fn the_remainders_that_a_lesson_names_are_the_lost_ones() {
    for (least, most, misere) in [(2, 4, false), (2, 4, true), (3, 3, true), (3, 8, false)] {
        let game = json!({"take": format!("{least}..{most}"), "misere": misere});
        let lesson = ask(with(&game, json!({"question": "lesson", "part": "pattern"})));
        let pattern = said(&lesson["answer"], "pattern");
        let named = pattern.split_once("a remainder from").unwrap().1;
        let numbers: Vec<_> =
            named.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).collect();
        let guess = format!("not {} <= n % {} <= {}", numbers[0], numbers[2], numbers[1]);
        let tested = ask(with(&game, json!({"a": "0..60", "by_search": true, "guess": guess})));
        assert_eq!(tested["answer"], "ok", "{game}");
    }
}

#[test]
fn a_key_names_just_the_moves_that_search_finds_winning() {
    for game in games() {
        let key = ask(with(&game, json!({"question": "lesson", "part": "key"})));
        let key = key["answer"]["key"].as_str().unwrap_or_else(|| panic!("{key}"));
        let is_won = ask(with(&game, json!({"by_search": true})))["answer"] == "first";
        assert_eq!(key.starts_with("The first"), is_won, "{game}");
        let named = key.split_once("leaving ").map_or("", |(_, rest)| rest);
        let named = named.split('.').next().unwrap();
        for step in ask(with(&game, json!({"question": "play"})))["legal"].as_array().unwrap() {
            let board: Vec<_> =
                step["board"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
            let after = with(&game, json!({"a": board[0], "more": board[1..], "by_search": true}));
            let is_named = match board[..] {
                [only] => named
                    .split(['(', ')'])
                    .step_by(2)
                    .flat_map(|rest| rest.split([',', ' ']))
                    .any(|word| word == only),
                _ => named.contains(&format!("({})", board.join(", "))),
            };
            assert_eq!(is_named, ask(after)["answer"] == "second", "{game} {board:?}: {key}");
        }
    }
}
