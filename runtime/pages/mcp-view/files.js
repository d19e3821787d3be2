// A sandboxed frame has no storage and no network. Files and pictures travel through the host, in parts.
/** @import { FileStorage } from "../../form/model.js" */
import { newSecret } from "../shared/secret.js";
import { callTool } from "./bridge.js";

const PART_BYTES = 2 ** 18;

/** @type {(blob: Blob) => Promise<string>} */
const asBase64 = async (blob) =>
  btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} base64 */
const fromBase64 = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** @param {string} handle */
export function filesOnServer(handle) {
  /** @type {Map<string, Promise<Blob | undefined>>} */
  const known = new Map();

  /**
   * Sends what the server does not have yet, and tells whether it then has all.
   * @type {(id: string, blob: Blob, onProgress?: (bytes: number) => void) => Promise<boolean>}
   */
  async function upload(id, blob, onProgress) {
    let { size } = (await callTool("file_part", { handle, id, offset: 0, data: "" })) ?? {};
    while (size < blob.size) {
      const offset = size;
      onProgress?.(offset);
      const data = await asBase64(blob.slice(offset, offset + PART_BYTES));
      size = (await callTool("file_part", { handle, id, offset, data }))?.size;
      if (size === offset) return false;
    }
    return size === blob.size;
  }

  /** @type {(id: string) => Promise<Blob | undefined>} */
  async function download(id) {
    const parts = [];
    for (let offset = 0; ; ) {
      const { size, data } = (await callTool("file_part", { handle, id, offset })) ?? {};
      if (!data) return undefined;
      const part = fromBase64(data);
      parts.push(part);
      offset += part.length;
      if (offset >= size) return new Blob(parts);
    }
  }

  /** @type {FileStorage["get"]} */
  async function get(id) {
    if (!known.has(id)) known.set(id, download(id));
    const blob = await known.get(id);
    // The host may only have failed this once.
    if (!blob) known.delete(id);
    return blob;
  }

  return {
    upload,
    get,
    /** @type {FileStorage["add"]} */
    async add(blob) {
      const id = newSecret();
      known.set(id, Promise.resolve(blob));
      return { id, isSaved: await upload(id, blob) };
    },
    /** @param {string} source */
    pictureAt: async (source) => (await get(source))?.text(),
  };
}
