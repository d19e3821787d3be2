// Builds the site's page as a core, the parts that scripts/parts.js lists, and blocks of translations between them.
/** @import { Part } from "../parts.js" */
import { bundle, joinedModules, minified, placeholderOf } from "../bundler.js";
import { messagesOf, readLanguages } from "../languages.js";
import { PARTS } from "../parts.js";
import { assignStatements, partOfSentence } from "./assign.js";
import { link } from "./link.js";
import { withProblemTextsLifted } from "./problem-texts.js";
import { statementsOf } from "./statements.js";

/** @type {Part} */
const CORE = { name: "core", code: ["pages/site/main.js#route", "pages/site/arrival.js"] };
const parts = [CORE, ...PARTS];

/** Most of the core runs at once, and with this hint Chromium need not parse it twice. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";

/** The site's statements, and the part of each. */
async function planSite() {
  const needs = parts.map(({ when }) => (when ? new RegExp(when.join("|")) : ""));
  const usablePart = parts.findIndex(({ code }) => code.includes("form/complete.js"));
  const about = `export const needs = [${needs}, ]; export const usablePart = ${usablePart};`;
  const source = { entry: "runtime/pages/site/main.js", holds: [], parts: about };
  const statements = statementsOf(withProblemTextsLifted(await joinedModules(source)));
  return { statements, partOf: assignStatements(statements, parts) };
}

/** @param {Part} part */
async function stylesOf({ styles = [] }) {
  const sheets = styles.map(async (file) => [placeholderOf(file), await bundle({ entry: `runtime/styles/${file}` })]);
  return Promise.all(sheets);
}

/** The styles that come before the core. */
export async function coreStyles() {
  const css = await bundle({
    entry: "runtime/styles/page.css",
    leavesOut: parts.flatMap(({ styles }) => styles ?? []),
  });
  // The placeholders needed their values only to get past the minifier.
  return css.replace(/--x:aqf-[\w-]+/g, "");
}

/**
 * The page's script elements in order: code, or the sentences of one language as a list in English's order.
 * @param {string[]} sections those of the language files that the site shows
 * @returns {Promise<{ text: string, language?: string }[]>}
 */
export async function siteScripts(sections) {
  const { statements, partOf } = await planSite();
  const names = parts.map(({ name }) => name);
  const linked = link(statements, partOf, names);
  const languages = readLanguages();
  const catalogues = Object.keys(languages).map((tag) => [tag, messagesOf(languages[tag], sections, languages.en)]);
  const { en: english, ...translations } = Object.fromEntries(catalogues);

  const scripts = [];
  /** @type {string[]} */
  let untranslated = [];
  for (const [index, part] of parts.entries()) {
    const { code, exported } = linked[index];
    const keys = Object.keys(english).filter((key) => partOfSentence(key, partOf) === index);
    const sentences = JSON.stringify(Object.fromEntries(keys.map((key) => [key, english[key]])));
    const script = index
      ? `aqfPart((fromPart) => { ${code}; return ${exported}; }, ${sentences}, ${JSON.stringify(await stylesOf(part))});`
      : `(() => { ${code}; aqfPart(() => ${exported}, ${sentences}); })();`;
    scripts.push({ text: (index ? "" : COMPILE_AT_ONCE) + (await minified(`"use strict"; ${script}`)) });
    untranslated.push(...keys);
    if (!part.thenLanguages && index < parts.length - 1) continue;
    for (const [language, messages] of Object.entries(translations)) {
      scripts.push({ language, text: JSON.stringify(untranslated.map((key) => messages[key])) });
    }
    untranslated = [];
  }
  const lastResort = { entry: "runtime/pages/site/old-browser.js", sections: ["browser"], target: "es2015" };
  return [...scripts, { text: await bundle(lastResort) }];
}
