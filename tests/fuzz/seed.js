// Starts each corpus from the vectors and fixtures.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readJson } from "../support/forms.js";

const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}`, "utf8");
const withGroups = (name) => readFileSync(`tests/fixtures/v1-groups/${name}`, "utf8");
const corrected = ["budget", "plan"].map((name) => readFileSync(`tests/forms/correct/${name}.json`, "utf8"));
const definitions = [fixture("form.json"), withGroups("form.json"), ...corrected];
const events =
  "Atlas\nform:platform:ios\nform:store:no\nform:needs:other\nOffline\n\nhello\nform:continue\nform:submit";

const SEEDS = {
  plain: [fixture("link-plain.txt"), ...definitions, ...readJson("tests/vectors/links.json").map(({ text }) => text)],
  packed: [...definitions, ...definitions.map((text) => gzipSync(text))],
  pasted: [
    fixture("answers.json"),
    withGroups("answers.json"),
    withGroups("answers-short.json"),
    '{"formId":"budget-27","given":{"b.1.amount":"0","b.1.why":"No","b.2.amount":"70000"},"changes":3}',
    '{"formId":"receipts-dec","given":{"r":"25","r.12.amount":"105.59","r.26.merchant":"M"},"removed":{"r":[18]},"changes":3}',
    '{"formId":"uuid-plan","given":{"go":true},"edits":{"plan":[{"line":1,"was":"## 1. Announce the window","now":""}]},"changes":1}',
    `Here:\n\`\`\`json\n${fixture("answers.json")}\`\`\`\nThanks {all}`,
  ],
  chat: [
    events,
    `${fixture("chat-state.json").trim()}\n${events}`,
    `${readFileSync("tests/fixtures/v1-digests/chat-state.json", "utf8").trim()}\n2030-05-07 09:00\nform:submit`,
    `${withGroups("chat-state.json").trim()}\nBo\nform:guests:entries:3\nform:guests:entries:2\nform:submit`,
  ],
};
for (const [target, seeds] of Object.entries(SEEDS)) {
  mkdirSync(`tests/fuzz/corpus/${target}`, { recursive: true });
  for (const [index, seed] of seeds.entries()) writeFileSync(`tests/fuzz/corpus/${target}/seed-${index}`, seed);
}
