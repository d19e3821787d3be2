import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseRichText } from "../../runtime/format/rich-text.js";
import { AWKWARD, check } from "../support/arbitraries.js";

const spell = (pieces) =>
  pieces.map((piece) => (piece.tag ? `${piece.tag}(${spell(piece.children)})` : piece)).join("");
const textOf = (pieces) => pieces.map((piece) => (piece.tag ? textOf(piece.children) : piece)).join("");

test("only the listed marks are markup", () => {
  const cases = {
    "a\nb\n\nc": "p(a\nb)p(c)",
    "`x` and **y**": "p(code(x) and strong(y))",
    "__init__, 2*3*4, 2**3**4, **/a/**, Vec<T>, <b>x</b>": "p(__init__, 2*3*4, 2**3**4, **/a/**, Vec<T>, <b>x</b>)",
    "- a\n- b\n1. c": "ul(li(a)li(b))ol(li(c))",
    "- old\n+ new": "p(- old\n+ new)",
    "```diff\n-a\n+b\n**c**\n```": "pre(del(-a\n)ins(+b\n)span(**c**\n))",
    "See https://example.com/a_(b).": "p(See a(https://example.com/a_(b)).)",
    "[bank.example](https://other.example/x)": "p(a(bank.example) small((other.example)))",
    "https://bank.example@other.example/": "p(a(https://bank.example@other.example/) small((other.example)))",
    "[x](javascript:alert(1))": "p([x](javascript:alert(1)))",
  };
  for (const [text, tree] of Object.entries(cases)) assert.equal(spell(parseRichText(text)), tree);
});

test("any description gives known elements, web links that show their host, and all of its letters", () => {
  const unit = fc.constantFrom(
    ...AWKWARD,
    "**",
    "```",
    "```diff\n",
    "\n- ",
    "\n1. ",
    "](",
    "https://",
    "x.example",
    "javascript:",
    "<img>",
    "Ω",
  );
  return check(3000, fc.string({ unit, maxLength: 25, size: "max" }), async (text) => {
    const inspect = (pieces) => {
      for (const { tag, attributes = {}, children } of pieces.filter((piece) => piece.tag)) {
        assert.match(tag, /^(p|ul|ol|li|pre|span|ins|del|code|strong|a|small)$/);
        assert.match(Object.keys(attributes).join(), /^(href|dir|value|)$/);
        if (tag === "a") assert.match(attributes.href, /^https?:\/\//);
        if (tag === "a") assert.ok(textOf(pieces).includes(new URL(attributes.href).host));
        inspect(children);
      }
    };
    const pieces = parseRichText(text);
    inspect(pieces);
    // A fence's language and a link's address are the only text that is not shown.
    if (!/```|\]\(/.test(text)) assert.equal(textOf(pieces).split("Ω").length, text.split("Ω").length);
  });
});
