//! Puts a form to a person in their browser, on this machine or through a relay. `aqf ask` and `aqf hook` share this.

use std::future::pending;
use std::io::{self, ErrorKind};

use anyhow::{Result, anyhow, bail};
use aqf_form::{Answers, Form};
use aqf_server::{AskServer, Closing, Outcome, Ticket};

use crate::args::{Ask, Via, Way, create_key};
use crate::output::{Exit, deliver, note};
use crate::{relay, telegram};

/// `aqf ask`.
pub async fn run(form: Form, args: &Ask) -> Result<Exit> {
    let stop = async {
        tokio::select! {
            () = tokio::time::sleep(args.timeout.unwrap_or_default()), if args.timeout.is_some() => {}
            () = end_of_stdin(), if args.until_stdin_ends => {}
            () = pending() => {}
        }
        Closing::Unanswered
    };
    let outcome = match args.chat.filter(|_| args.via == Via::Telegram) {
        Some(chat) => telegram::ask(form, chat, args).await?,
        None => put(form, &args.way, stop, deliver).await?,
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

async fn end_of_stdin() {
    _ = tokio::io::copy(&mut tokio::io::stdin(), &mut tokio::io::sink()).await;
}

/// Waits for answers, or closes the form when `stop` is ready. The person is told that the agent has their answers only
/// once `deliver` has taken them.
pub async fn put(
    form: Form,
    way: &Way,
    stop: impl Future<Output = Closing>,
    deliver: impl Fn(&Answers) -> io::Result<()> + Send + Sync + 'static,
) -> Result<Outcome> {
    if let Some(origin) = way.relay.origin() {
        return relay::ask(&relay::Client::new(origin, create_key())?, &form, way, stop, deliver).await;
    }
    let server = open_server(&form, way.port).await?;
    let ticket = Ticket::new(form, deliver).watched();
    let url = server.offer(&ticket).await;
    note(format_args!("Waiting for answers at {url}"));
    way.notices.notifier().send_meanwhile(ticket.form.title(), &url);
    if !way.no_open && open::that_detached(&url).is_err() {
        note("No browser could be started. Open that address by hand.");
    }
    let outcome = tokio::select! {
        outcome = ticket.outcome() => outcome,
        closing = stop => ticket.withdraw(closing),
    };
    server.close().await;
    Ok(outcome)
}

async fn open_server(form: &Form, port: Option<u16>) -> Result<AskServer> {
    let opened = match port {
        Some(port) => AskServer::open(port).await,
        None => AskServer::open_for(form.title()).await,
    };
    opened.map_err(|error| match (port, error.kind()) {
        (Some(port), ErrorKind::AddrInUse) => anyhow!("Port {port} is in use. Give --port another."),
        _ => anyhow!(
            "{} Run aqf outside the sandbox, or ask another way: `aqf link` makes a link, and an agent's MCP \
             servers, such as `aqf mcp`, usually run outside it.",
            cannot_listen(&error)
        ),
    })
}

pub fn cannot_listen(error: &io::Error) -> String {
    format!("The form's page cannot be served on 127.0.0.1: {error}. Sandboxes often forbid that, as Codex's does.")
}
