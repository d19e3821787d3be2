//! Ctrl-C and SIGTERM. The first gives the command time to close its form; a second ends it at once.

use std::io;

use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;
use tokio::signal::ctrl_c;
use tokio::sync::watch;

/// Holds the number of the first signal, once it has come.
#[derive(Clone)]
pub struct Stop(watch::Receiver<Option<i32>>);

#[cfg(unix)]
async fn next_signal() -> io::Result<i32> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        interrupted = ctrl_c() => interrupted.map(|()| SIGINT),
        _ = terminate.recv() => Ok(signal_hook::consts::SIGTERM),
    }
}

#[cfg(not(unix))]
async fn next_signal() -> io::Result<i32> {
    ctrl_c().await.map(|()| SIGINT)
}

impl Stop {
    pub fn watch() -> Self {
        let (report, stop) = watch::channel(None);
        tokio::spawn(async move {
            report.send_replace(Some(next_signal().await?));
            emulate_default_handler(next_signal().await?)
        });
        Self(stop)
    }

    pub fn is_requested(&self) -> bool {
        self.0.borrow().is_some()
    }

    /// Waits for the first signal.
    pub async fn requested(&self) {
        if self.0.clone().wait_for(Option::is_some).await.is_err() {
            // Signals could not be watched, so they end the process in the usual way.
            std::future::pending().await
        }
    }

    /// If a signal has come, ends the process by it, as its parent expects.
    pub fn exit_if_requested(&self) -> io::Result<()> {
        self.0.borrow().map_or(Ok(()), emulate_default_handler)
    }
}
