//! The site's documents, and the Content-Security-Policy that lets exactly them run.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use minijinja::{Environment, UndefinedBehavior, Value, context};
use pulldown_cmark::{Options, Parser};
use sha2::{Digest, Sha256};
use url::Url;

/// Where the site will stand, as `https://host`; empty when that is not known.
pub struct Origin(String);

impl Origin {
    pub fn parse(setting: &str) -> Result<Self> {
        if setting.trim().is_empty() {
            return Ok(Self(String::new()));
        }
        // A URL's host may hold quotes and backticks, which would break the guide's examples.
        let is_plain_host = |host: &str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c));
        let is_origin = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.host_str().is_some_and(is_plain_host)
                && url.as_str().trim_end_matches('/') == url.origin().ascii_serialization()
        };
        let url = Url::parse(setting).ok().filter(is_origin).with_context(|| {
            format!("SITE_ORIGIN must look like https://forms.example.com, with no path; it is {setting:?}")
        })?;
        Ok(Self(url.origin().ascii_serialization()))
    }
}

pub struct Site {
    pub documents: [(&'static str, String); 3],
    pub policy: String,
}

fn read(project: &Path, path: &str) -> Result<String> {
    fs::read_to_string(project.join(path)).with_context(|| format!("cannot read {path}"))
}

fn fill(project: &Path, name: &str, values: Value) -> Result<String> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_debug(true);
    templates.set_keep_trailing_newline(true);
    Ok(templates.render_named_str(name, &read(project, &format!("content/{name}"))?, values)?)
}

fn guide_markdown(project: &Path, Origin(origin): &Origin, html: bool) -> Result<String> {
    fill(project, "guide.md", context! { origin, html })
}

pub fn render(project: &Path, origin: &Origin) -> Result<Site> {
    let inline = |name: &str| inlinable(read(project, &format!("build/bundles/{name}"))?);
    let markdown = guide_markdown(project, origin, true)?;
    let mut guide = String::new();
    pulldown_cmark::html::push_html(&mut guide, Parser::new_ext(&markdown, Options::ENABLE_TABLES));

    let front = fill(project, "front.html", context! { origin => origin.0 })?;

    let scripts @ [script, late_script, rescue_script] =
        &[inline("page.js")?, inline("late.js")?, inline("not-found.js")?];
    let styles @ [style, plain_style] = &[inline("page.css")?, inline("components.css")?];
    let language_lines = inline("languages.txt")?;
    let languages: Vec<_> = language_lines.lines().filter_map(|line| line.split_once(' ')).collect();
    Ok(Site {
        documents: [
            (
                "index.html",
                fill(
                    project,
                    "page.html",
                    context! { guide, front, script, late_script, languages, style },
                )?,
            ),
            ("llms.txt", guide_markdown(project, origin, false)?),
            (
                "404.html",
                fill(
                    project,
                    "not-found.html",
                    context! { script => rescue_script, style => plain_style },
                )?,
            ),
        ],
        policy: policy(scripts, styles),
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
fn policy(scripts: &[String], styles: &[String]) -> String {
    let hashes = |sources: &[String]| {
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
        guide_markdown(&project, &Origin::parse(origin).unwrap(), false).unwrap()
    }

    #[test]
    fn the_origin_replaces_the_placeholder() {
        assert!(llms_txt("").contains("https://HOST/#id="));
        let guide = llms_txt(" https://forms.example.com/ ");
        assert!(guide.contains("https://forms.example.com/#id="));
        assert!(!guide.contains("HOST"));
    }

    #[test]
    fn an_origin_that_could_break_the_page_is_refused() {
        for setting in [
            "forms.example.com",
            "https://",
            "https://a.example/forms",
            "https://a\"<b>",
        ] {
            assert!(Origin::parse(setting).is_err(), "{setting}");
        }
    }

    #[test]
    fn a_bundle_that_would_end_its_element_is_refused() {
        assert!(inlinable("/* */\nlet a='</SCRIPT>'".into()).is_err());
    }
}
