// Fails if runtime/ uses a feature that one of the oldest browsers lacks, unless browsers.js lists it as guarded.
//
// It goes by names, so it flags a method only if no old interface has one of that name.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import { COSMETIC, GUARDED, NAMESAKES, OLDEST } from "./browsers.js";
import { walk } from "./split/statements.js";

/** @typedef {{ feature: string, index: number }} Use */

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const ALLOWED = new Set([...Object.keys(GUARDED), ...COSMETIC, ...NAMESAKES]);

/** @param {any} feature */
const isOldEnough = (feature) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat?.support[browser] ?? []]
      .flat()
      .some(
        ({ version_added: added, prefix, flags }) =>
          !prefix && !flags && Number.parseFloat(`${added}`.replace("≤", "")) <= oldest,
      ),
  );

/**
 * The names under which there are only features that are too new.
 * @param {[name: string, feature: any][]} features
 */
function tooNew(features) {
  const old = new Set(features.filter(([, feature]) => isOldEnough(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}

const interfaces = [...Object.entries(data.api), ...Object.entries(data.javascript.builtins)];
/** @type {[string, any][]} */
const members = interfaces
  .flatMap(([, all]) => Object.entries(all))
  .map(([name, one]) => [name.replace(/_static$/, ""), one]);
const ofEachInterface = interfaces.flatMap(([owner, all]) =>
  Object.entries(all).map(
    ([name, one]) => /** @type {[string, any]} */ ([`${owner}.${name.replace(/_static$/, "")}`, one]),
  ),
);
const NEW_GLOBALS = tooNew([...interfaces, ...Object.entries(data.api.Window)]);
const NEW_MEMBERS = tooNew(members);
/** They are flagged even where one of our own objects has a member of that name. */
const NEW_METHODS = tooNew(
  ["Array", "String", "Set", "Map"].flatMap((name) => Object.entries(data.javascript.builtins[name])),
);
const NEW_STATIC_MEMBERS = tooNew(ofEachInterface);
const [NEW_PROPERTIES, NEW_SELECTORS, NEW_AT_RULES] = ["properties", "selectors", "at-rules"].map((kind) =>
  tooNew(Object.entries(data.css[kind])),
);

/** @type {(node: any) => boolean} */
const isInOptionalChain = (node) => !!node && (node.optional || isInOptionalChain(node.callee ?? node.object));

/** @type {(node: any, parent: any, declared: Set<string>) => string | undefined} */
function newFeatureIn(node, parent, declared) {
  const pattern = node.regex?.pattern ?? node.value?.raw ?? node.value;
  if (typeof pattern === "string" && /\(\?<[=!]/.test(pattern)) return "a regular expression's lookbehind";
  if (/[dv]/.test(node.regex?.flags ?? "")) return `the flags ${node.regex.flags}`;
  if (node.type === "SpreadElement" && isInOptionalChain(parent)) return "a spread in a call after ?.";
  if (node.type !== "Identifier") return undefined;
  const { name } = node;
  if (parent.property !== node || parent.computed) {
    return parent.key !== node && NEW_GLOBALS.has(name) && !declared.has(name) ? name : undefined;
  }
  const owner = `${parent.object?.name}`;
  if (NEW_STATIC_MEMBERS.has(`${owner}.${name}`)) return `${owner}.${name}`;
  return NEW_METHODS.has(name) || (NEW_MEMBERS.has(name) && !declared.has(`.${name}`)) ? `.${name}` : undefined;
}

/**
 * @param {any} tree
 * @param {string[]} ownKeys
 * @returns {Use[]}
 */
function usesInScript(tree, ownKeys) {
  const declared = new Set(ownKeys);
  walk(tree, (node, ancestors) => {
    const isDeclared = ancestors.some((above, depth) => {
      const below = ancestors[depth - 1] ?? node;
      return above.id === below || above.local === below || above.params?.includes(below);
    });
    if (isDeclared) declared.add(node.name);
  });
  /** @type {Use[]} */
  const uses = [];
  walk(tree, (node, [parent = {}]) => {
    const feature = newFeatureIn(node, parent, declared);
    if (feature) uses.push({ feature, index: node.start });
  });
  return uses;
}

/**
 * The members that our own objects have. A platform's member of the same name cannot be told from them.
 * @param {any} tree
 */
function keysIn(tree) {
  /** @type {string[]} */
  const keys = [];
  walk(tree, ({ key }, [parent]) => key && parent.type !== "ObjectPattern" && keys.push(`.${key.name}`));
  return keys;
}

/** @type {(css: string) => Use[]} */
function usesInStyles(css) {
  /** @type {(pattern: RegExp, names: Set<string>) => Use[]} */
  const find = (pattern, names) =>
    [...css.matchAll(pattern)]
      .filter(([, , name]) => names.has(name))
      .map(({ 1: feature, index }) => ({ feature, index }));
  const selectors = find(/(::?([a-z-]+))(?=[^;{}]*\{)/g, NEW_SELECTORS);
  // A browser drops a whole rule if it does not know one selector of its list. `:where()` forgives that.
  const inLists = selectors.filter(({ feature, index }) => {
    const list = css.slice(css.lastIndexOf("\n\n", index) + 1, css.indexOf("{", index)).replace(/\/\*.*?\*\//gs, "");
    return list.split(",\n").some((selector) => !selector.includes(feature)) && !list.includes(":where(");
  });
  return [
    ...find(/^ +(([a-z-]+)):/gm, NEW_PROPERTIES),
    ...find(/(@([a-z-]+))/g, NEW_AT_RULES),
    ...selectors,
    ...inLists.map(({ feature, index }) => ({ feature: `${feature} in a list with older selectors`, index })),
  ];
}

/**
 * One line for each use of a feature that is too new and not guarded.
 * @param {Record<string, string>} sources by path
 */
export function unguardedUses(sources) {
  const scripts = Object.keys(sources).filter((path) => path.endsWith(".js"));
  const trees = new Map(
    scripts.map((path) => [path, parse(sources[path], { ecmaVersion: "latest", sourceType: "module" })]),
  );
  const ownKeys = [...trees.values()].flatMap(keysIn);
  return Object.entries(sources).flatMap(([path, text]) => {
    const uses = trees.has(path) ? usesInScript(trees.get(path), ownKeys) : usesInStyles(text);
    const unguarded = uses.filter(({ feature }) => !ALLOWED.has(feature));
    return unguarded.map(({ feature, index }) => `${path}:${text.slice(0, index).split("\n").length}: ${feature}`);
  });
}

if (process.argv[1].endsWith("check-browsers.js")) {
  const paths = readdirSync("runtime", { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.(js|css)$/.test(path),
  );
  const lines = unguardedUses(
    Object.fromEntries(paths.map((path) => [`runtime/${path}`, readFileSync(`runtime/${path}`, "utf8")])),
  );
  if (lines.length) {
    console.error(
      `${lines.join("\n")}\nThe browsers in scripts/browsers.js lack these. Avoid each, or guard it and list it there.`,
    );
    process.exitCode = 1;
  }
}
