//! `aqf ask`.

use std::time::Duration;

use anyhow::{Result, bail};
use aqf_form::Form;
use aqf_server::{Closing, Outcome};

use crate::args::{Ask, Via};
use crate::output::{Exit, deliver, note};
use crate::{browser, telegram};

pub async fn run(form: Form, args: &Ask) -> Result<Exit> {
    let stop = async {
        tokio::time::sleep(args.timeout.unwrap_or(Duration::MAX)).await;
        Closing::Unanswered
    };
    let outcome = match args.chat.filter(|_| args.via == Via::Telegram) {
        Some(chat) => telegram::ask(form, chat, args).await?,
        None => browser::ask(form, &args.way, args.files.folder(), stop, deliver).await?,
    };
    match outcome {
        Outcome::Answered(answers) => Ok(Exit::after(&answers)),
        Outcome::Undelivered(cause) => bail!("The answers could not be printed, and the person was told so: {cause}"),
        Outcome::Withdrawn(_) => {
            note("No answers came in time.");
            Ok(Exit::TimedOut)
        }
    }
}
