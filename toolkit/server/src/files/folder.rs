//! Where an agent's command saves the person's files.

use std::io;
use std::path::{Path, PathBuf};

use aqf_form::Answers;
use tempfile::{Builder, TempDir, TempPath};

use super::{Submission, copy_next, extension_of};
use crate::store::make_private_folder;

/// A folder that the user has named, or by default a new private one in the temporary folder.
#[derive(Clone, Default)]
pub struct Folder(pub Option<PathBuf>);

fn new_private_folder() -> io::Result<TempDir> {
    let mut builder = Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("aqf-files-").tempdir()
}

/// Each file is removed again when its path is dropped.
fn write_files(folder: &Path, answers: &Answers, mut bytes: &[u8]) -> io::Result<Vec<TempPath>> {
    let mut paths = Vec::new();
    for (file, number) in answers.files().zip(1..) {
        // The random part is tried until no file has that name.
        let mut saved = Builder::new()
            .prefix(&format!("file-{number}-"))
            .suffix(&format!(".{}", extension_of(file)))
            .tempfile_in(folder)?;
        copy_next(file, &mut bytes, saved.as_file_mut())?;
        saved.as_file().sync_all()?;
        paths.push(saved.into_temp_path());
    }
    Ok(paths)
}

impl Folder {
    /// Makes the named folder and tries to write there, so that a mistake shows before the person has answered.
    pub fn prepare(&self) -> io::Result<()> {
        let Some(folder) = &self.0 else { return Ok(()) };
        make_private_folder(folder)?;
        tempfile::tempfile_in(folder).map(drop)
    }

    /// Saves all files or none, and gives the answers with their paths.
    pub fn save(&self, submission: &Submission) -> io::Result<Answers> {
        let mut answers = submission.answers.clone();
        if answers.files().next().is_none() {
            return Ok(answers);
        }
        self.prepare()?;
        let (folder, own) = match &self.0 {
            Some(folder) => (folder.clone(), None),
            None => new_private_folder().map(|own| (own.path().to_owned(), Some(own)))?,
        };
        let paths = write_files(&folder, &answers, &submission.bytes)?;
        for (file, path) in answers.files_mut().zip(paths) {
            file.path = Some(path.keep()?.to_string_lossy().into());
        }
        _ = own.map(TempDir::keep);
        Ok(answers)
    }
}
