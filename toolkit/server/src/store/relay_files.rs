//! The relay's asks as files: `relay/{id}/ask.json` is the record, and `relay/{id}/{body}.{index}` are the parts.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use aqf_relay::{Ask, AskId, Body, Storage};

use super::{disk, parse};

const RECORD: &str = "ask.json";
/// Asks share this many locks, so that a write to one seldom waits for a write to another.
const LOCKS: u32 = 256;

pub(crate) struct RelayFiles {
    folder: PathBuf,
    incoming: PathBuf,
    locks: Vec<Mutex<()>>,
}

impl RelayFiles {
    pub(super) fn new(folder: PathBuf, incoming: PathBuf) -> Self {
        let locks = (0..LOCKS).map(|_| Mutex::default()).collect();
        Self {
            folder,
            incoming,
            locks,
        }
    }

    /// Runs a write while nobody else writes to this ask, in this server or another.
    pub fn exclusively<T>(&self, id: &AskId, write: impl FnOnce() -> T) -> T {
        let lock = &self.locks[id.shard(LOCKS) as usize];
        let _in_this_server = lock.lock().unwrap_or_else(PoisonError::into_inner);
        let _among_servers = disk::lock(&self.folder_of(id));
        write()
    }

    fn folder_of(&self, id: &AskId) -> PathBuf {
        self.folder.join(id.to_string())
    }

    fn write(&self, id: &AskId, name: &str, content: &[u8]) -> io::Result<()> {
        let folder = self.folder_of(id);
        if !folder.exists() {
            disk::make_private_folder(&folder)?;
            // The relay's own folder may be new too.
            folder.ancestors().skip(1).take(2).try_for_each(disk::sync)?;
        }
        disk::replace(&self.incoming, &folder.join(name), content)
    }
}

impl Storage for RelayFiles {
    fn ids(&self) -> io::Result<Vec<AskId>> {
        let names = disk::names_in(&self.folder)?;
        Ok(names.iter().filter_map(|name| AskId::parse(name)).collect())
    }

    fn load(&self, id: &AskId) -> io::Result<Option<Ask>> {
        let bytes = disk::if_there(fs::read(self.folder_of(id).join(RECORD)))?;
        Ok(bytes.map(|bytes| parse(&bytes)).transpose()?)
    }

    fn save(&self, id: &AskId, ask: &Ask) -> io::Result<()> {
        self.write(id, RECORD, &serde_json::to_vec(ask)?)
    }

    /// The record goes last, so that a removal that fails halfway is tried again.
    fn remove(&self, id: &AskId) -> io::Result<()> {
        self.keep_only(id, &[])?;
        disk::if_there(fs::remove_dir_all(self.folder_of(id))).map(drop)
    }

    fn read_part(&self, id: &AskId, body: &Body, index: u32) -> io::Result<Option<Vec<u8>>> {
        disk::if_there(fs::read(self.folder_of(id).join(format!("{body}.{index}"))))
    }

    fn write_part(&self, id: &AskId, body: &Body, index: u32, bytes: &[u8]) -> io::Result<()> {
        self.write(id, &format!("{body}.{index}"), bytes)
    }

    fn keep_only(&self, id: &AskId, bodies: &[String]) -> io::Result<()> {
        let folder = self.folder_of(id);
        for name in disk::names_in(&folder)? {
            let body = name.split('.').next().unwrap_or_default();
            if name != RECORD && !bodies.iter().any(|kept| kept == body) {
                disk::remove(&folder.join(name))?;
            }
        }
        Ok(())
    }
}
