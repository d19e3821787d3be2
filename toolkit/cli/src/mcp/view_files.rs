//! Moves files and pictures between the view and this server. The view can reach us only through tool calls, which
//! hosts limit in size, so everything goes in parts.

use aqf_form::types::MAX_FILE_BYTES;
use aqf_server::NotTaken;
use data_encoding::BASE64;
use rmcp::model::CallToolResult;
use serde_json::{Value as Json, json};

use super::arguments::Arguments;
use super::inline::rejection;
use super::tools::Tools;

/// A result of about 150,000 characters may not reach the view, and a result holds its content twice.
const PART_BYTES: usize = 48 << 10;
/// Leaves room for files that were removed, and may come back with Undo.
const MOST_BYTES: usize = 3 * MAX_FILE_BYTES;

/// The bytes of the files that the person has chosen, by the view's ids. The one that was last used comes last.
#[derive(Default)]
pub struct Uploads(Vec<(String, Vec<u8>)>);

impl Uploads {
    fn get(&self, id: &str) -> Option<&[u8]> {
        self.0.iter().find(|(own, _)| own == id).map(|(_, bytes)| &bytes[..])
    }

    /// Adds a part if it continues the file, so a repeated call does no harm. Gives how many bytes the file has.
    fn append(&mut self, id: &str, offset: usize, part: &[u8]) -> usize {
        let earlier = self.0.extract_if(.., |(own, _)| own == id).next();
        let mut bytes = earlier.map(|(_, bytes)| bytes).unwrap_or_default();
        if offset == bytes.len() && offset + part.len() <= MAX_FILE_BYTES {
            bytes.extend(part);
        }
        let size = bytes.len();
        self.0.push((id.into(), bytes));
        while self.0.iter().map(|(id, bytes)| id.len() + bytes.len()).sum::<usize>() > MOST_BYTES {
            self.0.remove(0);
        }
        size
    }

    /// The bytes of the files that the answer JSON lists, up to the first one that is not whole.
    pub fn bytes_of(&self, answers: &Json) -> Vec<u8> {
        let answers = answers["answers"].as_array().into_iter().flatten();
        let mut all = Vec::new();
        for file in answers.filter_map(|answer| answer["files"].as_array()).flatten() {
            match self.get(file["id"].as_str().unwrap_or_default()) {
                Some(bytes) if file["size"] == bytes.len() && all.len() <= MAX_FILE_BYTES => all.extend(bytes),
                Some(_) | None => break,
            }
        }
        all
    }
}

impl Tools {
    /// With `data`, adds a part to a file. Without it, gives a part of a file, or of a picture's `data:` image.
    pub async fn file_part(&self, arguments: &Arguments) -> CallToolResult {
        let Ok(mut asking) = self.asking(arguments).await else {
            return rejection(&NotTaken::Undelivered);
        };
        let id = arguments.exact_text("id").unwrap_or_default();
        let offset = arguments.number("offset").unwrap_or_default() as usize;
        if let Some(data) = arguments.exact_text("data") {
            let part = BASE64.decode(data.as_bytes()).unwrap_or_default();
            return CallToolResult::structured(json!({ "size": asking.uploads.append(id, offset, &part) }));
        }
        let picture = asking.ticket.form.pictures().get(id).map(String::as_bytes);
        let whole = picture.or(asking.uploads.get(id)).unwrap_or_default();
        let part = whole.get(offset..).and_then(|rest| rest.chunks(PART_BYTES).next());
        CallToolResult::structured(json!({ "size": whole.len(), "data": BASE64.encode(part.unwrap_or_default()) }))
    }
}
