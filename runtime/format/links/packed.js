import { parseJson } from "../json.js";
import { damagedLink, MAX_BYTES, tooLarge, Unreadable } from "../problems.js";
import { unescapeAscii } from "./escapes.js";

// A slice is inflated whole before any of it can be read, and grows about a thousandfold at most.
const SLICE_BYTES = 1024;

/**
 * Undefined as soon as the text passes the size limit.
 * @param {Uint8Array} packed
 */
async function inflate(packed) {
  let fed = 0;
  const slices = new ReadableStream({
    pull(stream) {
      if (fed >= packed.length) return stream.close();
      stream.enqueue(packed.slice(fed, fed + SLICE_BYTES));
      fed += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("gzip")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_BYTES) return void reader.cancel().catch(() => {});
    text += decoder.decode(part.value, { stream: true });
  }
  // Gzip ends with the size. Engines differ on bytes after that; this rejects them everywhere.
  if (new DataView(packed.buffer).getUint32(packed.length - 4, true) !== size) throw Error();
  return text + decoder.decode();
}

/**
 * @param {string} payload between `z=` and `&end`
 * @returns {Promise<unknown>}
 */
export async function readPackedLink(payload) {
  if (typeof DecompressionStream === "undefined") {
    throw new Unreadable("old_browser", 'This browser cannot unpack a "z=" link. Send a plain or a JSON link instead.');
  }
  const base64 = unescapeAscii(payload)
    .replace(/[ \t\r\n.=]/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  let text;
  try {
    text = await inflate(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
  } catch {
    throw damagedLink('The text after "z=" was changed, or is not gzip in base64. Never retype it.');
  }
  if (text === undefined) throw tooLarge();
  return parseJson(text);
}
