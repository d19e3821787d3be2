// Reads an unminified bundle as a list of top-level statements, each with the names that it declares and uses.
// esbuild gives no inner variable the name of a top-level one, so a name alone tells which declaration is meant.
import { parse } from "acorn";

/**
 * @typedef {object} Use
 * @property {string} name
 * @property {number} start within the statement's code
 * @property {number} end
 * @property {boolean} isDeferred it stands in a function, so it need not run when the script does
 * @property {boolean} isShorthand as in `{ name }`
 * @property {boolean} isAssigned
 */

/**
 * @typedef {object} Statement
 * @property {string} file below runtime/
 * @property {string} code
 * @property {string[]} declares
 * @property {Use[]} uses
 * @property {Set<string>} strings its string literals
 */

/**
 * Visits a node of the syntax tree and all below it.
 * @type {(node: any, visit: (node: any, ancestors: any[]) => void, ancestors?: any[]) => void}
 */
export function walk(node, visit, ancestors = []) {
  visit(node, ancestors);
  const children = Object.values(node).flat();
  for (const child of children) if (child?.type) walk(child, visit, [node, ...ancestors]);
}

/** @type {(node: any, parent: any) => boolean} */
export const isVariable = (node, parent) =>
  node.type === "Identifier" &&
  (parent.computed || parent.value === node || ![parent.key, parent.property].includes(node));

/** @type {(node: any) => string[]} */
export function namesDeclaredBy(node) {
  /** @type {string[]} */
  const names = [];
  for (const { id } of node.declarations ?? [node]) {
    if (id) walk(id, (inner, [parent = {}]) => isVariable(inner, parent) && names.push(inner.name));
  }
  return names;
}

/**
 * Tells from which file a position in the bundle came, by the comments that esbuild writes.
 * @type {(bundle: string) => (position: number) => string}
 */
export function filesIn(bundle) {
  const marks = [...bundle.matchAll(/^\/\/ (?:runtime\/|built:)(.+)$/gm)];
  return (position) => marks.findLast(({ index }) => index < position)?.[1] ?? "";
}

/** @type {(bundle: string) => Statement[]} */
export function statementsOf(bundle) {
  const fileAt = filesIn(bundle);
  const { body } = parse(bundle, { ecmaVersion: "latest", sourceType: "module" });
  const topLevel = new Set(body.flatMap(namesDeclaredBy));
  return body
    .filter(({ type }) => type !== "ExportNamedDeclaration")
    .map((top) => {
      const declares = namesDeclaredBy(top);
      /** @type {Map<number, Use>} */
      const uses = new Map();
      const strings = new Set();
      walk(top, (node, ancestors) => {
        const [parent = {}] = ancestors;
        if (typeof node.value === "string") strings.add(node.value);
        if (!isVariable(node, parent) || !topLevel.has(node.name) || declares.includes(node.name)) return;
        uses.set(node.start, {
          name: node.name,
          start: node.start - top.start,
          end: node.end - top.start,
          isDeferred: ancestors.some(({ type }) => type.includes("Function")),
          isShorthand: !!parent.shorthand,
          isAssigned:
            parent.type === "UpdateExpression" || (parent.type === "AssignmentExpression" && parent.left === node),
        });
      });
      const file = fileAt(top.start);
      return { file, code: bundle.slice(top.start, top.end), declares, uses: [...uses.values()], strings };
    });
}
