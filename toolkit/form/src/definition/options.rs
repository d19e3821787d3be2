//! A question's options.

use std::collections::HashSet;

use super::Fields;
use super::values::as_string;
use crate::table::Scope;
use crate::text::{is_blank, quote};
use crate::types::{Choice, Choices};
use crate::{Control, ProblemCode, TypeName};

const EXAMPLE: &str = r#"["Red",{"value":"b","label":"Blue"}]"#;

/// The options of a question, as far as they can be read, and its `other`.
pub(crate) fn read_choices(fields: &Fields) -> Choices {
    read_options_of(fields, fields.type_name.unwrap_or(TypeName::Radio))
}

/// `control` is the type that shows them, which for a grid is that of its rows.
pub(super) fn read_options_of(fields: &Fields, control: TypeName) -> Choices {
    let other = fields.flag("other");
    let mut seen = HashSet::new();
    let options = fields.list("options", EXAMPLE).into_iter().filter_map(|mut item| {
        let option = read_option(&mut item, control)?;
        if !seen.insert(option.value.clone()) {
            let message = format!("The value {} is used twice.", quote(&option.value));
            item.fail_here(ProblemCode::Duplicate, &message);
            return None;
        }
        Some(option)
    });
    Choices {
        other,
        options: options.collect(),
    }
}

fn read_bare_option(item: &Fields) -> Option<Choice> {
    match as_string(item.given) {
        Some(text) if is_blank(&text) => item.fail_here(ProblemCode::Missing, "An option must not be empty."),
        Some(text) => {
            return Some(Choice {
                value: text.clone(),
                label: text,
                description: None,
                image: None,
                exclusive: false,
            });
        }
        None => {
            let message = format!("Write options like {EXAMPLE}, not {}.", quote(item.given));
            item.fail_here(ProblemCode::WrongType, &message);
        }
    }
    None
}

fn read_option(item: &mut Fields, control: TypeName) -> Option<Choice> {
    if !item.given.is_object() {
        return read_bare_option(item);
    }
    item.read_keys(Scope::Option);
    let has_label = item.raw("label").is_some();
    let has_only_label = has_label && item.raw("value").is_none();
    let value = item.needed_text(if has_only_label { "label" } else { "value" });
    let own_label = (has_label && !has_only_label).then(|| item.needed_text("label"));
    let (description, image) = (item.text("description"), item.text("image"));
    let exclusive = read_exclusive(item, control);
    let value = value?;
    Some(Choice {
        label: own_label.flatten().unwrap_or_else(|| value.clone()),
        value,
        description,
        image,
        exclusive,
    })
}

fn read_exclusive(item: &Fields, control: TypeName) -> bool {
    let is_set = item.flag("exclusive") && !control.row().implies.contains(&"exclusive");
    if is_set && !control.takes("exclusive") {
        let message = format!(
            r#"An option of a {} cannot be "exclusive". Leave it out."#,
            control.name()
        );
        item.fail(ProblemCode::MisplacedKey, "exclusive", &message);
        return false;
    }
    is_set
}

/// The value of the option that `text` names, by its value or else by a label that no other option has.
pub(super) fn value_named(control: &Control, text: &str) -> Option<String> {
    let options = control.options();
    if options.iter().any(|option| option.value == text) {
        return Some(text.to_owned());
    }
    let mut labelled = options.iter().filter(|option| option.label == text);
    let first = labelled.next()?;
    labelled.next().is_none().then(|| first.value.clone())
}

/// Ends a message about a value that is no option.
pub(super) fn list_of_values(control: &Control) -> String {
    let options = control.options();
    let values: Vec<_> = options.iter().take(10).map(|option| quote(&option.value)).collect();
    match options.len() {
        0 => String::new(),
        1..=10 => format!(" Its values are {}.", values.join(", ")),
        _ => format!(" Its values are {} and more.", values.join(", ")),
    }
}
