//! Starts `oyun serve` and speaks HTTP to it, on the loopback address only.
#![allow(dead_code, reason = "the tests and the benchmark each use their own share")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_oyun");
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Server {
    process: Child,
    pub port: u16,
    pub greeting: String,
    /// Where it keeps its key and classes.
    pub data: PathBuf,
    scratch: Option<TempDir>,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    pub fn start(options: &[&str]) -> Self {
        Self::start_as(Command::new(PROGRAM), options)
    }

    /// On Linux, the server may map no more than `kib` of memory.
    pub fn start_within(kib: u64) -> Self {
        if !cfg!(target_os = "linux") {
            return Self::start(&[]);
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!(r#"ulimit -v {kib} && exec "$0" "$@""#), PROGRAM]);
        Self::start_as(shell, &[])
    }

    pub fn start_as(command: Command, options: &[&str]) -> Self {
        let scratch = TempDir::new().unwrap();
        let mut server = Self::start_in(scratch.path(), command, options);
        server.scratch = Some(scratch);
        server
    }

    pub fn start_in(data: &Path, mut command: Command, options: &[&str]) -> Self {
        let mut process = command
            .args(["serve", "--port", "0", "--no-open", "--lang", "en", "--data"])
            .arg(data)
            .args(options)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut greeting = String::new();
        let mut stdout = BufReader::new(process.stdout.take().unwrap());
        while !greeting.contains("Ctrl-C") && stdout.read_line(&mut greeting).unwrap() > 0 {}
        let mut server = Self { process, port: 0, greeting, data: data.into(), scratch: None };
        let (_, port) = server.greeting.lines().next().unwrap().split_once("127.0.0.1:").unwrap();
        server.port = port.split('/').next().unwrap().parse().unwrap();
        server
    }

    pub fn key(&self) -> String {
        std::fs::read_to_string(self.data.join("teacher-key")).unwrap().trim().into()
    }

    /// A request about classes, with a key or a token. `line` is such as `PUT /CODE/work`.
    pub fn call(&self, line: &str, secret: &str, body: &Value) -> Reply {
        Reply::read(self.begin(line, secret, body))
    }

    pub fn begin(&self, line: &str, secret: &str, body: &Value) -> TcpStream {
        let (method, route) = line.split_once(' ').unwrap_or((line, ""));
        let headers = format!("authorization: Bearer {secret}\r\n");
        self.send(&format!("{method} /api/classes{route}"), &headers, body.to_string().as_bytes())
    }

    /// What a class's stream tells, until it ends.
    pub fn events(&self, code: &str, secret: &str) -> impl Iterator<Item = Value> + use<> {
        let lines =
            BufReader::new(self.begin(&format!("GET /{code}/events"), secret, &Value::Null))
                .lines();
        let mut lines = lines.map_while(Result::ok);
        assert_eq!(lines.next().as_deref(), Some("HTTP/1.1 200 OK"));
        lines.filter_map(|line| Some(serde_json::from_str(line.strip_prefix("data: ")?).unwrap()))
    }

    /// The most memory that it has had so far, where the system tells.
    pub fn peak_mib(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kib.parse::<u64>().ok()? >> 10)
    }

    /// The processor time that it has used, in hundredths of a second. Linux only.
    pub fn processor_ticks(&self) -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    pub fn send(&self, line: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = self.connect();
        stream.write_all(&request(line, headers, body)).unwrap();
        stream
    }

    pub fn get(&self, route: &str) -> Reply {
        Reply::read(self.send(&format!("GET {route}"), "", b""))
    }

    pub fn post(&self, question: &str) -> TcpStream {
        self.send("POST /api/ask", "", question.as_bytes())
    }

    pub fn ask(&self, question: &str) -> Reply {
        Reply::read(self.post(question))
    }
}

/// `line` is a method and a route, and each of `headers` ends with its line break.
pub fn request(line: &str, headers: &str, body: &[u8]) -> Vec<u8> {
    let head = format!(
        "{line} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n{headers}content-length: {}\r\n\r\n",
        body.len()
    );
    [head.as_bytes(), body].concat()
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Self { status, head: head.into(), body: body.into() }
    }

    pub fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no {name} in {}", self.head))
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), "application/json");
        serde_json::from_str(&self.body).unwrap()
    }
}
