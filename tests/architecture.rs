//! Imports go one way, no circle of them crosses folders, no game imports another,
//! and the shared layers name no game.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each imports only from those before it.
const LAYERS: &str = "seeded order int words error budget number logic search ask table play format run input games door class server cli";

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_test = |path: &PathBuf| {
        path.file_stem().unwrap() == "tests" || path.file_stem().unwrap() == "any_bytes"
    };
    paths
        .filter(|path| !is_test(path))
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|end| end == "rs"))
        .collect()
}

/// A file less its comments and its tests.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap().replace('\r', "");
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn module_of(file: &Path) -> Vec<String> {
    let parts = file.with_extension("");
    let parts = parts.iter().skip(1).map(|part| part.to_string_lossy().into_owned());
    parts.filter(|part| !["mod", "lib", "main"].contains(&part.as_str())).collect()
}

/// The paths in the tree at the start of `text`, as in `a::{b, c::d}`, and the text after it.
fn tree(text: &str) -> (Vec<Vec<&str>>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut paths = Vec::new();
        while !rest.trim_start().starts_with('}') {
            let (more, after) = tree(rest);
            paths.extend(more);
            rest = after[after.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return (paths, &rest.trim_start()[1..]);
    }
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let (name, rest) = text.split_at(end);
    let Some((paths, rest)) = rest.strip_prefix("::").map(tree) else {
        return (vec![vec![name]], rest);
    };
    (paths.into_iter().map(|path| [vec![name], path].concat()).collect(), rest)
}

/// Every path that `code` in `module` spells from `crate` or `super`, from the root. What the root
/// only passes on is traced to its home.
fn imports(code: &str, module: &[String], root: &str) -> Vec<Vec<String>> {
    let passed_on: Vec<_> = root.split("pub use ").skip(1).flat_map(|rest| tree(rest).0).collect();
    let starts = ["crate::", "super::"].into_iter().flat_map(|start| code.match_indices(start));
    let paths = starts
        .filter(|(at, _)| !code[..*at].ends_with("::") && !code[..*at].ends_with("pub(in "))
        .flat_map(|(at, _)| tree(&code[at..]).0);
    let from_the_root = |path: Vec<&str>| {
        let up = path.iter().take_while(|part| **part == "super").count();
        let base = if up == 0 { &[] } else { &module[..module.len().saturating_sub(up)] };
        let path: Vec<&str> =
            base.iter().map(String::as_str).chain(path[up.max(1)..].iter().copied()).collect();
        let is_a_layer = LAYERS.split(' ').any(|layer| layer == path[0]);
        let home = passed_on.iter().find(|home| !is_a_layer && home.last() == path.first());
        home.unwrap_or(&path).iter().map(|part| part.to_string()).collect()
    };
    paths.map(from_the_root).collect()
}

fn depth(module: &[String]) -> usize {
    let depth = LAYERS.split(' ').position(|layer| layer == module[0]);
    depth.unwrap_or_else(|| panic!("{} is not among the layers", module[0]))
}

fn objection(module: &[String], import: &[String]) -> Option<&'static str> {
    let in_a_game = |path: &[String]| path[0] == "games" && path.len() > 1;
    let is_theory =
        |path: &[String]| in_a_game(path) && path.get(2).is_some_and(|part| part == "theory");
    if depth(import) > depth(module) {
        Some("a later layer")
    } else if in_a_game(module) && import[0] == "games" && import.get(1) != module.get(1) {
        Some("another game")
    } else if is_theory(module)
        && !is_theory(import)
        && (import[0] == "words" || depth(import) > depth(&["search".into()]))
    {
        Some("more than theory may")
    } else {
        None
    }
}

#[test]
fn imports_go_one_way() {
    let (root, mut broken, mut seen) = (code(Path::new("src/lib.rs")), Vec::new(), 0);
    for file in sources(Path::new("src")) {
        let module = module_of(&file);
        if module.is_empty() {
            continue;
        }
        depth(&module);
        for import in imports(&code(&file), &module, &root) {
            let why = objection(&module, &import);
            broken.extend(
                why.map(|why| format!("{} imports {why}: {}", file.display(), import.join("::"))),
            );
            seen += 1;
        }
    }
    assert!(broken.is_empty() && seen > 1000, "{broken:#?}");
}

#[test]
fn a_forbidden_import_is_seen_however_it_is_spelled() {
    let root = code(Path::new("src/lib.rs"));
    let cases = [
        ("ask/spec", "use crate::{Budget, euclid};"),
        ("ask/spec", "use crate::{\n    error::{Limit, within},\n    table::Sweep,\n};"),
        ("ask/spec", "let stage = crate::Stage::Over;"),
        ("ask/spec", "use super::super::play::Arena;"),
        ("games/frogs/play", "use super::super::euclid::theory::Position;"),
        ("games/frogs/theory/cut", "use crate::{Int, Lang};"),
        ("games/frogs/theory/cut", "use super::super::explain;"),
    ];
    for (file, code) in cases {
        let module: Vec<_> = file.split('/').map(String::from).collect();
        let objections = imports(code, &module, &root)
            .into_iter()
            .filter_map(|import| objection(&module, &import));
        assert_eq!(objections.count(), 1, "{code}");
    }
}

#[test]
fn only_the_list_and_the_root_name_a_game_outside_its_folder() {
    let folders = fs::read_dir("src/games").unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir()) {
        let game = folder.file_name().unwrap().to_str().unwrap();
        let title = game[..1].to_uppercase() + &game[1..];
        let marks = [
            format!("{game}::"),
            format!("mod {game};"),
            format!("\"{game}\""),
            format!("::{title}"),
        ];
        let names_it = |file: &PathBuf| {
            !file.starts_with(&folder) && marks.iter().any(|mark| code(file).contains(mark))
        };
        let mut files: BTreeSet<_> =
            sources(Path::new("src")).into_iter().filter(names_it).collect();
        assert!(files.remove(Path::new("src/games/mod.rs")), "{game} is not in the list");
        files.remove(Path::new("src/lib.rs"));
        assert!(files.is_empty(), "{game} is named in {files:?}");
    }
}

type Files = BTreeMap<Vec<String>, (PathBuf, String)>;

/// What a file's `use` lines name, from the root, and whether it only passes each on.
fn used(module: &[String], files: &Files) -> Vec<(bool, Vec<String>)> {
    let code = &files[module].1;
    let lines = code.match_indices("use ").filter_map(|(at, _)| {
        let before = code[..at].rsplit('\n').next().unwrap();
        (before.is_empty() || before.starts_with("pub"))
            .then(|| (!before.is_empty(), tree(&code[at + 4..]).0))
    });
    let from_the_root = |path: Vec<&str>| -> Vec<String> {
        let up = path.iter().take_while(|part| **part == "super").count();
        let (base, skipped) = if path[0] == "crate" { (0, 1) } else { (module.len() - up, up) };
        module[..base]
            .iter()
            .cloned()
            .chain(path[skipped..].iter().map(|part| part.to_string()))
            .collect()
    };
    lines
        .flat_map(|(is_passed_on, paths)| {
            paths.into_iter().map(move |path| (is_passed_on, from_the_root(path)))
        })
        .collect()
}

/// The module that defines what `path` names.
fn home(path: &[String], files: &Files) -> Vec<String> {
    let known = (0..=path.len()).rfind(|&end| files.contains_key(&path[..end])).unwrap();
    let is_its_source = |(_, other): &(bool, Vec<String>)| other.last() == path.get(known);
    let source = used(&path[..known], files).into_iter().find(is_its_source);
    source
        .filter(|(_, other)| other != path)
        .map_or(path[..known].to_vec(), |(_, other)| home(&other, files))
}

#[test]
fn no_circle_of_imports_crosses_folders() {
    let files = sources(Path::new("src")).into_iter().filter(|file| !file.ends_with("main.rs"));
    let files: Files = files.map(|file| (module_of(&file), (file.clone(), code(&file)))).collect();
    let imports_of = |module: &Vec<String>| {
        let own = used(module, &files).into_iter().filter(|(is_passed_on, _)| !is_passed_on);
        own.map(|(_, path)| home(&path, &files)).collect::<BTreeSet<_>>()
    };
    let imports: BTreeMap<_, _> = files.keys().map(|module| (module, imports_of(module))).collect();
    let mut crossings = 0;
    for (&module, imported) in &imports {
        for next in
            imported.iter().filter(|next| files[*next].0.parent() != files[module].0.parent())
        {
            let (mut seen, mut waiting) = (BTreeSet::new(), vec![next]);
            while let Some(reached) = waiting.pop() {
                assert!(reached != module, "{module:?} imports {next:?}, which leads back to it");
                waiting.extend(imports[reached].iter().filter(|further| seen.insert(*further)));
            }
            crossings += 1;
        }
    }
    assert!(crossings > 500);
}
