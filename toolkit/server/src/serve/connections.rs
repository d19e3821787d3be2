//! Takes connections, and closes those that are idle or slow, so that they cannot keep others out.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio_io_timeout::TimeoutWriter;

use crate::Language;
use crate::rejection::log;

const MOST_CONNECTIONS: u64 = 8192;
/// From connecting, or from the last reply, to the end of a request's headers.
const HEAD_TIME: Duration = Duration::from_secs(15);
/// For a client to take any more of a reply.
const WRITE_TIME: Duration = Duration::from_secs(60);
const RETRY_PAUSE: Duration = Duration::from_millis(50);
const LOG_PAUSE: Duration = Duration::from_secs(60);

/// The connections that have no request under way, longest idle first. Each has a signal that closes it.
#[derive(Default)]
struct Idle {
    next_turn: u64,
    closers: BTreeMap<u64, Arc<Notify>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An open connection. It counts toward the limit until it is dropped.
struct Connection {
    idle: Arc<Mutex<Idle>>,
    /// Its key in `idle`.
    turn: Mutex<u64>,
    closer: Arc<Notify>,
    has_asked: AtomicBool,
    _permit: OwnedSemaphorePermit,
}

impl Connection {
    fn mark_idle(&self) {
        let (mut turn, mut idle) = (locked(&self.turn), locked(&self.idle));
        idle.next_turn += 1;
        *turn = idle.next_turn;
        idle.closers.insert(*turn, self.closer.clone());
    }

    fn mark_busy(&self) {
        let turn = locked(&self.turn);
        locked(&self.idle).closers.remove(&turn);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.mark_busy();
    }
}

/// A quarter of the open files that the system allows stays free for the data folder.
fn connection_limit() -> usize {
    let wanted = MOST_CONNECTIONS / 3 * 4 + 4;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
    (files / 4 * 3).min(MOST_CONNECTIONS) as usize
}

pub(super) async fn serve(listener: TcpListener, routes: Router, language: Language) {
    let limit = connection_limit();
    let (permits, idle) = (Arc::new(Semaphore::new(limit)), Arc::<Mutex<Idle>>::default());
    let mut last_logged = None::<Instant>;
    let mut log_rarely = |key, detail: &str| {
        if last_logged.is_none_or(|time| time.elapsed() > LOG_PAUSE) {
            last_logged = Some(Instant::now());
            log(language, key, detail);
        }
    };
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                log_rarely("log_accept", &error.to_string());
                tokio::time::sleep(RETRY_PAUSE).await;
                continue;
            }
        };
        let permit = loop {
            if permits.available_permits() == 0 {
                log_rarely("log_crowded", &limit.to_string());
                locked(&idle)
                    .closers
                    .pop_first()
                    .inspect(|(_, closer)| closer.notify_one());
            }
            if let Ok(Ok(permit)) = tokio::time::timeout(RETRY_PAUSE, permits.clone().acquire_owned()).await {
                break permit;
            }
        };
        let connection = Connection {
            idle: idle.clone(),
            turn: Mutex::default(),
            closer: Arc::default(),
            has_asked: AtomicBool::new(false),
            _permit: permit,
        };
        connection.mark_idle();
        tokio::spawn(attend(stream, peer, routes.clone(), Arc::new(connection)));
    }
}

async fn attend(stream: TcpStream, peer: SocketAddr, routes: Router, connection: Arc<Connection>) {
    // An export's last small piece must not wait for an acknowledgement.
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(WRITE_TIME));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        connection.mark_busy();
        connection.has_asked.store(true, Ordering::Relaxed);
        request.extensions_mut().insert(ConnectInfo(peer));
        let (reply, connection) = (routes.call(request), connection.clone());
        async move {
            let reply = reply.await;
            connection.mark_idle();
            reply
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME);
    let mut serving = pin!(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
    tokio::select! {
        _ = &mut serving => {}
        () = connection.closer.notified() => if connection.has_asked.load(Ordering::Relaxed) {
            // A reply may still be on its way.
            serving.as_mut().graceful_shutdown();
            _ = serving.await;
        }
    }
}
