//! Moves the asks of a server from before the relay was encrypted into the relay's store.
//!
//! `asks/{id}.json` held the definition, and `asks/{id}.end.json` what became of it.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;
use std::time::UNIX_EPOCH;

use aqf_relay::{AskId, Relay, UnencryptedAsk};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::{RelayFiles, disk, parse};

#[derive(Deserialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Ending {
    Answered { answers: Json },
    Delivered,
    Withdrawn,
}

fn read<T: DeserializeOwned>(path: &Path) -> io::Result<Option<T>> {
    let bytes = disk::if_there(fs::read(path))?;
    Ok(bytes.map(|bytes| parse(&bytes)).transpose()?)
}

fn migrate_one(folder: &Path, id: &AskId, relay: &Relay<RelayFiles>) -> io::Result<()> {
    let paths = ["json", "end.json"].map(|extension| folder.join(format!("{id}.{extension}")));
    let old = match (read(&paths[0])?, read(&paths[1])?) {
        (Some(definition), None) => Some(UnencryptedAsk::Open(definition)),
        (Some(definition), Some(Ending::Answered { answers })) => {
            Some(UnencryptedAsk::Answered { definition, answers })
        }
        (_, Some(Ending::Delivered)) => Some(UnencryptedAsk::Delivered),
        (_, Some(Ending::Withdrawn)) => Some(UnencryptedAsk::Withdrawn),
        // Its form goes first, both when it expires and below.
        (None, Some(Ending::Answered { .. }) | None) => None,
    };
    let changes = paths.iter().filter_map(|path| path.metadata().ok()?.modified().ok());
    if let (Some(old), Some(changed_at)) = (old, changes.max()) {
        let changed_at = changed_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        relay.storage().exclusively(id, || relay.adopt(id, old, changed_at))?;
    }
    paths.iter().try_for_each(|path| disk::remove(path).map(drop))
}

/// Gives the cause for each ask that could not be moved. Its files stay, and the next start tries again.
pub(super) fn migrate(folder: &Path, relay: &Relay<RelayFiles>) -> io::Result<Vec<String>> {
    let names = disk::names_in(folder)?;
    let ids: BTreeSet<_> = names
        .iter()
        .filter_map(|name| AskId::parse(name.split('.').next()?))
        .collect();
    let failure = |id| Some(format!("asks/{id}: {}", migrate_one(folder, id, relay).err()?));
    let failures = ids.iter().filter_map(failure).collect();
    // This fails unless the folder is empty.
    _ = fs::remove_dir(folder);
    Ok(failures)
}
