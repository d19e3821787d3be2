// Builds what the relay's crate embeds: the page, its hashes for the policy, and the types and keys that it knows.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { table } from "./table/source.js";

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * By file name.
 * @param {string} script
 * @param {string} style
 */
export function relayAssets(script, style) {
  /** @type {Record<string, string>} */
  const slots = { lang: "en", head: "", style, data: "{}", script };
  const template = readFileSync("toolkit/server/src/page.html", "utf8");
  const keys = new Set(Object.values(table.keys).flatMap(Object.keys));
  return {
    "page.html": template.replace(/\{(\w+)\}/g, (_, name) => slots[name]),
    "page-hashes.txt": `script-src ${hashOf(script)}; style-src ${hashOf(style)}`,
    "vocabulary.json": `${JSON.stringify({ types: Object.keys(table.types), keys: [...keys] })}\n`,
  };
}
