//! Sentences in the form's language.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

use aqf_form::{Bound, Entry, Fault, Kind, Question, Value};
use icu_plurals::{PluralCategory, PluralRules};
use serde::Deserialize;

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

    pub fn bound(self, bound: &Bound) -> String {
        match bound {
            Bound::Number(_) => self.number(&bound.to_string()),
            // After Arabic letters, the parts of a date would be shown in reverse.
            Bound::Moment(moment) if self.tag == "ar" => format!("\u{2066}{moment}\u{2069}"),
            Bound::Moment(moment) => moment.clone(),
        }
    }

    pub fn fault(self, fault: &Fault) -> String {
        let limit = fault.limit.as_ref().map(|limit| self.bound(limit));
        self.fill(fault.code, &[("limit", &limit.unwrap_or_default())])
    }

    /// A repeat's bounds count entries, not ticks.
    pub fn fault_of(self, question: &Question, fault: &Fault) -> String {
        match &fault.limit {
            Some(least) if question.kind == Kind::Repeat => self.fill("too_few_entries", &[("limit", least)]),
            _ => self.fault(fault),
        }
    }

    /// Names the two spellings of `typed` that would be taken, where its mark is foreign to the language.
    pub fn which_number(self, typed: &str) -> String {
        let marks = ['.', ',', '．', '，', '،'];
        let decimal = if typed.contains(['.', '．']) { "," } else { "." };
        let (whole, fraction) = (typed.replace(marks, ""), typed.replace(marks, decimal));
        self.fill("ambiguous_number", &[("whole", &whole), ("fraction", &fraction)])
    }

    fn number(self, value: &str) -> String {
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

    /// An entry with option labels in place of values; empty when there is none.
    pub fn readable(self, question: &Question, entry: &Entry) -> String {
        let labels = entry.value.strings().into_iter().map(|value| {
            if matches!(entry.value, Value::Flag(_)) {
                self.text(&value).to_owned()
            } else if question.kind == Kind::Number {
                self.number_beyond_doubt(&value)
            } else {
                question.option(&value).map_or(value, |option| option.label.clone())
            }
        });
        labels.chain(entry.other.clone()).collect::<Vec<_>>().join(", ")
    }
}
