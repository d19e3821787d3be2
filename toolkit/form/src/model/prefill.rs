//! The data as it stands, which the person is asked to correct.

use serde::{Deserialize, Serialize, Serializer};

use super::{Input, Value};
use crate::Control;

/// A question's `prefill` and `prefillOther`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Prefill {
    /// It has the shape of the answer's value, but may break the question's rules.
    #[serde(rename = "prefill")]
    pub value: Value,
    /// The text in Other's box.
    #[serde(rename = "prefillOther", skip_serializing_if = "Option::is_none")]
    pub other: Option<String>,
}

impl From<Value> for Prefill {
    fn from(value: Value) -> Self {
        Self { value, other: None }
    }
}

impl Prefill {
    /// A table's cell as a prefill. Where a question has Other, a last value that is no option is Other's text.
    pub(crate) fn of_cell(control: &Control, cell: &Value) -> Self {
        let is_other = |text: &String| {
            control
                .choices()
                .is_some_and(|all| all.allows_other() && all.get(text).is_none())
        };
        let (value, other) = match cell.clone() {
            Value::Text(text) if is_other(&text) => (Value::Text(String::new()), Some(text)),
            Value::List(mut values) => {
                let other = values.pop_if(|last| is_other(last));
                (Value::List(values), other)
            }
            value @ (Value::Text(_) | Value::Flag(_) | Value::Unset | Value::Count(_)) => (value, None),
        };
        Self { value, other }
    }

    /// Whether an input says what this says.
    pub fn equals(&self, input: &Input) -> bool {
        self.value == input.value && self.other == input.other
    }
}

impl From<Prefill> for Input {
    fn from(Prefill { value, other }: Prefill) -> Self {
        Self { other, ..value.into() }
    }
}

/// One prefilled entry of a repeat: its values by the inner questions' ids. Empty cells are absent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells(pub(crate) Vec<(String, Value)>);

impl Cells {
    /// The cell under an inner question's id.
    pub fn get(&self, id: &str) -> Option<&Value> {
        self.0.iter().find(|(own, _)| own == id).map(|(_, value)| value)
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(id, value)| (id, value)))
    }
}

/// One mark on a review's passage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// Where the passage starts, counting the lines of `content` from 1.
    pub line: usize,
    /// The passage's lines, without the last line break.
    pub was: String,
    /// What takes its place. It is empty for a strike, and absent for a comment alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub now: Option<String>,
    /// The person's remark on the passage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
}
