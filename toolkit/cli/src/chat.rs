//! `aqf chat`: one event a call, with the state in a file.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow};
use aqf_chat::{Chat, Status};
use tempfile::NamedTempFile;

use crate::args::Chat as Command;
use crate::input;
use crate::output::{Exit, print};

pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

pub fn run(command: Command) -> Result<Exit> {
    let (Command::Start { state, .. } | Command::Tap { state, .. } | Command::Say { state, .. }) = &command;
    let path = &state.path;
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Quick taps arrive as parallel calls. The folder is locked, since the file is replaced; Windows cannot do that.
    let lock = cfg!(unix).then(|| File::open(folder).and_then(|folder| folder.lock().map(|()| folder)));
    let lock = lock
        .transpose()
        .with_context(|| format!("Cannot use the folder {}", folder.display()))?;

    let mut chat = load(path)?;
    let step = match (&command, &mut chat) {
        (Command::Start { form, .. }, _) => {
            let (started, step) = Chat::start(input::form(form)?, now());
            chat = Some(started);
            step
        }
        (Command::Tap { data, .. }, Some(chat)) => chat.tap(data, now()),
        (Command::Tap { form, .. }, None) => {
            let (restarted, step) = Chat::recover(form.as_deref().map(input::form).transpose()?, now());
            chat = restarted;
            step
        }
        // Some bots hand a tap to the agent as a message.
        (Command::Say { text, .. }, Some(chat)) if chat.has_button(text) => chat.tap(text, now()),
        (Command::Say { text, .. }, Some(chat)) => chat.say(text, None, now()),
        (Command::Say { .. }, None) => Chat::absent(),
    };
    let stored = match chat {
        Some(_) if step.status == Status::Cancelled => std::fs::remove_file(path),
        Some(chat) => save(&chat, folder, path),
        None => Ok(()),
    };
    stored
        .and_then(|()| lock.iter().try_for_each(File::sync_all))
        .with_context(|| format!("Cannot write {}", path.display()))?;
    print(serde_json::to_string(&step)?)
}

/// A file that is no state file is an error, so that it is never overwritten. An empty one, as from mktemp, is none.
fn load(path: &Path) -> Result<Option<Chat>> {
    match std::fs::read_to_string(path) {
        Ok(text) if text.is_empty() => Ok(None),
        Ok(text) => Chat::from_json(&text).map(Some).map_err(|cause| anyhow!(cause)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
    .with_context(|| {
        format!(
            "{} is not a chat state that this aqf can read, and was left as it is",
            path.display()
        )
    })
}

fn save(chat: &Chat, folder: &Path, path: &Path) -> std::io::Result<()> {
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(&serde_json::to_vec(chat)?)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
