//! The data folder: `forms/{form_id}.json` and `answers/{form_id}_{answer_id}.json`.

mod disk;
mod form_file;
mod response_file;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use serde::de::DeserializeOwned;

use crate::ids::Id;
use crate::rejection::Rejection;
pub(crate) use form_file::StoredForm;
pub(crate) use response_file::StoredResponse;

const HTACCESS: &str = "<IfModule mod_authz_core.c>\n  Require all denied\n</IfModule>\n\
     <IfModule !mod_authz_core.c>\n  Deny from all\n</IfModule>\n";

/// Windows editors put a byte order mark first.
pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

pub(crate) struct Store {
    forms: PathBuf,
    answers: PathBuf,
    /// Files are written here first, so that the other two folders hold whole ones only.
    incoming: PathBuf,
    _claim: Option<std::fs::File>,
    /// Held alone while a form is deleted, so that no answer arrives after it and stays behind.
    deleting: RwLock<()>,
}

/// What was made of each of a form's responses, oldest first, and the files that could not be read.
pub(crate) struct Listing<T> {
    pub items: Vec<T>,
    pub unreadable: Vec<String>,
}

impl Store {
    pub fn open(root: &Path) -> io::Result<Self> {
        let [forms, answers, incoming] = ["forms", "answers", ".incoming"].map(|name| root.join(name));
        for folder in [&forms, &answers, &incoming] {
            disk::make_private_folder(folder)?;
        }
        let _claim = disk::claim(&incoming)?;
        disk::create(&incoming, &root.join(".htaccess"), HTACCESS.as_bytes())?;
        Ok(Self {
            forms,
            answers,
            incoming,
            _claim,
            deleting: RwLock::default(),
        })
    }

    fn form_path(&self, id: &Id) -> PathBuf {
        self.forms.join(format!("{id}.json"))
    }

    fn response_path(&self, form: &Id, response: &Id) -> PathBuf {
        self.answers.join(format!("{form}_{response}.json"))
    }

    pub fn form(&self, id: &str) -> Result<StoredForm, Rejection> {
        let id = Id::form(id).ok_or(Rejection::NOT_FOUND)?;
        match std::fs::read(self.form_path(&id)) {
            Ok(bytes) => StoredForm::read(&id, &bytes)
                .map_err(|cause| Rejection::corrupt_form(format!("forms/{id}.json: {cause}"))),
            Err(error) if error.kind() == ErrorKind::NotFound => Err(Rejection::NOT_FOUND),
            Err(error) => Err(error.into()),
        }
    }

    pub fn add_form(&self, id: &Id, file: &[u8]) -> io::Result<()> {
        disk::create(&self.incoming, &self.form_path(id), file)?
            .then_some(())
            .ok_or(ErrorKind::AlreadyExists.into())
    }

    /// The id follows from `retry_key` and the content, so a repeated request finds its own file, even after a restart.
    pub fn add_response(
        &self,
        form: &StoredForm,
        mut response: StoredResponse,
        retry_key: &str,
    ) -> Result<Id, Rejection> {
        let _not_deleting = self.deleting.read().unwrap_or_else(PoisonError::into_inner);
        if !self.form_path(&form.id).try_exists()? {
            return Err(Rejection::NOT_FOUND);
        }
        let content = response.content();
        let mut id = Id::answer_from(&format!("{}\n{retry_key}\n{content}", form.admin_token));
        loop {
            response.answer_id = id.to_string();
            let file = serde_json::to_vec_pretty(&response).map_err(io::Error::from)?;
            let is_new = disk::create(&self.incoming, &self.response_path(&form.id, &id), &file)?;
            if is_new
                || self
                    .response(&form.id, &id)
                    .is_ok_and(|stored| stored.content() == content)
            {
                return Ok(id);
            }
            id = Id::answer_from(&response.answer_id);
        }
    }

    pub fn response(&self, form: &Id, id: &Id) -> io::Result<StoredResponse> {
        let response: StoredResponse = parse(&std::fs::read(self.response_path(form, id))?)?;
        Ok(StoredResponse {
            answer_id: id.to_string(),
            ..response
        })
    }

    fn response_ids(&self, form: &Id) -> io::Result<Vec<Id>> {
        let prefix = format!("{form}_");
        let mut ids = Vec::new();
        for entry in std::fs::read_dir(&self.answers)? {
            let name = entry?.file_name();
            ids.extend(
                name.to_str()
                    .and_then(|name| Id::answer(name.strip_prefix(&prefix)?.strip_suffix(".json")?)),
            );
        }
        Ok(ids)
    }

    /// Reads one response at a time, and keeps only what `make` makes of it.
    pub fn list<T>(&self, form: &Id, mut make: impl FnMut(&Id, StoredResponse) -> T) -> io::Result<Listing<T>> {
        let mut dated = Vec::new();
        let mut unreadable = Vec::new();
        for id in self.response_ids(form)? {
            match self.response(form, &id) {
                Ok(response) => dated.push((response.time(), make(&id, response), id)),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(_) => unreadable.push(format!("answers/{form}_{id}.json")),
            }
        }
        dated.sort_unstable_by(|a, b| (a.0, &a.2).cmp(&(b.0, &b.2)));
        unreadable.sort();
        Ok(Listing {
            items: dated.into_iter().map(|(_, item, _)| item).collect(),
            unreadable,
        })
    }

    pub fn remove_response(&self, form: &Id, id: &str) -> Result<(), Rejection> {
        let id = Id::answer(id).ok_or(Rejection::NOT_FOUND)?;
        if disk::remove(&self.response_path(form, &id))? {
            Ok(disk::sync(&self.answers)?)
        } else {
            Err(Rejection::NOT_FOUND)
        }
    }

    /// The form goes last, so that a deletion that fails halfway can be repeated.
    pub fn remove_form(&self, form: &Id) -> io::Result<()> {
        let _alone = self.deleting.write().unwrap_or_else(PoisonError::into_inner);
        for id in self.response_ids(form)? {
            disk::remove(&self.response_path(form, &id))?;
        }
        disk::sync(&self.answers)?;
        disk::remove(&self.form_path(form))?;
        disk::sync(&self.forms)
    }
}
