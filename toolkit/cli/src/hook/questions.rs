//! `AskUserQuestion`. The importer reads its input, and gives one question for each, in order.

use anyhow::{Context, Result};
use aqf_form::{Answer, Answers};
use serde_json::{Map, Value as Json, json};

use super::Decision;

pub fn definition(input: &Json) -> Result<Json> {
    let questions = input["questions"]
        .as_array()
        .context("The tool's input has no questions")?;
    Ok(json!({ "questions": questions }))
}

/// The chosen labels and Other's text, as the terminal's dialog joins them.
fn text_of(Answer { entry, .. }: &Answer) -> String {
    let chosen = entry.value.as_list().into_iter().flatten().map(String::as_str);
    let texts = chosen.chain(entry.value.as_text()).chain(entry.other.as_deref());
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(", ")
}

fn refusal(Answers { answers, comment, .. }: &Answers) -> String {
    let mut lines = vec!["The user declined to answer these questions.".to_owned()];
    lines.extend(comment.iter().map(|reason| format!("Their reason: {reason}")));
    for answer in answers.iter().filter(|answer| !answer.entry.defaulted) {
        let said = [
            Some(text_of(answer)).filter(|text| !text.is_empty()),
            answer.entry.note.clone(),
        ];
        lines.extend(
            said.into_iter()
                .flatten()
                .map(|text| format!("On {}: {text}", json!(answer.label))),
        );
    }
    lines.join("\n")
}

pub fn decide(input: &Json, answers: &Answers) -> Decision {
    if answers.status.is_some() {
        return Decision::Deny(refusal(answers));
    }
    let mut updated = input.clone();
    let (mut given, mut annotations) = (Map::new(), Map::new());
    let questions = updated["questions"].as_array_mut().into_iter().flatten();
    for (index, (question, answer)) in questions.zip(&answers.answers).enumerate() {
        // Answers are keyed by the question's text, so an equal text would overwrite the earlier answer.
        let mut key = question["question"].as_str().unwrap_or_default().to_owned();
        while given.contains_key(&key) {
            key = format!("{key} ({})", index + 1);
        }
        question["question"] = key.as_str().into();
        let is_last = index + 1 == answers.answers.len();
        let comment = answers.comment.as_ref().filter(|_| is_last);
        let comment = comment.map(|comment| format!("On all the questions: {comment}"));
        let notes: Vec<_> = answer.entry.note.iter().cloned().chain(comment).collect();
        if !notes.is_empty() {
            annotations.insert(key.clone(), json!({ "notes": notes.join("\n") }));
        }
        given.insert(key, text_of(answer).into());
    }
    // Whatever the model wrote under these keys, the person did not say.
    (updated["answers"], updated["annotations"]) = (given.into(), annotations.into());
    Decision::Allow(updated)
}
