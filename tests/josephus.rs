//! Whatever the page says of a count, under every mix of its rules, against people who speak in turn.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Round,
    Bouncing,
    Row,
    Afresh,
}

#[derive(Clone, Copy, Debug)]
struct Rules {
    step: &'static str,
    start: Option<usize>,
    first: Option<usize>,
    reverse: bool,
    way: Way,
    last: usize,
}

/// Who says what, and those who are in as it begins: from whoever speaks, or in a row from seat 1.
struct Turn {
    speakers: Vec<(usize, usize)>,
    still: Vec<usize>,
}

impl Turn {
    fn leaver(&self) -> usize {
        self.speakers[self.speakers.len() - 1].0
    }
}

fn mixes() -> Vec<Rules> {
    let mut mixes = Vec::new();
    for way in [Way::Round, Way::Bouncing, Way::Row, Way::Afresh] {
        let openings = [(None, None), (Some(4), None), (Some(1), None), (None, Some(3))];
        let allowed = match way {
            Way::Afresh => 1,
            Way::Row => 3,
            _ => 4,
        };
        for &(start, first) in &openings[..allowed] {
            for step in ["1", "2", "3", "13", "t+1"] {
                for (reverse, last) in
                    [false, true].into_iter().flat_map(|it| [1, 2, 3, 5].map(|last| (it, last)))
                {
                    mixes.push(Rules { step, start, first, reverse, way, last });
                }
            }
        }
    }
    mixes
}

impl Rules {
    fn is_row(self) -> bool {
        matches!(self.way, Way::Row | Way::Afresh)
    }

    /// `line` holds those who are in, the way the count is heading; `at` speaks next.
    fn play(self, people: usize) -> Vec<Turn> {
        let mut line: Vec<usize> = (1..=people).collect();
        if self.reverse {
            line.reverse();
        }
        let opening = self.start.or(self.first).or((!self.is_row()).then_some(1));
        let mut at = opening.map_or(0, |seat| line.iter().position(|&it| it == seat).unwrap());
        let (mut turns, mut is_fresh) = (Vec::new(), true);
        for turn in 1..=people {
            let mut still = line.clone();
            if self.is_row() {
                still.sort()
            } else {
                still.rotate_left(at)
            }
            let is_counted = line.len() > 1 && (turn > 1 || self.first.is_none());
            let step = if is_counted { self.step.parse().unwrap_or(turn + 1) } else { 1 };
            let mut speakers = vec![(line[at], 1)];
            while let Some(&(_, said)) = speakers.last().filter(|(_, said)| *said < step) {
                let is_at_end = at + 1 == line.len();
                if is_at_end && self.way == Way::Afresh && is_fresh {
                    break;
                } else if is_at_end && self.is_row() {
                    line.reverse();
                }
                let restarts = is_at_end && self.way == Way::Afresh;
                at = if is_at_end { usize::from(self.way == Way::Row) } else { at + 1 };
                is_fresh |= restarts;
                speakers.push((line[at], if restarts { 1 } else { said + 1 }));
            }
            turns.push(Turn { speakers, still });
            line.remove(at);
            is_fresh = at == line.len();
            if self.way == Way::Bouncing || (self.is_row() && at == line.len()) {
                line.reverse();
                at = line.len() - at;
            }
            at %= line.len().max(1);
        }
        turns
    }

    /// In rising order.
    fn left(self, people: usize) -> Vec<usize> {
        let mut seats = self.play(people).swap_remove(people - self.last).still;
        seats.sort();
        seats
    }

    /// What the table asks for.
    fn entry(self, people: usize) -> Vec<usize> {
        if self.last <= 3 {
            self.left(people)
        } else {
            vec![self.play(people)[people - self.last - 1].leaver()]
        }
    }

    fn least(self) -> usize {
        self.start.or(self.first).unwrap_or(1).max(self.last + usize::from(self.last > 3))
    }

    fn ask(self, further: Value) -> Value {
        let mut question = json!({
            "game": "josephus", "step": self.step, "reverse": self.reverse, "last": self.last,
            "bounce": self.way == Way::Bouncing, "row": self.is_row(), "afresh": self.way == Way::Afresh,
        });
        let members = question.as_object_mut().unwrap();
        members.extend(further.as_object().unwrap().clone());
        members.extend(self.start.map(|seat| ("start".into(), seat.into())));
        members.extend(self.first.map(|seat| ("first".into(), seat.into())));
        let reply = oyun::ask(&question.to_string(), &oyun::Budget::default());
        let reply: Value = serde_json::from_str(&reply).unwrap();
        assert!(reply.get("error").is_none(), "{question}: {reply}");
        reply
    }

    fn lesson(self, part: &str, lang: &str) -> Value {
        self.ask(json!({"question": "lesson", "part": part, "n": PEOPLE, "lang": lang}))["answer"]
            .take()
    }
}

const PEOPLE: usize = 11;

/// Every mix in one of the languages, and each language with every value of every rule.
fn each_mix(check: impl Fn(Rules, &str)) {
    for (index, rules) in mixes().into_iter().enumerate() {
        check(rules, ["en", "tr"][(index + index / 4 + index / 8) % 2]);
    }
}

fn numbers(value: &Value) -> Vec<usize> {
    let text = value.get("text").unwrap_or(value).to_string();
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn says(value: &Value, phrases: [&str; 2]) -> bool {
    phrases.iter().any(|phrase| value.to_string().contains(phrase))
}

#[test]
fn the_rules_that_are_told_are_the_rules_in_force() {
    each_mix(|rules, lang| {
        let (told, turns) = (rules.lesson("rules", lang), rules.play(PEOPLE));
        let (facts, how) = (told["facts"].as_array().unwrap(), &told["how"][0]);
        assert_eq!(numbers(&facts[0]), [PEOPLE]);
        assert_eq!(numbers(&facts[facts.len() - 1]), [turns[0].leaver()], "{rules:?}");
        assert_eq!(numbers(how)[0], turns[0].speakers[0].0, "{rules:?}");
        let counted = turns[usize::from(rules.first.is_some())..].iter();
        let heard: Vec<_> = counted.flat_map(|turn| &turn.speakers).map(|said| said.0).collect();
        if rules.step != "1" {
            let is_upward = heard[1] == heard[0] % PEOPLE + 1;
            assert_eq!(says(how, ["the higher seats", "büyük numaralara"]), is_upward, "{rules:?}");
        }
        assert!(how["text"].as_str().unwrap().contains(rules.step));
        assert_eq!(says(how, ["changes direction", "yönü değişir"]), rules.way == Way::Bouncing);
        assert_eq!(says(how, ["along the row", "dizi boyunca"]), rules.is_row());
        assert_eq!(says(how, ["afresh", "baştan başlar"]), rules.way == Way::Afresh);
        let stop =
            [format!("when {} are left", rules.last), format!("{} kişi kalınca", rules.last)];
        assert_eq!(says(how, [&stop[0], &stop[1]]), rules.last > 1);
    });
}

#[test]
fn play_has_everybody_speak_in_turn_and_stops_where_it_should() {
    each_mix(|rules, lang| {
        let (turns, over) = (rules.play(PEOPLE), PEOPLE - rules.last);
        let state = rules
            .ask(json!({"question": "play", "n": PEOPLE, "turn": over, "seat": 2, "lang": lang}));
        assert_eq!(state["answer"], "over");
        assert_eq!(numbers(&state["board"]), turns[over].still, "{rules:?}");
        let history = state["history"].as_array().unwrap();
        assert_eq!(history.len(), over);
        for (shown, turn) in history.iter().zip(&turns) {
            let (seats, said): (Vec<_>, Vec<_>) = turn.speakers.iter().copied().unzip();
            assert_eq!(numbers(&shown["counted"]), seats, "{rules:?}");
            assert_eq!(numbers(&shown["step"]), said[said.len() - 1..], "{rules:?}");
            assert!(!rules.is_row() || numbers(&shown["said"]) == said, "{rules:?} {shown}");
        }
        let (message, left) = (&state["message"], rules.left(PEOPLE));
        assert!(numbers(message).windows(left.len()).any(|run| run == left), "{message}");
        assert_eq!(
            says(message, ["to the end!", "sona kaldınız!"]),
            left.contains(&2),
            "{message}"
        );
    });
}

#[test]
fn the_table_holds_the_true_seats_from_the_least_size() {
    each_mix(|rules, lang| {
        let table = rules.lesson("table", lang);
        let sizes = table["sizes"].as_array().unwrap();
        assert_eq!(sizes.len(), 64);
        for (size, people) in sizes.iter().zip(rules.least()..).take(16) {
            assert_eq!(numbers(&size["n"]), [people]);
            assert_eq!(numbers(&size["seats"]), rules.entry(people), "{rules:?} {people}");
        }
    });
}

/// The positions of the table's seats, from whoever is first to be counted.
fn positions(rules: Rules, people: usize) -> Vec<usize> {
    let still = rules.play(people).swap_remove(usize::from(rules.first.is_some())).still;
    let position = |seat| still.iter().position(|&it| it == seat).unwrap() + 1;
    rules.entry(people).into_iter().map(position).collect()
}

#[test]
fn the_key_is_true() {
    each_mix(|rules, lang| {
        let sheet = rules.lesson("sheet", lang);
        assert_eq!(numbers(&sheet["question"]), [100]);
        assert_eq!(numbers(&sheet["answer"][0])[1..], rules.entry(100), "{rules:?}");
        let (pattern, sizes) = (&sheet["answer"][1], rules.least() + 1..rules.least() + 14);
        let (step, uncounted) =
            (rules.step.parse().unwrap_or(0), usize::from(rules.first.is_some()));
        let by_seats = says(pattern, ["to each seat", "her numara"]);
        if by_seats || says(pattern, ["to the position", "koltuğun sırası"]) {
            assert!(numbers(pattern).contains(&step));
            let at = |people| if by_seats { rules.entry(people) } else { positions(rules, people) };
            for people in sizes {
                let moved =
                    at(people).into_iter().map(|at| (at + step - 1) % (people + 1 - uncounted) + 1);
                assert!(
                    moved.into_iter().all(|seat| at(people + 1).contains(&seat)),
                    "{rules:?} {people}"
                );
            }
        } else if says(pattern, ["odd or even", "tek mi çift mi"]) {
            assert_eq!(numbers(pattern), [step - 1, step]);
            for people in sizes.map(|people| people + step - 1) {
                let position = positions(rules, people);
                assert!(
                    position[0] < step && position == positions(rules, people + 2),
                    "{rules:?}"
                );
            }
        } else if says(pattern, ["always left", "hep o sona"]) {
            assert!(sizes.into_iter().all(|people| positions(rules, people) == [1]), "{rules:?}");
        } else if says(pattern, ["in binary", "ikilik"]) {
            assert!(
                (1..70).all(|people| rules.entry(people) == [((people - 1) & 0xaa) + 1]),
                "{rules:?}"
            );
        } else {
            assert!(
                numbers(pattern).is_empty() && says(pattern, ["no short rule", "kısa bir kural"])
            );
        }
        if says(pattern, ["power of two", "her kuvvetinde"]) {
            assert!(
                [2, 4, 8, 16, 32]
                    .iter()
                    .all(|&people| rules.play(people)[people - 1].leaver() == 1)
            );
        }
        if says(pattern, ["last but one", "sondan ikinci"]) {
            assert!(
                [3, 6, 12, 24].iter().all(|&people| rules.play(people)[people - 2].leaver() == 1)
            );
        }
        let picture = sheet["picture"].as_str().unwrap();
        let captions =
            json!(picture.split_once("</desc>").unwrap().0.split_once("<desc>").unwrap().1);
        assert!(numbers(&captions).ends_with(&rules.left(PEOPLE)), "{captions}");
    });
}

#[test]
fn why_and_the_third_hint_are_true() {
    each_mix(|rules, lang| {
        let (why, turns) = (rules.lesson("why", lang), rules.play(PEOPLE));
        let (lap, survivor) = (&why["lap"], turns[PEOPLE - 1].leaver());
        let still = &turns[numbers(&lap["intro"])[0]].still;
        assert_eq!(numbers(&lap["still"]), *still, "{rules:?}");
        let left = still.iter().zip(1..).filter(|(seat, _)| rules.left(PEOPLE).contains(seat));
        let (seats, places): (Vec<usize>, Vec<usize>) = left.unzip();
        assert_eq!(numbers(&lap["moral"]), [vec![still.len()], places, seats].concat());
        let is_usual = rules.way == Way::Round && rules.start <= Some(1) && rules.first.is_none();
        let is_usual = is_usual && !rules.reverse && rules.last == 1 && rules.step != "t+1";
        assert_eq!(why["binary"]["moral"].is_string(), is_usual && rules.step == "2");
        let proof = &rules.lesson("proof", lang)["blocks"][0];
        assert_eq!(says(proof, ["not of your rules", "kurallarınız için değil"]), !is_usual);

        let state = rules.ask(json!({"question": "play", "n": PEOPLE, "hint": 3, "lang": lang}));
        let hint = &state["hint_blocks"];
        let taken: Vec<_> = turns.iter().rev().take(rules.last.min(2)).map(Turn::leaver).collect();
        assert_eq!(numbers(&hint[0]), taken);
        assert!(hint.to_string().len() < 420 && !hint.to_string().contains("\\n"), "{hint}");
        let stated = numbers(&hint[1]);
        if says(&hint[1], ["power of two", "bir kuvveti"]) {
            assert_eq!(
                (stated[1], turns[stated[0]].still.len(), turns[stated[0]].still[0]),
                (8, 8, survivor)
            );
        } else {
            for pair in stated[..8].chunks(2) {
                let (place, size) =
                    if lang == "en" { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
                assert_eq!(turns[PEOPLE - size].still[place - 1], survivor, "{rules:?} {hint}");
            }
            assert!(stated[8..].iter().all(|step| step.to_string() == rules.step));
        }
    });
}

fn ask(question: Value) -> Value {
    serde_json::from_str(&oyun::ask(&question.to_string(), &oyun::Budget::default())).unwrap()
}

#[test]
fn with_a_friend_the_count_stops_at_two() {
    let legend = |further: Value| {
        let mut question = json!({"game": "josephus", "question": "play", "n": 41, "step": 3, "seat": 31, "friend": 16});
        question.as_object_mut().unwrap().extend(further.as_object().unwrap().clone());
        ask(question)
    };
    // Games that were saved at turn 40 still open.
    for turn in [39, 40] {
        let state = legend(json!({"turn": turn}));
        assert_eq!((&state["answer"], numbers(&state["board"]).len()), (&json!("over"), 2));
        assert_eq!(state["message"].to_string().matches("lasted to the end").count(), 2);
    }
    assert_eq!(legend(json!({"turn": 39, "last": 1}))["answer"], "playing");
    let check = |moves| {
        ask(
            json!({"game": "josephus", "question": "check", "n": 4, "last": 2, "finished": true, "moves": moves}),
        )
    };
    let verdicts = [vec![2], vec![2, 4], vec![2, 4, 3]].map(|moves| check(moves)["answer"].take());
    assert_eq!(verdicts, ["unfinished", "ok", "illegal"]);
}

#[test]
fn a_skip_may_be_a_formula() {
    let order = |name: &str, formula: &str| {
        ask(json!({"game": "josephus", "question": "order", "n": 12, name: formula}))
    };
    assert_eq!(order("skip", "t-1")["answer"], order("step", "t")["answer"]);
    assert_eq!(order("skip", "if(r>6,1,0)")["answer"], order("step", "1+(r>6)")["answer"]);
    assert_eq!(order("skip", "r>6")["error"]["field"], "skip");
    assert_eq!(numbers(&order("skip", "n")["answer"]).len(), 12);
    let error = &order("skip", "3-t")["error"];
    assert!(error["field"] == "skip" && error["message"].to_string().contains("is -1"), "{error}");
}

#[test]
fn names_with_commas_stay_apart_in_a_sentence() {
    let names = ["Kaya, Can", "Ak, Su", "Efe"];
    let reply = ask(json!({"game": "josephus", "names": names, "last": 2, "text": true}));
    let text = reply["text"].as_str().unwrap();
    assert!(text.contains("“Ak, Su” first") && text.contains("“Kaya, Can” and Efe"), "{text}");
}

#[test]
fn a_row_that_is_asked_again_from_its_echo_is_the_same() {
    let reply = ask(json!({"game": "josephus", "n": 10, "step": 3, "row": true, "reverse": true}));
    assert!(reply["answer"].is_string());
    assert_eq!(ask(reply["asked"].clone()), reply);
}

#[test]
fn a_long_list_of_steps_counts_against_the_budget() {
    let question =
        r#"{"game":"josephus","n":"10^7","steps":"1..100000","question":"who","turn":2}"#;
    let within = |bytes| oyun::ask(question, &oyun::Budget::new(u64::MAX, bytes));
    assert!(within(256 << 20).contains(r#""answer":"3""#));
    assert!(within(1 << 20).contains(r#""code":"over-limit","field":"steps""#));
}
