//! All the classes. One thread makes every change, and nobody sees a change until it is on disk.
//!
//! Changes that arrive during one write share the next, so a crowd costs few writes. A class is
//! copied on write, part by part, so comparing pointers tells what to store and what to send on.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::{oneshot, watch};

use super::store::{self, Store};
use super::{Class, Classes};
use crate::{Error, Result};

const THREAD: &str = "classes";
/// A store that has failed is opened again after this long, when it is next needed.
const REST: Duration = Duration::from_secs(1);

/// One that fails changes nothing.
pub(crate) type Change = Box<dyn FnOnce(&mut Classes) -> Result<Value> + Send>;

#[derive(Clone)]
pub(crate) struct School {
    changes: mpsc::Sender<(Change, oneshot::Sender<Result<Value>>)>,
    shown: Arc<Mutex<Shown>>,
    folder: PathBuf,
}

#[derive(Default)]
struct Shown {
    classes: BTreeMap<String, watch::Sender<Arc<Class>>>,
    /// Why the last write failed, if it did.
    trouble: Option<Error>,
}

struct Keeper {
    folder: PathBuf,
    store: Option<(Store, Classes)>,
    failure: Option<(Instant, Error)>,
    shown: Arc<Mutex<Shown>>,
}

impl School {
    /// The store is opened when it is first needed.
    pub(crate) fn new(folder: PathBuf) -> Result<Self> {
        // redb meets some damage with a panic, which is reported as damage instead.
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD) {
                usual(panic);
            }
        }));
        let (changes, waiting) = mpsc::channel();
        let school = Self { changes, shown: Arc::default(), folder: folder.clone() };
        let mut keeper = Keeper { folder, store: None, failure: None, shown: school.shown.clone() };
        let started = thread::Builder::new().name(THREAD.into()).spawn(move || {
            while let Ok(first) = waiting.recv() {
                let (changes, replies): (Vec<_>, Vec<_>) =
                    std::iter::once(first).chain(waiting.try_iter()).unzip();
                let results = keeper.attempt(changes);
                let results = results.unwrap_or_else(|error| vec![Err(error); replies.len()]);
                for (reply, result) in replies.into_iter().zip(results) {
                    let _ = reply.send(result);
                }
            }
        });
        started.map_err(|error| store::unwritable(&school.folder, &error))?;
        Ok(school)
    }

    pub(crate) async fn change(&self, change: Change) -> Result<Value> {
        let (reply, result) = oneshot::channel();
        let _ = self.changes.send((change, reply));
        result.await.map_err(|_| store::damaged(&self.folder))?
    }

    /// Fails if the store cannot be opened. Classes that have once been read can always be read.
    pub(crate) async fn ready(&self) -> Result<()> {
        if lock(&self.shown).classes.is_empty() {
            self.change(Box::new(|_| Ok(Value::Null))).await?;
        }
        Ok(())
    }

    /// The class now and after each change. It is closed when the class is deleted.
    pub(crate) fn watch(&self, code: &str) -> Option<watch::Receiver<Arc<Class>>> {
        lock(&self.shown).classes.get(code).map(watch::Sender::subscribe)
    }

    pub(crate) fn classes(&self) -> Classes {
        let classes = &lock(&self.shown).classes;
        classes.iter().map(|(code, class)| (code.clone(), class.borrow().clone())).collect()
    }

    pub(crate) fn trouble(&self) -> Option<Error> {
        lock(&self.shown).trouble.clone()
    }
}

impl Keeper {
    fn attempt(&mut self, changes: Vec<Change>) -> Result<Vec<Result<Value>>> {
        if let Some((_, error)) = self.failure.as_ref().filter(|(at, _)| at.elapsed() < REST) {
            return Err(error.clone());
        }
        let results = panic::catch_unwind(AssertUnwindSafe(|| self.apply(changes)));
        results.unwrap_or_else(|_| Err(store::damaged(&self.folder))).inspect_err(|error| {
            lock(&self.shown).trouble = Some(error.clone());
            self.failure = Some((Instant::now(), error.clone()));
        })
    }

    /// After a failure the store is closed, and what is on disk is read again.
    fn apply(&mut self, changes: Vec<Change>) -> Result<Vec<Result<Value>>> {
        // With no file there is no lock, and another server may have made one meanwhile.
        let open = self.store.take().filter(|(store, _)| store.has_file());
        let (mut store, old) = open.map_or_else(|| Store::open(&self.folder), Ok)?;
        let mut new = old.clone();
        let make = |change: Change| {
            let mut changed = new.clone();
            change(&mut changed).inspect(|_| new = changed)
        };
        let results = changes.into_iter().map(make).collect();
        let has_written = store.save(&old, &new)?;

        let mut shown = lock(&self.shown);
        shown.trouble.take_if(|_| has_written);
        shown.classes.retain(|code, _| new.contains_key(code));
        for (code, class) in &new {
            let sender = shown.classes.entry(code.clone());
            let sender = sender.or_insert_with(|| watch::Sender::new(class.clone()));
            sender.send_if_modified(|was| {
                !Arc::ptr_eq(&std::mem::replace(was, class.clone()), class)
            });
        }
        self.store = Some((store, new));
        Ok(results)
    }
}

fn lock(shown: &Mutex<Shown>) -> MutexGuard<'_, Shown> {
    shown.lock().unwrap_or_else(PoisonError::into_inner)
}
