// Draws a picture from the agent, once it is known to be no burden. A picture on the web is never loaded.
/** @import { Option } from "../format/model.js" */
/** @import { TextContext } from "./model.js" */
import { HEADER_BYTES, rasterOf } from "../format/images.js";
import { svgImage } from "../format/rich-text/fence.js";
import { link } from "../format/rich-text/inline.js";
import { LIMITS } from "../format/table.js";
import { withPieces } from "./description.js";
import { el, fill } from "./dom.js";
import { offerEnlarging } from "./enlarge.js";

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/**
 * The attributes of an `img` for a `data:` image, if it is one that the budget has room for. Throws if it is damaged.
 * @type {(context: TextContext, source: string, data: string) => Record<string, string> | undefined}
 */
function imageAttributes({ budget }, source, data) {
  const [, mediaType, body] = /^data:([^,]*),(.*)/is.exec(data) ?? [];
  // In a plain link, a plus that was not escaped has become a space.
  const base64 = /;base64$/i.test(mediaType) && body.replaceAll(" ", "+").replace(/\s/g, "");
  if (/^image\/svg/i.test(mediaType)) {
    const text = base64
      ? new TextDecoder().decode(bytesOf(base64))
      : body.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
    const image = svgImage(text.trim());
    return image && budget.grants(source, "elements", image.weight) ? { src: image.attributes.src } : undefined;
  }
  const raster = base64 && rasterOf(bytesOf(base64.slice(0, 2 * HEADER_BYTES)));
  if (!raster) return undefined;
  const pixels = raster.width * raster.height;
  if (pixels > LIMITS.pixels || !budget.grants(source, "pixels", pixels)) return undefined;
  return { class: "raster", src: `data:${raster.type};base64,${base64}` };
}

/** @type {(context: TextContext, source: string, alt: string) => HTMLElement} */
export function picture(context, source, alt) {
  const { locale } = context;
  const element = el("span", { class: "picture" });
  const showFailure = () =>
    fill(element, el("span", { class: "hint" }, alt && `${alt}: `, locale.t("pictureNotShown")));
  async function draw() {
    const data = await (source.startsWith("cid:") ? context.pictureAt?.(source) : source);
    const attributes = data && imageAttributes(context, source, data);
    if (!attributes) return showFailure();
    const image = el("img", { ...attributes, alt: alt || locale.t("picture") });
    image.onerror = showFailure;
    offerEnlarging(fill(element, image), locale);
  }
  draw().catch(showFailure);
  return element;
}

/** @type {(context: TextContext, option: Option) => HTMLElement} */
export function optionPicture(context, { image = "", label }) {
  const element = el("div", { class: "prose option-picture" });
  if (/^https?:/i.test(image)) return withPieces(context, element, link(context.locale.t("picture"), image, image));
  return fill(element, picture(context, image, label));
}
