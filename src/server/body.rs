//! A request's body and its reply's, each within the request's share of memory.

use http_body_util::BodyExt;
use hyper::body::{Bytes, Incoming};
use tokio::time::timeout;

use super::faults::ServerFault;
use super::limits;
use super::memory::{self, Share};

pub(super) async fn read(
    mut body: Incoming,
    share: &mut Share,
    most: usize,
) -> Result<String, ServerFault> {
    let (mut kept, mut length) = (Some(Vec::new()), 0_usize);
    // The excess is read and dropped, since a client that is cut off never sees the refusal.
    let arrival = timeout(limits::ARRIVAL, async {
        while let Some(frame) = body.frame().await {
            let data = frame.map_err(|_| ServerFault::Unreadable)?.into_data().unwrap_or_default();
            length = length.saturating_add(data.len());
            if length > limits::QUICK_BODY_BYTES {
                // One thread reads every connection, and must come round to the others soon.
                tokio::task::yield_now().await;
            }
            let Some(bytes) = &mut kept else { continue };
            if length <= most && share.resize(memory::for_body(length)) {
                bytes.extend_from_slice(&data);
            } else {
                kept = None;
                share.resize(0);
            }
        }
        Ok(())
    })
    .await;
    if length > most {
        return Err(ServerFault::BodyTooBig { most });
    }
    arrival.unwrap_or(Err(ServerFault::Stalled { seconds: limits::ARRIVAL.as_secs() }))?;
    String::from_utf8(kept.ok_or(ServerFault::Busy)?).map_err(|_| ServerFault::Unreadable)
}

/// A reply that keeps its share until the client has taken all of it, or has gone.
pub(super) fn reply(mut text: String, mut share: Share) -> Result<Bytes, ServerFault> {
    struct Counted {
        text: String,
        _share: Share,
    }
    impl AsRef<[u8]> for Counted {
        fn as_ref(&self) -> &[u8] {
            self.text.as_bytes()
        }
    }
    text.shrink_to_fit();
    if !share.resize(text.len() as u64) {
        return Err(ServerFault::Busy);
    }
    Ok(Bytes::from_owner(Counted { text, _share: share }))
}
