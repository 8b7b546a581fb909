//! Reads the Fluent files of every language, and checks them against the English.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};

use super::Result;

/// These may lack no message. Any other language falls back to the first.
const COMPLETE: [&str; 2] = ["en", "tr"];
const PLURAL_KEYS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Any other function is a term of the language's own.
const ON_NUMBERS: [&str; 4] = ["DIGITS", "LAST", "NOTE", "NUMBER"];

pub type Pattern = ast::Pattern<String>;

pub struct Catalogue {
    /// English is first.
    pub codes: Vec<String>,
    /// By id. That of a term begins with a hyphen.
    pub entries: BTreeMap<String, Entry>,
}

pub struct Entry {
    pub values: BTreeMap<String, Kind>,
    /// In the order of the codes.
    pub patterns: Vec<Option<Pattern>>,
    /// Values that a language may use or leave out.
    optional: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Words,
    Number,
    /// It chooses between `[yes]` and `[no]`.
    Flag,
}

impl Catalogue {
    /// The files in `locales/*/part/`.
    pub fn read(locales: &Path, part: &str) -> Result<Self> {
        let folders = listed(locales).into_iter().filter(|path| path.is_dir());
        let mut codes: Vec<_> = folders.map(|folder| stem(&folder)).collect();
        codes.sort_by_key(|code| code != COMPLETE[0]);
        let mut catalogue = Self { codes: codes.clone(), entries: BTreeMap::new() };
        for (language, code) in codes.iter().enumerate() {
            for path in listed(&locales.join(code).join(part)) {
                if path.extension().is_some_and(|extension| extension == "ftl") {
                    let added = catalogue.add_file(language, &path);
                    added.map_err(|fault| format!("{}: {fault}", path.display()))?;
                }
            }
        }
        let ids: Vec<_> = catalogue.entries.keys().cloned().collect();
        let faults: Vec<_> = ids.iter().filter_map(|id| catalogue.check(id).err()).collect();
        if faults.is_empty() { Ok(catalogue) } else { Err(faults.join("\n").into()) }
    }

    /// Adds `proof-NAME` for each page of the manual that has proof marks, and gives those pages.
    pub fn add_proofs(&mut self, locales: &Path, manual: &Path) -> Result<Vec<PathBuf>> {
        let proof_in = |path: &Path| {
            let page = fs::read_to_string(path).ok()?;
            let proof = page.split_once("<!-- proof -->")?.1.split_once("<!-- /proof -->")?.0;
            Some(Pattern { elements: vec![PatternElement::TextElement { value: proof.into() }] })
        };
        let mut pages = listed(manual);
        pages.retain(|page| proof_in(page).is_some());
        for page in &pages {
            let (name, id) = (stem(page), format!("proof-{}", stem(page)));
            self.insert(&id, 0, proof_in(page))?;
            for (language, code) in self.codes.clone().iter().enumerate().skip(1) {
                let translation = locales.join(format!("{code}/proofs/{name}.md"));
                self.insert(&id, language, proof_in(&translation))?;
            }
            self.check(&id)?;
        }
        Ok(pages)
    }

    fn add_file(&mut self, language: usize, path: &Path) -> Result<()> {
        let source = fs::read_to_string(path)?.trim_start_matches('\u{feff}').replace('\r', "");
        let resource = fluent_syntax::parser::parse(source.clone()).map_err(|(_, faults)| {
            let line = source.bytes().take(faults[0].pos.start).filter(|&byte| byte == b'\n');
            format!("line {}: {}", line.count() + 1, faults[0])
        })?;
        for entry in resource.body {
            match entry {
                ast::Entry::Message(ast::Message { id, attributes, .. })
                | ast::Entry::Term(ast::Term { id, attributes, .. })
                    if !attributes.is_empty() =>
                {
                    return Err(format!("{} has a line that begins with a dot", id.name).into());
                }
                ast::Entry::Message(ast::Message { id, value, comment, .. }) => {
                    let lines = comment.into_iter().flat_map(|comment| comment.content);
                    let optional = lines.filter_map(|line| {
                        Some(line.strip_prefix('$')?.split_once(" (optional)")?.0.to_owned())
                    });
                    let entry = self.insert(&id.name, language, value)?;
                    entry.optional.extend(optional.filter(|_| language == 0));
                }
                ast::Entry::Term(ast::Term { id, value, .. }) => {
                    self.insert(&format!("-{}", id.name), language, Some(value))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn insert(&mut self, id: &str, language: usize, text: Option<Pattern>) -> Result<&mut Entry> {
        let entry = self.entries.entry(id.to_owned()).or_insert_with(|| Entry {
            values: BTreeMap::new(),
            patterns: vec![None; self.codes.len()],
            optional: Vec::new(),
        });
        match std::mem::replace(&mut entry.patterns[language], text) {
            None => Ok(entry),
            Some(_) => Err(format!("{id} is there twice in this language").into()),
        }
    }

    /// Holds each translation to the English, and works out the values that the code must give.
    fn check(&mut self, id: &str) -> std::result::Result<(), String> {
        let (entry, is_term) = (&self.entries[id], id.starts_with('-'));
        let mut values: BTreeMap<_, _> =
            entry.optional.iter().map(|name| (name.clone(), Kind::Words)).collect();
        let mut shown = Vec::new();
        for (language, code) in self.codes.iter().enumerate() {
            let fault = |what: String| format!("locales/{code}: {id} {what}");
            let Some(pattern) = &entry.patterns[language] else {
                if !is_term && language == 0 {
                    return Err(fault("is missing, though another language has it".into()));
                } else if !is_term && COMPLETE.contains(&code.as_str()) {
                    return Err(fault("is missing".into()));
                }
                continue;
            };
            let mut uses = Uses::default();
            uses.pattern(pattern).map_err(fault)?;
            let has = |term| self.entries.get(term).is_some_and(|e| e.patterns[language].is_some());
            if let Some(term) = uses.terms.iter().find(|&term| !has(term)) {
                return Err(fault(format!("needs the term {term}, which this language lacks")));
            }
            if is_term {
                if uses.values.iter().any(|(name, _)| name != "n") || !uses.terms.is_empty() {
                    return Err(fault("is a term, and may use only $n and no other term".into()));
                }
                values.insert("n".to_owned(), Kind::Number);
                continue;
            }
            for (name, kind) in uses.values {
                if language > 0 && !values.contains_key(&name) {
                    return Err(fault(format!("uses ${name}, which the English does not have")));
                }
                // What an incomplete language does with a value cannot stop the code compiling.
                let known = values.entry(name).or_insert(kind);
                if *known == Kind::Words && COMPLETE.contains(&code.as_str()) {
                    *known = kind;
                }
            }
            if language == 0 {
                shown = uses.shown.clone();
            }
            let is_lost =
                |name: &&String| !uses.shown.contains(name) && !entry.optional.contains(name);
            if let Some(name) = shown.iter().find(is_lost) {
                return Err(fault(format!("leaves out ${name}")));
            }
        }
        self.entries.entry(id.to_owned()).and_modify(|entry| entry.values = values);
        Ok(())
    }
}

/// What one pattern refers to.
#[derive(Default)]
struct Uses {
    values: Vec<(String, Kind)>,
    /// The values that a reader sees, as opposed to those that only choose a variant.
    shown: Vec<String>,
    terms: Vec<String>,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern) -> std::result::Result<(), String> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    let name = self.inline(inline, Kind::Words)?;
                    self.shown.extend(name);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let all_among = |keys: &[&str], takes_numbers| {
                        variants.iter().all(|variant| match &variant.key {
                            VariantKey::Identifier { name } => keys.contains(&name.as_str()),
                            VariantKey::NumberLiteral { .. } => takes_numbers,
                        })
                    };
                    let kind = match () {
                        () if all_among(&PLURAL_KEYS, true) => Kind::Number,
                        () if all_among(&["yes", "no"], false) => Kind::Flag,
                        () => return Err("may choose only by a number, or by yes and no".into()),
                    };
                    self.inline(selector, kind)?;
                    variants.iter().try_for_each(|variant| self.pattern(&variant.value))?;
                }
            }
        }
        Ok(())
    }

    /// Gives the name of the value in it.
    fn inline(
        &mut self,
        inline: &InlineExpression<String>,
        kind: Kind,
    ) -> std::result::Result<Option<String>, String> {
        match inline {
            InlineExpression::StringLiteral { .. } => Ok(None),
            InlineExpression::VariableReference { id } => {
                self.values.push((id.name.clone(), kind));
                Ok(Some(id.name.clone()))
            }
            InlineExpression::TermReference { id, attribute: None, arguments: None } => {
                self.terms.push(format!("-{}", id.name));
                Ok(None)
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let [argument] = &arguments.positional[..] else {
                    return Err(format!("must give {} one value", id.name));
                };
                let is_on_words = ["CAPITAL", "OPTION"].contains(&id.name.as_str());
                if !is_on_words && !ON_NUMBERS.contains(&id.name.as_str()) {
                    self.terms.push(format!("-{}", id.name.to_lowercase()));
                }
                self.inline(argument, if is_on_words { Kind::Words } else { Kind::Number })
            }
            _ => Err("has something between braces that is no $value, -term or FUNCTION()".into()),
        }
    }
}

/// What is in a folder, in order; nothing if there is no such folder.
fn listed(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    paths
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
