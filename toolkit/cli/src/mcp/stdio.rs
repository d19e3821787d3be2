//! Standard input and output, with a reply to requests that cannot be parsed. The library passes over them, and the
//! client would wait for ever.

use std::io;
use std::sync::{Arc, Weak};

use rmcp::model::{ClientJsonRpcMessage, RequestId, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::transport::async_rw::{AsyncRwTransport, DEFAULT_MAX_LINE_LENGTH};
use rmcp::{ErrorData, RoleServer};
use serde::Deserialize;
use serde::de::IgnoredAny;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::sync::mpsc;

use super::escaped_stdout::EscapedStdout;

const PIPE_BYTES: usize = 64 * 1024;

/// Tells whether the host is still there. It closes our stdin when it quits or is killed.
#[derive(Clone)]
pub struct Connection(Weak<()>);

impl Connection {
    pub fn is_open(&self) -> bool {
        self.0.strong_count() > 0
    }
}

pub struct Stdio {
    pub connection: Connection,
    readable: AsyncRwTransport<RoleServer, DuplexStream, EscapedStdout>,
    rejections: mpsc::Receiver<ServerJsonRpcMessage>,
}

/// Skipping a value checks less than reading it, so this much can still be read.
#[derive(Deserialize)]
struct RequestHead {
    id: RequestId,
    #[serde(rename = "method")]
    _method: IgnoredAny,
}

fn rejection_of(line: &[u8]) -> Option<ServerJsonRpcMessage> {
    let cause = serde_json::from_slice::<serde_json::Value>(line).err()?;
    let head: RequestHead = serde_json::from_slice(line).ok()?;
    let message =
        format!("The request cannot be read: {cause}. A text may end in half an emoji; send each character whole.");
    Some(ServerJsonRpcMessage::error(
        ErrorData::invalid_params(message, None),
        Some(head.id),
    ))
}

async fn sort_lines(mut readable: DuplexStream, rejections: mpsc::Sender<ServerJsonRpcMessage>) -> io::Result<()> {
    let mut input = BufReader::new(tokio::io::stdin());
    loop {
        let mut line = Vec::new();
        // A longer line goes on in pieces, for the library to reject.
        let mut piece = (&mut input).take(DEFAULT_MAX_LINE_LENGTH as u64);
        if piece.read_until(b'\n', &mut line).await? == 0 {
            return Ok(());
        }
        match rejection_of(&line) {
            Some(rejection) => _ = rejections.send(rejection).await,
            None => readable.write_all(&line).await?,
        }
    }
}

impl Stdio {
    pub fn open() -> Self {
        let (pipe_in, pipe_out) = tokio::io::duplex(PIPE_BYTES);
        let (reject, rejections) = mpsc::channel(1);
        let while_reading = Arc::new(());
        let connection = Connection(Arc::downgrade(&while_reading));
        tokio::spawn(async move {
            _ = sort_lines(pipe_in, reject).await;
            drop(while_reading);
        });
        Self {
            connection,
            readable: AsyncRwTransport::new(pipe_out, EscapedStdout::new()),
            rejections,
        }
    }
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(&mut self, message: ServerJsonRpcMessage) -> impl Future<Output = io::Result<()>> + Send + 'static {
        self.readable.send(message)
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        loop {
            tokio::select! {
                biased;
                // Apart from this call, which its caller may drop at any time.
                Some(rejection) = self.rejections.recv() => drop(tokio::spawn(self.readable.send(rejection))),
                message = self.readable.receive() => return message,
            }
        }
    }

    async fn close(&mut self) -> io::Result<()> {
        self.readable.close().await
    }
}
