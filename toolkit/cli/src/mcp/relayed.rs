//! `aqf mcp --server`: the asking tools, through an `aqf serve`.

use std::collections::HashMap;
use std::time::Duration;

use aqf_form::{Answers, Form, Problem, ProblemCode, Problems};
use rmcp::model::Tool;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::arguments::wrong;
use crate::relay::{Client, Failure, Handle, Progress, RETRY_PAUSE};

/// With the time that the network may take, still under a client's 60 seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub struct Relayed {
    client: Client,
    /// The answers so far, by token. They are kept so that a wait can be repeated after the server has deleted them.
    collected: Mutex<HashMap<String, Answers>>,
}

pub enum Waited {
    Answered(Answers),
    Open { url: String },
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
    pub fn new(client: Client) -> Self {
        Self {
            client,
            collected: Mutex::default(),
        }
    }

    /// Gives the person's link, and the handle.
    pub async fn ask(&self, form: &Form) -> Result<(String, String), Problems> {
        let (url, handle) = self.client.open(form).await.map_err(problem)?;
        Ok((url, handle.to_string()))
    }

    /// A handle of an earlier process works too, but none that names another server.
    pub async fn wait(&self, handle: &str, timeout: Duration) -> Result<Waited, Problems> {
        let handle = handle
            .parse::<Handle>()
            .ok()
            .filter(|handle| handle.origin == *self.client.origin());
        let handle = handle.ok_or_else(|| wrong("handle", "Give the whole handle that ask_questions returned."))?;
        if let Some(answers) = self.collected.lock().await.get(&handle.token) {
            return Ok(Waited::Answered(answers.clone()));
        }
        let deadline = Instant::now() + timeout.min(LONGEST_WAIT);
        loop {
            let time_left = deadline.saturating_duration_since(Instant::now());
            match self.client.poll(&handle, time_left).await {
                Ok(Progress::Open { url }) => return Ok(Waited::Open { url }),
                Ok(Progress::Answered(answers)) => {
                    self.collected
                        .lock()
                        .await
                        .insert(handle.token.clone(), answers.clone());
                    // Failing that, the server deletes them after seven days.
                    _ = self.client.confirm_delivery(&handle).await;
                    return Ok(Waited::Answered(answers));
                }
                Ok(Progress::Withdrawn) => return Err(problem("This form was closed unanswered.")),
                Err(Failure::Unreachable(cause)) if Instant::now() >= deadline => return Ok(Waited::CutOff { cause }),
                Err(Failure::Unreachable(_)) => sleep_until(deadline.min(Instant::now() + RETRY_PAUSE)).await,
                Err(rejection) => return Err(problem(rejection)),
            }
        }
    }
}
