//! Downloads of all responses. They are sent as they are read, so that only an index is held in memory.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tokio::sync::mpsc;

use super::access::{Admin, Parameters};
use super::csv::{Layout, Sheet};
use super::{App, results};
use crate::ids::Id;
use crate::rejection::Rejection;
use crate::store::{Index, StoredResponse};

const CHUNK_BYTES: usize = 64 << 10;

type Responses<'a> = &'a mut dyn Iterator<Item = io::Result<StoredResponse>>;

/// Waits while the client is behind.
struct Chunks(mpsc::Sender<io::Result<Vec<u8>>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0
            .blocking_send(Ok(bytes.to_vec()))
            .map_err(|_| ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Export {
    app: Arc<App>,
    form: Id,
    index: Index,
}

impl Export {
    fn new(app: Arc<App>, form: Id, query: &Parameters, visit: impl FnMut(&StoredResponse)) -> io::Result<Self> {
        let mut index = results::index(&app, &form, visit)?;
        if query.wants_latest() {
            index.keep_latest();
        }
        Ok(Self { app, form, index })
    }

    fn download(
        self,
        (extension, kind): (&str, &str),
        write: impl FnOnce(&mut BufWriter<Chunks>, Responses) -> io::Result<()> + Send + 'static,
    ) -> Response {
        let headers = [
            ("content-type", format!("{kind}; charset=utf-8")),
            (
                "content-disposition",
                format!(r#"attachment; filename="{}.{extension}""#, self.form),
            ),
            ("aqf-unreadable-files", self.index.unreadable.len().to_string()),
        ];
        let (sender, mut receiver) = mpsc::channel(2);
        tokio::task::spawn_blocking(move || {
            let mut out = BufWriter::with_capacity(CHUNK_BYTES, Chunks(sender.clone()));
            let mut responses = self.app.store.responses(&self.form, self.index.ids());
            if let Err(error) = write(&mut out, &mut responses).and_then(|()| out.flush()) {
                // This cuts the connection, so that half a file cannot pass for a whole one.
                _ = sender.blocking_send(Err(error));
            }
        });
        let chunks = futures_util::stream::poll_fn(move |context| receiver.poll_recv(context));
        (headers, Body::from_stream(chunks)).into_response()
    }
}

pub(super) async fn as_csv(
    State(app): State<Arc<App>>,
    Admin(file): Admin,
    query: Parameters,
) -> Result<Response, Rejection> {
    app.clone()
        .on_disk(move |_| {
            let (stored, language) = (file.open()?, app.settings.language);
            let mut layout = Layout::new(stored.columns());
            let export = Export::new(app, stored.file.id, &query, |response| layout.make_room_for(response))?;
            let sheet = Sheet::new(layout, language);
            Ok(export.download(("csv", "text/csv"), move |out, responses| sheet.write(out, responses)))
        })
        .await
}

pub(super) async fn as_json(
    State(app): State<Arc<App>>,
    Admin(file): Admin,
    query: Parameters,
) -> Result<Response, Rejection> {
    app.clone()
        .on_disk(move |_| {
            let stored = file.open()?;
            let mut removed = stored.columns();
            removed.retain(|column| column.has_losses());
            let export = Export::new(app, stored.file.id, &query, |_| {})?;
            let [form, unreadable, removed] = [json!(stored.form), json!(export.index.unreadable), json!(removed)];
            Ok(export.download(("json", "application/json"), move |out, responses| {
                write!(out, "{{\"form\":{form},\n\"unreadable\":{unreadable},\n\"responses\":[")?;
                for (place, response) in responses.enumerate() {
                    out.write_all(if place == 0 { b"\n" } else { b",\n" })?;
                    serde_json::to_writer(&mut *out, &response?)?;
                }
                writeln!(out, "\n],\n\"removed\":{removed}}}")
            }))
        })
        .await
}
