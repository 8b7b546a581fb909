//! Questions about whole tables: filters, totals, claims, laws, and their formats.
#![cfg(feature = "cli")]

use crate::common::{oyun, typing};
use oyun::Budget;
use serde_json::{Value, json};

/// Each line is `arguments => plain words`, with any status but 0 after a `!`.
fn expect(cases: &str) {
    for case in cases.lines().map(str::trim).filter(|case| !case.is_empty()) {
        let (line, expected) = case.split_once(" =>").unwrap();
        let (words, status) = expected.split_once(" !").unwrap_or((expected, "0"));
        let run = oyun(&format!("{line} -f plain"));
        let expected = (words.trim(), status.parse().unwrap());
        assert_eq!((run.words().as_str(), run.status), expected, "{line}: {}", run.stderr);
    }
}

fn ask(question: Value) -> Value {
    let mut reply: Value =
        serde_json::from_str(&oyun::ask(&question.to_string(), &Budget::default())).unwrap();
    reply.as_object_mut().unwrap().remove("asked");
    reply
}

#[test]
fn free_indices_vary_slowest_and_reach_every_argument() {
    expect(
        "josephus 10^i 3 --for i=1..3 => 4 91 604
        josephus 5..6 i --for i=1..2 => 5 6 3 5
        frogs i j --for i=1..2 --for j=i..2 => 3 5 8
        frogs i j --for j=1..2 --for i=1..j => 3 5 8
        frogs 2i --for I=3 => 48
        josephus 41 --steps i,3 --for i=3..3 => 31
        josephus 2^i --for i=1..9 --guess f(i-1) => ok 9
        josephus i --for i=0..1 => error 1 !2",
    );
    let each = (1..4).map(|i| oyun(&format!("josephus 20 {i}t+{i} -f plain")).stdout);
    assert_eq!(
        oyun("josephus 20 --step it+i --for i=1..3 -f plain").stdout,
        each.collect::<String>()
    );
}

#[test]
fn rows_are_kept_valued_and_totalled() {
    expect(
        "josephus 1..200 --where 2answer=n --value n => 2 10 42 170
        josephus 0..3 --where n>0 => 1 1 3
        josephus 2..5 --value answer-f(n-1) => 0 2 -2 2
        josephus order 1..4 --where n=3 => 2 1 3
        josephus order 1..4 --total count => 4
        josephus 41 3 --value 2answer => 62
        josephus 5 --start 1..3 --value 10start+answer => 13 24 35
        josephus 1..3 --value n/2 => error 1 error !2
        euclid 1..10 a+1..10 --where answer=0 --value a+b --total sum => 211
        euclid move 1..3 3 --value a => 1 3
        difference 1..3 4 --field move --total count => 2
        frogs 1..9 1..9 --field jumps --total sum => 2025
        frogs 1..3 --value 10^20answer --total sum => !2
        frogs 1..3 --value answer*10^20 --total sum => 2600000000000000000000
        frogs 1..9 --value (n-4)²-7 --total min => -7
        frogs 1..9 --total MAX => 99
        frogs 1..9 --where 0 --total sum => 0
        frogs 1..9 --where 0 --total count => 0
        frogs 1..9 --where 0 --total min => none !1
        josephus 0..9 --total sum => !2
        euclid 2^64 1..3 --by-search --total sum => !3",
    );
}

/// Survivors follow from each other in batches, which must not change what any row gives.
#[test]
fn long_tables_agree_with_their_printed_rows() {
    let seats = oyun("josephus 1..9000 3 -f plain").stdout;
    let rows = || seats.lines().map(|seat| seat.parse::<i64>().unwrap()).zip(1_i64..);
    let sum: i64 = rows().filter(|(seat, n)| (seat + n) % 7 == 0).map(|(seat, n)| seat * n).sum();
    let low: i64 = rows().filter(|(seat, _)| *seat < 3).map(|(_, n)| n).sum();
    let (seat, n) = rows().find(|(seat, n)| *n > 5000 && seat < &4).unwrap();
    expect(&format!(
        "josephus 1..9000 3 --where (answer+n)%7=0 --value n*answer --total sum => {sum}
        josephus 1..9000 3 --where answer<3 --value n --total sum => {low}
        josephus 1..9000 3 --claim max(5001-n,answer-3)>0 => fail {n} !1
        josephus 5001..9000 3 --where answer<f(9)+3 --total max => {seat}",
    ));
}

#[test]
fn claims_are_tested_as_guesses_are() {
    expect(
        "josephus 1..100 --claim answer%2=1 => ok 100
        josephus 1..100 --claim f(2n)=2answer-1 => ok 100
        josephus 1..100 --claim answer<n => fail 1 !1
        josephus 1..100 --where n%2=0 --claim answer<n => ok 50
        josephus 0..9 --claim answer>0 => ok 9 !2
        josephus 1..9 --where 0 --claim 1 => !2
        josephus 1..1e18 --claim 0 => !3
        euclid 1..20 1..20 --claim answer=f(b,a) => ok 400
        frogs 2..9 --value answer-n² --guess f(n-1)+2 => ok 8",
    );
}

#[test]
fn options_that_cannot_go_together_are_named() {
    for (options, words) in [
        ("--guess 1 --claim 1", "--claim"),
        ("--total sum --discover", "--discover"),
        ("--value n --claim 1", "--value"),
        ("--total mean", "sum"),
        ("--for k=1..3", "i=1..10"),
        ("--for i=1..2 --for i=1..3", "--for"),
        ("--for i=3..1", "--for"),
        ("--for i=1..j --for j=1..i", "--for"),
        ("--where anwser>1", "did you mean \"answer\""),
        ("--last 2 --where answer>1", "single number"),
        ("--last 2 --discover", "single number"),
        ("--total sum -f bfile", "--format"),
    ] {
        let run = oyun(&format!("josephus 3..9 {options}"));
        assert!(run.status == 2 && run.stdout.is_empty(), "{options}");
        assert!(run.stderr.contains(words), "{options}: {}", run.stderr);
    }
}

#[test]
fn a_statement_given_as_a_guess_is_sent_to_claim() {
    assert!(oyun("josephus 1..9 --guess f(n)%2=1").stdout.contains("--claim"));
    assert!(oyun("josephus 1..9 --guess f(n)%2=1 -f plain").stderr.contains("--claim"));
    for guess in ["josephus 1..9 --guess n", "euclid 1..9 1..9 --guess b>a"] {
        assert!(!oyun(guess).stdout.contains("--claim"), "{guess}");
    }
}

#[test]
fn a_guess_that_meets_no_answer_says_how_to_pass_it() {
    let table = "heaps move 1..21 --take 1..3 --field k";
    let law = oyun(&format!("{table} --discover -f plain")).stdout;
    let guess = format!("{table} --guess {}", law.trim());
    assert!(oyun(&guess).words().contains("add --where 1"));
    assert_eq!(oyun(&format!("{guess} --where 1 -f plain")).stdout, "ok 16\n");
}

#[test]
fn reading_a_row_back_is_not_evidence() {
    let says_evidence = |options: &str| {
        let run = oyun(options);
        assert_eq!(run.status, 0, "{options}");
        run.words().contains("That is evidence")
    };
    for circular in
        ["--guess f(n)", "--guess 2answer-f(n+0)", "--claim answer=f(n)", "--guess if(n=1,1,f(n))"]
    {
        assert!(!says_evidence(&format!("josephus 1..9 {circular}")), "{circular}");
    }
    assert!(!says_evidence("euclid 1..5 1..5 --guess f(a,b)"));
    for honest in [
        "--claim f(n)%2=1",
        "--claim answer²≤n·answer",
        "--claim answer!=99",
        "--guess (f(2n)+1)/2",
    ] {
        assert!(says_evidence(&format!("josephus 1..9 {honest}")), "{honest}");
    }
    assert_eq!(
        ask(json!({"game": "euclid", "a": "1..5", "b": "1..5", "guess": "f(b,a)"}))["circular"],
        "5"
    );
}

#[test]
fn a_failure_shows_what_the_formula_came_to() {
    let worked = |game: &str, key: &str, formula: &str| {
        ask(json!({"game": game, "a": "2..9", "b": 3, key: formula}))["worked"].clone()
    };
    assert_eq!(worked("euclid", "guess", "b/a > 1"), json!(["3/2", "1"]));
    assert_eq!(worked("frogs", "guess", "moves = a x (a+2)"), json!(["8"]));
    assert_eq!(worked("frogs", "claim", "f(2a) = 2answer"), json!(["19", "22"]));
}

#[test]
fn a_truth_is_not_taken_for_an_amount_nor_an_amount_for_a_truth() {
    for (question, field, advice) in [
        (json!({"n": "1..9", "where": "n=1 or 4"}), "where", "n=1 or n=4"),
        (json!({"n": "1..9", "claim": "prime(answer)"}), "claim", "isprime(answer)"),
        (json!({"n": "1..9", "guess": "1 or n"}), "guess", "not one number"),
        (json!({"n": 9, "step": "2 or 3"}), "step", "not one number"),
        (json!({"n": 9, "step": "t or i", "for": "i=1..2"}), "step", "not one number"),
        (json!({"n": "9>3"}), "n", "true or false"),
    ] {
        let mut question = question;
        question["game"] = "josephus".into();
        let error = &ask(question)["error"];
        assert!(
            error["field"] == field && error["message"].to_string().contains(advice),
            "{error}"
        );
    }
}

#[test]
fn a_list_may_be_typed_as_it_is_said() {
    let survivor = |steps: &str| ask(json!({"game": "josephus", "n": 41, "steps": steps}));
    for steps in ["2, 3 or 5", "2, 3, and 5", "2 3 5", "2, 3 veya 5", "2 ve 3 ve 5", "2..3 5"] {
        assert_eq!(survivor(steps), survivor("2,3,5"), "{steps}");
    }
    assert_eq!(survivor("200 300")["error"]["field"], "steps");
}

#[test]
fn an_index_may_stand_in_a_rule() {
    let table = |rule: &str| {
        let guess = "n%(i+j)>=i";
        ask(
            json!({"game": "heaps", "a": "0..30", "rule": rule, "for": ["i=1..3", "j=i..5"], "guess": guess}),
        )
    };
    assert_eq!(table("n-k for k in i..j")["count"], "372");
    assert_eq!(table("n-k for k in i..j+")["error"]["field"], "rule");
}

#[test]
fn a_fault_of_every_row_is_said_once() {
    let every = oyun("josephus 1..30 --start 99 -f plain");
    assert_eq!((every.stdout.lines().count(), every.stderr.lines().count()), (30, 2));
    assert!(every.stderr.contains("n = 30: all 30 rows"), "{}", every.stderr);
    assert_eq!(oyun("josephus 1..30 --start 5 -f plain").stderr.lines().count(), 4);
}

#[test]
fn a_discovered_law_is_a_guess_that_holds() {
    for (table, words) in [
        ("josephus 1..200", "f(2n) = 2f(n) − 1 f(2n+1) = 2f(n) + 1"),
        ("josephus who 2..300 --turn n-1", "f(2n+1) = 2f(n) + 1 for n ≥ 2"),
        ("frogs 1..7 1..7 --gaps 1..7", "ab + gaps·(a + b)"),
        ("frogs 1 1..25 --field solutions", "f(b) = f(b−1) + f(b−2)"),
        ("euclid 1..60 a+1..60", "b² > ab + a²"),
        ("euclid 1..30 1..30", "max(a, b)²"),
        ("josephus 2^i-1 --for i=1..12", "2f(i−1) + 1"),
        ("josephus 1..60 --value n-answer", "f(2n)"),
        ("josephus 1..60 2..2", "f(2n, step)"),
        ("josephus 20 --start 1..10", "start + 8"),
        ("frogs 1..40 --where isprime(n)", "a² + 2a"),
        ("difference length 1..12 a+1..20", "max(a, b)/gcd(a, b) − 2"),
        ("difference 13..50 12", "(max(a, 12)/gcd(a, 12)) mod 2 = 0"),
        ("heaps grundy 0..20 --take 1..i --for i=1..5", "a mod (i + 1)"),
        ("heaps 0..40 --take 1,3,4 --where answer=0 --value n", "f(m+2) = f(m) + 7"),
        ("josephus 1..5000 --where answer=n --value n", "f(m) = 2f(m−1) + 1"),
    ] {
        let text = oyun(&format!("{table} --discover")).words();
        assert!(text.contains(words) && text.contains("evidence, not a proof"), "{table}: {text}");
        let formula = oyun(&format!("{table} --discover -f plain")).stdout;
        let arguments = table.split(' ').chain(["--guess", formula.trim(), "-f", "plain"]);
        let run =
            std::process::Command::new(crate::common::PROGRAM).args(arguments).output().unwrap();
        assert!(run.status.success() && run.stdout.starts_with(b"ok"), "{table}: {formula}");
    }
    expect(
        "josephus 1..200 --step prime(t) --discover => none !1\njosephus 1..200 3 --discover => none !1",
    );
    let few = oyun("frogs 1..4 --discover -f plain");
    assert!(few.stdout == "none\n" && few.stderr.contains("too few rows"));
}

#[test]
fn the_law_of_a_take_away_game_is_proved() {
    for mut table in [
        json!({"a": "0..6", "b": "0..6", "rule": "wythoff"}),
        json!({"a": "0..40", "take": "2..5"}),
        json!({"a": "0..3", "take": "1,3,4"}),
        json!({"a": "0..30", "b": "2..2", "rule": "a-k,b for k in 1..b"}),
        json!({"a": "0..30", "b": 4, "rule": "a-1,b | a,b-1 | a-1,b-1"}),
        json!({"a": "1..9", "b": "a..9", "rule": "a-k,b | a,b-k", "misere": true}),
    ] {
        (table["game"], table["discover"]) = ("heaps".into(), true.into());
        let found = ask(table.clone());
        assert_eq!(found["proved"], true, "{found}");
        (table["discover"], table["guess"]) = (false.into(), found["answer"].clone());
        table["a"] = "1..60".into();
        assert_eq!(ask(table)["answer"], "ok", "{found}");
    }
}

#[test]
fn what_only_seems_a_law_is_not_offered() {
    for (table, words) in [
        ("heaps grundy 0..15 --take 1..20", "fails beyond them, at a = 21"),
        ("heaps 28..48 --rule grundy", "fails beyond them, at a = 50"),
        ("heaps 0..120 --rule grundy", "none fits"),
        ("heaps 0..300 --rule squares --where answer=0 --value n", "none fits"),
        ("heaps 0..40 --take 1,3,4 --where answer=0", "add --value a"),
        ("frogs 1..5 --for j=1..30", "too few rows (5)"),
    ] {
        let text = oyun(&format!("{table} --discover")).words();
        assert!(text.contains(words), "{table}: {text}");
    }
}

#[test]
fn rows_that_are_held_count_against_memory() {
    let question = r#"{"game":"frogs","a":"1..9000","discover":true}"#;
    let reply = oyun::ask(question, &Budget::new(u64::MAX, 1 << 20));
    assert!(reply.contains("over-limit") && reply.contains("at most"), "{reply}");
}

#[test]
fn a_file_supplies_rows_and_indices() {
    let run = |options: &str, rows: &str| typing(&format!("{options} --from - -f plain"), rows);
    assert_eq!(run("josephus 10^i 3 --columns i", "1\n3\n").words(), "4 604");
    assert_eq!(run("frogs i j", "i,j\n2,3\n").words(), "11");
    assert_eq!(run("josephus --step i --for i=2..3", "41\n").words(), "19 31");
    assert_eq!(
        run("euclid --where answer=0 --value a+b --total sum", "2 3\n1 9\n3 4\n").words(),
        "12"
    );
    assert_eq!(run("frogs --discover", "9\n1\n4\n7\n30\n2\n11\n12\n").words(), "a^2+2*a");
    let failed = run("josephus --total sum", "5\n0\n7\n");
    assert!(failed.stdout.is_empty() && failed.status == 2 && failed.stderr.contains("line 2"));
}

#[test]
fn every_format_writes_them() {
    for (line, expected) in [
        ("josephus 5..9 --where answer>4 -f bfile", "1 5\n2 7\n"),
        ("josephus 5..9 --where answer>4 -f bfile --offset 0", "0 5\n1 7\n"),
        ("frogs i --for i=2..3 --value answer+1 -f bfile", "2 9\n3 16\n"),
        ("frogs i --for i=2..3 --value answer+1 -f csv", "i,value\n2,9\n3,16\n"),
        ("frogs 2i --for i=1..1 -f excel", "\u{feff}i,a,moves\n1,2,8\n"),
        ("frogs 1..3 --total sum -f csv", "sum\n26\n"),
        ("frogs 1..9 --claim answer<9 -f csv", "a,actual,guessed,result,count\n3,15,,fail,2\n"),
        ("frogs 1..9 --discover -f csv", "formula,fitted,confirmed\na^2+2*a,3,6\n"),
        ("frogs 1..2 -f markdown", "| a | moves |\n|---:|---:|\n| 1 | 3 |\n| 2 | 8 |\n"),
        (
            "euclid 2 3 -f markdown --lang tr",
            "| a | b | kazanan |\n|---:|---:|---|\n| 2 | 3 | ikinci |\n",
        ),
        (
            "josephus order --names <b>,x|y -f markdown",
            "| turn | seat |\n|---:|---|\n| 1 | x\\|y |\n| 2 | \\<b\\> |\n",
        ),
    ] {
        assert_eq!(oyun(line).stdout, expected, "{line}");
    }
}

#[test]
fn json_has_each_part_by_name() {
    let frogs = |key: &str, value: Value| {
        ask(json!({"game": "frogs", "a": "i", "for": "i=1..9", key: value}))
    };
    assert_eq!(frogs("total", "max".into()), json!({"answer": "99", "count": "9"}));
    assert_eq!(
        frogs("claim", "answer<9".into()),
        json!({"answer": "fail", "count": "2", "skipped": "0", "counterexample": {"i": "3"}, "actual": "15", "worked": ["15", "9"]})
    );
    assert_eq!(
        frogs("discover", true.into()),
        json!({
            "answer": "i^2+2*i", "law": "f(i) = i² + 2i", "family": "polynomial", "proved": false,
            "count": "9", "skipped": "0", "fitted": "3", "confirmed": "6",
        })
    );
    let rows = frogs("where", "answer=8".into())["answer"].take();
    assert_eq!(
        (&rows[0]["i"], &rows[0]["asked"]["a"], &rows[1]),
        (&json!("2"), &json!("2"), &Value::Null)
    );
    let failed = ask(json!({"game": "josephus", "n": "0..3", "total": "sum"}));
    assert_eq!(failed["error"]["code"], "bad-input");
}

#[test]
fn two_ranges_make_a_grid_while_it_fits() {
    let last_line = |line: &str| oyun(line).stdout.lines().last().unwrap().to_owned();
    assert_eq!(last_line("frogs 1..2 1..3"), "  2  5  8  11");
    assert_eq!(last_line("euclid 1..3 a..4"), "  3                 first  second");
    assert!(last_line("euclid 1..20 1..20").ends_with("2   2   2   1"));
    for too_wide in ["frogs 1..2 1..30", "frogs 1..2 1..300"] {
        assert_eq!(last_line(too_wide).split_whitespace().count(), 3, "{too_wide}");
    }
    assert_eq!(
        oyun("frogs 1..2 1..300")
            .stdout
            .lines()
            .filter(|line| line.starts_with(['1', '2']))
            .count(),
        600
    );
}

/// The work is counted, not timed: a table that is let run to its limit reports progress past it.
#[test]
fn what_cannot_end_in_time_is_refused_early() {
    const SECOND: u64 = 1_000_000_000;
    let slow = format!("n{}", "+0".repeat(3000));
    for question in [
        json!({"game": "josephus", "n": "1..1e8", "step": "1..1", "where": format!("n<0 and {slow}>0")}),
        json!({"game": "josephus", "n": "1..1e8", "value": format!("n>0 or {slow}>0"), "total": "sum"}),
    ] {
        let budget = Budget::default().watched(|progress| progress.done() < SECOND);
        let reply = oyun::ask(&question.to_string(), &budget);
        assert!(reply.contains("would take about"), "{reply:.300}");
    }
    let run = oyun("josephus 1..1e18 n..5 -f plain");
    assert_eq!((run.stdout.lines().count(), run.status), (15, 3));
    assert!(run.stderr.contains("no row for a long stretch"), "{}", run.stderr);
}

#[test]
fn winners_taken_many_rows_at_a_time_are_those_of_search() {
    for ending in ["zero", "equal", "multiple"] {
        for table in ["1..30 1..40", "1..40 7", "1..30 1..40 --misere", "1..9 1..9 2 3"] {
            let line = format!("euclid {table} --ending {ending} -f plain");
            assert_eq!(oyun(&line).stdout, oyun(&format!("{line} --by-search")).stdout, "{line}");
        }
    }
    expect("euclid 4294967295 4294967293..4294967297 => second second first second second");
    expect("euclid 0..1 0..2 => second second second second first first");
}
