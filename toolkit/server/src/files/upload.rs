//! Reads a request that brings files. Their bytes go to a temporary file, so that memory does not grow with them.

use std::io::{self, Seek};
use std::path::Path;
use std::time::Duration;

use aqf_form::types::MAX_FILE_BYTES;
use axum::extract::Request;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use futures_util::StreamExt;
use serde_json::Value as Json;
use tokio::io::AsyncWriteExt;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

use crate::guard::{BODY_TIME, MAX_BODY_BYTES, TOO_LARGE, TOO_SLOW, header, parse_json};
use crate::rejection::Rejection;

/// Others wait unread. Answers without files never wait for these.
const MOST_AT_ONCE: usize = 32;
/// Each so many bytes that arrive give a sender one second more.
const SLOWEST_BYTES_A_SECOND: f64 = 10_000.0;
const FILES_TOO_LARGE: Rejection = Rejection::new(StatusCode::PAYLOAD_TOO_LARGE, "files_too_large");

/// Like JSON, this type cannot be sent by another site's page without asking first.
pub(crate) fn is_upload(headers: &HeaderMap) -> bool {
    header(headers, CONTENT_TYPE).is_some_and(|given| given.eq_ignore_ascii_case("application/octet-stream"))
}

pub(crate) struct Upload {
    first_line: Vec<u8>,
    /// It has no name, so nothing is left of it after a crash.
    pub bytes: std::fs::File,
    _turn: Option<SemaphorePermit<'static>>,
}

async fn append(spool: io::Result<tokio::fs::File>, bytes: &[u8]) -> io::Result<tokio::fs::File> {
    let mut spool = spool?;
    spool.write_all(bytes).await?;
    spool.flush().await?;
    Ok(spool)
}

impl Upload {
    /// The bytes wait in `folder`.
    pub async fn read(request: Request, folder: &Path) -> Result<Self, Rejection> {
        static TURNS: Semaphore = Semaphore::const_new(MOST_AT_ONCE);
        let length = header(request.headers(), CONTENT_LENGTH).and_then(|length| length.parse().ok());
        if length > Some(MAX_BODY_BYTES + MAX_FILE_BYTES) {
            return Err(FILES_TOO_LARGE);
        }
        let turn = TURNS.acquire().await.ok();
        // After a failure to write, the rest is still read. A browser hears no reply before it has sent everything.
        let mut spool = tempfile::tempfile_in(folder).map(tokio::fs::File::from_std);
        let (mut first_line, mut file_bytes) = (Vec::new(), 0);
        let (mut chunks, mut deadline) = (request.into_body().into_data_stream(), Instant::now() + BODY_TIME);
        while let Some(chunk) = timeout_at(deadline, chunks.next()).await.map_err(|_| TOO_SLOW)? {
            let chunk = chunk.map_err(|_| TOO_SLOW)?;
            let earned = Duration::from_secs_f64(chunk.len() as f64 / SLOWEST_BYTES_A_SECOND);
            deadline = (deadline + earned).min(Instant::now() + BODY_TIME);
            let mut rest = &chunk[..];
            if first_line.last() != Some(&b'\n') {
                io::BufRead::read_until(&mut rest, b'\n', &mut first_line)?;
            }
            file_bytes += rest.len();
            if first_line.len() > MAX_BODY_BYTES {
                return Err(TOO_LARGE);
            } else if file_bytes > MAX_FILE_BYTES {
                return Err(FILES_TOO_LARGE);
            }
            spool = append(spool, rest).await;
        }
        let mut bytes = spool.map_err(Rejection::files_not_saved)?.into_std().await;
        bytes.rewind()?;
        Ok(Self {
            first_line,
            bytes,
            _turn: turn,
        })
    }

    pub fn json(&self) -> Result<Json, Rejection> {
        parse_json(&self.first_line)
    }
}
