// Generators of forms, damage and entries.
import fc from "fast-check";
import { initialInput } from "../../runtime/format/answers/inputs.js";

const { PROPERTY_RUNS = 1, PROPERTY_SEED = 7 } = process.env;

/** PROPERTY_RUNS=20 runs twenty times as many cases, and PROPERTY_SEED picks other ones. */
export const check = (numRuns, ...property) =>
  fc.assert(fc.asyncProperty(...property), { seed: Number(PROPERTY_SEED), numRuns: numRuns * PROPERTY_RUNS });

export const AWKWARD = [
  ..."ab Z09+&%=#?.,:;/@-_*~!'()[]{}<>\"\\`|\n\tü배😀\u00a0\u0085\u2028\ufeff",
  ..."  |++|..|??|%20|%25|%41|&end|&amp;|&label=|other|__proto__|\r\n".split("|"),
];
const awkward = (minLength = 0) => fc.string({ unit: fc.constantFrom(...AWKWARD), minLength, maxLength: 6 });
const filled = awkward(1).filter((text) => text.trim());
const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const is = fc.constantFrom;

const image = is("data:image/png;base64,a+b/c=", "https://example.com/a.png?b=1&c=2");
const options = fc.uniqueArray(
  some({ value: filled, label: filled, description: awkward(), image, exclusive: fc.boolean() }, "value"),
  {
    minLength: 1,
    maxLength: 4,
    selector: ({ value }) => value,
  },
);
const choice = (type, more) =>
  some({ type: is(type), options, suggests: is(true), ...more }, "type", "options").map(({ suggests, ...question }) => {
    const chosen = question.options.slice(0, question.max);
    const isList = /multi|rank/.test(type);
    // An exclusive option cannot be ranked, or suggested beside another.
    if (type === "ranking" || (isList && suggests && chosen.length > 1)) {
      question.options = question.options.map(({ exclusive: _, ...option }) => option);
    }
    const values = chosen.map(({ value }) => value);
    return suggests ? { ...question, default: isList ? values : values[0] } : question;
  });
const ordinaryKeys = fc.oneof(
  some({ type: is("text", "textarea"), placeholder: awkward(), default: awkward(), max: is(80) }, "type"),
  some(
    {
      type: is("number"),
      min: is(-1e21, -0.5, 1e-7),
      max: is(7, 1e300),
      default: is("007"),
      integer: is(true),
      unit: awkward().filter((unit) => [...unit].length <= 20),
    },
    "type",
  ),
  some({ type: is("date"), min: is("2027-01-01"), default: is("2028-02-29") }, "type"),
  some({ type: is("time"), min: is("08:00", "22:00"), max: is("18:00") }, "type"),
  some({ type: is("scale"), min: is(-2, 0), max: is(8), minLabel: awkward(), default: is("3") }, "type"),
  some({ type: is("yesno", "checkbox"), default: fc.boolean() }, "type"),
  some({ type: is("file"), accept: is("image"), min: is(0, 2), max: is(2, 100) }, "type"),
  some({ type: is("email", "url", "tel") }, "type"),
  choice("radio", { other: fc.boolean() }),
  choice("select", { other: fc.boolean() }),
  choice("multiselect", { other: fc.boolean(), min: is(1), max: is(2) }),
  choice("ranking", { max: is(2) }),
);
const commonKeys = some(
  { id: filled, label: filled, description: awkward(), required: fc.boolean(), after: fc.nat(9) },
  "id",
  "label",
);

function withCondition([{ after, ...common }, typed], index, all) {
  const [target, { type, options, rows }] = all[after % all.length] ?? [{}, {}];
  if (!(after % all.length < index) || type === "heading" || type === "repeat") return { ...common, ...typed };
  const wanted = options?.[0].value ?? { yesno: false, checkbox: true, text: "a+ ", scale: 3, number: "07" }[type];
  const id = rows && after % 2 ? `${target.id}.${rows[0].id}` : target.id;
  return { ...common, ...typed, showIf: { id, [after > 6 ? "isNot" : "is"]: after > 2 ? wanted : undefined } };
}

const listOf = (typedKeys, maxLength) =>
  fc
    .uniqueArray(fc.tuple(commonKeys, typedKeys), { minLength: 1, maxLength, selector: ([{ id }]) => id })
    .map((all) => all.map(withCondition));

const rows = fc.uniqueArray(some({ id: filled, label: filled, description: awkward(), suggests: is(true) }, "id"), {
  minLength: 1,
  maxLength: 3,
  selector: ({ id }) => id,
});
const grid = some(
  { type: is("grid"), options, rows, multiple: fc.boolean(), suggests: is(true) },
  "type",
  "options",
  "rows",
).map((question) => {
  const suggesting =
    (place) =>
    ({ suggests, ...owner }) => {
      const { value } = question.options.at(place);
      return suggests ? { ...owner, default: question.multiple ? [value] : value } : owner;
    };
  return { ...suggesting(0)(question), rows: question.rows.map(suggesting(-1)) };
});
const repeat = some(
  { type: is("repeat"), min: is(0, 1, 2), max: is(2, 3), questions: listOf(ordinaryKeys, 3) },
  "type",
  "max",
  "questions",
);

const questions = listOf(
  fc.oneof({ arbitrary: ordinaryKeys, weight: 7 }, some({ type: is("heading") }, "type"), grid, repeat),
  5,
).filter((all) => !all.some(({ id }) => all.some((other) => id.startsWith(`${other.id}.`))));

export const validForm = some(
  {
    id: filled,
    title: filled,
    description: awkward(),
    lang: is("de", "ar-EG"),
    output: is("short", "values"),
    questions,
  },
  "id",
  "title",
  "questions",
);

const KEYS =
  "id type label required options other allow_free_text integer min max default showIf is value version lang questions rows multiple isNot unit exclusive output Required show_if maxLength requierd hint visibleIf header placeholder ignored prefill prefillOther readonly fixed sum mustSum content accept image".split(
    " ",
  );
const STRAY = [
  null,
  true,
  false,
  0,
  1,
  3,
  -1,
  1.5,
  "",
  " ",
  "yes",
  "2",
  "other",
  "RADIO",
  "ranking",
  "scale",
  "grid",
  "repeat",
  "review",
  "file",
  "image/*",
  [{}],
  [["a", 1]],
  101,
  "12:00",
  [],
  ["a"],
  [1, 1],
  {},
  { id: "a" },
];

/** A valid form with some keys set to stray values. */
export const brokenForm = fc
  .tuple(validForm, fc.array(fc.tuple(fc.nat(), is(...KEYS), is(...STRAY)), { minLength: 1, maxLength: 4 }))
  .map(([form, changes]) => {
    const objects = [];
    const copy = JSON.parse(JSON.stringify(form), (_, value) => {
      if (value?.constructor === Object) objects.push(value);
      return value;
    });
    for (const [place, key, value] of changes) objects[place % objects.length][key] = value;
    return copy;
  });

/** A function that replaces a few characters of a text. */
export const damage = fc
  .array(
    fc.tuple(
      fc.nat(),
      fc.nat(3),
      is(
        "",
        "%",
        "%2",
        "%7D",
        "%22",
        "&",
        "&if=a",
        "&as=x",
        "&option=",
        "&row=r",
        "&done",
        "&repeat=r",
        "&multiple",
        "&default=a",
        "&exclusive",
        "&entry=a",
        "&cell=",
        "&also=b",
        "&prefill=a",
        ...AWKWARD,
      ),
    ),
    { minLength: 1, maxLength: 3 },
  )
  .map((edits) => (text) => {
    const chars = [...text];
    for (const [at, length, insert] of edits) chars.splice(at % (chars.length + 1), length, insert);
    return chars.join("");
  });

const digitGroup = fc.tuple(is(...",,.. '٬"), is("000", "500", "25", "5")).map((parts) => parts.join(""));

// Loose characters alone almost never spell "1,500", the case that depends on the language.
export const typedNumber = fc.oneof(
  fc.string({ unit: is(..."0011,,..  -+'’٫٬١５−\u00a0", "000", "500"), maxLength: 7 }),
  fc
    .tuple(is("0", "1", "-12", "123", "1234"), fc.string({ unit: digitGroup, maxLength: 3 }))
    .map((parts) => parts.join("")),
);

/** For a question of an expanded form: untouched, or anything that its inputs can hold, with or without a note. */
export const entryFor = (question) =>
  fc
    .tuple(
      fc.oneof(is(initialInput(question)), enteredIn(question)),
      fc.option(filled, { nil: undefined, freq: 2 }),
      fc.nat(3),
    )
    .map(([entry, note, chance]) => (note && !chance && question.type !== "repeat" ? { ...entry, note } : entry));

function enteredIn({ type, options = [], other, max }) {
  const values = options.map(({ value }) => value);
  if (type === "file") {
    const files = ["a", "b", "c"].map((name) => ({ name, type: "image/png", size: 1 }));
    const chosen = fc
      .subarray(files, { minLength: 1 })
      .map((some) => ({ value: some.map(({ name }) => name), files: some }));
    return fc.oneof(is({ value: [], attach: true }), chosen);
  }
  const own = other && fc.option(awkward(), { nil: undefined, freq: 2 });
  if (/multi|rank/.test(type))
    return fc.record({
      value: (type === "ranking" ? fc.shuffledSubarray : fc.subarray)(values),
      other: own || is(undefined),
    });
  if (options.length)
    return fc
      .tuple(is("", ...values), own || is(undefined))
      .map(([value, text]) => ({ value: text === undefined ? value : "", other: text }));
  const value = {
    yesno: is(true, false, null),
    checkbox: fc.boolean(),
    heading: is(null),
    repeat: is("0", "1", "2", `${max}`),
    scale: is("", "0", "3", "9"),
    number: fc.oneof(typedNumber, is("7", "")),
    date: is("", "2026-12-31", "2027-02-29", "2028-02-29"),
    time: is("", "09:30", "19:00", "9:30"),
    email: fc.oneof(awkward(), is(" a@b.example")),
    tel: fc.oneof(typedNumber, is("+1 (555) 010-0199")),
    url: awkward().map((rest) => `https://${rest}`),
  }[type];
  return fc.record({ value: value ?? awkward() });
}
