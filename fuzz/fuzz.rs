//! Every fuzz target in one program; `fuzz/run` says how to use it.
#![no_main]

#[path = "../tests/heaps/target.rs"]
mod heaps;
mod meter;
#[path = "../tests/hardening/targets.rs"]
mod targets;
#[path = "../tests/hardening/vary.rs"]
mod vary;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs, panic};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::{Map, Value};

/// Recording coverage slows the program several times, and a target may ask three questions.
const MOST_TIME: Duration = Duration::from_nanos(60 * targets::WORK);
const MOST_MEMORY: usize = 2 * targets::MEMORY as usize;
const KEPT_OF_A_KIND: u32 = 20;

struct Target {
    run: fn(&[u8]),
    seeds: &'static str,
}

static NAME: LazyLock<String> = LazyLock::new(|| env::var("FUZZ_TARGET").unwrap_or_default());
static TARGET: LazyLock<Target> = LazyLock::new(|| match NAME.as_str() {
    "numbers" => Target {
        run: |bytes| with_mode(bytes, targets::number),
        seeds: "01,000,000\n141,0\n2if(t>2,n//2,prime(r))\n31,2..4\n4f(n-1)+2.5e3\n5gcd(a,b)=1\n\
            4⌊nφ⌋+2√5n²\n5(a+1)(b+1)⊕0b101",
    },
    "tables" => Target {
        run: |bytes| with_mode(bytes, targets::table),
        seeds: "@answer%3=1\nD2answer-n\nHf(2n)=2f(n)-1\nAb/a>phi\nNi=1..3\nSit+1\nĄ%3+n²",
    },
    "rules" => Target {
        run: |bytes| with_mode(bytes, heaps::rule),
        seeds: "\x07n-k^2\n\x09a-k,b | a,b-k | a-k,b-k\n(a-k,2k where k<=b\nKk & n-k where 2k<n\n\
            \x03n+k for k in 1..3 where n+k<=21\n\x1cn-k where k<n and n%k=0\ngn-1|n/2|n-prime(k)",
    },
    "boards" => Target {
        run: |bytes| with_mode(bytes, targets::board),
        seeds: "0_BAAB\n4AA#/A_B/#BB\n8_123 _321\n1TT-FF\n2A..B\n7fore-and-aft",
    },
    "moves" => Target {
        run: |bytes| with_mode(bytes, targets::moves),
        seeds: "02,4,6,1,5,3\n1Işıl,3\n22 4 5 3 1 2 4 3\n31:4\n47,5,3,1\n521,9,3,0\n62;1\n71:2",
    },
    "questions" => Target {
        run: |bytes| drop(targets::question(&String::from_utf8_lossy(bytes))),
        seeds: vary::QUESTIONS,
    },
    "rows" => Target {
        run: |bytes| {
            bytes.split_first().map_or((), |(mode, file)| oyun::checks::check_file(*mode, file))
        },
        seeds: "0n,step,start,reverse\r41,3,2,yes\r\"1,000\",t,1,\n(Title\rn;steps\r9;3 1 4\n\
            !n\tsave\r9\t1,2\nB51 30\r2 3 4 5\ncboard;moves\rA_B;1 3 2\n$2, 4\r6\n%1 000\n\
            'sep=;\rNo;Ad;Soyad\r1;Işıl;Kaya\r2;Can;Öz\n&Class list\r1. Ada\r2. Eda\n\
            \x20\0n,step\r41,3\r4.5,^\r=,<\n&\0Name,Last name\rAda,Ash\rCan,^",
    },
    name => panic!("there is no target {name:?}"),
});

static PANICKED_AT: Mutex<String> = Mutex::new(String::new());
static FAULTS: LazyLock<Mutex<HashMap<String, u32>>> = LazyLock::new(Mutex::default);

/// The first byte chooses the question that the rest goes into.
fn with_mode<T>(bytes: &[u8], run: fn(u8, &str) -> T) {
    if let [mode, text @ ..] = bytes {
        run(*mode, &String::from_utf8_lossy(text));
    }
}

fn start() {
    for (index, seed) in TARGET.seeds.lines().enumerate() {
        fs::write(format!("corpus/seed{index}"), seed).expect("fuzz/run makes the folder");
    }
    // The run goes on after a fault, so that one does not hide the rest.
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        *PANICKED_AT.lock().unwrap() = place;
    }));
}

fn keep(kind: &str, bytes: &[u8]) {
    let kind = kind.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let mut faults = FAULTS.lock().unwrap();
    let count = faults.entry(kind.clone()).or_default();
    if *count < KEPT_OF_A_KIND {
        *count += 1;
        let path = format!("faults/{}-{count}", kind.trim_start_matches('-'));
        eprintln!("fault: {path}");
        fs::write(path, bytes).expect("fuzz/run makes the folder");
    }
}

fuzz_target!(init: start(), |bytes: &[u8]| -> Corpus {
    let (outcome, time, memory) = meter::measure(|| panic::catch_unwind(|| (TARGET.run)(bytes)));
    match outcome {
        Err(_) => keep(&PANICKED_AT.lock().unwrap(), bytes),
        Ok(()) if time > MOST_TIME => keep("time", bytes),
        Ok(()) if memory > MOST_MEMORY => keep("memory", bytes),
        // Slow inputs would crowd out the rest.
        Ok(()) if time > Duration::from_nanos(targets::WORK) => {}
        Ok(()) => return Corpus::Keep,
    }
    Corpus::Reject
});

// Changes to bytes seldom leave JSON whole, so most changes to a question are made to a field.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut roll = vary::dice(seed.into());
    if *NAME == "questions"
        && roll(3) > 0
        && let Ok(mut question) = serde_json::from_slice::<Map<_, _>>(&bytes[..size])
    {
        vary::vary(&mut question, &mut roll);
        let text = Value::from(question).to_string();
        if text.len() <= most {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    fuzzer_mutate(bytes, size, most)
});
