// Tells what a picture is from its first bytes. Nothing is decoded, since a small file can unpack to gigabytes.

/** @typedef {{ type: string, width: number, height: number }} Raster */

/** The pictures that every browser and every model takes. */
export const RASTER_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** A JPEG may give its size only after its metadata. */
export const HEADER_BYTES = 2 ** 20;

const JPEG_MARKER = 0xff;
/** The segments that start a frame, and hold its size. */
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc9, 0xca, 0xcb];

/** @param {Uint8Array} bytes */
export const signatureOf = (bytes) => String.fromCharCode(...bytes.subarray(0, 16));

/** @type {(view: DataView) => number[]} */
function sizeOfJpeg(view) {
  let at = 2;
  for (;;) {
    const kind = view.getUint8(at + 1);
    if (view.getUint8(at) !== JPEG_MARKER || kind === JPEG_MARKER) at++;
    else if (JPEG_FRAMES.includes(kind)) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    else at += 2 + view.getUint16(at + 2);
  }
}

/** @type {(view: DataView, variant: string) => number[]} */
function sizeOfWebp(view, variant) {
  const bits = (/** @type {number} */ at, /** @type {number} */ from, /** @type {number} */ count) =>
    (view.getUint32(at, true) >>> from) & (2 ** count - 1);
  if (variant === "X") return [1 + bits(24, 0, 24), 1 + bits(26, 8, 24)];
  if (variant === "L") return [1 + bits(21, 0, 14), 1 + bits(21, 14, 14)];
  return [bits(26, 0, 14), bits(26, 16, 14)];
}

/** @type {(bytes: Uint8Array) => Raster | undefined} */
export function rasterOf(bytes) {
  const signature = signatureOf(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  /** @type {(kind: string, size: number[]) => Raster} */
  const raster = (kind, [width, height]) => ({ type: `image/${kind}`, width, height });
  try {
    if (signature.startsWith("\x89PNG")) return raster("png", [view.getUint32(16), view.getUint32(20)]);
    if (signature.startsWith("\xff\xd8\xff")) return raster("jpeg", sizeOfJpeg(view));
    if (signature.startsWith("GIF8")) return raster("gif", [view.getUint16(6, true), view.getUint16(8, true)]);
    if (/^RIFF.{4}WEBPVP8/s.test(signature)) return raster("webp", sizeOfWebp(view, signature[15]));
  } catch {
    // The header is cut off.
  }
  return undefined;
}
