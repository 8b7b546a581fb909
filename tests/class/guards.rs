//! Who is kept out, and the limits.

use std::io::{Read, Write};

use serde_json::{Value, json};

use super::{LESSON, Room, ok, page, refused};
use crate::common::server::{Reply, Server};

#[test]
fn only_the_key_teaches_and_a_token_serves_one_pupil_of_one_class() {
    let room = Room::new();
    let ((ada, id), (can, _)) = (room.join("Ada"), room.join("Can"));
    ok(room.write(&ada, "reason=private"));
    let before = room.teach("GET", Value::Null);
    let body = json!({ "link": LESSON, "name": "X" });
    let pupil = format!("/pupils/{id}");
    let lines =
        ["GET", "PATCH", "DELETE", "PUT /poll", "PUT /deal", "POST /pairs"].map(String::from);
    let more =
        [format!("PATCH {pupil}"), format!("DELETE {pupil}"), format!("POST {pupil}/approval")];
    for secret in ["", &can, &room.key[1..], &format!("{}0", room.key), &room.code] {
        for line in lines.iter().chain(&more) {
            refused(room.call(line, secret, body.clone()), 401, "teacher's key");
        }
        for line in ["GET", "POST"] {
            refused(room.server.call(line, secret, &body), 401, "teacher's key");
        }
    }
    assert_eq!(room.teach("GET", Value::Null)["pupils"], before["pupils"]);
    assert!(!before.to_string().contains(&ada) && ada.len() >= 32);
    assert!(!room.call("GET /work", &can, Value::Null).body.contains("private"));

    let other = ok(room.server.call("POST", &room.key, &body))["code"].take();
    let tried = [other.as_str().unwrap(), "AAAAAA"]
        .map(|code| room.server.call(&format!("PUT /{code}/work"), &ada, &body));
    assert!(tried[0].status == 401 && tried[0].body == tried[1].body);
    assert_eq!(room.call("GET", &room.key, Value::Null).header("cache-control"), "no-store");
}

#[test]
fn the_key_has_a_line_of_its_own_and_is_all_that_is_written() {
    let server = Server::start(&["--host", "0.0.0.0"]);
    let key = server.key();
    let lines: Vec<_> = server.greeting.lines().filter(|line| line.contains(&key)).collect();
    assert_eq!(lines, [format!("http://127.0.0.1:{}/#teacher={key}", server.port)]);
    assert_eq!(ok(server.call("GET", &key, &Value::Null)), json!([]));
    assert!(!server.get("/share").body.contains(&key));
    assert_eq!(std::fs::read_dir(&server.data).unwrap().count(), 1);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let room = Room::on(server);
        for file in ["teacher-key", "classes.redb"] {
            let mode = room.server.data.join(file).metadata().unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o600, "{file}");
        }
    }
}

#[test]
fn another_site_is_refused_even_with_the_key() {
    let room = Room::new();
    let status = |host: &str, origin: &str| {
        let (mut stream, key) = (room.server.connect(), &room.key);
        let head =
            format!("host: {host}\r\n{origin}authorization: Bearer {key}\r\nconnection: close");
        write!(stream, "GET /api/classes/{} HTTP/1.1\r\n{head}\r\n\r\n", room.code).unwrap();
        let reply = Reply::read(stream);
        assert!(!reply.head.contains("access-control"));
        reply.status
    };
    for host in ["localhost:80", "127.0.0.1", "[::1]:8041", "192.168.1.20:8041"] {
        assert_eq!(status(host, &format!("origin: http://{host}\r\n")), 200, "{host}");
    }
    for host in ["site.example", "127.0.0.1.site.example:8041", "localhost.site.example", ""] {
        assert_eq!(status(host, ""), 403, "{host}");
    }
    for origin in ["http://site.example", "null", "http://localhost:81", "https://localhost:80"] {
        assert_eq!(status("localhost:80", &format!("origin: {origin}\r\n")), 403, "{origin}");
    }
}

#[test]
fn guessing_codes_is_slowed_and_those_who_are_in_work_on() {
    let room = Room::new();
    let (ada, _) = room.join("Ada");
    room.teach("PATCH", json!({ "open": false }));
    refused(room.call("POST /pupils", "", json!({ "name": "Can" })), 403, "closed");
    assert_eq!(room.server.get("/share").json().get("joinable"), None);
    let guess = |_| room.server.call("POST /AAAAAA/pupils", "", &json!({ "name": "X" })).status;
    let statuses: Vec<_> = (0..40).map(guess).collect();
    assert!(statuses[..10] == [404; 10] && statuses[10..].contains(&429), "{statuses:?}");
    ok(room.write(&ada, "table=1"));
}

#[test]
fn what_is_past_a_limit_or_misshapen_is_refused_and_changes_nothing() {
    let room = Room::new();
    let (ada, _) = room.join("Ada");
    for (name, status) in [
        (json!(" "), 400),
        (json!("a\u{202e}b"), 400),
        (json!(7), 400),
        (json!("a".repeat(61)), 413),
    ] {
        refused(
            room.call("POST /pupils", "", json!({ "name": name })),
            status,
            r#""field":"name""#,
        );
    }
    for link in ["", "#v1", "#v1/chess/play", "#v2/frogs", "javascript:1", "#v1/frogs?a=\n"] {
        refused(room.call("PUT /work", &ada, json!({ "link": link })), 400, "not a link");
        refused(room.server.call("POST", &room.key, &json!({ "link": link })), 400, "not a link");
    }
    refused(room.call("PUT /work", &ada, json!([])), 400, "JSON");
    let long = |step: usize, length| {
        room.write(&ada, &format!("step={step}&reason={}", "x".repeat(length)))
    };
    refused(long(1, 33 << 10), 413, "32 KiB");
    refused(long(1, 65 << 10), 413, "64 KiB");
    (1..=4).for_each(|step| drop(ok(long(step, 31 << 10))));
    refused(long(5, 31 << 10), 422, "full");
    assert!(room.text().contains(&page("step=4")) && !room.text().contains(&page("step=5")));

    (1..60).for_each(|number| drop(room.join(&format!("Pupil {number}"))));
    refused(room.call("POST /pupils", "", json!({ "name": "Late" })), 422, "60 pupils");
    let start = || room.server.call("POST", &room.key, &json!({ "link": LESSON }));
    (1..50).for_each(|_| drop(ok(start())));
    refused(start(), 422, "50 classes");
}

#[test]
fn a_flood_from_one_pupil_is_refused_and_holds_up_no_other() {
    let room = Room::new();
    let ((ada, _), (can, _)) = (room.join("Ada"), room.join("Can"));
    let first = (0..20_000).position(|_| room.call("GET /work", &ada, Value::Null).status == 429);
    assert!(first >= Some(200), "{first:?}");
    ok(room.write(&can, "table=1"));
}

#[test]
fn streams_leave_the_connections_free_and_a_pupils_oldest_ends() {
    let room = Room::new();
    let tokens: Vec<_> = (0..60).map(|number| room.join(&format!("Pupil {number}")).0).collect();
    let mut streams: Vec<_> =
        tokens.iter().map(|token| room.server.events(&room.code, token)).collect();
    streams.iter_mut().for_each(|stream| assert!(stream.next().is_some()));
    // As many connections may idle as if there were no streams; after that each is closed in turn.
    let idle = |_| {
        let mut stream = room.server.connect();
        stream.write_all(b"GET /share HTTP/1.1\r\nhost: localhost\r\n\r\n").unwrap();
        let mut head = [0; 1024];
        let length = stream.read(&mut head).unwrap();
        (String::from_utf8_lossy(&head[..length]).contains("connection: close"), stream)
    };
    let kept: Vec<_> = (0..20_000).map(idle).take_while(|(is_brief, _)| !is_brief).collect();
    assert!((300..20_000).contains(&kept.len()), "{}", kept.len());

    let mut newer: Vec<_> = (0..3).map(|_| room.server.events(&room.code, &tokens[0])).collect();
    room.teach("PATCH", json!({ "paused": true }));
    assert_eq!(streams[0].next(), None);
    for stream in streams[1..].iter_mut().chain(&mut newer) {
        assert!(stream.any(|news| news["paused"] == true));
    }
}
