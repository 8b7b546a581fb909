//! `oyun serve`, as a browser or a script meets it.
#![cfg(feature = "cli")]

use std::fs;
use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

use crate::common::server::{self, Reply, Server};
use crate::common::{PROGRAM, oyun};
use serde_json::json;

const JOSEPHUS: &str = r#"{"game":"josephus","n":41,"step":3}"#;

#[track_caller]
fn assert_refused(reply: &Reply, status: u16, code: &str, words: &str) {
    let error = &reply.json()["error"];
    assert_eq!((reply.status, error["code"].as_str()), (status, Some(code)), "{}", reply.body);
    assert!(error["message"].as_str().unwrap().contains(words), "{}", reply.body);
}

#[test]
fn it_answers_as_the_command_line_does_whatever_the_content_type() {
    let server = Server::start(&[]);
    for headers in ["", "content-type: application/json\r\n", "content-type: text/plain\r\n"] {
        let reply = Reply::read(server.send("POST /api/ask", headers, JOSEPHUS.as_bytes()));
        assert_eq!((reply.status, &reply.json()["answer"]), (200, &json!("31")));
        assert_eq!(reply.body, oyun("josephus 41 3 -f json").stdout.trim_end());
    }
}

#[test]
fn bad_requests_get_json_errors() {
    let server = Server::start(&[]);
    let deep = format!(r#"{{"game":"josephus","n":{}}}"#, "[".repeat(100_000));
    for body in ["", "[]", "{", "{}", &deep, r#"{"game":"josephus","n":4.5}"#] {
        assert_refused(&server.ask(body), 400, "bad-input", "");
    }
    let send = |line, headers, body| Reply::read(server.send(line, headers, body));
    assert_refused(&send("POST /api/ask", "", b"\xff"), 400, "bad-input", "UTF-8");
    assert_refused(
        &server.ask(r#"{"game":"josephus","n":0,"lang":"tr"}"#),
        400,
        "bad-input",
        "küçük",
    );
    assert_refused(&server.get("/api/ask"), 405, "bad-input", "POST");
    assert_refused(&send("DELETE /share", "", b""), 405, "bad-input", "GET");
    let turkish = "accept-language: de-DE, tr;q=0.9, en;q=0.8\r\n";
    assert_refused(&send("GET /nothing", turkish, b""), 404, "bad-input", "burada");
}

#[test]
fn no_request_lifts_a_limit() {
    let server = Server::start(&[]);
    let padded = |bytes: usize| JOSEPHUS.to_owned() + &" ".repeat(bytes - JOSEPHUS.len());
    assert_eq!(server.ask(&padded(2 << 20)).status, 200);
    for bytes in [(2 << 20) + 1, 20 << 20] {
        assert_refused(&server.ask(&padded(bytes)), 413, "over-limit", "2 MiB");
    }
    let huge = r#"{"game":"josephus","n":"10^30","step":"10^15""#;
    assert_refused(&server.ask(&format!("{huge}}}")), 422, "over-limit", "10 seconds");
    assert_refused(&server.ask(&format!(r#"{huge},"force":true}}"#)), 400, "bad-input", "force");
    let long = r#"{"game":"frogs","question":"moves","a":"10^18"}"#;
    assert_refused(&server.ask(long), 422, "over-limit", "8 MiB");
}

#[test]
fn no_request_reads_a_file() {
    let server = Server::start(&[]);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "41\n").unwrap();
    let path = file.path().to_str().unwrap();
    let ask = |field: &str, value: &str| {
        server.ask(&json!({"game": "josephus", field: value}).to_string())
    };
    assert_refused(&ask("n", &format!("@{path}")), 400, "bad-input", "");
    assert_refused(&ask("from", path), 400, "bad-input", "no such field");
    assert_eq!(ask("names", path).json()["answer"], path);
    for route in ["/Cargo.toml", "/../../Cargo.toml", "/%2e%2e/package.json", "/../package.json"] {
        assert_eq!(server.get(route).status, 404, "{route}");
    }
}

#[test]
fn the_page_comes_with_its_types_and_its_policy() {
    let server = Server::start(&[]);
    for (route, file, content_type) in [
        ("/style.css", "style.css", "text/css"),
        ("/games/index.js?v=1", "games/index.js", "text/javascript"),
    ] {
        let reply = server.get(route);
        assert_eq!(reply.body, fs::read_to_string(format!("web/page/{file}")).unwrap());
        assert_eq!(reply.header("content-type"), format!("{content_type}; charset=utf-8"));
    }
    let index = server.get("/");
    assert!(index.body.starts_with("<!doctype html>") && index.body.contains("Loading…"));
    assert_eq!(index.header("content-type"), "text/html; charset=utf-8");
    for reply in [index, server.get("/nothing"), server.ask(JOSEPHUS)] {
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
        assert!(reply.header("content-security-policy").starts_with("default-src 'none';"));
    }
}

#[test]
fn a_browser_may_keep_the_files_that_the_page_names_but_not_the_page() {
    let server = Server::start(&[]);
    let index = server.get("/");
    let edition = index.body.split("/main.js").next().unwrap().rsplit('"').next().unwrap();
    for file in ["style.css", "main.js", "words/messages.js"] {
        assert!(file.contains('/') || index.body.contains(&format!("\"{edition}/{file}\"")));
        let (kept, plain) =
            (server.get(&format!("/{edition}/{file}")), server.get(&format!("/{file}")));
        assert_eq!((kept.status, &kept.body), (200, &plain.body));
        assert!(kept.header("cache-control").contains("immutable"));
        assert_eq!(plain.header("cache-control"), "no-cache");
    }
    assert_eq!(index.header("cache-control"), "no-cache");
    for route in ["/0123456789abcdef/main.js".to_owned(), format!("/{edition}/nothing.js")] {
        let reply = server.get(&route);
        assert_eq!(reply.status, 404);
        assert_eq!(reply.header("cache-control"), "no-cache");
    }
}

#[test]
fn a_head_past_its_limits_gets_status_431() {
    let server = Server::start(&[]);
    let status = |headers: &str| {
        // The rest of a head that is refused is never read, which may reset the connection.
        let (mut stream, mut start) = (server.connect(), [0; 12]);
        let _ = stream.write_all(&server::request("GET /share", headers, b""));
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    };
    let bare = server::request("GET /share", "x: \r\n", b"").len();
    let of_length = |bytes: usize| status(&format!("x: {}\r\n", "a".repeat(bytes - bare)));
    assert_eq!([of_length(64 << 10), of_length((64 << 10) + 1)], ["200", "431"]);
    let of_count = |headers: usize| status(&"x: a\r\n".repeat(headers - 3));
    assert_eq!([of_count(100), of_count(101)], ["200", "431"]);
}

#[test]
fn bodies_share_one_total_of_memory_until_their_clients_hang_up() {
    let server = Server::start(&[]);
    let padded = JOSEPHUS.to_owned() + &" ".repeat(2_000_000);
    let request = server::request("POST /api/ask", "", padded.as_bytes());
    let mut unfinished = Vec::new();
    let refusal = (0..20).find_map(|_| {
        let mut stream = server.connect();
        stream.write_all(&request[..request.len() - 1]).unwrap();
        unfinished.push(stream);
        Some(server.ask(&padded)).filter(|reply| reply.status != 200)
    });
    assert_refused(&refusal.expect("there is a total"), 429, "over-limit", "busy");
    assert_eq!(server.ask(JOSEPHUS).status, 200);
    drop(unfinished);
    assert!((0..100).any(|_| server.ask(&padded).status == 200));
}

#[cfg(target_os = "linux")]
#[test]
fn work_stops_when_its_client_hangs_up() {
    let server = Server::start(&[]);
    let is_working = || {
        let before = server.processor_ticks();
        std::thread::sleep(Duration::from_millis(300));
        server.processor_ticks() > before
    };
    let client =
        server.post(r#"{"game":"josephus","question":"find-step","n":100,"save":"1..50"}"#);
    while server.processor_ticks() < 20 {
        is_working();
    }
    drop(client);
    while is_working() {}
    // Left to itself, the search takes about a thousand hundredths of a second.
    assert!(server.processor_ticks() < 200);
}

#[test]
fn it_is_shared_only_when_told_to() {
    let private = Server::start(&[]);
    assert_eq!(private.get("/share").json(), json!({ "url": null, "urls": [], "reveal": null }));
    assert!(!private.greeting.contains("reveal"));

    let shared = Server::start(&["--host", "0.0.0.0"]);
    let told = shared.get("/share").json();
    assert_eq!(told["url"], told["urls"][0]);
    assert!(shared.greeting.contains(if told["url"].is_null() {
        "no network"
    } else {
        "█▀▀▀▀▀█"
    }));
    for url in told["urls"].as_array().unwrap().iter().map(|url| url.as_str().unwrap()) {
        assert!(url.ends_with(&format!(":{}/", shared.port)) && !url.contains("//127."));
        assert!(shared.greeting.contains(url));
    }
}

#[test]
fn the_class_gets_the_level_that_is_given_and_the_teacher_everything() {
    for level in ["play", "investigate", "hints", "all"] {
        let server = Server::start(&["--reveal", level]);
        assert_eq!(server.get("/share").json()["reveal"], level);
        assert!(server.greeting.lines().next().unwrap().ends_with("/#v1?reveal=all"));
    }
}

#[test]
fn the_qr_code_is_coloured_only_where_colour_is_wanted() {
    for (variables, wants_colour) in [
        (&[][..], false),
        (&[("CLICOLOR_FORCE", "1")], true),
        (&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], false),
    ] {
        let mut command = Command::new(PROGRAM);
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").envs(variables.iter().copied());
        let server = Server::start_as(command, &["--host", "0.0.0.0"]);
        let has_code = server.greeting.contains('█');
        assert_eq!(server.greeting.contains('\x1b'), wants_colour && has_code, "{variables:?}");
    }
}

#[test]
fn qr_codes_are_of_the_decoded_text() {
    let server = Server::start(&[]);
    let code = server.get("/qr?text=%61b");
    assert_eq!(code.header("content-type"), "image/svg+xml");
    assert_eq!(code.body, server.get("/qr?text=ab").body);
    assert_ne!(code.body, server.get("/qr?text=ac").body);
    assert_refused(&server.get("/qr"), 400, "bad-input", "text");
    assert_refused(&server.get(&format!("/qr?text={}", "a".repeat(4000))), 422, "over-limit", "QR");
}

#[test]
fn a_bad_port_or_host_is_named() {
    let server = Server::start(&[]);
    for (options, words) in [
        (format!("--port {}", server.port), "already in use"),
        (format!("--port {} --lang tr", server.port), "kullanımda"),
        ("--port 70000".into(), "--port: \"70000\" is not a port"),
        ("--host classroom".into(), "--host: \"classroom\" is not an IP address"),
        ("--reveal hint".into(), "--reveal: \"hint\" is not one of the choices"),
        ("--force".into(), "means nothing"),
    ] {
        let run = oyun(&format!("serve --no-open {options}"));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(words), "{}", run.stderr);
    }
}

/// `OYUN_UPDATE=1 cargo test server` brings the file up to date.
#[test]
fn the_published_schema_is_the_one_that_is_served() {
    let served = Server::start(&[]).get("/api/schema");
    assert_eq!(served.json()["$defs"]["josephus.who"]["properties"]["question"]["const"], "who");
    if crate::common::is_updating() {
        fs::write("docs/schema.json", &served.body).unwrap();
    }
    assert!(served.body == fs::read_to_string("docs/schema.json").unwrap(), "it is out of date");
}
