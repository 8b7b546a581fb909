//! Joining, work, steering, dealing, predictions and games for two.

use serde_json::{Value, json};

use super::{Room, ok, page, refused};

#[test]
fn each_set_of_rules_has_one_page_and_a_late_request_undoes_nothing() {
    let room = Room::new();
    let (ada, _) = room.join("Ada");
    for fields in ["step=2&table=1", "step=3&table=1,2", "step=2&table=1,1,3"] {
        ok(room.write(&ada, fields));
    }
    for (stamp, fields) in [(8, "step=4&guess=new"), (7, "step=4&guess=old")] {
        ok(room.call("PUT /work", &ada, json!({ "link": page(fields), "stamp": stamp })));
    }
    let pages = ok(room.call("GET /work", &ada, Value::Null))["pages"].take();
    let links: Vec<_> =
        pages.as_object().unwrap().values().map(|page| page["link"].as_str().unwrap()).collect();
    assert_eq!(links, ["step=2&table=1,1,3", "step=3&table=1,2", "step=4&guess=new"].map(page));
    assert_eq!(room.teach("GET", Value::Null)["pupils"][0]["pages"], pages);
}

#[test]
fn a_new_device_gets_the_notebook_only_once_the_teacher_agrees() {
    let room = Room::new();
    let (old, id) = room.join("Işıl");
    ok(room.write(&old, "table=1,1,3"));
    let ((new, device), (namesake, other)) = (room.join(" IŞIL "), room.join("ışıl"));
    let mut told = room.server.events(&room.code, &new);
    assert_eq!(told.next(), Some(json!({ "id": device, "waiting": true })));
    refused(room.call("GET /work", &new, Value::Null), 403, "not yet");
    refused(room.write(&new, "table=9"), 403, "not yet");

    room.teach(&format!("POST /pupils/{device}/approval"), Value::Null);
    assert_eq!(told.next().unwrap()["id"], id);
    assert!(room.call("GET /work", &new, Value::Null).body.contains("table=1,1,3"));
    refused(room.write(&old, "table=9"), 401, "Join it again");

    let rename = format!("PATCH /pupils/{other}");
    refused(room.call(&rename, &room.key, json!({ "name": "Işıl" })), 400, "has that name");
    room.teach(&rename, json!({ "name": "Işıl K." }));
    assert_eq!(ok(room.call("GET /work", &namesake, Value::Null)), json!({ "pages": {} }));
}

#[test]
fn streams_tell_of_each_change_and_end_with_the_pupil_or_the_class() {
    let room = Room::new();
    let ((ada, id), (can, _)) = (room.join("Ada"), room.join("Can"));
    let [mut teacher, mut pupil] =
        [&room.key, &ada].map(|secret| room.server.events(&room.code, secret));
    assert_eq!(teacher.next().unwrap()["pupils"].as_array().unwrap().len(), 2);
    assert_eq!(pupil.next().unwrap()["sent"], 1);

    ok(room.write(&can, "table=1"));
    let news = teacher.find(|news| news["pupils"] != json!([])).unwrap();
    assert_eq!((&news["pupils"][0]["name"], &news["pupils"][1]), (&json!("Can"), &Value::Null));
    room.teach("PATCH", json!({ "link": "#v1/frogs/why?reveal=all", "paused": true }));
    let news = pupil.next().unwrap();
    assert!(news["sent"] == 2 && news["paused"] == true && !news.to_string().contains("Can"));

    room.teach(&format!("DELETE /pupils/{id}"), Value::Null);
    assert_eq!(pupil.next(), None);
    room.teach("DELETE", Value::Null);
    assert!(teacher.all(|news| news["roll"].as_array().unwrap().len() <= 2));
    refused(room.call("GET", &room.key, Value::Null), 404, "no class");
}

#[test]
fn another_game_starts_with_its_answers_hidden() {
    let room = Room::new();
    let shows_truth_after = |link: &str| {
        room.teach("PATCH", json!({ "truth": true }));
        room.teach("PATCH", json!({ "link": link }));
        room.teach("GET", Value::Null)["lesson"]["truth"] == true
    };
    assert!(shows_truth_after("#v1/josephus/why?reveal=all&n=10&step=2"));
    for (game, before, after) in [
        ("josephus", "step=3", "step=3&bounce=1"),
        ("frogs", "a=3&b=3", "a=3&b=3&gaps=2"),
        ("difference", "a=4&b=9", "a=4&b=9&misere=1"),
        ("euclid", "a=4&b=9", "a=4&b=9&ending=equal"),
        ("heaps", "a=9&take=1,2", "a=9&take=1,3"),
    ] {
        for fields in [before, after] {
            assert!(!shows_truth_after(&format!("#v1/{game}/play?{fields}")), "{game} {fields}");
        }
    }
}

#[test]
fn cases_are_dealt_by_need_and_a_pair_shares_one() {
    let room = Room::new();
    let [ada, can, eda, efe] = ["Ada", "Can", "Eda", "Efe"].map(|name| room.join(name));
    room.teach("POST /pairs", json!([{ "one": eda.1, "other": efe.1 }]));
    room.teach("PUT /deal", json!({ "page": "p", "cases": ["n=1", "n=2", "n=3", "n=4"] }));
    let next = |token: &str, after: Option<&str>| {
        ok(room.call("POST /case", token, json!({ "after": after })));
        room.seen_by(token)["case"].take()
    };
    let record = |token: &str, results: Value| {
        ok(room.call(
            "PUT /work",
            token,
            json!({ "link": page(""), "page": "p", "results": results }),
        ));
    };
    let first = [&ada, &can, &eda, &efe].map(|(token, _)| next(token, None));
    assert_eq!(first, ["n=1", "n=2", "n=3", "n=3"]);
    record(&ada.0, json!({ "n=1": "1" }));
    assert_eq!(next(&ada.0, Some("n=1")), "n=4");
    // Asking twice takes no second case.
    assert_eq!(next(&ada.0, Some("n=1")), "n=4");
    // Where two differ, a third opinion comes before a second one elsewhere.
    record(&ada.0, json!({ "n=1": "1", "n=4": "1" }));
    record(&can.0, json!({ "n=2": "1", "n=4": "3" }));
    assert_eq!(next(&eda.0, Some("n=3")), "n=4");
    assert_eq!(next(&can.0, Some("n=2")), "n=3");
    record(&can.0, json!({ "n=1": "1", "n=2": "1", "n=3": "3", "n=4": "1" }));
    assert_eq!(next(&can.0, Some("n=3")), Value::Null);
}

#[test]
fn a_vote_is_a_choice_or_a_number_and_ends_when_it_is_shown() {
    let room = Room::new();
    let (ada, _) = room.join("Ada");
    let vote = |answer: &str| {
        let poll = room.seen_by(&ada)["poll"]["id"].take();
        room.call("PUT /vote", &ada, json!({ "poll": poll, "answer": answer }))
    };
    room.teach("PUT /poll", json!({ "question": "Who wins?", "choices": ["first", "second"] }));
    refused(vote("7"), 400, "choices");
    ok(vote("second"));
    room.teach("PUT /poll", json!({ "question": "Which seat?" }));
    assert_eq!(room.seen_by(&ada)["vote"], Value::Null);
    refused(vote("boo"), 400, "whole number");
    ok(vote("07"));
    room.teach("PATCH", json!({ "votes": true }));
    refused(vote("5"), 409, "over");
    assert_eq!(room.teach("GET", Value::Null)["pupils"][0]["vote"], "7");
}

#[test]
fn partners_move_in_turn_and_take_turns_to_begin() {
    let room = Room::new();
    let [ada, can, eda] = ["Ada", "Can", "Eda"].map(|name| room.join(name));
    room.teach("POST /pairs", json!([{ "one": can.1, "other": ada.1 }]));
    let play = |token: &str, round: u32, turn: u32, made: &str| {
        let turn = json!({ "start": "s", "round": round, "turn": turn, "made": made });
        room.call("POST /duel", token, turn).status
    };
    let early = [play(&eda.0, 1, 0, "9"), play(&can.0, 1, 0, "9"), play(&ada.0, 2, 0, "9")];
    assert_eq!(early, [409; 3]);
    assert_eq!([play(&ada.0, 1, 0, "3"), play(&ada.0, 1, 0, "3")], [200; 2]);
    assert_eq!([play(&ada.0, 1, 0, "2"), play(&ada.0, 1, 1, "2")], [409; 2]);
    assert_eq!(play(&can.0, 1, 1, "1"), 200);
    assert_eq!(room.seen_by(&ada.0)["duel"]["moves"], json!(["3", "1"]));
    assert_eq!([play(&ada.0, 2, 0, "2"), play(&can.0, 2, 0, "2")], [409, 200]);
    room.teach(&format!("DELETE /pupils/{}", can.1), Value::Null);
    assert_eq!(room.seen_by(&ada.0)["partner"], Value::Null);
}
