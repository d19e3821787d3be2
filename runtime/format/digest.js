// A form's digest, which ties drafts and made-up ids to the form that was shown.
// Stored drafts and sent ids hold digests, so a form's digest must stay the same in later releases.
/** @import { Form } from "./model.js" */

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * Two 32-bit FNV-1a lanes over UTF-16 units. This notices a changed text; it is not a signature.
 * @param {string} text
 * @returns {[low: number, high: number]}
 */
export function hash(text) {
  let [low, high] = [FNV_OFFSET, FNV_OFFSET];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), FNV_PRIME);
    high = Math.imul(high ^ (low >>> 13), FNV_PRIME);
  }
  return [low >>> 0, high >>> 0];
}

/**
 * JSON that Rust spells the same way: keys are sorted, and a number is written as its IEEE 754 bits.
 * @param {unknown} value
 * @returns {string}
 */
function canonical(value) {
  if (typeof value === "number") return `${new BigUint64Array(Float64Array.of(value).buffer)[0]}`;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${fields.map(([key, inner]) => `${key}:${canonical(inner)}`).sort()}}`;
}

/**
 * Sixteen hex digits that cover everything the person can see: all but the form's `id`, `output` and `ignored`.
 * @param {Omit<Form, "id">} form validated, and not expanded
 */
export const digestOf = ({ title, description, lang, questions }) =>
  hash(canonical({ title, description, lang, questions }))
    .map((lane) => lane.toString(16).padStart(8, "0"))
    .join("");

/**
 * An id for a form that came without one. `aqf read` checks the digest in it, and the random end keeps two requests
 * with the same questions apart.
 * @param {Omit<Form, "id">} form
 * @param {string} random letters and digits
 */
export const madeUpId = (form, random) => `aqf-${digestOf(form)}-${random}`;
