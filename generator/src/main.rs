//! Renders `content/` and `build/bundles/` into the files that the Worker embeds.
//!
//! Usage: `aqf-generator PROJECT_FOLDER OUTPUT_FOLDER`. `SITE_ORIGIN` puts the real origin into the guide.

mod encode;
mod site;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [project, output] = arguments.as_slice() else {
        bail!("usage: aqf-generator PROJECT_FOLDER OUTPUT_FOLDER");
    };
    let origin = site::Origin::parse(&env::var("SITE_ORIGIN").unwrap_or_default())?;
    let site = site::render(project, &origin)?;

    let mut files = vec![("policy".to_owned(), site.policy.into_bytes())];
    for (name, text) in &site.documents {
        files.extend(encode::variants(name, text)?);
    }
    fs::create_dir_all(output)?;
    for (name, bytes) in files {
        let path = output.join(name);
        // An untouched file spares cargo a rebuild of the Worker.
        if fs::read(&path).ok().as_ref() != Some(&bytes) {
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}
