//! `aqf rounds`, the hidden command behind the packages' `ask()`. Both directions carry one JSON value a line.
//!
//! The package writes a form. We reply `{"link"}`, and later `{"answers"}`. If its model refuses those, the package
//! writes the next form, and the person's page moves on to it. Otherwise it closes our stdin. Closing it earlier closes
//! the form, so a program that is cancelled or killed leaves none open. A failure is `{"error"}`.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use aqf_form::{Answers, Form, Imported, ProblemCode};
use aqf_server::{Closing, Outcome};
use serde_json::{Value as Json, json};
use tokio::io::{AsyncBufReadExt, BufReader, Lines, Stdin};
use tokio::time::sleep;

use crate::args::Rounds;
use crate::browser::{Host, Open};
use crate::output::{Exit, note};
use crate::pictures::PictureReader;

type Input = Lines<BufReader<Stdin>>;

fn reply(message: Json) -> io::Result<()> {
    writeln!(io::stdout(), "{message}")
}

async fn next_form(input: &mut Input, args: &Rounds) -> Result<Option<Form>> {
    let Some(line) = input.next_line().await? else {
        return Ok(None);
    };
    let imported = aqf_form::import(&line, &aqf_api::nonce());
    let Imported { form, warnings, .. } = PictureReader::new(&args.pictures, None).bring_along(imported);
    for warning in warnings
        .iter()
        .filter(|warning| warning.code == ProblemCode::BadPicture)
    {
        note(format_args!("Warning: {warning}"));
    }
    Ok(Some(form?))
}

/// Takes nothing from the input, since the next form may come before we have learnt of the answers to this one.
async fn end_of(input: &mut Input) {
    if input.get_mut().fill_buf().await.is_ok_and(|bytes| !bytes.is_empty()) {
        std::future::pending().await
    }
}

/// `answered` is the form whose page waits to hear what became of its answers.
async fn ask_in_rounds<'a>(
    host: &'a Host,
    first: Form,
    input: &mut Input,
    args: &Rounds,
    answered: &mut Option<Open<'a>>,
) -> Result<Exit> {
    let mut time_out = std::pin::pin!(sleep(args.timeout.unwrap_or(Duration::MAX)));
    let mut next = Some(first);
    while let Some(form) = next {
        let title = form.title().to_owned();
        let mut open = host
            .open(form, args.files.folder(), |answers: &Answers| {
                reply(json!({ "answers": answers }))
            })
            .await?;
        // If the package has gone, stdin ends in a moment, which closes the form.
        _ = reply(json!({ "link": open.url() }));
        args.way.notices.notifier().send_meanwhile(&title, open.url());
        match answered.take() {
            Some(earlier) => earlier.finish(Some(&open)).await,
            None => open.show_in_browser(&args.way),
        }
        let stop = async {
            tokio::select! {
                () = &mut time_out => {}
                () = end_of(input) => {}
            }
            Closing::Unanswered
        };
        if !matches!(open.outcome(stop).await?, Outcome::Answered(_)) {
            return Ok(Exit::TimedOut);
        }
        *answered = Some(open);
        next = next_form(input, args).await?;
    }
    Ok(Exit::Success)
}

async fn serve(args: &Rounds) -> Result<Exit> {
    let mut input = BufReader::new(tokio::io::stdin()).lines();
    let Some(first) = next_form(&mut input, args).await? else {
        return Ok(Exit::TimedOut);
    };
    let host = Host::new(&args.way, first.title()).await?;
    let mut answered = None;
    let exit = ask_in_rounds(&host, first, &mut input, args, &mut answered).await;
    if let Some(last) = answered {
        last.finish(None).await;
    }
    host.close().await;
    exit
}

pub async fn run(args: &Rounds) -> Result<Exit> {
    serve(args).await.or_else(|error| {
        reply(json!({ "error": format!("{error:#}") }))?;
        Ok(Exit::BadInput)
    })
}
