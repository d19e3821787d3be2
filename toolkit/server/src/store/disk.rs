//! Writes that are atomic, synced and private.

use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

pub(crate) fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Clears what a crash left in `incoming`, unless another server is writing there. The result marks it as in use.
pub(super) fn claim(incoming: &Path) -> io::Result<Option<File>> {
    let lock = cfg!(unix).then(|| File::open(incoming)).transpose()?;
    if lock.iter().all(|lock| lock.try_lock().is_ok()) {
        for leftover in std::fs::read_dir(incoming)? {
            remove(&leftover?.path())?;
        }
    }
    // A file system without locks still serves; it only keeps its leftovers.
    Ok(lock.filter(|lock| lock.unlock().and_then(|()| lock.lock_shared()).is_ok()))
}

/// Holds off every other server on this folder while it lives. Windows cannot lock a folder.
pub(super) fn lock(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.lock().is_ok())
}

fn written(incoming: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(incoming)?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// False if the file was there already. Either way it is on the disk when this returns.
pub(super) fn create(incoming: &Path, path: &Path, content: &[u8]) -> io::Result<bool> {
    let is_new = match written(incoming, content)?.persist_noclobber(path) {
        Ok(_) => true,
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => false,
        Err(failure) => return Err(failure.error),
    };
    path.parent().map_or(Ok(()), sync)?;
    Ok(is_new)
}

/// A crash leaves the old content or the new.
pub(super) fn replace(incoming: &Path, path: &Path, content: &[u8]) -> io::Result<()> {
    written(incoming, content)?.persist(path)?;
    path.parent().map_or(Ok(()), sync)
}

/// Nothing, in place of the error that a file is missing.
pub(super) fn if_there<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// The names in a folder, or none if it is missing.
pub(super) fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let entries = if_there(std::fs::read_dir(folder))?.into_iter().flatten();
    entries
        .map(|entry| Ok(entry?.file_name().to_string_lossy().into()))
        .collect()
}

/// False if there was no such file.
pub(super) fn remove(path: &Path) -> io::Result<bool> {
    Ok(if_there(std::fs::remove_file(path))?.is_some())
}

/// A new or removed name survives a power cut only once its folder is synced. Windows cannot open folders.
pub(super) fn sync(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()
    } else {
        Ok(())
    }
}
