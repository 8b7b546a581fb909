//! The page's files, which the build embeds.

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// The content type and the bytes of the file at this route.
pub(super) fn file(route: &str) -> Option<(&'static str, &'static [u8])> {
    let is_wanted = |own: &str| own == route || own.strip_suffix("index.html") == Some(route);
    FILES.iter().find(|file| is_wanted(file.0)).map(|&(own, bytes)| (content_type(own), bytes))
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
