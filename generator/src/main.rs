//! Renders `content/` and `build/bundles/` into the files that the Worker embeds, or into a folder for any host.
//!
//! Usage: `aqf-generator [--static] PROJECT_FOLDER OUTPUT_FOLDER`. `docs/deploying.md` lists the `SITE_…` settings.

mod accent;
mod encode;
mod footer;
mod settings;
mod site;

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};
use minijinja::context;
use settings::Settings;
use site::Host;

type Files = Vec<(String, Vec<u8>)>;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let settings = Settings::read(|name| env::var(name).ok())?;
    match arguments.as_slice() {
        [project, output] => write(output.as_ref(), for_worker(project.as_ref(), &settings)?),
        [flag, project, output] if flag == "--static" => {
            write(output.as_ref(), for_any_host(project.as_ref(), &settings)?)
        }
        _ => bail!("usage: aqf-generator [--static] PROJECT_FOLDER OUTPUT_FOLDER"),
    }
}

fn for_worker(project: &Path, settings: &Settings) -> Result<Files> {
    let site = site::render(project, settings, Host::Worker)?;
    let mut files = vec![("policy".to_owned(), site.policy.into_bytes())];
    for (name, text) in &site.documents {
        files.extend(encode::variants(name, text)?);
    }
    Ok(files)
}

fn for_any_host(project: &Path, settings: &Settings) -> Result<Files> {
    let site = site::render(project, settings, Host::Static)?;
    let headers = site::fill(
        project,
        "headers.txt",
        context! { policy => site.policy, path => settings.path },
    )?;
    let files = site.documents.into_iter().chain([("_headers", headers)]);
    Ok(files.map(|(name, text)| (name.into(), text.into_bytes())).collect())
}

fn write(output: &Path, files: Files) -> Result<()> {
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
