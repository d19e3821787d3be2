// Decrypts the form with the link's secret, and seals answers so that only the agent can open them.
// toolkit/cli/src/relay/cipher.rs is the other side, and docs/relay.md gives the scheme.
/** @import { Bytes } from "./bytes.js" */
/*! hpke, by Filip Skokan, under the MIT license */
import { AEAD_AES_256_GCM, CipherSuite, KDF_HKDF_SHA256, KEM_DHKEM_P256_HKDF_SHA256 } from "hpke";
import { fromHex, joined, toHex, utf8 } from "./bytes.js";

const PROTOCOL = "aqf-relay-1";
const PART_BYTES = 2 ** 20;
const NONCE_BYTES = 12;
/** Spaces fill the content up to a multiple of this, or its size would tell a Yes from a No. */
const PADDING_BYTES = 1024;

/**
 * What the agent sent.
 * @typedef {object} FormContent
 * @property {unknown} definition
 * @property {Record<string, string>} [pictures] `data:` images by their sources
 * @property {string} publicKey
 * @property {string} psk
 */

/**
 * @typedef {object} Cipher
 * @property {string} id of the ask
 * @property {boolean} isEncrypted
 * @property {(parts: Bytes[]) => Promise<FormContent>} openForm rejects unless these are the parts that the agent made
 * @property {(form: FormContent, responseId: string, content: object, files?: Blob[]) => Promise<Bytes[]>} seal
 */

/** @type {(pieces: Uint8Array[]) => FormContent} */
const parse = (pieces) => JSON.parse(new TextDecoder().decode(joined(pieces)));

/**
 * The JSON on one line, then the bytes of the files.
 * @type {(content: object, files?: Blob[]) => Promise<Bytes[]>}
 */
async function inParts(content, files = []) {
  const whole = new Blob([JSON.stringify(content), "\n", ...files]);
  const padding = " ".repeat(Math.ceil(whole.size / PADDING_BYTES) * PADDING_BYTES - whole.size);
  const padded = new Uint8Array(await new Blob([whole, padding]).arrayBuffer());
  const length = Math.ceil(padded.length / PART_BYTES);
  return Array.from({ length }, (_, index) => padded.subarray(index * PART_BYTES, (index + 1) * PART_BYTES));
}

/** @type {(secret: Bytes, purpose: string, bytes: number) => Promise<Bytes>} */
async function derive(secret, purpose, bytes) {
  const key = await crypto.subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  const hkdf = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: utf8(`${PROTOCOL} ${purpose}`) };
  return new Uint8Array(await crypto.subtle.deriveBits(hkdf, key, bytes * 8));
}

/** @type {(linkSecret: Bytes) => Promise<Cipher>} */
export async function cipherFor(linkSecret) {
  const id = toHex(await derive(linkSecret, "id", 16));
  const keyBytes = await derive(linkSecret, "form", 32);
  const formKey = await crypto.subtle.importKey("raw", keyBytes, "AES-GCM", false, ["decrypt"]);
  return {
    id,
    isEncrypted: true,
    async openForm(parts) {
      const pieces = parts.map(async (part, index) => {
        const additionalData = utf8(`${PROTOCOL} form ${id} ${index}/${parts.length}`);
        const gcm = { name: "AES-GCM", iv: part.subarray(0, NONCE_BYTES), additionalData };
        return new Uint8Array(await crypto.subtle.decrypt(gcm, formKey, part.subarray(NONCE_BYTES)));
      });
      return parse(await Promise.all(pieces));
    },
    async seal({ publicKey, psk }, responseId, content, files) {
      const suite = new CipherSuite(KEM_DHKEM_P256_HKDF_SHA256, KDF_HKDF_SHA256, AEAD_AES_256_GCM);
      const { encapsulatedSecret, ctx } = await suite.SetupSender(
        await suite.DeserializePublicKey(fromHex(publicKey)),
        {
          info: utf8(`${PROTOCOL} response ${id} ${responseId}`),
          psk: fromHex(psk),
          pskId: utf8(id),
        },
      );
      const pieces = await inParts(content, files);
      const parts = [];
      for (const [index, piece] of pieces.entries()) {
        const sealed = await ctx.Seal(piece, utf8(`${index}/${pieces.length}`));
        parts.push(joined(index ? [sealed] : [encapsulatedSecret, sealed]));
      }
      return parts;
    },
  };
}

/**
 * For an ask that was made before the relay was encrypted.
 * @type {(id: string) => Cipher}
 */
export const noCipher = (id) => ({
  id,
  isEncrypted: false,
  openForm: async (parts) => parse(parts),
  seal: (_form, _responseId, content, files) => inParts(content, files),
});
