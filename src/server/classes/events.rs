//! The streams that tell a page of each change in its class, as server-sent events.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;
use hyper::header::{CONNECTION, HeaderValue};
use serde_json::Value;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, timeout_at};

use crate::class::{Class, Ground, School};
use crate::server::lease::Lease;
use crate::server::limits;
use crate::server::reply::{self, Response};
use crate::{Lang, Result};

pub(super) enum Viewer {
    Teacher(School, Lang),
    /// By token, since a device that the teacher approves becomes another pupil.
    Pupil(String),
}

pub(super) struct Streams {
    for_pupils: Arc<Semaphore>,
    for_teacher: Arc<Semaphore>,
    /// How many streams each token has opened, while any of them lasts.
    opened: Mutex<HashMap<String, Weak<AtomicU64>>>,
}

struct Stream {
    viewer: Viewer,
    class: watch::Receiver<Arc<Class>>,
    lease: Arc<Lease>,
    /// The class when it was last looked at, and the last thing that a pupil was told.
    shown: Option<Arc<Class>>,
    told: Value,
    opened: Arc<AtomicU64>,
    number: u64,
}

impl Streams {
    pub(super) fn new() -> Self {
        let [for_pupils, for_teacher] = [limits::PUPIL_STREAMS, limits::TEACHER_STREAMS]
            .map(|most| Arc::new(Semaphore::new(most)));
        Self { for_pupils, for_teacher, opened: Mutex::default() }
    }

    pub(super) fn open(
        &self,
        viewer: Viewer,
        mut class: watch::Receiver<Arc<Class>>,
        lease: &Arc<Lease>,
    ) -> Result<Response> {
        let (places, opened) = match &viewer {
            Viewer::Teacher(..) => (&self.for_teacher, Arc::default()),
            Viewer::Pupil(token) => (&self.for_pupils, self.counter(token)),
        };
        let place = places.clone().try_acquire_owned();
        lease.move_to(place.map_err(|_| Ground::TooOften.because(say!(class_too_many_streams)))?);
        class.mark_changed();
        let (lease, number) = (lease.clone(), opened.fetch_add(1, Relaxed));
        let stream =
            Stream { viewer, class, lease, shown: None, told: Value::Null, opened, number };
        let events = futures_util::stream::unfold(stream, async |mut stream| {
            stream.lease.renew();
            Some((Ok(Frame::data(stream.next().await?.into())), stream))
        });
        let mut response =
            reply::streamed("text/event-stream", StreamBody::new(events).boxed_unsync());
        // The connection has left its place among the others, so it takes no further request.
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        Ok(response)
    }

    fn counter(&self, token: &str) -> Arc<AtomicU64> {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.retain(|_, counter| counter.strong_count() > 0);
        let counter = opened.get(token).and_then(Weak::upgrade).unwrap_or_default();
        opened.insert(token.to_owned(), Arc::downgrade(&counter));
        counter
    }
}

impl Stream {
    /// Nothing once the class or the pupil is gone.
    async fn next(&mut self) -> Option<String> {
        let due = Instant::now() + limits::HEARTBEAT;
        loop {
            let is_due = match timeout_at(due, self.class.changed()).await {
                Ok(changed) => changed.ok().map(|()| Instant::now() >= due)?,
                Err(_) => true,
            };
            // A phone that went to sleep never closed its stream, so it is the oldest that must end.
            if self.opened.load(Relaxed) > self.number + limits::STREAMS_EACH {
                return None;
            }
            let class = self.class.borrow_and_update().clone();
            let before = self.shown.replace(class.clone());
            match &self.viewer {
                Viewer::Teacher(school, lang) => {
                    let mut news = class.for_teacher(before.as_deref());
                    news["trouble"] = school.trouble().map(|error| error.message(*lang)).into();
                    return Some(format!("data: {news}\n\n"));
                }
                Viewer::Pupil(token) => {
                    let id = class.holder_of(token)?;
                    if before.is_none_or(|before| {
                        self.told["id"] != id || !class.is_same_for(id, &before)
                    }) {
                        let news = class.for_pupil(id);
                        if news != self.told {
                            self.told = news;
                            return Some(format!("data: {}\n\n", self.told));
                        }
                    }
                }
            }
            if is_due {
                return Some(":\n\n".into());
            }
        }
    }
}
