//! Replies, and the status of each refusal.

use std::convert::Infallible;

use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Full};
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{CONTENT_TYPE, HeaderValue};

use super::faults::ServerFault;
use crate::class::Ground;
use crate::format::error_object;
use crate::{Error, ErrorKind, Lang};

pub(super) type Body = UnsyncBoxBody<Bytes, Infallible>;
pub(super) type Response = hyper::Response<Body>;

pub(super) fn refusal(error: impl Into<Error>, lang: Lang) -> Response {
    let error = error.into();
    let mut response = json(error_object(&error, lang));
    *response.status_mut() = status(&error);
    response
}

fn status(error: &Error) -> StatusCode {
    match (error.downcast(), Ground::of(error)) {
        (_, Some(Ground::Stranger)) => StatusCode::UNAUTHORIZED,
        (_, Some(Ground::Forbidden)) => StatusCode::FORBIDDEN,
        (Some(ServerFault::NoSuchRoute), _) | (_, Some(Ground::Missing)) => StatusCode::NOT_FOUND,
        (Some(ServerFault::WrongMethod), _) => StatusCode::METHOD_NOT_ALLOWED,
        (Some(ServerFault::Stalled { .. }), _) => StatusCode::REQUEST_TIMEOUT,
        (_, Some(Ground::Outdated)) => StatusCode::CONFLICT,
        (Some(ServerFault::BodyTooBig { .. }), _) | (_, Some(Ground::TooLong)) => {
            StatusCode::PAYLOAD_TOO_LARGE
        }
        (Some(ServerFault::Busy), _) | (_, Some(Ground::TooOften)) => StatusCode::TOO_MANY_REQUESTS,
        (Some(ServerFault::Panicked), _) => StatusCode::INTERNAL_SERVER_ERROR,
        (_, Some(Ground::Unavailable)) => StatusCode::SERVICE_UNAVAILABLE,
        _ if error.kind() == ErrorKind::BadInput => StatusCode::BAD_REQUEST,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

pub(super) fn json(text: impl Into<Bytes>) -> Response {
    whole("application/json", text.into())
}

pub(super) fn whole(content_type: &'static str, bytes: Bytes) -> Response {
    streamed(content_type, Full::new(bytes).boxed_unsync())
}

pub(super) fn streamed(content_type: &'static str, body: Body) -> Response {
    let mut response = Response::new(body);
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}
