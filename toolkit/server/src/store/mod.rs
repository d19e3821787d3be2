//! The data folder: `forms/{form_id}.json`, `answers/{form_id}_{answer_id}.json`, the respondents' files in
//! `files/{form_id}/{answer_id}/`, and `relay/`.

mod columns;
mod definition;
mod disk;
mod editing;
mod form_file;
mod history;
mod layout;
mod matching;
mod old_asks;
mod relay_files;
mod response_file;
mod responses;
mod sent_files;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use aqf_relay::Relay;
use serde::de::DeserializeOwned;

use crate::ids::Id;
use crate::rejection::Rejection;
pub(crate) use columns::{Column, Given};
pub(crate) use disk::make_private_folder;
pub(crate) use editing::Edit;
pub(crate) use form_file::{FormFile, Revised, StoredForm};
pub(crate) use history::Votes;
pub use layout::definition_in_form_file;
pub(crate) use matching::Matching;
pub(crate) use relay_files::RelayFiles;
pub(crate) use response_file::{ANSWER_DETAILS, StoredResponse};
pub(crate) use responses::{Index, Retry};
pub(crate) use sent_files::{NewFile, SentFiles};

const HTACCESS: &str = "<IfModule mod_authz_core.c>\n  Require all denied\n</IfModule>\n\
     <IfModule !mod_authz_core.c>\n  Deny from all\n</IfModule>\n";

/// Windows editors put a byte order mark first.
pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

pub(crate) struct Store {
    forms: PathBuf,
    answers: PathBuf,
    pub files: SentFiles,
    pub relay: Relay<RelayFiles>,
    /// Files are written here first, so that the other folders hold whole ones only.
    pub incoming: PathBuf,
    claim: Option<File>,
    /// Held while a form's file is changed or removed. Answers never wait for it.
    changing: Mutex<()>,
    /// Why nothing could be written at the start.
    pub unwritable: Option<io::Error>,
    /// Why some asks of an earlier release could not be moved to the relay's folder.
    pub unmoved_asks: Vec<String>,
}

impl Store {
    /// A full or read-only folder opens too, so that its owner can export and delete.
    pub fn open(root: &Path, file_quota: u64) -> io::Result<Self> {
        let [forms, answers, relay, incoming] = ["forms", "answers", "relay", ".incoming"].map(|name| root.join(name));
        disk::make_private_folder(&forms)?;
        let mut store = Self {
            forms,
            answers,
            files: SentFiles::new(root, file_quota),
            relay: Relay::open(RelayFiles::new(relay, incoming.clone()))?,
            incoming,
            claim: None,
            changing: Mutex::default(),
            unwritable: None,
            unmoved_asks: Vec::new(),
        };
        store.unwritable = store.prepare(root).err();
        store.unmoved_asks = old_asks::migrate(&root.join("asks"), &store.relay)?;
        Ok(store)
    }

    fn prepare(&mut self, root: &Path) -> io::Result<()> {
        for folder in [&self.answers, &self.incoming] {
            disk::make_private_folder(folder)?;
        }
        self.claim = disk::claim(&self.incoming)?;
        self.files
            .remove_orphans(|form, response| self.response_path(form, response).try_exists())?;
        disk::create(&self.incoming, &root.join(".htaccess"), HTACCESS.as_bytes()).map(drop)
    }

    fn form_path(&self, id: &Id) -> PathBuf {
        self.forms.join(format!("{id}.json"))
    }

    fn exclusively<T>(&self, change: impl FnOnce() -> T) -> T {
        let _in_this_server = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        let _among_servers = disk::lock(&self.forms);
        change()
    }

    fn file_if_any(&self, id: &Id) -> io::Result<Option<FormFile>> {
        let bytes = disk::if_there(std::fs::read(self.form_path(id)))?;
        Ok(bytes.map(|bytes| FormFile::read(id, &bytes)))
    }

    /// Also of a form that is broken.
    pub fn form_file(&self, id: &str) -> Result<FormFile, Rejection> {
        let id = Id::form(id).ok_or(Rejection::NOT_FOUND)?;
        self.file_if_any(&id)?.ok_or_else(Rejection::no_form)
    }

    pub fn form(&self, id: &str) -> Result<StoredForm, Rejection> {
        self.form_file(id)?.open()
    }

    /// Writes what `change` makes of the form, if any, that has this id now. Nobody else changes it in between.
    pub fn put_form(
        &self,
        id: &Id,
        change: impl FnOnce(Option<StoredForm>) -> Result<Revised, Rejection>,
    ) -> Result<Revised, Rejection> {
        self.exclusively(|| {
            let revised = change(self.file_if_any(id)?.map(FormFile::open).transpose()?)?;
            disk::replace(&self.incoming, &self.form_path(id), &revised.stored.file.bytes())?;
            Ok(revised)
        })
    }

    /// The responses go first, so that a deletion that fails halfway can be repeated. Then those go that came meanwhile.
    pub fn remove_form(&self, form: &Id) -> io::Result<()> {
        self.remove_responses(form)?;
        self.exclusively(|| disk::remove(&self.form_path(form)))?;
        disk::sync(&self.forms)?;
        self.remove_responses(form)
    }
}
