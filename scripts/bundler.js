import { basename } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { ESBUILD_KEEPS, ESBUILD_TARGET } from "./browsers.js";
import { messagesOf, readLanguages } from "./languages.js";

/** @satisfies {import("esbuild").CommonOptions} */
const OUTPUT = { charset: "utf8", target: ESBUILD_TARGET, supported: ESBUILD_KEEPS };

/**
 * @typedef {object} Source
 * @property {string} entry
 * @property {string[]} [sections] those of the language files that this bundle shows
 * @property {string[]} [holds] which languages it brings; all, unless given
 * @property {string} [target] in place of the oldest browsers that we support
 * @property {string} [styles] the module "styles"
 * @property {string} [parts] the module "parts"
 * @property {string[]} [leavesOut] style sheets for whose import only a placeholder stays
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
 * The selector of the rule that keeps a left-out style sheet's place in the cascade. It matches nothing.
 * @param {string} file
 */
export const placeholderOf = (file) => `aqf-${basename(file, ".css")}`;

/**
 * Each has a value of its own, or the minifier would merge them.
 * @param {string} file
 */
const placeholderRule = (file) => `${placeholderOf(file)}{--x:${placeholderOf(file)}}`;

/**
 * The modules that no file holds, and the style sheets that are left out.
 * @param {Source} source
 * @returns {import("esbuild").Plugin}
 */
const builtModules = (source) => ({
  name: "built",
  setup(bundler) {
    bundler.onResolve({ filter: /^(languages|styles|parts)$/ }, ({ path }) => ({ path, namespace: "built" }));
    bundler.onLoad({ filter: /^languages$/, namespace: "built" }, () => ({ contents: languagesModule(source) }));
    bundler.onLoad({ filter: /^styles$/, namespace: "built" }, () => ({ contents: source.styles, loader: "text" }));
    bundler.onLoad({ filter: /^parts$/, namespace: "built" }, () => ({ contents: source.parts }));
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) =>
      source.leavesOut?.includes(basename(path))
        ? { contents: placeholderRule(basename(path)), loader: "css" }
        : undefined,
    );
  },
});

/** @type {(source: Source, options: import("esbuild").BuildOptions) => Promise<string>} */
async function built(source, options) {
  const inject = source.entry.endsWith(".js") && !source.target ? ["runtime/pages/shared/polyfills.js"] : [];
  const input = { entryPoints: [source.entry], inject, plugins: [builtModules(source)] };
  const output = source.target ? { ...OUTPUT, target: source.target, supported: {} } : OUTPUT;
  const { outputFiles } = await build({ ...input, ...output, ...options, bundle: true, write: false });
  return outputFiles[0].text;
}

/** @param {string} script */
const squeezed = async (script) =>
  /** @type {string} */ ((await minify(script, { ecma: 2020, compress: { passes: 2 } })).code);

/**
 * One minified script or style sheet.
 * @param {Source} source
 */
export async function bundle(source) {
  const text = await built(source, { format: "iife", minify: true });
  return source.entry.endsWith(".js") && !source.target ? squeezed(text) : text.trim();
}

/**
 * A script's modules as one, with their names intact.
 * @param {Source} source
 */
export const joinedModules = (source) => built(source, { format: "esm" });

/** @param {string} script */
export const minified = async (script) => squeezed((await transform(script, { ...OUTPUT, minify: true })).code);
