// Plain links as an agent writes them: by the guide's rules and nothing else.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { readFragment } from "../../runtime/format/links/index.js";
import { AWKWARD, check } from "../support/arbitraries.js";
import { anyForm } from "../support/corrected-forms.js";
import { formOf } from "../support/forms.js";
import { library, page } from "../support/implementations.js";

const GUIDE = readFileSync("build/site/llms.txt", "utf8");

/** Fails when the guide no longer has this rule, so that the writer below cannot drift from it. */
function rule(wording) {
  assert.match(GUIDE, wording);
  return wording.exec(GUIDE);
}

const TYPED_AS_IT_IS = rule(/Type letters of any script, digits and `(.+?)` as they are/)[1].split(" ");
rule(/Percent-encode the rest as UTF-8/);
rule(/A space is `\+`\. If any text has a doubled or trailing space, write every space in the link as `%20`/);
rule(/`required`, `other`, `integer`, `multiple`, `readonly`, `fixed` and `sum` are bare flags/);
rule(/The `as=` \(label\), `about=` \(description, in Markdown\), `image=` and `exclusive` after it are that option's/);
rule(/Repeat `is`, or a list's `default` or `prefill`, for several values. Each further `if=` adds a condition/);
rule(/The `as=`, `about=`, `default=` and `prefill=` after it are that row's/);
rule(/A repeat's questions follow its own fields, and `done` closes it/);
rule(
  /`entry=` holds an entry's first value and each `cell=` the next, in the questions' order; `also=` adds an item to a list/,
);

const flagsOf = (flags) => Object.keys(flags).filter((flag) => flags[flag]);

function pairsOfOption(option) {
  const { value, label, description, image, exclusive } = typeof option === "string" ? { value: option } : option;
  return [...Object.entries({ option: value, as: label, about: description, image }), ...flagsOf({ exclusive })];
}

const pairsOfRow = (row) =>
  Object.entries({ row: row.id, as: row.label, about: row.description, default: row.default, prefill: row.prefill });

const pairsOfCondition = ({ id, is, isNot }) => Object.entries({ if: id, is, isNot });

const pairsOfEntry = (entry, columns) =>
  columns.flatMap(({ id }, column) => {
    const [first, ...more] = [Object.hasOwn(entry, id) ? entry[id] : ""].flat();
    return Object.entries({ [column ? "cell" : "entry"]: first, also: more });
  });

function pairsOfQuestion({ type, id, options = [], rows = [], questions, showIf = [], prefill, ...keys }) {
  const { required, other, integer, multiple, readonly, fixed, sum, ...fields } = keys;
  const entries = (questions && prefill) ?? [];
  return [
    [type, id],
    ...Object.entries({ ...fields, prefill: questions ? undefined : prefill }),
    ...options.flatMap(pairsOfOption),
    ...rows.flatMap(pairsOfRow),
    ...flagsOf({ required, other, integer, multiple, readonly, fixed, sum }),
    ...[showIf].flat().flatMap(pairsOfCondition),
    ...(questions ?? []).flatMap(pairsOfQuestion),
    ...entries.flatMap((entry) => pairsOfEntry(entry, questions)),
    ...(questions ? ["done"] : []),
  ];
}

function plainLink({ id, title, description, lang, output, questions }) {
  const pairs = [...Object.entries({ id, title, description, lang, output }), ...questions.flatMap(pairsOfQuestion)];
  const texts = (value) => [value ?? []].flat().map(String);
  const hasOddSpaces = pairs.some((pair) => Array.isArray(pair) && texts(pair[1]).some((text) => / ( |$)/.test(text)));
  function spell(character) {
    if (character === " ") return hasOddSpaces ? "%20" : "+";
    if (/[\p{L}\d]/u.test(character) || TYPED_AS_IT_IS.includes(character)) return character;
    return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
  }
  const written = pairs.flatMap((pair) =>
    Array.isArray(pair) ? texts(pair[1]).map((text) => `${pair[0]}=${[...text].map(spell).join("")}`) : pair,
  );
  return `https://forms.example/#${written.join("&")}&end`;
}

async function assertOpensAsMeant(definition) {
  const { form } = await page({ text: JSON.stringify(definition) });
  assert.ok(form);
  let link = plainLink(definition);
  // Text that holds an escape may be taken for a link that was escaped twice. The problem says how to mend that.
  const { problems } = await page({ text: link });
  const [, digits, spelling] = /holds %(..), write that as (\S+)\./.exec(problems?.[0].message) ?? [];
  if (digits) link = link.replace(`%25${digits}`, spelling);
  assert.deepEqual(await readFragment(new URL(link).hash.slice(1)), { form }, `opened: ${link}`);
  assert.deepEqual(await page({ text: link }), { form }, `pasted: ${link}`);
  assert.deepEqual((await library({ text: link })).form, form, `given to aqf: ${link}`);
}

test("any valid form opens as it was meant", () => check(1000, anyForm, assertOpensAsMeant));

test("any text opens as it was meant", () => {
  const LIKE_A_LINK = ["%2520", "%26", "https://a.example/#id=", "z=", "& label=", " & ", "required", "> ", "!\n", "│"];
  const piece = fc.oneof(fc.constantFrom(...AWKWARD, ...LIKE_A_LINK), fc.string({ unit: "binary", maxLength: 3 }));
  const text = fc.string({ unit: piece, minLength: 1, maxLength: 5 }).filter((text) => text.trim());
  return check(2000, text, text, text, text, (id, description, label, option) =>
    assertOpensAsMeant({ ...formOf({ label, type: "radio", options: [option] }), id, description }),
  );
});
