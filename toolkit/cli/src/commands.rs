//! The short commands: link, check, decode, read and serve.

use anyhow::Result;
use aqf_form::{Form, Imported, MAX_DEFINITION_BYTES, Problem};
use aqf_server::{Language, Server, Settings};

use crate::args::{Lang, Link, Serve, create_key};
use crate::input;
use crate::output::{Exit, draw_qr, note, print, printable};

pub fn link(args: &Link) -> Result<Exit> {
    let (link, warnings) = crate::link::make(&input::form(&args.form)?, &args.site, args.format)?;
    warnings
        .iter()
        .for_each(|warning| note(format_args!("Warning: {warning}")));
    if args.qr {
        draw_qr(&link);
    }
    print(link)
}

pub fn check(form: &str, as_json: bool) -> Result<Exit> {
    let spare_id = input::spare_id();
    let text = input::text(form);
    let imported = text
        .clone()
        .map_or_else(Imported::from, |text| aqf_form::import(&text, &spare_id));
    let mut warnings = imported.warnings;
    if imported.form.is_ok() && text.is_ok_and(|text| page_would_refuse(&text)) {
        let message = "This was converted, and the page would refuse it as it is. Make its link with aqf link.";
        warnings.push(Problem::new("converted", "", message));
    }
    if imported.form.as_ref().is_ok_and(|form| form.id == spare_id) {
        warnings.push(Problem::new(
            "missing",
            "/id",
            "The page needs an id. aqf gives this form a random one each time.",
        ));
    }
    let problems = imported.form.err().map(|problems| problems.0).unwrap_or_default();
    if as_json {
        print(format_args!(
            "{:#}",
            serde_json::json!({ "problems": problems, "warnings": warnings })
        ))?;
    } else {
        let lines = problems.iter().map(|problem| format!("Problem: {problem}"));
        let lines = lines.chain(warnings.iter().map(|warning| format!("Warning: {warning}")));
        let verdict = problems.is_empty().then(|| "The form is valid.".to_owned());
        print(printable(lines.chain(verdict).collect::<Vec<_>>().join("\n")))?;
    }
    Ok(if problems.is_empty() {
        Exit::Success
    } else {
        Exit::BadInput
    })
}

/// A missing id has a warning of its own.
fn page_would_refuse(text: &str) -> bool {
    Form::from_link(text).is_err_and(|problems| problems.0.iter().any(|problem| problem.pointer != "/id"))
}

pub fn decode(link: &str) -> Result<Exit> {
    let definition = input::form(link)?.definition();
    let indented = format!("{definition:#}");
    // What is printed must read again, and indentation counts towards the limit.
    if indented.len() < MAX_DEFINITION_BYTES {
        print(indented)
    } else {
        print(definition)
    }
}

pub fn read(answers: &str, form: &str) -> Result<Exit> {
    if answers == "-" && form == "-" {
        note("Only one of ANSWERS and --form can come from stdin.");
        return Ok(Exit::Usage);
    }
    let pasted = input::text(answers).map_err(aqf_form::Problems::from)?;
    let answers = input::answers(&pasted, |id| input::import(form, id))?;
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
    };
    let server = Server::open(settings).await?;
    note(server.greeting()?);
    server.run().await;
    Ok(Exit::Success)
}
