//! Forms that an agent puts to one person: `asks/{id}.json` holds the form, and `asks/{id}.end.json` what became of it.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use aqf_form::Form;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Store, disk, parse};
use crate::ids::Id;

/// From the last thing that happened to an asking.
const LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Whoever writes this first decides. `receipt` is a hash by which the request that brought the answers is known again.
#[derive(Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub(crate) enum Ending {
    Answered { answers: Json, receipt: String },
    Delivered { receipt: String },
    Withdrawn,
}

#[derive(Default)]
pub(crate) struct Asking {
    /// Gone once the answers are delivered, or the asker has given up.
    pub form: Option<Form>,
    pub ending: Option<Ending>,
}

fn read<T: DeserializeOwned>(path: PathBuf) -> io::Result<Option<T>> {
    let bytes = disk::if_there(std::fs::read(path))?;
    Ok(bytes.map(|bytes| parse(&bytes)).transpose()?)
}

impl Store {
    fn asking_paths(&self, id: &Id) -> [PathBuf; 2] {
        ["json", "end.json"].map(|extension| self.asks.join(format!("{id}.{extension}")))
    }

    pub fn add_asking(&self, id: &Id, form: &Form) -> io::Result<()> {
        let [path, _] = self.asking_paths(id);
        disk::make_private_folder(&self.asks)?;
        disk::create(&self.incoming, &path, form.definition().to_string().as_bytes()).map(drop)
    }

    pub fn asking(&self, id: &Id) -> io::Result<Asking> {
        self.expire(id)?;
        // In this order, since the ending is written before the form goes.
        let [form, ending] = self.asking_paths(id);
        Ok(Asking {
            form: read(form)?,
            ending: read(ending)?,
        })
    }

    /// False if it had ended already.
    pub fn end_asking(&self, id: &Id, ending: &Ending) -> io::Result<bool> {
        let [form, path] = self.asking_paths(id);
        let is_first = disk::create(&self.incoming, &path, &serde_json::to_vec(ending)?)?;
        if is_first && matches!(ending, Ending::Withdrawn) {
            disk::remove(&form)?;
        }
        Ok(is_first)
    }

    /// Leaves nothing of the form or its answers.
    pub fn mark_delivered(&self, id: &Id, receipt: String) -> io::Result<()> {
        let [form, path] = self.asking_paths(id);
        disk::replace(
            &self.incoming,
            &path,
            &serde_json::to_vec(&Ending::Delivered { receipt })?,
        )?;
        disk::remove(&form)?;
        disk::sync(&self.asks)
    }

    fn expire(&self, id: &Id) -> io::Result<()> {
        let paths = self.asking_paths(id);
        let last_change = paths
            .iter()
            .filter_map(|path| path.metadata().ok()?.modified().ok())
            .max();
        if last_change.is_some_and(|time| time.elapsed().is_ok_and(|age| age > LIFETIME)) {
            // The form goes first, or it would be open again for a moment.
            for path in paths {
                disk::remove(&path)?;
            }
        }
        Ok(())
    }

    pub fn expire_askings(&self) -> io::Result<()> {
        for entry in disk::if_there(std::fs::read_dir(&self.asks))?.into_iter().flatten() {
            let name = entry?.file_name();
            if let Some(id) = name.to_str().and_then(|name| Id::asking(name.split('.').next()?)) {
                self.expire(&id)?;
            }
        }
        Ok(())
    }
}
