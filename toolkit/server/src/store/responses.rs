//! A form's responses in the data folder.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::PathBuf;

use jiff::Timestamp;

use super::{NewFile, Store, StoredForm, StoredResponse, disk, parse};
use crate::ids::Id;
use crate::rejection::Rejection;

/// How a request that comes again finds the file of its first try, even after a restart.
pub(crate) enum Retry {
    /// By this key and the same content.
    Same(String),
    /// By this token alone. The new content takes the place of the old.
    Replacing(String),
}

impl Retry {
    fn id_for(&self, form: &StoredForm, response: &StoredResponse) -> Id {
        let salt = form.file.admin_token();
        Id::answer_from(&match self {
            Self::Same(key) => format!("{salt}\n{key}\n{}", response.content()),
            Self::Replacing(token) => format!("{salt}\n{token}"),
        })
    }
}

pub(crate) struct EarlierTry {
    pub id: Id,
    /// Whether it holds the very response that has come again.
    pub is_same: bool,
}

/// A form's responses, oldest first, without their content.
pub(crate) struct Index {
    listed: Vec<Listed>,
    pub unreadable: Vec<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    time: Option<Timestamp>,
    id: Id,
    /// Equal for names that differ in case and spacing alone.
    name: Option<u64>,
    file_size: usize,
}

impl Index {
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = &Id> + ExactSizeIterator {
        self.listed.iter().map(|listed| &listed.id)
    }

    /// The ids on each page, newest first. A page ends at `most` responses, or once their files have `most_bytes`.
    pub fn pages(&self, most: usize, most_bytes: usize) -> Vec<Vec<&Id>> {
        let (mut pages, mut page, mut bytes) = (Vec::new(), Vec::new(), 0);
        for listed in self.listed.iter().rev() {
            if page.len() == most || bytes >= most_bytes {
                pages.push(std::mem::take(&mut page));
                bytes = 0;
            }
            page.push(&listed.id);
            bytes += listed.file_size;
        }
        pages.push(page);
        pages
    }

    /// Leaves each name's latest response, and all that have no name. Gives how many went.
    pub fn keep_latest(&mut self) -> usize {
        let (before, mut seen) = (self.listed.len(), HashSet::new());
        self.listed.reverse();
        self.listed
            .retain(|listed| listed.name.is_none_or(|name| seen.insert(name)));
        self.listed.reverse();
        before - self.listed.len()
    }
}

fn name_hash(name: &str) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    name.to_lowercase()
        .split_whitespace()
        .for_each(|word| word.hash(&mut hasher));
    (!name.trim().is_empty()).then(|| hasher.finish())
}

impl Store {
    pub(super) fn response_path(&self, form: &Id, response: &Id) -> PathBuf {
        self.answers.join(format!("{form}_{response}.json"))
    }

    fn holds(&self, form: &Id, id: &Id, response: &StoredResponse) -> bool {
        self.response(form, id)
            .is_ok_and(|stored| stored.content() == response.content())
    }

    /// What an earlier try of this request has stored, if anything.
    pub fn earlier_try(&self, form: &StoredForm, response: &StoredResponse, retry: &Retry) -> Option<EarlierTry> {
        let id = retry.id_for(form, response);
        let is_same = self.response(&form.file.id, &id).ok()?.content() == response.content();
        Some(EarlierTry { id, is_same })
    }

    /// The files are in place before the response that lists them, and those that it has replaced go afterwards.
    pub fn add_response(
        &self,
        form: &StoredForm,
        mut response: StoredResponse,
        files: Vec<NewFile>,
        retry: &Retry,
    ) -> Result<Id, Rejection> {
        let form_id = &form.file.id;
        let mut id = retry.id_for(form, &response);
        let is_taken = |id: &Id| self.response_path(form_id, id).exists() && !self.holds(form_id, id, &response);
        while matches!(retry, Retry::Same(_)) && is_taken(&id) {
            id = Id::answer_from(&id.to_string());
        }
        response.file_under(form_id, &id);
        if files.is_empty() && !self.files.has_any(form_id, &id) {
            self.write_response(form_id, &id, &response)?;
        } else {
            self.files.exclusively(|| {
                let placed = self.files.place(form_id, &id, files);
                let written = placed.and_then(|()| Ok(self.write_response(form_id, &id, &response)?));
                let stored = disk::if_there(self.response(form_id, &id))?;
                self.files
                    .keep_only(form_id, &id, stored.iter().flat_map(StoredResponse::files))?;
                written
            })?;
        }
        // Any server may have deleted the form meanwhile, and have looked for its responses already.
        if !self.form_path(form_id).try_exists()? {
            self.remove_responses(form_id)?;
            return Err(Rejection::no_form());
        }
        Ok(id)
    }

    /// A response that is there already keeps its time, unless it says something else.
    fn write_response(&self, form: &Id, id: &Id, response: &StoredResponse) -> io::Result<()> {
        let (path, file) = (self.response_path(form, id), serde_json::to_vec_pretty(response)?);
        if disk::create(&self.incoming, &path, &file)? || self.holds(form, id, response) {
            return Ok(());
        }
        disk::replace(&self.incoming, &path, &file)
    }

    pub fn response(&self, form: &Id, id: &Id) -> io::Result<StoredResponse> {
        let bytes = std::fs::read(self.response_path(form, id))?;
        Ok(StoredResponse {
            answer_id: id.to_string(),
            file_size: bytes.len(),
            ..parse(&bytes)?
        })
    }

    /// Reads one response at a time, leaving out those that were deleted since the index was made.
    pub fn responses<'a>(
        &'a self,
        form: &'a Id,
        ids: impl Iterator<Item = &'a Id> + 'a,
    ) -> impl Iterator<Item = io::Result<StoredResponse>> + 'a {
        ids.filter_map(|id| disk::if_there(self.response(form, id)).transpose())
    }

    pub fn response_ids(&self, form: &Id) -> io::Result<Vec<Id>> {
        let prefix = format!("{form}_");
        let mut ids = Vec::new();
        for entry in disk::if_there(std::fs::read_dir(&self.answers))?.into_iter().flatten() {
            let name = entry?.file_name();
            ids.extend(
                name.to_str()
                    .and_then(|name| Id::answer(name.strip_prefix(&prefix)?.strip_suffix(".json")?)),
            );
        }
        Ok(ids)
    }

    /// Shows each response to `visit` on the way, in no order.
    pub fn index(&self, form: &Id, mut visit: impl FnMut(&StoredResponse)) -> io::Result<Index> {
        let (mut listed, mut unreadable) = (Vec::new(), Vec::new());
        for id in self.response_ids(form)? {
            match disk::if_there(self.response(form, &id)) {
                Ok(Some(response)) => {
                    visit(&response);
                    listed.push(Listed {
                        time: response.time(),
                        id,
                        name: name_hash(&response.name()),
                        file_size: response.file_size,
                    });
                }
                Ok(None) => {}
                Err(_) => unreadable.push(format!("answers/{form}_{id}.json")),
            }
        }
        listed.sort_unstable();
        unreadable.sort();
        Ok(Index { listed, unreadable })
    }

    pub fn remove_response(&self, form: &Id, id: &str) -> Result<(), Rejection> {
        let id = Id::answer(id).ok_or(Rejection::NOT_FOUND)?;
        // The files go first, so that a deletion that fails halfway can be repeated.
        let was_there = self.files.exclusively(|| {
            self.files.keep_only(form, &id, [])?;
            disk::remove(&self.response_path(form, &id))
        });
        if was_there? {
            Ok(disk::sync(&self.answers)?)
        } else {
            Err(Rejection::NOT_FOUND)
        }
    }

    pub(super) fn remove_responses(&self, form: &Id) -> io::Result<()> {
        self.files.remove_form(form)?;
        for id in self.response_ids(form)? {
            disk::remove(&self.response_path(form, &id))?;
        }
        disk::if_there(disk::sync(&self.answers)).map(drop)
    }
}
