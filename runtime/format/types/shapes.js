/** @import { Shape, Value } from "../model.js" */
import { asBoolean, asString } from "../definition/values.js";

/** @type {Shape} */
export const TEXT = {
  name: "a string",
  read: asString,
  fits: (stored) => typeof stored === "string",
};

/** @type {Shape} */
export const LIST = {
  name: "a list of option values",
  read(given) {
    const values = (Array.isArray(given) ? given : [given]).map(asString);
    return values.every((value) => value !== undefined) ? values : undefined;
  },
  fits: (stored) => Array.isArray(stored) && stored.every(TEXT.fits),
};

/** @type {Shape} */
export const FLAG = {
  name: "true or false",
  read: asBoolean,
  fits: (stored) => typeof stored === "boolean",
};

/**
 * What follows from the `value` of a type's row in the table.
 * @type {Record<string, { shape?: Shape, empty: Value }>}
 */
export const VALUES = {
  text: { shape: TEXT, empty: "" },
  list: { shape: LIST, empty: [] },
  flag: { shape: FLAG, empty: null },
  tick: { shape: FLAG, empty: false },
  count: { shape: { ...TEXT, fits: (stored) => typeof stored === "string" && /^\d+$/.test(stored) }, empty: "" },
  none: { empty: null },
};
