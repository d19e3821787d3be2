//! Reads the pictures that a form names by path.
//!
//! A form may come from anywhere, and its pictures go to whoever opens it. So only real images are read, and only from
//! a few folders.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use aqf_form::{Imported, Picture};
use aqf_server::Raster;
use data_encoding::{BASE64, HEXLOWER};
use sha2::{Digest, Sha256};
use url::Url;

use crate::args::Pictures;

/// For all of a form's pictures together.
const MOST_BYTES: usize = 12 << 20;
const ID_BYTES: usize = 12;

pub struct PictureReader {
    /// Where a relative path may start, in order.
    bases: Vec<PathBuf>,
    /// With all links resolved.
    allowed: Vec<PathBuf>,
}

/// Whether the text is a document whose root element is `svg`.
fn is_svg(bytes: &[u8]) -> bool {
    let text = std::str::from_utf8(bytes).unwrap_or_default();
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    let prologue = [("<?", "?>"), ("<!--", "-->"), ("<!DOCTYPE svg", ">")];
    while let Some((_, end)) = prologue.iter().find(|(start, _)| rest.starts_with(start)) {
        rest = rest.split_once(end).map_or("", |(_, after)| after.trim_start());
    }
    rest.starts_with("<svg")
}

fn media_type_of(bytes: &[u8]) -> Result<&'static str, String> {
    match Raster::of(bytes) {
        Some(raster) if raster.is_safe_to_show() => Ok(raster.media_type),
        Some(Raster { width, height, .. }) => Err(format!(
            "has {width} by {height} pixels. Scale it down to at most 50 megapixels."
        )),
        None if is_svg(bytes) => Ok("image/svg+xml"),
        None => Err("is not a PNG, JPEG, GIF, WebP or SVG image.".into()),
    }
}

fn unreadable(error: io::Error) -> String {
    format!("cannot be read: {error}.")
}

impl PictureReader {
    /// `form` is the command's argument, which may name the form's file.
    pub fn new(args: &Pictures, form: Option<&str>) -> Self {
        let form_file = form.map(Path::new).filter(|path| path.is_file());
        let of_form = form_file.and_then(|path| Some(path.canonicalize().ok()?.parent()?.to_owned()));
        let bases: Vec<_> = of_form.into_iter().chain(std::env::current_dir().ok()).collect();
        // Programs write to /tmp on macOS too, where the user's own temporary folder is another.
        let temporary = [
            Some(std::env::temp_dir()),
            cfg!(target_os = "macos").then(|| "/tmp".into()),
        ];
        // Desktop apps start their MCP servers in the root, which would allow everything.
        let usual = bases.iter().filter(|folder| folder.parent().is_some()).cloned();
        let allowed = usual.chain(temporary.into_iter().flatten()).chain(args.folders());
        Self {
            allowed: allowed.filter_map(|folder| folder.canonicalize().ok()).collect(),
            bases,
        }
    }

    fn find(&self, source: &str) -> Result<PathBuf, String> {
        let as_url = Url::parse(source).ok().filter(|url| url.scheme() == "file");
        let path = as_url.and_then(|url| url.to_file_path().ok()).unwrap_or(source.into());
        // On Windows, merely looking at such a path would log in to another machine.
        if path.to_string_lossy().replace('\\', "/").starts_with("//") {
            return Err("is on another machine. Copy it here first.".into());
        }
        let found = self
            .bases
            .iter()
            .map(|base| base.join(&path))
            .find(|path| path.exists());
        let real = found.unwrap_or(path).canonicalize().map_err(unreadable)?;
        if !self.allowed.iter().any(|folder| real.starts_with(folder)) {
            return Err(
                "lies outside the form's folder, the working directory and the temporary folder. \
                        Copy it into one of them, or allow its folder with --pictures-from."
                    .into(),
            );
        }
        if real.is_file() {
            Ok(real)
        } else {
            Err("is not a file.".into())
        }
    }

    fn read(&self, source: &str) -> Result<(Picture, usize), String> {
        let (file, mut bytes) = (File::open(self.find(source)?).map_err(unreadable)?, Vec::new());
        file.take(MOST_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        let picture = Picture {
            data: format!("data:{};base64,{}", media_type_of(&bytes)?, BASE64.encode(&bytes)),
            id: HEXLOWER.encode(&Sha256::digest(&bytes)[..ID_BYTES]),
        };
        Ok((picture, bytes.len()))
    }

    /// Adds the form's pictures to it.
    pub fn bring_along(&self, mut imported: Imported) -> Imported {
        let Ok(form) = imported.form else { return imported };
        let (mut counted, mut total) = (HashSet::new(), 0);
        let mut with_pictures = form.with_pictures(|source| {
            let (picture, bytes) = self.read(source)?;
            if !counted.contains(&picture.id) {
                if total + bytes > MOST_BYTES {
                    return Err("takes the form's pictures over 12 MB. Scale them down, or save them as JPEG.".into());
                }
                total += bytes;
                counted.insert(picture.id.clone());
            }
            Ok(picture)
        });
        imported.form = with_pictures.form;
        imported.warnings.append(&mut with_pictures.warnings);
        imported
    }
}
