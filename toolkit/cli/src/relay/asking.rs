//! One ask on a relay, from the agent's side.

use std::time::Duration;

use aqf_form::Form;
use aqf_relay::limits::LONGEST_WAIT;
use aqf_relay::{Body, PROTOCOL, ResponseId, State, Status};
use aqf_server::{Closing, Submission};
use serde::Deserialize;
use serde_json::Value as Json;
use tokio::time::{Instant, sleep_until};

use super::calls::{About, Calls};
use super::client::{Backoff, Client, Failure};
use super::keys::{Secret, Seed};
use super::{Handle, Origin};

/// A proxy may end each wait at once. Then this keeps us from asking without a pause.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// No ask is at this revision, so the relay replies at once.
const NO_REVISION: u64 = 0;
/// Each rejected response lets another in. So many are tried before a withdrawal is given up.
const WITHDRAWALS: usize = 5;

/// Answers that were opened and checked.
pub struct Delivery {
    pub submission: Submission,
    response: ResponseId,
    receipt: String,
    pad: Option<String>,
}

pub enum Progress {
    Open,
    Answered(Box<Delivery>),
    Withdrawn,
    /// The time ran out while the relay could not be reached, for this cause.
    CutOff(String),
}

#[derive(Deserialize)]
struct FormContent {
    definition: Form,
}

#[derive(Deserialize)]
struct ResponseContent {
    answers: Json,
    receipt: String,
    /// A one-time pad, with which a further link can be told to this page alone.
    pad: Option<String>,
}

pub struct Asking<'a> {
    calls: Calls<'a>,
    /// Is told what happens while we wait.
    report: fn(&str),
}

/// Fails unless the relay can carry this form and its page can show it.
fn check_fit(origin: &Origin, about: &About, definition: &Json) -> Result<(), Failure> {
    let (theirs, ours) = (&about.version, env!("CARGO_PKG_VERSION"));
    if !about.protocols.contains(&PROTOCOL) {
        let is_newer = about.protocols.iter().any(|protocol| *protocol > PROTOCOL);
        let older = if is_newer { "aqf here" } else { "the relay" };
        return Err(Failure::Rejected(format!(
            "{origin} has version {theirs}, whose protocol does not fit this aqf {ours}. Update {older}."
        )));
    }
    match about
        .vocabulary
        .as_ref()
        .and_then(|known| known.first_unknown(definition))
    {
        Some(name) => Err(Failure::Rejected(format!(
            "{origin} has version {theirs}, whose page cannot show a form with \"{name}\". Update the relay."
        ))),
        None => Ok(()),
    }
}

impl<'a> Asking<'a> {
    pub fn resume(client: &'a Client, handle: &Handle, report: fn(&str)) -> Self {
        let keys = handle.keys();
        let calls = Calls { client, keys };
        Self { calls, report }
    }

    /// Puts the form on the relay. Gives the handle that collects the answers, and the person's link.
    pub async fn start(client: &Client, form: &Form) -> Result<(Handle, String), Failure> {
        let handle = Handle {
            secret: Secret::Seed(Seed::random()),
            origin: client.origin.clone(),
        };
        let asking = Asking::resume(client, &handle, |_| {});
        let (calls, definition) = (&asking.calls, form.definition());
        let about = client.with_retries(|| calls.about()).await?;
        check_fit(&client.origin, &about, &definition)?;
        let link = asking.link_on(&about)?;

        let cipher = calls.keys.cipher.as_ref().expect("a seed gives a cipher");
        let parts = cipher.encrypt_form(&definition, form.pictures());
        client.with_retries(|| calls.create(parts.len())).await?;
        for (index, part) in parts.iter().enumerate() {
            if let Err(failure) = client.with_retries(|| calls.put_form_part(index, part)).await {
                // Nobody has the link, so the ask would only take up room.
                _ = client.with_retries(|| calls.withdraw(Closing::Unanswered)).await;
                return Err(failure);
            }
        }
        Ok((handle, link))
    }

    fn link_on(&self, about: &About) -> Result<String, Failure> {
        let own = &self.calls.client.origin;
        let public = about.public_url.as_deref().map(str::parse::<Origin>).transpose();
        let public =
            public.map_err(|cause| Failure::Rejected(format!("The --public-url of {own} will not do: {cause}.")))?;
        Ok(format!(
            "{}{}",
            public.as_ref().unwrap_or(own),
            self.calls.keys.link_path
        ))
    }

    /// The person's link, if the ask is known to be open.
    pub async fn link_if_open(&self) -> Option<String> {
        let state = self.calls.look(NO_REVISION, Duration::ZERO).await.ok()?;
        let about = self.calls.about().await.ok()?;
        self.link_on(&about).ok().filter(|_| state.status == Status::Open)
    }

    /// Waits until the form is answered or closed, also across restarts of the relay and cuts in the network.
    pub async fn wait(&self, deadline: Option<Instant>) -> Result<Progress, Failure> {
        let client = self.calls.client;
        let no_later = |time: Instant| deadline.map_or(time, |deadline| deadline.min(time));
        let (mut revision, mut is_cut_off) = (State::FIRST_REVISION, false);
        loop {
            if let Some(Backoff { until, cause, .. }) = client.backoff() {
                if !std::mem::replace(&mut is_cut_off, true) {
                    (self.report)(&format!("{cause} Trying again."));
                }
                sleep_until(no_later(until)).await;
                if no_later(until) < until {
                    return Ok(Progress::CutOff(cause));
                }
                revision = NO_REVISION;
            }
            let start = Instant::now();
            let progress = match self.look(&mut revision, no_later(start + LONGEST_WAIT) - start).await {
                Err(Failure::Unreachable(_)) => continue,
                outcome => outcome?,
            };
            client.note_success();
            if std::mem::take(&mut is_cut_off) {
                (self.report)("The relay is back.");
            }
            if !matches!(progress, Progress::Open) || deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                return Ok(progress);
            }
        }
    }

    /// Waits for the ask to leave `revision`, which it then updates.
    async fn look(&self, revision: &mut u64, wait: Duration) -> Result<Progress, Failure> {
        let start = Instant::now();
        let state = self.calls.look(*revision, wait).await?;
        if std::mem::replace(revision, state.revision) == state.revision {
            sleep_until(start + wait.min(BETWEEN_LOOKS)).await;
        }
        self.act_on(state).await
    }

    /// Closes the form. Answers that came a moment before are returned all the same.
    pub async fn withdraw(&self, closing: Closing) -> Result<Progress, Failure> {
        for _ in 0..WITHDRAWALS {
            let step = || async { self.act_on(self.calls.withdraw(closing).await?).await };
            match self.calls.client.with_retries(step).await? {
                Progress::Open => {}
                ending => return Ok(ending),
            }
        }
        Err(Failure::Rejected(
            "Someone keeps sending answers that do not fit.".into(),
        ))
    }

    /// Lets the page say "received". Call it once the answers are safe: the relay deletes them an hour later.
    /// With a `sequel`, the page goes on to that ask.
    pub async fn confirm(&self, delivery: &Delivery, sequel: Option<&Handle>) -> Result<(), Failure> {
        let Delivery {
            response, receipt, pad, ..
        } = delivery;
        let sequel = sequel
            .zip(pad.as_ref())
            .and_then(|(handle, pad)| handle.keys().link_secret_under(pad));
        let receive = || self.calls.receive(response, receipt, sequel.as_deref());
        self.calls.client.with_retries(receive).await.map(drop)
    }

    /// Collects a stored response. One that cannot be accepted is discarded, so that junk cannot use up the ask.
    async fn act_on(&self, state: State) -> Result<Progress, Failure> {
        let (response, count, is_new) = match state.status {
            Status::Open => return Ok(Progress::Open),
            Status::Withdrawn { .. } => return Ok(Progress::Withdrawn),
            Status::Answered { response, parts } => (response, parts, true),
            Status::Received { response, parts, .. } => (response, parts, false),
        };
        let parts = self.calls.parts(&Body::Response(response.clone()), count).await?;
        let form = self.form(state.form_parts).await?;
        match self.open_response(&form, &response, &parts) {
            Ok(delivery) => Ok(Progress::Answered(delivery.into())),
            Err(cause) if is_new => {
                self.calls.reject(&response).await?;
                (self.report)(&format!("Warning: answers came that {cause} The form is open again."));
                Ok(Progress::Open)
            }
            Err(cause) => Err(Failure::Rejected(format!("The relay now gives answers that {cause}"))),
        }
    }

    async fn form(&self, count: u32) -> Result<Form, Failure> {
        let parts = self.calls.parts(&Body::Form, count).await?;
        let text = match &self.calls.keys.cipher {
            Some(cipher) => cipher.decrypt_form(&parts),
            None => Some(parts.concat()),
        };
        let text = text.ok_or_else(|| Failure::Rejected("The form on the relay was changed or damaged.".into()))?;
        let content: FormContent = serde_json::from_slice(&text).map_err(|error| {
            Failure::Rejected(format!("This aqf cannot read the form, and may be too old: {error}"))
        })?;
        Ok(content.definition)
    }

    /// The error completes "answers that".
    fn open_response(&self, form: &Form, response: &ResponseId, parts: &[Vec<u8>]) -> Result<Delivery, String> {
        let text = match &self.calls.keys.cipher {
            Some(cipher) => cipher.open_response(response, parts),
            None => Some(parts.concat()),
        };
        let mut text = text.ok_or("were damaged, or not sealed for this form.")?;
        let first_line = text.iter().position(|byte| *byte == b'\n');
        let files = text.split_off(first_line.map_or(text.len(), |end| end + 1));
        let content = serde_json::from_slice::<ResponseContent>(&text).ok();
        let content = content.filter(|content| aqf_relay::is_receipt(&content.receipt));
        let ResponseContent { answers, receipt, pad } = content.ok_or("were not written by the form's page.")?;
        let submission = Submission::check(form, &answers, files);
        Ok(Delivery {
            submission: submission.map_err(|problems| format!("do not fit the form: {problems}"))?,
            response: response.clone(),
            receipt,
            pad,
        })
    }
}
