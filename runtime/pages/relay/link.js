/** @import { Cipher } from "./cipher.js" */
import { fromBase32, fromHex, toBase32 } from "./bytes.js";
import { cipherFor, noCipher } from "./cipher.js";

/**
 * The cipher that a link calls for, or nothing if it is incomplete. The link alone decides, so a relay cannot make an
 * encrypted ask fall back to plain text. Whatever has stuck to the link's end is passed over.
 * @param {{ pathname: string, hash: string }} address
 * @returns {Promise<Cipher | undefined>}
 */
export async function cipherOfLink({ pathname, hash }) {
  const text = (pathname + hash).toLowerCase();
  const secret = /(?:#|%23)([a-z2-7]{26})/.exec(text)?.[1];
  if (secret) return cipherFor(fromBase32(secret));
  const id = /^\/a\/([\da-f]{20})(?![\da-f])/.exec(text)?.[1];
  return id ? noCipher(id) : undefined;
}

/**
 * The link of a form that asks the person again. It holds their answers, so the agent has hidden its secret under the
 * one-time pad that was sealed with them.
 * @type {(hidden: string, pad: string) => string}
 */
export function linkOfSequel(hidden, pad) {
  const key = fromHex(pad);
  return `/a#${toBase32(fromHex(hidden).map((byte, index) => byte ^ key[index]))}`;
}
