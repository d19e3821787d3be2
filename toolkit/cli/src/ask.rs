//! `aqf ask`.

use std::io::ErrorKind;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use aqf_form::Form;
use aqf_server::{AskServer, Outcome, Ticket};

use crate::args::{Ask, Via, create_key};
use crate::output::{Exit, deliver, note};
use crate::{relay, telegram};

pub async fn run(form: Form, args: &Ask) -> Result<Exit> {
    match (args.chat.filter(|_| args.via == Via::Telegram), args.relay.origin()) {
        (Some(chat), _) => finish(telegram::ask(form, chat, args).await?),
        (None, Some(origin)) => {
            let client = relay::Client::new(origin, create_key())?;
            relay::ask(&client, &form, args.notices.notifier(), args.timeout, args.qr).await
        }
        (None, None) => in_browser(form, args).await,
    }
}

async fn in_browser(form: Form, args: &Ask) -> Result<Exit> {
    let opened = match args.port {
        Some(port) => AskServer::open(port).await,
        None => AskServer::open_for(form.title()).await,
    };
    let server = opened.map_err(|error| {
        if let (Some(port), ErrorKind::AddrInUse) = (args.port, error.kind()) {
            return anyhow!("Port {port} is in use. Give --port another.");
        }
        anyhow!(
            "{} Run aqf outside the sandbox, or ask another way: `aqf link` makes a link, and an agent's MCP \
             servers, such as `aqf mcp`, usually run outside it.",
            cannot_listen(&error)
        )
    })?;
    let ticket = Ticket::new(form, deliver);
    let url = server.offer(&ticket).await;
    note(format_args!("Waiting for answers at {url}"));
    args.notices.notifier().send_meanwhile(ticket.form.title(), &url);
    if !args.no_open && open::that_detached(&url).is_err() {
        note("No browser could be started. Open that address by hand.");
    }
    let waited = tokio::time::timeout(args.timeout.unwrap_or(Duration::MAX), ticket.outcome()).await;
    let outcome = waited.unwrap_or_else(|_| ticket.withdraw());
    server.close().await;
    finish(outcome)
}

pub fn cannot_listen(error: &std::io::Error) -> String {
    format!("The form's page cannot be served on 127.0.0.1: {error}. Sandboxes often forbid that, as Codex's does.")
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
