//! Checks that the given answers are what the page could have written for their form.

use super::given::{CHANGED, GivenAnswer, GivenAnswers, Slot, differs};
use crate::problem::Report;
use crate::text::quote;
use crate::{Control, Fault, FaultCode, Field, FieldKind, Input, Problem, ProblemCode};

/// Reports what is wrong. Gives each field's input, and whether it was shown.
pub(super) fn verify(given: &GivenAnswers, is_declined: bool, report: &mut Report) -> (Vec<Input>, Vec<bool>) {
    let is_complete = report_missing(given, report);
    let inputs = given.inputs();
    let shown = shown(given, &inputs, is_complete, is_declined);
    let faults = given.form.faults_as_shown(&inputs, &shown);

    for (place, field) in given.form.fields().iter().enumerate() {
        let Some(answer) = given.answer(place) else { continue };
        let input = &inputs[place];
        let fault = match field.kind {
            // The count must hold as it was given, and again once blank entries are dropped.
            FieldKind::Repeat(_) => field.check(input).err().or(faults[place].filter(|_| is_complete)),
            FieldKind::Control(_) | FieldKind::Heading => faults[place],
        };
        let fault = fault.filter(|fault| !(is_declined && is_only_unfinished(field, fault)));
        let objection = if given.is_due(field) {
            objection_to(answer, field, input, shown[place], fault)
        } else {
            let cause = format!("lies beyond its repeat's count. {CHANGED}");
            Some((ProblemCode::UnknownQuestion, "id", cause))
        };
        if let Some((code, key, cause)) = objection {
            report.problem(Problem::new(
                code,
                answer.pointer_to(key),
                format!("{} {cause}", quote(&field.id)),
            ));
        }
    }
    (inputs, shown)
}

/// Reports each field that should have an answer and has none. Tells whether all of them have a readable one.
fn report_missing(given: &GivenAnswers, report: &mut Report) -> bool {
    let mut is_complete = true;
    for (field, slot) in given.form.fields().iter().zip(&given.slots) {
        if !given.is_due(field) {
            continue;
        }
        is_complete &= matches!(slot, Slot::Answer(_));
        if matches!(slot, Slot::Absent) {
            let message = format!(
                "The answer to {} is missing; part of the text may be lost.",
                quote(&field.id)
            );
            report.problem(Problem::new(ProblemCode::MissingAnswer, "/answers", message));
        }
    }
    is_complete
}

/// For each field, whether it was shown: as the other answers prove, or else as its own answer says.
/// With an answer missing, they prove nothing.
fn shown(given: &GivenAnswers, inputs: &[Input], is_complete: bool, is_declined: bool) -> Vec<bool> {
    let proofs = given.form.provable_visibility(inputs, is_declined).into_iter();
    let was_shown = |(place, proof): (usize, Option<bool>)| {
        let answer = given.answer(place);
        answer.is_some_and(|answer| proof.filter(|_| is_complete).unwrap_or(!answer.hidden))
    };
    proofs.enumerate().map(was_shown).collect()
}

/// A person who declines may leave out what is required, give too few files, and leave a table with the wrong sum or too many entries.
fn is_only_unfinished(field: &Field, fault: &Fault) -> bool {
    let is_counted = matches!(field.kind, FieldKind::Repeat(_) | FieldKind::Control(Control::File(_)));
    let lacks_entries = is_counted && fault.code == FaultCode::TooFew;
    let has_extra_entries = field.prefilled_entries() > 0 && fault.code == FaultCode::TooMany;
    lacks_entries
        || has_extra_entries
        || matches!(
            fault.code,
            FaultCode::Required | FaultCode::MustTick | FaultCode::WrongSum
        )
}

/// What is wrong with one answer: the code, the key at fault, and the rest of a sentence that starts with its id.
fn objection_to(
    answer: &GivenAnswer,
    field: &Field,
    input: &Input,
    is_shown: bool,
    fault: Option<Fault>,
) -> Option<(ProblemCode, &'static str, String)> {
    if answer.label.as_ref().is_some_and(|label| differs(label, &field.label)) {
        let cause = format!("has another label than the form's. {CHANGED}");
        return Some((ProblemCode::ChangedText, "label", cause));
    }
    if !is_shown {
        let cause = "is hidden by its showIf, yet has an answer.";
        return (*input != field.empty().into()).then(|| (ProblemCode::HiddenAnswered, "value", cause.into()));
    }
    if answer.hidden {
        let cause = "is marked hidden, but the other answers show it.";
        return Some((ProblemCode::NotHidden, "hidden", cause.into()));
    }
    if let Some((key, cause)) = misfit_with_what_stood(answer, field, input) {
        return Some((ProblemCode::ChangedText, key, format!("{cause} {CHANGED}")));
    }
    let initial = field.initial_input();
    if input.defaulted && !(initial.defaulted && input.value == initial.value && input.other.is_none()) {
        let cause = "is marked defaulted, but does not hold a filled-in default.";
        return Some((ProblemCode::NotDefault, "defaulted", cause.into()));
    }
    fault.map(|fault| (ProblemCode::Fault(fault.code), "value", format!("{fault}.")))
}

/// How an answer contradicts its prefill or its review's content: the key at fault, and the cause.
fn misfit_with_what_stood(answer: &GivenAnswer, field: &Field, input: &Input) -> Option<(&'static str, &'static str)> {
    let mut resolved = input.clone();
    field.resolve(&mut resolved);
    // A table's own mark follows from its cells.
    let marks = field.kind.control().map(|_| field.marks(input))?;
    if !field.fits_edits(input) {
        Some(("edits", "has edits that do not fit its content."))
    } else if resolved.value != input.value {
        Some(("value", "is not its content with its edits."))
    } else if field.readonly && !marks.unchanged {
        Some(("value", "is readonly, but is not its prefill."))
    } else if answer.unchanged && !marks.unchanged {
        Some(("unchanged", "is marked unchanged, but is not its prefill."))
    } else if answer.was.is_some() && answer.was != marks.was {
        Some(("was", "was changed from something other than its prefill."))
    } else {
        None
    }
}
