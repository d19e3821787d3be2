// Agents repair links by these messages, so a change to one shows in messages.txt. UPDATE_SNAPSHOTS=1 rewrites it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { readJson } from "../support/forms.js";
import { library, page } from "../support/implementations.js";

const SNAPSHOT = "tests/format/messages.txt";

const broken = ["links", "definitions"]
  .flatMap((name) => readJson(`tests/vectors/${name}.json`))
  .filter(({ problems }) => problems);

/** Each JSON parser words its own errors. */
const lineOf = ({ code, pointer, message }) =>
  `  ${code} ${pointer}\n    ${message.replace(/(not valid JSON: )(?!JSON takes).*/s, "$1…")}\n`;

async function messagesOf(read) {
  let text = "";
  for (const vector of broken) {
    const { problems } = await read({ text: vector.text ?? JSON.stringify(vector.definition) });
    text += `${vector.name}\n${problems.map(lineOf).join("")}\n`;
  }
  return text;
}

if (process.env.UPDATE_SNAPSHOTS) writeFileSync(SNAPSHOT, await messagesOf(page));

for (const [who, read] of Object.entries({ page, library })) {
  test(`${who}: every problem is worded as in the snapshot`, async () =>
    assert.equal(await messagesOf(read), readFileSync(SNAPSHOT, "utf8")));
}
