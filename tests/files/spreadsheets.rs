use super::{ROWS, gives, run, says};

fn table(command: &str, format: &str) -> String {
    run(&format!("{command} -f {format}"), "").1.replace('|', "\n")
}

#[test]
fn a_table_made_under_other_rules_is_refused() {
    let saved = table("josephus 5..7 3", "csv");
    says(ROWS, &saved, 2, "", "line 2: the column \"survivor\" has \"4\"");
    says("josephus order --from file", &saved, 2, "", "\"survivor\"");
    gives("josephus who --turn 1 --from file --step 3", &saved, "3|3|3");
    gives("josephus --from file --step 3", &saved, "4|1|4");
    for (question, arguments, rule) in [
        ("josephus order", "4..5", "--reverse"),
        ("josephus --value answer+1", "5..8", "--step 3"),
        ("euclid", "7 7..9", "--misere"),
        ("euclid move", "7 14..16", "--misere"),
    ] {
        let saved = table(&format!("{question} {arguments} {rule}"), "csv");
        let open = if question.starts_with("euclid") { "7" } else { "" };
        let command = format!("{question} --from file {open}");
        assert!(run(command.trim(), &saved).2.contains("the rules in force"), "{question}");
        assert_eq!(run(&format!("{} {rule}", command.trim()), &saved).2, "");
    }
}

#[test]
fn a_table_for_excel_reads_back_whole() {
    for (question, rest) in [
        ("josephus", "5..7 3 --reverse --start 2"),
        ("josephus", "10^30..10^30+1 --steps 2,2"),
        ("josephus", "5..7 --last 2 --zero-based"),
        ("josephus", "41 n/n+2 --lang tr"),
        ("josephus order", "--names Çağrı,Işıl,=Efe,Şule~Nur 2..3"),
        ("josephus who", "41 3 --turn 13..14"),
        ("josephus find-step", "6 --save 1..3"),
        ("frogs", "1..3 2 --gaps 2"),
        ("frogs moves", "1..2 --gaps 2"),
        ("frogs solve", "AA_BB --forward-only"),
        ("difference length", "4 6..8 30"),
        ("euclid move", "7 12..14 --misere --ending equal"),
    ] {
        let command = format!("{question} {rest}");
        let (status, answers, complaints) =
            run(&format!("{question} --from file"), table(&command, "excel"));
        assert_eq!((status, complaints.as_str()), (0, ""), "{command}");
        assert_eq!(answers.replace('|', " "), run(&command, "").1.replace('|', " "), "{command}");
    }
}

#[test]
fn what_a_spreadsheet_would_change_is_written_as_text() {
    let long = table("josephus 10^30 1", "excel");
    assert!(long.starts_with('\u{feff}'));
    assert!(long.ends_with(&format!(r#","=""1{}""""#, "0".repeat(30))), "{long}");
    assert!(table("frogs moves 1 --gaps 2", "excel").contains(r#""=""1:2"#));
    assert!(table("josephus 5 --lang tr", "excel").contains("n;step"));
    let sum = table("josephus 10^20..10^20+1 1 --total sum", "excel");
    assert!(sum.ends_with(r#""=""200000000000000000001""""#), "{sum}");
    let guess = table("josephus 10^20..10^20+1 1 --guess 1 --lang tr", "excel");
    assert!(guess.contains("n;actual;guessed") && guess.contains(r#"0""";"=""1"#), "{guess}");
}

#[test]
fn a_long_list_is_not_repeated_in_every_row() {
    let names: Vec<_> = (1..=300).map(|number| format!("Pupil~{number}")).collect();
    let command = format!("josephus order --names {}", names.join(","));
    let saved = table(&command, "excel");
    assert_eq!(saved.matches("Pupil 299,Pupil 300").count(), 1);
    gives("josephus order --from file", &saved, &run(&command, "").1.replace('|', " "));

    let heaps = "heaps 10000..10001 --take 1..10000";
    assert!(table(heaps, "json").contains(r#""take":["1..10000"]"#));
    gives("heaps --from file", table(heaps, "excel"), "first|second");
}

#[test]
fn a_cell_that_a_spreadsheet_changed_is_refused() {
    let command = "josephus --from file --step 1";
    says(command, "n\n7\n9.87654E+11\n", 2, "7|error", "line 3: \"9.87654E+11\"");
    says(command, "n\n2030-02-01\n", 2, "error", "looks like a date");
    gives(&format!("{command} --as-is"), "n\n9.87654E+11\n2030-02-01\n", "987654000000|2027");
    says("josephus @file 1", "1.5E+20\n", 2, "", "rounded");
    gives(command, "n\n1e3\n30-10-2\n", "1000|18");
}

#[test]
fn a_bfile_that_oeis_would_refuse_is_warned_of() {
    for (command, words) in [
        ("difference move 2 3..7", "no number"),
        ("euclid move 7 5..12", "more than one number"),
        ("josephus 10^1000 1", "1000 characters"),
    ] {
        let (_, out, complaints) = run(&format!("{command} -f bfile"), "");
        assert!(
            !out.is_empty() && complaints.contains("OEIS") && complaints.contains(words),
            "{complaints}"
        );
    }
    gives("josephus 1..3 -f bfile", "", "1 1|2 1|3 3");
    gives("josephus order 1..2 -f bfile", "", "1 1|2 2|3 1");
}
