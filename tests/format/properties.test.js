import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { marked } from "marked";
import { buildAnswers, chatSafeJson, formatAnswers, shorten } from "../../runtime/format/answers/index.js";
import { checkInputs, initialInput, inputChecker, isOpen } from "../../runtime/format/answers/inputs.js";
import { validate } from "../../runtime/format/definition/index.js";
import { digestOf } from "../../runtime/format/digest.js";
import { expand } from "../../runtime/format/expansion.js";
import { isAnchor } from "../../runtime/format/links/anchor.js";
import { readFragment } from "../../runtime/format/links/index.js";
import { withoutFiles } from "../../runtime/format/types/file.js";
import { AWKWARD, brokenForm, check, damage, typedNumber } from "../support/arbitraries.js";
import { anyForm, inputFor } from "../support/corrected-forms.js";
import { formOf, jsonFragment } from "../support/forms.js";
import { library, outcome, page } from "../support/implementations.js";

async function written(definition) {
  const reply = await library({ text: JSON.stringify(definition) });
  assert.deepEqual(reply.problems, undefined);
  return reply;
}

async function assertAgree(text) {
  assert.deepEqual(outcome(await library({ text })), outcome(await page({ text })));
}

test("every kind of link round-trips any valid form, also through a browser's address bar", () =>
  check(300, anyForm, async (definition) => {
    const { form, digest, fragments } = await written(definition);
    assert.equal(digestOf(form), digest);
    for (const fragment of [...Object.values(fragments), jsonFragment(definition)]) {
      assert.deepEqual(await readFragment(new URL(`https://forms.example/#${fragment}`).hash.slice(1)), { form });
      assert.deepEqual((await library({ text: fragment })).form, form);
    }
    assert.doesNotMatch(fragments.packed, /[^.]{300}/);
  }));

test("every cut is reported as one", () =>
  check(12, anyForm, async (definition) => {
    for (const fragment of Object.values((await written(definition)).fragments)) {
      for (let length = 1; length < fragment.length; length++) {
        const cut = fragment.slice(0, length);
        assert.equal(isAnchor(cut), false);
        assert.equal((await readFragment(cut)).problems?.[0].code, "cut_link", cut);
      }
    }
  }));

test("a changed packed link never opens a different form", () =>
  check(600, anyForm, damage, async (definition, harm) => {
    const { form, fragments } = await written(definition);
    assert.deepEqual((await readFragment(harm(fragments.packed))).form ?? form, form);
  }));

test("a link that was escaped again, wrapped by mail or split by a gap opens exactly, or not at all", () => {
  const at = (text, place) => 1 + (place % (text.length - 1));
  const insert = (text, place, mark) => text.slice(0, place) + mark + text.slice(place);
  return check(300, anyForm, fc.nat(), async (definition, place) => {
    const { form, fragments } = await written(definition);
    const { plain, json } = fragments;
    const escapes = [...plain.matchAll(/%/g)];
    const damaged = [
      ...Object.values(fragments).map((text) => insert(text, at(text, place), "=\r\n")),
      plain.replaceAll("%", "%25"),
      insert(json, at(json, place), " "),
      escapes.length ? insert(plain, escapes[place % escapes.length].index + 1 + (place % 2), " ") : plain,
    ];
    for (const fragment of damaged) {
      const text = `https://forms.example/#${fragment}`;
      assert.deepEqual((await page({ text })).form ?? form, form, fragment);
      await assertAgree(text);
    }
  });
});

test("written links come whole through markdown-it and marked", () => {
  const markdownIt = new MarkdownIt({ linkify: true });
  const settings = ["@", "[t](@)", "(@)", "[@]", "<@>", "See @.", "@, or", "@!", "**@**", "Is it @?"];
  return check(60, anyForm, async (definition) => {
    for (const fragment of Object.values((await written(definition)).fragments)) {
      const link = `https://forms.example/#${fragment}`;
      for (const setting of settings) {
        const text = setting.split("@").join(link);
        for (const html of [markdownIt.render(text), marked.parse(text)]) {
          const href = /href="(.*?)"/.exec(html)?.[1].replaceAll("&amp;", "&");
          // marked takes a closing square bracket into any bare link; readers ignore it.
          assert.equal(href?.replace(/(%5D|\])$/, ""), link, setting);
        }
      }
    }
  });
});

test("answers come whole through a chat that renders Markdown", () => {
  const text = fc.string({ unit: fc.constantFrom(...AWKWARD, "**", "\\n", "[a](b)", "<b>"), minLength: 1 });
  return check(300, text, async (value) => {
    const answers = { formId: "f", title: "T", answers: [{ id: "q0", label: "Q0", value }] };
    const html = new MarkdownIt().renderInline(formatAnswers(answers));
    const shown = html.replace(/<.*?>/g, "").replaceAll("&quot;", '"').replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    assert.deepEqual(JSON.parse(shown.replaceAll("&amp;", "&")), answers);
  });
});

test("page and library agree on broken definitions", () =>
  check(1500, brokenForm, (form) => assertAgree(JSON.stringify(form))));

test("page and library agree on damaged links", () =>
  check(400, anyForm, damage, async (definition, harm) => {
    for (const fragment of Object.values((await written(definition)).fragments))
      await assertAgree(harm(`https://f.example/#${fragment}`));
  }));

test("page and library agree on typed numbers", () =>
  check(1000, typedNumber, fc.constantFrom("en", "de", "fr-CA"), async (value, lang) => {
    const request = { text: JSON.stringify(formOf({ type: "number" })), entries: [{ value }], lang };
    assert.deepEqual(await library(request), await page(request));
  }));

const withInputs = (definitions) =>
  definitions.chain((definition) => {
    const { form } = validate(JSON.parse(JSON.stringify(definition)));
    return fc.tuple(fc.constant(form), fc.tuple(...expand(form).questions.map(inputFor)));
  });
const answered = withInputs(anyForm);

test("page and library agree on entries, and the library reads what the page writes", () =>
  check(1000, answered, async ([form, entries]) => {
    const request = { text: JSON.stringify(form), entries, lang: "en" };
    const state = await page(request);
    assert.deepEqual(await library(request), state);

    const answers = buildAnswers(form, checkInputs(expand(form), entries, ["en"]), { declined: !state.answers });
    assert.deepEqual(await library({ text: request.text, pasted: `Here:\n${formatAnswers(answers)}` }), { answers });
  }));

test("short answers expand to exactly the full ones", () =>
  check(800, answered, fc.constantFrom(undefined, "Thanks"), async ([form, entries], comment) => {
    const questionStates = checkInputs(expand(form), entries, ["en"]);
    fc.pre(!questionStates.some(isOpen));
    const answers = withoutFiles(buildAnswers(form, questionStates, { comment }));
    const pasted = `Here: ${chatSafeJson(shorten(expand(form), answers))} Bye`;
    assert.deepEqual(await library({ text: JSON.stringify(form), pasted }), { answers });
  }));

/** Its cells affect the repeat's own state through a required sum, and through a suggested entry that may count. */
const summedTable = formOf({
  type: "repeat",
  min: 3,
  prefill: [{ a: "1" }, { a: "2" }],
  questions: [
    { id: "a", type: "number", label: "A", mustSum: 3 },
    { id: "b", type: "text", label: "B", default: "x" },
  ],
});

test("checking one edit after another gives what checking all inputs afresh gives", () =>
  check(
    300,
    withInputs(fc.oneof(anyForm, fc.constant(summedTable))),
    fc.array(fc.nat(), { minLength: 12 }),
    async ([written, edited], picks) => {
      const form = expand(written);
      const untouched = form.questions.map(initialInput);
      const checkEdit = inputChecker(form, ["en"]);
      let inputs = untouched;
      for (const pick of picks) {
        const at = pick % Math.min(inputs.length, 12);
        inputs = inputs.with(at, inputs[at] === edited[at] ? untouched[at] : edited[at]);
        assert.deepEqual(checkEdit(inputs), checkInputs(form, inputs, ["en"]));
      }
    },
  ));
