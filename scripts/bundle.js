// Builds the bundles. Those that `aqf` embeds are committed, so that cargo alone can build it; --check reports stale ones.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { bundle } from "./bundler.js";
import { messagesOf, mistakesIn, readLanguages } from "./languages.js";
import { relayAssets } from "./relay-page.js";
import { coreStyles, siteScripts } from "./split/index.js";
import { javascriptTable } from "./table/javascript.js";
import { rustTable } from "./table/rust.js";
import { schema } from "./table/schema.js";
import { packageTool, toolCatalogue } from "./tool-schemas.js";

const NOTICE = "/* Generated: make bundles */";
const SITE = "build/bundles";
const SERVER = "toolkit/server/assets";
const RELAY = "toolkit/relay/assets";
const SKILL = "skills/ask-with-forms/SKILL.md";
const CHAT = "toolkit/chat/assets";

const ON_SITE = ["page", "browser", "form"];
const WHEN_SERVED = ["form", "send", "files", "server"];
const OWNERS = ["de", "en"];

/** @type {Record<string, import("./bundler.js").Source>} */
const BUNDLES = {
  [`${SITE}/not-found.js`]: { entry: "runtime/pages/site/not-found.js", sections: ["notFound"] },
  [`${SITE}/components.css`]: { entry: "runtime/styles/components.css" },
  [`${SITE}/start.css`]: { entry: "runtime/styles/start.css" },
  // The server puts the languages that may be wanted into these three pages.
  [`${SERVER}/ask.js`]: { entry: "runtime/pages/ask/main.js", holds: [] },
  [`${SERVER}/respond.js`]: { entry: "runtime/pages/respond/main.js", holds: [] },
  [`${SERVER}/inline.js`]: { entry: "runtime/pages/mcp-view/main.js", sections: ["inline"] },
  [`${SERVER}/inline.css`]: { entry: "runtime/styles/inline.css" },
  [`${SERVER}/file.js`]: { entry: "runtime/pages/file/main.js", sections: [...ON_SITE, "file"] },
  [`${SERVER}/notice.js`]: { entry: "runtime/pages/notice/main.js", sections: ["server"] },
  [`${SERVER}/builder.js`]: {
    entry: "runtime/pages/builder/main.js",
    sections: [...WHEN_SERVED, "build"],
    holds: OWNERS,
  },
  [`${SERVER}/results.js`]: {
    entry: "runtime/pages/results/main.js",
    sections: [...WHEN_SERVED, "results"],
    holds: OWNERS,
  },
  [`${SERVER}/served.css`]: { entry: "runtime/styles/served.css" },
};

const languages = readLanguages();
const tags = Object.keys(languages);

/** @type {(target: string, content: string) => void} */
function put(target, content) {
  if (existsSync(target) && readFileSync(target, "utf8") === content) return;
  if (process.argv.includes("--check") && !target.startsWith(SITE)) {
    console.error(`${target} is out of date. Run: make bundles`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}

/**
 * Messages by language, one language a line.
 * @type {(some: string[], sections: string[], from?: typeof languages) => string}
 */
function catalogue(some, sections, from = languages) {
  const lines = some.map((tag) => `"${tag}": ${JSON.stringify(messagesOf(from[tag], sections, from.en))}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** Of a page's messages, a chat shares only those about limits, numbers, files and pictures. */
function chatCatalogue() {
  const isShared = /^(too_.*|out_of_hours|between|cannotSendFiles|willAttach|attachNow|pictureNotShown)$/;
  const shared = Object.entries(languages.en.form).filter(([key]) => isShared.test(key));
  const en = { ...languages.en, form: Object.fromEntries(shared) };
  return catalogue(tags, ["locale", "form", "chat"], { ...languages, en });
}

const mistakes = tags.flatMap((tag) => mistakesIn(tag, languages[tag], languages.en));
if (mistakes.length) {
  console.error(mistakes.join("\n"));
  process.exit(1);
}
put("runtime/format/table.js", javascriptTable);
put("toolkit/form/assets/table.rs", rustTable);
put("toolkit/form/form.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
for (const [target, source] of Object.entries(BUNDLES)) put(target, `${NOTICE}\n${await bundle(source)}\n`);
put(`${SITE}/page.css`, `${NOTICE}\n${await coreStyles()}\n`);
put(`${SITE}/page-scripts.txt`, `${NOTICE}\n${JSON.stringify(await siteScripts(ON_SITE))}\n`);
put(`${SERVER}/page-languages.json`, catalogue(tags, WHEN_SERVED));
put(`${SERVER}/own-languages.json`, catalogue(OWNERS, ["locale", "files", "server", "operator"]));
const relayScript = await bundle({ entry: "runtime/pages/relay/main.js", sections: [...WHEN_SERVED, "relay"] });
const ofRelay = relayAssets(`${NOTICE}\n${relayScript}`, await bundle(BUNDLES[`${SERVER}/served.css`]));
for (const [name, content] of Object.entries(ofRelay)) put(`${RELAY}/${name}`, content);
put(`${CHAT}/languages.json`, chatCatalogue());
put("toolkit/cli/assets/mcp-tools.json", toolCatalogue());
put("toolkit/api/assets/tool.json", packageTool());
// Claude Code copies only the plugin's own folder.
put(`plugin/${SKILL}`, readFileSync(`toolkit/cli/${SKILL}`, "utf8"));
