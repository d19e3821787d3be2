//! Standard output for MCP's messages, with terminal controls escaped. People run servers in terminals and read logs there.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use aqf_form::escape_controls;
use tokio::io::{AsyncWrite, Stdout};

/// Collects what is written, and passes it on at each flush. The library flushes after each whole message.
pub struct EscapedStdout {
    stdout: Stdout,
    collected: Vec<u8>,
    /// Escaped, but not yet taken by `stdout`.
    outgoing: Vec<u8>,
}

impl EscapedStdout {
    pub fn new() -> Self {
        Self {
            stdout: tokio::io::stdout(),
            collected: Vec::new(),
            outgoing: Vec::new(),
        }
    }
}

impl AsyncWrite for EscapedStdout {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.get_mut().collected.extend_from_slice(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        let messages = String::from_utf8(std::mem::take(&mut this.collected)).map_err(io::Error::other)?;
        this.outgoing.extend(escape_controls(&messages).bytes());
        while !this.outgoing.is_empty() {
            let written = ready!(Pin::new(&mut this.stdout).poll_write(context, &this.outgoing))?;
            this.outgoing.drain(..written);
        }
        Pin::new(&mut this.stdout).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_flush(context)
    }
}
