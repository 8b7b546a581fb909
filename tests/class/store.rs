//! What is kept, through a killed server and a bad disk, and what is not.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{LESSON, Room, ok, refused};
use crate::common::PROGRAM;
use crate::common::server::Server;

fn serve(folder: &Path) -> Server {
    Server::start_in(folder, Command::new(PROGRAM), &[])
}

/// Dropping a server kills it outright.
fn restarted(Room { server, key, code }: Room) -> Room {
    let folder = server.data.clone();
    drop(server);
    Room { server: serve(&folder), key, code }
}

#[track_caller]
fn assert_only_games_work(server: &Server, words: &str) {
    assert!(server.greeting.contains(words), "{}", server.greeting);
    refused(server.call("POST", &server.key(), &json!({ "link": LESSON })), 503, words);
    assert_eq!(ok(server.ask(r#"{"game":"josephus","n":41,"step":3}"#))["answer"], "31");
}

#[test]
fn what_was_acknowledged_outlasts_a_kill_in_the_middle_of_writing() {
    let folder = TempDir::new().unwrap();
    let mut room = Room::on(serve(folder.path()));
    let tokens: Vec<_> = (0..8).map(|number| room.join(&format!("Pupil {number}")).0).collect();
    for round in 0..4 {
        let work = |token| json!({ "link": super::page(&format!("step={round}&reason={token}")) });
        let line = format!("PUT /{}/work", room.code);
        let mut sent: Vec<_> =
            tokens.iter().map(|token| room.server.begin(&line, token, &work(token))).collect();
        let heard = 2 * round + 1;
        sent.drain(..heard).for_each(|reply| drop(ok(super::Reply::read(reply))));
        room = restarted(room);
        let text = room.text();
        assert!(
            tokens[..heard]
                .iter()
                .all(|token| text.contains(&format!("step={round}&reason={token}")))
        );
    }
}

#[test]
fn what_is_removed_or_deleted_leaves_no_trace_in_the_folder() {
    let folder = TempDir::new().unwrap();
    let is_on_disk = |words: &str| {
        let files = fs::read_dir(folder.path())
            .unwrap()
            .map(|file| fs::read(file.unwrap().path()).unwrap());
        files.into_iter().any(|bytes| String::from_utf8_lossy(&bytes).contains(words))
    };
    let room = Room::on(serve(folder.path()));
    let ((zeynep, id), _) = (room.join("Zeynep"), room.join("Kerem"));
    ok(room.write(&zeynep, "reason=because"));
    assert!(cfg!(windows) || is_on_disk("Zeynep") && is_on_disk("because"));
    room.teach(&format!("DELETE /pupils/{id}"), Value::Null);
    assert!(cfg!(windows) || !is_on_disk("Zeynep") && !is_on_disk("because"));
    room.join("Defne");
    let room = restarted(room);
    assert!(room.text().contains("Kerem") && room.text().contains("Defne"));
    room.teach("DELETE", Value::Null);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_second_server_says_so_and_takes_over_once_the_first_has_gone() {
    let folder = TempDir::new().unwrap();
    let first = Room::on(serve(folder.path()));
    let (ada, _) = first.join("Ada");
    let second =
        Room { server: serve(folder.path()), key: first.key.clone(), code: first.code.clone() };
    assert_only_games_work(&second.server, "is using the classes");
    let reply = second.write(&ada, "table=1");
    assert!(reply.status == 503 && !reply.body.contains(folder.path().to_str().unwrap()));
    drop(first);
    std::thread::sleep(Duration::from_millis(1100));
    ok(second.write(&ada, "table=1"));
}

#[test]
fn a_damaged_store_is_named_and_never_taken_for_an_empty_one() {
    let folder = TempDir::new().unwrap();
    Room::on(serve(folder.path())).join("Zeynep");
    let path = folder.path().join("classes.redb");
    let whole = fs::read(&path).unwrap();
    let mut altered = whole.clone();
    for at in (0..whole.len()).filter(|&at| whole[at..].starts_with(b"Zeynep")) {
        altered[at] = b'X';
    }
    for bytes in [&altered[..], &whole[..whole.len() / 2], &whole[..100], b"notes", b""] {
        fs::write(&path, bytes).unwrap();
        assert_only_games_work(&serve(folder.path()), "is damaged");
        assert_eq!(path.metadata().unwrap().len(), bytes.len() as u64);
    }
}

#[test]
fn a_key_that_is_too_short_is_replaced_and_a_bad_folder_stops_no_game() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("teacher-key"), "\n").unwrap();
    let server = serve(folder.path());
    refused(server.call("GET", "", &Value::Null), 401, "key");
    ok(server.call("GET", &server.key(), &Value::Null));

    let server = serve(&folder.path().join("teacher-key").join("inside"));
    assert!(server.greeting.contains("cannot be written") && !server.greeting.contains("#teacher"));
    refused(server.call("GET", "", &Value::Null), 503, "cannot save");
    ok(server.ask(r#"{"game":"frogs","a":2}"#));
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_refuses_new_work_and_keeps_the_old() {
    let folder = TempDir::new().unwrap();
    let Room { key, code, server } = Room::on(serve(folder.path()));
    drop(server);
    // The file may grow by only a megabyte, as on a disk that is nearly full.
    let blocks = folder.path().join("classes.redb").metadata().unwrap().len() / 512 + 2048;
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"trap '' XFSZ; ulimit -f {blocks} && exec "$0" "$@""#), PROGRAM]);
    let room = Room { server: Server::start_in(folder.path(), shell, &[]), key, code };
    let fill = |number: usize| {
        let joined =
            room.call("POST /pupils", "", json!({ "name": format!("Pupil {number}") })).json();
        let token = joined["token"].as_str().unwrap_or_default();
        let work = |step| format!("step={step}&reason={number}.{step}.{}", "x".repeat(30_000));
        (0..4).all(|step| room.write(token, &work(step)).status == 200)
    };
    let filled = (0..60).take_while(|&number| fill(number)).count();
    assert!((1..60).contains(&filled), "{filled}");
    let news = room.server.events(&room.code, &room.key).next().unwrap();
    assert!(news["trouble"].as_str().unwrap().contains("cannot be written"));
    ok(room.server.ask(r#"{"game":"frogs","a":2}"#));

    let room = restarted(room);
    let text = room.text();
    assert!((0..filled).all(|number| text.contains(&format!("reason={number}.3."))));
    room.join("After");
}
