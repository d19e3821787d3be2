//! The operator's name and legal notice, under every view.

use std::{fs, path::Path};

use anyhow::{Context, Result};

/// The page sets its own `lang`, so styles alone can choose the link's words.
pub struct LegalLabels(pub Vec<(String, String)>);

impl LegalLabels {
    pub fn read(project: &Path) -> Result<Self> {
        let mut labels = Vec::new();
        for entry in fs::read_dir(project.join("content/languages"))? {
            let path = entry?.path();
            let messages: serde_json::Value = serde_json::from_slice(&fs::read(&path)?)?;
            let label = messages["site"]["legalNotice"]
                .as_str()
                .context("a language lacks site.legalNotice")?;
            labels.push((path.file_stem().unwrap_or_default().display().to_string(), label.into()));
        }
        labels.sort();
        Ok(Self(labels))
    }

    pub fn styles(&self) -> String {
        let shown = self
            .0
            .iter()
            .map(|(tag, _)| format!("html[lang={tag}] footer [lang={tag}]"));
        format!(
            "footer{{margin-top:2rem}}footer [lang]{{display:none}}{}{{display:inline}}",
            shown.collect::<Vec<_>>().join(",")
        )
    }
}
