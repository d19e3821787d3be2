//! Asking through a relay, for a person on another device.

mod asking;
mod calls;
mod cipher;
mod client;
mod handle;
mod keys;

use std::time::Duration;

use anyhow::{Result, bail};
use aqf_form::Form;
use aqf_server::{Closing, Outcome};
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
    deliver: Box<dyn Deliver>,
    delivered: Option<Delivery>,
}

impl<'a> Relayed<'a> {
    pub async fn open(client: &'a Client, form: &Form, deliver: impl Deliver) -> Result<Self> {
        let (handle, url) = Asking::start(client, form).await?;
        Ok(Self {
            url,
            asking: Asking::resume(client, &handle, |news| note(news)),
            handle,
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
        hand_over(&delivery, &self.handle, &self.deliver)?;
        Ok(Outcome::Answered(self.delivered.insert(*delivery).answers.clone()))
    }

    /// Tells the page that its answers were received, if they were.
    pub async fn confirm(&self, sequel: Option<&Relayed<'_>>) {
        if let Some(delivery) = &self.delivered {
            confirm(&self.asking, delivery, sequel.map(|sequel| &sequel.handle)).await;
        }
    }
}

/// `aqf wait`. When the time runs out, the form stays open.
pub async fn wait(handle: Handle, timeout: Option<Duration>) -> Result<Exit> {
    let client = Client::new(handle.origin.clone(), None)?;
    let asking = Asking::resume(&client, &handle, |news| note(news));
    if let Some(url) = asking.link_if_open().await {
        note(format_args!("Waiting for answers at {url}"));
    }
    match asking.wait(timeout.map(|timeout| Instant::now() + timeout)).await? {
        Progress::Answered(delivery) => {
            hand_over(&delivery, &handle, &deliver)?;
            confirm(&asking, &delivery, None).await;
            Ok(Exit::after(&delivery.answers))
        }
        Progress::Withdrawn => bail!("This form was closed unanswered, since the program that asked stopped waiting."),
        Progress::Open | Progress::CutOff(_) => {
            note("No answers came in time. The form stays open, so you can wait again.");
            Ok(Exit::TimedOut)
        }
    }
}

fn hand_over(delivery: &Delivery, handle: &Handle, deliver: &dyn Deliver) -> Result<()> {
    if let Err(error) = deliver(&delivery.answers) {
        bail!("The answers could not be printed: {error}. They are still there for: aqf wait {handle}");
    }
    Ok(())
}

async fn confirm(asking: &Asking<'_>, delivery: &Delivery, sequel: Option<&Handle>) {
    if let Err(failure) = asking.confirm(delivery, sequel).await {
        note(format_args!(
            "Warning: the person's page may not learn that the answers were received. {failure}"
        ));
    }
}
