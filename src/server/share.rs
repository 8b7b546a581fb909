//! How other devices reach the server: its addresses on the network, and QR codes.

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use qrcode::render::{svg, unicode::Dense1x2};
use qrcode::{EcLevel, QrCode};
use tokio::sync::Mutex;

use crate::order::Order;

/// A laptop may join the network after the server starts, so the addresses are looked up again.
const FRESH: Duration = Duration::from_secs(2);

/// What `GET /share` tells the page.
pub(crate) struct Sharing {
    bound: SocketAddr,
    reveal: Option<&'static str>,
    known: Mutex<(Instant, Vec<String>)>,
}

impl Sharing {
    pub(crate) fn new(bound: SocketAddr, reveal: Option<&'static str>) -> Self {
        Self { bound, reveal, known: Mutex::new((Instant::now(), urls(bound))) }
    }

    pub(super) async fn json(&self, is_joinable: bool) -> String {
        let (bound, mut known) = (self.bound, self.known.lock().await);
        if bound.ip().is_unspecified() && known.0.elapsed() > FRESH {
            let urls = tokio::task::spawn_blocking(move || urls(bound)).await;
            *known = (Instant::now(), urls.unwrap_or_default());
        }
        let urls = &known.1;
        let mut told =
            serde_json::json!({ "url": urls.first(), "urls": urls, "reveal": self.reveal });
        if is_joinable {
            told["joinable"] = true.into();
        }
        told.to_string()
    }
}

/// Every URL at which other devices may find the page, the likeliest first.
pub(crate) fn urls(bound: SocketAddr) -> Vec<String> {
    let mut addresses = vec![bound.ip()];
    if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        addresses = interfaces.iter().filter(|one| one.is_oper_up()).map(|one| one.ip()).collect();
    }
    let url = |ip| format!("http://{}/", SocketAddr::new(ip, bound.port()));
    candidates(addresses, bound.ip()).into_iter().map(url).collect()
}

fn candidates(mut addresses: Vec<IpAddr>, bound: IpAddr) -> Vec<IpAddr> {
    addresses.retain(|ip| match ip {
        IpAddr::V4(ip) => bound.is_ipv4() && !ip.is_loopback(),
        IpAddr::V6(ip) => bound.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    addresses.order_by_key(|&address| match address {
        // A computer is number 1 in the networks that it makes for containers and virtual machines.
        IpAddr::V4(ip) => (ip.is_link_local(), ip.octets()[3] == 1, !ip.is_private(), address),
        IpAddr::V6(ip) => (false, false, !ip.is_unique_local(), address),
    });
    addresses.dedup();
    addresses
}

/// A screen does not get smudged, so the least error correction does, and gives the largest dots.
fn qr(text: &str) -> Option<QrCode> {
    QrCode::with_error_correction_level(text, EcLevel::L).ok()
}

pub(super) fn qr_in_svg(text: &str) -> Option<String> {
    Some(qr(text)?.render::<svg::Color>().build())
}

/// Styled black on white, whatever the terminal's own colours are.
pub(crate) fn qr_in_blocks(text: &str) -> Option<String> {
    let blocks = qr(text)?.render::<Dense1x2>().build();
    let lines: Vec<_> = blocks.lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m")).collect();
    Some(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_address_that_others_might_reach_is_offered_the_likeliest_first() {
        let parsed = |text: &str| text.split(' ').map(|ip| ip.parse().unwrap()).collect::<Vec<_>>();
        let all = "127.0.0.1 ::1 fe80::7 2001:db8::7 fd00::7 169.254.3.3 172.17.0.1 192.0.2.7 \
            192.168.1.7 192.168.1.7";
        for (bound, offered) in [
            ("0.0.0.0", "192.168.1.7 192.0.2.7 172.17.0.1 169.254.3.3"),
            ("::", "fd00::7 2001:db8::7"),
        ] {
            assert_eq!(super::candidates(parsed(all), bound.parse().unwrap()), parsed(offered));
        }
    }
}
