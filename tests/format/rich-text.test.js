import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseRichText } from "../../runtime/format/rich-text/index.js";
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
    "```diff\n ```\n- a\n```\nb": "pre(span( ```\n)del(- a\n))p(b)",
    "1. a\n  ```diff\n   ```\n   - b\n  - c\n  ```": "ol(li(apre(span( ```\n)span( - b\n)del(- c\n))))",
    "```\na\n ```\nb": "pre(span(a\n))p(b)",
    "```a`\nb": "p(``code(a)\nb)",
    "See https://example.com/a_(b).": "p(See a(https://example.com/a_(b)).)",
    "[bank.example](https://other.example/x)": "p(a(bank.example) small((other.example)))",
    "https://bank.example@other.example/": "p(a(https://bank.example@other.example/) small((other.example)))",
    "## Plan\n# comment": "h2(Plan)p(# comment)",
    "1. a\n   - b\n   - c\n2. d": "ol(li(aul(li(b)li(c)))li(d))",
    "- run\n  ~~~\n  a\n\n  ```\n  ~~~\n- done": "ul(li(runpre(span(a\n)span(\n)span(```\n)))li(done))",
    "`` a`b ``": "p(code(a`b))",
    "| a | b |\n|---|--:|\n| `x|y` | 1 \\| 2 |": "div(table(thead(tr(th(a)th(b)))tbody(tr(td(code(x|y))td(1 | 2)))))",
    "| a | b |\n|---|---|\n| 1 | 2 | **3** |": "p(| a | b |\n|---|---|\n| 1 | 2 | **3** |)",
    "-a = `x`\n+a = **y**": "p(-a = `x`\n+a = **y**)",
    "`a\u202eb\u200b` \u200b `⚠️`": "p(code(amark(U+202E)bmark(U+200B)) \u200b code(⚠️))",
    "#0F766E, #0F766E00, a#123456": "p(bdi(#0F766E), #0F766E00, a#123456)",
    "```svg\n<svg/>\n```": "pre(span(<svg/>\n))",
    "[x](javascript:alert(1))": "p([x](javascript:alert(1)))",
  };
  for (const [text, tree] of Object.entries(cases)) assert.equal(spell(parseRichText(text)), tree);
});

test("italics, strike-through, quotations and task lists are markup", () => {
  const cases = {
    "*a* and _b c_, *d.*": "p(em(a) and em(b c), em(d.))",
    "**a *b* c** and ***d*** and **e** **f**": "p(strong(a em(b) c) and strong(em(d)) and strong(e) strong(f))",
    "*run `a*b` first* _or `a_b`_": "p(em(run code(a*b) first) em(or code(a_b)))",
    "~~old **plan**~~": "p(s(old strong(plan)))",
    "a\n> b\n>\n> - c\n> > d\ne": "p(a)blockquote(p(b)ul(li(c))blockquote(p(d)))p(e)",
    "> 1. a": "blockquote(ol(li(a)))",
    "- [ ] a\n- [x] b\n- [y] c\n- [x]": "ul(li(span()a)li(span()b)li([y] c)li([x]))",
  };
  for (const [text, tree] of Object.entries(cases)) assert.equal(spell(parseRichText(text)), tree);
  const boxes = parseRichText("- [ ] a\n- [X] b")[0].children.map(({ children }) => children[0].attributes.class);
  assert.deepEqual(boxes, ["task open", "task done"]);
});

test("names, products, globs and comparisons that look like those marks appear as written", () => {
  for (const text of [
    "__init__ and __main__.py, snake_case_name, _private, _a_b_, _config_.yml",
    "2*3, 2 * 3 * 4, a*b*c, 长*宽*高, (a+b)*c*(d), Kolleg*innen und Leser*innen",
    "*.js and *.ts, src/*/a/*, *args, **kwargs, SELECT *, count(*), * * * * *, *p = *q",
    "~/a and ~/b, ~5 to ~7, a~~b~~c",
    "> 100 ms",
    "> $5",
    ">= 3\n>>> print(1)\n>out",
    "< old\n---\n> new",
  ]) {
    assert.equal(spell(parseRichText(text)), `p(${text})`);
  }
});

test("any description gives known elements, web links that show their host, and all of its letters", () => {
  const unit = fc.constantFrom(
    ...AWKWARD,
    "**",
    "```",
    "```diff\n",
    "\n- ",
    "\n1. ",
    "\n  - ",
    "\n## ",
    "\n> ",
    "\n- [x] ",
    "~~",
    "|\n|-|\n|",
    "```picture\n",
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
        assert.match(
          tag,
          /^(p|ul|ol|li|pre|span|ins|del|code|strong|em|s|blockquote|a|small|h2|mark|bdi|img|div|table|thead|tbody|tr|th|td)$/,
        );
        assert.match(Object.keys(attributes).join(), /^(href|dir|value|class|tabindex|class,tabindex|src,alt|)$/);
        if (tag === "a") assert.match(attributes.href, /^https?:\/\//);
        if (tag === "a") assert.ok(textOf(pieces).includes(new URL(attributes.href).host));
        if (tag === "img") assert.match(attributes.src, /^data:image\/svg\+xml,/);
        inspect(children);
      }
    };
    const pieces = parseRichText(text);
    inspect(pieces);
    // A fence's language and a link's address are the only text that is not shown.
    if (!/```|~~~|\]\(/.test(text)) assert.equal(textOf(pieces).split("Ω").length, text.split("Ω").length);
  });
});

const isDrawn = (svg) => parseRichText(`\`\`\`picture\n${svg}\n\`\`\``)[0].tag === "img";

test("a picture that multiplies its shapes, or cannot be counted, is shown as code", () => {
  const nested = (level) =>
    `<svg><rect id="a0"/>${Array.from({ length: 7 }, (_, at) => level(`a${at + 1}`, `a${at}`)).join("")}</svg>`;
  const grouped = (inner) => nested((id, to) => `<g id="${id}">${inner(to).repeat(10)}</g>`);
  const painted = (name, key) =>
    nested((id, to) => `<${name} id="${id}">${`<rect ${key}="url(#${to})"/>`.repeat(10)}</${name}>`);
  const heavy = [
    grouped((to) => `<use href="#${to}"/>`),
    grouped((to) => `<s:use title='>' xlink:href = '#${to}'></s:use>`),
    grouped((to) => `<use href="&#35;${to}"/>`),
    grouped((to) => `<!-- </g> --><![CDATA[</g>]]><?a </g> ?><use href="#${to}"/>`),
    grouped((to) => `<use><set attributeName="href" to="#${to}"/></use>`),
    painted("mask", "mask"),
    painted("pattern", "fill"),
    nested((id, to) => `<marker id="${id}"><path marker-mid="url(#${to})" d="M0 0${" 1 1".repeat(20)}"/></marker>`),
    `<svg>${'<rect filter="blur(9px)"/>'.repeat(500)}</svg>`,
    `<svg><rect filter="${"blur(9px) ".repeat(500)}"/></svg>`,
    `<svg stroke-dasharray=".002">${'<path d="M0 0L900 900"/>'.repeat(50)}</svg>`,
    '<svg><g id="a"><use href="#a"/></g></svg>',
    '<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>',
    '<svg><image href="data:image/svg+xml,x"/></svg>',
    `<svg>${"<g>".repeat(20_000)}</svg>`,
  ];
  assert.deepEqual(heavy.filter(isDrawn), []);
});

test("ordinary pictures are drawn, with their symbols, arrows, patterns and shadows", () => {
  const marker = (id) => `<marker id="${id}"><path d="M0 0L9 4L0 9z"/></marker>`;
  const diagram = `<svg><style>line { marker-end: url(#a) }</style><defs>${["a", "b", "c"].map(marker).join("")}
    <pattern id="p"><rect/><path d="M0 0L9 9"/></pattern><clipPath id="k"><rect/></clipPath>
    <filter id="f"><feDropShadow/></filter><symbol id="s"><circle/><circle/></symbol></defs>
    ${'<g filter="url(#f)"><rect fill="url(#p)"/><use href="#s"/><line x2="800" stroke-dasharray="4 2"/><text>A &#8594; B</text></g>'.repeat(30)}</svg>`;
  assert.ok(isDrawn(diagram));
});
