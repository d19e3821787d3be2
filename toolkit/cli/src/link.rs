//! A form's link, and what its sender should know about it.

use aqf_form::{Form, LinkFormat, Problem, ProblemCode, Problems};

use crate::args::{Format, Site};

const CHAT_LIMITS: [(usize, &str); 3] = [
    (2000, "Discord"),
    (2048, "Signal, the VS Code terminal"),
    (4000, "Slack, Telegram, WhatsApp"),
];

pub fn make(form: &Form, site: &Site, format: Format) -> Result<(String, Vec<Problem>), Problems> {
    let (spelling, advice) = match format {
        Format::Packed => (LinkFormat::Packed, "Split the form, or send it as a file: aqf file."),
        Format::Plain => (LinkFormat::Plain, "Use the packed format."),
        Format::Json => (LinkFormat::Json, "Use the packed format."),
    };
    let link = aqf_api::link_to(site.address(), &form.fragment(spelling)?);
    let mut warnings = Vec::new();
    if site.chosen().is_none() {
        let message =
            "This link leads to a local site. Name yours with --base or AQF_BASE_URL, or send a file: aqf file.";
        warnings.push(Problem::whole(ProblemCode::LocalSite, message));
    }
    let passed = CHAT_LIMITS.iter().filter(|(limit, _)| link.len() > *limit);
    let apps: Vec<_> = passed.map(|(limit, apps)| format!("{apps} ({limit})")).collect();
    if !apps.is_empty() {
        let message = format!(
            "The link has {} characters: too long for {}. {advice}",
            link.len(),
            apps.join(", ")
        );
        warnings.push(Problem::whole(ProblemCode::LongLink, message));
    }
    Ok((link, warnings))
}
