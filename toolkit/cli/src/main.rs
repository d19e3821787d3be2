//! The `aqf` command. Results go to stdout, and everything else to stderr.

mod args;
mod ask;
mod browser;
mod chat;
mod commands;
mod hook;
mod http;
mod input;
mod link;
mod mcp;
mod notify;
mod output;
mod pictures;
mod relay;
mod rounds;
mod signals;
mod telegram;

use std::process::ExitCode;

use anyhow::Result;
use args::{Args, Command};
use clap::{CommandFactory, Parser};
use output::Exit;

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|command| command == "hook") {
        // Claude Code reads any other status as an error, and 2 as an order to block the tool.
        _ = std::panic::catch_unwind(parse_and_run);
        return ExitCode::SUCCESS;
    }
    ExitCode::from(parse_and_run() as u8)
}

fn parse_and_run() -> Exit {
    let outcome = Args::try_parse().map_or_else(|error| Ok(usage_error(&error)), |args| run(args.command));
    outcome.unwrap_or_else(|error| {
        output::note(format_args!("{error:#}"));
        Exit::BadInput
    })
}

/// clap quotes a bad argument as it is, and an argument may be a person's text.
fn usage_error(error: &clap::Error) -> Exit {
    let has_controls = std::env::args_os().any(|argument| {
        let text = argument.to_string_lossy();
        aqf_form::escape_controls(&text) != text
    });
    if !error.use_stderr() {
        error.exit();
    } else if has_controls {
        output::note(error.render().to_string().trim_end());
    } else {
        _ = error.print();
    }
    Exit::Usage
}

fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Link(args) => commands::link(&args),
        Command::Check { form, pictures, json } => commands::check(&form, &pictures, json),
        Command::File {
            form,
            prefill,
            pictures,
            output,
        } => commands::file(&form, &prefill, &pictures, output.as_deref()),
        Command::Decode { link } => commands::decode(&link),
        Command::Read { answers, form, prefill } => commands::read(&answers, &form, &prefill),
        Command::Ask(args) => block_on(ask::run(
            input::form_to_show(&args.form, &args.prefill, &args.pictures)?,
            &args,
        )),
        Command::Rounds(args) => block_on(rounds::run(&args)),
        Command::Hook(way) => block_on(hook::run(&way)),
        Command::Wait(args) => block_on(relay::wait(args.handle, args.files.folder(), args.timeout)),
        Command::Mcp(args) => block_on(mcp::serve(args)),
        Command::Chat(command) => chat::run(command),
        Command::Serve(args) => block_on(commands::serve(args)),
        Command::Skill => output::print(include_str!("../skills/ask-with-forms/SKILL.md").trim_end()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "aqf", &mut script);
            output::print_exactly(&String::from_utf8(script)?)
        }
    }
}

/// Runs a command that uses the network. The others start faster without a runtime.
fn block_on(work: impl Future<Output = Result<Exit>>) -> Result<Exit> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    // A read of stdin cannot be interrupted, so it is not waited for.
    runtime.shutdown_background();
    outcome
}
