// Writes each part's code so that it reaches the others' declarations through `fromPart` in pages/site/arrival.js.
/** @import { Statement, Use } from "./statements.js" */

/**
 * For each part, its code, and a list of the declarations in it that other parts use.
 * @param {Statement[]} statements
 * @param {Map<Statement, number>} partOf
 * @param {string[]} partNames
 * @returns {{ code: string, exported: string }[]}
 */
export function link(statements, partOf, partNames) {
  const homes = new Map([...partOf].flatMap(([{ declares }, part]) => declares.map((name) => [name, part])));
  const homeOf = (/** @type {string} */ name) => /** @type {number} */ (homes.get(name));
  /** @type {string[][]} */
  const exported = partNames.map(() => []);

  /** @param {string} name */
  function placeOf(name) {
    const names = exported[homeOf(name)];
    if (!names.includes(name)) names.push(name);
    return names.indexOf(name);
  }

  /** @type {(statement: Statement, use: Use, part: number) => void} */
  function checkCrossing({ file }, { name, isDeferred }, part) {
    const problem = `${file} uses ${name} from the part "${partNames[homeOf(name)]}"`;
    if (reassigned.has(name)) throw Error(`${problem}, but parts can share only constants.`);
    if (homeOf(name) > part && !isDeferred) throw Error(`${problem}, which arrives later. Use it inside a function.`);
  }
  const reassigned = new Set(statements.flatMap(({ uses }) => uses.flatMap((use) => (use.isAssigned ? use.name : []))));

  /** @param {number} part */
  function codeOf(part) {
    /** @type {Map<number, Set<string>>} */
    const imports = new Map();
    const members = statements.filter((statement) => partOf.get(statement) === part);
    const rewritten = members.map((statement) => {
      let { code } = statement;
      for (const use of [...statement.uses].sort((a, b) => b.start - a.start)) {
        const { name, start, end, isShorthand } = use;
        const home = homeOf(name);
        if (home === part) continue;
        checkCrossing(statement, use, part);
        if (home < part) imports.set(home, (imports.get(home) ?? new Set()).add(`${placeOf(name)}: ${name}`));
        else {
          const lookUp = `${isShorthand ? `${name}: ` : ""}(fromPart(${home})[${placeOf(name)}])`;
          code = code.slice(0, start) + lookUp + code.slice(end);
        }
      }
      return code;
    });
    const importLines = [...imports].map(([home, names]) => `const { ${[...names]} } = fromPart(${home});`);
    return [...importLines, ...rewritten].join("\n");
  }

  const codes = partNames.map((_, part) => codeOf(part));
  return codes.map((code, part) => ({ code, exported: `[${exported[part]}]` }));
}
