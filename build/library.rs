//! Writes the catalogue for the library: its text, and a type for each message.

use fluent_syntax::ast::{self, PatternElement};

use super::catalogue::{Catalogue, Kind, Pattern};

/// All the cells run together, and where each ends. `src/words/catalogue.rs` reads them.
pub fn packed(catalogue: &Catalogue) -> (String, Vec<u8>) {
    let (mut text, mut ends) = (String::new(), vec![0; 4]);
    for (id, entry) in &catalogue.entries {
        let names = entry.values.keys().cloned().collect::<Vec<_>>().join(" ");
        let cells =
            entry.patterns.iter().map(|pattern| pattern.as_ref().map_or_else(String::new, cell));
        for cell in [id.clone(), names].into_iter().chain(cells) {
            text += &cell;
            ends.extend((text.len() as u32).to_le_bytes());
        }
    }
    (text, ends)
}

/// Fixed words after `=`, or else a Fluent message called `m`.
fn cell(pattern: &Pattern) -> String {
    let fixed = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(value.as_str()),
        PatternElement::Placeable { .. } => None,
    });
    if let Some(fixed) = fixed.collect::<Option<String>>() {
        return format!("={fixed}");
    }
    let (id, value) = (ast::Identifier { name: "m".to_owned() }, Some(pattern.clone()));
    let message = ast::Message { id, value, attributes: Vec::new(), comment: None };
    fluent_syntax::serializer::serialize(&ast::Resource {
        body: vec![ast::Entry::Message(message)],
    })
}

/// A constant for a message with no values, and for any other a struct with a field for each.
pub fn declarations(catalogue: &Catalogue) -> String {
    let mut code = String::new();
    for (id, entry) in catalogue.entries.iter().filter(|(id, _)| !id.starts_with('-')) {
        let name = id.replace('-', "_");
        if entry.values.is_empty() {
            code += &format!("pub(crate) const r#{name}: Phrase = Phrase({id:?});\n");
            continue;
        }
        let (mut fields, mut values) = (String::new(), String::new());
        for (value, kind) in &entry.values {
            let (field, (kind, wrap)) = (
                value.replace('-', "_"),
                match kind {
                    Kind::Words => ("Text", "identity"),
                    Kind::Number => ("Int", "Text::Number"),
                    Kind::Flag => ("bool", "Text::Flag"),
                },
            );
            fields += &format!("pub(crate) r#{field}: {kind}, ");
            values += &format!("{wrap}(self.r#{field}), ");
        }
        code += &format!("pub(crate) struct r#{name} {{ {fields}}}\n");
        code += &format!(
            "impl r#{name} {{ #[inline(always)] pub(crate) fn text(self) -> Text {{ \
            Text::message({id:?}, [{values}]) }} }}\n"
        );
    }
    code
}

/// The list of languages, for the macro `languages!`.
pub fn languages(catalogue: &Catalogue) -> String {
    let variant = |code: &String| {
        let titled = |part: &str| part[..1].to_uppercase() + &part[1..].to_lowercase();
        format!("{} {code:?},", code.split('-').map(titled).collect::<String>())
    };
    format!("languages! {{ {} }}", catalogue.codes.iter().map(variant).collect::<String>())
}
