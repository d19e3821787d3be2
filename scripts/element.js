import { bundle } from "./bundler.js";

/**
 * Many pages shrink their root font, and a shadow root does not keep that out. Conditions must stay as they are.
 * @param {string} css
 */
const withOwnRem = (css) =>
  css.replace(/@(?:media|container)[^{]*|(-?[\d.]+)rem\b/g, (all, size) =>
    size ? `calc(${size}*max(1rem,16px))` : all,
  );

/**
 * With each colour as `light-dark()`, a page chooses the theme by `color-scheme`. Older browsers follow the system.
 * @param {string} css
 */
function byColourScheme(css) {
  const colours = [...css.matchAll(/(--[\w-]+): ?(#\w+)/g)];
  const tokens = [...new Set(colours.map(([, token]) => token))];
  const both = (/** @type {string} */ token) =>
    colours.filter(([, name]) => name === token).map(([, , colour]) => colour);
  const rules = tokens.map((token) => `${token}:light-dark(${both(token)})`);
  return `${css}@supports (color:light-dark(red,red)){:host{${rules.join(";")}}}`;
}

/** The script that defines `<aqf-form>`. A later section overrules an earlier one. */
export const elementScript = async () =>
  bundle({
    entry: "runtime/pages/element/main.js",
    sections: ["form", "send", "files", "page", "browser", "element"],
    styles: byColourScheme(withOwnRem(await bundle({ entry: "runtime/styles/element.css" }))),
  });
