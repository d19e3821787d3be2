//! `aqf hook`: puts Claude Code's own questions and plans to the person as forms.
//!
//! Claude Code shows its dialog in the terminal beside the hook, and takes the first answer. A hook that prints nothing
//! leaves that dialog as it is, so every failure ends that way.

mod claim;
mod plan;
mod questions;

use std::io::{self, Write};

use anyhow::{Context, Result};
use aqf_form::{Answers, Form, escape_controls};
use aqf_server::{Closing, Folder};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::args::Way;
use crate::output::Exit;
use crate::signals::Stop;
use crate::{browser, input};
use claim::{Claim, Session};

/// What Claude Code writes to a hook's stdin.
#[derive(Deserialize)]
struct Event {
    hook_event_name: String,
    #[serde(default)]
    session_id: String,
    #[serde(flatten)]
    call: ToolCall,
    /// After a batch of calls, each of them.
    #[serde(default)]
    tool_calls: Vec<ToolCall>,
    #[serde(default)]
    cwd: std::path::PathBuf,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ToolCall {
    tool_name: String,
    tool_input: Json,
}

enum Decision {
    /// The tool runs, with this input.
    Allow(Json),
    /// The tool does not run, and the model reads this.
    Deny(String),
}

/// One of the two tools that ask a person. No other tool is ever allowed or denied.
#[derive(Clone, Copy)]
enum Tool {
    Questions,
    Plan,
}

impl ToolCall {
    fn tool(&self) -> Option<Tool> {
        match self.tool_name.as_str() {
            "AskUserQuestion" => Some(Tool::Questions),
            "ExitPlanMode" => Some(Tool::Plan),
            _ => None,
        }
    }

    /// Tells this dialog from the session's others, and is the same once the tool has run.
    fn subject(&self) -> String {
        let questions = self.tool_input["questions"].as_array().into_iter().flatten();
        let texts: Vec<_> = questions.map(|question| &question["question"]).collect();
        json!([self.tool_name, texts]).to_string()
    }
}

impl Event {
    fn form(&self, tool: Tool) -> Result<Form> {
        let (what, mut definition) = match tool {
            Tool::Questions => ("questions", questions::definition(&self.call.tool_input)?),
            Tool::Plan => ("a plan", plan::definition(&self.call.tool_input)?),
        };
        // A notice on a phone shows only the title, and several sessions may be running.
        let project = self.cwd.file_name().map(|name| format!(" in {:.100}", name.display()));
        definition["title"] = format!("Claude Code has {what}{}", project.unwrap_or_default()).into();
        Ok(aqf_form::import_json(definition, &aqf_api::nonce()).form?)
    }

    /// It never holds `updatedPermissions`, so the permission mode is not ours to widen.
    fn output(&self, tool: Tool, answers: &Answers) -> Json {
        let decision = match tool {
            Tool::Questions => questions::decide(&self.call.tool_input, answers),
            Tool::Plan => plan::decide(&self.call.tool_input, answers),
        };
        let mut output = match (self.hook_event_name == "PreToolUse", decision) {
            (false, Decision::Allow(input)) => json!({ "decision": { "behavior": "allow", "updatedInput": input } }),
            (false, Decision::Deny(message)) => json!({ "decision": { "behavior": "deny", "message": message } }),
            (true, Decision::Allow(input)) => json!({ "permissionDecision": "allow", "updatedInput": input }),
            (true, Decision::Deny(why)) => json!({ "permissionDecision": "deny", "permissionDecisionReason": why }),
        };
        output["hookEventName"] = self.hook_event_name.as_str().into();
        json!({ "hookSpecificOutput": output })
    }
}

async fn put_to_person(event: Event, tool: Tool, session: &Session, way: &Way) -> Result<()> {
    let signal = Stop::watch();
    let form = event.form(tool)?;
    let claim: Claim = session
        .claim(&event.call.subject())
        .context("The temporary folder cannot be written")?;
    let stop = async {
        tokio::select! {
            () = claim.lost() => Closing::AnsweredElsewhere,
            () = signal.requested() => Closing::Unanswered,
        }
    };
    let own_claim = claim.clone();
    let deliver = move |answers: &Answers| {
        if !own_claim.is_held() {
            return Err(io::Error::other("it was answered in the terminal"));
        }
        let output = event.output(tool, answers).to_string();
        writeln!(io::stdout(), "{}", escape_controls(&output))
    };
    let outcome = browser::ask(form, way, Folder::default(), stop, deliver).await;
    claim.release();
    outcome.map(drop)
}

pub async fn run(way: &Way) -> Result<Exit> {
    let event: Event = serde_json::from_str(&input::text("-").map_err(aqf_form::Problems::from)?)
        .context("The input is not an event of Claude Code's hooks")?;
    let session = Session::new(&event.session_id);
    match (event.hook_event_name.as_str(), event.call.tool()) {
        ("PermissionRequest" | "PreToolUse", Some(tool)) => put_to_person(event, tool, &session, way).await?,
        ("PostToolUse", Some(_)) => session.close(&event.call.subject()),
        // A call that the person has rejected in the terminal shows up here alone.
        ("PostToolBatch", _) => event.tool_calls.iter().for_each(|call| session.close(&call.subject())),
        _ => {}
    }
    Ok(Exit::Success)
}
