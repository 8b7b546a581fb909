use super::{NAMES, gives, says};

const CLASS: &str = "Çağla Öz|Işıl|İpek";

#[test]
fn names_come_out_intact() {
    gives(NAMES, "Çağla\u{a0}Öz \r\nIşıl\r\n\r\nI\u{307}pek", CLASS);
    gives(NAMES, "Çağla Öz,Işıl,İpek\n", CLASS);
    gives("josephus order 1 --names 李华、张伟，陈静", "", "李华|张伟|陈静");
    let table = "7B, 2024;;\nNo;ADI;Not\n1;\"Çağla\nÖz\";\"a;b\"\n2;Işıl;\n3;İpek;\n";
    for column in ["adı", "Adi", "2"] {
        says(&format!("{NAMES} --column {column}"), table, 0, CLASS, "\"7B, 2024\" was left out");
    }
    gives(&format!("{NAMES} --column isim"), "İSİM\nKing, Jr.\nAda, M.\n", "King, Jr.|Ada, M.");
    gives("josephus when 1 --names file --seat O\u{308}mer", "Ada\nÖmer\n", "2");
}

#[test]
fn any_code_page_is_read() {
    for (encoding, names) in [
        (encoding_rs::WINDOWS_1250, "Bartłomiej Żak|Józef Wiśniewski|Bożena Kędzior"),
        (encoding_rs::WINDOWS_1250, "Jiří Dvořák|Zdeněk Šťastný|Růžena Černá"),
        (encoding_rs::WINDOWS_1250, "Szőke Győző|Szűcs Ágnes|Erdős Réka"),
        (encoding_rs::WINDOWS_1251, "Дмитрий|Наталья|Сергей"),
        (encoding_rs::WINDOWS_1253, "Γιώργος|Ελένη|Νίκος"),
        (encoding_rs::GBK, "王小明|李华|张伟|刘洋"),
    ] {
        says(NAMES, encoding.encode(&names.replace('|', "\r\n")).0, 0, names, "is a guess");
    }
    let turkish = encoding_rs::WINDOWS_1254.encode("Çağla Öz\nIşıl\nİpek").0;
    says(&format!("{NAMES} --lang tr"), turkish, 0, CLASS, "Windows-1254");
}

#[test]
fn columns_are_joined_and_absentees_left_out() {
    let table = "Last name,First name,Email\nAsh,Ivy,i@x.org\nYew,Max,m@x.org\nOak,Ivy,o@x.org\n";
    let all = "Ivy Ash|Max Yew|Ivy Oak";
    gives(&format!("{NAMES} --column first~name,last~name"), table, all);
    says(&format!("{NAMES} --column 2 --column 1"), table, 0, all, "header");
    says(NAMES, table, 0, all, "--column");
    says(&format!("{NAMES} --without max~yew --without 1"), table, 0, "Ivy Oak", "header");
    says(&format!("{NAMES} --without Max~Yow"), table, 2, "", "\"Max Yew\"?");
    gives("josephus order 1 --names Ada,Can,Ece --without Can", "", "Ada|Ece");
}

#[test]
fn the_json_door_has_the_same_reader() {
    let ask = |members: &str| -> serde_json::Value {
        let question = format!(r#"{{"game":"josephus",{members}}}"#);
        serde_json::from_str(&oyun::ask(&question, &oyun::Budget::default())).unwrap()
    };
    let reply = ask(
        r#""question":"names","list":"No\tName\n1\tIvy\n2\tMax\n3\tZoe\nTotal: 3","without":["Max"]"#,
    );
    assert_eq!(reply["answer"], serde_json::json!(["Ivy", "Zoe"]));
    assert_eq!(reply["rows"][4]["left_out"], "figures");
    assert_eq!(reply["columns"][0]["looks_like_names"], false);
    let doubtful = r#""question":"names","list":"Maths 7\nIvy\nMax""#;
    assert_eq!(ask(doubtful)["error"]["code"], "bad-input");
    assert_eq!(ask(&format!(r#"{doubtful},"as_is":true"#))["rows"][0]["doubtful"], true);
    assert_eq!(ask(r#""names":["Ivy","Max","Zoe"],"without":["Ivy"]"#)["answer"], "Max");
}

#[test]
fn every_remedy_that_a_message_names_works() {
    let maths = "Maths 7\nAda\nCan\n";
    for (file, remedy, names) in [
        (maths, "--skip-rows 1", "Ada|Can"),
        (maths, "--without 1", "Ada|Can"),
        (maths, "--as-is", "Maths 7|Ada|Can"),
        ("Oppilas\nAda Öz\nCan Er\n", "--column \"Oppilas\"", "Ada Öz|Can Er"),
        ("Ada,Öz\nCan,Er\n", "--column 1,2", "Ada Öz|Can Er"),
        ("Etunimi,Sukunimi\nAda,Öz\nCan,Er\n", "--column \"Etunimi,Sukunimi\"", "Ada Öz|Can Er"),
        ("No,Name,,No,Name\n1,Ada,,3,Ece\n2,Can\n", "--blocks 2", "Ada|Can|Ece"),
        ("ID,Name\n7,Ada\n8,Can\n7,Ada\n", "--without 3", "Ada|Can"),
        ("Ada\nTisch 2\nCan\nSeen at 9\n", "--without 2,4", "Ada|Can"),
        ("Name,Email\nAda,a@x.org\n,b@x.org\nCan,c@x.org\n", "--as-is", "Ada|Can"),
    ] {
        says(NAMES, file, 2, "", remedy);
        says(&format!("{NAMES} {}", remedy.replace('"', "")), file, 0, names, "");
    }
    gives(&format!("{NAMES} --skip-rows 0"), "Name\nAda\nCan\n", "Name|Ada|Can");
}

#[test]
fn what_cannot_be_settled_is_refused() {
    says(NAMES, "Maths 7\nAda\nCan\n", 2, "", "may not be a person");
    says(NAMES, "Ada\n\"Can\nEce\n", 2, "", "line 2: a quotation mark");
    says(&format!("{NAMES} --column name"), "no,name\n1,King, Jr.\n", 2, "", "3 cells");
    says("josephus --names class.csv", "", 2, "", "no such file");
    says("josephus --names class", "", 2, "", "needs a comma");
}
