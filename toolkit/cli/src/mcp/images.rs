//! Puts the person's pictures into a result, so that the model sees them.

use aqf_server::Raster;
use data_encoding::BASE64;
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::Value as Json;

/// Claude Code cuts a result at 25,000 tokens, which sixteen pictures reach.
const MOST_PICTURES: usize = 10;
/// Some hosts of Anthropic's models take 5 MB of base64 a picture.
const MOST_BYTES_EACH: u64 = 3_700_000;
/// Claude Code disconnects at a message of 16 MB.
const MOST_BYTES: u64 = 7_000_000;
/// Anthropic's limit, once a conversation has over twenty pictures.
const LONGEST_SIDE: usize = 2000;

fn picture_at(path: &str) -> Option<ContentBlock> {
    let bytes = std::fs::read(path).ok()?;
    let raster = Raster::of(&bytes).filter(|raster| raster.width.max(raster.height) <= LONGEST_SIDE)?;
    Some(ContentBlock::image(BASE64.encode(&bytes), raster.media_type))
}

/// A result of `wait_for_answers`. Each picture that fits the clients' limits follows its path.
pub fn with_pictures(mut result: CallToolResult) -> CallToolResult {
    let reply = result.structured_content.as_ref().unwrap_or(&Json::Null);
    let answers = reply["answers"]["answers"].as_array().into_iter().flatten();
    let files = answers.filter_map(|answer| answer["files"].as_array()).flatten();
    let (mut shown, mut total) = (Vec::new(), 0);
    for file in files.filter(|file| file["type"].as_str().is_some_and(|kind| kind.starts_with("image/"))) {
        let (path, size) = (
            file["path"].as_str().unwrap_or_default(),
            file["size"].as_u64().unwrap_or(0),
        );
        let fits = shown.len() < MOST_PICTURES && size <= MOST_BYTES_EACH && total + size <= MOST_BYTES;
        if let Some(picture) = fits.then(|| picture_at(path)).flatten() {
            shown.push([ContentBlock::text(format!("The picture at {path}:")), picture]);
            total += size;
        }
    }
    if !shown.is_empty() {
        // Beside structured content, Codex would drop the pictures. The first text holds the same JSON.
        result.structured_content = None;
        result.content.extend(shown.into_iter().flatten());
    }
    result
}
