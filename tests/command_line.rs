//! The contract that scripts depend on: names, defaults, exit statuses and output.
#![cfg(feature = "cli")]

use crate::common::{PROGRAM, oyun};

/// Each line is `arguments => plain words`, with any status but 0 after a `!`.
fn expect(cases: &str) {
    for case in cases.lines().map(str::trim).filter(|case| !case.is_empty()) {
        let (line, expected) = case.split_once(" => ").unwrap();
        let (words, status) = expected.split_once(" !").unwrap_or((expected, "0"));
        let run = oyun(&format!("{line} -f plain"));
        assert_eq!(
            (run.words().as_str(), run.status),
            (words, status.parse().unwrap()),
            "{line}: {}",
            run.stderr
        );
    }
}

#[test]
fn josephus() {
    expect(
        "josephus 41 3 --last 2 => 16 31
        josephus 2^200+39 => 79
        josephus 2^5+2^5 => 1
        josephus 1,000,000 3 => 637798
        josephus 1.000 --lang tr => 977
        josephus 40 --skip 6 => 24
        josephus 30 -k3 --zero-based => 28
        josephus 8 5 --first 3 => 1
        josephus 1 --step n-1 => 1
        josephus 6 --step prime(t) => 4
        josephus 19 --deal DU => 6
        josephus --reverse order 7 3 => 6 3 7 2 4 1 5
        josephus order 1e18 3 --turns 1..3 => 3 6 9
        josephus order 41 3 --turns n-2..n => 35 16 31
        josephus order 5 --steps 3,1 --zero-based --start 0 => 2 3 1 4 0
        josephus who 1337 --turn 1313 => 1107
        josephus when 5 --seat 2 --zero-based => 5
        josephus arrange 5 --zero-based => 3 1 5 2 4
        josephus arrange --names 2,3,5,7,11,13,17 --deal DU => 2 13 3 11 5 17 7
        josephus --names Çağla,Işıl,İpek 3 --start Işıl => İpek
        josephus when --names 3,2,1 --seat 3 => 2
        josephus find-step 17 --first 1 --save 13 => 7
        josephus find-step 8 --save 1..4 => 30
        josephus find-step 5 --seat 2 --turn 1 --min 3 => 7
        josephus find-step 4 --order 1,4,3,2 => none !1
        josephus find-start 13 13 --save 0 --zero-based => 6
        josephus find-size --step 2 --save n --max 100 => 1 3 7 15 31 63
        josephus find-size --step 2 --save 0 --zero-based --max 20 => 1 2 4 8 16
        josephus find-size --step 2 --save 2 --max 1e30 => none !1",
    );
}

#[test]
fn frogs() {
    expect(
        "frogs 20 => 440
        frogs 3 4 --gaps 2 => 26
        frogs 2 --field runs => 1 2 2 2 1
        frogs 1 6 --field solutions => 21
        frogs 3 --jump any --reach 3 => 10
        frogs moves 2 --lead b => 4 2 1 3 5 4 2 3
        frogs moves 1 0 --gaps 2 => 1:2 2:3
        frogs moves 3 --turns 14..15 => 5 4
        frogs at 2 --turn 3..4 => ABAB_ AB_BA
        frogs solve -baab => 6
        frogs solve tt.ff => 8
        frogs solve AAB_ABB --forward-only => none !1
        frogs solve -WWBB --goal WWBB- --jump any --reach 3 => 2",
    );
}

#[test]
fn difference_and_euclid() {
    expect(
        "difference 16 40 => first
        difference 16 40 --misere => second
        difference 16 40 --field gcd => 8
        difference length 6 10 15 => 12
        difference line 16 40 => 24 8 32
        difference move 2 4 => none !1
        euclid 102334155 165580141 => first
        euclid 0 5 => second
        euclid move 5 5 => 5 0
        euclid move 30 21 => none !1
        euclid move 1 5 2 6 => 1 3 2 6
        euclid grundy 26 5 => 4
        euclid grundy 26 5 --ending equal => 5
        euclid line 51 30 => 51 30 21 30 21 9 12 9 3 9 3 0
        euclid count 1..300 1..300 => 55808",
    );
}

#[test]
fn check() {
    expect(
        "euclid check 51 30 --moves 21,9,3,0 => mistake 3
        euclid check 51 30 --moves 21,9,3,0 --computer first => ok
        euclid check 51 30 --moves 21,9,3,1 => illegal 4 !1
        euclid check 51 30 --moves 21,9,12,3,0,0 => illegal 6 !1
        euclid check 51 30 --moves 21 --finished => unfinished !1
        difference check 16 40 --moves 24,8,32 --finished => ok
        difference check 16 40 --moves 24,24 => illegal 2 !1
        frogs check 3 --forward-only --moves 3,5,4 => mistake 3
        frogs check 2 --moves 2,3 => mistake 2
        frogs check 2 --moves 2,3 --forward-only => illegal 2 !1
        frogs check 2 --runs 1,2,2,2,1 --finished => ok
        frogs check 2 --runs 1,2,3,3,3,2,1 => illegal 6 !1
        frogs check 2 5 --lead b --runs 1,2,3,2,4,2,2,1 --finished => ok
        frogs check _BAAB --moves 2,3,5,4,2,3 --finished => ok
        josephus check 5 --moves 2,4,1,5 --finished => ok
        josephus check 5 --moves 2,4,1,5,3 --finished => ok
        josephus check 5 --moves 2,4,5 => illegal 3 !1
        josephus check 1e18 3 --moves 3,6 => ok
        josephus check --names Ada,Can,Ada --moves Can,Ada => ok",
    );
}

#[test]
fn tables_and_guesses() {
    expect(
        "josephus 1..4 1..n => 1 2 1 3 3 2 4 1 1 2
        josephus who --turn 1..2 4..5 3 => 3 3 2 1
        josephus who --turn 1..n 2..3 => 2 1 2 1 3
        josephus 0..2 => error 1 1 !2
        josephus 10^30..10^30+1 10^15 => error error !3
        euclid move 3..4 5 => 3 2 none
        euclid 1..2 a+1..2 => first
        difference 2 4 5..6 => second second
        frogs 1..3 a+1 --field jumps => 2 6 12
        josephus 1..1000 --guess 2*(n-2^log2(n))+1 => ok 1000
        josephus 2..500 --guess 2*f(n//2)+if(n%2=0,-1,1) => ok 499
        josephus 2..30 1..9 --guess (f(n-1,step)+step-1)%n+1 => ok 261
        josephus 1..9 --guess n => fail 2 !1
        euclid 1..30 a..30 --guess (a=b)+(b/a>8/5) => fail 13 21 !1
        difference 1..3 1..3 --guess max(a,b)/gcd(a,b)%2 => ok 6 !2",
    );
}

#[test]
fn formats() {
    for (line, expected) in [
        ("josephus order 3..4 -f plain", "2 1 3\n2 4 3 1\n"),
        ("josephus 41 3 -f csv", "n,step,survivor\n41,3,31\n"),
        ("josephus 0..1 -f csv", "n,survivor\n0,error\n1,1\n"),
        ("josephus order --names =A1,a\"b -f csv", "turn,seat\n1,\"a\"\"b\"\n2,'=A1\n"),
        ("josephus order --names \u{1b}[2J,b -f plain", "b\n\u{fffd}[2J\n"),
        ("euclid line 3 1 -f csv", "turn,a,b\n0,3,1\n1,0,1\n"),
        ("frogs 0..2 -f bfile", "0 0\n1 3\n2 8\n"),
        ("josephus order 2..3 -f bfile --offset 7", "7 2\n8 1\n9 2\n10 1\n11 3\n"),
        ("josephus order 41 3 --turns 40..41 -f bfile", "40 16\n41 31\n"),
        ("josephus 0..1 -f bfile", "# 0 error\n1 1\n"),
        (
            "difference 16 40 -f json --lang tr",
            concat!(
                r#"{"asked":{"game":"difference","question":"winner","a":"16","b":"40","more":[],"misere":false,"#,
                r#""by_search":false},"answer":"first","gcd":"8","length":"3","move":"24"}"#,
                "\n"
            ),
        ),
    ] {
        assert_eq!(oyun(line).stdout, expected, "{line}");
    }
}

#[test]
fn text_says_when_it_shortens() {
    for line in ["josephus 10^100 3", "josephus order 5000", "frogs 1000", "josephus order 99..100"]
    {
        assert!(oyun(line).stdout.contains("shortened"), "{line}");
    }
}

#[test]
fn bad_input_names_its_argument_in_one_message() {
    let nested = format!("josephus {}1{}", "(".repeat(50_000), ")".repeat(50_000));
    for (line, status, named) in [
        ("josephus", 2, "N"),
        ("josephus 0", 2, "N"),
        ("josephus -5", 2, "N"),
        ("josephus 7/2", 2, "N"),
        ("josephus 5..1", 2, "N"),
        ("josephus 1..1e18 0", 2, "STEP"),
        ("josephus 41 3 --skip 2", 2, "--skip"),
        ("josephus 41 --start 2 --first 3", 2, "--first"),
        ("josephus 41 --turn 3", 2, "--turn"),
        ("josephus 41 --offset 3", 2, "--offset"),
        ("josephus 41 --last 42", 2, "--last"),
        ("josephus 41 --revers", 2, "--reverse"),
        ("josephus 41 --step", 2, "--step"),
        ("josephus ordr 41", 2, "order"),
        ("josephus who 41", 2, "--turn"),
        ("josephus when 5 --seat 5 --zero-based", 2, "--seat"),
        ("josephus when --names a,b,a --seat a", 2, "--seat"),
        ("josephus order 9 --step 3-t", 2, "3-t"),
        ("josephus order 9 --guess 1", 2, "--guess"),
        ("josephus explain 1..9", 2, "N"),
        ("frogs 3 --field jump", 2, "jumps"),
        ("frogs solve AXB_", 2, "BOARD"),
        ("frogs at 3 --turn 1 -f bfile", 2, "--format"),
        ("difference 4 4", 2, "B"),
        ("euclid 1 2 3", 2, "MORE"),
        ("euclid 0 2 --ending equal", 2, "A"),
        ("euclid grundy 3 5 --misere", 2, "--misere"),
        ("euclid b a", 2, "A"),
        ("chess", 2, "josephus"),
        (&nested, 2, "200"),
        ("josephus 10^10^10", 3, "2000000"),
        ("josephus fib(10^12)", 3, "2000000"),
        ("josephus arrange 1e15 3", 3, "--force"),
        ("josephus 10^30 10^15", 3, "--force"),
        ("josephus 1..1e18 --guess 1", 3, "--force"),
        ("josephus draw 5000", 3, "120"),
    ] {
        let [english, turkish] = ["en", "tr"].map(|lang| oyun(&format!("--lang {lang} {line}")));
        for run in [&english, &turkish] {
            assert_eq!(
                (run.status, run.stdout.as_str(), run.stderr.lines().count()),
                (status, "", 1),
                "{line}"
            );
            assert!(run.stderr.contains(named), "{line}: {}", run.stderr);
        }
        assert_ne!(english.stderr, turkish.stderr);
    }
    assert_eq!(oyun("josephus 1.000").status, 2);
}

#[test]
fn boards_and_formulas_may_start_with_a_hyphen() {
    let is_no_option = |line: &str| oyun(line).stderr.contains("there is no option");
    for word in ["-BAAB", "--ab", "-ff_tt", "-WWBB", "-123", "-", "---", "-fib(9)", "-(3)"] {
        assert!(!is_no_option(&format!("frogs solve {word}")), "{word}");
    }
    for line in ["frogs solve --forwardonly", "frogs solve --nonsense", "-x"] {
        assert!(is_no_option(line), "{line}");
    }
    assert_eq!(oyun("frogs -fib(9)+37 -fplain").stdout, "15\n");
    expect("frogs solve -ff_tt => 2\nfrogs solve --ab => 3");
}

#[test]
#[cfg(debug_assertions)]
fn the_games_declare_their_questions_consistently() {
    oyun::checks::check_declarations();
}

#[test]
fn the_language_follows_the_locale() {
    for (variables, is_turkish) in [
        (&[("LANG", "tr_TR.UTF-8")][..], true),
        (&[("LANG", "tr_TR.UTF-8"), ("LC_MESSAGES", "de_DE")], false),
        (&[("LC_ALL", "tr"), ("LC_MESSAGES", "en_GB")], true),
        (&[("LC_ALL", ""), ("LANG", "tr_CY")], true),
        (&[("LANGUAGE", "tr"), ("LC_ALL", "en_GB.UTF-8")], true),
        (&[("LANGUAGE", "de:tr_TR:en"), ("LANG", "de_DE")], true),
        (&[("LANGUAGE", "en:tr"), ("LANG", "tr_TR")], false),
        (&[("LANGUAGE", ""), ("LANG", "tr_TR")], true),
        (&[("LANGUAGE", "tr"), ("LC_ALL", "C")], false),
    ] {
        let mut command = std::process::Command::new(PROGRAM);
        let output = command
            .args(["josephus", "41"])
            .env_clear()
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).contains("kişi"),
            is_turkish,
            "{variables:?}"
        );
    }
}
