//! `aqf ask`.

use std::time::Duration;

use anyhow::{Result, bail};
use aqf_form::Form;
use aqf_server::{AskServer, Outcome};

use crate::args::{Ask, Via};
use crate::output::{Exit, deliver, note};
use crate::{block_on, input, telegram};

pub fn run(args: &Ask) -> Result<Exit> {
    let form = input::form(&args.form)?;
    match args.chat.filter(|_| args.via == Via::Telegram) {
        Some(chat) => finish(telegram::ask(form, chat, args)?),
        None => block_on(in_browser(form, args)),
    }
}

async fn in_browser(form: Form, args: &Ask) -> Result<Exit> {
    let server = AskServer::open().await?;
    let ticket = server.ask(form, deliver).await;
    note(format_args!("Waiting for answers at {}", ticket.url));
    if !args.no_open && open::that_detached(&ticket.url).is_err() {
        note("No browser could be started. Open that address by hand.");
    }
    let waited = tokio::time::timeout(args.timeout.unwrap_or(Duration::MAX), ticket.outcome()).await;
    let outcome = waited.unwrap_or_else(|_| ticket.withdraw());
    server.close().await;
    finish(outcome)
}

fn finish(outcome: Outcome) -> Result<Exit> {
    match outcome {
        Outcome::Answered(answers) => Ok(Exit::after(&answers)),
        Outcome::Undelivered(cause) => bail!("The answers could not be printed, and the person was told so: {cause}"),
        Outcome::Withdrawn => {
            note("No answers came in time.");
            Ok(Exit::TimedOut)
        }
    }
}
