//! `aqf ask`.

use std::time::Duration;

use anyhow::Result;
use aqf_form::{Answers, Form};
use aqf_server::Desk;

use crate::args::{Ask, Via};
use crate::output::{Exit, note, print_answers};
use crate::{block_on, input, telegram};

pub fn run(args: &Ask) -> Result<Exit> {
    let form = input::form(&args.form)?;
    match args.chat.filter(|_| args.via == Via::Telegram) {
        Some(chat) => finish(telegram::ask(form, chat, args)?),
        None => block_on(in_browser(form, args)),
    }
}

async fn in_browser(form: Form, args: &Ask) -> Result<Exit> {
    let desk = Desk::open().await?;
    let ticket = desk.ask(form).await;
    note(format_args!("Waiting for answers at {}", ticket.url));
    if !args.no_open && open::that_detached(&ticket.url).is_err() {
        note("No browser could be started. Open that address by hand.");
    }
    let exit = finish(tokio::time::timeout(args.timeout.unwrap_or(Duration::MAX), ticket.answers()).await.ok());
    desk.close().await;
    exit
}

fn finish(answers: Option<Answers>) -> Result<Exit> {
    let Some(answers) = answers else {
        note("No answers came in time.");
        return Ok(Exit::TimedOut);
    };
    print_answers(&answers)
}
