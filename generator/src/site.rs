//! The site's documents, and the Content-Security-Policy that lets exactly them run.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use minijinja::{Environment, UndefinedBehavior, Value, context};
use pulldown_cmark::{Options, Parser};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::accent;
use crate::footer::LegalLabels;
use crate::settings::Settings;

const USUAL_NAME: &str = "Agent Question Forms";

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    /// Sends the policy as a header, and serves from the root.
    Worker,
    /// May send no header of ours.
    Static,
}

pub struct Site {
    pub documents: [(&'static str, String); 3],
    pub policy: String,
}

/// One of the page's script elements.
#[derive(Deserialize, Serialize)]
struct Script {
    text: String,
    /// Makes it a block of sentences in this language, which does not run.
    language: Option<String>,
}

fn read(project: &Path, path: &str) -> Result<String> {
    fs::read_to_string(project.join(path)).with_context(|| format!("cannot read {path}"))
}

pub fn fill(project: &Path, name: &str, values: Value) -> Result<String> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_debug(true);
    templates.set_keep_trailing_newline(true);
    Ok(templates.render_named_str(name, &read(project, &format!("content/{name}"))?, values)?)
}

/// What every template may use.
fn about_site(settings: &Settings, host: Host) -> Value {
    let is_static = host == Host::Static;
    context! {
        origin => settings.origin,
        path => if is_static { settings.path.as_str() } else { "" },
        // A static site built without an origin or a path may be put in any folder, so its links must be relative.
        has_unknown_address => is_static && settings.origin.is_empty() && settings.path.is_empty(),
        name => settings.name.as_deref().unwrap_or(USUAL_NAME),
    }
}

/// What the settings add to each page: styles, and a footer.
fn branding(project: &Path, settings: &Settings) -> Result<(String, String)> {
    let tokens = read(project, "runtime/styles/tokens.css")?;
    let colours = settings.accent.map(|accent| accent::styles(accent, &tokens));
    let colours = colours.transpose()?.unwrap_or_default();
    if settings.name.is_none() && settings.legal_url.is_none() {
        return Ok((colours, String::new()));
    }
    let labels = LegalLabels::read(project)?;
    let legal_url = settings.legal_url.as_ref().map(url::Url::as_str);
    let values = context! { name => settings.name, legal_url, labels => labels.0 };
    Ok((colours + &labels.styles(), fill(project, "footer.html", values)?))
}

pub fn render(project: &Path, settings: &Settings, host: Host) -> Result<Site> {
    let site = about_site(settings, host);
    let render = |name: &str, values: Value| fill(project, name, context! { ..values, ..site.clone() });
    let inline = |name: &str| inlinable(read(project, &format!("build/bundles/{name}"))?);

    let markdown = render("guide.md", context! { html => true })?;
    let mut guide = String::new();
    pulldown_cmark::html::push_html(&mut guide, Parser::new_ext(&markdown, Options::ENABLE_TABLES));
    let front = render("front.html", context! {})?;
    let scripts: Vec<Script> = serde_json::from_str(&inline("page-scripts.txt")?)?;
    let rescue_script = inline("not-found.js")?;
    let code = scripts.iter().filter(|script| script.language.is_none());
    let code: Vec<_> = code.map(|script| &script.text).chain([&rescue_script]).collect();

    let (own_styles, footer) = branding(project, settings)?;
    let [style, plain_style] = &[inline("page.css")?, inline("components.css")?].map(|css| css + &own_styles);
    let start_style = &inline("start.css")?;
    let policy = policy(&code, &[style, start_style, plain_style]);
    // A policy that stands in the page cannot forbid framing.
    let own_policy = (host == Host::Static).then(|| policy.replace("frame-ancestors 'none'; ", ""));
    let head = |is_start_page: bool| render("head.html", context! { policy => own_policy, is_start_page });

    let page = context! { head => head(true)?, guide, front, scripts, style, start_style, footer };
    let not_found = context! { head => head(false)?, script => rescue_script, style => plain_style, footer };
    Ok(Site {
        documents: [
            ("index.html", render("page.html", page)?),
            ("llms.txt", render("guide.md", context! { html => false })?),
            ("404.html", render("not-found.html", not_found)?),
        ],
        policy,
    })
}

/// A bundle without its "generated" line, checked for text that would end its element early.
fn inlinable(bundle: String) -> Result<String> {
    let code = bundle
        .split_once('\n')
        .context("a bundle lacks its first line")?
        .1
        .trim();
    let lower = code.to_ascii_lowercase();
    ensure!(
        !["</script", "</style", "<!--"].iter().any(|end| lower.contains(end)),
        "a bundle cannot be inlined"
    );
    Ok(code.to_owned())
}

/// Loosening this changes the privacy promise. Hashes alone, because Cloudflare can copy a nonce onto what it
/// injects.
fn policy(scripts: &[&String], styles: &[&String]) -> String {
    let hashes = |sources: &[&String]| {
        let hash = |source| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(source)));
        sources.iter().map(hash).collect::<Vec<_>>().join(" ")
    };
    format!(
        "default-src 'none'; script-src {}; style-src {}; img-src data:; connect-src 'none'; form-action 'none'; \
         frame-ancestors 'none'; base-uri 'none'; require-trusted-types-for 'script'; trusted-types 'none'",
        hashes(scripts),
        hashes(styles)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn llms_txt(origin: &str) -> String {
        let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let settings = Settings::read(|name| (name == "SITE_ORIGIN").then(|| origin.into())).unwrap();
        let values = context! { html => false, ..about_site(&settings, Host::Worker) };
        fill(&project, "guide.md", values).unwrap()
    }

    #[test]
    fn the_origin_replaces_the_placeholder() {
        assert!(llms_txt("").contains("https://HOST/#id="));
        let guide = llms_txt(" https://forms.example.com/ ");
        assert!(guide.contains("https://forms.example.com/#id="));
        assert!(!guide.contains("HOST"));
    }

    #[test]
    fn a_bundle_that_would_end_its_element_is_refused() {
        assert!(inlinable("/* */\nlet a='</SCRIPT>'".into()).is_err());
    }
}
