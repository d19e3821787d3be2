//! The command line.

use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use aqf_chat::Zone;
use aqf_server::Folder;
use clap::{Parser, Subcommand, ValueEnum};

use crate::http;
use crate::notify::{Notifier, Topic};
use crate::relay::{Handle, Origin};

const FORM_HELP: &str = "A file, - for stdin, or a link. Also takes an MCP elicitation or an AskUserQuestion call";

const ZONE_HELP: &str =
    "The time zone in which the chat shows and takes times, like Europe/Berlin [default: this machine's]";

/// Ask a person typed questions, and get checked answers back as JSON.
#[derive(Parser)]
#[command(
    name = "aqf",
    version,
    after_help = r#"Examples:
  aqf ask form.json                      Open the form here and wait for the answers
  aqf link form.json --base https://forms.example
  aqf read reply.txt --form form.json    Check what the person pasted back

A form:
  {"title": "Lunch", "questions": [
    {"id": "place", "type": "radio", "label": "Where?", "options": ["Park", "Canteen"], "required": true}]}
  `aqf skill` lists every type and key.

Exit status: 0 success, 1 bad input, 2 usage, 3 declined, 4 time-out."#
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Put a form to a person, wait, and print their answers
    #[command(after_help = "Examples:\n  aqf ask form.json --timeout 600\n  \
        AQF_CREATE_KEY=… aqf ask form.json --server https://ask.example --qr\n  \
        TELEGRAM_BOT_TOKEN=… aqf ask form.json --via telegram --chat 12345")]
    Ask(Ask),
    /// Go on waiting for the answers to `aqf ask --server`, and print them
    #[command(after_help = "Example:\n  aqf wait aqf1_k5x…@https://ask.example --timeout 600")]
    Wait(Wait),
    /// Print a form's link for the public site
    #[command(after_help = "Examples:\n  aqf link form.json --base https://forms.example --qr\n  \
        aqf link form.json --base https://forms.example --prefill reply.txt")]
    Link(Link),
    /// Write a form as one HTML file that works offline
    #[command(after_help = "Example:\n  aqf file form.json --output form.html")]
    File {
        #[arg(help = FORM_HELP)]
        form: String,
        #[command(flatten)]
        prefill: Prefill,
        #[command(flatten)]
        pictures: Pictures,
        /// The file to write [default: stdout]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// List every problem and warning of a form
    #[command(after_help = "Example:\n  aqf check form.json --json")]
    Check {
        #[arg(help = FORM_HELP)]
        form: String,
        #[command(flatten)]
        pictures: Pictures,
        /// Print {"problems": […], "warnings": […]}
        #[arg(long)]
        json: bool,
    },
    /// Print the definition in a link
    #[command(after_help = "Example:\n  aqf decode 'https://forms.example/#id=a&title=Hi&text=name&label=Name&end'")]
    Decode {
        /// The link, a file that holds it, or - for stdin
        link: String,
    },
    /// Find the answers in pasted chat text, check them, and print them clean
    #[command(after_help = "Example:\n  aqf read reply.txt --form form.json")]
    Read {
        /// A file, - for stdin, or the text itself
        answers: String,
        #[arg(long, help = FORM_HELP)]
        form: String,
        /// What was given to --prefill when the form was sent. Not needed if FORM is the link
        #[arg(long, value_name = "FILE")]
        prefill: Vec<String>,
    },
    /// Offer ask_questions, wait_for_answers, make_link and read_answers over MCP on stdio
    #[command(after_help = "Example:\n  claude mcp add --scope user aqf -- aqf mcp")]
    Mcp(Mcp),
    /// Put Claude Code's own questions and plans to the person as forms. Claude Code starts this
    #[command(
        after_help = "It reads a hook's event on stdin, and prints the decision. On any failure it prints \
        nothing there and exits 0.\n\nExample, in a checkout:\n  claude plugin marketplace add ./\n  \
        claude plugin install aqf@agent-question-forms"
    )]
    Hook(Way),
    /// Drive a form as buttons in a bot that you already have
    #[command(
        subcommand,
        after_help = "Examples:\n  aqf chat start form.json --state chat.json\n  \
        aqf chat tap form:place:Park --state chat.json\n  aqf chat say 'End of March' --state chat.json"
    )]
    Chat(Chat),
    /// Build forms and collect many people's answers in JSON files
    #[command(
        after_help = "Creating a form from another machine needs the key in AQF_CREATE_KEY.\n\n\
        Examples:\n  aqf serve --lang en\n  AQF_CREATE_KEY=… aqf serve --public-url https://forms.example"
    )]
    Serve(Serve),
    /// Print the Agent Skill, which teaches when and how to ask
    Skill,
    /// Print a completion script
    #[command(after_help = "Example:\n  source <(aqf completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// The inside of the packages' ask()
    #[command(hide = true)]
    Rounds(Rounds),
}

#[derive(clap::Args)]
pub struct Prefill {
    /// Fill in an earlier round's answers, or an object of values by id. Several are filled in one after another
    #[arg(long = "prefill", value_name = "FILE")]
    pub sources: Vec<String>,
}

#[derive(clap::Args)]
pub struct Pictures {
    /// Also read a form's pictures from this folder [always: the form's, the working and the temporary folder]
    #[arg(long = "pictures-from", env = "AQF_PICTURES_FROM", value_name = "DIR", value_parser = setting::<PathBuf>)]
    folders: Vec<Setting<PathBuf>>,
}

impl Pictures {
    pub fn folders(&self) -> impl Iterator<Item = PathBuf> {
        self.folders.iter().flatten().cloned()
    }
}

#[derive(clap::Args)]
pub struct Files {
    /// Save the person's files in this folder [default: a new private one in the temporary folder]
    #[arg(long = "files", env = "AQF_FILES", value_name = "DIR", value_parser = setting::<PathBuf>)]
    folder: Option<Setting<PathBuf>>,
}

impl Files {
    pub fn folder(&self) -> Folder {
        let named = self.folder.clone().flatten();
        Folder(named.map(|folder| std::path::absolute(&folder).unwrap_or(folder)))
    }
}

#[derive(clap::Args)]
pub struct Site {
    /// The public site that links lead to [default: the local one, http://127.0.0.1:8787]
    #[arg(long, env = "AQF_BASE_URL", value_name = "URL", value_parser = web_address)]
    base: Option<String>,
}

impl Site {
    /// An empty variable counts as unset.
    pub fn chosen(&self) -> Option<&str> {
        self.base.as_deref().filter(|base| !base.is_empty())
    }

    pub fn address(&self) -> &str {
        self.chosen().unwrap_or("http://127.0.0.1:8787")
    }
}

#[derive(clap::Args)]
pub struct Link {
    #[arg(help = FORM_HELP)]
    pub form: String,
    #[command(flatten)]
    pub prefill: Prefill,
    #[command(flatten)]
    pub pictures: Pictures,
    #[command(flatten)]
    pub site: Site,
    /// How the link spells the form
    #[arg(long, default_value = "packed")]
    pub format: Format,
    /// Also draw the link as a QR code, on stderr
    #[arg(long)]
    pub qr: bool,
}

#[derive(Clone, Copy, ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Short, with a checksum
    Packed,
    /// Readable
    Plain,
    /// Percent-encoded JSON
    Json,
}

#[derive(clap::Args)]
pub struct Ask {
    #[arg(help = FORM_HELP)]
    pub form: String,
    #[command(flatten)]
    pub prefill: Prefill,
    #[command(flatten)]
    pub pictures: Pictures,
    #[command(flatten)]
    pub files: Files,
    /// Give up after this many seconds, with status 4 [default: wait for ever]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub way: Way,
    /// Where to ask. Telegram needs the bot's token in TELEGRAM_BOT_TOKEN
    #[arg(long, default_value = "browser")]
    pub via: Via,
    /// The Telegram chat's number; a group's is negative
    #[arg(
        long,
        value_name = "ID",
        allow_negative_numbers = true,
        required_if_eq("via", "telegram"),
        requires = "via"
    )]
    pub chat: Option<i64>,
    /// In a group, accept only this Telegram user
    #[arg(long, value_name = "ID", requires = "chat")]
    pub user: Option<i64>,
    /// In a group with topics, ask in this one (its message_thread_id)
    #[arg(long, value_name = "ID", requires = "chat")]
    pub topic: Option<i64>,
    #[arg(long, value_name = "NAME", requires = "chat", help = ZONE_HELP)]
    pub time_zone: Option<Zone>,
    /// The address of Telegram's Bot API
    #[arg(long, env = "TELEGRAM_API_URL", value_name = "URL", default_value = "https://api.telegram.org", value_parser = web_address)]
    pub telegram_api: String,
}

#[derive(clap::Args)]
pub struct Rounds {
    #[command(flatten)]
    pub pictures: Pictures,
    #[command(flatten)]
    pub files: Files,
    /// For all rounds together
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub way: Way,
}

/// How a form reaches the person's browser.
#[derive(clap::Args)]
pub struct Way {
    /// Only print the address; do not open a browser
    #[arg(long)]
    pub no_open: bool,
    /// Serve the page on this port, as `ssh -L` needs [default: one that follows from the form's title]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    #[command(flatten)]
    pub relay: Relay,
    #[command(flatten)]
    pub notices: Notices,
    /// With --server, also draw the link as a QR code, on stderr
    #[arg(long, requires = "server")]
    pub qr: bool,
}

#[derive(clap::Args)]
pub struct Wait {
    /// As `aqf ask --server` printed it
    pub handle: Handle,
    #[command(flatten)]
    pub files: Files,
    /// Stop after this many seconds, with status 4; the form stays open [default: wait for ever]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

#[derive(clap::Args)]
pub struct Relay {
    /// Ask through this relay or `aqf serve`, so that any device can answer. Its key goes in AQF_CREATE_KEY
    #[arg(long, env = "AQF_SERVER", value_name = "URL", value_parser = setting::<Origin>)]
    server: Option<Setting<Origin>>,
}

/// An empty variable counts as unset.
type Setting<T> = Option<T>;

impl Relay {
    pub fn origin(&self) -> Option<Origin> {
        self.server.clone().flatten()
    }
}

#[derive(clap::Args)]
pub struct Notices {
    /// Post the form's title and link to this ntfy topic, like https://ntfy.sh/TOPIC
    #[arg(long, env = "AQF_NOTIFY", hide_env_values = true, value_name = "URL", value_parser = setting::<Topic>)]
    notify: Option<Setting<Topic>>,
    /// Start this program, without a shell, and give it {"title": …, "link": …} on stdin
    #[arg(long, env = "AQF_NOTIFY_COMMAND", value_name = "PROGRAM", value_parser = setting::<PathBuf>)]
    notify_command: Option<Setting<PathBuf>>,
}

impl Notices {
    pub fn notifier(&self) -> Notifier {
        Notifier {
            topic: self.notify.clone().flatten(),
            program: self.notify_command.clone().flatten(),
        }
    }
}

/// The key that lets other machines create forms. It is no flag, since every user of the machine could read that.
pub fn create_key() -> Option<String> {
    let key = std::env::var("AQF_CREATE_KEY").ok()?;
    Some(key.trim().to_owned()).filter(|key| !key.is_empty())
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Via {
    Browser,
    Telegram,
}

#[derive(clap::Args)]
pub struct Mcp {
    #[command(flatten)]
    pub site: Site,
    #[command(flatten)]
    pub relay: Relay,
    #[command(flatten)]
    pub notices: Notices,
    #[command(flatten)]
    pub pictures: Pictures,
    #[command(flatten)]
    pub files: Files,
    /// Never open a browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Subcommand)]
pub enum Chat {
    /// Begin a form, and print the messages to send
    Start {
        #[arg(help = FORM_HELP)]
        form: String,
        #[command(flatten)]
        state: StateFile,
        #[arg(long, value_name = "NAME", help = ZONE_HELP)]
        time_zone: Option<Zone>,
    },
    /// Report a tap on a button
    Tap {
        /// The button's callback_data
        data: String,
        #[command(flatten)]
        state: StateFile,
        /// The form to send again if the state file is gone
        #[arg(long)]
        form: Option<String>,
        #[arg(long, value_name = "NAME", requires = "form", help = ZONE_HELP)]
        time_zone: Option<Zone>,
    },
    /// Report a typed message
    Say {
        /// What the person wrote. In a script, put it last, after --
        #[arg(allow_hyphen_values = true)]
        text: String,
        #[command(flatten)]
        state: StateFile,
    },
}

#[derive(clap::Args)]
pub struct StateFile {
    /// Holds this chat's form and answers between calls
    #[arg(long = "state", value_name = "FILE")]
    pub path: PathBuf,
}

#[derive(clap::Args)]
pub struct Serve {
    /// The folder for forms and answers
    #[arg(long, value_name = "DIR", default_value = "./data")]
    pub data: PathBuf,
    /// The address to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1", value_parser = listen_address)]
    pub host: IpAddr,
    /// 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    pub port: u16,
    /// The language of pages, messages and the CSV
    #[arg(long, default_value = "de")]
    pub lang: Lang,
    /// Where browsers reach this server, if by a name or through a proxy
    #[arg(long, value_name = "URL", value_parser = origin)]
    pub public_url: Option<String>,
    /// Writes a minute from one address [default: 300, or 30000 when only this machine can connect]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub rate: Option<u32>,
    /// How much room all respondents' files may take up
    #[arg(long, value_name = "MB", default_value_t = 1000)]
    pub file_quota: u32,
    #[command(flatten)]
    pub site: Site,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Lang {
    De,
    En,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const CENTURY: f64 = 3e9;
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.min(CENTURY)))
        .ok_or("give a number of seconds, like 600")
}

fn listen_address(text: &str) -> Result<IpAddr, &'static str> {
    text.replace("localhost", "127.0.0.1")
        .parse()
        .map_err(|_| "give an IP address, like 127.0.0.1 or 0.0.0.0")
}

/// Without a final slash. An empty setting counts as none.
fn web_address(text: &str) -> Result<String, &'static str> {
    if text.is_empty() {
        return Ok(String::new());
    }
    aqf_api::web_address(text)
}

fn setting<T: FromStr>(text: &str) -> Result<Setting<T>, T::Err> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

/// As a browser spells it in `Origin`.
fn origin(text: &str) -> Result<String, &'static str> {
    Ok(http::origin(text)?.origin().ascii_serialization())
}
