use proptest::prelude::*;

use super::{Choice, ClassList};
use crate::{Budget, Lang};

fn read(text: &str, columns: &[&str]) -> ClassList {
    ClassList::read_columns(text, columns, &Budget::default()).unwrap()
}

/// The people, parted by `|`, with `?` before those in doubt.
#[track_caller]
fn seats(text: &str, columns: &[&str], expected: &str) {
    let list = read(text, columns);
    assert_eq!(list.names().is_err(), expected.contains('?'), "{text}: {:?}", list.names());
    let people = list.rows().filter(|row| row.left_out().is_none());
    let marked =
        people.map(|row| format!("{}{}", if row.is_doubtful() { "?" } else { "" }, row.name()));
    assert_eq!(marked.collect::<Vec<_>>().join("|"), expected, "{text}");
}

#[test]
fn rows_of_points_and_dates_under_the_header_are_no_people() {
    let book = "Student,ID,Login,Section,Test (7)\n,,,,Muted\n  Out of,,,,20.00\n\
        \"Ash, Ivy\",4,ivy,8C,19\n\"Yew, Max\",5,max,8C,\n";
    for columns in [&[][..], &["student"], &["1"]] {
        seats(book, columns, "Ash, Ivy|Yew, Max");
    }
    let room = "Last Name,First Name,Email Address,Essay\nDate,,,3-Mar-2026\nPoints,,,100\n\
        Class average,,,71.5\nAsh,Ivy,i@x.org,80\nYew,Max,m@x.org,63\n";
    seats(room, &[], "Ivy Ash|Max Yew");
    seats(room, &["Last Name"], "Ash|Yew");
    seats("Name,Email,Essay\nDue date,,3/3/26\nIvy,i@x.org,80\nMax,m@x.org,63", &[], "Ivy|Max");
}

#[test]
fn figures_are_told_by_the_cells_beside_them() {
    seats("Name,Q1,Q2\nBis,2026-01-05,2026-01-09\nIvy,9,8\nMax,7,6\nSumme,16,14", &[], "Ivy|Max");
    seats("Name,Q1,Q2\nPoints possible,10,10\nIvy,9,8\nMax,7,6\nClass mean,8,7", &[], "Ivy|Max");
    seats("No,Name,Q1\n1,Ivy,9\n2,Max,7\n,Summe,16", &[], "Ivy|Max");
    seats("No,Name,Q1\n1,Ivy,9\n2,Max,7\n,Zoe,5", &[], "Ivy|Max|?Zoe");
    seats("Name,Q1,Q2,Q3\nIvy,,,3\nMax,1,2,4\nZoe,,,7", &[], "Ivy|Max|Zoe");
    seats("Name,Q1,Q2\nIvy,9,8\nMax,7,6\nRazem,16,14", &[], "Ivy|Max|?Razem");
    seats("Name,Q1,Q2\nOut of,10,20\nIvy,9,8\nMax,7,6", &[], "?Out of|Ivy|Max");
    seats("Name,Q1,Q2\nIvy,100,100\nMax,70,63", &[], "Ivy|Max");
    let marks = "Name,Q1,Q2\nIvy,9,3\nZoe,5,8\nLeo,6,4\n";
    seats(&format!("{marks}Max,9,8\nMin,5,3"), &[], "Ivy|Zoe|Leo|?Max|?Min");
    seats(&format!("{marks}Max,9,7\nMin,4,3"), &[], "Ivy|Zoe|Leo|Max|Min");
    seats("3\nIvy\nMax\nZoe", &[], "Ivy|Max|Zoe");
    seats("1\nIvy\n2\nMax\n3\nZoe", &[], "Ivy|Max|Zoe");
}

#[test]
fn a_table_may_be_laid_out_for_the_eye() {
    seats("| Name | Score |\n|---|---|\n| Ivy | 9 |\n| Max | 8 |", &[], "Ivy|Max");
    seats("Name     Score\nIvy Ash  9\nMax Yew  8", &[], "Ivy Ash|Max Yew");
    seats("Name\nAsh, Ivy\nYew, Max", &[], "Ash, Ivy|Yew, Max");
    seats("\"Ash, Ivy\"\nMax\nZoe", &[], "Ash, Ivy|Max|Zoe");
    assert!(ClassList::read("No,First name,Last name", &Budget::default()).is_err());
}

#[test]
fn titles_repeated_headers_and_totals_are_no_people() {
    let section = |letter: &str, rows: &str| {
        format!("Deniz Ortaokulu\n8/{letter} Şubesi\nSıra\tNo\tAdı\tSoyadı\n{rows}Mevcut : 2\n")
    };
    let text =
        section("A", "1\t51\tEce\tAk\n2\t52\tEfe\tGök\n") + &section("B", "1\t53\tNil\tSu\n");
    for columns in [&[][..], &["adı,soyadı"], &["3", "4"]] {
        seats(&text, columns, "Ece Ak|Efe Gök|Nil Su");
    }
    seats("Name,Score\nIvy,3\nMax,4\nTotal,7", &[], "Ivy|Max");
    seats("No,Name,Score\n1,Ivy,3\n2,Max,4\n,Average,3.5", &[], "Ivy|Max");
    seats("Blue\nName,Age\nIvy,9\nMax,8\n\nRed\nName,Age\nZoe,9\n", &[], "Ivy|Max|Zoe");
    seats("Class 8C\nName\nIvy\nMax\nZoe\n3 pupils", &[], "Ivy|Max|Zoe");
    seats(
        "8-C\nGirls:\nIvy\nZoe\nAva\n-----\nBoys:\nMax\nLeo\nIan",
        &[],
        "Ivy|Zoe|Ava|Max|Leo|Ian",
    );
    seats("Schüler;Punkte\nIvy;3\nMax;4", &[], "Ivy|Max");
    seats("Teacher,Ms Oak\nName,Score\nIvy,3\nMax,4", &[], "Ivy|Max");
}

#[test]
fn a_pupil_with_an_empty_or_odd_cell_stays() {
    seats("Name,Email,Score\nIvy,,9\nMax,m@x.org,\nZoe,z@x.org,absent", &[], "Ivy|Max|Zoe");
    seats("Name,ID,Email\nIvy,1,i@x.org\nMax,,\nZoe,3,z@x.org", &[], "Ivy|Max|Zoe");
    seats("Name,ID,Email\nIvy,1,i@x.org\nMax,2,m@x.org\nZoe,,", &[], "Ivy|Max|?Zoe");
    seats("No;Adı;Soyadı\n;Ece;Ak\n2;Efe;\n3;Nil;Su", &[], "Ece Ak|Efe|Nil Su");
    seats("1,Ivy,absent\n2,Max,7\n3,Zoe,8", &["2"], "Ivy|Max|Zoe");
    seats("Ali 1\nAli 2\nEce\nNil\nEfe", &[], "Ali 1|Ali 2|Ece|Nil|Efe");
    seats("Name,ID,Score\nIvy,1,5\nDate,2,6\nAdi,3,7", &[], "Ivy|Date|Adi");
}

#[test]
fn a_first_pupil_is_no_header_for_the_words_beside_the_name() {
    let rows = "Max,Yes,Yes\nZoe,Yes,Yes\nLeo,Yes,No";
    for first in ["Ivy,No,No", "Ivy,No,Yes", "Ivy,Student,Member"] {
        seats(&format!("Name,Photos,Trip\n{first}\n{rows}"), &[], "Ivy|Max|Zoe|Leo");
    }
    let call = "Who (Login),Email,Minutes,Guest\nIvy,i@x.org,45,No\nMax,m@x.org,44,Yes\n\
        Zoe,z@x.org,9,Yes\nLeo,l@x.org,7,Yes";
    seats(call, &["1"], "Ivy|Max|Zoe|Leo");
    seats("Ivy,12,No\nMax,13,Yes\nZoe,11,Yes", &["1"], "Ivy|Max|Zoe");
    seats("Ivy,absent\nMax,13\nZoe,absent\nLeo,9\nAva,8", &[], "Ivy|Max|Zoe|Leo|Ava");
    // This one has the shape of a header.
    seats("Ivy,absent\nMax,13\nZoe,9", &[], "?Ivy|Max|Zoe");
}

#[test]
fn numbering_and_details_are_not_part_of_a_name() {
    for mark in ["#. ", "#) ", "#-", "# ", "#\t", "(#) ", "• ", "- ", "#、", "☐ ", "[ ] "] {
        let numbered = |(name, number): (&str, u8)| mark.replace('#', &number.to_string()) + name;
        let lines: Vec<_> = ["Ece", "Ali Efe", "Nil"].into_iter().zip(1..).map(numbered).collect();
        seats(&lines.join("\n"), &[], "Ece|Ali Efe|Nil");
    }
    for marks in [
        ["a) ", "b) ", "ç) "],
        ["(A) ", "(B) ", "(C) "],
        ["a.\t", "b.\t", "c.\t"],
        ["i) ", "ii) ", "iii) "],
    ] {
        seats(&format!("{}Ece\n{}Efe\n{}Nil", marks[0], marks[1], marks[2]), &[], "Ece|Efe|Nil");
    }
    seats("Ece\n2. Efe\n3. Nil", &[], "Ece|Efe|Nil");
    seats("8. Sınıflar\n1. Ece\n2. Efe\nMavi Takım\n1. Nil\n2. Can", &[], "Ece|Efe|Nil|Can");
    let pasted =
        "S.No Okul No Adı Soyadı Cinsiyeti\n1 51 ECE AK Kız\n2 52 ALİ EFE GÖK Erkek\nMevcut : 2";
    seats(pasted, &[], "ECE AK|ALİ EFE GÖK");
    let titles =
        "T.C.\nMUĞLA VALİLİĞİ\nDeniz Ortaokulu Müdürlüğü\n8. Sınıf / C Şubesi Sınıf Listesi";
    seats(&format!("{titles}\n{pasted}\n"), &[], "ECE AK|ALİ EFE GÖK");
    seats("Ivy Ash <ivy@x.org>; Max Yew <max@x.org>", &[], "Ivy Ash|Max Yew");
    seats("['Ivy', 'Max']", &[], "Ivy|Max");
}

#[test]
fn what_all_rows_share_sets_none_apart() {
    for list in [
        "Player 1|Player 2|Player 3",
        "Room 101|Room 102",
        "11|12|13",
        "P9|P10|P11|P12",
        "A|2|3|J|Q|K",
        "A. Ash|B. Yew|C. Oak",
        "Ivy Last|Max Yew|Tim Child",
        "Anne|Veli|Ali",
        "Ivy Ash|Max Yew|Zoe|Leo Elm|Ava Fir|Ian Box|Sukarno",
        "Ana Sofía de la Cruz y Vega|Max Yew|Zoe Oak|Ece su",
        "Leo Elm III|Ian Box, Jr.|Max Yew|Zoe Oak",
        "Adi Oren|Max Yew|Zoe Oak",
        "Mary Jo|Ivy|Max|Zoe",
        "Group A|Group B",
        "🐸|Ivy|Max",
        "Ivy",
    ] {
        seats(&list.replace('|', "\n"), &[], list);
    }
}

#[test]
fn what_is_ambiguous_is_said() {
    seats("Maths 7\nIvy\nMax", &[], "?Maths 7|Ivy|Max");
    seats("Period 1\nIvy\nMax\nPeriod 2\nZoe\nLeo", &[], "?Period 1|Ivy|Max|?Period 2|Zoe|Leo");
    seats("Ivy\nMax\nTisch 2\nZoe\nLeo", &[], "Ivy|Max|?Tisch 2|Zoe|Leo");
    seats("Ivy\nAli\nMax\nAli 2\nLeo", &[], "Ivy|Ali|Max|Ali 2|Leo");
    for list in [
        "?Oppilas|Ivy Ash|Max Yew|Zoe Oak",
        "?Liste des inscrits|Ivy|Max|Zoe",
        "?TANULÓK|Ivy|Max|Zoe",
        "?Adi|Ivy|Max",
        "Ivy Ash|Max Yew|Zoe Oak|Leo Elm|Ava Fir|Ian Box|?Keskiarvo",
        "?Aamu 7|Aino|Eino|Ilona|Kaisa|Leo|Onni|Sara|Venla",
        "?Oppilas|Aino|Eino|Ilona|Kaisa|Leo|Onni|Venla",
        "Ivy|Max|Zoe|?Please bring your books tomorrow",
        "Ivy|Max|Zoe|?Please bring your books on Monday",
        "Ivy|?Max,Zoe|Leo",
        "Ivy|?Max and Zoe|Leo",
        "Ivy|?Blue team|Zoe",
        "Ivy|?Sum|Max|Zoe|?Mean",
    ] {
        seats(&list.replace('|', "\n").replace('?', ""), &[], list);
    }
    seats("Blue Tigers\n\nIvy\nMax\nZoe", &[], "?Blue Tigers|Ivy|Max|Zoe");
    seats("1. Ivy Ash    3. Zoe Oak\n2. Max Yew", &[], "?Ivy Ash 3. Zoe Oak|Max Yew");
    seats("Oppilas;Luokka\nIvy;7A\nMax;7A", &[], "?Oppilas|Ivy|Max");
    seats("Ivy,9\nName,Score\nZoe,7", &[], "?Ivy|Zoe");
}

#[test]
fn columns_are_taken_only_where_header_and_shape_agree() {
    seats("Sıra;Öğrenci Soyadı;Öğrenci Adı\n1;Ak;Ece\n2;Su;Efe", &[], "Ece Ak|Efe Su");
    seats("No;Adı ve Soyadı;Annesi\n1;Ece Ak;Nur Ak\n2;Efe Su;Gül Su", &[], "Ece Ak|Efe Su");
    seats("id,firstName,lastName\n1,Ivy,Ash\n2,Max,Yew", &[], "Ivy Ash|Max Yew");
    seats("Full name,Surname\nIvy Ash,Ash\nMax Yew,Yew", &[], "Ivy Ash|Max Yew");
    seats("Name,Best dish\nIvy,Pilaf\nMax,Soup", &[], "Ivy|Max");
    seats("Name,Observation\nIvy,Works well\nMax,Often late", &[], "Ivy|Max");
    for (text, advice) in [
        ("Name;Age;Sukunimi\nIvy;9;Ash\nMax;8;Yew", "\"Name,Sukunimi\""),
        ("Name;Phone;Lapsi\nIvy Ash;5501;Leo Ash\nMax Yew;5502;Zoe Yew", "3 \"Lapsi\""),
        ("Ivy,Ash\nMax,Yew", "1,2"),
        ("Name;Vorname\nAsh;Ivy\nYew;Max", "\"Name,Vorname\""),
        ("Name;Sukunimi\nIvy;Ash\nMax;Yew", "\"Name,Sukunimi\""),
        ("No,Name,No,Name\n1,Ivy,3,Zoe\n2,Max", "\"blocks\" 2"),
        ("1,Ivy Ash,4,Leo Elm\n2,Max Yew\n3,Zoe Oak", "\"blocks\" 2"),
        (
            "roster,login,name\nIvy Ash,ivy,Ivy A\nMax Yew,,\nZoe Oak,zoe,Zoe",
            "\"Max Yew\" (line 3)",
        ),
    ] {
        let error = read(text, &[]).names().unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn a_log_is_told_from_a_list_with_namesakes() {
    seats("No,Name,Email\n1,Ivy,i@x.org\n2,Max,m@x.org\n3,Ivy,i@x.org", &[], "Ivy|Max|?Ivy");
    seats("Day,Name\n2026-01-05,Ivy\n2026-01-05,Max\n2026-01-06,Ivy", &[], "Ivy|Max|?Ivy");
    seats("No,Name,Born\n1,Ivy,2014-01-05\n2,Max,2014-02-05\n3,Ivy,2014-03-06", &[], "Ivy|Max|Ivy");
    seats("Name,Score\nIvy,5\nMax,7\nIvy,5", &[], "Ivy|Max|Ivy");
}

#[test]
fn what_cannot_be_seen_is_no_part_of_a_name() {
    seats(
        "\u{202a}Ivy Ash\u{202c}\u{7}\n\u{1}Max\u{200e} Yew\u{b}Zoe Oak",
        &[],
        "Ivy Ash|Max Yew|Zoe Oak",
    );
    seats("王小明、李华\n张伟，陈静。", &[], "王小明|李华|张伟|陈静");
    seats("姓名，性别\n王小明，男\n李华，女", &[], "王小明|李华");
    for text in ["Ivy\u{1f}Max\nZoe", "Ivy\n#N/A\nZoe"] {
        assert!(read(text, &[]).as_is().names().is_err(), "{text}");
    }
}

#[test]
fn a_header_that_has_the_comma_itself_wins() {
    seats("Last,First,\"Last,First\"\nAsh,Ivy,one\nYew,Max,two", &["Last,First"], "one|two");
    seats("Last,First\nAsh,Ivy\nYew,Max", &["First,Last"], "Ivy Ash|Max Yew");
}

#[test]
fn quotation_marks_never_merge_people_in_silence() {
    for text in ["\"Ivy\nMax\nZoe", "\"Ivy\nMax\n\"Zoe\nLeo", "1,\"Ivy\n2,\"Max\"\n3,Zoe"] {
        let error = ClassList::read(text, &Budget::default()).unwrap_err();
        assert!(error.to_string().starts_with("line 1: a quotation mark"), "{error}");
    }
    for text in ["\"Ivy\nMax\"\nZoe", "Name,Note\nIvy,\"late\nMax,ill\"\nZoe,"] {
        assert!(read(text, &[]).names().unwrap_err().to_string().contains("delete"), "{text}");
    }
    assert!(
        read("Name,Note\nIvy,\"late\nagain\"\nZoe,ill", &["Name"]).warnings(Lang::En).is_empty()
    );
}

#[test]
fn absentees_are_given_by_name_or_place() {
    let list = read("Name\n\"Ash, Ivy\"\nIşıl\nMax\nMax\nTotal: 4", &[]);
    let without = |absent: &[&str]| list.seat(absent).map(|seating| seating.names.join("|"));
    assert_eq!(without(&["Ash", " Ivy", "IŞIL", "Total: 4"]).unwrap(), "Max|Max");
    assert_eq!(without(&["4"]).unwrap(), "Ash, Ivy|Işıl|Max");
    for (absent, words) in
        [(&["Max"][..], "3 or 4"), (&["Işl"], "Işıl"), (&["1", "2", "3", "4"], "nobody")]
    {
        assert!(without(absent).unwrap_err().to_string().contains(words), "{absent:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(1000))]

    #[test]
    fn every_row_is_seated_or_warned_of(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "\n", "\n", "\n", ",", ";", "\t", " ", "\"", "1", "2. ", "Ivy", "Şule", "Name", "Total",
            ":", "a@b.c", "•", "Soyadı", "[", "]",
        ]), 0..40),
        column in prop::option::of(1..3_u8),
    ) {
        let choice = Choice { columns: column.iter().map(u8::to_string).collect(), ..Choice::default() };
        if let Ok(list) = ClassList::read_as(&pieces.concat(), choice, &Budget::default()) {
            let warnings = list.warnings(Lang::En);
            let told = warnings.iter().filter(|text| text.contains("was left out")).count();
            let seated = list.rows().filter(|row| row.left_out().is_none());
            prop_assert!(seated.clone().all(|row| !row.name().is_empty()));
            prop_assert_eq!(told + seated.count(), list.rows().count());
            prop_assert!(list.names().is_err() || list.rows().all(|row| !row.is_doubtful()));
        }
    }
}
