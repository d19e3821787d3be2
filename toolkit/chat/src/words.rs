//! Sentences in the form's language.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

use aqf_form::{Fault, Input, Limit, Value};
use icu_plurals::{PluralCategory, PluralRules};
use serde::Deserialize;

use crate::lengths::shorten;
use crate::question::Question;
use crate::types::{sentence_key, sentence_key_of_repeat};

const LONGEST_LIMIT: usize = 30;

#[derive(Deserialize)]
#[serde(untagged)]
enum Message {
    Fixed(String),
    /// By CLDR plural category.
    Counted(HashMap<String, String>),
}

#[derive(Deserialize)]
struct Locale {
    decimal: String,
    #[serde(flatten)]
    messages: HashMap<String, Message>,
}

static LOCALES: LazyLock<HashMap<String, Locale>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../assets/languages.json")).expect("it is generated"));

#[derive(Clone, Copy)]
pub(crate) struct Words {
    tag: &'static str,
    locale: &'static Locale,
}

impl Words {
    /// English where the form names no language, or one that has no messages.
    pub fn of(lang: Option<&str>) -> Self {
        let lang = lang.unwrap_or_default().to_lowercase();
        let subtags: Vec<_> = lang.split('-').collect();
        let file = match subtags[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => "zh-Hant",
            ["zh", ..] => "zh-Hans",
            _ => subtags[0],
        };
        let found = LOCALES.get_key_value(file).or(LOCALES.get_key_value("en"));
        let (tag, locale) = found.expect("English is there");
        Self { tag, locale }
    }

    pub fn text(self, key: &str) -> &'static str {
        self.template(key, None)
    }

    fn template(self, key: &str, count: Option<u64>) -> &'static str {
        let messages = &self.locale.messages;
        match messages.get(key).unwrap_or(&messages["invalid"]) {
            Message::Fixed(text) => text,
            Message::Counted(forms) => count
                .and_then(|count| forms.get(self.plural_category(count)?))
                .unwrap_or(&forms["other"]),
        }
    }

    fn plural_category(self, count: u64) -> Option<&'static str> {
        let language: icu_locale_core::LanguageIdentifier = self.tag.parse().ok()?;
        Some(
            match PluralRules::try_new_cardinal((&language).into())
                .ok()?
                .category_for(count)
            {
                PluralCategory::Zero => "zero",
                PluralCategory::One => "one",
                PluralCategory::Two => "two",
                PluralCategory::Few => "few",
                PluralCategory::Many => "many",
                PluralCategory::Other => "other",
            },
        )
    }

    /// Fills in placeholders by name; `count` or `limit` chooses the plural. Braces inside a value stay as they are.
    pub fn fill(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let value_of = |name: &str| Some(values.iter().find(|(own, _)| *own == name)?.1.to_string());
        let count = value_of("count").or(value_of("limit"));
        let template = self.template(key, count.and_then(|count| count.parse().ok()));
        let mut parts = template.split(['{', '}']);
        let mut sentence = String::new();
        while let Some(literal) = parts.next() {
            sentence += literal;
            sentence.extend(parts.next().and_then(value_of));
        }
        sentence
    }

    /// Stands for a picture, which a chat cannot show.
    pub fn missing_picture(self, alt: &str) -> String {
        format!("{alt} [{}]", self.text("pictureNotShown")).trim_start().into()
    }

    /// A description without the data of its pictures.
    pub fn description(self, text: &str) -> String {
        aqf_form::without_picture_sources(text, |alt| self.missing_picture(alt))
    }

    pub fn limit(self, limit: Limit) -> String {
        let text = limit.to_string();
        match limit {
            Limit::Count(_) | Limit::Number(_) => shorten(&self.number(&text), LONGEST_LIMIT),
            Limit::Date(_) | Limit::Time(_) => self.moment(&text),
        }
    }

    /// Keeps a date or a time in order. After Arabic letters, its parts would be shown in reverse.
    pub fn moment(self, text: &str) -> String {
        if self.tag == "ar" {
            format!("\u{2066}{text}\u{2069}")
        } else {
            text.to_owned()
        }
    }

    pub fn fault(self, fault: &Fault) -> String {
        let [limit, until] =
            [fault.limit, fault.until].map(|limit| limit.map(|limit| self.limit(limit)).unwrap_or_default());
        self.fill(sentence_key(fault), &[("limit", &limit), ("until", &until)])
    }

    /// As [`Self::fault`], for a repeat. `column` names the one whose sum is wrong.
    pub fn fault_of_repeat(self, fault: &Fault, column: &str) -> String {
        let limit = fault.limit.map(|limit| self.limit(limit)).unwrap_or_default();
        self.fill(sentence_key_of_repeat(fault), &[("limit", &limit), ("label", &column)])
    }

    /// Names the two spellings of `typed` that would be taken, where its mark is foreign to the language.
    pub fn which_number(self, typed: &str) -> String {
        let marks = ['.', ',', '．', '。', '｡', '，', '、', '､', '،'];
        let decimal = if typed.contains(['.', '．', '。', '｡']) {
            ","
        } else {
            "."
        };
        let (whole, fraction) = (typed.replace(marks, ""), typed.replace(marks, decimal));
        self.fill("ambiguous_number", &[("whole", &whole), ("fraction", &fraction)])
    }

    pub fn number(self, value: &str) -> String {
        value.replace('.', &self.locale.decimal)
    }

    /// Three decimals could be taken for thousands, so they are told with their neighbours.
    fn number_beyond_doubt(self, value: &str) -> String {
        let number = self.number(value);
        let may_group = value.split_once('.').is_some_and(|(_, fraction)| fraction.len() == 3);
        match value.parse::<f64>() {
            Ok(exact) if may_group && exact.fract() == 0.0 && exact.abs() < 1000.0 => exact.to_string(),
            Ok(exact) if may_group && (1.0..1000.0).contains(&exact.abs()) => {
                let low = exact.floor();
                self.fill("between", &[("number", &number), ("low", &low), ("high", &(low + 1.0))])
            }
            _ => number,
        }
    }

    /// An input with option labels in place of values; empty when there is none. Of a review, it is the comment.
    pub fn readable(self, question: &Question, input: &Input) -> String {
        if question.handling.content.is_some() {
            return input.edits.iter().filter_map(|edit| edit.comment.as_deref()).collect();
        }
        if input.attach {
            return self.text("willAttach").into();
        }
        let labels = input.value.strings().into_iter().map(|value| {
            if matches!(input.value, Value::Flag(_)) {
                self.text(&value).to_owned()
            } else if question.handling.is_number {
                self.number_beyond_doubt(&value)
            } else {
                let choice = question.handling.choices.get(&value);
                choice.map_or(value, |choice| choice.label.clone())
            }
        });
        labels.chain(input.other.clone()).collect::<Vec<_>>().join(", ")
    }
}
