//! Runs blocking work a few jobs at a time. A job may need a hundred times its input's size, so this bounds the memory.

use std::io;
use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::rejection::Rejection;

#[derive(Clone)]
pub(super) struct Queue(Arc<Semaphore>);

impl Queue {
    pub fn new(most_at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(most_at_once)))
    }

    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> Result<T, Rejection> + Send + 'static,
    ) -> Result<T, Rejection> {
        let permit = self.0.acquire_owned().await.map_err(io::Error::other)?;
        // The job holds the permit, since it runs on when its client hangs up.
        let running = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            job()
        });
        running.await.map_err(io::Error::other)?
    }
}
