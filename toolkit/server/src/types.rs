//! All that the server knows about each question type. A new type fails to compile here, and nowhere else in this crate.

use aqf_form::{Control, FieldKind, TypeName};

/// How the CSV spells an answer, so that a spreadsheet reads it as it was meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cell {
    /// Typed text, or an option's label.
    Text,
    /// Options' labels, joined with ` | `.
    List,
    /// Yes or No, in the server's language.
    YesNo,
    /// With the language's decimal mark.
    Number,
    /// A date or a time.
    Moment,
}

/// What the results page counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Chart {
    None,
    /// A bar for each value, which counts every answer that holds it.
    Choices,
    /// A bar for each value, which counts the answers that put it first.
    FirstPlaces,
    /// The median, the mean and so on, with bars if there are values to choose from.
    Numbers,
}

/// How results and exports show the answers to one field.
pub(crate) struct Presentation {
    pub cell: Cell,
    pub chart: Chart,
    /// What can be chosen, as responses store it. Empty if the answer is no choice.
    pub values: Vec<String>,
    pub unit: Option<String>,
}

impl Presentation {
    /// `None` for a field that takes no answer.
    pub fn of(kind: &FieldKind) -> Option<Self> {
        match kind {
            FieldKind::Control(control) => Some(Self::of_control(control)),
            FieldKind::Repeat(_) => Some(Self::new(Cell::Text, Chart::None, Vec::new())),
            FieldKind::Heading => None,
        }
    }

    fn of_control(control: &Control) -> Self {
        let options = control.options().iter().map(|option| option.value.clone()).collect();
        match control {
            Control::Text(_)
            | Control::Textarea(_)
            | Control::Email(_)
            | Control::Url(_)
            | Control::Tel(_)
            | Control::Review(_) => Self::new(Cell::Text, Chart::None, Vec::new()),
            Control::File(_) => Self::new(Cell::List, Chart::None, Vec::new()),
            Control::Date(_) | Control::Time(_) => Self::new(Cell::Moment, Chart::None, Vec::new()),
            Control::Radio(_) | Control::Select(_) => Self::new(Cell::Text, Chart::Choices, options),
            Control::Multiselect(_) => Self::new(Cell::List, Chart::Choices, options),
            Control::Ranking(_) => Self::new(Cell::List, Chart::FirstPlaces, options),
            Control::Yesno(_) | Control::Checkbox(_) => {
                Self::new(Cell::YesNo, Chart::Choices, vec!["true".into(), "false".into()])
            }
            Control::Scale(scale) => {
                let steps = scale.steps().map(|step| step.to_string());
                Self::new(Cell::Number, Chart::Numbers, steps.collect())
            }
            Control::Number(number) => Self {
                unit: number.unit.clone(),
                ..Self::new(Cell::Number, Chart::Numbers, Vec::new())
            },
        }
    }

    fn new(cell: Cell, chart: Chart, values: Vec<String>) -> Self {
        Self {
            cell,
            chart,
            values,
            unit: None,
        }
    }
}

/// The type that stands for all those whose answers mean the same.
fn family_of(name: TypeName) -> TypeName {
    use TypeName::*;
    match name {
        Text | Textarea | Email | Url | Tel => Text,
        Radio | Select | Multiselect => Radio,
        Yesno | Checkbox => Yesno,
        Number | Scale => Number,
        Date | Time | Ranking | Heading | Grid | Repeat | Review | File => name,
    }
}

/// The types that a question can change to, and keep its answers.
pub(crate) fn alike_types(name: &str) -> Vec<&'static str> {
    let family = TypeName::named(name).map(family_of);
    let alike = TypeName::ALL.iter().filter(|other| Some(family_of(**other)) == family);
    alike.map(|other| other.name()).collect()
}

/// The `type` in a form's file. Three types go by the PHP system's names there, which definitions take as aliases.
pub(crate) fn name_in_files(name: &str) -> &str {
    match name {
        "radio" => "single_choice",
        "multiselect" => "multiple_choice",
        "select" => "dropdown",
        _ => name,
    }
}
