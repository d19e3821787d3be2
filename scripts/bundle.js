// Builds the committed bundles, so that cargo alone can build everything. With --check, only reports stale ones.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";

const NOTICE = "/* Generated: make bundles */";
const SITE = "runtime/dist";
const SERVED = "toolkit/server/assets";

/** @type {[source: string, folder: string, languageSections?: string[]][]} */
const BUNDLES = [
  ["runtime/page.js", SITE, ["page", "form"]],
  ["runtime/early.js", SITE],
  ["runtime/not-found.js", SITE],
  ["runtime/styles/page.css", SITE],
  ["runtime/styles/components.css", SITE],
  ["runtime/served/ask.js", SERVED, ["form", "send"]],
  ["runtime/served/respond.js", SERVED, ["form", "send"]],
  ["runtime/served/builder.js", SERVED, ["form", "send", "build"]],
  ["runtime/served/results.js", SERVED, ["form", "send", "results"]],
  ["runtime/served/notice.js", SERVED, ["send"]],
  ["runtime/styles/served.css", SERVED],
];

/**
 * The module "languages": every language file, cut down to the sections that this bundle shows.
 * @param {string[]} sections
 * @returns {import("esbuild").Plugin}
 */
function languagesPlugin(sections) {
  const languages = readdirSync("content/languages").map((file) => {
    const all = JSON.parse(readFileSync(`content/languages/${file}`, "utf8"));
    return [basename(file, ".json"), Object.assign({}, ...sections.map((section) => all[section]))];
  });
  const contents = `export default ${JSON.stringify(Object.fromEntries(languages))}`;
  return {
    name: "languages",
    setup(bundler) {
      bundler.onResolve({ filter: /^languages$/ }, ({ path }) => ({ path, namespace: path }));
      bundler.onLoad({ filter: /./, namespace: "languages" }, () => ({ contents }));
    },
  };
}

/** @type {(source: string, sections: string[]) => Promise<string>} */
async function bundle(source, sections) {
  const { outputFiles } = await build({
    entryPoints: [source],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    charset: "utf8",
    target: ["safari16.4", "firefox115", "chrome110"],
    plugins: [languagesPlugin(sections)],
  });
  const { text } = outputFiles[0];
  const code = source.endsWith(".js")
    ? (await minify(text, { ecma: 2020, compress: { passes: 2 } })).code
    : text.trim();
  return `${NOTICE}\n${code}\n`;
}

for (const [source, folder, sections = []] of BUNDLES) {
  const target = `${folder}/${basename(source)}`;
  const code = await bundle(source, sections);
  if (existsSync(target) && readFileSync(target, "utf8") === code) continue;
  if (process.argv.includes("--check")) {
    console.error(`${target} is out of date. Run: make bundles`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, code);
  }
}
