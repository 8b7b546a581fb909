//! The classes on disk: one redb file with one table of JSON records.
//!
//! The key `format` holds the format's version, `CODE` a class's lesson, and `CODE/ID` one pupil.
//! The file exists only while there is a class.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use redb::{Builder, Database, ReadableTable, TableDefinition};

use super::{Class, Classes, Ground, Json, json, secret};
use crate::error::Cause;
use crate::words::printable;
use crate::{Error, Result};

const FILE: &str = "classes.redb";
const RECORDS: TableDefinition<&str, &str> = TableDefinition::new("records");
const FORMAT: &str = "1";
/// Records are read only once, so the cache serves only the tree's inner pages.
const CACHE_BYTES: usize = 4 << 20;

type Records = Vec<(String, String)>;
type Attempt<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// While it is open, no other program can open the file.
pub(super) struct Store {
    path: PathBuf,
    database: Option<Database>,
}

impl Store {
    pub(super) fn open(folder: &Path) -> Result<(Self, Classes)> {
        let mut store = Self { path: folder.join(FILE), database: None };
        if !store.path.try_exists().map_err(|error| unwritable(&store.path, &error))? {
            let _ = fs::remove_file(store.copy_path());
            return Ok((store, Classes::new()));
        }
        let mut records = store.read().map_err(|failure| store.explain(&*failure))?;
        match records.pop() {
            Some((key, format)) if key == "format" && format == FORMAT => {}
            Some((key, _)) if key == "format" => {
                let path = shown(&store.path);
                return Err(Ground::Unavailable.because(say!(class_store_newer, path)));
            }
            _ => return Err(damaged(folder)),
        }
        Ok((store, classes_in(records).ok_or_else(|| damaged(folder))?))
    }

    /// Whether there is a file, which it then holds locked.
    pub(super) fn has_file(&self) -> bool {
        self.database.is_some()
    }

    /// Returns only once `new` is on disk, and tells whether anything had to be written.
    pub(super) fn save(&mut self, old: &Classes, new: &Classes) -> Result<bool> {
        let lacks_something = old.iter().any(|(code, was)| {
            new.get(code).is_none_or(|class| {
                !Arc::ptr_eq(was, class)
                    && was.pupils.keys().any(|id| !class.pupils.contains_key(id))
            })
        });
        let changed = changes(old, new);
        match &self.database {
            _ if changed.is_empty() && !lacks_something => return Ok(false),
            Some(database) if !lacks_something => write(database, &changed),
            // What is deleted from a file stays in its free pages, so the rest moves to a new one.
            _ => self.replace(new),
        }
        .map_err(|failure| self.explain(&*failure))?;
        Ok(true)
    }

    /// In the order of their keys, which puts `format` last.
    fn read(&mut self) -> Attempt<Records> {
        let mut database = builder().open(&self.path).map_err(redb::Error::from)?;
        let _ = fs::remove_file(self.copy_path());
        database.check_integrity().map_err(redb::Error::from)?;
        let mut records = Records::new();
        for record in database.begin_read()?.open_table(RECORDS)?.iter()? {
            let (key, value) = record?;
            records.push((key.value().to_owned(), value.value().to_owned()));
        }
        self.database = Some(database);
        Ok(records)
    }

    /// Where a new file is written. A server that was killed meanwhile has left one there.
    fn copy_path(&self) -> PathBuf {
        self.path.with_extension("new")
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn replace(&mut self, classes: &Classes) -> Attempt<()> {
        if classes.is_empty() {
            fs::remove_file(&self.path)?;
            self.database = None;
        } else {
            secret::make_private(self.folder())?;
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let file = options.read(true).write(true).create_new(true).open(self.copy_path())?;
            // Until it is whole, it is removed when dropped.
            let copy = tempfile::TempPath::try_from_path(self.copy_path())?;
            let database = builder().create_file(file).map_err(redb::Error::from)?;
            let mut records = changes(&Classes::new(), classes);
            records.push(("format".into(), FORMAT.into()));
            write(&database, &records)?;
            // Windows does not replace a file that is open.
            self.database.take_if(|_| cfg!(windows));
            copy.persist(&self.path).map_err(|failure| failure.error)?;
            self.database = Some(database);
        }
        #[cfg(unix)]
        File::open(self.folder())?.sync_all()?;
        Ok(())
    }

    fn explain(&self, failure: &(dyn std::error::Error + 'static)) -> Error {
        use io::ErrorKind::{InvalidData, UnexpectedEof};
        let refused = match failure.downcast_ref() {
            Some(redb::Error::DatabaseAlreadyOpen) => {
                let folder = shown(self.folder());
                return Ground::Unavailable.because(say!(class_store_in_use, folder));
            }
            Some(redb::Error::Io(error)) => Some(error),
            _ => failure.downcast_ref::<io::Error>(),
        };
        match refused.filter(|error| !matches!(error.kind(), InvalidData | UnexpectedEof)) {
            Some(error) => unwritable(&self.path, error),
            None => damaged(self.folder()),
        }
    }
}

fn builder() -> Builder {
    let mut builder = Builder::new();
    builder.create_with_file_format_v3(true).set_cache_size(CACHE_BYTES);
    builder
}

fn write(database: &Database, records: &Records) -> Attempt<()> {
    let mut transaction = database.begin_write().map_err(redb::Error::from)?;
    // Otherwise damage to the last commit would pass for a commit that was cut short, and lose it.
    transaction.set_two_phase_commit(true);
    let mut table = transaction.open_table(RECORDS).map_err(redb::Error::from)?;
    for (key, value) in records {
        table.insert(key.as_str(), value.as_str()).map_err(redb::Error::from)?;
    }
    drop(table);
    Ok(transaction.commit().map_err(redb::Error::from)?)
}

/// The records of `new` that `old` does not share.
fn changes(old: &Classes, new: &Classes) -> Records {
    let mut records = Records::new();
    for (code, class) in new {
        let was = old.get(code);
        if was.is_some_and(|was| Arc::ptr_eq(was, class)) {
            continue;
        }
        if was.is_none_or(|was| !Arc::ptr_eq(&was.lesson, &class.lesson)) {
            records.push((code.clone(), class.lesson.written().to_string()));
        }
        for (id, pupil) in &class.pupils {
            if was.and_then(|was| was.pupils.get(id)).is_none_or(|was| !Arc::ptr_eq(was, pupil)) {
                records.push((format!("{code}/{id}"), pupil.written().to_string()));
            }
        }
    }
    records
}

fn classes_in(records: Records) -> Option<Classes> {
    let mut classes = Classes::new();
    for (key, value) in records {
        if let Some((code, id)) = key.split_once('/') {
            let pupils = &mut Arc::get_mut(classes.get_mut(code)?)?.pupils;
            pupils.insert(id.parse().ok()?, Arc::new(json::read(&value).ok()?));
        } else {
            classes.insert(key, Arc::new(Class::new(json::read(&value).ok()?)));
        }
    }
    Some(classes)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

pub(super) fn damaged(folder: &Path) -> Error {
    Ground::Unavailable.because(say!(class_store_damaged, path = shown(&folder.join(FILE))))
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Error {
    let (path, cause) = (shown(path), Cause::from(error));
    Ground::Unavailable.because(say!(class_store_unwritable, path, cause))
}
