// Makes a file that the person has chosen ready to be sent, or says why it cannot be.
/** @import { Question } from "../../format/model.js" */
import { HEADER_BYTES, RASTER_TYPES, rasterOf, signatureOf } from "../../format/images.js";
import { LIMITS } from "../../format/table.js";
import { redrawn } from "./photo.js";

/** Enough for a phone's 108 megapixels. Decoding more could end the tab. */
const MOST_PIXELS_TO_SCALE = 120_000_000;
const MOST_BYTES_TO_SCALE = 100_000_000;
const LONGEST_NAME = 200;
const UNKNOWN_TYPE = "application/octet-stream";

/** HEIC, AVIF, JPEG XL, TIFF and raw photos, which may hold a location too. Only some browsers can decode them. */
const OTHER_PHOTOS = /^(.{4}ftyp(he[iv]|mif1|msf1|avi[fs]|crx )|.{4}JXL |\xff\n|II\*\0|MM\0\*)/s;

/** @typedef {{ name: string, blob: Blob, refusal?: undefined } | { refusal: string }} Intake `refusal` is a sentence's key */

/**
 * Its name without the characters that could disguise it. The end of a long one is kept, which has its extension.
 * @param {File} file
 */
export const nameOf = ({ name }) =>
  [...name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "").trim()].slice(-LONGEST_NAME).join("") || "file";

/** @type {(name: string, blob: Blob) => string} */
function withFittingExtension(name, { type }) {
  const [extension, fits] = type === "image/png" ? ["png", /\.png$/i] : ["jpg", /\.jpe?g$/i];
  return fits.test(name) ? name : `${name.replace(/\.\w{2,4}$/, "")}.${extension}`;
}

/** @type {(file: File, mayBeDrawing: boolean) => Promise<Intake>} */
async function takePicture(file, mayBeDrawing) {
  if (file.size > MOST_BYTES_TO_SCALE) return { refusal: "rejected_files_too_large" };
  const blob = await redrawn(file, mayBeDrawing).catch(() => undefined);
  return blob ? { name: withFittingExtension(nameOf(file), blob), blob } : { refusal: "unreadablePicture" };
}

/** @type {(file: File, type: string) => Promise<Intake>} */
async function takeAsItIs(file, type) {
  if (file.size > LIMITS.fileBytes) return { refusal: "rejected_files_too_large" };
  // A copy, since a browser cannot read a file that has changed after it was chosen.
  return { name: nameOf(file), blob: new Blob([await file.arrayBuffer()], { type }) };
}

/** @type {(file: File, question: Question) => Promise<Intake>} */
async function take(file, { accept }) {
  if (!file.size) return { refusal: "emptyFile" };
  const header = new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer());
  const raster = rasterOf(header);
  if (raster) {
    // Redrawing would stop an animation.
    const isGif = raster.type === "image/gif";
    if (raster.width * raster.height > (isGif ? LIMITS.pixels : MOST_PIXELS_TO_SCALE))
      return { refusal: "hugePicture" };
    return isGif ? takeAsItIs(file, raster.type) : takePicture(file, raster.type !== "image/jpeg");
  }
  const signature = signatureOf(header);
  // A JPEG gets here if its metadata is longer than what was read.
  if (OTHER_PHOTOS.test(signature) || signature.startsWith("\xff\xd8\xff")) return takePicture(file, false);
  if (accept) return { refusal: "onlyPictures" };
  return takeAsItIs(file, RASTER_TYPES.includes(file.type) ? UNKNOWN_TYPE : file.type || UNKNOWN_TYPE);
}

/**
 * Goes by the file's content, never by its name. It never rejects: a folder, for one, is refused as unreadable.
 * @type {(file: File, question: Question) => Promise<Intake>}
 */
export const takeFile = (file, question) => take(file, question).catch(() => ({ refusal: "emptyFile" }));
