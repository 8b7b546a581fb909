//! Every example in the README, the docs and the help is real.
#![cfg(all(feature = "cli", unix))]

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use crate::common::{oyun, shell};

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

/// `TRYCMD=overwrite cargo test docs` brings these up to date.
#[test]
fn console_blocks_show_real_output() {
    trycmd::TestCases::new().env("LC_ALL", "C").case("README.md").case("docs/*.md");
}

/// trycmd runs no shell, so examples with pipes and files are in blocks of their own kind.
#[test]
fn shell_sessions_show_real_output() {
    let mut commands = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for block in fs::read_to_string(&page).unwrap().split("```shell-session").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let run = shell(&format!("exec 2>&1; {command}"), folder.path(), "");
                assert_eq!(
                    run.stdout.trim_end(),
                    expected.trim_end(),
                    "{}: {command}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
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
