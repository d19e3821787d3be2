//! How a waiting hook learns that its dialog was answered in the terminal.
//!
//! Claude Code leaves the hook running then, but starts it once more after the tool has run. So the waiting hook keeps a
//! file for its dialog, and the later one removes it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

/// One session of Claude Code.
pub struct Session(String);

/// A waiting hook's hold on its dialog. A later hook for the same dialog takes it over.
#[derive(Clone)]
pub struct Claim {
    path: PathBuf,
    token: String,
}

impl Session {
    pub fn new(id: &str) -> Self {
        Self(id.into())
    }

    fn path_for(&self, subject: &str) -> PathBuf {
        let hash = Sha256::digest(format!("{}\n{subject}", self.0));
        env::temp_dir().join(format!("aqf-hook-{}", HEXLOWER.encode(&hash[..16])))
    }

    pub fn claim(&self, subject: &str) -> io::Result<Claim> {
        let (path, token) = (self.path_for(subject), aqf_server::random_hex(16));
        // Renamed into place, since writing to the path would follow a link that someone has put there.
        let mut file = NamedTempFile::new()?;
        file.write_all(token.as_bytes())?;
        file.persist(&path)?;
        Ok(Claim { path, token })
    }

    /// Ends the claim on a dialog, if a hook has one.
    pub fn close(&self, subject: &str) {
        _ = fs::remove_file(self.path_for(subject));
    }
}

impl Claim {
    pub fn is_held(&self) -> bool {
        fs::read_to_string(&self.path).is_ok_and(|token| token == self.token)
    }

    pub async fn lost(&self) {
        while self.is_held() {
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }

    pub fn release(&self) {
        if self.is_held() {
            _ = fs::remove_file(&self.path);
        }
    }
}
