//! Take-away games as their users meet them: through JSON, in tables, in play and in words.

mod sentences;
mod target;

use proptest::prelude::*;
use serde_json::{Value, json};

fn ask(mut question: Value) -> Value {
    question["game"] = question.get("game").cloned().unwrap_or("heaps".into());
    serde_json::from_str(&oyun::ask(&question.to_string(), &oyun::Budget::default())).unwrap()
}

fn with(question: &Value, more: Value) -> Value {
    let mut question = question.clone();
    question.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    question
}

fn column(table: Value) -> Vec<Value> {
    let reply = ask(table);
    let rows = reply["answer"].as_array().unwrap_or_else(|| panic!("{reply}"));
    rows.iter().map(|row| row["answer"].clone()).collect()
}

#[test]
fn euclid_written_as_a_rule_agrees_with_euclid() {
    let rule = "a-k*b,b where b>0 | a,b-k*a where a>0";
    for (question, misere) in [("winner", false), ("winner", true), ("grundy", false)] {
        let table = json!({"question": question, "a": "0..30", "b": "0..30", "misere": misere});
        let euclid = column(with(&table, json!({"game": "euclid"})));
        assert_eq!(column(with(&table, json!({"rule": rule}))), euclid);
    }
}

#[test]
fn the_law_of_a_subtraction_game_is_discovered_and_holds_further_on() {
    for question in ["winner", "grundy"] {
        let game = json!({"question": question, "take": [2, 5, 7]});
        let law = ask(with(&game, json!({"a": "0..200", "discover": true})))["answer"].clone();
        assert!(law.is_string(), "{question}");
        assert_eq!(ask(with(&game, json!({"a": "0..1500", "guess": law})))["answer"], "ok");
    }
}

/// A total takes its rows in batches, which a search of each row alone must confirm.
#[test]
fn rows_that_share_a_table_are_answered_as_if_alone() {
    for game in [
        json!({"rule": "squares", "a": "0..300"}),
        json!({"rule": "wythoff", "misere": true, "a": "0..9", "b": "a..70"}),
        json!({"rule": "wythoff", "question": "grundy", "a": "0..9", "b": 5}),
        json!({"rule": "a-k,b,c | a,b-k,c-k", "a": "0..5", "b": 3, "c": "0..5"}),
        json!({"octal": "0.07", "a": "0..20", "b": 3, "more": ["0..3", 9]}),
        json!({"take": "1,i", "for": "i=2..5", "a": "0..30"}),
    ] {
        let weighted = json!({"value": "answer*(a^2+1)", "total": "sum"});
        let alone = column(with(&game, json!({"by_search": true, "value": "answer*(a^2+1)"})));
        let sum: u64 =
            alone.iter().map(|value| value.as_str().unwrap().parse::<u64>().unwrap()).sum();
        assert_eq!(ask(with(&game, weighted))["answer"], sum.to_string(), "{game}");
    }
}

#[test]
fn a_faulty_rule_fails_a_table_before_its_first_row() {
    for (field, text) in [("rule", "n-"), ("octal", "0.8")] {
        assert_eq!(ask(json!({"a": "1..9", field: text}))["error"]["field"], field);
    }
}

#[test]
fn published_periods() {
    // From Flammenkamp's tables of octal games.
    for (code, period, start) in
        [("0.07", "34", "53"), ("0.45", "20", "498"), ("0.156", "349", "3479")]
    {
        let reply = ask(json!({"question": "period", "octal": code}));
        assert_eq!((&reply["answer"], &reply["start"]), (&period.into(), &start.into()));
    }
    assert_eq!(ask(json!({"question": "period", "rule": "squares"}))["error"]["code"], "bad-input");
}

#[test]
fn a_move_is_read_in_each_way_that_it_can_be_typed() {
    let check =
        |game: &Value, moves: &str| ask(with(game, json!({"question": "check", "moves": moves})));
    let (nim, kayles) = (json!({"a": 3, "b": 4, "c": 5}), json!({"a": 7, "rule": "kayles"}));
    for moves in ["1:1", "1/4/5", "1:-2", "-2/4/5", "1:3-2"] {
        assert_eq!(check(&nim, moves)["answer"], "ok", "{moves}");
    }
    for (game, moves, reason) in [
        (&nim, "1", "changes just one line"),
        (&nim, "1/3/5", "changes just one line"),
        (&nim, "4:1", "the board has 3 lines"),
        (&nim, "1:5", "It can become 2, 1 or 0."),
        (&nim, "1:-9", "No move leads from 3 to -6"),
        (&kayles, "5/1,1:0", "No move leads from 5 to 0"),
        (&json!({"a": 1}), "0,0", "over"),
    ] {
        let reply = check(game, moves);
        assert_eq!(reply["answer"], "illegal", "{moves}");
        assert!(reply["message"].as_str().unwrap().contains(reason), "{reply}");
    }
    let reply = check(&kayles, "3&3,3/1/1,1:2");
    assert_eq!((&reply["answer"], &reply["better"]), (&"mistake".into(), &"1:1/1".into()));
}

#[test]
fn play_picks_a_start_that_makes_a_game() {
    for rule in ["nim", "wythoff", "fibonacci", "grundy", "n+k for k in 1..3 where n+k<=21"] {
        let start = ask(json!({"question": "play", "rule": rule, "seed": 7}))["start"].clone();
        let (first, more) = start.as_array().unwrap().split_first().unwrap();
        let line = ask(json!({"question": "line", "rule": rule, "a": first, "more": more}));
        assert!(line["answer"].as_array().unwrap().len() >= 6, "{rule}: {start}");
    }
}

#[test]
fn a_picture_colours_the_lost_positions() {
    let amber = |question: Value| {
        let reply = ask(with(&question, json!({"question": "draw"})));
        reply["answer"].as_str().unwrap_or_else(|| panic!("{reply}")).matches("#f6c453").count()
    };
    // One more is in the legend.
    assert_eq!(amber(json!({"a": 20, "take": "1..3"})), 6 + 1);
    assert_eq!(amber(json!({"a": 10, "b": 10, "rule": "wythoff"})), 9 + 1);
    assert_eq!(amber(json!({"a": "4..7", "b": "0..7", "c": 5})), 4 + 1);
    assert_eq!(amber(json!({"a": 20, "blank": true})), 0);
    assert_eq!(ask(json!({"question": "draw", "a": "1e9"}))["error"]["code"], "over-limit");
}

/// Text that is mostly a rule, so that it gets past the parser.
fn nearly_a_rule() -> impl Strategy<Value = String> {
    let pick = |texts: &'static str| proptest::sample::select(texts.split(';').collect::<Vec<_>>());
    let number = (
        pick("a;a;a;n;b;k;9;2^62;1e30"),
        pick("-;-;-;+;/;%;*;^;//"),
        pick("k;k;k;1;2k;k^2;(k-1);b;phi;0"),
    );
    let number = number.prop_map(|(left, sign, right)| [left, sign, right].concat());
    let end = pick(
        ";;;; where k<3; where a%k=0; where b>=k; for k in 0..2; for k in -2..a; for k in 2..1e18; where ç;(;\u{1b};&k;&",
    );
    let alternative = (number, pick(";;;;,b;,b-k;,2k"), end)
        .prop_map(|(first, second, end)| first + second + end);
    proptest::collection::vec(alternative, 1..3).prop_map(|alternatives| alternatives.join("|"))
}

proptest! {
    #![proptest_config(crate::seeded::seeded(300))]

    #[test]
    fn any_rule_is_refused_or_solved_alike_by_both_methods(mode in 0..128_u8, text in nearly_a_rule()) {
        target::rule(mode, &text);
    }
}
