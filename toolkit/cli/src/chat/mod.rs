//! `aqf chat`: one event a call, with the state in a file.

mod state_file;

use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use aqf_chat::{Chat, Setup, Status, Step, Zone};
use aqf_form::Form;
use jiff::tz::TimeZone;

use crate::args::Chat as Command;
use crate::input;
use crate::output::{Exit, print};
use state_file::StateFile;

/// Prepares one asking of `form`.
pub fn setup(form: Form, chosen_zone: Option<&Zone>) -> Setup {
    Setup {
        form,
        nonce: getrandom::u32().expect("the platform has a random source"),
        time_zone: Some(chosen_zone.cloned().or_else(zone_of_machine).unwrap_or(Zone::UTC)),
    }
}

fn zone_of_machine() -> Option<Zone> {
    TimeZone::try_system().ok()?.iana_name()?.parse().ok()
}

/// Seconds since 1970.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

pub fn run(command: Command) -> Result<Exit> {
    // The lock is free again before anything is printed, which a slow reader could hold up.
    print(serde_json::to_string(&apply(&command)?)?)
}

fn apply(command: &Command) -> Result<Step> {
    let (Command::Start { state, .. } | Command::Tap { state, .. } | Command::Say { state, .. }) = command;
    let file = StateFile::lock(&state.path)?;
    let mut chat = file.load()?;
    let step = match (command, &mut chat) {
        (Command::Start { form, time_zone, .. }, Some(earlier)) => {
            earlier.replace(setup(input::form(form)?, time_zone.as_ref()), now())
        }
        (Command::Start { form, time_zone, .. }, None) => {
            let (started, step) = Chat::start(setup(input::form(form)?, time_zone.as_ref()), now());
            chat = Some(started);
            step
        }
        (Command::Tap { data, .. }, Some(chat)) => chat.tap(data, now()),
        (Command::Tap { form, time_zone, .. }, None) => {
            let form = form.as_deref().map(input::form).transpose()?;
            let (restarted, step) = Chat::recover(form.map(|form| setup(form, time_zone.as_ref())), now());
            chat = restarted;
            step
        }
        // Some bots hand a tap to the agent as a message.
        (Command::Say { text, .. }, Some(chat)) if chat.is_callback_data(text) => chat.tap(text, now()),
        (Command::Say { text, .. }, Some(chat)) => chat.say(text, None, now()),
        (Command::Say { .. }, None) => Chat::absent(),
    };
    match chat {
        Some(_) if step.status == Status::Cancelled => file.remove(),
        Some(chat) => file.replace(&chat),
        None => Ok(()),
    }
    .with_context(|| format!("Cannot write {}", state.path.display()))?;
    Ok(step)
}
