//! The page's files, which the build embeds.

use hyper::header::{CACHE_CONTROL, HeaderValue};

use super::reply::{Response, whole};

/// A folder that holds the same files, and whose name changes whenever any of them does.
const EDITION: &str = concat!("/", env!("OYUN_PAGE_EDITION"));
const FOR_GOOD: HeaderValue = HeaderValue::from_static("max-age=31536000, immutable");
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

pub(super) fn file(route: &str) -> Option<Response> {
    let in_edition = route.strip_prefix(EDITION);
    let route = in_edition.unwrap_or(route);
    let is_wanted = |own: &str| own == route || own.strip_suffix("index.html") == Some(route);
    let &(own, bytes) = FILES.iter().find(|file| is_wanted(file.0))?;
    let mut response = whole(content_type(own), bytes.into());
    if in_edition.is_some() {
        response.headers_mut().insert(CACHE_CONTROL, FOR_GOOD);
    }
    Some(response)
}

fn content_type(route: &str) -> &'static str {
    match route.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
