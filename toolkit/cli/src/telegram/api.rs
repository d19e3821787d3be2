//! Calls to the Bot API. The token is part of every address, so no error leaves here with it.

use std::fs::{File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use serde_json::Value as Json;

use super::stop::Stop;
use crate::output::note;

/// Longer than the longest poll.
const PATIENCE: Duration = Duration::from_secs(40);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const STOP_CHECK: Duration = Duration::from_millis(100);

pub enum Failure {
    /// The deadline has passed, or the command was told to stop.
    TimedOut,
    /// The group has become a supergroup, with this number.
    Moved(i64),
    /// Telegram understood, and said no.
    Refused { code: u64, description: String },
}

impl Failure {
    pub fn explained(self) -> anyhow::Error {
        let Self::Refused { code, description } = self else {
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
    agent: ureq::Agent,
    address: String,
    token: String,
    deadline: Option<Instant>,
    stop: Stop,
    /// A second poller would end this one's polls.
    _only_poller: Option<File>,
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
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .build()
            .into();
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        Ok(Self {
            agent,
            address: address.into(),
            token,
            deadline,
            stop,
            _only_poller: lock.ok(),
        })
    }

    /// Allows this much more time, whatever the deadline was and even after a signal.
    pub fn wind_down(&mut self, within: Duration) {
        (self.deadline, self.stop) = (Some(Instant::now() + within), Stop::default());
    }

    /// `wanted`, or less if the deadline is nearer.
    fn time_left(&self, wanted: Duration) -> Result<Duration, Failure> {
        let left = self
            .deadline
            .map_or(Some(wanted), |deadline| deadline.checked_duration_since(Instant::now()));
        let left = left.filter(|_| !self.stop.is_asked());
        left.map(|left| left.min(wanted)).ok_or(Failure::TimedOut)
    }

    pub fn pause(&self, length: Duration) -> Result<(), Failure> {
        let started = Instant::now();
        while let Some(rest) = length.checked_sub(started.elapsed()) {
            sleep(self.time_left(rest.min(STOP_CHECK))?);
        }
        Ok(())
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

    /// One attempt. An error is the network's.
    pub fn call_once(&self, method: &str, body: &Json, patience: Duration) -> Result<Json, String> {
        let request = self.agent.post(format!("{}/bot{}/{method}", self.address, self.token));
        let request = request.config().timeout_global(Some(patience)).build();
        let (body, (give, reply)) = (body.clone(), mpsc::channel());
        thread::spawn(move || give.send(request.send_json(body).and_then(|mut got| got.body_mut().read_json())));
        loop {
            match reply.recv_timeout(STOP_CHECK) {
                Ok(reply) => return reply.map_err(|error| self.redacted(&error.to_string())),
                // Only a poll is left behind. Of a message, we must learn the id to close it.
                Err(RecvTimeoutError::Timeout) if !(self.stop.is_asked() && method == "getUpdates") => {}
                Err(error) => return Err(error.to_string()),
            }
        }
    }

    /// Rides out network faults and rate limits until the deadline.
    pub fn call(&self, method: &str, body: &Json) -> Result<Json, Failure> {
        let mut backoff = Duration::from_millis(500);
        loop {
            let reply = self.call_once(method, body, self.time_left(PATIENCE)?);
            let mut reply = reply.unwrap_or_else(|fault| serde_json::json!({ "description": fault }));
            if reply["ok"] == true {
                return Ok(reply["result"].take());
            }
            if let Some(chat) = reply["parameters"]["migrate_to_chat_id"].as_i64() {
                return Err(Failure::Moved(chat));
            }
            let description = self.redacted(reply["description"].as_str().unwrap_or("no reason given"));
            if let Some(code) = reply["error_code"].as_u64().filter(|code| *code < 500 && *code != 429) {
                return Err(Failure::Refused { code, description });
            }
            let pause = reply["parameters"]["retry_after"]
                .as_u64()
                .map_or(backoff, Duration::from_secs);
            self.time_left(pause)?;
            note(format_args!(
                "Telegram: {description}. Trying again in {:.1} s.",
                pause.as_secs_f32()
            ));
            self.pause(pause)?;
            backoff = LONGEST_PAUSE.min(backoff * 2);
        }
    }
}
