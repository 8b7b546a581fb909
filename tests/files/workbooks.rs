use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::{NAMES, ROWS, gives, says};

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Two sheets, `First` and `Second`, of cells given by address. A range is merged, and `=` is a formula
/// with no value.
fn xlsx(sheets: [&[(&str, &str)]; 2]) -> Vec<u8> {
    xlsx_with("", sheets)
}

/// With these settings for the workbook. `=0` is a formula that has 0 stored.
fn xlsx_with(settings: &str, sheets: [&[(&str, &str)]; 2]) -> Vec<u8> {
    let cell = |(address, text): &(&str, &str)| match text.parse::<f64>() {
        _ if *text == "=" => format!(r#"<row><c r="{address}"><f>1+1</f></c></row>"#),
        _ if *text == "=0" => format!(r#"<row><c r="{address}"><f>1-1</f><v>0</v></c></row>"#),
        Ok(_) => format!(r#"<row><c r="{address}"><v>{text}</v></c></row>"#),
        Err(_) => {
            format!(r#"<row><c r="{address}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
        }
    };
    let [first, second] = sheets.map(|cells| {
        let (merges, cells): (Vec<&(&str, &str)>, Vec<_>) =
            cells.iter().partition(|it| it.0.contains(':'));
        let merges: String =
            merges.iter().map(|it| format!(r#"<mergeCell ref="{}"/>"#, it.0)).collect();
        let cells: String = cells.into_iter().map(cell).collect();
        format!(
            "<worksheet><sheetData>{cells}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
        )
    });
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id, what, target| {
        format!(r#"<Relationship Id="{id}" Type="{kind}/{what}" Target="{target}"/>"#)
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let book = format!(
        r#"<workbook xmlns:r="{kind}"><sheets><sheet name="First" r:id="a"/><sheet name="Second" r:id="b"/></sheets>{settings}</workbook>"#
    );
    zipped(&[
        ("_rels/.rels", &links(link("a", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml", &book),
        (
            "xl/_rels/workbook.xml.rels",
            &links(link("a", "worksheet", "1.xml") + &link("b", "worksheet", "2.xml")),
        ),
        ("xl/1.xml", &first),
        ("xl/2.xml", &second),
    ])
}

/// A cell for each text, repeated so many times down and across.
fn ods(texts: &[&str], down: u32, across: u32) -> Vec<u8> {
    let row = |text: &&str| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{down}"><table:table-cell table:number-columns-repeated="{across}" office:value-type="string"><text:p>{text}</text:p></table:table-cell></table:table-row>"#
        )
    };
    ods_of(&texts.iter().map(row).collect::<String>())
}

fn ods_of(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="One">{rows}</table:table>"#)),
    ])
}

#[test]
fn each_kind_of_workbook_is_read() {
    says(NAMES, include_bytes!("class.xls"), 0, "Çağrı Öz|Işıl Ak|İpek Gök", "line 6");
    gives(NAMES, ods(&["Ash, Ivy", "\"Max\" Yew"], 1, 1), "Ash, Ivy|\"Max\" Yew");
    let book = xlsx([&[("B2", "n"), ("C2", "step"), ("B3", "41"), ("C3", "3")], &[("A1", "10")]]);
    says(ROWS, &book, 2, "", "1 \"First\", 2 \"Second\"");
    gives(&format!("{ROWS} --as-is"), &book, "31");
    gives(ROWS, xlsx([&[], &[("A1", "10")]]), "5");
    for sheet in ["second", "2"] {
        gives(&format!("{ROWS} --sheet {sheet}"), &book, "5");
    }
    says(&format!("{ROWS} --sheet Third"), &book, 2, "", "no sheet \"Third\"");
    says(&format!("{ROWS} --sheet 1"), "41\n", 2, "", "workbook");
}

#[test]
fn a_number_is_what_the_spreadsheet_shows() {
    let read = |number| xlsx([&[("A1", "5"), ("A3", number)], &[]]);
    let command = format!("{ROWS} --step 1");
    says(&command, read("1234567890123456789"), 2, "5|error", "rounded");
    gives(&command, read("110.00000000000001"), "5|110");
    says(&format!("{command} --lang tr"), read("1.234"), 2, "5|error", "tam sayı");
}

#[test]
fn a_formula_with_no_value_is_not_a_blank() {
    let flag = [("A1", "n"), ("B1", "reverse"), ("A2", "10"), ("A3", "10"), ("B3", "=")];
    says(&format!("{ROWS} --as-is"), xlsx([&flag, &[]]), 2, "5|error", "no stored value");
    let names = [("A1", "Ivy"), ("A2", "="), ("A3", "Max")];
    says(NAMES, xlsx([&names, &[]]), 2, "", "line 2: a formula");
}

#[test]
fn a_stored_zero_is_no_value_if_the_workbook_asks_to_be_recalculated() {
    let (heaps, cells) =
        ("heaps --from file", [("A1", "5"), ("A2", "=0"), ("A3", "0"), ("A4", "7")]);
    gives(heaps, xlsx([&cells, &[]]), "first|second|second|first");
    let unworked = xlsx_with(r#"<calcPr fullCalcOnLoad="1"/>"#, [&cells, &[]]);
    says(heaps, unworked, 2, "first|error|second|first", "no stored value");
}

#[test]
fn a_merged_cell_holds_for_each_row_that_it_covers() {
    // It has the rows below, with B2:B3 merged.
    gives(ROWS, include_bytes!("merged.xls"), "31|34");
    let rows =
        [("A1", "n"), ("B1", "step"), ("A2", "41"), ("B2", "3"), ("A3", "42"), ("B2:B3", "")];
    gives(ROWS, xlsx([&rows, &[]]), "31|34");
    let cell = |text, span| {
        format!(
            r#"<table:table-cell {span} office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let rows = [
        cell("n", "") + &cell("step", ""),
        cell("41", "") + &cell("3", r#"table:number-rows-spanned="2""#),
        cell("42", "") + "<table:covered-table-cell/>",
    ];
    gives(
        ROWS,
        ods_of(&rows.map(|row| format!("<table:table-row>{row}</table:table-row>")).concat()),
        "31|34",
    );

    let twins = [
        ("A1", "First name"),
        ("B1", "Last name"),
        ("A2", "Ivy"),
        ("B2", "Ash"),
        ("A3", "Max"),
        ("B2:B3", ""),
    ];
    says(NAMES, xlsx([&twins, &[]]), 0, "Ivy Ash|Max Ash", "header");
    let tall = [
        ("A1", "Name"),
        ("B1", "Score"),
        ("A2", "Ivy"),
        ("B2", "7"),
        ("B3", "8"),
        ("A4", "Max"),
        ("B4", "9"),
        ("A2:A3", ""),
    ];
    says(NAMES, xlsx([&tall, &[]]), 0, "Ivy|Max", "line 3");
}

#[test]
fn a_small_workbook_cannot_unpack_to_a_huge_one() {
    let far = xlsx([&[("A1", "Ivy"), ("A2", "Max"), ("XFD99999", "note")], &[]]);
    says(&format!("{NAMES} --column 1"), far, 0, "Ivy|Max", "line 99999");
    says(NAMES, zipped(&[("xl/1.xml", &" ".repeat(65 << 20))]), 3, "", "too large once unpacked");
    if cfg!(target_os = "linux") {
        for across in [90, 1000] {
            says(NAMES, ods(&["Ivy"], 1_000_000, across), 3, "", "too large once unpacked");
        }
    }
}

#[test]
fn a_damaged_workbook_is_refused() {
    for book in [&include_bytes!("class.xls")[..], &ods(&["Ivy"], 1, 1)] {
        says(NAMES, &book[..book.len() / 3], 2, "", "damaged");
    }
    says(NAMES, zipped(&[("word/document.xml", "<document/>")]), 2, "", "another kind");
}
