import { KEYS } from "../table.js";

/**
 * Whether the fragment is empty or names a place in the guide. The first letters of a link are a cut link.
 * @param {string} fragment
 */
export const isAnchor = (fragment) =>
  !fragment || (/^[\w-]+$/.test(fragment) && !["z", ...Object.keys(KEYS.form)].some((key) => key.startsWith(fragment)));
