//! Asking through an `aqf serve`, for a person on another device.

mod client;
mod handle;

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use aqf_form::{Answers, Form};
use tokio::time::sleep;

use crate::output::{Exit, deliver, draw_qr, note};
pub use client::{Client, Failure, Progress, RETRY_PAUSE};
pub use handle::{Handle, Origin};

/// `aqf ask --server`. When the time runs out, the form is closed.
pub async fn ask(client: &Client, form: &Form, timeout: Option<Duration>, with_qr: bool) -> Result<Exit> {
    let (url, handle) = client.open(form).await?;
    if with_qr {
        draw_qr(&url);
    }
    note(format_args!(
        "Waiting for answers at {url}\nIf this command is stopped, go on with: aqf wait {handle}"
    ));
    let progress = match wait_for_ending(client, &handle, timeout).await? {
        Some(ending) => Ok(ending),
        None => client.withdraw(&handle).await,
    };
    match progress {
        Ok(Progress::Answered(answers)) => print_and_confirm(client, &handle, &answers).await,
        Ok(Progress::Withdrawn | Progress::Open { .. }) => {
            note("No answers came in time.");
            Ok(Exit::TimedOut)
        }
        Err(failure) => {
            note(format_args!(
                "No answers came in time, and the form could not be closed. {failure}"
            ));
            Ok(Exit::TimedOut)
        }
    }
}

/// `aqf wait`. When the time runs out, the form stays open.
pub async fn wait(handle: Handle, timeout: Option<Duration>) -> Result<Exit> {
    let client = &Client::new(handle.origin.clone(), None)?;
    if let Ok(Progress::Open { url }) = client.poll(&handle, Duration::ZERO).await {
        note(format_args!("Waiting for answers at {url}"));
    }
    match wait_for_ending(client, &handle, timeout).await? {
        Some(Progress::Answered(answers)) => print_and_confirm(client, &handle, &answers).await,
        Some(Progress::Withdrawn) => {
            bail!("This form was closed unanswered, when the time of `aqf ask --timeout` ran out.")
        }
        Some(Progress::Open { .. }) | None => {
            note("No answers came in time. The form stays open, so you can wait again.");
            Ok(Exit::TimedOut)
        }
    }
}

/// Polls until the form is answered or closed, also across restarts of the server and cuts in the network. Gives `None`
/// if the time runs out first.
async fn wait_for_ending(client: &Client, handle: &Handle, timeout: Option<Duration>) -> Result<Option<Progress>> {
    let deadline = timeout.map(|timeout| Instant::now() + timeout);
    let time_left = || {
        deadline.map_or(Duration::MAX, |deadline| {
            deadline.saturating_duration_since(Instant::now())
        })
    };
    let mut is_cut_off = false;
    loop {
        let wait = if is_cut_off { Duration::ZERO } else { time_left() };
        match client.poll(handle, wait).await {
            Ok(Progress::Open { .. }) if std::mem::take(&mut is_cut_off) => note("The server is back."),
            Ok(Progress::Open { .. }) => {}
            Ok(ending) => return Ok(Some(ending)),
            Err(Failure::Unreachable(cause)) => {
                if !std::mem::replace(&mut is_cut_off, true) {
                    note(format_args!("{cause} Trying again."));
                }
                sleep(RETRY_PAUSE.min(time_left())).await;
            }
            Err(rejection) => return Err(rejection.into()),
        }
        if time_left().is_zero() {
            return Ok(None);
        }
    }
}

/// The server keeps the answers until they have been printed.
async fn print_and_confirm(client: &Client, handle: &Handle, answers: &Answers) -> Result<Exit> {
    if let Err(error) = deliver(answers) {
        bail!("The answers could not be printed: {error}. They are still there for: aqf wait {handle}");
    }
    if let Err(failure) = client.confirm_delivery(handle).await {
        note(format_args!(
            "Warning: the answers may stay on the server for seven days. {failure}"
        ));
    }
    Ok(Exit::after(answers))
}
