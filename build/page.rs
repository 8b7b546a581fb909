//! Gathers what `oyun serve` embeds: the files under `web/page/`, and the page's messages.
//! `web/words.js` writes the same messages for the tools that run without Cargo.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::Result;
use super::catalogue::{Catalogue, Pattern};

const PAGE: &str = "web/page";
const INDEX: &str = "/index.html";
const MESSAGES: &str = "/words/messages.js";

pub fn write(messages: &Catalogue, out: &Path) -> Result<()> {
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        return Ok(());
    }
    let mut routes = Vec::new();
    collect(Path::new(PAGE), "", &mut routes)?;
    routes.sort();
    let module = module(messages)?;
    let edition = edition(&routes, &module)?;
    println!("cargo::rustc-env=OYUN_PAGE_EDITION={edition}");
    fs::write(out.join("messages.js"), module)?;
    fs::write(out.join("index.html"), index(messages, &edition)?)?;
    routes.push(MESSAGES.to_owned());
    let entries = routes.iter().map(|route| {
        let (folder, path) = match route.as_str() {
            INDEX => ("OUT_DIR", INDEX.to_owned()),
            MESSAGES => ("OUT_DIR", "/messages.js".to_owned()),
            _ => ("CARGO_MANIFEST_DIR", format!("/{PAGE}{route}")),
        };
        format!("({route:?}, include_bytes!(concat!(env!({folder:?}), {path:?}))),\n")
    });
    Ok(fs::write(out.join("page.rs"), format!("&[\n{}]\n", entries.collect::<String>()))?)
}

fn collect(folder: &Path, prefix: &str, routes: &mut Vec<String>) -> io::Result<()> {
    // Cargo is not told of the folders round `MESSAGES`, or each type check would cause a rebuild.
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let route = format!("{prefix}/{}", entry.file_name().to_string_lossy());
        if !MESSAGES.starts_with(&route) {
            println!("cargo::rerun-if-changed={PAGE}{route}");
        }
        if route.contains("/.") || route == MESSAGES {
            continue;
        } else if entry.file_type()?.is_dir() {
            collect(&entry.path(), &route, routes)?;
        } else {
            routes.push(route);
        }
    }
    Ok(())
}

/// A name for just these files, under which a browser may keep them for good.
fn edition(routes: &[String], module: &str) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    module.hash(&mut hasher);
    for route in routes {
        (route, fs::read(format!("{PAGE}{route}"))?).hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Each language's messages by id, in the form that `words/wording.js` calls `Pattern`.
fn module(messages: &Catalogue) -> Result<String> {
    let mut module = String::from("export const MESSAGES = {\n");
    for (language, code) in messages.codes.iter().enumerate() {
        module += &format!("{code:?}: {{\n");
        for (id, entry) in &messages.entries {
            let Some(pattern) = &entry.patterns[language] else { continue };
            let fault = || format!("locales/{code}/page: {id} may have no term or function");
            module += &format!("{id:?}: {},\n", parts(pattern).ok_or_else(fault)?);
        }
        module += "},\n";
    }
    Ok(module + "};\n")
}

/// Rust's quoted strings are JavaScript's too.
fn parts(pattern: &Pattern) -> Option<String> {
    let parts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(format!("{value:?}")),
        PatternElement::Placeable { expression } => placeable(expression),
    });
    Some(format!("[{}]", parts.collect::<Option<Vec<_>>>()?.join(",")))
}

fn placeable(expression: &Expression<String>) -> Option<String> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(format!("{:?}", unescape_unicode_to_string(value)))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(format!("{{value:{:?}}}", id.name))
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let (mut cases, mut otherwise) = (String::new(), "");
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = &variant.key;
                cases += &format!("{key:?}:{},", parts(&variant.value)?);
                if variant.default {
                    otherwise = key;
                }
            }
            Some(format!("{{value:{:?},cases:{{{cases}}},otherwise:{otherwise:?}}}", id.name))
        }
        _ => None,
    }
}

/// `index.html`, with each `{{id}}` given in every language that has the message, and
/// each address that starts with `./` put under the edition.
fn index(messages: &Catalogue, edition: &str) -> Result<String> {
    let html = fs::read_to_string(format!("{PAGE}{INDEX}"))?;
    let mut html = html.replace("=\"./", &format!("=\"{edition}/"));
    for (id, entry) in &messages.entries {
        let spans = messages.codes.iter().zip(&entry.patterns).filter_map(|(code, pattern)| {
            let text = pattern.as_ref()?.elements.iter().filter_map(|element| match element {
                PatternElement::TextElement { value } => Some(value.as_str()),
                PatternElement::Placeable { .. } => None,
            });
            let text = text.collect::<String>().replace('&', "&amp;").replace('<', "&lt;");
            Some(format!("<span lang=\"{code}\">{text}</span>"))
        });
        html = html.replace(&format!("{{{{{id}}}}}"), &spans.collect::<Vec<_>>().join(" "));
    }
    Ok(html)
}
