//! `oyun serve`: its options, and what it says in the terminal.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::destination::print_styled;
use super::tokens::Tokens;
use crate::ask::{Form, fields};
use crate::error::not_among;
use crate::run::Status;
use crate::server::classes::Classrooms;
use crate::server::faults::ServerFault;
use crate::server::share::{self, Sharing};
use crate::server::{self, connections, routes};
use crate::{Error, Lang, Result};

fields! {
    PORT "port" Form::Number, placeholder: Some("PORT") => help_port;
    HOST "host" Form::Text, placeholder: Some("HOST") => help_host;
    REVEAL "reveal" Form::Choice(LEVELS), placeholder: Some("LEVEL") => help_reveal;
    DATA "data" Form::Text, placeholder: Some("DIR") => help_data;
    NO_OPEN "no_open" Form::Flag => help_no_open;
}

const DEFAULT_PORT: u16 = 8041;
/// How much the page shows at an address that names no level, from the least to the most.
const LEVELS: &[&str] = &["play", "investigate", "hints", "all"];
/// Added to the teacher's own address.
const EVERYTHING: &str = "#v1?reveal=all";

pub(super) fn serve(mut tokens: Tokens, lang: Lang) -> Result<Status> {
    let host = tokens.take(HOST)?.map_or(Ok(Ipv4Addr::LOCALHOST.into()), host)?;
    let port = tokens.take(PORT)?.map_or(Ok(DEFAULT_PORT), port)?;
    let reveal = tokens.take(REVEAL)?.map(level).transpose()?;
    let folder = tokens.take(DATA)?.filter(|folder| !folder.is_empty()).map(Into::into);
    let opens_browser = tokens.take(NO_OPEN)?.is_none();
    tokens.finish("serve")?;

    let wanted = SocketAddr::new(host, port);
    let failure = |error| listening_failure(wanted, &error);
    server::runtime().map_err(failure)?.block_on(async {
        let listener = tokio::net::TcpListener::bind(wanted).await.map_err(failure)?;
        let address = listener.local_addr().map_err(failure)?;
        let url = own_url(address) + reveal.map_or("", |_| EVERYTHING);
        let rooms = Classrooms::new(folder);
        let (teacher_url, trouble) = match &rooms {
            Ok(rooms) => {
                let url = format!("{}#teacher={}", own_url(address), rooms.key());
                (Some(url), rooms.school().ready().await.err())
            }
            Err(error) => (None, Some(error.clone())),
        };
        let mut lines = greeting(&url, address, reveal, lang);
        lines.extend(
            teacher_url
                .iter()
                .flat_map(|url| [lang.say(&say!(class_teacher_address)), url.clone()]),
        );
        lines.extend(trouble.map(|cause| lang.say(&say!(class_none_today, cause))));
        lines.push(lang.say(&say!(server_how_to_stop)));
        // In one piece, since a script may stop reading after the first line.
        print_styled(&(lines.join("\n") + "\n"))?;
        if opens_browser {
            // With no browser to open, the URL on the screen has to do.
            std::thread::spawn(move || open::that(teacher_url.unwrap_or(url)));
        }
        connections::accept(listener, routes::Router::new(Sharing::new(address, reveal), rooms))
            .await
    })
}

fn host(given: String) -> Result<IpAddr> {
    if given.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let parsed = given.trim_matches(['[', ']']).parse();
    parsed.map_err(|_| Error::from(ServerFault::NotAnAddress { given }).at("host"))
}

fn port(given: String) -> Result<u16> {
    given.parse().map_err(|_| Error::from(ServerFault::NotAPort { given }).at("port"))
}

fn level(given: String) -> Result<&'static str> {
    let found = LEVELS.iter().copied().find(|level| *level == given);
    found.ok_or_else(|| not_among(&given, LEVELS.iter().copied()).at("reveal"))
}

fn listening_failure(address: SocketAddr, error: &io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::AddrInUse => ServerFault::PortInUse { port: address.port() }.into(),
        io::ErrorKind::AddrNotAvailable => {
            Error::from(ServerFault::ForeignAddress { address: address.ip().to_string() })
                .at("host")
        }
        _ => ServerFault::CannotListen { address: address.to_string(), cause: error.into() }.into(),
    }
}

/// Where this computer's own browser finds the page.
fn own_url(mut address: SocketAddr) -> String {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => (),
    }
    format!("http://{address}/")
}

/// Where the games are.
fn greeting(url: &str, address: SocketAddr, reveal: Option<&str>, lang: Lang) -> Vec<String> {
    let mut lines = vec![lang.say(&say!(server_serving, url))];
    match share::urls(address).split_first() {
        Some((url, others)) => {
            lines.push(lang.say(&say!(server_shared, url)));
            lines.extend(share::qr_in_blocks(url));
            lines.extend(others.iter().map(|url| lang.say(&say!(server_otherwise, url))));
        }
        None if address.ip().is_loopback() => lines.push(lang.say(&say!(server_how_to_share))),
        None => lines.push(lang.say(&say!(server_no_network))),
    }
    lines.extend(reveal.map(|level| lang.say(&say!(server_revealing, level))));
    lines
}
