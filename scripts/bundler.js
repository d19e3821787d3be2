import { build } from "esbuild";
import { minify } from "terser";
import { messagesOf, readLanguages } from "./languages.js";

/**
 * @typedef {object} Source
 * @property {string} entry
 * @property {string[]} [sections] those of the language files that this bundle shows
 * @property {string[]} [holds] which languages it brings; all, unless given
 * @property {string} [styles] the module "styles"
 */

/**
 * @param {Source} source
 * @returns {string}
 */
function languagesModule({ sections = [], holds }) {
  const languages = readLanguages();
  const tags = Object.keys(languages);
  const messages = (holds ?? tags).map((tag) => [tag, messagesOf(languages[tag], sections, languages.en)]);
  return `export const tags = ${JSON.stringify(tags)};
    export const messages = ${JSON.stringify(Object.fromEntries(messages))};`;
}

/**
 * The modules that no file holds.
 * @param {Source} source
 * @returns {import("esbuild").Plugin}
 */
const builtModules = (source) => ({
  name: "built",
  setup(bundler) {
    bundler.onResolve({ filter: /^(languages|styles)$/ }, ({ path }) => ({ path, namespace: "built" }));
    bundler.onLoad({ filter: /^languages$/, namespace: "built" }, () => ({ contents: languagesModule(source) }));
    bundler.onLoad({ filter: /^styles$/, namespace: "built" }, () => ({ contents: source.styles, loader: "text" }));
  },
});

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
    plugins: [builtModules(source)],
  });
  const { text } = outputFiles[0];
  if (!source.entry.endsWith(".js")) return text.trim();
  return /** @type {string} */ ((await minify(text, { ecma: 2020, compress: { passes: 2 } })).code);
}
