//! The teacher's key, pupils' tokens and classes' codes, from the system's random numbers.

use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::Path;

use super::Ground;
use super::store::unwritable;
use crate::Result;

/// No vowel, so that a code spells no word, and nothing that looks like something else.
const LETTERS: &[u8; 22] = b"CDFHJKMNPRTVWXY2346789";
const CODE_LENGTH: usize = 6;
const TOKEN_LENGTH: usize = 32;

fn random() -> Result<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|cause| {
        Ground::Unavailable.because(say!(class_no_randomness, cause = cause.to_string()))
    })?;
    Ok(u128::from_le_bytes(bytes))
}

pub(super) fn token() -> Result<String> {
    Ok(format!("{:0TOKEN_LENGTH$x}", random()?))
}

pub(super) fn code() -> Result<String> {
    let base = LETTERS.len() as u128;
    let rests = std::iter::successors(Some(random()?), |rest| Some(rest / base));
    Ok(rests.take(CODE_LENGTH).map(|rest| char::from(LETTERS[(rest % base) as usize])).collect())
}

/// Takes as long wherever the two differ.
pub(crate) fn is_same(secret: &str, given: &str) -> bool {
    let unlike = secret.bytes().zip(given.bytes()).fold(0, |all, (one, other)| all | one ^ other);
    secret.len() == given.len() && std::hint::black_box(unlike) == 0
}

/// The key in `folder`. If there is none, or it is too short to be safe, a new one is written.
pub(crate) fn teacher_key(folder: &Path) -> Result<String> {
    let (path, fresh) = (folder.join("teacher-key"), token()?);
    let read = || -> io::Result<Option<String>> {
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        let key = String::from_utf8_lossy(&fs::read(&path)?).trim().to_owned();
        Ok(Some(key).filter(|key| {
            key.len() >= TOKEN_LENGTH && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
        }))
    };
    let settle = || -> io::Result<Option<String>> {
        if path.exists() {
            match read()? {
                None => fs::remove_file(&path)?,
                key => return Ok(key),
            }
        }
        make_private(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(file, "{fresh}")?;
        file.as_file().sync_all()?;
        match file.persist_noclobber(&path).map_err(|failure| failure.error) {
            // Another server that is starting has been quicker, and its key serves both.
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
            _ => read(),
        }
    };
    Ok(settle().map_err(|error| unwritable(&path, &error))?.unwrap_or(fresh))
}

/// Makes a folder that only its owner can open, unless it is there.
pub(super) fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
