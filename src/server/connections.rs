//! Accepts connections, and lets none of them linger.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::lease::Lease;
use super::limits;
use super::routes::Router;

const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

pub(crate) async fn accept(listener: TcpListener, router: Router) -> ! {
    allow_enough_files();
    let router = Arc::new(router);
    let places = Arc::new(Semaphore::new(limits::CONNECTIONS));
    loop {
        match (places.clone().acquire_owned().await, listener.accept().await) {
            (Ok(place), Ok((stream, from))) => {
                let lease = Arc::new(Lease::new(from.ip(), place));
                let may_idle = places.available_permits() >= limits::BRIEF_CONNECTIONS;
                tokio::spawn(converse(stream, router.clone(), lease, may_idle));
            }
            // The client gave up, or the system is out of descriptors for now.
            _ => sleep(PAUSE_AFTER_FAILURE).await,
        }
    }
}

/// A connection that fails concerns only its client, so errors are dropped.
async fn converse(stream: TcpStream, router: Arc<Router>, lease: Arc<Lease>, may_idle: bool) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| {
        let (router, lease) = (router.clone(), lease.clone());
        // Boxed, so that an idle connection does not hold room for a request.
        Box::pin(async move { Ok::<_, Infallible>(router.answer(request, &lease).await) })
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .keep_alive(may_idle)
            .header_read_timeout(limits::ARRIVAL)
            .max_header_size(limits::HEAD_BYTES)
            .max_buf_size(limits::HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
    );
    while Instant::now() < lease.end() {
        if timeout_at(lease.end(), connection.as_mut()).await.is_ok() {
            return;
        }
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(limits::CONNECTION, connection).await;
}

/// A shell usually allows 256 or 1,024 open files, which a few classes would use up.
fn allow_enough_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let wanted = 2 * (limits::CONNECTIONS + limits::PUPIL_STREAMS) as u64;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let current = current.map(|current| current.max(wanted.min(maximum.unwrap_or(wanted))));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
}
