//! `aqf mcp --server`: the asking tools, through a relay.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use aqf_form::{Answers, Form, Problem, ProblemCode, Problems};
use aqf_relay::limits::LONGEST_WAIT;
use aqf_server::Folder;
use rmcp::model::Tool;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::arguments::wrong;
use super::stdio::Connection;
use crate::output::note;
use crate::relay::{Asking, Client, Delivery, Handle, Progress};

/// MCP does not acknowledge a result. A host that is still there this long after one has had the time to read it.
const BEFORE_CONFIRMING: Duration = Duration::from_secs(2);

pub struct Relayed {
    client: Arc<Client>,
    connection: Connection,
    /// By handle.
    known: Mutex<HashMap<String, Known>>,
}

#[derive(Clone)]
enum Known {
    Open {
        url: String,
    },
    /// The answers are kept so that a wait can be repeated after the relay has deleted them.
    Answered(Answers),
}

pub enum Waited {
    Answered(Answers),
    Open { url: Option<String> },
    CutOff { cause: String },
}

fn problem(cause: impl std::fmt::Display) -> Problems {
    Problem::whole(ProblemCode::Server, cause.to_string()).into()
}

/// Tells the model where the form goes.
pub fn describe(tools: &mut [Tool]) {
    let asking = tools.iter_mut().filter(|tool| tool.name == "ask_questions");
    for description in asking.filter_map(|tool| tool.description.as_mut()) {
        let advice = description.split_once(". ").map_or("", |(_, rest)| rest);
        *description = format!("Returns a handle, and a short url that opens a form on any device. {advice}").into();
    }
}

impl Relayed {
    pub fn new(client: Client, connection: Connection) -> Self {
        Self {
            client: Arc::new(client),
            connection,
            known: Mutex::default(),
        }
    }

    async fn remember(&self, handle: &Handle, known: Known) {
        self.known.lock().await.insert(handle.to_string(), known);
    }

    /// Gives the person's link, and the handle.
    pub async fn ask(&self, form: &Form) -> Result<(String, String), Problems> {
        let (handle, url) = Asking::start(&self.client, form).await.map_err(problem)?;
        self.remember(&handle, Known::Open { url: url.clone() }).await;
        Ok((url, handle.to_string()))
    }

    /// A handle of an earlier process works too, but none that names another relay.
    pub async fn wait(&self, handle: &str, folder: &Folder, timeout: Duration) -> Result<Waited, Problems> {
        let handle = handle.parse::<Handle>().ok();
        let handle = handle.filter(|handle| handle.origin == self.client.origin);
        let handle = handle.ok_or_else(|| wrong("handle", "Give the whole handle that ask_questions returned."))?;
        let known_url = match self.known.lock().await.get(&handle.to_string()).cloned() {
            Some(Known::Answered(answers)) => return Ok(Waited::Answered(answers)),
            Some(Known::Open { url }) => Some(url),
            None => None,
        };
        let asking = Asking::resume(&self.client, &handle, |news| note(news));
        // With the time that the network may take, this stays under a client's 60 seconds.
        let deadline = Instant::now() + timeout.min(LONGEST_WAIT);
        match asking.wait(Some(deadline)).await.map_err(problem)? {
            Progress::Open if known_url.is_some() => Ok(Waited::Open { url: known_url }),
            Progress::Open => {
                let url = asking.link_if_open().await;
                if let Some(url) = url.clone() {
                    self.remember(&handle, Known::Open { url }).await;
                }
                Ok(Waited::Open { url })
            }
            Progress::Answered(delivery) => {
                let answers = folder.save(&delivery.submission).map_err(|error| {
                    problem(format!(
                        "The person has answered, but their files cannot be saved: {error}. Make room, then wait again."
                    ))
                })?;
                self.remember(&handle, Known::Answered(answers.clone())).await;
                self.confirm_later(handle, *delivery);
                Ok(Waited::Answered(answers))
            }
            Progress::Withdrawn => Err(problem("This form was closed unanswered.")),
            Progress::CutOff(cause) => Ok(Waited::CutOff { cause }),
        }
    }

    /// If the host has quit, or this fails, the answers stay on the relay for the handle.
    fn confirm_later(&self, handle: Handle, delivery: Delivery) {
        let (client, connection) = (self.client.clone(), self.connection.clone());
        tokio::spawn(async move {
            sleep(BEFORE_CONFIRMING).await;
            if connection.is_open() {
                _ = Asking::resume(&client, &handle, |_| {}).confirm(&delivery, None).await;
            }
        });
    }
}
