// Looks keys up in the table, in any of their spellings.
/** @import { KeyRow, Scope } from "./model.js" */
import { normalised } from "./spelling.js";
import { KEYS, UNSUPPORTED } from "./table.js";

/**
 * One way to write a key.
 * @typedef {object} Spelling
 * @property {string} spelling
 * @property {string} name the key's own name
 * @property {KeyRow} key
 * @property {string[]} types those on which it has this meaning; on all, if empty
 */

export const SCOPES = /** @type {Scope[]} */ (Object.keys(KEYS));

/** @type {(scope: Scope) => Spelling[]} */
export const spellingsIn = (scope) =>
  Object.entries(KEYS[scope]).flatMap(([name, key]) =>
    Object.entries({ [name]: [], ...key.aliases }).map(([spelling, types]) => ({ spelling, name, key, types })),
  );

const SPELLINGS = new Map(
  SCOPES.flatMap((scope) => spellingsIn(scope).map((one) => [`${scope} ${normalised(one.spelling)}`, one])),
);

/** @type {(scope: Scope, written: string) => Spelling | undefined} */
export const keyIn = (scope, written) => SPELLINGS.get(`${scope} ${normalised(written)}`);

const UNSUPPORTED_BY_NAME = new Map(
  UNSUPPORTED.flatMap((group) => group.names.map((name) => [normalised(name), group])),
);

/** @param {string} written */
export const unsupportedKey = (written) => UNSUPPORTED_BY_NAME.get(normalised(written));
