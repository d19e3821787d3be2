//! Asking through a relay, for a person on another device.

mod asking;
mod calls;
mod cipher;
mod client;
mod handle;
mod keys;

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use aqf_form::{Answers, Form};
use aqf_server::{Closing, Folder, Outcome};
use tokio::time::Instant;

use crate::browser::Deliver;
use crate::output::{Exit, deliver, note};
pub use asking::{Asking, Delivery, Progress};
pub use client::Client;
pub use handle::{Handle, Origin};

/// A form that this process has put on a relay.
pub struct Relayed<'a> {
    pub url: String,
    pub handle: Handle,
    asking: Asking<'a>,
    folder: Folder,
    deliver: Box<dyn Deliver>,
    delivered: Option<Delivery>,
}

impl<'a> Relayed<'a> {
    pub async fn open(client: &'a Client, form: &Form, folder: Folder, deliver: impl Deliver) -> Result<Self> {
        let (handle, url) = Asking::start(client, form).await?;
        Ok(Self {
            url,
            asking: Asking::resume(client, &handle, |news| note(news)),
            handle,
            folder,
            deliver: Box::new(deliver),
            delivered: None,
        })
    }

    /// Waits for answers, or closes the form when `stop` is ready.
    pub async fn outcome(&mut self, stop: impl Future<Output = Closing>) -> Result<Outcome> {
        let progress = tokio::select! {
            ending = self.asking.wait(None) => ending?,
            closing = stop => self.asking.withdraw(closing).await.unwrap_or_else(|failure| {
                note(format_args!("Warning: the form could not be closed. {failure}"));
                Progress::Open
            }),
        };
        let Progress::Answered(delivery) = progress else {
            return Ok(Outcome::Withdrawn(Closing::Unanswered));
        };
        let answers = hand_over(&delivery, &self.handle, &self.folder, &self.deliver)?;
        self.delivered = Some(*delivery);
        Ok(Outcome::Answered(answers))
    }

    /// Tells the page that its answers were received, if they were.
    pub async fn confirm(&self, sequel: Option<&Relayed<'_>>) {
        if let Some(delivery) = &self.delivered {
            confirm(&self.asking, delivery, sequel.map(|sequel| &sequel.handle)).await;
        }
    }
}

/// `aqf wait`. When the time runs out, the form stays open.
pub async fn wait(handle: Handle, folder: Folder, timeout: Option<Duration>) -> Result<Exit> {
    let client = Client::new(handle.origin.clone(), None)?;
    let asking = Asking::resume(&client, &handle, |news| note(news));
    if let Some(url) = asking.link_if_open().await {
        note(format_args!("Waiting for answers at {url}"));
    }
    match asking.wait(timeout.map(|timeout| Instant::now() + timeout)).await? {
        Progress::Answered(delivery) => {
            let answers = hand_over(&delivery, &handle, &folder, &deliver)?;
            confirm(&asking, &delivery, None).await;
            Ok(Exit::after(&answers))
        }
        Progress::Withdrawn => bail!("This form was closed unanswered, since the program that asked stopped waiting."),
        Progress::Open | Progress::CutOff(_) => {
            note("No answers came in time. The form stays open, so you can wait again.");
            Ok(Exit::TimedOut)
        }
    }
}

/// Saves the files, and delivers the answers with their paths.
fn hand_over(delivery: &Delivery, handle: &Handle, folder: &Folder, deliver: &dyn Deliver) -> Result<Answers> {
    let failure = |what: &str, error| anyhow!("{what}: {error}. They are still there for: aqf wait {handle}");
    let answers = folder.save(&delivery.submission);
    let answers = answers.map_err(|error| failure("The files could not be saved", error))?;
    deliver(&answers).map_err(|error| failure("The answers could not be printed", error))?;
    Ok(answers)
}

async fn confirm(asking: &Asking<'_>, delivery: &Delivery, sequel: Option<&Handle>) {
    if let Err(failure) = asking.confirm(delivery, sequel).await {
        note(format_args!(
            "Warning: the person's page may not learn that the answers were received. {failure}"
        ));
    }
}
