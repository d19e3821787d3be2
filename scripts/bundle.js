// Builds the bundles. Those that `aqf` embeds are committed, so that cargo alone can build it; --check reports stale ones.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { bundle } from "./bundler.js";

const NOTICE = "/* Generated: make bundles */";
const SITE = "build/bundles";
const COMMITTED = "toolkit/server/assets";

/** @type {Record<string, import("./bundler.js").Source>} */
const BUNDLES = {
  [`${SITE}/page.js`]: {
    entry: "runtime/pages/site/main.js",
    sections: ["page", "form"],
    holds: (tag) => tag === "en",
  },
  [`${SITE}/late.js`]: {
    entry: "runtime/pages/site/late.js",
    sections: ["page", "form"],
    holds: (tag) => tag !== "en",
  },
  [`${SITE}/not-found.js`]: { entry: "runtime/pages/site/not-found.js" },
  [`${SITE}/page.css`]: { entry: "runtime/styles/page.css" },
  [`${SITE}/components.css`]: { entry: "runtime/styles/components.css" },
  [`${COMMITTED}/ask.js`]: { entry: "runtime/pages/served/ask.js", sections: ["form", "send"] },
  [`${COMMITTED}/respond.js`]: { entry: "runtime/pages/served/respond.js", sections: ["form", "send"] },
  [`${COMMITTED}/notice.js`]: { entry: "runtime/pages/served/notice.js", sections: ["send"] },
  [`${COMMITTED}/builder.js`]: { entry: "runtime/pages/builder/main.js", sections: ["form", "send", "build"] },
  [`${COMMITTED}/results.js`]: { entry: "runtime/pages/results/main.js", sections: ["form", "send", "results"] },
  [`${COMMITTED}/served.css`]: { entry: "runtime/styles/served.css" },
};

for (const [target, source] of Object.entries(BUNDLES)) {
  const code = `${NOTICE}\n${await bundle(source)}\n`;
  if (existsSync(target) && readFileSync(target, "utf8") === code) continue;
  if (process.argv.includes("--check") && target.startsWith(COMMITTED)) {
    console.error(`${target} is out of date. Run: make bundles`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, code);
  }
}
