//! Checks the catalogue under `locales/`, and writes it out for the library and for the page.

mod catalogue;
mod library;
mod page;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use catalogue::Catalogue;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    build().map_or_else(
        |fault| {
            eprintln!("{fault}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn build() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo has not set OUT_DIR")?);
    let locales = Path::new("locales");

    let mut messages = Catalogue::read(locales, "")?;
    for page in messages.add_proofs(locales, Path::new("docs"))? {
        println!("cargo::rerun-if-changed={}", page.display());
    }
    let (text, ends) = library::packed(&messages);
    fs::write(out.join("catalogue.txt"), text)?;
    fs::write(out.join("catalogue.ends"), ends)?;
    fs::write(out.join("messages.rs"), library::declarations(&messages))?;
    fs::write(out.join("languages.rs"), library::languages(&messages))?;

    link_the_unwinder();
    page::write(&Catalogue::read(locales, "page")?, &out)
}

/// Loading `libgcc_s` would be an eighth of the time that the program takes to answer.
fn link_the_unwinder() {
    let is_native = env::var("HOST") == env::var("TARGET");
    let found = || Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    if is_native
        && env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu"))
        && let Ok(found) = found()
        && let path = String::from_utf8_lossy(found.stdout.trim_ascii_end())
        && path.starts_with('/')
    {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,{path},--no-whole-archive");
    }
}
