//! Tells the person that a form is waiting. The agent does this, since a relay never learns the link.

use std::path::PathBuf;
use std::process::Stdio;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use url::Url;

use crate::http;
use crate::output::note;

const TIMEOUT: Duration = Duration::from_secs(10);
/// In characters. ntfy takes 4,096 bytes in all.
const LONGEST_TITLE: usize = 200;

/// A topic on an ntfy server.
#[derive(Clone)]
pub struct Topic {
    /// With any user name, password and query that were given.
    server: Url,
    name: String,
}

impl FromStr for Topic {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "give an ntfy topic's address, like https://ntfy.sh/a-name-nobody-can-guess";
        let mut server = Url::parse(text.trim()).map_err(|_| ADVICE)?;
        let path = server.path().trim_end_matches('/').to_owned();
        let is_web = matches!(server.scheme(), "http" | "https");
        let (folder, name) = path.rsplit_once('/').filter(|_| is_web).ok_or(ADVICE)?;
        if !http::is_private(&server) {
            return Err("plain http would show the link to the network. Give an https address");
        }
        server.set_path(&format!("{folder}/"));
        let name = name.into();
        Ok(Self { server, name })
    }
}

impl Topic {
    /// As JSON, since a header cannot hold every title.
    async fn post(&self, title: &str, link: &str) -> Result<()> {
        let title: String = title.chars().take(LONGEST_TITLE).collect();
        let mut notice = json!({ "topic": self.name, "title": title, "message": link, "click": link });
        if http::is_local_link(link) {
            notice["message"] = format!("{link}\nThis opens only on the computer that asks.").into();
        }
        let request = http::client_for(&self.server)?.post(self.server.clone());
        let request = request.header("content-type", "application/json");
        let reply = http::send(request.body(notice.to_string()), TIMEOUT).await;
        let status = reply.map_err(|cause| anyhow!(cause))?.status;
        ensure!(status.is_success(), "it answered {status}");
        Ok(())
    }
}

/// Starts the program without a shell, and gives it one line of JSON. Its stdout must not mix with ours.
async fn run(program: &PathBuf, title: &str, link: &str) -> Result<()> {
    let mut child = Command::new(program)
        .env_remove("AQF_CREATE_KEY")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .context("it cannot be started")?;
    let mut stdin = child.stdin.take().expect("it is piped");
    let feed = async move {
        // A program need not read it.
        let line = format!("{}\n", json!({ "title": title, "link": link }));
        _ = stdin.write_all(line.as_bytes()).await;
    };
    let finished = async { tokio::join!(feed, child.wait_with_output()).1 };
    let output = tokio::time::timeout(TIMEOUT, finished).await;
    let output = output.map_err(|_| anyhow!("it did not end within {} seconds", TIMEOUT.as_secs()))??;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let last_line = complaint.trim().lines().next_back().map(|line| format!(" ({line})"));
    ensure!(
        output.status.success(),
        "{}{}",
        output.status,
        last_line.unwrap_or_default()
    );
    Ok(())
}

/// Where notices go, if anywhere.
#[derive(Clone)]
pub struct Notifier {
    pub topic: Option<Topic>,
    pub program: Option<PathBuf>,
}

impl Notifier {
    /// Gives a warning for each notice that failed. None names the topic, which is a secret.
    pub async fn send(&self, title: &str, link: &str) -> Vec<String> {
        let to_topic = async {
            let topic = self.topic.as_ref()?;
            let error = topic.post(title, link).await.err()?;
            Some(format!("The notice to {} failed: {error:#}.", topic.server.host_str()?))
        };
        let to_program = async {
            let program = self.program.as_ref()?;
            let error = run(program, title, link).await.err()?;
            Some(format!("The notice through {} failed: {error:#}.", program.display()))
        };
        let (first, second) = tokio::join!(to_topic, to_program);
        first.into_iter().chain(second).collect()
    }

    /// Sends while the command waits for answers, and prints the warnings.
    pub fn send_meanwhile(self, title: &str, link: &str) {
        let (title, link) = (title.to_owned(), link.to_owned());
        tokio::spawn(async move {
            for warning in self.send(&title, &link).await {
                note(format_args!("Warning: {warning}"));
            }
        });
    }
}
