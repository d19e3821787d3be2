//! `ExitPlanMode`: the plan as a review, and a choice that has no suggestion.

use anyhow::{Context, Result};
use aqf_form::{Answers, Edit};
use serde_json::{Value as Json, json};

use super::Decision;

const APPROVE: &str = "Approve";

pub fn definition(input: &Json) -> Result<Json> {
    let plan = input["plan"].as_str().context("The tool's input has no plan")?;
    Ok(json!({ "questions": [
        { "id": "plan", "type": "review", "label": "The plan", "content": plan },
        { "id": "decision", "type": "radio", "label": "Should Claude go ahead?", "required": true, "options": [
            { "label": APPROVE, "description": "Claude starts on the plan, with your changes and comments." },
            { "label": "Send back", "description": "Claude revises the plan, and asks again." },
        ] },
    ] }))
}

/// One item of a list, whose further lines must not start items or headings of their own.
fn item(text: &str) -> String {
    format!("- {}", text.replace('\n', "\n  "))
}

fn comment_on(Edit { was, comment, .. }: &Edit) -> Option<String> {
    Some(format!("On {}: {}", json!(was), comment.as_ref()?))
}

fn change_in(Edit { line, was, now, .. }: &Edit) -> Option<String> {
    Some(match now.as_deref()? {
        "" => format!("Remove {} (line {line}).", json!(was)),
        now => format!("Reword {} (line {line}) to {}.", json!(was), json!(now)),
    })
}

/// All that the person said, as list items. Changes are left out where the new text itself is passed on.
fn remarks(answers: &Answers, with_changes: bool) -> Vec<String> {
    let edits = answers.answers.iter().flat_map(|answer| &answer.entry.edits);
    let marks = edits.flat_map(|edit| [change_in(edit).filter(|_| with_changes), comment_on(edit)]);
    let notes = answers.answers.iter().map(|answer| answer.entry.note.clone());
    let all = marks.chain(notes).chain([answers.comment.clone()]);
    all.flatten().map(|text| item(&text)).collect()
}

pub fn decide(input: &Json, answers: &Answers) -> Decision {
    let value_of = |id| {
        answers
            .answers
            .iter()
            .find(|answer| answer.id == id)?
            .entry
            .value
            .as_text()
    };
    let approved_plan = value_of("plan").filter(|_| answers.status.is_none() && value_of("decision") == Some(APPROVE));
    match approved_plan {
        // Claude Code would take an empty plan for no change, and go ahead with the whole of the old one.
        Some(plan) if !plan.trim().is_empty() => {
            let mut updated = input.clone();
            updated["plan"] = match remarks(answers, false).join("\n") {
                none if none.is_empty() => plan.into(),
                // An approval carries no message, so this is the one way to the model.
                remarks => format!("{}\n\n## Comments from the user\n\n{remarks}\n", plan.trim_end()).into(),
            };
            Decision::Allow(updated)
        }
        Some(_) | None => {
            let lead = match answers.status {
                Some(_) => "The user declined to review the plan. It is not approved.",
                None => "The user sent the plan back. It is not approved. Revise it, and present it again.",
            };
            Decision::Deny([vec![lead.to_owned()], remarks(answers, true)].concat().join("\n"))
        }
    }
}
