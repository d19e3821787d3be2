// Generated from content/format.json: make bundles

pub(crate) mod limits {
    pub(crate) const ANSWERS: usize = 2500;
    pub(crate) const COPIED_CHARACTERS: usize = 4000000;
    pub(crate) const PROBLEMS: usize = 100;
    pub(crate) const SCALE_STEPS: usize = 11;
    pub(crate) const USUAL_ENTRIES: usize = 20;
    pub(crate) const ENTRIES: usize = 100;
    pub(crate) const CONDITIONS: usize = 4;
    pub(crate) const FILES: usize = 100;
    pub(crate) const FILE_BYTES: usize = 20971520;
    pub(crate) const PIXELS: usize = 50000000;
}

/// A question's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeName {
    /// One line of text.
    Text,
    /// Several lines of text.
    Textarea,
    /// A number, kept as its digits.
    Number,
    /// A day, as `YYYY-MM-DD`.
    Date,
    /// One option, from a dropdown.
    Select,
    /// Any number of options.
    Multiselect,
    /// One Yes box.
    Checkbox,
    /// One option, from buttons.
    Radio,
    /// Yes or No.
    Yesno,
    /// A whole number between two ends.
    Scale,
    /// Options, best first.
    Ranking,
    /// An e-mail address.
    Email,
    /// An http or https address.
    Url,
    /// A phone number.
    Tel,
    /// A time of day, as `HH:MM`.
    Time,
    /// A section's title, which takes no answer.
    Heading,
    /// The same options for each of many rows.
    Grid,
    /// The same questions for each of several entries.
    Repeat,
    /// A text to mark up.
    Review,
    /// Photos or documents from the person.
    File,
}

impl TypeName {
    /// Every type, in the order of the table.
    pub const ALL: &[Self] = &[Self::Text, Self::Textarea, Self::Number, Self::Date, Self::Select, Self::Multiselect, Self::Checkbox, Self::Radio, Self::Yesno, Self::Scale, Self::Ranking, Self::Email, Self::Url, Self::Tel, Self::Time, Self::Heading, Self::Grid, Self::Repeat, Self::Review, Self::File];
}

const TYPES: &[TypeRow] = &[
    TypeRow { name: "text", aliases: &["string", "short_text"], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "placeholder", "min", "max"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: true, is_multiline: false },
    TypeRow { name: "textarea", aliases: &["long_text", "paragraph"], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "placeholder", "min", "max"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: true, is_multiline: true },
    TypeRow { name: "number", aliases: &[], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "placeholder", "integer", "min", "max", "unit", "sum", "mustSum"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: true, is_multiline: false },
    TypeRow { name: "date", aliases: &[], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "min", "max"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: true, is_multiline: false },
    TypeRow { name: "select", aliases: &["dropdown"], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "options", "other", "prefillOther"], implies: &["exclusive"], most: &[], is_structure: false, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "multiselect", aliases: &["multiple_choice", "checkboxes"], shape: Shape::List, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "options", "other", "min", "max", "exclusive", "prefillOther"], implies: &["multiple"], most: &[], is_structure: false, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "checkbox", aliases: &[], shape: Shape::Tick, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "radio", aliases: &["single_choice"], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "options", "other", "prefillOther"], implies: &["exclusive"], most: &[], is_structure: false, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "yesno", aliases: &["boolean"], shape: Shape::Flag, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "scale", aliases: &["rating"], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "min", "max", "minLabel", "maxLabel"], implies: &["integer"], most: &[], is_structure: false, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "ranking", aliases: &[], shape: Shape::List, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "options", "max"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "email", aliases: &[], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "placeholder"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: true, is_multiline: false },
    TypeRow { name: "url", aliases: &[], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "placeholder"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: true, is_multiline: false },
    TypeRow { name: "tel", aliases: &["phone"], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "placeholder"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: true, is_multiline: false },
    TypeRow { name: "time", aliases: &[], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "required", "default", "prefill", "readonly", "min", "max"], implies: &[], most: &[], is_structure: false, is_alone: false, is_typed: true, is_multiline: false },
    TypeRow { name: "heading", aliases: &[], shape: Shape::None, keys: &["id", "type", "label", "description", "showIf"], implies: &[], most: &[], is_structure: true, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "grid", aliases: &[], shape: Shape::None, keys: &["id", "type", "label", "description", "showIf", "options", "multiple", "rows", "default", "required", "prefill", "readonly"], implies: &["exclusive"], most: &[("options", 11)], is_structure: true, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "repeat", aliases: &[], shape: Shape::Count, keys: &["id", "type", "label", "description", "showIf", "min", "max", "questions", "required", "prefill", "fixed"], implies: &[], most: &[], is_structure: true, is_alone: false, is_typed: false, is_multiline: false },
    TypeRow { name: "review", aliases: &[], shape: Shape::Text, keys: &["id", "type", "label", "description", "showIf", "content", "required"], implies: &[], most: &[], is_structure: false, is_alone: true, is_typed: false, is_multiline: true },
    TypeRow { name: "file", aliases: &["upload", "file_upload"], shape: Shape::List, keys: &["id", "type", "label", "description", "showIf", "accept", "min", "max", "required"], implies: &["multiple"], most: &[], is_structure: false, is_alone: false, is_typed: false, is_multiline: false },
];

/// How one answer is given: a type, with the keys that belong to that type.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Control {
    /// One line of text.
    Text(types::Text),
    /// Several lines of text.
    Textarea(types::Textarea),
    /// A number, kept as its digits.
    Number(types::Number),
    /// A day, as `YYYY-MM-DD`.
    Date(types::Date),
    /// One option, from a dropdown.
    Select(types::Select),
    /// Any number of options.
    Multiselect(types::Multiselect),
    /// One Yes box.
    Checkbox(types::Checkbox),
    /// One option, from buttons.
    Radio(types::Radio),
    /// Yes or No.
    Yesno(types::Yesno),
    /// A whole number between two ends.
    Scale(types::Scale),
    /// Options, best first.
    Ranking(types::Ranking),
    /// An e-mail address.
    Email(types::Email),
    /// An http or https address.
    Url(types::Url),
    /// A phone number.
    Tel(types::Tel),
    /// A time of day, as `HH:MM`.
    Time(types::Time),
    /// A text to mark up.
    Review(types::Review),
    /// Photos or documents from the person.
    File(types::File),
}

impl Control {
    /// Its `type`.
    pub fn type_name(&self) -> TypeName {
        match self {
            Self::Text(_) => TypeName::Text,
            Self::Textarea(_) => TypeName::Textarea,
            Self::Number(_) => TypeName::Number,
            Self::Date(_) => TypeName::Date,
            Self::Select(_) => TypeName::Select,
            Self::Multiselect(_) => TypeName::Multiselect,
            Self::Checkbox(_) => TypeName::Checkbox,
            Self::Radio(_) => TypeName::Radio,
            Self::Yesno(_) => TypeName::Yesno,
            Self::Scale(_) => TypeName::Scale,
            Self::Ranking(_) => TypeName::Ranking,
            Self::Email(_) => TypeName::Email,
            Self::Url(_) => TypeName::Url,
            Self::Tel(_) => TypeName::Tel,
            Self::Time(_) => TypeName::Time,
            Self::Review(_) => TypeName::Review,
            Self::File(_) => TypeName::File,
        }
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
            Self::Text(rules) => rules,
            Self::Textarea(rules) => rules,
            Self::Number(rules) => rules,
            Self::Date(rules) => rules,
            Self::Select(rules) => rules,
            Self::Multiselect(rules) => rules,
            Self::Checkbox(rules) => rules,
            Self::Radio(rules) => rules,
            Self::Yesno(rules) => rules,
            Self::Scale(rules) => rules,
            Self::Ranking(rules) => rules,
            Self::Email(rules) => rules,
            Self::Url(rules) => rules,
            Self::Tel(rules) => rules,
            Self::Time(rules) => rules,
            Self::Review(rules) => rules,
            Self::File(rules) => rules,
        }
    }

    /// Reads the keys of a type that takes one answer.
    pub(crate) fn read(name: TypeName, fields: &Fields) -> Option<Self> {
        match name {
            TypeName::Text => Some(Self::Text(Rules::read(fields))),
            TypeName::Textarea => Some(Self::Textarea(Rules::read(fields))),
            TypeName::Number => Some(Self::Number(Rules::read(fields))),
            TypeName::Date => Some(Self::Date(Rules::read(fields))),
            TypeName::Select => Some(Self::Select(Rules::read(fields))),
            TypeName::Multiselect => Some(Self::Multiselect(Rules::read(fields))),
            TypeName::Checkbox => Some(Self::Checkbox(Rules::read(fields))),
            TypeName::Radio => Some(Self::Radio(Rules::read(fields))),
            TypeName::Yesno => Some(Self::Yesno(Rules::read(fields))),
            TypeName::Scale => Some(Self::Scale(Rules::read(fields))),
            TypeName::Ranking => Some(Self::Ranking(Rules::read(fields))),
            TypeName::Email => Some(Self::Email(Rules::read(fields))),
            TypeName::Url => Some(Self::Url(Rules::read(fields))),
            TypeName::Tel => Some(Self::Tel(Rules::read(fields))),
            TypeName::Time => Some(Self::Time(Rules::read(fields))),
            TypeName::Heading => None,
            TypeName::Grid => None,
            TypeName::Repeat => None,
            TypeName::Review => Some(Self::Review(Rules::read(fields))),
            TypeName::File => Some(Self::File(Rules::read(fields))),
        }
    }
}

const FORM_KEYS: &[KeyRow] = &[
    KeyRow { name: "id", holds: Holds::Name, most: Some(200), is_harmless: true, plain: Some("id"), aliases: &[] },
    KeyRow { name: "title", holds: Holds::Name, most: Some(300), is_harmless: true, plain: Some("title"), aliases: &[] },
    KeyRow { name: "description", holds: Holds::Text, most: None, is_harmless: true, plain: Some("description"), aliases: &[("intro", &[])] },
    KeyRow { name: "lang", holds: Holds::Text, most: None, is_harmless: true, plain: Some("lang"), aliases: &[] },
    KeyRow { name: "version", holds: Holds::Version, most: None, is_harmless: true, plain: Some("version"), aliases: &[] },
    KeyRow { name: "output", holds: Holds::Text, most: None, is_harmless: true, plain: Some("output"), aliases: &[] },
    KeyRow { name: "ignored", holds: Holds::Pointers, most: None, is_harmless: true, plain: Some("ignored"), aliases: &[] },
    KeyRow { name: "questions", holds: Holds::Question, most: Some(200), is_harmless: false, plain: None, aliases: &[] },
];

const QUESTION_KEYS: &[KeyRow] = &[
    KeyRow { name: "id", holds: Holds::Name, most: Some(200), is_harmless: true, plain: None, aliases: &[] },
    KeyRow { name: "type", holds: Holds::Type, most: None, is_harmless: true, plain: None, aliases: &[("kind", &[])] },
    KeyRow { name: "label", holds: Holds::Name, most: Some(500), is_harmless: true, plain: Some("label"), aliases: &[("text", &[]), ("title", &[])] },
    KeyRow { name: "description", holds: Holds::Text, most: None, is_harmless: true, plain: Some("description"), aliases: &[("help", &[]), ("helpText", &[]), ("hint", &[])] },
    KeyRow { name: "content", holds: Holds::Name, most: None, is_harmless: false, plain: Some("content"), aliases: &[] },
    KeyRow { name: "placeholder", holds: Holds::Text, most: None, is_harmless: true, plain: Some("placeholder"), aliases: &[] },
    KeyRow { name: "required", holds: Holds::Flag, most: None, is_harmless: false, plain: Some("required"), aliases: &[("isRequired", &[]), ("mandatory", &[])] },
    KeyRow { name: "other", holds: Holds::Flag, most: None, is_harmless: false, plain: Some("other"), aliases: &[("allow_free_text", &[]), ("allowOther", &[]), ("allowCustom", &[])] },
    KeyRow { name: "integer", holds: Holds::Flag, most: None, is_harmless: false, plain: Some("integer"), aliases: &[] },
    KeyRow { name: "multiple", holds: Holds::Flag, most: None, is_harmless: false, plain: Some("multiple"), aliases: &[("multiSelect", &[]), ("allowMultiple", &[]), ("multi", &[])] },
    KeyRow { name: "readonly", holds: Holds::Flag, most: None, is_harmless: false, plain: Some("readonly"), aliases: &[] },
    KeyRow { name: "fixed", holds: Holds::Flag, most: None, is_harmless: false, plain: Some("fixed"), aliases: &[] },
    KeyRow { name: "sum", holds: Holds::Flag, most: None, is_harmless: false, plain: Some("sum"), aliases: &[] },
    KeyRow { name: "options", holds: Holds::Option, most: Some(100), is_harmless: false, plain: Some("option"), aliases: &[("choices", &[])] },
    KeyRow { name: "min", holds: Holds::Bound, most: None, is_harmless: false, plain: Some("min"), aliases: &[("minLength", &["text", "textarea"]), ("minimum", &["number", "scale", "date", "time"]), ("minValue", &["number", "scale"]), ("minItems", &["multiselect", "repeat"]), ("minSelections", &["multiselect"]), ("minChoices", &["multiselect"]), ("minDate", &["date"]), ("minFiles", &["file"])] },
    KeyRow { name: "max", holds: Holds::Bound, most: None, is_harmless: false, plain: Some("max"), aliases: &[("maxLength", &["text", "textarea"]), ("maximum", &["number", "scale", "date", "time"]), ("maxValue", &["number", "scale"]), ("maxItems", &["multiselect", "repeat", "ranking"]), ("maxSelections", &["multiselect"]), ("maxChoices", &["multiselect"]), ("maxDate", &["date"]), ("maxFiles", &["file"])] },
    KeyRow { name: "minLabel", holds: Holds::Text, most: None, is_harmless: false, plain: Some("minLabel"), aliases: &[] },
    KeyRow { name: "maxLabel", holds: Holds::Text, most: None, is_harmless: false, plain: Some("maxLabel"), aliases: &[] },
    KeyRow { name: "unit", holds: Holds::Text, most: Some(20), is_harmless: false, plain: Some("unit"), aliases: &[] },
    KeyRow { name: "accept", holds: Holds::Text, most: None, is_harmless: false, plain: Some("accept"), aliases: &[] },
    KeyRow { name: "mustSum", holds: Holds::Bound, most: None, is_harmless: false, plain: Some("mustSum"), aliases: &[] },
    KeyRow { name: "default", holds: Holds::Value, most: None, is_harmless: false, plain: Some("default"), aliases: &[("defaultValue", &[])] },
    KeyRow { name: "prefill", holds: Holds::Value, most: None, is_harmless: false, plain: Some("prefill"), aliases: &[("value", &[])] },
    KeyRow { name: "prefillOther", holds: Holds::Text, most: None, is_harmless: false, plain: Some("prefillOther"), aliases: &[] },
    KeyRow { name: "showIf", holds: Holds::Condition, most: None, is_harmless: false, plain: None, aliases: &[] },
    KeyRow { name: "rows", holds: Holds::Row, most: Some(200), is_harmless: false, plain: Some("row"), aliases: &[] },
    KeyRow { name: "questions", holds: Holds::InnerQuestion, most: Some(20), is_harmless: false, plain: None, aliases: &[] },
];

const OPTION_KEYS: &[KeyRow] = &[
    KeyRow { name: "value", holds: Holds::Name, most: None, is_harmless: false, plain: None, aliases: &[] },
    KeyRow { name: "label", holds: Holds::Name, most: None, is_harmless: true, plain: Some("as"), aliases: &[("text", &[]), ("title", &[]), ("name", &[])] },
    KeyRow { name: "description", holds: Holds::Text, most: None, is_harmless: true, plain: Some("about"), aliases: &[("help", &[]), ("hint", &[])] },
    KeyRow { name: "image", holds: Holds::Text, most: None, is_harmless: false, plain: Some("image"), aliases: &[("imageUrl", &[])] },
    KeyRow { name: "exclusive", holds: Holds::Flag, most: None, is_harmless: false, plain: Some("exclusive"), aliases: &[] },
];

const ROW_KEYS: &[KeyRow] = &[
    KeyRow { name: "id", holds: Holds::Name, most: Some(200), is_harmless: true, plain: None, aliases: &[("value", &[])] },
    KeyRow { name: "label", holds: Holds::Name, most: Some(500), is_harmless: true, plain: Some("as"), aliases: &[("text", &[]), ("title", &[]), ("name", &[])] },
    KeyRow { name: "description", holds: Holds::Text, most: None, is_harmless: true, plain: Some("about"), aliases: &[("help", &[]), ("hint", &[])] },
    KeyRow { name: "default", holds: Holds::Value, most: None, is_harmless: false, plain: Some("default"), aliases: &[("defaultValue", &[])] },
    KeyRow { name: "prefill", holds: Holds::Value, most: None, is_harmless: false, plain: Some("prefill"), aliases: &[] },
];

const CONDITION_KEYS: &[KeyRow] = &[
    KeyRow { name: "id", holds: Holds::Name, most: None, is_harmless: true, plain: Some("if"), aliases: &[] },
    KeyRow { name: "is", holds: Holds::Values, most: None, is_harmless: false, plain: Some("is"), aliases: &[] },
    KeyRow { name: "isNot", holds: Holds::Values, most: None, is_harmless: false, plain: Some("isNot"), aliases: &[] },
];

const UNSUPPORTED: &[UnsupportedKeys] = &[
    UnsupportedKeys { names: &["visibleIf", "visibleWhen", "showWhen", "showUnless", "onlyIf", "displayIf", "dependsOn", "hideIf", "hiddenIf", "skipIf", "enableIf", "requiredIf", "if", "when", "condition", "conditions", "conditional", "logic", "relevant", "hidden"], usual_value: false, advice: "Write a question's condition like \"showIf\":{\"id\":\"env\",\"is\":[\"prod\"]}, or if=env&is=prod." },
    UnsupportedKeys { names: &["visible", "enabled", "editable"], usual_value: true, advice: "Leave the question out, or put its text in a description." },
    UnsupportedKeys { names: &["disabled"], usual_value: false, advice: "Leave it out, or give the question a \"prefill\" and \"readonly\"." },
    UnsupportedKeys { names: &["optional"], usual_value: true, advice: "Write \"required\":true." },
    UnsupportedKeys { names: &["selected", "checked"], usual_value: false, advice: "Give the question a \"default\" or a \"prefill\"." },
    UnsupportedKeys { names: &["pattern", "regex", "mask", "validation", "validations", "validate", "validators", "range", "scale", "limit", "step", "steps", "multipleOf", "exclusiveMinimum", "exclusiveMaximum"], usual_value: false, advice: "Use \"required\", \"min\", \"max\" or \"integer\", or state the rule in \"description\" and check the answer yourself." },
    UnsupportedKeys { names: &["sections", "pages", "fields", "elements", "items", "children", "subquestions", "followUp"], usual_value: false, advice: "List every question under \"questions\", with headings and \"showIf\"." },
    UnsupportedKeys { names: &["columns"], usual_value: false, advice: "A grid's columns are its \"options\"." },
    UnsupportedKeys { names: &["inputType"], usual_value: false, advice: "Give it as \"type\"." },
    UnsupportedKeys { names: &["secret", "isSecret", "password"], usual_value: false, advice: "Never ask for secrets in a form." },
];

/// Names the rule that a person's input breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultCode {
    /// The answer is required and has no answer.
    Required,
    /// The answer is required and was not ticked.
    MustTick,
    /// The answer has Other without its text.
    OtherEmpty,
    /// The answer has a value of the wrong shape.
    WrongType,
    /// The answer holds a value that is not among its options, or holds one twice.
    NotOption,
    /// The answer is not a number like -12.5.
    NotNumber,
    /// The answer could be read as two different numbers.
    AmbiguousNumber,
    /// The answer is not a whole number.
    NotWhole,
    /// The answer is not a date like 2030-12-31.
    NotDate,
    /// The answer has a year of fewer than four digits.
    ShortYear,
    /// The answer is not a time like 14:30.
    NotTime,
    /// The answer is not an e-mail address.
    NotEmail,
    /// The answer is not an http or https address.
    NotUrl,
    /// The answer is not a phone number like +44 20 7946 0123.
    NotTel,
    /// The answer is under its minimum.
    TooShort,
    /// The answer is over its maximum.
    TooLong,
    /// The answer is under its minimum.
    TooLow,
    /// The answer is over its maximum.
    TooHigh,
    /// The answer is under its minimum.
    TooEarly,
    /// The answer is over its maximum.
    TooLate,
    /// The answer is outside its range.
    OutOfHours,
    /// The answer is under its minimum.
    TooFew,
    /// The answer is over its maximum.
    TooMany,
    /// The answer has a column that misses its total.
    WrongSum,
    /// The answer holds a file that is not a PNG, JPEG, GIF or WebP picture of up to 50 megapixels.
    NotImage,
}

/// For each fault, its code and the words that complete a sentence about the answer.
const FAULTS: &[(&str, &str)] = &[
    ("required", "is required and has no answer"),
    ("must_tick", "is required and was not ticked"),
    ("other_empty", "has Other without its text"),
    ("wrong_type", "has a value of the wrong shape"),
    ("not_option", "holds a value that is not among its options, or holds one twice"),
    ("not_number", "is not a number like -12.5"),
    ("ambiguous_number", "could be read as two different numbers"),
    ("not_whole", "is not a whole number"),
    ("not_date", "is not a date like 2030-12-31"),
    ("short_year", "has a year of fewer than four digits"),
    ("not_time", "is not a time like 14:30"),
    ("not_email", "is not an e-mail address"),
    ("not_url", "is not an http or https address"),
    ("not_tel", "is not a phone number like +44 20 7946 0123"),
    ("too_short", "is under its minimum"),
    ("too_long", "is over its maximum"),
    ("too_low", "is under its minimum"),
    ("too_high", "is over its maximum"),
    ("too_early", "is under its minimum"),
    ("too_late", "is over its maximum"),
    ("out_of_hours", "is outside its range"),
    ("too_few", "is under its minimum"),
    ("too_many", "is over its maximum"),
    ("wrong_sum", "has a column that misses its total"),
    ("not_image", "holds a file that is not a PNG, JPEG, GIF or WebP picture of up to 50 megapixels"),
];
