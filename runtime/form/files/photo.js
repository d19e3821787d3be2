// Redraws a picture. That turns it upright, and leaves all its metadata behind.
import { el } from "../dom.js";

/** In pixels. Models see no more than this. */
const LONGEST_SIDE = 2000;
const JPEG_QUALITY = 0.85;
/** A larger PNG holds a photo and not a screenshot, so it becomes a JPEG. */
const LARGEST_PNG_BYTES = 3_000_000;

/**
 * The picture on a canvas whose longer side has at most `side` pixels. Rejects if the browser cannot decode it.
 * @type {(blob: Blob, side: number) => Promise<HTMLCanvasElement>}
 */
export async function scaled(blob, side) {
  // This follows the EXIF orientation.
  const bitmap = await createImageBitmap(blob);
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.max(1, Math.round(length * scale)));
  const canvas = el("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}

/** @type {(canvas: HTMLCanvasElement, type: string) => Promise<Blob>} */
const encoded = (canvas, type) =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), type, JPEG_QUALITY));

/** @param {HTMLCanvasElement} canvas */
function asJpeg(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A JPEG would show what is transparent as black.
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return encoded(canvas, "image/jpeg");
}

/**
 * Rejects if the browser cannot decode it.
 * @param {Blob} blob
 * @param {boolean} mayBeDrawing then it stays lossless, and keeps its transparency, if that is small enough
 */
export async function redrawn(blob, mayBeDrawing) {
  const canvas = await scaled(blob, LONGEST_SIDE);
  const png = mayBeDrawing && (await encoded(canvas, "image/png"));
  const result = png && png.size <= LARGEST_PNG_BYTES ? png : await asJpeg(canvas);
  // iOS has little memory for canvases, and frees it late.
  canvas.width = 0;
  return result;
}
