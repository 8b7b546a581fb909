//! What each request is answered with.

use std::sync::Arc;

use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::{Method, Request};
use tokio::time::timeout;

use super::classes::{self, Classrooms};
use super::faults::ServerFault;
use super::lanes::{Lanes, Worked};
use super::lease::Lease;
use super::memory::Total;
use super::reply::{Response, json, refusal, whole};
use super::share::{self, Sharing};
use super::{body, limits, page, schema};
use crate::ask::QuestionFault;
use crate::door::try_ask;
use crate::{Lang, Result};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const QR_WORK_PER_BYTE: f64 = 10_000.0;
const QR_MOST_BYTES: usize = 3000;

pub(crate) struct Router {
    lanes: Arc<Lanes>,
    memory: Total,
    schema: Bytes,
    sharing: Sharing,
    rooms: Result<Classrooms>,
}

impl Router {
    pub(crate) fn new(sharing: Sharing, rooms: Result<Classrooms>) -> Self {
        let lanes = Lanes::new(std::thread::available_parallelism().map_or(1, usize::from));
        Self { lanes, memory: Total::default(), schema: schema::text().into(), sharing, rooms }
    }

    pub(super) async fn answer(&self, request: Request<Incoming>, lease: &Arc<Lease>) -> Response {
        let mut lang = preferred(request.headers());
        let (path, method) = (request.uri().path(), request.method());
        let is_reading = [Method::GET, Method::HEAD].contains(method);
        let file = if path.starts_with("/api/") { None } else { page::file(path) };
        let reply = match (path, file) {
            _ if path == "/api/classes" || path.starts_with("/api/classes/") => {
                Ok(classes::answer(&self.rooms, request, lease, self.memory.share(), lang).await)
            }
            ("/api/ask", _) if method == Method::POST => {
                self.ask(request.into_body(), &mut lang).await
            }
            ("/api/ask", _) => Ok(wrong_method("POST", lang)),
            ("/api/schema" | "/share" | "/qr", _) | (_, Some(_)) if !is_reading => {
                Ok(wrong_method("GET,HEAD", lang))
            }
            ("/api/schema", _) => Ok(json(self.schema.clone())),
            ("/share", _) => Ok(self.addresses().await),
            ("/qr", _) => self.qr(request.uri().query().unwrap_or_default()).await,
            (_, Some(file)) => Ok(file),
            _ => Err(ServerFault::NoSuchRoute.into()),
        };
        guarded(reply.unwrap_or_else(|error| refusal(error, lang)))
    }

    async fn addresses(&self) -> Response {
        let classes = self.rooms.as_ref().map(|rooms| rooms.school().classes()).unwrap_or_default();
        json(self.sharing.json(classes.values().any(|class| class.is_open())).await)
    }

    /// `lang` becomes the question's own, if it fails after naming one.
    async fn ask(&self, request: Incoming, lang: &mut Lang) -> Result<Response> {
        let mut share = self.memory.share();
        let question = body::read(request, &mut share, limits::BODY_BYTES).await?;
        let work =
            self.lanes.clone().run(share, question.len(), move |budget| try_ask(&question, budget));
        let overdue = ServerFault::Overdue { seconds: limits::ANSWER.as_secs() };
        let Worked { result, share } =
            timeout(limits::ANSWER, work).await.map_err(|_| overdue)??;
        let result = result.map_err(|(error, own)| {
            *lang = own;
            error
        });
        let share = share.ok_or(ServerFault::Busy)?;
        Ok(json(body::reply(result?, share)?))
    }

    async fn qr(&self, query: &str) -> Result<Response> {
        let text = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "text");
        let missing = || QuestionFault::Missing { any_of: vec![crate::words::Say::say("?text=")] };
        let text = text.ok_or_else(missing)?.1.into_owned();
        let drawn = self.lanes.clone().run(self.memory.share(), 0, move |budget| {
            // A code's size, and so the work, is in proportion to its text.
            budget.charge(QR_WORK_PER_BYTE * text.len().min(QR_MOST_BYTES) as f64).ok()?;
            share::qr_in_svg(&text)
        });
        let Worked { result, share } = drawn.await?;
        let share = share.ok_or(ServerFault::Busy)?;
        Ok(whole("image/svg+xml", body::reply(result.ok_or(ServerFault::TooLongForQr)?, share)?))
    }
}

fn wrong_method(allowed: &'static str, lang: Lang) -> Response {
    let mut response = refusal(ServerFault::WrongMethod, lang);
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    response
}

fn guarded(mut response: Response) -> Response {
    let guards = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        // Another version of the program may be next on this port.
        (header::CACHE_CONTROL, "no-cache"),
    ];
    for (name, text) in guards {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(text));
    }
    response
}

/// The browser's language, for faults that are met before a question names its own.
fn preferred(headers: &HeaderMap) -> Lang {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let mut codes = accepted.unwrap_or_default().split([',', ';', '-']);
    codes.find_map(|code| code.trim().parse().ok()).unwrap_or_default()
}
