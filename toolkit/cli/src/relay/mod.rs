//! Asking through an `aqf serve`, for a person on another device.

mod client;
mod handle;

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use aqf_form::{Answers, Form};

use crate::args::{Ask, Wait};
use crate::output::{Exit, deliver, draw_qr, note};
pub use client::{Client, Failure, PAUSE, Progress};
pub use handle::{Handle, Origin};

pub fn ask(form: &Form, origin: Origin, args: &Ask) -> Result<Exit> {
    let client = Client::new(Handle::new(origin))?;
    let url = client.open(form)?;
    if args.qr {
        draw_qr(&url);
    }
    note(format_args!(
        "Waiting for answers at {url}\nIf this command is stopped, go on with: aqf wait {}",
        client.handle
    ));
    let progress = match await_ending(&client, args.timeout)? {
        Some(ending) => Ok(ending),
        None => client.withdraw(),
    };
    match progress {
        Ok(Progress::Answered(answers)) => hand_over(&client, &answers),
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

pub fn wait(args: Wait) -> Result<Exit> {
    let client = Client::new(args.handle)?;
    if let Ok(Progress::Open { url }) = client.poll(Duration::ZERO) {
        note(format_args!("Waiting for answers at {url}"));
    }
    match await_ending(&client, args.timeout)? {
        Some(Progress::Answered(answers)) => hand_over(&client, &answers),
        Some(Progress::Withdrawn) => {
            bail!("This form was closed unanswered, when the time of `aqf ask --timeout` ran out.")
        }
        Some(Progress::Open { .. }) | None => {
            note("No answers came in time. The form stays open, so you can wait again.");
            Ok(Exit::TimedOut)
        }
    }
}

/// Nothing, if the time runs out first. Outlasts restarts of the server and cuts in the network.
fn await_ending(client: &Client, timeout: Option<Duration>) -> Result<Option<Progress>> {
    let deadline = timeout.map(|timeout| Instant::now() + timeout);
    let time_left = || {
        deadline.map_or(Duration::MAX, |deadline| {
            deadline.saturating_duration_since(Instant::now())
        })
    };
    let mut is_cut_off = false;
    loop {
        match client.poll(if is_cut_off { Duration::ZERO } else { time_left() }) {
            Ok(Progress::Open { .. }) if std::mem::take(&mut is_cut_off) => note("The server is back."),
            Ok(Progress::Open { .. }) => {}
            Ok(ending) => return Ok(Some(ending)),
            Err(Failure::Unreachable(cause)) => {
                if !std::mem::replace(&mut is_cut_off, true) {
                    note(format_args!("{cause} Trying again."));
                }
                sleep(PAUSE.min(time_left()));
            }
            Err(refusal) => return Err(refusal.into()),
        }
        if time_left().is_zero() {
            return Ok(None);
        }
    }
}

/// The server keeps the answers until they have been printed.
fn hand_over(client: &Client, answers: &Answers) -> Result<Exit> {
    if let Err(error) = deliver(answers) {
        bail!(
            "The answers could not be printed: {error}. They are still there for: aqf wait {}",
            client.handle
        );
    }
    if let Err(failure) = client.confirm_delivery() {
        note(format_args!(
            "Warning: the answers may stay on the server for seven days. {failure}"
        ));
    }
    Ok(Exit::after(answers))
}
