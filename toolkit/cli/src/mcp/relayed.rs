//! `aqf mcp --server`: the asking tools, through an `aqf serve`.

use std::collections::HashMap;
use std::time::Duration;

use aqf_form::{Answers, Form, Problem, Problems};
use rmcp::model::Tool;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::arguments::wrong;
use crate::relay::{Client, Failure, Handle, Origin, PAUSE, Progress};

/// With the time that the network may take, still under a client's 60 seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub struct Relayed {
    origin: Origin,
    /// By token. The server has deleted these, and a wait may be repeated.
    collected: Mutex<HashMap<String, Answers>>,
}

pub enum Waited {
    Answered(Answers),
    Open { url: String },
    CutOff { cause: String },
}

fn problem(cause: impl std::fmt::Display) -> Problems {
    Problem::new("server", "", cause.to_string()).into()
}

async fn off_thread<T: Send + 'static>(client: &Client, call: impl FnOnce(Client) -> T + Send + 'static) -> T {
    let client = client.clone();
    tokio::task::spawn_blocking(|| call(client))
        .await
        .expect("a call does not panic")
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
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            collected: Mutex::default(),
        }
    }

    /// Gives the person's link, and the handle.
    pub async fn ask(&self, form: Form) -> Result<(String, String), Problems> {
        let client = Client::new(Handle::new(self.origin.clone())).map_err(problem)?;
        let url = off_thread(&client, move |client| client.open(&form))
            .await
            .map_err(problem)?;
        Ok((url, client.handle.to_string()))
    }

    /// A handle of an earlier process works too, but none that names another server.
    pub async fn wait(&self, handle: &str, patience: Duration) -> Result<Waited, Problems> {
        let handle = handle
            .parse::<Handle>()
            .ok()
            .filter(|handle| handle.origin == self.origin);
        let handle = handle.ok_or_else(|| wrong("handle", "Give the whole handle that ask_questions returned."))?;
        if let Some(answers) = self.collected.lock().await.get(&handle.token) {
            return Ok(Waited::Answered(answers.clone()));
        }
        let client = Client::new(handle).map_err(problem)?;
        let deadline = Instant::now() + patience.min(LONGEST_WAIT);
        loop {
            let time_left = deadline.saturating_duration_since(Instant::now());
            match off_thread(&client, move |client| client.poll(time_left)).await {
                Ok(Progress::Open { url }) => return Ok(Waited::Open { url }),
                Ok(Progress::Answered(answers)) => {
                    self.collected
                        .lock()
                        .await
                        .insert(client.handle.token.clone(), answers.clone());
                    // Failing that, the server deletes them after seven days.
                    _ = off_thread(&client, |client| client.confirm_delivery()).await;
                    return Ok(Waited::Answered(answers));
                }
                Ok(Progress::Withdrawn) => return Err(problem("This form was closed unanswered.")),
                Err(Failure::Unreachable(cause)) if Instant::now() >= deadline => return Ok(Waited::CutOff { cause }),
                Err(Failure::Unreachable(_)) => sleep_until(deadline.min(Instant::now() + PAUSE)).await,
                Err(refusal) => return Err(problem(refusal)),
            }
        }
    }
}
