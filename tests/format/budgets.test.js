import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { jsonFragment, SAMPLE_FORMS } from "../support/forms.js";
import { library } from "../support/implementations.js";

test("plain and packed links cost at most 0.48 of the base encoding's tokens, and packed ones fit Discord", async () => {
  const link = (fragment) => `https://forms.example/#${fragment}`;
  const tokens = { base: 0, plain: 0, packed: 0 };
  for (const [name, form] of SAMPLE_FORMS) {
    const fragments = { ...(await library({ text: JSON.stringify(form) })).fragments, base: jsonFragment(form) };
    for (const kind in tokens) tokens[kind] += encode(link(fragments[kind])).length;
    assert.ok(link(fragments.packed).length <= 2000, name);
  }
  assert.ok(Math.max(tokens.plain, tokens.packed) <= 0.48 * tokens.base, JSON.stringify(tokens));
});

test("at most 20,000 bytes in brotli come before a simple form can be painted", () => {
  const page = readFileSync("build/site/index.html", "utf8");
  const { length } = brotliCompressSync(page.slice(0, page.indexOf("</script>")));
  assert.ok(length <= 20_000, `${length}`);
});

test("llms.txt is under 3,600 tokens", () => {
  const { length } = encode(readFileSync("build/site/llms.txt", "utf8"));
  assert.ok(length < 3600, `${length}`);
});

test("the public bundle holds no network code, and no bundle parses HTML", () => {
  assert.doesNotMatch(
    readFileSync("build/site/index.html", "utf8"),
    /fetch\(|XMLHttpRequest|WebSocket|sendBeacon|import\(/,
  );
  for (const folder of ["build/bundles", "toolkit/server/assets"]) {
    for (const name of readdirSync(folder))
      assert.doesNotMatch(readFileSync(`${folder}/${name}`, "utf8"), /(inner|outer|Adjacent)HTML|<\/script/);
  }
});
