//! Asking through a relay, for a person on another device.

mod asking;
mod calls;
mod cipher;
mod client;
mod handle;
mod keys;

use std::io;
use std::time::Duration;

use anyhow::{Result, bail};
use aqf_form::{Answers, Form};
use aqf_server::{Closing, Outcome};
use tokio::time::Instant;

use crate::args::Way;
use crate::output::{Exit, deliver, draw_qr, note};
pub use asking::{Asking, Delivery, Progress};
pub use client::Client;
pub use handle::{Handle, Origin};

/// As [`crate::ask::put`].
pub async fn ask(
    client: &Client,
    form: &Form,
    way: &Way,
    stop: impl Future<Output = Closing>,
    deliver: impl Fn(&Answers) -> io::Result<()>,
) -> Result<Outcome> {
    let (handle, url) = Asking::start(client, form).await?;
    if way.qr {
        draw_qr(&url);
    }
    note(format_args!(
        "Waiting for answers at {url}\nIf this command is stopped, go on with: aqf wait {handle}"
    ));
    way.notices.notifier().send_meanwhile(form.title(), &url);
    let asking = Asking::resume(client, &handle, |news| note(news));
    let progress = tokio::select! {
        ending = asking.wait(None) => ending?,
        closing = stop => asking.withdraw(closing).await.unwrap_or_else(|failure| {
            note(format_args!("Warning: the form could not be closed. {failure}"));
            Progress::Open
        }),
    };
    let Progress::Answered(delivery) = progress else {
        return Ok(Outcome::Withdrawn(Closing::Unanswered));
    };
    deliver_and_confirm(&asking, &handle, &delivery, deliver).await?;
    Ok(Outcome::Answered(delivery.answers))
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
            deliver_and_confirm(&asking, &handle, &delivery, deliver).await?;
            Ok(Exit::after(&delivery.answers))
        }
        Progress::Withdrawn => bail!("This form was closed unanswered, since the program that asked stopped waiting."),
        Progress::Open | Progress::CutOff(_) => {
            note("No answers came in time. The form stays open, so you can wait again.");
            Ok(Exit::TimedOut)
        }
    }
}

async fn deliver_and_confirm(
    asking: &Asking<'_>,
    handle: &Handle,
    delivery: &Delivery,
    deliver: impl Fn(&Answers) -> io::Result<()>,
) -> Result<()> {
    if let Err(error) = deliver(&delivery.answers) {
        bail!("The answers could not be printed: {error}. They are still there for: aqf wait {handle}");
    }
    if let Err(failure) = asking.confirm(delivery).await {
        note(format_args!(
            "Warning: the person's page may not learn that the answers were received. {failure}"
        ));
    }
    Ok(())
}
