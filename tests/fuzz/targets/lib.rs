//! What the fuzz targets share.

use std::sync::LazyLock;

use aqf_form::{Form, LinkFormat};

/// A form with every type.
pub static FORM: LazyLock<Form> =
    LazyLock::new(|| Form::from_link(include_str!("../../fixtures/v1/link-plain.txt")).expect("the fixture opens"));

/// A form with a grid and a repeat.
pub static WITH_GROUPS: LazyLock<Form> = LazyLock::new(|| {
    Form::from_link(include_str!("../../fixtures/v1-groups/link-plain.txt")).expect("the fixture opens")
});

/// Two tables and a review.
pub static CORRECTED: LazyLock<[Form; 3]> = LazyLock::new(|| {
    [
        include_str!("../../forms/correct/budget.json"),
        include_str!("../../forms/correct/receipts.json"),
        include_str!("../../forms/correct/plan.json"),
    ]
    .map(|definition| Form::from_link(definition).expect("the sample opens"))
});

/// Text gives problems, or a form that survives each kind of link.
pub fn read_and_rewrite(text: &str) {
    match aqf_form::import(text, "0").form {
        Ok(form) => {
            for format in [LinkFormat::Plain, LinkFormat::Packed, LinkFormat::Json] {
                let link = format!(
                    "https://forms.example/#{}",
                    form.fragment(format).expect("a small form fits")
                );
                assert_eq!(Form::from_link(&link).as_ref(), Ok(&form), "{link}");
            }
        }
        Err(problems) => assert!(!problems.0.is_empty()),
    }
}
