//! One test for each pattern of a form in a chat.

mod corrections;

use aqf_chat::{Action, ActionKind, Chat, Setup, Status, Step};
use serde_json::{Value as Json, json};

const MINUTE: u64 = 60;

fn setup(definition: Json) -> Setup {
    let form = aqf_form::import_json(definition, "f").form.unwrap();
    Setup {
        form,
        nonce: 7,
        time_zone: "Europe/Berlin".parse().ok(),
    }
}

fn start(questions: Json) -> (Chat, Step) {
    Chat::start(setup(json!({ "title": "T", "questions": questions })), 0)
}

fn project() -> Json {
    let options = |pairs: &[(&str, &str)]| -> Json {
        pairs
            .iter()
            .map(|(value, label)| json!({ "value": value, "label": label }))
            .collect()
    };
    json!([
        { "id": "type", "text": "Project type?", "options": options(&[("web", "Web App"), ("mobile", "Mobile"), ("api", "API")]) },
        { "id": "timeline", "text": "Timeline?", "options": ["This week", "This month", "No rush"] },
        { "id": "budget", "text": "Budget?", "options":
            options(&[("lt_1k", "< $1k"), ("1k_5k", "$1k-5k"), ("5k_10k", "$5k-10k"), ("gt_10k", "> $10k")]) },
    ])
}

fn outline(step: &Step) -> Vec<String> {
    step.actions
        .iter()
        .map(|action| format!("{:?} {}", action.kind, action.key))
        .collect()
}

fn message<'a>(step: &'a Step, key: &str) -> &'a Action {
    step.actions
        .iter()
        .find(|action| action.kind != ActionKind::Ack && action.key.starts_with(key))
        .unwrap()
}

fn labels(action: &Action) -> Vec<Vec<&str>> {
    action
        .buttons
        .iter()
        .map(|row| row.iter().map(|button| button.text.as_str()).collect())
        .collect()
}

/// The data of each button, without its tag.
fn data(action: &Action) -> Vec<&str> {
    action
        .buttons
        .iter()
        .flatten()
        .map(|button| button.callback_data.rsplit_once('@').unwrap().0)
        .collect()
}

fn ack(step: &Step) -> &str {
    assert_eq!(step.actions[0].kind, ActionKind::Ack);
    &step.actions[0].text
}

fn submit(chat: &mut Chat) -> Json {
    json!(chat.tap("form:submit", 0).values)
}

const OTHER: &str = "Other (type your answer)";

#[test]
fn three_questions_from_start_to_submit() {
    let (mut chat, opening) = start(project());
    assert_eq!(
        outline(&opening),
        [
            "Send header",
            "Send question:type",
            "Send question:timeline",
            "Send question:budget",
            "Send submit"
        ]
    );
    assert_eq!(opening.actions[1].text, "1. Project type?");
    assert_eq!(
        labels(&opening.actions[1]),
        [vec!["Web App", "Mobile", "API"], vec![OTHER]]
    );
    assert_eq!(
        labels(&opening.actions[3]),
        [vec!["< $1k", "$1k-5k"], vec!["$5k-10k", "> $10k"], vec![OTHER]]
    );
    assert_eq!(data(&opening.actions[4]), ["form:submit", "form:cancel"]);

    assert_eq!(ack(&chat.tap("form:type:mobile", 0)), "Got it — Project type: Mobile");
    assert_eq!(
        message(&chat.tap("form:timeline:other", 0), "notice").text,
        "Type your answer for: Timeline?"
    );
    assert_eq!(
        message(&chat.say("End of March", None, 0), "notice").text,
        "Got it — Timeline: End of March"
    );
    chat.tap("form:budget:1k_5k", 0);
    let last = chat.tap("form:submit", 0);
    assert_eq!(last.status, Status::Submitted);
    assert_eq!(
        json!(last.values),
        json!({ "type": "mobile", "timeline": "End of March", "budget": "1k_5k" })
    );
    assert_eq!(
        json!(last.answers)["answers"][1],
        json!({ "id": "timeline", "label": "Timeline?", "value": "", "other": "End of March" })
    );
}

#[test]
fn the_tick_moves_in_place_and_a_repeated_tap_edits_nothing() {
    let (mut chat, _) = start(project());
    chat.tap("form:type:web", 0);
    let step = chat.tap("form:type:api", 0);
    assert_eq!(outline(&step), ["Ack question:type", "Edit question:type"]);
    assert_eq!(labels(&step.actions[1])[0], ["Web App", "Mobile", "✓ API"]);
    assert_eq!(outline(&chat.tap("form:type:api", 0)), ["Ack question:type"]);
}

#[test]
fn rows_hold_two_or_three_and_other_stands_last() {
    for (count, label) in (2..=18).flat_map(|count| [(count, "o"), (count, "a longer option ")]) {
        let options: Vec<_> = (0..count).map(|at| format!("{label}{at}")).collect();
        let (_, opening) = start(json!([{ "id": "q", "text": "Q", "options": options }]));
        let mut rows = labels(&opening.actions[1]);
        assert_eq!(rows.pop().unwrap(), [OTHER]);
        assert!(rows.iter().all(|row| (2..=3).contains(&row.len())), "{rows:?}");
        assert_eq!(rows.concat(), options);
    }
}

#[test]
fn toggles_show_the_running_selection_and_keep_to_the_bounds() {
    let (mut chat, opening) = start(json!([{ "id": "fw", "type": "multiselect", "label": "Frameworks",
        "options": ["react", "vue", "svelte"], "other": true, "min": 2, "max": 2 }]));
    assert_eq!(
        data(&opening.actions[1])[2..],
        ["form:fw:toggle:svelte", "form:fw:done", "form:fw:other"]
    );
    chat.tap("form:fw:toggle:vue", 0);
    assert_eq!(ack(&chat.tap("form:fw:done", 0)), "Choose at least 2.");
    assert_eq!(
        ack(&chat.tap("form:fw:toggle:react", 0)),
        "Added react (selected: vue, react)"
    );
    assert_eq!(ack(&chat.tap("form:fw:toggle:svelte", 0)), "Choose at most 2.");
    let step = chat.tap("form:fw:toggle:react", 0);
    assert_eq!(ack(&step), "Removed react (selected: vue)");
    assert!(message(&step, "question").text.ends_with("Selected: vue"));
    chat.tap("form:fw:other", 0);
    chat.say("Solid", None, 0);
    assert_eq!(ack(&chat.tap("form:fw:done", 0)), "Got it — Frameworks: vue, Solid");
    assert_eq!(submit(&mut chat), json!({ "fw": ["vue", "Solid"] }));
}

#[test]
fn a_wait_for_text_survives_taps_elsewhere() {
    let (mut chat, _) = start(project());
    assert!(chat.say("hello", None, 0).actions.is_empty());
    for tap in [
        "form:timeline:other",
        "form:type:web",
        "form:budget:lt_1k",
        "form:submit",
    ] {
        chat.tap(tap, 0);
    }
    chat.say("form: a poem", None, 0);
    assert_eq!(submit(&mut chat)["timeline"], "form: a poem");
}

#[test]
fn a_dependent_question_comes_and_goes() {
    let (mut chat, opening) = start(json!([
        { "id": "platform", "text": "Platform?", "options": ["web", "mobile"] },
        { "id": "os", "text": "Which?", "options": ["ios", "android"], "showIf": { "id": "platform", "is": "mobile" } },
    ]));
    assert_eq!(opening.actions.len(), 3);
    let shown = chat.tap("form:platform:mobile", 0);
    assert_eq!(outline(&shown)[2], "Send question:os");
    assert_eq!(shown.actions[2].text, "1a. Which?");
    assert_eq!(chat.tap("form:submit", 0).status, Status::Open);
    chat.tap("form:os:ios", 0);
    let withdrawn = chat.tap("form:platform:web", 0);
    let old = message(&withdrawn, "question:os");
    assert_eq!(
        (old.kind, old.text.as_str(), old.buttons.len()),
        (ActionKind::Edit, "(No longer needed.)", 0)
    );
    assert_eq!(outline(&chat.tap("form:os:android", 0)), ["Ack "]);
    assert_eq!(submit(&mut chat), json!({ "platform": "web" }));
}

#[test]
fn an_early_submit_names_what_is_open_and_resends_nothing() {
    let (mut chat, _) = start(project());
    chat.tap("form:type:web", 0);
    let step = chat.tap("form:submit", 0);
    assert_eq!(outline(&step), ["Ack submit", "Send notice:1"]);
    assert!(
        step.actions[1]
            .text
            .starts_with("You still need to answer:\n2. Timeline?\n3. Budget?\n")
    );
}

#[test]
fn cancel_ends_without_answers_and_submitted_answers_are_final() {
    let (mut chat, _) = start(json!([{ "id": "q", "type": "yesno", "label": "Q" }]));
    chat.tap("form:q:no", 0);
    let cancelled = chat.clone().tap("form:cancel", 0);
    assert_eq!((cancelled.status, cancelled.answers), (Status::Cancelled, None));
    submit(&mut chat);
    for late in ["form:q:yes", "form:cancel"] {
        assert_eq!(json!(chat.tap(late, 0).values), json!({ "q": false }));
    }
}

#[test]
fn after_ten_minutes_taps_work_and_text_gets_a_choice() {
    let (mut chat, opening) = start(project());
    assert_eq!(
        ack(&chat.tap("form:type:web", 11 * MINUTE)),
        "Got it — Project type: Web App"
    );
    assert!(chat.say("hello", None, 21 * MINUTE).actions.is_empty());
    let offer = chat.say("hello", None, 21 * MINUTE + 1);
    assert_eq!(labels(message(&offer, "resume")), [["Continue", "Start over"]]);

    let submit = &message(&opening, "submit").buttons[0][0].callback_data;
    let mut continued = chat.clone();
    continued.tap("form:continue", 22 * MINUTE);
    assert!(
        !message(&continued.tap(submit, 22 * MINUTE), "notice")
            .text
            .contains("1. Project type?")
    );

    let restarted = chat.tap("form:restart", 22 * MINUTE);
    assert_eq!(
        ack(&chat.tap(submit, 22 * MINUTE)),
        "This button is not part of the open form."
    );
    let submit = &restarted.actions.last().unwrap().buttons[0][0].callback_data;
    assert!(
        message(&chat.tap(submit, 22 * MINUTE), "notice")
            .text
            .contains("1. Project type?")
    );
}

#[test]
fn a_tap_without_state_is_explained_and_the_form_is_sent_again_if_it_is_at_hand() {
    let (chat, step) = Chat::recover(Some(setup(project())), 0);
    assert!(chat.is_some());
    assert!(
        message(&step, "lost")
            .text
            .ends_with("no longer have context for. Let me re-send the questions.")
    );
    assert_eq!(outline(&step)[2..], outline(&start(project()).1));
    let (chat, step) = Chat::recover(None, 0);
    assert!(chat.is_none() && message(&step, "lost").text.ends_with("no longer have context for."));
}

#[test]
fn typed_answers_are_checked_and_come_out_in_the_standard_spelling() {
    for (kind, wrong, typed, value) in [
        ("number", "many", " 3,5 ", "3.5"),
        ("date", "03/04/2027", "3.4.2027", "2027-04-03"),
        ("date", "2027-02-30", "2027/2/3", "2027-02-03"),
        ("time", "25:00", "2:30 pm", "14:30"),
        ("time", "noon", "9 Uhr", "09:00"),
        ("email", "a@", "a@b.example", "a@b.example"),
        ("tel", "call me", "＋４４ 20 7946 0123", "+44 20 7946 0123"),
        ("url", "not an address", "https://b.example", "https://b.example"),
    ] {
        let (mut chat, _) = start(json!([{ "id": "q", "type": kind, "label": "Q", "required": true }]));
        assert!(
            message(&chat.say(wrong, None, 0), "notice")
                .text
                .starts_with("1. Q\nType a"),
            "{wrong}"
        );
        assert_eq!(submit(&mut chat), Json::Null);
        chat.say(typed, None, 0);
        assert_eq!(submit(&mut chat), json!({ "q": value }));
    }
}

#[test]
fn text_goes_to_the_message_that_it_replies_to_or_else_the_first_open_question() {
    let (mut chat, _) = start(json!(
        ["a", "b", "c"].map(|id| json!({ "id": id, "type": "text", "label": id }))
    ));
    chat.say("one", Some("question:c"), 0);
    chat.say("two", None, 0);
    chat.say("three\nlines\nlong", None, 0);
    assert_eq!(
        submit(&mut chat),
        json!({ "a": "two", "b": "three\nlines\nlong", "c": "one" })
    );
}

#[test]
fn refused_text_does_not_hold_back_a_question_that_comes_before() {
    let (mut chat, _) = start(json!([
        { "id": "go", "type": "yesno", "label": "Go?" },
        { "id": "seats", "type": "number", "label": "Seats", "showIf": { "id": "go" } },
        { "id": "day", "type": "date", "label": "Day" },
    ]));
    chat.say("Train", None, 0);
    chat.tap("form:go:yes", 0);
    assert_eq!(message(&chat.say("2", None, 0), "notice").text, "Got it — Seats: 2");
}

#[test]
fn an_option_typed_out_chooses_it_unless_the_text_was_asked_for() {
    let questions = json!([
        { "id": "place", "type": "radio", "label": "Where?", "options": [{ "value": "p", "label": "Park" }, "Home"] },
        { "id": "why", "type": "text", "label": "Why?" },
    ]);
    let (mut chat, _) = start(questions.clone());
    chat.say("park ", None, 0);
    chat.say("Home", None, 0);
    assert_eq!(submit(&mut chat), json!({ "place": "p", "why": "Home" }));
    let (mut chat, _) = start(questions);
    chat.say("Park", Some("question:why"), 0);
    assert_eq!(submit(&mut chat)["why"], "Park");
}

#[test]
fn labels_are_known_as_people_type_them() {
    let options = ["OAuth (Recommended)", "Keys (short)", "Keys (long)", "Logs, all"];
    for (kind, text, expected) in [
        ("radio", "oauth.", json!("OAuth (Recommended)")),
        ("radio", "keys", json!("")),
        ("multiselect", "logs, all", json!(["Logs, all"])),
        (
            "multiselect",
            "keys (long), oauth",
            json!(["OAuth (Recommended)", "Keys (long)"]),
        ),
        ("multiselect", "oauth, nonsense", json!([])),
    ] {
        let (mut chat, _) = start(json!([{ "id": "q", "type": kind, "label": "Q", "options": options }]));
        chat.say(text, None, 0);
        assert_eq!(submit(&mut chat)["q"], expected, "{text}");
    }
}

#[test]
fn scales_rankings_checkboxes_and_suggestions() {
    let (mut chat, _) = start(json!([
        { "id": "h", "type": "heading", "label": "H" },
        { "id": "s", "type": "scale", "label": "S" },
        { "id": "r", "type": "ranking", "label": "R", "options": ["a", "b", "c"], "max": 2 },
        { "id": "c", "type": "checkbox", "label": "C", "required": true },
        { "id": "d", "type": "select", "label": "D", "options": ["x", "y"], "default": "y" },
    ]));
    for tap in ["form:s:4", "form:r:toggle:c", "form:r:toggle:a", "form:c:yes"] {
        chat.tap(tap, 0);
    }
    let last = chat.tap("form:submit", 0);
    assert_eq!(
        json!(last.values),
        json!({ "s": "4", "r": ["c", "a"], "c": true, "d": "y" })
    );
    assert!(last.answers.unwrap().answers[3].entry.defaulted);
}

#[test]
fn a_long_list_is_paged() {
    let options: Vec<_> = (0..40).map(|at| format!("o{at}")).collect();
    let (mut chat, opening) = start(json!([{ "id": "q", "type": "select", "label": "Q", "options": options }]));
    let mut page = opening.actions[1].clone();
    let mut seen = Vec::new();
    loop {
        seen.extend(
            labels(&page)
                .concat()
                .into_iter()
                .filter(|label| label.starts_with('o'))
                .map(str::to_owned),
        );
        let Some(next) = page.buttons.iter().flatten().find(|button| button.text == "More ›") else {
            break;
        };
        page = message(&chat.tap(&next.callback_data, 0), "question").clone();
    }
    assert_eq!(seen, options);
    assert!(page.text.contains("Page 3 of 3"));
}

#[test]
fn callback_data_goes_by_index_where_a_name_is_ambiguous_or_too_long() {
    let (fits, too_long) = ("x".repeat(44), "ä".repeat(23));
    let (mut chat, opening) = start(json!([
        { "id": "q", "text": "Q", "options": ["other", "a:b", fits, too_long] },
        { "id": "q:a", "text": "R", "options": ["b", "c"] },
    ]));
    assert_eq!(
        data(&opening.actions[1]),
        [
            "form:#0:0",
            "form:#0:1",
            &format!("form:q:{fits}"),
            "form:#0:3",
            "form:#0:other"
        ]
    );
    chat.tap("form:#0:0", 0);
    chat.tap(data(&opening.actions[2])[0], 0);
    assert_eq!(submit(&mut chat), json!({ "q": "other", "q:a": "b" }));
}

#[test]
fn german_is_formal() {
    let (_, opening) = Chat::start(setup(json!({ "lang": "de-AT", "questions": project() })), 0);
    assert!(opening.actions[0].text.contains("Sie"));
}

#[test]
fn a_typed_no_answers_an_open_yes_or_no_before_the_question_that_waits() {
    let (mut chat, _) = start(json!([
        { "id": "sure", "type": "yesno", "label": "Sure?", "required": true },
        { "id": "more", "type": "text", "label": "More?" },
    ]));
    chat.say("no", None, 0);
    assert_eq!(submit(&mut chat), json!({ "sure": false, "more": "" }));
}

#[test]
fn typed_numbers_choose_among_numbered_options() {
    let options = ["a", "b", "A label that is too long for its button"];
    let asking = |kind, next| {
        let choice = json!({ "id": "c", "type": kind, "label": "C", "options": options });
        start(json!([choice, { "id": "t", "type": next, "label": "T" }])).0
    };
    for (kind, next, text, expected) in [
        ("radio", "text", "2", json!({ "c": "b", "t": "" })),
        ("radio", "text", "２)", json!({ "c": "b", "t": "" })),
        ("radio", "text", "4", json!({ "c": "", "t": "4" })),
        ("radio", "number", "2", json!({ "c": "", "t": "2" })),
        ("multiselect", "text", "2, 1", json!({ "c": ["a", "b"], "t": "" })),
        (
            "ranking",
            "text",
            "2 1 3",
            json!({ "c": ["b", "a", options[2]], "t": "" }),
        ),
    ] {
        let mut chat = asking(kind, next);
        chat.say(text, None, 0);
        assert_eq!(submit(&mut chat), expected, "{kind} {text}");
    }
    let mut chat = asking("radio", "text");
    let step = chat.say("neither", Some("question:c"), 0);
    assert!(
        message(&step, "notice")
            .text
            .ends_with("That does not answer this question.")
    );
    assert_eq!(submit(&mut chat), json!({ "c": "", "t": "" }));
}

#[test]
fn a_bots_commands_are_no_answers_but_a_path_is() {
    let (mut chat, _) = start(json!([{ "id": "t", "type": "text", "label": "T" }]));
    assert_eq!(chat.say("/start abc", None, 0).actions, []);
    let cancelled = chat.clone().say("/cancel", None, 0);
    assert_eq!(
        (cancelled.status, outline(&cancelled)),
        (Status::Cancelled, vec!["Edit submit".into()])
    );
    chat.say("/startup", None, 0);
    assert_eq!(submit(&mut chat), json!({ "t": "/startup" }));
}

#[test]
fn a_date_amid_arabic_keeps_its_order() {
    let question = json!({ "id": "d", "type": "date", "label": "D", "min": "2030-01-02" });
    let (_, step) = Chat::start(setup(json!({ "title": "T", "lang": "ar", "questions": [question] })), 0);
    assert!(message(&step, "question").text.contains("\u{2066}2030-01-02\u{2069}"));
}

#[test]
fn instants_are_shown_in_a_named_zone_and_answered_by_their_values() {
    let slots = ["2030-05-06T12:30:00Z", "2030-12-06T07:00:15-05:00"];
    let (mut chat, opening) = start(json!([
        { "id": "when", "type": "radio", "label": "When?", "options": slots },
        { "id": "who", "type": "grid", "label": "Who?", "options": slots, "rows": ["Ada"] },
    ]));
    for question in &opening.actions[1..=2] {
        assert_eq!(labels(question)[0], ["2030-05-06 14:30", "2030-12-06 13:00:15"]);
        assert!(question.text.ends_with("Times are in the time zone Europe/Berlin."));
    }
    let typed = chat.say("2030-05-06 14:30", None, 0);
    assert_eq!(message(&typed, "notice").text, "Got it — When: 2030-05-06 14:30");
    let answers = json!(chat.tap("form:submit", 0).answers);
    assert_eq!(answers["answers"][0]["value"], slots[0]);
    assert_eq!(answers["timeZone"], "Europe/Berlin");
}

#[test]
fn the_answers_name_the_zone_only_beside_a_time_that_was_shown() {
    let zone_after = |taps: &[&str]| {
        let (mut chat, _) = start(json!([
            { "id": "meet", "type": "yesno", "label": "Meet?" },
            { "id": "at", "type": "time", "label": "At", "default": "09:00", "showIf": { "id": "meet", "is": true } },
        ]));
        let sent: Vec<_> = taps.iter().flat_map(|data| chat.tap(data, 0).actions).collect();
        let was_shown = sent.iter().any(|action| action.text.contains("Europe/Berlin"));
        (was_shown, chat.tap("form:submit", 0).answers.unwrap().time_zone)
    };
    assert_eq!(zone_after(&["form:meet:no"]), (false, None));
    assert_eq!(zone_after(&["form:meet:yes"]), (true, Some("Europe/Berlin".into())));
    assert_eq!(zone_after(&["form:meet:yes", "form:#1:clear"]), (true, None));
}

#[test]
fn a_time_may_range_over_midnight() {
    let (mut chat, opening) =
        start(json!([{ "id": "t", "type": "time", "label": "T", "min": "22:00", "max": "05:00" }]));
    let range = "Choose a time from 22:00 to 05:00 the next day.";
    assert!(opening.actions[1].text.contains(range));
    assert!(message(&chat.say("12:00", None, 0), "notice").text.ends_with(range));
    chat.say("1am", None, 0);
    assert_eq!(submit(&mut chat)["t"], "01:00");
}

#[test]
fn options_that_look_the_same_show_their_values() {
    let option = |value: &str, label: &str| json!({ "value": value, "label": label });
    for (options, expected) in [
        (
            json!([option("test", "orders"), option("prod", "orders\u{200b}"), "none"]),
            ["orders (test)", "orders\u{200b} (prod)", "none"],
        ),
        (
            json!([option("a", "x"), option("b", "x"), option("c", "x (a)")]),
            ["x (a)", "x (b)", "x (a) (c)"],
        ),
        (json!(["é", "e\u{301}", "e"]), ["é (é)", "e\u{301} (e[U+0301])", "e"]),
    ] {
        let (_, opening) = start(json!([{ "id": "q", "type": "radio", "label": "Q", "options": options }]));
        assert_eq!(labels(&opening.actions[1]).concat(), expected);
    }
    // The clocks go back between these two.
    let twice = ["2030-10-27T00:30Z", "2030-10-27T01:30Z"];
    let (_, opening) = start(json!([{ "id": "q", "type": "radio", "label": "Q", "options": twice }]));
    assert!(
        opening.actions[1]
            .text
            .contains("2) 2030-10-27 02:30 (2030-10-27T01:30Z)")
    );
}

#[test]
fn a_heading_shows_only_while_one_of_its_questions_does() {
    let (mut chat, opening) = start(json!([
        { "id": "car", "type": "yesno", "label": "Car?" },
        { "id": "parking", "type": "heading", "label": "Parking" },
        { "id": "plate", "type": "text", "label": "Plate", "showIf": { "id": "car", "is": true } },
        { "id": "thanks", "type": "heading", "label": "Thanks" },
    ]));
    assert_eq!(outline(&opening)[1..3], ["Send question:car", "Send question:thanks"]);
    assert_eq!(
        outline(&chat.tap("form:car:yes", 0))[2..],
        ["Send question:parking", "Send question:plate"]
    );
    assert_eq!(
        message(&chat.tap("form:car:no", 0), "question:parking").text,
        "(No longer needed.)"
    );
}

fn guests() -> Json {
    json!([{ "id": "guests", "type": "repeat", "label": "Guest", "max": 3, "questions": [
        { "id": "meal", "type": "radio", "label": "Meal", "options": ["fish", "veg"], "default": "fish" },
    ] }])
}

#[test]
fn an_added_entry_counts_with_only_its_suggestion() {
    let (mut chat, _) = start(guests());
    for data in [
        "form:guests.1.meal:veg",
        "form:guests:entries:2",
        "form:guests:entries:3",
    ] {
        chat.tap(data, 0);
        chat = Chat::from_json(&json!(chat).to_string()).unwrap();
    }
    assert_eq!(
        submit(&mut chat),
        json!({ "guests": "3", "guests.1.meal": "veg", "guests.2.meal": "fish", "guests.3.meal": "fish" })
    );
}

#[test]
fn the_first_entry_counts_only_once_the_repeat_is_touched() {
    for (taps, count) in [
        (&[][..], "0"),
        (&["form:guests.1.meal:fish"], "1"),
        (&["form:guests:entries:2"], "2"),
        (&["form:guests:entries:0", "form:guests:entries:1"], "1"),
    ] {
        let (mut chat, _) = start(guests());
        taps.iter().for_each(|data| _ = chat.tap(data, 0));
        assert_eq!(submit(&mut chat)["guests"], count, "{taps:?}");
    }
}

#[test]
fn answers_that_version_1_submitted_gain_no_entries() {
    let slot = |input: Json| json!({ "entry": input, "settled": false, "page": 0 });
    let suggested = slot(json!({ "value": "fish", "defaulted": true }));
    let mut stored = json!({
        "version": 1, "form": { "id": "f", "title": "T", "questions": guests() },
        "slots": [slot(json!({ "value": "2" })), slot(json!({ "value": "veg" })), suggested, suggested],
        "typing": null, "last_active": 0, "resuming": false, "submitted": true, "notices": 0,
    });
    let mut chat = Chat::from_json(&stored.to_string()).unwrap();
    assert_eq!(submit(&mut chat), json!({ "guests": "1", "guests.1.meal": "veg" }));

    // A form that was still open is submitted by today's rule, and later calls repeat those answers.
    stored["submitted"] = json!(false);
    let mut chat = Chat::from_json(&stored.to_string()).unwrap();
    assert_eq!(submit(&mut chat)["guests"], "2");
    let mut reopened = Chat::from_json(&json!(chat).to_string()).unwrap();
    assert_eq!(submit(&mut reopened)["guests"], "2");
}

#[test]
fn numbers_and_addresses_are_read_as_on_a_page() {
    for (lang, kind, typed, expected) in [
        ("en-DE", "number", "1,500", "1.500"),
        ("en", "number", "1,500", "1500"),
        ("ja", "number", "１、５００", "1500"),
        ("ja", "number", "＋５", "5"),
        ("ja", "number", "ー５", "-5"),
        ("de", "number", "12,-", "12"),
        ("en", "number", "480\u{202c}", "480"),
        ("en", "email", "\u{200f}ｋｉｍ\u{200b}@example.org", "kim@example.org"),
        ("en", "url", "https://example.org/a\u{200b}", "https://example.org/a"),
    ] {
        let questions = json!([{ "id": "q", "type": kind, "label": "Q" }]);
        let (mut chat, _) = Chat::start(setup(json!({ "title": "T", "lang": lang, "questions": questions })), 0);
        chat.say(typed, None, 0);
        assert_eq!(submit(&mut chat)["q"], expected, "{typed}");
    }
}
