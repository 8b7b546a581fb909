//! Every example in the README, the docs and the help is real.
#![cfg(all(feature = "cli", unix))]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{is_updating, oyun, shell};

fn pages() -> Vec<PathBuf> {
    let docs =
        ["docs", "locales/tr/proofs"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let docs = docs
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "md"));
    docs.chain(
        ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", "locales/README.md"].map(PathBuf::from),
    )
    .collect()
}

/// The block as it would be now. A status other than 0 is shown as a line such as `? 2`.
fn replayed(block: &str, folder: &Path) -> String {
    let examples = block.split("\n$ ").skip(1).map(|example| {
        let command = example.lines().next().unwrap();
        let run = shell(&format!("exec 2>&1; {command}"), folder, "");
        let status = if run.status == 0 { String::new() } else { format!("? {}\n", run.status) };
        let said = format!("\n$ {command}\n{status}{}", run.stdout);
        said.trim_end().to_owned() + &example[example.trim_end().len()..]
    });
    examples.collect()
}

/// `OYUN_UPDATE=1 cargo test docs` brings these up to date.
#[test]
fn console_blocks_show_real_output() {
    let mut blocks = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        let text = fs::read_to_string(&page).unwrap();
        let mut updated = text.clone();
        for rest in text.split("```console").skip(1) {
            let block = rest.split("\n```").next().unwrap();
            let actual = replayed(block, folder.path());
            if is_updating() && actual != block {
                updated = updated.replacen(block, &actual, 1);
                fs::write(&page, &updated).unwrap();
            } else {
                assert!(
                    actual == block,
                    "{} has{block}\n\nand should have{actual}",
                    page.display()
                );
            }
            blocks += 1;
        }
    }
    assert!(blocks > 0);
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let exists = target.contains("://") || page.with_file_name(target).exists();
            assert!(exists, "{}: {target}", page.display());
        }
    }
}

#[test]
fn every_example_in_the_help_runs_in_both_languages() {
    let manual = oyun("man").stdout;
    let commands = manual.lines().filter_map(|line| line.strip_prefix(".SH \"OYUN "));
    let helps = commands.map(|command| {
        oyun(&format!("{} --help", command.trim_end_matches('"').to_lowercase())).stdout
    });
    let helps: String = helps.collect();
    let examples: BTreeSet<_> = helps.lines().filter(|line| line.starts_with("  oyun ")).collect();
    assert!(examples.len() > 60);
    let folder = tempfile::tempdir().unwrap();
    for example in examples {
        let [english, turkish] =
            ["en", "tr"].map(|lang| shell(&format!("{example} --lang {lang}"), folder.path(), ""));
        for run in [&english, &turkish] {
            assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{example}");
        }
        assert!(
            english.stdout != turkish.stdout || example.contains(" -o "),
            "{example} is not translated"
        );
    }
}
