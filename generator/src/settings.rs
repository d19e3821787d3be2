//! What the operator sets, by environment variable. An empty one counts as unset.

use anyhow::{Context, Result, ensure};
use url::Url;

use crate::accent::Colour;

const LONGEST_NAME: usize = 60;

pub struct Settings {
    /// Where the site will stand, as `https://host`; empty when that is not known.
    pub origin: String,
    /// The static site's folder on its host, as `/forms`; empty at the root.
    pub path: String,
    pub name: Option<String>,
    pub accent: Option<Colour>,
    pub legal_url: Option<Url>,
}

impl Settings {
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        fn setting<T>(given: Option<String>, parse: fn(&str) -> Result<T>) -> Result<Option<T>> {
            let given = given.as_deref().map(str::trim).filter(|text| !text.is_empty());
            given.map(parse).transpose()
        }
        Ok(Self {
            origin: setting(variable("SITE_ORIGIN"), origin)?.unwrap_or_default(),
            path: setting(variable("SITE_PATH"), path)?.unwrap_or_default(),
            name: setting(variable("SITE_NAME"), name)?,
            accent: setting(variable("SITE_ACCENT"), accent)?,
            legal_url: setting(variable("SITE_LEGAL_URL"), legal_url)?,
        })
    }
}

fn web_url(text: &str) -> Option<Url> {
    Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
}

fn origin(setting: &str) -> Result<String> {
    // A URL's host may hold quotes and backticks, which would break the guide's examples.
    let is_plain_host = |host: &str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c));
    let is_origin = |url: &Url| {
        url.host_str().is_some_and(is_plain_host)
            && url.as_str().trim_end_matches('/') == url.origin().ascii_serialization()
    };
    let url = web_url(setting).filter(is_origin).with_context(|| {
        format!(
            "SITE_ORIGIN must look like https://forms.example.com; it is {setting:?}. \
             A static site's folder goes in SITE_PATH"
        )
    })?;
    Ok(url.origin().ascii_serialization())
}

fn path(setting: &str) -> Result<String> {
    let folders: Vec<_> = setting.split('/').filter(|folder| !folder.is_empty()).collect();
    let is_plain = |folder: &&str| {
        !folder.starts_with('.') && folder.chars().all(|c| c.is_ascii_alphanumeric() || "._-~".contains(c))
    };
    ensure!(
        folders.iter().all(is_plain),
        "SITE_PATH must look like /forms; it is {setting:?}"
    );
    Ok(folders.iter().map(|folder| format!("/{folder}")).collect())
}

fn name(setting: &str) -> Result<String> {
    ensure!(
        setting.chars().count() <= LONGEST_NAME && !setting.contains(char::is_control),
        "SITE_NAME must be one line of up to {LONGEST_NAME} characters"
    );
    Ok(setting.into())
}

fn accent(setting: &str) -> Result<Colour> {
    Colour::parse(setting).with_context(|| format!("SITE_ACCENT must be a colour like #1d4ed8; it is {setting:?}"))
}

fn legal_url(setting: &str) -> Result<Url> {
    web_url(setting)
        .with_context(|| format!("SITE_LEGAL_URL must look like https://example.com/legal; it is {setting:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_that_could_break_the_page_is_refused_by_name() {
        for (variable, value) in [
            ("SITE_ORIGIN", "forms.example.com"),
            ("SITE_ORIGIN", "https://"),
            ("SITE_ORIGIN", "https://a.example/forms"),
            ("SITE_ORIGIN", "https://a\"<b>"),
            ("SITE_PATH", "/a/../\"b"),
            ("SITE_NAME", "Two\nlines"),
            ("SITE_ACCENT", "red;}"),
            ("SITE_LEGAL_URL", "javascript:alert(1)"),
        ] {
            let refusal = Settings::read(|name| (name == variable).then(|| value.into())).err();
            assert!(
                refusal.is_some_and(|error| error.to_string().starts_with(variable)),
                "{value}"
            );
        }
    }
}
