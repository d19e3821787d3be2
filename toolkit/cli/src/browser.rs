//! Puts forms to a person in their browser, on this machine or through a relay. `aqf ask`, `aqf hook` and the packages
//! share this.

use std::io::{self, ErrorKind};

use anyhow::{Result, anyhow};
use aqf_form::{Answers, Form};
use aqf_server::{AskServer, Closing, Folder, Outcome, Ticket};

use crate::args::{Way, create_key};
use crate::output::{draw_qr, note};
use crate::relay::{Client, Relayed};

/// Takes the answers. The person is told that the agent has them only once this has worked.
pub trait Deliver: Fn(&Answers) -> io::Result<()> + Send + Sync + 'static {}
impl<F: Fn(&Answers) -> io::Result<()> + Send + Sync + 'static> Deliver for F {}

/// Where forms are served.
pub enum Host {
    Local(AskServer),
    Relay(Client),
}

/// A form that the person can open.
pub enum Open<'a> {
    Local(Ticket, String),
    Relayed(Box<Relayed<'a>>),
}

impl Host {
    /// A local port follows from `title`, unless `way` names one.
    pub async fn new(way: &Way, title: &str) -> Result<Self> {
        if let Some(origin) = way.relay.origin() {
            return Ok(Self::Relay(Client::new(origin, create_key())?));
        }
        let opened = match way.port {
            Some(port) => AskServer::open(port).await,
            None => AskServer::open_for(title).await,
        };
        opened.map(Self::Local).map_err(|error| match (way.port, error.kind()) {
            (Some(port), ErrorKind::AddrInUse) => anyhow!("Port {port} is in use. Give --port another."),
            _ => anyhow!(
                "{} Run aqf outside the sandbox, or ask another way: `aqf link` makes a link, and an agent's MCP \
                 servers, such as `aqf mcp`, usually run outside it.",
                cannot_listen(&error)
            ),
        })
    }

    pub async fn open(&self, form: Form, folder: Folder, deliver: impl Deliver) -> Result<Open<'_>> {
        check_folder(&form, &folder)?;
        Ok(match self {
            Self::Local(server) => {
                let ticket = Ticket::new(form, folder, deliver).watched();
                let url = server.offer(&ticket).await;
                Open::Local(ticket, url)
            }
            Self::Relay(client) => Open::Relayed(Relayed::open(client, &form, folder, deliver).await?.into()),
        })
    }

    pub async fn close(self) {
        if let Self::Local(server) = self {
            server.close().await;
        }
    }
}

impl Open<'_> {
    pub fn url(&self) -> &str {
        match self {
            Self::Local(_, url) => url,
            Self::Relayed(relayed) => &relayed.url,
        }
    }

    /// A relayed form is for another device.
    pub fn show_in_browser(&self, way: &Way) {
        if matches!(self, Self::Local(..)) && !way.no_open && open::that_detached(self.url()).is_err() {
            note("No browser could be started. Open that address by hand.");
        }
    }

    /// Waits for answers, or closes the form when `stop` is ready.
    pub async fn outcome(&mut self, stop: impl Future<Output = Closing>) -> Result<Outcome> {
        match self {
            Self::Local(ticket, _) => Ok(tokio::select! {
                outcome = ticket.outcome() => outcome,
                closing = stop => ticket.withdraw(closing),
            }),
            Self::Relayed(relayed) => relayed.outcome(stop).await,
        }
    }

    /// Lets the page thank the person, or lead them on to the form that asks them again.
    pub async fn finish(self, sequel: Option<&Open<'_>>) {
        match (self, sequel) {
            (Self::Local(ticket, _), sequel) => ticket.finish(sequel.map(|sequel| sequel.url().into())),
            (Self::Relayed(relayed), Some(Open::Relayed(sequel))) => relayed.confirm(Some(sequel)).await,
            (Self::Relayed(relayed), _) => relayed.confirm(None).await,
        }
    }
}

/// Asks once, and says on stderr where.
pub async fn ask(
    form: Form,
    way: &Way,
    folder: Folder,
    stop: impl Future<Output = Closing>,
    deliver: impl Deliver,
) -> Result<Outcome> {
    let title = form.title().to_owned();
    let host = Host::new(way, &title).await?;
    let mut open = host.open(form, folder, deliver).await?;
    let mut news = format!("Waiting for answers at {}", open.url());
    if let Open::Relayed(relayed) = &open {
        if way.qr {
            draw_qr(open.url());
        }
        news += &format!("\nIf this command is stopped, go on with: aqf wait {}", relayed.handle);
    }
    note(news);
    way.notices.notifier().send_meanwhile(&title, open.url());
    open.show_in_browser(way);
    let outcome = open.outcome(stop).await;
    open.finish(None).await;
    host.close().await;
    outcome
}

/// Finds out before the person has answered that their files could not be saved.
pub fn check_folder(form: &Form, folder: &Folder) -> Result<()> {
    match &folder.0 {
        Some(path) if form.asks_for_files() => folder
            .prepare()
            .map_err(|error| anyhow!("Files cannot be saved in {}: {error}.", path.display())),
        Some(_) | None => Ok(()),
    }
}

pub fn cannot_listen(error: &io::Error) -> String {
    format!("The form's page cannot be served on 127.0.0.1: {error}. Sandboxes often forbid that, as Codex's does.")
}
