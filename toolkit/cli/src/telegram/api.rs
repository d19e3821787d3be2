//! Calls to the Bot API. The token is part of every address, so no error leaves here with it.

use std::fs::{File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::Value as Json;
use tokio::time::sleep;
use url::Url;

use crate::http;
use crate::output::note;
use crate::signals::Stop;

/// Longer than the longest poll.
const CALL_TIMEOUT: Duration = Duration::from_secs(40);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

pub enum Failure {
    /// The deadline has passed, or the command was told to stop.
    TimedOut,
    /// The group has become a supergroup, with this number.
    Moved(i64),
    /// Telegram understood, and said no.
    Rejected { code: u64, description: String },
}

impl Failure {
    pub fn explain(self) -> anyhow::Error {
        let Self::Rejected { code, description } = self else {
            return anyhow!("Telegram did not answer in time.");
        };
        let advice = match code {
            401 | 404 => "Check TELEGRAM_BOT_TOKEN.",
            409 if description.contains("webhook") => {
                "This bot has a webhook, so it cannot be polled. Use a bot of its own, or `aqf chat` inside the one you have."
            }
            409 => "Another program is polling this bot, and only one can. Stop it, or use a bot of its own.",
            400 if description.to_lowercase().contains("topic") || description.contains("thread") => {
                "Name an open topic of this group with --topic."
            }
            _ => "Check --chat. A person must have started the bot, and a group must have it as a member.",
        };
        anyhow!("Telegram refused ({code}: {description}). {advice}")
    }
}

pub struct Api {
    http: reqwest::Client,
    address: String,
    token: String,
    deadline: Option<Instant>,
    /// `None` while the form is being closed, which the first signal must not interrupt.
    stop: Option<Stop>,
    /// Keeps a second `aqf` from polling this bot, which would end this one's polls.
    _poller_lock: Option<File>,
}

impl Api {
    pub fn new(address: &str, timeout: Option<Duration>, stop: Stop) -> Result<Self> {
        let token = std::env::var("TELEGRAM_BOT_TOKEN")
            .unwrap_or_default()
            .trim()
            .to_owned();
        if token.is_empty()
            || !token
                .chars()
                .all(|char| char.is_ascii_alphanumeric() || ":_-".contains(char))
        {
            bail!("Set TELEGRAM_BOT_TOKEN to the token that @BotFather gave you, like 123456:ABC-def.");
        }
        let mut bot = DefaultHasher::new();
        (address, token.split(':').next()).hash(&mut bot);
        let lock = File::options()
            .create(true)
            .append(true)
            .open(std::env::temp_dir().join(format!("aqf-{:x}.lock", bot.finish())));
        if let Ok(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            bail!("Another `aqf ask` is using this bot, and only one can poll it. Wait for it, or use another bot.");
        }
        let url = Url::parse(address).context("The address of the Bot API is empty")?;
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        Ok(Self {
            http: http::client_for(&url)?,
            address: address.into(),
            token,
            deadline,
            stop: Some(stop),
            _poller_lock: lock.ok(),
        })
    }

    /// Allows this much more time, whatever the deadline was and even after a signal.
    pub fn wind_down(&mut self, within: Duration) {
        (self.deadline, self.stop) = (Some(Instant::now() + within), None);
    }

    /// `wanted`, or less if the deadline is nearer.
    fn time_left(&self, wanted: Duration) -> Result<Duration, Failure> {
        let left = self
            .deadline
            .map_or(Some(wanted), |deadline| deadline.checked_duration_since(Instant::now()));
        let left = left.filter(|_| !self.stop.as_ref().is_some_and(Stop::is_requested));
        left.map(|left| left.min(wanted)).ok_or(Failure::TimedOut)
    }

    /// Gives up `work` when a signal comes.
    pub async fn unless_stopped<T>(&self, work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
        let Some(stop) = &self.stop else { return work.await };
        tokio::select! {
            outcome = work => outcome,
            () = stop.requested() => Err(Failure::TimedOut),
        }
    }

    pub async fn pause(&self, length: Duration) -> Result<(), Failure> {
        self.unless_stopped(async {
            let allowed = self.time_left(length)?;
            sleep(allowed).await;
            if allowed < length {
                Err(Failure::TimedOut)
            } else {
                Ok(())
            }
        })
        .await
    }

    fn redacted(&self, text: &str) -> String {
        text.replace(
            self.token
                .rsplit(':')
                .next()
                .filter(|secret| !secret.is_empty())
                .unwrap_or(&self.token),
            "…",
        )
    }

    /// Makes one attempt. An error says why no reply came from the Bot API.
    pub async fn call_once(&self, method: &str, body: &Json, timeout: Duration) -> Result<Json, String> {
        let request = self
            .http
            .post(format!("{}/bot{}/{method}", self.address, self.token))
            .header("content-type", "application/json")
            .body(body.to_string());
        let reply = http::send(request, timeout).await?;
        let json = reply.json();
        if json.is_object() {
            Ok(json)
        } else {
            Err(format!("the reply ({}) is not from a Bot API", reply.status))
        }
    }

    /// Tries again after network faults and rate limits, until the deadline. A signal does not cut an attempt short,
    /// since a message that was sent can only be closed if its id is known.
    pub async fn call(&self, method: &str, body: &Json) -> Result<Json, Failure> {
        let mut backoff = Duration::from_millis(500);
        loop {
            let reply = self.call_once(method, body, self.time_left(CALL_TIMEOUT)?).await;
            let mut reply = reply.unwrap_or_else(|fault| serde_json::json!({ "description": fault }));
            if reply["ok"] == true {
                return Ok(reply["result"].take());
            }
            if let Some(chat) = reply["parameters"]["migrate_to_chat_id"].as_i64() {
                return Err(Failure::Moved(chat));
            }
            let description = self.redacted(reply["description"].as_str().unwrap_or("no reason given"));
            if let Some(code) = reply["error_code"].as_u64().filter(|code| *code < 500 && *code != 429) {
                return Err(Failure::Rejected { code, description });
            }
            let pause = reply["parameters"]["retry_after"]
                .as_u64()
                .map_or(backoff, Duration::from_secs);
            self.time_left(pause)?;
            note(format_args!(
                "Telegram: {description}. Trying again in {:.1} s.",
                pause.as_secs_f32()
            ));
            self.pause(pause).await?;
            backoff = LONGEST_PAUSE.min(backoff * 2);
        }
    }
}
