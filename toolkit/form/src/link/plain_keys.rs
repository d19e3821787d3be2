//! The keys of a plain link.

use crate::TypeName;
use crate::spelling::{is_spelling_of, nearest, typo_of};
use crate::table::{Holds, KeyRow, Scope, UnsupportedKeys};

/// What a pair's key stands for.
pub(super) struct PlainKey<'a> {
    /// The objects that it can belong to.
    pub scopes: Vec<Scope>,
    /// Its key in the definition.
    pub name: &'a str,
    pub holds: Holds,
}

/// Each key that a plain link can spell, with that spelling.
fn plain_keys() -> impl Iterator<Item = (Scope, &'static KeyRow, &'static str)> {
    let in_scope = |scope: Scope| {
        scope
            .keys()
            .iter()
            .filter_map(move |key| Some((scope, key, key.plain?)))
    };
    Scope::ALL.into_iter().flat_map(in_scope)
}

impl<'a> PlainKey<'a> {
    fn spelled(word: &str) -> Option<Self> {
        let found: Vec<_> = plain_keys().filter(|(.., plain)| is_spelling_of(word, plain)).collect();
        found.first().map(|(_, key, _)| Self {
            scopes: found.iter().map(|(scope, ..)| *scope).collect(),
            name: key.name,
            holds: key.holds,
        })
    }

    pub fn named(word: &'a str) -> Option<Self> {
        Self::spelled(word).or_else(|| {
            let key = Scope::Question.find(word)?.key;
            if key.holds == Holds::Condition {
                return Self::spelled("if");
            }
            // An alias keeps its spelling, since validation must see whether it fits the question's type.
            (key.plain == Some(key.name)).then(|| Self {
                scopes: vec![Scope::Question],
                name: word,
                holds: key.holds,
            })
        })
    }
}

/// The keys that spell a repeat's `prefill`, value by value.
const TABLE_KEYS: [&str; 3] = ["entry", "cell", "also"];

pub(super) fn table_key(word: &str) -> Option<&'static str> {
    TABLE_KEYS.into_iter().find(|key| is_spelling_of(word, key))
}

pub(super) fn is_done(word: &str) -> bool {
    is_spelling_of(word, "done")
}

/// Whether a bare word after `&` is a flag or a typo of one, rather than text such as the D of R&D.
pub(super) fn looks_like_flag(word: &str) -> bool {
    let flags = plain_keys().filter(|(_, key, _)| key.holds == Holds::Flag);
    typo_of(word, flags.map(|(.., plain)| plain).chain(["done"])).is_some()
}

/// Whether the word is a key. Where no key should be, that shows that the link is damaged.
pub(super) fn is_key(word: &str) -> bool {
    TypeName::named(word).is_some() || is_done(word) || table_key(word).is_some() || PlainKey::spelled(word).is_some()
}

/// How to mend a pair that is not understood. `may_be_text` says whether its `&` may belong to the text before it.
pub(super) fn advice_on_key(word: &str, may_be_text: bool) -> String {
    let names = || {
        let types = TypeName::ALL.iter().map(|name| name.name());
        plain_keys()
            .map(|(.., plain)| plain)
            .chain(TABLE_KEYS)
            .chain(["done"])
            .chain(types)
    };
    if is_done(word) {
        r#"Write "done" without a value."#.into()
    } else if TypeName::named(word).is_some() || table_key(word).is_some() || PlainKey::named(word).is_some() {
        "Give it a value, or in text write & as %26.".into()
    } else if let Some(unsupported) = UnsupportedKeys::find(word) {
        unsupported.advice.into()
    } else if let Some(meant) = typo_of(word, names()) {
        format!(r#"Write "{meant}"."#)
    } else if may_be_text {
        "In text, write & as %26.".into()
    } else {
        format!(
            r#"The nearest valid name is "{}". A question starts like text=ID."#,
            nearest(word, names()).unwrap_or_default()
        )
    }
}
