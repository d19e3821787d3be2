//! How each type of question is put in a chat, and which sentence tells each fault.
//!
//! No other file of this crate matches on a type or a fault. A new one does not compile until it is handled here.

use aqf_form::{Bounds, Control, EntryCount, Fault, FaultCode, FieldKind, Limit};

use crate::choices::{self, Choices};
use crate::question::{Handling, Typing};
use crate::typed;
use crate::words::Words;
use crate::zone::Zone;

/// What a chat needs to know of a field's type.
pub(crate) fn handling_of(kind: &FieldKind, is_required: bool, words: Words, zone: Option<&Zone>) -> Handling {
    match kind {
        FieldKind::Control(control) => of_control(control, is_required, words, zone),
        FieldKind::Repeat(count) => of_repeat(count, words),
        FieldKind::Heading => Handling {
            is_heading: true,
            ..Handling::default()
        },
    }
}

fn of_control(control: &Control, is_required: bool, words: Words, zone: Option<&Zone>) -> Handling {
    let typed = |typing, instructions| Handling {
        typing: Some(typing),
        instructions,
        ..Handling::default()
    };
    let tapped = |choices: Choices, instructions| Handling {
        choices,
        instructions,
        ..Handling::default()
    };
    let says = |key| vec![words.text(key).to_owned()];
    let options = || choices::of_options(control, words, zone);
    match control {
        Control::Email(_) | Control::Url(_) | Control::Tel(_) => typed(Typing::AS_WRITTEN, Vec::new()),
        Control::Text(text) | Control::Textarea(text) => typed(
            Typing::AS_WRITTEN,
            limits(text.length, ["too_short", "too_long"], words),
        ),
        Control::Number(number) => {
            let how = says(if number.integer { "not_whole" } else { "not_number" });
            let limits = limits(number.bounds, ["too_low", "too_high"], words);
            Handling {
                is_number: true,
                unit: number.unit.clone(),
                ..typed(Typing::AS_WRITTEN, [how, limits].concat())
            }
        }
        Control::Date(date) => {
            let limits = limits(date.bounds, ["too_early", "too_late"], words);
            typed(Typing(typed::date), [says("not_date"), limits].concat())
        }
        Control::Time(time) => {
            let limits = match time.out_of_hours() {
                Some(overnight) => vec![words.fault(&overnight)],
                None => limits(time.bounds, ["too_early", "too_late"], words),
            };
            Handling {
                is_time: true,
                ..typed(Typing(typed::time), [says("not_time"), limits].concat())
            }
        }
        Control::Radio(_) | Control::Select(_) => tapped(options(), Vec::new()),
        Control::Multiselect(multiselect) => {
            let limits = limits(multiselect.count, ["too_few", "too_many"], words);
            Handling {
                is_list: true,
                most_choices: multiselect.count.max,
                ..tapped(options(), [says("pick_several"), limits].concat())
            }
        }
        Control::Ranking(ranking) => Handling {
            is_list: true,
            is_ordered: true,
            ..tapped(
                options(),
                vec![words.fill("pick_in_order", &[("count", &ranking.places())])],
            )
        },
        Control::Yesno(_) => tapped(choices::of_yes_or_no(words), Vec::new()),
        Control::Checkbox(_) => tapped(choices::of_checkbox(is_required, words), Vec::new()),
        Control::File(_) => Handling {
            is_file: true,
            legend: vec![
                words.text("cannotSendFiles").into(),
                format!("{} = {}", words.text("true"), words.text("willAttach")),
            ],
            ..tapped(choices::of_checkbox(is_required, words), Vec::new())
        },
        Control::Review(review) => Handling {
            content: Some(review.content.clone()),
            ..typed(Typing::AS_WRITTEN, Vec::new())
        },
        Control::Scale(scale) => {
            let (low, high) = scale.steps().into_inner();
            let ends = [(low, &scale.min_label), (high, &scale.max_label)].into_iter();
            let legend = ends.filter_map(|(step, label)| Some(format!("{step} = {}", label.as_ref()?)));
            Handling {
                legend: legend.collect(),
                ..tapped(choices::of_steps(low..=high), Vec::new())
            }
        }
    }
}

fn of_repeat(count: &EntryCount, words: Words) -> Handling {
    let worth_telling = Bounds {
        min: count.written.min.filter(|least| *least > 0),
        ..count.written
    };
    let mut instructions = Vec::from_iter((count.prefilled > 0).then(|| words.text("table_hint").to_owned()));
    if !count.fixed {
        instructions.extend(limits(worth_telling, ["too_few_entries", "too_many_entries"], words));
    }
    Handling {
        entries: Some(count.clone()),
        instructions,
        ..Handling::default()
    }
}

/// A sentence for each bound that is set. `keys` name the sentences for the lower and the upper one.
fn limits<T: Into<Limit>>(Bounds { min, max }: Bounds<T>, keys: [&str; 2], words: Words) -> Vec<String> {
    let sentence = |(key, bound): (&str, Option<T>)| Some(words.fill(key, &[("limit", &words.limit(bound?.into()))]));
    keys.into_iter().zip([min, max]).filter_map(sentence).collect()
}

/// As [`sentence_key`], for a repeat, whose bounds count entries and not ticks.
pub(crate) fn sentence_key_of_repeat(fault: &Fault) -> &'static str {
    match sentence_key(fault) {
        "too_few" => "too_few_entries",
        "too_many" => "too_many_entries",
        key => key,
    }
}

/// The key of the sentence that tells the person about a fault.
pub(crate) fn sentence_key(fault: &Fault) -> &'static str {
    match fault.code {
        // Buttons rule these out, so they arise only from text that was typed where none is taken.
        FaultCode::OtherEmpty | FaultCode::WrongType | FaultCode::NotOption | FaultCode::NotImage => "invalid",
        FaultCode::Required
        | FaultCode::MustTick
        | FaultCode::NotNumber
        | FaultCode::AmbiguousNumber
        | FaultCode::NotWhole
        | FaultCode::NotDate
        | FaultCode::ShortYear
        | FaultCode::NotTime
        | FaultCode::NotEmail
        | FaultCode::NotUrl
        | FaultCode::NotTel
        | FaultCode::TooShort
        | FaultCode::TooLong
        | FaultCode::TooLow
        | FaultCode::TooHigh
        | FaultCode::TooEarly
        | FaultCode::TooLate
        | FaultCode::OutOfHours
        | FaultCode::TooFew
        | FaultCode::TooMany
        | FaultCode::WrongSum => fault.code.name(),
    }
}
