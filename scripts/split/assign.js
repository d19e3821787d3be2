// Decides which part each statement and each sentence goes into. The core is part 0.
/** @import { Part } from "../parts.js" */
/** @import { Statement } from "./statements.js" */

/**
 * The statements that one item of a part's `code` names.
 * @type {(item: string, statements: Statement[]) => Statement[]}
 */
function namedBy(item, statements) {
  const [path, names] = item.split("#");
  const inPath = statements.filter(({ file }) => file.startsWith(path));
  // esbuild numbers a name that several files declare.
  const declaring = (/** @type {string} */ name) =>
    inPath.filter(({ declares }) => declares.some((one) => new RegExp(`^${name}\\d*$`).test(one)));
  const found = names ? names.split(",").map(declaring) : [inPath];
  if (found.some(({ length }) => !length)) throw Error(`scripts/parts.js: the site's script has no ${item}`);
  return found.flat();
}

/**
 * A statement goes where the list names it, or else into the earliest part that uses it.
 * @param {Statement[]} statements
 * @param {Part[]} parts the core first
 * @returns {Map<Statement, number>}
 */
export function assignStatements(statements, parts) {
  const byName = new Map(statements.flatMap((statement) => statement.declares.map((name) => [name, statement])));
  /** @type {Map<Statement, number>} */
  const partOf = new Map();
  parts.forEach(({ code }, part) => {
    for (const named of code.flatMap((item) => namedBy(item, statements))) {
      if (!partOf.has(named)) partOf.set(named, part);
    }
  });
  // What nothing uses is there for its effect.
  const used = new Set(statements.flatMap(({ uses }) => uses.map(({ name }) => byName.get(name))));
  for (const statement of statements) if (!used.has(statement) && !partOf.has(statement)) partOf.set(statement, 0);

  parts.forEach((_, part) => {
    const members = statements.filter((statement) => partOf.get(statement) === part);
    for (const { uses } of members) {
      for (const { name } of uses) {
        const statement = /** @type {Statement} */ (byName.get(name));
        if (partOf.has(statement)) continue;
        partOf.set(statement, part);
        members.push(statement);
      }
    }
  });
  return partOf;
}

/**
 * A sentence goes into the earliest part that spells out its key. The core takes only those that it passes to `t` on
 * the spot. Those whose keys are computed, such as faults, go into the first part.
 * @type {(key: string, partOf: Map<Statement, number>) => number}
 */
export function partOfSentence(key, partOf) {
  const users = [...partOf].filter(([{ strings }]) => strings.has(key));
  const parts = users.map(([{ code }, part]) => part || (/\bt\d*\(/.test(code) ? 0 : 1));
  return parts.length ? Math.min(...parts) : 1;
}
