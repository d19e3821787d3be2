//! The files that respondents have sent. Each response has a folder, where a file is named by the hash of its content.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use aqf_form::Answers;
use tempfile::{NamedTempFile, TempPath};

use super::disk;
use crate::files::{Sha, copy_next, extension_of};
use crate::ids::{Id, TOKEN_DIGITS, hex};
use crate::rejection::Rejection;

/// What even the smallest file counts toward the quota, which thus limits their number too.
const LEAST_BYTES: u64 = 16 << 10;

/// Within the data folder.
pub(super) fn folder_of(form: &Id, response: &Id) -> String {
    format!("files/{form}/{response}")
}

/// A file as a stored response lists it.
pub(crate) struct ListedFile<'a> {
    /// The respondent's.
    pub name: &'a str,
    pub media_type: &'a str,
    pub stored_name: &'a str,
}

/// A file that is on the disk, and waits for its place.
pub(crate) struct NewFile {
    stored_name: String,
    size: u64,
    written: TempPath,
}

impl NewFile {
    /// Writes the files of checked answers from `source` into `incoming`. Their stored names become their paths.
    pub fn write_all(
        answers: &mut Answers,
        hashes: &[Sha],
        source: &mut impl Read,
        incoming: &Path,
    ) -> io::Result<Vec<Self>> {
        let mut files = Vec::new();
        for (file, hash) in answers.files_mut().zip(hashes) {
            let mut written = NamedTempFile::new_in(incoming)?;
            copy_next(file, source, written.as_file_mut())?;
            written.as_file().sync_all()?;
            let stored_name = format!("{}.{}", hex(hash, TOKEN_DIGITS), extension_of(file));
            file.path = Some(stored_name.clone());
            files.push(Self {
                stored_name,
                size: file.size,
                written: written.into_temp_path(),
            });
        }
        Ok(files)
    }
}

pub(crate) struct SentFiles {
    data: PathBuf,
    /// In bytes, for all forms together.
    quota: u64,
    changing: Mutex<()>,
}

/// What the files below a path count toward the quota.
fn bytes_in(path: &Path) -> io::Result<u64> {
    match disk::if_there(fs::symlink_metadata(path))? {
        Some(found) if found.is_dir() => disk::names_in(path)?
            .iter()
            .map(|name| bytes_in(&path.join(name)))
            .sum(),
        Some(found) => Ok(found.len().max(LEAST_BYTES)),
        None => Ok(0),
    }
}

fn remove_folder(folder: &Path) -> io::Result<()> {
    disk::if_there(fs::remove_dir_all(folder)).map(drop)
}

impl SentFiles {
    pub fn new(data: &Path, quota: u64) -> Self {
        Self {
            data: data.into(),
            quota,
            changing: Mutex::default(),
        }
    }

    fn root(&self) -> PathBuf {
        self.data.join("files")
    }

    fn folder(&self, form: &Id, response: &Id) -> PathBuf {
        self.data.join(folder_of(form, response))
    }

    /// Keeps every other change to files out, also those of another server on this folder.
    pub(super) fn exclusively<T>(&self, change: impl FnOnce() -> T) -> T {
        let _in_this_server = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        let _among_servers = disk::lock(&self.data);
        change()
    }

    pub(super) fn has_any(&self, form: &Id, response: &Id) -> bool {
        self.folder(form, response).exists()
    }

    pub fn open(&self, form: &Id, response: &Id, file: &ListedFile) -> io::Result<Option<File>> {
        let folder = self.folder(form, response);
        if !disk::names_in(&folder)?.iter().any(|name| name == file.stored_name) {
            return Ok(None);
        }
        disk::if_there(File::open(folder.join(file.stored_name)))
    }

    /// Puts files into a response's folder. Those that are there count as replaced, so a retry always fits the quota.
    pub(super) fn place(&self, form: &Id, response: &Id, files: Vec<NewFile>) -> Result<(), Rejection> {
        let folder = self.folder(form, response);
        let own: u64 = files.iter().map(|file| file.size.max(LEAST_BYTES)).sum();
        let growth = own.saturating_sub(bytes_in(&folder)?);
        if growth > 0 && bytes_in(&self.root())? + growth > self.quota {
            let cause = format!("--file-quota {}", self.quota >> 20);
            return Err(Rejection::files_not_saved(cause));
        }
        let place_all = || {
            disk::make_private_folder(&folder)?;
            for file in files {
                file.written.persist(folder.join(file.stored_name))?;
            }
            folder.ancestors().take(4).try_for_each(disk::sync)
        };
        place_all().map_err(Rejection::files_not_saved)
    }

    /// Removes a response's other files, and its folder if none is left.
    pub(super) fn keep_only<'a>(
        &self,
        form: &Id,
        response: &Id,
        listed: impl IntoIterator<Item = ListedFile<'a>>,
    ) -> io::Result<()> {
        let folder = self.folder(form, response);
        let listed: HashSet<_> = listed.into_iter().map(|file| file.stored_name).collect();
        if listed.is_empty() {
            return remove_folder(&folder);
        }
        let unlisted = disk::names_in(&folder)?
            .into_iter()
            .filter(|name| !listed.contains(name.as_str()));
        unlisted
            .into_iter()
            .try_for_each(|name| disk::remove(&folder.join(name)).map(drop))
    }

    pub(super) fn remove_form(&self, form: &Id) -> io::Result<()> {
        self.exclusively(|| remove_folder(&self.root().join(form.to_string())))
    }

    /// Removes the files whose response was never written, as after a crash, or was deleted by hand.
    pub(super) fn remove_orphans(&self, is_stored: impl Fn(&Id, &Id) -> io::Result<bool>) -> io::Result<()> {
        self.exclusively(|| {
            for form in disk::names_in(&self.root())?.iter().filter_map(|name| Id::form(name)) {
                let names = disk::names_in(&self.root().join(form.to_string()))?;
                for response in names.iter().filter_map(|name| Id::answer(name)) {
                    if !is_stored(&form, &response)? {
                        remove_folder(&self.folder(&form, &response))?;
                    }
                }
            }
            Ok(())
        })
    }
}
