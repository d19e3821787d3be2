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
use tokio::time::Instant;

use crate::notify::Notifier;
use crate::output::{Exit, deliver, draw_qr, note};
pub use asking::{Asking, Delivery, Progress};
pub use client::Client;
pub use handle::{Handle, Origin};

fn deadline_after(timeout: Option<Duration>) -> Option<Instant> {
    timeout.map(|timeout| Instant::now() + timeout)
}

/// `aqf ask --server`. When the time runs out, the form is closed.
pub async fn ask(
    client: &Client,
    form: &Form,
    notifier: Notifier,
    timeout: Option<Duration>,
    with_qr: bool,
) -> Result<Exit> {
    let (handle, url) = Asking::start(client, form).await?;
    if with_qr {
        draw_qr(&url);
    }
    note(format_args!(
        "Waiting for answers at {url}\nIf this command is stopped, go on with: aqf wait {handle}"
    ));
    notifier.send_meanwhile(form.title(), &url);
    let asking = Asking::resume(client, &handle, |news| note(news));
    let progress = match asking.wait(deadline_after(timeout)).await? {
        Progress::Open | Progress::CutOff(_) => asking.withdraw().await,
        ending => Ok(ending),
    };
    match progress {
        Ok(Progress::Answered(delivery)) => return print_and_confirm(&asking, &handle, &delivery).await,
        Ok(Progress::Withdrawn | Progress::Open | Progress::CutOff(_)) => note("No answers came in time."),
        Err(failure) => note(format_args!(
            "No answers came in time, and the form could not be closed. {failure}"
        )),
    }
    Ok(Exit::TimedOut)
}

/// `aqf wait`. When the time runs out, the form stays open.
pub async fn wait(handle: Handle, timeout: Option<Duration>) -> Result<Exit> {
    let client = Client::new(handle.origin.clone(), None)?;
    let asking = Asking::resume(&client, &handle, |news| note(news));
    if let Some(url) = asking.link_if_open().await {
        note(format_args!("Waiting for answers at {url}"));
    }
    match asking.wait(deadline_after(timeout)).await? {
        Progress::Answered(delivery) => print_and_confirm(&asking, &handle, &delivery).await,
        Progress::Withdrawn => bail!("This form was closed unanswered, when the time of `aqf ask --timeout` ran out."),
        Progress::Open | Progress::CutOff(_) => {
            note("No answers came in time. The form stays open, so you can wait again.");
            Ok(Exit::TimedOut)
        }
    }
}

async fn print_and_confirm(asking: &Asking<'_>, handle: &Handle, delivery: &Delivery) -> Result<Exit> {
    if let Err(error) = deliver(&delivery.answers) {
        bail!("The answers could not be printed: {error}. They are still there for: aqf wait {handle}");
    }
    if let Err(failure) = asking.confirm(delivery).await {
        note(format_args!(
            "Warning: the person's page may not learn that the answers were received. {failure}"
        ));
    }
    Ok(Exit::after(&delivery.answers))
}
