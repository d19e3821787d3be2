// Passages, marks and the word diff, without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { buildAnswers, chatSafeJson, formatAnswers, shorten } from "../../runtime/format/answers/index.js";
import { checkInputs } from "../../runtime/format/answers/inputs.js";
import { validate } from "../../runtime/format/definition/index.js";
import { createMarks } from "../../runtime/format/review/marks.js";
import { readDocument } from "../../runtime/format/review/passages.js";
import { wordDiff } from "../../runtime/format/review/word-diff.js";
import { AWKWARD, check } from "../support/arbitraries.js";
import { formOf } from "../support/forms.js";
import { library } from "../support/implementations.js";

/** Each passage as its kind and its lines, followed by the last line that a strike would take. */
const outline = (content) =>
  readDocument(content)
    .passages.map(
      ({ kind, line, last, reach }) =>
        `${kind} ${line}${last > line ? `-${last}` : ""}${reach > last ? `>${reach}` : ""}`,
    )
    .join(", ");

test("a passage is a heading, a paragraph, a list item, a table or a line of code", () => {
  const cases = {
    "# A\na\nb\n\n### B\nc\n## C\nd\n\n# D\n":
      "heading 1>8, text 2-3, heading 5>6, text 6, heading 7>8, text 8, heading 10",
    "## A\n- a\n- b\n`code`\n\n## B": "heading 1>4, text 2, text 3, text 4, heading 6",
    "1. a\n   more\n   - b\n     - c\n\n   ```\n   d\n   ```\n2. e": "text 1-2>8, text 3>4, text 4, code 7, text 9",
    "```sh\n# a\n\nb\n```\n```diff\n-a\n+b\n```": "code 2, code 4, diff 7, diff 8",
    "a|b\n-|-\n1|2\n\n```picture\n<svg/>\n```": "table 1-3, picture 5-7",
    "> ## A\n> a\n\nb": "heading 1>2, text 2, text 4",
    "- - a\n  - b\n- ```\n  c\n  ```": "text 1, text 2, text 3>5, code 4",
    "# A\n+ a\n# B\n+ b": "heading 1>2, text 2, heading 3>4, text 4",
    "# A\r\n```\r\na\r\n\r\n": "heading 1>3, code 3",
    "```": "text 1",
  };
  for (const [content, expected] of Object.entries(cases)) assert.equal(outline(content), expected, content);
  const nested = readDocument("- - a\n".repeat(15_000)).passages;
  assert.deepEqual([nested.length, nested[0].within.length, nested.at(-1).within.length], [15_000, 4, 0]);
  assert.equal(readDocument("line\n".repeat(2000)).passages.length, 2000);
  assert.equal(outline(`a|b\n-|-\n${"1|2\n".repeat(60)}`), "table 1-50, table 51-62");
});

function open(content) {
  const review = readDocument(content);
  return { review, marks: createMarks(review), at: (line) => review.passages[review.indexAt(line)] };
}

test("a strike keeps the comments under it, and undoing it brings back the other marks, after a reload too", () => {
  const { review, marks, at } = open("# A\n- a\n- b\n# B");
  marks.reword(at(1), "# Z");
  marks.reword(at(2), "- z");
  marks.comment(at(2), "Why?");
  marks.strike(at(3));
  const before = marks.toInput();
  marks.strike(at(1));
  assert.deepEqual(marks.toInput().edits, [
    { line: 1, was: "# A\n- a\n- b", now: "" },
    { line: 2, was: "- a", comment: "Why?" },
  ]);
  const reloaded = createMarks(review, marks.toInput());
  reloaded.restore(at(1));
  assert.deepEqual(reloaded.toInput(), before);
});

test("rewording keeps the content's line breaks, and to nothing removes only the passage itself", () => {
  const { marks, at } = open("# A\r\na\r\nb");
  marks.reword(at(2), "a\nb");
  assert.deepEqual(marks.toInput(), {});
  marks.reword(at(2), "a\nb\nc");
  marks.reword(at(1), " \n");
  assert.deepEqual(marks.toInput().edits, [
    { line: 1, was: "# A", now: "" },
    { line: 2, was: "a\r\nb", now: "a\r\nb\r\nc" },
  ]);
});

test("a diff takes only comments, and a saved edit that fits no passage is left out", () => {
  const edits = [
    { line: 1, was: "```diff", comment: "a" },
    { line: 2, was: "-a", now: "", comment: "b" },
    { line: 4, was: "other", now: "c" },
  ];
  const marks = createMarks(readDocument("```diff\n-a\n```\ntext"), { edits });
  assert.deepEqual(marks.toInput(), { edits: [{ line: 2, was: "-a", comment: "b" }] });
});

const words = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 3 });
const markdownLine = fc.oneof(
  fc.constantFrom("", "", " ", "```", "```diff", "  ```", "a|b", "-|-", ">", "- "),
  fc
    .tuple(
      fc.constantFrom("", "# ", "## ", "### ", "- ", "- ", "  - ", "    - ", "  ", "1. ", "- [ ] ", "> ", "> - ", "+"),
      words,
    )
    .map(([start, text]) => `${start}w${text}`),
);
const markdown = fc
  .tuple(
    fc.array(fc.tuple(markdownLine, fc.nat()), { minLength: 1, maxLength: 25, size: "max" }),
    fc.constantFrom(["\n"], ["\r\n"], ["\n", "\r\n", "\r"]),
  )
  .map(([lines, breaks]) => lines.map(([line, pick], at) => (at ? breaks[pick % breaks.length] : "") + line).join(""))
  .filter((content) => /w/.test(content));
const steps = fc.array(
  fc.tuple(fc.constantFrom("comment", "reword", "strike", "strike", "restore", "reload"), fc.nat(), words),
  { maxLength: 12, size: "max" },
);

/** Plays the steps, and gives the form, its answers, and the lines of the passages that were changed. */
function play(content, someSteps) {
  const { form } = validate(formOf({ type: "review", content }));
  const review = readDocument(form.questions[0].content);
  let marks = createMarks(review);
  const touched = new Set();
  for (const [action, pick, text] of someSteps) {
    const passage = review.passages[pick % review.passages.length];
    if (action === "reload") {
      const saved = marks.toInput();
      marks = createMarks(review, JSON.parse(JSON.stringify(saved)));
      assert.deepEqual(marks.toInput(), saved);
    } else marks[action](passage, text);
    const until = { reword: passage.last, strike: passage.reach }[action] ?? 0;
    for (let line = passage.line; line <= until && passage.kind !== "diff"; line++) touched.add(line);
  }
  const states = checkInputs(form, [{ value: "", ...marks.toInput() }], ["en"]);
  return { form, answers: buildAnswers(form, states, {}), touched };
}

/** What an agent would write: replace lines in a list. */
function applied(content, edits) {
  const parts = content.split(/(\r\n|\r|\n)/);
  const lines = parts.flatMap((text, at) => (at % 2 ? [] : { text, end: parts[at + 1] ?? "" }));
  for (const { line, was, now } of edits.toReversed()) {
    const count = was.split(/\r\n|\r|\n/).length;
    assert.equal(parts.slice(2 * (line - 1), 2 * (line - 1 + count) - 1).join(""), was);
    if (now === undefined) continue;
    lines.splice(line - 1, count, ...(now ? [{ text: now, end: lines[line + count - 2].end }] : []));
  }
  return lines.map(({ text, end }, at) => (at < lines.length - 1 ? text + end : text)).join("");
}

test("for any marks, the edits applied to the content give the value, and untouched lines keep their bytes", () =>
  check(1500, markdown, steps, async (written, someSteps) => {
    const { form, answers, touched } = play(written, someSteps);
    const { content } = form.questions[0];
    const [{ value, edits = [], unchanged }] = answers.answers;
    assert.equal(applied(content, edits), value);
    assert.equal(unchanged, edits.length ? undefined : true);

    let [latest, changedUntil] = [0, 0];
    for (const { line, was, now, comment } of edits) {
      assert.ok(line > latest && now !== was && (now !== undefined || comment.trim()));
      latest = line;
      if (now === undefined) continue;
      assert.ok(line > changedUntil);
      changedUntil = line + was.split(/\r\n|\r|\n/).length - 1;
    }

    const lines = content.match(/[^\r\n]*(\r\n|\r|\n|$)/g).filter((_, at) => !touched.has(at + 1));
    // The last line that is left has no break after it.
    const kept = lines
      .filter(Boolean)
      .map((line, at, all) => (at < all.length - 1 ? line : line.replace(/[\r\n]+$/, "")));
    kept.reduce((from, line) => {
      assert.ok(value.includes(line, from), line);
      return value.indexOf(line, from) + line.length;
    }, 0);
  }));

test("the library reads a review's full and short answers to exactly the full ones", () =>
  check(300, markdown, steps, async (content, someSteps) => {
    const { form, answers } = play(content, someSteps);
    for (const pasted of [formatAnswers(answers), chatSafeJson(shorten(form, answers))]) {
      assert.deepEqual(await library({ text: JSON.stringify(form), pasted }), { answers });
    }
  }));

test("every word of any content is in exactly one passage", () =>
  check(1000, markdown, async (content) => {
    const { passages, text } = readDocument(content);
    const textOf = (pieces) => pieces.map((piece) => (piece.tag ? textOf(piece.children) : piece)).join("");
    const countWords = (some) => some.split("w").length - 1;
    // A fence's language is not shown.
    fc.pre(!/(```|~~~).*w/.test(content));
    for (const [at, { line, last, reach, pieces }] of passages.entries()) {
      assert.ok(line > (passages[at - 1]?.last ?? 0) && line <= last && last <= reach);
      assert.equal(countWords(textOf(pieces())), countWords(text(line, last)));
    }
    assert.equal(countWords(passages.map(({ line, last }) => text(line, last)).join("")), countWords(content));
  }));

const spelled = (was, now) =>
  wordDiff(was, now)
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}]`, added: `[+${text}]` })[kind])
    .join("");

test("a word diff names the words, phrases and numbers that changed", () => {
  assert.equal(
    spelled("On Sunday at 02:00 we stop.", "On Monday at 02:30 we stop!"),
    "On [-Sunday][+Monday] at [-02:00][+02:30] we stop[-.][+!]",
  );
  assert.equal(spelled("a big red box here", "a small blue box"), "a [-big red][+small blue] box[- here]");
  assert.equal(spelled("a b.", "x b.\nc."), "[-a][+x] b.[+\nc.]");
  assert.equal(spelled("by Thursday and", "by Friday at noon and"), "by [-Thursday][+Friday at noon] and");
  assert.equal(spelled("我们周日升级", "我们周一升级"), "我们周[-日][+一]升级");
});

const without = (runs, kind) => runs.flatMap((run) => (run.kind === kind ? [] : run.text)).join("");

test("a word diff spells both texts, however they differ", () => {
  const text = fc.string({ unit: fc.constantFrom(...AWKWARD, " a", " b", " a", " b"), maxLength: 30, size: "max" });
  return check(2000, text, text, async (was, now) => {
    const runs = wordDiff(was, now);
    assert.deepEqual([without(runs, "added"), without(runs, "removed")], [was, now]);
  });
});

test("long texts get an exact diff where little differs, and a single replacement where the search would be long", () => {
  const numbers = (step) => Array.from({ length: 50_000 }, (_, at) => (at * step) % 1009).join(" ");
  assert.equal(wordDiff(`a ${numbers(1)} b`, `c ${numbers(1)} d`).length, 5);
  assert.deepEqual(
    wordDiff(`a ${numbers(1)} b`, `c ${numbers(7)} d`).map(({ kind }) => kind),
    ["removed", "added"],
  );
});
