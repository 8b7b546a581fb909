//! Live classes, through the routes that the page uses.
#![cfg(feature = "cli")]

mod guards;
mod lesson;
mod store;

use serde_json::{Value, json};

use crate::common::server::{Reply, Server};

const LESSON: &str = "#v1/josephus/play?reveal=investigate&n=10&step=2";

/// A server with one class on it.
struct Room {
    server: Server,
    key: String,
    code: String,
}

impl Room {
    fn new() -> Self {
        Self::on(Server::start(&[]))
    }

    fn on(server: Server) -> Self {
        let key = server.key();
        let started = ok(server.call("POST", &key, &json!({ "link": LESSON })));
        Self { code: started["code"].as_str().unwrap().into(), server, key }
    }

    /// `line` is a method, and then what follows the class's code.
    fn call(&self, line: &str, secret: &str, body: Value) -> Reply {
        let (method, rest) = line.split_once(' ').unwrap_or((line, ""));
        self.server.call(&format!("{method} /{}{rest}", self.code), secret, &body)
    }

    #[track_caller]
    fn teach(&self, line: &str, body: Value) -> Value {
        ok(self.call(line, &self.key, body))
    }

    /// Gives the token and the pupil's number.
    #[track_caller]
    fn join(&self, name: &str) -> (String, Value) {
        let joined = ok(self.call("POST /pupils", "", json!({ "name": name })));
        (joined["token"].as_str().unwrap().into(), joined["id"].clone())
    }

    fn write(&self, token: &str, fields: &str) -> Reply {
        self.call("PUT /work", token, json!({ "link": page(fields) }))
    }

    /// All that the teacher can read.
    fn text(&self) -> String {
        self.teach("GET", Value::Null).to_string()
    }

    fn seen_by(&self, token: &str) -> Value {
        self.server.events(&self.code, token).next().unwrap()
    }
}

fn page(fields: &str) -> String {
    format!("#v1/josephus/investigate?{fields}")
}

#[track_caller]
fn ok(reply: Reply) -> Value {
    assert_eq!(reply.status, 200, "{}", reply.body);
    reply.json()
}

#[track_caller]
fn refused(reply: Reply, status: u16, words: &str) {
    assert!(
        reply.status == status && reply.body.contains(words),
        "{} {}",
        reply.status,
        reply.body
    );
}
