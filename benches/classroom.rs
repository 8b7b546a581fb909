//! Ten classes of 40 work on the server: alone, and beside each mix of oversized questions.
//!
//! Each mix has a new server, which on Linux may map no more than 1 GiB. The run fails if a pupil
//! meets an error, or a figure passes what `docs/server.md` states. An argument picks mixes by name,
//! a number sets how many classes there are, and `lasting` checks instead that a stream outlives an
//! ordinary connection. Everything stays on the loopback address.

#[path = "../tests/common/server.rs"]
mod server;

use std::collections::HashSet;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use server::Server;

const CLASSES: usize = 10;
const PUPILS: usize = 40;
/// After each move a pupil says where they are, and writes a result.
const MOVES_EACH: usize = 8;
const THINKING: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_millis(100);
const LONGEST_ROUND: Duration = Duration::from_secs(60);
const GAMES: [&str; 4] = ["josephus", "frogs", "difference", "euclid"];

const MOVE_AT_95: Duration = Duration::from_millis(100);
const RESULT_AT_95: Duration = Duration::from_millis(250);
const STEERING: Duration = Duration::from_secs(1);
const MAPPED_MIB: u64 = 1024;
const SERVER_MIB: u64 = 512;
const QUESTION_MIB: u64 = 256;

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// Asks again soon after each reply.
    Insistent,
    /// Never takes more of a reply than its status.
    Deaf,
    /// Sends all of its body but the last byte.
    Halting,
}

/// So many clients that each send the same question.
#[derive(Clone)]
struct Crowd(usize, Manner, String);

fn mixes() -> Vec<(&'static str, Vec<Crowd>)> {
    use Manner::*;
    let crowd = |count, manner, question: Value| Crowd(count, manner, question.to_string());
    let asking = |question| crowd(24, Insistent, question);
    // No estimate refuses it, and it uses up all the work that a request may have.
    let search = json!({"game": "josephus", "question": "find-step", "n": 100, "save": "1..50"});
    let long_body = json!({"game": "josephus", "n": 41, "steps": vec![1; 999_001]});
    let long_reply = json!({"game": "josephus", "question": "order", "n": 800_000});
    let board = json!({"game": "frogs", "question": "check", "a": 4_000_000, "moves": [4_000_000]});
    let singles = [
        ("searches", asking(search.clone())),
        ("frog boards", asking(board)),
        ("long ranges", asking(json!({"game": "josephus", "n": 41, "steps": "1..1000000"}))),
        ("long bodies", asking(long_body.clone())),
        ("long numbers", asking(json!({"game": "frogs", "a": "10^900000"}))),
        ("large circles", asking(json!({"game": "josephus", "question": "arrange", "n": "5e7"}))),
        ("tables", asking(json!({"game": "euclid", "a": "1..200", "b": "1..200"}))),
        ("long replies", asking(long_reply.clone())),
        ("slow readers", crowd(150, Deaf, long_reply)),
        ("slow senders", crowd(150, Halting, long_body)),
    ];
    let all = singles.iter().map(|(_, one)| Crowd(one.0 / 3, one.1, one.2.clone())).collect();
    let mut mixes = vec![("alone", vec![]), ("one search", vec![crowd(1, Insistent, search)])];
    mixes.extend(singles.map(|(name, crowd)| (name, vec![crowd])));
    mixes.push(("everything", all));
    mixes
}

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let classes = arguments.iter().find_map(|word| word.parse().ok()).unwrap_or(CLASSES);
    let wanted = arguments.iter().find(|word| word.parse::<usize>().is_err());
    if wanted.is_some_and(|wanted| wanted == "lasting") {
        return lasting();
    }
    // Each pupil has a stream and a request open, which is more files than a shell usually allows.
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(4096), ..limit });
    }
    println!(
        "{classes} classes of {PUPILS}; each pupil makes a move and sends a result every second."
    );
    println!(
        "Moves and results are timed at the 95th percentile, and steering until the last pupil has it.\n"
    );
    println!(
        "{:<14}{:>8}{:>19}{:>19}{:>10}{:>9}{:>9}{:>14}{:>10}{:>10}",
        "beside",
        "clients",
        "a move",
        "to the projector",
        "steering",
        "replies",
        "429",
        "slowest 429",
        "peak MiB",
        "one alone",
    );
    let (mut alone, mut missed) = (None, Vec::new());
    for (name, crowds) in mixes() {
        if !crowds.is_empty() && wanted.is_some_and(|wanted| !name.contains(wanted)) {
            continue;
        }
        let server = Server::start_within(MAPPED_MIB << 10);
        let (waits, replies) = round(&server, classes, &crowds);
        let [moving, showing] = [waits.moves, waits.results].map(|mut waits| {
            waits.sort();
            waits[(waits.len() - 1) * 95 / 100]
        });
        let (peak, one, steering) = (server.peak_mib(), peak_of_one(&crowds), waits.steering);
        let busy: Vec<_> = replies.iter().filter(|reply| reply.0 == 429).map(|one| one.1).collect();
        let first = *alone.get_or_insert((moving, showing));
        let beside =
            |wait: Duration, alone| format!("{wait:.1?} ({:.1}x)", wait.div_duration_f64(alone));
        let shown = |mib: Option<u64>| mib.map_or("-".into(), |mib| mib.to_string());
        println!(
            "{name:<14}{:>8}{:>19}{:>19}{steering:>10.1?}{:>9}{:>9}{:>14.1?}{:>10}{:>10}",
            crowds.iter().map(|crowd| crowd.0).sum::<usize>(),
            beside(moving, first.0),
            beside(showing, first.1),
            replies.len(),
            busy.len(),
            busy.iter().max().copied().unwrap_or_default(),
            shown(peak),
            shown(one),
        );
        let has_failed = replies.iter().any(|reply| ![200, 422, 429].contains(&reply.0));
        let is_slow = moving > MOVE_AT_95 || showing > RESULT_AT_95 || steering > STEERING;
        if has_failed || is_slow || peak >= Some(SERVER_MIB) || one > Some(QUESTION_MIB) {
            missed.push(name);
        }
    }
    if missed.is_empty() {
        return ExitCode::SUCCESS;
    }
    println!("\npast a stated limit: {}", missed.join(", "));
    ExitCode::FAILURE
}

/// The memory of a server that is asked a mix's question only once.
fn peak_of_one(crowds: &[Crowd]) -> Option<u64> {
    let [Crowd(2.., Manner::Insistent, question)] = crowds else { return None };
    let server = Server::start(&[]);
    server.ask(question);
    server.peak_mib()
}

#[derive(Default)]
struct Waits {
    moves: Vec<Duration>,
    /// From when a pupil sends one until the projector's stream has it.
    results: Vec<Duration>,
    steering: Duration,
}

fn call(server: &Server, line: &str, secret: &str, body: Value) -> Value {
    let reply = server.call(line, secret, &body);
    assert_eq!(reply.status, 200, "{line}: {}", reply.body);
    reply.json()
}

/// Gives the class's code and its pupils' tokens.
fn enrol(server: &Server, pupils: usize) -> (String, Vec<String>) {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let code =
        text(&call(server, "POST", &server.key(), json!({ "link": "#v1/josephus/play" }))["code"]);
    let join = |number| {
        call(
            server,
            &format!("POST /{code}/pupils"),
            "",
            json!({ "name": format!("Pupil {number}") }),
        )
    };
    let tokens = (0..pupils).map(|number| text(&join(number)["token"])).collect();
    (code, tokens)
}

fn lasting() -> ExitCode {
    const QUIET: Duration = Duration::from_secs(270);
    let server = Server::start(&[]);
    let (code, tokens) = enrol(&server, 1);
    let mut stream = server.events(&code, &tokens[0]);
    thread::sleep(QUIET);
    call(&server, &format!("PATCH /{code}"), &server.key(), json!({ "paused": true }));
    assert!(stream.any(|news| news["paused"] == true), "the stream has ended");
    println!("a stream still carries news after {QUIET:?}");
    ExitCode::SUCCESS
}

/// The classes' waits, and the status and wait of every reply to the crowds.
fn round(server: &Server, classes: usize, crowds: &[Crowd]) -> (Waits, Vec<(u16, Duration)>) {
    let is_over = &AtomicBool::new(false);
    let classes: Vec<_> = (0..classes).map(|_| enrol(server, PUPILS)).collect();
    thread::scope(|scope| {
        let clients = crowds.iter().flat_map(|crowd| std::iter::repeat_n(crowd, crowd.0));
        let clients: Vec<_> =
            clients.map(|crowd| scope.spawn(move || pester(server, crowd, is_over))).collect();
        let lessons: Vec<_> = classes
            .iter()
            .map(|(code, tokens)| scope.spawn(move || lesson(server, code, tokens)))
            .collect();
        let lessons: Vec<_> = lessons.into_iter().map(|lesson| lesson.join()).collect();
        is_over.store(true, Relaxed);
        let mut all = Waits::default();
        for Waits { moves, results, steering } in lessons.into_iter().map(Result::unwrap) {
            all.moves.extend(moves);
            all.results.extend(results);
            all.steering = all.steering.max(steering);
        }
        (all, clients.into_iter().flat_map(|client| client.join().unwrap()).collect())
    })
}

/// Every pupil and the projector keep a stream open. At the end the teacher pauses the class.
fn lesson(server: &Server, code: &str, tokens: &[String]) -> Waits {
    let (key, start) = (server.key(), Instant::now());
    let mut streams: Vec<_> = tokens.iter().map(|token| server.events(code, token)).collect();
    let projector = server.events(code, &key);
    thread::scope(|scope| {
        let watching = scope.spawn(move || watch(projector, start));
        let pupils = tokens.iter().enumerate();
        let pupils: Vec<_> = pupils
            .map(|(number, token)| scope.spawn(move || play(server, code, token, number, start)))
            .collect();
        let moves: Vec<_> = pupils.into_iter().map(|pupil| pupil.join()).collect();
        let paused = Instant::now();
        call(server, &format!("PATCH /{code}"), &key, json!({ "paused": true }));
        assert!(streams.iter_mut().all(|stream| stream.any(|news| news["paused"] == true)));
        let steering = paused.elapsed();
        let moves: Vec<_> = moves.into_iter().flat_map(Result::unwrap).collect();
        let results = watching.join().unwrap();
        assert_eq!(results.len(), moves.len(), "a result has not reached the projector");
        Waits { moves, results, steering }
    })
}

/// A page ends with the microsecond at which each of its results was sent.
fn watch(projector: impl Iterator<Item = Value>, start: Instant) -> Vec<Duration> {
    let (mut seen, mut waits) = (HashSet::new(), Vec::new());
    for news in projector {
        for pupil in news["pupils"].as_array().unwrap() {
            let link = pupil["pages"]["table"]["link"].as_str().unwrap_or_default();
            for sent in link
                .split(':')
                .skip(1)
                .filter(|sent| seen.insert(format!("{} {sent}", pupil["id"])))
            {
                waits.push(start.elapsed() - Duration::from_micros(sent.parse().unwrap()));
            }
        }
        if news["lesson"]["paused"] == true {
            break;
        }
    }
    waits
}

fn pester(server: &Server, crowd: &Crowd, is_over: &AtomicBool) -> Vec<(u16, Duration)> {
    let (Crowd(_, manner, question), mut replies) = (crowd, Vec::new());
    let request = server::request("POST /api/ask", "", question.as_bytes());
    let sent = &request[..request.len() - usize::from(*manner == Manner::Halting)];
    let mut unread = None;
    while !is_over.load(Relaxed) {
        if unread.is_none() {
            let (asked, mut stream) = (Instant::now(), server.connect());
            stream.write_all(sent).unwrap();
            let Some(status) = status(&stream, is_over) else { break };
            if (*manner, status) != (Manner::Halting, 408) {
                replies.push((status, asked.elapsed()));
            }
            match (manner, status) {
                (Manner::Deaf, 200) => unread = Some(stream),
                _ => drop(stream.read_to_end(&mut Vec::new())),
            }
        }
        thread::sleep(PAUSE * if *manner == Manner::Insistent { 2 } else { 10 });
    }
    replies
}

/// Waits for a reply to begin, unless the round ends first.
fn status(stream: &TcpStream, is_over: &AtomicBool) -> Option<u16> {
    let mut start = *b"HTTP/1.1 000";
    stream.set_read_timeout(Some(PAUSE)).unwrap();
    while stream.peek(&mut start).is_err() {
        if is_over.load(Relaxed) {
            return None;
        }
    }
    stream.set_read_timeout(Some(LONGEST_ROUND)).unwrap();
    String::from_utf8_lossy(&start[9..]).parse().ok()
}

/// Plays game after game, asking for a hint at every move.
fn play(server: &Server, code: &str, token: &str, player: usize, start: Instant) -> Vec<Duration> {
    let (mut seed, mut moves) = (player, Vec::<Value>::new());
    let mut page =
        format!("#v1/josephus/investigate?table=1,1,3,1,3,5,7&reason={}", "because%20".repeat(50));
    let game = GAMES[player % GAMES.len()];
    thread::sleep(THINKING.mul_f64(player as f64 / PUPILS as f64));
    let one_move = |_| {
        assert!(start.elapsed() < LONGEST_ROUND, "the class is stalled");
        thread::sleep(THINKING);
        let question =
            json!({ "game": game, "question": "play", "seed": seed, "moves": moves, "hint": 2 });
        let asked = Instant::now();
        let reply = server.ask(&question.to_string());
        let wait = asked.elapsed();
        let state = reply.json();
        assert!(reply.status == 200 && state["illegal"].is_null(), "{question}: {}", reply.body);
        match state["legal"].get(0) {
            Some(legal) => moves.push(legal["move"].clone()),
            None => (seed, moves) = (seed + PUPILS, Vec::new()),
        }
        let place = format!("#v1/{game}/play?seed={seed}&turn={}", moves.len());
        call(server, &format!("PUT /{code}/here"), token, json!({ "link": place }));
        page += &format!(":{}", start.elapsed().as_micros());
        call(server, &format!("PUT /{code}/work"), token, json!({ "page": "table", "link": page }));
        wait
    };
    (0..MOVES_EACH).map(one_move).collect()
}
