import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";

/**
 * @typedef {object} Source
 * @property {string} entry
 * @property {string[]} [sections] those of the language files that this bundle shows
 * @property {(tag: string) => boolean} [holds] which languages it brings; all, unless given
 */

/**
 * The module "languages".
 * @param {Source} source
 * @returns {import("esbuild").Plugin}
 */
function languagesPlugin({ sections = [], holds = () => true }) {
  const tags = readdirSync("content/languages").map((file) => basename(file, ".json"));
  const messages = tags.filter(holds).map((tag) => {
    const all = JSON.parse(readFileSync(`content/languages/${tag}.json`, "utf8"));
    return [tag, Object.assign({}, ...sections.map((section) => all[section]))];
  });
  const contents = `export const tags = ${JSON.stringify(tags)};
    export const messages = ${JSON.stringify(Object.fromEntries(messages))};`;
  return {
    name: "languages",
    setup(bundler) {
      bundler.onResolve({ filter: /^languages$/ }, ({ path }) => ({ path, namespace: path }));
      bundler.onLoad({ filter: /./, namespace: "languages" }, () => ({ contents }));
    },
  };
}

/**
 * One minified script or style sheet.
 * @param {Source} source
 */
export async function bundle(source) {
  const { outputFiles } = await build({
    entryPoints: [source.entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    charset: "utf8",
    target: ["safari16.4", "firefox115", "chrome110"],
    plugins: [languagesPlugin(source)],
  });
  const { text } = outputFiles[0];
  if (!source.entry.endsWith(".js")) return text.trim();
  return (await minify(text, { ecma: 2020, compress: { passes: 2 } })).code;
}
