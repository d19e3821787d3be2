//! A chat's state file. Quick taps arrive as parallel calls, which take turns by a lock file beside it.
//!
//! The new state is written into the lock file, which then takes the state's name. So a killed call leaves one file at
//! most, and the next call removes it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use aqf_chat::Chat;
use same_file::Handle;

/// Holds the lock until it is dropped.
pub struct StateFile<'a> {
    path: &'a Path,
    lock_path: PathBuf,
    lock: Handle,
}

fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

fn is_at(file: &Handle, path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|there| there == *file)
}

fn take_lock(path: &Path) -> io::Result<Handle> {
    loop {
        let (file, is_ours) = match create_private(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => match File::open(path) {
                Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => continue,
                theirs => (theirs?, false),
            },
            ours => (ours?, true),
        };
        file.lock()?;
        let file = Handle::from_file(file)?;
        match (is_at(&file, path), is_ours) {
            (true, true) => return Ok(file),
            // Its maker was killed, or has yet to lock it and will start again.
            (true, false) => fs::remove_file(path)?,
            (false, _) => {}
        }
    }
}

impl<'a> StateFile<'a> {
    pub fn lock(path: &'a Path) -> Result<Self> {
        let lock_path = path.with_file_name(format!(".{}.lock", path.file_name().unwrap_or_default().display()));
        let lock =
            take_lock(&lock_path).with_context(|| format!("Cannot write in the folder of {}", path.display()))?;
        Ok(Self { path, lock_path, lock })
    }

    /// A file that is no state file is an error, so that it is never overwritten. An empty one, as from mktemp, is none.
    pub fn load(&self) -> Result<Option<Chat>> {
        match fs::read_to_string(self.path) {
            Ok(text) if text.is_empty() => Ok(None),
            Ok(text) => Chat::from_json(&text).map(Some).map_err(|cause| anyhow!(cause)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.into()),
        }
        .with_context(|| {
            let path = self.path.display();
            format!("{path} is not a chat state that this aqf can read, and was left as it is")
        })
    }

    pub fn replace(self, chat: &Chat) -> io::Result<()> {
        let mut file = self.lock.as_file();
        file.write_all(&serde_json::to_vec(chat)?)?;
        file.sync_all()?;
        fs::rename(&self.lock_path, self.path)?;
        self.sync_folder()
    }

    pub fn remove(self) -> io::Result<()> {
        fs::remove_file(self.path)?;
        self.sync_folder()
    }

    fn sync_folder(self) -> io::Result<()> {
        let folder = self.path.with_file_name(".");
        // Windows lets nobody else read a locked file, and cannot sync a folder.
        drop(self);
        if cfg!(unix) {
            File::open(folder)?.sync_all()
        } else {
            Ok(())
        }
    }
}

impl Drop for StateFile<'_> {
    fn drop(&mut self) {
        if is_at(&self.lock, &self.lock_path) {
            _ = fs::remove_file(&self.lock_path);
        }
    }
}
