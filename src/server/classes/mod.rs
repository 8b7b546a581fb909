//! The routes under `/api/classes`: who may ask for what, and the change that each request makes.

mod events;
mod guard;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use etcetera::BaseStrategy;
use hyper::Request;
use hyper::body::Incoming;
use hyper::header::{self, HeaderValue};
use serde_json::{Value, json};

use super::faults::ServerFault;
use super::lease::Lease;
use super::memory::Share;
use super::reply::{self, Response};
use super::{body, limits};
use crate::class::json::read;
use crate::class::{self, Change, Class, Ground, Id, School, secret};
use crate::{Error, Lang, Result};
use events::{Streams, Viewer};
use guard::Allowances;

pub(crate) struct Classrooms {
    key: String,
    school: School,
    /// Wrong codes, for each address.
    guesses: Allowances<IpAddr>,
    /// Requests, for each pupil's token.
    requests: Allowances<String>,
    streams: Streams,
}

/// A request whose sender is not yet known.
struct Asking<'a> {
    method: &'a str,
    secret: &'a str,
    body: &'a str,
    lease: &'a Arc<Lease>,
    lang: Lang,
}

/// `rooms` is an error if there is not even a key.
pub(super) async fn answer(
    rooms: &Result<Classrooms>,
    request: Request<Incoming>,
    lease: &Arc<Lease>,
    share: Share,
    lang: Lang,
) -> Response {
    let answer = match rooms {
        Ok(rooms) => rooms.answer(request, lease, share, lang).await,
        Err(_) => Err(Ground::Unavailable.because(say!(class_unavailable))),
    };
    let mut response = answer.unwrap_or_else(|error| reply::refusal(error, lang));
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

impl Classrooms {
    /// With no folder, they are kept among the user's application data.
    pub(crate) fn new(folder: Option<PathBuf>) -> Result<Self> {
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("oyun"))
        };
        let folder = folder
            .or_else(usual)
            .ok_or_else(|| Ground::Unavailable.because(say!(class_no_folder)))?;
        Ok(Self {
            key: secret::teacher_key(&folder)?,
            school: School::new(folder)?,
            guesses: Allowances::new(limits::GUESSES),
            requests: Allowances::new(limits::PUPIL_REQUESTS),
            streams: Streams::new(),
        })
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    pub(crate) fn school(&self) -> &School {
        &self.school
    }

    async fn answer(
        &self,
        request: Request<Incoming>,
        lease: &Arc<Lease>,
        mut share: Share,
        lang: Lang,
    ) -> Result<Response> {
        let (head, body) = request.into_parts();
        let body = body::read(body, &mut share, limits::CLASS_BODY_BYTES).await?;
        guard::check_site(&head.headers)?;
        let secret = guard::bearer(&head.headers);
        let asking = Asking { method: head.method.as_str(), secret, body: &body, lease, lang };
        let path: Vec<_> = head.uri.path().split('/').skip(3).collect();
        let code = path.first().map(|code| code.to_ascii_uppercase()).unwrap_or_default();
        let is_teacher = secret::is_same(&self.key, secret);
        // The cause names a folder on the teacher's computer, which is for her eyes only.
        let for_others = |error: Error| match Ground::of(&error) {
            Some(Ground::Unavailable) => Ground::Unavailable.because(say!(class_unavailable)),
            _ => error,
        };
        match (asking.method, &path[..]) {
            ("POST", [_, "pupils"]) => self.join(code, &asking).await.map(send).map_err(for_others),
            _ if is_teacher => self.for_teacher(code, &path, &asking).await,
            (_, [_, part @ ("work" | "here" | "vote" | "case" | "duel" | "events")]) => {
                self.for_pupil(code, part, &asking).await.map_err(for_others)
            }
            _ => Err(Ground::Stranger.because(say!(class_not_the_teacher))),
        }
    }

    async fn join(&self, code: String, asking: &Asking<'_>) -> Result<Value> {
        // Were the right code still let in, a guesser would only have to go on until it was.
        let address = asking.lease.address;
        if self.guesses.is_spent(&address) {
            return Err(Ground::TooOften.because(say!(class_too_many_guesses)));
        }
        let named = read(asking.body)?;
        self.school.ready().await?;
        if self.school.watch(&code).is_none() {
            self.guesses.spend(address);
            return Err(no_such_class());
        }
        self.change(code, Box::new(|class| class.join(named))).await
    }

    async fn for_teacher(
        &self,
        code: String,
        path: &[&str],
        asking: &Asking<'_>,
    ) -> Result<Response> {
        self.school.ready().await?;
        let watched = || self.school.watch(&code).ok_or_else(no_such_class);
        let number = |id: &str| id.parse::<Id>().map_err(|_| ServerFault::NoSuchRoute);
        let body = asking.body;
        let edit = match (asking.method, path) {
            ("GET", []) => {
                let classes = self.school.classes();
                return Ok(send(
                    classes.iter().map(|(code, class)| class.in_brief(code)).collect(),
                ));
            }
            ("POST", []) => {
                let steering = read(body)?;
                let start: Change =
                    Box::new(|all| Ok(json!({ "code": class::start(all, steering)? })));
                return self.school.change(start).await.map(send);
            }
            ("GET", [_]) => return Ok(send(watched()?.borrow().for_teacher(None))),
            ("GET", [_, "events"]) => {
                let viewer = Viewer::Teacher(self.school.clone(), asking.lang);
                return self.streams.open(viewer, watched()?, asking.lease);
            }
            ("DELETE", [_]) => {
                let delete: Change = Box::new(move |all| {
                    all.remove(&code).map(|_| json!({})).ok_or_else(no_such_class)
                });
                return self.school.change(delete).await.map(send);
            }
            ("PATCH", [_]) => edit(read(body)?, Class::steer),
            ("PUT", [_, "poll"]) => edit(read(body)?, Class::ask),
            ("PUT", [_, "deal"]) => edit(read(body)?, Class::deal),
            ("POST", [_, "pairs"]) => edit(read(body)?, Class::pair),
            ("PATCH", [_, "pupils", id]) => edit_for(number(id)?, read(body)?, Class::rename),
            ("POST", [_, "pupils", id, "approval"]) => edit(number(id)?, Class::approve),
            ("DELETE", [_, "pupils", id]) => edit(number(id)?, Class::remove),
            (_, [_, "work"]) => return Err(not_a_pupil()),
            _ => return Err(ServerFault::NoSuchRoute.into()),
        };
        self.change(code, edit).await.map(send)
    }

    /// A wrong code and a wrong token get the same refusal, so that neither can be told from it.
    async fn for_pupil(&self, code: String, part: &str, asking: &Asking<'_>) -> Result<Response> {
        self.school.ready().await?;
        let watched = self.school.watch(&code).ok_or_else(not_a_pupil)?;
        let class = watched.borrow().clone();
        let (token, body) = (asking.secret.to_owned(), asking.body);
        let id = class.holder_of(&token).ok_or_else(not_a_pupil)?;
        if !self.requests.spend(token.clone()) {
            return Err(Ground::TooOften.because(say!(class_too_often)));
        }
        let edit = match (asking.method, part) {
            ("GET", "events") => {
                return self.streams.open(Viewer::Pupil(token), watched, asking.lease);
            }
            ("GET", "work") => return class.notebook(id).map(send),
            ("PUT", "work") => edit_for(id, read(body)?, Class::keep),
            ("PUT", "here") => edit_for(id, read(body)?, Class::see),
            ("PUT", "vote") => edit_for(id, read(body)?, Class::vote),
            ("POST", "case") => edit_for(id, read(body)?, Class::deal_to),
            ("POST", "duel") => edit_for(id, read(body)?, Class::play),
            _ => return Err(ServerFault::NoSuchRoute.into()),
        };
        self.change(code, edit).await.map(send)
    }

    async fn change(&self, code: String, edit: Edit) -> Result<Value> {
        let change: Change =
            Box::new(move |all| edit(Arc::make_mut(all.get_mut(&code).ok_or_else(no_such_class)?)));
        self.school.change(change).await
    }
}

type Edit = Box<dyn FnOnce(&mut Class) -> Result<Value> + Send>;

fn edit<T: Send + 'static>(given: T, make: fn(&mut Class, T) -> Result<()>) -> Edit {
    Box::new(move |class| make(class, given).map(|()| json!({})))
}

fn edit_for<T: Send + 'static>(
    id: Id,
    given: T,
    make: fn(&mut Class, Id, T) -> Result<()>,
) -> Edit {
    Box::new(move |class| make(class, id, given).map(|()| json!({})))
}

fn send(value: Value) -> Response {
    reply::json(value.to_string())
}

fn no_such_class() -> Error {
    Ground::Missing.because(say!(class_no_such_class))
}

fn not_a_pupil() -> Error {
    Ground::Stranger.because(say!(class_not_a_pupil))
}
