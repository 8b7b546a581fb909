//! The catalogue from end to end: files, the build's checks, and the words that come out.

#[path = "../../build/catalogue.rs"]
mod catalogue;
#[allow(dead_code, reason = "only the packing is tried here")]
#[path = "../../build/library.rs"]
mod library;

use std::fs;
use std::path::Path;

use super::{Lang, Reader, Say, Text};
use crate::Int;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The real files, with `more` added as one more file of `code`.
fn with_file(code: &str, more: &str) -> Result<catalogue::Catalogue> {
    let locales = tempfile::tempdir()?;
    for own in ["en", "tr", code] {
        fs::create_dir_all(locales.path().join(own))?;
        for file in fs::read_dir(Path::new("locales").join(own)).into_iter().flatten().flatten() {
            if file.path().is_file() {
                fs::copy(file.path(), locales.path().join(own).join(file.file_name()))?;
            }
        }
    }
    fs::write(locales.path().join(code).join("more.ftl"), more)?;
    let mut read = catalogue::Catalogue::read(locales.path(), "")?;
    read.add_proofs(Path::new("locales"), Path::new("docs"))?;
    Ok(read)
}

#[test]
fn a_partial_language_needs_only_its_folder_and_falls_back_to_english() {
    // Made-up words under the plural rules of Polish, saved as Notepad would.
    let file = "\u{feff}list-and = { $others } & { $last }\r\n\
        value-too-small = { $least } zib; { GLORP($value) } nix.\r\n\
        -glorp = { $n }{ $n ->\r\n [one] -a\r\n [few] -o\r\n *[many] -u\r\n }\r\n";
    let read = with_file("pl-XA", file).unwrap();
    assert!(library::languages(&read).contains(r#"PlXa "pl-XA""#));
    let (text, ends) = library::packed(&read);
    let codes = &["en", "pl-XA", "tr"];
    let packed = super::catalogue::Catalogue { codes, text: text.leak(), ends: ends.leak() };
    let reader = Reader { catalogue: Box::leak(Box::new(packed)), language: 1, is_program: false };

    let too_small = |value: Int| reader.say(&say!(value_too_small, value, least = 7));
    let huge = Int::from(10).pow(30) + 2;
    assert_eq!(too_small(huge.clone()), format!("7 zib; {huge}-o nix."));
    assert_eq!(
        [1, 3, 12].map(|value| too_small(value.into())),
        ["7 zib; 1-a nix.", "7 zib; 3-o nix.", "7 zib; 12-u nix."]
    );
    let choices = Text::and([1, 2, 3]);
    assert_eq!(reader.say(&say!(value_give_one_of, choices)), "give 1, 2 & 3.");
    assert_eq!(reader.say(&say!(play_solved, moves = 1)), "Solved in 1 move.");
    assert_eq!(reader.say(&say!(proof_euclid)), Lang::En.say(&say!(proof_euclid)));
}

#[test]
fn the_build_names_what_is_wrong_with_a_translation() {
    let cases = [
        ("xx", "value-repeated = { $valeu } twice.", "value-repeated uses $valeu"),
        ("xx", "value-repeated = Twice.", "value-repeated leaves out $value"),
        ("xx", "value-repeeted = Twice.", "value-repeeted is missing, though another"),
        ("xx", "value-repeated = { DATIVE($value) }", "needs the term -dative"),
        ("xx", "cancelled = Fine.\nvalue-repeated = { $value", "more.ftl: line 2"),
        ("xx", "cancelled = { play-over }", "no $value, -term or FUNCTION()"),
        ("xx", "value-repeated = { $value ->\n *[big] { $value }\n }", "may choose only by"),
        ("tr", "cancelled = Again.", "cancelled is there twice"),
        ("en", "brand-new = Words.", "locales/tr: brand-new is missing"),
    ];
    for (code, file, cause) in cases {
        let fault = with_file(code, file).err().expect(file).to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_users_text_stays_as_it_is() {
    let given = "{ $least } --max \"-x\"";
    let said = say!(value_not_among, given, advice = Text::option("zero_based"));
    assert_eq!(Lang::En.say(&said), format!("{given} is not one of the choices; --zero-based"));
    assert!(Reader::program(Lang::Tr).say(&said).starts_with(given));
    assert!(Reader::program(Lang::Tr).say(&said).ends_with("; \"zero_based\""));
}

/// What a term of the real catalogue makes of each number, less the number itself.
fn endings(lang: Lang, term: &'static str, numbers: &[u64]) -> String {
    let ending = |&number: &u64| {
        let said = lang.say(&Text::Message(term, Some([number.say()].into())));
        said[number.to_string().len()..].trim_start_matches('\'').to_owned()
    };
    numbers.iter().map(ending).collect::<Vec<_>>().join(" ")
}

#[test]
fn english_ordinals_follow_the_last_digits() {
    let numbers = [1, 2, 3, 4, 11, 12, 13, 21, 102, 113, 1_000_000_001];
    assert_eq!(endings(Lang::En, "-ordinal", &numbers), "st nd rd th th th th st nd th st");
}

#[test]
fn turkish_suffixes_follow_the_spoken_number() {
    let numbers =
        [0, 1, 2, 3, 4, 5, 6, 9, 10, 20, 40, 60, 70, 90, 300, 5000, 2_000_000, 10_u64.pow(9)];
    let all = |term| endings(Lang::Tr, term, &numbers);
    assert_eq!(all("-dative"), "a e ye e e e ya a a ye a a e a e e a a");
    assert_eq!(
        all("-ablative"),
        "dan den den ten ten ten dan dan dan den tan tan ten dan den den dan dan"
    );
    assert_eq!(all("-genitive"), "ın in nin ün ün in nın un un nin ın ın in ın ün in un ın");
    assert_eq!(endings(Lang::Tr, "-ablative", &[10_u64.pow(18), 25_000, 140]), "dan den tan");
    assert_eq!(endings(Lang::Tr, "-copula", &[43]), "tür");
}
