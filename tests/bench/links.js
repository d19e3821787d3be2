// What the sample forms' links cost, beside percent-encoded JSON.
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { linkOf } from "../support/aqf.js";
import { jsonFragment, SAMPLE_FORMS } from "../support/forms.js";
import { median, round } from "./figures.js";

const SITE = "https://forms.example";
const links = { base: [], json: [], plain: [], packed: [] };
for (const [, form] of SAMPLE_FORMS) {
  links.base.push(`${SITE}/#${jsonFragment(form)}`);
  for (const kind of ["json", "plain", "packed"]) links[kind].push(await linkOf(form, SITE, kind));
}
const tokens = (kind) => links[kind].flatMap((link) => encode(link)).length;
function figures(kind) {
  const lengths = links[kind].map(({ length }) => length);
  return {
    tokens: tokens(kind),
    "of base": round(tokens(kind) / tokens("base"), 3),
    "median characters": median(lengths),
    longest: Math.max(...lengths),
    "over 2,000": lengths.filter((length) => length > 2000).length,
  };
}
console.table(Object.fromEntries(Object.keys(links).map((kind) => [kind, figures(kind)])));
