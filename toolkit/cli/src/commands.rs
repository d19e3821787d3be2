//! The short commands: link, check, file, decode, read and serve.

use std::io::{IsTerminal, stdout};
use std::path::Path;

use anyhow::{Context, Result, bail};
use aqf_api::Report;
use aqf_form::{MAX_DEFINITION_BYTES, escape_controls};
use aqf_server::{Language, Server, Settings};

use crate::args::{Lang, Link, Pictures, Prefill, Serve, create_key};
use crate::input;
use crate::output::{Exit, draw_qr, note, print, print_exactly};
use crate::pictures::PictureReader;

pub fn link(args: &Link) -> Result<Exit> {
    let form = input::form_to_show(&args.form, &args.prefill, &args.pictures)?;
    let (link, warnings) = crate::link::make(&form, &args.site, args.format)?;
    warnings
        .iter()
        .for_each(|warning| note(format_args!("Warning: {warning}")));
    if args.qr {
        draw_qr(&link);
    }
    print(link)
}

pub fn check(form: &str, pictures: &Pictures, as_json: bool) -> Result<Exit> {
    let reader = PictureReader::new(pictures, Some(form));
    let check = |text: String| aqf_api::check(&text, |imported| reader.bring_along(imported));
    let report = input::form_text(form).map_or_else(Report::from, check);
    let Report { problems, warnings } = &report;
    if as_json {
        print(serde_json::to_string_pretty(&report)?)?;
    } else {
        let lines = problems.iter().map(|problem| format!("Problem: {problem}"));
        let lines = lines.chain(warnings.iter().map(|warning| format!("Warning: {warning}")));
        let verdict = problems.is_empty().then(|| "The form is valid.".to_owned());
        print(lines.chain(verdict).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(if problems.is_empty() {
        Exit::Success
    } else {
        Exit::BadInput
    })
}

pub fn file(form: &str, prefill: &Prefill, pictures: &Pictures, output: Option<&Path>) -> Result<Exit> {
    let page = aqf_server::offline_page(&input::form_to_show(form, prefill, pictures)?);
    let Some(path) = output else {
        if stdout().is_terminal() {
            note("Name the file to write, like: --output form.html");
            return Ok(Exit::Usage);
        }
        // The page's policy holds the hash of its script.
        return print_exactly(page.trim_end());
    };
    if same_file::is_same_file(form, path).unwrap_or(false) {
        bail!("{form} holds the form itself, and was left as it is. Name another file.");
    }
    if let Some(source) = prefill
        .sources
        .iter()
        .find(|source| same_file::is_same_file(source, path).unwrap_or(false))
    {
        bail!("{source} holds the prefill, and was left as it is. Name another file.");
    }
    std::fs::write(path, page).with_context(|| format!("Cannot write {}", path.display()))?;
    Ok(Exit::Success)
}

pub fn decode(link: &str) -> Result<Exit> {
    let definition = input::form(link)?.definition();
    let indented = escape_controls(&format!("{definition:#}")).into_owned();
    // What is printed must read again, and indentation counts towards the limit.
    if indented.len() < MAX_DEFINITION_BYTES {
        print(indented)
    } else {
        print(definition)
    }
}

pub fn read(answers: &str, form: &str, prefills: &[String]) -> Result<Exit> {
    if answers == "-" && form == "-" {
        note("Only one of ANSWERS and --form can come from stdin.");
        return Ok(Exit::Usage);
    }
    let prefills = input::prefills(prefills, &[answers, form]).map_err(aqf_form::Problems::from)?;
    let pasted = input::text(answers).map_err(aqf_form::Problems::from)?;
    let form = input::form_text(form).map_err(aqf_form::Problems::from)?;
    let answers = if prefills.is_empty() {
        aqf_api::read_pair(&pasted, &form)?
    } else {
        aqf_api::read_answers(&pasted, |nonce| aqf_api::import_prefilled(&form, &prefills, nonce))?
    };
    print(&answers)?;
    Ok(Exit::after(&answers))
}

pub async fn serve(args: Serve) -> Result<Exit> {
    let settings = Settings {
        site: args.site.address().into(),
        data: args.data,
        host: args.host,
        port: args.port,
        language: match args.lang {
            Lang::De => Language::De,
            Lang::En => Language::En,
        },
        public_origin: args.public_url,
        create_key: create_key(),
        rate: args.rate,
        file_quota: u64::from(args.file_quota) << 20,
    };
    let server = Server::open(settings).await?;
    note(server.greeting()?);
    server.run().await;
    Ok(Exit::Success)
}
