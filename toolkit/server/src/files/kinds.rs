//! What kind of file some bytes are. A sender's word for it counts only where it can do no harm.

use aqf_form::types::{MAX_PIXELS, SentFile};
use imagesize::ImageType;

const UNKNOWN_TYPE: &str = "application/octet-stream";

/// The pictures that every browser and every model takes, with their extensions.
const RASTERS: [(ImageType, &str, &str); 4] = [
    (ImageType::Png, "image/png", "png"),
    (ImageType::Jpeg, "image/jpeg", "jpg"),
    (ImageType::Gif, "image/gif", "gif"),
    (ImageType::Webp, "image/webp", "webp"),
];

/// The extensions that a saved file keeps. Opening such a file runs no script, and no tool loads one by itself.
const HARMLESS_EXTENSIONS: [&str; 27] = [
    "csv", "docx", "eml", "gz", "ics", "json", "log", "m4a", "md", "mov", "mp3", "mp4", "odp", "ods", "odt", "ogg",
    "pdf", "pptx", "tar", "tsv", "txt", "vcf", "wav", "webm", "xlsx", "yaml", "zip",
];

/// A PNG, JPEG, GIF or WebP picture, as its header describes it.
#[derive(Clone, Copy)]
pub struct Raster {
    /// Such as `image/png`.
    pub media_type: &'static str,
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
}

impl Raster {
    /// Reads the start of a file. Nothing is decoded.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let (kind, size) = (imagesize::image_type(bytes).ok()?, imagesize::blob_size(bytes).ok()?);
        let (_, media_type, _) = RASTERS.into_iter().find(|(known, ..)| *known == kind)?;
        Some(Self {
            media_type,
            width: size.width,
            height: size.height,
        })
    }

    /// Whether it can be decoded in a sane amount of memory.
    pub fn is_safe_to_show(&self) -> bool {
        (1..=MAX_PIXELS).contains(&self.width.saturating_mul(self.height))
    }
}

pub(crate) fn is_raster_type(media_type: &str) -> bool {
    RASTERS.iter().any(|(_, known, _)| *known == media_type)
}

/// The type of a file that is no safe picture: the one that its sender gave, unless that claims otherwise.
pub(super) fn other_type(claimed: &str) -> String {
    let is_token = |part: &str| {
        (1..=100).contains(&part.len())
            && part
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b".+-".contains(&byte))
    };
    let claimed = claimed.to_ascii_lowercase();
    let is_type = claimed
        .split_once('/')
        .is_some_and(|(kind, subtype)| is_token(kind) && is_token(subtype));
    if is_type && !is_raster_type(&claimed) {
        claimed
    } else {
        UNKNOWN_TYPE.into()
    }
}

/// The extension under which a checked file is saved.
pub(crate) fn extension_of(file: &SentFile) -> &'static str {
    let of_picture = RASTERS.iter().find(|(_, known, _)| *known == file.media_type);
    let own = file.name.rsplit_once('.').map_or("", |(_, extension)| extension);
    let harmless = HARMLESS_EXTENSIONS
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(own));
    of_picture
        .map(|(.., extension)| *extension)
        .or(harmless)
        .unwrap_or("bin")
}
