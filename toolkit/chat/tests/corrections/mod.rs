//! Prefills, tables and reviews.

use super::*;

fn start_sample(name: &str) -> (Chat, Step) {
    let path = format!("{}/../../tests/forms/correct/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let definition = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    Chat::start(setup(definition), 0)
}

fn tap_all(chat: &mut Chat, taps: &[&str]) -> Step {
    let steps: Vec<_> = taps.iter().map(|data| chat.tap(&format!("form:{data}"), 0)).collect();
    steps.into_iter().next_back().unwrap()
}

/// The number of changes, and each answer that is not `unchanged`, without its label.
fn changes(chat: &mut Chat) -> (Json, Vec<Json>) {
    let submitted = json!(chat.tap("form:submit", 0).answers.expect("it is submitted"));
    let mut answers = submitted["answers"].as_array().unwrap().clone();
    answers.retain(|answer| answer["unchanged"] != true);
    for answer in &mut answers {
        answer.as_object_mut().unwrap().shift_remove("label");
    }
    (submitted["changes"].clone(), answers)
}

fn still_open(chat: &mut Chat) -> String {
    message(&chat.tap("form:submit", 0), "notice").text.clone()
}

#[test]
fn a_prefill_is_shown_in_full_and_is_kept_changed_or_restored() {
    let (mut chat, opening) = start_sample("draft-mail");
    let body = message(&opening, "question:body");
    assert!(body.text.contains("Prefilled: Dear customer,") && body.text.ends_with("Kind regards,\nSupport"));
    assert_eq!(labels(body), [["Change your answer"], ["✓ Keep"]]);
    assert!(chat.say("Looks fine", None, 0).actions.is_empty());

    assert_eq!(ack(&chat.tap("form:body:prefill:keep", 0)), "Kept as it is.");
    let changed = chat.say("a@b.example", Some("question:to"), 0);
    assert_eq!(
        message(&changed, "question:to").text,
        "1. To\nPrefilled: customer@example.org\nYour answer: a@b.example"
    );
    assert_eq!(labels(message(&changed, "question:to"))[1], ["Restore"]);
    chat.say("Oops", Some("question:subject"), 0);
    tap_all(&mut chat, &["subject:prefill:restore", "to:prefill:keep", "send:yes"]);
    assert_eq!(
        json!(changes(&mut chat)),
        json!([1, [{ "id": "to", "value": "a@b.example", "was": "customer@example.org" }, { "id": "send", "value": true }]])
    );
}

#[test]
fn a_faulty_prefill_must_be_mended() {
    let (mut chat, opening) = start(json!([
        { "id": "n", "type": "number", "label": "N", "prefill": "1O5.59" },
        { "id": "m", "type": "multiselect", "label": "M", "options": ["a", "b", "c"], "max": 1, "prefill": ["a", "b", "c"] },
    ]));
    let number = message(&opening, "question:n");
    assert!(number.text.contains("⚠ Type a number") && !labels(number).concat().contains(&"✓ Keep"));
    assert_eq!(
        ack(&chat.tap("form:n:prefill:keep", 0)),
        "Type a number, like 12 or 3.5."
    );
    assert!(still_open(&mut chat).contains("1. N — Type a number, like 12 or 3.5.\n2. M — Choose at most 1."));
    chat.say("105.59", None, 0);
    tap_all(&mut chat, &["m:toggle:a", "m:toggle:c"]);
    assert_eq!(submit(&mut chat), json!({ "n": "105.59", "m": ["b"] }));
}

#[test]
fn what_is_readonly_is_only_shown_and_a_prefilled_choice_counts_as_made() {
    let (mut chat, opening) = start(json!([
        { "id": "t", "type": "text", "label": "T", "prefill": "Fixed", "readonly": true },
        { "id": "y", "type": "yesno", "label": "Y", "prefill": false, "readonly": true },
        { "id": "g", "type": "grid", "label": "G", "options": ["keep", "drop"], "prefill": "keep", "rows": ["a", "b"] },
    ]));
    assert_eq!(
        [&opening.actions[1].text, &opening.actions[2].text],
        ["1. T\nFixed", "2. Y\nNo"]
    );
    assert!(opening.actions[1].buttons.is_empty() && opening.actions[2].buttons.is_empty());
    assert_eq!(labels(message(&opening, "question:g.a"))[0], ["✓ keep", "drop"]);
    assert_eq!(
        ack(&chat.tap("form:y:yes", 0)),
        "This button is not part of the open form."
    );
    for (text, replied) in [("New", Some("question:t")), ("Yes", None), ("drop", None)] {
        assert!(chat.say(text, replied, 0).actions.is_empty(), "{text}");
    }
    chat.tap("form:g.b:drop", 0);
    assert_eq!(
        json!(changes(&mut chat)),
        json!([1, [{ "id": "g.b", "value": "drop", "was": "keep" }]])
    );
}

#[test]
fn a_table_is_one_message_that_is_edited_in_place() {
    let (mut chat, opening) = start_sample("receipts");
    assert_eq!(
        outline(&opening),
        [
            "Send header",
            "Send question:r",
            "Send table:r",
            "Send question:book",
            "Send submit"
        ]
    );
    let list = message(&opening, "table:r");
    assert!(
        list.text
            .starts_with("Receipt\n1: 2026-12-01 · Harbour Hotel · 131.60 · Travel\n2: ")
    );
    assert_eq!(
        labels(list)[1..],
        [vec!["6", "7", "8", "9", "10"], vec!["More ›"], vec!["Add another"]]
    );

    let cell = tap_all(&mut chat, &["r:open:3", "r.3.amount:cell:open"]);
    assert_eq!(outline(&cell), ["Ack question:r.3.amount", "Edit table:r"]);
    let total_in = |action: &Action| action.text.rsplit_once("total: ").unwrap().1.parse::<f64>().unwrap();
    let typed = chat.say("18.22", Some("table:r"), 0);
    let entry = message(&typed, "table:r");
    assert!(entry.text.starts_with("Receipt 3 (changed)\n") && entry.text.contains("\n✎ Amount (EUR): 18.22\n"));
    assert!((total_in(entry) - total_in(list) - 1.0).abs() < 1e-6);

    tap_all(&mut chat, &["r.3.merchant:cell:open", "r:open:3"]);
    assert!(chat.say("Not for the cell that was left", None, 0).actions.is_empty());
    tap_all(
        &mut chat,
        &[
            "r:remove:12",
            "r:remove:12",
            "r:remove:11",
            "r:restore:11",
            "r:remove:2",
        ],
    );
    let list = tap_all(&mut chat, &["book:yes", "r.18.category:Travel", "r:open:12", "r:list"]);
    assert_eq!(labels(message(&list, "table:r"))[0], ["11", "✗ 12", "13", "14", "15"]);
    assert_eq!(
        json!(changes(&mut chat)),
        json!([4, [{ "id": "r", "value": "23", "removed": [2, 12] }, { "id": "r.3.amount", "value": "18.22", "was": "17.22" },
            { "id": "r.18.category", "value": "Travel", "was": "" }, { "id": "book", "value": true }]])
    );
}

fn desk_and_lamp(more: Json) -> Json {
    let mut table = json!({ "id": "t", "type": "repeat", "label": "Line", "prefill": [{ "item": "Desk" }, { "item": "Lamp" }],
        "questions": [
            { "id": "item", "type": "text", "label": "Item", "required": true },
            { "id": "paid", "type": "yesno", "label": "Paid" },
    ]});
    table.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!([table])
}

#[test]
fn an_added_entry_asks_its_cells_in_turn_and_can_be_removed_too() {
    let (mut chat, _) = start(desk_and_lamp(json!({})));
    for (entry, item) in [(3, "Chair"), (4, "Shelf")] {
        let add = format!("t:add:{entry}");
        tap_all(&mut chat, &[&add, &add]);
        let next = chat.say(item, None, 0);
        assert!(
            message(&next, "table:t")
                .text
                .starts_with(&format!("Line {entry}: Paid"))
        );
        chat.say("Yes", None, 0);
    }
    chat.tap("form:t:remove:3", 0);
    assert_eq!(
        submit(&mut chat),
        json!({ "t": "3", "t.1.item": "Desk", "t.1.paid": null, "t.2.item": "Lamp", "t.2.paid": null,
            "t.3.item": "Shelf", "t.3.paid": true })
    );
}

#[test]
fn a_full_table_takes_an_entry_only_in_place_of_another() {
    let (mut chat, opening) = start(desk_and_lamp(json!({ "max": 2 })));
    assert_eq!(labels(message(&opening, "table:t")), [["1", "2"]]);
    tap_all(
        &mut chat,
        &[
            "t:remove:1",
            "t:add:3",
            "t:remove:3",
            "t:add:4",
            "t:remove:4",
            "t:add:3",
        ],
    );
    chat.say("Chair", None, 0);
    chat.tap("form:t:restore:1", 0);
    assert!(still_open(&mut chat).contains("1. Line — Add up to 2."));
    chat.tap("form:t:remove:2", 0);
    assert_eq!(
        changes(&mut chat).1[0],
        json!({ "id": "t", "value": "2", "removed": [2] })
    );
}

#[test]
fn submit_leads_to_a_tables_faulty_entry() {
    let (mut chat, opening) = start(desk_and_lamp(
        json!({ "prefill": [{ "item": "Desk" }, { "paid": true }] }),
    ));
    assert_eq!(labels(message(&opening, "table:t"))[0], ["1", "⚠ 2"]);
    let step = chat.tap("form:submit", 0);
    assert!(message(&step, "notice").text.contains("\n1. Line 2: Item\n"));
    assert_eq!(
        message(&step, "table:t").text,
        "Line 2\n⚠ Item: none — Answer this question.\nPaid: Yes"
    );
}

#[test]
fn a_fixed_table_must_reach_its_sum() {
    let (mut chat, opening) = start_sample("budget");
    assert_eq!(labels(message(&opening, "table:b")), [["1", "2", "3", "4", "5"]]);
    assert_eq!(
        labels(message(&chat.tap("form:b:open:3", 0), "table:b")),
        [["Amount (EUR)"], ["‹ Back"]]
    );
    assert_eq!(
        ack(&chat.tap("form:b:remove:3", 0)),
        "This button is not part of the open form."
    );
    let mut enter = |entry, amount| {
        chat.tap(&format!("form:b.{entry}.amount:cell:open"), 0);
        message(&chat.say(amount, None, 0), "table:b").text.clone()
    };
    assert!(enter(3, "0").ends_with("Why nothing?: none\n\n⚠ Amount (EUR), total: 110000 (10000 left)"));
    assert!(enter(1, "50000.5").ends_with("total: 120000.5 (0.5 too much)"));
    assert!(still_open(&mut chat).contains("1. Channel — Amount (EUR) must add up to 120000."));
    chat.say("50000", Some("question:b.1.amount"), 0);
    assert_eq!(changes(&mut chat).0, 2);
}

#[test]
fn a_repeat_without_a_prefill_shows_its_sum_too() {
    let (mut chat, _) = start(json!([{ "id": "r", "type": "repeat", "label": "R", "questions": [
        { "id": "n", "type": "number", "label": "Share", "mustSum": 100 }] }]));
    let step = chat.say("60", None, 0);
    assert_eq!(
        message(&step, "another").text,
        "⚠ Share, total: 60 (40 left)\nR: Add another?"
    );
}

#[test]
fn a_review_is_sent_in_full_and_takes_a_comment() {
    let lines: Vec<_> = (1..=2000).map(|step| format!("- Step {step} 😀")).collect();
    let content = lines.join("\n");
    let (mut chat, opening) =
        start(json!([{ "id": "p", "type": "review", "label": "Plan", "content": format!("{content}\n") }]));
    let pieces = opening
        .actions
        .iter()
        .filter(|action| action.key.starts_with("context:"));
    assert_eq!(
        pieces.map(|action| &*action.text).collect::<Vec<_>>().join("\n"),
        content
    );
    assert_eq!(
        labels(message(&opening, "question:p")),
        [["Write a comment"], ["✓ Keep"]]
    );
    assert_eq!(json!(changes(&mut chat.clone())), json!([0, []]));

    chat.tap("form:p:other", 0);
    chat.say("Drop step 7", None, 0);
    let mut taken_back = chat.clone();
    taken_back.tap("form:p:prefill:restore", 0);
    assert_eq!(changes(&mut taken_back).0, 0);
    let (count, answers) = changes(&mut chat);
    assert_eq!(
        json!([count, answers[0]["edits"]]),
        json!([1, [{ "line": 1, "was": content, "comment": "Drop step 7" }]])
    );
}

#[test]
fn a_question_with_several_conditions_arrives_when_all_hold() {
    let (mut chat, _) = start(json!([
        { "id": "a", "type": "yesno", "label": "A" },
        { "id": "b", "type": "yesno", "label": "B" },
        { "id": "c", "type": "text", "label": "C", "showIf": [{ "id": "a", "is": true }, { "id": "b", "is": false }] },
    ]));
    let is_sent = |step: Step| outline(&step).contains(&"Send question:c".to_owned());
    assert!(!is_sent(chat.tap("form:a:yes", 0)) && !is_sent(chat.tap("form:b:yes", 0)));
    assert!(is_sent(chat.tap("form:b:no", 0)));
}
